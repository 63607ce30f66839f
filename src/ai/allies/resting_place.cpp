#include "resting_place.hpp"

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/follow.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/move/hover.hpp"

namespace lunge::inline ai {
namespace {

// In metres, between two bodies.
constexpr float personal_space = 0.4F;

// From 0 outside a lane that leads from a player along a level unit vector, to 1 in the middle of it.
float share_in_lane(const Self& self, const Presence& player, Vec3 way, Vec3 place) {
    const Vec3 offset = place - player.position;
    const float ahead = dot(offset, way);
    if (self.is_2d() || ahead <= 0 || std::abs(offset.y) > player.height) return 0;
    return std::max(0.0F,
                    1 - distance(flat(offset), way * ahead) / (player.radius + self.body().radius + personal_space));
}

float share_in_the_way(const Self& self, const Presence& player, Vec3 place) {
    constexpr float standstill = 0.1F;  // metres a second
    const Vec3 velocity = flat(player.velocity);
    return player.walking && length(velocity) > standstill ? share_in_lane(self, player, normalized(velocity), place)
                                                           : 0;
}

bool is_coming(const Self& self, const Presence& player, Vec3 place) {
    constexpr float notice = 1;  // seconds
    return player.team == self.team() &&
           distance(place, player.position) < 2 * player.radius + 1 + notice * length(player.velocity);
}

struct RestingMemory {
    std::vector<Bounds> busy;
};

// Rates places by how much a follower would be in the way there. Costs are in metres that it would walk to avoid them.
class RestingPlaces {
public:
    static constexpr float farthest = 2.8F;  // metres

    RestingPlaces(const Self& self, const Presence& leader)
        : self_(self),
          leader_(leader),
          follow_(*self.tuning<Follow>()),
          feet_(footing_of(self)),
          region_(Bounds{feet_, feet_}.grown(3 * farthest + self.body().height)),
          bodies_(self.find_near(region_)),
          busy_(self.scratch<RestingMemory>().busy) {
        find_busy_places();
    }

    // It gives up at `most`, since the dearest tests come last.
    [[nodiscard]] float cost_of(Vec3 place, float most) const {
        constexpr float for_each_metre_too_far = 12;
        constexpr float of_being_hidden = 2;
        const Follow::Kept& kept = self_.kept(follow_);
        float cost = for_each_metre_too_far * std::max(0.0F, distance(place, kept.goal) - 0.9F * follow_.distance) +
                     cost_of_bodies(place) + cost_of_busy_places(place);
        if (cost < most && !kept.lost && self_.collision().blocks(place + self_.body().eye(), leader_.chest()))
            cost += of_being_hidden;
        return cost < most && !self_.is_2d() ? cost + cost_of_narrows(place) : cost;
    }

    [[nodiscard]] bool leads_through_a_body(Vec3 place) const {
        const Vec3 way = flat(place - feet_);
        return !self_.is_2d() && std::ranges::any_of(bodies_, [&](const Presence* other) {
            const Vec3 offset = flat(other->position - feet_);
            const float share = std::min(1.0F, dot(offset, way) / length_squared(way));
            return is_another_beside(*other, feet_) && share > 0 &&
                   distance(offset, way * share) < other->radius + self_.body().radius;
        });
    }

private:
    [[nodiscard]] bool is_another_beside(const Presence& other, Vec3 place) const {
        return other.id != self_.actor().id && std::abs(other.position.y - place.y) < other.height;
    }

    // Only a leaf that turns needs its own triangles, and only if it is near.
    [[nodiscard]] Bounds range_of(const Platform& platform, const Collider& collider) const {
        const bool turns = platform.motion.swing != Vec3{};
        Bounds own = collider.reach.moved(-collider.position);
        if (turns && collider.reach.grown(length(own.size())).overlaps(region_)) {
            own = {};
            for (const Triangle& triangle : platform.triangles) own.include(triangle.bounds());
        } else if (turns) {
            return collider.reach;
        }
        return range_of_motion(platform, own);
    }

    // Doorways, ladders, pads, and where a door or a platform will come.
    void find_busy_places() {
        busy_.clear();
        const std::vector<Platform>& platforms = self_.rules().level().platforms;
        for (std::size_t index = 0; index < platforms.size(); ++index) {
            const Collider& collider = self_.colliders()[index];
            if (collider.id == self_.actor().motor.carrier() || moves_with(self_, collider.id)) continue;
            const Bounds range = range_of(platforms[index], collider);
            if (range.overlaps(region_)) busy_.push_back(range);
        }
        self_.for_each_zone_near(region_, [this](const Zone& zone) {
            if (zone.type == Zone::Type::ladder || zone.type == Zone::Type::launch)
                busy_.push_back(zone.bounds.moved(zone.center_at(self_.time()) - zone.bounds.center()));
        });
    }

    [[nodiscard]] float cost_of_busy_places(Vec3 place) const {
        constexpr float at_the_worst = 40;
        const float berth = self_.body().radius + 2 * leader_.radius;
        const Bounds body{place - up(self_.body().step_height), place + up(self_.body().height)};
        float depth = 0;
        for (const Bounds& busy : busy_) {
            if (busy.max.y < body.min.y || busy.min.y > body.max.y) continue;
            depth = std::max(depth, 1 - length(flat(busy.nearest_to(place) - place)) / berth);
        }
        return at_the_worst * depth;
    }

