#include "lunge/ai/back_off.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/ai/tactics.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// In metres: how far beyond its distance it settles.
constexpr float back_off_margin = 0.5F;

// It is 0 for one that cannot shoot, or cannot move.
float distance_to_keep(const Self& self, const Presence& target) {
    const std::optional<Band> band = shooting_band(self, target);
    if (!band || full_speed(self) <= 0) return 0;
    float too_near_for_all = Bounds::infinity;
    for_each_attack(self, [&](const Attack& attack) {
        if (attack.trigger && is_open_to_brain(self, attack))
            too_near_for_all = std::min(too_near_for_all, attack.range && !attack.is_close() ? attack.range->x : 0);
    });
    const float in_sight = 0.85F * self.tuning<Sight>()->lose_range;
    return std::max(too_near_for_all, std::min({self.tuning<Brain>()->keep_distance, 0.85F * band->stop_at, in_sight}));
}

float pursuit_speed(const Self& self, const Presence& target) {
    return std::max(0.0F, dot(target.velocity, normalized(flat(self.position() - target.position))));
}

// The places round an actor that it could back off to.
class Retreats {
public:
    Retreats(const Self& self, const Presence& target, float kept)
        : self_(self),
          target_(target),
          feet_(footing_of(self)),
          away_(distance(feet_, target.position)),
          enough_(kept + 2 * stride),
          is_pursued_(pursuit_speed(self, target) > 0.3F) {}

    std::optional<Vec3> best(std::optional<Vec3> last) {
        constexpr float loyalty = 0.8F;  // metres
        const int headings = self_.is_2d() ? 2 : most_headings;
        const Vec3 back = normalized(flat(feet_ - target_.position), -direction_of(self_.actor().yaw));
        const Vec3 straight_back = end_of_stride(back);
        const bool is_open = length(flat(straight_back - feet_)) > 0.95F * stride;
        if (is_open && (is_pursued_ || has_clear_line_from(self_, straight_back, target_))) return straight_back;
        if (last) add(*last, loyalty, false);
        for (int heading = 0; heading < headings; ++heading) {
            const Vec3 turn = turned(back, 360 * static_cast<float>(heading) / static_cast<float>(headings));
            const Vec3 way = self_.is_2d() ? Vec3{turn.x, 0, 0} : turn;
            add(end_of_stride(way), 0, true);
            // What lies round a corner, or through a door.
            const float height = self_.body().height;
            if (const auto beyond = standing_place_under(self_, feet_ + way * (1.5F * stride) + up(height), 3 * height))
                add(*beyond, 0, false);
        }
        return choose();
    }

private:
    static constexpr int most_headings = 16;
    static constexpr float stride = 4;      // metres
    static constexpr float effort = 0.25F;  // what a metre's walk is worth

    struct Option {
        Vec3 place;
        float worth = 0;  // if the way there is straight
        bool is_straight = false;
    };

    [[nodiscard]] Vec3 end_of_stride(Vec3 way) const {
        Pathfinder* air = flies(self_) ? pathfinder_of(self_) : nullptr;
        const Vec3 to = feet_ + way * stride;
        return air != nullptr ? air->walk_straight(feet_, to).value_or(feet_) : walk_end(self_, feet_, to);
    }

    void add(Vec3 place, float bonus, bool is_straight) {
        constexpr float worth_of_a_shot = 1.5F;
        const float gain = std::min(distance(place, target_.position), enough_) - away_;
        // It sets out, or turns back, only for a real gain.
        const bool turns_back = dot(self_.actor().motor.velocity, place - feet_) < 0;
        if (gain + bonus < (turns_back ? 4.0F : 2.0F) * back_off_margin) return;
        // It would only have to come back, to find a target that stays where it is.
        const bool has_shot = has_clear_line_from(self_, place, target_);
        if (!has_shot && !is_pursued_) return;
        const float worth = gain + bonus + (has_shot ? worth_of_a_shot : 0) - effort * distance(place, feet_);
        options_[count_++] = {place, worth, is_straight};
    }

    // None goes past the target, or by a link, which would turn its back and might have no way back.
    [[nodiscard]] std::optional<float> detour_to(const Option& option) const {
        const Vec3 line = option.place - feet_;
        const Vec3 closest = feet_ + limited(line, std::max(0.0F, dot(target_.position - feet_, normalized(line))));
        const std::optional<SurveyedWay> way = option.is_straight
                                                   ? SurveyedWay{length(line), closest, feet_}
                                                   : survey_way(self_, feet_, option.place, target_.position);
        if (!way || way->takes_a_link || way->length > 4 * stride ||
            distance(way->closest, target_.position) < 0.85F * away_)
            return std::nullopt;
        return way->length - length(line);
    }

