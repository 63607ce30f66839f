#include <gtest/gtest.h>

#include <map>
#include <set>

#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/move/grapple.hpp"
#include "support/pilot.hpp"

namespace lunge::test {
namespace {

// What a player learns of a gun: what it eats, and from how far off to use it.
struct Firearm {
    const char* item;
    const char* attack;
    const char* ammo;
    float nearest;
    float farthest;
};

constexpr Firearm the_pistol{"pistol", "bolt", "", 5, 45};
constexpr Firearm the_shotgun{"shotgun", "buckshot", "shells", 3, 7};
constexpr Firearm the_rail_rifle{"rail_rifle", "slug", "slugs", 8, 45};
constexpr Firearm the_launcher{"launcher", "grenade", "grenades", 7, 24};

// As the hints say.
const std::map<std::string, const Firearm*> gun_for_robot{{"ripper", &the_shotgun},
                                                          {"stoker", &the_rail_rifle},
                                                          {"spotter", &the_rail_rifle},
                                                          {"swooper", &the_rail_rifle},
                                                          {"warden", &the_launcher}};

NameId id_of_word(const char* word) {
    return Symbol(word).id();
}

// It takes time to notice a robot and to turn to it, and its hand wanders.
class Marksman : public Pilot {
public:
    using Pilot::Pilot;

    /// The rules are kept, since baking them takes longer than a game does.
    void start_again(std::uint64_t seed) {
        play.scene.seed = seed;
        play.world = play.scene.start(play.world.rules());
        play.intent = {};
        luck_ = Random{scramble(seed)};
        target_ = {};
        sidestep_ = {};
    }

    [[nodiscard]] int count(const char* item) const { return count_of(play.world, play.get(), id_of_word(item)); }
    [[nodiscard]] const std::string& kind_name(const Actor& actor) const {
        return play.world.rules().kind_of(actor).name;
    }

    [[nodiscard]] int rounds_for(const Firearm& gun) const {
        if (count(gun.item) == 0) return 0;
        return loaded_in(*play.world.kept<Attacks>(play.get()), attack_of(gun)) + count(gun.ammo);
    }

    /// It stays with one robot while it can see it, unless another is much nearer.
    const Actor* pick_target(float range) {
        const Actor* old = play.world.find(target_);
        if (!is_thinking()) return old != nullptr && old->alive ? old : nullptr;
        const Actor* nearest = nearest_in_sight(range);
        if (nearest != nullptr && old != nullptr && old->alive &&
            !play.world.collision().raycast(eye(), chest_of(*old)) && away_from(*old) < 1.5F * away_from(*nearest))
            return old;
        target_ = nearest != nullptr ? nearest->id : ActorId{};
        noticed_at_ = play.time() + reaction_time;
        return nearest;
    }

    void shoot(const Actor& robot, const Firearm& gun) {
        constexpr float near_enough = 1;  // degrees
        if (play.time() < noticed_at_) return;
        const bool is_in_hand = play.world.kept<Attacks>(play.get())->in_hand == id_of_word(gun.item);
        play.intent.held.set(Button::next_weapon, !is_in_hand && is_thinking());
        const Shot& shot = *attack_of(gun).shot;
        const float seconds = shot.hitscan ? 0 : away_from(robot) / shot.speed;
        const Vec3 mark =
            chest_of(robot) + flat(robot.motor.velocity) * seconds + up(shot.gravity * seconds * seconds / 2);
        const bool is_aimed = turn_to(mark) < near_enough;
        const bool is_safe = away_from(robot) > shot.splash;
        play.intent.held.set(Button::fire, is_in_hand && is_aimed && is_safe && away_from(robot) < gun.farthest);
    }

    /// It sidesteps all the time, and keeps the distance that suits its gun.
    void keep_moving(const Actor& robot, const Firearm& gun) {
        constexpr float stride = 4;
        constexpr double sidestep_time = 1.3;
        const Vec3 line = normalized(flat(robot.position() - play.at()));
        const Vec3 side =
            cross(up(), line) * (std::fmod(play.time(), 2 * sidestep_time) < sidestep_time ? 1.0F : -1.0F);
        float best_score = -Bounds::infinity;
        for (int heading = 0; is_thinking() && heading < 360; heading += 30) {
            const Vec3 way = direction_of(static_cast<float>(heading));
            const Vec3 end = pathfinder().walk_straight(play.at(), play.at() + way * stride).value_or(play.at());
            const float away = distance(end, robot.position());
            const float score = 2 * distance(end, play.at()) + 2 * dot(way, side) -
                                std::max({0.0F, gun.nearest + 2 - away, away - gun.farthest + 2});
            if (score <= best_score) continue;
            sidestep_ = distance(end, play.at()) > stride / 2 ? way : Vec3{};
            best_score = score;
        }
        set_stick_direction(play.intent, sidestep_);
    }

