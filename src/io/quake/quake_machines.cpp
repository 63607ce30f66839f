#include "io/quake/quake_machines.hpp"

#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

// Quake's own, in its units and in seconds.
constexpr float usual_lip = 8;
constexpr float door_speed = 100;
constexpr float lift_speed = 150;
constexpr float door_field = 60;
constexpr float usual_wait = 3;

bool is_lift(const PlacedEntity& entity) {
    return entity.source.type == "func_plat";
}

float speed_of(const PlacedEntity& entity, float usual) {
    constexpr float fastest = 1000;
    const float given = entity.number("speed", 0);
    return std::min(fastest, entity.metres(given > 0 ? given : usual));
}

// There is none for a door that stays open.
std::optional<float> wait_of(const PlacedEntity& door) {
    const float wait = is_lift(door) ? 0 : door.number("wait", 0);
    return wait < 0 ? std::nullopt : std::optional(wait > 0 ? wait : usual_wait);
}

float extent_along(const Bounds& bounds, Vec3 way) {
    return dot(bounds.size(), {std::abs(way.x), std::abs(way.y), std::abs(way.z)});
}

}  // namespace

QuakeMachines::QuakeMachines(std::span<const PlacedEntity> entities, LevelAssembly& assembly) : assembly_(assembly) {
    for (const PlacedEntity& entity : entities) {
        if (const std::string name = lowercase(entity.source.text("targetname")); !name.empty())
            by_name_[name].push_back(&entity);
    }
}

std::span<const PlacedEntity* const> QuakeMachines::targets_of(const PlacedEntity& entity) const {
    const auto found = by_name_.find(lowercase(entity.source.text("target")));
    return found != by_name_.end() ? std::span(found->second) : std::span<const PlacedEntity* const>{};
}

std::optional<QuakeMachines::Movement> QuakeMachines::train_movement(const PlacedEntity& train,
                                                                     std::optional<Vec3> pivot) {
    constexpr std::size_t most_corners = 256;
    std::vector<const PlacedEntity*> path;
    for (auto next = targets_of(train);
         !next.empty() && std::ranges::count(path, next[0]) == 0 && path.size() < most_corners;
         next = targets_of(*next[0]))
        path.push_back(next[0]);
    if (path.empty()) return std::nullopt;
    used_.insert(path.begin(), path.end());
    const Vec3 first = path.front()->origin();
    const PlacedEntity* farthest =
        std::ranges::max(path, {}, [first](const PlacedEntity* corner) { return distance(corner->origin(), first); });
    // Quake holds a train by its least corner, in its own axes.
    const Vec3 held = pivot.value_or(Vec3{train.bounds.min.x, train.bounds.min.y, train.bounds.max.z});
    return Movement{{farthest->origin() - first, speed_of(train, door_speed), first - held},
                    false,
                    "train",
                    path.size() > 2 ? "going only to the farthest corner of its path and back" : ""};
}

std::optional<QuakeMachines::Movement> QuakeMachines::movement_of(const PlacedEntity& entity,
                                                                  std::optional<Vec3> pivot) {
    constexpr std::uint32_t starts_open = 1;
    const std::string& type = entity.source.type;
    if (type == "func_train") return train_movement(entity, pivot);
    if (is_lift(entity)) {
        // It is drawn at the top, and rests at the bottom.
        const float given = entity.metres(entity.number("height", 0));
        const float rise = given > 0 ? given : entity.bounds.size().y - entity.metres(usual_lip);
        if (rise <= 0) return std::nullopt;
        return Movement{
            {up(rise), speed_of(entity, lift_speed), up(-rise)}, true, "lift", "rising while a player is on it"};
    }
    if (type != "func_door" && type != "func_door_secret") return std::nullopt;
    const bool is_secret = type != "func_door";
    const Vec3 way = entity.direction();
    const float lip = is_secret ? 0 : entity.number("lip", 0);
    const Vec3 travel =
        way * (extent_along(entity.bounds, way) - entity.metres(is_secret || lip != 0 ? lip : usual_lip));
    if (!is_secret && entity.has_flag(starts_open))
        return Movement{{-travel, speed_of(entity, door_speed), travel}, true, "door"};
    return Movement{{travel, speed_of(entity, door_speed)}, true, "door"};
}

void QuakeMachines::add_door(const PlacedEntity& entity, ColliderId collider) {
    doors_[&entity] = {collider};
    assembly_.scene().setup.level.platforms[collider - 1].is_door = true;
    if (const std::string name = entity.source.text("targetname"); !name.empty())
        assembly_.scene().doors.emplace_back(name, collider);
}

