#pragma once

#include <deque>
#include <map>

#include "lunge/sim/world.hpp"

namespace lunge::app {

/// What triggers and pickups have said, each in its turn, and when counts last changed. It goes by the world's ticks
/// and remembers as far back as a rewind goes, so it is right for whichever world it is asked about.
class Messages {
public:
    struct Message {
        std::string text;
        bool is_refusal = false;
        // In seconds of play.
        double said = 0;
        double begins = 0;
        double ends = 0;
    };
    struct Shown {
        const Message* message = nullptr;
        float opacity = 0;
    };

    /// After each tick.
    void follow(const World& world, ActorId player);
    /// A long text becomes several messages. One that is already showing or waiting is not queued again.
    void say(const World& world, std::string_view text, bool is_refusal = false);

    [[nodiscard]] Shown shown(const World& world) const;
    /// Those that have not yet had their time.
    [[nodiscard]] std::vector<Message> unread(const World& world) const;

    /// Seconds since the player gained an item or a variable changed, and since a trigger turned the player away. They
    /// are infinite if that has not happened.
    [[nodiscard]] float since_change(const World& world, NameId name) const;
    [[nodiscard]] float since_refusal(const World& world) const;

private:
    std::deque<Message> queue_;
    std::map<std::uint32_t, double> changed_;
    std::optional<double> refused_;
};

}  // namespace lunge::app
