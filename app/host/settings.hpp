#pragma once

#include <map>
#include <string>
#include <vector>

#include "lunge/core/result.hpp"

namespace lunge::app {

/// What a player has chosen, and done best. It is the same for every game.
struct Settings {
    static constexpr int version = 1;

    /// With `automatic`, it is low on a software renderer and high on any other.
    enum class Quality { automatic, low, high };

    struct Limits {
        float least = 0;
        float most = 0;
        float step = 0;
    };
    static constexpr Limits sensitivities{0.2F, 4, 0.1F};
    static constexpr Limits fields_of_view{50, 100, 2};
    static constexpr Limits volumes{0, 1, 0.1F};
    static constexpr Limits dead_zones{0.05F, 0.5F, 0.05F};
    static constexpr Limits snap_angles{15, 90, 15};
    static constexpr Limits turn_speeds{30, 300, 15};
    static constexpr Limits shares{0, 1, 0.1F};

    float sensitivity = 1;
    bool invert_look = false;
    float field_of_view = 68;  ///< In degrees, from top to bottom.
    float volume = 0.7F;
    float dead_zone = 0.2F;
    bool full_screen = false;
    bool reduced_motion = false;
    Quality quality = Quality::automatic;
    /// By action, such as "jump" or "forward": the name of a key or a mouse button, and of a gamepad's button.
    std::map<std::string, std::string> keys{};
    std::map<std::string, std::string> pad{};
    std::map<std::string, double> best_times{};  ///< In seconds, by scene id.

    // In a headset.
    bool smooth_turning = false;
    float snap_angle = 30;   ///< In degrees.
    float turn_speed = 120;  ///< In degrees a second.
    bool teleport_movement = false;
    float vignette = 0.6F;
    bool seated = false;
    bool left_handed = false;
    float aim_assist = 1;  ///< The share of the scene's own.
    float haptics = 1;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// What the text of a settings file says. A setting that cannot be read has its default, and the rest hold.
struct SettingsText {
    Settings settings{};
    std::vector<Error> warnings{};
    std::string damage{};  ///< Why it is no JSON object, if it is not.
};

SettingsText parse_settings(std::string_view text);

/// That text with what has changed from `before` to `after`. All else in it stays, and so does a better time.
std::string with_changed_settings(std::string_view text, const Settings& before, const Settings& after);

}  // namespace lunge::app
