#pragma once

#include "io/editor/placer.hpp"
#include "io/marks.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Puts the parts of a 3D level file into a scene that has none yet, and keeps the account of what became of each.
class LevelAssembly {
public:
    /// What some parts became, such as "solid", and why.
    struct Fate {
        std::string became;
        std::string noun;
        std::string reason;

        friend auto operator<=>(const Fate&, const Fate&) = default;  // NOLINT(modernize-use-nullptr)
    };
    /// As `Fate::became`. The first is what nobody asked for, so it gets a warning too.
    static constexpr const char* left_out = "left out";
    static constexpr const char* dropped = "dropped";

    LevelAssembly(Scene& scene, const std::string& file, double units_per_metre, bool z_is_up);

    /// Counts triangles as being in the file, whatever is made of them.
    void measure(std::span<const Triangle> triangles);
    void record(const Fate& fate, const std::string& name, std::size_t count = 1);

    /// Those with the same `material_key`, collider and zone share a mesh. `zone` is the pickup whose model they are.
    void add_drawn(std::vector<Scenery::Corner> corners, const Scenery::Material& material, std::uint64_t material_key,
                   ColliderId collider, std::optional<std::size_t> zone = {});

    /// For solids, zones and markers.
    [[nodiscard]] Placer placer() { return {scene_, cast_}; }
    [[nodiscard]] Scene& scene() { return scene_; }
    [[nodiscard]] MapCast& cast() { return cast_; }

    MapCast finish();

private:
    struct Tally {
        std::size_t count = 0;
        std::set<std::string> names;
    };

    void add_notes();

    Scene& scene_;
    MapCast cast_;
    std::map<Fate, Tally> tallies_;
    std::map<std::tuple<std::uint64_t, ColliderId, std::optional<std::size_t>>, std::size_t> meshes_;
};

/// The name of a role, as `Fate::became`.
std::string fate_of(Role role);

}  // namespace lunge::inline io
