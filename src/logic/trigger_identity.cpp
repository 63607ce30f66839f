// A trigger with no name is known by its place, its conditions and what it does. Saves hold these words.

#include <set>

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/sim/stable_key.hpp"

namespace lunge {
namespace {

std::string label_of(const Identity& thing) {
    if (!thing.key.name.empty()) return lowercase(thing.key.name);
    if (!thing.key.editor_id.empty()) return thing.key.editor_id;
    const auto [x, y, z] = cell_of(thing.where);
    return lowercase(thing.what) + "@" + std::to_string(x) + "," + std::to_string(y) + "," + std::to_string(z);
}

std::string what_of(const Trigger& trigger, const Rules& rules) {
    const auto rounded_text = [](double value) { return number_text(std::round(value * 1000) / 1000); };
    std::set<std::string> clauses;
    if (trigger.time > 0) clauses.insert("time " + rounded_text(trigger.time));
    if (trigger.health > 0) clauses.insert("health " + rounded_text(trigger.health));
    if (trigger.place) clauses.insert("place");
    for (const std::uint64_t user : trigger.beaten) clauses.insert("user " + std::to_string(user));
    for (const std::uint32_t member : trigger.beaten_cast)
        clauses.insert("beaten " + label_of(identity_of(rules.cast()[member], rules)));
    for (const SetDoor& set : trigger.doors)
        clauses.insert((set.open ? "open " : "close ") + label_of(platform_identity(set.door - 1, rules)));
    if (trigger.teleport) clauses.insert("teleport");
    if (trigger.outcome != Outcome::playing) clauses.insert(trigger.outcome == Outcome::won ? "won" : "lost");
    if (trigger.shot) clauses.insert("shot");
    if (trigger.use) clauses.insert("use");
    const auto add_names = [&clauses](const char* key, const auto& entries) {
        for (const auto& entry : entries) clauses.insert(key + lowercase(entry.key.text()));
    };
    add_names("has ", trigger.has);
    add_names("take ", trigger.take);
    add_names("give ", trigger.give);
    add_names("when ", trigger.when);
    add_names("unless ", trigger.unless);
    add_names("set ", trigger.set);
    add_names("add ", trigger.add);
    for (const Symbol& name : trigger.start) clauses.insert("start " + lowercase(name.text()));
    for (const Symbol& name : trigger.stop) clauses.insert("stop " + lowercase(name.text()));
    if (!trigger.next.empty()) clauses.insert("next");
    std::string what;
    for (const std::string& clause : clauses) what += (what.empty() ? "" : ", ") + clause;
    return what;
}

}  // namespace

std::vector<Identity> Triggers::identities(const Rules& rules) const {
    std::vector<Identity> all;
    for (const Trigger& trigger : triggers) {
        const Bounds place = trigger.place.value_or(Bounds{{}, {}});
        all.push_back({"trigger",
                       detailed(trigger.key, place.size(), trigger.reset_after.value_or(-1),
                                trigger.teleport.value_or(Relocate{}).position),
                       what_of(trigger, rules), place.center()});
    }
    return all;
}

}  // namespace lunge
