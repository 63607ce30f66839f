#include <gtest/gtest.h>

#include <deque>
#include <map>

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/projectiles.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

// The level is baked once for each tick rate.
Play sword_level(std::uint64_t seed, int tick_rate) {
    static std::map<int, Play> baked;
    if (!baked.contains(tick_rate)) {
        Scene scene = value_of(load_scene(LUNGE_SOURCE_DIR "/games/dojo/sword.toml"));
        scene.setup.tick_rate = tick_rate;
        baked.emplace(tick_rate, std::move(scene));
    }
    const Play& original = baked.at(tick_rate);
    Play play = original;
    play.scene.seed = seed;
    play.world = play.scene.start(original.world.rules());
    return play;
}

// It walks up the middle of the level, locks on to whoever it meets, and fights in one of several ways.
class Swordsman : public test::Pilot {
public:
    using Way = void (Swordsman::*)();

    explicit Swordsman(std::uint64_t seed = 1, int tick_rate = 60)
        : Pilot(sword_level(seed, tick_rate)), hand_{scramble(seed)} {}

    /// From the checkpoint before that enemy's court, until either has fallen for good. Returns whether the enemy has.
    bool beats(std::string_view enemy, Way way, double limit) {
        Vec3 start = play.at();
        for (const Zone& zone : play.world.rules().level().zones) {
            const Vec3 floor = flat(zone.bounds.center()) + up(zone.bounds.min.y);
            if (zone.type == Zone::Type::checkpoint && floor.z > play.at(enemy).z) start = floor;
        }
        play.give({play.get().id, Relocate{start}});
        for (const Actor& other : play.world.actors()) {
            if (!other.player && other.position().z > start.z) play.give({other.id, Kill{}});
        }
        play.step();
        while (play.get(enemy).alive && play.world.outcome() == Outcome::playing && play.time() < limit)
            play_out(play.time() + 0.001, [&] { decide(way); });
        return !play.get(enemy).alive;
    }

    Outcome climb(Way way, double limit) {
        return play_out(limit, [&] { decide(way); });
    }

    [[nodiscard]] std::size_t count(Name event, std::string_view actor = "player") const {
        return play.happened(event, actor).size();
    }

    void mash_attack() { mash(Button::attack); }
    void mash_heavy() { mash(Button::heavy); }
    void mash_dodge() { mash(Button::dodge); }
    void hold_block() { play.intent.held.set(Button::block); }
    void cut_once_a_second() {
        if (gap_ < sword_length) tap_every(1, Button::attack);
    }
    void mash_attack_and_dodge() { mash(hand_.below(3) == 0 ? Button::dodge : Button::attack); }
    void mash_attack_and_block() { mash(hand_.below(2) == 0 ? Button::block : Button::attack); }

    /// It never parries: it dodges each blow, and answers with cuts or with charged heavy attacks.
    void dodge_and_cut() {
        if (!defends(Button::dodge)) mash_attack();
    }
    void dodge_and_charge() {
        if (!defends(Button::dodge)) charge();
    }

    /// As the hints say: it parries or dodges each blow, and strikes when there is an opening.
    void fence() {
        if (defends(Button::block)) return;
        const std::string& foe = play.world.rules().kind_of(*foe_).name;
        const bool is_open = seen_.is_stunned || (foe == "swordmaster" && seen_.is_recovering);
        if (is_open || foe == "straw" || foe == "runabout") {
            mash_attack();
        } else if (foe == "gatekeeper") {
            charge();
        }
    }

private:
    static constexpr double reaction_time = 0.25;
    static constexpr float courts_apart = 24;
    static constexpr float sword_length = 2.6F;  // with a step

    // What there is to see of the foe at one moment.
    struct Glimpse {
        double time = 0;
        std::optional<double> blow_lands{};  // by the rhythm of the move, which a player learns
        bool is_unblockable = false;
        bool is_recovering = false;
        bool is_stunned = false;
    };

