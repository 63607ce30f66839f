#include "cli/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lunge/ai/senses.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/combat/attacks.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/stamina.hpp"

namespace lunge::app {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

// As doubles, with what the motor keeps of a position that a float cannot hold. Adding also turns -0 into 0.
Json numbers(bool is_2d, Vec3 v, Vec3 remainder = {}) {
    if (is_2d) return {double{v.x} + remainder.x, double{v.y} + remainder.y};
    return {double{v.x} + remainder.x, double{v.y} + remainder.y, double{v.z} + remainder.z};
}

std::string hash_text(const World& world) {
    return fmt::format("{:016x}", world.hash());
}

std::string_view outcome_text(const World& world) {
    constexpr std::array<std::string_view, 3> names{"playing", "won", "lost"};
    return names[static_cast<std::size_t>(world.outcome())];
}

template <class Gauge>
Json gauge(const World& world, const Actor& actor) {
    const auto* kept = world.kept<Gauge>(actor);
    return kept != nullptr ? Json(kept->value) : Json();
}

// A machine is in no state until the actor's clock has run, just after a stun or a teleport, or if the kind has none.
std::string_view label(const World& world, const Actor& actor, Machine machine) {
    const std::string_view state = world.state_of(actor, machine);
    if (!actor.alive) return "dead";
    if (!state.empty()) return state;
    return machine == Machine::movement ? Move{}.label(actor) : "idle";
}

bool has_brain(const Kind& kind) {
    return std::ranges::any_of(kind.parts, [](const Part& part) { return part.type().is_state_of(Machine::brain); });
}

void add_belongings(Json& json, const Session& session, const GameNames& names, const Actor& actor) {
    const World& world = session.world();
    Json& items = json["items"] = Json::object();
    if (const Items::Kept* kept = world.kept<Items>(actor)) {
        for (const auto& [item, count] : kept->counts.all()) items[names.text_of(item)] = count;
    }
    if (const Attacks::Kept* kept = world.kept<Attacks>(actor); kept != nullptr && kept->in_hand)
        json["in_hand"] = names.text_of(kept->in_hand);
    for (const Affliction& affliction : afflictions_of(world.rows<Statuses>(), actor.id))
        json["statuses"].push_back(names.text_of(affliction.status));
    if (const LockOn::Kept* lock = world.kept<LockOn>(actor); lock != nullptr && lock->target)
        json["locked_on"] = session.name_of(lock->target);
}

Json actor_json(const Session& session, const GameNames& names, const Actor& actor) {
    constexpr std::array<std::string_view, 4> clips{"death", "attack", "impact", "locomotion"};
    const World& world = session.world();
    const Kind& kind = world.rules().kind_of(actor);
    const Sight::Kept* sight = world.kept<Sight>(actor);
    const Animation animation = animation_of(world, actor);
    Json json;
    json["name"] = session.name_of(actor.id);
    json["kind"] = kind.name;
    json["position"] = numbers(world.rules().is_2d(), actor.position(), actor.motor.remainder);
    json["velocity"] = numbers(world.rules().is_2d(), actor.motor.velocity);
    json["yaw"] = world.rules().is_2d() ? actor.yaw - facing_right : actor.yaw;
    json["grounded"] = static_cast<bool>(actor.motor.grounded);
    json["state"] = label(world, actor, Machine::movement);
    json["brain"] = has_brain(kind) ? Json(label(world, actor, Machine::brain)) : Json();
    json["action"] = animation.action.empty() ? Json() : Json(animation.action);
    json["attack"] = animation.attack.empty() ? Json() : Json(animation.attack);
    if (!animation.attack.empty())
        json["attack_stage"] = attack_stage_names[static_cast<std::size_t>(animation.attack_stage)];
    json["sees_target"] = actor.alive && sight != nullptr && static_cast<bool>(sight->target);
    json["animation"] = clips[static_cast<std::size_t>(animation.clip)];
    json["health"] = gauge<Health>(world, actor);
    json["stamina"] = gauge<Stamina>(world, actor);
    json["energy"] = gauge<Energy>(world, actor);
    add_belongings(json, session, names, actor);
    if (!kind.variant_name.empty()) json["weapon"] = kind.variant_name;
    return json;
}

Json event_json(const Session& session, const GameNames& names, const Event& event) {
    Json json;
    json["type"] = event.type.text();
    json["actor"] = event.actor ? Json(session.name_of(event.actor)) : Json();
    if (event.by) json["by"] = session.name_of(event.by);
    if (event.amount != 0) json["amount"] = event.amount;
    if (event.about) json["about"] = names.text_of(event.about);
    if (const std::string_view text = message_of(session.world().rules(), event); !text.empty()) json["text"] = text;
    json["position"] = numbers(session.world().rules().is_2d(), event.position);
    for (const std::string& tag : session.world().rules().level().tags_of(event.surface)) json["tags"].push_back(tag);
    if (const std::vector<Zone>& zones = session.world().rules().level().zones; event.zone < zones.size()) {
        const Zone& zone = zones[event.zone];
        json["zone"] = zone.key.name.empty() ? Json() : Json(zone.key.name);
        for (const std::string& tag : zone.tags) json["tags"].push_back(tag);
    }
    return json;
}

// Each name is new, and looking for it first would make many variables cost their square.
Json variables_json(std::span<const Keyed<double>> variables) {
    Json::object_t json;
    for (const auto& [name, value] : variables) {
        const bool is_whole = value == std::trunc(value) && std::abs(value) < 1e15;
        json.emplace_back(name.text(), is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value));
    }
    return json;
}

