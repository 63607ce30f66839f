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
        wisp,
        spark,
        front,
        sky
    };

    struct Source {
        std::string vertex;
        std::string fragment;
    };

    WorldShaders(Style style, bool low_quality, bool casts_shadows);

    /// With no version, since it is valid as GLSL 3.30 and as GLSL ES 3.00. `parallel` is of the projection.
    [[nodiscard]] Source source(Use use, bool parallel) const;

    const Program& program(Use use, bool parallel);

private:
    std::string constants_;
    std::map<std::pair<Use, bool>, Program> programs_;
};

}  // namespace lunge::app
