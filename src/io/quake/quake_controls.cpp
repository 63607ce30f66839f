#include "io/quake/quake_controls.hpp"

#include "io/quake/quake_items.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::inline io {
namespace {

Bounds bounds_of_machine(const QuakeMachine& machine) {
    Bounds bounds;
    for (const QuakeMover& leaf : machine) bounds.include(leaf.bounds());
    return bounds;
}

bool is_shot_open(const QuakeMover& leaf) {
    const PlacedEntity& door = *leaf.entity;
    if (!door.is({"func_door_secret"})) return door.number("health", 0) > 0;
    const std::uint32_t always_shot = door.is_quake_2 ? 1 : 16;
    return door.name().empty() || door.has_flag(always_shot);
}

// Whether a hinged leaf passes over a body that stands there, by this swing.
bool sweeps(const QuakeMover& leaf, Vec3 swing, Vec3 feet) {
    constexpr float body = 0.5F;  // metres
    constexpr int steps = 360;
    const Bounds shut = leaf.entity->bounds.moved(-leaf.about).grown(body);
    for (int step = 1; step <= steps; ++step) {
        const float degrees = length(swing) * static_cast<float>(step) / steps;
        if (shut.contains(Rotation::about(normalized(swing), -degrees) * (feet + up(body) - leaf.about))) return true;
    }
    return false;
}

Bounds swung_open(const QuakeMover& leaf, Vec3 swing) {
    const Rotation turn = Rotation::about(normalized(swing), length(swing));
    const Bounds shut = leaf.entity->bounds.moved(-leaf.about);
    Bounds open;
    for (const float x : {shut.min.x, shut.max.x}) {
        for (const float z : {shut.min.z, shut.max.z}) open.include(leaf.about + turn * Vec3{x, shut.center().y, z});
    }
    return open;
}

class MachineControls {
public:
    MachineControls(const QuakeLinks& links, QuakeSignals& signals, QuakeCircuit& circuit, LevelAssembly& assembly)
        : links_(links), signals_(signals), circuit_(circuit), assembly_(assembly) {}

    void add_machine(const QuakeMachine& machine) {
        constexpr std::uint32_t starts_on = 1;
        const QuakeMover& first = machine.front();
        const PlacedEntity& entity = *first.entity;
        const bool toggles = first.toggles && is_fired(machine);
        if (toggles) signals_.add_toggle(machine);
        if (first.type == QuakeMover::Type::lift) add_lift(first);
        if (first.noun == "gate") add_gate(first);
        const bool sets_off = entity.name().empty() || (entity.is_quake_2 && entity.has_flag(starts_on));
        if (first.noun == "train" && first.type == QuakeMover::Type::door && sets_off) {
            if (toggles) circuit_.add(entity, {.set = {signals_.switched(entity)}});
            if (!toggles) signals_.work(machine, {});
        }
        const std::string reason = first.noun == "door" ? add_door(machine) : first.reason;
        for (const QuakeMover& leaf : machine)
            assembly_.record({"platform", first.noun, reason}, leaf.entity->source.text("targetname"));
    }

private:
    void add_lift(const QuakeMover& lift) {
        constexpr float margin = 25;
        constexpr float over = 8;
        constexpr float pause = 1;
        constexpr std::uint32_t only_from_below = 1;
        const PlacedEntity& entity = *lift.entity;
        const Bounds lowered = lift.bounds();
        const auto inset = [&](float width) { return -std::min(entity.metres(margin), width / 2.01F); };
        const bool is_low = entity.has_flag(only_from_below);
        Trigger ride{.place = lowered.grown({inset(lowered.size().x), 0, inset(lowered.size().z)}),
                     .doors = {{lift.collider, true}},
                     .reset_after = *lift.wait + (is_low ? lift.seconds() : 0)};
        ride.place->min.y = lowered.max.y;
        ride.place->max.y = (is_low ? lowered : entity.bounds).max.y + entity.metres(over);
        if (lift.starts_open) {
            // It must get down before a rider can send it up.
            const Keyed<double> fired = signals_.switched(entity);
            ride.when = {circuit_.variable(entity, "lowered")};
            circuit_.add(entity, {.doors = {lift.when_fired()}, .when = {fired}});
            circuit_.add(entity,
                         {.when = {fired}, .set = ride.when, .delay = std::min(lift.seconds() + pause, 3600.0F)});
        }
        circuit_.add(entity, std::move(ride));
    }

