#pragma once

#include "io/tilemap/tiled_properties.hpp"

namespace lunge::inline io {

/// An object, and the template that gives it what it does not say itself.
class TiledObject {
public:
    explicit TiledObject(Node own, std::optional<Node> pattern = {})
        : own_(std::move(own)), pattern_(std::move(pattern)) {}

    [[nodiscard]] std::optional<Node> find(const char* key) const;
    [[nodiscard]] float number(const char* key, float usual = 0) const;
    [[nodiscard]] bool flag(const char* key, bool usual) const;

    /// Of a box of this size, which is held at `anchor`, as a share of that size, and turned about it.
    [[nodiscard]] Frame2 frame(Vec2 size, Vec2 anchor) const;

    /// All but its picture, and with no offset of a layer.
    [[nodiscard]] MapObject read(TiledProperties& properties) const;

private:
    [[nodiscard]] Outline outline() const;

    Node own_;
    std::optional<Node> pattern_;
};

}  // namespace lunge::inline io
