#pragma once

#include "check/search.hpp"

// What a search has shown to be wrong with a level.

namespace lunge::inline check {

/// Whether an enemy of a kind, in the whole game's rules, has a way from one place to another.
bool can_come(const Rules& game, KindId kind, Vec3 from, Vec3 to);

/// `wanted` names what was not reached, which is at one of `places`.
Problem no_route_to(const std::string& wanted, std::span<const Vec3> places, const SceneReport& report, bool is_2d);

void add_missed_zones(const Course& course, const RouteSearch& search, std::vector<Problem>& problems);
void add_unsafe_checkpoints(const Course& course, std::vector<Problem>& problems);
void add_pits(const Archive& archive, std::span<const Archive::Id> pits, bool is_2d, std::vector<Problem>& problems);
void add_misplaced_actors(const Scene& scene, const Rules& game, std::vector<Problem>& problems);

/// Places where the player can stand, near enemies that can neither come there nor shoot there.
void add_refuges(const Scene& scene, const Rules& game, const Archive& archive, std::vector<Problem>& problems);

}  // namespace lunge::inline check
