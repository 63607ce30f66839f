#pragma once

#include <array>
#include <string>

namespace lunge::test {

using Units = std::array<int, 3>;

/// A box, in a Quake map's units. `after` is all that follows the texture's name.
inline std::string brush(Units low, Units high, const std::string& texture = "stone",
                         const std::string& after = "0 0 0 1 1") {
    std::string text = "{\n";
    for (std::size_t side = 0; side < 6; ++side) {
        const bool is_high = side >= 3;
        std::array<Units, 3> points{};
        points.fill(is_high ? high : low);
        points[is_high ? 2 : 1][(side + 1) % 3] += 64;
        points[is_high ? 1 : 2][(side + 2) % 3] += 64;
        for (const Units& point : points)
            text += "( " + std::to_string(point[0]) + " " + std::to_string(point[1]) + " " + std::to_string(point[2]) +
                    " ) ";
        text += texture + " " + after + "\n";
    }
    return text + "}\n";
}

/// `keys` are written as key='value', between commas.
inline std::string entity(const std::string& type, const std::string& keys = "", const std::string& brushes = "") {
    std::string text = "{\n\"classname\" \"" + type + "\"\n";
    for (std::size_t at = 0; at < keys.size();) {
        const std::size_t equals = keys.find('=', at);
        const std::size_t end = keys.find('\'', equals + 2);
        text += '"' + keys.substr(at, equals - at) + "\" \"" + keys.substr(equals + 2, end - equals - 2) + "\"\n";
        at = end + 2;
    }
    return text + brushes + "}\n";
}

/// A floor 64 m wide at height 0, with more brushes, and a start in the middle that looks along x.
inline std::string quake_yard(const std::string& brushes = "") {
    return entity("worldspawn", "", brush({-1024, -1024, -32}, {1024, 1024, 0}) + brushes) +
           entity("info_player_start", "origin='0 0 24'");
}

}  // namespace lunge::test
