#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

struct Sight {
    static constexpr Name name{"sight"};
    static constexpr std::string_view meaning =
        "Vision and aggro: targets the nearest visible foe, and keeps that target while it is visible and no other foe "
        "is at half the distance.";
    static constexpr Phase phase = Phase::senses;

    float range = 15;
    float lose_range = 16;
    float fov = 360;
    float interval = 0.2F;
    bool through_walls = false;
    float near_range = 0;
    float memory = 3;
    float notice_time = 0;
    float forget_time = 4;

    struct Kept {
        ActorId target;  ///< Null unless the last test saw it.
        Vec3 last_seen;
        Timer remembered;  ///< Runs after the target is lost.
        Timer next_test;

        void gain(const Presence& foe) { *this = {foe.id, foe.position, {}, next_test}; }
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;

    /// Whether another is within so many metres, in the actor's cone, and behind nothing.
    [[nodiscard]] bool sees(const Self& self, const Presence& other, float within) const;

    void spawn(Self& self) const;
    void tick(Self& self) const;
};

struct Hearing {
    static constexpr Name name{"hearing"};
    static constexpr std::string_view meaning =
        "Notices noises that foes make, and the direction that a hit came from.";
    static constexpr Phase phase = Phase::senses;

    float range = 20;
    float search_time = 3;

    struct Kept {
        Vec3 last_heard;
        Timer remembered;
    };

    static std::vector<Field> fields();

    [[nodiscard]] bool hears(const Self& self, const Noise& noise) const;

    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

/// The foe that the actor now sees, or null.
const Presence* target_of(const Self& self);

/// The effect's hit, if it is one that an actor of another team dealt. The harm that a status does is none.
std::optional<Damage> hit_by_a_foe(const Self& self, const Effect& effect);

/// Whether nothing solid lies between the actor's eye and another's chest.
bool has_clear_line(const Self& self, const Presence& other);

}  // namespace lunge
