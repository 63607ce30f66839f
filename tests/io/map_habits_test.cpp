#include <gmock/gmock.h>

#include "io/tile_maps.hpp"
#include "io/tilemap/tile_map.hpp"

namespace lunge::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string object_layer(const std::string& name, const std::string& objects, const std::string& head = "") {
    return "<objectgroup name='" + name + "' " + head + ">" + objects + "</objectgroup>\n";
}

const std::string start_at_left = object_layer("Things", "<object name='Player' x='5' y='0'><point/></object>");

// One level of 3 by 2 cells, with these layers from the front.
std::string ldtk_with(const std::string& layers, const std::string& level = "") {
    return R"({"jsonVersion": "1.5.3", "defaultGridSize": 10, "defs": {"layers": [{"uid": 1, "intGridValues": [
        {"value": 1, "identifier": "rock"}, {"value": 2, "identifier": "Deep_water"}]}],
        "tilesets": [{"uid": 7, "relPath": "sets/t.png", "enumTags": [{"enumValueId": "Solid", "tileIds": [1]},
        {"enumValueId": "Spikes", "tileIds": [2]}]}]}, "levels": [{"identifier": "One", "pxWid": 30, "pxHei": 20, )" +
           level + R"("layerInstances": [)" + layers + "]}]}";
}

std::string ldtk_layer(const std::string& name, const std::string& type, const std::string& content) {
    return R"({"__identifier": ")" + name + R"(", "__type": ")" + type +
           R"(", "layerDefUid": 1, "__gridSize": 10, "__cWid": 3, "__cHei": 2, "__tilesetDefUid": 7,
           "__tilesetRelPath": "sets/t.png", )" +
           content + "}";
}

// Along the lower row.
std::string ldtk_tiles(const std::vector<int>& ids, const std::string& key = "gridTiles") {
    std::string list;
    for (std::size_t column = 0; column < ids.size(); ++column) {
        const std::string id = std::to_string(ids[column]);
        list += (column > 0 ? ", " : "") + (R"({"px": [)" + std::to_string(10 * column)) + R"(, 10], "src": [)" +
                std::to_string(10 * ids[column]) + R"(, 0], "t": )" + id + "}";
    }
    return "\"" + key + "\": [" + list + "]";
}

std::map<std::string, std::string> values_of(const Properties& properties) {
    std::map<std::string, std::string> values;
    for (const auto& [name, entry] : properties.all()) values[name] = entry->value;
    return values;
}

class MapHabits : public Maps {
protected:
    MapHabits() { folder.write("sets/t.png", ""); }

    TileMap parsed(const std::string& text, const std::string& name = "m.tmx") {
        return read_tile_map({nullptr, folder.write(name, text)}, {});
    }
};

TEST_F(MapHabits, TheGroundIsFoundAmongLayersOfAnyName) {
    struct Case {
        std::string left;
        std::string right;
        bool both = false;
    };
    const std::vector<Case> cases{{"Main", "Decoration"},
                                  {"Ground", "No Collision"},
                                  {"Ground", "non-solid"},
                                  {"Walls", "NoCollide"},
                                  {"Ground", "noncollidable"},
                                  {"Ground", "ForeGround"},
                                  {"Terrain", "fore_ground"},
                                  {"Foreground", "BackGround"},
                                  {"Level", "Foreground"},
                                  {"Caves", "Clouds"},
                                  {"Not walkable", "Paths"},
                                  {"Ground", "No ladders"},
                                  {"Collision", "Floor"},
                                  {"Collision", "Back walls"},
                                  {"Collision", "Platforms", true},
                                  {"Main", "Platforms", true},
                                  {"Solids", "Walls", true},
                                  {"Ground no 1", "FG blocks", true},
                                  {"Layer 1", "Platforms", true},
                                  {"Collision", "Ground Plants"},
                                  {"Main", "Platform Props"},
                                  {"Ground", "Wall Torches"},
                                  {"Ground", "Ground Grass"},
                                  {"Main", "Above Ground"},
                                  {"Collision", "FG Walls"},
                                  {"Ground", "EnemyWalls"},
                                  {"Ground", "Collision Off"},
                                  {"Ground", "CollisionFree"},
                                  {"Ground", "no player collision"},
                                  {"Ground", "Camera Collision"},
                                  {"Ground", "Lava Background"},
                                  {"Ground", "Cloud platforms", true},
                                  {"Ground dirt", "Ground grass", true},
                                  {"Foreground walls", "Ground", true},
                                  {"Collisions", "Bridges", true}};
    for (const Case& one : cases) {
        const Result<Scene> scene =
            read(tmx(csv_layer(one.right, "0,0,1,0,0,0") + csv_layer(one.left, "0,0,0,1,1,0") + start_at_left),
                 "[player]\n");
        EXPECT_EQ(skyline(scene), (Heights{-1, -1, one.both ? 0.0F : -9.0F})) << one.left << " and " << one.right;
        EXPECT_THAT(scene->setup.level.zones, IsEmpty());
        EXPECT_THAT(scene->warnings, IsEmpty()) << one.left << " and " << one.right;
    }
}

