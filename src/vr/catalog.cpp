#include "lunge/vr/catalog.hpp"

#include "lunge/vr/blade.hpp"

namespace lunge {

void add_vr_module(Catalog& catalog) {
    catalog.parts.set(VrBody{});
    catalog.parts.set(VrFeet{});
    catalog.parts.set(Blade{});
}

}  // namespace lunge
