#include <gmock/gmock.h>

#include "lunge/io/tuning_edit.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/sim/tick.hpp"
#include "support/draw.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct Blow {
    enum class Hand { left, right };

    float damage = 10;
    Vec2 window{0, 1};
    Hand hand = Hand::left;
    Symbol next{};

    static std::vector<Field> fields() {
        return {number<&Blow::damage>("damage", "", above_zero, ""),
                number_pair<&Blow::window>("window", "s", zero_or_more, ""),
                choice<&Blow::hand>("hand", {"left", "right"}, ""),
                name_field<&Blow::next>("next", NameOf::anything, "")};
    }
    [[nodiscard]] std::optional<Error> check() const {
        return window.x <= window.y ? std::nullopt : std::optional(Error{"it ends before it begins", "window"});
    }
};

struct Repertoire {
    static constexpr Name name{"repertoire"};

    Vec3 home{};
    std::vector<Vec3> route{};
    std::vector<int> counts{1, 2};
    std::vector<std::vector<float>> grid{};
    std::vector<Blow> blows{};
    std::vector<Keyed<Blow>> moves{};
    std::vector<Keyed<float>> resist{};
    std::optional<Blow> finisher{};
    Blow opener{.damage = 3};
    Symbol minion{};
    Symbol lair{};
    std::vector<Symbol> buttons{};
    Symbol boosts{};

    static std::vector<Field> fields() {
        using R = Repertoire;
        return {point_field<&R::home>("home", "m", ""),
                point_field<&R::route>("route", "m", ""),
                number<&R::counts>("counts", "", {0, 9}, ""),
                number<&R::grid>("grid", "", zero_or_more, ""),
                table_field<&R::blows>("blows", ""),
                table_field<&R::moves>("moves", ""),
                number<&R::resist>("resist", "", zero_to_one, ""),
                table_field<&R::finisher>("finisher", ""),
                table_field<&R::opener>("opener", ""),
                name_field<&R::minion>("minion", NameOf::kind, ""),
                name_field<&R::lair>("lair", NameOf::zone, ""),
                name_field<&R::buttons>("buttons", NameOf::button, ""),
                name_field<&R::boosts>("boosts", NameOf::number, "")};
    }
};

struct Beacons {
    static constexpr Name name{"beacons"};
    std::vector<Vec3> places{};

    static std::vector<Field> fields() { return {point_field<&Beacons::places>("places", "m", "")}; }
};

Catalog with_repertoire() {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Repertoire{});
    catalog.systems.set(Beacons{});
    return catalog;
}

const Repertoire& repertoire_in(const Scene& scene) {
    return *scene.setup.kinds[scene.actors[0].spawn.kind].parts.find<Repertoire>();
}

Setting all_of(const Repertoire& tuning) {
    return detail::table_from(Repertoire::fields(), &tuning);
}

std::string fault_in(const std::string& keys) {
    return scene_from(scout + "[player.repertoire]\n" + keys, with_repertoire()).error().message();
}

const std::string full = scout + R"([player.repertoire]
home = [1, 2.5, -3]   # by the well
route = [[0, 0, 0], [4, 0, 0.5]]
grid = [[1, 2], [], [3]]
resist = { Fire = 0.75, "hot ice" = 0.5 }
finisher = { damage = 50 }
minion = "Grunt"
buttons = ["dash", "JUMP"]
boosts = "Move.Speed"

[[player.repertoire.blows]]
damage = 5   # a jab

[[player.repertoire.blows]]
hand = "right"

[player.repertoire.moves.slash]
next = "back"

[player.repertoire.moves.back]
window = [0.1, 0.2]
)";