    void add_gate(const QuakeMover& gate) {
        constexpr std::uint32_t all_episodes = 15;
        const PlacedEntity& entity = *gate.entity;
        const StableKey key{std::string(Variables::internal_prefix) + entity.source.type + "@" + entity.spot()};
        if (!gate.starts_open)
            return void(
                circuit_.add(entity, {.doors = {gate.when_fired()}, .key = key, .has = rune_items(all_episodes)}));
        // It counts only the runes that a player arrives with.
        const Keyed<double> begun = circuit_.variable(entity, "begun");
        for (const Keyed<int>& rune : rune_items(entity.flags()))
            circuit_.add(entity, {.doors = {gate.when_fired()}, .key = key, .has = {rune}, .unless = {begun}});
        circuit_.add(entity, {.set = {begun}});
    }

    // A hinged door must begin to open before a player is in its way. It cannot if the player starts there, so then it
    // opens the other way.
    Bounds room_taken_by(const QuakeMachine& door) {
        Bounds room = bounds_of_machine(door);
        const std::optional<MapCast::Member>& start = assembly_.cast().start;
        for (const QuakeMover& leaf : door) {
            Vec3& swing = assembly_.scene().setup.level.platforms[leaf.collider - 1].motion.swing;
            if (swing.y == 0) continue;
            if (start && !leaf.blocks && sweeps(leaf, swing, start->feet) && !sweeps(leaf, -swing, start->feet)) {
                swing = -swing;
                assembly_.record({"reversed", "door", "as it would have swung through the start"}, {});
            }
            room.include(swung_open(leaf, swing));
        }
        return room;
    }

    // Returns what opens it.
    std::string add_door(const QuakeMachine& door) {
        constexpr float field = 60;
        constexpr float over = 8;
        constexpr float between_messages = 2;
        const PlacedEntity& first = *door.front().entity;
        const Bounds shut = bounds_of_machine(door);
        const Bounds touch = shut.grown(touch_margin);
        std::string message;
        for (const QuakeMover& leaf : door) {
            if (std::string text = leaf.entity->source.text("message"); !text.empty()) message = std::move(text);
        }
        if (const std::vector<Keyed<int>> keys = keys_wanted_by(door); !keys.empty()) {
            const Keyed<double> opened = signals_.switched(first);
            signals_.work(door, {.place = touch,
                                 .unless = {opened},
                                 .take = keys,
                                 .set = {opened},
                                 .otherwise = circuit_.words(
                                     first, message.empty() ? "You need " + items_in_words(keys) : message)});
            return "opened by " + items_in_words(keys);
        }
        if (std::ranges::any_of(door, is_shot_open)) {
            std::vector<Trigger> causes = shots_at(first, shut, 0, circuit_);
            // A prompt would give a secret away.
            if (first.is({"func_door_secret"})) std::erase_if(causes, [](const Trigger& cause) { return cause.use; });
            causes.push_back({.place = touch, .reset_after = 0.0F});
            for (Trigger& cause : causes) signals_.work(door, std::move(cause));
            return "opened by a shot or a touch";
        }
        const auto is_named = [](const QuakeMover& leaf) { return !leaf.entity->name().empty(); };
        if (std::ranges::none_of(door, is_named)) {
            const Vec3 reach{first.metres(field), first.metres(over), first.metres(field)};
            signals_.work(door, {.place = room_taken_by(door).grown(reach), .reset_after = 0.0F});
            return "opened by coming near";
        }
        if (!message.empty())
            circuit_.add(first, {.place = touch,
                                 .reset_after = between_messages,
                                 .unless = {signals_.switched(first)},
                                 .say = circuit_.words(first, message)});
        return is_fired(door) ? "opened by a button or a trigger"
                              : "shut, as it has a name and nothing in the map fires that";
    }

    [[nodiscard]] bool is_fired(const QuakeMachine& machine) const {
        return std::ranges::any_of(
            machine, [this](const QuakeMover& leaf) { return !links_.that_fire(leaf.entity->name()).empty(); });
    }

    const QuakeLinks& links_;
    QuakeSignals& signals_;
    QuakeCircuit& circuit_;
    LevelAssembly& assembly_;
};

}  // namespace

std::vector<QuakeSignals::Cause> shots_at(const PlacedEntity& entity, const Bounds& box, float again,
                                          QuakeCircuit& circuit) {
    return {{.place = box.grown(touch_margin), .reset_after = again, .shot = true},
            {.place = box.grown(entity.metres(within_sight)),
             .reset_after = again,
             .use = true,
             .prompt = circuit.words(entity, "Shoot")}};
}

void add_controls(const QuakeMachines& machines, const QuakeLinks& links, QuakeSignals& signals, QuakeCircuit& circuit,
                  LevelAssembly& assembly) {
    MachineControls controls(links, signals, circuit, assembly);
    for (const QuakeMachine& machine : machines.all()) controls.add_machine(machine);
}

}  // namespace lunge::inline io
