#include "cover_search.hpp"

#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/ai/tactics.hpp"
#include "lunge/move/crouch.hpp"

// Points are scattered over the floors in range. One that is in the threat's shadow is drawn up behind whatever casts
// that, and then slid along it to the shadow's edge. The last hidden point is to hide at, and the first open one is to
// shoot from.

namespace lunge::inline ai {
namespace {

// How the actor's body and a threat would see each other, from a footing.
class Exposure {
public:
    Exposure(const Self& self, const Presence& threat)
        : self_(self),
          threat_(threat),
          lift_(self.position() - footing_of(self)),
          eye_(threat.position + self.rules().kinds()[threat.kind].parts.find<Body>()->eye()) {}

    [[nodiscard]] float height(bool crouches) const {
        const Crouch* crouch = crouches && lift_ == Vec3{} ? self_.tuning<Crouch>() : nullptr;
        return self_.body().height - (crouch != nullptr ? crouch->shortening(self_.body()) : 0);
    }

    [[nodiscard]] std::optional<RayHit> blocker_of(Vec3 footing) const {
        return self_.collision().raycast(footing + lift_ + up(height(true) / 2), eye_);
    }

    [[nodiscard]] bool hides_head(Vec3 footing, bool crouches) const {
        return self_.collision().blocks(footing + lift_ + up(0.97F * height(crouches)), eye_);
    }

    /// Of a body that is `width` times as wide.
    [[nodiscard]] bool hides(Vec3 footing, bool crouches, float width) const {
        const Vec3 side = across(footing) * (self_.body().radius * width);
        const Vec3 chest = up(height(crouches) * 2 / 3);
        return hides_head(footing, crouches) &&
               std::ranges::all_of(std::array{chest + side, chest - side, chest, chest / 3},
                                   [&](Vec3 part) { return self_.collision().blocks(footing + lift_ + part, eye_); });
    }

    /// With so many metres to spare at each side of its eye, or in 2D before and behind.
    [[nodiscard]] bool can_shoot(Vec3 footing, float spare) const {
        const Vec3 side = across(footing) * spare;
        const auto sees = [this](Vec3 from) {
            return !self_.collision().blocks(from + lift_ + self_.body().eye(), threat_.chest());
        };
        return sees(footing) && (spare == 0 || (sees(footing + side) && sees(footing - side)));
    }

    [[nodiscard]] Vec3 toward(Vec3 footing) const { return normalized(flat(eye_ - footing), {1, 0, 0}); }
    [[nodiscard]] Vec3 across(Vec3 footing) const {
        return self_.is_2d() ? toward(footing) : cross(up(), toward(footing));
    }
    [[nodiscard]] float away(Vec3 footing) const { return distance(footing + lift_, threat_.position); }
    [[nodiscard]] Vec3 lift() const { return lift_; }

private:
    const Self& self_;
    const Presence& threat_;
    Vec3 lift_;  // of one that hovers
    Vec3 eye_;
};

float nearest_for_cover(const Self& self, const Band& band) {
    const float wanted = std::max(self.tuning<Cover>()->min_distance, self.tuning<Brain>()->keep_distance);
    return std::max(band.least, std::min(wanted, 0.8F * band.stop_at));
}

class CoverSearch {
public:
    CoverSearch(const Self& self, const Presence& threat, const Band& band)
        : self_(self),
          threat_(threat),
          exposure_(self, threat),
          feet_(footing_of(self)),
          range_(self.tuning<Cover>()->range),
          radius_(self.body().radius),
          // It must see its target afresh each time that it steps out.
          farthest_(0.98F * std::min((band.stop_at + band.most) / 2, self.tuning<Sight>()->range)),
          nearest_(std::min(nearest_for_cover(self, band) + 0.5F, 0.9F * farthest_)) {}

    FoundCover run(Random random) {
        if (exposure_.away(feet_) > farthest_ + range_) return {CoverFault::out_of_range};
        scatter(random);
        const std::span<Shadow> shadows = std::span(shadows_).first(count_);
        std::ranges::sort(shadows, {},
                          [](const Shadow& one) { return std::tuple(one.cost, one.at.x, one.at.z, one.at.y); });
        for (const Shadow& shadow : shadows.first(std::min(count_, most_shadows_tried))) {
            if (shadow.cost - longest_step_out / 2 > least_cost_ || surveys_left_ == 0) break;
            try_shadow(shadow);
        }
        return best_;
    }

private:
    static constexpr std::size_t points = 96;
    static constexpr std::size_t most_shadows_tried = 24;
    // In metres.
    static constexpr float longest_step_out = 3;
    static constexpr float spare = 0.2F;

    struct Shadow {
        Vec3 at;
        Vec3 wall;  // its level normal; or zero if a floor or a ceiling casts it
        float cost = 0;
    };

    void note(CoverFault fault) { best_.fault = std::max(best_.fault, fault); }

