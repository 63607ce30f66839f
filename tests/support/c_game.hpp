#pragma once

#include <gmock/gmock.h>

#include "lunge/lunge.h"
#include "support/play.hpp"

namespace lunge::test {

/// Throws, and so fails the test, unless the call succeeded.
inline void c_ok(LungeStatus status) {
    if (status != LUNGE_OK) throw std::runtime_error(lunge_error());
}

/// Whether a call failed so, and with those words in its message.
inline testing::AssertionResult c_fails(LungeStatus status, LungeStatus wanted, std::string_view words) {
    const std::string_view message = lunge_error();
    if (status == wanted && message.find(words) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "status " << status << ", and the last error is: " << message;
}

inline testing::AssertionResult c_misuse(LungeStatus status, std::string_view words) {
    return c_fails(status, LUNGE_MISUSE, words);
}

template <class T>
T c_defaults(LungeStatus (*fill)(T*, std::size_t)) {
    T value{};
    c_ok(fill(&value, sizeof value));
    return value;
}

/// It refers to the corners.
inline LungeMesh c_mesh(std::span<const Vec3> corners, const char* name = nullptr, const char* properties = nullptr) {
    LungeMesh mesh = c_defaults(lunge_mesh_defaults);
    mesh.name = name;
    mesh.properties = properties;
    mesh.vertices = &corners.front().x;
    mesh.vertex_count = corners.size();
    return mesh;
}

inline std::vector<Vec3> corners_in(std::span<const Triangle> triangles) {
    std::vector<Vec3> corners;
    for (const Triangle& triangle : triangles) corners.insert(corners.end(), {triangle.a, triangle.b, triangle.c});
    return corners;
}

/// A setup, and then a scene and a world of it, through the C API alone.
class CGame {
public:
    explicit CGame(const LungeHost* host = nullptr) { c_ok(lunge_setup_create(host, sizeof *host, &setup)); }
    explicit CGame(const std::string& text) : CGame() { start(text); }
    CGame(const CGame&) = delete;
    CGame& operator=(const CGame&) = delete;
    ~CGame() {
        lunge_world_destroy(world);
        lunge_scene_destroy(scene);
        lunge_setup_destroy(setup);
    }

    LungeStatus open(LungeSceneDef def) {
        def.setup = setup;
        const LungeStatus status = lunge_scene_create(&def, sizeof def, &scene);
        return status != LUNGE_OK ? status : lunge_world_create(scene, 0, &world);
    }
    LungeStatus open(const std::string& text) { return open({{}, {}, nullptr, text.c_str()}); }
    void start(const std::string& text) { c_ok(open(text)); }

    template <class T>
    std::vector<T> all(LungeStatus (*list)(LungeWorld, const T**, std::size_t, std::size_t*)) const {
        const T* items = nullptr;
        std::size_t count = 0;
        c_ok(list(world, &items, sizeof(T), &count));
        return {items, items + count};
    }

    /// Returns the events of that type.
    std::vector<LungeEvent> run(int ticks, const char* type = "") const {
        std::vector<LungeEvent> found;
        for (int tick = 0; tick < ticks; ++tick) {
            c_ok(lunge_world_step(world));
            for (const LungeEvent& event : all(lunge_world_events)) {
                if (event.type == lunge_name(type)) found.push_back(event);
            }
        }
        return found;
    }

    [[nodiscard]] LungeActorId id(const char* name = "player") const {
        LungeActorId found{};
        c_ok(lunge_world_find_actor(world, name, &found));
        return found;
    }
    [[nodiscard]] LungeActor get(const char* name = "player") const {
        LungeActor found{};
        c_ok(lunge_world_actor(world, id(name), &found, sizeof found));
        return found;
    }
    [[nodiscard]] LungeWorldInfo info() const {
        LungeWorldInfo found{};
        c_ok(lunge_world_info(world, &found, sizeof found));
        return found;
    }
    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t found = 0;
        c_ok(lunge_world_hash(world, &found));
        return found;
    }
    [[nodiscard]] std::string warnings() const {
        const char* text = nullptr;
        c_ok(lunge_world_warnings(world, &text));
        return text;
    }

    void control(LungeVec2 move, std::uint64_t held = 0) const {
        LungeIntent intent{};
        intent.move = move;
        intent.held = held;
        c_ok(lunge_world_control(world, id(), &intent, sizeof intent));
    }

    /// `target` is an actor's name, or null.
    [[nodiscard]] LungeEffect effect(std::uint32_t type, const char* target, const char* name = "",
                                     float amount = 0) const {
        LungeEffect made = c_defaults(lunge_effect_defaults);
        made.type = type;
        if (target != nullptr) made.target = id(target);
        made.name = lunge_name(name);
        made.amount = amount;
        return made;
    }
    LungeStatus try_to_send(const LungeEffect& made) const { return lunge_world_send(world, &made, sizeof made); }
    void send(const LungeEffect& made) const { c_ok(try_to_send(made)); }

    LungeSetup setup{};
    LungeScene scene{};
    LungeWorld world{};
};

}  // namespace lunge::test
