#pragma once

#include "draw/canvas.hpp"
#include "lunge/sim/world.hpp"

// What the HUD's combat panels share.

namespace lunge::app {

inline constexpr float side_panel_width = 248;
inline constexpr float side_panel_padding = 14;
inline constexpr float between_panels = 5;

/// What stands between an actor and being stunned: its guard, or else its poise.
struct Resolve {
    enum class Sort { guard, poise };

    Sort sort = Sort::guard;
    float share = 1;  ///< That is left.
    bool is_broken = false;
};

/// A guard counts only if something wears it down: its own blocks, or the parries of another kind.
std::optional<Resolve> resolve_of(const World& world, const Actor& actor);

/// A bar that is filled from the left by a share of its width.
void draw_gauge(Canvas& canvas, const Rect& bar, float share, Ink ink);
void draw_resolve(Canvas& canvas, const Rect& bar, const Resolve& resolve, float opacity = 1);

/// A name from a scene, such as "rocket_launcher", as the HUD shows it: "ROCKET LAUNCHER".
std::string caption_of(std::string_view name);

}  // namespace lunge::app
