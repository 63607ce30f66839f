#include "mesh.hpp"

#include "lunge/collide/shapes.hpp"
#include "lunge/core/text.hpp"
#include "values.hpp"

namespace lunge::c {
namespace {

std::vector<std::pair<std::string, std::string>> properties_in(std::string_view lines) {
    std::vector<std::pair<std::string, std::string>> properties;
    for (const std::string_view line : split(lines, "\r\n")) {
        if (trimmed(line).empty()) continue;
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos || trimmed(line.substr(0, equals)).empty())
            misuse("the line " + in_quotes(line) + " of 'properties' is not of the form name = value");
        properties.emplace_back(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
    }
    return properties;
}

Vec3 corner_of(const LungeMesh& mesh, std::size_t place) {
    const std::size_t index = mesh.indices != nullptr ? mesh.indices[place] : place;
    if (index >= mesh.vertex_count)
        misuse("indices[" + std::to_string(place) + "] is " + std::to_string(index) + ", but there are " +
               std::to_string(mesh.vertex_count) + " vertices");
    const float* vertex = mesh.vertices + index * mesh.stride;
    const Vec3 corner{vertex[0], vertex[1], mesh.form == LUNGE_TRIANGLES ? vertex[2] : 0};
    if (!is_within(corner)) misuse("vertex " + std::to_string(index) + " is not finite, or is beyond 4,000,000");
    return corner;
}

std::vector<Triangle> triangles_in(const LungeMesh& mesh) {
    constexpr std::size_t most_corners = 48'000'000;
    constexpr std::uint32_t longest_stride = 256;
    if (mesh.form > LUNGE_SEGMENTS) misuse("'form' is neither LUNGE_TRIANGLES nor LUNGE_SEGMENTS");
    const std::size_t each = mesh.form == LUNGE_TRIANGLES ? 3 : 2;
    const std::size_t corners = mesh.indices != nullptr ? mesh.index_count : mesh.vertex_count;
    if (mesh.index_count > 0) required(mesh.indices, "indices");
    if (corners == 0) misuse("the mesh is empty");
    required(mesh.vertices, "vertices");
    if (mesh.stride < each || mesh.stride > longest_stride)
        misuse("'stride' is " + std::to_string(mesh.stride) + ", but must be from " + std::to_string(each) +
               " to 256 floats");
    if (corners > most_corners) misuse("the mesh has more than the limit of 48,000,000 corners");
    if (corners % each != 0)
        misuse("the mesh has " + counted(corners, "corner") + ", which is not a multiple of " + std::to_string(each));
    std::vector<Triangle> triangles;
    for (std::size_t place = 0; place < corners; place += each) {
        const Vec3 a = corner_of(mesh, place);
        const Vec3 b = corner_of(mesh, place + 1);
        if (mesh.form == LUNGE_TRIANGLES) {
            triangles.push_back({a, b, corner_of(mesh, place + 2)});
        } else {
            const std::vector<Triangle> wall = line_triangles(std::array<Vec2, 2>{{{a.x, a.y}, {b.x, b.y}}});
            triangles.insert(triangles.end(), wall.begin(), wall.end());
        }
    }
    return triangles;
}

}  // namespace

HostMesh read_mesh(const LungeMesh* mesh, std::size_t size) {
    const LungeMesh given = read_struct(mesh, size, "mesh");
    try {
        return {std::string(text_or_empty(given.name)), triangles_in(given),
                properties_in(text_or_empty(given.properties))};
    } catch (Failure& failure) {
        if (given.name != nullptr) failure.message.insert(0, in_quotes(given.name) + ": ");
        throw;
    }
}

}  // namespace lunge::c

LungeStatus lunge_mesh_defaults(LungeMesh* mesh, size_t size) {
    return lunge::c::write_defaults(__func__, mesh, size, "mesh");
}
