#include "io/gltf/gltf_meshes.hpp"

#include "io/gltf/gltf_draco.hpp"
#include "lunge/core/number_text.hpp"

namespace lunge::inline io {
namespace {

// As glTF numbers them. Lower ones are points and lines.
enum class Topology : std::uint32_t { list = 4, strip = 5, fan = 6 };

Topology topology_of(const Node& primitive) {
    const auto topology = static_cast<Topology>(primitive.whole_number("mode", 4));
    if (topology > Topology::fan) primitive.require("mode").refuse("there is no such mode");
    return topology;
}

std::array<std::size_t, 3> places_of(std::size_t triangle, Topology topology) {
    if (topology == Topology::list) return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
    if (topology == Topology::fan) return {triangle + 1, triangle + 2, 0};
    return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
}

// What a primitive's corners are read from.
struct Vertices {
    Accessor positions{};
    std::optional<Accessor> texels{};
    std::optional<Accessor> colors{};
    std::vector<std::pair<Accessor, double>> morphs{};

    [[nodiscard]] std::size_t count() const {
        std::size_t least =
            std::min({positions.rows, texels.value_or(positions).rows, colors.value_or(positions).rows});
        for (const auto& morph : morphs) least = std::min(least, morph.first.rows);
        return least;
    }

    [[nodiscard]] Scenery::Corner at(std::size_t row, const GltfMaterials::Use& use) const {
        const auto tame = [](double value, double low, double high) {
            return static_cast<float>(std::isnan(value) ? 0 : std::clamp(value, low, high));
        };
        constexpr double far = 1e30;
        Precise position = positions.point(row);
        for (const auto& [shifts, weight] : morphs) position = position + shifts.point(row) * weight;
        // What is not a number is kept so, to be refused with the node that shows it.
        Scenery::Corner corner{dot(position, position) < far ? rounded(position) : Vec3{NAN, NAN, NAN}};
        if (texels)
            corner.texel = use.texel({tame(texels->at(row, 0), -far, far), tame(texels->at(row, 1), -far, far)});
        for (std::size_t channel = 0; colors && channel < 3; ++channel)
            corner.tint[channel] = tame(colors->at(row, channel), 0, 1);
        return corner;
    }
};

Rig::Grip grip_at(std::size_t row, const Accessor& joints, const Accessor& weights) {
    const auto within = [](double value, double most) { return value > 0 ? std::min(value, most) : 0; };
    Rig::Grip grip;
    float total = 0;
    for (std::size_t slot = 0; slot < grip.bones.size(); ++slot) {
        total += grip.weights[slot] = static_cast<float>(within(weights.at(row, slot), UINT16_MAX));
        if (grip.weights[slot] > 0)
            grip.bones[slot] = static_cast<std::uint32_t>(within(joints.at(row, slot), UINT16_MAX));
    }
    for (float& weight : grip.weights) weight /= std::max(total, 1e-30F);
    return total > 1e-30F ? grip : Rig::Grip{};
}

void add_morphs(const Node& primitive, const std::vector<Node>& weights, Accessors& accessors, Vertices& vertices) {
    constexpr std::size_t most_morphs = 64;
    const std::vector<Node> targets = weights.empty() ? std::vector<Node>{} : primitive.list("targets");
    for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
        const std::optional<Node> shifts = targets[target].find("POSITION");
        if (!shifts || weights[target].number() == 0) continue;
        if (vertices.morphs.size() == most_morphs)
            primitive.refuse("more than the limit of " + std::to_string(most_morphs) + " morph targets have a weight");
        vertices.morphs.emplace_back(accessors.get(*shifts, 3), weights[target].number());
    }
}

}  // namespace

std::uint64_t GltfMeshes::triangles_of(const Node& primitive) {
    const Topology topology = topology_of(primitive);
    const std::optional<Node> positions = primitive.require("attributes").find("POSITION");
    if (topology < Topology::list || !positions) return 0;
    const std::uint64_t corners =
        file_.item("accessors", primitive.find("indices").value_or(*positions)).require("count").whole_number();
    if (topology == Topology::list && corners % 3 != 0)
        primitive.refuse("it has " + std::to_string(corners) + " corners, which do not make whole triangles");
    return topology == Topology::list ? corners / 3 : std::max<std::uint64_t>(corners, 2) - 2;
}

std::uint64_t GltfMeshes::count_triangles(const Node& mesh) {
    std::uint64_t count = 0;
    for (const Node& primitive : mesh.list("primitives")) count += std::max<std::uint64_t>(1, triangles_of(primitive));
    return count;
}

MeshObject::Run GltfMeshes::read_primitive(const Node& primitive, const std::vector<Node>& weights, bool skinned) {
    auto triangles = static_cast<std::size_t>(triangles_of(primitive));
    Topology topology = topology_of(primitive);
    std::optional<DracoMesh> draco;
    std::optional<Accessor> indices;
    if (const std::optional<Node> packed = extension_in(primitive, "KHR_draco_mesh_compression")) {
        indices = draco.emplace(*packed, file_.view_bytes(packed->require("bufferView")), triangles).indices();
        triangles = indices->rows / 3;
        topology = Topology::list;
    } else if (const std::optional<Node> index = primitive.find("indices")) {
        indices = accessors_.get(*index, 1);
    }
    const auto attribute = [&](const std::string& name, std::size_t columns) -> std::optional<Accessor> {
        const std::optional<Node> index = primitive.require("attributes").find(name.c_str());
        if (!index) return std::nullopt;
        const Accessor& described = accessors_.get(*index, columns);
        return (draco ? draco->attribute(name, described) : std::nullopt).value_or(described);
    };
    const GltfMaterials::Use& use = materials_.of(primitive);
    Vertices vertices{*attribute("POSITION", 3),
                      use.texel_attribute ? attribute(*use.texel_attribute, 2) : std::nullopt, attribute("COLOR_0", 3)};
    add_morphs(primitive, weights, accessors_, vertices);

    const std::optional<Accessor> joints = skinned ? attribute("JOINTS_0", 4) : std::nullopt;
    const std::optional<Accessor> shares = joints ? attribute("WEIGHTS_0", 4) : std::nullopt;
    const std::size_t count = shares ? std::min({vertices.count(), joints->rows, shares->rows}) : vertices.count();
    MeshObject::Run run{use.material};
    run.corners.reserve(3 * triangles);
    for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
        for (const std::size_t place : places_of(triangle, topology)) {
            const double row = indices ? indices->at(place) : static_cast<double>(place);
            if (!(row >= 0 && row < static_cast<double>(count)))
                primitive.refuse("it uses vertex " + number_text(row) + ", but has only " + std::to_string(count) +
                                 ", from 0");
            run.corners.push_back(vertices.at(static_cast<std::size_t>(row), use));
            if (shares) run.grips.push_back(grip_at(static_cast<std::size_t>(row), *joints, *shares));
        }
    }
    return run;
}

std::vector<MeshObject::Run> GltfMeshes::read(const Node& mesh, const std::vector<Node>& weights, bool skinned) {
    std::vector<MeshObject::Run> runs;
    for (const Node& primitive : mesh.list("primitives")) {
        if (triangles_of(primitive) > 0) {
            runs.push_back(read_primitive(primitive, weights, skinned));
        } else {
            ++flimsy_;
        }
    }
    return runs;
}

}  // namespace lunge::inline io
