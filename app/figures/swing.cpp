#include "figures/swing.hpp"

#include "view/easing.hpp"

namespace lunge::app {
namespace {

// In degrees.
constexpr float arm_swing = 80;
constexpr float least_backswing = 100;
constexpr float follow_through = 22;
constexpr float plunge_pitch = -62;  // a thrust that falls is led by its point

// A level arc cannot be seen from the side, and in 2D the hitbox has none to keep to.
float shown_tilt(const Attack& attack, bool is_2d) {
    constexpr float steep = 62;
    if (attack.arc == 0) return 0;
    return is_2d && std::abs(sin_degrees(attack.tilt)) < 0.7F ? steep : attack.tilt;
}

}  // namespace

SwingPlane SwingPlane::flat_at(float angle) const {
    const Joint level = Joint{}.yawed(yaw).rolled(tilt);
    const Vec3 look = direction_of(yaw, pitch);
    const Vec3 within{dot(look, level.x), dot(look, level.y), dot(look, level.z)};
    const Joint plane = level.yawed(yaw_of(within) + angle).pitched(pitch_of(within)).yawed(-angle);
    const Joint upright = Joint{}.yawed(yaw_of(-plane.z)).pitched(pitch_of(-plane.z));
    const float roll = atan2_degrees(dot(plane.x, upright.y), dot(plane.x, upright.x));
    return {yaw_of(-plane.z), pitch_of(-plane.z), tilt + wrap_degrees(roll - tilt)};
}

// A 2D hitbox is straight ahead from its first tick, so the blade is nearly there by then.
float swept_share(float active_share, bool is_2d) {
    return mix(is_2d ? 0.35F : 0.0F, 1.0F, active_share);
}

Swing swing_of(const RunningAttack& now, bool is_2d) {
    constexpr float drawn_by = 0.6F;  // of the windup, so before a charge holds it
    constexpr float longest_release = 0.08F;
    const Attack& attack = *now.attack;
    const AttackRun& run = *now.run;
    Swing swing{{run.yaw, run.pitch, shown_tilt(attack, is_2d)}};
    if (attack.arc == 0 && attack.leap < 0) swing.plane.pitch = plunge_pitch;
    const float level = std::abs(cos_degrees(swing.plane.tilt));
    const float half = std::abs(attack.arc) / 2;
    // Whole turns are left out of the backswing.
    const float start = 360 * std::floor((half + least_backswing) / 360) - half;
    float angle = start + 2 * half * swept_share(run.has_struck() ? now.stage_phase() : 0, is_2d);
    if (!run.has_struck()) {
        const float release = std::min(longest_release, 0.3F * attack.windup);
        const float loosed = release > 0 ? std::clamp(1 - (attack.windup - run.elapsed) / release, 0.0F, 1.0F) : 1;
        const float drawn = attack.windup > 0 ? std::min(1.0F, run.elapsed / (drawn_by * attack.windup)) : 1;
        swing.is_loosed = loosed > 0 && run.stage == AttackStage::windup;
        swing.draw = drawn * (2 - drawn) * (swing.is_loosed ? 1 - loosed * loosed : 1);
        angle = mix(angle, std::min(start - 10, -least_backswing), swing.draw);
    } else if (run.stage == AttackStage::recovery) {
        const float settled = std::min(1.0F, 4 * now.stage_phase());
        angle = start + 2 * half + follow_through * level * settled * (2 - settled);
    } else {
        swing.is_loosed = true;
    }
    if (attack.arc == 0) return swing;
    swing.angle = attack.arc > 0 ? angle : -angle;
    if (level > 0.6F) {
        swing.turn = swing.angle - std::clamp(swing.angle, -arm_swing, arm_swing);
        if (run.stage == AttackStage::recovery) swing.turn = wrap_degrees(swing.turn);
        if (cos_degrees(swing.plane.tilt) < 0) swing.turn = -swing.turn;
    }
    return swing;
}

}  // namespace lunge::app
