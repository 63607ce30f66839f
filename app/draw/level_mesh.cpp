#include "draw/level_mesh.hpp"

#include <algorithm>
#include <tuple>

namespace lunge::app {
namespace {

struct Vertex {
    Vec3 position;
    Vec3 normal;
    Paint paint;
};

struct Edge {
    Vec3 from;
    Vec3 to;
    Vec3 normal;
    Paint paint;

    [[nodiscard]] auto place() const { return std::tie(from.x, from.y, from.z, to.x, to.y, to.z); }
};

// An edge is a crease unless another face carries on from it in nearly the same plane.
std::vector<Vertex> crease_lines(std::vector<Edge> edges) {
    constexpr float nearly_parallel = 0.95F;
    constexpr std::ptrdiff_t most_compared = 8;
    std::ranges::sort(edges, [](const Edge& a, const Edge& b) { return a.place() < b.place(); });
    std::vector<Vertex> lines;
    for (auto first = edges.begin(); first != edges.end();) {
        const auto last =
            std::find_if(first, edges.end(), [&](const Edge& edge) { return edge.place() != first->place(); });
        const std::span<const Edge> sharers(first, first + std::min(most_compared, last - first));
        const auto ends_here = [&](const Edge& edge) {
            return std::ranges::count_if(sharers, [&](const Edge& other) {
                       return std::abs(dot(edge.normal, other.normal)) > nearly_parallel;
                   }) == 1;
        };
        if (std::ranges::any_of(sharers, ends_here)) {
            lines.push_back({first->from, first->normal, first->paint});
            lines.push_back({first->to, first->normal, first->paint});
        }
        first = last;
    }
    return lines;
}

}  // namespace

VertexArray creases_of(std::span<const Triangle> triangles, std::span<const Paint> paints) {
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const Triangle& triangle = triangles[i];
        const Vec3 normal = triangle.normal();
        if (normal == Vec3{} || paints[i].glow < 0) continue;
        for (auto [from, to] :
             {std::pair{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}) {
            if (std::tie(to.x, to.y, to.z) < std::tie(from.x, from.y, from.z)) std::swap(from, to);
            edges.push_back({from, to, normal, paints[i]});
        }
    }
    VertexArray creases({3, 3, 4});
    creases.fill<Vertex>(crease_lines(std::move(edges)), GL_STATIC_DRAW);
    return creases;
}

LevelMesh::LevelMesh(std::span<const Triangle> triangles, std::span<const Paint> paints,
                     std::optional<VertexArray> coats)
    : creases_(creases_of(triangles, paints)), coats_(std::move(coats)) {
    std::vector<Vertex> vertices;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const Vec3 normal = triangles[i].normal();
        if (normal == Vec3{} || paints[i].glow < 0) continue;
        for (const Vec3 corner : {triangles[i].a, triangles[i].b, triangles[i].c})
            vertices.push_back({corner, normal, paints[i]});
    }
    faces_.fill<Vertex>(vertices, GL_STATIC_DRAW);
}

}  // namespace lunge::app
