#pragma once

#include "check/sites.hpp"

namespace lunge::inline check {

/// A few seconds of play, as a person might put it: wait, run at that, jump at the edge, and then dash.
struct Attempt {
    static constexpr float never = Bounds::infinity;

    struct Press {
        Button button = Button::jump;
        float after = never;  ///< Seconds from take-off, or if `on_foot` from when it sets out.
        bool on_foot = false;
        float hold = 0;
        float pitch = 0;             ///< Of the look at the press, and in 2D of the stick.
        bool straight_up = false;    ///< With the stick neither left nor right.
        std::optional<Mark> mark{};  ///< To look at, in place of that pitch.
    };

    // Times are in seconds.
    float wait = 0;
    float keep_holding = 0;  ///< Whatever was held as it began.
    float duration = 1;      ///< After that it ends as soon as it has a footing.
    float patience = 0;      ///< With a wall.
    float deepest = never;   ///< How far it falls before it gives up.

    std::optional<Mark> target{};
    Vec3 heading{};  ///< With no target, and with one until `detour` is over.
    float detour = 0;
    float turn_back = never;  ///< From take-off.
    float climb = 0;          ///< The stick's up or down, in 2D.
    Buttons gait{};

    bool jumps = false;
    float edge_lead = 0;    ///< Metres before an edge at which it jumps; or if negative, seconds after.
    float jump_within = 0;  ///< Metres from the target at which it jumps.
    float jump_after = never;
    float jump_hold = never;
    float air_jump_fall = never;  ///< The speed of fall at which it jumps again.
    float wall_jump_after = never;
    bool bounces = false;  ///< From one wall toward the other.

    std::array<Press, 3> presses{};
};

/// Works the player's controls for an attempt. From the same state it always gives the same intents.
class Performer {
public:
    Performer(const Attempt& attempt, const World& world);

    /// For the world's next tick. There is none when the attempt is over.
    std::optional<Intent> next();

private:
    [[nodiscard]] const Actor& player() const { return world_.actors().front(); }
    [[nodiscard]] Vec3 stick() const;
    [[nodiscard]] bool is_at_an_edge(Vec3 way) const;
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool wants_to_jump(Vec3 way);
    void watch(Vec3 way);
    void press(const Attempt::Press& press, std::size_t index, Intent& intent);

    const Attempt& attempt_;
    const World& world_;
    float tick_;
    float gravity_ = 0;
    Buttons held_before_;
    float floor_;  ///< The height at which it gives up.
    float time_;   ///< From when it sets out.
    std::optional<float> take_off_;
    std::optional<float> jumped_;
    std::array<std::optional<float>, 3> pressed_{};
    float in_air_ = 0;
    float blocked_ = 0;
    float on_wall_ = 0;
    float side_ = 1;
};

}  // namespace lunge::inline check
