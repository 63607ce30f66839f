#include "io/editor/dotted_names.hpp"

#include "lunge/io/parse_number.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::inline io {
namespace {

using Dotted = std::optional<std::string>;

Dotted dotted_inside(const Field& field, std::string_view rest);

// `name` is one of the fields, or one of them and then what is inside it.
Dotted dotted_among(std::span<const Field> fields, std::string_view name) {
    if (std::ranges::count(fields, name, &Field::name) > 0) return std::string(name);
    for (const Field& field : fields) {
        if (!name.starts_with(std::string(field.name) + "_")) continue;
        if (const Dotted inner = dotted_inside(field, name.substr(field.name.size() + 1)))
            return std::string(field.name) + "." + *inner;
    }
    return std::nullopt;
}

Dotted dotted_inside(const Field& field, std::string_view rest) {
    if (field.type == Field::Type::table) return dotted_among(field.inner, rest);
    if (!field.is_container()) return std::nullopt;
    const Field& item = field.inner.front();
    if (field.type == Field::Type::keyed && item.type < Field::Type::table) return std::string(rest);
    // A key of the user's own, or a list's number, may hold underscores too.
    for (std::size_t end = rest.find('_'); end != std::string_view::npos; end = rest.find('_', end + 1)) {
        const std::string key(rest.substr(0, end));
        if (field.type != Field::Type::keyed && !parse_number<std::size_t>(key)) break;
        if (const Dotted inner = dotted_inside(item, rest.substr(end + 1))) return key + "." + *inner;
    }
    return field.type != Field::Type::keyed ? dotted_inside(item, rest) : std::nullopt;
}

template <class Type>
void add_tables(const TunedList<Type>& list, std::vector<Field>& fields) {
    for (const Tuned<Type>& entry : list) {
        std::vector<Field> inner = entry.type().fields();
        const bool is_one_field = inner.size() == 1 && inner.front().name.empty();
        fields.push_back(is_one_field ? inner.front() : Field{.type = Field::Type::table, .inner = std::move(inner)});
        fields.back().name = entry.type().name.text();
    }
}

std::vector<Field> all_keys(const Catalog& catalog) {
    std::vector<Field> kind{{.name = "base"}, {.name = "team"}};
    add_tables(catalog.parts, kind);
    std::vector<Field> keys = Trigger::fields();
    for (const std::vector<Field>& more : {kind, Spawner::fields()}) keys.insert(keys.end(), more.begin(), more.end());
    add_tables(catalog.systems, keys);
    keys.push_back({.name = "game", .type = Field::Type::keyed, .inner = {Field{}}});
    keys.push_back(
        {.name = "kinds", .type = Field::Type::keyed, .inner = {{.type = Field::Type::table, .inner = kind}}});
    return keys;
}

}  // namespace

void put_dots_in_names(TileMap& map, const Catalog& catalog) {
    constexpr std::size_t longest = 128;
    const std::vector<Field> keys = all_keys(catalog);
    std::map<std::string, Dotted> known;
    const auto put_dots = [&](Properties& properties) {
        const Properties::Entries entries = properties.all();
        for (const auto& entry : entries) {
            const auto [found, is_new] = known.try_emplace(entry.first);
            if (is_new && entry.first.size() <= longest) found->second = dotted_among(keys, entry.first);
            if (found->second) properties.rename(entry.first, *found->second);
        }
    };
    put_dots(map.properties);
    for (MapLayer& layer : map.layers) {
        for (MapObject& object : layer.objects) put_dots(object.properties);
    }
}

}  // namespace lunge::inline io
