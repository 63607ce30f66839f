// The kinds and their tuning, as an editor shows them.

#include "lunge/core/text.hpp"
#include "lunge/io/scene_sources.hpp"
#include "names.hpp"
#include "scene.hpp"
#include "values.hpp"

namespace lunge::c {
namespace {

std::vector<Kind> kinds_known_to(const Game& game) {
    std::vector<Kind> kinds;
    std::set<std::string> names;
    const auto add_new = [&](std::span<const Kind> more) {
        for (const Kind& kind : more) {
            if (kind.made_for.empty() && names.insert(lowercase(kind.name)).second) kinds.push_back(kind);
        }
    };
    add_new(game.scene.setup.kinds);
    add_new(value_or_refuse(all_builtin_kinds(game.scene.setup.catalog)));
    return kinds;
}

std::uint32_t type_code_of(Field::Type type) {
    using Type = Field::Type;
    constexpr std::array<std::pair<Type, std::uint32_t>, 8> codes{{{Type::number, LUNGE_FIELD_NUMBER},
                                                                   {Type::whole_number, LUNGE_FIELD_WHOLE},
                                                                   {Type::flag, LUNGE_FIELD_FLAG},
                                                                   {Type::choice, LUNGE_FIELD_CHOICE},
                                                                   {Type::pair, LUNGE_FIELD_PAIR},
                                                                   {Type::point, LUNGE_FIELD_POINT},
                                                                   {Type::text, LUNGE_FIELD_TEXT},
                                                                   {Type::name, LUNGE_FIELD_TEXT}}};
    const auto code = std::ranges::find(codes, type, &std::pair<Type, std::uint32_t>::first);
    return code != codes.end() ? code->second : std::uint32_t{LUNGE_FIELD_OTHER};
}

LungeSetting setting_of(const Part& part, const Field& field, bool in_kind) {
    const Setting value = field.read != nullptr ? field.get(part.tuning()) : Setting{};
    const auto* text = std::get_if<std::string>(&value);
    std::string choices;
    for (const std::string_view choice : field.choices) choices.append(choices.empty() ? "" : ",").append(choice);
    LungeSetting setting{.part = lasting(part.type().name.text()).data(),
                         .name = lasting(field.name).data(),
                         .unit = lasting(field.unit).data(),
                         .meaning = lasting(field.meaning).data(),
                         .choices = lasting(choices).data(),
                         .text = text != nullptr ? lasting(*text).data() : "",
                         .low = field.range.low,
                         .high = field.range.high,
                         .value = {},
                         .type = type_code_of(field.type),
                         .excludes_low = bool_of(field.range.excludes_low),
                         .in_kind = bool_of(in_kind)};
    if (const auto* number = std::get_if<double>(&value)) setting.value.x = static_cast<float>(*number);
    if (const auto* pair = std::get_if<Vec2>(&value)) setting.value = {pair->x, pair->y, 0};
    if (const auto* point = std::get_if<Vec3>(&value)) setting.value = to_c(*point);
    return setting;
}

void add_settings(const Part& part, bool in_kind, std::vector<LungeSetting>& settings) {
    std::vector<Field> fields = part.type().fields();
    // A table with no keys can still be given to a kind.
    if (fields.empty()) fields.push_back({.meaning = part.type().meaning, .type = Field::Type::table});
    for (const Field& field : fields) settings.push_back(setting_of(part, field, in_kind));
}

}  // namespace
}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_scene_kind_names(LungeScene scene, const LungeName** names, size_t* count) {
    return with<OpenScene>(__func__, scene, [&](OpenScene& opened) {
        const ArrayOut out(names, sizeof(LungeName), count, "names");
        opened.kind_names.clear();
        for (const Kind& kind : kinds_known_to(*opened.game)) opened.kind_names.push_back(name_of(kind.name));
        out.give(opened.kind_names);
    });
}

LungeStatus lunge_scene_settings(LungeScene scene, const char* kind, const LungeSetting** settings, size_t size,
                                 size_t* count) {
    return with<OpenScene>(__func__, scene, [&](OpenScene& opened) {
        const ArrayOut out(settings, size, count, "settings");
        const std::string_view name = required_text(kind, "kind");
        const std::vector<Kind> kinds = kinds_known_to(*opened.game);
        const auto found =
            std::ranges::find_if(kinds, [name](const Kind& one) { return equals_ignoring_case(one.name, name); });
        if (found == kinds.end()) {
            std::vector<std::string_view> known(kinds.size());
            std::ranges::transform(kinds, known.begin(), &Kind::name);
            misuse(in_quotes(name) + " is not a known kind" + suggestion(name, known));
        }
        opened.settings.clear();
        for (const Part& listed : opened.game->scene.setup.catalog.parts) {
            const Part* own = found->parts.find(listed.type().name);
            if (listed.type().comes_with == 0)
                add_settings(own != nullptr ? *own : listed, own != nullptr, opened.settings);
        }
        out.give(opened.settings);
    });
}
