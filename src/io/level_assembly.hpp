#pragma once

#include "io/map_cast.hpp"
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

    /// Returns the platform that they have become, if the motion moves.
    ColliderId add_solid(std::span<const Triangle> triangles, Surface surface, const Motion& motion,
                         const std::string& name);

    /// Those with the same `material_key` and collider share a mesh.
    void add_drawn(std::vector<Scenery::Corner> corners, const Scenery::Material& material, std::uint64_t material_key,
                   ColliderId collider);

    /// For a role that is a zone's, the start or an actor.
    void add_marker(const Verdict& verdict, const Bounds& box, const MapCast::Member& member,
                    const Properties& properties);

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
    std::map<std::pair<std::uint64_t, ColliderId>, std::size_t> meshes_;
};

/// The name of a role, as `Fate::became`.
std::string fate_of(Role role);

}  // namespace lunge::inline io
