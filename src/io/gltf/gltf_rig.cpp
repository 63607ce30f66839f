#include "io/gltf/gltf_meshes.hpp"
#include "io/gltf/gltf_skin.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/rig.hpp"

namespace lunge {
namespace {

constexpr std::size_t most_bones = 2 * Rig::most_joints;
constexpr std::size_t most_keys = 16'000'000;

float tame(double value) {
    return static_cast<float>(std::isnan(value) ? 0 : std::clamp(value, -largest_coordinate, largest_coordinate));
}

Vec3 vec3_of(double x, double y, double z) {
    return {tame(x), tame(y), tame(z)};
}

// Of the three axes of a turn.
Rotation rotation_of(Vec3 x, Vec3 y, Vec3 z) {
    const std::array<Rotation, 4> ways{{{y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
                                        {1 + x.x - y.y - z.z, y.x + x.y, z.x + x.z, y.z - z.y},
                                        {y.x + x.y, 1 - x.x + y.y - z.z, z.y + y.z, z.x - x.z},
                                        {z.x + x.z, z.y + y.z, 1 - x.x - y.y + z.z, x.y - y.x}}};
    return normalized(std::ranges::max(
        ways, {}, [](const Rotation& way) { return way.x * way.x + way.y * way.y + way.z * way.z + way.w * way.w; }));
}

Rig::Transform rest_of(const Node& node) {
    if (node.find("matrix")) {
        const std::array m = numbers_in<16>(node, "matrix", {});
        const std::array axes{vec3_of(m[0], m[1], m[2]), vec3_of(m[4], m[5], m[6]), vec3_of(m[8], m[9], m[10])};
        const float side = dot(cross(axes[0], axes[1]), axes[2]) < 0 ? -1 : 1;
        return {vec3_of(m[12], m[13], m[14]),
                rotation_of(normalized(axes[0]) * side, normalized(axes[1]), normalized(axes[2])),
                {length(axes[0]) * side, length(axes[1]), length(axes[2])}};
    }
    const auto [x, y, z] = numbers_in<3>(node, "translation", {});
    const std::array turn = numbers_in<4>(node, "rotation", {0, 0, 0, 1});
    const auto [wide, high, deep] = numbers_in<3>(node, "scale", {1, 1, 1});
    return {vec3_of(x, y, z), normalized(Rotation{tame(turn[0]), tame(turn[1]), tame(turn[2]), tame(turn[3])}),
            vec3_of(wide, high, deep)};
}

class RigReader {
public:
    explicit RigReader(const FilePath& path) : file_(path), accessors_(file_), shapes_(file_, accessors_, meshes_) {
        meshes_.file = path_text(path);
    }

    Rig read() {
        add_joints();
        for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) add_meshes(joint);
        if (rig_.looks.meshes.empty()) file_.root().refuse("it has no triangles");
        for (const Node& animation : file_.list("animations")) add_clip(animation);
        rig_.looks.images = std::move(meshes_.images);
        rig_.files = std::move(meshes_.files);
        std::ranges::copy(file_.buffer_files(), std::back_inserter(rig_.files));
        rig_.files.push_back(file_.root().path());
        rig_.warnings = std::move(meshes_.warnings);
        return std::move(rig_);
    }

private:
    void add_joint(const Node& node, std::optional<std::uint32_t> parent) {
        if (!joints_.emplace(&node, static_cast<std::uint32_t>(nodes_.size())).second)
            node.refuse("it has two parents, or is in a cycle");
        if (nodes_.size() == Rig::most_joints)
            node.refuse("there are more than the limit of " + std::to_string(Rig::most_joints) + " nodes");
        nodes_.push_back(&node);
        rig_.joints.push_back({node.text("name"), parent, rest_of(node)});
    }

    void add_joints() {
        const std::vector<Node>& scenes = file_.list("scenes");
        if (scenes.empty()) file_.root().refuse("it has no scene");
        const std::optional<Node> chosen = file_.root().find("scene");
        for (const Node& root : (chosen ? file_.item("scenes", *chosen) : scenes.front()).list("nodes"))
            add_joint(file_.item("nodes", root), std::nullopt);
        for (std::uint32_t parent = 0; parent < nodes_.size(); ++parent) {
            for (const Node& child : nodes_[parent]->list("children")) add_joint(file_.item("nodes", child), parent);
        }
    }

    // Returns the place of its first bone, and how many it has.
    std::pair<std::uint32_t, std::uint32_t> bones_of(const Node& skin) {
        const auto [known, is_new] = skins_.try_emplace(&skin);
        if (!is_new) return known->second;
        const std::vector<Node> joints = skin.list("joints");
        const std::vector<Affine> binds = binds_of(skin, accessors_);
        if (rig_.bones.size() + joints.size() > most_bones)
            skin.refuse("there are more than the limit of " + std::to_string(most_bones) + " bones");
        known->second = {static_cast<std::uint32_t>(rig_.bones.size()), static_cast<std::uint32_t>(joints.size())};
        for (std::size_t row = 0; row < joints.size(); ++row) {
            const auto joint = joints_.find(&file_.item("nodes", joints[row]));
            if (joint == joints_.end()) joints[row].refuse("this joint is not in the scene");
            const auto tamed = [](const Precise& v) { return vec3_of(v.x, v.y, v.z); };
            const auto& [axes, origin] = binds[row];
            rig_.bones.push_back({joint->second, {tamed(axes[0]), tamed(axes[1]), tamed(axes[2]), tamed(origin)}});
        }
        return known->second;
    }

    void add_meshes(std::uint32_t joint) {
        const Node& node = *nodes_[joint];
        const std::optional<Node> index = node.find("mesh");
        if (!index) return;
        const Node& mesh = file_.item("meshes", *index);
        if ((triangles_ += shapes_.count_triangles(mesh)) > Rig::most_triangles)
            node.refuse("the meshes come to more than the limit of " + std::to_string(Rig::most_triangles) +
                        " triangles");
        const std::optional<Node> skin = node.find("skin");
        const auto [first, count] =
            skin ? bones_of(file_.item("skins", *skin)) : std::pair(static_cast<std::uint32_t>(rig_.bones.size()), 1U);
        if (!skin) rig_.bones.push_back({joint});
        for (MeshObject::Run& run : shapes_.read(mesh, mesh.list("weights"), skin.has_value())) {
            if (!std::ranges::all_of(run.corners, is_finite, &Scenery::Corner::position))
                node.refuse("a point of it is not a number");
            run.grips.resize(run.corners.size());
            check_grips(node, run.grips, count);
            for (Rig::Grip& grip : run.grips) {
                for (std::uint32_t& bone : grip.bones) bone += first;
            }
            rig_.looks.meshes.push_back({meshes_.materials[run.material], fixed_collider, std::move(run.corners)});
            rig_.grips.push_back(std::move(run.grips));
        }
    }

    // A spline is taken as straight from one key to the next.
    void read_keys(const Node& sampler, Rig::Track& track) {
        const std::size_t width = track.moves == Rig::Track::Moves::rotation ? 4 : 3;
        const std::size_t each = sampler.text("interpolation") == "CUBICSPLINE" ? 3 : 1;
        const Accessor& times = accessors_.get(sampler.require("input"), 1);
        const Accessor& values = accessors_.get(sampler.require("output"), width);
        if (times.rows == 0 || values.rows < times.rows * each)
            sampler.refuse("it has no times, or fewer values than times");
        if ((keys_ += times.rows) > most_keys)
            sampler.refuse("there are more than the limit of " + std::to_string(most_keys) + " keys");
        track.steps = sampler.text("interpolation") == "STEP";
        for (std::size_t row = 0; row < times.rows; ++row) {
            track.times.push_back(std::max(tame(times.at(row)), row > 0 ? track.times.back() : 0));
            std::array<float, 4>& value = track.values.emplace_back();
            for (std::size_t part = 0; part < width; ++part) value[part] = tame(values.at(row * each + each / 2, part));
        }
    }

    void add_clip(const Node& animation) {
        constexpr std::array<std::string_view, 3> paths{"translation", "rotation", "scale"};
        Rig::Clip& clip = rig_.clips.emplace_back(Rig::Clip{animation.text("name")});
        const std::vector<Node> samplers = animation.list("samplers");
        for (const Node& channel : animation.list("channels")) {
            const Node target = channel.require("target");
            const auto* const path = std::find(paths.data(), paths.data() + paths.size(), target.text("path"));
            const std::optional<Node> index = target.find("node");
            const auto joint = index ? joints_.find(&file_.item("nodes", *index)) : joints_.end();
            if (path == paths.data() + paths.size() || joint == joints_.end()) continue;
            const Node sampler = channel.require("sampler");
            if (sampler.whole_number() >= samplers.size()) sampler.refuse("there is no such sampler");
            Rig::Track& track = clip.tracks.emplace_back(
                Rig::Track{joint->second, static_cast<Rig::Track::Moves>(path - paths.data())});
            read_keys(samplers[sampler.whole_number()], track);
            clip.seconds = std::max(clip.seconds, track.times.back());
        }
    }

    GltfFile file_;
    MeshFile meshes_;
    Accessors accessors_;
    GltfMeshes shapes_;
    Rig rig_;
    std::vector<const Node*> nodes_;  // beside the joints
    std::map<const Node*, std::uint32_t> joints_;
    std::map<const Node*, std::pair<std::uint32_t, std::uint32_t>> skins_;
    std::uint64_t triangles_ = 0;
    std::uint64_t keys_ = 0;
};

}  // namespace

void Rig::Clip::apply(float time, std::span<Transform> pose) const {
    for (const Track& track : tracks) {
        const auto after = static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
        const std::size_t early = after > 0 ? after - 1 : 0;
        const std::size_t late = std::min(after, track.times.size() - 1);
        const float share =
            early == late || track.steps ? 0 : (time - track.times[early]) / (track.times[late] - track.times[early]);
        const auto [x, y, z, w] = track.values[early];
        const auto [next_x, next_y, next_z, next_w] = track.values[late];
        Transform& joint = pose[track.joint];
        if (track.moves == Track::Moves::rotation) {
            joint.rotation = blended({x, y, z, w}, {next_x, next_y, next_z, next_w}, share);
        } else {
            (track.moves == Track::Moves::position ? joint.position : joint.scale) =
                Vec3{x, y, z} * (1 - share) + Vec3{next_x, next_y, next_z} * share;
        }
    }
}

Result<Rig> load_rig(const std::filesystem::path& folder, const std::string& name, const FileSystem* files) {
    return catch_refusal(name, [&] { return RigReader(resolve_reference({files, folder}, name)).read(); });
}

}  // namespace lunge
