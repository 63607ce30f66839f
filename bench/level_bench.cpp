// Times the program on towns of 100,000 and 1,000,000 triangles, and on a small one that stands on ground 2 km wide.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "lunge/collide/shapes.hpp"
#include "lunge/core/random.hpp"
#include "support/gltf_sample.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every platform declares it

namespace lunge::bench {
namespace {

namespace fs = std::filesystem;

// Each plot, 16 m wide, has a house with stairs to its roof, and round columns, which bring it to 1,000 triangles.
std::vector<Triangle> town(int plots_across, float ground_width, float slope) {
    constexpr float plot = 16;
    const float half = ground_width / 2;
    std::vector<Triangle> all{{{-half, -slope * half, -half}, {-half, -slope * half, half}, {half, slope * half, half}},
                              {{-half, -slope * half, -half}, {half, slope * half, half}, {half, slope * half, -half}}};
    Random random;
    for (int index = 0; index < plots_across * plots_across; ++index) {
        const auto [row, column] = std::div(index, plots_across);
        Vec3 corner =
            Vec3{static_cast<float>(2 * column - plots_across), 0, static_cast<float>(2 * row - plots_across)} *
            (plot / 2);
        corner.y = slope * corner.x;
        const std::size_t goal = all.size() + 1000;
        const auto add = [&](const std::vector<Triangle>& shape) {
            for (const Triangle& triangle : shape) all.push_back(triangle.moved(corner));
        };
        const float height = random.between(2.5F, 4);
        add(box_triangles({{2, 0, 2}, {random.between(7, 9), height, 7}}));
        add(stairs_triangles({{3, 0, 7}, {5, height, 13}}, Rise::negative_z, 16));
        for (float z = 2; all.size() < goal; z += 2)
            add(cylinder_triangles({random.between(11, 14), 0, z}, 0.4F, 3,
                                   std::clamp(static_cast<int>(goal - all.size()) / 4 + 1, 3, 40)));
    }
    return all;
}

void write_glb(const fs::path& path, const std::vector<Triangle>& triangles) {
    std::vector<Vec3> corners;
    for (const Triangle& triangle : triangles) corners.insert(corners.end(), {triangle.a, triangle.b, triangle.c});
    test::GltfSample file;
    file.nodes = R"({"mesh":0})";
    file.primitive = R"("attributes":{"POSITION":)" +
                     file.accessor(test::bytes_of(corners),
                                   R"("componentType":5126,"type":"VEC3","count":)" + std::to_string(corners.size())) +
                     "}";
    std::ofstream(path, std::ios::binary) << file.glb();
}

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

Cost run_program(std::vector<std::string> words) {
    words.insert(words.begin(), LUNGE_PROGRAM);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
    const auto began = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 1;
    rusage usage{};
    if (posix_spawn(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0)
        wait4(child, &status, 0, &usage);
    posix_spawn_file_actions_destroy(&quiet);
    if (status != 0) throw std::runtime_error("lunge " + words[1] + " " + words[2] + " failed");
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count(),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

using Costs = std::array<Cost, 4>;

// In a process of its own, since a child's peak of memory starts from its parent's.
void write_town(const fs::path& path, int plots_across, float ground_width, float slope) {
    if (const pid_t child = fork(); child != 0) {
        waitpid(child, nullptr, 0);
        return;
    }
    const std::vector<Triangle> triangles = town(plots_across, ground_width, slope);
    write_glb(path, triangles);
    std::printf("%9zu triangles, %4.0f m:", triangles.size(), static_cast<double>(ground_width));
    std::fflush(stdout);
    _exit(0);
}

Costs measure(const fs::path& folder, int plots_across, float ground_width, float slope) {
    write_town(folder / "town.glb", plots_across, ground_width, slope);
    const std::string empty = (folder / "empty.toml").string();
    const std::string game = (folder / "game.toml").string();
    std::ofstream(empty) << "level = 'town.glb'\n";
    std::ofstream(game) << "level = 'town.glb'\n[player]\n[[actor]]\nname = 'a'\nkind = 'grunt'\nat = [0, 0, 0]\n";
    const Costs costs{
        run_program({"sim", empty, "--seconds", "0"}), run_program({"sim", game, "--seconds", "0.1"}),
        run_program({"sim", game, "--seconds", "0.1"}),
        run_program({"shot", game, "--out", (folder / "shot.png").string(), "--width", "960", "--height", "540"})};
    for (const Cost& cost : costs) std::printf("  %6.2f s %4.0f MB", cost.seconds, cost.megabytes);
    std::printf("\n");
    std::fflush(stdout);
    return costs;
}

}  // namespace
}  // namespace lunge::bench

int main() try {
    using namespace lunge::bench;
    const fs::path folder = fs::temp_directory_path() / ("lunge-bench-" + std::to_string(getpid()));
    fs::create_directory(folder);
    setenv("LUNGE_CACHE", folder.c_str(), 1);
    std::printf("%28s%18s%18s%18s%18s\n", "", "load", "load and bake", "cached", "and a frame");
    std::fflush(stdout);
    const Costs small = measure(folder, 10, 170, 0);
    const Costs large = measure(folder, 32, 522, 0);
    measure(folder, 4, 2000, 0.01F);
    std::printf("%28s", "The second over the first:");
    for (std::size_t at = 0; at < small.size(); ++at)
        std::printf("  %6.1f x %4.1f x ", large[at].seconds / small[at].seconds,
                    large[at].megabytes / small[at].megabytes);
    std::printf("\n");
    fs::remove_all(folder);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
