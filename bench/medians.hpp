#pragma once

#include <benchmark/benchmark.h>

#include <map>

namespace lunge::bench {

/// Reads Google Benchmark's options, and returns the arguments that are left. Repetitions take turns, which spreads a
/// noisy neighbour's load over all that is compared.
inline std::vector<std::string> read_options(int argc, char** argv, int repetitions) {
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::string repeat = "--benchmark_repetitions=" + std::to_string(repetitions);
    std::vector<char*> arguments{argv[0], interleave.data(), repeat.data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    argc = static_cast<int>(arguments.size());
    benchmark::Initialize(&argc, arguments.data());
    return {arguments.begin() + 1, arguments.begin() + argc};
}

template <class Work>
void add_timing([[maybe_unused]] const char* name, Work work) {
    [[maybe_unused]] const auto repeat = [work](benchmark::State& state) {
        for ([[maybe_unused]] const auto turn : state) {
            work();
            benchmark::ClobberMemory();
        }
    };
#ifndef __clang_analyzer__  // it cannot see that the library owns what is registered
    benchmark::RegisterBenchmark(name, repeat)
        ->MinTime(0.2)
        ->UseRealTime()
        ->Unit(benchmark::kMicrosecond)
        ->DisplayAggregatesOnly();
#endif
}

/// Runs all that is registered, and returns each one's median time, by name.
inline std::map<std::string, double> run_for_medians() {
    struct Reporter : benchmark::ConsoleReporter {
        Reporter() : ConsoleReporter(OO_None) {}

        void ReportRuns(const std::vector<Run>& runs) override {
            ConsoleReporter::ReportRuns(runs);
            for (const Run& run : runs) {
                if (run.aggregate_name == "median") medians[run.run_name.function_name] = run.GetAdjustedRealTime();
            }
        }

        std::map<std::string, double> medians;
    } reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.medians;
}

}  // namespace lunge::bench
