#pragma once

#include <set>

#include "sim/world_data.hpp"

namespace lunge::test {

/// Such as "jump.kept", "jump.active" and "projectiles.row": each struct that a catalog's parts and systems store.
inline std::set<std::string> stored_types_in(const Catalog& catalog) {
    std::set<std::string> names;
    for (const Part& part : catalog.parts) {
        if (part.type().kept.size > 0) names.insert(std::string(part.type().name.text()) + ".kept");
        if (part.type().active.size > 0) names.insert(std::string(part.type().name.text()) + ".active");
    }
    for (const System& system : catalog.systems) {
        if (system.type().row.size > 0) names.insert(std::string(system.type().name.text()) + ".row");
    }
    return names;
}

/// Those of which a world holds one that is not as it starts.
inline std::set<std::string> stored_types_in(const World& world) {
    std::set<std::string> names;
    const auto note = [&names](Name name, const char* sort, const DataType& type, const std::byte* data) {
        if (data == nullptr || type.size == 0) return;
        std::vector<std::byte> fresh(type.size);
        type.start(fresh.data());
        if (!std::ranges::equal(fresh, std::span(data, type.size))) names.insert(std::string(name.text()) + sort);
    };
    for (const Actor& actor : world.actors()) {
        if (!actor.id) continue;
        for (const Part& part : world.rules().kind_of(actor).parts) {
            const PartType& type = part.type();
            note(type.name, ".kept", type.kept, data_of(world).kept_bytes(actor, type.class_id));
            note(type.name, ".active", type.active, data_of(world).active_bytes(actor, type.machine, type.class_id));
        }
    }
    for (const System& system : world.rules().systems()) {
        const SystemType& type = system.type();
        const std::span<const std::byte> rows = data_of(world).row_bytes(type.class_id);
        for (std::size_t at = 0; at < rows.size(); at += type.row.size) note(type.name, ".row", type.row, &rows[at]);
    }
    return names;
}

}  // namespace lunge::test
