#pragma once

#include <gtest/gtest.h>

#include <set>

#include "lunge/core/hash.hpp"
#include "lunge/core/number_text.hpp"
#include "support/link_runs.hpp"
#include "support/side_on.hpp"

namespace lunge::test {

/// A scene whose enemies are sent somewhere, and are taken away as they arrive.
class Trip {
public:
    /// The level, its actors and their goals are turned by `yaw`. A zone becomes the box round it.
    explicit Trip(const std::string& text, float yaw = 0) : yaw_(yaw), play(turned_scene(text, yaw)) {}

    /// Sends the actors to these goals in turn. Returns what went wrong, or nothing.
    std::string send(const std::vector<Vec3>& goals, double seconds) {
        World& world = play.world;
        const auto goal_of = [&](const Actor& actor) { return turned(goals[actor.id.slot % goals.size()], yaw_); };
        std::vector<Effect> orders;
        for (const Actor& actor : world.actors()) orders.emplace_back(actor.id, Summons{goal_of(actor)});
        world.step({.effects = orders});
        std::vector<ActorId> arrivals;
        for (std::size_t left = orders.size(); left > 0; left -= arrivals.size()) {
            for (const Event& event : world.step({.removals = arrivals})) {
                if (event.type == events::damaged || event.type == events::died)
                    return "one was hurt at " + point_text(event.position) + story_;
                if (event.type == events::landed) hardest_landing = std::max(hardest_landing, event.amount);
                throws += event.type == events::launched ? 1 : 0;
            }
            arrivals.clear();
            for (const Actor& actor : world.actors()) {
                if (!actor.id) continue;
                note(actor);
                if (world.time() > seconds) return "one is stuck at " + point_text(actor.position()) + story_;
                if (distance(actor.position(), goal_of(actor)) < 0.6F) arrivals.push_back(actor.id);
            }
        }
        return {};
    }

    [[nodiscard]] bool was_in(std::string_view state) const { return states_.contains(state); }

    [[nodiscard]] std::ptrdiff_t links(Link::Type type) const {
        return std::ranges::count(links_of(play.world.rules(), play.scene.actors[0].spawn.kind), type, &Link::type);
    }

private:
    static Scene turned_scene(const std::string& text, float yaw) {
        Scene scene = value_of(scene_from(text));
        for (const SceneActor& one : scene.actors) scene.setup.kinds[one.spawn.kind].parts.set(Errand{});
        if (yaw == 0) return scene;
        for (SceneActor& one : scene.actors) one.spawn.position = turned(one.spawn.position, yaw);
        for (Triangle& face : scene.setup.level.triangles)
            face = {turned(face.a, yaw), turned(face.b, yaw), turned(face.c, yaw), face.surface};
        for (Zone& one : scene.setup.level.zones) {
            const Bounds box = one.bounds.moved(std::exchange(one.motion.origin, {}));
            one.bounds = {};
            for (const Vec3 corner :
                 {box.min, box.max, Vec3{box.min.x, box.min.y, box.max.z}, Vec3{box.max.x, box.max.y, box.min.z}})
                one.bounds.include(turned(corner, yaw));
            one.velocity = turned(one.velocity, yaw);
        }
        return scene;
    }

    void note(const Actor& actor) {
        constexpr std::size_t longest_story = 1200;
        const std::string_view state = play.world.state_of(actor, Machine::movement);
        states_.insert(state);
        const Crossing* crossing = play.world.active<Cross>(actor);
        std::string now(state);
        if (crossing != nullptr)
            now += " by " + std::string(Link::type_names[crossing->type]) +
                   std::to_string(static_cast<int>(crossing->step));
        last_.resize(std::max<std::size_t>(last_.size(), actor.id.slot + 1));
        if (std::exchange(last_[actor.id.slot], now) != now && story_.size() < longest_story) {
            story_ += "\n" + hundredths_text(static_cast<float>(play.world.time())) + " #" +
                      std::to_string(actor.id.slot) + " " + now + " " + point_text(turned(actor.position(), -yaw_));
        }
    }

    float yaw_;
    std::set<std::string_view> states_;
    std::vector<std::string> last_;
    std::string story_;

public:
    Play play;
    float hardest_landing = 0;  ///< In metres a second.
    int throws = 0;
};

/// A body, a speed and a tick rate of its own for each seed. `--gtest_random_seed` gives other seeds.
struct Traveller {
    explicit Traveller(int seed)
        : random{scramble(static_cast<std::uint64_t>(seed) +
                          1000 * static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)))} {
        constexpr std::array rates{20, 30, 30, 60, 60, 60, 120, 240};
        rate = at_rate(rates[random.below(rates.size())]);
        radius = random.between(0.25F, 0.55F);
        height = random.between(1.3F, 2.3F);
        speed = random.between(2.5F, 12);
    }

    /// Scene text for one more of them. Keys that follow are its own.
    [[nodiscard]] std::string at(Vec3 place, bool is_2d = false) {
        const std::string name = "e" + std::to_string(count++);
        return (is_2d ? foe("grunt", {place.x, place.y}, name) : actor(name, "grunt", place)) +
               "body = { radius = " + std::to_string(radius) + ", height = " + std::to_string(height) +
               ", eye_height = " + std::to_string(0.9F * height) + " }\nmove = { speed = " + std::to_string(speed) +
               " }\n";
    }

    [[nodiscard]] std::string text() const {
        return std::to_string(count) + " of " + hundredths_text(radius) + " by " + hundredths_text(height) + " m at " +
               hundredths_text(speed) + " m/s, " + rate;
    }

    Random random;
    std::string rate;
    float radius = 0;
    float height = 0;
    float speed = 0;
    int count = 0;
};

inline std::string flat_zone(const std::string& type, Vec2 min, Vec2 max) {
    return slab(min, max, "zone") + "type = '" + type + "'\n";
}

/// Whether a world goes on from a snapshot, taken at each half second of a trip, as it did the first time.
inline bool rewinds_on_the_way(Trip& trip, Vec3 goal, int seconds) {
    World& world = trip.play.world;
    for (const Actor& actor : world.actors()) trip.play.give({actor.id, Summons{goal}});
    Snapshot snapshot;
    for (int half = 0; half < 2 * seconds; ++half) {
        trip.play.step();
        world.snapshot(snapshot);
        World other(world.rules(), 99);
        if (!other.restore(snapshot)) return false;
        for (int tick = 0; tick < world.rules().tick_rate() / 2; ++tick) {
            world.step();
            other.step();
        }
        if (other.hash() != world.hash()) return false;
    }
    return distance(world.actors().front().position(), goal) < 1;
}

}  // namespace lunge::test
