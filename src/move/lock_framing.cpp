#include "lunge/move/lock_framing.hpp"

#include "lunge/core/angle.hpp"
#include "spring.hpp"

namespace lunge {
namespace {

using Standoff = LockFraming::Scene;

constexpr float steepest_look = 85;
// Seconds. The framing follows the fighters' distance slowly, so that each lunge does not swing it.
constexpr float reframing_time = 0.45F;

float asin_degrees(float sine) {
    sine = std::clamp(sine, -1.0F, 1.0F);
    return atan2_degrees(sine, std::sqrt(1 - sine * sine));
}

// Degrees off the fighters' line from which the whole of the target shows beside the body.
float angle_to_see_past(const Standoff& fight, float boom, float widest) {
    constexpr float elbow_room = 0.2F;  // metres
    if (boom <= 0) return 0;
    const float apart = std::max(0.01F, length(flat(fight.target->feet - fight.own.feet)));
    const float hidden = (fight.own.shape.radius + elbow_room) * (boom + apart) / boom;
    return std::min(widest, asin_degrees((hidden + std::min(fight.target->shape.radius, hidden)) / apart));
}

// Metres farther back, to show the top of a tall or a high target. Looking up instead would put the eye in the floor.
float step_back_for(const LockFraming::Settings& settings, const Standoff& fight) {
    constexpr float to_spare = 0.85F;  // of the view
    if (fight.distance <= 0) return 0;
    const Vec3 line = fight.target->feet - fight.own.feet;
    const float height = fight.target->shape.height;
    const float away =
        (line.y + height - fight.pivot) / tan_degrees(to_spare * std::clamp(settings.half_view, 5.0F, 80.0F));
    return std::clamp(away - length(flat(line)) - fight.distance, 0.0F, std::max(fight.distance, 2 * height));
}

float pitch_to_frame(const LockFraming::Settings& settings, const Standoff& fight, float boom) {
    const Vec3 line = fight.target->feet - fight.own.feet;
    const float height = fight.target->shape.height;
    // Inside the target there is no telling up from down.
    const float apart = std::max(length(flat(line)), fight.own.shape.radius + fight.target->shape.radius);
    const auto angle_to = [&](float level) { return atan2_degrees(line.y + level - fight.pivot, apart); };
    if (boom <= 0) return angle_to(height * 2 / 3);
    // How far the look may be from a point's angle at the pivot, with that point still in view from the eye.
    const auto slack_for = [&](float level) {
        const float away = length(Vec3{apart, line.y + level - fight.pivot, 0});
        return settings.half_view + asin_degrees(boom * sin_degrees(settings.half_view) / away);
    };
    const float level = atan2_degrees(line.y, apart + boom) - settings.tilt;
    return std::max(std::min(level, angle_to(0) + slack_for(0)), angle_to(height) - slack_for(height));
}

// Degrees off the line, to the left or right: `aside` on the side that it is on, unless a wall leaves no room there.
float side_with_room(float aside, float now, FunctionRef<float(float)> room_at) {
    constexpr float enough = 0.6F;  // of the boom
    constexpr float stride = 5;     // degrees
    constexpr int strides = 18;
    // All are in degrees of being too wide.
    constexpr float for_no_room = 360;
    constexpr float for_too_narrow = 2.5F;
    constexpr float for_travel = 0.4F;
    const auto lack_at = [&](float angle) { return std::max(0.0F, 1 - room_at(angle) / enough); };
    const auto travel_to = [now](float angle) { return for_travel * std::abs(wrap_degrees(angle - now)); };
    float best = now >= 0 ? aside : -aside;
    const float lack = lack_at(best);
    if (lack == 0) return best;
    float least = for_no_room * lack + travel_to(best);
    for (int step = -strides; step <= strides; ++step) {
        const float angle = stride * static_cast<float>(step);
        const float wider = std::abs(angle) - aside;
        float cost = std::max(wider, -for_too_narrow * wider) + travel_to(angle);
        if (cost < least) cost += for_no_room * lack_at(angle);
        if (cost >= least) continue;
        least = cost;
        best = angle;
    }
    return best;
}

// From 0 to 1. The line between two bodies that overlap spins as they pass, and the camera waits that out.
float trust_in(Vec3 line, const Standoff& fight) {
    const float touching = fight.own.shape.radius + fight.target->shape.radius;
    return std::clamp(2 * length(flat(line)) / std::max(touching, 0.01F) - 1, 0.0F, 1.0F);
}

}  // namespace

void LockFraming::hold(const Settings& settings, const Scene& scene, Room room, float seconds, bool is_cut) {
    constexpr float fastest_body = 60;  // metres a second; a line that moves faster is to another target
    constexpr float steps_a_second = 240;
    const Vec3 line = scene.target->feet - scene.own.feet;
    const float boom = scene.distance + farther_;
    const float aside = angle_to_see_past(scene, boom, settings.widest_angle);
    if (!is_locked_) aside_ = aside;
    if (!is_locked_ || distance(line, line_) > fastest_body * seconds) line_ = line;
    camera::ease(aside_, aside_speed_, aside, reframing_time, seconds);

    const float pitch = std::clamp(pitch_to_frame(settings, scene, boom), -steepest_look, steepest_look);
    const float bearing = flat(line) != Vec3{} ? yaw_of(line) : look_.yaw;
    const auto room_at = [&](float angle) { return room({bearing + angle, pitch}, boom); };
    const float side = boom > 0 ? side_with_room(aside_, wrap_degrees(look_.yaw - bearing), room_at) : 0;
    if (is_cut) look_ = {wrap_degrees(bearing + side), pitch};

    // The turn is limited in speed, so it has no exact solution. Short steps make it the same at any frame rate.
    const int steps = static_cast<int>(std::ceil(std::min(seconds, 1.0F) * steps_a_second));
    const float widest_lag = settings.fastest_turn * settings.turn_time;
    Vec3 before = line_;
    for (int step = 1; step <= steps; ++step) {
        const float part = seconds / static_cast<float>(steps);
        const Vec3 now = line_ + (line - line_) * (static_cast<float>(step) / static_cast<float>(steps));
        // It leads the line by as much as it lags, so that circling leaves the framing as it is.
        const float lead = wrap_degrees(yaw_of(now) - yaw_of(std::exchange(before, now))) / part * settings.turn_time;
        const float ahead =
            wrap_degrees(yaw_of(now) + side - look_.yaw) + std::clamp(lead, -widest_lag / 2, widest_lag / 2);
        camera::ease(look_.yaw, speed_.yaw,
                     look_.yaw + trust_in(now, scene) * std::clamp(ahead, -widest_lag, widest_lag), settings.turn_time,
                     part);
    }
    look_.yaw = wrap_degrees(look_.yaw);
    camera::ease(look_.pitch, speed_.pitch, pitch, settings.turn_time, seconds);
    line_ = line;
}

void LockFraming::let_go(const Settings& settings, Look look, float seconds) {
    constexpr float unseen = 0.005F;  // degrees
    if (is_locked_) from_look_ = {wrap_degrees(look_.yaw - look.yaw), look_.pitch - look.pitch};
    camera::ease(from_look_.yaw, speed_.yaw, 0, settings.turn_time, seconds);
    camera::ease(from_look_.pitch, speed_.pitch, 0, settings.turn_time, seconds);
    is_turning_ = std::abs(from_look_.yaw) + std::abs(from_look_.pitch) > unseen;
    if (!is_turning_) from_look_ = speed_ = {};
    look_ = {look.yaw + from_look_.yaw,
             is_turning_ ? std::clamp(look.pitch + from_look_.pitch, -89.0F, 89.0F) : look.pitch};
}

LockFraming::Frame LockFraming::update(const Settings& settings, const Scene& scene, Room room, float seconds,
                                       bool is_cut) {
    const bool is_sound = is_finite({look_.yaw + look_.pitch, speed_.yaw + speed_.pitch, aside_ + farther_});
    const float farther = scene.target ? step_back_for(settings, scene) : 0;
    is_cut = is_cut || !is_sound;
    if (is_cut) {
        // A cut within a lock, as in stepping back through a fight, stays on the same side.
        const Look from = is_sound && is_locked_ && scene.target ? look_ : scene.look;
        *this = {};
        look_ = from;
        farther_ = farther;
    }
    camera::ease(farther_, farther_speed_, farther, reframing_time, seconds);
    if (scene.target) {
        hold(settings, scene, room, seconds, is_cut);
        is_turning_ = true;
    } else {
        let_go(settings, scene.look, seconds);
    }
    is_locked_ = scene.target.has_value();
    return {look_, scene.distance + farther_};
}

// From there, the spring slows to a stop and never turns back.
std::optional<LockFraming::Look> LockFraming::resting_look(const Settings& settings) const {
    if (!is_turning_) return std::nullopt;
    const float coast = std::max(0.0F, settings.turn_time) / 2;
    return Look{wrap_degrees(look_.yaw + speed_.yaw * coast), look_.pitch + speed_.pitch * coast};
}

}  // namespace lunge
