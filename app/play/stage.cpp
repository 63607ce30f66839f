#include "play/stage.hpp"

#include "lunge/combat/animation.hpp"

namespace lunge::app {
namespace {

// A scene with no player is watched from outside.
Camera overview(const World& world, const Intent* look) {
    Bounds subject;
    for (const Actor& actor : world.actors()) {
        if (actor.id) subject.include(actor.position() + up());
    }
    if (subject.empty()) subject = world.rules().fixed_geometry().bounds();
    if (subject.empty()) subject.include(Vec3{});
    Camera camera{.yaw = 30 + (look != nullptr ? look->yaw : 0),
                  .pitch = std::clamp((look != nullptr ? look->pitch : 0) - 25, -89.0F, 89.0F)};
    camera.eye = subject.center() - camera.forward() * (5 + length(subject.size()) * 0.7F);
    return camera;
}

}  // namespace

float Stage::tick_seconds() const {
    const Rules& rules = session_.world().rules();
    return rules.time_scale() / static_cast<float>(rules.tick_rate());
}

void Stage::note(const Event& event, const Actor& player) {
    if (event.type == events::died && event.by == player.id) ++score_.kills;
    if (event.actor != player.id) return;
    if (event.type == events::pulsed) ++score_.pulses;
    if (event.type == events::landed) eye_.land(event.amount);
    if (event.type == events::damaged) {
        const Actor* attacker = session_.world().find(event.by);
        wound_ = {1, attacker != nullptr ? attacker->position() : player.position()};
    }
}

void Stage::step(const Session::StepOptions& options) {
    constexpr float wound_time = 0.9F;
    const World& world = session_.world();
    const float real_seconds = 1 / static_cast<float>(world.rules().tick_rate());
    if (world.outcome() == Outcome::playing) score_.seconds += real_seconds;
    wound_.freshness = std::max(0.0F, wound_.freshness - real_seconds / wound_time);

    if (const Actor* player = session_.player()) look_before_ = player->intent;
    const std::span<const Event> events = session_.step(options);
    // Where a recording jumps, as at a restart, nothing that was on show carries over.
    if (const Replay* replay = session_.replay();
        replay != nullptr && std::exchange(segment_, replay->segment()) != replay->segment()) {
        eye_ = {};
        effects_ = {};
        score_ = {};
        wound_ = {};
        look_before_.reset();
    }
    const Actor* player = session_.player();
    effects_.follow(world, events, player != nullptr ? player->id : ActorId{}, tick_seconds());
    walked_.resize(world.actors().size());
    for (const Actor& actor : world.actors()) {
        if (actor.alive)
            walked_[actor.id.slot] += length(flat(actor.motor.velocity)) * tick_seconds() * actor.time_scale;
    }
    if (player == nullptr) return;
    for (const Event& event : events) note(event, *player);
    eye_.follow(*player, tick_seconds() * player->time_scale);
}

float Stage::walked(const Actor& actor, float blend) const {
    if (actor.id.slot >= walked_.size()) return 0;
    return walked_[actor.id.slot] -
           length(flat(actor.motor.velocity)) * tick_seconds() * actor.time_scale * (1 - blend);
}

Camera Stage::camera(float blend, const Intent* look) const {
    const World& world = session_.world();
    const Actor* player = session_.player();
    if (player == nullptr) return overview(world, look);
    Intent between = player->intent;
    if (look_before_) {
        between.yaw -= wrap_degrees(between.yaw - look_before_->yaw) * (1 - blend);
        between.pitch -= (between.pitch - look_before_->pitch) * (1 - blend);
    }
    if (look == nullptr) look = &between;

    const Body& body = world.rules().body_of(*player);
    Camera camera{pose_between_ticks(*player, blend).position + body.eye(), look->yaw, look->pitch};
    // Going down stairs the eye lags above the head, where a ceiling may be.
    constexpr float clearance = 0.12F;
    float lift = std::max(eye_.offset(blend), body.radius / 2 - body.eye().y);
    if (lift > 0) {
        const auto ceiling = world.collision().raycast(camera.eye, camera.eye + up(lift + clearance));
        if (ceiling) lift = std::max(0.0F, ceiling->point.y - camera.eye.y - clearance);
    }
    camera.eye.y += lift;
    if (!player->alive) {
        const float fallen = animation_of(world, *player).phase;
        camera.eye.y -= (body.eye().y - body.radius) * fallen * fallen;
        camera.roll = 35 * fallen;
    }
    return camera;
}

}  // namespace lunge::app