TEST_F(MapHabits, ALayerThatCollisionShapesTraceIsOnlyTheirPicture) {
    const std::string line = "<object x='0' y='12'><polyline points='0,0 20,0'/></object>";
    EXPECT_EQ(skyline(read(tmx(csv_layer("Platforms", "0,0,0,1,1,1") + object_layer("Collision", line)))),
              (Heights{-1.2F, -1.2F, -9}));
    EXPECT_EQ(skyline(read(tmx(csv_layer("Platforms", "0,1,0,0,0,0") + csv_layer("Collision", "0,0,0,1,1,1")))),
              (Heights{-1, 0, -1}))
        << "to stand on a solid is not to be traced by it";
}

TEST_F(MapHabits, ADoubtfulOrMissingGroundIsToldWithTheLayersAndTheLineToWrite) {
    const Result<Scene> guessed =
        read(tmx(csv_layer("A", "0,1,1,0,1,1") + csv_layer("B", "0,0,0,1,0,0") + start_at_left));
    EXPECT_EQ(skyline(guessed), (Heights{-1, -9, -9}));
    EXPECT_THAT(guessed->warnings.at(0).cause, AllOf(HasSubstr("'A', 'B', 'Things'"), HasSubstr("solid = [\"B\"]")));
    const std::string scenery = csv_layer("Sky", "1,1,1,1,1,1") + csv_layer("Decor", "0,0,0,1,1,0");
    const auto advice = AllOf(HasSubstr("'Sky', 'Decor'"), HasSubstr("under [map]"));
    EXPECT_THAT(value_of(read(tmx(scenery + start_at_left))).warnings.at(0).cause,
                AllOf(advice, HasSubstr("would fall")));
    EXPECT_THAT(refusal(tmx(scenery), "[player]\n"), advice);
}

TEST_F(MapHabits, LabelsAreOnlyReadAndALayerCanNameTheStart) {
    const std::string labels =
        "<object name='Spikes' width='9' height='9'><text>Mind</text></object>"
        "<object name='Player'><text>You</text></object><object name='Lava sign'/>";
    const std::string ground = csv_layer("Ground", "0,0,0,1,1,1") + object_layer("Hazards", labels);
    for (const std::string& start : {object_layer("Spawn", "<object name='Slime' x='5'/><object x='25' y='10'/>"),
                                     csv_layer("Player start", "0,0,1,0,0,0")}) {
        const Scene scene =
            value_of(read(tmx(csv_layer("Behind player", "1,0,0,0,0,0") + ground + start), "[player]\n"));
        EXPECT_EQ(scene.actors.at(0).spawn.position, (Vec3{2.5F, -1, 0}));
        EXPECT_THAT(scene.setup.level.zones, IsEmpty());
        EXPECT_EQ(scene.appearance.signs.size(), 2U);
    }
}

TEST_F(MapHabits, AnActorHasItsObjectsNameAndIsStillKnownByItsKindAndPlace) {
    const std::string actors = "<object type='dummy' name='Bob' x='15' y='10'/><object name='dummy' x='25' y='10'/>";
    const Scene scene =
        value_of(read(tmx(csv_layer("Ground", "0,0,0,1,1,1") + start_at_left + object_layer("Cast", actors)),
                      "[player]\n[[trigger]]\nbeaten = ['bob', 'dummy#1']\noutcome = 'won'\n"));
    EXPECT_EQ(scene.actors.at(1).name, "Bob");
    EXPECT_EQ(scene.actors.at(2).name, "dummy#2");
}