    /// Returns how many degrees its aim still is from the edge of a robot there.
    float turn_to(Vec3 point) {
        constexpr float quickest = 6;     // degrees in a tick
        constexpr float easing = 0.35F;   // of what is left
        constexpr float shake = 1.5F;     // degrees
        constexpr float half_width = 20;  // degrees, from a metre away
        if (is_thinking()) slip_ = {luck_.between(-shake, shake), luck_.between(-shake, shake)};
        const float across = wrap_degrees(yaw_of(point - eye()) + slip_.x - play.intent.yaw);
        const float rise = pitch_of(point - eye()) + slip_.y - play.intent.pitch;
        play.intent.yaw = wrap_degrees(play.intent.yaw + std::clamp(across * easing, -quickest, quickest));
        play.intent.pitch += std::clamp(rise * easing, -quickest, quickest);
        return std::hypot(across, rise) * (1 - easing) - half_width / distance(point, eye());
    }

    [[nodiscard]] float away_from(const Actor& robot) const { return distance(robot.position(), play.at()); }

private:
    static constexpr double reaction_time = 0.25;

    // It makes up its mind six times a second.
    [[nodiscard]] bool is_thinking() const { return play.world.tick() % 10 == 0; }

    [[nodiscard]] const Attack& attack_of(const Firearm& gun) const {
        return *play.world.tuning<Attacks>(play.get())->find(id_of_word(gun.attack));
    }

    Random luck_;
    Vec2 slip_;
    Vec3 sidestep_;
    ActorId target_;
    double noticed_at_ = 0;
};

// A place to go to, once the robots whose names begin so are dead.
struct ArmouryStop {
    Vec3 to;
    std::string_view after = "nobody";
    bool by_the_hook = false;
};

constexpr Vec3 hook_of_the_towers{0, 13.5F, -134};

const std::vector<ArmouryStop> armoury_route{
    {{0, 0, -34}},
    {{-4, 0, -46}},
    {{4, 0, -58}, "shop"},
    {{0, 0, -69}},
    {{4.5F, 0, -71}},
    {{-4.5F, 0, -71}},
    {{0, 0, -75}},
    {{-5, 0, -118}},
    {{0, 0, -116}},
    {{0, 4, -146}, "nobody", true},
    {{4, 4, -152}},
    {{0, 4, -163}},
    {{7.5F, 4, -164}},
    {{0, 4, -167}},
    {{-3, 0, -193}, "pit"},
    {{3, 0, -193}},
    {{0, 0, -205}},
    {{0, 0, -212}, "first"},
    {{0, 0, -236}, "second"},
    {{0, 0, -236}, "third"},
};

class Raider : public Marksman {
public:
    enum class Style { each_gun_for_its_robot, stands_with_the_pistol };

    Raider() : Marksman("foundry/armoury.toml", 1) {
        for (const Zone& zone : play.world.rules().level().zones) {
            if (zone.type == Zone::Type::hazard) avoided.hazards.push_back(zone.bounds);
        }
    }

    Outcome raid(std::uint64_t seed, Style style) {
        start_again(seed);
        style_ = style;
        stop_ = 0;
        kills.clear();
        gained.clear();
        reloads = 0;
        return play_out(600, [this] {
            keep_score();
            if (play.get().alive) decide();
        });
    }

    std::map<std::uint32_t, int> kills;   ///< By the weapon that was in hand.
    std::map<std::uint32_t, int> gained;  ///< By item.
    int reloads = 0;

private:
    void keep_score() {
        const ActorId own = play.get().id;
        for (const Event& event : play.world.events()) {
            if (event.type == events::died && event.by == own && event.actor != own)
                ++kills[play.world.kept<Attacks>(play.get())->in_hand.id];
            if (event.type == events::item_gained) gained[event.about.id] += static_cast<int>(event.amount);
            if (event.type == events::reloaded) ++reloads;
            if (event.type == events::respawned) go_on_from_here();
        }
    }

    void go_on_from_here() {
        const auto is_ahead = [this](const ArmouryStop& stop) { return stop.to.z < play.at().z; };
        stop_ = static_cast<std::size_t>(std::ranges::find_if(armoury_route, is_ahead) - armoury_route.begin());
    }

    [[nodiscard]] const Firearm& gun_for(const Actor& robot) const {
        if (style_ == Style::stands_with_the_pistol) return the_pistol;
        const Firearm& best = *gun_for_robot.at(kind_name(robot));
        return rounds_for(best) > 0 ? best : the_pistol;
    }

