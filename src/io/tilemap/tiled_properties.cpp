#include "io/tilemap/tiled_properties.hpp"

#include "io/text/text_file.hpp"

namespace lunge::inline io {
namespace {

// Tiled writes "#aarrggbb".
bool has_alpha_digits(const std::string& text) {
    return text.size() == 9 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

}  // namespace

TiledProperties::TiledProperties(const Node& map) : folder_(map.path().parent_path()) {
    note_names(map);
}

void TiledProperties::note_names(const Node& group) {  // NOLINT(misc-no-recursion): files are bounded
    for (const Node& layer : group.list("layers")) {
        note_names(layer);
        for (const Node& object : layer.list("objects"))
            ++name_counts_[names_[object.text("id")] = object.text("name")];
    }
}

// A reference is to one object, so a name that is missing or shared will not do.
std::string TiledProperties::name_of(const std::string& id) const {
    const auto found = names_.find(id);
    const std::string name = found != names_.end() ? found->second : "";
    return !name.empty() && name_counts_.at(name) == 1 ? name : name + "#" + id;
}

void TiledProperties::name_targets(TileMap& map) const {
    for (MapLayer& layer : map.layers) {
        for (MapObject& object : layer.objects) {
            object.is_target = targets_.contains(object.id);
            if (object.is_target) object.name = name_of(object.id);
        }
    }
}

// A reference, a file or a colour that was left unset has no text.
std::optional<std::string> TiledProperties::plain_text(const std::string& type, const Node& value) {
    const std::string text = value.text();
    if (type == "object") {
        if (text.empty() || text == "0") return std::nullopt;
        targets_.insert(text);
        return name_of(text);
    }
    if (text.empty() && (type == "file" || type == "color")) return std::nullopt;
    if (type == "file") return path_from_map(folder_, resolve_reference(value.path().parent_path(), text));
    // In JSON, the members of a class have no types.
    if ((type == "color" || type.empty()) && has_alpha_digits(text)) return "#" + text.substr(3);
    return text;
}

// NOLINTBEGIN(misc-no-recursion): files are bounded
void TiledProperties::flatten_value(const std::string& name, const std::string& type, const Node& value,
                                    Values& values) {
    if (value.is_plain()) {
        if (std::optional<std::string> text = plain_text(type, value)) values.emplace_back(name, *std::move(text));
        return;
    }
    const std::string prefix = name + ".";
    for (const auto& [key, member] : value.members()) flatten_value(prefix + key, "", member, values);
    if (!value.is_list()) return;
    std::string list;
    const std::vector<Node> items = value.items();
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Node& item = items[index];
        const std::string item_name = name + "." + std::to_string(index);
        const bool is_typed = !item.is_plain() && !item.is_list() && item.find("type");
        Values parts;
        is_typed ? flatten(item_name, item, parts) : flatten_value(item_name, "", item, parts);
        if (parts.size() == 1 && parts[0].first == item_name) {
            list += (list.empty() ? "" : ", ") + parts[0].second;
        } else {
            values.insert(values.end(), parts.begin(), parts.end());
        }
    }
    if (!list.empty()) values.emplace_back(name, std::move(list));
}

void TiledProperties::flatten(const std::string& name, const Node& property, Values& values) {
    for (const Node& member : property.list("properties")) flatten(name + "." + member.text("name"), member, values);
    if (const std::optional<Node> value = property.find("value"))
        flatten_value(name, property.text("type", "string"), *value, values);
}
// NOLINTEND(misc-no-recursion)

void TiledProperties::add_old(const Node& values, const std::optional<Node>& types, Properties& properties) {
    Values flat;
    for (const auto& [name, value] : values.members())
        flatten_value(name, types && !types->is_list() ? types->text(name.c_str()) : "", value, flat);
    for (auto& [name, text] : flat) properties.set(name, std::move(text));
}

void TiledProperties::add(const Node& owner, Properties& properties) {
    const std::optional<Node> all = owner.find("properties");
    if (!all) return;
    if (!all->is_plain() && !all->is_list()) return add_old(*all, owner.find("propertytypes"), properties);
    Values flat;
    for (const Node& property : all->items()) flatten(property.text("name"), property, flat);
    for (auto& [name, text] : flat) properties.set(name, std::move(text));
}

}  // namespace lunge::inline io
