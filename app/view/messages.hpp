#pragma once

#include <deque>
#include <map>

#include "lunge/sim/world.hpp"

// Both of these go by the world's ticks and remember as far back as a rewind goes, so they are right for whichever
// moment they are asked about.

namespace lunge::app {

/// Texts that are each shown in their turn, for long enough to read.
class MessageQueue {
public:
    struct Message {
        std::string text;
        // In seconds of play.
        double said = 0;
        double begins = 0;
        double ends = 0;
    };
    struct Shown {
        std::string_view text{};  ///< It is empty if there is none.
        float opacity = 0;
    };

    /// After each tick, before any `say`.
    void follow(const World& world);
    /// A long text becomes several messages. One that is already showing or waiting is not queued again.
    void say(const World& world, std::string_view text);

    [[nodiscard]] Shown shown(const World& world) const;
    /// Those that were said in the last `seconds`, and have not yet had most of their time.
    [[nodiscard]] std::vector<std::string> unread(const World& world,
                                                  double seconds = std::numeric_limits<double>::max()) const;

private:
    std::deque<Message> queue_;
};

/// What triggers and pickups have told the player, and when counts last changed.
class Messages {
public:
    /// After each tick.
    void follow(const World& world, ActorId player);

    /// Seconds since the player gained an item or a variable changed, and since a trigger turned the player away. They
    /// are infinite if that has not happened.
    [[nodiscard]] float since_change(const World& world, NameId name) const;
    [[nodiscard]] float since_refusal(const World& world) const;

    MessageQueue said;
    /// These answer a press, so they do not wait behind the others.
    MessageQueue refusals;

private:
    std::map<std::uint32_t, double> changed_;
    std::optional<double> refused_;
};

}  // namespace lunge::app
