#pragma once

#include <lunge/io/scene.hpp>

#include "combo.hpp"
#include "deliveries.hpp"
#include "tailwind.hpp"
#include "zip.hpp"

inline lunge::Catalog courier_catalog() {
    lunge::Catalog catalog = lunge::standard_catalog();
    catalog.parts.set(Combo{});
    catalog.parts.set(Zip{});
    catalog.parts.set(Tailwind{});
    catalog.systems.set(Deliveries{});
    return catalog;
}
