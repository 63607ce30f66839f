#include "io/gltf/gltf_reader.hpp"

#include <set>

#include "core/file.hpp"
#include "io/gltf/gltf_extras.hpp"
#include "io/gltf/gltf_lights.hpp"
#include "io/gltf/gltf_meshes.hpp"
#include "io/gltf/gltf_skin.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

constexpr std::size_t longest_text = 1024;

Affine placed(const Precise& translation, const std::array<double, 4>& quaternion, const Precise& scale) {
    const Precise axis{quaternion[0], quaternion[1], quaternion[2]};
    const double w = quaternion[3];
    const double size = dot(axis, axis) + w * w;
    const auto turned = [&](const Precise& v) {
        const Precise twice = cross(axis, v) * (size > 0 ? 2 / size : 0);
        return v + twice * w + cross(axis, twice);
    };
    return {{turned({scale.x, 0, 0}), turned({0, scale.y, 0}), turned({0, 0, scale.z})}, translation};
}

Affine own_frame(const Node& node) {
    if (node.find("matrix")) {
        const std::array m = numbers_in<16>(node, "matrix", {});
        return {{{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}}, {m[12], m[13], m[14]}};
    }
    const auto [x, y, z] = numbers_in<3>(node, "translation", {});
    const auto [wide, high, deep] = numbers_in<3>(node, "scale", {1, 1, 1});
    return placed({x, y, z}, numbers_in<4>(node, "rotation", {0, 0, 0, 1}), {wide, high, deep});
}

class GltfReader {
public:
    GltfReader(const FilePath& path, const Affine& to_world)
        : file_(path),
          to_world_(to_world),
          accessors_(file_),
          shapes_(file_, accessors_, meshes_),
          lights_(file_, meshes_, std::sqrt(dot(to_world.axes[0], to_world.axes[0]))) {
        meshes_.file = path_text(path);
    }

    MeshFile read() {
        check_extensions();
        add_objects();
        // Counted first, so that a small file cannot ask for more than memory holds.
        std::uint64_t triangles = 0;
        for (const Node* node : nodes_) {
            triangles += count_triangles(*node);
            if (triangles > most_level_triangles)
                node->refuse("the meshes come to more than the limit of " + std::to_string(most_level_triangles) +
                             " triangles");
        }
        for (std::size_t index = 0; index < nodes_.size(); ++index)
            add_triangles(*nodes_[index], meshes_.objects[index]);
        if (shapes_.flimsy() > 0)
            meshes_.warn("left out " + counted(shapes_.flimsy(), "primitive") + " of points or lines");
        if (const std::size_t count = file_.list("animations").size(); count > 0)
            meshes_.warn("left out " + counted(count, "animation") + ", so everything stands as it is at rest");
        meshes_.fingerprint = file_.fingerprint();
        std::ranges::copy(file_.buffer_files(), std::back_inserter(meshes_.files));
        return std::move(meshes_);
    }

private:
    struct Shared {
        std::uint64_t triangles = 0;
        std::size_t uses_left = 0;
        MeshObject pattern{};  // its name and properties, and its triangles while more nodes need them
    };

    // One that is not known is refused only if the file both requires it and stores shapes with it.
    void check_extensions() {
        constexpr std::array<std::string_view, 10> known{"KHR_meshopt_compression",    "EXT_texture_webp",
                                                         "KHR_draco_mesh_compression", "EXT_meshopt_compression",
                                                         "KHR_mesh_quantization",      "EXT_mesh_gpu_instancing",
                                                         "KHR_texture_transform",      "KHR_node_visibility",
                                                         "KHR_lights_punctual",        "KHR_materials_"};
        std::set<std::string> in_shapes;
        const auto look_in = [&in_shapes](const std::vector<Node>& owners) {
            for (const Node& owner : owners) {
                const std::optional<Node> extensions = owner.find("extensions");
                if (!extensions) continue;
                for (const auto& member : extensions->members()) in_shapes.insert(member.first);
            }
        };
        for (const char* list : {"accessors", "bufferViews", "buffers", "meshes"}) look_in(file_.list(list));
        for (const Node& mesh : file_.list("meshes")) look_in(mesh.list("primitives"));
        std::set<std::string> said;
        for (const char* list : {"extensionsRequired", "extensionsUsed"}) {
            for (const Node& entry : file_.list(list)) {
                const std::string name = entry.text();
                const auto covers = [&name](std::string_view start) { return name.starts_with(start); };
                if (std::ranges::any_of(known, covers) || !said.insert(name).second) continue;
                if (list == std::string_view("extensionsRequired") && in_shapes.contains(name))
                    entry.refuse("its shapes need the extension " + in_quotes(name) + ", which Lunge does not read");
                meshes_.warn("left out what the extension " + in_quotes(name) + " adds");
            }
        }
    }