    [[nodiscard]] const Actor* survivor_of(std::string_view group) const {
        for (std::size_t index = 0; index < play.scene.actors.size(); ++index) {
            const Actor* robot = play.world.find(play.world.cast()[index]);
            if (robot != nullptr && robot->alive && play.scene.actors[index].name.starts_with(group)) return robot;
        }
        return nullptr;
    }

    // Of what it is short of, in the room that it is in.
    [[nodiscard]] std::optional<Vec3> supplies() const {
        constexpr float detour = 22;
        constexpr float last_room = -202;
        const std::vector<Zone>& zones = play.world.rules().level().zones;
        std::optional<Vec3> nearest;
        for (std::size_t index = 0; index < zones.size(); ++index) {
            const Zone& zone = zones[index];
            const Vec3 place = zone.bounds.center() - up();
            if (zone.give.empty() || play.world.is_taken(index) || std::max(place.z, play.at().z) > last_room) continue;
            const bool is_short = count_of(play.world, play.get(), zone.give.front().key.id()) == 0;
            if (is_short && distance(place, play.at()) < (nearest ? distance(*nearest, play.at()) : detour))
                nearest = place;
        }
        return nearest;
    }

    void walk_to(Vec3 place) {
        const Vec3 way = way_to(place);
        if (way != Vec3{}) turn_to(eye() + way * 10);
        set_stick_direction(play.intent, way);
    }

    void swing_to(Vec3 landing) {
        const bool grounded = play.get().motor.grounded;
        turn_to(hook_of_the_towers);
        set_stick_direction(play.intent, normalized(flat(landing - play.at())));
        play.intent.held.set(Button::sprint);
        const Vec3 ahead = play.at() + Vec3{0, 0, -0.6F};
        play.intent.held.set(Button::jump, !grounded || !play.world.collision().raycast(ahead + up(), ahead - up()));
        const bool is_over = play.at().z < hook_of_the_towers.z - 4 && play.at().y > landing.y + 1;
        play.intent.held.set(Button::grapple, !grounded && !is_over &&
                                                  (play.state() == "grapple" || play.at().z > hook_of_the_towers.z));
        if (grounded && play.at().y > landing.y - 1) ++stop_;
    }

    void decide() {
        const ArmouryStop& stop = armoury_route[std::min(stop_, armoury_route.size() - 1)];
        const std::optional<Vec3> wanted = supplies();
        const Actor* robot = pick_target(38);
        if (robot != nullptr && (!stop.by_the_hook || play.at().z > -122)) {
            const Firearm& gun = gun_for(*robot);
            shoot(*robot, gun);
            if (style_ == Style::stands_with_the_pistol) return;
            if (wanted) return set_stick_direction(play.intent, way_to(*wanted));
            if (away_from(*robot) > gun.farthest) return set_stick_direction(play.intent, way_to(robot->position()));
            return keep_moving(*robot, gun);
        }
        play.intent.held.set(Button::reload, play.world.tick() % 30 == 0);
        if (stop.by_the_hook) return swing_to(stop.to);
        if (wanted) return walk_to(*wanted);
        if (const Actor* survivor = survivor_of(stop.after)) return walk_to(survivor->position());
        walk_to(stop.to);
        if (length(flat(stop.to - play.at())) < 0.5F) ++stop_;
    }

    Style style_ = Style::each_gun_for_its_robot;
    std::size_t stop_ = 0;
};

TEST(Armoury, IsWonByABotThatChangesGunsAndLostByOneThatStandsWithItsPistol) {
    Raider bot;
    bot.play.remembers = false;
    EXPECT_TRUE(bot.loaded_cleanly());
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        SCOPED_TRACE(seed);
        EXPECT_EQ(bot.raid(seed, Raider::Style::each_gun_for_its_robot), Outcome::won)
            << "at " << bot.play.at().x << ", " << bot.play.at().z;
        for (const Firearm& gun : {the_shotgun, the_rail_rifle, the_launcher}) {
            EXPECT_GE(bot.kills[id_of_word(gun.item).id], 4) << gun.item;
            EXPECT_GT(bot.gained[id_of_word(gun.ammo).id], bot.count(gun.ammo)) << "it never needed " << gun.ammo;
        }
        EXPECT_GE(bot.reloads, 6);
        std::cout << "it ended after " << bot.play.time() << " s and " << bot.play.get().deaths << " deaths\n";
    }
    EXPECT_EQ(bot.raid(1, Raider::Style::stands_with_the_pistol), Outcome::lost);
}

TEST(Armoury, TheCruciblesWardensPartAndFireFromCover) {
    Play play(value_of(load_scene(LUNGE_SOURCE_DIR "/games/foundry/armoury.toml")));
    play.give({play.get().id, Relocate{{0, 0, -207}}});
    for (const char* other : {"first 1", "first 2", "first 5"}) play.give({play.get(other).id, Relocate{{0, -7, 50}}});
    std::set<std::string> hid;
    play.run(20, [&] {
        for (const char* warden : {"first 3", "first 4"}) {
            if (play.brain(warden) == "cover") hid.insert(warden);
        }
    });
    EXPECT_EQ(hid.size(), 2U);
    EXPECT_GT(distance(play.at("first 3"), play.at("first 4")), 6);
    EXPECT_GE(play.happened(events::fired, "first 3").size(), 2U);
}

// A group of one kind, set out as it is in the room that teaches it.
struct RobotGroup {
    std::string kind;
    std::vector<Vec3> places;
    float half_width = 10;
    bool is_across_a_gap = false;

