#pragma once

#include <algorithm>
#include <vector>

#include "support/c_hooks.hpp"

namespace lunge::test {

/// Reads bytes as a sequence of calls to the C API, and throws if one breaks a promise. It writes no files.
class CCalls {
public:
    explicit CCalls(std::span<const std::uint8_t> bytes) : draw_(bytes) {}

    /// Returns how many calls succeeded.
    std::size_t run() {
        c_promise(lunge_api_version() == LUNGE_API_VERSION, "the library is of this header");
        for (const std::uint32_t opening : {0U, 1U, 5U, 6U}) note(make(opening));
        while (!draw_.is_spent()) {
            const std::uint32_t sort = draw_.below(16);
            note(sort == 0   ? make(draw_.below(12))
                 : sort < 9  ? play()
                 : sort < 12 ? read()
                 : sort < 14 ? ask()
                 : sort < 15 ? store()
                             : move());
        }
        for (const std::uint64_t id : ids_) destroy(id);
        c_promise(context_.unreleased == 0, "each context is released once");
        return successes_;
    }

private:
    void note(LungeStatus status) {
        c_promise(status >= LUNGE_OK && status <= LUNGE_HOOK_FAILED, "parts that keep no hidden state never desync");
        c_promise(status == LUNGE_OK || *lunge_error() != '\0', "a failure has a message");
        successes_ += status == LUNGE_OK ? 1 : 0;
    }

    static LungeStatus destroy(std::uint64_t id) {
        return std::min({lunge_setup_destroy({id}), lunge_scene_destroy({id}), lunge_world_destroy({id}),
                         lunge_snapshot_destroy({id}), lunge_motor_destroy({id})});
    }

    // Usually the newest of its sort; or any that there has been.
    template <class Id>
    Id pick(Id newest) {
        return draw_.rarely() ? Id{ids_[draw_.below(ids_.size())]} : newest;
    }
    template <class Id, class Create>
    LungeStatus create(Id& newest, Create call) {
        const LungeStatus status = call(draw_.or_null(&newest));
        if (status == LUNGE_OK) ids_.push_back(newest.id);
        return status;
    }

    LungeMesh mesh() {
        for (float& value : vertices_) value = draw_.rarely() ? NAN : static_cast<float>(draw_.below(64)) / 8 - 4;
        for (std::uint32_t& index : indices_) index = draw_.below(draw_.rarely() ? 256 : 6);
        LungeMesh made{};
        lunge_mesh_defaults(&made, sizeof made);
        made.name = draw_.text();
        made.properties =
            draw_.one_of<const char*>({nullptr, nullptr, "tags = one_way", "door = true\nswing = 90\nspeed = 90",
                                       "spin = 40\nfriction = x", "travel = 0, 2\nspeed = 1", "=", "a.b.c = \xff"});
        made.vertices = draw_.or_null(vertices_.data());
        made.indices = draw_.or_null(indices_.data());
        made.vertex_count = made.index_count = draw_.rarely() ? draw_.below(7) : 6;
        made.form = draw_.below(draw_.rarely() ? 9 : 2);
        if (draw_.rarely()) made.stride = draw_.below(3);
        return made;
    }

    LungeStatus make_scene() {
        const bool is_2d = draw_.below(3) == 0;
        const auto at = [is_2d](const char* x_and_y, const char* z) {
            return "[" + std::string(x_and_y) + (is_2d ? "]" : ", " + std::string(z) + "]");
        };
        const std::string mine = draw_.below(4) != 0 ? ", mine = {} }" : " }";
        std::string text =
            std::string(is_2d ? "dimensions = 2\n" : "") + "variables.gems = 0\nstatus.burning.damage = 3\n" +
            "box = [{ min = " + at("-5, -1", "-4") + ", max = " + at("5, 0", "4") + " }, { min = " + at("3, 0", "-1") +
            ", max = " + at("3.4, 2", "1") + ", door = 'gate', speed = 3, travel = " + at("0, 2", "0") + " }]\n" +
            "zone = [{ type = 'volume', min = " + at("-4, 0", "-4") + ", max = " + at("0, 2", "0") +
            " }]\ntrigger = [{ when = { gems = 3 }, say = 'rich', outcome = 'won' }]\n" +
            "player = { at = " + at("0, 0", "0") + ", items = {}" + mine +
            "\nactor = [{ name = 'foe', kind = 'grunt', at = " + at("2, 0", "2") + mine +
            ", { kind = 'gunner', at = " + at("-3, 0", "1") + " }]\n";
        if (draw_.below(4) == 0) text += "input = [{ time = 0.1, hold = ['jump'] }]\n";
        if (draw_.rarely()) text.resize(draw_.below(256) * text.size() / 256);
        const LungeSceneDef def{pick(setup_), draw_.below(8) == 0 ? pick(world_) : LungeWorld{}, nullptr,
                                draw_.or_null(text.c_str())};
        const std::size_t size = draw_.size<LungeSceneDef>();
        return create(scene_, [&](LungeScene* out) { return lunge_scene_create(&def, size, out); });
    }

