#include <algorithm>
#include <bit>

#include "sim/rules_data.hpp"

namespace lunge {

KindLayout::KindLayout(const Kind& kind) : body(kind.parts.find<Body>()), team(kind.team) {
    constexpr std::size_t widest_alignment = 8;
    const auto reserve = [this](std::size_t size, std::size_t alignment) {
        const auto offset = static_cast<std::uint32_t>((memory_size + alignment - 1) / alignment * alignment);
        memory_size = offset + static_cast<std::uint32_t>(size);
        return offset;
    };
    std::array<std::size_t, machine_count> active_sizes{};
    for (const Part& part : kind.parts) {
        const PartType& type = part.type();
        const BoundPart bound{&type, part.tuning(), type.class_id, reserve(type.kept.size, type.kept.alignment)};
        parts.push_back(bound);
        if (type.tick != nullptr) ticking[static_cast<std::size_t>(type.phase)].push_back(bound);
        if (type.adjust_intent != nullptr) adjusting.push_back(bound);
        if (type.adjust_aim != nullptr) aiming.push_back(bound);
        if (type.intercept != nullptr) intercepting.push_back(bound);
        if (type.receive != nullptr) receiving.push_back(bound);
        if (type.hear != nullptr) hearing.push_back(bound);
        if (type.present != nullptr) presenting.push_back(bound);
        if (type.pace != nullptr) pacing.push_back(bound);
        if (type.wants != nullptr) {
            const auto machine = static_cast<std::size_t>(type.machine);
            states[machine].push_back(bound);
            active_sizes[machine] = std::max(active_sizes[machine], type.active.size);
        }
    }
    slots.resize(std::bit_ceil(4 * parts.size() + 1));
    for (const BoundPart& part : parts) {
        const auto index = static_cast<std::size_t>(&detail::slot_for(slots, part.class_id) - slots.data());
        slots[index] = {part.class_id, part.kept_offset, part.tuning};
    }
    for (std::size_t machine = 0; machine < machine_count; ++machine) {
        active_offsets[machine] = reserve(active_sizes[machine], widest_alignment);
        std::ranges::stable_sort(states[machine], std::greater{},
                                 [](const BoundPart& state) { return state.type->priority; });
    }
    std::ranges::stable_sort(intercepting, {}, [](const BoundPart& part) { return part.type->hit_order; });
    reserve(0, widest_alignment);  // so that the next actor's block is aligned too
}

}  // namespace lunge
