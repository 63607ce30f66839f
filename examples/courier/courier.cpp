// The game in a window: courier play courier.toml

#include <lunge/app/run.hpp>

#include "catalog.hpp"

int main(int argc, char** argv) {
    return lunge::app::run(argc, argv, {.catalog = courier_catalog()});
}