    void decide(Way way) {
        foe_ = nearest_in_sight(courts_apart);
        watch();
        if (foe_ == nullptr) return walk_on();
        gap_ = length(flat(foe_->position() - play.at()));
        const bool is_out_of_reach = std::abs(foe_->position().y - play.at().y) > 1.1F;
        if (is_out_of_reach && gap_ > courts_apart / 2) return walk_on();
        const ActorId locked = play.world.kept<LockOn>(play.get())->target;
        if (!locked) look_at(chest_of(*foe_));
        if (!locked || (locked != foe_->id && gap_ < sword_length)) tap_every(0.3, Button::lock_on);
        if (gap_ > 0.8F * sword_length && !is_out_of_reach) play.intent.move = {0, 1};
        (this->*way)();
    }

    void walk_on() {
        play.intent.yaw = play.intent.pitch = 0;
        if (play.world.kept<LockOn>(play.get())->target) tap_every(0.3, Button::lock_on);
        set_stick_direction(play.intent, std::abs(play.at().x) > 0.3F ? Vec3{-play.at().x, 0, 0} : Vec3{0, 0, -1});
    }

    // All that it knows of the foe's doings is as old as its reaction time.
    void watch() {
        Glimpse now{play.time()};
        if (foe_ != nullptr) {
            now.is_stunned = foe_->stun.running();
            const RunningAttack blow = running_attack(play.world, *foe_);
            now.is_recovering = blow && blow.run->stage == AttackStage::recovery;
            if (blow && blow.attack->is_close() && !blow.run->has_struck()) {
                now.blow_lands =
                    now.time + (blow.attack->windup - blow.run->elapsed) / std::max(1.0F, foe_->clock_rate);
                now.is_unblockable = blow.attack->unblockable;
            }
            for (const Projectile& star : play.world.rows<Projectiles>()) {
                if (star.owner == foe_->id)
                    now.blow_lands = now.time + distance(star.position, chest_of(play.get())) / length(star.velocity);
            }
        }
        glimpses_.push_back(now);
        while (glimpses_.front().time <= now.time - reaction_time + 1e-6) {
            if (glimpses_.front().blow_lands && !seen_.blow_lands) {
                error_ = timing_error();
                has_answered_ = false;
            }
            seen_ = glimpses_.front();
            glimpses_.pop_front();
        }
    }

    // A bell curve with a standard deviation of 0.06 s.
    float timing_error() {
        float sum = 0;
        for (int draw = 0; draw < 3; ++draw) sum += hand_.between(-0.06F, 0.06F);
        return sum;
    }

    void charge() {
        const RunningAttack own = running_attack(play.world, play.get());
        play.intent.held.set(Button::heavy, own ? !own.run->has_struck() : gap_ < sword_length);
    }

    bool defends(Button by_choice) {
        const bool dodges = seen_.is_unblockable || by_choice == Button::dodge;
        const double lead = dodges ? 0.12 : 0.08;  // it means to press this long before the blow
        constexpr double hold = 0.25;
        const bool awaits = seen_.blow_lands && !has_answered_;
        if (awaits && play.time() >= *seen_.blow_lands - lead + error_) {
            has_answered_ = true;
            play.intent.pressed.set(dodges ? Button::dodge : Button::block);
            if (dodges) play.intent.move = {1, 0.5F};
            if (!dodges) guards_until_ = play.time() + hold;
        }
        play.intent.held.set(Button::block, play.time() < guards_until_);
        return awaits || play.time() < guards_until_;
    }

    void mash(Button button) {
        if (gap_ < sword_length + 0.5F) tap_every(0.15, button);
    }

    void tap_every(double seconds, Button button) {
        double& last = button == Button::lock_on ? last_lock_ : last_tap_;
        if (play.time() - last < seconds - 1e-6) return;
        last = play.time();
        play.intent.pressed.set(button);
    }

    Random hand_;
    const Actor* foe_ = nullptr;
    float gap_ = 0;
    std::deque<Glimpse> glimpses_;
    Glimpse seen_;
    float error_ = 0;
    bool has_answered_ = false;
    double guards_until_ = 0;
    double last_tap_ = -1;
    double last_lock_ = -1;
};

