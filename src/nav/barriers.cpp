#include "nav/barriers.hpp"

namespace lunge::inline nav {
namespace {

// In metres. A body that touches a barrier is not yet in it, and a way round one is a little wider than that.
constexpr float leeway = 0.02F;
constexpr float berth = 0.1F;

// Seen from above, from the nearest point of its foot.
Vec3 away_from(const Barrier& barrier, Vec3 point) {
    const Vec3 along = flat(barrier.end - barrier.start);
    const Vec3 offset = flat(point - barrier.start);
    return offset -
           (along != Vec3{} ? along * std::clamp(dot(offset, along) / length_squared(along), 0.0F, 1.0F) : along);
}

// The distance from a barrier is convex along a line, so Newton's steps come up to the first touch and never pass it.
std::optional<float> first_within(const Barrier& barrier, float clearance, Vec3 from, Vec3 to) {
    constexpr int most_steps = 16;
    constexpr float grazing = 0.02F;  // a sine
    constexpr float near_enough = 1e-3F;
    const Vec3 move = flat(to - from);
    float share = 0;
    for (int step = 0; step < most_steps && share <= 1; ++step) {
        const Vec3 away = away_from(barrier, from + move * share);
        const float closing = -dot(normalized(away), move);
        const float gap = length(away) - clearance;
        if (closing <= (gap < 0 ? grazing * length(move) : 0)) return std::nullopt;
        if (gap < near_enough) return share;
        share += gap / closing;
    }
    return std::nullopt;
}

}  // namespace

bool Barriers::set(std::span<const Barrier> barriers) {
    if (std::ranges::equal(barriers, given_)) return false;
    given_.assign(barriers.begin(), barriers.end());
    all_.clear();
    for (const Barrier& one : barriers)
        all_.push_back({one.start - origin_, one.end - origin_, one.height, one.radius});
    tree_.update(all_.size(), [this](std::uint32_t index) {
        Bounds feet;
        for (const Vec3 corner : outline_of(all_[index])) feet.include(corner);
        return feet.swept(up(all_[index].height)).swept(up(-body_.height));
    });
    return true;
}

float Barriers::clearance_of(const Barrier& barrier) const {
    return barrier.radius + body_.radius - leeway;
}

bool Barriers::is_level_with(const Barrier& barrier, float feet) const {
    return barrier.start.y < feet + body_.height && barrier.start.y + barrier.height > feet + body_.step_height;
}

std::array<Vec3, 4> Barriers::outline_of(const Barrier& barrier) const {
    const Vec3 along =
        normalized(flat(barrier.end - barrier.start), {1, 0, 0}) * (barrier.radius + body_.radius + berth);
    const Vec3 across = cross(up(), along);
    return {barrier.start - along - across, barrier.end + along - across, barrier.end + along + across,
            barrier.start - along + across};
}

float Barriers::share_before(const Barrier& barrier, Vec3 from, Vec3 to) const {
    const float share = first_within(barrier, clearance_of(barrier), from, to).value_or(1);
    return is_level_with(barrier, from.y + (to.y - from.y) * share) ? share : 1;
}

float Barriers::free_share(Vec3 from, Vec3 to) const {
    float least = 1;
    tree_.for_each_that([&](const Bounds& box) { return box.crossed_by(from, to); },
                        [&](std::uint32_t index) { least = std::min(least, share_before(all_[index], from, to)); });
    return least;
}

bool Barriers::bar(Vec3 from, Vec3 to) const {
    return tree_.any_that([&](const Bounds& box) { return box.crossed_by(from, to); },
                          [&](std::uint32_t index) { return share_before(all_[index], from, to) < 1; });
}

bool Barriers::have_room_at(Vec3 feet) const {
    return !tree_.any_in({feet, feet}, [&](std::uint32_t index) {
        const Barrier& barrier = all_[index];
        return is_level_with(barrier, feet.y) && length(away_from(barrier, feet)) < clearance_of(barrier);
    });
}

}  // namespace lunge::inline nav
