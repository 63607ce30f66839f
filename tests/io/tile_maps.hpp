#pragma once

#include "support/side_on.hpp"

// Small Tiled maps, of 3 by 2 tiles of 10 pixels.

namespace lunge::test {

// Tile 1 is plain, 2 is a slope that rises to the right, 3 is a plank and 4 has the property "collides".
inline const std::string tileset_text =
    R"(<tileset name="t" tilewidth="10" tileheight="10" tilecount="4" columns="2"><image source="t.png"/>
<tile id="1"><objectgroup><object x="0" y="10"><polygon points="0,0 10,-10 10,0"/></object></objectgroup></tile>
<tile id="2" class="OneWay"/><tile id="3"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>)";

inline std::string tmx(const std::string& layers, const std::string& head = "") {
    return R"(<map width="3" height="2" tilewidth="10" tileheight="10" )" + head +
           ">\n<tileset firstgid=\"1\" source=\"sets\\T.tsx\"/>\n" + layers + "</map>";
}

inline std::string csv_layer(const std::string& name, const std::string& cells) {
    return "<layer name=\"" + name + R"(" width="3" height="2"><data encoding="csv">)" + cells + "</data></layer>\n";
}

class Maps : public testing::Test {
protected:
    Maps() {
        std::filesystem::create_directory(folder.path() / "sets");
        folder.write("sets/t.tsx", tileset_text);
    }

    Result<Scene> read(const std::string& text, const std::string& settings = "", const std::string& name = "m.tmx") {
        folder.write(name, text);
        return load_scene(folder.write("s.toml", "level = '" + name + "'\n" + settings));
    }

    std::string refusal(const std::string& text, const std::string& settings = "", const std::string& name = "m.tmx") {
        const Result<Scene> scene = read(text, settings, name);
        return scene ? "(accepted)" : scene.error().message();
    }

    // The height of the ground a quarter of the way across each of the first tiles, or -9 where there is none.
    static std::vector<float> skyline(const Result<Scene>& scene, float left = 0) {
        const TriangleMesh mesh(value_of(scene).setup.level.triangles);
        std::vector<float> heights;
        for (const float x : {0.25F, 1.25F, 2.25F}) {
            const std::optional<RayHit> hit = mesh.raycast({left + x, 50, 0}, {left + x, -50, 0});
            heights.push_back(hit ? std::round(hit->point.y * 100) / 100 : -9);
        }
        return heights;
    }

    TempFolder folder;
};

using Heights = std::vector<float>;

}  // namespace lunge::test