void expect_straw_to_call_for_a_combo() {
    Swordsman slow;
    EXPECT_EQ(slow.climb(&Swordsman::cut_once_a_second, 15), Outcome::playing);
    EXPECT_GT(slow.count(events::damaged, "left straw") + slow.count(events::damaged, "right straw"), 10U);
    EXPECT_TRUE(slow.play.get("left straw").alive && slow.play.get("right straw").alive);
    Swordsman quick;
    EXPECT_TRUE(quick.beats("left straw", &Swordsman::mash_attack, 15));
    EXPECT_EQ(quick.count(events::damaged, "left straw"), 3U);
}

void expect_to_call_for(const char* teacher, Name lesson) {
    SCOPED_TRACE(teacher);
    Swordsman pupil;
    EXPECT_TRUE(pupil.beats(teacher, &Swordsman::fence, 30));
    EXPECT_GT(pupil.count(lesson), 0U);
    EXPECT_EQ(pupil.count(events::died), 0U);
    Swordsman masher;
    EXPECT_TRUE(!masher.beats(teacher, &Swordsman::mash_attack, 30) || masher.count(events::died) > 0);
}

// With all three lives.
void expect_the_master_to_beat(Swordsman::Way way, std::uint64_t seed = 1, int tick_rate = 60) {
    Swordsman bot(seed, tick_rate);
    bot.beats("swordmaster", way, 400);
    EXPECT_EQ(bot.play.world.outcome(), Outcome::lost);
    EXPECT_EQ(bot.count(events::phase_began, "swordmaster"), 0U);
}

TEST(DojoSword, IsWonByABotThatFollowsTheHintsAndLostByOneThatMashes) {
    Swordsman bot;
    EXPECT_TRUE(bot.loaded_cleanly());
    EXPECT_EQ(bot.climb(&Swordsman::fence, 400), Outcome::won) << "at z = " << bot.play.at().z;
    std::cout << "it ended after " << bot.play.time() << " s, " << bot.count(events::parried) << " parries, "
              << bot.count(events::damaged) << " wounds and " << bot.count(events::died) << " deaths\n";
    Swordsman masher;
    EXPECT_EQ(masher.climb(&Swordsman::mash_attack, 600), Outcome::lost) << "at z = " << masher.play.at().z;
    EXPECT_EQ(masher.count(events::respawned), 2U);
}

TEST(DojoSword, EachOpponentCallsForItsLesson) {
    expect_straw_to_call_for_a_combo();
    expect_to_call_for("gatekeeper", events::charged);
    expect_to_call_for("fencer", events::parried);
    expect_to_call_for("star thrower", events::parried);
    expect_to_call_for("reaper", events::evaded);
    for (const Swordsman::Way way : {&Swordsman::hold_block, &Swordsman::mash_heavy, &Swordsman::mash_dodge,
                                     &Swordsman::mash_attack_and_dodge, &Swordsman::mash_attack_and_block})
        expect_the_master_to_beat(way);
    // Parries are not the only way through his guard.
    for (const Swordsman::Way way : {&Swordsman::dodge_and_cut, &Swordsman::dodge_and_charge}) {
        // Light cuts alone seldom get there.
        bool has_broken = false;
        for (std::uint64_t seed = 1; seed <= 10 && !has_broken; ++seed) {
            Swordsman bot(seed);
            bot.beats("swordmaster", way, 100);
            has_broken = bot.count(events::guard_broken, "swordmaster") > 0;
        }
        EXPECT_TRUE(has_broken);
    }
}

using DojoSwordmaster = testing::TestWithParam<int>;
INSTANTIATE_TEST_SUITE_P(Rate, DojoSwordmaster, testing::Values(20, 60, 240));

TEST_P(DojoSwordmaster, IsWonByParriesWithAHumanReactionTimeAndLostByMashing) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        SCOPED_TRACE("with seed " + std::to_string(seed));
        Swordsman bot(seed, GetParam());
        EXPECT_TRUE(bot.beats("swordmaster", &Swordsman::fence, 200));
        EXPECT_GE(bot.count(events::guard_broken, "swordmaster"), 3U);
        EXPECT_EQ(bot.count(events::phase_began, "swordmaster"), 2U);
        expect_the_master_to_beat(&Swordsman::mash_attack, seed, GetParam());
    }
}

}  // namespace
}  // namespace lunge::test
