// From each brink it looks outward for floors, and tries for each the ways down or across to it, and back up.

#include "link_baker.hpp"

#include <array>
#include <set>

#include "lunge/ai/catalog.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/combat/catalog.hpp"
#include "lunge/core/bytes.hpp"
#include "lunge/move/catalog.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/nav/cached_bake.hpp"
#include "lunge/nav/obstacle_index.hpp"
#include "lunge/sim/fixed_ground.hpp"
#include "trial.hpp"

namespace lunge::inline ai {
namespace {

// In metres.
constexpr float brink_spacing = 2;
constexpr float longest_link = 16;
constexpr float highest_link = 12;
constexpr float longest_run_up = 3;
constexpr float nearest_twin = 1;  // links whose ends are both nearer than this are one

// More than a kind could do, so that nothing is missed and little is tried in vain.
struct Envelope {
    explicit Envelope(const Kind& kind)
        : body(*kind.parts.find<Body>()), move(*kind.parts.find<Move>()), drop(paths_of(kind)->max_drop) {
        if (const Hover* hover = kind.parts.find<Hover>()) {
            altitude = hover->height;
            rise = drop = highest_link;
        } else if (const Jump* jump = kind.parts.find<Jump>(); jump != nullptr && jump->height > 0) {
            const auto air_jumps = static_cast<float>(std::min(jump->air_jumps, 8));
            apex = jump->height * (1 + air_jumps * jump->air_power * jump->air_power);
            seconds_aloft = std::sqrt(2 * jump->height / move.gravity) * (1.3F + 2 * air_jumps * jump->air_power);
            const Ledge* ledge = kind.parts.find<Ledge>();
            rise = std::min(highest_link,
                            apex + body.radius + (ledge != nullptr ? body.height / 2 + ledge->probe_height : 0));
        }
    }

    [[nodiscard]] bool flies() const { return altitude > 0; }

    /// Between the two floors' edges, for an end that is so much higher than the start.
    [[nodiscard]] float reach(float higher) const {
        if (flies()) return longest_link;
        const float falling = move.seconds_to_fall(std::max(0.01F, std::max(apex, rise) - higher));
        return std::min(longest_link,
                        (seconds_aloft + falling) * std::max(move.speed, move.sprint_speed) + 4 * body.radius + 0.5F);
    }

    Body body;
    Move move;
    float drop = 0;
    float rise = 0;
    float apex = 0;
    float seconds_aloft = 0;
    float altitude = 0;
};

// A run of floor along a sweep.
struct Stretch {
    int first = 0;
    std::vector<float> heights;

    [[nodiscard]] int end() const { return first + static_cast<int>(heights.size()); }
};

std::vector<Stretch> stretches_of(std::vector<Terrain::Floor> floors) {
    constexpr float steepest = 0.45F;  // metres in a stride
    std::ranges::sort(floors, {}, [](const Terrain::Floor& floor) { return std::pair(floor.strides, floor.height); });
    std::vector<Stretch> stretches;
    for (const Terrain::Floor& floor : floors) {
        const auto same = std::ranges::find_if(stretches, [&](const Stretch& stretch) {
            return stretch.end() >= floor.strides && std::abs(stretch.heights.back() - floor.height) < steepest;
        });
        if (same == stretches.end()) {
            stretches.push_back({floor.strides, {floor.height}});
        } else if (same->end() == floor.strides) {
            same->heights.push_back(floor.height);
        }
    }
    return stretches;
}

class Surveyor {
public:
    Surveyor(const Envelope& envelope, const Terrain& terrain, const Collision& ground, const BoxTree& doors,
             const Rules& trial_rules)
        : can_(envelope),
          terrain_(terrain),
          ground_(ground),
          doors_(doors),
          is_2d_(trial_rules.is_2d()),
          pathfinder_(terrain.make_pathfinder()),
          trial_(trial_rules, ground) {}

