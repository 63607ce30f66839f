#include <gmock/gmock.h>
#include <zlib.h>
#include <zstd.h>

#include "io/tile_maps.hpp"
#include "support/draw.hpp"

namespace lunge::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::string in_base64(const std::string& bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t at) {
            return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
        };
        text += digits[(((byte(bit / 8) << 8U) | byte(bit / 8 + 1)) >> (10 - bit % 8)) & 63U];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

std::string compressed(std::string bytes, const std::string& method) {
    if (method.empty()) return bytes;
    std::string packed(bytes.size() + 100, '\0');
    if (method == "zstd")
        return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflateInit2(&stream, 1, Z_DEFLATED, method == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

TEST_F(Maps, EveryEncodingGivesTheSameGround) {
    const Heights expected{-1, -0.75F, -9};
    EXPECT_EQ(skyline(read(tmx(csv_layer("Ground", "0,2,0,\n1,1,0")))), expected);
    EXPECT_EQ(skyline(read("\xEF\xBB\xBF" + tmx(csv_layer("GROUND", "0, 2, 0,\r\n1, 1, 0\r\n")), "", "M.TMX")),
              expected);
    EXPECT_EQ(
        skyline(read(tmx(
            R"(<layer name="Ground" width="3" height="2"><data><tile/><tile gid="2"/><tile/><tile gid="1"/><tile gid="1"/><tile/></data></layer>)"))),
        expected);
    const auto json = [](const std::string& data) {
        return R"({"type": "map", "width": 3, "height": 2, "tilewidth": 10, "tileheight": 10, "tilesets": [{"firstgid": 1, "source": "sets/t.tsx"}],
            "layers": [{"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, )" +
               data + "}]}";
    };
    EXPECT_EQ(skyline(read(json(R"("data": [0, 2, 0, 1, 1, 0])"), "", "m.tmj")), expected);
    std::string bytes(24, '\0');
    bytes[4] = 2;
    bytes[12] = bytes[16] = 1;
    for (const std::string method : {"", "zlib", "gzip", "zstd"}) {
        const std::string data = in_base64(compressed(bytes, method));
        EXPECT_EQ(
            skyline(read(tmx(R"(<layer name="Ground" width="3" height="2"><data encoding="base64" compression=")" +
                             method + "\">\n " + data + "\n</data></layer>"))),
            expected)
            << method;
        EXPECT_EQ(
            skyline(read(json(R"("encoding": "base64", "compression": ")" + method + R"(", "data": ")" + data + "\""),
                         "", "m.json")),
            expected)
            << method;
        if (method.empty()) continue;
        const std::string bomb = in_base64(compressed(std::string(1'000'000, '\0'), method));
        EXPECT_THAT(
            refusal(json(R"("encoding": "base64", "compression": ")" + method + R"(", "data": ")" + bomb + "\""), "",
                    "m.json"),
            HasSubstr("more cells"));
    }
}

TEST_F(Maps, FlipsTurnATilesShapeDiagonalFirst) {
    const auto height_of = [&](std::uint32_t flags) {
        return skyline(read(tmx(csv_layer("Ground", std::to_string(2 | (flags << 29U)) + ",0,0,0,0,0"))))[0];
    };
    // Diagonal is 1, upside down is 2 and sideways is 4. The slope is its own mirror image across the diagonal.
    EXPECT_EQ((Heights{height_of(0), height_of(1), height_of(4), height_of(5), height_of(2), height_of(3)}),
              (Heights{-0.75F, -0.75F, -0.25F, -0.25F, 0, 0}));
    folder.write("sets/t.png", "");
    const Art::Sprite turned = value_of(read(tmx(csv_layer("Ground", std::to_string(4 | (5U << 29U)) + ",0,0,0,0,0"))))
                                   .appearance.art.layers.at(0)
                                   .sprites.at(0);
    EXPECT_EQ((std::array{turned.corner, turned.across, turned.down}),
              (std::array<Vec2, 3>{{{1, 0}, {0, -1}, {-1, 0}}}))
        << "a quarter turn clockwise";
    EXPECT_EQ(turned.source, (std::array<float, 4>{10, 10, 10, 10}));
}

TEST_F(Maps, InfiniteOnesHaveChunksAndGroupsAddTheirOffsets) {
    EXPECT_EQ(
        skyline(
            read(tmx(
                R"(<group name="Terrain" offsety="-10"><layer name="a" width="3" height="2" offsetx="10"><data encoding="csv">
        <chunk x="-4" y="-2" width="2" height="1">1,0</chunk><chunk x="-2" y="0" width="2" height="1">1,0</chunk></data></layer></group>)",
                R"(infinite="1")")),
            -3),
        (Heights{3, -9, 1}));
}

