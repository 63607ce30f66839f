#pragma once

#include "lunge/ai/gangway.hpp"
#include "lunge/nav/bake.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

/// Bakes navigation for each size of body that has a brain to use it, and links for each way of moving.
struct Navigator {
    static constexpr Name name{"navigator"};

    struct Mesh {
        CapsuleShape body;
        std::shared_ptr<const Navigation> navigation;
        float floating_depth = 0;  ///< Of a swimmer's, which has a floor so far under the surface of the water.
        float water_toll = 1;
    };

    /// A link is closed while a door that it passes is not wide open.
    struct LinkDoor {
        std::uint32_t link = 0;
        std::uint32_t door = 0;  ///< Its place in `doors`.
    };

    struct LinkSet {
        std::vector<KindId> kinds;
        std::shared_ptr<const std::vector<Link>> links;
        std::shared_ptr<const std::vector<Gangway>> gangways;
        std::shared_ptr<const std::vector<LinkDoor>> doors{};  ///< In the order of their links. `prepare` finds them.
    };

    struct Baked {
        std::vector<Mesh> meshes;
        std::vector<LinkSet> link_sets;
    };

    /// Where a kind can go. Kinds that move alike share theirs.
    struct Ways {
        const Navigation* navigation = nullptr;  ///< Null for a kind that needs none.
        std::span<const Link> links{};
        std::span<const Gangway> gangways{};
        std::span<const LinkDoor> doors{};

        [[nodiscard]] bool operator==(const Ways& other) const {
            return navigation == other.navigation && links.data() == other.links.data();
        }
    };

    Baked made;
    std::vector<Ways> by_kind;
    std::vector<std::size_t> doors;   ///< Their places among the level's platforms.
    std::vector<ColliderId> vessels;  ///< By platform: the first of those that it moves as one with.
    /// From a recording, for `prepare` to use in place of baking.
    std::optional<Baked> adopted;

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::vector<std::byte> baked() const;
    std::optional<Error> adopt(std::span<const std::byte> bytes);

private:
    std::optional<Error> bake(const Rules& rules, Executor* executor);
};

/// A level's hazards that never move, and its doors.
Obstacles obstacles_in(const Level& level);

/// The places of those doors among its platforms.
std::vector<std::size_t> doors_in(const Level& level);

}  // namespace lunge