void QuakeMachines::add_trigger(const PlacedEntity& entity, Trigger trigger) {
    auto* system = assembly_.scene().setup.catalog.systems.find<Triggers>();
    if (system == nullptr) refuse_at(entity.source.place, "this program has no system 'triggers' to work it");
    if (system->triggers.size() == Triggers::most_triggers)
        refuse_at(entity.source.place, "there are more than the limit of " + std::to_string(Triggers::most_triggers) +
                                           " doors, switches and teleporters");
    system->triggers.push_back(std::move(trigger));
}

std::optional<LevelAssembly::Fate> QuakeMachines::add_teleporter(const PlacedEntity& entity) {
    constexpr float pad = 16;
    const auto ends = targets_of(entity);
    if (ends.empty())
        return LevelAssembly::Fate{LevelAssembly::left_out, "teleporter", "as no entity has the name of its target"};
    used_.insert(ends[0]);
    const Bounds place =
        entity.bounds.empty() ? Bounds{entity.origin(), entity.origin()}.grown(entity.metres(pad)) : entity.bounds;
    add_trigger(entity, {.place = place, .teleport = Relocate{ends[0]->origin(), ends[0]->yaw()}, .reset_after = 0.0F});
    return LevelAssembly::Fate{"trigger", "teleporter", ""};
}

std::optional<LevelAssembly::Fate> QuakeMachines::add_switch(const PlacedEntity& entity) {
    constexpr std::size_t most_followed = 256;
    constexpr float touch = 0.1F;  // metres
    const std::string& type = entity.source.type;
    if (type == "trigger_teleport" || type == "misc_teleporter") return add_teleporter(entity);
    const bool is_button = type == "func_button";
    if (entity.bounds.empty() || (!is_button && type != "trigger_once" && type != "trigger_multiple"))
        return std::nullopt;

    std::map<std::optional<float>, std::vector<SetDoor>> by_wait;
    std::vector<const PlacedEntity*> reached{&entity};
    for (std::size_t at = 0; at < reached.size(); ++at) {
        const PlacedEntity& one = *reached[at];
        if (const auto door = doors_.find(&one); door != doors_.end() && !is_lift(one)) {
            door->second.has_switch = true;
            // A door that shut for good after one use could leave no way back.
            by_wait[type == "trigger_once" ? std::nullopt : wait_of(one)].push_back({door->second.collider, true});
        }
        if (at > 0 && one.source.type != "trigger_relay" && one.source.type != "trigger_counter") continue;
        if (at > 0) used_.insert(&one);
        for (const PlacedEntity* next : targets_of(one)) {
            if (reached.size() == most_followed) break;
            if (std::ranges::count(reached, next) == 0) reached.push_back(next);
        }
    }
    for (auto& [wait, doors] : by_wait)
        add_trigger(
            entity,
            {.place = entity.bounds.grown(is_button ? touch : 0), .doors = std::move(doors), .reset_after = wait});
    if (by_wait.empty()) return std::nullopt;
    return LevelAssembly::Fate{"trigger", is_button ? "button" : "trigger", "opening doors at a touch"};
}

void QuakeMachines::finish() {
    constexpr float lift_margin = 25;
    for (const auto& [entity, door] : doors_) {
        if (door.has_switch) {
            assembly_.record({"platform", "door", "opened by a button or a trigger"},
                             entity->source.text("targetname"));
            continue;
        }
        const Motion& motion = assembly_.scene().setup.level.platforms[door.collider - 1].motion;
        const Bounds closed = entity->bounds.moved(motion.origin);
        Bounds place =
            closed.grown({entity->metres(door_field), entity->metres(usual_lip), entity->metres(door_field)});
        if (is_lift(*entity)) {
            const auto inset = [margin = entity->metres(lift_margin)](float width) {
                return -std::min(margin, width / 2.01F);
            };
            place = closed.grown({inset(closed.size().x), 0, inset(closed.size().z)});
            place.min.y = closed.max.y;
            place.max.y = entity->bounds.max.y + entity->metres(usual_lip);
        } else {
            assembly_.record({"platform", "door", "opened by coming near, with no key"},
                             entity->source.text("targetname"));
        }
        add_trigger(*entity, {.place = place, .doors = {{door.collider, true}}, .reset_after = wait_of(*entity)});
    }
}

}  // namespace lunge::inline io
