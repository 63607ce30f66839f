#include "inspect/setting_editor.hpp"

#include <fmt/format.h>

#include "inspect/widgets.hpp"

namespace lunge::app {
namespace {

float largest_in(const Setting& value) {
    if (const Vec2* pair = std::get_if<Vec2>(&value)) return std::max(std::abs(pair->x), std::abs(pair->y));
    return static_cast<float>(std::abs(std::get<double>(value)));
}

// Most ranges have no top, so a slider reaches some way past what is usual. Ctrl and a click types any value.
bool slide(const Field& field, Setting& value, const Setting& in_force, const Setting& usual) {
    const float reach = std::max(
        {3 * largest_in(usual), 2 * largest_in(in_force), field.type == Field::Type::whole_number ? 5.0F : 1.0F});
    const float high = std::min(static_cast<float>(field.range.high), reach);
    const int decimals = field.type == Field::Type::whole_number || high > 100 ? 0 : (high > 12 ? 1 : 2);
    const float step = field.range.excludes_low ? std::pow(0.1F, static_cast<float>(decimals)) : 0;
    const float low = std::max(static_cast<float>(field.range.low) + step, -reach);
    std::string format = fmt::format("%.{}f ", decimals);
    for (const char letter : field.unit) format.append(letter == '%' ? 2 : 1, letter);
    if (Vec2* pair = std::get_if<Vec2>(&value)) {
        std::array both{pair->x, pair->y};
        const bool moved = ImGui::SliderFloat2("##value", both.data(), low, high, format.c_str());
        *pair = {both[0], both[1]};
        return moved;
    }
    auto number = static_cast<float>(std::get<double>(value));
    if (!ImGui::SliderFloat("##value", &number, low, high, format.c_str())) return false;
    value = field.type == Field::Type::whole_number ? std::round(number) : number;
    return true;
}

bool choose_among(const Field& field, double& value) {
    const auto old = static_cast<std::size_t>(value);
    if (!ImGui::BeginCombo("##value", std::string(field.choices.at(old)).c_str())) return false;
    for (std::size_t index = 0; index < field.choices.size(); ++index) {
        if (ImGui::Selectable(std::string(field.choices[index]).c_str(), index == old))
            value = static_cast<double>(index);
    }
    ImGui::EndCombo();
    return static_cast<std::size_t>(value) != old;
}

bool drag_point(Vec3& point, bool is_2d) {
    constexpr float metres_a_pixel = 0.05F;
    std::array axes{point.x, point.y, point.z};
    const bool moved = is_2d ? ImGui::DragFloat2("##value", axes.data(), metres_a_pixel, 0, 0, "%.2f")
                             : ImGui::DragFloat3("##value", axes.data(), metres_a_pixel, 0, 0, "%.2f");
    point = {axes[0], axes[1], axes[2]};
    return moved;
}

bool edit_value(const Field& field, Setting& value, const SettingContext& context) {
    if (field.type == Field::Type::point) return drag_point(std::get<Vec3>(value), context.is_2d);
    if (field.type == Field::Type::choice) return choose_among(field, std::get<double>(value));
    if (field.type == Field::Type::flag) {
        bool on = std::get<double>(value) != 0;
        const bool clicked = ImGui::Checkbox("##value", &on);
        value = on ? 1.0 : 0.0;
        return clicked;
    }
    if (!std::holds_alternative<std::string>(value)) return slide(field, value, context.in_force, context.usual);
    constexpr std::size_t room_to_type = 256;
    auto& text = std::get<std::string>(value);
    text.append(room_to_type, '\0');
    const bool typed = ImGui::InputText("##value", text.data(), text.size());
    text.resize(text.find('\0'));
    return typed;
}

void explain_on_hover(const Field& field) {
    if (!ImGui::IsItemHovered()) return;
    ImGui::SetNextWindowSize({20 * ImGui::GetFontSize(), 0});
    ImGui::BeginTooltip();
    wrapped_text(field.meaning);
    ImGui::EndTooltip();
}

const Setting& item_or(const Setting& list, std::size_t index, const Setting& otherwise) {
    const std::vector<Setting>& values = std::get<SettingList>(list).values;
    return index < values.size() ? values[index] : otherwise;
}

// A copy of the last is valid, and is often nearly what is wanted.
void add_item(const Field& field, SettingList& list) {
    const Field& item = field.inner.front();
    Setting value = list.values.empty() ? item.initial() : list.values.back();
    if (std::holds_alternative<double>(value) && item.refusal(value))
        value = std::min(item.range.low + 1, item.range.high);
    list.values.push_back(std::move(value));
}

// The keys of a table are the author's to write, so only a list grows and shrinks here.
bool resize(const Field& field, SettingList& list) {
    if (field.type != Field::Type::list && field.type != Field::Type::optional) return false;
    const std::size_t before = list.values.size();
    const bool can_grow = field.type == Field::Type::list || before == 0;
    if (can_grow && ImGui::SmallButton("Add")) add_item(field, list);
    if (can_grow && before > 0) ImGui::SameLine();
    if (before > 0 && ImGui::SmallButton(can_grow ? "Remove last" : "Remove")) list.values.pop_back();
    return list.values.size() != before;
}

bool edit_items(const Field& field, SettingList& list, const SettingContext& context) {
    const Setting initial = field.is_container() ? field.inner.front().initial() : Setting();
    bool changed = false;
    for (std::size_t index = 0; index < list.values.size(); ++index) {
        const Setting& in_force = item_or(context.in_force, index, initial);
        const SettingContext own{in_force, item_or(context.usual, index, initial), context.is_2d, context.is_read_only};
        // An optional table's keys need no branch of their own.
        const bool is_bare = field.type == Field::Type::optional && field.inner.front().type == Field::Type::table;
        const std::string unnamed = field.type == Field::Type::optional ? "value" : std::to_string(index);
        changed |=
            edit_setting(field.field_of_item(index), !list.keys.empty() ? list.keys[index] : (is_bare ? "" : unnamed),
                         list.values[index], own, list.values[index] == in_force ? palette::text : palette::caution);
    }
    ImGui::BeginDisabled(context.is_read_only);
    changed |= resize(field, list);
    ImGui::EndDisabled();
    return changed;
}

}  // namespace

bool edit_setting(const Field& field, std::string_view label, Setting& value, const SettingContext& context,
                  Ink label_ink) {
    // A field with no name is the whole of its table.
    if (auto* entries = label.empty() ? std::get_if<SettingList>(&value) : nullptr) {
        if (entries->values.empty()) wrapped_text("It has no entries. Add them in the scene.", palette::quiet);
        return edit_items(field, *entries, context);
    }
    bool changed = false;
    ImGui::PushID(label.data(), label.data() + label.size());
    if (auto* list = std::get_if<SettingList>(&value)) {
        const std::string title =
            field.is_container() ? fmt::format("{} ({})", label, list->values.size()) : std::string(label);
        ImGui::PushStyleColor(ImGuiCol_Text, packed_color(label_ink));
        const bool is_open = ImGui::TreeNodeEx("items", ImGuiTreeNodeFlags_SpanAvailWidth, "%s", title.c_str());
        ImGui::PopStyleColor();
        explain_on_hover(field);
        if (is_open) {
            changed = edit_items(field, *list, context);
            ImGui::TreePop();
        }
    } else {
        ImGui::AlignTextToFramePadding();
        wrapped_text(label, label_ink);
        explain_on_hover(field);
        ImGui::SameLine(0.46F * ImGui::GetWindowWidth());
        ImGui::SetNextItemWidth(-1);
        ImGui::BeginDisabled(context.is_read_only);
        changed = edit_value(field, value, context);
        ImGui::EndDisabled();
    }
    ImGui::PopID();
    return changed;
}

}  // namespace lunge::app
