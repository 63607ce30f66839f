#pragma once

#include "lunge/ai/weapons.hpp"

// What the states that choose their own ground share: `cover`, backing off, and `spread`.

namespace lunge {

/// A route, measured without taking it.
struct SurveyedWay {
    float length = 0;
    Vec3 closest;  ///< Its nearest point to the one that was watched.
    Vec3 last_corner;
    bool takes_a_link = false;
};

/// There is none unless the actor can get all the way, by a few links at most. It allocates nothing.
std::optional<SurveyedWay> survey_way(const Self& self, Vec3 from, Vec3 to, Vec3 watched);

/// The first floor under a point, within `depth`. A flyer needs none, and takes the height nearest to its own.
std::optional<Vec3> footing_under(const Self& self, Vec3 point, float depth);

/// The nearest place to that where its body can be.
std::optional<Vec3> standing_place_under(const Self& self, Vec3 point, float depth);

/// Whether it would have a line of sight to another's chest, with its footing at a place.
bool has_clear_line_from(const Self& self, Vec3 footing, const Presence& other);

/// All the distances at which it would stop for any of the shots and beams that it can use. With none, there is none.
std::optional<Band> shooting_band(const Self& self, const Presence& target);

/// For an actor that is out of sight of its target on purpose: its search does not begin to run out.
void keep_in_mind(Self& self);

/// In seconds: time enough to walk so far, with hindrances.
float time_to_walk(const Self& self, float metres);

/// The error for a kind whose table `about` could do nothing, for want of a brain, sight or a way to move; or of a shot
/// or a beam, if it `must_shoot`.
std::optional<Error> check_tactic(const Kind& kind, std::string_view about, bool must_shoot);

/// For a system's `prepare`: the same for every kind that has a table. It sets whether any has.
template <class T>
std::optional<Error> check_tactic(const Rules& rules, bool must_shoot, bool& is_used) {
    is_used = false;
    for (const Kind& kind : rules.kinds()) {
        if (kind.parts.find<T>() == nullptr) continue;
        is_used = true;
        if (std::optional<Error> error = check_tactic(kind, T::name.text(), must_shoot)) return error;
    }
    return std::nullopt;
}

/// Whether it is a shot or a beam that the actor can hardly walk during.
bool roots_its_user(const Attack& attack);

/// For a state that has written the stick: faces the target, and attacks if it can. A weapon that roots the actor is
/// used only when `run` is over, and starts that again, so that the actor still gets somewhere.
void attack_on_the_move(Self& self, const Presence& target, Timer& run);

}  // namespace lunge
