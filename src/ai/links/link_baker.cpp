// From each brink it looks outward for floors, and tries for each the ways down or across to it, and back up.

#include "link_baker.hpp"

#include <array>
#include <map>

#include "lunge/ai/catalog.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/combat/catalog.hpp"
#include "lunge/core/bytes.hpp"
#include "lunge/move/catalog.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/nav/cached_bake.hpp"
#include "lunge/nav/obstacle_index.hpp"
#include "lunge/sim/fixed_ground.hpp"
#include "survey.hpp"
#include "ways.hpp"

namespace lunge::inline ai {
namespace {

// In metres.
constexpr float brink_spacing = 2;
constexpr float nearest_twin = 1;  // links whose ends are both nearer than this are one

class Surveyor {
public:
    explicit Surveyor(LinkSurvey& survey) : survey_(survey), can_(survey.can), ground_(survey.ground) {}

    void survey(const Terrain::Brink& brink) {
        if (survey_.pools.is_under(brink.point)) return;
        if (survey_.pools.is_afloat(brink.point)) return propose_dives(survey_, brink, mouths_);
        joined_.clear();
        look_out(brink.point, brink.outward, can_.body.radius);
        if (survey_.is_2d || can_.apex == 0) return;
        // Stepping stones need not lie square to an edge.
        for (const float turn : {-40.0F, 40.0F})
            look_out(brink.point, turned(brink.outward, turn), can_.body.radius * 1.3F);
        propose_vault(survey_, brink, 0.75F * brink_spacing);
    }

private:
    // What is higher is found from its own brink, so a wall is the end. But a flyer may pass over one that is too
    // thin to have a floor on top.
    [[nodiscard]] float open_reach(Vec3 origin, Vec3 direction, float most) const {
        const auto reach_from = [&](Vec3 point) {
            const std::optional<RayHit> wall = ground_.raycast(point, point + direction * most);
            return wall ? most * wall->fraction : most;
        };
        const Vec3 eye = origin + up(std::max(can_.apex, can_.altitude) + can_.body.height / 2);
        const float reach = reach_from(eye);
        const float beyond = reach + 4 * can_.body.radius + 1;
        for (int metres = 1; can_.flies() && beyond < most && metres <= static_cast<int>(can_.rise); ++metres) {
            const Vec3 higher = eye + up(static_cast<float>(metres));
            if (ground_.blocks(eye, higher)) break;
            if (reach_from(higher) > beyond) return beyond + 1;
        }
        return reach;
    }

    void look_out(Vec3 origin, Vec3 direction, float to_the_edge) {
        const int most_floors = can_.flies() ? 2 : 4;
        const float below = std::max(can_.drop, can_.rise);
        const float most = can_.reach(-below) + std::max(dash_range(can_), side_kick_range(can_));
        const float reach = open_reach(origin, direction, most);
        if (reach < 3 * can_.body.radius) return;
        const Terrain::Sweep sweep{
            origin, direction, reach,
            can_.kicks ? Envelope::highest_chimney : std::max(below + survey_.pools.depth(), highest_bank(can_)),
            can_.body.step_height};
        int tried = 0;
        for (const Stretch& stretch : survey_.stretches_along(sweep)) {
            const float clear = to_the_edge + can_.body.radius + 0.15F;
            const Vec3 landing = stretch.point_at(sweep, std::max(stretch.start(), clear) + Terrain::stride);
            const auto is_beside = [&](Vec3 other) { return survey_.can_walk(other, landing); };
            if (length(flat(landing - origin)) < clear || std::ranges::any_of(joined_, is_beside)) continue;
            if (!survey_.is_a_short_cut(origin, landing)) continue;
            const bool down =
                try_down(origin, landing, to_the_edge) || try_long_drop(sweep, stretch, landing, to_the_edge);
            const bool back = origin.y - landing.y > can_.body.step_height && try_back(sweep, stretch, clear);
            if (down || back) joined_.push_back(landing);
            if (++tried == most_floors) return;
        }
    }

