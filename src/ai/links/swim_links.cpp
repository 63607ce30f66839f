// The surface is part of a swimmer's mesh, and it gets in by any drop or jump. These are the ways out, and under.

#include "flood.hpp"
#include "lunge/move/swim.hpp"
#include "survey.hpp"

namespace lunge::inline ai {
namespace {

constexpr float deepest_dive = 30;   // metres
constexpr float nearest_mouths = 3;  // metres between two that are looked into

// A place just inside an opening in the wall at a brink, and under it.
std::optional<Vec3> find_mouth(const Flood::Water& water, Vec3 afloat, Vec3 outward) {
    constexpr float step = 0.4F;
    const Vec3 inward = outward * (2 * water.body.radius + 0.3F);
    const std::optional<CastHit> bottom = water.cast(afloat, up(-deepest_dive));
    const float deepest = deepest_dive * (bottom ? bottom->fraction : 1) - 0.02F;
    for (int steps = 1; static_cast<float>(steps - 1) * step < deepest; ++steps) {
        const Vec3 feet = afloat - up(std::min(static_cast<float>(steps) * step, deepest));
        if (!water.floating_height(feet)) break;
        if (water.floating_height(feet + inward) && !water.cast(feet, inward) && !water.air_over(feet + inward))
            return feet + inward;
    }
    return std::nullopt;
}

void dive_through(LinkSurvey& survey, const Flood::Water& water, Vec3 from, Vec3 mouth) {
    constexpr std::size_t most_exits = 4;
    const Swim& swim = *survey.can.kind.parts.find<Swim>();
    const float range = swim.breath > 0 ? swim.breath * swim.speed : Bounds::infinity;
    std::vector<Vec3> exits;
    std::vector<Vec3> passed{from};
    Flood().search(water, mouth, std::nullopt, [&](Vec3 feet, float metres) {
        if (metres > range || exits.size() == most_exits) return Flood::Verdict::arrive;
        const std::optional<Vec3> air = water.air_over(feet);
        if (!air) return Flood::Verdict::go_on;
        const auto is_beside = [&](Vec3 other) {
            return distance(other, *air) < 2 * nearest_mouths &&
                   !survey.ground.blocks(other + up(survey.pools.depth()), *air + up(survey.pools.depth()));
        };
        const std::optional<Vec3> exit =
            std::ranges::none_of(passed, is_beside) ? survey.on_the_mesh(*air) : std::nullopt;
        if (!exit) return Flood::Verdict::turn_back;
        passed.push_back(*air);
        const auto is_new = [&](Vec3 other) { return survey.is_a_short_cut(other, *exit); };
        if (is_new(from) && std::ranges::all_of(exits, is_new)) exits.push_back(flat(*exit) + up(air->y));
        return Flood::Verdict::turn_back;
    });
    for (const Vec3 exit : exits) survey.try_link({from, flat(from) + up(mouth.y), exit, Link::Type::swim});
}

}  // namespace

float highest_bank(const Envelope& can) {
    const Swim* swim = can.kind.parts.find<Swim>();
    if (swim == nullptr) return 0;
    return std::max(floating_depth(can.body) + swim->bank_height, swim->jump_out ? can.rise : 0) + Terrain::stride;
}

bool propose_climb_out(LinkSurvey& survey, Vec3 afloat, Vec3 top) {
    const std::optional<Vec3> from = survey.trial.on_the_ground(afloat);
    if (!from || top.y - from->y > highest_bank(survey.can) ||
        length(flat(top - *from)) > 4 + 4 * survey.can.body.radius)
        return false;
    return survey.try_link({*from, *from, top, Link::Type::swim}).arrived;
}

void propose_dives(LinkSurvey& survey, const Terrain::Brink& brink, std::vector<Vec3>& mouths) {
    const CapsuleShape body = survey.can.body.shape();
    const auto cast = [&](Vec3 feet, Vec3 move) { return survey.trial.motor().cast(survey.ground, body, feet, move); };
    const auto floating_height = [&](Vec3 feet) { return survey.pools.floating_height(feet); };
    const Flood::Water water{body, survey.is_2d, cast, floating_height};
    // Brinks are farther apart than a passage need be wide.
    const int places = survey.is_2d ? 1 : 13;
    for (int place = 0; place < places; ++place) {
        const int steps = place % 2 == 0 ? place / 2 : -(place + 1) / 2;
        const Vec3 aside = cross(up(), brink.outward) * (Terrain::stride * static_cast<float>(steps));
        const std::optional<Vec3> from = survey.trial.on_the_ground(brink.point + aside);
        const std::optional<Vec3> mouth = from ? find_mouth(water, *from, brink.outward) : std::nullopt;
        if (!mouth || !survey.on_the_mesh(*from)) continue;
        // The two ends of a short passage are near each other too.
        const auto is_known = [&](Vec3 other) {
            return distance(other, *from) < nearest_mouths && survey.can_walk(other, *from);
        };
        if (std::ranges::any_of(mouths, is_known)) return;
        mouths.push_back(*from);
        return dive_through(survey, water, *from, *mouth);
    }
}

}  // namespace lunge::inline ai