TEST_F(MapHabits, OldJsonAndEmptyCollectionsAreRead) {
    const Result<Scene> scene = read(R"({"width": 3, "height": 2, "tilewidth": 10, "tileheight": 10, "properties": {},
        "tilesets": [{"firstgid": 1, "tilewidth": 10, "tileheight": 10, "image": "sets/t.png", "imagewidth": 20,
        "tileproperties": {"0": {"collides": true}, "1": {"solid": "true"}}, "tilepropertytypes": {"0": {"collides": "bool"}},
        "tiles": {"1": {"objectgroup": {"objects": [{"x": 0, "y": 5, "width": 10, "height": 5, "properties": {}}]}}}},
        {"firstgid": 9, "tilewidth": 0, "tileheight": 0, "tiles": {}}],
        "layers": [{"type": "tilelayer", "name": "A", "width": 3, "height": 2, "data": [0, 0, 0, 1, 2, 3], "properties": {"a": 1}}]})",
                                     "", "m.json");
    EXPECT_EQ(skyline(scene), (Heights{-1, -1.5F, -9}));
}

TEST_F(MapHabits, CapsulesAreRoundAndATileObjectWithNoSizeHasItsTiles) {
    const Heights capsule =
        skyline(read(tmx(object_layer("Walls", "<object width='40' height='20'><capsule/></object>"))));
    EXPECT_NEAR(capsule[0], std::sqrt(1 - 0.75F * 0.75F) - 1, 0.02);
    EXPECT_EQ(capsule[1], 0);
    EXPECT_EQ(skyline(read(tmx(object_layer("Walls", "<object gid='1' x='10' y='20' width='0' height='0'/>")))),
              (Heights{-9, -1, -9}));
}

TEST_F(MapHabits, ArtIsTintedOrderedKeyedAndAnimatedAsInTiled) {
    folder.write("sets/t.tsx",
                 R"(<tileset tilewidth="10" tileheight="10" columns="2"><image source="t.png" trans="ff00ff"/>
        <tile id="0"><animation><frame tileid="3" duration="250"/><frame tileid="1" duration="500"/></animation></tile></tileset>)");
    const std::string objects = "<object gid='1' x='0' y='20'/><object gid='2' x='10' y='10'/>";
    const Art art = value_of(read(tmx("<group tintcolor='#80ff00ff' opacity='0.5'>" +
                                      object_layer("A", objects, "tintcolor='#ffff00'") + "</group>" +
                                      object_layer("B", objects, "draworder='index'"))))
                        .appearance.art;
    EXPECT_EQ(art.layers.at(0).tint, (Color{1, 0, 0}));
    EXPECT_NEAR(art.layers[0].sprites.at(0).opacity, 0.25, 0.01);
    EXPECT_EQ(art.layers[0].sprites[0].corner.x, 1) << "the higher is behind";
    EXPECT_EQ(art.layers.at(1).sprites.at(0).corner.x, 0);
    EXPECT_THAT(art.color_keys, ElementsAre(std::pair(0U, Color{1, 0, 1})));
    const std::vector<Art::Frame>& frames = art.animations.at(art.layers[1].sprites[0].animation.value());
    EXPECT_EQ(frames.at(0).source, (std::array<float, 4>{10, 10, 10, 10}));
    EXPECT_EQ(frames.at(1).seconds, 0.5F);
}

