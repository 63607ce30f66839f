#include "lunge/app/run.hpp"

int main(int argc, char** argv) {
    return lunge::app::run(argc, argv);
}
