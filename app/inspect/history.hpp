#pragma once

#include <deque>
#include <map>

#include "host/session.hpp"
#include "lunge/combat/debug.hpp"

namespace lunge::app {

/// What one actor did, and why, tick by tick.
class History {
public:
    struct Entry {
        std::uint64_t tick = 0;  ///< The world's, once it had happened.
        std::string about;
        std::string text;
        bool repeats = false;  ///< It differs from the one before on that subject only in its numbers.
    };
    /// A stay in one state.
    struct Band {
        std::uint64_t from = 0;
        std::string state;
        std::optional<CombatLine::Shows> shows{};  ///< Of a window that is also drawn on the actor.
    };
    /// The rows of an actor's frame data: its attack's stage, what may cut that short, and what spares it a hit.
    enum class Window { attack, follow_up, defence };
    static constexpr std::array<std::string_view, 3> window_names{"attack", "follow-up", "defence"};

    /// After a step of a world that watches the actor. Returns what is news.
    std::vector<Entry> add(const World& world, ActorId actor, const GameNames& names);
    void forget_before(std::uint64_t tick);

    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
    [[nodiscard]] const std::deque<Band>& bands(Machine machine) const {
        return bands_[static_cast<std::size_t>(machine)];
    }
    [[nodiscard]] const std::deque<Band>& bands(Window window) const {
        return bands_[machine_count + static_cast<std::size_t>(window)];
    }

    /// The last word on each subject as of a tick, newest first.
    [[nodiscard]] std::vector<Entry> reasons_at(std::uint64_t tick) const;

private:
    std::deque<Entry> entries_;
    std::array<std::deque<Band>, machine_count + window_names.size()> bands_;
    std::map<std::string, std::pair<std::uint64_t, std::string>> last_gists_;
};

/// Finds any actor's history by playing a session's past again in a world of its own.
class Historian {
public:
    /// Works for about `seconds` at most.
    void follow(const Session& session, ActorId actor, double seconds);

    [[nodiscard]] const History& history() const { return history_; }
    /// The tick that it has got to.
    [[nodiscard]] std::uint64_t reached() const { return probe_ ? probe_->tick() : 0; }

private:
    std::optional<World> probe_;
    History history_;
    ActorId actor_;
    std::size_t epoch_ = 0;
};

}  // namespace lunge::app