    // Those of the default scene.
    std::vector<Node> root_indices() {
        const std::vector<Node>& scenes = file_.list("scenes");
        const std::optional<Node> chosen = file_.root().find("scene");
        if (scenes.size() > 1)
            meshes_.warn("left out " + counted(scenes.size() - 1, "scene") + " besides the default one");
        const Node& scene = chosen ? file_.item("scenes", *chosen) : scenes.front();
        meshes_.properties = extras_.of(scene);
        return scene.list("nodes");
    }

    // Refuses nodes that are not a set of trees, and returns their roots.
    std::vector<const Node*> parentless_nodes() {
        const std::vector<Node>& nodes = file_.list("nodes");
        if (nodes.size() > MeshFile::most_objects)
            file_.root().refuse("it has more than the limit of " + std::to_string(MeshFile::most_objects) + " nodes");
        parents_.resize(nodes.size());
        node_frames_.resize(nodes.size());
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            for (const Node& child : nodes[index].list("children")) {
                file_.item("nodes", child);
                if (std::exchange(parents_[child.whole_number()], index))
                    child.refuse("node " + child.text() + " has two parents, or is in a cycle");
            }
        }
        std::vector<const Node*> roots;
        std::vector<std::size_t> first_climber(nodes.size(), SIZE_MAX);
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (!parents_[index]) roots.push_back(&nodes[index]);
            std::optional<std::size_t> at = index;
            for (; at && first_climber[*at] == SIZE_MAX; at = parents_[*at]) first_climber[*at] = index;
            if (at && first_climber[*at] == index) nodes[*at].refuse("it is its own ancestor: the nodes form a cycle");
        }
        return roots;
    }

    void add_objects() {
        std::vector<const Node*> roots = parentless_nodes();
        if (!file_.list("scenes").empty()) {
            std::set<const Node*> free(roots.begin(), roots.end());
            roots.clear();
            for (const Node& index : root_indices()) {
                roots.push_back(&file_.item("nodes", index));
                if (free.erase(roots.back()) == 0)
                    index.refuse("node " + index.text() + " is listed twice, or has a parent");
            }
        }
        for (const Node* root : roots) add_object(*root, std::nullopt);
        for (std::size_t parent = 0; parent < nodes_.size(); ++parent) {
            for (const Node& child : nodes_[parent]->list("children")) add_object(file_.item("nodes", child), parent);
        }
    }

    void add_object(const Node& node, std::optional<std::size_t> parent) {
        MeshObject object{.name = node.text("name").substr(0, longest_text), .place = node.error({}), .parent = parent};
        if (!object.name.empty()) object.place.key += " " + in_quotes(object.name);
        object.frame = (parent ? meshes_.objects[*parent].frame : to_world_) * own_frame(node);
        const std::optional<Node> visibility = extension_in(node, "KHR_node_visibility");
        object.visible =
            (!parent || meshes_.objects[*parent].visible) && (!visibility || visibility->flag("visible", true));
        if (node.find("mesh")) object.noun = "mesh";
        if (node.find("camera")) object.noun = "camera";
        if (const std::optional<Node> light = extension_in(node, "KHR_lights_punctual")) {
            object.noun = "light";
            object.lamp = lights_.lamp_of(*light, object);
        }
        object.properties = extras_.of(node);
        if (parent) meshes_.objects[*parent].has_children = true;
        meshes_.objects.push_back(std::move(object));
        nodes_.push_back(&node);
    }

    static std::optional<Node> instance_attributes(const Node& node) {
        const std::optional<Node> instancing = extension_in(node, "EXT_mesh_gpu_instancing");
        return instancing ? std::optional(instancing->require("attributes")) : std::nullopt;
    }

    std::uint64_t count_instances(const Node& node) {
        const std::optional<Node> attributes = instance_attributes(node);
        const auto members = attributes ? attributes->members() : std::vector<std::pair<std::string, Node>>{};
        return members.empty() ? 1 : file_.item("accessors", members.front().second).require("count").whole_number();
    }

    std::uint64_t count_triangles(const Node& node) {
        const std::optional<Node> index = node.find("mesh");
        if (!index) return 0;
        const Node& mesh = file_.item("meshes", *index);
        Shared& shared = shared_[&mesh];
        if (shared.uses_left++ == 0) {
            shared.triangles = std::clamp<std::uint64_t>(shapes_.count_triangles(mesh), 1, most_level_triangles + 1);
            shared.pattern.mesh_name = mesh.text("name").substr(0, longest_text);
            shared.pattern.properties = extras_.of(mesh);
        }
        return shared.triangles * std::max<std::uint64_t>(1, count_instances(node));
    }

    std::vector<Affine> frames_of(const Node& node, const Affine& frame) {
        const std::optional<Node> attributes = instance_attributes(node);
        if (!attributes) return {frame};
        const auto count = static_cast<std::size_t>(count_instances(node));
        const auto column = [&](const char* name, std::size_t width) -> const Accessor* {
            const std::optional<Node> index = attributes->find(name);
            const Accessor* accessor = index ? &accessors_.get(*index, width) : nullptr;
            if (accessor != nullptr && accessor->rows != count)
                index->refuse("the instances' attributes differ in length");
            return accessor;
        };
        const Accessor* moves = column("TRANSLATION", 3);
        const Accessor* turns = column("ROTATION", 4);
        const Accessor* scales = column("SCALE", 3);
        std::vector<Affine> frames;
        for (std::size_t row = 0; row < count; ++row) {
            std::array<double, 4> turn{0, 0, 0, 1};
            for (std::size_t part = 0; turns != nullptr && part < turn.size(); ++part)
                turn[part] = turns->at(row, part);
            frames.push_back(frame * placed(moves != nullptr ? moves->point(row) : Precise{}, turn,
                                            scales != nullptr ? scales->point(row) : Precise{1, 1, 1}));
        }
        return frames;
    }

    static void move_into(const Affine& frame, const Error& place, std::span<Scenery::Corner> corners) {
        for (Scenery::Corner& corner : corners) corner.position = in_reach(frame.at(precise(corner.position)), place);
        for (std::size_t at = 0; frame.mirrors() && at < corners.size(); at += 3)
            std::swap(corners[at + 1], corners[at + 2]);
    }

    // A joint need not be in the scene.
    Affine frame_of_node(std::size_t index) {
        std::vector<std::size_t> line;
        std::optional<std::size_t> at = index;
        for (; at && !node_frames_[*at]; at = parents_[*at]) line.push_back(*at);
        Affine frame = at ? node_frames_[*at].value_or(to_world_) : to_world_;
        for (; !line.empty(); line.pop_back())
            node_frames_[line.back()] = frame = frame * own_frame(file_.list("nodes")[line.back()]);
        return frame;
    }

    const std::vector<Affine>& bones_of(const Node& skin) {
        std::vector<Affine>& bones = skins_[&skin];
        if (!bones.empty()) return bones;
        bones = binds_of(skin, accessors_);
        const std::vector<Node> joints = skin.list("joints");
        for (std::size_t at = 0; at < joints.size(); ++at) {
            file_.item("nodes", joints[at]);
            bones[at] = frame_of_node(joints[at].whole_number()) * bones[at];
        }
        return bones;
    }

    void add_triangles(const Node& node, MeshObject& object) {
        const std::optional<Node> index = node.find("mesh");
        if (!index) return;
        const Node& mesh = file_.item("meshes", *index);
        Shared& shared = shared_.at(&mesh);
        object.mesh_name = shared.pattern.mesh_name;
        object.properties.inherit(shared.pattern.properties);
        extras_.count(node, shared.pattern.properties.all().size());
        --shared.uses_left;
        const std::optional<Node> skin = instance_attributes(node) ? std::nullopt : node.find("skin");
        if (node.find("weights") || skin) {
            object.runs = shapes_.read(mesh, (node.find("weights") ? node : mesh).list("weights"), skin.has_value());
        } else {
            if (shared.pattern.runs.empty()) shared.pattern.runs = shapes_.read(mesh, mesh.list("weights"));
            object.runs = shared.uses_left > 0 ? shared.pattern.runs : std::exchange(shared.pattern.runs, {});
        }
        const std::vector<Affine> frames = frames_of(node, object.frame);
        if (frames.empty()) object.runs.clear();
        for (MeshObject::Run& run : object.runs) {
            // Its joints alone place a skinned mesh, whatever its own node says.
            if (skin && !run.grips.empty()) {
                const std::vector<Affine>& bones = bones_of(file_.item("skins", *skin));
                check_grips(node, run.grips, bones.size());
                bend(run, bones, object.place);
                continue;
            }
            const std::size_t size = run.corners.size();
            run.corners.resize(size * frames.size());
            for (std::size_t copy = frames.size(); copy-- > 0;) {
                const std::span corners = std::span(run.corners).subspan(copy * size, size);
                if (copy > 0) std::copy_n(run.corners.begin(), size, corners.begin());
                move_into(frames[copy], object.place, corners);
            }
        }
    }

    GltfFile file_;
    Affine to_world_;
    MeshFile meshes_;
    Accessors accessors_;
    GltfMeshes shapes_;
    GltfLights lights_;
    GltfExtras extras_;
    std::vector<const Node*> nodes_;  // beside the objects
    std::map<const Node*, Shared> shared_;
    std::vector<std::optional<std::size_t>> parents_;  // by the file's own numbers for nodes
    std::vector<std::optional<Affine>> node_frames_;   // the same, for joints
    std::map<const Node*, std::vector<Affine>> skins_;
};

}  // namespace

MeshFile read_gltf(const FilePath& path, const Affine& to_world) {
    return GltfReader(path, to_world).read();
}

}  // namespace lunge::inline io
