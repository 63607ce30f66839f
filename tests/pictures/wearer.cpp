// What a player in a headset sees of themselves and of the HUD, on the picture's plain data.

#include <gmock/gmock.h>

#include "draw/window.hpp"
#include "host/bakery.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/vr/blade.hpp"
#include "lunge/vr/latch.hpp"
#include "support/play.hpp"
#include "view/painter.hpp"
#include "vr/vr_hud.hpp"

namespace lunge::test {
namespace {

Rotation wearer_turn(float yaw, float pitch = 0, float roll = 0) {
    return Rotation::about(up(), yaw) * Rotation::about({1, 0, 0}, pitch) * Rotation::about({0, 0, 1}, roll);
}

RoomHand controller_at(Vec3 place, const Rotation& pointing) {
    const TrackedPose fist{place, pointing};
    return {fist * TrackedPose{{}, wearer_turn(0, 57)}, fist * TrackedPose{{0, 0.05F, -0.07F}}};
}

float distance_from_line(const TrackedPose& line, Vec3 point) {
    return length(cross(point - line.position, line.forward()));
}

// Alone in the open, all of the props are the wearer's own.
class Wearers : public testing::Test {
protected:
    Wearers() {
        poses.head = {{0, 1.63F, 0}, wearer_turn(11, -13, 4)};
        poses.hands = {controller_at({-0.31F, 1.17F, -0.37F}, wearer_turn(19, 7, 23)),
                       controller_at({0.29F, 1.23F, -0.41F}, wearer_turn(-17, 9, -14))};
    }

    void begin(const std::string& player, const std::string& rest = {}) {
        stage.reset();
        games.push_back(std::make_unique<app::Game>(app::Game::build(
            folder.write("game.toml", rest + ground + scout + player), {}, bakery, app::Medium::headset)));
        stage.emplace(*games.back());
        stage->keep_past();
        step(3);
    }

    void step(int ticks = 1) {
        for (; ticks > 0; --ticks) {
            poses.time += 1.0 / 60;
            latch.feed(poses);
            const Intent look = latch.with_look(intent);
            stage->step({.player_intent = &look, .effects = latch.take(world(), player())});
            intent.pressed = {};
        }
    }

    [[nodiscard]] const World& world() const { return stage->session().world(); }
    [[nodiscard]] const Actor& player() const { return *stage->session().player(); }

    // At the frame's poses, which no tick need have had.
    app::Wearer wearer() {
        latch.feed(poses);
        app::Wearer shown{.room = latch.room(world(), player(), 1), .main_hand = latch.main_hand, .aimed = aimed};
        shown.head = shown.room * *poses.head;
        for (const Hand side : both_hands) {
            if (const std::optional<RoomHand>& hand = poses.hands[side])
                shown.hands[side] = {shown.room * hand->grip, shown.room * *hand->aim, holding[side],
                                     holding[side].has_value()};
        }
        return shown;
    }
    TrackedPose grip(Hand side) { return wearer().hands[side]->grip; }

    app::Picture seen(float blend = 1, float seconds = 0.011F) {
        const app::Wearer shown = wearer();
        app::Picture picture = painter.paint(
            *stage, {.camera = app::camera_at(shown.head), .blend = blend, .low_quality = true, .wearer = &shown});
        hud.add_to(picture, *stage, shown, std::array{app::ControlHint{"A", "Jump"}}, seconds);
        return picture;
    }

    // The middles of the props within a distance of a hand, in its grip's space.
    std::vector<Vec3> in_hand(Hand side, float reach = 0.25F) {
        const TrackedPose pose = grip(side);
        std::vector<Vec3> places;
        for (const app::Block& block : seen().props) {
            if (distance(block.center, pose.position) < reach)
                places.push_back(pose.rotation.inverse() * (block.center - pose.position));
        }
        return places;
    }

