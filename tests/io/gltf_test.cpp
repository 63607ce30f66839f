#include <gmock/gmock.h>

#include "io/convex_hull.hpp"
#include "support/draw.hpp"
#include "support/gltf_sample.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

Result<Scene> read_glb(const std::string& bytes) {
    return load_level(TempFolder().write("level.GLB", bytes));
}

GltfSample with_nodes(const std::string& nodes) {
    GltfSample sample;
    sample.nodes += "," + nodes;
    return sample;
}

TEST(Gltf, EveryWayOfStoringASquareGivesIt) {
    std::vector<GltfSample> samples{{}, draco_sample(), draco_sample(true), meshopt_sample(), sparse_sample()};
    const auto add = [&](const std::string& primitive) -> GltfSample& {
        samples.emplace_back().primitive = primitive;
        return samples.back();
    };
    add(R"("attributes":{"POSITION":0},"mode":6)");
    add(R"("attributes":{"POSITION":0},"indices":2,"mode":5)")
        .accessor(bytes_of<std::uint8_t>({0, 1, 3, 2}), R"("componentType":5121,"type":"SCALAR","count":4)");
    add(R"("attributes":{"POSITION":2},"indices":1)")
        .accessor(bytes_of<std::int8_t>({5, -1, 0, -1, 5, -1, 0, 1, 5, 1, 0, 1, 5, 1, 0, -1}),
                  R"("componentType":5120,"type":"VEC3","count":4,"byteOffset":1)", R"(,"byteStride":4)");
    GltfSample& morphed = add(R"("attributes":{"POSITION":2},"indices":1,"targets":[{"POSITION":0}])");
    morphed.accessor("", R"("componentType":5126,"type":"VEC3","count":4)");
    morphed.mesh_keys = R"(,"weights":[1])";
    samples.emplace_back().nodes =
        R"({"children":[1],"scale":[-3,1,3]},{"mesh":0,"matrix":[0,0,-3,0,0,1,0,0,3,0,0,0,0,0,0,1]})";
    for (const GltfSample& sample : samples) {
        const Scene scene = value_of(read_glb(sample.glb()));
        EXPECT_EQ(scene.setup.level.triangles.size(), 2U) << sample.json();
        EXPECT_EQ(upward_area(scene), 324) << sample.json();
        EXPECT_EQ(solid_bounds(scene).min, (Vec3{-9, 0, -9})) << sample.json();
        EXPECT_TRUE(scene.warnings.empty()) << account_of(scene);
    }
}

TEST(Gltf, FindsItsBufferHoweverItIsNamed) {
    const GltfSample sample;
    TempFolder folder;
    std::filesystem::create_directory(folder.path() / "Données");
    const std::filesystem::path buffer = folder.write("Données/my level.bin", sample.binary);
    const std::string embedded =
        "data:application/octet-stream;base64,AACAvwAAAAAAAIC/AACAvwAAAAAAAIA/AACAPwAAAAAAAIA/AACAPwAAAAAAAIC/"
        "AAABAAIAAAACAAMA";
    for (const std::string uri : {"Donn%C3%A9es/my%20level.bin", "données\\\\My Level.BIN", embedded.c_str()}) {
        const Scene scene =
            value_of(load_level(folder.write("a.gltf", "\xEF\xBB\xBF" + replaced(sample.json(uri), "\n", "\r\n\t"))));
        EXPECT_EQ(upward_area(scene), 324) << uri;
        EXPECT_EQ(std::ranges::count(scene.files, buffer), uri == embedded ? 0 : 1);
    }
    EXPECT_THAT(load_level(folder.write("a.gltf", sample.json("gone.bin"))).error().message(),
                HasSubstr("gone.bin: there is no such file"));
}

TEST(Gltf, PlacesMarkersAndKeepsMaterials) {
    const Scene scene = value_of(scene_of_level("a.glb", busy_sample().glb()));
    const Level& level = scene.setup.level;
    ASSERT_EQ(scene.actors.size(), 2U);
    EXPECT_NEAR(distance(scene.actors[0].spawn.position, {0, 0, -6}), 0, 1e-4);
    EXPECT_NEAR(scene.actors[0].spawn.yaw, 90, 0.01);
    EXPECT_EQ(scene.actors[1].name, "Guard");
    EXPECT_EQ(scene.setup.kinds[scene.actors[1].spawn.kind].name, "grunt");
    EXPECT_NEAR(distance(scene.actors[1].spawn.position, {0, 0, -11}), 0, 1e-4);
    EXPECT_EQ(level.zones.at(0).type, Zone::Type::goal);
    EXPECT_EQ(level.zones.at(0).bounds.max, (Vec3{11, 2, 11}));
    EXPECT_EQ(level.platforms.at(0).motion.travel, up(3));
    EXPECT_TRUE(level.has_tag(level.triangles.front().surface, "soft"));
    EXPECT_EQ(solid_bounds(scene).max.x, 37);

    const Scenery& scenery = scene.appearance.scenery;
    EXPECT_EQ(scenery.triangles_in_file, 10U);
    ASSERT_EQ(scenery.meshes.size(), 2U);
    EXPECT_EQ(scenery.meshes[1].collider, 1U);
    const Scenery::Material& material = scenery.meshes[0].material;
    EXPECT_EQ(material.color, (Color{0.5F, 1, 0}));
    EXPECT_EQ(material.cutoff, 0.5F);
    EXPECT_EQ(material.wrap[1], Scenery::Wrap::clamp);
    EXPECT_EQ(scenery.images.at(*material.image).bytes, "abc");
    EXPECT_EQ(scenery.meshes[0].corners[2].texel, (Vec2{3.5F, 3}));
}