TEST_F(MapHabits, WaterIsJoinedInColumnsUnlessItIsAView) {
    const std::string view = csv_layer("Background water", "1,1,1,1,1,1") + "<group parallaxx='0.5'>" +
                             csv_layer("Water", "1,1,1,0,0,0") + "</group>";
    const Scene scene = value_of(
        read(tmx(view + csv_layer("Water", "1,1,1,0,1,1") +
                 object_layer("Things",
                              "<object name='Water bottle'/><object type='WaterZone' x='50' width='9' height='9'/>"))));
    std::vector<std::pair<Vec3, Vec3>> pools;
    for (const Zone& zone : scene.setup.level.zones) {
        EXPECT_EQ(zone.type, Zone::Type::water);
        pools.emplace_back(Vec3{zone.bounds.min.x, zone.bounds.min.y, 0},
                           Vec3{zone.bounds.max.x, zone.bounds.max.y, 0});
    }
    EXPECT_THAT(pools, ElementsAre(testing::_, std::pair(Vec3{1, -2, 0}, Vec3{3, 0, 0}),
                                   std::pair(Vec3{0, -1, 0}, Vec3{1, 0, 0})));
    EXPECT_THAT(scene.appearance.drawn_zones, ElementsAre(1, 2));
}

TEST_F(MapHabits, APickupKeepsItsTile) {
    const Scene scene =
        value_of(read(tmx(csv_layer("Coins", "1,0,1,0,0,0") + object_layer("Gems", "<object x='5'/>"))));
    EXPECT_THAT(scene.appearance.drawn_zones, ElementsAre(0, 1));
    const Art::Sprite& second = scene.appearance.art.layers.at(0).sprites.at(1);
    EXPECT_EQ(scene.setup.level.zones.at(second.zone.value()).bounds.min.x, second.corner.x);
}

TEST_F(MapHabits, LdtkTilesAreSolidByTheirLayerOrTheirTags) {
    const auto level = [&](const std::string& layers) { return read(ldtk_with(layers), "", "p.ldtk"); };
    EXPECT_EQ(skyline(level(ldtk_layer("Tiles", "Tiles", ldtk_tiles({0, 0})))), (Heights{-1, -1, -9}));
    const Result<Scene> tagged = level(ldtk_layer("Tiles", "Tiles", ldtk_tiles({0, 1, 2})));
    EXPECT_EQ(skyline(tagged), (Heights{-9, -1, -9}));
    EXPECT_EQ(tagged->setup.level.zones.at(0).type, Zone::Type::hazard);
    const Result<Scene> grid = level(
        ldtk_layer("Custom_floor", "Tiles", ldtk_tiles({0, 0, 0})) + "," +
        ldtk_layer("Cells", "IntGrid", R"("intGridCsv": [0, 0, 0, 1, 2, 0], )" + ldtk_tiles({0, 3}, "autoLayerTiles")));
    EXPECT_EQ(skyline(grid), (Heights{-1, -9, -9}));
    EXPECT_THAT(grid->appearance.drawn_zones, ElementsAre(0));
}

TEST_F(MapHabits, AnLdtkLayerKeepsItsPlaceThoughItIsEmptyInTheFirstLevel) {
    const std::string walls = ldtk_layer("Walls", "Tiles", ldtk_tiles({0})) + ",";
    const std::string second = R"(]}, {"identifier": "Two", "worldX": 30, "layerInstances": [)";
    const Art art = value_of(read(ldtk_with(walls + ldtk_layer("Back", "Tiles", ldtk_tiles({})) + second + walls +
                                            ldtk_layer("Back", "Tiles", ldtk_tiles({3}))),
                                  "", "p.ldtk"))
                        .appearance.art;
    EXPECT_EQ(art.layers.at(0).sprites.at(0).source[0], 30);
}

