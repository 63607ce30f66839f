#include <gmock/gmock.h>

#include "support/draw.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

const std::string corners = "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\n";

Result<Scene> read(const std::string& bytes) {
    return load_level(TempFolder().write("level.OBJ", bytes));
}

float area_of(const Scene& level) {
    float area = 0;
    for (const Triangle& face : level.setup.level.triangles)
        area += length(cross(face.b - face.a, face.c - face.a)) / 2;
    return area;
}

TEST(Obj, EveryWayOfWritingASquareGivesIt) {
    for (const std::string& text : {
             corners + "f 1 2 3 4",
             corners + "f -4 -3 -2 -1 # back from the end\n",
             "f 1 2 3 4\n" + corners,
             "o yard\n" + corners + "vt 0 0\nvn 0 1 0\nusemtl None\ns off\nf 1/1/1 2//1 3/1 \\\n 4\n",
             std::string(
                 "\xEF\xBB\xBFv\t-9\t0\t-9\r\nV -9.0 +0 9 1\r\n  v 9e0 0 9 .5 .5 .5\r\nv 9 -0 -9\r\nF 1 2 3 4\r\n"),
         }) {
        const Scene level = value_of(read(text));
        EXPECT_EQ(level.setup.level.triangles.size(), 2U) << text;
        EXPECT_EQ(area_of(level), 324) << text;
        EXPECT_TRUE(level.warnings.empty()) << text;
    }
}

TEST(Obj, AConcavePolygonIsCoveredExactly) {
    EXPECT_PROPERTY([] {
        // A star about the origin, on any plane, whose area is that of its fan.
        const int count = draw_int(4, 40);
        const float tilt = draw_float(-90, 90);
        std::vector<Vec3> points;
        std::string text;
        std::string face = "f";
        for (int i = 0; i < count; ++i) {
            const Vec3 spoke =
                direction_of(360.0F * static_cast<float>(i) / static_cast<float>(count)) * draw_float(1, 9);
            const Vec3 point =
                points.emplace_back(Vec3{spoke.x, spoke.z * sin_degrees(tilt), spoke.z * cos_degrees(tilt)});
            text +=
                "v " + std::to_string(point.x) + " " + std::to_string(point.y) + " " + std::to_string(point.z) + "\n";
            face += " " + std::to_string(i + 1);
        }
        float area = 0;
        for (std::size_t i = 0; i < points.size(); ++i)
            area += length(cross(points[i], points[(i + 1) % points.size()])) / 2;
        const Scene level = value_of(read(text + face));
        RC_ASSERT(std::ssize(level.setup.level.triangles) == count - 2);
        RC_ASSERT(std::abs(area_of(level) - area) < 0.01F);
    });
}

TEST(Obj, WhatIsLeftOutIsSaid) {
    const Scene level = value_of(read(corners + "f 1 2 3\nl 1 2\nl 2 3\nf 1 1 2\n"));
    EXPECT_EQ(level.setup.level.triangles.size(), 2U);
    EXPECT_THAT(level.warnings.at(0).message(), HasSubstr("level.OBJ:6: left out 2 lines of 'l'"));
    EXPECT_THAT(level.warnings.at(1).message(), HasSubstr("left out 1 triangle with no area"));
}

TEST(Obj, MaterialsAreDrawnAndThoseThatAreMissingAreNamed) {
    TempFolder folder;
    folder.write("Brick wall.png", "abc");
    folder.write("My yard.mtl",
                 "newmtl Red\r\nKd 0.25 0 0\r\nd 0.5\r\nnewmtl brick\r\nmap_Kd -s 1 1 1 .\\brick wall.PNG\r\nnewmtl "
                 "lost\r\nmap_Kd gone.png\r\n");
    const std::string faces =
        corners + "vt 0.5 0.25\nusemtl red\nf 1 2 3\nusemtl brick\nf 1/1 3/1 4/1\nusemtl other\nf 1 2 4\n";
    const Scene scene = value_of(load_level(folder.write("a.obj", "mtllib my yard.mtl\n" + faces)));
    const Scenery& scenery = scene.appearance.scenery;
    EXPECT_EQ(scenery.meshes.at(0).material.color, (Color{0.5F, 0, 0}));
    EXPECT_TRUE(scenery.meshes.at(0).material.blends);
    EXPECT_EQ(scenery.images.at(*scenery.meshes.at(1).material.image).bytes, "abc");
    EXPECT_EQ(scenery.meshes.at(1).corners[0].texel, (Vec2{0.5F, 0.75F}));
    EXPECT_THAT(account_of(scene),
                testing::AllOf(HasSubstr("gone.png is left out"), HasSubstr("no library has the material 'other'")));

    const Scene bare = value_of(read("mtllib gone.mtl\n" + faces));
    EXPECT_EQ(bare.setup.level.triangles.size(), 3U);
    ASSERT_EQ(bare.warnings.size(), 1U);
    EXPECT_THAT(bare.warnings[0].cause, HasSubstr("gone.mtl: there is no such file"));
}

