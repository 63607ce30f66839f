#pragma once

#include "lunge/ai/airways.hpp"
#include "lunge/ai/doors.hpp"

namespace lunge {

/// One thread's pathfinders of the air, for one set of rules.
class AirPathfinders {
public:
    /// Null for a kind that has no airspace. With no `revision`, the colliders are taken to have changed.
    AirPathfinder* find(const Rules& rules, KindId kind, std::span<const Collider> colliders,
                        const Collision& collision, std::optional<std::uint64_t> revision);

    /// A hash of the doors that were closed to the kind of the last `find`.
    [[nodiscard]] std::uint32_t doors() const { return doors_; }

private:
    struct Entry {
        const Airspace* airspace = nullptr;
        const Doorkeeper::Permit* permit = nullptr;
        std::unique_ptr<AirPathfinder> pathfinder;
        std::optional<std::uint64_t> revision{};
        std::uint32_t doors = 0;
    };

    void follow_world(Entry& entry, std::span<const Collider> colliders, const Collision& collision);

    const Airways* airways_ = nullptr;
    const Doorkeeper* doorkeeper_ = nullptr;
    std::vector<Entry> all_;
    std::vector<std::uint32_t> closed_;
    std::vector<ColliderId> passed_;  ///< The leaves of doors that it would open.
    std::vector<AirBlocker> blockers_;
    std::uint32_t doors_ = 0;
};

/// Whether a collider stays where it is. Routes go round those, and flyers swerve round the rest.
inline bool is_at_rest(const Collider& collider) {
    return collider.position == collider.last_position && collider.rotation == collider.last_rotation;
}

}  // namespace lunge