    void survey(const Terrain::Brink& brink, std::vector<Link>& links) {
        links_ = &links;
        joined_.clear();
        look_out(brink.point, brink.outward, can_.body.radius);
        if (is_2d_ || can_.apex == 0) return;
        // Stepping stones need not lie square to an edge.
        for (const float turn : {-40.0F, 40.0F})
            look_out(brink.point, turned(brink.outward, turn), can_.body.radius * 1.3F);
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
        const float reach = open_reach(origin, direction, can_.reach(-below));
        if (reach < 3 * can_.body.radius) return;
        int tried = 0;
        for (const Stretch& stretch :
             stretches_of(terrain_.floors_along({origin, direction, reach, below, can_.body.step_height}))) {
            const auto point_at = [&](float metres) {
                const int strides =
                    std::clamp(static_cast<int>(std::ceil(metres / Terrain::stride)), stretch.first, stretch.end() - 1);
                return flat(origin + direction * (static_cast<float>(strides) * Terrain::stride)) +
                       up(stretch.heights[static_cast<std::size_t>(strides - stretch.first)]);
            };
            const float near = static_cast<float>(stretch.first) * Terrain::stride;
            const float clear = to_the_edge + can_.body.radius + 0.15F;
            const Vec3 landing = point_at(std::max(near + Terrain::stride, clear + Terrain::stride));
            const auto is_beside = [&](Vec3 other) { return can_walk(other, landing); };
            if (length(flat(landing - origin)) < clear || std::ranges::any_of(joined_, is_beside)) continue;
            if (!is_a_short_cut(*pathfinder_, origin, landing)) continue;
            const bool down = try_down(origin, landing, to_the_edge);
            bool back = false;
            if (origin.y - landing.y > can_.body.step_height) {
                const Vec3 top =
                    pathfinder_->walk_straight(origin, origin - direction * Terrain::stride).value_or(origin);
                for (const float farther : {0.0F, 0.75F, 1.5F}) {
                    const float metres = std::max(near, clear) + farther;
                    if (back || metres >= static_cast<float>(stretch.end()) * Terrain::stride) break;
                    back = try_up(point_at(metres), top, farther == 0 && near > clear ? can_.body.radius : 0);
                }
            }
            if (down || back) joined_.push_back(landing);
            if (++tried == most_floors) return;
        }
    }

    bool can_walk(Vec3 from, Vec3 to) {
        return distance(pathfinder_->walk_straight(from, to).value_or(from), to) < 0.3F;
    }

    bool try_down(Vec3 brink, Vec3 landing, float to_the_edge) {
        const float depth = brink.y - landing.y;
        const float across = length(flat(landing - brink));
        if (depth > can_.drop || across > can_.reach(-depth)) return false;
        if (can_.flies()) return attempt(brink, landing, 0, Link::Type::flight);
        const bool can_drop = depth > can_.body.step_height &&
                              across < can_.move.speed * can_.move.seconds_to_fall(depth) + 4 * can_.body.radius;
        return (can_drop && attempt(brink, landing, to_the_edge, Link::Type::drop)) ||
               (can_.apex > 0 && attempt(brink, landing, to_the_edge, Link::Type::jump));
    }

    bool try_up(Vec3 foot, Vec3 top, float to_the_edge) {
        const float higher = top.y - foot.y;
        if (higher > can_.rise || length(flat(top - foot)) > can_.reach(higher)) return false;
        const Link::Type leap = higher > can_.apex ? Link::Type::climb : Link::Type::jump;
        return attempt(foot, top, to_the_edge, can_.flies() ? Link::Type::flight : leap);
    }

    // It leaves the ground `beyond` metres past `start`.
    bool attempt(Vec3 start, Vec3 end, float beyond, Link::Type type) {
        const Vec3 heading = normalized(flat(end - start));
        const float speed = std::max(can_.move.speed, can_.move.sprint_speed);
        const bool is_far = length(flat(end - start)) > 1.5F + 2 * can_.body.radius;
        const float run_up =
            is_far && !can_.flies() ? std::min(longest_run_up, speed * speed / (2 * can_.move.acceleration)) : 0.1F;
        const std::optional<Vec3> footing =
            trial_.on_the_ground(pathfinder_->walk_straight(start, start - heading * run_up).value_or(start));
        if (!footing) return false;
        const Vec3 from = *footing;
        const Link link{from, start + heading * beyond, end, type};
        const Bounds lane =
            Bounds{from, from + up(can_.body.height + can_.apex)}.swept(end - from).grown(can_.body.radius);
        if (length(flat(end - from)) < can_.body.radius ||
            doors_.any_in(lane, [](std::uint32_t /*door*/) { return true; }) || !trial_.proves(link))
            return false;
        links_->push_back(link);
        return true;
    }

