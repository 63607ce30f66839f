#pragma once

#include "check/needs.hpp"
#include "lunge/check/check.hpp"

namespace lunge::inline check {

/// All the scenes that `next` can lead to from the first, as their files have them.
class Storyline {
public:
    struct Chapter {
        Scene scene;
        std::vector<std::size_t> next{};
        std::vector<Need> wishes{};  ///< What the scenes that can follow it need.
        std::vector<Need> needs{};   ///< Those, and its own.
    };

    static Result<Storyline> of(const Scene& first, const CheckOptions& options, Executor* executor);

    /// The place in `chapters` of a file that one of them names.
    [[nodiscard]] std::size_t find(const std::filesystem::path& file) const { return by_file_.at(key_of(file)); }
    [[nodiscard]] bool is_endless() const;

    std::vector<Chapter> chapters;

private:
    [[nodiscard]] std::filesystem::path key_of(const std::filesystem::path& file) const;
    void gather_needs(std::size_t chapter);

    std::map<std::filesystem::path, std::size_t> by_file_;
};

}  // namespace lunge::inline check
