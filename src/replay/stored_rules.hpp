#pragma once

#include "lunge/core/bytes.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge::inline replay {

/// All that builds these rules again: the level, all tuning by name, and what the systems baked.
std::vector<std::byte> write_rules(const Rules& rules);

struct StoredRules {
    Rules rules;
    bool comparable = false;  ///< Whether a tick here should give the same bytes as it did there.
    std::vector<Error> warnings;
};

/// The classes of parts and systems come from the catalog.
Result<StoredRules> read_rules(ByteSpan bytes, std::uint32_t version, const Catalog& catalog);

}  // namespace lunge::inline replay
