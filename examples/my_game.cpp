#include <lunge/app/run.hpp>

#include "flee.hpp"
#include "ground_pound.hpp"

int main(int argc, char** argv) {
    lunge::Catalog catalog = lunge::standard_catalog();
    catalog.parts.set(GroundPound{});
    catalog.parts.set(Flee{});
    catalog.buttons.push_back(GroundPound::button);
    return lunge::app::run(argc, argv, {.catalog = catalog});
}