TEST(RichTuning, IsReadFromAScene) {
    const Scene scene = value_of(scene_from(full, with_repertoire()));
    const Repertoire& tuning = repertoire_in(scene);
    EXPECT_EQ(tuning.home, (Vec3{1, 2.5F, -3}));
    EXPECT_THAT(tuning.route, ElementsAre(Vec3{}, Vec3{4, 0, 0.5F}));
    EXPECT_THAT(tuning.counts, ElementsAre(1, 2));
    EXPECT_EQ(tuning.grid, (std::vector<std::vector<float>>{{1, 2}, {}, {3}}));
    ASSERT_EQ(tuning.blows.size(), 2U);
    EXPECT_EQ(std::pair(tuning.blows[0].damage, tuning.blows[0].hand), std::pair(5.0F, Blow::Hand::left));
    EXPECT_EQ(std::pair(tuning.blows[1].damage, tuning.blows[1].hand), std::pair(10.0F, Blow::Hand::right));
    EXPECT_EQ(tuning.moves.at(0).key.text(), "slash");
    EXPECT_EQ(find_keyed(tuning.moves, tuning.moves[0].value.next)->window, (Vec2{0.1F, 0.2F}));
    EXPECT_EQ(*find_keyed(tuning.resist, "hot ice"), 0.5F);
    EXPECT_EQ(*find_keyed(tuning.resist, "fire"), 0.75F);
    EXPECT_EQ(find_keyed(tuning.resist, "water"), nullptr);
    EXPECT_EQ(tuning.finisher.value().damage, 50);
    EXPECT_EQ(tuning.opener.damage, 3);
    EXPECT_EQ(tuning.boosts, Name("move.speed"));

    const Rules rules = value_of(Rules::build(scene.setup));
    EXPECT_EQ(rules.kinds()[rules.find_kind(tuning.minion.text()).value()].name, "grunt");
    EXPECT_EQ(rules.find_button(tuning.buttons.at(1).text()), Button::jump);
    EXPECT_FALSE(rules.find_kind("scout")) << "the player's is changed";
}

TEST(RichTuning, TablesAreLaidOverTheBaseKindsAndListsReplaceThem) {
    const Scene scene = value_of(scene_from(R"([kinds.monk]
repertoire = { counts = [7, 8, 9], moves = { a = { damage = 1, next = "b" }, b = {}, c = {} }, finisher = { damage = 2 } }
[player]
kind = "monk"
at = [0, 0, 0]
repertoire = { counts = [], moves = { A = { damage = 4 }, b = false, d = true }, finisher = false, opener.hand = "right" }
)",
                                            with_repertoire()));
    const Repertoire& tuning = repertoire_in(scene);
    EXPECT_TRUE(tuning.counts.empty());
    ASSERT_EQ(tuning.moves.size(), 3U);
    EXPECT_EQ(std::tuple(tuning.moves[0].key.text(), tuning.moves[1].key.text(), tuning.moves[2].key.text()),
              std::tuple("a", "c", "d"));
    EXPECT_EQ(std::pair(tuning.moves[0].value.damage, tuning.moves[0].value.next.text()),
              std::pair(4.0F, std::string_view("b")));
    EXPECT_FALSE(tuning.finisher);
    EXPECT_EQ(std::pair(tuning.opener.damage, tuning.opener.hand), std::pair(3.0F, Blow::Hand::right));
}

TEST(RichTuning, RemovingWhatIsNotThereIsAWarningAndFalseRemovesAll) {
    const auto with = [](const std::string& resist) {
        return value_of(
            scene_from("[kinds.monk]\nrepertoire.resist.fire = 1\n" + hero("monk") + "repertoire.resist = " + resist,
                       with_repertoire()));
    };
    EXPECT_THAT(with("{ fier = false }").warnings.at(0).message(),
                AllOf(HasSubstr("resist.fier"), HasSubstr("'fire'?")));
    EXPECT_TRUE(repertoire_in(with("false")).resist.empty());
}

TEST(RichTuning, APointIn2DHasTwoNumbersInSystemsAndSharedKindsToo) {
    TempFolder folder;
    folder.write("kinds.toml", "[kinds.monk]\nrepertoire.home = [1, 2]\n");
    const auto path = folder.write(
        "s.toml",
        "dimensions = 2\nkinds = 'kinds.toml'\nbeacons.places = [[3, 4]]\n[player]\nkind = 'monk'\nat = [0, 0]\n");
    const Scene scene = value_of(load_scene(path, with_repertoire()));
    EXPECT_EQ(repertoire_in(scene).home, (Vec3{1, 2, 0}));
    EXPECT_THAT(scene.setup.catalog.systems.find<Beacons>()->places, ElementsAre(Vec3{3, 4, 0}));
}