    bool try_down(Vec3 brink, Vec3 landing, float to_the_edge) {
        const float depth = brink.y - landing.y;
        const float across = length(flat(landing - brink));
        const bool is_a_plunge = survey_.pools.is_afloat(landing);
        if (depth > can_.drop + (is_a_plunge ? survey_.pools.depth() : 0)) return false;
        if (across <= can_.reach(-depth)) {
            if (can_.flies()) return survey_.try_leap(brink, landing, 0, Link::Type::flight);
            const bool can_drop = depth > can_.body.step_height &&
                                  across < can_.move.speed * can_.move.seconds_to_fall(depth) + 4 * can_.body.radius;
            if ((can_drop && survey_.try_leap(brink, landing, to_the_edge, Link::Type::drop)) ||
                (can_.apex > 0 && survey_.try_leap(brink, landing, to_the_edge, Link::Type::jump)))
                return true;
        }
        return try_far(brink, landing, to_the_edge);
    }

    // One that is fast cannot step off slowly enough to land near.
    bool try_long_drop(const Terrain::Sweep& sweep, const Stretch& stretch, Vec3 nearest, float to_the_edge) {
        const float depth = sweep.origin.y - nearest.y;
        if (can_.flies() || depth <= can_.body.step_height || depth > can_.drop) return false;
        const float flight = to_the_edge + slowest_drop * can_.move.speed * can_.move.seconds_to_fall(depth);
        const Vec3 landing = stretch.point_at(sweep, flight);
        return length(flat(landing - sweep.origin)) > length(flat(nearest - sweep.origin)) + 1 &&
               survey_.try_leap(sweep.origin, landing, to_the_edge, Link::Type::drop);
    }

    // Not for a floor that it can come to by way of one that is nearer.
    bool try_far(Vec3 start, Vec3 end, float to_the_edge) {
        if (!can_.dashes && !can_.kicks) return false;
        const auto leads_there = [&](Vec3 other) { return !survey_.is_a_short_cut(other, end); };
        return std::ranges::none_of(joined_, leads_there) && (propose_dash(survey_, start, end, to_the_edge) ||
                                                              propose_kick_across(survey_, start, end, to_the_edge));
    }

    bool try_back(const Terrain::Sweep& sweep, const Stretch& stretch, float clear) {
        const Vec3 top = survey_.walk_end(sweep.origin, sweep.origin - sweep.direction * Terrain::stride);
        const float nearest = std::max(stretch.start(), clear);
        const Vec3 foot = stretch.point_at(sweep, nearest);
        if (survey_.pools.is_afloat(foot)) return propose_climb_out(survey_, foot, top);
        const float to_the_edge = stretch.start() > clear ? can_.body.radius : 0;
        for (const float farther : {0.0F, 0.75F, 1.5F}) {
            if (nearest + farther >= static_cast<float>(stretch.end()) * Terrain::stride) break;
            if (try_up(stretch.point_at(sweep, nearest + farther), top, farther == 0 ? to_the_edge : 0)) return true;
        }
        if (survey_.pools.is_wading(foot) && propose_climb_out(survey_, foot, top)) return true;
        return (to_the_edge > 0 && try_far(foot, top, to_the_edge)) || propose_kicks_up(survey_, foot, top);
    }

    bool try_up(Vec3 foot, Vec3 top, float to_the_edge) {
        const float higher = top.y - foot.y;
        if (higher > can_.rise || length(flat(top - foot)) > can_.reach(higher)) return false;
        const Link::Type leap = higher > can_.apex ? Link::Type::climb : Link::Type::jump;
        return survey_.try_leap(foot, top, to_the_edge, can_.flies() ? Link::Type::flight : leap);
    }

