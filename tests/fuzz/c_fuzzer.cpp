// Sequences of calls to the C API. A broken promise is an exception, which nothing catches.

#include <fstream>

#include "support/c_calls.hpp"

// Making a scene takes longer than hundreds of calls, so the seeds are long.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* corpus = std::getenv("LUNGE_FUZZ_CORPUS");
    for (std::uint64_t seed = 1; corpus != nullptr && seed <= 50; ++seed) {
        lunge::Random random{seed};
        std::ofstream file(std::string(corpus) + "/seed-" + std::to_string(seed), std::ios::binary);
        for (int byte = 0; byte < 4000; ++byte) file.put(static_cast<char>(random.next()));
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lunge::test::CCalls({data, size}).run();
    return 0;
}
