// From each spot on a platform's edge it looks outward for floors, at every pose, and tries each where it is nearest.

#include "dock_survey.hpp"

#include "gangway_trial.hpp"
#include "link_baker.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"

namespace lunge::inline ai {
namespace {

// A place ashore that a spot on a platform comes near.
struct Landing {
    const Vessel::Spot* spot = nullptr;
    float phase = 0;
    Vec3 deck;  ///< Where the spot then is.
    Vec3 shore;
    std::uint16_t floor = 0;

    [[nodiscard]] float span() const { return length(flat(shore - deck)); }
    [[nodiscard]] float awkwardness() const { return span() + 2 * std::abs(shore.y - deck.y); }
};

class DockSurveyor {
public:
    DockSurveyor(const Kind& kind, Vessel& vessel, Pathfinder& walker, const Terrain& terrain, const Collision& ground)
        : body_(*kind.parts.find<Body>()),
          move_(*kind.parts.find<Move>()),
          drop_(std::min(paths_of(kind)->max_drop, deepest)),
          vessel_(vessel),
          walker_(walker),
          terrain_(terrain),
          ground_(ground) {
        const Jump* jump = kind.parts.find<Jump>();
        if (jump == nullptr || jump->height <= 0) return;
        const auto jumps = static_cast<float>(1 + std::min(jump->air_jumps, 2));
        rise_ = jump->height * jumps + (kind.parts.find<Ledge>() != nullptr ? body_.height : body_.radius);
        leap_ = std::min(widest, move_.speed * jumps * 2 * std::sqrt(2 * jump->height / move_.gravity));
    }

    /// None, unless it leads from one floor to another.
    std::vector<Landing> landings(std::span<const Vessel::Spot> spots) {
        std::vector<Landing> all;
        for (const Vessel::Spot& spot : spots) std::ranges::copy(landings_of(spot), std::back_inserter(all));
        std::vector<Vec3> floors;
        for (Landing& landing : all) {
            const auto same =
                std::ranges::find_if(floors, [&](Vec3 floor) { return is_a_short_walk(floor, landing.shore); });
            landing.floor = static_cast<std::uint16_t>(same - floors.begin());
            if (same == floors.end()) floors.push_back(landing.shore);
        }
        std::ranges::stable_sort(all, {}, &Landing::floor);
        if (floors.size() < 2) all.clear();
        return all;
    }

    void try_both_ways(const Landing& landing, GangwayTrial& trial, ColliderId platform, std::vector<Gangway>& found) {
        Gangway gangway{.shore = landing.shore,
                        .inland = normalized(flat(landing.shore - landing.deck)),
                        .deck = landing.spot->point,
                        .inboard = -landing.spot->outward,
                        .platform = platform,
                        .span = landing.span(),
                        .floor = landing.floor,
                        .deck_part = landing.spot->part,
                        .deck_room = landing.spot->room};
        for (; gangway.shore_room < Gangway::longest_queue; ++gangway.shore_room) {
            const Vec3 next = gangway.shore + gangway.inland * (static_cast<float>(gangway.shore_room + 1) *
                                                                queue_spacing(body_.radius));
            if (!can_walk(gangway.shore, next) || !vessel_.keeps_clear_of(next)) break;
        }
        // A floor that is not at an end of the travel is passed twice in a cycle.
        constexpr float one_moment = 0.1F;  // seconds
        const bool is_passed_twice = vessel_.whole().motion.spin == Vec3{} && landing.phase > one_moment &&
                                     landing.phase < vessel_.cycle() / 2 - one_moment;
        for (const Gangway::Way way : {Gangway::Way::on, Gangway::Way::off}) {
            gangway.way = way;
            for (const bool is_return : {false, true}) {
                const bool descends = (vessel_.whole().motion.travel.y > 0) == is_return;
                const bool is_set_down = gangway.boards() && is_passed_twice && descends &&
                                         vessel_.sinks_through(*landing.spot, landing.shore.y);
                if ((is_return && !is_passed_twice) || is_set_down) continue;
                if (try_each_manner(gangway, landing, is_return ? vessel_.cycle() - landing.phase : landing.phase,
                                    trial))
                    found.push_back(gangway);
            }
        }
    }

private:
    // In metres.
    static constexpr float deepest = 6;
    static constexpr float widest = 8;
    static constexpr float widest_stride = 0.9F;
    static constexpr float same_storey = 1;

    // Of the span, what is not the body's own room at each end.
    [[nodiscard]] float gap_of(const Landing& landing) const {
        return landing.span() - landing.spot->inset - body_.radius;
    }

    [[nodiscard]] bool allows(Gangway::Manner manner, float gap, float higher) const {
        if (-higher > std::max(drop_, body_.step_height)) return false;
        if (manner == Gangway::Manner::jump) return leap_ > 0 && higher <= rise_ && gap <= leap_ + widest_stride;
        if (higher > 1.5F * body_.step_height) return false;
        if (manner == Gangway::Manner::walk) return gap <= widest_stride && -higher < body_.height / 2;
        return gap <= widest_stride + move_.speed * move_.seconds_to_fall(std::max(0.01F, -higher));
    }