    LinkSurvey& survey_;
    const Envelope& can_;
    const Collision& ground_;
    std::vector<Vec3> joined_;  ///< The floors that this brink has a link with.
    std::vector<Vec3> mouths_;
};

// A mesh's outline has many short edges, and one brink of those that are near and look the same way is enough. The
// widest follows the true edge best.
std::vector<Terrain::Brink> thinned(const std::vector<Terrain::Brink>& brinks, float spacing) {
    std::map<std::array<int, 4>, std::size_t> taken;
    std::vector<Terrain::Brink> kept;
    for (const Terrain::Brink& brink : brinks) {
        const auto cell = [](float steps) { return static_cast<int>(std::floor(steps)); };
        const Vec3 steps = brink.point / (0.75F * spacing);
        const std::array key{cell(steps.x), cell(brink.point.y + 0.3F), cell(steps.z),
                             cell(yaw_of(brink.outward) / 90 + 0.5F) & 3};
        const auto [place, is_new] = taken.emplace(key, kept.size());
        if (is_new) kept.push_back(brink);
        if (brink.width > 2 * kept[place->second].width) kept[place->second] = brink;
    }
    return kept;
}

std::vector<Link> without_twins(std::vector<Link> links) {
    std::ranges::stable_sort(links, {}, [](const Link& link) { return link.from.x; });
    std::vector<Link> kept;
    for (const Link& link : links) {
        auto other = kept.rbegin();
        const auto is_twin = [&] {
            return (other->type == link.type || link.type <= Link::Type::flight) &&
                   distance(other->from, link.from) < nearest_twin && distance(other->to, link.to) < nearest_twin;
        };
        while (other != kept.rend() && other->from.x > link.from.x - nearest_twin && !is_twin()) ++other;
        if (other == kept.rend() || !is_twin()) kept.push_back(link);
    }
    return kept;
}

// A part of the user's own may have changed, with no change to its tuning.
bool is_all_built_in(const Kind& kind) {
    Catalog known;
    known.parts.set(Body{});
    add_move_module(known);
    add_combat_module(known);
    add_ai_module(known);
    return std::ranges::all_of(kind.parts, [&](const Part& part) {
        const Part* listed = known.parts.find(part.type().name);
        return listed != nullptr && listed->type().class_id == part.type().class_id;
    });
}

// A share of the ladders and pads of a level.
void survey_zones(LinkSurvey& survey, std::span<const Bounds> ladders, const Level& level, std::size_t share,
                  std::size_t shares) {
    for (std::size_t index = share; index < ladders.size(); index += shares)
        propose_ladder_links(survey, ladders[index]);
    for (std::size_t index = share; index < level.zones.size(); index += shares) {
        const Zone& zone = level.zones[index];
        if (zone.type == Zone::Type::launch && !zone.motion.moves() && !survey.can.flies())
            propose_pad_links(survey, zone);
    }
}

Result<std::vector<Link>> survey_all(const Rules& rules, const Kind& kind, const Terrain& terrain,
                                     const Obstacles& obstacles, Executor* executor) {
    const Result<Rules> trial_rules = rules_for_trials(rules, kind);
    if (!trial_rules) return trial_rules.error();
    const FixedGround side_on(rules.level(), rules.fixed_geometry());
    const Collision& ground = rules.is_2d() ? static_cast<const Collision&>(side_on) : rules.fixed_geometry();
    const Envelope envelope(kind);
    const ObstacleIndex near(obstacles);
    const Pools pools(rules, kind);
    const Ladder* ladder = kind.parts.find<Ladder>();
    const bool climbs = ladder != nullptr && ladder->speed > 0 && !envelope.flies();
    const std::vector<Bounds> ladders = climbs ? ladders_of(rules.level()) : std::vector<Bounds>{};
    const float spacing = envelope.flies() ? 2 * brink_spacing : brink_spacing;
    const std::vector<Terrain::Brink> brinks =
        rules.is_2d() ? terrain.brinks(spacing) : thinned(terrain.brinks(spacing), spacing);
    std::vector<std::vector<Link>> found(std::min<std::size_t>(64, brinks.size() / 16 + 1));
    const bool whole = bake_each(executor, found.size(), [&](std::size_t batch) {
        LinkSurvey survey(envelope, terrain, ground, near.doors, *trial_rules, pools, found[batch]);
        Surveyor surveyor(survey);
        for (std::size_t index = brinks.size() * batch / found.size();
             index < brinks.size() * (batch + 1) / found.size(); ++index)
            surveyor.survey(brinks[index]);
        survey_zones(survey, ladders, rules.level(), batch, found.size());
    });
    if (!whole) return Error{"the bake was given up"};
    std::vector<Link> links;
    for (const std::vector<Link>& batch : found) links.insert(links.end(), batch.begin(), batch.end());
    return without_twins(std::move(links));
}

void add_setting(BakeKey& key, const Setting& setting) {
    std::visit(
        [&key]<class Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, std::string>) {
                key.add(std::span<const char>(value));
            } else if constexpr (std::is_same_v<Value, SettingList>) {
                key.add(std::uint64_t{value.values.size()});
                for (const std::string& name : value.keys) key.add(std::span<const char>(name));
                for (const Setting& item : value.values) add_setting(key, item);
            } else {
                key.add(value);
            }
        },
        setting);
}

}  // namespace