    const Envelope& can_;
    const Terrain& terrain_;
    const Collision& ground_;
    const BoxTree& doors_;
    bool is_2d_;
    std::unique_ptr<Pathfinder> pathfinder_;
    Trial trial_;
    std::vector<Link>* links_ = nullptr;
    std::vector<Vec3> joined_;  ///< The floors that this brink has a link with.
};

// A mesh's outline has many short edges, and one brink of those that are near and look the same way is enough.
std::vector<Terrain::Brink> thinned(std::vector<Terrain::Brink> brinks, float spacing) {
    std::set<std::array<int, 4>> taken;
    std::erase_if(brinks, [&](const Terrain::Brink& brink) {
        const auto cell = [](float steps) { return static_cast<int>(std::floor(steps)); };
        const Vec3 steps = brink.point / (0.75F * spacing);
        return !taken
                    .insert({cell(steps.x), cell(brink.point.y + 0.3F), cell(steps.z),
                             cell(yaw_of(brink.outward) / 90 + 0.5F) & 3})
                    .second;
    });
    return brinks;
}

std::vector<Link> without_twins(std::vector<Link> links) {
    std::ranges::stable_sort(links, {}, [](const Link& link) { return link.from.x; });
    std::vector<Link> kept;
    for (const Link& link : links) {
        auto other = kept.rbegin();
        const auto is_twin = [&] {
            return distance(other->from, link.from) < nearest_twin && distance(other->to, link.to) < nearest_twin;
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

Result<std::vector<Link>> survey_all(const Rules& rules, const Kind& kind, const Terrain& terrain,
                                     const Obstacles& obstacles, Executor* executor) {
    const Result<Rules> trial_rules = rules_for_trials(rules, kind);
    if (!trial_rules) return trial_rules.error();
    const FixedGround side_on(rules.level(), rules.fixed_geometry());
    const Collision& ground = rules.is_2d() ? static_cast<const Collision&>(side_on) : rules.fixed_geometry();
    const Envelope envelope(kind);
    const ObstacleIndex near(obstacles);
    const float spacing = envelope.flies() ? 2 * brink_spacing : brink_spacing;
    const std::vector<Terrain::Brink> brinks =
        rules.is_2d() ? terrain.brinks(spacing) : thinned(terrain.brinks(spacing), spacing);
    std::vector<std::vector<Link>> found(std::min<std::size_t>(64, brinks.size() / 16 + 1));
    const bool whole = bake_each(executor, found.size(), [&](std::size_t batch) {
        Surveyor surveyor(envelope, terrain, ground, near.doors, *trial_rules);
        for (std::size_t index = brinks.size() * batch / found.size();
             index < brinks.size() * (batch + 1) / found.size(); ++index)
            surveyor.survey(brinks[index], found[batch]);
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
    return BakeCache(is_all_built_in(kind) ? executor : nullptr, subject, [&](BakeKey& key) {
        key.add(rules.fixed_geometry().faces())
            .add(obstacles.hazards)
            .add(link_signature(kind))
            .add(simulation_version)
            .add(more);
        key.add(rules.tick_rate()).add(Flag(rules.is_2d())).add(rules.level().fatal_height.value_or(-Bounds::infinity));
        for (const TriangleMesh& door : obstacles.doors) key.add(door.faces());
        for (SurfaceId surface = 0; surface < rules.level().surfaces.size(); ++surface)
            key.add(Flag(rules.level().has_tag(surface, one_way_tag)));
    });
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
                                          link.type <= Link::Type::wall_jump && link.delay >= 0 && link.delay < 1e7F;
                               }) &&
           std::ranges::is_sorted(links, {}, [](const Link& link) { return link.from.x; });
}

}  // namespace lunge::inline ai
