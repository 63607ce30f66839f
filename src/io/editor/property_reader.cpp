#include "io/editor/property_reader.hpp"

#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

// Removes the property of that dotted key and all that are inside it; or if there are none, those of the table that
// holds it. Returns whether there were any.
bool set_aside(std::string key, Properties& properties) {
    key.erase(std::min(key.size(), key.find('[')));
    const Properties::Entries entries = properties.all();
    for (; !key.empty(); key.erase(key.find('.') == std::string::npos ? 0 : key.rfind('.'))) {
        for (const auto& entry : entries) {
            const std::string& name = entry.first;
            const bool is_an_axis = name == key + "_x" || name == key + "_y" || name == key + "_z";
            if (name == key || name.starts_with(key + ".") || is_an_axis) properties.remove(name);
        }
        if (properties.all().size() < entries.size()) return true;
    }
    return false;
}

}  // namespace

void warn_once(Error warning, Scene& scene) {
    constexpr std::size_t most_warnings = 200;
    const auto is_same = [&warning](const Error& given) {
        return given.cause == warning.cause && given.key == warning.key && given.line == warning.line;
    };
    if (scene.warnings.size() < most_warnings && std::ranges::none_of(scene.warnings, is_same))
        scene.warnings.push_back(std::move(warning));
}

bool read_properties(const MapCast::Member& object, OnMistake on_mistake, Scene& scene, MapCast& cast,
                     FunctionRef<void(const Table&)> read) {
    constexpr int most_mistakes = 64;
    Properties properties = object.properties;
    for (int mistakes = 1;; ++mistakes) {
        Document document(properties, object.place);
        document.set_2d(scene.setup.dimensions == 2);
        try {
            read(document.root());
        } catch (const Refusal& refusal) {
            Error warning = refusal.error();
            const std::string& blamed = document.blamed();
            if (on_mistake == OnMistake::skip_the_object) {
                warning.cause += " (so this object does nothing)";
                warn_once(std::move(warning), scene);
                return false;
            }
            if (mistakes == most_mistakes || !set_aside(blamed, properties)) throw;
            if (warning.key == object.place.key)
                warning.cause = "its property " + in_quotes(blamed) + " " + warning.cause;
            warning.cause += " (so it is not used)";
            warn_once(std::move(warning), scene);
            continue;
        }
        document.mark_used();
        std::ranges::copy(document.references(), std::back_inserter(cast.references));
        for (const Error& warning : document.warnings()) warn_once(warning, scene);
        return true;
    }
}

}  // namespace lunge::inline io
