#include "figures/posture.hpp"

#include <bit>

#include "figures/fight_pose.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

constexpr std::array<std::size_t, 2> both{0, 1};

float sign_of(std::size_t side) {
    return side == 0 ? -1 : 1;
}

Posture blended_posture(const Posture& from, const Posture& to, float share) {
    using Numbers = std::array<float, sizeof(Posture) / sizeof(float)>;
    auto numbers = std::bit_cast<Numbers>(from);
    std::ranges::transform(numbers, std::bit_cast<Numbers>(to), numbers.begin(),
                           [share](float a, float b) { return mix(a, b, share); });
    return std::bit_cast<Posture>(numbers);
}

class Poser {
public:
    Poser(const World& world, const Actor& actor, float stride, float seconds)
        : world_(world),
          actor_(actor),
          animation_(animation_of(world, actor)),
          legs_(animation_.locomotion),
          scale_(world.rules().body_of(actor).height / CapsuleShape{}.height),
          stride_(stride),
          seconds_(seconds) {}

    Posture pose() {
        if (const Ledge::Active* ledge = world_.active<Ledge>(actor_)) {
            hang(*ledge);
        } else if (legs_.state.starts_with("wall") || legs_.state == "ladder") {
            cling();
        } else if (legs_.state == "dash") {
            dash();
        } else if (legs_.grounded || !actor_.alive) {
            walk();
        } else {
            fly();
        }
        if (const Grapple::Active* hook = world_.active<Grapple>(actor_)) reach_for(hook->point);
        pose_for_fight(pose_, world_, actor_, animation_, seconds_);
        weigh_clips();
        return pose_;
    }

private:
    [[nodiscard]] Vec3 local(Vec3 offset) const { return turned(offset, -actor_.yaw) / scale_; }

    void weigh_clips() {
        const auto share = [](bool holds) { return holds ? 1.0F : 0.0F; };
        const float speed = legs_.ground_speed / scale_;
        const bool hangs =
            legs_.state.starts_with("ledge") || legs_.state.starts_with("wall") || legs_.state == "ladder";
        pose_.clips = {std::min(1.0F, speed / 1.2F),
                       smooth((speed - 2.5F) / 2),
                       share(actor_.shortened > 0),
                       share(!legs_.grounded && actor_.alive),
                       share(hangs),
                       share(legs_.state == "dash"),
                       share(animation_.clip == Animation::Clip::attack),
                       share(legs_.state != "idle" && legs_.state != "stunned")};
    }

    void walk() {
        const float speed = legs_.ground_speed / scale_;
        const float pace = std::min(1.0F, speed / 1.5F);
        const float run = smooth((speed - 1.5F) / 5);
        const Vec3 way = normalized(local(flat(actor_.motor.velocity)));
        const float dt = world_.time_scale() * actor_.clock_rate / static_cast<float>(world_.rules().tick_rate());
        for (const std::size_t side : both) {
            const float swing = sin_degrees(stride_) * sign_of(side) * pace;
            const float lift = std::max(0.0F, cos_degrees(stride_ + 25) * sign_of(side)) * pace;
            pose_.feet[side] += way * (swing * (0.27F + 0.27F * run) - 0.1F * run) + up(lift * (0.1F + 0.3F * run));
            pose_.hands[side] += Vec3{0, 0.24F * run - 0.1F * run * swing, swing * (0.18F + 0.16F * run) - 0.06F * run};
        }
        pose_.hips.y -= 0.07F * run + (0.03F + 0.03F * run) * pace * std::abs(sin_degrees(stride_));
        pose_.spine += 1.2F * sin_degrees(seconds_ * 110) * (1 - pace) + 17 * run * way.z;
        pose_.twist = -(6 + 7 * run) * pace * sin_degrees(stride_);
        pose_.nod = 13 * run;
        pose_.bank =
            dt > 0 && !world_.rules().is_2d() ? std::clamp(actor_.turned / dt * speed * 0.012F, -20.0F, 20.0F) : 0;
        pose_.wing_spread = 0.22F * run;
        pose_.wing_beat = 7 * pace * sin_degrees(2 * stride_);
        pose_.flutter = run;
        const float landing =
            (1 - smooth(legs_.since_landing / 0.32F)) * std::min(1.0F, 0.3F + legs_.landing_speed / 14);
        bend(std::max({landing * 0.5F, legs_.careful ? 0.16F : 0.0F, std::min(0.62F, actor_.shortened / scale_)}));
        pose_.wing_spread += 0.7F * landing;
        if (legs_.fidget != 0 && !wields_blade(world_, actor_)) fidget(smooth(2.2F * swell(legs_.fidget_phase)));
    }

    void bend(float depth) {
        pose_.hips += Vec3{0, -0.85F * depth, 0.35F * depth};
        pose_.spine -= 85 * depth;
        pose_.nod += 65 * depth;
        for (const std::size_t side : both) {
            pose_.feet[side].x += sign_of(side) * 0.14F * depth;
            pose_.hands[side] += Vec3{sign_of(side) * 0.2F, 0.3F, -0.45F} * depth;
        }
    }