TEST(Obj, ANameMayHoldAHashAndStillHaveAComment) {
    TempFolder folder;
    folder.write("Map #3.png", "abc");
    folder.write("yard#2.mtl",
                 "newmtl Material #25\nKd 1 0 0 #red\nnewmtl Material #26 # blue\nKd 0 0 1\nnewmtl #00ff00\nKd 0 1 0\n"
                 "newmtl plain #white\nKd 1 1 1\nnewmtl Material # 7\nmap_Kd Map #3.png #bricks\n");
    std::string text = "mtllib yard#2.mtl # colours\n" + corners + "o Wall#1-col # in C:\\\n";
    for (const char* name : {"Material #25 # red", "Material #26", "#00ff00", "plain#x", "Material # 7", "Material #9"})
        text += "usemtl " + std::string(name) + "\nf 1 2 3#face\n";
    const Scene scene = value_of(load_level(folder.write("a.obj", text)));
    std::vector<std::optional<Color>> colors;
    for (const Scenery::Mesh& mesh : scene.appearance.scenery.meshes) colors.push_back(mesh.material.color);
    EXPECT_THAT(colors, testing::ElementsAre(Color{1, 0, 0}, Color{0, 0, 1}, Color{0, 1, 0}, Color{1, 1, 1},
                                             std::nullopt, std::nullopt));
    EXPECT_EQ(scene.appearance.scenery.images.at(0).bytes, "abc");
    EXPECT_THAT(account_of(scene), testing::AllOf(HasSubstr("'Wall#1-col'"), HasSubstr("the material 'Material #9'")));
}

TEST(Obj, OtherUnitsAndAxesAreSuspectedAndASceneSetsThem) {
    const std::string in_millimetres = "v -9000 -9000 0\nv 9000 -9000 0\nv 9000 9000 0\nv -9000 9000 0\nf 1 2 3 4\n";
    const auto with = [&](const std::string& keys) {
        return value_of(scene_of_level("a.obj", in_millimetres, "map = { " + keys + " }"));
    };
    EXPECT_THAT(account_of(with("")), HasSubstr("a scene can set [map] up = \"z\""));
    EXPECT_THAT(account_of(with("up = 'Z'")), HasSubstr("a scene can set [map] units_per_metre"));
    const Scene scene = with("up = 'z', units_per_metre = 1000");
    EXPECT_EQ(upward_area(scene), 324);
    EXPECT_THAT(account_of(scene), testing::Not(HasSubstr("a scene can")));
}

TEST(Obj, AMistakeIsNamedWithItsLine) {
    std::string endless = "f";
    for (int i = 0; i < 5000; ++i) endless += " 1";
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", ": it has no faces"},
             {corners + "f 1 2 99", ":5: a face uses vertex 99, but the file has only 4"},
             {corners + "f 0 1 2", ":5: '0' is not a vertex index"},
             {corners + "f 1 2 -5", ":5: '-5' counts back past the first vertex"},
             {corners + "f 1 2", ":5: a face needs at least three corners"},
             {corners + endless, ":5: a line has more than the limit"},
             {"v 1 nan 2", ":1: 'nan' is not a number"},
             {"\nv 1,5 0 2", ":2: '1,5' is not a number; write decimals with a point"},
             {"v 1 1e30 2", ":1: '1e30' is beyond the limit"},
             {"v 1 2", ":1: a vertex needs three numbers"},
             {std::string("glTF\2\0\0", 7), ":1: it is not a text file"},
         }) {
        EXPECT_THAT(read(text).error().message(), HasSubstr("level.OBJ" + message));
    }
}

TEST(Obj, ABareLevelGetsAPlayerStandingOnIt) {
    Play play(value_of(load_scene(TempFolder().write("yard.obj", corners + "f 1 2 3 4\n"))));
    play.run(1);
    EXPECT_TRUE(play.get().motor.grounded);
    EXPECT_LT(length(play.at()), 6);
}

}  // namespace
}  // namespace lunge::test