    // The middle of the end of a prop that is farthest along a pose's -z.
    Vec3 farthest_along(const TrackedPose& pose) {
        Vec3 farthest = pose.position;
        for (const app::Block& block : seen().props) {
            for (const Vec3 half : {block.half_y, -block.half_y, block.half_z, -block.half_z}) {
                if (dot(block.center + half - farthest, pose.forward()) > 0) farthest = block.center + half;
            }
        }
        return farthest;
    }

    std::ptrdiff_t panels_near(Vec3 place, float seconds = 0.011F) {
        return std::ranges::count_if(seen(1, seconds).panels,
                                     [&](const app::Panel& panel) { return distance(panel.center, place) < 0.3F; });
    }

    static void expect_same(const std::vector<Vec3>& places, const std::vector<Vec3>& others, float mirror = 1) {
        ASSERT_EQ(places.size(), others.size());
        for (std::size_t index = 0; index < places.size(); ++index)
            EXPECT_LT(distance(places[index], {others[index].x * mirror, others[index].y, others[index].z}), 1e-4)
                << index;
    }

    app::Window window{app::Window::Use::picture};
    TempFolder folder;
    app::Bakery bakery{{}};
    std::vector<std::unique_ptr<app::Game>> games;
    std::optional<app::Stage> stage;
    app::Painter painter;
    app::VrHud hud;
    VrLatch latch;
    RoomPoses poses;
    Intent intent;
    PerHand<std::optional<Button>> holding;
    std::optional<MarkerPath> aimed;
};

TEST_F(Wearers, SeeTheirHandsAtTheFramesPosesAndNothingOfTheirBodies) {
    begin("gun = {}\ngrapple = {}\n", "game.view = 'third_person'\n");
    const app::Picture first = seen();
    EXPECT_THAT(first.figures, testing::IsEmpty());
    EXPECT_THAT(first.held, testing::IsEmpty());
    const PerHand<std::vector<Vec3>> before{in_hand(Hand::left), in_hand(Hand::right)};
    EXPECT_GT(before.left.size(), 20);

    poses.head = {{0.07F, 1.51F, 0.11F}, wearer_turn(73, 21, -9)};
    const app::Picture second = seen();
    ASSERT_EQ(second.props.size(), first.props.size());
    for (std::size_t index = 0; index < first.props.size(); ++index)
        EXPECT_LT(distance(second.props[index].center, first.props[index].center), 1e-4);

    poses.hands = {controller_at({-0.53F, 1.71F, 0.13F}, wearer_turn(101, 37, -67)),
                   controller_at({0.47F, 0.93F, -0.19F}, wearer_turn(-43, -29, 111))};
    for (const Hand side : both_hands) expect_same(in_hand(side), before[side]);
}

TEST_F(Wearers, WhoAreLeftHandedSeeTheMirrorImage) {
    begin("teleport = {}\nblade = {}\n");
    const std::vector<Vec3> off_hand = in_hand(Hand::left);
    EXPECT_GT(distance(farthest_along(grip(Hand::right)), grip(Hand::right).position), 0.85);
    latch.main_hand = Hand::left;
    step();
    expect_same(in_hand(Hand::right), off_hand, -1);
    EXPECT_LT(distance(farthest_along(grip(Hand::left)), grip(Hand::left) * Vec3{0, 0, -0.9F}), 0.01);
}

TEST_F(Wearers, SeeABladeOfAnyLookAsLongAsItsHitbox) {
    folder.write("pole.figure.toml", "shapes.pole = { box = [0.03, 0.03, 3], at = [0, 0, -1.2], color = '#ff0000' }");
    poses.hands.left.reset();
    for (const std::string look : {"sword", "fork", "pole.figure.toml"}) {
        for (const std::string metres : {"0.37", "1.93"}) {
            begin("blade = { look = '" + look + "', length = " + metres + " }\n");
            const Hitbox hitbox = world().kept<Blade>(player())->sweep.after;
            const Vec3 tip = farthest_along(grip(Hand::right));
            EXPECT_NEAR(dot(tip - hitbox.to, normalized(hitbox.to - hitbox.from)), 0, 0.002) << look << metres;
            EXPECT_LT(distance(tip, hitbox.to), hitbox.radius) << look << metres;
        }
    }
    EXPECT_THAT(games.back()->scene.files, testing::Contains(folder.path() / "pole.figure.toml"));
}

TEST_F(Wearers, AreToldWhereABladesLookIsWrong) {
    begin("blade = { look = 'swrod' }\n");
    ASSERT_EQ(games.back()->scene.warnings.size(), 1);
    EXPECT_THAT(games.back()->scene.warnings.front().message(),
                testing::AllOf(testing::HasSubstr("game.toml:7:"), testing::HasSubstr("'sword'?")));
    EXPECT_LT(distance(farthest_along(grip(Hand::right)), grip(Hand::right) * Vec3{0, 0, -0.9F}), 0.01);
    const Result<Scene> missing =
        load_scene(folder.write("bad.toml", ground + scout + "blade.look = 'no.figure.toml'\n"), standard_catalog());
    ASSERT_FALSE(missing);
    EXPECT_THAT(missing.error().message(), testing::HasSubstr("bad.toml:7:"));
}

TEST_F(Wearers, HaveGlovesOfTheColoursOfTheirFirstPersonHands) {
    folder.write("green.figure.toml", "base = 'hands'\ncolors.glove = [0, 0.7, 0]\n");
    folder.write("hero.figure.toml", "base = 'traveller'\nhands = 'green.figure.toml'\n");
    begin("animation.model = 'hero.figure.toml'\n");
    EXPECT_GT(std::ranges::count(seen().props, Vec3{0, 0.7F, 0}, &app::Block::color), 10);
}

TEST_F(Wearers, LeaveATrailBySwingingAndNotByRunningOrTurning) {
    begin("blade = {}\n");
    intent.move = {0.6F, 0.8F};
    step(20);
    latch.turn(45);
    step();
    EXPECT_THAT(seen().wisps, testing::IsEmpty());
    for (int tick = 0; tick < 15; ++tick) {
        poses.hands.right->grip.rotation = wearer_turn(11 * static_cast<float>(tick));
        step();
    }
    const app::Picture picture = seen();
    EXPECT_THAT(picture.wisps, testing::Not(testing::IsEmpty()));
    const Vec3 fist = grip(Hand::right).position;
    for (const app::WispCorner& corner : picture.wisps) {
        EXPECT_LT(distance(corner.position, fist), 0.901);
        EXPECT_NEAR(corner.position.y, fist.y, 0.001);
    }
}

TEST_F(Wearers, HoldAGunWithItsMuzzleOnTheLineOfItsShots) {
    poses.hands.left.reset();
    for (const std::string look : {"bolt", "grenade"}) {
        begin("gun = { look = '" + look + "' }\n");
        const TrackedPose aim = wearer().hands.right->aim;
        const Vec3 muzzle = farthest_along(aim);
        EXPECT_GT(distance(muzzle, aim.position), 0.15) << look;
        EXPECT_LT(distance_from_line(aim, muzzle), 0.002) << look;
    }
}

TEST_F(Wearers, HoldASecondGunInTheOffHand) {
    poses.hands.right.reset();
    begin("gun = {}\nattacks.second = { button = 'heavy', shot = {} }\nvr = { off_hand = ['heavy'] }\n");
    const TrackedPose aim = wearer().hands.left->aim;
    EXPECT_GT(distance(farthest_along(aim), aim.position), 0.15);
    EXPECT_LT(distance_from_line(aim, farthest_along(aim)), 0.002);
}

TEST_F(Wearers, SeeATracerLeaveTheHand) {
    begin("attacks.beam = { button = 'fire', windup = 0, shot = { hitscan = true, range = 17, look = 'rail' } }\n");
    const std::size_t of_the_sight = seen().wisps.size();
    intent.pressed.set(Button::fire);
    intent.held = intent.pressed;
    step(2);
    const app::Picture picture = seen();
    EXPECT_GT(picture.wisps.size(), of_the_sight);
    const TrackedPose aim = wearer().hands.right->aim;
    for (const app::WispCorner& corner : picture.wisps) {
        if (corner.opacity > 0) {
            EXPECT_LT(distance_from_line(aim, corner.position), 0.02);
        }
    }
}

TEST_F(Wearers, SeeAShurikenInTheFingersAndThenLeavingThem) {
    begin("gun = { look = 'shuriken' }\nvr = { throws = ['fire'], throw_scale = 3 }\nblade = {}\n");
    const auto props_about = [](const app::Picture& picture, Vec3 place) {
        return std::ranges::count_if(picture.props,
                                     [&](const app::Block& block) { return distance(block.center, place) < 0.002F; });
    };
    const Vec3 fingers = grip(Hand::right) * HandHistory::held_at;
    EXPECT_EQ(props_about(seen(), fingers), 0);
    holding.right = Button::fire;
    EXPECT_EQ(props_about(seen(), fingers), 1);
    EXPECT_LT(dot(farthest_along(grip(Hand::right)) - fingers, grip(Hand::right).forward()), 0.3) << "no blade";

    poses.hands.right->velocity = {0.7F, 1.1F, -7};
    step(3);
    holding.right.reset();
    ASSERT_TRUE(latch.let_go(Hand::right, Button::fire));
    step();
    ASSERT_EQ(world().rows<Projectiles>().size(), 1);
    float nearest = 1;
    for (const app::Spark& halo : seen(0).sparks) nearest = std::min(nearest, distance(halo.position, fingers));
    EXPECT_LT(nearest, 0.02);
}

TEST_F(Wearers, SeeWhereAnArcLandsOrThatItDoesNot) {
    begin("");
    const Vec3 end{1.3F, 0, -5.7F};
    const auto ring_corners = [&] {
        return std::ranges::count_if(seen().wisps, [&](const app::WispCorner& corner) {
            return corner.position.y < 0.05F && std::abs(distance(corner.position, end) - 0.45F) < 0.1F;
        });
    };
    aimed = {{{-0.3F, 1.2F, -0.4F}, {0.5F, 1.7F, -3}, end}, end};
    EXPECT_GT(ring_corners(), 100);
    aimed->landing.reset();
    EXPECT_LT(ring_corners(), 20);
    EXPECT_THAT(seen().wisps, testing::Not(testing::IsEmpty()));
}

TEST_F(Wearers, HaveRopesFromTheHandThatGrapples) {
    begin("grapple = {}\n", box({-20, 0, -12}, {20, 15, -11}));
    intent.pressed.set(Button::grapple);
    intent.held = intent.pressed;
    step(20);
    Vec3 nearest = up(100);
    const TrackedPose aim = wearer().hands.left->aim;
    const app::Picture picture = seen();
    for (const app::Block& block : picture.props) {
        const Vec3 start = block.center - block.half_y;
        if (block.color == picture.palette.rope && length(block.half_y) > 0.1F &&
            distance(start, aim.position) < distance(nearest, aim.position))
            nearest = start;
    }
    EXPECT_LT(distance(nearest, aim.position), 0.1);
}

TEST_F(Wearers, HaveNoPanelThatMovesWithTheHeadAlone) {
    poses.hands.left = controller_at({-0.1F, 1.33F, -0.43F}, wearer_turn(-58, 4, -104));
    begin("", "hint = [{ at = [0, 0, 0], radius = 9, text = 'Look' }]\nsign = [{ at = [3, 2, -7], text = 'Here' }]\n" +
                  zone("goal", {-9, 0, -17}, {-7, 2, -15}));
    stage->announce("Saved");
    const app::Picture first = seen();
    ASSERT_EQ(first.panels.size(), 6) << "the wrist, the hint, the notice, the sign, and the goal's ring and words";
    poses.head = {{0.07F, 1.58F, 0.05F}, wearer_turn(-37, 19, -11)};
    step(2);
    const app::Picture second = seen();
    for (const app::Panel& panel : first.panels) {
        EXPECT_TRUE(std::ranges::any_of(second.panels, [&](const app::Panel& other) {
            return distance(panel.center, other.center) + distance(panel.half_x, other.half_x) +
                       distance(panel.half_y, other.half_y) <
                   0.002F;
        }));
    }
}

TEST_F(Wearers, AreShownAHintOnTheirOwnSideOfAWall) {
    poses.hands = {};
    begin("", "hint = [{ at = [0, 0, 0], radius = 9, text = 'A wall is in the way of this' }]\n" +
                  box({-9, 0, -2}, {9, 5, -1.3F}));
    const app::Picture picture = seen();
    ASSERT_EQ(picture.panels.size(), 1);
    EXPECT_GT(picture.panels.front().center.z - std::abs(picture.panels.front().half_x.z), -1.3);
}

TEST_F(Wearers, ReadTheirBarsOnAWristThatIsTurnedUpOrOnTheOtherIfThatIsLost) {
    begin("");
    poses.hands.right = controller_at({0.27F, 1.33F, -0.43F}, wearer_turn(48, 4, 104));
    poses.hands.left = controller_at({-0.27F, 1.33F, -0.43F}, wearer_turn(-48, 4, 70));
    EXPECT_EQ(panels_near(grip(Hand::left).position), 0);
    poses.hands.left = controller_at({-0.27F, 1.33F, -0.43F}, wearer_turn(-48, 4, -104));
    const Vec3 left = grip(Hand::left).position;
    EXPECT_EQ(panels_near(left), 1);
    EXPECT_EQ(panels_near(grip(Hand::right).position), 0);

    poses.hands.left.reset();
    EXPECT_EQ(panels_near(left), 0);
    EXPECT_EQ(panels_near(grip(Hand::right).position), 1);
    for (const app::Block& block : seen().props) EXPECT_GT(distance(block.center, left), 0.25);
    const app::Panel panel = seen().panels.front();
    EXPECT_GT(dot(cross(panel.half_x, panel.half_y), wearer().head.position - panel.center), 0) << "it is not mirrored";
    EXPECT_GT(panel.half_y.y, 0) << "nor upside down";
}

TEST_F(Wearers, FindTheControlsByLookingAtAPalmForAMoment) {
    begin("");
    poses.hands.left.reset();
    const TrackedPose palm_to_the_face{{0.03F, 1.43F, -0.39F}, wearer_turn(0, 0, 180) * wearer_turn(90)};
    poses.hands.right = {palm_to_the_face, palm_to_the_face};
    const Vec3 hand = grip(Hand::right).position;
    EXPECT_EQ(panels_near(hand, 0.1F), 0);
    EXPECT_EQ(panels_near(hand, 0.4F), 1);
    poses.head->rotation = wearer_turn(77);
    EXPECT_EQ(panels_near(hand, 0.2F), 0);
}

TEST_F(Wearers, AreWatchedOnAFlatScreenFromTheirHeadsWithTheirHands) {
    begin("blade = {}\n", "game.view = 'third_person'\n");
    latch.turn(31);
    step(5);
    const app::Picture live = seen();
    const TrackedPose head = wearer().head;
    stage->session().record_past(folder.path() / "run.rec");

    const app::Game recording = app::Game::of_recording(folder.path() / "run.rec", {}, {.with_art = true});
    app::Stage replay(recording);
    while (!replay.session().has_ended()) replay.step({});
    const app::Camera camera = replay.camera(1, nullptr);
    EXPECT_LT(distance(camera.eye, head.position), 1e-3);
    EXPECT_LT(distance(camera.above(), head.rotation * up()), 1e-3);
    const app::Picture watched = app::Painter().paint(replay, {.camera = camera, .low_quality = true});
    EXPECT_THAT(watched.held, testing::IsEmpty());
    ASSERT_EQ(watched.props.size(), live.props.size());
    for (std::size_t index = 0; index < live.props.size(); ++index)
        EXPECT_LT(distance(watched.props[index].center, live.props[index].center), 1e-3);
}

}  // namespace
}  // namespace lunge::test
