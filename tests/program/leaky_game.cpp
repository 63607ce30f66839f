// A user's program with a mistake in it: a part that counts in a static, from where the environment says.

#include <cstdlib>

#include "lunge/app/run.hpp"
#include "lunge/sim/self.hpp"

struct Tally {
    static constexpr lunge::Name name{"tally"};

    struct Kept {
        int tens = 0;
    };

    void tick(lunge::Self& self) const {
        static int count = std::getenv("HEAD_START") != nullptr ? 1 : 0;
        self.kept(*this).tens = ++count / 10;
    }
};

int main(int argc, char** argv) {
    lunge::app::Options options;
    options.catalog.parts.set(Tally{});
    return lunge::app::run(argc, argv, options);
}