    // It looks about, stretches, or taps a foot.
    void fidget(float amount) {
        if (legs_.fidget % 3 == 1) {
            pose_.glance = 60 * amount * sin_degrees(legs_.fidget_phase * 360);
            pose_.twist = pose_.glance / 4;
            pose_.hands[1] = mix(pose_.hands[1], Vec3{0.1F, 0.31F, -0.22F}, amount);
        } else if (legs_.fidget % 3 == 2) {
            pose_.spine += 12 * amount;
            pose_.nod += 18 * amount;
            pose_.wing_spread = amount;
            pose_.wing_beat = amount * (28 + 5 * sin_degrees(seconds_ * 900));
            for (const std::size_t side : both)
                pose_.hands[side] = mix(pose_.hands[side], Vec3{sign_of(side) * 0.5F, 0.48F, 0}, amount);
        } else {
            pose_.hips.x -= 0.06F * amount;
            pose_.feet[1] += Vec3{0.06F, 0.06F * std::max(0.0F, sin_degrees(seconds_ * 1100)), -0.18F} * amount;
            for (const std::size_t side : both)
                pose_.hands[side] = mix(pose_.hands[side], Vec3{sign_of(side) * 0.2F, -0.4F, 0}, amount);
        }
    }

    void fly() {
        const float falling = smooth(0.4F - legs_.vertical_speed / 12);
        const float speed = std::min(1.0F, legs_.ground_speed / 7);
        pose_.feet = {mix(Vec3{-0.13F, 0.42F, -0.2F}, {-0.17F, 0.14F, -0.1F}, falling),
                      mix(Vec3{0.12F, 0.16F, 0.3F}, {0.17F, 0.26F, 0.2F}, falling)};
        for (const std::size_t side : both) {
            pose_.hands[side] =
                mix(Vec3{sign_of(side) * 0.42F, -0.36F, 0.16F}, {sign_of(side) * 0.66F, -0.08F, -0.05F}, falling);
            pose_.feet[side].z += 0.2F * speed;
        }
        pose_.spine -= 20 * speed;
        pose_.nod = 14 * speed;
        pose_.flutter = 1;
        pose_.wing_spread = 0.65F + 0.3F * falling;
        pose_.wing_beat = 12 + falling * (22 + 4 * sin_degrees(seconds_ * 1500));

        const Jump::Kept* jump = world_.kept<Jump>(actor_);
        if (jump == nullptr || jump->air_jumps_used == 0) return;
        // A hard stroke down, and a slower one back up.
        const float stroke = smooth(legs_.since_jump / 0.1F) - smooth((legs_.since_jump - 0.14F) / 0.26F);
        pose_.wing_spread = 1;
        pose_.wing_beat = mix(48.0F, -42.0F, stroke);
        pose_.hips.y += 0.05F * stroke;
    }

    void dash() {
        pose_.hips.y = 0.72F;
        pose_.spine = -48;
        pose_.nod = 36;
        pose_.feet = {{{-0.12F, 0.12F, -0.3F}, {0.12F, 0.25F, 0.62F}}};
        for (const std::size_t side : both) pose_.hands[side] = {sign_of(side) * 0.36F, -0.46F, 0.25F};
        pose_.wing_spread = 0.4F;
        pose_.flutter = 1;
    }

    void cling() {
        const float wall = -world_.rules().body_of(actor_).radius / scale_;
        const bool slides = legs_.state == "wall_slide";
        pose_.hips = {0, 0.85F, 0.06F};
        pose_.spine = -8;
        pose_.nod = slides ? -15 : 25;
        pose_.glance = slides ? 45 : 0;
        pose_.holding = 1;
        for (const std::size_t side : both) {
            const float reach = sign_of(side) * (slides ? 1 : sin_degrees(stride_));
            pose_.holds[side] = {sign_of(side) * 0.3F, 1.55F + 0.2F * reach, wall + 0.03F};
            pose_.feet[side] = {sign_of(side) * 0.22F, 0.3F - 0.16F * reach, wall + 0.18F};
        }
        pose_.wing_spread = slides ? 0.7F : 0.15F;
        pose_.wing_beat = slides ? 30 : 0;
    }

