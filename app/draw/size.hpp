#pragma once

namespace lunge::app {

/// In pixels.
struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
    friend bool operator==(Size, Size) = default;
};

}  // namespace lunge::app
