#include "io/quake/quake_signals.hpp"

#include "io/quake/quake_classes.hpp"
#include "io/quake/quake_items.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

bool has_deeds(const Trigger& trigger) {
    return !trigger.doors.empty() || !trigger.set.empty() || !trigger.add.empty() || !trigger.start.empty() ||
           !trigger.stop.empty() || !trigger.say.empty() || trigger.outcome != Outcome::playing;
}

void set_once(const Keyed<double>& change, std::vector<Keyed<double>>& changes) {
    if (find_entry(changes, change.key) == nullptr) changes.push_back(change);
}

void count_up(const Keyed<double>& change, std::vector<Keyed<double>>& changes) {
    const auto known = std::ranges::find(changes, change.key, &Keyed<double>::key);
    known != changes.end() ? void(known->value += change.value) : changes.push_back(change);
}

// Firing does nothing to one that is only there to be removed, nor to a gate.
bool answers_to_firing(const QuakeMover& mover) {
    return mover.type != QuakeMover::Type::wall || mover.blocks || mover.toggles;
}

}  // namespace

QuakeSignals::QuakeSignals(const QuakeLinks& links, const QuakeMachines& machines, QuakeCircuit& circuit,
                           FilePath folder, Scene& scene)
    : links_(links), machines_(machines), circuit_(circuit), folder_(std::move(folder)), scene_(scene) {
    EntityList doers;
    EntityList enders;
    for (const PlacedEntity* entity : links.all()) {
        const QuakeMachine* machine = machines.of(*entity);
        if (does_anything(*entity)) doers.push_back(entity);
        if (entity->is({"target_changelevel"}) || (machine != nullptr && machine->front().blocks))
            enders.push_back(entity);
    }
    matter_ = spread(std::move(doers), false);
    momentous_ = spread(std::move(enders), false);
}

bool QuakeSignals::does_anything(const PlacedEntity& entity) const {
    const QuakeMachine* machine = machines_.of(entity);
    return (machine != nullptr && (answers_to_firing(machine->front()) || is_relay(entity))) || is_teleporter(entity) ||
           is_deadly(entity) || entity.is({"target_changelevel"}) || !message_sent_by(entity).empty() ||
           !links_.named_by(entity, "killtarget").empty();
}

// All that these fire, or all that fires them, however far removed.
std::set<const PlacedEntity*> QuakeSignals::spread(EntityList from, bool forward) const {
    std::set<const PlacedEntity*> reached;
    std::set<std::string> names;
    std::set<const QuakeMachine*> joined{nullptr};
    while (!from.empty()) {
        const PlacedEntity* entity = from.back();
        from.pop_back();
        if (!reached.insert(entity).second) continue;
        if (const QuakeMachine* machine = machines_.of(*entity); joined.insert(machine).second)
            std::ranges::transform(*machine, std::back_inserter(from), &QuakeMover::entity);
        for (const std::string& name : forward ? names_fired_by(*entity) : std::vector{entity->name()}) {
            if (!names.insert(name).second) continue;
            std::ranges::copy(forward ? links_.named(name) : links_.that_fire(name), std::back_inserter(from));
        }
    }
    return reached;
}

void QuakeSignals::expect_early(const EntityList& entities, const EntityList& silent) {
    early_ = spread(entities, true);
    silent_ = spread(silent, true);
}

QuakeSignals::Cause QuakeSignals::while_there(const PlacedEntity& entity, Cause cause) {
    if (links_.is_removable(entity)) cause.unless.push_back(circuit_.variable(entity, "removed"));
    return cause;
}

// Otherwise whatever fires it can do its work for it.
bool QuakeSignals::has_a_variable(const PlacedEntity& entity) const {
    const bool is_fired = is_relay(entity) && !links_.that_fire(entity.name()).empty();
    return delay_of(entity) > 0 || (is_fired && links_.is_removable(entity)) ||
           (fires_once(entity) && (is_fired || is_shot(entity)));
}

