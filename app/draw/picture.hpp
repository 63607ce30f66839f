#pragma once

#include <map>
#include <optional>
#include <vector>

#include "draw/layout.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/io/style.hpp"
#include "lunge/sim/fixed_step.hpp"

// What is in one frame, as plain data. Colours are linear light, and may be over 1.

namespace lunge::app {

struct Camera {
    Vec3 eye{};
    float yaw = 0;
    float pitch = 0;
    float roll = 0;
    /// Above 0, the view is of a 2D world, with no perspective, and this is half of its height in metres.
    float half_height = 0;
    float half_view = 0.675F;  ///< The tangent of half the vertical field of view.
    bool is_head = false;      ///< Of someone in a headset, for whom nothing may turn as the head does.

    [[nodiscard]] Vec3 forward() const { return direction_of(yaw, pitch); }
    [[nodiscard]] Vec3 right() const {
        return direction_of(yaw - 90) * cos_degrees(roll) + direction_of(yaw, pitch + 90) * sin_degrees(roll);
    }
    [[nodiscard]] Vec3 above() const { return cross(right(), forward()); }

    /// Where a point in front appears: from the middle of the screen, in half-heights, with y up.
    [[nodiscard]] std::optional<Vec2> project(Vec3 point) const {
        const Vec3 offset = point - eye;
        const float depth = half_height > 0 ? half_height : dot(offset, forward()) * half_view;
        if (depth <= 0.01F) return std::nullopt;
        return Vec2{dot(offset, right()) / depth, dot(offset, above()) / depth};
    }
};

/// A box at any angle. Figures, guns and bullets are made of these.
struct Block {
    Vec3 center;
    Vec3 half_x;
    Vec3 half_y;
    Vec3 half_z;
    Vec3 color;
    float glow = 0;   ///< The share of its colour that shows with no light.
    float taper = 1;  ///< Its width at the +y end, as a share of that at the other.
};

/// A block from one point to another. Its width lies as nearly along `side` as it can.
inline Block bar_between(Vec3 from, Vec3 to, Vec3 side, Vec2 thickness, Vec3 color, float glow = 0, float taper = 1) {
    const Vec3 along = normalized(to - from, up());
    const Vec3 depth = normalized(cross(side, along), normalized(cross(along, {0.6F, 0, 0.8F})));
    return {(from + to) / 2,
            cross(along, depth) * (thickness.x / 2),
            (to - from) / 2,
            depth * (thickness.y / 2),
            color,
            glow,
            taper};
}

/// A growing sphere of sound, which lights what it has passed.
struct Ripple {
    Vec3 origin;
    float travelled = 0;  ///< Where the front would be, if `range` did not stop it.
    Vec3 color;
    float range = 0;
    float trail = 0;  ///< How far behind the front its light lasts.
    bool has_particles = false;
    Vec3 focus{};  ///< As of a `Wave`.
};

struct Light {
    Vec3 position;
    float range = 0;
    Vec3 color;
};

/// A soft dot of light.
struct Spark {
    Vec3 position;
    float radius = 0;
    Vec3 color;
};

/// One corner of a see-through triangle that takes no light, as of a blade's trail or of smoke.
struct WispCorner {
    Vec3 position;
    Vec3 color;
    float opacity = 0;
};

struct MovingSolid {
    Collider collider;
    ColliderPose pose;
};

/// A box of water, which overlaps no other.
struct Water {
    Bounds bounds;
    float level = 0;     ///< The height of its pool's surface.
    float openness = 0;  ///< 1 if any of its own top is a surface that is drawn.
};

/// A pickup that the level's own art shows, and that has not been taken.
struct OwnPickup {
    Vec3 center;  ///< Where it is as the game begins.
    Vec3 moved;
    float yaw = 0;
};

/// A dark spot under the player, which is how a jump is judged.
struct Shadow {
    Vec3 position;
    float radius = 0;
};

class RigRenderer;

/// A user's model, with where each of its bones takes a point: three axes and an origin.
struct PosedRig {
    const RigRenderer* rig = nullptr;
    std::vector<std::array<Vec3, 4>> bones{};
    float flash = 0;
};

class Sheet;

/// A see-through rectangle in the world that takes no light, as of a menu, a label or a pointer's beam.
struct Panel {
    const Sheet* sheet = nullptr;  ///< With none, it is all of one colour.
    Rect source{};                 ///< The part of the sheet that it shows, in the units of the sheet's canvas.
    Vec3 center{};
    Vec3 half_x{};        ///< To the middle of its right edge.
    Vec3 half_y{};        ///< To the middle of its top edge.
    Vec3 color{1, 1, 1};  ///< Multiplies the sheet's.
    float opacity = 1;
    bool is_over_all = false;  ///< Neither walls nor the veil hide it.
};

/// What comes between a viewer and the world. Each share is from 0 to 1.
struct Veil {
    float vignette = 0;  ///< Narrows the view, to a circle of about 40 degrees across that is still clear.
    float fade = 0;      ///< To black.
    float tint = 0;      ///< Colours the view, most at its edges.
    Vec3 tint_color{0.6F, 0.01F, 0.005F};
};

/// It holds all that is round its viewer, and can be drawn from any view.
struct Picture {
    Camera camera;  ///< The viewer. Detail and shadows are greatest near it, and what is `held` is in front of it.
    Style::Palette palette;
    float time = 0;  ///< Moves the clouds.
    Shadow shadow;
    std::vector<MovingSolid> solids;
    std::map<std::size_t, OwnPickup> own_pickups;  ///< By their places in `Level::zones`.
    std::vector<Water> waters;
    std::vector<Bounds> water_surfaces;  ///< The top of each is open to the air.
    std::vector<Block> figures;          ///< These cast shadows, and sound shows them through walls.
    std::vector<PosedRig> rigs;
    std::vector<Block> props;
    std::vector<Block> ghosts;  ///< Seen through: `glow` is how opaque each is.
    std::vector<Block> held;    ///< In the player's hands, so drawn over all else, except in a headset.
    std::vector<Ripple> ripples;
    std::vector<Light> lights;
    std::vector<Spark> sparks;
    std::vector<WispCorner> wisps;  ///< Three to a triangle. Later ones are drawn over earlier.
    /// Later ones are drawn over earlier. One draw call takes all that follow each other with no change of sheet.
    std::vector<Panel> panels;
    Veil veil;
    /// The hands are nearer than a menu, so they are drawn again over the panels that are over all else.
    bool has_held_before_panels = false;
};

}  // namespace lunge::app
