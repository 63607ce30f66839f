#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Teleport {
    static constexpr Name name{"teleport"};
    static constexpr std::string_view meaning =
        "The `teleport` button throws a marker, and the actor teleports to where it hits. A new marker replaces the "
        "last.";

    float speed = 18;
    float gravity = 9.81F;
    float lifetime = 3;
    float cooldown = 1;

    struct Kept {
        Vec3 marker;
        Vec3 velocity;
        Timer flight;  ///< There is a marker while this runs.
        Timer cooldown;

        [[nodiscard]] bool is_valid() const { return length(marker) + length(velocity) < 1e12F; }
    };

    static std::vector<Field> fields();
    void spawn(Self& self) const;
    void tick(Self& self) const;
};

struct MarkerPath {
    std::vector<Vec3> points{};
    std::optional<Vec3> landing{};  ///< The feet. There is none if it hits nothing, or there is no room.
};

/// Where a marker will go if nothing moves, for a host to draw. Give the actor's own, or one that is yet to be thrown.
MarkerPath predict_marker(Query& query, const World& world, const Actor& actor, const Teleport::Kept& marker);

}  // namespace lunge