Keyed<double> QuakeSignals::inbox_of(const PlacedEntity& entity) {
    return fires_once(entity) || delay_of(entity) > 0 ? circuit_.variable(entity, "begun")
                                                      : circuit_.pulse(entity, "begun");
}

QuakeSignals::Cause QuakeSignals::cause_in_inbox(const PlacedEntity& entity) {
    const Keyed<double> begun = inbox_of(entity);
    const float delay = delay_of(entity);
    if (fires_once(entity)) return while_there(entity, {.when = {begun}, .delay = delay});
    if (delay == 0) return while_there(entity, {.reset_after = 0.0F, .when = {begun}});
    const Keyed<double> due = circuit_.pulse(entity, "due");
    circuit_.add_last(entity, {.reset_after = 0.0F, .when = {begun}, .set = {{begun.key, 0}, due}, .delay = delay});
    return while_there(entity, {.reset_after = 0.0F, .when = {due}});
}

void QuakeSignals::pass_on(const PlacedEntity& entity, Firing& firing) {
    if (!firing.reached.insert(&entity).second) return;
    has_a_variable(entity) ? set_once(inbox_of(entity), firing.deeds.set) : firing.senders.push_back(&entity);
}

void QuakeSignals::move(const QuakeMachine& machine, Firing& firing) {
    const QuakeMover& first = machine.front();
    const PlacedEntity& entity = *first.entity;
    if (first.toggles) return set_once(circuit_.pulse(entity, "flipped"), firing.deeds.set);
    if (first.type == QuakeMover::Type::lift) return set_once(switched(entity), firing.deeds.set);
    if (firing.reached.contains(&entity)) return;
    const auto has_words = [](const QuakeMover& leaf) { return !leaf.entity->source.text("message").empty(); };
    if (first.noun == "door" && (std::ranges::any_of(machine, has_words) || !keys_wanted_by(machine).empty()))
        set_once(switched(entity), firing.deeds.set);
    for (const QuakeMover& leaf : machine) {
        if (leaf.type == QuakeMover::Type::runner) {
            firing.deeds.start.emplace_back(entity.source.text("targetname"));
        } else {
            firing.doors.push_back(&leaf);
        }
        pass_on(*leaf.entity, firing);
    }
}

void QuakeSignals::receive(const PlacedEntity& entity, Firing& firing) {
    if (!matters(entity)) return;
    Trigger& deeds = firing.deeds;
    if (const QuakeMachine* machine = machines_.of(entity); machine != nullptr && answers_to_firing(machine->front())) {
        move(*machine, firing);
    } else if (entity.is({"target_changelevel"})) {
        deeds.outcome = Outcome::won;
        deeds.next = next_map_of(entity, folder_, scene_);
    } else if (entity.is({"trigger_counter"})) {
        count_up(circuit_.variable(entity, "count"), deeds.add);
    } else if (entity.is({"trigger_key"})) {
        set_once(circuit_.pulse(entity, "tried"), deeds.set);
    } else if (is_flip_flop(entity)) {
        set_once(circuit_.pulse(entity, "flipped"), deeds.set);
    } else if (is_teleporter(entity) || is_dormant(entity)) {
        set_once(switched(entity), deeds.set);
    } else if (is_relay(entity)) {
        pass_on(entity, firing);
    }
}

void QuakeSignals::remove(const PlacedEntity& entity, Firing& firing) {
    if (const QuakeMachine* machine = machines_.of(entity)) {
        for (const QuakeMover& leaf : *machine) {
            // A door cannot vanish, so it gets out of the way.
            const bool gives_way = leaf.type == QuakeMover::Type::wall || (leaf.noun == "door" && !leaf.blocks);
            if (leaf.entity == &entity && gives_way) firing.removed.push_back(leaf.collider);
        }
    }
    if (matters(entity)) set_once(circuit_.variable(entity, "removed"), firing.deeds.set);
}

