// Sequences of calls to the C API. A broken promise is an exception, which nothing catches.

#include "support/c_calls.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    lunge::test::CCalls({data, size}).run();
    return 0;
}
