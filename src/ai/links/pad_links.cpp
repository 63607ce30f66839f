// From each floor beside a pad it sees where the throw lands by itself, and where else it can be steered to.

#include "survey.hpp"

namespace lunge::inline ai {
namespace {

class PadSurvey {
public:
    PadSurvey(LinkSurvey& survey, const Zone& pad)
        : survey_(survey), box_(pad.bounds.moved(pad.motion.origin)), velocity_(pad.velocity) {
        foot_ = flat(box_.center()) + up(box_.min.y);
        if (survey.is_2d) foot_.z = velocity_.z = 0;
    }

    void link_all() {
        const std::vector<Vec3> landings = steered_landings();
        for (const Vec3 from : starts()) {
            joined_.clear();
            link_free_flight(from);
            for (const Vec3 landing : landings) link(from, landing, 1);
        }
    }

private:
    [[nodiscard]] std::vector<Vec3> ways(int count) const {
        if (survey_.is_2d) return {{1, 0, 0}, {-1, 0, 0}};
        std::vector<Vec3> all;
        all.reserve(static_cast<std::size_t>(count));
        for (int index = 0; index < count; ++index)
            all.push_back(direction_of(360 * static_cast<float>(index) / static_cast<float>(count)));
        return all;
    }

    // It walks in, or steps down onto it.
    std::vector<Vec3> starts() {
        const Body& body = survey_.can.body;
        std::vector<Vec3> found;
        for (const Vec3 way : ways(4)) {
            const float edge = std::abs(dot(box_.size(), way)) / 2;
            const Terrain::Sweep sweep{foot_, way, edge + 2 * body.radius + 2, body.height,
                                       box_.size().y + survey_.can.drop};
            for (const Stretch& stretch : survey_.stretches_along(sweep)) {
                const Vec3 place = stretch.point_at(sweep, stretch.start() + Terrain::stride);
                if (const std::optional<Vec3> footing = survey_.trial.on_the_ground(place)) found.push_back(*footing);
            }
        }
        return found;
    }

    // The floors that are near enough to where the throw comes down at their height.
    std::vector<Vec3> steered_landings() {
        const Move& move = survey_.can.move;
        const float apex = velocity_.y > 0 ? velocity_.y * velocity_.y / (2 * move.gravity) : 0;
        const auto seconds_to = [&](float higher) {
            return velocity_.y / move.gravity + move.seconds_to_fall(std::max(0.01F, apex - higher));
        };
        const auto steering_in = [&](float seconds) {
            return std::min(move.speed, move.acceleration * move.air_control * seconds / 2) * seconds +
                   length(flat(box_.size())) / 2;
        };
        std::vector<Vec3> found;
        if (apex == 0) return found;
        const float longest = seconds_to(-survey_.can.drop);
        const float reach =
            std::min(4 * Envelope::longest_link, length(flat(velocity_)) * longest + steering_in(longest));
        std::vector<Vec3> headings = ways(8);
        if (!survey_.is_2d && flat(velocity_) != Vec3{}) headings.insert(headings.begin(), normalized(flat(velocity_)));
        for (const Vec3 way : headings) {
            const Terrain::Sweep sweep{foot_, way, reach, survey_.can.drop, apex + box_.size().y};
            for (const Stretch& stretch : survey_.stretches_along(sweep)) {
                const float seconds = seconds_to(stretch.heights.front() - foot_.y);
                const Vec3 drift = flat(velocity_) * seconds;
                const Vec3 place =
                    stretch.point_at(sweep, std::max(dot(drift, way), stretch.start() + 2 * Terrain::stride));
                if (length(flat(place - foot_) - drift) < steering_in(seconds)) found.push_back(place);
            }
        }
        std::ranges::stable_sort(found, {}, [this](Vec3 place) { return length(flat(place - foot_)); });
        return found;
    }

    void link_free_flight(Vec3 from) {
        const Trial::Outcome flight = survey_.trial.run(link_of(from, foot_, Trial::most_throws + 1), {});
        const std::optional<Vec3> landing = flight.arrived ? survey_.on_the_mesh(flight.end) : std::nullopt;
        // Steering makes it surer, unless the flight is turned by a wall.
        if (landing && !link(from, *landing, flight.throws)) link(from, *landing, flight.throws + 1);
    }

    bool link(Vec3 from, Vec3 to, std::uint32_t throws) {
        const auto is_joined = [&](Vec3 other) { return !survey_.is_a_short_cut(other, to); };
        if (!survey_.is_a_short_cut(from, to) || std::ranges::any_of(joined_, is_joined)) return true;
        if (!survey_.try_link(link_of(from, to, throws)).arrived) return false;
        joined_.push_back(to);
        return true;
    }

    [[nodiscard]] Link link_of(Vec3 from, Vec3 to, std::uint32_t throws) const {
        return {.from = from, .take_off = foot_, .to = to, .type = Link::Type::launch, .throws = throws};
    }

    LinkSurvey& survey_;
    Bounds box_;
    Vec3 velocity_;
    Vec3 foot_;
    std::vector<Vec3> joined_;  ///< The floors that this start has a link to.
};

}  // namespace

void propose_pad_links(LinkSurvey& survey, const Zone& pad) {
    PadSurvey(survey, pad).link_all();
}

}  // namespace lunge::inline ai
