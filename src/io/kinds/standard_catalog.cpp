#include "io/kinds/kind_reader.hpp"
#include "lunge/ai/catalog.hpp"
#include "lunge/combat/catalog.hpp"
#include "lunge/io/scene_sources.hpp"
#include "lunge/logic/catalog.hpp"
#include "lunge/move/catalog.hpp"
#include "lunge/vr/catalog.hpp"

// Nothing in this folder may call a level reader, so that a game that is set up in code links none.

namespace lunge {

Catalog standard_catalog() {
    Catalog catalog;
    catalog.parts.set(Body{});
    add_move_module(catalog);
    add_vr_module(catalog);
    add_combat_module(catalog);
    add_ai_module(catalog);
    add_logic_module(catalog);
    return catalog;
}

Result<Kind> builtin_kind(std::string_view name) {
    return catch_refusal({}, [name] {
        const Catalog catalog = standard_catalog();
        return KindReader(catalog).find(name, {});
    });
}

Result<std::vector<Kind>> all_builtin_kinds(const Catalog& catalog) {
    return catch_refusal({}, [&catalog] {
        const KindReader reader(catalog);
        std::vector<Kind> kinds;
        for (const std::string& name : reader.names()) kinds.push_back(reader.find(name, {}));
        return kinds;
    });
}

}  // namespace lunge
