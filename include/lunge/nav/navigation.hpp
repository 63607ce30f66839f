#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "lunge/core/vector.hpp"

namespace lunge {

/// A way from one walkable place to another that is no walk. It goes one way.
struct Link {
    /// A `flight` is that of `hover`. A `ride` is on a moving platform, and a `launch` from a pad.
    enum class Type : std::uint32_t { drop, jump, climb, flight, ladder, swim, launch, ride, dash, wall_jump, vault };
    static constexpr std::array<std::string_view, 11> type_names{
        "drop", "jump", "climb", "flight", "ladder", "swim", "launch", "ride", "dash", "wall jump", "vault"};

    Vec3 from;  ///< Where the run-up begins.
    /// Where a leap leaves the ground, where the body is on a `ladder`, how deep a `swim` dives, or the pad of a
    /// `launch`.
    Vec3 take_off;
    Vec3 to;
    Type type = Type::drop;
    float delay = 0;             ///< What waiting, or going slowly, adds to its cost, in metres of walking.
    std::uint32_t platform = 0;  ///< The collider id of what a `ride` is on.
    float yaw = 0;               ///< The way that the body faces on a `ladder`.
    std::uint32_t throws = 0;    ///< After so many throws from pads, a `launch` is steered to its end.

    [[nodiscard]] constexpr std::string_view type_name() const { return type_names[static_cast<std::size_t>(type)]; }
};

/// An upright wall that is not on the mesh, such as a side of a crate. With no length, it is a post.
struct Barrier {
    Vec3 start;  ///< The two ends of its foot, at one height.
    Vec3 end;
    float height = 0;
    float radius = 0;  ///< Half its thickness.

    friend constexpr bool operator==(const Barrier&, const Barrier&) = default;
};

struct Path {
    std::size_t corners = 0;  ///< How many were written. None when the start is nowhere that the body can walk.
    bool ends = false;        ///< Whether the last one written is the end of the path.
    bool partial = false;     ///< The goal cannot be reached, so the path leads to the nearest place that can.
    /// If the way goes on by a link, its place among the pathfinder's. The path then ends where that begins.
    std::optional<std::uint32_t> link{};
};

/// Answers questions about where one size of body can walk. It holds working memory, so give each thread its own.
/// An answer depends only on the question, on which doors and links are closed or charged for, and on the barriers.
class Pathfinder {
public:
    virtual ~Pathfinder() = default;

    /// Closes these of `Obstacles::doors`, and opens the rest. They all start open.
    virtual void close_doors(std::span<const std::uint32_t> doors) = 0;

    /// A path may lead through these doors, which are in rising order and not closed, at a cost of so many metres each.
    /// A straight walk ends at them.
    virtual void charge_for_doors(std::span<const std::uint32_t> /*doors*/, float /*metres*/) {}

    /// Leaves out these of its links, which are in rising order, and takes back the rest.
    virtual void close_links(std::span<const std::uint32_t> /*links*/) {}

    /// Ways go round these from now on, in place of any before.
    virtual void set_barriers(std::span<const Barrier> /*barriers*/) {}

    /// Asked for no more than this, it answers about a far goal from a field that all who go there share.
    static constexpr std::size_t few_corners = 4;

    /// Writes the first corners of a way from `from` to `to`, leaving out `from`.
    virtual Path find_path(Vec3 from, Vec3 to, std::span<Vec3> corners) = 0;

    /// Where a straight walk toward `to` ends. There is no answer when `from` is nowhere that the body can walk.
    virtual std::optional<Vec3> walk_straight(Vec3 from, Vec3 to) = 0;

protected:
    Pathfinder() = default;
    Pathfinder(const Pathfinder&) = default;
    Pathfinder& operator=(const Pathfinder&) = default;
};

/// Where one size of body can walk. It never changes, so threads may share it.
class Navigation {
public:
    virtual ~Navigation() = default;

    /// The pathfinder must outlive neither this nor the links.
    [[nodiscard]] virtual std::unique_ptr<Pathfinder> make_pathfinder(std::span<const Link> links) const = 0;
    [[nodiscard]] std::unique_ptr<Pathfinder> make_pathfinder() const { return make_pathfinder({}); }

    /// Bytes for `restore_navigation`. A bake may differ between platforms, but what is restored does not.
    [[nodiscard]] virtual std::vector<std::byte> stored() const = 0;

protected:
    Navigation() = default;
    Navigation(const Navigation&) = default;
    Navigation& operator=(const Navigation&) = default;
};

}  // namespace lunge
