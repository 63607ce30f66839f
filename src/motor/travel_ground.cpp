#include "motor/travel.hpp"

namespace lunge {
namespace {

// In radii. A stride this short cannot skip a stair, or a hole that the body would fall into.
constexpr float longest_stride = 0.35F;
constexpr float most_strides = 256;

// In metres. Anything less is what rounding leaves of a blocked move.
constexpr float least_move = 1e-7F;

float rise_per_metre(Vec3 normal) {
    return length(flat(normal)) / normal.y;
}

}  // namespace

void Travel::walk(Vec3 wish) {
    const float travel = length(wish);
    const float strides = std::clamp(std::ceil(travel / (shape_.radius * longest_stride)), 1.0F, most_strides);
    for (auto left = static_cast<int>(strides); left > 0; --left) {
        const Vec3 start = feet_;
        const MotorState standing = state_;
        const bool lifted = glide(wish / strides);
        if (!find_ground(start, travel / strides)) {
            if (!lifted) {
                fly(wish * (static_cast<float>(left - 1) / strides));
                return;
            }
            // The step led nowhere.
            feet_ = start;
            state_ = standing;
            state_.velocity = {};
        }
        // Finding the ground again moves a body by a hair, which must not add up to a tremble.
        if (length(flat(feet_ - start)) < least_move + travel / strides * 1e-3F) {
            if (std::abs(feet_.y - start.y) < overlap_tolerance && !result_.landed) feet_ = start;
            return;
        }
    }
}

// Follows the plane of the ground, turning along walls and rising over steps. Returns whether it rose over one.
bool Travel::glide(Vec3 wish) {
    Vec3 plane = is_walkable(state_.ground_normal) ? state_.ground_normal : up();
    Walls walls;
    bool lifted = false;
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
            lifted = true;
        } else {
            walls.add(hit->contact.normal);
            lose_speed_to(*hit, walls, plane);
        }
    }
    return lifted;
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

// Lowers the body onto the ground after a stride from `start`. If there is none, leaves it where it is, in the air.
bool Travel::find_ground(Vec3 start, float stride) {
    const Vec3 glided = feet_;
    const Vec3 old_normal = state_.ground_normal;
    const Vec3 velocity = state_.velocity;
    const MoveResult result = result_;
    const float depth = std::max(0.0F, glided.y - start.y) + shape_.step_height + stride * steepest_rise_;
    state_.grounded = false;
    feet_.y += contact_slack;
    fly(up(-depth - 2 * step_tolerance), Surroundings::Blockers::faces);
    state_.velocity = velocity;
    result_ = result;

    if (state_.grounded && length(flat(feet_ - glided)) <= stride + step_tolerance) {
        const auto slope = [&](Vec3 normal) { return is_walkable(normal) ? rise_per_metre(normal) : 0; };
        const float drop = start.y - feet_.y;
        // The round foot sinks beside an edge, so a step is measured between the points that it rests on.
        const float step_down = drop + shape_.radius * (state_.ground_normal.y - old_normal.y);
        if (drop <= stride * std::max(slope(old_normal), slope(state_.ground_normal)) + step_tolerance ||
            step_down <= shape_.step_height + step_tolerance) {
            keep_level_on_a_brink(std::min(start.y, glided.y));
            return true;
        }
    }
    state_.grounded = false;
    feet_ = glided;
    return false;
}

// At the top of a drop the feet stay level until they leave, instead of rolling down round the edge. A jump from
// the very edge is then as high as any other.
void Travel::keep_level_on_a_brink(float level) {
    level = std::min(level, support_.point.y);
    if (!support_.on_edge || level <= feet_.y + 1e-5F || steps_.floor_before(support_)) return;
    feet_.y = level;
    state_.ground_normal = up();
}

}  // namespace lunge
