#include "sim/zones/checkpoints.hpp"

#include "lunge/collide/enclosure.hpp"
#include "sim/population.hpp"
#include "sim/zones/zone_contact.hpp"

namespace lunge::inline sim {
namespace {

// In metres: how far beside a checkpoint and under it a place is looked for.
constexpr float farthest_aside = 4;
constexpr float farthest_below = 100;

Bounds bounds_now(const World::Data& world, const Zone& zone) {
    return zone.bounds.moved(zone.center_at(world.header().time) - zone.bounds.center());
}

class PlaceSearch {
public:
    PlaceSearch(World::Data& world, const Zone& checkpoint, const Actor& player)
        : world_(world),
          worker_(world.workers.front()),
          player_(player.id),
          shape_(world.layout_of(player).body->shape()),
          zone_(bounds_now(world, checkpoint)),
          touched_(zone_.center() + up(player.checkpoint_height) +
                   direction_of(player.checkpoint_bearing) * (2 * shape_.radius)) {}

    std::optional<Vec3> run() {
        constexpr std::size_t most_tried = 2048;
        add_floors_at(zone_.center());
        std::erase_if(spots_, [](const Spot& spot) { return spot.is_on_another_storey; });
        if (!spots_.empty() && flaws_of(spots_.front().feet) == 0) return spots_.front().feet;
        add_floors_all_over();
        std::ranges::stable_sort(spots_, {}, &Spot::cost);
        std::optional<std::pair<int, Vec3>> best;
        std::size_t tried = 0;
        for (auto spot = spots_.begin(); spot != spots_.end() && tried < most_tried; ++spot) {
            // A slight flaw is not worth another storey.
            if (best && best->first < buried && spot->cost > spots_.front().cost + 2 * farthest_aside) break;
            const std::optional<int> flaws = flaws_of(spot->feet);
            if (flaws == 0) return spot->feet;
            if (flaws && (!best || *flaws < best->first)) best = {*flaws, spot->feet};
            tried += flaws ? 1U : 0U;
        }
        return best ? std::optional(best->second) : std::nullopt;
    }

private:
    struct Spot {
        Vec3 feet;
        float cost = 0;  ///< About how far it is from the middle of the checkpoint, on the storey that was touched.
        bool is_on_another_storey = false;
    };

    // The weights of flaws. Solids are hollow, and a room may seem to be one, so the place in the fewest is taken.
    static constexpr int cramped = 1;
    static constexpr int swept_by_a_hazard = 2;
    static constexpr int buried = 4;

    void add_floors_at(Vec3 point) {
        constexpr float highest_jump = 2.5F;
        constexpr float highest_slope = 1;
        constexpr float storey_cost = 4;
        const Vec3 top = flat(point) + up(zone_.max.y);
        const Vec3 bottom = flat(point) + up(std::max(zone_.min.y - farthest_below, world_.fatal_height));
        if (bottom.y >= top.y) return;
        const float aside = distance(top, zone_.nearest_to(top));
        const float level_cost = length(flat(point - touched_)) + (aside > 0 ? farthest_aside : 0);
        const std::size_t first = spots_.size();
        worker_.faces.clear();
        world_.collision.gather({bottom, top}, worker_.faces);
        for (const Face& face : worker_.faces) {
            const std::optional<RayHit> floor = face.raycast(top, bottom);
            if (!floor || floor->normal.y < cos_degrees(shape_.max_slope)) continue;
            const float rise = floor->point.y - touched_.y;
            const float off = std::max({0.0F, rise - highest_slope, -rise - highest_jump});
            spots_.push_back({floor->point + up(world_.motor_in(worker_).clearance(shape_, floor->normal)),
                              level_cost + storey_cost * off, off > 0});
        }
        std::ranges::stable_sort(std::span(spots_).subspan(first), {},
                                 [this](const Spot& spot) { return std::abs(spot.feet.y - touched_.y); });
    }

    void add_floors_all_over() {
        constexpr float most_steps = 40;
        const Vec3 half = zone_.size() / 2 + Vec3{farthest_aside, 0, farthest_aside};
        const auto steps_over = [&](float metres) { return std::min(most_steps, std::ceil(metres / shape_.radius)); };
        const auto columns = static_cast<int>(steps_over(half.x));
        const int rows = world_.constants.is_2d ? 0 : static_cast<int>(steps_over(half.z));
        for (int row = -rows; row <= rows; ++row) {
            for (int column = -columns; column <= columns; ++column) {
                const Vec3 offset{half.x * static_cast<float>(column) / steps_over(half.x), 0,
                                  half.z * static_cast<float>(row) / steps_over(half.z)};
                add_floors_at(zone_.center() + offset);
            }
        }
    }

