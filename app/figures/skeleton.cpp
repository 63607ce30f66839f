#include "figures/skeleton.hpp"

#include "view/easing.hpp"

namespace lunge::app {
namespace {

bool is_hidden(const Joint& frame) {
    return frame.y == Vec3{};
}

Vec3 along(const Joint& frame, Vec3 local) {
    return frame.x * local.x + frame.y * local.y + frame.z * local.z;
}

// The knee or elbow of two bones of one length.
Vec3 middle_of(Vec3 start, Vec3 end, float bone, Vec3 bend) {
    const Vec3 way = normalized(end - start, up(-1));
    const float out = std::sqrt(std::max(0.0F, bone * bone - length_squared(end - start) / 4));
    return (start + end) / 2 + normalized(bend - way * dot(bend, way)) * out;
}

// Its axes keep their lengths, and turn the shorter way.
Joint aligned(const Joint& frame, const Joint& target, float share) {
    const std::array from{normalized(frame.x), normalized(frame.y), normalized(frame.z)};
    const std::array to{normalized(target.x), normalized(target.y), normalized(target.z)};
    Vec3 axis;
    Vec3 halfway;  // the axis of half a turn, which the cross products cannot tell
    float trace = 0;
    for (std::size_t index = 0; index < from.size(); ++index) {
        axis += cross(from[index], to[index]);
        trace += dot(from[index], to[index]);
        if (length_squared(from[index] + to[index]) > length_squared(halfway)) halfway = from[index] + to[index];
    }
    const Rotation turn = Rotation::about(normalized(length(axis) > 1e-3F ? axis : halfway, up()),
                                          share * atan2_degrees(length(axis), trace - 1));
    return {frame.origin, turn * frame.x, turn * frame.y, turn * frame.z};
}

}  // namespace

Joint Skeleton::frame_of(const Figure::Joint& joint, bool is_middle) const {
    using Channel = Figure::Joint;
    constexpr float too_small = 1e-3F;
    const std::span<const float> own = channels_.subspan(joint.channels, Channel::count);
    const Joint& parent = frames_[joint.parent];
    const Vec3 scale = Vec3{own[Channel::scale_x], own[Channel::scale_y], own[Channel::scale_z]} * own[Channel::shown];
    if (is_hidden(parent) || std::min({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)}) < too_small)
        return {parent.origin, {}, {}, {}};

    Joint frame = parent.at({own[Channel::x], own[Channel::y], own[Channel::z]});
    for (const Figure::Joint::Pin& pin : joint.pins) {
        if (!pin.aligns) frame.origin = mix(frame.origin, frames_[pin.joint].origin, channels_[pin.channel]);
    }
    if (const std::optional<Figure::Joint::Limb>& limb = joint.limb) {
        const Joint& start = frames_[limb->start];
        const float bone = limb->bone * length(start.y);
        frame.origin = is_middle ? middle_of(start.origin, frames_[limb->end].origin, bone, along(start, limb->bend))
                                 : start.origin + limited(frame.origin - start.origin, 2 * bone);
    }
    if (own[Channel::yaw] != 0) frame = frame.yawed(own[Channel::yaw]);
    if (own[Channel::pitch] != 0) frame = frame.pitched(own[Channel::pitch]);
    if (own[Channel::roll] != 0) frame = frame.rolled(own[Channel::roll]);
    for (const Figure::Joint::Pin& pin : joint.pins) {
        if (pin.aligns && channels_[pin.channel] != 0 && !is_hidden(frames_[pin.joint]))
            frame = aligned(frame, frames_[pin.joint], channels_[pin.channel]);
    }
    if (own[Channel::spun] != 0) frame = frame.yawed(own[Channel::spun]);
    return frame.scaled(scale);
}

void Skeleton::place(const Figure& figure, std::span<const float> channels, const Joint& root,
                     const std::optional<Joint>& grip) {
    figure_ = &figure;
    channels_ = channels;
    frames_.resize(figure.joints.size());
    frames_[Figure::root] = root;
    for (std::uint32_t index = Figure::root + 1; index < frames_.size(); ++index) {
        const Figure::Joint& joint = figure.joints[index];
        frames_[index] =
            grip && index == Figure::grip ? *grip : frame_of(joint, joint.limb && joint.limb->middle == index);
    }
}

std::optional<Joint> Skeleton::find(std::optional<std::uint32_t> joint) const {
    return joint && !is_hidden(frames_[*joint]) ? std::optional(frames_[*joint]) : std::nullopt;
}

// With no colour yet.
Block Skeleton::block_of(const Figure::Shape& shape) const {
    const Joint& frame = frames_[shape.joint];
    if (shape.type == Figure::Shape::Type::bar)
        return bar_between(frame.origin, frames_[shape.to].origin, frame.x, shape.size * length(frame.x), {});
    const auto& [x, y, z] = shape.half_axes;
    return {frame.point(shape.center), along(frame, x), along(frame, y), along(frame, z), {}};
}

void Skeleton::add_shapes(Picture& picture, std::vector<Block>& blocks, Finish finish) const {
    using Type = Figure::Shape::Type;
    constexpr float too_dim = 0.004F;
    for (const Figure::Shape& shape : figure_->shapes) {
        const Joint& frame = frames_[shape.joint];
        if (is_hidden(frame) || is_hidden(frames_[shape.to])) continue;
        const std::span<const float> paint = channels_.subspan(shape.color, 4);
        const Vec3 color =
            Vec3{std::max(0.0F, paint[0]), std::max(0.0F, paint[1]), std::max(0.0F, paint[2])} * shape.brightness;
        if (shape.type == Type::halo || shape.type == Type::light) {
            if (color.x + color.y + color.z < too_dim) continue;
            const Vec3 place = frame.point(shape.center);
            if (shape.type == Type::halo) picture.sparks.push_back({place, shape.size.x * length(frame.x), color});
            if (shape.type == Type::light) picture.lights.push_back({place, shape.size.x, color});
            continue;
        }
        Block& block = blocks.emplace_back(block_of(shape));
        const float glow = std::max({paint[3], shape.least_glow, finish.least_glow});
        // A lamp keeps its colour.
        const float tint = 0.6F * finish.flash * std::max(0.0F, 1 - glow);
        block.color = mix(color, figure_->hit.tint.value_or(color), tint);
        block.glow = std::max(glow, 0.45F * finish.flash);
        block.taper = shape.taper;
    }
}

}  // namespace lunge::app
