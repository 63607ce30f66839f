#pragma once

#include "check/sites.hpp"

namespace lunge::inline check {

/// What the player is on or in. It is on a launch pad only in the tick in which that throws it.
enum class Footing { none, ground, ladder, water, pad, flight };

/// It is never `pad`, which no snapshot shows.
Footing footing_of(const World& world);
bool was_just_launched(const World& world);

/// Runs one tick.
std::span<const Event> play_intent(World& world, const Intent& intent);

/// The way to an objective, or the first part of it.
struct Itinerary {
    std::vector<Mark> marks{};
    std::optional<std::size_t> trigger{};  ///< That it goes to.
};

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
        bool keeps_aim = false;      ///< For as long as it is held.
    };

    // Times are in seconds.
    float wait = 0;
    float keep_holding = 0;  ///< Whatever was held as it began.
    float duration = 1;      ///< After that it ends as soon as it has a footing.
    float patience = 0;      ///< With a wall.
    float deepest = never;   ///< How far it falls before it gives up.

    std::vector<Mark> via{};  ///< On the way to the target.
    std::optional<Mark> target{};
    Vec3 heading{};  ///< With no target, and with one until `detour` is over.
    float detour = 0;
    float turn_back = never;  ///< From take-off.
    float climb = 0;          ///< The stick's up or down, in 2D.
    Buttons gait{};
    float pace = 1;       ///< The most that it pushes the stick on the ground.
    float swim_rise = 0;  ///< With no target, the metres that it swims or flies up for each metre on.
    bool ducks = false;   ///< Under what is in the way: it crouches, slides or dives.
    bool takes_ladders = false;
    bool runs_on_walls = false;

    bool jumps = false;
    float edge_lead = 0;    ///< Metres before an edge at which it jumps; or if negative, seconds after.
    float jump_within = 0;  ///< Metres from the target at which it jumps.
    float jump_after = never;
    float jump_hold = never;
    float air_jump_fall = never;  ///< The speed of fall at which it jumps again.
    float wall_jump_after = never;
    bool bounces = false;  ///< From one wall toward the other.

    std::array<Press, 3> presses{};
    std::optional<Bounds> uses_in{};  ///< Where it presses `use`, if that would do something.
};

/// Works the player's controls for an attempt. From the same state it always gives the same intents.
class Performer {
public:
    Performer(const Attempt& attempt, const World& world);

    /// For the world's next tick. There is none when the attempt is over.
    std::optional<Intent> next();

private:
    [[nodiscard]] const Actor& player() const { return world_.actors().front(); }
    /// From the feet to the next mark. The attempt must have a target.
    [[nodiscard]] Vec3 way_to_target() const;
    [[nodiscard]] Vec3 stick() const;
    [[nodiscard]] bool is_at_an_edge(Vec3 way) const;
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool wants_to_jump(Vec3 way);
    void watch(Vec3 way);
    void pass_marks();
    void use(Intent& intent);
    // In terrain_moves.cpp.
    void swim(Intent& intent);
    void fly(Intent& intent);
    void plan_flight();
    bool climb(Intent& intent);
    [[nodiscard]] std::optional<Vec3> stick_for_a_wall_run() const;
    [[nodiscard]] bool has_to_duck(Vec3 way) const;
    [[nodiscard]] Vec3 skid() const;

    void walk(Intent& intent);
    void push(Vec3 stick, Intent& intent) const;
    void jump(Intent& intent);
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
    bool used_ = false;
    bool has_begun_ = false;  ///< Until then, the world's events are not of this attempt.
    std::size_t passed_ = 0;  ///< Of `via`.
    float in_air_ = 0;
    float blocked_ = 0;
    float on_wall_ = 0;
    float against_wall_ = 0;  ///< In water.
    float side_ = 1;
    std::vector<Vec3> flight_;  ///< The corners that are left of a flight to the target, the last first.
    float flight_time_ = 0;     ///< What that adds to the attempt.
};

}  // namespace lunge::inline check
