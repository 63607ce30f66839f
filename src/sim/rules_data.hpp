#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

/// One part of one kind, ready to be called.
struct BoundPart {
    const PartType* type = nullptr;
    const void* tuning = nullptr;
    std::uint32_t class_id = 0;
    std::uint32_t kept_offset = 0;
};

/// Where a kind's data lies in each actor's block of memory, and which hooks it has.
struct KindLayout {
    explicit KindLayout(const Kind& kind);

    [[nodiscard]] const BoundPart* find(std::uint32_t class_id) const {
        for (const BoundPart& part : parts) {
            if (part.class_id == class_id) return &part;
        }
        return nullptr;
    }

    [[nodiscard]] bool has_brain() const { return !states[static_cast<std::size_t>(Machine::brain)].empty(); }

    /// Null when that machine of the actor is in no state.
    [[nodiscard]] const BoundPart* state_of(const Actor& actor, std::size_t machine) const {
        return actor.states[machine] != 0 ? &states[machine][actor.states[machine] - 1U] : nullptr;
    }

    const Body* body = nullptr;
    Team team;
    std::vector<BoundPart> parts;
    std::vector<detail::PartSlot> slots;
    std::array<std::vector<BoundPart>, phase_count> ticking;
    std::vector<BoundPart> adjusting;
    std::vector<BoundPart> aiming;
    std::vector<BoundPart> intercepting;  ///< In the order of the hit pipeline.
    std::vector<BoundPart> receiving;
    std::vector<BoundPart> hearing;
    std::vector<BoundPart> presenting;
    std::vector<BoundPart> pacing;
    std::array<std::vector<BoundPart>, machine_count> states;  ///< Highest priority first.
    std::array<std::uint32_t, machine_count> active_offsets{};
    std::uint32_t memory_size = 0;
    KindId first_variant = 0;
    std::uint32_t variant_count = 0;
};

/// A number that a `Modifier` can change.
struct ModifiableNumber {
    std::uint32_t id = 0;  ///< Of its name, such as "move.speed".
    const PartType* part = nullptr;
    Field field;
};

struct Rules::Data {
    [[nodiscard]] const TriangleMesh& mesh_of(const Collider& collider) const {
        if (collider.is_platform()) return platforms[collider.id - 1];
        return collider.shape == unit_box ? box : shapes[collider.shape];
    }

    std::string id;
    SceneSource source;
    std::vector<CastMember> cast;
    bool is_2d = false;
    int tick_rate = 0;
    float time_scale = 0;
    Level level;
    TriangleMesh fixed_geometry;
    std::vector<std::uint8_t> one_way;  ///< By surface.
    std::vector<TriangleMesh> platforms;
    std::vector<TriangleMesh> shapes;
    TriangleMesh box;
    float lowest_point = 0;           ///< Of the level and its platforms.
    std::vector<Bounds> zone_ranges;  ///< All that each zone ever covers.
    BoxTree zone_tree;                ///< Of those.
    std::vector<Bounds> platform_ranges;
    bool has_slow_zones = false;
    bool has_launch_pads = false;
    bool has_conveyors = false;
    std::vector<std::size_t> hazards;
    std::vector<Kind> kinds;
    std::size_t listed_kinds = 0;  ///< The rest are their variants.
    std::vector<KindLayout> layouts;
    std::array<bool, phase_count> has_ticking_parts{};
    std::array<bool, phase_count> has_systems{};
    bool has_listeners = false;  ///< Whether any part or system has a `hear`.
    bool has_earshots = false;
    std::vector<ModifiableNumber> numbers;  ///< In the order of their ids.
    Systems systems;
    std::vector<OwnButton> buttons;
};

struct detail::Access {
    template <class Owner>
    static auto& data_of(const Owner& owner) {
        return *owner.data_;
    }
};

inline const Rules::Data& data_of(const Rules& rules) {
    return detail::Access::data_of(rules);
}

}  // namespace lunge