TEST_F(Maps, EachWayOfMarkingSolidsIsReadAndNamed) {
    const std::string art = csv_layer("Background", "1,1,1,1,1,1");
    const auto expect = [&](const std::string& layers, const Heights& heights, const std::string& note) {
        const Result<Scene> scene = read(tmx(art + layers));
        EXPECT_EQ(skyline(scene), heights) << note;
        EXPECT_THAT(scene->notes, Contains(AllOf(testing::StartsWith("solid"), HasSubstr(note))));
    };
    expect(csv_layer("Platforms", "0,0,0,1,0,1"), {-1, -9, -1}, "2 tiles in 'Platforms', by the layer's name");
    expect(csv_layer("Main", "0,0,0,1,2,0"), {-9, -1.75F, -9}, "collision shapes");
    expect(csv_layer("Main", "0,0,0,1,0,4"), {-9, -9, -1}, "the property 'collides'");
    expect(csv_layer("Ground", "0,0,0,1,1,1") +
               R"(<objectgroup name="Collision" visible="0"><object x="10" y="0" width="15" height="10" rotation="90"/>
        <object x="20" y="5"><polyline points="0,0 10,0"/></object></objectgroup>)",
           {0, -9, -0.5F}, "2 objects in 'Collision'");
}

TEST_F(Maps, ASceneOverridesTheGuessAndTheScale) {
    const std::string map = tmx(csv_layer("Ground", "0,0,0,1,0,0") + csv_layer("Mine", "0,0,0,0,1,1"));
    EXPECT_EQ(skyline(read(map, "[map]\nsolid = ['mine']\n")), (Heights{-9, -1, -1}));
    EXPECT_EQ(skyline(read(map, "[map]\npixels_per_metre = 5\n")), (Heights{-2, -2, -9}));
    EXPECT_THAT(refusal(map, "[map]\nsolid = ['Mien']\n"), AllOf(HasSubstr("s.toml:3"), HasSubstr("'mine'")));
    EXPECT_THAT(refusal(map, "dimensions = 3\n"), HasSubstr("is 2D"));
}

TEST_F(Maps, ObjectsPlaceThePlayerEnemiesZonesAndPlatformsThroughTemplatesToo) {
    folder.write(
        "sets/hero.tx",
        R"(<template><tileset firstgid="1" source="t.tsx"/><object type="Hero" gid="2147483649" width="10" height="15"/></template>)");
    Play play(value_of(read(tmx(csv_layer("Ground", "0,0,0,1,3,1") +
                                R"(<objectgroup name="Things"><object template="sets/hero.tx" x="10" y="10"/>
        <object name="Mob" x="25" y="10"><point/></object><object class="Lava" x="40" y="0" width="5" height="5"/><object name="Chest" x="0" y="0"/>
        <object type="solid" x="0" y="-50" width="10" height="5"><properties><property name="travel_x" value="3"/><property name="speed" value="1"/></properties></object>
        </objectgroup>)"),
                            "[map]\nkinds = { mob = 'dummy' }\n[player]\n")));
    play.run(1);
    EXPECT_EQ(play.at(), (Vec3{1.5F, -1, 0}));
    EXPECT_EQ(play.get().yaw, facing_left);
    EXPECT_TRUE(play.world.collision().is_one_way(play.get().motor.ground_surface));
    EXPECT_EQ(play.at("dummy#1"), (Vec3{2.5F, -1, 0}));
    EXPECT_EQ(play.world.rules().level().zones.at(0).type, Zone::Type::hazard);
    EXPECT_NEAR(play.world.colliders()[0].position.x, 1, 1e-4);
    EXPECT_THAT(play.scene.notes, Contains(HasSubstr("left out   1 object named 'Chest'")));
    EXPECT_THAT(play.scene.warnings.at(0).cause, HasSubstr("t.png was not found"));
}

