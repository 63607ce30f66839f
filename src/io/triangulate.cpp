#include "io/triangulate.hpp"

#include <algorithm>
#include <numeric>

#include "collide/precise.hpp"

namespace lunge::inline io {
namespace {

// Clips ears: corners whose triangle holds no other part of the polygon.
class EarClipper {
public:
    explicit EarClipper(std::span<const Vec3> corners) : points_(corners), corners_(corners.size()) {
        std::iota(corners_.begin(), corners_.end(), 0);
        for (std::size_t i = 2; i < corners.size(); ++i) {
            const Precise area = span_of(corners[0], corners[i - 1], corners[i]);
            normal_ = {normal_.x + area.x, normal_.y + area.y, normal_.z + area.z};
        }
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Triangle corner = ear(i);
            if (turn(corner.a, corner.b, corner.c) <= 0) hollows_.push_back(corner.b);
        }
    }

    void clip(std::vector<std::size_t>& order) {
        // A polygon that crosses itself may have no ear. The limit on tries keeps such a one quick, as a fan.
        std::size_t tries_left = 16 * corners_.size();
        std::size_t misses = 0;
        for (std::size_t at = 1; corners_.size() > 3; at %= corners_.size()) {
            if (tries_left == 0 || misses > corners_.size() || is_ear(ear(at))) {
                std::ranges::copy(corners_about(at), std::back_inserter(order));
                corners_.erase(corners_.begin() + static_cast<std::ptrdiff_t>(at));
                misses = 0;
            } else {
                ++at;
                ++misses;
                --tries_left;
            }
        }
        std::ranges::copy(corners_, std::back_inserter(order));
    }

private:
    static Precise span_of(Vec3 a, Vec3 b, Vec3 c) { return cross(precise(b) - precise(a), precise(c) - precise(a)); }

    // Positive when the three points wind as the polygon does.
    [[nodiscard]] double turn(Vec3 a, Vec3 b, Vec3 c) const { return dot(span_of(a, b, c), normal_); }

    [[nodiscard]] std::array<std::size_t, 3> corners_about(std::size_t at) const {
        const std::size_t count = corners_.size();
        return {corners_[(at + count - 1) % count], corners_[at], corners_[(at + 1) % count]};
    }

    [[nodiscard]] Triangle ear(std::size_t at) const {
        const auto [before, own, after] = corners_about(at);
        return {points_[before], points_[own], points_[after]};
    }

    [[nodiscard]] bool is_ear(const Triangle& ear) const {
        const auto inside = [&](Vec3 point) {
            return point != ear.a && point != ear.b && point != ear.c && turn(ear.a, ear.b, point) >= 0 &&
                   turn(ear.b, ear.c, point) >= 0 && turn(ear.c, ear.a, point) >= 0;
        };
        return turn(ear.a, ear.b, ear.c) > 0 && std::ranges::none_of(hollows_, inside);
    }

    std::span<const Vec3> points_;
    std::vector<std::size_t> corners_;  // those not yet clipped
    std::vector<Vec3> hollows_;         // only a corner that is not convex can poke into an ear
    Precise normal_;
};

}  // namespace

void triangulate(std::span<const Vec3> corners, std::vector<std::size_t>& order) {
    order.clear();
    if (corners.size() == 3) {
        order = {0, 1, 2};
    } else if (corners.size() > 3) {
        EarClipper(corners).clip(order);
    }
}

}  // namespace lunge::inline io
