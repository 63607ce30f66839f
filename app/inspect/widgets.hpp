#pragma once

#include <imgui.h>

#include <string>

#include "hud/palette.hpp"

// What the inspector's panels share.

namespace lunge::app {

inline ImVec4 gui_color(Ink ink) {
    return {ink.red, ink.green, ink.blue, ink.alpha};
}

inline ImU32 packed_color(Ink ink) {
    return ImGui::GetColorU32(gui_color(ink));
}

inline void wrapped_text(std::string_view text, Ink ink = palette::text) {
    ImGui::PushStyleColor(ImGuiCol_Text, gui_color(ink));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

/// A subject, and beside it what there is to say.
inline void labelled_text(std::string_view label, std::string_view text, Ink ink = palette::text) {
    wrapped_text(label, palette::quiet);
    ImGui::SameLine(5.6F * ImGui::GetFontSize());
    wrapped_text(text, ink);
}

/// Runs `fill` inside it, if it is the one that is chosen.
template <class Fill>
void tab(const char* title, Fill fill) {
    if (!ImGui::BeginTabItem(title)) return;
    fill();
    ImGui::EndTabItem();
}

enum class Dock { left, right, bottom };

/// Runs `fill` inside it, unless it is folded up.
template <class Fill>
void panel(const char* title, Dock dock, Fill fill) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float margin = 0.5F * ImGui::GetFontSize();
    const float side = std::min(23 * ImGui::GetFontSize(), 0.36F * screen.x);
    const float foot = 4.6F * ImGui::GetFrameHeightWithSpacing();
    const bool is_foot = dock == Dock::bottom;
    ImGui::SetNextWindowPos(
        {dock == Dock::right ? screen.x - side - margin : margin, is_foot ? screen.y - foot - margin : margin});
    ImGui::SetNextWindowSize(is_foot ? ImVec2{screen.x - 2 * margin, foot}
                                     : ImVec2{side, screen.y - foot - 3 * margin});
    const ImGuiWindowFlags bare = is_foot ? ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoScrollbar : 0;
    if (ImGui::Begin(title, nullptr, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize | bare)) fill();
    ImGui::End();
}

}  // namespace lunge::app
