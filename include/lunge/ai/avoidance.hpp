#pragma once

#include "lunge/ai/steering.hpp"

namespace lunge {

/// It outranks every actor's own.
inline constexpr std::uint32_t first_rank = 0;

/// Asks an actor to get out of the sender's way.
struct MakeWay {
    static constexpr Name name{"make_way"};
    float yaw = 0;
    std::uint32_t rank = 0;  ///< The lower goes first.
    Flag wedged{};           ///< The two touch, and the sender cannot move.
    Flag has_turn{};         ///< The sender is on its way to strike.
};

struct SteeringCourse {
    Vec3 direction;
    float pace = 1;
    std::optional<Vec3> end;   ///< Of the whole walk, if that is known.
    bool falls_short = false;  ///< Whether that end is only as near to its goal as it can get.
};

/// Writes the stick for the nearest heading to the course that has ground, and nothing just ahead. Returns false, and
/// writes nothing, when those that have already come to rest at the end leave no way nearer.
bool steer(Self& self, const SteeringCourse& course);

/// If it is held fast on its way along a level unit vector, asks the allies that press on it to move.
void ask_for_room_if_wedged(Self& self, Vec3 direction);

/// Takes a request, if it outranks the actor.
void consider(Self& self, ActorId asker, const MakeWay& request);

/// Whether it can walk a little along a level unit vector, and meet no body, solid, hazard or drop.
bool has_room(const Self& self, Vec3 direction);

}  // namespace lunge
