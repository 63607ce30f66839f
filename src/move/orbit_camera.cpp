#include "lunge/move/orbit_camera.hpp"

#include "lunge/core/angle.hpp"
#include "spring.hpp"

namespace lunge {
namespace {

using camera::follow;

// Metres of rise for each metre. Anything steeper is a wall, which the boom comes in for.
constexpr float steepest = 1.2F;

// In degrees: of ground that goes on rising behind the body, as stairs that it is going down do.
float rise_behind(const Collision& collision, const OrbitCamera::Subject& subject) {
    float least = 90;
    for (const float share : {0.5F, 0.9F, 1.3F}) {
        const float away = share * subject.shape.height;
        const Vec3 spot = subject.feet - direction_of(subject.yaw) * away;
        const std::optional<RayHit> ground =
            collision.raycast(spot + up(steepest * away + subject.shape.step_height), spot);
        least = std::min(least, ground ? atan2_degrees(ground->point.y - spot.y, away) : 0);
    }
    return least;
}

// In degrees: how high the boom must be to pass well over ground that leads up behind the body, such as the landing
// at the top of steep stairs. It grows before the two could meet, which leaves time to ease there.
float angle_to_clear(const Collision& collision, const OrbitCamera::Subject& subject, float pivot, float boom) {
    constexpr int samples = 12;

    const float stride = boom / samples;
    const Vec3 range = up(steepest * stride + subject.shape.step_height);
    Vec3 spot = subject.feet;
    float angle = 0;
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec3 next = spot - direction_of(subject.yaw) * stride;
        const std::optional<RayHit> ground = collision.raycast(next + range, next - range);
        if (!ground || collision.blocks(spot + range, next + range)) break;
        spot = ground->point;
        const float rise = spot.y - subject.feet.y - subject.shape.step_height;
        angle = std::max(angle, atan2_degrees(rise, std::max(pivot, stride * static_cast<float>(sample))));
    }
    return angle;
}

}  // namespace

OrbitCamera::View OrbitCamera::update(const Collision& collision, const Subject& given, float seconds) {
    seconds = seconds > 0 ? seconds : 0;
    const CapsuleShape& body = given.shape;
    const float radius = std::clamp(settings.radius, 0.01F, std::max(0.01F, 0.9F * body.radius));
    const Vec3 target = given.feet + up(body.height * settings.height);
    if (!following_ || !is_finite(lag_ + velocity_ + Vec3{tilt_, boom_})) {
        following_ = false;
        lag_ = velocity_ = {};
        tilt_speed_ = 0;
    } else if (seconds > 0) {
        const Vec3 speed = (target - target_) / seconds;
        follow(lag_.x, velocity_.x, speed.x, settings.follow_time, seconds);
        follow(lag_.y, velocity_.y, speed.y, settings.rise_time, seconds);
        follow(lag_.z, velocity_.z, speed.z, settings.follow_time, seconds);
        lag_ = limited(flat(lag_), settings.longest_lag) + limited(up(lag_.y), settings.longest_lag);
    }
    target_ = target;

    // A ball is swept from inside the body to the pivot, and on to the eye, so the eye is never in or beyond a wall.
    const auto free_share = [&](Vec3 from, Vec3 move) {
        const std::optional<CastHit> hit = motor_.cast(collision, {radius, 2 * radius}, from - up(radius), move);
        return hit ? hit->fraction : 1;
    };
    const Vec3 inside =
        given.feet + up(std::clamp(body.height * settings.height, body.radius, body.height - body.radius));
    const auto room_behind = [&](LockFraming::Look look, float boom) {
        return free_share(inside, direction_of(look.yaw, look.pitch) * -boom);
    };
    const auto [look, reach] = lock_.update(
        settings.lock,
        {{given.feet, body}, given.target, {given.yaw, given.pitch}, target.y - given.feet.y, settings.distance},
        room_behind, seconds, !following_);
    const Subject subject{given.feet, body, look.yaw, look.pitch};
    const Vec3 to_pivot = target + lag_ + direction_of(subject.yaw - 90) * settings.shoulder - inside;
    const Vec3 pivot = inside + to_pivot * free_share(inside, to_pivot);
    const float to_clear =
        settings.slope_tilt > 0 ? angle_to_clear(collision, subject, target.y - subject.feet.y, reach) : 0;
    // A look that is down has raised the boom already, and one that is up has lowered it.
    const float needed = to_clear + std::min(subject.pitch, to_clear / 2);
    const float wanted_tilt = std::max(settings.slope_tilt * rise_behind(collision, subject), needed);
    constexpr float urgent = 15;  // degrees too low
    const float hurry = std::clamp((needed - tilt_) / urgent, 0.0F, 1.0F);
    float tilt_lag = following_ ? tilt_ - wanted_tilt : 0;
    follow(tilt_lag, tilt_speed_, 0, settings.return_time * (1 - 0.6F * hurry * hurry), seconds);
    tilt_ = wanted_tilt + tilt_lag;
    const float pitch = std::max(subject.pitch - tilt_, std::min(subject.pitch, -89.0F));
    const Vec3 back = -direction_of(subject.yaw, pitch);
    const float room = reach * free_share(pivot, back * reach);

    // In at once, and out slowly, so that a row of pillars does not shake it.
    float short_by = following_ ? boom_ - room : 0;
    if (short_by < 0) follow(short_by, boom_speed_, 0, settings.return_time, seconds);
    if (short_by >= 0) boom_speed_ = 0;
    boom_ = room + std::min(short_by, 0.0F);
    following_ = true;
    return {pivot + back * boom_, subject.yaw, pitch};
}

}  // namespace lunge
