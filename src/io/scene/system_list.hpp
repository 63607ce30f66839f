#pragma once

#include "io/text/document.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// The list, in one of the scene's systems, that a table is about to be added to. It refuses the table if that is full.
template <class Owner, class List>
List& list_in(Scene& scene, const Table& table, List Owner::*list, std::size_t most) {
    Owner* system = scene.setup.catalog.systems.find<Owner>();
    if (system == nullptr) table.value().refuse("this program has no system " + in_quotes(Owner::name.text()));
    if ((system->*list).size() >= most)
        table.value().refuse("there are more than the limit of " + std::to_string(most));
    return system->*list;
}

}  // namespace lunge::inline io
