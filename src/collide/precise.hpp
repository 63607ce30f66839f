#pragma once

#include "lunge/core/vector.hpp"

namespace lunge::inline collide {

/// A vector of doubles, for the few sums in which kilometres cancel to leave millimetres.
struct Precise {
    double x = 0;
    double y = 0;
    double z = 0;

    friend bool operator==(const Precise&, const Precise&) = default;
    friend Precise operator+(const Precise& a, const Precise& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Precise operator*(const Precise& v, double by) { return {v.x * by, v.y * by, v.z * by}; }
    friend Precise operator-(const Precise& a, const Precise& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend double dot(const Precise& a, const Precise& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Precise cross(const Precise& a, const Precise& b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
};

inline Precise precise(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline Vec3 rounded(const Precise& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

}  // namespace lunge::inline collide
