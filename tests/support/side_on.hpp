#pragma once

#include "support/play.hpp"

// Scene text for 2D.

namespace lunge::test {

inline std::string pair_text(Vec2 point) {
    return "[" + std::to_string(point.x) + ", " + std::to_string(point.y) + "]";
}

/// Keys that follow are its own.
inline std::string slab(Vec2 min, Vec2 max, const std::string& shape = "box") {
    return "[[" + shape + "]]\nmin = " + pair_text(min) + "\nmax = " + pair_text(max) + "\n";
}

inline std::string climber(Vec2 at = {}) {
    return "[player]\nkind = 'climber'\nat = " + pair_text(at) + "\n";
}

inline std::string foe(const std::string& kind, Vec2 at, const std::string& name = "e") {
    return "[[actor]]\nname = '" + name + "'\nkind = '" + kind + "'\nat = " + pair_text(at) + "\n";
}

/// It must come before any table.
inline const std::string side_on = "dimensions = 2\n";
inline const std::string strip = side_on + "[[box]]\nmin = [-40, -1]\nmax = [40, 0]\n";
inline const std::string one_way = "tags = ['one_way']\n";

}  // namespace lunge::test
