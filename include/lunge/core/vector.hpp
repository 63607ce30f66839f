#pragma once

#include <cmath>

namespace lunge {

/// A stick's deflection, with x to the right and y forward; or a point in 2D.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float by) { return {v.x * by, v.y * by}; }
};

/// A point or direction, in metres. Right-handed, with Y up.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
    friend constexpr Vec3 operator*(Vec3 v, float s) { return {v.x * s, v.y * s, v.z * s}; }
    friend constexpr Vec3 operator/(Vec3 v, float s) { return {v.x / s, v.y / s, v.z / s}; }
    constexpr Vec3& operator+=(Vec3 v) { return *this = *this + v; }
    constexpr Vec3& operator-=(Vec3 v) { return *this = *this - v; }
    constexpr Vec3& operator*=(float s) { return *this = *this * s; }
};

/// The vector that points `height` metres straight up.
constexpr Vec3 up(float height = 1) {
    return {0, height, 0};
}

/// The vector as seen from above: its y is dropped.
constexpr Vec3 flat(Vec3 v) {
    return {v.x, 0, v.z};
}

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

constexpr float length_squared(Vec3 v) {
    return dot(v, v);
}

inline float length(Vec3 v) {
    return std::sqrt(dot(v, v));
}

inline float distance(Vec3 a, Vec3 b) {
    return length(a - b);
}

inline bool is_finite(Vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// The unit vector along `v`, or `fallback` when `v` is too short to have a direction.
inline Vec3 normalized(Vec3 v, Vec3 fallback = {}) {
    constexpr float shortest = 1e-12F;
    const float size = length(v);
    return size > shortest ? v / size : fallback;
}

/// `v`, shortened to `limit` if it is longer.
inline Vec3 limited(Vec3 v, float limit) {
    const float size = length(v);
    return size > limit ? v * (limit / size) : v;
}

}  // namespace lunge
