// The numbers here are chances and spreads. They change how soon a route is found, but never what counts as one.

#include "check/planner.hpp"

#include "lunge/combat/attack.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/move/crouch.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/slide.hpp"
#include "lunge/move/slow.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/teleport.hpp"
#include "lunge/move/wall.hpp"
#include "lunge/move/wall_run.hpp"

namespace lunge::inline check {
namespace {

constexpr Bounds everywhere{Bounds{}.max, Bounds{}.min};

bool chance(Random& random, float share) {
    return random.unit() < share;
}

Vec3 draw_heading(bool is_2d, Random& random) {
    return is_2d ? Vec3{chance(random, 0.5F) ? 1.0F : -1.0F, 0, 0} : direction_of(random.between(0, 360));
}

// From 0 to `most`, and more often small.
float mostly_under(Random& random, float most) {
    const float share = random.unit();
    return share * share * most;
}

// The pitch of one of the two throws that pass through a point, or of the longest if none does.
float pitch_to_throw(const Teleport& marker, Vec3 way, bool lobs) {
    const float square = marker.speed * marker.speed;
    const float across = length(flat(way));
    const float spare = square * square - marker.gravity * (marker.gravity * across * across + 2 * way.y * square);
    if (marker.gravity <= 0) return pitch_of(way);
    return spare < 0 ? 45 : atan2_degrees(square + std::sqrt(spare) * (lobs ? 1.0F : -1.0F), marker.gravity * across);
}

}  // namespace

Planner::Planner(const Course& course, const Sites& sites)
    : sites_(sites),
      parts_(course.kind().parts),
      triggers_(triggers_of(course.rules.systems())),
      is_2d_(course.rules.is_2d()) {
    constexpr float least_range = 8;
    constexpr float most_range = 45;
    if (const Move* move = parts_.find<Move>()) speed_ = std::max({speed_, move->speed, move->sprint_speed});
    slowest_ = std::min(speed_, 3.0F);
    const Jump* jump = parts_.find<Jump>();
    range_ = speed_ * (1.3F + (jump != nullptr ? 0.7F * static_cast<float>(std::min(jump->air_jumps, 8)) : 0));
    if (const Dash* dash = parts_.find<Dash>()) {
        buttons_.push_back(Button::dash);
        range_ += dash->speed * dash->duration;
    }
    if (const Grapple* grapple = parts_.find<Grapple>()) {
        buttons_.insert(buttons_.end(), 2, Button::grapple);
        range_ += grapple->range;
    }
    if (const Teleport* teleport = parts_.find<Teleport>()) {
        buttons_.push_back(Button::teleport);
        range_ += teleport->speed;
    }
    if (const Dodge* dodge = parts_.find<Dodge>()) {
        buttons_.push_back(Button::dodge);
        range_ += dodge->distance;
    }
    if (const WallRun* run = parts_.find<WallRun>()) range_ += speed_ * run->duration;
    // An attack may carry the body too, as a rocket jump does.
    for (const Attack& attack : attacks_of(course.kind())) {
        const bool blasts = attack.shot && attack.shot->splash > 0 && attack.knockback + attack.launch > 0;
        if (attack.trigger && (attack.leap > 0 || blasts || !attack.next.empty())) buttons_.push_back(*attack.trigger);
        if (attack.trigger && blasts) blasts_.set(*attack.trigger);
        if (blasts && !attack.weapon.empty()) buttons_.push_back(Button::next_weapon);
    }
    for (const OwnButton& own : course.rules.own_buttons()) buttons_.push_back(*course.rules.button(own));
    // A part of the user's own may answer to any button.
    const Catalog standard = standard_catalog();
    if (std::ranges::any_of(parts_, [&](const Part& part) {
            return part.type().name != Body::name && standard.parts.find(part.type().name) == nullptr;
        })) {
        for (std::uint32_t button = 0; button < button_names.size(); ++button)
            buttons_.push_back(static_cast<Button>(button));
    }
    range_ = std::clamp(range_, least_range, most_range);
    survey(course);
}

void Planner::survey(const Course& course) {
    const Level& level = course.rules.level();
    has_ice_ = std::ranges::any_of(level.surfaces, [](const Surface& surface) { return surface.friction < 1; });
    has_pads_ = std::ranges::count(level.zones, Zone::Type::launch, &Zone::type) > 0;
    has_water_ = parts_.find<Swim>() != nullptr && std::ranges::count(level.zones, Zone::Type::water, &Zone::type) > 0;
    for (const Attack& attack : attacks_of(course.kind())) {
        if (attack.trigger && attack.shot) shots_.push_back(*attack.trigger);
    }
    for (const Trigger& trigger : triggers_) {
        if (trigger.outcome == Outcome::lost) continue;
        last_timed_trigger_ = std::max(last_timed_trigger_, trigger.time);
        has_delays_ = has_delays_ || trigger.delay > 0;
        has_switches_ = has_switches_ || trigger.use;
    }
}

void Planner::draw_jumps(Attempt& attempt, Random& random) const {
    const Jump* jump = parts_.find<Jump>();
    attempt.jumps = chance(random, 0.85F);
    attempt.edge_lead =
        jump != nullptr && chance(random, 0.4F) ? -random.between(0, jump->coyote_time) : mostly_under(random, 1.5F);
    if (chance(random, 0.35F)) attempt.jump_within = random.between(0.5F, 0.6F * speed_);
    if (chance(random, 0.25F)) attempt.jump_after = mostly_under(random, 1);
    if (chance(random, 0.15F)) attempt.jump_hold = random.between(0, 0.4F);
    if (jump != nullptr && jump->air_jumps > 0 && chance(random, 0.85F))
        attempt.air_jump_fall = mostly_under(random, 10);
    if (parts_.find<Wall>() == nullptr) return;
    if (chance(random, 0.5F)) attempt.wall_jump_after = mostly_under(random, 0.4F);
    attempt.bounces = chance(random, 0.5F);
    if (!chance(random, 0.3F)) return;
    attempt.gait.set(Button::grab);
    attempt.climb = 1;
    attempt.wall_jump_after += mostly_under(random, 3);
}

void Planner::aim_hook(Attempt& attempt, Attempt::Press& press, const World& world, Random& random) const {
    const Grapple& grapple = *parts_.find<Grapple>();
    const Vec3 feet = world.actors().front().position();
    press.hold = random.between(0.3F, 3);
    press.pitch = random.between(0, 80);
    if (grapple.tag.empty()) {
        if (attempt.target && chance(random, 0.6F))
            press.mark = {attempt.target->point - up(mostly_under(random, 1)), attempt.target->collider};
        return;
    }
    const Vec3 ahead =
        attempt.target ? limited(attempt.target->in(world)-feet, grapple.range) : attempt.heading * grapple.range;
    press.mark = sites_.draw_hook(world, feet + ahead * random.unit() + up(grapple.range / 3), grapple.range, random);
    if (!press.mark) press.after = Attempt::never;
}

void Planner::draw_presses(Attempt& attempt, const World& world, Random& random) const {
    float after = 0;
    for (Attempt::Press& press : attempt.presses) {
        if (buttons_.empty() || !chance(random, &press == attempt.presses.data() ? 0.65F : 0.4F)) return;
        press.button = buttons_[random.below(static_cast<std::uint32_t>(buttons_.size()))];
        press.after = after + random.between(0, 0.7F);
        press.on_foot = &press == attempt.presses.data() && chance(random, 0.2F);
        press.hold = mostly_under(random, 3);
        press.pitch = std::array{0.0F, 0.0F, 45.0F, 45.0F, -45.0F}[random.below(5)];
        press.straight_up = chance(random, 0.15F);
        if (blasts_.has(press.button)) {
            press.after = after + mostly_under(random, 0.3F);
            press.pitch = -89;
        }
        if (press.button == Button::grapple && parts_.find<Grapple>() != nullptr)
            aim_hook(attempt, press, world, random);
        if (const Teleport* marker = press.button == Button::teleport ? parts_.find<Teleport>() : nullptr) {
            const Actor& player = world.actors().front();
            const Vec3 eye = player.position() + world.rules().body_of(player).eye();
            press.pitch = attempt.target ? pitch_to_throw(*marker, attempt.target->in(world)-eye, chance(random, 0.4F))
                                         : random.between(-10, 80);
            press.on_foot = &press == attempt.presses.data();
            press.after = after;
            attempt.duration = attempt.patience = std::min(marker->lifetime, 5.0F);
            attempt.gait.set(Button::careful);
        }
        after = press.after + (press.button == Button::grapple ? press.hold : 0);
    }
}

Attempt Planner::draw(const World& world, std::optional<Vec3> lure, Random& random) const {
    const Vec3 feet = outlook_of(world.actors().front(), random);
    Attempt attempt{.heading = draw_heading(is_2d_, random)};
    const std::optional<Mark> ladder = sites_.has_ladders() && chance(random, 0.12F)
                                           ? sites_.draw_ladder(world, feet, range_ / 2, random)
                                           : std::nullopt;
    if (ladder) {
        attempt.target = ladder;
    } else if (lure && chance(random, 0.3F)) {
        attempt.target = {*lure};
    } else if (chance(random, is_2d_ ? 0.5F : 0.8F)) {
        attempt.target = sites_.draw_unvisited(world, feet, range_, random);
    }
    draw_manner(attempt, world, random);
    if (ladder) {
        // Only a walk gets on at the top.
        attempt.gait = {};
        attempt.jumps = attempt.jumps && ladder->point.y > feet.y;
        attempt.takes_ladders = true;
        attempt.presses = {};
    }
    if (has_switches_ && chance(random, 0.5F)) attempt.uses_in = everywhere;
    return attempt;
}

Attempt Planner::draw_along(const World& world, const Itinerary& route, Random& random) const {
    Attempt attempt{.heading = draw_heading(is_2d_, random)};
    // Some go plainly all the way, and others try all that they can at the first step, in case that is hard.
    const bool is_plain = chance(random, 0.55F);
    if (!route.marks.empty()) {
        const std::size_t last = route.marks.size() - 1;
        attempt.target = route.marks[is_plain ? last : std::min<std::size_t>(last, random.below(4))];
    }
    draw_manner(attempt, world, random);
    if (is_plain && !route.marks.empty()) follow_plainly(attempt, world, route.marks, random);
    if (route.trigger) work_switch(attempt, triggers_[*route.trigger], random);
    return attempt;
}

void Planner::follow_plainly(Attempt& attempt, const World& world, std::span<const Mark> marks, Random& random) const {
    // The more marks that it skips, the more corners it cuts.
    const std::uint32_t stride = 1 + static_cast<std::uint32_t>(mostly_under(random, 6));
    for (std::size_t index = random.below(stride); index + 1 < marks.size(); index += stride)
        attempt.via.push_back(marks[index]);
    Vec3 here = world.actors().front().position();
    for (const Mark& mark : marks) {
        attempt.duration += distance(here, mark.in(world)) / slowest_;
        here = mark.in(world);
    }
    attempt.detour = attempt.climb = 0;
    attempt.presses = {};
    attempt.takes_ladders = parts_.find<Ladder>() != nullptr;
    attempt.ducks = attempt.ducks || (!has_water_ && parts_.find<Crouch>() != nullptr);
}

void Planner::draw_waits(Attempt& attempt, const World& world, Random& random) const {
    constexpr float longest_wait = 40;
    const Actor& player = world.actors().front();
    const Vec3 feet = player.position();
    const bool stands = player.motor.grounded || player.motor.grip != fixed_collider;
    if (const float period = sites_.longest_period_near(feet, range_ / 2);
        stands && chance(random, period > 0 ? 0.4F : 0.04F))
        attempt.wait = mostly_under(random, std::clamp(period, 3.0F, longest_wait));
    if (world.time() < last_timed_trigger_ && stands && chance(random, 0.005F))
        attempt.wait = static_cast<float>(std::min(last_timed_trigger_ - world.time(), 600.0));
    const std::span<const Triggers::Row> rows = world.rows<Triggers>();
    for (std::size_t index = 0; has_delays_ && index < rows.size(); ++index) {
        if (!rows[index].happened && rows[index].seconds_unheld > 0 && chance(random, 0.3F))
            attempt.wait = std::min(triggers_[index].delay - rows[index].seconds_unheld + 0.1F, 600.0F);
    }
    const Swim::Kept* lungs = has_water_ ? world.kept<Swim>(player) : nullptr;
    if (lungs != nullptr && lungs->breath_used > 0 && !lungs->submerged && chance(random, 0.5F))
        attempt.wait = std::min(parts_.find<Swim>()->refill_time + 0.5F, longest_wait);
}

// Nothing is drawn for what the level or the player lacks.
void Planner::draw_terrain_moves(Attempt& attempt, const World& world, Random& random) const {
    if (has_ice_ && chance(random, 0.35F)) attempt.pace = random.between(0.2F, 0.9F);
    if (has_water_ || parts_.find<Slide>() != nullptr) attempt.ducks = chance(random, 0.5F);
    if (has_water_ || parts_.find<Fly>() != nullptr) attempt.swim_rise = random.between(-1.2F, 0.8F);
    if (footing_of(world) == Footing::water)
        attempt.duration *= std::clamp(speed_ / parts_.find<Swim>()->speed, 1.0F, 4.0F);
    attempt.takes_ladders = sites_.has_ladders() && chance(random, 0.7F);
    const WallRun* run = is_2d_ ? nullptr : parts_.find<WallRun>();
    if (run == nullptr || !chance(random, 0.6F)) return;
    attempt.runs_on_walls = true;
    attempt.wall_jump_after =
        chance(random, 0.7F) ? run->duration - mostly_under(random, run->duration) : Attempt::never;
}

void Planner::work_switch(Attempt& attempt, const Trigger& trigger, Random& random) const {
    const Body& body = *parts_.find<Body>();
    if (trigger.use) {
        attempt.uses_in =
            trigger.place ? trigger.place->grown({body.radius, 0, body.radius}).swept(up(-body.height)) : everywhere;
    }
    if (!trigger.shot || shots_.empty()) return;
    attempt.presses = {};
    attempt.presses[0] = {.button = shots_[random.below(static_cast<std::uint32_t>(shots_.size()))],
                          .after = random.between(0, attempt.duration),
                          .on_foot = true,
                          .hold = 2,
                          .mark = Mark{trigger.place->center()},
                          .keeps_aim = true};
    if (chance(random, 0.5F)) attempt = {.presses = attempt.presses};  // from where it stands
    attempt.presses[0].after = std::min(attempt.presses[0].after, attempt.duration / 2);
    attempt.patience = attempt.duration += 2;
}

// Where it is, or if a pad has thrown it, somewhere along its flight.
Vec3 Planner::outlook_of(const Actor& player, Random& random) const {
    const Move* move = parts_.find<Move>();
    const MotorState& motor = player.motor;
    if (!has_pads_ || motor.grounded || motor.velocity.y <= 0 || move == nullptr || move->gravity <= 0)
        return motor.position;
    const float seconds = motor.velocity.y / move->gravity * random.between(0.8F, 2);
    return motor.position + motor.velocity * seconds - up(move->gravity * seconds * seconds / 2);
}

void Planner::draw_manner(Attempt& attempt, const World& world, Random& random) const {
    const Actor& player = world.actors().front();
    const Vec3 feet = player.position();
    attempt.duration = random.between(0.2F, 1.5F);
    if (attempt.target) attempt.duration += std::min(range_, distance(attempt.target->in(world), feet)) / speed_;
    if (chance(random, 0.25F)) attempt.detour = mostly_under(random, 0.8F);
    if (chance(random, 0.2F)) attempt.turn_back = random.between(0, 0.6F);
    attempt.patience = 0.15F + (chance(random, 0.15F) ? mostly_under(random, 3) : 0);
    attempt.deepest = chance(random, 0.15F) ? Attempt::never : 8;
    draw_waits(attempt, world, random);
    if (!player.motor.grounded && chance(random, 0.8F)) attempt.keep_holding = mostly_under(random, 2);

    attempt.gait.set(Button::sprint, chance(random, 0.85F));
    attempt.gait.set(Button::crouch, chance(random, parts_.find<Crouch>() != nullptr ? 0.08F : 0.01F));
    attempt.gait.set(Button::slow, parts_.find<Slow>() != nullptr && chance(random, 0.05F));
    if (is_2d_ && chance(random, parts_.find<Ladder>() != nullptr ? 0.25F : 0.1F)) {
        attempt.climb = chance(random, 0.6F) ? 1 : -1;
        if (chance(random, 0.4F)) attempt.heading = {};
    }
    draw_jumps(attempt, random);
    draw_presses(attempt, world, random);
    draw_terrain_moves(attempt, world, random);
}

}  // namespace lunge::inline check
