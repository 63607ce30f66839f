// Mesa forgives what other drivers refuse, so the shaders also go through Khronos's reference compiler.

#include <gmock/gmock.h>

#include <cstdlib>

#include "draw/shader_text.hpp"
#include "draw/world_shaders.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using ShaderSource = app::WorldShaders::Source;
using ShaderViews = app::WorldShaders::Views;

std::vector<ShaderSource> shaders_for(std::initializer_list<ShaderViews> all_views) {
    using app::shader_text;
    std::vector<ShaderSource> sources{
        {std::string(shader_text("sprite.vert")), std::string(shader_text("sprite.frag"))},
        {std::string(shader_text("canvas.vert")),
         "#define IS_GLYPH (form == 1)\n" + std::string(shader_text("canvas.frag"))}};
    for (const ShaderViews views : all_views) {
        // Waters are the one choice that leaves code out. The rest are constants.
        const app::WorldShaders shaders({}, false, true, views == ShaderViews::parallel ? 0 : 2);
        for (int use = 0; use <= static_cast<int>(app::WorldShaders::Use::veil); ++use)
            sources.push_back(shaders.source(static_cast<app::WorldShaders::Use>(use), views));
    }
    return sources;
}

// It prints what it refuses.
bool are_valid_as(const std::string& dialect, const std::vector<ShaderSource>& sources) {
    TempFolder folder;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        folder.write(std::to_string(index) + ".vert", dialect + sources[index].vertex);
        folder.write(std::to_string(index) + ".frag", dialect + sources[index].fragment);
    }
    const std::string command =
        "said=$(glslangValidator '" + folder.path().string() + "'/*) || { echo \"$said\" | grep -B1 ERROR; false; }";
    return std::system(command.c_str()) == 0;  // NOLINT(cert-env33-c, concurrency-mt-unsafe)
}

TEST(Shaders, AreValidAsTheOldestGlsl) {
    EXPECT_TRUE(are_valid_as("#version 330 core\n", shaders_for({ShaderViews::parallel, ShaderViews::pair})));
}

// Some drivers reserve the keywords of every version that they know.
TEST(Shaders, UseNoKeywordOfTheNewestGlsl) {
    EXPECT_TRUE(are_valid_as("#version 460 core\n", shaders_for({ShaderViews::pair})));
}

// Browsers have only this dialect, which is stricter.
TEST(Shaders, AreValidForOpenGlEs) {
    const std::string dialect = "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n";
    EXPECT_TRUE(are_valid_as(dialect, shaders_for({ShaderViews::perspective})));
    EXPECT_FALSE(are_valid_as(dialect, {{"void main() { float meant_to_be_refused = 1 / 2.0; }", "void main() {}"}}));
}

// glslang lets a shader define these again, but Apple's compiler does not.
TEST(Shaders, LeaveTheNamesOfBuiltInNoiseAlone) {
    for (const auto& [name, text] : shader_files)
        EXPECT_THAT(std::string(text), testing::Not(testing::ContainsRegex("\\<noise[1-4]\\>"))) << name;
}

}  // namespace
}  // namespace lunge::test
