#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/move/move.hpp"
#include "lunge/nav/terrain.hpp"
#include "trial.hpp"

// What proposing a link of any sort needs. Each sort has a source file of its own.

namespace lunge::inline ai {

/// More than a kind could do, so that nothing is missed and little is tried in vain. All is in metres and seconds.
struct Envelope {
    static constexpr float longest_link = 16;
    static constexpr float highest_link = 12;
    static constexpr float highest_chimney = 40;

    explicit Envelope(const Kind& of);

    [[nodiscard]] bool flies() const { return altitude > 0; }

    /// Between the two floors' edges, for an end that is so much higher than the start.
    [[nodiscard]] float reach(float higher) const;

    const Kind& kind;
    Body body;
    Move move;
    float drop = 0;
    float rise = 0;
    float apex = 0;
    float seconds_aloft = 0;
    float altitude = 0;
    bool dashes = false;
    bool kicks = false;  ///< Off walls.
};

/// A run of floor along a sweep.
struct Stretch {
    int first = 0;
    std::vector<float> heights;

    [[nodiscard]] int end() const { return first + static_cast<int>(heights.size()); }
    [[nodiscard]] float start() const { return static_cast<float>(first) * Terrain::stride; }

    /// Its point that is nearest to being so far along.
    [[nodiscard]] Vec3 point_at(const Terrain::Sweep& sweep, float metres) const;
};

/// One thread's view of a level, as one kind meets it.
class LinkSurvey {
public:
    LinkSurvey(const Envelope& envelope, const Terrain& mesh, const Collision& solids, const BoxTree& doors,
               const Rules& trial_rules, const Pools& waters, std::vector<Link>& found);

    [[nodiscard]] std::vector<Stretch> stretches_along(const Terrain::Sweep& sweep) const;
    [[nodiscard]] Vec3 walk_end(Vec3 from, Vec3 to);
    [[nodiscard]] bool can_walk(Vec3 from, Vec3 to);
    /// Whether the walk between two places is long enough to be worth a link, or there is none.
    [[nodiscard]] bool is_a_short_cut(Vec3 from, Vec3 to);
    [[nodiscard]] std::optional<Vec3> on_the_mesh(Vec3 place);

    /// Tries a leap that leaves the ground `beyond` metres past `start`, and keeps it if it is proved.
    bool try_leap(Vec3 start, Vec3 end, float beyond, Link::Type type);

    /// Tries a link from several starts, and keeps it, with what its time costs, if each arrives. Returns the last.
    Trial::Outcome try_link(Link link);

    const Envelope& can;
    const Terrain& terrain;
    const Collision& ground;
    const Pools& pools;
    const bool is_2d;
    Trial trial;
    std::vector<Link>& links;

private:
    [[nodiscard]] bool has_come_to(const Link& link, Vec3 place);

    const BoxTree& doors_;
    std::unique_ptr<Pathfinder> pathfinder_;
};

/// The level's fixed ladders. Zones that go on from each other are one.
std::vector<Bounds> ladders_of(const Level& level);
void propose_ladder_links(LinkSurvey& survey, const Bounds& ladder);

void propose_pad_links(LinkSurvey& survey, const Zone& pad);

/// Over its feet as it floats, or 0.
float highest_bank(const Envelope& can);
bool propose_climb_out(LinkSurvey& survey, Vec3 afloat, Vec3 top);
/// `mouths` are the passages that have been looked into.
void propose_dives(LinkSurvey& survey, const Terrain::Brink& brink, std::vector<Vec3>& mouths);

/// Through a window or over a fence that is within so many metres along the wall.
void propose_vault(LinkSurvey& survey, const Terrain::Brink& brink, float within);

// For where no plain leap was proved.

/// How much farther than a leap these may go.
float dash_range(const Envelope& can);
float side_kick_range(const Envelope& can);
bool propose_dash(LinkSurvey& survey, Vec3 start, Vec3 end, float to_the_edge);
bool propose_kick_across(LinkSurvey& survey, Vec3 start, Vec3 end, float to_the_edge);
bool propose_kicks_up(LinkSurvey& survey, Vec3 foot, Vec3 top);

}  // namespace lunge::inline ai