    friend std::ostream& operator<<(std::ostream& out, const RobotGroup& group) { return out << group.kind; }
};

Scene range_with(const RobotGroup& group) {
    std::string toml =
        "kinds = 'armoury_kinds.toml'\n" + hero("raider") +
        "health = { max = 10000, knockback = 0 }\nitems = { shells = 999, slugs = 999, grenades = 999 }\n" +
        box({-group.half_width, -1, -4}, {group.half_width, 0, 10}) +
        box({-group.half_width, -1, -32}, {group.half_width, 0, group.is_across_a_gap ? -22.0F : -4.0F});
    for (std::size_t index = 0; index < group.places.size(); ++index)
        toml += actor("robot " + std::to_string(index), group.kind, group.places[index]) + "yaw = 180\n";
    TempFolder folder;
    std::filesystem::copy(LUNGE_SOURCE_DIR "/games/foundry", folder.path());
    return value_of(load_scene(folder.write("range.toml", toml)));
}

class ArmouryRobots : public testing::TestWithParam<RobotGroup> {
protected:
    static constexpr std::uint64_t seeds = 4;

    // It gives up at `limit`.
    double seconds_to_clear(const Firearm& gun, std::uint64_t seed, double limit) {
        bot_.start_again(seed);
        bot_.play.give({bot_.play.get().id, GiveItem{id_of_word(gun.item), 1}});
        const auto is_robot = [](const Actor& actor) { return actor.alive && !actor.player; };
        while (std::ranges::any_of(bot_.play.world.actors(), is_robot) && bot_.play.time() < limit) {
            bot_.play_out(bot_.play.time() + 0.1, [&] {
                const Actor* robot = bot_.pick_target(60);
                if (robot == nullptr) return;
                bot_.shoot(*robot, gun);
                bot_.keep_moving(*robot, gun);
            });
        }
        return bot_.play.time();
    }

    double mean_seconds_to_clear(const Firearm& gun) {
        double total = 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) total += seconds_to_clear(gun, seed, 20);
        return total / seeds;
    }

    Marksman bot_{Play(range_with(GetParam()))};
};

INSTANTIATE_TEST_SUITE_P(Kind, ArmouryRobots,
                         testing::Values(RobotGroup{"ripper", {{-4, 0, -14}, {4, 0, -15}, {0, 0, -18}}},
                                         RobotGroup{"stoker", {{0, 0, -18}, {0, 0, -20}, {0, 0, -22}, {0, 0, -24}}, 1},
                                         RobotGroup{"spotter", {{-6, 0, -27}, {6, 0, -27}}, 10, true},
                                         RobotGroup{"warden", {{0, 0, -17}, {-1.3F, 0, -18.6F}, {1.3F, 0, -18.6F}}}),
                         testing::PrintToStringParamName());

TEST_P(ArmouryRobots, FallTwiceAsFastToTheGunThatTheHintNames) {
    const Firearm* meant = gun_for_robot.at(GetParam().kind);
    const double best = mean_seconds_to_clear(*meant);
    for (const Firearm* other : {&the_pistol, &the_shotgun, &the_rail_rifle, &the_launcher}) {
        if (other == meant) continue;
        EXPECT_GT(mean_seconds_to_clear(*other), 2 * best) << other->item;
    }
}

TEST_P(ArmouryRobots, FallAtLastToThePistolSoThatNobodyIsStuck) {
    constexpr double patience = 120;
    EXPECT_LT(seconds_to_clear(the_pistol, 1, patience), patience);
}

}  // namespace
}  // namespace lunge::test
