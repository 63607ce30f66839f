#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <vector>

#include "hud/palette.hpp"

namespace lunge::app {

/// What a key or a gamepad asks of a menu.
enum class MenuKey { none, up, down, left, right, confirm, back };
MenuKey menu_key_of(const SDL_Event& event);

/// A title and a list to choose from, by keyboard, mouse or gamepad.
class Menu {
public:
    Menu(std::string title, std::string note, std::vector<std::string> items, Ink ink = palette::accent)
        : title_(std::move(title)), note_(std::move(note)), items_(std::move(items)), ink_(ink) {}

    /// With a value for each item, it is drawn as a table.
    void set_values(std::vector<std::string> values) { values_ = std::move(values); }
    void set_note(std::string note) { note_ = std::move(note); }
    [[nodiscard]] const std::string& note() const { return note_; }
    [[nodiscard]] const std::vector<std::string>& items() const { return items_; }
    [[nodiscard]] std::size_t selected() const { return selected_; }
    void select(std::size_t index) { selected_ = index; }

    /// Returns the index of the item that the event chose, if it chose one.
    std::optional<std::size_t> handle(const SDL_Event& event);

    /// Whether a click is on the half of a value that lessens it.
    [[nodiscard]] bool lessens(const SDL_Event& event) const;

    /// `pixel_density` is the window's, so that the menu can tell where the pointer is.
    void draw(Canvas& canvas, float pixel_density);
    /// With no shade or footer, for a panel. A pointer's position is then in the canvas's units.
    void draw_bare(Canvas& canvas);

    /// As last drawn.
    [[nodiscard]] std::optional<std::size_t> item_at(int x, int y) const;
    /// For a pointer with no wheel: it scrolls a table by one row while it is just over or under the rows that show.
    void scroll_toward(int x, int y);

private:
    /// Returns where it ends.
    float draw_heading(Canvas& canvas) const;
    void draw_list(Canvas& canvas, float top);
    void draw_table(Canvas& canvas, float top);

    std::string title_;
    std::string note_;
    std::vector<std::string> items_;
    std::vector<std::string> values_;
    Ink ink_;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
    std::vector<Rect> places_;  ///< As last drawn, by item.
    Rect table_;                ///< As last drawn.
    float units_per_point_ = 1;
};

}  // namespace lunge::app
