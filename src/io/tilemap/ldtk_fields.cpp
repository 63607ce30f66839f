#include "io/tilemap/ldtk_fields.hpp"

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

void LdtkFields::note(const Node& entity, MapObject& object) {
    for (const Node& field : entity.list("fieldInstances")) {
        const std::optional<Node> value = field.find("__value");
        if (value && value->is_text() && lowercase(field.text("__identifier")) == "name") object.name = value->text();
    }
    ++name_counts_[object.name];
    const std::string stem = object.name.empty() ? object.type : object.name;
    entities_.emplace(object.id, Entity{object.name, stem + "#" + std::to_string(entities_.size() + 1)});
}

// A reference is to one entity, so a name that is missing or shared will not do. One in a level that was left out is
// known only by its id.
std::string LdtkFields::name_of(const std::string& id) const {
    const auto found = entities_.find(id);
    if (found == entities_.end()) return id;
    const Entity& entity = found->second;
    return !entity.name.empty() && name_counts_.at(entity.name) == 1 ? entity.name : entity.numbered;
}

void LdtkFields::name_if_target(MapObject& object) const {
    object.is_target = targets_.contains(object.id);
    if (object.is_target) object.name = name_of(object.id);
}

std::string LdtkFields::text_of(const Node& value, bool is_file, Grid grid) {
    if (value.is_plain())
        return is_file ? path_from_map(folder_, resolve_reference(folder_, value.text())) : value.text();
    if (const std::optional<Node> id = value.find("entityIid")) return name_of(*targets_.insert(id->text()).first);
    if (value.find("cx")) {
        const Vec2 middle = grid.corner + (map_pair(value, "cx", "cy") + Vec2{0.5F, 0.5F}) * grid.size;
        return number_text(middle.x / scale_) + ", " + number_text(0.0 - middle.y / scale_);
    }
    // What is left is a rectangle of a tileset.
    return value.text("x") + ", " + value.text("y") + ", " + value.text("w") + ", " + value.text("h");
}

Properties LdtkFields::read(const Node& owner, Grid grid) {
    Properties properties;
    for (const Node& field : owner.list("fieldInstances")) {
        const std::optional<Node> value = field.find("__value");
        if (!value) continue;
        const bool is_file = field.text("__type").find("FilePath") != std::string::npos;
        std::optional<std::string> text;
        for (const Node& item : value->is_list() ? value->items() : std::vector{*value}) {
            const bool is_unset = item.is_plain() && !item.is_text() && item.text() == "null";
            if (!is_unset) text = (text ? *text + ", " : "") + text_of(item, is_file, grid);
        }
        if (text) properties.set(field.text("__identifier"), *std::move(text));
    }
    return properties;
}

}  // namespace lunge::inline io
