#include "lunge/ai/link_shape.hpp"

#include "lunge/move/dash.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/wall.hpp"
#include "ways.hpp"

namespace lunge {
namespace {

// From the last point. Its middle is `bulge` over the straight line.
void add_arch(std::vector<Vec3>& points, Vec3 end, float bulge) {
    constexpr int pieces = 8;
    const Vec3 start = points.back();
    for (int piece = 1; piece <= pieces; ++piece) {
        const float share = static_cast<float>(piece) / pieces;
        points.push_back(start + (end - start) * share + up(4 * bulge * share * (1 - share)));
    }
}

// Of an arc that rises so far over its start.
float bulge_of(float rise, float higher) {
    const float roots = std::sqrt(rise) + std::sqrt(std::max(0.0F, rise - higher));
    return roots * roots / 4;
}

float rise_from_pad(const Link& link, const Rules& rules, float gravity) {
    for (const Zone& zone : rules.level().zones) {
        if (zone.type == Zone::Type::launch &&
            zone.bounds.moved(zone.motion.origin).grown(0.01F).contains(link.take_off))
            return zone.velocity.y * zone.velocity.y / (2 * gravity);
    }
    return 0;
}

void add_kicks(std::vector<Vec3>& points, const Link& link, const Rules& rules, const Parts& parts, float jump) {
    constexpr int most_kicks = 64;
    const Wall* wall = parts.find<Wall>();
    if (wall == nullptr || link.to.y - link.from.y < jump)
        return add_arch(points, (link.take_off + link.to) / 2 + up(jump / 2), jump);
    const Move& move = *parts.find<Move>();
    const float gain = wall->jump_speed.y * wall->jump_speed.y / (2 * move.gravity);
    const Vec3 heading = normalized(flat(link.to - link.from));
    Vec3 way = dot(link.take_off - link.from, heading) < 0 ? -heading : heading;
    points.resize(1);
    for (int kicks = 0; kicks < most_kicks; ++kicks, way = -way) {
        const Vec3 level = points.back() + up(kicks == 0 ? jump : gain);
        if (level.y > link.to.y) return;
        const std::optional<RayHit> hit =
            rules.fixed_geometry().raycast(level, level + way * kick_range(wall->jump_speed, move));
        add_arch(points, hit ? hit->point - way * parts.find<Body>()->radius : level, gain / 4);
    }
}

}  // namespace

std::vector<Vec3> shape_of(const Link& link, const Rules& rules, KindId kind) {
    const Parts& parts = rules.kinds()[kind].parts;
    const Move* move = parts.find<Move>();
    const float jump = parts.find<Jump>() != nullptr ? parts.find<Jump>()->height : 0;
    const float higher = link.to.y - link.take_off.y;
    std::vector points{link.from, link.take_off};
    if (move == nullptr || move->gravity <= 0) return {link.from, link.to};
    if (link.type == Link::Type::ladder || link.type == Link::Type::swim) {
        // A ladder, or a bank, goes up first. A dive goes along first.
        const bool dives = link.take_off.y < link.from.y;
        points.push_back(dives ? flat(link.to) + up(link.take_off.y) : flat(link.take_off) + up(link.to.y));
        points.push_back(link.to);
    } else if (link.type == Link::Type::launch) {
        add_arch(points, link.to, bulge_of(rise_from_pad(link, rules, move->gravity), higher));
    } else if (const Dash* dash = parts.find<Dash>(); dash != nullptr && link.type == Link::Type::dash) {
        const Vec3 way = flat(link.to - link.take_off);
        add_arch(points, link.to - limited(way, dash->speed * dash->duration), jump);
        points.push_back(link.to);
    } else {
        if (link.type == Link::Type::wall_jump) add_kicks(points, link, rules, parts, jump);
        add_arch(points, link.to, link.type == Link::Type::drop ? std::abs(higher) / 4 : 1);
    }
    return points;
}

}  // namespace lunge