TEST(RichTuning, AFaultIsNamedWithItsLineAndItsPlaceInTheList) {
    EXPECT_THAT(fault_in("blows = [\n{},\n{ damage = -1 }]\n"),
                HasSubstr(":7: player.repertoire.blows[1].damage: must be more than 0"));
    EXPECT_THAT(fault_in("blows = [\n{},\n{ window = [2, 1] }]\n"),
                HasSubstr(":7: player.repertoire.blows[1].window: it ends before"));
    EXPECT_THAT(fault_in("moves.up = { damge = 1 }\n"), AllOf(HasSubstr("moves.up.damge"), HasSubstr("'damage'?")));
    EXPECT_THAT(fault_in("route = [0, 0, 0]\n"), HasSubstr("route[0]: must be a list"));
    EXPECT_THAT(fault_in("route = [[0, 0]]\n"), HasSubstr("route[0]: must be 3 numbers"));
    EXPECT_THAT(fault_in("counts = [1, 2.5]\n"), HasSubstr("counts[1]: must be a whole number"));
    EXPECT_THAT(fault_in("resist = { fire = 2 }\n"), HasSubstr("resist.fire: must be at most 1"));
    EXPECT_THAT(fault_in("minion = 'grnt'\n"), AllOf(HasSubstr(":5:"), HasSubstr("'grunt'?")));
    EXPECT_THAT(fault_in("buttons = ['jump', 'dsah']\n"), AllOf(HasSubstr("buttons[1]"), HasSubstr("'dash'?")));
    EXPECT_THAT(fault_in("boosts = 'move.sped'\n"), HasSubstr("'move.speed'?"));
    EXPECT_THAT(fault_in("boosts = 'body.radius'\n"), HasSubstr("not a number that can be modified"));
    std::string many = "counts = [";
    for (std::size_t item = 0; item <= Field::most_items; ++item) many += "1,";
    EXPECT_THAT(fault_in(many + "]\n"), HasSubstr("limit of 65536"));
}

TEST(RichTuning, AZoneThatNoneMatchesIsAWarning) {
    const auto warnings = [](const std::string& lair) {
        return value_of(scene_from(zone("volume", {}, {1, 1, 1}) + "tags = ['Cave']\n" + scout + "repertoire.lair = '" +
                                       lair + "'\n",
                                   with_repertoire()))
            .warnings;
    };
    EXPECT_TRUE(warnings("cave").empty());
    EXPECT_THAT(warnings("cvae").at(0).message(), AllOf(HasSubstr("repertoire.lair"), HasSubstr("'cave'?")));
}

TEST(RichTuning, SetInCodeIsCheckedToo) {
    Kind kind{"monk"};
    kind.parts.set(Repertoire{.moves = {{Symbol("up"), {.damage = 0}}}});
    EXPECT_EQ(Rules::build({.kinds = {kind}}).error().message(),
              "monk.repertoire.moves.up.damage: must be more than 0, not 0");
    kind.parts.set(Repertoire{.route = {{0, std::nanf(""), 0}}});
    EXPECT_THAT(Rules::build({.kinds = {kind}}).error().message(), HasSubstr("route[0]: must be a finite number"));
    kind.parts.set(Repertoire{.resist = {{Symbol("a"), 0}, {Symbol("a"), 1}}});
    EXPECT_THAT(Rules::build({.kinds = {kind}}).error().message(), HasSubstr("'a'"));
    lunge::Setup setup{.kinds = {kind}};
    EXPECT_THAT(apply_edit({0, "repertoire", "route", 2.0}, setup).value().message(), HasSubstr("wrong type"));
}