bool is_a_short_cut(Pathfinder& walker, Vec3 from, Vec3 to) {
    std::array<Vec3, 8> corners;
    const Path path = walker.find_path(from, to, corners);
    if (path.partial || !path.ends || path.corners == 0) return true;
    float walk = distance(from, corners[0]);
    for (std::size_t index = 1; index < path.corners; ++index) walk += distance(corners[index - 1], corners[index]);
    return walk > 1.5F * distance(from, to) + 2 * link_penalty;
}

std::uint64_t link_signature(const Kind& kind) {
    Catalog idle;  // the parts that never move a body that has no target
    add_combat_module(idle);
    add_ai_module(idle);
    BakeKey key;
    key.add(paths_of(kind)->max_drop);
    for (const Part& part : kind.parts) {
        if (idle.parts.find(part.type().name) != nullptr || part.type().is_state_of(Machine::brain)) continue;
        key.add(part.type().name.id());
        for (const Field& field : part.type().fields()) add_setting(key, field.get(part.tuning()));
    }
    return key.hash();
}

BakeCache cache_for_trials(const Rules& rules, const Kind& kind, const Obstacles& obstacles, Executor* executor,
                           std::string_view subject, std::uint64_t more) {
    const auto describe = [&](BakeKey& key) {
        key.add(rules.fixed_geometry().faces())
            .add(obstacles.hazards)
            .add(link_signature(kind))
            .add(simulation_version)
            .add(more);
        key.add(rules.tick_rate()).add(Flag(rules.is_2d())).add(rules.level().fatal_height.value_or(-Bounds::infinity));
        for (const Zone& zone : rules.level().zones) {
            if (matters_to_trials(zone))
                key.add(zone.bounds.moved(zone.motion.origin))
                    .add(static_cast<std::uint32_t>(zone.type))
                    .add(zone.velocity);
        }
        for (const TriangleMesh& door : obstacles.doors) key.add(door.faces());
        for (SurfaceId surface = 0; surface < rules.level().surfaces.size(); ++surface)
            key.add(Flag(rules.level().has_tag(surface, one_way_tag)));
    };
    return {is_all_built_in(kind) ? executor : nullptr, subject, describe};
}

Result<std::vector<Link>> bake_links(const Rules& rules, const Kind& kind, const Terrain& terrain,
                                     const Obstacles& obstacles, Executor* executor) {
    const Move* move = kind.parts.find<Move>();
    if (move == nullptr || move->speed <= 0 || (move->gravity <= 0 && kind.parts.find<Hover>() == nullptr))
        return std::vector<Link>{};
    const BakeCache cache = cache_for_trials(rules, kind, obstacles, executor, "links", 0);
    if (const std::optional<std::vector<std::byte>> kept = cache.find()) {
        std::string fault;
        std::vector<Link> links;
        ByteReader(*kept, fault).array(links);
        if (fault.empty() && are_sound(links)) return links;
    }
    Result<std::vector<Link>> links = survey_all(rules, kind, terrain, obstacles, executor);
    if (links && cache.keeps()) {
        ByteWriter out;
        out.array(*links);
        cache.keep(out.bytes());
    }
    return links;
}

bool are_sound(std::span<const Link> links) {
    constexpr Bounds sane = Bounds{{}, {}}.grown(1e7F);
    return std::ranges::all_of(links,
                               [&sane](const Link& link) {
                                   return sane.contains(link.from) && sane.contains(link.take_off) &&
                                          sane.contains(link.to) && distance(link.from, link.to) > 0.01F &&
                                          link.type <= Link::Type::vault && link.delay >= 0 && link.delay < 1e7F &&
                                          std::abs(link.yaw) < 1e7F;
                               }) &&
           std::ranges::is_sorted(links, {}, [](const Link& link) { return link.from.x; });
}

}  // namespace lunge::inline ai
