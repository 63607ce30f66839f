#include "cli/logic_facts.hpp"

#include <fmt/format.h>

#include "host/data_files.hpp"
#include "host/trigger_names.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/logic/all_names.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge::app {
namespace {

constexpr std::size_t most_facts_listed = 24;

std::string first_few(std::span<const std::string> words, std::size_t most, std::string_view between = ", ") {
    std::string first = fmt::format("{}", fmt::join(words.first(std::min(most, words.size())), between));
    if (words.size() <= most) return first;
    return fmt::format("{}{}and {} more, which --json lists", first, between, words.size() - most);
}

// A value may be a page of text.
std::string on_one_line(std::string value) {
    constexpr std::size_t longest = 60;
    std::ranges::replace_if(
        value, [](unsigned char letter) { return letter < ' '; }, ' ');
    if (value.size() <= longest) return value;
    std::size_t end = longest;
    while (end > 0 && (static_cast<unsigned char>(value[end]) & 0xC0U) == 0x80U) --end;  // inside a letter of UTF-8
    return value.substr(0, end) + "...";
}

std::string object_title(const LevelObject& object) {
    return on_one_line(!object.name.empty() ? object.name : (!object.type.empty() ? object.type : "(no name)"));
}

std::string properties_by_object(std::span<const LevelObject> objects, bool is_2d) {
    std::string text;
    for (const LevelObject& object : objects) {
        std::vector<std::string> pairs;
        for (const auto& [name, value] : object.properties)
            pairs.push_back(on_one_line(name) + " = " + on_one_line(value));
        text += fmt::format("  {} ({}{}): {}\n", object_title(object), object.role,
                            object.bounds.empty() ? "" : " at " + point_text(object.bounds.center(), is_2d),
                            fmt::join(pairs, ", "));
    }
    return text;
}

// Every name is listed, since the one that is a slip of the keyboard may be the last.
std::string properties_by_name(std::span<const LevelObject> objects) {
    constexpr std::size_t most_owners = 3;
    std::map<std::string, std::vector<std::string>> owners;
    for (const LevelObject& object : objects) {
        for (const auto& property : object.properties) owners[property.first].push_back(object_title(object));
    }
    std::string text;
    for (const auto& [name, titles] : owners)
        text += fmt::format("  {}: on {}\n", on_one_line(name), first_few(titles, most_owners));
    return text;
}

}  // namespace

LogicFacts logic_facts_of(const Scene& scene, const World& world) {
    const Rules& rules = world.rules();
    LogicFacts facts{.variables = variables_of(world), .objects = scene.objects};
    std::erase_if(facts.variables, [](const Keyed<double>& one) { return Variables::is_internal(one.key.text()); });
    const GameNames names = all_names(rules);
    for (const Symbol& item : names.items()) facts.items.emplace_back(item.text());
    const std::span<const Trigger> triggers = triggers_in(rules);
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        const std::optional<Bounds>& place = triggers[index].place;
        facts.triggers.push_back({trigger_title(triggers, index), trigger_summary(scene, triggers[index]),
                                  place ? std::optional(place->center()) : std::nullopt});
    }
    for (const auto& [written, file] : scene.next_scenes) facts.next_scenes.push_back(text_of(file));
    return facts;
}

std::string logic_text(const LogicFacts& facts, bool is_2d) {
    std::string text;
    const auto add_line = [&text](std::string_view label, std::span<const std::string> words) {
        if (!words.empty()) text += fmt::format("{:<10} {}\n", label, first_few(words, most_facts_listed));
    };
    std::vector<std::string> variables;
    for (const auto& [name, value] : facts.variables) variables.push_back(fmt::format("{} = {}", name.text(), value));
    add_line("variables", variables);
    add_line("items", facts.items);
    add_line("next", facts.next_scenes);
    std::vector<std::string> triggers;
    for (const auto& [name, keys, middle] : facts.triggers)
        triggers.push_back(fmt::format("{}{}{}{}", name, middle ? " at " + point_text(*middle, is_2d) : "",
                                       keys.empty() ? "" : ": ", keys));
    if (!triggers.empty())
        text += fmt::format("triggers   {}\n  {}\n", triggers.size(), first_few(triggers, most_facts_listed, "\n  "));
    std::size_t count = 0;
    for (const LevelObject& object : facts.objects) count += object.properties.size();
    if (count == 0) return text;
    text += fmt::format("unused     {} {}\n", count, count == 1 ? "property" : "properties");
    return text + (facts.objects.size() <= most_facts_listed ? properties_by_object(facts.objects, is_2d)
                                                             : properties_by_name(facts.objects));
}

}  // namespace lunge::app