    LungeStatus make(std::uint32_t what) {
        const LungeMesh given = mesh();
        const LungeSetup setup = pick(setup_);
        const LungeScene scene = pick(scene_);
        const std::size_t size = draw_.size<LungeMesh>();
        const std::uint32_t number = draw_.below(4);
        std::uint32_t shape = 0;
        std::uint64_t button = 0;
        const LungeHost host{nullptr, nullptr, nullptr,
                             [](void*, std::size_t count, LungeJob job, void* context) {
                                 while (count > 0) job(context, --count);
                             },
                             number};
        switch (what) {
        case 0:
            return create(setup_, [&](LungeSetup* out) {
                return lunge_setup_create(number > 1 ? &host : nullptr, sizeof host, out);
            });
        case 1:
            return CWildPart::add(setup, draw_, context_);
        case 2:
            return lunge_setup_add_solid(setup, &given, size);
        case 3:
            return lunge_setup_add_shape(setup, &given, size, draw_.or_null(&shape));
        case 4:
            return lunge_setup_add_button(setup, draw_.text(), &button);
        case 5:
            return make_scene();
        case 6:
            return create(world_, [&](LungeWorld* out) { return lunge_world_create(scene, number, out); });
        case 7:
            return create(snapshot_, lunge_snapshot_create);
        case 8:
            return create(motor_, [&](LungeMotor* out) { return lunge_motor_create(&given, size, number, out); });
        case 9:
            return destroy(ids_[draw_.below(ids_.size())]);
        default:
            return inspect(scene);
        }
    }

    LungeStatus inspect(LungeScene scene) {
        const LungeName* names = nullptr;
        LungeReport report{};
        std::size_t count = 0;
        switch (draw_.below(4)) {
        case 0:
            return lunge_scene_kind_names(scene, draw_.or_null(&names), &count);
        case 1:
            return list<LungeSetting>([&](auto... rest) { return lunge_scene_settings(scene, draw_.text(), rest...); });
        case 2:
            return lunge_scene_check(scene, draw_.one_of({1.0, 3.0, -1.0, 1e10}), &report, sizeof report);
        default:
            return list<LungeProblem>([&](auto... rest) { return lunge_scene_problems(scene, rest...); });
        }
    }

    LungeStatus step(LungeWorld world) {
        context_.stepping = world;
        LungeStatus status = draw_.below(4) == 0 ? lunge_world_step_twice(world) : LUNGE_OK;
        for (std::uint32_t left = draw_.below(12); left > 0 && status != LUNGE_DESYNC; --left)
            status = lunge_world_step(world);
        context_.stepping = {};
        const LungeActor* actors = nullptr;
        std::size_t count = 0;
        lunge_world_actors(world, &actors, sizeof *actors, &count);
        for (const LungeActor& one : std::span(actors, count))
            c_promise(std::isfinite(one.position.x + one.position.y + one.position.z + one.yaw + one.health),
                      "actors stay finite");
        return status;
    }

    LungeStatus play() {
        const LungeWorld world = pick(world_);
        const LungeActorId actor = draw_.actor();
        const std::uint32_t what = draw_.below(12);
        if (what < 3) {
            const LungeIntent intent = draw_.intent();
            return lunge_world_control(world, actor, &intent, draw_.size<LungeIntent>());
        }
        if (what < 6) {
            const LungeEffect effect = draw_.effect();
            return lunge_world_send(world, draw_.or_null(&effect), sizeof effect);
        }
        if (what == 6) {
            const LungeSpawn spawn{draw_.below(4),  draw_.below(4), draw_.point(), draw_.number(),
                                   draw_.number(2), draw_.number(), draw_.below(2)};
            return draw_.below(4) == 0 ? lunge_world_remove(world, actor)
                                       : lunge_world_spawn(world, &spawn, sizeof spawn);
        }
        if (what == 7) {
            const LungeColliderDef collider{draw_.below(3),
                                            draw_.point(),
                                            {draw_.number(1), 0, draw_.number(1), draw_.number(1)},
                                            {draw_.number(), 1, draw_.number()},
                                            draw_.one_of({LUNGE_NONE, 0U}),
                                            draw_.below(2)};
            return draw_.below(4) == 0 ? lunge_world_remove_collider(world, collider.user)
                                       : lunge_world_set_collider(world, &collider, sizeof collider);
        }
        return step(world);
    }

