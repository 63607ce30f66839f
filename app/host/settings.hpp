#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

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

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// LUNGE_SETTINGS, or else the platform's folder for settings. It is empty if that is "off".
std::filesystem::path settings_folder();

/// Settings, and the folder that keeps them and quick saves. A file that cannot be used is a warning, never an error.
class Profile {
public:
    /// With no folder, nothing is read or kept. A damaged file is renamed, and the defaults are used.
    explicit Profile(std::filesystem::path folder = {});

    /// If they have changed. Keys that it does not know stay in the file.
    void keep();

    /// There is none with no folder.
    [[nodiscard]] std::optional<std::filesystem::path> quick_save_of(const std::string& scene_id) const;

    Settings settings;

private:
    void set_aside(const std::string& why);

    std::filesystem::path folder_;
    Settings kept_;
    std::string text_ = "{}";  ///< As last read.
    bool may_write_ = true;
};

}  // namespace lunge::app
