#include "vessel.hpp"

#include <numbers>
#include <numeric>

#include "lunge/ai/gangway.hpp"

namespace lunge::inline ai {
namespace {

// In metres.
constexpr float deck_margin = 0.15F;  // between a rider and the edge, for the wall of a shaft
constexpr float past_an_edge = 0.12F;

Bounds bounds_at_rest(const Platform& platform) {
    Bounds bounds;
    for (const Triangle& one : platform.triangles) bounds.include(one.a).include(one.b).include(one.c);
    return bounds.empty() ? bounds : bounds.moved(platform.motion.origin).grown(past_an_edge);
}

bool move_as_one(const Platform& one, const Platform& other) {
    const Motion& first = one.motion;
    const Motion& second = other.motion;
    return one.is_door == other.is_door && one.waits == other.waits && first.travel == second.travel &&
           first.speed == second.speed && first.spin == second.spin && first.head_start == second.head_start &&
           (first.spin == Vec3{} || flat(first.origin) == flat(second.origin));
}

template <class Index>
Index root_of(std::vector<Index>& parents, Index member) {
    while (parents[member] != member) member = parents[member] = parents[parents[member]];
    return member;
}

template <class Index>
void join(std::vector<Index>& parents, Index one, Index other) {
    const auto [first, second] = std::minmax({root_of(parents, one), root_of(parents, other)});
    parents[second] = first;
}

Platform as_one(const Level& level, std::span<const ColliderId> members) {
    Platform whole{{}, level.platforms[members.front() - 1].motion};
    whole.motion.head_start = 0;
    for (const ColliderId member : members) {
        const Platform& platform = level.platforms[member - 1];
        for (const Triangle& triangle : platform.triangles)
            whole.triangles.push_back(triangle.moved(platform.motion.origin - whole.motion.origin));
    }
    return whole;
}

float farthest_arm(const Bounds& own) {
    return length({std::max(-own.min.x, own.max.x), 0, std::max(-own.min.z, own.max.z)});
}

}  // namespace

std::vector<ColliderId> vessels_of(const Level& level) {
    std::vector<Bounds> bounds;
    std::ranges::transform(level.platforms, std::back_inserter(bounds), bounds_at_rest);
    const BoxTree tree(bounds);
    std::vector<ColliderId> parents(bounds.size());
    std::iota(parents.begin(), parents.end(), 0U);
    for (std::uint32_t index = 0; index < bounds.size(); ++index) {
        if (!cycle_of(level.platforms[index])) continue;
        tree.for_each_in(bounds[index], [&](std::uint32_t other) {
            if (move_as_one(level.platforms[index], level.platforms[other])) join(parents, index, other);
        });
    }
    std::vector<ColliderId> vessels;
    vessels.reserve(bounds.size());
    for (std::uint32_t index = 0; index < bounds.size(); ++index) vessels.push_back(root_of(parents, index) + 1);
    return vessels;
}

Vessel::Vessel(const Level& level, std::span<const ColliderId> members, const CapsuleShape& body, bool is_2d,
               const Collision& ground, const BoxTree& hazards)
    : whole_(as_one(level, members)),
      mesh_(whole_.triangles),
      solid_(is_2d ? FixedGround(level, mesh_) : FixedGround({}, mesh_)),
      body_(body),
      is_2d_(is_2d),
      ground_(ground),
      hazards_(hazards),
      cycle_(cycle_of(whole_).value_or(0)),
      spacing_(queue_spacing(body.radius)) {
    constexpr float widest_step = 0.15F;  // metres between two poses
    constexpr float most_steps = 256;
    constexpr float most_lanes = 48;
    if (mesh_.bounds().empty()) return;
    const Vec3 size = mesh_.bounds().size();
    spacing_ = std::max(spacing_, 2 * (size.x + size.z) / most_lanes);
    // One that travels takes the same poses on its way back.
    const bool spins = whole_.motion.spin != Vec3{};
    const float path =
        spins ? 2 * std::numbers::pi_v<float> * farthest_arm(mesh_.bounds()) : length(whole_.motion.travel);
    const int steps = static_cast<int>(std::clamp(std::ceil(path / widest_step), 1.0F, most_steps));
    for (int step = 0; step <= steps; ++step)
        phases_.push_back((spins ? cycle_ : cycle_ / 2) * (static_cast<float>(step) / static_cast<float>(steps)));
}

Vec3 Vessel::place_at(float phase, Vec3 own) const {
    const ColliderPose pose = whole_.motion.pose_at(phase);
    return pose.position + pose.rotation * own;
}

Bounds Vessel::range() const {
    const Bounds& own = mesh_.bounds();
    const Motion& motion = whole_.motion;
    if (motion.spin == Vec3{}) return own.moved(motion.origin).swept(motion.travel);
    const float arm = farthest_arm(own);
    return Bounds{{-arm, own.min.y, -arm}, {arm, own.max.y, arm}}.moved(motion.origin);
}

std::optional<Vec3> Vessel::deck_at(Vec3 own) const {
    const std::optional<RayHit> floor = solid_.find_floor(own + up(body_.step_height), own - up(body_.step_height));
    return floor && floor->normal.y >= cos_degrees(body_.max_slope) ? std::optional(floor->point) : std::nullopt;
}

CapsuleShape Vessel::above_the_knees() const {
    return {body_.radius, std::max(2 * body_.radius, body_.height - body_.step_height)};
}

// The height of a solid floor that a lift sinks through.
std::optional<float> Vessel::floor_in_the_way(Vec3 own) {
    const Vec3 travel = whole_.motion.travel;
    if (travel.y == 0) return std::nullopt;
    const Vec3 top = place_at(travel.y > 0 ? cycle_ / 2 : 0, own) + up(past_an_edge);
    const std::optional<RayHit> floor = ground_.raycast(top, top + (travel.y > 0 ? -travel : travel));
    return floor && floor->normal.y >= cos_degrees(body_.max_slope) ? std::optional(floor->point.y) : std::nullopt;
}

bool Vessel::sinks_through(const Spot& spot, float height) {
    const std::optional<float> floor = floor_in_the_way(spot.point);
    return floor && std::abs(*floor - height) < body_.step_height;
}

bool Vessel::is_safe_to_ride(Vec3 own) {
    const CapsuleShape body = above_the_knees();
    const Vec3 knees = own + up(body_.height - body.height);
    const float lowest = floor_in_the_way(own).value_or(-Bounds::infinity) + (knees - own).y;
    const auto knees_at = [&](float phase) {
        const Vec3 place = place_at(phase, knees);
        return flat(place) + up(std::max(place.y, lowest));
    };
    if (!motor().fits(solid_, body, knees) || !motor().fits(ground_, body, knees_at(0))) return false;
    for (std::size_t step = 1; step < phases_.size(); ++step) {
        Vec3 from = knees_at(phases_[step - 1]);
        Vec3 to = knees_at(phases_[step]);
        if (to.y < from.y) std::swap(from, to);  // a one-way floor sets it down unharmed
        const Bounds swept =
            Bounds{from - (knees - own), from + up(body.height)}.swept(to - from).grown({body.radius, 0, body.radius});
        if (motor().cast(ground_, body, from, to - from) ||
            hazards_.any_in(swept, [](std::uint32_t /*hazard*/) { return true; }))
            return false;
    }
    return true;
}

bool Vessel::keeps_clear_of(Vec3 feet) {
    constexpr float over_the_soles = 0.03F;  // metres
    const CapsuleShape body{body_.radius + past_an_edge, body_.height + 2 * past_an_edge};
    const auto own_at = [&](float phase) {
        const ColliderPose pose = whole_.motion.pose_at(phase);
        return pose.rotation.inverse() * (feet + up(over_the_soles) - pose.position);
    };
    if (!motor().fits(mesh_, body, own_at(0))) return false;
    const std::size_t stride = whole_.motion.spin == Vec3{} ? phases_.size() - 1 : 1;
    for (std::size_t step = stride; step < phases_.size(); step += stride) {
        const Vec3 from = own_at(phases_[step - stride]);
        const Vec3 to = own_at(phases_[step]);
        // The round foot alone would let a flush deck slide under it.
        if (motor().cast(mesh_, body, from, to - from) || mesh_.blocks(from, to)) return false;
    }
    return true;
}

bool Vessel::can_walk(Vec3 from, Vec3 to) {
    const CapsuleShape body = above_the_knees();
    const float strides = std::ceil(length(flat(to - from)) / body_.radius);
    Vec3 here = from;
    for (int done = 0; done < static_cast<int>(strides); ++done) {
        const std::optional<Vec3> next = deck_at(here + flat(to - from) / strides);
        if (!next || motor().cast(solid_, body, here + up(body_.height - body.height), *next - here)) return false;
        here = *next;
    }
    return std::abs(here.y - to.y) <= body_.step_height;
}

std::uint8_t Vessel::room_behind(const Spot& spot) {
    std::uint8_t room = 0;
    for (; room < Gangway::longest_queue; ++room) {
        const Vec3 next = spot.point - spot.outward * (static_cast<float>(room + 1) * queue_spacing(body_.radius));
        if (!can_walk(spot.point, next) || !deck_at(next - spot.outward * body_.radius) || !is_safe_to_ride(next))
            break;
    }
    return room;
}

void Vessel::add_spots_along(Vec3 start, Vec3 end, Vec3 outward, std::vector<Spot>& spots) {
    constexpr float same_edge = 0.7F;  // a cosine
    const float inset = body_.radius + deck_margin;
    const float metres = distance(start, end);
    const float gaps = std::floor(std::max(0.0F, metres - 2 * inset) / spacing_);
    for (int lane = 0; lane <= static_cast<int>(gaps); ++lane) {
        const Vec3 edge =
            (start + end) / 2 + normalized(end - start) * ((static_cast<float>(lane) - gaps / 2) * spacing_);
        if (deck_at(edge + outward * past_an_edge)) continue;
        for (const float depth : {inset, inset / 2}) {
            const std::optional<Vec3> point = deck_at(edge - outward * depth);
            if (!point || !deck_at(*point - outward * (depth / 2))) continue;
            const bool is_new = std::ranges::none_of(spots, [&](const Spot& other) {
                return dot(other.outward, outward) > same_edge && distance(other.point, *point) < 0.95F * spacing_;
            });
            if (is_new && is_safe_to_ride(*point)) spots.push_back({*point, outward, depth});
            break;
        }
    }
}

void Vessel::find_parts(std::vector<Spot>& spots) {
    std::vector<std::size_t> parents(spots.size());
    std::iota(parents.begin(), parents.end(), std::size_t{0});
    for (std::size_t one = 0; one < spots.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (root_of(parents, one) != root_of(parents, other) && can_walk(spots[one].point, spots[other].point))
                join(parents, one, other);
        }
    }
    for (std::size_t index = 0; index < spots.size(); ++index)
        spots[index].part = static_cast<std::uint16_t>(root_of(parents, index));
}

