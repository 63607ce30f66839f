#include "motor/travel.hpp"

namespace lunge::inline motor {
namespace {

// In radii. A stride this short cannot skip a stair, or a hole that the body would fall into.
constexpr float longest_stride = 0.35F;
constexpr float most_strides = 256;

// In metres. Anything less is what rounding leaves of a blocked move.
constexpr float least_move = 1e-7F;

}  // namespace

void Travel::walk(Vec3 wish) {
    const float strides = std::clamp(std::ceil(length(wish) / (shape_.radius * longest_stride)), 1.0F, most_strides);
    const Vec3 each = wish / strides;
    for (auto left = static_cast<int>(strides); left > 0; --left) {
        const Vec3 start = feet_;
        take_stride(each);
        if (!state_.grounded) {
            fly(each * static_cast<float>(left - 1));
            return;
        }
        // Finding the ground again moves a body by a hair, which must not add up to a tremble.
        if (length(flat(feet_ - start)) < least_move + length(each) * 1e-3F) {
            if (std::abs(feet_.y - start.y) < overlap_tolerance && !result_.landed) feet_ = start;
            return;
        }
    }
}

// A stride that would end on something that is not ground is taken again, with that thing as a wall.
void Travel::take_stride(Vec3 wish) {
    const MotorState standing = state_;
    Stride stride{feet_, length(wish), standing.ground_normal};
    Walls walls;
    for (int attempt = 0; attempt < 2; ++attempt) {
        glide(wish, walls, stride);
        const std::optional<Vec3> obstacle = find_ground(stride);
        if (!obstacle) return;
        feet_ = stride.start;
        state_ = standing;
        walls.add(*obstacle);
    }
    state_.velocity = {};
}

// Follows the plane of the ground, turning along walls and rising over steps.
void Travel::glide(Vec3 wish, Walls walls, Stride& stride) {
    const Vec3 velocity = state_.velocity;
    Vec3 plane = is_walkable(state_.ground_normal) ? state_.ground_normal : up();
    stride.lifted = false;
    if (!walls.empty()) state_.velocity = walls.slide(velocity).value_or(Vec3{});
    for (int slide = 0; slide < most_slides; ++slide) {
        const Vec3 move = walls.slide(wish, plane).value_or(Vec3{});
        if (length_squared(move) < least_move * least_move) break;
        const std::optional<Hit> hit = advance(move, Surroundings::Blockers::faces_and_bodies);
        if (!hit) break;
        wish *= 1 - hit->fraction;
        if (is_walked_onto(*hit)) {
            plane = hit->contact.normal;
        } else if (lift_over(*hit)) {
            plane = up();
            stride.lifted = true;
        } else {
            walls.add(hit->contact.normal);
            lose_speed_to(*hit, walls, plane, velocity);
        }
    }
}

// A round foot meets a low edge at a gentle angle, but the edge is still a step, and may be too high for this body.
bool Travel::is_walked_onto(const Hit& hit) const {
    const Contact& contact = hit.contact;
    return is_walkable(contact.normal) &&
           (!contact.on_edge || contact.point.y - feet_.y <= shape_.step_height + step_tolerance);
}

bool Travel::lift_over(const Hit& hit) {
    if (hit.neighbor != nullptr) return false;
    const std::optional<float> top = steps_.step_top(hit.contact);
    if (!top || *top <= feet_.y + contact_slack) return false;
    const float before = feet_.y;
    advance(up(*top - feet_.y), Surroundings::Blockers::faces);
    return feet_.y > before + contact_slack;
}

// Lowers the body onto the ground, or leaves it in the air if it has walked off. If instead it has walked onto
// something that it cannot stand on, returns the level direction away from that.
std::optional<Vec3> Travel::find_ground(const Stride& stride) {
    if (const std::optional<Hit> floor =
            stride.lifted ? std::nullopt : surroundings_.resting_face(feet_, walkable_y_, rounding / 2)) {
        stand_on(*floor, floor->contact.normal);
        return std::nullopt;
    }
    const Vec3 glided = feet_;
    const MotorState standing = state_;
    const float depth = std::max(0.0F, glided.y - stride.start.y) + shape_.step_height +
                        stride.length * steepest_rise_ + 2 * step_tolerance;
    state_.grounded = false;
    const std::optional<Hit> below = advance(up(-depth), Surroundings::Blockers::faces);
    if (below && lands_on(*below)) {
        stand_on(*below, below->contact.normal);
        // Undo any sinking that the glide did not notice, so that the next seam is not felt.
        if (below->sunk > rounding) advance(up(below->sunk), Surroundings::Blockers::faces);
    } else if (below) {
        // It may yet be held in a crease, or have ground just beneath.
        const Vec3 perch = feet_;
        const MoveResult result = result_;
        fly(up(-depth * (1 - below->fraction)), Surroundings::Blockers::faces);
        state_.velocity = standing.velocity;
        result_ = result;
        const bool slid_off = !state_.grounded || distance(feet_, perch) > step_tolerance;
        if (slid_off && has_mounted(stride, glided, perch, below->contact.normal)) {
            return normalized(flat(below->contact.normal));
        }
    }

    if (!state_.grounded || length(flat(feet_ - glided)) > stride.length + step_tolerance ||
        !is_within_a_step(stride)) {
        state_.grounded = false;
        feet_ = glided;
        return stride.lifted ? std::optional(normalized(flat(stride.start - glided))) : std::nullopt;
    }
    // A slow body can creep onto an edge by less than a sweep notices. That must not make a wall into ground.
    if (support_.on_edge && feet_.y >= glided.y && rise_of_support(stride) > shape_.step_height + step_tolerance &&
        !steps_.step_top(support_)) {
        feet_ = glided;
        state_ = standing;
        return std::nullopt;
    }
    keep_level_on_a_brink(std::min(stride.start.y, glided.y));
    return std::nullopt;
}

// Whether a stride went onto a steep surface, or stayed on one, rather than over its edge and away. Ground that only
// just counts must not stop counting under a body, or it would slip, climb back, and shake.
bool Travel::has_mounted(const Stride& stride, Vec3 glided, Vec3 perch, Vec3 normal) {
    constexpr float sideways = 0.05F;
    constexpr float same_ground = 0.98F;
    const Vec3 moved = flat(glided - stride.start);
    if (stride.lifted || perch.y > stride.start.y + overlap_tolerance) return true;
    const bool touching = perch.y > glided.y - overlap_tolerance;
    const float outward = dot(moved, normal);
    const float margin = sideways * length(moved) + least_move;
    return touching && (outward < -margin || (outward <= margin && dot(normal, stride.ground) > same_ground));
}

// The round foot sinks beside an edge, so a step is measured between the points that it rests on.
float Travel::rise_of_support(const Stride& stride) const {
    return feet_.y - stride.start.y + shape_.radius * (stride.ground.y - state_.ground_normal.y);
}

bool Travel::is_within_a_step(const Stride& stride) const {
    // Steep ground is the edge of a step, which has been measured already.
    if (!is_walkable(stride.ground)) return true;
    const auto slope = [&](Vec3 normal) { return is_walkable(normal) ? length(flat(normal)) / normal.y : 0; };
    const float downhill = stride.length * std::max(slope(stride.ground), slope(state_.ground_normal));
    return stride.start.y - feet_.y <= downhill + step_tolerance ||
           -rise_of_support(stride) <= shape_.step_height + step_tolerance;
}

// At the top of a drop the feet stay level until they leave, instead of rolling down round the edge. A jump from
// the very edge is then as high as any other.
void Travel::keep_level_on_a_brink(float level) {
    level = std::min(level, support_.point.y);
    if (!support_.on_edge || level <= feet_.y + 1e-5F || steps_.floor_before(support_)) return;
    if (advance(up(level - feet_.y), Surroundings::Blockers::faces)) return;  // something overhangs the edge
    feet_.y = level;
    state_.ground_normal = up();
}

}  // namespace lunge::inline motor