Json bounds_json(bool is_2d, const Bounds& bounds) {
    if (bounds.empty()) return nullptr;
    return {{"min", numbers(is_2d, bounds.min)}, {"max", numbers(is_2d, bounds.max)}};
}

void add_logic(Json& json, const LogicFacts& facts, bool is_2d) {
    json["variables"] = variables_json(facts.variables);
    json["items"] = facts.items;
    json["next"] = facts.next_scenes;
    json["triggers"] = Json::array();
    for (const auto& [name, keys, middle] : facts.triggers)
        json["triggers"].push_back({{"name", name}, {"at", middle ? numbers(is_2d, *middle) : Json()}, {"keys", keys}});
    json["objects"] = Json::array();
    for (const LevelObject& object : facts.objects) {
        json["objects"].push_back({{"name", object.name},
                                   {"type", object.type},
                                   {"role", object.role},
                                   {"bounds", bounds_json(is_2d, object.bounds)},
                                   {"properties", Json::object_t(object.properties.begin(), object.properties.end())}});
    }
}

}  // namespace

std::string trace_line(const Session& session, std::span<const Event> events) {
    const World& world = session.world();
    Json line;
    line["tick"] = world.tick();
    line["time"] = static_cast<double>(world.tick()) / world.rules().tick_rate();
    line["hash"] = hash_text(world);
    line["outcome"] = outcome_text(world);
    if (world.outcome() == Outcome::won && world.way_on()) line["next"] = session.game().names.text_of(world.way_on());
    line["variables"] = variables_json(variables_of(world));
    Json& actors = line["actors"] = Json::array();
    for (const Actor& actor : world.actors()) {
        if (actor.id) actors.push_back(actor_json(session, session.game().names, actor));
    }
    Json& projectiles = line["projectiles"] = Json::array();
    for (const Projectile& projectile : world.rows<Projectiles>()) {
        projectiles.emplace_back()["position"] = numbers(world.rules().is_2d(), projectile.position);
    }
    for (const Pickups::Row& row : world.rows<Pickups>())
        line["pickups"].emplace_back()["position"] = numbers(world.rules().is_2d(), row.pickup.position);
    Json& happened = line["events"] = Json::array();
    for (const Event& event : events) happened.push_back(event_json(session, session.game().names, event));
    return line_of(line);
}

std::string run_summary(const World& world, double step_seconds) {
    Json json;
    json["ticks"] = world.tick();
    json["outcome"] = outcome_text(world);
    json["hash"] = hash_text(world);
    json["step_seconds"] = step_seconds;
    return line_of(json);
}

std::string facts_line(const LevelFacts& facts) {
    Json json;
    json["dimensions"] = facts.is_2d ? 2 : 3;
    if (!facts.is_2d) json["triangles"] = facts.triangles;
    json["bounds"] = bounds_json(facts.is_2d, facts.bounds);
    json["start"] = facts.start ? numbers(facts.is_2d, *facts.start) : Json();
    if (!facts.notes.empty()) json["notes"] = facts.notes;
    add_logic(json, facts.logic, facts.is_2d);
    Json& warnings = json["warnings"] = Json::array();
    for (const Error& warning : facts.warnings) warnings.push_back(warning.message());
    return line_of(json);
}

std::string check_line(const CheckReport& report, std::span<const CheckedScene> scenes, const Reach& reach,
                       double budget) {
    const auto to_the_centimetre = [](float metres) { return std::round(double{metres} * 100) / 100; };
    const auto text_or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json all_problems = Json::array();
    Json all_scenes = Json::array();
    double seconds = 0;
    bool by_reach_alone = false;
    for (const CheckedScene& one : scenes) {
        Json problems = Json::array();
        for (const Problem& problem : one.report.problems) {
            problems.push_back({{"type", Problem::type_names[static_cast<std::size_t>(problem.type)]},
                                {"at", numbers(one.rules.is_2d(), problem.position)},
                                {"text", problem.text},
                                {"subject", text_or_null(problem.subject)},
                                {"scene", one.scene.file}});
            all_problems.push_back(problems.back());
        }
        if (one.on_route && one.report.run) seconds += one.seconds();
        by_reach_alone = by_reach_alone || (one.on_route && one.report.by_reach_alone);
        all_scenes.push_back({{"scene", one.scene.file},
                              {"on_route", one.on_route},
                              {"won", one.report.run.has_value()},
                              {"next", text_or_null(one.report.next)},
                              {"by_reach_alone", one.report.by_reach_alone},
                              {"route_seconds", one.report.run ? Json(one.seconds()) : Json()},
                              {"problems", problems},
                              {"places", one.report.reached.size()},
                              {"resolution", numbers(one.rules.is_2d(), one.report.resolution)},
                              {"spent", one.report.spent},
                              {"notes", one.report.notes},
                              {"record", text_or_null(one.record.value_or(""))},
                              {"map", text_or_null(one.map.value_or(""))}});
    }
    return line_of({{"completable", report.completable},
                    {"by_reach_alone", by_reach_alone},
                    {"route_seconds", report.completable ? Json(seconds) : Json()},
                    {"problems", all_problems},
                    {"places", report.reached.size()},
                    {"resolution", numbers(scenes.front().rules.is_2d(), report.resolution)},
                    {"budget", budget},
                    {"spent", report.spent},
                    {"highest_ledge", to_the_centimetre(reach.highest_ledge)},
                    {"widest_gap", to_the_centimetre(reach.widest_gap)},
                    {"scenes", all_scenes},
                    {"unreached", report.unreached}});
}

}  // namespace lunge::app
