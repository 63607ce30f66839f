#include <gmock/gmock.h>

#include <set>

#include "support/levels.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

class StyleFiles : public testing::Test {
protected:
    Result<Scene> scene_naming(const std::string& name) {
        Scene scene = value_of(load_scene(folder.write("game.toml", "\n[game]\nstyle = '" + name + "'\n")));
        if (std::optional<Error> error = load_style(scene, named)) return *error;
        return scene;
    }
    Style read(const std::string& text) {
        folder.write("my.style.toml", text);
        return value_of(scene_naming("my.style.toml")).appearance.style;
    }
    std::string refusal_of(const std::string& text) {
        folder.write("my.style.toml", text);
        return scene_naming("my.style.toml").error().message();
    }

    const std::array<NamedStyle, 2> named{
        {{"noon", "fog = { distance = 50, near_share = 0.5 }\nstars = true\nhaze.sunward = [1, 2, 3]"}, {"night", ""}}};
    TempFolder folder;
};

TEST_F(StyleFiles, ChangeOnlyWhatTheyGiveOfTheirBase) {
    const Style style = read("base = 'Noon'\nstars = false\n[FOG]\nDistance = 80\n[sea]\n[palette]\nwall = '#ff8000'");
    EXPECT_TRUE(style.fog.on);
    EXPECT_EQ(style.fog.distance, 80);
    EXPECT_EQ(style.fog.near_share, 0.5);
    EXPECT_FALSE(style.stars.on);
    EXPECT_TRUE(style.sea.on);
    EXPECT_FALSE(style.clouds.on);
    EXPECT_TRUE(style.haze.has_sunward);
    EXPECT_EQ(style.haze.sunward, (Vec3{1, 2, 3}));
    EXPECT_NEAR(distance(style.palette.wall, {1, 0.252F, 0}), 0, 1e-3);
    EXPECT_FALSE(read("base = 'noon'\nhaze.sunward = false").haze.has_sunward);
}

TEST_F(StyleFiles, FindTheirBaseBesideThemselvesAndAreAllWatched) {
    const auto top = folder.write("looks/top.style.toml", "base = 'Under.Style.TOML'");
    const auto under = folder.write("looks/under.style.toml", "\xEF\xBB\xBF[fog]\r\ndistance = 7\r\n");
    const Scene scene = value_of(scene_naming("looks\\top.style.toml"));
    EXPECT_EQ(scene.appearance.style.fog.distance, 7);
    EXPECT_THAT(scene.files, testing::ElementsAre(folder.path() / "game.toml", top, under));
}

TEST_F(StyleFiles, NoteWhereTheirWordsAreForAWarningOfMissingLetters) {
    folder.write("my.style.toml", "\n\nhud.goal_label = 'Way out'");
    EXPECT_THAT(value_of(scene_naming("my.style.toml")).appearance.text_places.at("Way out").message(),
                HasSubstr("my.style.toml:3: hud.goal_label"));
}

TEST_F(StyleFiles, ThatAreEmptyGiveAWarning) {
    folder.write("my.style.toml", "# nothing yet");
    EXPECT_THAT(account_of(value_of(scene_naming("my.style.toml"))),
                HasSubstr("my.style.toml: this style has no keys"));
}

TEST_F(StyleFiles, ThatAreMissingAreNamedWithTheScenesLine) {
    EXPECT_THAT(scene_naming("nigt").error().message(),
                testing::AllOf(HasSubstr("game.toml:3: game.style: 'nigt'"), HasSubstr("did you mean 'night'?")));
    EXPECT_THAT(scene_naming("gone.toml").error().message(),
                testing::AllOf(HasSubstr("game.toml:3: game.style"), HasSubstr("gone.toml: there is no such file")));
}

