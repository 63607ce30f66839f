#include <gmock/gmock.h>

#include "io/gltf/gltf_reader.hpp"
#include "io/gltf/meshopt_version_1.hpp"
#include "support/gltf_sample.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

Result<MeshFile> meshes_of(const GltfSample& sample) {
    TempFolder folder;
    const std::filesystem::path file = folder.write("a.glb", sample.glb());
    return catch_refusal("a.glb", [&] { return read_gltf({nullptr, file}, {}); });
}

std::map<std::string, std::string> values_in(const Properties& properties) {
    std::map<std::string, std::string> values;
    for (const auto& [name, entry] : properties.all()) values[name] = entry->value;
    return values;
}

TEST(GltfExtras, ComeOutWhole) {
    const std::string story(5000, 'a');
    GltfSample sample;
    sample.nodes = R"({"mesh":0,"extras":{"health":{"max":250},"use":true,"travel":[0,3.5,0],"none":null,)"
                   R"("path":[[1,2],[3,4]],"drops":[{"give":{"coin":2}}],"say":")" +
                   story + "\"}}";
    sample.root_keys = R"(,"scene":1,"scenes":[{},{"nodes":[0],"extras":{"game":{"title":"Moat"}}}])";
    const MeshFile file = value_of(meshes_of(sample));
    const std::map<std::string, std::string> expected{
        {"health.max", "250"}, {"use", "true"}, {"travel", "0,3.5,0"},     {"path.1", "1,2"},
        {"path.2", "3,4"},     {"say", story},  {"drops.1.give.coin", "2"}};
    EXPECT_EQ(values_in(file.objects.at(0).properties), expected);
    EXPECT_EQ(file.properties.text("game.title"), "Moat");

    sample.nodes = R"({"mesh":0,"extras":{")" + story + R"(":1}})";
    EXPECT_THAT(meshes_of(sample).error().message(), HasSubstr("longer than the limit of 1024"));
}

TEST(GltfSkins, ArePlacedByTheirJointsAndNotByTheirOwnNode) {
    GltfSample sample = skinned_sample();
    sample.nodes = R"({"mesh":0,"skin":0,"translation":[50,0,0]},{"children":[2],"translation":[0,3,0]},)"
                   R"({"translation":[0,1,4]},{"children":[1],"scale":[2,2,2]})";
    for (const char* roots : {"[0,3]", "[0]"}) {
        GltfSample shown = sample;
        shown.root_keys = replaced(sample.root_keys, R"("nodes":[0,1])", std::string(R"("nodes":)") + roots);
        const Bounds bounds = solid_bounds(value_of(scene_of_level("a.glb", shown.glb(), "[player]\nat = [0, 0, 0]")));
        EXPECT_EQ(bounds.min, (Vec3{-2, 6, 0})) << roots;
        EXPECT_EQ(bounds.max, (Vec3{2, 10, 8})) << roots;
    }
    sample.root_keys = replaced(replaced(sample.root_keys, "[1,2]", "[1]"), "[0,1]", "[0]");
    EXPECT_THAT(meshes_of(sample).error().message(), HasSubstr("it uses joint 1, but its skin has only 1"));
}

TEST(GltfLights, BecomeLampsButForTheSun) {
    GltfSample sample;
    for (const char* light : {"0", "1", "2", "7"})
        sample.nodes +=
            R"(,{"translation":[1,2,3],"extensions":{"KHR_lights_punctual":{"light":)" + std::string(light) + "}}}";
    sample.root_keys =
        R"(,"extensions":{"KHR_lights_punctual":{"lights":[{"type":"point","color":[1,0.25,0],"range":9},)"
        R"({"type":"spot","intensity":6400},{"type":"directional"}]}})";
    const Scene scene = value_of(scene_of_level("a.glb", sample.glb()));
    const std::vector<Appearance::Lamp>& lamps = scene.appearance.lamps;
    ASSERT_EQ(lamps.size(), 2U);
    EXPECT_EQ(lamps[0].position, (Vec3{1, 2, 3}));
    EXPECT_EQ(lamps[0].color, (Color{1, 0.5F, 0}));
    EXPECT_EQ(lamps[0].range, 9);
    EXPECT_EQ(lamps[1].range, 8);
    EXPECT_THAT(account_of(scene), HasSubstr("there is no such light"));
}

