// How attacks, defences, guns, items and statuses look and sound.

#include <gmock/gmock.h>

#include "figures/figure.hpp"
#include "figures/swing.hpp"
#include "host/bakery.hpp"
#include "lunge/logic/pickups.hpp"
#include "sound/soundscape.hpp"
#include "support/keyboard.hpp"
#include "view/status_art.hpp"
#include "view/warnings.hpp"
#include "view/zone_art.hpp"

namespace lunge::test {
namespace {

using app::Sound;

class CombatLooks : public testing::Test {
protected:
    // The player has `own`, and faces `foe` from two metres.
    void begin(const std::string& own, const std::string& foe, const std::string& rest, const std::string& top = "") {
        stage.reset();
        heard.clear();
        const std::string tables = "move = {}\nhealth = {}\n";
        game.emplace(
            app::Game::build(folder.write("game.toml", top + "game.view = 'third_person'\n" + ground +
                                                           "[kinds.own]\nteam = 'players'\n" + tables + own +
                                                           "\n[kinds.foe]\nteam = 'enemies'\n" + tables + foe +
                                                           "\n[player]\nkind = 'own'\nat = [0, 0, 0]\n[[actor]]\nname "
                                                           "= 'foe'\nkind = 'foe'\nat = [0, 0, -2]\nyaw = 180\n" +
                                                           rest),
                             program, bakery));
        for (const Error& warning : game->scene.warnings) ADD_FAILURE() << warning.message();
        stage.emplace(*game);
    }

    static std::string holding(const std::string& button, double time = 0, const std::string& who = "") {
        return "[[input]]\ntime = " + std::to_string(time) + "\nhold = ['" + button + "']\n" +
               (who.empty() ? "" : "actor = '" + who + "'\n");
    }

    void step() {
        stage->step({});
        for (const app::Voice& voice : app::voices_of_events(*stage, {})) heard.push_back(voice.sound);
    }
    void play(double seconds) {
        for (auto left = std::lround(seconds * world().rules().tick_rate()); left > 0; --left) step();
    }
    void play_until(Name type) {
        for (int left = 600; std::ranges::count(world().events(), type, &Event::type) == 0; --left) {
            ASSERT_GT(left, 0) << type.text();
            step();
        }
    }

    [[nodiscard]] const World& world() const { return stage->session().world(); }
    [[nodiscard]] const Actor& own() const { return world().actors()[0]; }
    [[nodiscard]] const Actor& foe() const { return world().actors()[1]; }

    static app::Picture blank() {
        app::Picture picture;
        picture.camera.eye = {0, 3, 9};
        return picture;
    }

    // In the order of its shapes.
    [[nodiscard]] app::Picture figure_of(const Actor& actor) const {
        app::Picture picture = blank();
        app::FigurePainter painter(picture, world(), stage->postures(), 1);
        painter.paint(actor, pose_between_ticks(actor, 1));
        painter.paint_hands(actor);
        return picture;
    }

    [[nodiscard]] app::Picture effects() const {
        app::Picture picture = blank();
        stage->effects().paint(picture, 0, false);
        stage->shots().paint(picture, world(), 0);
        return picture;
    }

    // The player's figure is one block, on the joint `top`.
    std::string marker(const std::string& poses) {
        folder.write(
            "mine.figure.toml",
            "ease = false\njoints.top = {}\nshapes.it = { on = 'top', box = [1, 1, 1], color = '#ffffff' }\n" + poses);
        return "animation.model = 'mine.figure.toml'\n";
    }
    [[nodiscard]] float marked() const { return figure_of(own()).figures.at(0).center.x - own().position().x; }

    // A look whose shot and whose gun are each so many blocks.
    std::string look_of(int blocks, const std::string& sound) {
        const std::string name = std::to_string(blocks) + ".figure.toml";
        folder.write(
            name, "held = '" + name + "'\nsound = '" + sound +
                      "'\nshapes.it = { box = [1, 1, 1], color = '#ffffff', around = " + std::to_string(blocks) + " }");
        return "look = '" + name + "'";
    }

