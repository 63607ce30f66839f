#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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
    slow
};

/// In the order of `Button`.
inline constexpr std::array<std::string_view, 12> button_names{
    "jump", "sprint", "careful", "crouch", "dash", "grab", "grapple", "attack", "fire", "teleport", "pulse", "slow"};

/// A set of buttons.
struct Buttons {
    static constexpr std::uint32_t capacity = 32;

    std::uint32_t bits = 0;

    [[nodiscard]] constexpr bool has(Button button) const { return (bits & bit(button)) != 0; }
    constexpr void set(Button button, bool down = true) { bits = down ? bits | bit(button) : bits & ~bit(button); }

    friend constexpr bool operator==(Buttons, Buttons) = default;

private:
    static constexpr std::uint32_t bit(Button button) { return 1U << (static_cast<std::uint32_t>(button) % capacity); }
};

/// What an actor wants to do. A brain writes an enemy's and the host writes a player's; abilities cannot tell which.
struct Intent {
    Vec2 move{};      ///< Right and forward, relative to `yaw`. Anything longer than 1 counts as 1.
    float yaw = 0;    ///< Of the look, in degrees.
    float pitch = 0;  ///< Of the look, in degrees.
    Buttons held{};
    /// Lasts one tick. A button that joins `held` is added for you; set it yourself for a second press.
    Buttons pressed{};
    Flag aiming{};  ///< The body turns toward the look, not toward its travel.
};

}  // namespace lunge