    // It reads every byte that it is given.
    template <class T, class List>
    LungeStatus list(List call) {
        const T* items = nullptr;
        std::size_t count = 0;
        const T** out = draw_.or_null(&items);
        const LungeStatus status = call(out, draw_.size<T>(), &count);
        c_promise(std::vector<T>(items, items + count).empty() || status == LUNGE_OK, "a failure gives nothing");
        return status;
    }
    template <class T>
    LungeStatus list(LungeWorld world, LungeStatus (*call)(LungeWorld, const T**, std::size_t, std::size_t*)) {
        return list<T>([&](auto... rest) { return call(world, rest...); });
    }
    template <class T, class Fill>
    LungeStatus fill(Fill call) {
        T value{};
        T* out = draw_.or_null(&value);
        return call(out, draw_.size<T>());
    }

    LungeStatus read() {
        const LungeWorld world = pick(world_);
        const LungeActorId actor = draw_.actor();
        const std::uint32_t collider = draw_.one_of({0U, 1U, 2U, 1U << 20U});
        switch (draw_.below(15)) {
        case 0:
            return list(world, lunge_world_animations);
        case 1:
            return list(world, lunge_world_events);
        case 2:
            return list(world, lunge_world_colliders);
        case 3:
            return list(world, lunge_world_projectiles);
        case 4:
            return list(world, lunge_world_pickups);
        case 5:
            return list(world, lunge_world_zones);
        case 6:
            return list<LungeTriangle>([&](auto... rest) { return lunge_world_triangles(world, collider, rest...); });
        case 7:
            return list<LungeLine>([&](auto... rest) { return lunge_world_debug_lines(world, actor, rest...); });
        case 8:
            return fill<LungeActor>([&](auto... rest) { return lunge_world_actor(world, actor, rest...); });
        case 9:
            return fill<LungeWorldInfo>([&](auto... rest) { return lunge_world_info(world, rest...); });
        case 10:
            return fill<LungeSpawn>(lunge_spawn_defaults);
        case 11:
            return fill<LungeColliderDef>(lunge_collider_defaults);
        case 12:
            return fill<LungeEffect>(lunge_effect_defaults);
        case 13:
            return fill<LungeQuery>(lunge_query_defaults);
        default:
            return list(world, lunge_world_actors);
        }
    }

    LungeStatus ask() {
        const LungeWorld world = pick(world_);
        LungeActorId actor = draw_.actor();
        const LungeName name = draw_.name();
        const LungeQuery query = draw_.query();
        const char* text = draw_.text();
        const LungeActorId* found = nullptr;
        std::uint32_t number = draw_.below(4);
        std::uint64_t wide = 0;
        std::size_t count = 0;
        std::int32_t items = 0;
        double value = 0;
        switch (draw_.below(12)) {
        case 0:
            return fill<LungeHit>([&](auto... rest) { return lunge_world_cast(world, &query, sizeof query, rest...); });
        case 1:
            return lunge_world_overlap(world, &query, draw_.size<LungeQuery>(), &found, &count);
        case 2:
            return list<LungeWaypoint>(
                [&](auto... rest) { return lunge_world_path(world, number, query.from, query.to, rest..., &number); });
        case 3:
            return lunge_world_find_actor(world, text, draw_.or_null(&actor));
        case 4:
            return lunge_world_find_kind(world, text, draw_.or_null(&number));
        case 5:
            return lunge_world_kind_name(world, number, draw_.or_null(&number));
        case 6:
            return lunge_world_find_button(world, lunge_name_text(name), draw_.or_null(&wide));
        case 7:
            return lunge_world_has_tag(world, number, name, draw_.or_null(&number));
        case 8:
            return lunge_world_variable(world, name, draw_.or_null(&value));
        case 9:
            return lunge_world_item_count(world, actor, name, draw_.or_null(&items));
        case 10:
            return lunge_world_kept(world, actor, name, &wide, draw_.size<std::uint64_t>());
        default:
            return lunge_world_warnings(world, draw_.or_null(&text));
        }
    }