// A mesh may be wound either way, so a face that looks down is tried too. No body fits on a true underside.
std::vector<Vessel::Spot> Vessel::spots() {
    constexpr std::size_t most_spots = 256;
    std::vector<Spot> spots;
    for (const Face& face : mesh_.faces()) {
        if (std::abs(face.normal.y) < cos_degrees(body_.max_slope) || spots.size() >= most_spots) continue;
        const std::array corners{face.triangle.a, face.triangle.b, face.triangle.c};
        const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3;
        if (solid_.blocks(middle + up(0.01F), middle + up(body_.height))) continue;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec3 start = corners[index];
            const Vec3 end = corners[(index + 1) % corners.size()];
            const Vec3 across = normalized(cross(end - start, up()));
            const Vec3 outward = dot(across, start - middle) < 0 ? -across : across;
            if (!is_2d_) {
                add_spots_along(start, end, outward, spots);
            } else if (const float origin = whole_.motion.origin.z; (start.z + origin) * (end.z + origin) < 0) {
                const Vec3 edge = start + (end - start) * ((start.z + origin) / (start.z - end.z));
                add_spots_along(edge, edge, {outward.x < 0 ? -1.0F : 1.0F, 0, 0}, spots);
            }
        }
    }
    for (Spot& spot : spots) spot.room = room_behind(spot);
    find_parts(spots);
    return spots;
}

}  // namespace lunge::inline ai
