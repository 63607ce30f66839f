#pragma once

#include "host/session.hpp"
#include "play/effects.hpp"
#include "play/eye.hpp"

namespace lunge::app {

/// A session, with all that showing it needs to remember from tick to tick.
class Stage {
public:
    struct Score {
        double seconds = 0;  ///< Until the outcome.
        int pulses = 0;
        int kills = 0;
    };
    struct Wound {
        float freshness = 0;  ///< From 1, down to 0.
        Vec3 from;
    };

    explicit Stage(const Game& game) : session_(game) {}

    void step(const Session::StepOptions& options);

    /// `look` is fresher than the last tick's, so the view follows the mouse at the frame rate. With none,
    /// the view follows the player's intent.
    [[nodiscard]] Camera camera(float blend, const Intent* look) const;

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Effects& effects() const { return effects_; }
    [[nodiscard]] const Score& score() const { return score_; }
    [[nodiscard]] const Wound& wound() const { return wound_; }

    /// One tick, on the world's clock.
    [[nodiscard]] float tick_seconds() const;

    /// How far an actor has walked, which sets its legs.
    [[nodiscard]] float walked(const Actor& actor, float blend) const;

private:
    void note(const Event& event, const Actor& player);

    Session session_;
    EyeSmoother eye_;
    Effects effects_;
    Score score_;
    Wound wound_;
    std::optional<Intent> look_before_;  ///< The player's, a tick ago.
    std::size_t segment_ = 0;
    std::vector<float> walked_;  ///< By slot.
};

}  // namespace lunge::app
