#include <map>

#include "lunge/ai/doors.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge {
namespace {

// In seconds, from the last time that anybody needed it.
constexpr float door_closing_delay = 0.7F;

const Doorkeeper::Leaf* find_leaf(const Doorkeeper& keeper, ColliderId id) {
    const auto leaf = std::ranges::lower_bound(keeper.leaves, id, {}, &Doorkeeper::Leaf::id);
    return leaf != keeper.leaves.end() && leaf->id == id ? &*leaf : nullptr;
}

void list_doors(Doorkeeper& keeper, const Level& level) {
    std::map<std::uint32_t, std::uint32_t> by_name;
    for (std::size_t index = 0; index < level.platforms.size(); ++index) {
        const Platform& platform = level.platforms[index];
        if (!platform.is_door) continue;
        auto door = static_cast<std::uint32_t>(keeper.doors.size());
        if (!platform.key.name.empty()) door = by_name.try_emplace(Name(platform.key.name).id(), door).first->second;
        if (door == keeper.doors.size()) keeper.doors.emplace_back();
        Doorkeeper::Leaf leaf{static_cast<ColliderId>(index + 1), door, TriangleMesh(platform.triangles)};
        leaf.range = range_of_motion(platform, leaf.shape.bounds());
        keeper.doors[door].leaves.push_back(leaf.id);
        keeper.leaves.push_back(std::move(leaf));
    }
    keeper.ranges.update(keeper.leaves.size(), [&keeper](std::uint32_t leaf) { return keeper.leaves[leaf].range; });
}

// Whether all that it takes is to walk up, and perhaps press `use`. A lever that opens a door from afar locks it.
bool is_a_door_handle(const Trigger& trigger, const Bounds& doorway) {
    constexpr float within_reach = 1.5F;  // metres
    return trigger.place && trigger.place->grown(within_reach).overlaps(doorway) && trigger.time == 0 &&
           !trigger.shot && trigger.beaten.empty() && trigger.beaten_cast.empty() && trigger.has.empty() &&
           trigger.take.empty() && trigger.when.empty() && trigger.unless.empty();
}

// The leaf in a wall is the largest, since a door's name may also move the lever that opens it.
std::vector<Bounds> doorways_of(const Doorkeeper& keeper, const Level& level) {
    std::vector<Bounds> doorways(keeper.doors.size());
    for (const Doorkeeper::Leaf& leaf : keeper.leaves) {
        const Bounds closed = leaf.shape.bounds().moved(level.platforms[leaf.id - 1].motion.origin);
        Bounds& largest = doorways[leaf.door];
        if (largest.empty() || length(closed.size()) > length(largest.size())) largest = closed;
    }
    return doorways;
}

void find_locked_doors(Doorkeeper& keeper, const Rules& rules) {
    const std::vector<Bounds> doorways = doorways_of(keeper, rules.level());
    std::vector<bool> has_handle(keeper.doors.size());
    for (const Trigger& trigger : triggers_in(rules)) {
        for (const SetDoor& command : trigger.doors) {
            const Doorkeeper::Leaf* leaf = find_leaf(keeper, command.door);
            if (leaf == nullptr) continue;
            Doorkeeper::Door& door = keeper.doors[leaf->door];
            if (command.open && is_a_door_handle(trigger, doorways[leaf->door])) has_handle[leaf->door] = true;
            door.locked = !has_handle[leaf->door];
            door.shuts_itself = door.shuts_itself || (command.open && trigger.reset_after && !trigger.leaves_doors);
        }
    }
}

Doorkeeper::Permit permit_for(const OpenDoors& opener, const Doorkeeper& keeper, const Level& level) {
    std::vector<std::uint32_t> names;
    for (const Symbol& name : opener.names) names.push_back(name.id().id);
    std::ranges::sort(names);
    Doorkeeper::Permit permit;
    for (const Doorkeeper::Door& door : keeper.doors) {
        const Name name(level.platforms[door.leaves.front() - 1].key.name);
        permit.push_back(names.empty() ? opener.locked || !door.locked : std::ranges::binary_search(names, name.id()));
    }
    return permit;
}

// Such a trigger closes it again in each tick.
bool is_held_shut(const Tick& tick, ColliderId leaf) {
    const std::span<const Trigger> triggers = triggers_in(tick.rules());
    const std::span<const Triggers::Row> rows = tick.rows_of<Triggers>();
    const auto closes_it = [leaf](const SetDoor& command) { return command.door == leaf && !command.open; };
    for (std::size_t index = 0; index < std::min(triggers.size(), rows.size()); ++index) {
        if (rows[index].happened && triggers[index].reset_after && rows[index].seconds_unheld == 0 &&
            std::ranges::any_of(triggers[index].doors, closes_it))
            return true;
    }
    return false;
}

// A door that a trigger or the host has moved is theirs: one that a player unlocks must stay open.
void give_up_door(const Doorkeeper& keeper, Tick& tick, const SetDoor& command) {
    if (const Doorkeeper::Leaf* leaf = find_leaf(keeper, command.door)) {
        const ColliderId first = keeper.doors[leaf->door].leaves.front();
        tick.update_rows(keeper, [first](const Doorkeeper::Row& row) { return row.leaf != first; });
    }
}

void command_door(Tick& tick, const Doorkeeper::Door& door, bool open) {
    for (const ColliderId leaf : door.leaves) tick.send({}, SetDoor{leaf, open});
}

bool is_closed_after(const Tick& tick, ActorId opener, const Doorkeeper::Door& door) {
    const Actor* actor = tick.find_actor(opener);
    const OpenDoors* tuning = actor != nullptr ? tick.tuning<OpenDoors>(*actor) : nullptr;
    const OpenDoors::Close close = tuning != nullptr ? tuning->close : OpenDoors::Close::automatic;
    return close == OpenDoors::Close::automatic ? door.locked || door.shuts_itself : close == OpenDoors::Close::always;
}

}  // namespace