void QuakeSignals::follow(Firing& firing) {
    constexpr std::size_t most_steps = 2'000'000;
    for (std::size_t at = 0; at < firing.senders.size(); ++at) {
        const PlacedEntity& sender = *firing.senders[at];
        if (std::string text = message_sent_by(sender); !text.empty())
            firing.deeds.say = circuit_.words(sender, std::move(text));
        if (sender.is({"func_explosive", "func_breakable"})) remove(sender, firing);
        const EntityList& removed = links_.named_by(sender, "killtarget");
        steps_ += 1 + removed.size();
        for (const PlacedEntity* entity : removed) remove(*entity, firing);
        for (const std::string& name : names_fired_by(sender)) {
            steps_ += links_.named(name).size();
            for (const PlacedEntity* entity : links_.named(name)) receive(*entity, firing);
        }
        if (steps_ > most_steps)
            refuse_at(sender.source.place,
                      "the chains of targets, added up over all that starts one, have more than "
                      "the limit of " +
                          std::to_string(most_steps) + " links");
    }
}

// A trigger sends all its doors back together, so each wait needs one of its own.
void QuakeSignals::emit_doors(const PlacedEntity& entity, const Cause& cause, Firing& firing) {
    const bool once = !cause.reset_after;
    std::map<std::optional<float>, std::vector<SetDoor>> by_wait;
    std::map<const QuakeMachine*, std::optional<float>> waits;
    for (const QuakeMover* leaf : firing.doors) {
        const QuakeMachine* machine = machines_.of(*leaf->entity);
        const auto [known, is_new] = waits.try_emplace(machine);
        const bool stays = !leaf->wait || (once && early_.contains(&entity) && !leaf->blocks);
        // The wait begins when the slowest leaf has arrived.
        if (is_new && keys_wanted_by(*machine).empty())
            known->second = std::ranges::max(*machine, {}, &QuakeMover::seconds).seconds();
        by_wait[stays || !known->second ? std::nullopt : std::optional(*known->second + *leaf->wait)].push_back(
            leaf->when_fired());
    }
    for (const ColliderId collider : firing.removed) by_wait[std::nullopt].push_back({collider, true});
    for (auto& [wait, doors] : by_wait) {
        if (once && !wait) {
            firing.deeds.doors = std::move(doors);
            continue;
        }
        Trigger opener{.place = cause.place,
                       .use = cause.use,
                       .when = cause.when,
                       .unless = cause.unless,
                       .prompt = cause.prompt,
                       .shot = cause.shot};
        if (once) {
            opener = {.when = {circuit_.pulse(entity, "opening")}};
            set_once(opener.when.front(), firing.deeds.set);
        }
        opener.doors = std::move(doors);
        opener.reset_after = wait;
        circuit_.add(entity, std::move(opener));
    }
}

std::optional<std::size_t> QuakeSignals::emit(const PlacedEntity& entity, Cause cause, Firing firing) {
    follow(firing);
    emit_doors(entity, cause, firing);
    Trigger& deeds = firing.deeds;
    for (const Keyed<double>& change : cause.set) set_once(change, deeds.set);
    if (deeds.say.empty()) deeds.say = cause.say;
    if (!cause.reset_after && silent_.contains(&entity)) deeds.say.clear();
    if (!has_deeds(deeds)) return std::nullopt;
    cause.doors = std::move(deeds.doors);
    cause.outcome = deeds.outcome;
    cause.set = std::move(deeds.set);
    cause.add = std::move(deeds.add);
    cause.start = std::move(deeds.start);
    cause.say = std::move(deeds.say);
    cause.next = std::move(deeds.next);
    return circuit_.add(entity, std::move(cause));
}

