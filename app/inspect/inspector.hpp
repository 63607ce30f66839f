#pragma once

#include "inspect/gui.hpp"
#include "inspect/history.hpp"
#include "inspect/logic_panel.hpp"
#include "inspect/tuning_panel.hpp"
#include "shell/flow.hpp"
#include "view/painter.hpp"

namespace lunge::app {

/// Panels over a game, to look into its last minute and to tune it. It holds the game as it opens.
class Inspector {
public:
    /// All must outlive it. With no actor, it picks the player.
    Inspector(const Window& window, Flow& flow, Tuner& tuner, const Catalog& catalog, ActorId picked);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector() { flow_.hold(false); }

    /// Returns whether the event was its own, and not the game's.
    bool handle(const SDL_Event& event);

    /// Once a frame, before the world is drawn: runs the panels, and adds its own camera and shapes to the view.
    void update(Painter::Moment& view);

    [[nodiscard]] ActorId picked() const { return picked_; }

private:
    struct Orbit {
        float yaw = 0;
        float pitch = -30;
        float distance = 7;
    };

    bool follow_mouse(const SDL_Event& event);
    void pick_at(int x, int y);
    Orbit& orbit();
    void show_tuning_and_logic();
    void add_shapes(const Actor& actor, Vec3 feet);

    Gui gui_;
    Flow& flow_;
    Tuner& tuner_;
    TuningPanel tuning_;
    LogicPanel logic_;
    Historian historian_;
    std::optional<std::uint64_t> close_up_end_;
    ActorId picked_;
    std::optional<Orbit> orbit_;  ///< With none, the camera is the game's.
    Camera camera_;
    std::vector<Block> shapes_;
};

}  // namespace lunge::app