    static std::uint64_t hash_of(LungeWorld world) {
        std::uint64_t hash = 0;
        lunge_world_hash(world, &hash);
        return hash;
    }

    LungeStatus load(LungeWorld world) {
        const std::uint64_t before = hash_of(world);
        const std::size_t length = draw_.rarely() ? stored_.size() / 2 : stored_.size();
        const LungeStatus status = lunge_world_load(world, stored_.data(), length, nullptr);
        c_promise(status == LUNGE_OK || status == LUNGE_HOOK_FAILED || hash_of(world) == before,
                  "a refused load changes nothing");
        return status;
    }

    LungeStatus store() {
        const LungeWorld world = pick(world_);
        const LungeSnapshot snapshot = pick(snapshot_);
        const LungeSetup setup = pick(setup_);
        const char* no_path = draw_.one_of<const char*>({nullptr, ""});
        const void* bytes = nullptr;
        std::size_t length = 0;
        const auto keep = [&](LungeStatus status) {
            c_promise(status != LUNGE_REFUSED, "any world can be stored");
            if (status == LUNGE_OK) stored_.assign(static_cast<const char*>(bytes), length);
            return status;
        };
        switch (draw_.below(12)) {
        case 0:
            return lunge_world_snapshot(world, snapshot);
        case 1:
            return lunge_world_restore(world, snapshot);
        case 2:
            return keep(lunge_world_save(world, draw_.text(), &bytes, &length));
        case 3:
            return load(world);
        case 4:
            return lunge_world_record(world, no_path);
        case 5:
            return keep(lunge_world_stop_recording(world, draw_.or_null(&bytes), &length));
        case 6:
            return watch(world, setup);
        case 7:
            return lunge_world_save_file(world, nullptr, no_path);
        case 8:
            return lunge_world_load_file(world, no_path, nullptr);
        case 9:
            return create(world_, [&](LungeWorld* out) { return lunge_replay_open(setup, no_path, out); });
        case 10:
            return lunge_world_take_over(world, {ids_[draw_.below(ids_.size())]});
        default:
            return lunge_replay_seek(world, draw_.below(256));
        }
    }

    // Another setup's part of the same name is another game, so a replay may then differ.
    LungeStatus watch(LungeWorld world, LungeSetup setup) {
        LungeWorld replay{};
        const LungeStatus status = lunge_replay_create(setup, stored_.data(), stored_.size(), &replay);
        lunge_replay_seek(replay, draw_.below(256));
        lunge_world_step(replay);
        std::swap(world_, replay);
        note(read());
        note(ask());
        std::swap(world_, replay);
        c_promise(replay.id != world.id || status != LUNGE_OK, "a replay is a world of its own");
        lunge_world_destroy(replay);
        return status;
    }

    LungeStatus move() {
        const LungeMotor motor = pick(motor_);
        const LungeQuery query = draw_.query();
        LungeBody& body = bodies_.at(draw_.below(2));
        const std::size_t size = draw_.size<LungeBody>();
        LungeBool fits = 0;
        switch (draw_.below(6)) {
        case 0:
            return lunge_body_defaults(&body, size);
        case 1:
            return lunge_motor_place(motor, &body, size, query.from, draw_.or_null(&fits));
        case 2:
            return fill<LungeHit>([&](auto... rest) { return lunge_motor_cast(motor, &query, sizeof query, rest...); });
        case 3:
            draw_.one_of({&body.radius, &body.height, &body.step_height, &body.max_slope, &body.ground_normal.y,
                          &body.remainder.x})[0] = query.to.y;
            [[fallthrough]];
        default:
            body.velocity = query.from;
            return lunge_motor_move(motor, &body, size, 1, draw_.number(0.1F));
        }
    }

    CArguments draw_;
    CWildPart::Context context_;
    std::vector<std::uint64_t> ids_{0};
    LungeSetup setup_{};
    LungeScene scene_{};
    LungeWorld world_{};
    LungeSnapshot snapshot_{};
    LungeMotor motor_{};
    std::array<float, 18> vertices_{};
    std::array<std::uint32_t, 6> indices_{};
    std::array<LungeBody, 2> bodies_{};
    std::string stored_;
    std::size_t successes_ = 0;
};

}  // namespace lunge::test
