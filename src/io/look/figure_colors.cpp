#include "io/look/figure_colors.hpp"

#include "io/look/figure_numbers.hpp"
#include "io/text/colors.hpp"
#include "lunge/core/text.hpp"

namespace lunge::figures {
namespace {

constexpr std::string_view palette_prefix = "palette.";

bool is_of_palette(const Value& value) {
    return value.is_text() && lowercase(value.text()).starts_with(palette_prefix);
}

bool is_name(const Value& value) {
    return value.is_text() && !value.text().starts_with('#') && !is_of_palette(value);
}

}  // namespace

Colors::Colors(const Layers& layers, Style style, Figure& figure) : figure_(figure) {
    for (const StyleKey& key : keys_of(style)) {
        const auto* color = std::get_if<Vec3*>(&key.member);
        if (color != nullptr && key.name.starts_with(palette_prefix)) palette_.emplace(key.name, **color);
    }
    for (const Table::Entry& entry : layers.section("colors")) named_.emplace(entry.key, Named{entry.value});
    for (auto& [name, color] : named_)
        figure.colors[name] = color.channel = add_channels(figure, paint_of(color.value));
}

const Colors::Named& Colors::find(const std::string& name, const Value& place) const {
    const auto found = named_.find(lowercase(name));
    if (found == named_.end())
        place.refuse(in_quotes(name) + " is not in [colors], nor a colour such as \"#ff8800\"" +
                     suggestion(name, names_in(named_)));
    found->second.is_used = true;
    return found->second;
}

void Colors::warn_of_unused(const Layers& layers) const {
    const std::span<const Layers::Layer> all = layers.all();
    const auto defines = [](const Layers::Layer& layer, const std::string& name) {
        const Value* colors = layer.root.find("colors");
        return colors != nullptr && colors->is_table() && colors->table().find(name) != nullptr;
    };
    if (all.back().path.empty()) return;
    std::vector<std::string_view> used;
    for (const auto& [name, color] : named_) {
        if (color.is_used) used.emplace_back(name);
    }
    for (const auto& entry : named_) {
        const auto inherits = [&](const Layers::Layer& layer) { return defines(layer, entry.first); };
        if (!entry.second.is_used && std::ranges::none_of(all.first(all.size() - 1), inherits))
            figure_.warnings.push_back(entry.second.value.error("nothing has the colour " + in_quotes(entry.first) +
                                                                suggestion(entry.first, used)));
    }
}

Colors::Paint Colors::paint_of(const Value& value, int depth) const {
    constexpr int deepest = 32;
    constexpr Range strengths{0, 100};
    if (depth > deepest) value.refuse("the colours name each other in a circle");
    if (is_name(value)) return paint_of(find(value.text(), value).value, depth + 1);
    if (is_of_palette(value)) {
        const auto found = palette_.find(lowercase(value.text()));
        if (found == palette_.end())
            value.refuse("a style has no " + in_quotes(value.text()) + suggestion(value.text(), names_in(palette_)));
        return {found->second.x, found->second.y, found->second.z, 0};
    }
    if (!value.is_table()) {
        const Vec3 light = read_light(value);
        return {light.x, light.y, light.z, 0};
    }
    const Table table = value.table();
    table.allow_only({"color", "brightness", "glow"});
    const auto [red, green, blue, glow] = paint_of(table.require("color"), depth + 1);
    const float brightness = number_in(table, "brightness", 1, strengths);
    return {red * brightness, green * brightness, blue * brightness, number_in(table, "glow", glow, strengths)};
}

Vec3 Colors::light_of(const Value& value) const {
    const Paint paint = paint_of(value);
    return {paint[0], paint[1], paint[2]};
}

std::uint32_t Colors::channel_named(const std::string& name, const Value& place) const {
    return find(name, place).channel;
}

std::uint32_t Colors::channel_for(const Value& value) {
    return is_name(value) ? channel_named(value.text(), value) : add_channels(figure_, paint_of(value));
}

}  // namespace lunge::figures
