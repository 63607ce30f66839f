#include "likely_places.hpp"
#include "lunge/ai/aviator.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

using SearchStep = Investigation::Step;

bool can_leave_its_place(const Self& self) {
    return full_speed(self) > 0;
}

// However far the place is, it goes on for as long as it makes headway.
bool has_stalled(Self& self, Investigation::Kept& search) {
    constexpr float headway = 1;   // metres
    constexpr float patience = 6;  // seconds
    constexpr float patience_at_a_link = 60;
    constexpr float longest_walk = 300;
    search.stalled += self.dt;
    if (distance(self.position(), search.milestone) > headway) {
        search.milestone = self.position();
        search.stalled = 0;
    }
    return search.stalled > (self.kept<Steering>()->link != 0 ? patience_at_a_link : patience) ||
           search.seconds > longest_walk;
}

// Returns false once it is there, or as near as it will get.
bool walk_to_the_place(Self& self, Investigation::Kept& search) {
    constexpr float wary_pace = 0.6F;
    const Vec3 way = search.goal - footing_of(self);
    const bool is_there = length(flat(way)) < 2 * self.body().radius && std::abs(way.y) < self.body().height &&
                          !self.collision().blocks(self.eye(), search.goal + up(self.body().step_height));
    if (is_there || !can_leave_its_place(self) || has_stalled(self, search)) return false;
    const bool hurries = search.clue.is_alarming() && search.places <= 1;
    if (go_to(self, station_over(self, search.goal), hurries ? 1 : wary_pace) || awaits_its_landing(self)) return true;
    // In 2D a team-mate who has stopped on the way cannot be passed, but may soon go on.
    constexpr float queue_length = 3;  // metres
    const Route& route = self.kept<Steering>()->route;
    return self.is_2d() && route.count > 0 && distance(route.corners[0], self.position()) > queue_length;
}

void begin_to_look(const Self& self, Investigation::Kept& search) {
    const Vec3 way = flat(search.goal - self.position());
    search.step = SearchStep::looking;
    search.seconds = 0;
    search.yaw = length(way) > self.body().radius ? yaw_of(way) : self.actor().yaw;
}

// Ahead, to one side and to the other; or in 2D, ahead and behind. Returns false once it has seen enough.
bool look_round(Self& self, const Investigation::Kept& search) {
    constexpr float widest = 80;     // degrees
    constexpr float quickest = 2;    // seconds for a sweep
    constexpr float on_the_run = 1;  // metres a second
    const Brain& brain = *self.tuning<Brain>();
    const bool is_on_its_heels = search.places == 0 && brain.search_places > 0 && can_leave_its_place(self) &&
                                 search.clue.source == Clue::Source::lost_target &&
                                 length(flat(search.clue.velocity)) > on_the_run;
    if (!search.fresh.running() && (is_on_its_heels || search.seconds >= brain.search_pause)) return false;
    const float swing = sin_degrees(360 * std::fmod(search.seconds / std::max(quickest, brain.search_pause), 1.0F));
    const float turn = self.is_2d() ? (swing < 0 ? 180.0F : 0.0F) : widest * swing;
    give_way(self);
    aim_at(self, self.aim_origin() + direction_of(search.yaw + turn));
    return true;
}

bool make_for_another_place(Self& self, Investigation::Kept& search) {
    if (std::cmp_greater_equal(search.places, self.tuning<Brain>()->search_places) || !can_leave_its_place(self))
        return false;
    std::optional<Vec3> place = search.places == 0 ? place_ahead_of(self, search.clue) : std::nullopt;
    if (!place) place = hiding_place_near(self, search.clue);
    if (!place) return false;
    self.post(SearchClaim{*place, self.actor().id, search.serial, self.team()});
    search.step = SearchStep::going;
    search.goal = *place;
    search.seconds = search.stalled = 0;
    search.has_asked = true;
    ++search.places;
    return true;
}

// Another may have asked for the same place in the same tick.
bool has_lost_its_claim(const Self& self, Investigation::Kept& search) {
    if (!std::exchange(search.has_asked, false)) return false;
    const SearchClaim* claim = claim_covering(self, self.team(), search.goal);
    if (claim == nullptr || claim->searcher == self.actor().id) return false;
    --search.places;
    return true;
}

std::string account_of_search(const Self& self, const Investigation::Kept& search) {
    const std::string clue(Clue::source_names[static_cast<std::size_t>(search.clue.source)]);
    const std::string which = search.places == 0
                                  ? "the place of " + clue
                                  : "place " + std::to_string(search.places) + " of " +
                                        std::to_string(self.tuning<Brain>()->search_places) + " after " + clue;
    return (search.step == SearchStep::going ? "going to " : "looking round ") + which + ", at " +
           point_text(search.goal, self.is_2d());
}

}  // namespace

bool Investigate::wants(const Self& self) const {
    if (!self.kept<Investigation>()->is_searching()) return false;
    self.because("it has a clue");
    return true;
}

bool Investigate::update(Self& self) const {
    Investigation::Kept& search = *self.kept<Investigation>();
    if (!search.is_searching()) {
        self.because("its foe is dead");
        return false;
    }
    search.seconds += self.dt;
    bool is_done_here = has_lost_its_claim(self, search);
    if (!is_done_here && search.step == SearchStep::going && !walk_to_the_place(self, search))
        begin_to_look(self, search);
    if (search.step == SearchStep::looking) is_done_here = !look_round(self, search);
    if (is_done_here && !make_for_another_place(self, search)) {
        search.step = SearchStep::none;
        self.emit(events::gave_up);
        self.because("it has looked everywhere, and found nobody");
        return false;
    }
    self.explain(Search::name, [&] { return account_of_search(self, search); });
    return true;
}

}  // namespace lunge
