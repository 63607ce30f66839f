// Going through a door takes no memory: what to do follows from the route and from how far the door is open.

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/core/text.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

struct DoorwayMemory {
    CapsuleMotor motor;
    std::vector<const Doorkeeper::Leaf*> leaves;
};

class Doorway {
public:
    // In metres from the body to where a leaf will pass: it stops at the first, and backs away from the second.
    static constexpr float waiting_gap = 0.4F;
    static constexpr float least_gap = 0.12F;

    Doorway(Self& self, const Route& route, const Doorkeeper& keeper, const Doorkeeper::Permit& permit)
        : self_(self), route_(route), memory_(self.scratch<DoorwayMemory>()), feet_(self.position()) {
        const Move* move = self.tuning<Move>();
        const float speed = move != nullptr ? std::max(move->speed, length(flat(self.actor().motor.velocity))) : 0;
        braking_distance_ = move != nullptr ? speed * speed / (2 * grip_underfoot(self, *move)) + speed * self.dt : 0;
        const float look = self.body().radius + 2 * waiting_gap + braking_distance_;
        std::vector<const Doorkeeper::Leaf*>& leaves = memory_.leaves;
        leaves.reserve(keeper.leaves.size());
        leaves.clear();
        keeper.ranges.for_each_in(
            Bounds{feet_, feet_ + up(self.body().height)}.grown({look, flies(self) ? look : 0, look}),
            [&](std::uint32_t index) {
                if (permit[keeper.leaves[index].door]) leaves.push_back(&keeper.leaves[index]);
            });
        for (const Doorkeeper::Leaf* leaf : leaves) meet_along_the_route(*leaf, look);
        std::erase_if(leaves, [this](const Doorkeeper::Leaf* leaf) { return !met_ || leaf->door != met_->leaf->door; });
    }

    std::optional<float> pace() {
        constexpr float approach_speed = 1.5F;  // metres a second
        if (!met_) return Bounds::infinity;
        const bool is_ready = is_open_enough();
        const bool is_there = !is_ready && is_near_a_leaf(feet_, waiting_gap);
        self_.post(Doorkeeper::Request{met_->leaf->id, is_there});
        if (is_there) {
            wait();
            return std::nullopt;
        }
        const Vec3 ahead = feet_ + normalized(flat(route_.corners[0] - feet_)) * braking_distance_;
        if (is_ready || braking_distance_ == 0 || !is_near_a_leaf(ahead, waiting_gap)) return Bounds::infinity;
        const Move& move = *self_.tuning<Move>();
        return std::min(approach_speed, std::sqrt(grip_underfoot(self_, move) * least_gap)) / full_speed(self_);
    }

private:
    struct Meeting {
        const Doorkeeper::Leaf* leaf = nullptr;
        float metres = 0;
        Vec3 feet;
        Vec3 way;
    };

    [[nodiscard]] const Platform& platform_of(const Doorkeeper::Leaf& leaf) const {
        return self_.rules().level().platforms[leaf.id - 1];
    }
    [[nodiscard]] const Collider& collider_of(const Doorkeeper::Leaf& leaf) const {
        return self_.colliders()[leaf.id - 1];
    }

    // With the leaf as it is when closed, so that an open doorway is found too.
    void meet_along_the_route(const Doorkeeper::Leaf& leaf, float look) {
        CapsuleShape shape = self_.body().shape(self_.body().step_height);
        const Vec3 lift = feet_ - footing_of(self_) + up(self_.body().step_height) - platform_of(leaf).motion.origin;
        const float farthest = look + length(flat(leaf.range.size()));
        Vec3 here = footing_of(self_);
        float metres = 0;
        for (const Vec3 corner : std::span(route_.corners).first(route_.count)) {
            const Vec3 leg = limited(corner - here, farthest - metres);
            // Ground may rise and fall between corners, and a door stands on it.
            const Vec3 move = metres == 0 && length(leg) < distance(corner, here) ? flat(leg) : leg;
            std::optional<CastHit> hit = memory_.motor.cast(leaf.shape, shape, here + lift, leg);
            if (!hit && move != leg) hit = memory_.motor.cast(leaf.shape, shape, here + lift, move);
            const float reached = metres + length(leg) * (hit ? hit->fraction : 1);
            if (hit && (!met_ || reached < met_->metres))
                met_ = {&leaf, reached, feet_ - footing_of(self_) + here + leg * hit->fraction, normalized(leg)};
            if (hit || reached >= farthest - least_gap) return;
            metres = reached;
            here = corner;
        }
    }

