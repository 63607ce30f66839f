#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

struct Status {
    float duration = 3;
    float damage = 0;
    Symbol type{};
    float interval = 0.5F;
    float speed = 1;

    static std::vector<Field> fields();
};

/// Gives an actor a status, or starts it again. A part posts it, and a host sends it to no actor.
struct Inflict {
    static constexpr Name name{"lunge.inflict"};
    ActorId victim{};
    NameId status{};
    ActorId by{};
};

/// One status of one actor.
struct Affliction {
    ActorId victim;
    ActorId by;
    NameId status;
    float seconds_left = 0;
    float unpaid = 0;          ///< Seconds of its damage that have not been dealt yet.
    std::uint32_t deaths = 0;  ///< The victim's, since one more ends it.

    [[nodiscard]] constexpr std::pair<std::uint32_t, std::uint32_t> order() const {
        return {victim.generation, status.id};
    }
    [[nodiscard]] bool is_valid() const { return seconds_left >= 0 && unpaid >= 0; }
};

struct Statuses {
    static constexpr Name name{"status"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Status effects, such as burning or a slow, that attacks inflict. Each key of this table is the name of one "
        "status. One that is inflicted again starts again, and does not stack.";
    static constexpr Phase phase = Phase::damage;
    using Row = Affliction;  ///< By their `order`.

    std::vector<Keyed<Status>> list{};

    static std::vector<Field> fields();

    [[nodiscard]] std::size_t expected_rows() const { return list.empty() ? 0 : 64; }
    void run(Tick& tick) const;
};

/// Those of one actor, from `world.rows<Statuses>()` or `self.rows_of<Statuses>()`.
std::span<const Affliction> afflictions_of(std::span<const Affliction> all, ActorId victim);

}  // namespace lunge
