#include "check/outing.hpp"

namespace lunge::inline check {
namespace {

bool spends_something(const Trigger& trigger) {
    return std::ranges::any_of(claims_of(trigger), [](const Claim& claim) { return claim.spends > 0; });
}

Vec3 pad_nearest_to(Vec3 point, const Course& course) {
    const auto gap_from = [point](const Zone& zone) {
        const Vec3 within = point - zone.center_at(0) + zone.bounds.center();
        return zone.type == Zone::Type::launch ? distance(within, zone.bounds.nearest_to(within)) : Bounds::infinity;
    };
    const std::vector<Zone>& zones = course.rules.level().zones;
    return zones.empty() ? point : course.feet_for(*std::ranges::min_element(zones, {}, gap_from));
}

}  // namespace

void Chronicler::note_events(std::span<const Event> events) {
    constexpr std::array changes{events::collected,        events::triggered,    events::item_gained,
                                 events::variable_changed, events::door_opening, events::door_closing};
    for (const Event& event : events) {
        if (std::ranges::count(changes, event.type) > 0) unsettled_ticks_ = 2;
        if ((event.type == events::entered_zone || event.type == events::collected) && event.zone != no_zone)
            outing_.deeds.push_back({true, event.zone, outing_.visits.size()});
        // A game's own event may have this name too.
        if (event.type == events::triggered && event.amount >= 1 &&
            event.amount <= static_cast<float>(world_.rows<Triggers>().size()))
            outing_.deeds.push_back({false, static_cast<std::size_t>(event.amount) - 1, outing_.visits.size()});
    }
}

void Chronicler::note_stage() {
    Stage stage = puzzle_.stage_of(world_);
    if (!stage_ || stage_->key != stage.key) stage_ = std::make_shared<const Stage>(std::move(stage));
    const Haul now = haul_of(world_, puzzle_.needs());
    if (outing_.most.empty()) outing_.most = now;
    for (std::size_t need = 0; need < now.size(); ++need) outing_.most[need] = std::max(outing_.most[need], now[need]);
}

void Chronicler::note_spending(std::size_t first_deed) {
    for (const Outing::Deed& deed : std::span(outing_.deeds).subspan(first_deed)) {
        if (!outing_.spending && !deed.is_zone && puzzle_.leaves_too_little(deed.index, *stage_))
            outing_.spending = {deed.index};
    }
    if (!outing_.spending || outing_.spending->ticks != 0 || footing_of(world_) == Footing::none) return;
    outing_.spending->ticks = outing_.ticks;
    const std::span<const Trigger> triggers = triggers_of(course_.rules.systems());
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        if (world_.rows<Triggers>()[index].happened && spends_something(triggers[index]))
            outing_.spending->so_far.push_back(index);
    }
    // One that can happen again may do no harm the first time.
    if (triggers[outing_.spending->trigger].reset_after) outing_.spending->purse = stage_->amounts;
}

bool Chronicler::is_worth_keeping(const Outing::Visit& visit, bool on_an_errand) {
    const Archive::Id cell = archive_.find_cell(Archive::cell_key_of(visit.spot, *stage_));
    if (cell == Archive::none) return true;
    const Archive::Id state = archive_.find_state(cell, *stage_);
    if (state == Archive::none) return archive_.has_use_for(cell, *stage_, on_an_errand);
    const Archive::State& known = archive_.states[state];
    if (is_fresher(known.strain, visit.strain)) return false;
    const bool is_sooner = visit.tick + static_cast<std::uint64_t>(world_.rules().tick_rate()) < known.tick;
    // A state in the air or on a platform may be doomed, so others get their turn.
    const bool is_its_turn =
        !archive_.cells[cell].steady && archive_.cells[cell].tries + known.tries > 2 && random_.below(8) == 0;
    return is_sooner || is_its_turn || is_fresher(visit.strain, known.strain);
}

void Chronicler::note_cell(bool on_an_errand) {
    const Footing footing = was_just_launched(world_) ? Footing::pad : footing_of(world_);
    const std::optional<std::uint64_t> spot = Archive::spot_key_of(world_, footing);
    std::vector<Outing::Visit>& visits = outing_.visits;
    if (!spot || (!visits.empty() && visits.back().spot == *spot && visits.back().stage == stage_)) return;
    const MotorState& motor = world_.actors().front().motor;
    const Collider* carrier = motor.grounded ? world_.find_collider(motor.ground) : nullptr;
    Mark mark = carrier != nullptr
                    ? Mark{carrier->rotation.inverse() * (motor.position - carrier->position), carrier->id}
                    : Mark{motor.position};
    if (footing == Footing::pad) mark = {pad_nearest_to(motor.position, course_)};
    visits.push_back(
        {*spot, stage_, outing_.ticks, world_.tick(), Archive::strain_of(world_), motor.position, mark, footing});
    if (is_worth_keeping(visits.back(), on_an_errand)) world_.snapshot(visits.back().snapshot);
}

Outing Chronicler::play(const Attempt& attempt, bool on_an_errand) {
    note_stage();
    Performer performer(attempt, world_);
    while (const std::optional<Intent> intent = performer.next()) {
        const std::size_t first_deed = outing_.deeds.size();
        note_events(play_intent(world_, *intent));
        ++outing_.ticks;
        if (unsettled_ticks_ > 0) note_stage();
        unsettled_ticks_ = std::max(0, unsettled_ticks_ - 1);
        if (world_.outcome() == Outcome::won) {
            outing_.way_on = world_.way_on();
            outing_.haul = haul_of(world_, course_.wishes);
        }
        outing_.died = !world_.actors().front().alive || world_.outcome() == Outcome::lost;
        if (outing_.way_on || outing_.died) break;
        note_spending(first_deed);
        note_cell(on_an_errand);
    }
    return std::move(outing_);
}

}  // namespace lunge::inline check