    void hang(const Ledge::Active& ledge) {
        const Vec3 right = local(cross(up(), ledge.normal)) * scale_;
        const float shuffle = ledge.shimmy != 0 ? sin_degrees(stride_ * 2) : 0;
        const float swing = ledge.step == Ledge::Step::grab ? 0 : 0.03F * sin_degrees(seconds_ * 140);
        pose_.holding = 1;
        pose_.hips = {0, 0.87F, -0.1F};
        pose_.spine = -5;
        pose_.nod = 28;
        pose_.glance = -30 * ledge.shimmy;
        pose_.wing_spread = ledge.step == Ledge::Step::grab ? 0.8F : 0.25F;
        for (const std::size_t side : both) {
            pose_.holds[side] = local(ledge.corner) + right * (sign_of(side) * (0.25F + 0.1F * shuffle)) + up(0.02F);
            pose_.feet[side] = {sign_of(side) * 0.13F - 0.08F * ledge.shimmy, side == 0 ? 0.2F : 0.04F,
                                -0.14F + swing * sign_of(side)};
        }
        if (ledge.step != Ledge::Step::climb) return;
        // The capsule goes up and then across. The figure folds over the corner instead.
        const float over = smooth((legs_.phase - 0.25F) / 0.35F) * (1 - smooth((legs_.phase - 0.72F) / 0.28F));
        bend(0.6F * over);
        pose_.hips.z -= 0.25F * over;
        pose_.feet[0] = mix(pose_.feet[0], Vec3{-0.2F, 0.12F, -0.34F}, over);
        pose_.holding = 1 - smooth((legs_.phase - 0.6F) / 0.2F);
        pose_.wing_spread = 0.3F + 0.7F * swell(legs_.phase);
        pose_.wing_beat = 40 * cos_degrees(legs_.phase * 250);
    }

    void reach_for(Vec3 point) {
        const Vec3 shoulders = pose_.hips + up(0.5F);
        const Vec3 way = normalized(local(point - actor_.position()) - shoulders);
        pose_.holding = 1;
        for (const std::size_t side : both)
            pose_.holds[side] = shoulders + way * 0.55F + Vec3{sign_of(side) * 0.2F, 0, 0};
    }

    const World& world_;
    const Actor& actor_;
    Animation animation_;
    const Animation::Locomotion& legs_;
    float scale_;
    float stride_;
    float seconds_;
    Posture pose_;
};

// Degrees of a stride in each second. A faster one takes longer steps.
float stride_rate(const World& world, const Actor& actor) {
    const Ledge::Active* ledge = world.active<Ledge>(actor);
    const float speed = ledge != nullptr ? std::abs(ledge->shimmy) : length(actor.motor.velocity);
    return 360 * speed / (world.rules().body_of(actor).height * 0.55F + 0.3F * speed);
}

// In a horde, only the nearest to the first actor are worth posing.
float reach_of_detail(const World& world) {
    constexpr std::size_t few = 300;
    constexpr std::ptrdiff_t most_posed = 90;
    if (world.actors().size() <= few) return Bounds::infinity;
    std::vector<float> squares;
    for (const Actor& actor : world.actors())
        squares.push_back(actor.id ? length_squared(actor.position() - world.actors().front().position())
                                   : Bounds::infinity);
    std::ranges::nth_element(squares, squares.begin() + most_posed);
    return std::sqrt(squares[most_posed]);
}

}  // namespace

void Postures::follow(const World& world) {
    constexpr float easing_rate = 26;  // per second
    memories_.resize(world.actors().size());
    const float reach = reach_of_detail(world);
    for (const Actor& actor : world.actors()) {
        if (!actor.id) continue;
        Memory& memory = memories_[actor.id.slot];
        if (length_squared(actor.position() - world.actors().front().position()) > reach * reach) {
            memory.id = {};
            continue;
        }
        const auto is_return = [&](const Event& event) {
            return event.type == events::respawned && event.actor == actor.id;
        };
        const bool is_new = std::exchange(memory.id, actor.id) != actor.id ||
                            (actor.player && std::ranges::any_of(world.events(), is_return));
        const float seconds = world.time_scale() * actor.clock_rate / static_cast<float>(world.rules().tick_rate());
        memory.last_step = stride_rate(world, actor) * seconds;
        memory.stride = wrap_degrees(memory.stride + memory.last_step);
        if (actor.alive) memory.seconds += seconds;
        Posture wanted = Poser(world, actor, memory.stride, memory.seconds).pose();
        wanted.seconds = memory.seconds;
        memory.before = is_new ? wanted : memory.now;
        memory.now = blended_posture(memory.before, wanted, 1 - std::exp(-easing_rate * seconds));
        memory.now.flinch = std::max(memory.now.flinch, wanted.flinch);
        memory.now.seconds = wanted.seconds;
        memory.now.travelled = memory.before.travelled + dot(actor.moved, direction_of(actor.yaw));
        // Hands must not slip on what they hold.
        if (wanted.holding > 0) memory.now.holds = wanted.holds;
        if (wanted.holding == 0) memory.now.holds = memory.before.holds;
    }
}

const Postures::Memory* Postures::find(const Actor& actor) const {
    return actor.id.slot < memories_.size() && memories_[actor.id.slot].id == actor.id ? &memories_[actor.id.slot]
                                                                                       : nullptr;
}

Posture Postures::of(const Actor& actor, float blend) const {
    const Memory* memory = find(actor);
    return memory != nullptr ? blended_posture(memory->before, memory->now, blend) : Posture{};
}

float Postures::stride_of(const Actor& actor, float blend) const {
    const Memory* memory = find(actor);
    return memory != nullptr ? memory->stride - memory->last_step * (1 - blend) : 0;
}

}  // namespace lunge::app
