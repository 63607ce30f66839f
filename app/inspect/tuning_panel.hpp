#pragma once

#include "inspect/jump_arc.hpp"
#include "inspect/tuner.hpp"

namespace lunge::app {

/// A widget for each field of a kind and of the systems, and the jump that they give.
class TuningPanel {
public:
    /// The catalog has each part's defaults, and must outlive it.
    explicit TuningPanel(const Catalog& catalog) : catalog_(catalog) {}

    /// Once a frame, even while it is hidden. A value takes effect as its slider is let go.
    void update(const Game& game, std::optional<KindId> kind, Tuner& tuner);
    /// Inside a panel.
    void show(const Game& game, std::optional<KindId> kind, Tuner& tuner);

    /// As the sliders now stand.
    [[nodiscard]] const JumpArcs& arcs() const { return arcs_; }

private:
    struct Table {
        std::optional<KindId> kind;
        const TuningType* type = nullptr;
        const void* tuning = nullptr;
        const void* defaults = nullptr;
    };

    void show_table(const Table& table, const Game& game, Tuner& tuner);
    [[nodiscard]] const Setting* changed(const Table& table, const Field& field, const Tuner& tuner) const;
    void predict(const Game& game, KindId kind, const Tuner& tuner);

    const Catalog& catalog_;
    std::optional<TuningEdit> dragged_;
    JumpArcs arcs_;
    std::vector<Setting> predicted_from_;
};

}  // namespace lunge::app
