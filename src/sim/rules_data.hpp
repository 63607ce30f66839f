#pragma once

#include "lunge/sim/rules.hpp"

namespace lunge {

/// One part of one kind, ready to be called.
struct BoundPart {
    const PartType* type = nullptr;
    const void* tuning = nullptr;
    std::uint32_t name_id = 0;
    std::uint32_t kept_offset = 0;
};

/// Where a kind's data lies in each actor's block of memory, and which hooks it has.
struct KindLayout {
    explicit KindLayout(const Kind& kind);

    [[nodiscard]] const BoundPart* find(Name name) const {
        for (const BoundPart& part : parts) {
            if (part.name_id == name.id()) return &part;
        }
        return nullptr;
    }

    const Body* body = nullptr;
    Team team;
    std::vector<BoundPart> parts;
    std::array<std::vector<BoundPart>, phase_count> ticking;
    std::vector<BoundPart> receiving;
    std::array<std::vector<BoundPart>, machine_count> states;  ///< Highest priority first.
    std::array<std::uint32_t, machine_count> active_offsets{};
    std::uint32_t memory_size = 0;
    KindId first_variant = 0;
    std::uint32_t variant_count = 0;
};

struct Rules::Data {
    int tick_rate = 0;
    float time_scale = 0;
    Level level;
    TriangleMesh fixed_geometry;
    std::vector<TriangleMesh> platforms;
    float lowest_survivable = 0;  ///< A body that falls below this height dies.
    std::vector<Kind> kinds;
    std::vector<KindLayout> layouts;
    std::array<bool, phase_count> has_ticking_parts{};
    Systems systems;
};

}  // namespace lunge
