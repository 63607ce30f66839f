#pragma once

#include <map>

#include "draw/gl.hpp"
#include "lunge/io/style.hpp"

namespace lunge::app {

/// The shaders that draw a world, with one style's values compiled into them. Each is compiled when first used.
class WorldShaders {
public:
    enum class Use {
        level_depth,
        block_depth,
        scenery_depth,
        rig_depth,
        level,
        block,
        scenery,
        rig,
        crease,
        coat,
        pool,
        side_water,
        wisp,
        spark,
        front,
        sky,
        panel,
        veil
    };

    /// What a pass draws: one view with a perspective, one with none, or two with perspectives, side by side.
    enum class Views { perspective, parallel, pair };

    struct Source {
        std::string vertex;
        std::string fragment;
    };

    /// Each pixel is tested against `waters` boxes of water.
    WorldShaders(Style style, bool low_quality, bool casts_shadows, std::size_t waters = 0);

    /// With no version, since it is valid as GLSL 3.30 and as GLSL ES 3.00. A pair needs clip distances, which
    /// the second has only as an extension.
    [[nodiscard]] Source source(Use use, Views views) const;

    const Program& program(Use use, Views views);

private:
    std::string constants_;
    std::map<std::pair<Use, Views>, Program> programs_;
};

}  // namespace lunge::app
