#pragma once

#include <set>

#include "lunge/core/bytes.hpp"
#include "lunge/core/field.hpp"

// Tuning as a recording holds it: each field by its name, and each choice too.

namespace lunge::inline replay {

void write_fields(ByteWriter& out, const std::vector<Field>& fields, const void* tuning);

/// A stored field that `fields` lacks is left out, with a warning.
void read_fields(ByteReader& in, const std::string& owner, const std::vector<Field>& fields, void* tuning,
                 std::set<std::string>& warnings);

void fail_for_lack(ByteReader& in, const std::string& what, const std::string& name);

}  // namespace lunge::inline replay
