#include "lunge/core/rotation.hpp"

#include "lunge/core/angle.hpp"

namespace lunge {
namespace {

float alignment(const Rotation& a, const Rotation& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

}  // namespace

Rotation Rotation::about(Vec3 axis, float degrees) {
    const Vec3 part = normalized(axis, up()) * sin_degrees(degrees / 2);
    return {part.x, part.y, part.z, cos_degrees(degrees / 2)};
}

Rotation normalized(const Rotation& rotation) {
    constexpr float shortest = 1e-6F;
    const float size = std::sqrt(alignment(rotation, rotation));
    if (!std::isfinite(size) || size < shortest) return {};
    return {rotation.x / size, rotation.y / size, rotation.z / size, rotation.w / size};
}

Rotation blended(const Rotation& from, const Rotation& to, float share) {
    const float rest = alignment(from, to) < 0 ? share - 1 : 1 - share;
    const auto mix = [&](float Rotation::*part) { return from.*part * rest + to.*part * share; };
    return normalized(Rotation{mix(&Rotation::x), mix(&Rotation::y), mix(&Rotation::z), mix(&Rotation::w)});
}

}  // namespace lunge