TEST_F(StyleFiles, NameEachMistakeWithItsLine) {
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"base = 'non'", "base: 'non' is neither a built-in style nor"},
             {"base = 'my.style.toml'", "base: a style is its own base"},
             {"version = 2", "version: this file is for a newer Lunge"},
             {"[fogg]", "fogg: 'fogg' is not a known key; did you mean 'fog'?"},
             {"sun.colour = '#ffffff'", "sun.colour: 'colour' is not a known key; did you mean 'color'?"},
             {"sun = { stars = false }", "sun.stars: 'stars' is not a known key here; move it above the first table"},
             {"sun = false", "sun: must be a table"},
             {"fog = 3", "fog: must be a table"},
             {"fog.distance = 0", "fog.distance: "},
             {"fog.distance = nan", "fog.distance: "},
             {"sun.color = [255, 128, 0]", "sun.color: "},
             {"sun.color = [1, 1]", "sun.color: must be a colour such as"},
             {"sun.color = 'red'", "sun.color: 'red' is not a colour"},
             {"sky.zenith.between = [0, 91]", "sky.zenith.between: "},
             {"sonar.through_walls = 1", "sonar.through_walls: must be true or false"},
             {"surface.pattern = 'plate'", "surface.pattern: 'plate' is not known here; did you mean 'plates'?"},
             {"hud.goal_label = '" + std::string(101, 'x') + "'", "hud.goal_label: is longer than the limit"}}) {
        EXPECT_THAT(refusal_of("\n" + text), HasSubstr("my.style.toml:2: " + message));
    }
}

void set_apart(const StyleKey& key, float share) {
    const auto number = static_cast<float>(std::lerp(key.range.low, std::min(key.range.high, 16.0), double{share}));
    if (const auto* on = std::get_if<bool*>(&key.member)) **on = true;
    if (const auto* one = std::get_if<float*>(&key.member)) **one = number;
    if (const auto* pair = std::get_if<Vec2*>(&key.member)) **pair = {number, static_cast<float>(key.range.high)};
    if (const auto* color = std::get_if<Vec3*>(&key.member)) **color = {number, number / 3, 1e-7F};
    if (const auto* text = std::get_if<std::string*>(&key.member))
        **text = key.choices.empty() ? "\"出口\"\n\\'" : key.choices.back();
}

// A key that shared its member with another would come back with the other's value.
TEST_F(StyleFiles, ComeBackFromTheirTextWithEveryValue) {
    Style style;
    const std::vector<StyleKey> keys = keys_of(style);
    std::set<const void*> members;
    for (const StyleKey& key : keys) {
        set_apart(key, static_cast<float>(members.size() + 1) / static_cast<float>(keys.size() + 1));
        members.insert(std::visit([](const auto* member) -> const void* { return member; }, key.member));
    }
    EXPECT_EQ(members.size(), keys.size());
    Style again = value_of(parse_style(style_text(style), "text"));
    const std::vector<StyleKey> read_keys = keys_of(again);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto is_same = [&](auto* member) {
            return *member == *std::get<decltype(member)>(read_keys[index].member);
        };
        EXPECT_TRUE(std::visit(is_same, keys[index].member)) << keys[index].name;
    }
    const Style plain = value_of(parse_style(style_text({}), "text"));
    EXPECT_FALSE(plain.fog.on || plain.haze.has_sunward || plain.sun.disc.on || plain.sonar.on);
}

// A recording holds such a text, and may come from anyone.
TEST_F(StyleFiles, AreNotOpenedForAText) {
    const std::string file = folder.write("real.style.toml", "").generic_string();
    EXPECT_FALSE(parse_style("base = '" + file + "'", "text"));
}

TEST_F(StyleFiles, HaveEveryKeyInTheManual) {
    const std::string page = read_file(LUNGE_SOURCE_DIR "/docs/styles.md");
    Style style;
    for (const StyleKey& key : keys_of(style)) {
        // The page has a section for each table, and describes a band's keys once.
        const std::string table = key.name.substr(0, key.name.find('.'));
        const std::size_t start = page.find("### `[" + table + "]`");
        ASSERT_NE(start, std::string::npos) << table;
        const std::string section = page.substr(start, page.find("\n#", start) - start);
        const bool is_in_band = key.name.starts_with("sky.") || key.name.starts_with("haze.upper.");
        const std::string name = key.name.substr(is_in_band ? key.name.rfind('.') + 1 : key.name.find('.') + 1);
        if (key.name == table) continue;
        EXPECT_THAT(is_in_band ? page : section, HasSubstr("`" + name + "`")) << key.name;
    }
}

}  // namespace
}  // namespace lunge::test
