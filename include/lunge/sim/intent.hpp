#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "lunge/core/name.hpp"
#include "lunge/core/plain.hpp"
#include "lunge/core/vector.hpp"

namespace lunge {

enum class Button : std::uint32_t {
    jump,
    sprint,
    careful,
    crouch,
    dash,
    grab,
    grapple,
    attack,
    fire,
    teleport,
    pulse,
    slow,
    heavy,
    block,
    dodge,
    lock_on,
    reload,
    next_weapon,
    use
};

/// In the order of `Button`.
inline constexpr std::array<std::string_view, 19> button_names{
    "jump",  "sprint", "careful", "crouch", "dash",  "grab",    "grapple", "attack",      "fire", "teleport",
    "pulse", "slow",   "heavy",   "block",  "dodge", "lock_on", "reload",  "next_weapon", "use"};

/// A button of your own. Add it to `Catalog::buttons`, and `Rules::button` says which `Button` it is.
struct OwnButton {
    Name name;
    std::string_view key{};  ///< Where `lunge::app` puts it on the keyboard, by SDL's name: "Q", "Left Ctrl".
};

/// A set of buttons.
struct Buttons {
    static constexpr std::uint32_t capacity = 64;
    /// From here on, the buttons are those of `Catalog::buttons`.
    static constexpr std::uint32_t first_own = 24;

    std::uint64_t bits = 0;

    [[nodiscard]] constexpr bool has(Button button) const { return (bits & bit(button)) != 0; }
    constexpr void set(Button button, bool down = true) { bits = down ? bits | bit(button) : bits & ~bit(button); }

    friend constexpr bool operator==(Buttons, Buttons) = default;
    friend constexpr Buttons operator&(Buttons a, Buttons b) { return {a.bits & b.bits}; }
    friend constexpr Buttons operator|(Buttons a, Buttons b) { return {a.bits | b.bits}; }
    friend constexpr Buttons operator~(Buttons buttons) { return {~buttons.bits}; }

private:
    static constexpr std::uint64_t bit(Button button) {
        return std::uint64_t{1} << (static_cast<std::uint32_t>(button) % capacity);
    }
};

/// What an actor wants to do. A brain writes an enemy's and the host writes a player's; abilities cannot tell which.
struct Intent {
    /// Right and forward, relative to `yaw`; anything longer than 1 counts as 1. In 2D, right and up, each up to 1.
    Vec2 move{};
    float yaw = 0;    ///< Of the look, in degrees. In 2D it is a `side_of`, and counts only while `aiming`.
    float pitch = 0;  ///< Of the look, in degrees.
    Buttons held{};
    /// Lasts one tick. A button that joins `held` is added for you; set it yourself for a second press.
    Buttons pressed{};
    Flag aiming{};  ///< The body turns toward the look, not toward its travel.

    // These three come from the host's hands and bones, so it may also give them to an actor that has a brain.
    // They are along the world's axes.

    /// Where shots and swings start, in metres from the feet. Zero means the eye, or for a swing the chest.
    Vec3 aim_origin{};
    /// In metres a second, for whatever is fired or thrown. Zero means along the look, at the weapon's own speed.
    Vec3 throw_velocity{};
    /// Metres that an animation adds to the body's move. It lasts one tick, and walls stop it as they stop walking.
    Vec3 root_motion{};

    /// Pitch and roll, in degrees, of the frame that the stick moves in. It steers a dash, and a body whose gravity
    /// is suspended: give the look's pitch to swim or fly where you look.
    Vec2 tilt{};
};

}  // namespace lunge
