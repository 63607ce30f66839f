#include "inspect/stealth_rows.hpp"

#include <fmt/format.h>

#include "inspect/widgets.hpp"
#include "lunge/ai/alert.hpp"
#include "lunge/ai/suspicion.hpp"

namespace lunge::app {
namespace {

void show_meter(const Session& session, const Suspicion::Kept& suspicion) {
    if (suspicion.meter == 0) return labelled_text("meter", "empty");
    const char* trend = suspicion.meter == 1 ? "full" : (suspicion.in_view ? "filling" : "draining");
    labelled_text("meter",
                  fmt::format("{:.0f}%, {}, about {}", 100 * suspicion.meter, trend, session.name_of(suspicion.foe)),
                  suspicion.meter == 1 ? palette::danger : palette::caution);
}

void show_search(const Session& session, const Investigation::Kept& search, int most_places) {
    if (!search.is_searching()) return labelled_text("search", "none");
    const Clue& clue = search.clue;
    labelled_text("search",
                  fmt::format("after {}{}; {} of {} places", Clue::source_names[static_cast<std::size_t>(clue.source)],
                              clue.caller ? " from " + session.name_of(clue.caller) : "", search.places, most_places),
                  palette::caution);
}

}  // namespace

void show_stealth_state(const Session& session, const Actor& actor) {
    const World& world = session.world();
    if (!actor.alive) return;
    const Brain* brain = world.tuning<Brain>(actor);
    const std::size_t points = brain != nullptr ? brain->waypoints(world.rules().level()).size() : 0;
    if (points > 0)
        labelled_text("route", fmt::format("point {} of {}", world.kept<Brain>(actor)->waypoint % points + 1, points));
    if (const Suspicion::Kept* suspicion = world.kept<Suspicion>(actor)) show_meter(session, *suspicion);
    if (const Alert::Kept* alert = world.kept<Alert>(actor)) {
        const bool calls = alert->next_call.running();
        labelled_text("alert", calls ? fmt::format("calling, to {:g} m", world.tuning<Alert>(actor)->range) : "quiet",
                      calls ? palette::danger : palette::text);
    }
    if (const Investigation::Kept* search = world.kept<Investigation>(actor); search != nullptr && brain != nullptr)
        show_search(session, *search, brain->search_places);
}

}  // namespace lunge::app