TEST_F(MapHabits, EveryTypeOfTiledPropertyBecomesText) {
    folder.write("sets/chest.tx", R"(<template><tileset firstgid="1" source="t.tsx"/><object gid="4"><properties>
        <property name="next" type="file" value="../deep/two.tmx"/></properties></object></template>)");
    const TileMap xml =
        parsed(tmx("<properties><property name='title' value='Cave'/></properties>" + object_layer("A", R"(
        <object id="1" template="sets/chest.tx"><properties><property name="color" type="color" value="#80ff8800"/>
        <property name="health" type="class"><properties><property name="resist" type="class"><properties>
        <property name="fire" type="float" value="0.5"/></properties></property></properties></property>
        <property name="none" type="object" value="0"/><property name="open" type="list"><item type="object" value="2"/>
        <item type="object" value="3"/><item type="object" value="4"/></property></properties></object>
        <object id="2"/><object id="3" name="gate"/><object id="4" name="bars"/><object id="5" name="bars"/>)")));
    const TileMap json = parsed(R"({"tilewidth": 10, "tileheight": 10, "layers": [{"type": "objectgroup", "objects": [
        {"id": 1, "properties": [{"name": "next", "type": "file", "value": "deep/two.tmx"}, {"name": "collides", "value": true},
        {"name": "color", "type": "color", "value": "#80ff8800"}, {"name": "health", "type": "class", "value": {"resist": {"fire": 0.5}}},
        {"name": "open", "type": "list", "value": [{"type": "object", "value": 2}, {"type": "object", "value": 3}, {"type": "object", "value": 4}]}]},
        {"id": 2}, {"id": 3, "name": "gate"}, {"id": 4, "name": "bars"}, {"id": 5, "name": "bars"}]}]})",
                                "m.tmj");
    EXPECT_EQ(xml.properties.text("title"), "Cave");
    for (const TileMap* map : {&xml, &json}) {
        const std::vector<MapObject>& objects = map->layers.at(0).objects;
        EXPECT_EQ(values_of(objects.at(0).properties),
                  (std::map<std::string, std::string>{{"collides", "true"},
                                                      {"color", "#ff8800"},
                                                      {"health.resist.fire", "0.5"},
                                                      {"next", "deep/two.tmx"},
                                                      {"open", "#2, gate, bars#4"}}));
        EXPECT_EQ((std::array{objects.at(1).name, objects.at(3).name, objects.at(4).name}),
                  (std::array<std::string, 3>{"#2", "bars#4", "bars"}));
    }
}

TEST_F(MapHabits, EveryTypeOfLdtkFieldBecomesText) {
    const std::string entities = R"("__pxTotalOffsetX": 100, "entityInstances": [
        {"__identifier": "Lever", "iid": "a", "px": [0, 0], "__pivot": [0, 0], "fieldInstances": [
        {"__identifier": "open", "__value": [{"entityIid": "b"}, null]}, {"__identifier": "unset", "__value": null},
        {"__identifier": "route", "__value": [{"cx": 0, "cy": 1}, {"cx": 2, "cy": 0}]}, {"__identifier": "loot", "__value": ["Meat", "Key"]}]},
        {"__identifier": "Door", "iid": "b", "px": [0, 0], "__pivot": [0, 0]}])";
    const TileMap map = parsed(ldtk_with(ldtk_layer("Things", "Entities", entities),
                                         R"("fieldInstances": [{"__identifier": "title", "__value": "Cave"}], )"),
                               "p.ldtk");
    const std::vector<MapObject>& objects = map.layers.back().objects;
    EXPECT_EQ(values_of(objects.at(0).properties),
              (std::map<std::string, std::string>{
                  {"open", "Door#2"}, {"route", "10.5, -1.5, 12.5, -0.5"}, {"loot", "Meat, Key"}}));
    EXPECT_EQ(objects.at(1).name, "Door#2");
    EXPECT_EQ(map.properties.text("title"), "Cave");
}

// The player runs right, over a key, to a gate that the key opens, and on to the goal behind it.
void expect_locked_run_is_won(const Result<Scene>& scene) {
    Play play(value_of(scene));
    EXPECT_THAT(scene->warnings, IsEmpty());
    play.intent.move = {1, 0};
    play.run(4);
    EXPECT_EQ(play.world.outcome(), Outcome::won);
    ASSERT_EQ(scene->objects.size(), 0U);
}

std::string tiled_properties(const std::vector<std::pair<std::string, std::string>>& properties) {
    std::string text = "<properties>";
    for (const auto& [name, value] : properties)
        text += "<property name='" + name + (name == "open" ? "' type='object" : "") + "' value='" + value + "'/>";
    return text + "</properties>";
}

