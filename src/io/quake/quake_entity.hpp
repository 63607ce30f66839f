#pragma once

#include "io/affine.hpp"
#include "io/quake/quake_file.hpp"
#include "lunge/core/bounds.hpp"

namespace lunge::inline io {

/// An entity, as it lies in the world.
class PlacedEntity {
public:
    PlacedEntity(const QuakeEntity& entity, const Affine& to_world, bool of_quake_2)
        : source(entity), is_quake_2(of_quake_2), to_world_(to_world) {}

    /// Whether its class is one of these.
    [[nodiscard]] bool is(std::initializer_list<std::string_view> types) const;
    [[nodiscard]] bool is_monster() const { return source.type.starts_with("monster"); }
    [[nodiscard]] bool is_item() const;
    /// Its `targetname`, in small letters.
    [[nodiscard]] std::string name() const;
    /// Where it is, as a word.
    [[nodiscard]] std::string spot() const;

    [[nodiscard]] float number(const char* key, float usual) const;
    /// To Quake, 0 is the same as no value.
    [[nodiscard]] float positive(const char* key, float usual) const;
    [[nodiscard]] std::uint32_t flags() const;
    /// Or any of them, if it is several.
    [[nodiscard]] bool has_flag(std::uint32_t flag) const { return (flags() & flag) != 0; }

    /// So many of the map's units.
    [[nodiscard]] float metres(float units) const;

    [[nodiscard]] Vec3 origin() const;
    [[nodiscard]] float yaw() const;
    /// The way that its angle points, which may be up or down.
    [[nodiscard]] Vec3 direction() const;

    const QuakeEntity& source;
    bool is_quake_2;            ///< The two games give some flags different meanings.
    Bounds bounds;              ///< Of its brushes.
    std::optional<Vec3> pivot;  ///< The middle of its origin brush.

private:
    [[nodiscard]] Precise triple(const char* key) const;

    const Affine& to_world_;
};

}  // namespace lunge::inline io
