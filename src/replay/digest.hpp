#pragma once

#include "lunge/core/bytes.hpp"
#include "lunge/replay/difference.hpp"

namespace lunge::inline replay {

/// Enough of one tick's state to say where another differs: a short sum for each actor, and one for each part.
/// Actors are the rows of a table and parts its columns, so it grows with their sum and not with their product.
struct Digest {
    std::uint64_t hash = 0;
    std::vector<std::uint16_t> parts;
    std::vector<std::uint16_t> actors;  ///< By slot.

    void write(ByteWriter& out) const;
    void read(ByteReader& in);
};

/// Makes digests of worlds that have one set of rules.
class Digester {
public:
    explicit Digester(const Rules& rules);

    /// Good until the next call.
    const Digest& digest(const World& world);

    [[nodiscard]] std::optional<Difference> compare(const World& world, const Digest& expected);

    /// Of the names, sizes and versions of all that is summed. Digests mean the same only where this is the same.
    [[nodiscard]] std::uint64_t layout() const { return layout_; }

private:
    std::size_t column_of(Name name);
    std::uint16_t sum_actor(const World& world, const Actor& actor);

    std::vector<std::string_view> names_;                 ///< By column.
    std::vector<std::vector<std::size_t>> part_columns_;  ///< By kind, then by part.
    std::size_t first_system_ = 0;
    std::uint64_t layout_ = 0;
    std::vector<std::uint64_t> sums_;
    Digest digest_;
};

}  // namespace lunge::inline replay