TEST(RichTuning, IsHeldByARecording) {
    Play play(full, with_repertoire());
    TempFolder folder;
    Recorder recorder = value_of(Recorder::to_file(folder.path() / "a.rec", play.world));
    recorder.step(play.world, {});
    ASSERT_FALSE(recorder.finish());
    const Replay replay = value_of(Replay::from_file(folder.path() / "a.rec", with_repertoire()));
    EXPECT_TRUE(replay.warnings().empty());
    EXPECT_TRUE(all_of(*replay.world().tuning<Repertoire>(replay.world().actors()[0])) ==
                all_of(repertoire_in(play.scene)));
}

// Writes the player's tuning as `change` leaves it, checks that the file then gives just that, and returns its text.
std::string text_after(const std::string& text, const std::function<void(Repertoire&)>& change) {
    TempFolder folder;
    const Scene scene = value_of(load_scene(folder.write("s.toml", text), with_repertoire()));
    Repertoire wanted = repertoire_in(scene);
    change(wanted);
    std::vector<TuningEdit> edits;
    for (const Field& field : Repertoire::fields()) {
        if (field.get(&wanted) != field.get(&repertoire_in(scene)))
            edits.push_back({scene.actors[0].spawn.kind, "repertoire", std::string(field.name), field.get(&wanted)});
    }
    std::string after = edits.empty() ? text : value_of(files_with_edits(scene, edits)).at(0).bytes;
    EXPECT_TRUE(all_of(repertoire_in(value_of(scene_from(after, with_repertoire())))) == all_of(wanted)) << after;
    return after;
}

TEST(RichTuning, AnEditOfOneItemChangesOnlyThatInTheFile) {
    const auto with = [](const std::string& old, const std::string& changed) {
        return std::string(full).replace(full.find(old), old.size(), changed);
    };
    EXPECT_EQ(text_after(full, [](Repertoire& r) { r.blows[0].damage = 6; }), with("5   # a jab", "6   # a jab"));
    EXPECT_EQ(text_after(full, [](Repertoire& r) { r.route[1].x = 7; }), with("[4, 0, 0.5]", "[7, 0, 0.5]"));
    EXPECT_EQ(text_after(full, [](Repertoire& r) { r.moves[0].value.damage = 2; }),
              with("\"back\"\n", "\"back\"\ndamage = 2\n"));
    EXPECT_EQ(text_after(full, [](Repertoire& r) { r.finisher.reset(); }), with("{ damage = 50 }", "false"));
}

TEST(RichTuningProperty, AnyEditReadsBackAsItWasMade) {
    const std::string inherited =
        "[kinds.monk]\nrepertoire = { blows = [{}, {}], moves = { slash = {}, back = {} }, resist.cold = 1 "
        "}\n[player]\nkind = 'monk'\nat = [0, 0, 0]\n";
    const std::vector<std::function<void(Repertoire&)>> changes{
        [](Repertoire& r) { r.blows.push_back({.damage = draw_float(1, 9), .next = Symbol("say \"é\"\n")}); },
        [](Repertoire& r) { r.blows.resize(static_cast<std::size_t>(draw_int(0, 3))); },
        [](Repertoire& r) {
            for (Blow& blow : r.blows) blow.window.y += draw_float(0, 1);
        },
        [](Repertoire& r) { r.route.push_back(draw_point(50)); },
        [](Repertoire& r) {
            r.grid = {{}, {draw_float(0, 1)}, {2, 3}};
        },
        [](Repertoire& r) { r.moves.resize(std::min<std::size_t>(r.moves.size(), 1)); },
        [](Repertoire& r) { r.moves.at(0).value.hand = Blow::Hand::right; },
        [](Repertoire& r) { r.resist.clear(); },
        [](Repertoire& r) { r.finisher = Blow{.damage = draw_float(1, 9)}; },
        [](Repertoire& r) { r.opener.damage = 10; },
    };
    EXPECT_PROPERTY([&] {
        text_after(draw_int(0, 1) == 0 ? full : inherited, [&](Repertoire& tuning) {
            for (int left = draw_int(1, 4); left > 0; --left) changes[static_cast<std::size_t>(draw_int(0, 9))](tuning);
        });
    });
}

}  // namespace
}  // namespace lunge::test
