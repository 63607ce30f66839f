#pragma once

#include "lunge/ai/gangway.hpp"
#include "lunge/collide/box_tree.hpp"
#include "lunge/nav/navigation.hpp"

namespace lunge::inline ai {

/// Whether it may pass a door. One that shut in front of a leap would drop the body.
constexpr bool may_pass_a_door(Link::Type type) {
    using Type = Link::Type;
    return type == Type::ladder || type == Type::swim || type == Type::ride || type == Type::vault;
}

/// The numbers of the doors that such a link passes when they are closed, in rising order.
std::vector<std::uint32_t> doors_on(const Link& link, const Rules& rules, KindId kind,
                                    std::span<const Gangway> gangways, const BoxTree& doors);

}  // namespace lunge::inline ai
