#pragma once

#include "lunge/combat/gun.hpp"
#include "lunge/move/move.hpp"
#include "lunge/nav/bake.hpp"
#include "support/play.hpp"

namespace lunge::test {

/// One of the built-in games in play, with what any bot needs to work the player's controls.
class Pilot {
public:
    /// `scene` is under games/.
    Pilot(const std::string& scene, std::uint64_t seed) : play(scene_with(scene, seed)) {}
    explicit Pilot(Play begun) : play(std::move(begun)) {}

    /// The level direction in which the navigation mesh leads to a goal.
    Vec3 way_to(Vec3 goal) {
        std::array<Vec3, 2> corners;
        const Path path = pathfinder().find_path(play.at(), goal, corners);
        const bool at_first = path.corners == 2 && length(flat(corners[0] - play.at())) < 0.2F;
        return path.corners == 0 ? Vec3{} : normalized(flat(corners[at_first ? 1 : 0] - play.at()));
    }

    Pathfinder& pathfinder() {
        if (!pathfinder_) {
            const Rules& rules = play.world.rules();
            navigation_ =
                value_of(bake_navigation(rules.fixed_geometry(), rules.body_of(play.get()).shape(), nullptr, avoided));
            pathfinder_ = navigation_->make_pathfinder();
        }
        return *pathfinder_;
    }

    [[nodiscard]] Vec3 eye() const { return play.at() + play.world.rules().body_of(play.get()).eye(); }

    [[nodiscard]] Vec3 chest_of(const Actor& actor) const {
        return actor.position() + up(play.world.rules().body_of(actor).height * 0.6F);
    }

    /// The nearest living enemy within a range that nothing hides.
    [[nodiscard]] const Actor* nearest_in_sight(float range) const {
        const Actor* nearest = nullptr;
        for (const Actor& actor : play.world.actors()) {
            const float away = distance(actor.position(), play.at());
            if (!actor.alive || actor.player || play.world.rules().kind_of(actor).team == players || away > range ||
                play.world.collision().raycast(eye(), chest_of(actor)))
                continue;
            nearest = &actor;
            range = away;
        }
        return nearest;
    }

    void look_at(Vec3 point) {
        play.intent.yaw = yaw_of(point - eye());
        play.intent.pitch = pitch_of(point - eye());
    }

    /// It allows for the shot's fall and the enemy's speed, and then is off by a few degrees, as a person is.
    void shoot_at(const Actor& enemy) {
        constexpr float shake = 2.5F;
        const Gun& gun = *play.world.rules().kind_of(play.get()).parts.find<Gun>();
        const float seconds = distance(chest_of(enemy), eye()) / gun.speed;
        look_at(chest_of(enemy) + enemy.motor.velocity * seconds + up(gun.gravity * seconds * seconds / 2));
        play.intent.yaw += random_.between(-shake, shake);
        play.intent.pitch += random_.between(-shake, shake);
        play.intent.held.set(Button::fire);
    }

    /// Calls `decide` before each tick, with the buttons up and the stick at rest.
    template <class Decide>
    Outcome play_out(double limit, Decide decide) {
        while (play.world.outcome() == Outcome::playing && play.time() < limit) {
            play.intent = {.yaw = play.intent.yaw, .pitch = play.intent.pitch, .aiming = true};
            decide();
            play.step();
        }
        return play.world.outcome();
    }

    [[nodiscard]] bool loaded_cleanly() const {
        return play.scene.warnings.empty() && play.scene.misplaced_actors(play.world).empty();
    }

    Play play;
    Obstacles avoided;  ///< By the paths that it finds.

private:
    static Scene scene_with(const std::string& file, std::uint64_t seed) {
        Scene scene = value_of(load_scene(LUNGE_SOURCE_DIR "/games/" + file));
        scene.seed = seed;
        return scene;
    }

    std::shared_ptr<const Navigation> navigation_;
    std::unique_ptr<Pathfinder> pathfinder_;
    Random random_;
};

}  // namespace lunge::test