std::optional<std::size_t> QuakeSignals::send(const PlacedEntity& entity, std::vector<Cause> causes) {
    const Firing own{.senders = {&entity}, .reached = {&entity}};
    const bool is_indirect = has_a_variable(entity);
    std::optional<std::size_t> last;
    for (Cause& cause : causes) {
        if (fires_once(entity)) cause.reset_after.reset();
        if (cause.use && is_indirect && !cause.reset_after) cause.unless.push_back(inbox_of(entity));
        if (is_indirect) cause.set.push_back(inbox_of(entity));
        last = emit(entity, while_there(entity, std::move(cause)), is_indirect ? Firing{} : own);
    }
    if (is_indirect) emit(entity, cause_in_inbox(entity), own);
    return last;
}

void QuakeSignals::work(const QuakeMachine& machine, Cause cause) {
    Firing firing;
    for (const QuakeMover& leaf : machine) {
        firing.doors.push_back(&leaf);
        pass_on(*leaf.entity, firing);
    }
    emit(*machine.front().entity, std::move(cause), std::move(firing));
}

Keyed<double> QuakeSignals::add_flip_flop(const PlacedEntity& entity) {
    const Keyed<double> flipped = circuit_.pulse(entity, "flipped");
    Keyed<double> changed = switched(entity);
    circuit_.add(entity, {.reset_after = 0.0F, .when = {flipped}, .unless = {changed}, .set = {changed}});
    circuit_.add(entity, {.reset_after = 0.0F, .when = {flipped, changed}, .set = {{changed.key, 0}}});
    return changed;
}

void QuakeSignals::add_toggle(const QuakeMachine& machine) {
    const QuakeMover& first = machine.front();
    const PlacedEntity& entity = *first.entity;
    Trigger changed{.reset_after = 0.0F, .when = {add_flip_flop(entity)}};
    Firing targets;
    for (const QuakeMover& leaf : machine) pass_on(*leaf.entity, targets);
    emit(entity, changed, std::move(targets));
    if (first.type == QuakeMover::Type::runner) {
        Trigger usual{.reset_after = 0.0F, .unless = changed.when};
        (first.starts_open ? changed.start : changed.stop).emplace_back(entity.source.text("targetname"));
        (first.starts_open ? usual.stop : usual.start).emplace_back(entity.source.text("targetname"));
        circuit_.add(entity, std::move(usual));
    } else {
        std::ranges::transform(machine, std::back_inserter(changed.doors), &QuakeMover::when_fired);
    }
    circuit_.add(entity, std::move(changed));
}

void QuakeSignals::add_counter(const PlacedEntity& counter) {
    constexpr std::uint32_t no_message = 1;
    constexpr int most_told = 3;
    const double count = std::ceil(counter.positive("count", 2));
    const auto reaches = [&](double value) { return circuit_.variable(counter, "count", value); };
    const bool tells = !counter.has_flag(no_message) && !silent_.contains(&counter);
    for (int left = 1; tells && left <= most_told && left < count; ++left) {
        circuit_.add(counter,
                     while_there(counter, {.when = {reaches(count - left)},
                                           .unless = {reaches(count - left + 1)},
                                           .say = circuit_.words(counter, std::to_string(left) + " more to go")}));
    }
    send(counter, {{.when = {reaches(count)}, .say = circuit_.words(counter, tells ? "Sequence complete" : "")}});
}

void QuakeSignals::add_lock(const PlacedEntity& lock) {
    const std::string type = lowercase(lock.source.text("item"));
    if (type.empty()) {
        scene_.warnings.push_back(lock.source.place);
        scene_.warnings.back().cause = "it names no 'item', so nothing unlocks it";
        return;
    }
    const std::vector<Keyed<int>> key{{key_item(type).value_or(Symbol(type)), 1}};
    const Keyed<double> tried = circuit_.pulse(lock, "tried");
    send(lock, {{.when = {tried}, .take = key, .set = {switched(lock)}}});
    circuit_.add(lock, while_there(lock, {.reset_after = 0.0F,
                                          .when = {tried},
                                          .unless = {switched(lock)},
                                          .say = circuit_.words(lock, "You need " + items_in_words(key))}));
}

}  // namespace lunge::inline io
