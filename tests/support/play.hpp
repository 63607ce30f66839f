#pragma once

#include <algorithm>

#include "lunge/core/angle.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::test {

/// A folder that is removed with this.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    /// Returns the file's path.
    std::filesystem::path write(const std::string& name, std::string_view bytes);
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

/// Throws, and so fails the test, if there is none.
template <class T>
T value_of(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message());
    return *std::move(result);
}

Result<Scene> scene_from(std::string_view toml, const Catalog& catalog = standard_catalog());

/// Scene text: a floor 40 m wide at y = 0, and a player in the middle of it. Keys that follow `scout` are its own.
inline const std::string ground = "[[box]]\nmin = [-20, -1, -20]\nmax = [20, 0, 20]\n";
inline const std::string scout = "[player]\nkind = 'scout'\nat = [0, 0, 0]\n";

/// Scene text for a box, and for an actor. Keys that follow are their own.
std::string box(Vec3 min, Vec3 max);
std::string actor(const std::string& name, const std::string& kind, Vec3 at);
std::string hero(const std::string& kind, Vec3 at = {});
std::string zone(const std::string& type, Vec3 min, Vec3 max);

/// Scene text that must come first.
inline std::string at_rate(int tick_rate) {
    return "tick_rate = " + std::to_string(tick_rate) + "\n";
}

/// A scene in play. A test sets `intent`, runs, and looks at what happened.
class Play {
public:
    struct Happening {
        double time = 0;
        Event event;
    };

    explicit Play(Scene scene);
    explicit Play(std::string_view toml, const Catalog& catalog = standard_catalog());

    void step(Executor* executor = nullptr);

    /// Calls `watch` after each tick.
    template <class Watch>
    void run(double seconds, Watch watch) {
        for (auto left = std::lround(seconds * world.rules().tick_rate()); left > 0; --left) {
            step();
            watch();
        }
    }
    void run(double seconds) {
        run(seconds, [] {});
    }

    /// Returns whether the player came to be in that movement state within the time.
    bool run_until(std::string_view wanted, double seconds = 5);

    /// It goes with the next step.
    void give(const Effect& effect) { effects_.push_back(effect); }

    /// Holds a button for one tick.
    void tap(Button button);

    [[nodiscard]] double time() const { return static_cast<double>(world.tick()) / world.rules().tick_rate(); }
    [[nodiscard]] const Actor& get(std::string_view name = "player") const;
    [[nodiscard]] Vec3 at(std::string_view name = "player") const { return get(name).position(); }
    [[nodiscard]] Vec3 velocity() const { return get().motor.velocity; }
    [[nodiscard]] std::string_view state() const { return world.state_of(get(), Machine::movement); }
    [[nodiscard]] std::string_view brain(std::string_view name) const {
        return world.state_of(get(name), Machine::brain);
    }
    [[nodiscard]] std::vector<Happening> happened(Name type, std::string_view name = "player") const;
    [[nodiscard]] const std::vector<Happening>& history() const { return history_; }

    Scene scene;
    World world;
    Intent intent;          ///< The player's.
    bool remembers = true;  ///< Whether events are kept for `happened`.

private:
    [[nodiscard]] ActorId id_of(std::string_view name) const;

    std::vector<Happening> history_;
    std::vector<Effect> effects_;
};

}  // namespace lunge::test
