#pragma once

#include "host/loading.hpp"
#include "lunge/io/tuning_edit.hpp"

namespace lunge::app {

/// Changes to a game's tuning that are not yet in its files. They are laid over each new version of the game.
class Tuner {
public:
    /// Replaces any earlier edit of that field, and begins to build the game with it. A refusal becomes the `status`.
    void change(const TuningEdit& edit, const Game& game);

    /// For a game that has just been read from its files.
    void lay_over(const Game& game);

    /// Once a frame. Returns the game with the edits in it, when that is ready.
    std::unique_ptr<Game> take();

    void save(const Game& game);

    /// The unsaved value of a field, or null.
    [[nodiscard]] const Setting* find(std::optional<KindId> kind, std::string_view table, std::string_view field) const;

    [[nodiscard]] std::size_t unsaved() const { return edits_.size(); }
    [[nodiscard]] bool is_working() const { return loading_.has_value(); }
    [[nodiscard]] const std::string& status() const { return status_; }
    [[nodiscard]] bool has_failed() const { return failed_; }

private:
    struct Edit {
        TuningEdit edit;
        std::pair<std::string, std::string> kind;  ///< Its name, and whom it was made for.
    };

    bool build(const std::vector<Edit>& edits, const Game& game);
    void report(std::string status, bool failed);

    std::vector<Edit> edits_;
    std::vector<Edit> in_force_;
    std::optional<Setup> unedited_;  ///< The kinds and systems as the files give them.
    std::optional<Loading> loading_;
    std::string status_;
    bool failed_ = false;
};

/// The place in `Setup::kinds` of a kind, or of the one that it is a variant of.
KindId listed_kind_of(KindId kind, const Setup& setup);

}  // namespace lunge::app
