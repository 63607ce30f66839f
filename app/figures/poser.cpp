#include "figures/poser.hpp"

#include "view/easing.hpp"

namespace lunge::app {
namespace {

using Source = Figure::Input::Source;

// However a file multiplies its weights, all stays finite.
constexpr float largest_value = 1e9F;

float bounded(float value) {
    return std::clamp(value, -largest_value, largest_value);
}

float constant_of(const Figure::Input& input, const Parts& parts) {
    if (input.source != Source::part && input.source != Source::setting) return input.number;
    const Part* part = parts.find(Name(input.name));
    if (part == nullptr || input.source == Source::part) return part != nullptr ? 1 : 0;
    for (const Field& field : part->type().fields()) {
        if (field.name != input.field) continue;
        const Setting setting = field.get(part->tuning());
        if (const double* number = std::get_if<double>(&setting)) return static_cast<float>(*number);
    }
    return 0;
}

float tested(const Figure::Term& term, float value) {
    using Test = Figure::Term::Test;
    switch (term.test) {
    case Test::value:
        return value;
    case Test::below:
        return value < term.from ? 1 : 0;
    case Test::at_most:
        return value <= term.from ? 1 : 0;
    case Test::equal:
        return value == term.from ? 1 : 0;
    case Test::at_least:
        return value >= term.from ? 1 : 0;
    case Test::above:
        return value > term.from ? 1 : 0;
    case Test::ramp:
        break;
    }
    return std::clamp((value - term.from) / (term.to - term.from), 0.0F, 1.0F);
}

float condition_of(const Figure::Input& input, std::span<const float> inputs) {
    float greatest = -largest_value;
    for (const std::vector<Figure::Term>& terms : input.products) {
        float product = 1;
        for (const Figure::Term& term : terms) {
            const float value = tested(term, inputs[term.input]);
            product = bounded(product * (term.negated ? 1 - std::clamp(value, 0.0F, 1.0F) : value));
            if (product == 0) break;
        }
        greatest = std::max(greatest, product);
    }
    return greatest;
}

bool is_action(const Situation& now, std::string_view name) {
    return is_labelled(now.action, name) || is_labelled(now.clip, name);
}

float value_of(const Figure::Input& input, const Situation& now, const Channels& channels,
               std::span<const float> inputs, float constant) {
    switch (input.source) {
    case Source::condition:
        return condition_of(input, inputs);
    case Source::reading:
        return now.readings[input.index];
    case Source::control:
        return channels[input.index];
    case Source::state:
        return is_labelled(now.movement, input.name) || is_action(now, input.name) ? 1 : 0;
    case Source::stance:
        return input.name == now.stance ? 1 : 0;
    case Source::status:
        return std::ranges::count(now.afflictions, NameId(Name(input.name)), &Affliction::status) > 0 ? 1 : 0;
    case Source::weapon:
        return now.weapon == NameId(Name(input.name)) ? 1 : 0;
    case Source::brain:
        return is_labelled(now.brain, input.name) ? 1 : 0;
    case Source::team:
        return now.team == (input.name == "none" ? no_team : Team::named(input.name)) ? 1 : 0;
    default:
        return constant;
    }
}

// The two keys that a moment lies between, with one more on either side.
struct Segment {
    std::array<std::size_t, 4> keys{};
    std::array<float, 3> gaps{};
    float share = 0;
};

Segment segment_at(const Figure::Pose& pose, float time) {
    const auto count = std::ssize(pose.times);
    const bool loops = pose.loop > 0;
    time = loops ? time - pose.loop * std::floor(time / pose.loop) : std::clamp(time, pose.times[0], pose.times.back());
    const auto next = std::ranges::upper_bound(pose.times, time) - pose.times.begin();
    Segment segment;
    std::array<float, 4> times{};
    for (std::size_t place = 0; place < times.size(); ++place) {
        const std::ptrdiff_t key = next - 2 + static_cast<std::ptrdiff_t>(place);
        const std::ptrdiff_t within = loops ? (key + 2 * count) % count : std::clamp<std::ptrdiff_t>(key, 0, count - 1);
        segment.keys[place] = static_cast<std::size_t>(within);
        // Past the ends of a pose that does not loop, the last key stands again, so the curve ends flat.
        times[place] = pose.times[segment.keys[place]] +
                       static_cast<float>(key - within) * (loops ? pose.loop / static_cast<float>(count) : 1);
    }
    constexpr float least_gap = 1e-6F;
    for (std::size_t gap = 0; gap < segment.gaps.size(); ++gap)
        segment.gaps[gap] = std::max(least_gap, times[gap + 1] - times[gap]);
    segment.share = std::clamp((time - times[1]) / segment.gaps[1], 0.0F, 1.0F);
    return segment;
}

// Flat at a peak or a hold, so the curve never overshoots a key.
float slope_between(float before, float after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

float curve_at(const Segment& segment, const Figure::Pose::Track& track, float under) {
    std::array<float, 4> values{};
    std::ranges::transform(segment.keys, values.begin(), [&](std::size_t index) {
        return track.keys[index].value + (track.keys[index].kept ? under : 0);
    });
    const float change = values[2] - values[1];
    const auto [earlier, gap, later] = segment.gaps;
    const float leaving = slope_between((values[1] - values[0]) * gap / earlier, change);
    const float arriving = slope_between(change, (values[3] - values[2]) * gap / later);
    const float share = segment.share;
    return values[1] + change * smooth(share) + share * (1 - share) * (leaving * (1 - share) - arriving * share);
}

void lay_over(Channels& channels, const Figure::Pose& pose, float time, float weight) {
    const bool moves = pose.times.size() > 1;
    const Segment segment = moves ? segment_at(pose, time) : Segment{};
    for (const Figure::Pose::Track& track : pose.tracks) {
        float& channel = channels[track.channel];
        const Figure::Pose::Key first = track.keys.front();
        const float wanted = moves ? curve_at(segment, track, channel) : first.value + (first.kept ? channel : 0);
        channel = bounded(mix(channel, wanted, weight));
    }
}

}  // namespace

Poser::Poser(std::shared_ptr<const Figure> figure, const Parts& parts) : figure_(std::move(figure)) {
    for (const Figure::Input& input : figure_->inputs) {
        constants_.push_back(constant_of(input, parts));
        if (input.source == Source::state && std::ranges::count(figure_->poses, input.name, &Figure::Pose::name) > 0)
            posed_states_.emplace_back(input.name);
    }
}

bool Poser::has_pose_for(std::string_view label) const {
    return std::ranges::any_of(posed_states_, [label](std::string_view name) { return is_labelled(label, name); });
}

float Poser::clock_of(const Figure::Pose& pose, const Situation& now, std::span<const float> inputs) const {
    using Reading = Figure::Reading;
    if (pose.clock == Figure::Pose::Clock::input) return inputs[pose.over];
    const bool is_of_action = std::ranges::any_of(
        pose.states, [&](std::uint32_t state) { return is_action(now, figure_->inputs[state].name); });
    if (pose.clock == Figure::Pose::Clock::state_phase)
        return now[is_of_action ? Reading::action_phase : Reading::move_phase];
    return now[is_of_action ? Reading::action_time : Reading::move_time];
}

void Poser::pose(Situation now, Channels& channels, std::vector<float>& inputs) const {
    const Figure& figure = *figure_;
    if (has_pose_for(now.action)) now.clip = {};
    if (has_pose_for(now.action) || has_pose_for(now.clip)) forget_attack(now);
    channels = figure.rest;
    inputs = constants_;
    // What reads the controls waits until the other poses have set them.
    for (const bool reads_controls : {false, true}) {
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const Figure::Input& input = figure.inputs[index];
            if (input.reads_controls == reads_controls)
                inputs[index] = value_of(input, now, channels, inputs, inputs[index]);
        }
        for (const Figure::Pose& pose : figure.poses) {
            if (inputs[pose.when] != 0 && figure.inputs[pose.when].reads_controls == reads_controls)
                lay_over(channels, pose, clock_of(pose, now, inputs), inputs[pose.when]);
        }
    }
    for (const Figure::Joint& joint : figure.joints) {
        if (joint.when) channels[joint.channels + Figure::Joint::shown] = std::clamp(inputs[*joint.when], 0.0F, 1.0F);
    }
}

void spin_to(const Figure& figure, float seconds, Channels& channels) {
    for (const Figure::Joint& joint : figure.joints)
        channels[joint.channels + Figure::Joint::spun] = channels[joint.channels + Figure::Joint::spin] * seconds;
}

void ease_toward(const Figure& figure, const Channels& wanted, float share, float seconds, Channels& before,
                 Channels& shown) {
    constexpr float near_enough = 1e-6F;  // and so no channel creeps down to numbers that are slow to multiply
    shown.resize(wanted.size());
    // An angle eases the shorter way round, so a somersault does not unwind.
    for (const Figure::Joint& joint : share < 1 ? std::span(figure.joints) : std::span<const Figure::Joint>{}) {
        for (std::size_t angle = joint.channels + Figure::Joint::yaw; angle <= joint.channels + Figure::Joint::roll;
             ++angle) {
            if (std::abs(wanted[angle] - before[angle]) > 180)
                before[angle] = wanted[angle] + wrap_degrees(before[angle] - wanted[angle]);
        }
    }
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const float left = (before[index] - wanted[index]) * (1 - share);
        shown[index] = wanted[index] + (std::abs(left) > near_enough ? left : 0);
    }
    for (const Figure::Joint& joint : figure.joints) {
        shown[joint.channels + Figure::Joint::shown] = wanted[joint.channels + Figure::Joint::shown];
        float& spun = before[joint.channels + Figure::Joint::spun];
        if (spun != 0) spun = wrap_degrees(spun);
        shown[joint.channels + Figure::Joint::spun] = spun + shown[joint.channels + Figure::Joint::spin] * seconds;
    }
}

}  // namespace lunge::app
