#include "lunge/ai/catalog.hpp"

#include "lunge/ai/airways.hpp"
#include "lunge/ai/alert.hpp"
#include "lunge/ai/aviator.hpp"
#include "lunge/ai/back_off.hpp"
#include "lunge/ai/blockages.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/cover.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/follow.hpp"
#include "lunge/ai/hop.hpp"
#include "lunge/ai/navigator.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/spread.hpp"
#include "lunge/ai/suspicion.hpp"
#include "lunge/ai/turns.hpp"

namespace lunge {

void add_ai_module(Catalog& catalog) {
    catalog.parts.set(Sight{});
    catalog.parts.set(Hearing{});
    catalog.parts.set(Suspicion{});
    catalog.parts.set(Alert{});
    catalog.parts.set(Investigation{});
    catalog.parts.set(Brain{});
    catalog.parts.set(Paths{});
    catalog.parts.set(Steering{});
    catalog.parts.set(Aviator{});
    catalog.parts.set(Queueing{});
    catalog.parts.set(Cross{});
    catalog.parts.set(Board{});
    catalog.parts.set(StandClear{});
    catalog.parts.set(Hop{});
    catalog.parts.set(Rush{});
    catalog.parts.set(Ram{});
    catalog.parts.set(Defend{});
    catalog.parts.set(Spread{});
    catalog.parts.set(Cover{});
    catalog.parts.set(BackOff{});
    catalog.parts.set(Engage{});
    catalog.parts.set(Encircle{});
    catalog.parts.set(Chase{});
    catalog.parts.set(Search{});
    catalog.parts.set(Notice{});
    catalog.parts.set(Investigate{});
    catalog.parts.set(ReturnToPost{});
    catalog.parts.set(Follow{});
    catalog.parts.set(Regroup{});
    catalog.parts.set(OpenDoors{});
    catalog.parts.set(Wander{});
    catalog.parts.set(Patrol{});
    catalog.parts.set(Roam{});
    catalog.parts.set(Stand{});
    catalog.systems.set(Navigator{});
    catalog.systems.set(Doorkeeper{});
    catalog.systems.set(Turns{});
    catalog.systems.set(CoverClaims{});
    catalog.systems.set(Approaches{});
    catalog.systems.set(Alerts{});
    catalog.systems.set(SearchClaims{});
    catalog.systems.set(Blockages{});
    catalog.systems.set(Airways{});
}

}  // namespace lunge
