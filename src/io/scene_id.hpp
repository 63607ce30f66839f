#pragma once

#include "io/document.hpp"

namespace lunge {

/// The id of a scene that gives none. It comes from the place and the cast as the files write them, so that tuning
/// can change and a save still loads. Saves hold it, so the way that it is made can never change.
class SceneId {
public:
    void add_layout(const Table& layout);
    void add_level_file(std::uint64_t fingerprint);
    void add_cast(const Table& root);

    [[nodiscard]] std::string text() const;

private:
    void add(const Table& table, std::initializer_list<std::string_view> keys);

    std::uint64_t hash_ = 0;
};

}  // namespace lunge