    std::optional<Vec3> choose() {
        int surveys_left = 6;
        const std::span<Option> options = std::span(options_).first(count_);
        std::ranges::sort(options, {}, [](const Option& one) {
            return std::tuple(-one.worth, one.place.x, one.place.z, one.is_straight);
        });
        std::optional<Vec3> chosen;
        float most = -Bounds::infinity;
        for (const Option& option : options) {
            if (option.worth <= most || (!option.is_straight && --surveys_left < 0)) continue;
            const std::optional<float> detour = detour_to(option);
            if (!detour || option.worth - effort * *detour <= most) continue;
            most = option.worth - effort * *detour;
            chosen = option.place;
        }
        return chosen;
    }

    const Self& self_;
    const Presence& target_;
    Vec3 feet_;
    float away_;
    float enough_;
    bool is_pursued_;
    std::array<Option, 2 * most_headings + 1> options_{};
    std::size_t count_ = 0;
};

void look_for_a_retreat(Self& self, const Presence& target, float kept, BackOff::Active& retreat) {
    const std::optional<Vec3> goal =
        Retreats(self, target, kept).best(retreat.has_goal ? std::optional(retreat.goal) : std::nullopt);
    retreat.has_goal = goal.has_value();
    retreat.goal = goal.value_or(Vec3{});
    retreat.next_look = {self.actor().random.between(0.25F, 0.35F)};
    self.explain(Brain::name, [&] {
        return goal ? "it backs off to " + point_text(*goal, self.is_2d()) + ", to keep " + rough(kept) + " m"
                    : "it cannot keep " + rough(kept) + " m: it is cornered, so it stands and fights";
    });
}

// Having backed round a corner, it goes on to its goal and watches for whoever comes after it.
bool lies_in_wait(Self& self, BackOff::Active& retreat) {
    const Sight::Kept& sight = *self.kept<Sight>();
    retreat.wait.advance(self.dt);
    if (!retreat.wait.running() || !retreat.has_goal) {
        self.because("target lost");
        return false;
    }
    keep_in_mind(self);
    go_to(self, retreat.goal);
    aim_at(self, sight.last_seen + self.body().eye());
    return true;
}

}  // namespace

bool BackOff::comes_when(const Parts& own, const Parts& /*team*/) {
    const Attacks* attacks = own.find<Attacks>();
    const auto has_least_range = [](const Keyed<Attack>& entry) {
        return !entry.value.is_close() && entry.value.range && entry.value.range->x > 0;
    };
    return own.find<Brain>()->keep_distance > 0 ||
           (attacks != nullptr && std::ranges::any_of(attacks->list, has_least_range));
}

bool BackOff::wants(const Self& self) const {
    constexpr float foresight = 0.15F;  // seconds, to get going in
    const Presence* target = target_of(self);
    const float kept = target != nullptr ? distance_to_keep(self, *target) : 0;
    return kept > 0 &&
           target_within(self, kept + std::min(foresight * pursuit_speed(self, *target), back_off_margin)) != nullptr;
}

BackOff::Active BackOff::enter(Self& self) const {
    constexpr float first_run = 1;  // seconds
    self.because("target too near");
    bool roots = false;
    for_each_attack(self, [&roots](const Attack& attack) { roots = roots || roots_its_user(attack); });
    return {.run = {roots ? first_run : 0}};
}

bool BackOff::update(Self& self, Active& retreat) const {
    constexpr float longest_wait = 2;  // seconds
    constexpr float urgency = 4;       // metres a second, for each metre that it is too near
    const Presence* target = target_of(self);
    if (holds_its_aim(self, target)) return true;
    retreat.goal = carried_along(self, retreat.goal);
    if (target == nullptr || !has_clear_line(self, *target)) return lies_in_wait(self, retreat);
    const float kept = distance_to_keep(self, *target);
    const float lacking = kept + back_off_margin - distance(target->position, self.position());
    const float closing = pursuit_speed(self, *target);
    if (kept == 0 || lacking < (closing > 0.1F ? -back_off_margin : back_off_margin / 2)) {
        self.because("target far enough");
        return false;
    }
    retreat.wait = {longest_wait};
    retreat.next_look.advance(self.dt);
    if (!retreat.next_look.running()) look_for_a_retreat(self, *target, kept, retreat);
    // It matches a slow pursuer's pace, rather than start and stop.
    const float pace = std::clamp((closing + urgency * lacking) / full_speed(self), 0.0F, 1.0F);
    if (retreat.has_goal && go_to(self, retreat.goal, pace)) {
        if (lacking < back_off_margin && !running_attack(self)) retreat.run = {};
        attack_on_the_move(self, *target, retreat.run);
    } else {
        give_way(self);
        attack_target(self, *target, true);
    }
    return true;
}

std::string_view BackOff::label(const Actor& /*actor*/, const Active& /*retreat*/) const {
    return Engage::name.text();
}

}  // namespace lunge
