#pragma once

#include "io/affine.hpp"
#include "io/quake/quake_file.hpp"
#include "lunge/core/bounds.hpp"

namespace lunge::inline io {

/// An entity, as it lies in the world.
class PlacedEntity {
public:
    PlacedEntity(const QuakeEntity& entity, const Affine& to_world) : source(entity), to_world_(to_world) {}

    [[nodiscard]] float number(const char* key, float usual) const;
    [[nodiscard]] bool has_flag(std::uint32_t flag) const;

    /// So many of the map's units.
    [[nodiscard]] float metres(float units) const;

    [[nodiscard]] Vec3 origin() const;
    [[nodiscard]] float yaw() const;
    /// The way that its angle points, which may be up or down.
    [[nodiscard]] Vec3 direction() const;

    const QuakeEntity& source;
    Bounds bounds;  ///< Of its brushes.

private:
    [[nodiscard]] Precise triple(const char* key) const;

    const Affine& to_world_;
};

}  // namespace lunge::inline io
