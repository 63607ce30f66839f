#include "scout.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/move.hpp"

namespace lunge::inline ai {
namespace {

constexpr std::size_t most_nodes = 256;

// The world's solids as they stand, so that nothing carries or pushes the copy.
class Standstill final : public Collision {
public:
    explicit Standstill(const Collision& world) : world_(world) {}

    void gather(const Bounds& region, std::vector<Face>& faces) const override {
        const std::size_t first = faces.size();
        world_.gather(region, faces);
        for (Face& face : std::span(faces).subspan(first)) face.collider = fixed_collider;
    }
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override { return world_.raycast(from, to); }
    [[nodiscard]] bool is_one_way(SurfaceId surface) const override { return world_.is_one_way(surface); }

private:
    const Collision& world_;
};

struct ScoutMemory {
    struct Node {
        MotorState body;
        float cost = 0;
        std::size_t previous = 0;
        bool has_dropped = false;
    };

    CapsuleMotor capsule_motor;
    BoxMotor box_motor;
    std::vector<Node> nodes;
    std::array<std::uint64_t, 4 * most_nodes> cells{};  ///< Those that have a node, as an open-addressed set.
    std::vector<std::pair<float, std::size_t>> frontier;
    std::vector<Vec3> way;
};

class Scout {
public:
    Scout(const Self& self, Vec3 goal)
        : self_(self),
          memory_(self.scratch<ScoutMemory>()),
          motor_(self.is_2d() ? static_cast<Motor&>(memory_.box_motor) : memory_.capsule_motor),
          solids_(self.collision()),
          body_(self.shape()),
          carry_(self.carried_position() - self.position()),
          start_(footing_of(self) + carry_),
          goal_(goal + carry_),
          rides_(self.actor().motor.carrier() != fixed_collider) {
        const std::optional<RayHit> floor = floor_under(goal_, 2 * body_.height);
        stays_aboard_ = floor && moves_with(self, floor->collider);
    }

    ScoutedPath run(std::span<Vec3> corners) {
        // A wide deck is more than fine steps can cover.
        constexpr float coarse = 3;
        std::size_t last = search(body_.radius);
        if (!has_arrived_ && memory_.nodes.size() == most_nodes && (stays_aboard_ || !rides_))
            last = search(coarse * body_.radius);
        const bool drops = memory_.nodes[last].has_dropped;
        std::vector<Vec3>& way = memory_.way;
        way.clear();
        for (std::size_t node = last; node != 0; node = memory_.nodes[node].previous)
            way.push_back(memory_.nodes[node].body.position - carry_);
        ScoutedPath path;
        for (Vec3 here = start_ - carry_; !way.empty() && path.corners < corners.size(); way.pop_back()) {
            while (way.size() > (drops ? 2U : 1U) &&
                   feel_walk(self_, here, way[way.size() - 2]).ending == FeltWalk::Ending::arrived)
                way.pop_back();
            here = corners[path.corners++] = way.back();
        }
        path.ends = way.empty() && !has_left_;
        path.drops = way.empty() && drops;
        return path;
    }

private:
    using Node = ScoutMemory::Node;

    [[nodiscard]] float stride() const { return 1.5F * cell_; }

    [[nodiscard]] std::optional<RayHit> floor_under(Vec3 feet, float depth) const {
        return self_.collision().find_floor(feet + up(body_.radius), feet - up(depth));
    }

    // Whether all of the body is over the floor. At the very edge of a ferry, it could be left on the quay's.
    [[nodiscard]] bool is_well_in(Vec3 feet) const {
        return std::ranges::all_of(std::array{90.0F, 270.0F, 0.0F, 180.0F}, [&](float yaw) {
            return (self_.is_2d() && direction_of(yaw).z != 0) ||
                   floor_under(feet + direction_of(yaw) * body_.radius, body_.step_height + body_.radius);
        });
    }

    // Null if it has a node already.
    [[nodiscard]] std::uint64_t* free_cell(Vec3 feet, std::uint64_t& key) const {
        const Vec3 cells = (feet - start_) / cell_;
        key = 1;
        for (const float steps : {cells.x, cells.z, (feet.y - start_.y) / body_.height})
            key = scramble(key + static_cast<std::uint64_t>(std::lround(steps))) | 1U;
        for (std::uint64_t index = key / 2;; ++index) {
            std::uint64_t& cell = memory_.cells[index % memory_.cells.size()];
            if (cell == key || cell == 0) return cell == 0 ? &cell : nullptr;
        }
    }

    void add(const Node& node) {
        constexpr float eagerness = 2;  // any way will do, so it tries the likeliest first
        std::uint64_t key = 0;
        std::uint64_t* cell = memory_.nodes.size() < most_nodes ? free_cell(node.body.position, key) : nullptr;
        if (cell == nullptr) return;
        *cell = key;
        memory_.frontier.emplace_back(node.cost + eagerness * distance(node.body.position, goal_),
                                      memory_.nodes.size());
        std::ranges::push_heap(memory_.frontier, std::greater{});
        memory_.nodes.push_back(node);
    }

    // It leaves a platform only for somewhere that leads to the goal.
    [[nodiscard]] bool is_a_way_out(Vec3 feet) const {
        const std::optional<RayHit> floor = stays_aboard_ ? std::nullopt : floor_under(feet, body_.radius);
        if (!floor || !is_on_mesh(self_, feet, floor->collider != fixed_collider)) return false;
        std::array<Vec3, 1> corner;
        return !rides_ || !pathfinder_of(self_)->find_path(feet, goal_ - carry_, corner).partial;
    }