TEST_F(MapHabits, GroupsDraftsAndPlatformsDoNotHideTheFloor) {
    const std::string floor = csv_layer("Ground", "0,0,0,1,1,1");
    const auto group = [](const std::string& head, const std::string& layers) {
        return "<group " + head + ">" + layers + "</group>";
    };
    for (const std::string& layers :
         {group("name='Lava Cave'", floor), group("name='Background'", csv_layer("Sky", "1,1,1,0,0,0") + floor),
          floor + group("visible='0'", csv_layer("Ground old", "0,1,1,0,0,0")),
          floor + group("parallaxx='0.5'", csv_layer("Spikes", "0,1,1,0,0,0"))}) {
        const Result<Scene> scene = read(tmx(layers + start_at_left));
        EXPECT_EQ(skyline(scene), (Heights{-1, -1, -1})) << layers;
        EXPECT_THAT(scene->setup.level.zones, IsEmpty()) << layers;
    }
    EXPECT_EQ(skyline(read(tmx(csv_layer("Tile Layer 1", "0,0,0,1,1,1") + csv_layer("Platforms", "1,0,0,0,0,0") +
                               start_at_left))),
              (Heights{0, -1, -1}));
    EXPECT_EQ(
        value_of(read(tmx(group("name='Hazards'", csv_layer("Saws", "0,0,1,0,0,0")) + floor))).setup.level.zones.size(),
        1U);
}

TEST_F(MapHabits, TheLikeliestStartIsTaken) {
    const auto object = [](const std::string& head, int x, const std::string& inside = "") {
        return "<object " + head + " x='" + std::to_string(x) + "' y='10'>" + inside + "</object>";
    };
    const std::string player_layer = object_layer("Player", object("", 25));
    for (const std::string& layers :
         {object_layer("Spawns", object("name='Goblin'", 5)) + player_layer,
          object_layer("Spawns", object("", 5)) + player_layer,
          object_layer("Enemies", object("name='Spawn'", 5)) + object_layer("Spawns", object("", 25)),
          object_layer("A", object("name='Spawn' type='Enemy'", 5) + object("name='SPAWN_POS'", 25)),
          object_layer("A", object("name='Player camera'", 5) + object("name='playerspawn'", 25)),
          object_layer("A", object("name='Spawn'", 5) + object("", 25, tiled_properties({{"type", "player"}}))),
          object_layer("spawn_points", object("name='p1'", 25) + object("name='p2'", 5))}) {
        const Scene scene = value_of(read(tmx(csv_layer("Ground", "0,0,0,1,1,1") + layers), "[player]\n"));
        EXPECT_EQ(scene.actors.at(0).spawn.position, (Vec3{2.5F, -1, 0})) << layers;
    }
}

TEST_F(MapHabits, NeitherAStrayPropertyNorAStrayWordTakesARoleAway) {
    const std::vector<std::array<std::string, 5>> cases{
        {"Collision", "a", "route", "a", "solid"},        {"Collision", "a", "hint", "Hello", "solid"},
        {"A", "Exit", "route", "secret", "goal"},         {"A", "Exit", "trigger", "true", "goal"},
        {"A", "Exit sign", "sign", "Out", "hint"},        {"A", "Advice", "hint", "Go", "hint"},
        {"A", "Exit lift", "spin", "3", "solid"},         {"A", "Player lift", "spin", "3", "solid"},
        {"A", "Lava bridge", "friction", "0.1", "solid"}, {"A", "Saw hazard", "spin", "3", "hazard"}};
    for (const auto& [layer, name, key, value, role] : cases) {
        const std::string object =
            "<object name='" + name + "' width='9' height='9'>" + tiled_properties({{key, value}}) + "</object>";
        EXPECT_THAT(value_of(read(tmx(object_layer(layer, object)))).notes,
                    testing::Contains(AllOf(testing::StartsWith(role), HasSubstr("1 object"))))
            << name << " with " << key;
    }
}

TEST_F(MapHabits, AnObjectsFaultsNameIt) {
    EXPECT_THAT(refusal(tmx(object_layer("Walls", "<object name='Moon' x='1e9' width='9' height='9'/>"))),
                HasSubstr("object 'Moon'"));
}

