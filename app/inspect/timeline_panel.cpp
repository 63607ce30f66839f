#include <fmt/format.h>

#include "inspect/panels.hpp"
#include "inspect/widgets.hpp"

namespace lunge::app {
namespace {

// Ticks, laid along the screen.
struct Track {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    float left = 0;
    float width = 0;

    [[nodiscard]] float x_of(std::uint64_t tick) const {
        return left + width * static_cast<float>(std::clamp(tick, first, last) - first) /
                          static_cast<float>(std::max<std::uint64_t>(1, last - first));
    }
    [[nodiscard]] std::uint64_t tick_at(float x) const {
        return first + static_cast<std::uint64_t>(
                           std::lround(std::clamp((x - left) / width, 0.0F, 1.0F) * static_cast<float>(last - first)));
    }
};

// Steps of the golden ratio keep a row's hues far apart, however many states it has.
ImU32 color_of_state(std::size_t place) {
    return ImColor::HSV(std::fmod(0.58F + 0.618F * static_cast<float>(place), 1.0F), 0.55F, 0.55F);
}

void draw_bands(const std::deque<History::Band>& bands, const Track& track, std::uint64_t end, float top,
                float height) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({track.left, top}, {track.left + track.width, top + height},
                       packed_color(palette::accent.faded(0.08F)));
    std::map<std::string_view, std::size_t> places;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const std::string& state = bands[index].state;
        if (state.empty()) continue;
        const ImVec2 from{track.x_of(bands[index].from), top};
        const ImVec2 to{std::max(from.x + 1, track.x_of(index + 1 < bands.size() ? bands[index + 1].from : end)),
                        top + height};
        list.AddRectFilled(from, to, color_of_state(places.try_emplace(state, places.size()).first->second));
        if (ImGui::CalcTextSize(state.c_str()).x + 8 < to.x - from.x)
            list.AddText({from.x + 4, top + 1}, packed_color(palette::text), state.c_str());
        if (ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(from, to)) ImGui::SetTooltip("%s", state.c_str());
    }
}

void show_transport(Flow& flow) {
    const World& world = flow.stage().session().world();
    const std::uint64_t now = world.tick();
    const ImVec2 size{4.4F * ImGui::GetFontSize(), 0};
    ImGui::PushButtonRepeat(true);
    const bool back = ImGui::Button("< Step", size);
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    if (ImGui::Button(flow.is_held() ? "Play" : "Pause", size)) flow.hold(!flow.is_held());
    ImGui::SameLine();
    ImGui::PushButtonRepeat(true);
    const bool on = ImGui::Button("Step >", size);
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    ImGui::Text("%s",
                fmt::format("{:.2f} s   tick {}", static_cast<double>(now) / world.rules().tick_rate(), now).c_str());
    ImGui::SameLine(26 * ImGui::GetFontSize());
    if (const Stage::Notice& notice = flow.stage().notice(); notice.freshness > 0) {
        ImGui::TextColored(gui_color(palette::caution), "%s", notice.words.c_str());
    } else {
        ImGui::TextDisabled(
            "P: play or pause     Left, Right: step     Click: pick     Right drag, wheel: orbit     F2: keep the last "
            "minute     F1: close");
    }
    if (back || on) flow.hold(true);
    if (on || (back && now > 0)) flow.go_to(on ? now + 1 : now - 1);
}

}  // namespace

void show_timeline(Flow& flow, const Historian& historian) {
    panel("Timeline", Dock::bottom, [&] {
        show_transport(flow);
        const Session& session = flow.stage().session();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const float margin = 5 * ImGui::GetFontSize();
        const Track track{session.past()->oldest(), session.past()->newest(), corner.x + margin,
                          std::max(1.0F, room.x - margin)};
        ImGui::InvisibleButton("track", {std::max(1.0F, room.x), std::max(1.0F, room.y)});
        if (ImGui::IsItemActive()) {
            flow.hold(true);
            flow.go_to(track.tick_at(ImGui::GetMousePos().x));
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float row = room.y / machine_count;
        for (std::size_t machine = 0; machine < machine_count; ++machine) {
            const float top = corner.y + row * static_cast<float>(machine);
            list.AddText({corner.x, top + 1}, packed_color(palette::quiet), machine_names[machine].data());
            draw_bands(historian.history().bands(static_cast<Machine>(machine)), track, historian.reached(), top,
                       row - 2);
        }
        const float now = track.x_of(session.world().tick());
        list.AddLine({now, corner.y - 3}, {now, corner.y + room.y + 1}, packed_color(palette::text), 2);
    });
}

}  // namespace lunge::app