    // Shadows fan out from the threat, so the points are even in their bearing from there.
    void scatter(Random& random) {
        constexpr float widest = 100;  // degrees; beyond that it would have to go past the threat
        constexpr float golden = 0.618034F;
        const Body& body = self_.body();
        const Vec3 line = flat(feet_ - threat_.position);
        const float reach = 1.25F * range_;
        const float gap = length(line);
        const float half = gap > reach ? atan2_degrees(reach, std::sqrt(gap * gap - reach * reach)) : widest;
        const float shift = random.unit();
        float depth = random.unit();
        look_at(feet_ + up(body.height / 2), body.height);
        for (std::size_t index = 0; index < points; ++index) {
            const float share = 2 * (static_cast<float>(index) + shift) / points - 1;
            depth = depth + golden - std::floor(depth + golden);
            Vec3 point = feet_ + Vec3{share * reach, 0, 0};
            if (!self_.is_2d()) {
                const Vec3 way = direction_of(yaw_of(line) + share * half);
                const float middle = dot(line, way);
                const float chord = std::sqrt(std::max(0.0F, reach * reach - gap * gap + middle * middle));
                const float first = std::max(middle - chord, nearest_ / 2);
                const float last = std::min(middle + chord, farthest_ + reach / 4);
                point = flat(threat_.position) + way * (first + (last - first) * std::sqrt(depth)) + up(feet_.y);
            }
            look_at(point + up(0.9F * body.height), body.height + range_ / 2);
            if (index % 3 != 0) continue;
            // The storeys above and below.
            const float storey = std::max(range_ / 2, 2 * body.height);
            look_at(point + up(index % 2 == 0 ? body.height + storey : -body.height / 2), storey);
        }
    }

    void look_at(Vec3 above, float depth) {
        constexpr float upright = 0.7F;
        const std::optional<Vec3> floor = footing_under(self_, above, depth);
        const std::optional<RayHit> blocker = floor ? exposure_.blocker_of(*floor) : std::nullopt;
        if (!blocker || count_ == shadows_.size()) return;
        Shadow shadow{*floor, {}};
        const float rise = blocker->point.y - shadow.at.y - exposure_.lift().y;
        if (std::abs(blocker->normal.y) < upright && rise > 0 && rise < self_.body().height) {
            shadow.wall = normalized(flat(blocker->normal));
            shadow.at = flat(blocker->point) + shadow.wall * (radius_ + spare) + up(shadow.at.y);
        }
        const auto is_known = [&](const Shadow& other) { return distance(other.at, shadow.at) < 2 * radius_; };
        if (distance(shadow.at, feet_) > range_ + longest_step_out ||
            std::ranges::any_of(std::span(shadows_).first(count_), is_known) || !exposure_.hides_head(shadow.at, true))
            return;
        if (shadow.wall == Vec3{} && !standing_place_under(self_, above, depth)) return;
        if (exposure_.away(shadow.at) < nearest_ - radius_) return note(CoverFault::too_near);
        if (exposure_.away(shadow.at) > farthest_ + longest_step_out) return note(CoverFault::out_of_range);
        shadow.cost = distance(shadow.at, feet_);
        shadows_[count_++] = shadow;
    }

    void try_shadow(const Shadow& shadow) {
        const Body& body = self_.body();
        const std::optional<Vec3> base = standing_place_under(self_, shadow.at + up(body.height / 2), body.height);
        if (!base) return;
        const Vec3 across = exposure_.across(*base);
        const Vec3 along = cross(up(), shadow.wall);
        if (exposure_.can_shoot(*base, spare) && exposure_.hides(*base, true, 1)) return offer({*base, *base, true});
        if (!self_.is_2d() && shadow.wall != Vec3{} && slide(*base, along) && std::abs(dot(along, across)) > 0.7F)
            return;
        if (!self_.is_2d() && std::abs(dot(along, across)) < 0.95F && slide(*base, across)) return;
        if (self_.is_2d() || shadow.wall == Vec3{} || threat_.position.y > base->y + body.height)
            slide(*base, exposure_.toward(*base));
    }

    // Both ways along a level unit vector. Returns whether it found an edge.
    bool slide(Vec3 base, Vec3 way) {
        const float reach = longest_step_out + 2 * radius_;
        Pathfinder& pathfinder = *pathfinder_of(self_);
        const std::array ends{pathfinder.walk_straight(base, base + way * reach).value_or(base),
                              pathfinder.walk_straight(base, base - way * reach).value_or(base)};
        bool has_edge = false;
        for (std::size_t side = 0; side < ends.size(); ++side) {
            const std::optional<Vec3> peek = first_open(base, ends[side]);
            if (!peek) note(CoverFault::no_shot);
            const std::optional<Vec3> hide =
                peek ? first_hidden(*peek, base + limited(ends[1 - side] - base, 3 * radius_)) : std::nullopt;
            if (!hide) continue;
            offer({*hide, *peek, !exposure_.hides(*hide, false, 1)});
            has_edge = true;
        }
        return has_edge;
    }

