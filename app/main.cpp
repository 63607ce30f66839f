#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return lunge::app::run(argc, argv);
}