TEST_F(Maps, WithNoStartThePlayerStandsInTheRoomAndNotOnItsRoofOrInItsFloor) {
    const Play play(value_of(read(
        tmx(R"(<objectgroup name="Walls"><object x="0" y="0" width="200" height="10"/><object x="0" y="40" width="80" height="30"/>
        <object x="-50" y="70" width="120" height="10"/><object x="-50" y="40" width="49" height="30"/></objectgroup>)"),
        "[player]\n")));
    EXPECT_EQ(play.at().y, -4);
}

const std::string ldtk_level = R"({"layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "layerDefUid": 2, "entityInstances": [{"__identifier": "Player", "px": [12, 4], "__pivot": [0.5, 0.5], "width": 8, "height": 8}]},
    {"__identifier": "Main", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 3, "__cHei": 2, "__gridSize": 8, "intGridCsv": [0, 0, 2, 3, 1, 4]}]})";

const std::string ldtk_project =
    R"({"jsonVersion": "1.5.3", "worldLayout": "LinearHorizontal", "defs": {"layers": [{"uid": 2}, {"uid": 1, "intGridValues": [
    {"value": 3, "identifier": "stone"}, {"value": 1, "identifier": null}, {"value": 2, "identifier": "ladder"}, {"value": 4, "identifier": "water"}]}]},
    "levels": [{"identifier": "One", "worldX": -1, "worldY": -1, "pxWid": 24, "pxHei": 16, "externalRelPath": "sets/one.ldtkl", "layerInstances": null},
               {"identifier": "Two", "worldX": -1, "worldY": -1, "pxWid": 24, "pxHei": 16, "externalRelPath": "sets/one.ldtkl"}]})";

TEST_F(Maps, LdtkLevelsAreLaidSideBySideAndTheirValuesReadByName) {
    EXPECT_THAT(refusal(ldtk_project, "", "p.ldtk"), HasSubstr("one.ldtkl"));
    folder.write("sets/one.ldtkl", ldtk_level);
    const Result<Scene> scene = read(ldtk_project, "[player]\n", "p.ldtk");
    EXPECT_EQ(skyline(scene, 3), (Heights{-1, -1, 0})) << "the last is the top of the ladder";
    EXPECT_EQ(scene->actors.at(0).spawn.position, (Vec3{1.5F, -1, 0}));
    EXPECT_THAT(scene->notes, Contains(HasSubstr("water      2 cells named 'water'")));
    EXPECT_EQ(skyline(read(ldtk_project, "[map]\nlevels = ['two']\nsolid = [3]\n", "p.ldtk")), (Heights{-9, -9, -9}));
    EXPECT_EQ(skyline(read(ldtk_project, "[map]\nsolid = [3]\nscenery = ['ladder']\n", "p.ldtk")),
              (Heights{-1, -9, -9}));
    EXPECT_THAT(refusal(ldtk_project, "[map]\nlevels = ['Tow']\n", "p.ldtk"), HasSubstr("'Two'"));
}