    const std::string slash =
        "attacks.slash = { button = 'attack', reach = 1.8, radius = 0.3, arc = 120, hit_stop = 0.2 }\n";
    TempFolder folder;
    app::Options program;
    app::Bakery bakery{{}};
    std::optional<app::Game> game;
    std::optional<app::Stage> stage;
    std::vector<Sound> heard;
};

TEST_F(CombatLooks, ABladePointsAlongItsHitboxWhileThatIsActive) {
    folder.write("probe.figure.toml",
                 "base = 'ninja'\nshapes.probe = { on = 'hilt', box = [0.1, 1, 0.1], color = 'coat' }");
    for (const std::string rate : {"20", "60", "240"}) {
        for (const std::string shape : {"arc = 0", "arc = 140", "arc = -140, tilt = 30", "arc = 150, tilt = 90",
                                        "arc = 120, tilt = -70", "arc = 360", "arc = -720"}) {
            begin(
                "animation.model = 'probe.figure.toml'\nattacks.cut = { button = 'attack', active = 0.2, radius = "
                "0.1, " +
                    shape + " }",
                "", holding("attack", 0.1) + "look = [0, 20]\n", "tick_rate = " + rate + "\n");
            play_until(events::swing_landed);
            for (RunningAttack now = running_attack(world(), own()); now.run->stage == AttackStage::active;
                 now = running_attack(world(), own())) {
                const Hitbox box = hitbox_at(*now.attack, swing_aim(world(), own()), now.stage_phase(), false);
                const app::Block blade = figure_of(own()).figures.back();
                ASSERT_GT(dot(normalized(blade.half_y), normalized(box.to - box.from)), cos_degrees(1))
                    << rate << " Hz, " << shape;
                step();
            }
        }
    }
}

TEST_F(CombatLooks, EachShapeOfAttackHasAWindupOfItsOwn) {
    std::vector<Vec3> tips;
    for (const std::string shape :
         {"arc = 0", "arc = 140", "arc = -140", "arc = 140, tilt = 90", "arc = 140, tilt = -90", "arc = 360"}) {
        begin("attacks.cut = { button = 'attack', windup = 0.6, " + shape + " }", "", holding("attack"));
        play(0.45);
        app::Picture picture;
        app::FigurePainter painter(picture, world(), stage->postures(), 1);
        painter.paint(own(), {});
        for (const Vec3 other : tips) EXPECT_GT(distance(painter.weapon_point().value(), other), 0.6) << shape;
        tips.push_back(painter.weapon_point().value());
    }
}

TEST_F(CombatLooks, ATrailIsRoundAndAsWideAsTheArcAtAnyTickRate) {
    for (const std::string rate : {"20", "240"}) {
        begin("attacks.cut = { button = 'attack', reach = 1, radius = 0.2, arc = 180 }", "", holding("attack"),
              "tick_rate = " + rate + "\n");
        play(0.4);
        app::Picture picture = blank();
        stage->trails().paint(picture, 0);
        std::vector<float> bearings;
        for (const app::WispCorner& corner : picture.wisps) {
            if (std::abs(length(flat(corner.position)) - 1.1F) < 1e-3F && std::abs(corner.position.y - 1.2F) < 0.01F)
                bearings.push_back(yaw_of(corner.position));
        }
        std::ranges::sort(bearings);
        ASSERT_FALSE(bearings.empty());
        EXPECT_NEAR(bearings.front(), -90, 1) << rate;
        EXPECT_NEAR(bearings.back(), 90, 1) << rate;
        for (std::size_t next = 1; next < bearings.size(); ++next)
            EXPECT_LT(bearings[next] - bearings[next - 1], 6.1) << rate;
    }
}

TEST_F(CombatLooks, AnAttackPlaysThePoseOfItsNameOrElseOfItsClipOrElseTheUsualOnes) {
    const std::string poses =
        "poses.swinging.add.top.x = 1\nposes.chop.keys = [{ phase = 0 }, { phase = [0.1, 1], add.top.x = 10 }]\n";
    const std::string attacks =
        "attacks.cut = { button = 'attack', clip = 'Chop' }\nattacks.jab = { button = 'heavy' }\n";
    const auto shown = [&](const std::string& more, const std::string& button) {
        begin(marker(poses + more) + attacks, "", holding(button));
        play(0.2);
        return marked();
    };
    EXPECT_NEAR(shown("", "heavy"), 1, 1e-3);
    EXPECT_NEAR(shown("", "attack"), 10, 1e-3);
    EXPECT_NEAR(shown("poses.cut.add.top.x = 100", "attack"), 100, 1e-3);
}

TEST_F(CombatLooks, AFigureKnowsWhatHasBefallenIt) {
    struct Case {
        std::string condition;
        std::string own;
        std::string hit;
        double block_at = 0;
    };
    const std::vector<Case> cases{
        {"since_block < 1 and guarding", "block = {}", "damage = 5", 0},
        {"since_parry < 1", "block = {}", "damage = 5", 0.2},
        {"guard_broken", "block.stamina = 1\nstamina = { max = 3, recover_at = 1 }", "damage = 5", 0},
        {"launched", "block = {}", "launch = 9", 9},
        {"status.soaked", "block = {}", "inflicts = 'Soaked'", 9}};
    for (const auto& [condition, tables, hit, block_at] : cases) {
        begin(marker("poses.it = { when = '" + condition + "', top.x = 1 }") + tables,
              "attacks.jab = { button = 'attack', reach = 2, " + hit + " }",
              holding("attack", 0, "foe") + holding("block", block_at) + "[status.soaked]\n");
        play(0.2);
        EXPECT_NEAR(marked(), 0, 1e-3) << condition;
        play(0.2);
        EXPECT_NEAR(marked(), 1, 1e-3) << condition;
    }
}

TEST_F(CombatLooks, ADodgeIsARollUnlessItIsLockedOn) {
    for (const bool is_locked : {false, true}) {
        begin(marker("poses.rolling.top.y = 5") + "dodge = {}\nlock_on = {}", "",
              (is_locked ? holding("lock_on") : "") + holding("dodge", 0.1) + "move = [1, 0]\n");
        play(0.25);
        EXPECT_NEAR(figure_of(own()).figures.at(0).center.y, is_locked ? 0 : 5, 0.1);
    }
}

TEST_F(CombatLooks, TheGunAndItsShotsFollowTheWeaponInHand) {
    const std::string shot =
        "{ button = 'fire', windup = 0, active = 0, recovery = 0.1, shot = { speed = 0.1, lifetime = 9, ";
    folder.write(
        "mine.figure.toml",
        "hands = 'mine.figure.toml'\njoints.weapon = {}\n[shapes]\n[poses.it]\nwhen = 'weapon.big'\nweapon.x = 50");
    begin("animation.model = 'mine.figure.toml'\nitems = { small = 1, big = 1 }\nattacks.a = " + shot +
              look_of(2, "rail") + " }, weapon = 'small' }\nattacks.b = " + shot + look_of(3, "rail") +
              ", sound = 'rocket' }, weapon = 'big' }",
          "", holding("fire") + holding("next_weapon", 0.3) + holding("fire", 0.5));
    play(0.2);
    EXPECT_EQ(figure_of(own()).figures.size(), 2U);
    EXPECT_EQ(figure_of(own()).held.size(), 2U);
    EXPECT_EQ(effects().props.size(), 2U);
    play(0.6);
    EXPECT_EQ(figure_of(own()).figures.size(), 3U);
    EXPECT_EQ(figure_of(own()).held.size(), 3U);
    EXPECT_NEAR(marked(), 50, 0.1);
    EXPECT_EQ(effects().props.size(), 5U);
    EXPECT_THAT(heard, testing::ElementsAre(Sound::rail, Sound::weapon_switch, Sound::rocket));
}

TEST_F(CombatLooks, ADeflectedShotKeepsItsLook) {
    begin("block.deflect = true\ngun = { " + look_of(2, "shot") + " }",
          "gun = { speed = 5, " + look_of(7, "shot") + " }", holding("fire", 0, "foe") + holding("block", 0.25));
    play_until(events::parried);
    play(0.1);
    ASSERT_EQ(world().rows<Projectiles>().size(), 1U);
    EXPECT_EQ(world().rows<Projectiles>()[0].owner, own().id);
    EXPECT_EQ(effects().props.size(), 7U);
}

TEST_F(CombatLooks, AHitscanShotIsATracerToWhereItEnds) {
    begin(
        "attacks.slug = { button = 'fire', shot = { hitscan = true, range = 30, pierce = 1, pellets = 5, look = 'rail' "
        "} }",
        "", holding("fire"));
    play_until(events::shot_traced);
    const app::Picture picture = effects();
    EXPECT_THAT(picture.props, testing::IsEmpty());
    ASSERT_FALSE(picture.wisps.empty());
    EXPECT_NEAR(
        std::ranges::min(picture.wisps, {}, [](const app::WispCorner& one) { return one.position.z; }).position.z, -30,
        0.2);
    EXPECT_THAT(heard, testing::ElementsAre(Sound::rail, Sound::hit));
}

TEST_F(CombatLooks, AHitABlockAndAParryOnThePlayerDifferAndMoveThroughTheHitStop) {
    struct Case {
        double block_at = 0;
        Name event;
        Sound sound = Sound::hit;
    };
    std::set<std::size_t> sizes;
    for (const auto& [block_at, event, sound] :
         {Case{9, events::damaged, Sound::cut}, Case{0, events::blocked, Sound::block},
          Case{0.2, events::parried, Sound::parry}}) {
        begin("block = {}", slash, holding("attack", 0, "foe") + holding("block", block_at));
        play_until(event);
        EXPECT_THAT(heard, testing::IsSupersetOf({Sound::swing, sound}));
        play(0.05);
        const std::vector<app::WispCorner> before = effects().wisps;
        ASSERT_FALSE(before.empty()) << event.text();
        step();
        EXPECT_EQ(own().clock_rate, 0);
        EXPECT_GT(distance(effects().wisps.at(1).position, before.at(1).position), 0.005) << event.text();
        sizes.insert(before.size());
    }
    EXPECT_EQ(sizes.size(), 3U);
}

TEST_F(CombatLooks, AnUnblockableAttackWarnsFromItsStartAndAnotherGlintsBeforeItsBlow) {
    const auto warns = [this] {
        app::Picture picture = blank();
        app::paint_telegraph(picture, world(), foe(), foe().position(), {}, 0);
        return !picture.wisps.empty();
    };
    for (const bool unblockable : {false, true}) {
        begin("",
              std::string("attacks.cut = { button = 'attack', windup = 1, unblockable = ") +
                  (unblockable ? "true }" : "false }"),
              holding("attack", 0, "foe"));
        play(0.1);
        EXPECT_EQ(warns(), unblockable);
        play(0.65);
        EXPECT_TRUE(warns());
        play(0.5);
        EXPECT_FALSE(warns());
        EXPECT_EQ(std::ranges::count(heard, Sound::peril), unblockable ? 1 : 0);
    }
}

TEST_F(CombatLooks, AnyStatusShowsWhileItLastsAndItsDamageIsNoHit) {
    begin("attacks.jab = { button = 'attack', reach = 2, inflicts = 'jab' }", "",
          holding("attack") + "[status.jab]\nduration = 2\ndamage = 1\n");
    const auto shows = [this] {
        app::Picture picture = blank();
        app::paint_statuses(picture, world(), foe(), foe().position());
        return !picture.wisps.empty();
    };
    EXPECT_FALSE(shows());
    play(1.5);
    EXPECT_TRUE(shows());
    play(1);
    EXPECT_FALSE(shows());
    EXPECT_EQ(std::ranges::count(heard, Sound::cut), 1);
}

TEST_F(CombatLooks, APickupIsTheWeaponThatItGivesOrElseABox) {
    const auto blocks_for = [this](const std::string& give) {
        begin("items = { big = 0 }\nattacks.a = { button = 'fire', weapon = 'big', ammo = 'shells', shot = { " +
                  look_of(3, "shot") + " } }",
              "",
              "[[zone]]\ntype = 'pickup'\nmin = [5, 0, 0]\nmax = [6, 1, 1]\ngive = { " + give + " }\n" +
                  "[[zone]]\ntype = 'pickup'\nmin = [900, 0, 0]\nmax = [901, 1, 1]\ngive = { big = 1, shells = 1 }\n");
        app::Picture picture = blank();
        app::ZoneArt(world()).paint(picture, world(), game->costumes.items(), nullptr, 0, {});
        return picture.props.size();
    };
    EXPECT_EQ(blocks_for("shells = 4, Big = 1"), 3U);
    const std::size_t of_box = blocks_for("shells = 4");
    EXPECT_GT(of_box, 3U);

    World loose = world();
    const std::array drops{
        Effect{Effect::Audience::systems, {}, {}, Pickup{.position = {9, 1, 0}, .give = {"big"}}},
        Effect{Effect::Audience::systems, {}, {}, Pickup{.position = {9, 1, 3}, .give = {"shells"}}}};
    loose.step({.effects = drops});
    app::Picture picture = blank();
    app::paint_loose_pickups(picture, loose, game->costumes.items(), 1);
    EXPECT_EQ(picture.props.size(), 3 + of_box);
}

}  // namespace
}  // namespace lunge::test
