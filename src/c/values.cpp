#include "values.hpp"

#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"

namespace lunge::c {
namespace {

Buttons checked_buttons(std::uint64_t bits, const char* field, const Rules& rules) {
    const auto first = [](std::size_t count) { return (std::uint64_t{1} << count) - 1; };
    const std::uint64_t known = first(button_names.size()) | first(rules.own_buttons().size()) << Buttons::first_own;
    if ((bits & ~known) != 0) misuse(std::string("'") + field + "' has a bit that is no button of this game");
    return {bits};
}

}  // namespace

float checked(float value, const char* field, float low, float high) {
    if (value >= low && value <= high) return value;
    misuse(std::string("'") + field + "' is " + number_text(value) + ", but must be from " + number_text(low) + " to " +
           number_text(high));
}

Vec3 checked(LungeVec3 v, const char* field, float limit) {
    return {checked(v.x, field, -limit, limit), checked(v.y, field, -limit, limit), checked(v.z, field, -limit, limit)};
}

Intent checked(const LungeIntent& intent, const Rules& rules) {
    constexpr float farthest_reach = 1000;
    constexpr float longest_stick = 1e6F;
    const auto angle = [](float value, const char* field) { return wrap_degrees(checked(value, field, -1e9F, 1e9F)); };
    const auto axis = [](float value) { return checked(value, "move", -longest_stick, longest_stick); };
    return {.move = {axis(intent.move.x), axis(intent.move.y)},
            .yaw = angle(intent.yaw, "yaw"),
            .pitch = std::clamp(angle(intent.pitch, "pitch"), -90.0F, 90.0F),
            .held = checked_buttons(intent.held, "held", rules),
            .pressed = checked_buttons(intent.pressed, "pressed", rules),
            .aiming = intent.aiming != 0,
            .aim_origin = checked(intent.aim_origin, "aim_origin", farthest_reach),
            .throw_velocity = checked(intent.throw_velocity, "throw_velocity", fastest_throw),
            .root_motion = checked(intent.root_motion, "root_motion", farthest_reach),
            .tilt = {angle(intent.tilt.x, "tilt"), angle(intent.tilt.y, "tilt")}};
}

KindId checked_kind(std::uint32_t kind, const Rules& rules) {
    if (kind >= rules.kinds().size()) misuse("'kind' is no number that lunge_world_find_kind gave");
    return kind;
}

LungeIntent to_c(const Intent& intent) {
    return {.held = intent.held.bits,
            .pressed = intent.pressed.bits,
            .move = to_c(intent.move),
            .yaw = intent.yaw,
            .pitch = intent.pitch,
            .aiming = bool_of(intent.aiming),
            .aim_origin = to_c(intent.aim_origin),
            .throw_velocity = to_c(intent.throw_velocity),
            .root_motion = to_c(intent.root_motion),
            .tilt = to_c(intent.tilt)};
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string lines_of(std::span<const Error> errors) {
    std::string lines;
    for (const Error& error : errors) lines += error.message() + "\n";
    return lines;
}

}  // namespace lunge::c