TEST_F(MapHabits, PropertiesMakeAWholeGameInTiled) {
    const std::string objects =
        "<object type='solid' y='10' width='200' height='10'/><object name='Player' x='5' y='10'/>"
        "<object gid='1' x='20' y='10'>" +
        tiled_properties({{"give.key", "1"}, {"add.gems", "1"}}) +
        "</object>"
        "<object x='60' width='20' height='10'>" +
        tiled_properties({{"trigger", "true"}, {"take.key", "1"}, {"when.gems", "1"}, {"open", "9"}}) +
        "</object>"
        "<object id='9' name='Exit gate' x='80' y='-20' width='10' height='30'>" +
        tiled_properties({{"door", "true"}, {"travel", "0, 3"}, {"speed", "6"}}) +
        "</object><object name='Goal' x='120' y='10'/>";
    const Result<Scene> scene =
        read(tmx(tiled_properties({{"variables.gems", "0"}}) + object_layer("Game", objects)), "[player]\n");
    expect_locked_run_is_won(scene);
    EXPECT_EQ(scene->doors.size(), 1U);
}

TEST_F(MapHabits, FieldsMakeAWholeGameInLdtk) {
    const auto entity = [](const std::string& name, const std::string& box,
                           const std::map<std::string, std::string>& fields) {
        std::string list;
        for (const auto& [key, value] : fields)
            list += (list.empty() ? "" : ", ") + (R"({"__identifier": ")" + key) + R"(", "__value": )" + value + "}";
        return R"({"__identifier": ")" + name + R"(", "iid": ")" + name + R"(", "__pivot": [0, 1], )" + box +
               R"(, "fieldInstances": [)" + list + "]}";
    };
    const std::string entities =
        entity("Solid", R"("px": [0, 20], "width": 200, "height": 10)", {}) + "," +
        entity("Player", R"("px": [5, 10])", {}) + "," + entity("Key", R"("px": [20, 5])", {{"give_iron_key", "1"}}) +
        "," +
        entity("Lock", R"("px": [75, 10])",
               {{"trigger", "true"}, {"take_iron_key", "1"}, {"open", R"({"entityIid": "Gate"})"}}) +
        "," +
        entity("Gate", R"("px": [80, 10], "width": 10, "height": 30)",
               {{"door", "true"}, {"travel_y", "3"}, {"speed", "6"}}) +
        "," + entity("Goal", R"("px": [120, 10])", {});
    const Result<Scene> scene = read(
        ldtk_with(ldtk_layer("Game", "Entities", "\"entityInstances\": [" + entities + "]")), "[player]\n", "p.ldtk");
    expect_locked_run_is_won(scene);
    EXPECT_EQ(scene->doors.size(), 1U);
}

TEST_F(MapHabits, TilesAndLayersGiveTheirKeysAndWhatIsUnusedIsKeptOnce) {
    folder.write("sets/t.tsx",
                 "<tileset tilewidth='10' tileheight='10' columns='2'><image source='t.png'/><tile id='0'>" +
                     tiled_properties({{"friction", "0.1"}, {"sound", "chime"}}) + "</tile></tileset>");
    const Scene scene =
        value_of(read(tmx(csv_layer("Ground", "0,0,0,1,1,2") +
                          object_layer("Yard", tiled_properties({{"route", "yard"}}) +
                                                   "<object x='5' y='10'><polyline points='0,0 20,0'/></object>") +
                          object_layer("Mill", "<object gid='2' x='50' y='10' width='40' height='10'>" +
                                                   tiled_properties({{"spin", "30"}}) + "</object>"))));
    const Level& level = scene.setup.level;
    EXPECT_EQ(level.triangles.size(), 24U) << "ice is not joined to plain ground";
    EXPECT_EQ(level.surfaces.at(level.triangles.back().surface).friction, 0.1F);
    EXPECT_THAT(level.routes.at(0).points, ElementsAre(Vec3{0.5F, -1, 0}, Vec3{2.5F, -1, 0}));
    EXPECT_EQ(scene.appearance.art.layers.back().sprites.at(0).corner, (Vec2{-2, 0.5F})) << "about what it turns on";
    ASSERT_EQ(scene.objects.size(), 1U);
    EXPECT_THAT(scene.objects[0].properties, ElementsAre(testing::Pair("sound", "chime")));
}

}  // namespace
}  // namespace lunge::test
