#include "inspect/tuning_panel.hpp"

#include <fmt/format.h>

#include "inspect/setting_editor.hpp"
#include "inspect/widgets.hpp"

namespace lunge::app {
namespace {

void plot(const JumpArcs& arcs) {
    const JumpArc& held = arcs.held;
    wrapped_text(fmt::format("Jump: {:.2f} m high, {:.2f} m far, {:.2f} s", held.height(), held.length(), held.seconds),
                 palette::accent);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, 5.5F * ImGui::GetFontSize()};
    ImGui::Dummy(size);
    const float scale =
        std::min(size.x / (std::floor(held.length() / 4) * 4 + 4), size.y / (std::floor(held.height() / 2) * 2 + 2));
    const auto place = [&](Vec2 metres) {
        return ImVec2{corner.x + metres.x * scale, corner.y + size.y - metres.y * scale};
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 grid = packed_color(palette::quiet.faded(0.22F));
    for (int line = 0; scale > 3 && static_cast<float>(line) * scale <= std::max(size.x, size.y); ++line) {
        const auto metres = static_cast<float>(line);
        if (metres * scale <= size.x) list.AddLine(place({metres, 0}), place({metres, size.y / scale}), grid);
        if (metres * scale <= size.y) list.AddLine(place({0, metres}), place({size.x / scale, metres}), grid);
    }
    for (const JumpArc* arc : {&arcs.tapped, &held}) {
        for (const Vec2 point : arc->points) list.PathLineTo(place(point));
        list.PathStroke(packed_color(arc == &held ? palette::accent : palette::quiet), 0, 2);
    }
}

void show_saving(const Game& game, Tuner& tuner) {
    if (game.recording) return wrapped_text("A recording keeps the tuning that it was made with.", palette::quiet);
    ImGui::BeginDisabled(tuner.unsaved() == 0 || tuner.is_working());
    const std::string words = tuner.is_working() ? "Applying" : fmt::format("Save changes ({})", tuner.unsaved());
    if (ImGui::Button((words + "###save").c_str(), {-1, 0})) tuner.save(game);
    ImGui::EndDisabled();
}

}  // namespace

const Setting* TuningPanel::changed(const Table& table, const Field& field, const Tuner& tuner) const {
    const std::string_view name = table.type->name.text();
    const bool is_dragged =
        dragged_ && dragged_->kind == table.kind && dragged_->table == name && dragged_->field == field.name;
    return is_dragged ? &dragged_->value : tuner.find(table.kind, name, field.name);
}

void TuningPanel::show_table(const Table& table, const Game& game, Tuner& tuner) {
    const std::vector<Field> fields = table.type->fields();
    const std::string name(table.type->name.text());
    if (fields.empty() || !ImGui::CollapsingHeader(name.c_str(), name == "jump" ? ImGuiTreeNodeFlags_DefaultOpen : 0))
        return;
    ImGui::PushID(name.c_str());
    for (const Field& field : fields) {
        const Setting* unsaved = changed(table, field, tuner);
        const Setting in_force = field.get(table.tuning);
        Setting value = unsaved != nullptr ? *unsaved : in_force;
        if (edit_setting(field, field.name, value,
                         {in_force, field.get(table.defaults), game.rules.is_2d(), game.recording.has_value()},
                         unsaved != nullptr ? palette::caution : palette::text))
            dragged_ = {table.kind, name, std::string(field.name), std::move(value), in_force};
    }
    ImGui::PopID();
}

void TuningPanel::predict(const Game& game, KindId kind, const Tuner& tuner) {
    Kind tried = game.rules.kinds()[kind];
    std::vector<Setting> values;
    for (Part& part : tried.parts) {
        for (const Field& field : part.type().fields()) {
            const Table table{listed_kind_of(kind, game.scene.setup), &part.type()};
            if (const Setting* value = changed(table, field, tuner)) field.set(part.tuning(), *value);
            values.push_back(field.get(part.tuning()));
        }
    }
    if (values != std::exchange(predicted_from_, values)) arcs_ = predict_jumps(std::move(tried), game.rules, catalog_);
}

void TuningPanel::update(const Game& game, std::optional<KindId> kind, Tuner& tuner) {
    if (dragged_ && !ImGui::IsAnyItemActive()) tuner.change(*std::exchange(dragged_, {}), game);
    if (kind) predict(game, *kind, tuner);
}

void TuningPanel::show(const Game& game, std::optional<KindId> kind, Tuner& tuner) {
    show_saving(game, tuner);
    if (kind && !arcs_.held.points.empty()) plot(arcs_);
    if (!tuner.status().empty()) wrapped_text(tuner.status(), tuner.has_failed() ? palette::danger : palette::success);
    ImGui::BeginChild("tables");
    const auto show_all = [&](const auto& list, const auto& defaults, std::optional<KindId> owner) {
        for (const auto& entry : list) {
            const auto* usual = defaults.find(entry.type().name);
            show_table({owner, &entry.type(), entry.tuning(), (usual != nullptr ? *usual : entry).tuning()}, game,
                       tuner);
        }
    };
    if (kind) show_all(game.rules.kinds()[*kind].parts, catalog_.parts, listed_kind_of(*kind, game.scene.setup));
    wrapped_text("The whole scene", palette::quiet);
    show_all(game.rules.systems(), catalog_.systems, std::nullopt);
    ImGui::EndChild();
}

}  // namespace lunge::app
