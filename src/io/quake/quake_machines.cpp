#include "io/quake/quake_machines.hpp"

#include "io/quake/quake_volumes.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

// Quake's own, in its units, in degrees and in seconds.
constexpr float usual_lip = 8;
constexpr float door_speed = 100;
constexpr float lift_speed = 150;
constexpr float usual_wait = 3;

constexpr std::uint32_t door_starts_open = 1;
constexpr std::uint32_t door_toggles = 32;

float speed_of(const PlacedEntity& entity, float usual) {
    constexpr float fastest = 1000;
    return std::min(fastest, entity.metres(entity.positive("speed", usual)));
}

float turning_speed_of(const PlacedEntity& entity) {
    constexpr float fastest = 3600;
    return std::min(fastest, entity.positive("speed", door_speed));
}

// There is none for a door that stays open.
std::optional<float> wait_of(const PlacedEntity& door, float usual = usual_wait) {
    return door.number("wait", 0) < 0 ? std::nullopt : std::optional(door.positive("wait", usual));
}

float extent_along(const Bounds& bounds, Vec3 way) {
    return dot(bounds.size(), {std::abs(way.x), std::abs(way.y), std::abs(way.z)});
}

// The flag for Quake's y is the one after that for its x.
Vec3 turning_axis_of(const PlacedEntity& entity, std::uint32_t about_x) {
    constexpr std::uint32_t reversed = 2;
    const Vec3 axis = entity.has_flag(about_x) ? Vec3{1, 0, 0} : (entity.has_flag(2 * about_x) ? Vec3{0, 0, -1} : up());
    return entity.has_flag(reversed) ? -axis : axis;
}

QuakeMover sliding_door_of(const PlacedEntity& door) {
    const Vec3 way = door.direction();
    const float lip = door.number("lip", 0);
    const Vec3 travel = way * (extent_along(door.bounds, way) - door.metres(lip != 0 ? lip : usual_lip));
    const bool blocks = door.has_flag(door_starts_open);
    return {.motion = {blocks ? -travel : travel, speed_of(door, door_speed), blocks ? travel : Vec3{}},
            .wait = wait_of(door),
            .blocks = blocks,
            .toggles = door.has_flag(door_toggles)};
}

// Quake's steps back and then aside. This goes straight to the same place.
QuakeMover secret_door_of(const PlacedEntity& door) {
    constexpr std::uint32_t opens_once = 1;
    constexpr std::uint32_t first_left = 2;
    constexpr std::uint32_t first_down = 4;
    constexpr float secret_wait = 5;
    const Vec3 way = door.direction();
    const Vec3 back = door.has_flag(first_down) ? up(-1) : cross(way, up(door.has_flag(first_left) ? -1 : 1));
    const auto step = [&door](Vec3 along, const char* key) {
        const float given = door.metres(door.number(key, 0));
        return along * (given != 0 ? given : extent_along(door.bounds, along));
    };
    return {.motion = {step(back, "t_width") + step(way, "t_length"), speed_of(door, door_speed)},
            .wait = !door.is_quake_2 && door.has_flag(opens_once) ? std::nullopt : wait_of(door, secret_wait)};
}

// It is drawn at the top, and rests at the bottom.
QuakeMover lift_of(const PlacedEntity& lift) {
    const float given = lift.metres(lift.number("height", 0));
    const float lip = lift.metres(lift.is_quake_2 ? lift.positive("lip", usual_lip) : usual_lip);
    const float rise = std::max(0.0F, given > 0 ? given : lift.bounds.size().y - lip);
    const bool waits = !lift.name().empty();
    return {.type = QuakeMover::Type::lift,
            .motion = {up(rise), speed_of(lift, lift_speed), up(-rise)},
            .noun = "lift",
            .reason = waits ? "waiting at the top until it is fired" : "rising while a player is on it",
            .wait = usual_wait,
            .starts_open = waits};
}

