// Dojo's fights, as a player in a headset must win them: with the arm.

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/projectiles.hpp"
#include "support/room_play.hpp"

namespace lunge::test {
namespace {

RoomPlay in_the_dojo(const char* scene) {
    RoomPlay play(value_of(load_scene(std::filesystem::path(LUNGE_SOURCE_DIR) / "games/dojo" / scene)));
    play.pass(0.1);
    return play;
}

const Actor* nearest_enemy(const RoomPlay& play) {
    const Actor* found = nullptr;
    const auto away = [&](const Actor& actor) { return distance(actor.position(), play.at()); };
    for (const Actor& actor : play.world.actors()) {
        if (actor.alive && !actor.player && (found == nullptr || away(actor) < away(*found))) found = &actor;
    }
    return found;
}

// Each throw is up to 7 degrees off, as a person's are.
TEST(DojoInAHeadset, TheFirstWaveFallsToThrowsThatAreALittleOff) {
    RoomPlay play = in_the_dojo("dojo.toml");
    Random random{5};
    const auto is_cleared = [&] {
        return play.happened(events::died).empty() && play.world.actors().size() > 1 &&
               nearest_enemy(play) == nullptr && play.time() > 8;
    };
    while (play.time() < 25 && !is_cleared()) {
        const Actor* foe = nearest_enemy(play);
        const Vec3 line = foe != nullptr ? foe->position() + up(1.3F) - play.eye() : Vec3{99, 0, 0};
        const float yaw = yaw_of(line) + random.between(-7, 7);
        if (length(line) < 14) play.throw_along(direction_of(yaw, pitch_of(line) + random.between(-3, 7)));
        play.pass(0.25);
    }
    EXPECT_TRUE(is_cleared()) << play.time();
    EXPECT_GE(play.happened(events::fired).size(), 9U);
}

// In the sword level, face to face with one of its teachers.
class DojoLesson : public testing::Test {
protected:
    void face(const char* name, float metres) {
        teacher = name;
        play.give({play.get().id, Relocate{play.at(name) + Vec3{0, 0, metres}}});
        play.pass(0.3);
    }
    [[nodiscard]] bool is_beaten() const { return !play.happened(events::died, teacher).empty(); }
    [[nodiscard]] Vec3 line() const { return flat(play.at(teacher) - play.at()); }

    void close_in() {
        for (int frames = 0; frames < 90 && length(line()) > 1.3F; ++frames) {
            play.vr.face(yaw_of(line()));
            play.intent.move = {0, 1};
            play.frame();
        }
        play.intent.move = {};
    }
    void cut(float from) {
        close_in();
        play.swing(yaw_of(line()) + from, yaw_of(line()) - 50, (from + 50) / 600);
        play.pass(0.1);
    }
    /// Sweeps an upright blade across the way to him, passing it in 0.15 s.
    void sweep_across() {
        const Vec3 way = normalized(line());
        play.pass(0.3, [&](float share) {
            play.point(Hand::right, play.eye() - up(0.6F) + way * 0.55F + cross(way, up()) * (0.9F * (share - 0.5F)),
                       up());
        });
    }

    RoomPlay play = in_the_dojo("sword.toml");
    std::string teacher;
};

TEST_F(DojoLesson, StrawFallsToThreeCutsInARow) {
    face("left straw", 1.2F);
    for (int cuts = 0; cuts < 3; ++cuts) {
        EXPECT_FALSE(is_beaten());
        cut(60);
    }
    EXPECT_TRUE(is_beaten());
}

TEST_F(DojoLesson, OnlyAWideSwingBreaksTheGatekeepersGuard) {
    face("gatekeeper", 1.3F);
    for (int cuts = 0; cuts < 4; ++cuts) {
        cut(60);
        play.pass(0.6);
    }
    EXPECT_TRUE(play.happened(events::guard_broken, teacher).empty());
    for (int cuts = 0; cuts < 12 && !is_beaten(); ++cuts) cut(150);
    EXPECT_FALSE(play.happened(events::guard_broken, teacher).empty());
    EXPECT_TRUE(is_beaten());
}

TEST_F(DojoLesson, ThreeParriesBreakTheFencersGuard) {
    face("fencer", 2);
    while (play.time() < 20 && play.happened(events::guard_broken, teacher).empty()) {
        const RunningAttack now = running_attack(play.world, play.get(teacher));
        now&& std::abs(now.attack->windup - now.run->elapsed - 0.11F) < 0.02F ? sweep_across() : play.frame();
    }
    EXPECT_EQ(play.happened(events::parried).size(), 3U);
    EXPECT_FALSE(play.happened(events::guard_broken, teacher).empty());
}

TEST_F(DojoLesson, TheStarThrowerFallsToHisOwnStars) {
    teacher = "star thrower";
    play.give({play.get().id, Relocate{{0, 4.9F, -103}}});
    const auto is_due = [&](const Projectile& star) {
        return star.owner != play.get().id &&
               distance(star.position, play.eye()) < 0.55F + 0.17F * length(star.velocity);
    };
    while (play.time() < 20 && !is_beaten())
        std::ranges::any_of(play.world.rows<Projectiles>(), is_due) ? sweep_across() : play.frame();
    EXPECT_TRUE(is_beaten());
}

}  // namespace
}  // namespace lunge::test