TEST(GltfMaterials, GlowAndTakeWebP) {
    GltfSample sample;
    sample.primitive += R"(,"material":0)";
    sample.root_keys =
        R"(,"extensionsRequired":["EXT_texture_webp"],"images":[{"uri":"data:image/webp;base64,YWJj"}],)"
        R"("textures":[{"extensions":{"EXT_texture_webp":{"source":0}}}],"materials":[{)"
        R"("pbrMetallicRoughness":{"baseColorFactor":[0,0,0,1]},"emissiveTexture":{"index":0},)"
        R"("emissiveFactor":[0.25,0.25,0],"extensions":{"KHR_materials_emissive_strength":{"emissiveStrength":2}}}])";
    const MeshFile file = value_of(meshes_of(sample));
    EXPECT_THAT(file.warnings, testing::IsEmpty());
    EXPECT_EQ(file.materials.back().glow, 0.5F);
    EXPECT_EQ(file.materials.back().color, (Color{1, 1, 0}));
    EXPECT_EQ(file.images.at(file.materials.back().image.value_or(9)).bytes, "abc");
}

// meshoptimizer 1.3 packed these numbers, in two blocks, with each of the three channel modes.
TEST(Meshopt, DecodesVersion1AndRefusesItCutShort) {
    const std::string packed = read_file(LUNGE_SOURCE_DIR "/tests/fixtures/meshopt_attributes.bin");
    std::vector<std::uint32_t> words;
    for (std::uint32_t i = 0; i < 300; ++i) {
        words.insert(words.end(), {i / 7 + ((i * i % 5) << 8U) + ((i * i * i % 251) << 16U),
                                   30000 + i * 90 - i * i % 97 * 3 + ((i * i) << 16U), (i * i * 37 % 251) << 13U,
                                   i % 40 == 0 ? 9U : 7U});
    }
    std::string plain(4 * words.size(), '\0');
    ASSERT_TRUE(decode_newer_attributes(packed, 16, plain));
    EXPECT_TRUE(plain == bytes_of(words));
    for (std::size_t cut = 1; cut < packed.size(); cut += 37)
        EXPECT_FALSE(decode_newer_attributes(packed.substr(0, 1) + packed.substr(cut + 1), 16, plain)) << cut;
}

TEST(Meshopt, UnfiltersColorsAsMeshoptimizerDoes) {
    std::string narrow = bytes_of<std::uint8_t>({36, 23, 253, 63});
    unfilter_colors(narrow, 4);
    EXPECT_EQ(narrow, bytes_of<std::uint8_t>({251, 134, 65, 255}));
    std::string wide = bytes_of<std::uint16_t>({2304, 1535, 65281, 4095});
    unfilter_colors(wide, 8);
    EXPECT_EQ(wide, bytes_of<std::uint16_t>({65519, 32792, 16388, 65535}));
}

TEST(Meshopt, IsReadUnderItsKhronosNameOrFromItsFallback) {
    const GltfSample packed = meshopt_sample();
    const auto area_of = [](const std::string& json, const std::string& binary) {
        return upward_area(value_of(scene_of_level("a.glb", glb_of(json, binary))));
    };
    EXPECT_EQ(area_of(replaced(packed.json(), "EXT_meshopt", "KHR_meshopt"), packed.binary), 324);

    GltfSample later;
    later.views[0].insert(1,
                          R"("extensions":{"KHR_meshopt_compression":{"mode":"ATTRIBUTES","byteStride":12,"count":4,)" +
                              later.range("\xa7" + std::string(63, '\0')) + "}},");
    TempFolder folder;
    folder.write("a.bin", later.binary);
    EXPECT_EQ(upward_area(value_of(load_level(folder.write("a.gltf", later.json("a.bin"))))), 324);
    EXPECT_THAT(meshes_of(later).error().message(), HasSubstr("of a version after 1"));
}

}  // namespace
}  // namespace lunge::test
