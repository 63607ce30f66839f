#include "io/quake/quake_wiring.hpp"

#include "io/quake/quake_classes.hpp"
#include "io/quake/quake_controls.hpp"
#include "io/quake/quake_items.hpp"
#include "io/quake/quake_signals.hpp"
#include "io/quake/quake_volumes.hpp"
#include "lunge/collide/box_tree.hpp"

namespace lunge::inline io {
namespace {

using Cause = QuakeSignals::Cause;

Bounds box_round(const PlacedEntity& entity, float units) {
    return (entity.bounds.empty() ? Bounds{entity.origin(), entity.origin()} : entity.bounds)
        .grown(entity.metres(units));
}

class QuakeWiring {
public:
    QuakeWiring(const QuakeLinks& links, const QuakeMachines& machines, const QuakePlacings& placings,
                LevelAssembly& assembly, const FilePath& folder)
        : links_(links),
          machines_(machines),
          placings_(placings),
          assembly_(assembly),
          scene_(assembly.scene()),
          folder_(folder),
          circuit_(scene_),
          signals_(links, machines, circuit_, folder, scene_) {}

    std::set<const PlacedEntity*> wire() {
        find_early();
        for (const PlacedEntity* entity : links_.all()) {
            if (const std::vector<Keyed<int>> items = items_from(*entity); !items.empty()) add_item(*entity, items);
        }
        for (const PlacedEntity* entity : links_.all()) {
            if (placings_.dropped.contains(entity) && !entity->bounds.empty() && !entity->is({"func_button"})) continue;
            if (entity->is({"trigger_changelevel"})) add_way_on(*entity);
            if (signals_.matters(*entity)) add_entity(*entity);
        }
        add_controls(machines_, links_, signals_, circuit_, assembly_);
        circuit_.finish();
        return std::move(used_);
    }

private:
    void record(const PlacedEntity& entity, const std::string& noun, const std::string& reason = "") {
        used_.insert(&entity);
        assembly_.record({"trigger", noun, reason}, {});
    }

    // Whether it fires for a reason that Lunge may not have: a monster's death, say, or a barrel's.
    [[nodiscard]] bool needs_a_stand_in(const PlacedEntity& entity) const {
        return machines_.of(entity) == nullptr && !is_relay(entity) && !entity.is_item() &&
               !entity.source.type.starts_with("trigger_") &&
               !entity.is({"func_timer", "misc_teleporter", "target_changelevel"});
    }

    void find_early() {
        std::vector<Bounds> closets;
        for (const PlacedEntity* entity : links_.all()) {
            if (is_teleporter(*entity) && !entity->bounds.empty()) closets.push_back(entity->bounds);
        }
        const BoxTree tree(closets);
        EntityList early;
        EntityList silent;
        for (const PlacedEntity* entity : links_.all()) {
            if (!signals_.matters(*entity) || !needs_a_stand_in(*entity)) continue;
            // Only players teleport, so a monster that waits in a teleporter never comes within reach.
            constexpr float body = 24;
            if (placings_.actors.contains(entity) &&
                !tree.any_in(box_round(*entity, body), [](std::uint32_t) { return true; }))
                killable_.insert(entity);
            if (signals_.is_momentous(*entity)) continue;
            early.push_back(entity);
            if (!killable_.contains(entity)) silent.push_back(entity);
        }
        signals_.expect_early(early, silent);
    }

    Bounds box_of_item(const PlacedEntity& item) {
        if (!shelf_) shelf_.emplace(scene_.setup.level, machines_);
        return shelf_->box_of(item);
    }