TEST(Gltf, NamesAndPropertiesSayWhatIsSolidAndWhatIsDrawn) {
    for (const auto& [keys, solid, drawn] : std::initializer_list<std::tuple<std::string, bool, bool>>{
             {R"("name":"Water tower")", true, true},
             {R"("name":"Wall-col")", true, true},
             {R"("name":"Wall_ColOnly.001")", true, false},
             {R"("name":"Wall$convcolonly")", true, false},
             {R"("name":"Guide-noimp")", false, false},
             {R"("name":"NavMesh")", false, false},
             {R"("name":"Water.002")", false, false},
             {R"("extras":{"walkable":false})", false, true},
             {R"("extras":{"Solid":0})", false, true},
             {R"("extras":{"Collider":"Mesh"})", true, true},
             {R"("extras":{"zone":"checkpoint"})", false, false},
             {R"("extensions":{"KHR_node_visibility":{"visible":false}})", true, false},
         }) {
        const Scene scene = value_of(read_glb(with_nodes(R"({"mesh":0,)" + keys + "}").glb()));
        EXPECT_EQ(scene.setup.level.triangles.size(), solid ? 4U : 2U) << keys;
        EXPECT_EQ(scene.appearance.scenery.meshes.at(0).corners.size(), drawn ? 12U : 6U) << keys;
        EXPECT_EQ(scene.appearance.scenery.triangles_in_file, 4U) << keys;
    }
    const Scene nested = value_of(read_glb(
        with_nodes(
            R"({"name":"a-noimp","children":[2]},{"mesh":0,"name":"b-col"},{"name":"box-colonly","translation":[0,5,0]})")
            .glb()));
    EXPECT_EQ(nested.setup.level.triangles.size(), 14U);
    EXPECT_EQ(solid_bounds(nested).max.y, 6);
}

TEST(Gltf, ASceneOverridesWhatItsNamesSay) {
    const std::string glb =
        with_nodes(R"({"name":"Lava.001","mesh":0},{"name":"Enemy_a","translation":[3,0,0]},{"name":"Sky","mesh":0})")
            .glb();
    const Scene scene = value_of(scene_of_level(
        "a.glb", glb,
        "[map]\nhazard = ['lava']\ndrop = ['Sky']\nkinds = { 'enemy*' = 'ninja' }\nunits_per_metre = 0.5\n"));
    EXPECT_EQ(upward_area(scene), 4 * 324);
    EXPECT_EQ(scene.setup.level.zones.at(0).type, Zone::Type::hazard);
    EXPECT_EQ(scene.actors.at(0).spawn.position, (Vec3{6, 0, 0}));
    EXPECT_THAT(scene_of_level("a.glb", glb, "[map]\ndrop = ['Skye']\n").error().message(),
                HasSubstr("did you mean 'sky'"));
}

TEST(Gltf, WhatIsLeftOutIsSaid) {
    GltfSample sample = busy_sample();
    sample.root_keys = replaced(sample.root_keys, "data:image/png;base64,YWJj", "gone.png") +
                       R"(,"extensionsRequired":["ACME_fog"],"animations":[{}])";
    sample.more_meshes = R"(,{"primitives":[{"attributes":{"POSITION":0},"mode":1}]})";
    sample.nodes += R"(,{"mesh":1},{"name":"Player camera","camera":0},{"name":"Teapot.001"})";
    const std::string account = account_of(value_of(read_glb(sample.glb())));
    for (const char* words :
         {"gone.png is left out", "the extension 'ACME_fog'", "1 animation", "1 primitive of points or lines",
          "left out   1 camera ('Player camera')", "left out   1 empty ('Teapot')", "left out 3 things"})
        EXPECT_THAT(account, HasSubstr(words));
}

