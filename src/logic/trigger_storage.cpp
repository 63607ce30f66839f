// How a recording holds triggers.

#include "lunge/logic/triggers.hpp"
#include "lunge/sim/stable_key.hpp"

namespace lunge {
namespace {

constexpr float never = Bounds::infinity;

}  // namespace

std::vector<std::byte> Triggers::baked() const {
    ByteWriter out;
    out.list(triggers, [&out](const Trigger& trigger) {
        out.put(trigger.time, Flag(trigger.place.has_value()), trigger.place.value_or(Bounds{}), trigger.health,
                trigger.outcome);
        out.array(trigger.beaten);
        out.array(trigger.doors);
        out.put(Flag(trigger.teleport.has_value()));
        out.growing(trigger.teleport.value_or(Relocate{}));
        out.put(trigger.reset_after.value_or(never));
        out.array(trigger.beaten_cast);
        write_key(out, trigger.key);
        out.put(Flag(trigger.use));
        for (const auto* items : {&trigger.has, &trigger.take, &trigger.give}) write_keyed(out, *items);
        for (const auto* values : {&trigger.when, &trigger.unless, &trigger.set, &trigger.add})
            write_keyed(out, *values);
        for (const auto* names : {&trigger.start, &trigger.stop})
            out.list(*names, [&out](const Symbol& one) { out.text(one.text()); });
        for (const std::string* text : {&trigger.say, &trigger.prompt, &trigger.otherwise}) out.text(*text);
        out.text(trigger.next.text());
        out.put(trigger.delay, Flag(trigger.shot), Flag(trigger.leaves_doors));
    });
    return out.take();
}

std::optional<Error> Triggers::adopt(std::span<const std::byte> bytes, std::uint32_t version) {
    std::string fault;
    triggers.clear();
    ByteReader(bytes, fault).list(most_triggers, [this, version](ByteReader& in) {
        Trigger& trigger = triggers.emplace_back();
        Flag has_place;
        Bounds place;
        in.get(trigger.time, has_place, place, trigger.health, trigger.outcome);
        if (has_place) trigger.place = place;
        in.array(trigger.beaten);
        in.array(trigger.doors);
        Flag teleports;
        Relocate teleport;
        float reset_after = never;
        in.get(teleports);
        // Version 1 gave it no size.
        version == 1 ? in.get(teleport.position, teleport.yaw, teleport.velocity) : in.growing(teleport);
        in.get(reset_after);
        in.array(trigger.beaten_cast);
        trigger.key = read_key(in);
        trigger.use = in.next<Flag>();
        for (auto* items : {&trigger.has, &trigger.take, &trigger.give}) read_keyed(in, *items);
        for (auto* values : {&trigger.when, &trigger.unless, &trigger.set, &trigger.add}) read_keyed(in, *values);
        for (auto* names : {&trigger.start, &trigger.stop})
            in.list(any_count, [names](ByteReader& one) { names->emplace_back(one.text()); });
        for (std::string* text : {&trigger.say, &trigger.prompt, &trigger.otherwise}) *text = in.text();
        trigger.next = Symbol(in.text());
        trigger.delay = in.next<float>();
        trigger.shot = in.next<Flag>();
        trigger.leaves_doors = in.next<Flag>();
        if (teleports) trigger.teleport = teleport;
        if (reset_after != never) trigger.reset_after = reset_after;
    });
    return fault.empty() ? std::nullopt : std::optional(Error{fault});
}

}  // namespace lunge