    // A slow door need not be fully open.
    [[nodiscard]] bool is_open_enough() const {
        constexpr float wide_open = 85;  // degrees
        bool is_moving = false;
        for (const Doorkeeper::Leaf* leaf : memory_.leaves) {
            const Collider& collider = collider_of(*leaf);
            const float swing = length(platform_of(*leaf).motion.swing);
            if (!collider.open || (swing > 0 && collider.opened < 1 && swing * collider.opened < wide_open))
                return false;
            is_moving = is_moving || (swing == 0 && collider.opened < 1);
        }
        if (!is_moving) return true;
        // From a little over its feet, so that it never steps onto a gate that is sinking.
        const Vec3 back = met_->way * waiting_gap;
        const float through = 2 * self_.body().radius + 3 * waiting_gap;
        return std::ranges::none_of(memory_.leaves, [&](const Doorkeeper::Leaf* leaf) {
            const CapsuleShape shape{self_.body().radius + least_gap / 2, self_.body().height + least_gap};
            const Vec3 from = met_->feet - back + up(least_gap) - collider_of(*leaf).position;
            return memory_.motor.cast(leaf->shape, shape, from, met_->way * through).has_value();
        });
    }

    // Whether a body there is within `gap` of a leaf, as that now is or on the rest of its way open.
    [[nodiscard]] bool is_near_a_leaf(Vec3 feet, float gap) const {
        constexpr float most_poses = 64;
        const float radius = self_.body().radius + gap;
        const Bounds body =
            Bounds{feet, feet + up(self_.body().height)}.grown({radius, flies(self_) ? gap : 0, radius});
        return std::ranges::any_of(memory_.leaves, [&](const Doorkeeper::Leaf* leaf) {
            if (!leaf->range.overlaps(body)) return false;
            const int poses = static_cast<int>(std::min(most_poses, 4 * length(leaf->range.size()) / radius)) + 1;
            for (int step = 0; step <= poses; ++step) {
                const ColliderPose pose =
                    platform_of(*leaf).door_pose(static_cast<float>(step) / static_cast<float>(poses));
                for (const float height : {self_.body().radius, self_.body().height - self_.body().radius}) {
                    const Vec3 middle = pose.rotation.inverse() * (feet + up(height) - pose.position);
                    if (!memory_.motor.fits(leaf->shape, {radius, 2 * radius}, middle - up(radius))) return true;
                }
            }
            return false;
        });
    }

    // Back along its way through the door if it can, so that the open leaf is not then between it and the doorway.
    [[nodiscard]] std::optional<Vec3> way_clear() const {
        constexpr int rings = 12;
        const Vec3 ground = footing_of(self_);
        const Vec3 back = normalized(flat(feet_ - met_->leaf->range.center()), -flat(met_->way));
        for (int ring = 1; ring <= rings; ++ring) {
            for (const float turn : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F}) {
                if (self_.is_2d() && turn != 0) break;
                const Vec3 way = self_.is_2d() ? -normalized(flat(met_->way)) : turned(back, turn);
                const Vec3 walk =
                    walk_end(self_, ground, ground + way * (waiting_gap * static_cast<float>(ring))) - ground;
                if (!is_near_a_leaf(feet_ + walk, 2 * least_gap)) return way;
            }
        }
        return std::nullopt;
    }

    void wait() {
        constexpr float backing_pace = 0.6F;
        const std::optional<Vec3> way = is_near_a_leaf(feet_, least_gap) ? way_clear() : std::nullopt;
        // It makes way for one that is backing off, and not for one that only wants its place.
        const Steering::Yield& yield = self_.kept<Steering>()->yield;
        if (way) {
            self_.kept<Steering>()->yield = {.left = {self_.dt * 2}};  // it has the right of way
            head_along(self_, *way, backing_pace);
        } else if (yield.rank == first_rank && yield.left.running()) {
            give_way(self_);
        }
        aim_at(self_, self_.eye() + flat(met_->feet + met_->way * self_.body().radius - feet_));
        self_.explain(OpenDoors::name, [&] {
            const std::string door = "the door " + in_quotes(platform_of(*met_->leaf).key.name);
            if (!collider_of(*met_->leaf).open) return "opens " + door + ", unless a trigger holds it shut";
            return (way ? "steps clear of " : "waits for ") + door;
        });
    }

    Self& self_;
    const Route& route_;
    DoorwayMemory& memory_;
    Vec3 feet_;
    float braking_distance_ = 0;
    std::optional<Meeting> met_;  ///< The first doorway on its route.
};

}  // namespace

std::optional<float> pace_through_doors(Self& self, const Route& route) {
    const auto* keeper = self.tuning<OpenDoors>() != nullptr ? self.rules().systems().find<Doorkeeper>() : nullptr;
    const Doorkeeper::Permit* permit = keeper != nullptr ? keeper->permit_of(self.actor().kind) : nullptr;
    if (permit == nullptr || self.kept<Steering>() == nullptr) return Bounds::infinity;
    return Doorway(self, route, *keeper, *permit).pace();
}

}  // namespace lunge