TEST(Gltf, AMistakeIsNamedWithItsPlace) {
    const auto changed = [](const GltfSample& sample, std::string_view from, std::string_view to) {
        return glb_of(replaced(sample.json(), from, to), sample.binary);
    };
    const GltfSample plain;
    GltfSample not_a_number;
    not_a_number.binary.replace(0, 4, bytes_of<float>({NAN}));
    GltfSample unknown;
    unknown.primitive += R"(,"extensions":{"ACME_squeeze":{}})";
    unknown.root_keys = R"(,"extensionsRequired":["ACME_squeeze"])";
    GltfSample swarm = with_nodes(R"({"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":2}}}})");
    swarm.accessor("", R"("componentType":5126,"type":"VEC3","count":4000000000)");
    for (const auto& [bytes, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "it is not a GLB file"},
             {plain.glb().substr(0, 200), "it is cut short: it has 200 of its"},
             {changed(plain, "2.0", "1.0"), "asset.version: this is glTF '1.0'"},
             {changed(plain, R"("mesh":0)", R"("mesh":7)"), "nodes[0].mesh: 7 is past the end of 'meshes'"},
             {changed(plain, R"("count":4)", R"("count":3)"),
              "meshes[0].primitives[0]: it uses vertex 3, but has only 3"},
             {changed(plain, R"("count":4)", R"("count":5)"), "accessors[0]: its 5 elements would run past the end"},
             {changed(plain, R"("count":6)", R"("count":5)"), "it has 5 corners, which do not make whole triangles"},
             {changed(plain, "[9,1,9]", "[9,1,9,5]"), "nodes[0].scale: must have 3 numbers"},
             {changed(plain, "[9,1,9]", "[9e9,1,9]"), "beyond the limit of 1e6 m"},
             {not_a_number.glb(), "nodes[0]: a point of it is not a number"},
             {with_nodes(R"({"children":[2]},{"children":[1]})").glb(), "the nodes form a cycle"},
             {with_nodes(R"({"children":[0,0]})").glb(), "node 0 has two parents"},
             {changed(plain, R"("mesh":0,)", ""), "it has no triangles"},
             {unknown.glb(), "its shapes need the extension 'ACME_squeeze'"},
             {swarm.glb(), "more than the limit of 8000000 triangles"},
             {changed(sparse_sample(), R"("count":4,"sparse")", R"("count":3,"sparse")"),
              "one of them is past the end"},
             {changed(meshopt_sample(), R"("byteStride":8,"count":4)", R"("byteStride":8,"count":99999999)"),
              "more than its bytes could hold"},
             {changed(meshopt_sample(), R"("byteStride":2)", R"("byteStride":3)"), "do not suit the mode"},
             {changed(draco_sample(), R"("count":6)", R"("count":3)"),
              "it is not the Draco mesh that the primitive describes"},
         }) {
        EXPECT_THAT(read_glb(bytes).error().message(), testing::AllOf(HasSubstr("level.GLB"), HasSubstr(message)));
    }
}

TEST(Gltf, AnyOneChangedByteGivesALevelOrACause) {
    const std::vector<std::string> files{busy_sample().glb(), meshopt_sample().glb(), sparse_sample().glb()};
    EXPECT_PROPERTY([&] {
        std::string bytes = files[static_cast<std::size_t>(draw_int(0, 2))];
        bytes[static_cast<std::size_t>(draw_int(0, static_cast<int>(bytes.size()) - 1))] =
            static_cast<char>(draw_int(0, 1) == 0 ? draw_int('0', '9') : draw_int(0, 255));
        const Result<Scene> scene = read_glb(bytes);
        const bool sound =
            scene ? static_cast<bool>(Rules::build(scene->setup)) : scene.error().file.ends_with("level.GLB");
        RC_ASSERT(sound);
    });
}

TEST(ConvexHull, IsClosedAndHoldsEveryPoint) {
    EXPECT_PROPERTY([] {
        // On a coarse grid, many points share a plane.
        const auto point = [] {
            return Vec3{static_cast<float>(draw_int(-3, 3)), static_cast<float>(draw_int(-2, 2)), draw_float(-1, 1)};
        };
        std::vector<Triangle> mesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}};
        for (int left = draw_int(0, 40); left > 0; --left) mesh.push_back({point(), point(), point()});
        Vec3 area;
        for (const Triangle& side : convex_hull(mesh)) {
            area += cross(side.b - side.a, side.c - side.a);
            for (const Triangle& inner : mesh) {
                for (const Vec3 corner : {inner.a, inner.b, inner.c})
                    RC_ASSERT(dot(side.normal(), corner - side.a) < 0.01F);
            }
        }
        RC_ASSERT(length(area) < 1e-3F);
    });
}

}  // namespace
}  // namespace lunge::test