    [[nodiscard]] std::optional<Vec3> first_open(Vec3 from, Vec3 to) const {
        const float strides = std::ceil(distance(from, to) / std::max(0.3F, 0.7F * radius_));
        for (int stride = 1; stride <= static_cast<int>(strides); ++stride) {
            const Vec3 point = from + (to - from) * (static_cast<float>(stride) / strides);
            if (exposure_.can_shoot(point, spare)) return point;
        }
        return std::nullopt;
    }

    // A little way into the shadow, or in the middle of a narrow one.
    [[nodiscard]] std::optional<Vec3> first_hidden(Vec3 from, Vec3 to) const {
        constexpr int deepest = 6;  // strides
        const float strides = std::ceil(distance(from, to) / std::max(0.1F, radius_ / 4));
        const Vec3 stride = (to - from) / std::max(1.0F, strides);
        int hidden = 0;
        int next = 1;
        for (; next <= static_cast<int>(strides) && hidden < deepest; ++next) {
            if (exposure_.hides(from + stride * static_cast<float>(next), true, 0.9F)) {
                ++hidden;
            } else if (hidden > 0) {
                break;
            }
        }
        if (hidden == 0) return std::nullopt;
        return from + stride * (static_cast<float>(next) - static_cast<float>(hidden + 1) / 2);
    }

    [[nodiscard]] bool is_occupied(Vec3 footing) const {
        const Vec3 feet = footing + exposure_.lift();
        const Bounds room = Bounds{feet, feet + up(self_.body().height)}.grown({radius_, 0, radius_});
        return is_claimed_by_another(self_, footing) ||
               std::ranges::any_of(self_.find_near(room), [&](const Presence* other) {
                   return other->solid && !other->walking && other->id != self_.actor().id &&
                          distance(other->position, feet) < radius_ + other->radius;
               });
    }

    // The navmesh knows nothing of platforms, or of a host's colliders.
    [[nodiscard]] bool is_obstructed(const CoverPlace& place) const {
        const Body& body = self_.body();
        const Vec3 knees = place.hide + exposure_.lift() + up(body.step_height);
        const std::optional<CastHit> hit =
            place.peek != place.hide ? self_.cast(knees, place.peek - place.hide, body.step_height) : std::nullopt;
        return !self_.fits(knees, body.step_height) || (hit && hit->collider != fixed_collider);
    }

    void offer(const CoverPlace& place) {
        // For each metre: a long step out leaves it in the open.
        constexpr float step_cost = 0.5F;
        const Cover::Kept& kept = *self_.kept<Cover>();
        const float stepping = step_cost * distance(place.hide, place.peek);
        if (distance(place.hide, feet_) > range_ || distance(place.hide, feet_) + stepping >= least_cost_) return;
        if (std::min(exposure_.away(place.hide), exposure_.away(place.peek)) < nearest_)
            return note(CoverFault::too_near);
        if (exposure_.away(place.peek) > farthest_) return note(CoverFault::out_of_range);
        if (is_occupied(place.hide) || is_occupied(place.peek)) return note(CoverFault::taken);
        note(CoverFault::no_way);
        if ((kept.has_shunned && distance(place.hide, kept.shunned) < 3 * radius_) || surveys_left_ == 0 ||
            is_obstructed(place))
            return;
        --surveys_left_;
        const std::optional<SurveyedWay> way = survey_way(self_, feet_, place.hide, threat_.position);
        if (!way || way->length > 2 * range_ || way->length + stepping >= least_cost_) return;
        const float ends_away = std::min(distance(feet_, threat_.position), distance(place.hide, threat_.position));
        if (distance(way->closest, threat_.position) < 0.7F * ends_away) return;
        least_cost_ = way->length + stepping;
        best_ = {CoverFault::none, place, way->length};
    }

    const Self& self_;
    const Presence& threat_;
    Exposure exposure_;
    Vec3 feet_;
    float range_;
    float radius_;
    float farthest_;
    float nearest_;
    std::array<Shadow, points> shadows_{};
    std::size_t count_ = 0;
    int surveys_left_ = 6;
    float least_cost_ = Bounds::infinity;
    FoundCover best_;
};

}  // namespace

FoundCover find_cover(const Self& self, const Presence& threat, const Band& band, std::uint64_t seed) {
    return CoverSearch(self, threat, band).run({seed});
}

CoverFault fault_of_cover(const Self& self, const Presence& threat, const Band& band, const CoverPlace& place) {
    const Exposure exposure(self, threat);
    if (is_claimed_by_another(self, place.hide) || is_claimed_by_another(self, place.peek)) return CoverFault::taken;
    if (exposure.away(place.hide) < nearest_for_cover(self, band)) return CoverFault::too_near;
    if (exposure.away(place.peek) > band.most) return CoverFault::out_of_range;
    if (!exposure.hides(place.hide, place.crouches, 0.3F)) return CoverFault::exposed;
    return exposure.can_shoot(place.peek, 0) ? CoverFault::none : CoverFault::no_shot;
}

}  // namespace lunge::inline ai
