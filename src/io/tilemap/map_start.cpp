#include "io/tilemap/map_start.hpp"

#include "io/marks.hpp"
#include "io/tilemap/map_words.hpp"

namespace lunge::inline io {

StartClaim own_start_claim(const MapLayer& layer, const MapObject& object) {
    std::vector<std::string> names = object.names;
    if (const std::string* type = object.properties.peek("type")) {
        const MapWords words({*type});
        if (words.start || words.foe) names.push_back(*type);
    }
    const MapWords words(names);
    if (words.role || words.label || words.foe) return StartClaim::none;
    if (words.player) return StartClaim::player_name;
    if (words.start && !MapWords({layer.names.front()}).foe) return StartClaim::spawn_name;
    return mentions(names, {"player", "hero"}) ? StartClaim::mentions_player : StartClaim::none;
}

// A layer that is named for the start often holds other things too, and then they have names.
StartClaim layer_start_claim(const MapLayer& layer, const MapObject& object) {
    const std::string& name = layer.names.front();
    const MapWords words(layer.names);
    if (!words.start || words.foe || words.ornament || object.is_text || MapWords(object.names).foe)
        return StartClaim::none;
    // One goblin in "Spawns" is the first of many.
    const bool is_alone = layer.objects.size() == 1 && (words.player || !name.ends_with('s'));
    const bool is_nameless = object.names.empty() || words_in(object.names.front()) == " " ||
                             ends_in(object.names.front(), " p default entrance ");
    if (!is_alone && !is_nameless) return StartClaim::none;
    return words.player ? StartClaim::in_player_layer : StartClaim::in_spawn_layer;
}

}  // namespace lunge::inline io
