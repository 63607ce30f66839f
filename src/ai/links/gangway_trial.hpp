#pragma once

#include <map>

#include "lunge/ai/gangway.hpp"
#include "lunge/sim/world.hpp"
#include "vessel.hpp"

namespace lunge::inline ai {

/// Finds when in a platform's cycle a gangway can be taken, by simulating it.
class GangwayTrial {
public:
    /// `setup` is from `setup_for_trials`. The vessel and the ground must outlive it.
    GangwayTrial(Setup setup, const Vessel& vessel, const Collision& ground);
    GangwayTrial(const GangwayTrial&) = delete;
    GangwayTrial& operator=(const GangwayTrial&) = delete;
    ~GangwayTrial() = default;

    /// Fills in its times. `phase` is when its two ends are nearest, and `to_the_edge` is the metres that the body goes
    /// before it leaves its own side. Returns false if it cannot be taken.
    bool find_window(Gangway& gangway, float phase, float to_the_edge);

private:
    /// In which the platform is a little short of that phase as the game begins. Null if they cannot be built.
    const Rules* rules_near(float phase);

    Setup setup_;
    const Vessel& vessel_;
    const Collision& ground_;
    Gangway on_trial_;
    std::map<float, Result<Rules>> rules_;
};

}  // namespace lunge::inline ai