std::optional<QuakeMover> rotor_of(const PlacedEntity& rotor) {
    constexpr std::uint32_t starts_on = 1;
    constexpr std::uint32_t about_x = 4;
    const bool waits = !rotor.has_flag(starts_on);
    if (!rotor.pivot || (waits && rotor.name().empty())) return std::nullopt;
    return QuakeMover{
        .type = QuakeMover::Type::runner,
        .motion = {.origin = *rotor.pivot, .spin = turning_axis_of(rotor, about_x) * turning_speed_of(rotor)},
        .about = *rotor.pivot,
        .noun = "rotor",
        .starts_open = waits,
        .toggles = true};
}

bool joins_by_touch(const PlacedEntity& door) {
    constexpr std::uint32_t stays_apart = 4;
    return !door.is_quake_2 && door.is({"func_door", "func_door_rotating"}) && !door.has_flag(stays_apart);
}

}  // namespace

float QuakeMover::seconds() const {
    return motion.speed > 0 ? length(motion.travel + motion.swing) / motion.speed : 0;
}

QuakeMover QuakeMachines::hinged_door_of(const PlacedEntity& door) {
    constexpr std::uint32_t about_x = 64;
    constexpr float usual_angle = 90;
    constexpr float whole_turn = 360;
    const bool has_hinge = door.pivot || door.source.properties.contains("origin");
    const Vec3 hinge = door.pivot.value_or(has_hinge ? door.origin() : door.bounds.min);
    if (!has_hinge) {
        scene_.warnings.push_back(door.source.place);
        scene_.warnings.back().cause = "it has no origin brush to mark its hinge, so it turns about a corner";
    }
    const float given = std::clamp(door.number("distance", 0), -whole_turn, whole_turn);
    const bool blocks = door.has_flag(door_starts_open);
    return {.motion = {.speed = turning_speed_of(door),
                       .origin = hinge,
                       .swing = turning_axis_of(door, about_x) * (given != 0 ? given : usual_angle)},
            .about = hinge,
            .wait = wait_of(door),
            .starts_open = blocks,
            .blocks = blocks,
            .toggles = door.has_flag(door_toggles)};
}

std::optional<QuakeMover> QuakeMachines::train_of(const PlacedEntity& train) {
    constexpr std::size_t most_corners = 256;
    constexpr std::uint32_t starts_on = 1;
    constexpr std::uint32_t toggles = 2;
    EntityList path;
    const EntityList* next = &links_.named_by(train);
    for (; !next->empty() && std::ranges::count(path, next->front()) == 0 && path.size() < most_corners;
         next = &links_.named_by(*path.back()))
        path.push_back(next->front());
    if (path.empty()) return std::nullopt;
    corners_.insert(path.begin(), path.end());
    const Vec3 first = path.front()->origin();
    const bool waits = !train.name().empty() && !(train.is_quake_2 && train.has_flag(starts_on));
    const auto is_stop = [](const PlacedEntity* corner) { return corner->number("wait", 0) < 0; };
    auto stop = std::find_if(path.begin() + 1, path.end(), is_stop);
    if (stop == path.end() && waits && next->empty()) --stop;
    const bool stops = stop != path.end();
    const PlacedEntity* end = stops ? *stop : std::ranges::max(path, {}, [first](const PlacedEntity* corner) {
        return distance(corner->origin(), first);
    });
    // Quake holds a train by its least corner, in its own axes.
    const Vec3 held = train.pivot.value_or(Vec3{train.bounds.min.x, train.bounds.min.y, train.bounds.max.z});
    std::string reason = waits ? "waiting until it is fired" : "";
    if (path.size() > 2) {
        reason += waits ? ", then " : "";
        reason += stops ? "going straight to its stop" : "going only to the farthest corner of its path and back";
    }
    const bool comes_back = !next->empty() && is_stop(path.front());
    return QuakeMover{.type = stops ? QuakeMover::Type::door : QuakeMover::Type::runner,
                      .motion = {end->origin() - first, speed_of(train, door_speed), first - held},
                      .noun = "train",
                      .reason = std::move(reason),
                      .starts_open = waits && !stops,
                      .toggles = train.is_quake_2 && (stops ? comes_back : train.has_flag(toggles))};
}

