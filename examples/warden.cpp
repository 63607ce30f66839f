#include <lunge/app/run.hpp>

#include "shockwave.hpp"
#include "ward.hpp"

int main(int argc, char** argv) {
    lunge::Catalog catalog = lunge::standard_catalog();
    catalog.parts.set(Shockwave{});
    catalog.parts.set(Ward{});
    catalog.buttons.push_back(Ward::button);
    return lunge::app::run(argc, argv, {.catalog = catalog});
}