TEST_F(Maps, WhatCannotBeReadIsRefusedByNameAndPlace) {
    const std::string ground = csv_layer("Ground", "0,0,0,1,1,1");
    EXPECT_THAT(refusal(tmx(ground, R"(orientation="isometric")")),
                AllOf(HasSubstr("m.tmx:1"), HasSubstr("'isometric' maps are not supported")));
    EXPECT_THAT(refusal(tmx(csv_layer("Ground", "0,0,0,1,1"))), AllOf(HasSubstr("m.tmx:3"), HasSubstr("5 cells")));
    EXPECT_THAT(refusal(tmx(csv_layer("Ground", "0,0,x,1,1,1"))), HasSubstr("cell 3, 'x'"));
    EXPECT_THAT(refusal(tmx(R"(<objectgroup name="Walls"><object x="9,5" y="0"/></objectgroup>)")),
                HasSubstr("'9,5' is not a number"));
    EXPECT_THAT(refusal(tmx(R"(<layer name="a" width="900000" height="900000"><data encoding="csv">1</data></layer>)")),
                HasSubstr("limit"));
    EXPECT_THAT(refusal(tileset_text), HasSubstr("'tileset', not a Tiled map"));
    EXPECT_THAT(refusal(std::string(5000, '['), "", "m.json"), HasSubstr("nested"));
    EXPECT_THAT(refusal(tmx(ground).substr(0, 150)), HasSubstr("not valid XML"));
    EXPECT_THAT(refusal(ldtk_project.substr(0, 200), "", "p.ldtk"),
                AllOf(HasSubstr("p.ldtk:2"), HasSubstr("ends too soon")));
}

TEST_F(Maps, AnyChangeToAFileIsReadOrRefused) {
    folder.write("sets/one.ldtkl", ldtk_level);
    const std::string map = tmx(csv_layer("Ground", "0,2,0,1,3,4") +
                                R"(<objectgroup name="Solid"><object gid="2" x="9" y="9" width="5" height="5"/>
        <object x="1" y="2"><polygon points="0,0 9,0 4,4 9,9"/></object></objectgroup>)");
    std::array<int, 2> verdicts{};
    EXPECT_PROPERTY([&] {
        const std::array<std::string, 9> words{"",    "0",  "-1",         "999999999", "1e30",
                                               "nan", "\"", "4294967295", "0.0000001"};
        const bool is_ldtk = draw_int(0, 2) == 0;
        std::string text = is_ldtk ? ldtk_project : map;
        const std::size_t digit =
            text.find_first_of("0123456789", static_cast<std::size_t>(draw_int(0, static_cast<int>(text.size()))));
        if (digit != std::string::npos)
            text.replace(digit, 1, words[static_cast<std::size_t>(draw_int(0, words.size() - 1))]);
        const Result<Scene> scene = read(text, "[player]\n", is_ldtk ? "p.ldtk" : "m.tmx");
        const bool is_sound = scene ? static_cast<bool>(Rules::build(scene->setup)) : !scene.error().file.empty();
        RC_ASSERT(is_sound);
        ++verdicts[scene ? 1 : 0];
    });
    EXPECT_GT(std::ranges::min(verdicts), 0);
}

TEST(SideOnScene, WhatBelongsToTheOtherDimensionIsRefused) {
    const auto refusal = [](const std::string& text) { return scene_from(text).error().message(); };
    EXPECT_THAT(refusal(side_on + box({}, {1, 1, 1})), HasSubstr("2 numbers in a 2D scene"));
    EXPECT_THAT(refusal(slab({}, {1, 1})), HasSubstr("dimensions = 2"));
    EXPECT_THAT(refusal(box({}, {1, 1, 1}) + one_way), HasSubstr("for 2D"));
    EXPECT_THAT(refusal(strip + "yaw = 3\n"), HasSubstr("in 2D"));
    EXPECT_THAT(refusal(strip + "[[cylinder]]\n"), HasSubstr("for 3D"));
}

}  // namespace
}  // namespace lunge::test
