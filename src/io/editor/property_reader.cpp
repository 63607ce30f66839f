#include "io/editor/property_reader.hpp"

#include "lunge/core/text.hpp"

namespace lunge::inline io {

void warn_once(Error warning, Scene& scene) {
    constexpr std::size_t most_warnings = 200;
    const auto is_same = [&warning](const Error& given) {
        return given.cause == warning.cause && given.key == warning.key && given.line == warning.line;
    };
    if (scene.warnings.size() < most_warnings && std::ranges::none_of(scene.warnings, is_same))
        scene.warnings.push_back(std::move(warning));
}

void read_properties(const MapCast::Member& object, Meant meant, Scene& scene, MapCast& cast,
                     FunctionRef<void(const Table&)> read) {
    Properties properties = object.properties;
    std::vector<Error> set_aside;
    for (bool is_read = false; !is_read;) {
        Document document(properties, object.place);
        document.set_2d(scene.setup.dimensions == 2);
        try {
            read(document.root());
            is_read = true;
        } catch (const Refusal& refusal) {
            const std::string& blamed = document.blamed();
            const bool is_plain = properties.contains(blamed) && blamed.find('.') == std::string::npos;
            // What was set aside is why another is now of no use.
            if (meant == Meant::surely || !is_plain)
                throw Refusal(set_aside.empty() ? refusal.error() : set_aside.back());
            set_aside.push_back(refusal.error());
            if (refusal.error().key == object.place.key)
                set_aside.back().cause = "its property " + in_quotes(blamed) + " " + refusal.error().cause;
            properties.remove(blamed);
            continue;
        }
        document.mark_used();
        std::ranges::copy(document.references(), std::back_inserter(cast.references));
        for (const Error& warning : document.warnings()) warn_once(warning, scene);
    }
    for (Error& warning : set_aside) {
        warning.cause += " (so it is not used)";
        warn_once(std::move(warning), scene);
    }
}

void report_unused_properties(MapCast cast, const Properties& of_the_file, Scene& scene) {
    cast.objects.emplace_back(LevelObject{.role = "file"}, of_the_file);
    std::set<std::string> names;
    for (const auto& [object, properties] : cast.objects) {
        LevelObject reported = object;
        for (const auto& [name, entry] : properties.all()) {
            if (entry->is_used) continue;
            reported.properties.emplace_back(entry->name, entry->value);
            // What is left out has a warning of its own, and editors keep their own notes under an underscore.
            if (object.role != "left out" && !name.starts_with('_')) names.insert(name);
        }
        if (!reported.properties.empty()) scene.objects.push_back(std::move(reported));
    }
    if (names.empty()) return;
    constexpr std::size_t most_named = 4;
    std::string listed;
    std::size_t count = 0;
    for (auto name = names.begin(); name != names.end() && count < most_named; ++name)
        listed += (count++ == 0 ? "" : ", ") + in_quotes(*name);
    scene.warnings.push_back({.cause = std::string("Lunge has no use for the ") +
                                       (count == 1 ? "property " : "properties ") + listed +
                                       (count < names.size() ? " and others" : "") + ", which `lunge info` lists",
                              .file = cast.file});
}

}  // namespace lunge::inline io