    bool try_each_manner(Gangway& gangway, const Landing& landing, float phase, GangwayTrial& trial) const {
        const float higher = gangway.boards() ? landing.deck.y - landing.shore.y : landing.shore.y - landing.deck.y;
        const float to_the_edge = gangway.boards() ? gangway.span - landing.spot->inset : landing.spot->inset;
        constexpr float ample = 0.2F;  // seconds
        std::optional<Gangway> best;
        for (const Gangway::Manner manner : {Gangway::Manner::walk, Gangway::Manner::drop, Gangway::Manner::jump}) {
            if (best && best->open_for >= ample) break;
            gangway.manner = manner;
            if (allows(manner, gap_of(landing), higher) && trial.find_window(gangway, phase, to_the_edge) &&
                (!best || gangway.open_for > 2 * best->open_for))
                best = gangway;
        }
        gangway = best.value_or(gangway);
        return best.has_value();
    }

    [[nodiscard]] std::vector<Landing> floors_near(const Vessel::Spot& spot) const {
        const float nearest = spot.inset + body_.radius;
        const float depth = std::max({drop_, rise_, 1.5F * body_.step_height});
        const float reach =
            nearest + widest_stride + std::max(leap_, std::min(widest / 2, move_.speed * move_.seconds_to_fall(depth)));
        std::vector<Landing> close;
        for (const float phase : vessel_.phases()) {
            const Vec3 deck = vessel_.place_at(phase, spot.point);
            const Vec3 outward = vessel_.whole().motion.pose_at(phase).rotation * spot.outward;
            for (const Terrain::Floor& floor : terrain_.floors_along({deck, outward, reach, depth, depth})) {
                const float metres = static_cast<float>(floor.strides) * Terrain::stride;
                const Landing landing{&spot, phase, deck, flat(deck + outward * metres) + up(floor.height)};
                const float higher = floor.height - deck.y;
                if (metres >= nearest && (allows(Gangway::Manner::drop, gap_of(landing), -std::abs(higher)) ||
                                          allows(Gangway::Manner::jump, gap_of(landing), -std::abs(higher))))
                    close.push_back(landing);
            }
        }
        return close;
    }

    std::vector<Landing> landings_of(const Vessel::Spot& spot) {
        constexpr std::size_t most_landings = 32;
        constexpr float same_place = 0.05F;  // metres
        std::vector<Landing> close = floors_near(spot);
        // The mesh is only near the ground, and the moment is chosen by the heights.
        std::erase_if(close, [this](Landing& landing) { return !settle(landing.shore); });
        std::ranges::stable_sort(close, {}, &Landing::awkwardness);
        std::vector<Landing> kept;
        std::vector<Vec3> swept;
        for (const Landing& landing : close) {
            const auto is_known = [&](const Landing& other) {
                return std::abs(other.shore.y - landing.shore.y) < same_storey &&
                       (distance(other.shore, landing.shore) < 2 * widest_stride ||
                        can_walk(other.shore, landing.shore));
            };
            const auto is_here = [&](Vec3 other) { return distance(other, landing.shore) < same_place; };
            if (kept.size() == most_landings || std::ranges::any_of(swept, is_here) ||
                std::ranges::any_of(kept, is_known) || !is_open(landing))
                continue;
            if (vessel_.keeps_clear_of(landing.shore)) {
                kept.push_back(landing);
            } else {
                swept.push_back(landing.shore);
            }
        }
        return kept;
    }

    bool settle(Vec3& feet) const {
        const Vec3 range = up(body_.step_height + Terrain::stride);
        const std::optional<RayHit> floor = ground_.find_floor(feet + range, feet - range);
        if (floor) feet = floor->point;
        return floor.has_value();
    }

    [[nodiscard]] bool is_open(const Landing& landing) const {
        const Vec3 chest = up(body_.height / 2);
        const float top = std::max(landing.deck.y, landing.shore.y);
        const Vec3 over_the_deck = flat(landing.deck) + up(top) + chest;
        const Vec3 over_the_shore = flat(landing.shore) + up(top) + chest;
        return !ground_.blocks(over_the_deck, over_the_shore) && !ground_.blocks(landing.deck + chest, over_the_deck) &&
               !ground_.blocks(landing.shore + chest, over_the_shore);
    }

    bool can_walk(Vec3 from, Vec3 to) {
        const Vec3 miss = walker_.walk_straight(from, to).value_or(from) - to;
        return length(flat(miss)) < 0.1F && std::abs(miss.y) < same_storey;
    }

    bool is_a_short_walk(Vec3 from, Vec3 to) {
        return std::abs(from.y - to.y) < same_storey && !is_a_short_cut(walker_, from, to);
    }

    Body body_;
    Move move_;
    float drop_;
    float rise_ = 0;
    float leap_ = 0;
    Vessel& vessel_;
    Pathfinder& walker_;
    const Terrain& terrain_;
    const Collision& ground_;
};

}  // namespace

std::vector<Gangway> survey_docks(const Kind& kind, Vessel& vessel, ColliderId platform, Pathfinder& walker,
                                  const Terrain& terrain, const Collision& ground,
                                  FunctionRef<Setup()> setup_for_its_trials) {
    DockSurveyor surveyor(kind, vessel, walker, terrain, ground);
    const std::vector<Vessel::Spot> spots = vessel.spots();
    const std::vector<Landing> landings = surveyor.landings(spots);
    std::vector<Gangway> gangways;
    if (landings.empty()) return gangways;
    GangwayTrial trial(setup_for_its_trials(), vessel, ground);
    for (const Landing& landing : landings) surveyor.try_both_ways(landing, trial, platform, gangways);
    return gangways;
}

}  // namespace lunge::inline ai