    [[nodiscard]] float cost_of_bodies(Vec3 place) const {
        constexpr float of_the_lane = 40;
        constexpr float of_crowding = 40;
        constexpr float of_blocking_the_camera = 4;
        float cost = of_blocking_the_camera * share_in_lane(self_, leader_, -direction_of(leader_.yaw), place);
        for (const Presence* player : self_.find_players()) {
            if (is_coming(self_, *player, feet_)) cost += of_the_lane * share_in_the_way(self_, *player, place);
        }
        for (const Presence* other : bodies_) {
            // Running from a player who is only passing would keep it in that player's way.
            if (!is_another_beside(*other, place) || (other->player && other->walking)) continue;
            const float room = other->radius + self_.body().radius + personal_space * (other->player ? 1 : 0.5F);
            cost += of_crowding * std::max(0.0F, 1 - length(flat(other->position - place)) / room);
        }
        return cost;
    }

    [[nodiscard]] float room_toward(Vec3 place, Vec3 way) const {
        return length(flat(walk_end(self_, place, place + way) - place));
    }

    // From 0 where a player could pass it with ease, to 1 where there is room for only one body.
    [[nodiscard]] float narrowness(Vec3 place, Vec3 across) const {
        const float ample = 2 * (leader_.radius + personal_space);
        const float room = room_toward(place, across * ample);
        return room < ample ? std::max(0.0F, 1 - (room + room_toward(place, across * -ample)) / ample) : 0;
    }

    // Of a doorway, a corridor, a stair or a catwalk, and of the mouth of one.
    [[nodiscard]] float cost_of_narrows(Vec3 place) const {
        constexpr int spokes = 8;
        constexpr float inside = 20;
        constexpr float at_the_mouth = 12;
        const float look = self_.body().radius + 2 * leader_.radius;
        float cost = 0;
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec3 way = direction_of(360.0F * static_cast<float>(spoke) / spokes);
            if (spoke < spokes / 2) cost = std::max(cost, inside * narrowness(place, way));
            if (cost >= at_the_mouth) continue;
            const Vec3 ahead = walk_end(self_, place, place + way * look);
            if (length(flat(ahead - place)) > look / 3)
                cost = std::max(cost, at_the_mouth * narrowness(ahead, cross(up(), way)));
        }
        return cost;
    }

    const Self& self_;
    const Presence& leader_;
    const Follow& follow_;
    Vec3 feet_;
    Bounds region_;
    std::span<const Presence* const> bodies_;
    std::vector<Bounds>& busy_;
};

}  // namespace

bool is_in_a_players_lane(const Self& self, Vec3 place) {
    return std::ranges::any_of(self.find_players(), [&](const Presence* player) {
        return is_coming(self, *player, place) && share_in_the_way(self, *player, place) > 0;
    });
}

std::optional<Vec3> better_resting_place(const Self& self, const Presence& leader, Vec3 present) {
    constexpr float worth_moving = 1;  // metres
    constexpr float too_short = 0.25F;
    const Vec3 feet = footing_of(self);
    if (!self.actor().motor.grounded && !flies(self) && self.kept<Hover>() == nullptr) return std::nullopt;
    const RestingPlaces places(self, leader);
    float least = places.cost_of(present, Bounds::infinity) + distance(feet, present) - worth_moving;
    const int spokes = self.is_2d() ? 2 : 12;
    const int rings = self.is_2d() ? 8 : 4;
    const float first_yaw = self.is_2d() ? facing_right : yaw_of(leader.position - feet);
    std::optional<Vec3> best;
    const auto look_round = [&](Vec3 middle, float detour) {
        for (int index = 0; index < rings * spokes; ++index) {
            const int ring = index / spokes + 1;
            const float metres = RestingPlaces::farthest * static_cast<float>(ring) / static_cast<float>(rings);
            if (detour + metres / 2 >= least) return;
            const Vec3 way = direction_of(first_yaw + 360 * static_cast<float>(index) / static_cast<float>(spokes));
            const Vec3 place = walk_end(self, middle, middle + way * metres);
            const float walk = detour + length(flat(place - feet));
            if (walk < too_short || walk >= least || places.leads_through_a_body(place)) continue;
            const float cost = walk + places.cost_of(place, least - walk);
            if (cost < least) best = place;
            least = std::min(least, cost);
        }
    };
    look_round(feet, 0);
    // From outside a doorway, no straight walk leads to the good places inside it.
    const Vec3 goal = self.kept<Follow>()->goal;
    if (!self.is_2d() && distance(feet, goal) < 2 * RestingPlaces::farthest &&
        distance(walk_end(self, feet, goal), goal) < self.body().radius)
        look_round(goal, 1);
    return best;
}

std::optional<Vec3> place_to_rejoin(const Self& self, const Presence& leader) {
    Pathfinder* pathfinder = pathfinder_of(self);
    if (pathfinder == nullptr || !is_on_mesh(self, leader.position, true)) return std::nullopt;
    const float wanted = std::min(2.0F, self.tuning<Follow>()->distance);
    std::optional<Vec3> best;
    float most = -1;
    for (const float turn : {180.0F, 135.0F, -135.0F, 90.0F, -90.0F, 0.0F}) {
        const Vec3 way = direction_of(leader.yaw + turn);
        const std::optional<Vec3> end = pathfinder->walk_straight(leader.position, leader.position + way * wanted);
        if (!end || (self.is_2d() && std::abs(way.x) < 0.9F)) continue;
        const float room = distance(*end, leader.position);
        if (room < most + 0.5F || !self.fits(*end + up(self.body().step_height / 2)) ||
            self.meets_hazard(self.shape(), *end))
            continue;
        most = room;
        best = end;
    }
    return best;
}

}  // namespace lunge::inline ai
