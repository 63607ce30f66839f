#pragma once

#include <lunge/logic/pickups.hpp>

// A system: the rules of the game, which belong to no one actor.
struct Deliveries {
    static constexpr lunge::Name name{"deliveries"};
    static constexpr std::string_view meaning = "The game is won when a player has been to every doorstep.";
    static constexpr lunge::Phase phase = lunge::Phase::spawns;
    static constexpr lunge::Name delivered{"delivered"};  // an event

    // Tuning, from the scene's [deliveries] table.
    float tip = 15;
    float time_limit = 120;

    // The world holds an array of these, which rewinds and saves with everything else.
    struct Row {
        lunge::NameId doorstep;
    };

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {number<&Deliveries::tip>("tip", "", zero_or_more, "Health in the pickup that each delivery earns."),
                number<&Deliveries::time_limit>("time_limit", "s", above_zero, "When the game is lost.")};
    }

    static bool is_done(std::span<const Row> rows, const lunge::Zone& doorstep) {
        return std::ranges::count(rows, lunge::NameId(lunge::Name(doorstep.key.name)), &Row::doorstep) > 0;
    }

    void hear(lunge::Tick& tick, const lunge::Event& event) const {
        if (event.type != lunge::events::entered_zone || !tick.find_actor(event.actor)->player) return;
        const std::vector<lunge::Zone>& zones = tick.rules().level().zones;
        const auto is_waiting = [&](const lunge::Zone& zone) {
            return zone.matches("doorstep") && !is_done(tick.rows(*this), zone);
        };
        if (!is_waiting(zones[event.zone])) return;
        tick.add_row(*this, {lunge::Name(zones[event.zone].key.name)});
        tick.emit({.type = delivered, .actor = event.actor, .position = event.position, .zone = event.zone});
        tick.post(lunge::Pickup{.position = zones[event.zone].center_at(tick.time()),
                                .velocity = lunge::up(6),
                                .health = tip,
                                .delay = 0.5F});
        if (std::ranges::none_of(zones, is_waiting)) tick.end_game(lunge::Outcome::won);
    }

    void run(lunge::Tick& tick) const {
        if (tick.time() > time_limit) tick.end_game(lunge::Outcome::lost);
    }
};
