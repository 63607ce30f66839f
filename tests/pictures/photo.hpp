#pragma once

#include <ostream>
#include <vector>

#include "draw/size.hpp"
#include "lunge/core/vector.hpp"

namespace lunge::test {

/// A part of a photo, in shares of its width and height from the top left.
struct Region {
    float left = 0;
    float top = 0;
    float right = 1;
    float bottom = 1;
};

/// What was drawn. Colours are red, green and blue, from 0 to 255.
struct Photo {
    app::Size size;
    std::vector<unsigned char> rgb;

    [[nodiscard]] Vec3 at(int x, int y) const {
        const auto first = 3 * static_cast<std::size_t>(y * size.width + x);
        return {static_cast<float>(rgb.at(first)), static_cast<float>(rgb.at(first + 1)),
                static_cast<float>(rgb.at(first + 2))};
    }

    /// The mean of `measure(x, y)` over a region.
    template <class Measure>
    [[nodiscard]] auto average(Region region, Measure measure) const {
        const auto pixel = [](float share, int side) { return static_cast<int>(share * static_cast<float>(side)); };
        decltype(measure(0, 0)) sum{};
        float count = 0;
        for (int y = pixel(region.top, size.height); y < pixel(region.bottom, size.height); ++y) {
            for (int x = pixel(region.left, size.width); x < pixel(region.right, size.width); ++x, ++count)
                sum += measure(x, y);
        }
        return sum / count;
    }

    [[nodiscard]] Vec3 color(Region region = {}) const {
        return average(region, [this](int x, int y) { return at(x, y); });
    }

    /// Of the region's pixels, those whose colour passes a test.
    template <class Test>
    [[nodiscard]] float share(Test test, Region region = {}) const {
        return average(region, [&](int x, int y) { return test(at(x, y)) ? 1.0F : 0.0F; });
    }

    /// The mean column of those pixels.
    template <class Test>
    [[nodiscard]] float column(Test test, Region region = {}) const {
        return average(region, [&](int x, int y) { return test(at(x, y)) ? static_cast<float>(x) : 0.0F; }) /
               share(test, region);
    }

    /// The share of pixels that plainly differ from another photo's.
    [[nodiscard]] float difference(const Photo& other, Region region = {}) const {
        return average(region, [&](int x, int y) { return distance(at(x, y), other.at(x, y)) > 10 ? 1.0F : 0.0F; });
    }

    /// A quarter turn counterclockwise.
    [[nodiscard]] Photo turned() const {
        Photo photo{{size.height, size.width}, {}};
        for (int x = size.width - 1; x >= 0; --x) {
            for (int y = 0; y < size.height; ++y) {
                const auto first = rgb.begin() + 3 * std::ptrdiff_t{y * size.width + x};
                photo.rgb.insert(photo.rgb.end(), first, first + 3);
            }
        }
        return photo;
    }
};

inline bool is_red(Vec3 color) {
    return color.x > 90 && color.x > 2 * color.y && color.x > 2 * color.z;
}
inline bool is_green(Vec3 color) {
    return is_red({color.y, color.x, color.z});
}

}  // namespace lunge::test
