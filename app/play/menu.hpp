#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <vector>

#include "play/palette.hpp"

namespace lunge::app {

/// A title and a list to choose from, by keyboard or mouse.
class Menu {
public:
    Menu(std::string title, std::string note, std::vector<std::string> items, Ink ink = palette::accent)
        : title_(std::move(title)), note_(std::move(note)), items_(std::move(items)), ink_(ink) {}

    /// Returns the index of the item that the event chose, if it chose one.
    std::optional<std::size_t> handle(const SDL_Event& event);

    /// `pixel_density` is the window's, so that the menu can tell where the pointer is.
    void draw(Canvas& canvas, float pixel_density);

private:
    [[nodiscard]] std::optional<std::size_t> item_at(int x, int y) const;

    std::string title_;
    std::string note_;
    std::vector<std::string> items_;
    Ink ink_;
    std::size_t selected_ = 0;
    std::vector<Rect> places_;  ///< As last drawn.
    float units_per_point_ = 1;
};

}  // namespace lunge::app
