#pragma once

#include <DetourNavMeshQuery.h>

#include "nav/barriers.hpp"
#include "nav/graph_search.hpp"
#include "nav/nav_mesh.hpp"

namespace lunge::inline nav {

/// Finds ways round barriers. One may cut a polygon in two, so where there is any, the search goes from point to
/// point: by the corners of their outlines, and the places where those cross the polygon's edges.
class BypassSearch {
public:
    using Place = NavMesh::Place;

    /// The places of a way after its start, as far as its first leap. Each can be walked to from the one before.
    struct Way {
        std::span<const Place> places{};
        const GraphSearch::Leap* leap = nullptr;
    };

    /// It refers to them all.
    BypassSearch(const NavMesh& mesh, const dtNavMeshQuery& query, const GraphSearch& plain, const Barriers& barriers)
        : mesh_(mesh), graph_(mesh.graph()), query_(query), plain_(plain), barriers_(barriers) {}

    /// It has no places if there is none, and is good until the next search.
    Way find(const Place& start, const Place& goal);

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        Vec3 point;
        std::uint32_t polygon = 0;
        std::uint32_t neighbor = none;  ///< The polygon across the edge that it is on.
        float cost = Bounds::infinity;
        std::uint32_t previous = none;
        const GraphSearch::Leap* leap = nullptr;  ///< If it was come to by one.
        bool done = false;
    };

    /// A polygon's nodes. With no barrier near it has one, which is wherever it is best entered.
    struct Room {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        std::uint64_t search = 0;
    };

    Room room_of(std::uint32_t polygon);
    void add_own_corners(std::uint32_t polygon);
    void add_nodes_round(const std::array<Vec3, 4>& outline, std::uint32_t polygon);
    void offer(std::uint32_t node, Vec3 point, std::uint32_t from);
    void reach(std::uint32_t node, Vec3 point, float cost, std::uint32_t from, const GraphSearch::Leap* leap = nullptr);
    void go_through(const PolygonGraph::Portal& portal, std::uint32_t from);
    void go_on_from(std::uint32_t from);
    Way way_to(std::uint32_t last, const Place& goal);

    const NavMesh& mesh_;
    const PolygonGraph& graph_;
    const dtNavMeshQuery& query_;
    const GraphSearch& plain_;
    const Barriers& barriers_;
    Vec3 goal_;
    std::vector<Room> rooms_;  ///< By polygon.
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> landings_;  ///< By leap: its node, if that node says so too.
    std::vector<std::pair<float, std::uint32_t>> frontier_;
    std::vector<Place> places_;
    std::uint64_t search_ = 0;
};

}  // namespace lunge::inline nav
