#include "link_doors.hpp"

#include "lunge/ai/link_shape.hpp"
#include "ride_baker.hpp"

namespace lunge::inline ai {

std::vector<std::uint32_t> doors_on(const Link& link, const Rules& rules, KindId kind,
                                    std::span<const Gangway> gangways, const BoxTree& doors) {
    std::vector<std::uint32_t> found;
    if (doors.empty() || !may_pass_a_door(link.type)) return found;
    const Body& body = *rules.kinds()[kind].parts.find<Body>();
    const auto look_along = [&](Vec3 from, Vec3 to) {
        doors.for_each_in(passed_by(body, from, to), [&found](std::uint32_t door) { found.push_back(door); });
    };
    if (link.type == Link::Type::ride) {
        for (const Gangway& gangway : of_one_vessel(gangways, link.platform)) {
            if (gangway.shore == (gangway.boards() ? link.from : link.to)) look_along(gangway.shore, gangway.dock());
        }
    } else {
        const std::vector<Vec3> shape = shape_of(link, rules, kind);
        for (std::size_t end = 1; end < shape.size(); ++end) look_along(shape[end - 1], shape[end]);
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

}  // namespace lunge::inline ai
