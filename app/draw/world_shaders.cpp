#include "draw/world_shaders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "draw/culling.hpp"
#include "draw/shader_text.hpp"

namespace lunge::app {
namespace {

// In the order of `WorldShaders::Use`.
constexpr std::array<std::pair<std::string_view, std::string_view>, 18> stage_files{
    {{"level.vert", "depth.frag"},
     {"block.vert", "depth.frag"},
     {"scenery.vert", "depth.frag"},
     {"rig.vert", "depth.frag"},
     {"level.vert", "level.frag"},
     {"block.vert", "block.frag"},
     {"scenery.vert", "scenery.frag"},
     {"rig.vert", "rig.frag"},
     {"level.vert", "crease.frag"},
     {"coat.vert", "coat.frag"},
     {"pool.vert", "pool.frag"},
     {"side_water.vert", "side_water.frag"},
     {"wisp.vert", "wisp.frag"},
     {"spark.vert", "spark.frag"},
     {"front.vert", "front.frag"},
     {"sky.vert", "sky.frag"},
     {"panel.vert", "panel.frag"},
     {"sky.vert", "veil.frag"}}};

std::string constant(const std::string& name, bool on) {
    return fmt::format("const bool has_{} = {};\n", name, on);
}

std::string constant(const std::string& name, float number) {
    return fmt::format("const float {} = float({});\n", name, number);
}

std::string constant(const std::string& name, Vec2 pair) {
    return fmt::format("const vec2 {} = vec2({}, {});\n", name, pair.x, pair.y);
}

std::string constant(const std::string& name, Vec3 color) {
    return fmt::format("const vec3 {} = vec3({}, {}, {});\n", name, color.x, color.y, color.z);
}

std::string constant(const std::string& name, const std::string& choice) {
    return fmt::format("const int {} = choice_{};\n", name, choice);
}

std::string constants_of(Style& style) {
    std::string text;
    std::vector<std::string_view> words;
    for (StyleKey& key : keys_of(style)) {
        if (std::holds_alternative<std::string*>(key.member) && key.choices.empty()) continue;
        for (const std::string_view word : key.choices) {
            if (std::ranges::count(words, word) > 0) continue;
            text += fmt::format("const int choice_{} = {};\n", word, words.size());
            words.push_back(word);
        }
        std::ranges::replace(key.name, '.', '_');
        text += std::visit([&key](auto* member) { return constant(key.name, *member); }, key.member);
    }
    return text;
}

}  // namespace

WorldShaders::WorldShaders(Style style, bool low_quality, bool casts_shadows, std::size_t waters)
    : constants_(fmt::format("#define MOST_RIPPLES {}\n#define MOST_LIGHTS {}\n#define MOST_WATERS {}\n"
                             "const bool low_quality = {};\nconst bool casts_shadows = {};\n{}",
                             most_ripples(low_quality), most_lights(low_quality), waters, low_quality, casts_shadows,
                             constants_of(style))) {}

WorldShaders::Source WorldShaders::source(Use use, Views views) const {
    const auto [vertex, fragment] = stage_files.at(static_cast<std::size_t>(use));
    const std::string start =
        fmt::format("#define VIEWS {}\nconst bool parallel = {};\n{}{}", views == Views::pair ? 2 : 1,
                    views == Views::parallel, shader_text("views.glsl"), shader_text("common.glsl"));
    const bool matches_depths = vertex == "level.vert" || vertex == "scenery.vert";
    Source source{fmt::format("#define VERTEX\n{}{}{}", matches_depths ? "#define MATCHES_DEPTHS\n" : "", start,
                              shader_text(vertex)),
                  {}};
    // Depths need none of it, and each line costs time as a game starts.
    if (fragment != "depth.frag") {
        source.fragment = constants_ + start;
        for (const char* file : {"air.glsl", "light.glsl", "water.glsl", "pattern.glsl", "surface.glsl"})
            source.fragment += shader_text(file);
    }
    source.fragment += shader_text(fragment);
    return source;
}

const Program& WorldShaders::program(Use use, Views views) {
    if (const auto known = programs_.find({use, views}); known != programs_.end()) return known->second;
    const Source text = source(use, views);
    return programs_.emplace(std::pair{use, views}, Program({text.vertex}, {text.fragment})).first->second;
}

}  // namespace lunge::app
