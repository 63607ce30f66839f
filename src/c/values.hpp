#pragma once

#include "lunge/sim/limits.hpp"
#include "lunge/sim/rules.hpp"
#include "structs.hpp"

// The small values of the API, to and from those of the library.

namespace lunge::c {

constexpr LungeVec2 to_c(Vec2 v) {
    return {v.x, v.y};
}
constexpr LungeVec3 to_c(Vec3 v) {
    return {v.x, v.y, v.z};
}
constexpr LungeRotation to_c(const Rotation& turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}
constexpr LungeActorId to_c(ActorId id) {
    return {id.slot, id.generation};
}
constexpr LungeBool bool_of(bool value) {
    return value ? 1 : 0;
}
constexpr ActorId from_c(LungeActorId id) {
    return id.generation != 0 ? ActorId{id.slot, id.generation} : ActorId{};
}

// Each of these refuses what is out of range, or is not a number.
float checked(float value, const char* field, float low = -farthest_coordinate, float high = farthest_coordinate);
Vec3 checked(LungeVec3 v, const char* field, float limit = farthest_coordinate);
Intent checked(const LungeIntent& intent, const Rules& rules);
KindId checked_kind(std::uint32_t kind, const Rules& rules);

LungeIntent to_c(const Intent& intent);

/// Without the blanks at its ends.
std::string_view trimmed(std::string_view text);

/// A line for each.
std::string lines_of(std::span<const Error> errors);

}  // namespace lunge::c
