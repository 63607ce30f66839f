#include "io/level_assembly.hpp"

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

LevelAssembly::LevelAssembly(Scene& scene, const std::string& file, double units_per_metre, bool z_is_up)
    : scene_(scene) {
    cast_.file = file;
    scene.notes.push_back("scale      " + number_text(units_per_metre) + (units_per_metre == 1 ? " unit" : " units") +
                          " a metre, with " + (z_is_up ? "Z" : "Y") + " up");
}

void LevelAssembly::measure(std::span<const Triangle> triangles) {
    Scenery& scenery = scene_.appearance.scenery;
    scenery.triangles_in_file += triangles.size();
    if (scenery.triangles_in_file > most_level_triangles)
        refuse_at({.file = cast_.file},
                  "it makes more than the limit of " + std::to_string(most_level_triangles) + " triangles");
    for (const Triangle& triangle : triangles) scenery.bounds_in_file.include(triangle.bounds());
}

void LevelAssembly::record(const Fate& fate, const std::string& name, std::size_t count) {
    if (count == 0) return;
    Tally& tally = tallies_[fate];
    tally.count += count;
    if (!name.empty()) tally.names.insert(name);
}

void LevelAssembly::add_drawn(std::vector<Scenery::Corner> corners, const Scenery::Material& material,
                              std::uint64_t material_key, ColliderId collider, std::optional<std::size_t> zone) {
    std::vector<Scenery::Mesh>& meshes = scene_.appearance.scenery.meshes;
    if (corners.empty()) return;
    const auto [known, is_new] = meshes_.try_emplace({material_key, collider, zone}, meshes.size());
    if (is_new) {
        meshes.push_back({material, collider, std::move(corners), zone});
    } else {
        std::vector<Scenery::Corner>& all = meshes[known->second].corners;
        all.insert(all.end(), corners.begin(), corners.end());
    }
}

void LevelAssembly::add_notes() {
    constexpr std::size_t most_named = 4;
    std::size_t unused = 0;
    // What was used comes first.
    for (const bool is_unused : {false, true}) {
        for (const auto& [fate, tally] : tallies_) {
            if (is_unused != (fate.became == left_out || fate.became == dropped)) continue;
            if (fate.became == left_out) unused += tally.count;
            std::string line = fate.became;
            line.resize(11, ' ');
            line += counted(tally.count, fate.noun);
            std::size_t named = 0;
            for (auto name = tally.names.begin(); name != tally.names.end() && named < most_named; ++name)
                line += (named++ == 0 ? " (" : ", ") + in_quotes(*name);
            if (named > 0) line += named < tally.names.size() ? " and others)" : ")";
            scene_.notes.push_back(line + (fate.reason.empty() ? "" : ", ") + fate.reason);
        }
    }
    if (unused == 0) return;
    scene_.warnings.push_back(
        {.cause = "left out " + counted(unused, "thing") + " that Lunge has no use for, which `lunge info` lists",
         .file = cast_.file});
}

MapCast LevelAssembly::finish() {
    const Level& level = scene_.setup.level;
    Scenery& scenery = scene_.appearance.scenery;
    scenery.triangles = level.triangles.size();
    scenery.platforms = level.platforms.size();
    add_notes();
    if (level.triangles.empty() && level.platforms.empty())
        scene_.warnings.push_back({.cause = "nothing in it is solid", .file = cast_.file});
    return std::move(cast_);
}

std::string fate_of(Role role) {
    return role == Role::drop ? LevelAssembly::dropped : std::string(role_names[static_cast<std::size_t>(role)]);
}

}  // namespace lunge::inline io