    // Where it would come down, if that is safe. Even one that takes no links gets down from where it is stranded.
    [[nodiscard]] std::optional<Vec3> landing_from(Vec3 brink, Vec3 clear) const {
        const Brain& brain = *self_.tuning<Brain>();
        const Move* move = self_.tuning<Move>();
        const bool flies = self_.tuning<Hover>() != nullptr;
        if (move == nullptr || (!flies && move->gravity <= 0) || (rides_ && !brain.links)) return std::nullopt;
        const std::optional<RayHit> floor = floor_under(clear, flies ? 4 * brain.max_drop : brain.max_drop);
        if (!floor || floor->point.y >= brink.y || self_.cast(brink + up(0.01F), clear - brink)) return std::nullopt;
        const float seconds = flies ? 0 : move->seconds_to_fall(brink.y - floor->point.y);
        const Vec3 drift = flat(self_.actor().motor.ground_velocity) * seconds;
        const auto is_safe = [&](Vec3 feet) {
            return is_a_way_out(feet) && !self_.meets_hazard(body_, clear, feet - clear);
        };
        const bool lands = is_safe(floor->point) && (drift == Vec3{} || is_safe(floor->point + drift));
        return lands ? std::optional(floor->point) : std::nullopt;
    }

    void step_from(std::size_t index, Vec3 way) {
        constexpr float drop_cost = 2;  // metres
        const Node from = memory_.nodes[index];
        const Vec3 ahead = from.body.position + way * stride();
        if (std::uint64_t key = 0; free_cell(ahead, key) == nullptr) return;
        MotorState body = from.body;
        motor_.move(solids_, body_, body, {way * stride()});
        if (body.grounded && floor_under(body.position, body_.step_height + body_.radius)) {
            // From too near a hazard, any step will do that does not touch it.
            const Vec3 move = body.position - from.body.position;
            const bool is_too_near = passes_near_a_hazard(self_, from.body.position, {}, hazard_berth);
            if (!passes_near_a_hazard(self_, from.body.position, is_too_near ? move * 1.5F : move,
                                      is_too_near ? 0 : hazard_berth) &&
                !(is_too_near && index != 0 && passes_near_a_hazard(self_, body.position, {}, hazard_berth)))
                add({body, from.cost + length(move), index});
            return;
        }
        for (const float radii : {3.0F, 2.0F, 1.2F}) {
            const auto landing = landing_from(from.body.position, from.body.position + way * (radii * body_.radius));
            if (!landing) continue;
            body.position = *landing;
            return add({body, from.cost + distance(from.body.position, *landing) + drop_cost, index, true});
        }
    }

    // Returns the node that it should go to.
    std::size_t search(float cell) {
        cell_ = cell;
        const int headings = self_.is_2d() ? 2 : 16;
        memory_.nodes.clear();
        memory_.frontier.clear();
        memory_.cells = {};
        Node first;
        first.body.position = start_;
        first.body.grounded = true;
        first.body.ground_normal = up();
        add(first);
        std::size_t nearest = 0;
        float least = Bounds::infinity;
        const auto left_from = [this](std::size_t node) { return distance(memory_.nodes[node].body.position, goal_); };
        while (!memory_.frontier.empty()) {
            std::ranges::pop_heap(memory_.frontier, std::greater{});
            const std::size_t here = memory_.frontier.back().second;
            memory_.frontier.pop_back();
            has_left_ = here != 0 && is_a_way_out(memory_.nodes[here].body.position);
            const Vec3 place = memory_.nodes[here].body.position;
            has_arrived_ = has_left_ ||
                           (left_from(here) < stride() && !self_.collision().blocks(place + up(2 * body_.step_height),
                                                                                    goal_ + up(2 * body_.step_height)));
            if (has_arrived_) return here;
            // Only for a real gain, or it would shuffle along an edge for ever.
            if (left_from(here) < least && is_well_in(place)) {
                nearest = here;
                least = left_from(here) - (here == 0 ? body_.radius : 0);
            }
            const float toward = self_.is_2d() ? 90 : yaw_of(goal_ - memory_.nodes[here].body.position);
            for (int heading = 0; heading < headings; ++heading)
                step_from(here,
                          direction_of(toward + 360 * static_cast<float>(heading) / static_cast<float>(headings)));
        }
        return nearest;
    }

    const Self& self_;
    ScoutMemory& memory_;
    Motor& motor_;
    Standstill solids_;
    CapsuleShape body_;
    Vec3 carry_;  ///< The search is among the solids as they now are, so its points have been carried by this.
    Vec3 start_;
    Vec3 goal_;
    bool rides_;
    float cell_ = 0;  ///< Its width, in metres.
    bool has_arrived_ = false;
    bool stays_aboard_ = false;
    bool has_left_ = false;  ///< Whether the way that it found ends on the mesh.
};

}  // namespace

ScoutedPath scout_a_path(const Self& self, Vec3 goal, std::span<Vec3> corners) {
    const Vec3 feet = footing_of(self);
    const FeltWalk straight = feel_walk(self, feet, goal);
    if (straight.ending != FeltWalk::Ending::arrived || std::abs(straight.end.y - goal.y) > self.body().height)
        return Scout(self, goal).run(corners);
    corners[0] = straight.end;
    return {1, length(flat(goal - straight.end)) < self.body().radius};
}

}  // namespace lunge::inline ai
