// Times sight rays of 20 m on a level, in Lunge and in Embree, one at a time on one thread.

#include <embree3/rtcore.h>

#include <iomanip>
#include <iostream>

#include "lunge/core/angle.hpp"
#include "medians.hpp"
#include "roamers.hpp"

namespace lunge::bench {
namespace {

constexpr std::size_t ray_count = 20'000;

struct Sightline {
    Vec3 from;
    Vec3 to;
};

class Embree {
public:
    explicit Embree(std::span<const Face> faces) : device_(rtcNewDevice("threads=1")), scene_(rtcNewScene(device_)) {
        RTCGeometry mesh = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE);
        auto* corners = static_cast<Vec3*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                                   sizeof(Vec3), 3 * faces.size()));
        auto* indices = static_cast<unsigned*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                                       3 * sizeof(unsigned), faces.size()));
        unsigned next = 0;
        for (const Face& face : faces) {
            for (const Vec3 corner : {face.triangle.a, face.triangle.b, face.triangle.c}) {
                corners[next] = corner;
                indices[next] = next;
                ++next;
            }
        }
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(scene_, mesh);
        rtcReleaseGeometry(mesh);
        rtcSetSceneBuildQuality(scene_, RTC_BUILD_QUALITY_HIGH);
        rtcCommitScene(scene_);
    }
    Embree(const Embree&) = delete;
    Embree& operator=(const Embree&) = delete;
    ~Embree() {
        rtcReleaseScene(scene_);
        rtcReleaseDevice(device_);
    }

    [[nodiscard]] bool blocks(const Sightline& line) const {
        RTCIntersectContext context{};
        rtcInitIntersectContext(&context);
        const Vec3 way = line.to - line.from;
        RTCRay ray{line.from.x, line.from.y, line.from.z, 0, way.x, way.y, way.z, 0, 1, UINT32_MAX, 0, 0};
        rtcOccluded1(scene_, &context, &ray);
        return ray.tfar < 0;
    }

private:
    RTCDevice device_;
    RTCScene scene_;
};

int run(int argc, char** argv) {
    const std::vector<std::string> arguments = read_options(argc, argv, 9);
    if (arguments.size() != 1) {
        std::cerr << "usage: lunge_ray_bench LEVEL.obj [Google Benchmark's options]\n";
        return 2;
    }
    const Result<Arena> arena = Arena::load(arguments[0], 1);
    if (!arena) {
        std::cerr << arena.error().message() << '\n';
        return 2;
    }
    Random random;
    std::vector<Sightline> lines;
    while (lines.size() < ray_count) {
        const Vec3 eye = arena->starts[random.below(roamer_count)].position + up(1.6F);
        lines.push_back({eye, eye + direction_of(random.between(0, 360), random.between(-5, 5)) * 20});
    }
    const World world(arena->rules, 1);
    const Embree embree(arena->rules.fixed_geometry().faces());
    const auto ours = [&](const Sightline& line) { return world.collision().blocks(line.from, line.to); };
    const auto theirs = [&](const Sightline& line) { return embree.blocks(line); };
    add_timing("lunge", [&] { benchmark::DoNotOptimize(std::ranges::count_if(lines, ours)); });
    add_timing("embree", [&] { benchmark::DoNotOptimize(std::ranges::count_if(lines, theirs)); });
    std::map<std::string, double> microseconds = run_for_medians();
    if (microseconds.size() < 2) return 0;
    const auto differing =
        std::ranges::count_if(lines, [&](const Sightline& line) { return ours(line) != theirs(line); });
    std::cout << std::fixed << std::setprecision(0) << "\nNanoseconds a ray: Lunge "
              << microseconds["lunge"] * 1000 / ray_count << ", Embree " << microseconds["embree"] * 1000 / ray_count
              << ". Lunge takes " << std::setprecision(2) << microseconds["lunge"] / microseconds["embree"]
              << " times as long. Of " << ray_count << " rays, " << std::ranges::count_if(lines, ours)
              << " are blocked, and the two differ on " << differing << ".\n";
    return 0;
}

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) {
    return lunge::bench::run(argc, argv);
}
