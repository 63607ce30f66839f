#pragma once

#include <lunge/sim/self.hpp>

// A part that hears events, and changes another part's tuning for a while.
struct Tailwind {
    static constexpr lunge::Name name{"tailwind"};
    static constexpr std::string_view meaning = "A burst of speed on entering a zone with the tag `gust`.";

    float boost = 1.6F;
    float duration = 2.5F;

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {number<&Tailwind::boost>("boost", "", {0, 10}, "Multiplies the walking speed."),
                number<&Tailwind::duration>("duration", "s", zero_or_more, "How long the burst lasts.")};
    }

    void hear(lunge::Self& self, const lunge::Event& event) const {
        if (event.type == lunge::events::entered_zone && self.rules().level().zones[event.zone].matches("gust"))
            self.modify({.source = name, .number = "move.speed", .scale = boost, .seconds = duration});
    }
};
