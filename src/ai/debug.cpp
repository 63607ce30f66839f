#include "lunge/ai/debug.hpp"

#include "lunge/ai/alert.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/cover.hpp"
#include "lunge/ai/follow.hpp"
#include "lunge/ai/link_shape.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/spread.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/hover.hpp"
#include "stealth_lines.hpp"

namespace lunge {
namespace {

using Shows = DebugLine::Shows;

class Sketch {
public:
    Sketch(const World& world, const Actor& actor, std::vector<DebugLine>& lines)
        : world_(world), actor_(actor), lines_(lines), eye_(actor.position() + world.rules().body_of(actor).eye()) {
        const Hover::Kept* hover = world.kept<Hover>(actor);
        foot_ = actor.position() + above_floor - up(hover != nullptr ? hover->altitude : 0);
    }

    void add_arc(Shows shows, float radius, float angle = 360, bool cut_by_walls = false) {
        constexpr float finest = 5;  // degrees
        if (radius <= 0) return;
        if (world_.rules().is_2d()) return add_disc(shows, radius, angle < 360, cut_by_walls);
        const int pieces = std::max(1, static_cast<int>(angle / finest));
        Vec3 last = foot_;
        for (int piece = 0; piece <= pieces; ++piece) {
            Vec3 arm =
                direction_of(actor_.yaw + angle * (static_cast<float>(piece) / static_cast<float>(pieces) - 0.5F)) *
                radius;
            if (const auto wall = cut_by_walls ? world_.collision().raycast(eye_, eye_ + arm) : std::nullopt) {
                arm *= wall->fraction * 0.99F;
            }
            if (piece > 0 || angle < 360) lines_.push_back({last, foot_ + arm, shows});
            last = foot_ + arm;
        }
        if (angle < 360) lines_.push_back({last, foot_, shows});
    }

    void add_sight(const Sight& sight, const Sight::Kept& kept) {
        add_arc(Shows::sight, sight.range, sight.fov, !sight.through_walls);
        add_arc(Shows::sight, sight.near_range);
        if (kept.target) add_arc(Shows::lose_range, sight.lose_range, sight.fov, !sight.through_walls);
        if (kept.target || kept.remembered.running())
            add_pointer(kept.target ? Shows::target : Shows::clue, kept.last_seen);
    }

    void add_pointer(Shows shows, Vec3 place) { lines_.push_back({eye_, place + above_floor, shows}); }

    void add_path(const Route& route) {
        // A flyer's is drawn through the middle of its body.
        const bool is_aloft = world_.tuning<Fly>(actor_) != nullptr;
        const Vec3 lift = is_aloft ? up(world_.rules().body_of(actor_).height / 2) : above_floor;
        Vec3 last = is_aloft ? actor_.position() + lift : foot_;
        for (const Vec3 corner : std::span(route.corners).first(route.in_use != 0 ? route.count : 0)) {
            lines_.push_back({std::exchange(last, corner + lift), corner + lift, Shows::path});
        }
    }

    void add_link(const Link& link) {
        const std::vector<Vec3> points = shape_of(link, world_.rules(), actor_.kind);
        for (std::size_t index = 1; index < points.size(); ++index)
            lines_.push_back({points[index - 1] + above_floor, points[index] + above_floor, Shows::path});
    }

    // Several may end at one place.
    void add_link_under_way(std::span<const Link> links, const Crossing& crossing) {
        const auto away = [&](const Link& link) {
            const bool fits = link.to == crossing.to && crossing.is(link.type);
            return fits ? distance(link.from, actor_.position()) : Bounds::infinity;
        };
        const auto link = std::ranges::min_element(links, {}, away);
        if (link != links.end() && away(*link) < Bounds::infinity) add_link(*link);
    }

    // From the shore to the deck, wherever that now is.
    void add_gangway(const Gangway& gangway) {
        const Collider& platform = world_.colliders()[gangway.platform - 1];
        const Vec3 edge = gangway.dock() + above_floor;
        lines_.push_back({gangway.shore + above_floor, edge, Shows::path});
        lines_.push_back({edge, platform.position + platform.rotation * gangway.deck + above_floor, Shows::path});
    }

private:
    // In 2D a range is a circle on the screen, and any cone is the half of it that is in front.
    void add_disc(Shows shows, float radius, bool half, bool cut_by_walls) {
        constexpr int step = 5;  // degrees
        Vec3 last = eye_;
        for (int pitch = -90; pitch <= (half ? 90 : 270); pitch += step) {
            Vec3 arm = direction_of(actor_.yaw, static_cast<float>(pitch)) * radius;
            if (const auto wall = cut_by_walls ? world_.collision().raycast(eye_, eye_ + arm) : std::nullopt)
                arm *= wall->fraction;
            if (half || pitch > -90) lines_.push_back({last, eye_ + arm, shows});
            last = eye_ + arm;
        }
        if (half) lines_.push_back({last, eye_, shows});
    }

    static constexpr Vec3 above_floor = up(0.08F);

    const World& world_;
    const Actor& actor_;
    std::vector<DebugLine>& lines_;
    Vec3 eye_;
    Vec3 foot_;
};

}  // namespace

void add_debug_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines) {
    if (!actor.alive) return;
    add_leader_line(world, actor, lines);
    Sketch sketch(world, actor, lines);
    if (const Sight* sight = world.tuning<Sight>(actor)) sketch.add_sight(*sight, *world.kept<Sight>(actor));
    if (const Hearing* hearing = world.tuning<Hearing>(actor)) {
        sketch.add_arc(Shows::hearing, hearing->range);
        const Hearing::Kept& kept = *world.kept<Hearing>(actor);
        if (kept.remembered.running()) sketch.add_pointer(Shows::clue, kept.last_heard);
    }
    if (const Brain* brain = world.tuning<Brain>(actor)) sketch.add_arc(Shows::attack_range, brain->shooting_range());
    add_cover_lines(world, actor, lines);
    add_spread_lines(world, actor, lines);
    if (const Alert* alert = world.tuning<Alert>(actor)) sketch.add_arc(Shows::alert, alert->range);
    add_stealth_lines(world, actor, lines);
    const Steering::Kept* steering = world.kept<Steering>(actor);
    if (steering == nullptr) return;
    sketch.add_path(steering->route);
    const std::span<const Link> links = links_of(world.rules(), actor.kind);
    const std::span<const Gangway> gangways = gangways_of(world.rules(), actor.kind);
    const std::optional<QueuePlace> place = QueuePlace::from_code(steering->link, gangways);
    if (place) sketch.add_gangway(gangways[place->gangway]);
    if (const Transfer* transfer = world.active<Board>(actor);
        transfer != nullptr && transfer->gangway < gangways.size())
        sketch.add_gangway(gangways[transfer->gangway]);
    if (steering->link - 1 < links.size()) sketch.add_link(links[steering->link - 1]);
    if (const Crossing* crossing = world.active<Cross>(actor)) sketch.add_link_under_way(links, *crossing);
}

}  // namespace lunge