    void add_item(const PlacedEntity& entity, const std::vector<Keyed<int>>& items) {
        const auto placed = placings_.zones.find(&entity);
        if (!entity.is_monster() && (placings_.dropped.contains(&entity) || placings_.actors.contains(&entity))) return;
        const std::size_t place = placed != placings_.zones.end()
                                      ? placed->second
                                      : append_zone({Zone::Type::pickup, box_of_item(entity)}, scene_);
        Zone& zone = scene_.setup.level.zones[place];
        if (zone.type != Zone::Type::pickup || !zone.give.empty()) return;
        zone.give = items;
        zone.say = circuit_.words(entity, "You have " + items_in_words(items));
        if (!entity.is_monster()) used_.insert(&entity);
        if (placed == placings_.zones.end())
            assembly_.record({"pickup", entity.is({"item_sigil"}) ? "rune" : "key", ""},
                             std::string(items[0].key.text()));
        const bool is_for_this_map = entity.is({"item_key1", "item_key2"});
        if (is_for_this_map) local_keys_.emplace(items[0].key.text());
    }

    void add_way_on(const PlacedEntity& exit) {
        const auto placed = placings_.zones.find(&exit);
        if (placed == placings_.zones.end()) return;
        Zone& goal = scene_.setup.level.zones[placed->second];
        if (goal.type != Zone::Type::goal || !goal.next.empty()) return;
        goal.next = next_map_of(exit, folder_, scene_);
        if (goal.next.empty()) return;
        // The first Quake's keys do not leave their map.
        for (const std::string& key : local_keys_)
            circuit_.add(exit, {.place = goal.bounds, .take = {{Symbol(key), 1}}});
    }

    void add_teleporter(const PlacedEntity& entity) {
        constexpr float pad = 16;
        const EntityList& ends = links_.named_by(entity);
        used_.insert(&entity);
        if (ends.empty())
            return assembly_.record({LevelAssembly::left_out, "teleporter", "as no entity has the name of its target"},
                                    {});
        used_.insert(ends[0]);
        Trigger trigger = signals_.while_there(entity, {.place = box_round(entity, entity.bounds.empty() ? pad : 0),
                                                        .teleport = Relocate{ends[0]->origin(), ends[0]->yaw()},
                                                        .reset_after = 0.0F});
        const bool waits = entity.is({"trigger_teleport"}) && !entity.name().empty();
        record(entity, "teleporter", waits ? "working once each time that it is fired" : "");
        if (!waits) return void(circuit_.add(entity, std::move(trigger)));
        trigger.when = {signals_.switched(entity)};
        trigger.set = {{trigger.when[0].key, 0}};
        circuit_.add_last(entity, std::move(trigger));
    }

    // A zone cannot be switched off.
    void add_force_field(const PlacedEntity& entity) {
        constexpr std::uint32_t starts_off = 1;
        if (placings_.zones.contains(&entity) || entity.bounds.empty()) return;
        Trigger field = signals_.while_there(entity, {.place = entity.bounds, .outcome = Outcome::lost});
        if (is_flip_flop(entity))
            (entity.has_flag(starts_off) ? field.when : field.unless).push_back(signals_.add_flip_flop(entity));
        circuit_.add(entity, std::move(field));
        record(entity, "force field", "deadly while it is on");
    }

    void add_timer(const PlacedEntity& timer) {
        constexpr std::uint32_t starts_on = 1;
        constexpr float longest = 3600;
        const Keyed<double> rung = circuit_.pulse(timer, "rung");
        Trigger clock{.reset_after = 0.0F,
                      .unless = {rung},
                      .set = {rung},
                      .delay = std::min(timer.positive("wait", 1), longest)};
        (timer.has_flag(starts_on) ? clock.unless : clock.when).push_back(signals_.add_flip_flop(timer));
        circuit_.add(timer, std::move(clock));
        signals_.send(timer, {{.reset_after = 0.0F, .when = {rung}}});
        record(timer, "timer");
    }