std::optional<QuakeMover> QuakeMachines::wall_of(const PlacedEntity& entity) const {
    constexpr std::uint32_t appears = 1;
    constexpr std::uint32_t toggles = 2;
    constexpr std::uint32_t starts_on = 4;
    QuakeMover wall{.type = QuakeMover::Type::wall, .noun = "wall"};
    if (entity.is({"func_episodegate", "func_bossgate"})) {
        wall.noun = "gate";
        wall.starts_open = entity.is({"func_episodegate"});
        wall.reason = wall.starts_open ? "there only for a player who brings its rune"
                                       : "there until a player has all four runes";
    } else if (entity.is({"func_explosive", "func_breakable"})) {
        wall.reason = "gone when it is broken";
    } else if (entity.is_quake_2 && entity.is({"func_wall"}) && entity.has_flag(appears | toggles | starts_on)) {
        wall.starts_open = wall.blocks = !entity.has_flag(starts_on);
        wall.toggles = entity.has_flag(toggles | starts_on);
        wall.reason = "coming or going when it is fired";
    } else if (links_.is_removable(entity)) {
        wall.reason = "gone when a killtarget removes it";
    } else {
        return std::nullopt;
    }
    return wall;
}

std::optional<QuakeMover> QuakeMachines::mover_of(const PlacedEntity& entity) {
    std::optional<QuakeMover> mover;
    if (entity.is({"func_door"})) mover = sliding_door_of(entity);
    if (entity.is({"func_door_secret"})) mover = secret_door_of(entity);
    if (entity.is({"func_door_rotating"})) mover = hinged_door_of(entity);
    if (entity.is({"func_plat", "func_plat2"})) mover = lift_of(entity);
    if (entity.is({"func_train"})) mover = train_of(entity);
    if (entity.is({"func_rotating"})) mover = rotor_of(entity);
    return mover && mover->motion.moves() ? mover : std::nullopt;
}

void QuakeMachines::add(const PlacedEntity& entity, QuakeMover mover, ColliderId collider) {
    Platform& platform = scene_.setup.level.platforms[collider - 1];
    platform.motion = mover.motion;
    platform.is_door = mover.type != QuakeMover::Type::runner;
    (platform.is_door ? platform.starts_open : platform.waits) = mover.starts_open;
    if (platform.is_door && !platform.key.name.empty()) scene_.doors.emplace_back(platform.key.name, collider);
    mover.entity = &entity;
    mover.collider = collider;
    movers_.push_back(std::move(mover));
}

void QuakeMachines::join(const Error& place) {
    constexpr float rounding = 1e-3F;
    std::vector<Bounds> boxes;
    std::vector<const QuakeMover*> touchers;
    std::map<std::string, std::size_t> teams;
    for (const QuakeMover& mover : movers_) {
        const std::string team = mover.noun == "door" ? lowercase(mover.entity->source.text("team")) : "";
        if (!team.empty()) {
            const auto [entry, is_new] = teams.try_emplace(team, machines_.size());
            (is_new ? machines_.emplace_back() : machines_[entry->second]).push_back(mover);
        } else if (joins_by_touch(*mover.entity)) {
            boxes.push_back(mover.entity->bounds.grown(rounding));
            touchers.push_back(&mover);
        } else {
            machines_.push_back({mover});
        }
    }
    for (const std::vector<std::size_t>& group : touching_groups(boxes, place)) {
        QuakeMachine& machine = machines_.emplace_back();
        for (const std::size_t leaf : group) machine.push_back(*touchers[leaf]);
    }
    for (std::size_t index = 0; index < machines_.size(); ++index) {
        const QuakeMachine& machine = machines_[index];
        const auto named =
            std::ranges::find_if(machine, [](const QuakeMover& one) { return !one.entity->name().empty(); });
        for (const QuakeMover& leaf : machine) {
            places_[leaf.entity] = index;
            // So that a scene's trigger opens the whole of it too.
            if (named != machine.end() && leaf.entity->name().empty())
                scene_.doors.emplace_back(named->entity->source.text("targetname"), leaf.collider);
        }
    }
}

const QuakeMachine* QuakeMachines::of(const PlacedEntity& entity) const {
    const auto found = places_.find(&entity);
    return found != places_.end() ? &machines_[found->second] : nullptr;
}

}  // namespace lunge::inline io
