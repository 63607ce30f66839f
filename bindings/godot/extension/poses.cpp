#include "poses.hpp"

#include <bit>
#include <cmath>
#include <numbers>
#include <optional>
#include <unordered_map>

#include "functions.hpp"
#include "values.hpp"

namespace lunge_godot {
namespace {

/// The two methods of Node3D or Node2D. The hashes are of their signatures, which Godot keeps.
struct NodeMethods {
    NodeMethods(const char* class_name, GDExtensionInt setter_hash, GDExtensionInt getter_hash)
        : set_global_transform(find(class_name, "set_global_transform", setter_hash)),
          get_position(find(class_name, "get_position", getter_hash)) {}

    static GDExtensionMethodBindPtr find(const char* class_name, const char* method, GDExtensionInt hash) {
        return godot.classdb_get_method_bind(Variant::name(class_name).inside(), Variant::name(method).inside(), hash);
    }

    GDExtensionMethodBindPtr set_global_transform;
    GDExtensionMethodBindPtr get_position;
};

using Floats = std::array<float, 12>;  // a Transform3D, or with fewer a Transform2D or a vector

struct Follower {
    GDObjectInstanceID node = 0;
    bool is_2d = false;
    bool turns = false;
    LungeVec3 scale{};              // in 2D, z is pixels per metre
    std::optional<Floats> left_at;  // its local position
};

Floats transform_of(const LungeActor& actor, const Follower& follower, float blend) {
    const auto mix = [blend](float last, float now) { return last + (now - last) * blend; };
    const LungeVec3 at{mix(actor.last_position.x, actor.position.x), mix(actor.last_position.y, actor.position.y),
                       mix(actor.last_position.z, actor.position.z)};
    const LungeVec3 scale = follower.scale;
    constexpr float radians = std::numbers::pi_v<float> / 180;
    if (follower.is_2d) {
        const bool is_mirrored = follower.turns && std::sin(actor.yaw * radians) > 0;
        return {is_mirrored ? -scale.x : scale.x, 0, 0, scale.y, at.x * scale.z, -at.y * scale.z};
    }
    const float yaw = follower.turns ? mix(actor.last_yaw, actor.yaw) * radians : 0;
    const float sine = std::sin(yaw);
    const float cosine = std::cos(yaw);
    return {cosine * scale.x, 0, sine * scale.z, 0, scale.y, 0, -sine * scale.x, 0, cosine * scale.z, at.x, at.y, at.z};
}

struct Poses : Instance {
    std::unordered_map<std::uint64_t, Follower> followers;  // by actor

    /// Gives false, and leaves the node alone, if a script has moved it since the last call.
    static bool place(GDExtensionObjectPtr node, Follower& follower, const Floats& transform) {
        static const NodeMethods in_3d("Node3D", 2952846383, 3360562783);
        static const NodeMethods in_2d("Node2D", 2761652528, 3341600327);
        const NodeMethods& methods = follower.is_2d ? in_2d : in_3d;
        Floats position{};
        godot.object_method_bind_ptrcall(methods.get_position, node, nullptr, position.data());
        if (follower.left_at && position != *follower.left_at) return false;
        const GDExtensionConstTypePtr argument = transform.data();
        godot.object_method_bind_ptrcall(methods.set_global_transform, node, &argument, nullptr);
        godot.object_method_bind_ptrcall(methods.get_position, node, nullptr, position.data());
        follower.left_at = position;
        return true;
    }
};

Variant follow(Instance* self, Arguments given) {
    const bool is_2d = given[1].call("is_class", {Variant::text("Node2D")}).is_true();
    if (!is_2d && !given[1].call("is_class", {Variant::text("Node3D")}).is_true()) return Variant::flag(false);
    static_cast<Poses*>(self)->followers[given[0].as<std::uint64_t>()] = {
        godot.variant_get_object_instance_id(&given[1]), is_2d, given[3].is_true(), given[2].as<LungeVec3>(), {}};
    return Variant::flag(true);
}

Variant forget(Instance* self, Arguments given) {
    static_cast<Poses*>(self)->followers.erase(given[0].as<std::uint64_t>());
    return {};
}

// Gives the actors whose nodes a script has moved.
Variant draw(Instance* self, Arguments given) {
    auto& followers = static_cast<Poses*>(self)->followers;
    Variant moved = Variant::make(GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY);
    const LungeActor* first = nullptr;
    std::size_t count = 0;
    if (!succeeded(lunge_world_actors(struct_in<LungeWorld>(given[0]), &first, sizeof(LungeActor), &count)))
        return moved;
    // A node's notification may run a script that reads the actors again, or frees nodes.
    const std::vector<LungeActor> actors(first, first + count);
    const auto blend = static_cast<float>(given[1].as<double>());
    for (const LungeActor& actor : actors) {
        const auto id = std::bit_cast<std::uint64_t>(actor.id);
        auto entry = followers.find(id);
        if (entry == followers.end()) continue;
        Follower follower = entry->second;
        GDExtensionObjectPtr node = godot.object_get_instance_from_id(follower.node);
        if (node != nullptr && !Poses::place(node, follower, transform_of(actor, follower, blend)))
            moved.call("append", {Variant::whole(std::bit_cast<std::int64_t>(id))});
        if (entry = followers.find(id); entry != followers.end()) entry->second = follower;
    }
    return moved;
}

}  // namespace

void add_poses() {
    const Typed actor = typed({Form::uint64}, "actor");
    add_class("LungePoses", [] { return std::make_unique<Poses>(); });
    add_method("LungePoses", {"follow",
                              {actor,
                               {GDEXTENSION_VARIANT_TYPE_OBJECT, "", "node"},
                               typed({Form::point}, "scale"),
                               typed({Form::flag}, "turns")},
                              typed({Form::flag}),
                              follow});
    add_method("LungePoses", {"forget", {actor}, {}, forget});
    add_method("LungePoses", {"draw",
                              {typed({Form::id, "LungeWorld"}, "world"), typed({Form::float32}, "blend")},
                              {GDEXTENSION_VARIANT_TYPE_PACKED_INT64_ARRAY},
                              draw});
}

}  // namespace lunge_godot