    void add_switch(const PlacedEntity& entity) {
        const bool is_solid = entity.source.type.starts_with("func_");
        const float again = entity.positive("wait", is_solid ? 1 : 0.2F);
        std::vector<Cause> causes =
            is_shot(entity) ? shots_at(entity, entity.bounds, again, circuit_) : std::vector<Cause>{};
        if (is_touched(entity))
            causes.push_back(
                {.place = entity.bounds.grown(is_solid || is_shot(entity) ? touch_margin : 0), .reset_after = again});
        if (is_dormant(entity)) {
            for (Cause& cause : causes) cause.when.push_back(signals_.switched(entity));
        }
        const std::string reason = is_shot(entity) ? "worked by a shot, a touch, or `use` from nearby" : "";
        const std::string noun = entity.is({"func_button"}) ? "button" : (causes.empty() ? "relay" : "trigger");
        record(entity, noun, reason);
        if (const std::optional<std::size_t> last = signals_.send(entity, std::move(causes)); last && !is_solid)
            make_goal_of(*last);
    }

    // So that it is shown as one, and `lunge check` heads for it.
    void make_goal_of(std::size_t place) {
        Trigger& trigger = scene_.setup.catalog.systems.find<Triggers>()->triggers[place];
        if (trigger.outcome != Outcome::won || !trigger.place || !trigger.when.empty() || !trigger.unless.empty())
            return;
        append_zone({.type = Zone::Type::goal, .bounds = *trigger.place, .next = std::exchange(trigger.next, {})},
                    scene_);
        trigger.outcome = Outcome::playing;
        assembly_.record({"goal", "trigger", "aimed at an exit"}, {});
    }

    void add_stand_in(const PlacedEntity& entity) {
        const bool waits = signals_.is_momentous(entity);
        const std::optional<std::size_t> trigger =
            signals_.send(entity, {{.place = waits ? std::optional(box_round(entity, within_sight)) : std::nullopt}});
        if (!trigger) return;
        if (killable_.contains(&entity))
            return void(assembly_.cast().deaths.emplace_back(*trigger, placings_.actors.at(&entity)));
        assembly_.record(
            {"trigger", "stand-in",
             waits ? "firing its targets as a player comes near" : "firing its targets as the game begins"},
            entity.source.type);
    }

    void add_entity(const PlacedEntity& entity) {
        if (is_teleporter(entity)) return add_teleporter(entity);
        if (is_deadly(entity)) return add_force_field(entity);
        if (entity.is({"func_timer"})) return add_timer(entity);
        if (is_relay(entity) || is_dormant(entity)) return add_switch(entity);
        if (needs_a_stand_in(entity)) return add_stand_in(entity);
        if (entity.is({"trigger_counter"})) {
            signals_.add_counter(entity);
            record(entity, "counter");
        } else if (entity.is({"trigger_key"})) {
            signals_.add_lock(entity);
            record(entity, "lock");
        } else if (entity.is({"trigger_always"})) {
            signals_.send(entity, {{}});
            record(entity, "trigger");
        } else if (entity.is({"target_changelevel"})) {
            record(entity, "exit");
        } else if (entity.is_item()) {
            signals_.send(entity, {{.place = box_of_item(entity)}});
        } else if (machines_.of(entity) != nullptr) {
            signals_.send(entity, {});
        }
    }

    const QuakeLinks& links_;
    const QuakeMachines& machines_;
    const QuakePlacings& placings_;
    LevelAssembly& assembly_;
    Scene& scene_;
    FilePath folder_;
    QuakeCircuit circuit_;
    QuakeSignals signals_;
    std::optional<ItemShelf> shelf_;
    std::set<std::string> local_keys_;
    std::set<const PlacedEntity*> killable_;
    std::set<const PlacedEntity*> used_;
};

}  // namespace

std::set<const PlacedEntity*> wire_quake_map(const QuakeLinks& links, const QuakeMachines& machines,
                                             const QuakePlacings& placings, LevelAssembly& assembly,
                                             const FilePath& folder) {
    return QuakeWiring(links, machines, placings, assembly, folder).wire();
}

}  // namespace lunge::inline io