std::vector<Field> OpenDoors::fields() {
    return {
        name_field<&OpenDoors::names>("names", NameOf::door, "The only doors that the actor opens, locked or not."),
        flag<&OpenDoors::locked>("locked",
                                 "With no `names`, whether it also opens the doors that take a key, a switch or any "
                                 "other condition."),
        choice<&OpenDoors::close>("close", {"auto", "always", "never"},
                                  "Whether a door that it has opened closes behind it. With \"auto\", a locked door "
                                  "does, and so does one that a trigger's `reset` would close."),
        number<&OpenDoors::cost>("cost", "m", {0, 10000}, "The longest detour that it takes to avoid a closed door."),
    };
}

std::optional<Error> Doorkeeper::prepare(const Rules& rules, Executor* /*executor*/) {
    *this = {};
    const auto opens = [](const Kind& kind) { return kind.parts.find<OpenDoors>() != nullptr; };
    if (std::ranges::none_of(rules.kinds(), opens)) return std::nullopt;
    list_doors(*this, rules.level());
    find_locked_doors(*this, rules);
    for (const Kind& kind : rules.kinds()) {
        by_kind.push_back(0);
        if (!opens(kind) || doors.empty()) continue;
        const Permit permit = permit_for(*kind.parts.find<OpenDoors>(), *this, rules.level());
        by_kind.back() = static_cast<std::uint32_t>(std::ranges::find(permits, permit) - permits.begin()) + 1;
        if (by_kind.back() > permits.size()) permits.push_back(permit);
    }
    return std::nullopt;
}

void Doorkeeper::run(Tick& tick) const {
    if (doors.empty() && tick.rows(*this).empty()) return;
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<SetDoor> command = effect.as<SetDoor>()) give_up_door(*this, tick, *command);
    }
    for (const Effect& effect : tick.effects()) {
        const std::optional<Request> request = effect.as<Request>();
        const Leaf* leaf = request ? find_leaf(*this, request->leaf) : nullptr;
        if (leaf == nullptr) continue;
        const Door& door = doors[leaf->door];
        const std::span<Row> rows = tick.rows(*this);
        const auto row = std::ranges::find(rows, door.leaves.front(), &Row::leaf);
        if (row != rows.end()) row->left = {door_closing_delay};
        if (!request->opens || tick.colliders()[leaf->id - 1].open || is_held_shut(tick, leaf->id)) continue;
        command_door(tick, door, true);
        if (row == rows.end() && is_closed_after(tick, effect.source, door))
            tick.add_row(*this, {door.leaves.front(), {door_closing_delay}});
    }
    tick.update_rows(*this, [&](Row& row) {
        const Leaf* leaf = find_leaf(*this, row.leaf);
        row.left.advance(tick.dt);
        if (leaf != nullptr && !row.left.running()) command_door(tick, doors[leaf->door], false);
        return leaf != nullptr && row.left.running();
    });
}

void Doorkeeper::hear(Tick& tick, const Event& event) const {
    if (event.type != events::triggered || tick.rows(*this).empty()) return;
    const std::span<const Trigger> triggers = triggers_in(tick.rules());
    if (!(event.amount >= 1 && event.amount <= static_cast<float>(triggers.size()))) return;
    for (const SetDoor& command : triggers[static_cast<std::size_t>(event.amount) - 1].doors)
        give_up_door(*this, tick, command);
}

Bounds range_of_motion(const Platform& platform, const Bounds& own) {
    const Motion& motion = platform.motion;
    if (motion.swing == Vec3{} || own.empty()) return own.moved(motion.origin).swept(motion.travel);
    constexpr int poses = 12;
    Bounds range;
    for (int step = 0; step <= poses; ++step) {
        const ColliderPose pose = platform.door_pose(static_cast<float>(step) / poses);
        for (const float x : {own.min.x, own.max.x}) {
            for (const float y : {own.min.y, own.max.y}) {
                for (const float z : {own.min.z, own.max.z})
                    range.include(pose.position + pose.rotation * Vec3{x, y, z});
            }
        }
    }
    return range;
}

}  // namespace lunge
