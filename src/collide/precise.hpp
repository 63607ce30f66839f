#pragma once

#include "lunge/core/vector.hpp"

namespace lunge {

/// A vector of doubles, for the few sums in which kilometres cancel to leave millimetres.
struct Precise {
    double x = 0;
    double y = 0;
    double z = 0;

    friend Precise operator-(const Precise& a, const Precise& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend double dot(const Precise& a, const Precise& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Precise cross(const Precise& a, const Precise& b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
};

inline Precise precise(Vec3 v) {
    return {v.x, v.y, v.z};
}

}  // namespace lunge