    [[nodiscard]] bool any_side(FunctionRef<bool(Vec3)> test) const {
        const bool is_2d = world_.constants.is_2d;
        return test({1, 0, 0}) || test({-1, 0, 0}) || (!is_2d && (test({0, 0, 1}) || test({0, 0, -1})));
    }

    // From inside a statue or a sealed cell the checkpoint's sides are hidden, and from beyond a wall its middle is.
    [[nodiscard]] bool is_in_the_open(Vec3 feet) const {
        const Vec3 knees = feet + up(std::min(2 * shape_.step_height, shape_.height / 2));
        const auto sees = [&](Vec3 point) { return !world_.collision.blocks(knees, flat(point) + up(knees.y)); };
        const Vec3 nearest = zone_.nearest_to(knees);
        if (flat(nearest) != flat(knees)) return sees(nearest);
        return any_side([&](Vec3 way) { return sees(zone_.nearest_to(knees + way * length(zone_.size()))); });
    }

    // There is no answer for a place that will not do at all.
    [[nodiscard]] std::optional<int> flaws_of(Vec3 feet) const {
        constexpr float margin = 0.3F;
        const Rules::Data& rules = world_.constants;
        const BodyMove body{shape_, feet};
        const BodyMove roomy{{shape_.radius + margin, shape_.height + 2 * margin}, feet - up(margin)};
        int flaws = 0;
        const bool is_deadly = rules.zone_tree.any_in(roomy.region(), [&](std::uint32_t index) {
            const Zone& zone = rules.level.zones[index];
            if (zone.type != Zone::Type::hazard && zone.type != Zone::Type::goal) return false;
            if (zone.motion.moves()) flaws |= swept_by_a_hazard;
            if (first_touch(world_, zone, roomy)) flaws |= cramped;
            return first_touch(world_, zone, body).has_value();
        });
        if (is_deadly || !world_.motor_in(worker_).fits(world_.collision, shape_, feet) || !is_in_the_open(feet))
            return std::nullopt;
        const Vec3 step = up(shape_.step_height + shape_.radius);
        const auto is_a_drop = [&](Vec3 way) {
            return !world_.collision.find_floor(feet + way * shape_.radius + step, feet + way * shape_.radius - step);
        };
        const auto is_in_the_way = [this](const Presence* other) { return other->solid && other->id != player_; };
        if (any_side(is_a_drop) ||
            std::ranges::any_of(world_.crowd.find_near(body.region(), worker_.found), is_in_the_way))
            flaws |= cramped;
        return flaws +
               buried * solids_around(world_.collision, feet + up(shape_.height / 2), rules.is_2d, worker_.faces);
    }

    World::Data& world_;
    Worker& worker_;
    ActorId player_;
    CapsuleShape shape_;
    Bounds zone_;
    Vec3 touched_;  ///< Near the middle, but at the height and toward the side where it was touched.
    std::vector<Spot> spots_;
};

}  // namespace

const Spawn* start_of(const World::Data& world, const Actor& player) {
    const auto member = std::ranges::find(world.state.cast, player.id);
    if (member == world.state.cast.end()) return nullptr;
    return &world.constants.cast[static_cast<std::size_t>(member - world.state.cast.begin())].spawn;
}

std::optional<Vec3> place_at(World::Data& world, const Zone& checkpoint, const Actor& player) {
    return PlaceSearch(world, checkpoint, player).run();
}

bool may_gain_a_place(const World::Data& world, const Zone& checkpoint) {
    const Bounds region = bounds_now(world, checkpoint).grown(farthest_aside);
    return checkpoint.motion.moves() || std::ranges::any_of(world.constants.platform_ranges, [&](const Bounds& range) {
               return range.overlaps(region);
           });
}

void respawn_if_due(World::Data& world, Actor& actor) {
    constexpr float longest_wait = 30;  // seconds, for a platform
    if (actor.checkpoint == 0) return;
    const float waited =
        actor.seconds_dead + world.tick_seconds * actor.clock_rate / 2 - world.layout_of(actor).body->respawn_time;
    if (waited < 0) return;
    const Zone& checkpoint = world.constants.level.zones[actor.checkpoint - 1];
    if (const std::optional<Vec3> place = place_at(world, checkpoint, actor))
        return respawn(world, actor, *place, checkpoint.yaw);
    if (waited < longest_wait && may_gain_a_place(world, checkpoint)) return;
    if (const Spawn* start = start_of(world, actor)) return respawn(world, actor, start->position, start->yaw);
    actor.checkpoint = 0;
    lose_if_no_player_is_left(world);
}

}  // namespace lunge::inline sim
