#include "host/trigger_names.hpp"

#include <fmt/format.h>

namespace lunge::app {
namespace {

void add_ending(const Trigger& trigger, std::vector<std::string>& clauses) {
    if (trigger.outcome != Outcome::playing)
        clauses.emplace_back(trigger.outcome == Outcome::won ? "outcome won" : "outcome lost");
    if (trigger.reset_after)
        clauses.push_back(fmt::format("{} {}", trigger.leaves_doors ? "repeat" : "reset", *trigger.reset_after));
}

}  // namespace

std::string trigger_title(std::span<const Trigger> triggers, std::size_t index) {
    const std::string& name = triggers[index].key.name;
    return name.empty() ? fmt::format("trigger {}", index + 1) : name;
}

std::string trigger_summary(const Scene& scene, const Trigger& trigger) {
    std::vector<std::string> clauses;
    const auto add = [&clauses](std::string_view key, const auto& entries, const auto& text_of_entry) {
        std::vector<std::string> words;
        for (const auto& entry : entries) {
            // Several solids may be one door.
            if (std::string word = text_of_entry(entry); !word.empty() && (words.empty() || words.back() != word))
                words.push_back(std::move(word));
        }
        if (!words.empty()) clauses.push_back(fmt::format("{} {}", key, fmt::join(words, ", ")));
    };
    const auto counted = [](const auto& entry) { return fmt::format("{} {}", entry.key.text(), entry.value); };
    const auto named = [](const Symbol& name) { return std::string(name.text()); };
    if (trigger.time > 0) clauses.push_back(fmt::format("time {}", trigger.time));
    add("beaten", trigger.beaten_cast,
        [&scene](std::uint32_t member) { return member < scene.actors.size() ? scene.actors[member].name : "?"; });
    if (trigger.use) clauses.emplace_back("use");
    if (trigger.shot) clauses.emplace_back("shot");
    add("has", trigger.has, counted);
    add("when", trigger.when, counted);
    add("unless", trigger.unless, counted);
    if (trigger.delay > 0) clauses.push_back(fmt::format("delay {}", trigger.delay));
    add("take", trigger.take, counted);
    add("give", trigger.give, counted);
    add("set", trigger.set, counted);
    add("add", trigger.add, counted);
    for (const bool opens : {true, false}) {
        add(opens ? "open" : "close", trigger.doors, [&](const SetDoor& set) {
            if (set.open != opens) return std::string();
            const auto door = std::ranges::find(scene.doors, set.door, &std::pair<std::string, ColliderId>::second);
            return door != scene.doors.end() ? door->first : fmt::format("platform {}", set.door);
        });
    }
    add("start", trigger.start, named);
    add("stop", trigger.stop, named);
    if (trigger.teleport) clauses.emplace_back("teleport");
    if (!trigger.say.empty()) clauses.emplace_back("say");
    add("next", std::array{trigger.next}, named);
    add_ending(trigger, clauses);
    return fmt::format("{}", fmt::join(clauses, "; "));
}

}  // namespace lunge::app
