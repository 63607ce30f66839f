#pragma once

#include "lunge/ai/airways.hpp"

namespace lunge {

/// One thread's pathfinders of the air, for one set of rules.
class AirPathfinders {
public:
    /// Null for a kind that has no airspace. With no `revision`, the colliders are taken to have changed.
    AirPathfinder* find(const Rules& rules, KindId kind, std::span<const Collider> colliders,
                        const Collision& collision, std::optional<std::uint64_t> revision);

    /// A hash of the doors that were closed at the last `find`.
    [[nodiscard]] std::uint32_t doors() const { return doors_; }

private:
    struct Entry {
        const Airspace* airspace = nullptr;
        std::unique_ptr<AirPathfinder> pathfinder;
        bool is_current = false;
    };

    void survey(std::span<const Collider> colliders);

    const Airways* airways_ = nullptr;
    std::vector<Entry> all_;
    std::optional<std::uint64_t> revision_;
    std::vector<std::uint32_t> closed_;
    std::vector<AirBlocker> blockers_;
    std::uint32_t doors_ = 0;
};

/// Whether a collider stays where it is. Routes go round those, and flyers swerve round the rest.
inline bool is_at_rest(const Collider& collider) {
    return collider.position == collider.last_position && collider.rotation == collider.last_rotation;
}

}  // namespace lunge
