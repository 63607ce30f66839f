#include "io/quake/quake_items.hpp"

#include "io/scene/next_reader.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

std::optional<Symbol> key_item(const std::string& type) {
    constexpr std::string_view prefix = "key_";
    if (type == "item_key1") return Symbol("silver_key");
    if (type == "item_key2") return Symbol("gold_key");
    if (!type.starts_with(prefix) || type == prefix) return std::nullopt;
    return Symbol(std::string_view(type).substr(prefix.size()));
}

std::vector<Keyed<int>> rune_items(std::uint32_t flags) {
    constexpr std::uint32_t episodes = 4;
    std::vector<Keyed<int>> runes;
    for (std::uint32_t episode = 0; episode < episodes; ++episode) {
        if ((flags >> episode & 1U) != 0) runes.push_back({Symbol("rune_" + std::to_string(episode + 1)), 1});
    }
    return runes;
}

std::vector<Keyed<int>> items_from(const PlacedEntity& entity) {
    if (entity.is({"item_sigil"})) return rune_items(entity.flags());
    const std::optional<Symbol> key =
        key_item(entity.is_monster() ? lowercase(entity.source.text("item")) : entity.source.type);
    if (!key || !entity.source.brushes.empty()) return {};
    return {{*key, 1}};
}

std::vector<Keyed<int>> keys_wanted_by(const QuakeMachine& door) {
    constexpr std::array<std::pair<std::uint32_t, const char*>, 2> locks{{{16, "item_key1"}, {8, "item_key2"}}};
    std::vector<Keyed<int>> keys;
    for (const auto& lock : locks) {
        const auto has_it = [&lock](const QuakeMover& leaf) {
            const PlacedEntity& entity = *leaf.entity;
            return !entity.is_quake_2 && entity.is({"func_door", "func_door_rotating"}) && entity.has_flag(lock.first);
        };
        if (std::ranges::any_of(door, has_it)) keys.push_back({*key_item(lock.second), 1});
    }
    return keys;
}

std::string items_in_words(std::span<const Keyed<int>> items) {
    std::string words;
    for (const Keyed<int>& item : items) {
        words += words.empty() ? "" : " and ";
        words += (item.key.text().starts_with("rune_") ? "" : "the ") + std::string(item.key.text());
    }
    std::ranges::replace(words, '_', ' ');
    return words;
}

Symbol next_map_of(const PlacedEntity& exit, const FilePath& folder, Scene& scene) {
    // Quake 2 may put a film and the mark of a new unit before the name, and the name of a start after it.
    std::string name = exit.source.text("map");
    name.erase(0, name.find_last_of("+*") + 1);
    name = name.substr(0, name.find('$')) + ".map";
    const FilePath path = folder.entry(path_from(name));
    const bool is_beside = name.find_first_of("/\\:") == std::string::npos && path.is_file();
    return is_beside ? add_next(name, path, scene) : Symbol{};
}

ItemShelf::ItemShelf(const Level& level, const QuakeMachines& machines) : carries_{Vec3{}} {
    std::vector<Triangle> all = level.triangles;
    for (Triangle& triangle : all) triangle.surface = 0;
    for (const QuakeMachine& machine : machines.all()) {
        for (const QuakeMover& mover : machine) {
            const Platform& platform = level.platforms[mover.collider - 1];
            const Vec3 travel = mover.motion.travel;
            const bool is_lift = mover.type == QuakeMover::Type::lift;
            const bool is_upright = travel.y != 0 && length(flat(travel)) < std::abs(travel.y) / 100;
            // A trapdoor, or a wall that vanishes, lets it fall.
            if (mover.type == QuakeMover::Type::runner || !is_upright) continue;
            const Vec3 start = platform.pose_at(0).position;
            for (const Triangle& triangle : platform.triangles)
                all.emplace_back(triangle.moved(start)).surface = static_cast<SurfaceId>(carries_.size());
            carries_.push_back(is_lift ? mover.motion.origin - start : travel);
        }
    }
    solids_ = TriangleMesh(all);
}

Bounds ItemShelf::box_of(const PlacedEntity& item) const {
    // In Quake's units.
    constexpr float half_width = 16;
    constexpr float height = 40;
    constexpr float longest_drop = 256 + 24;
    const Vec3 marked = item.origin();
    const std::optional<RayHit> floor = solids_.raycast(marked, marked - up(item.metres(longest_drop)));
    const Vec3 foot = floor ? floor->point + carries_[floor->surface] : marked - up(item.metres(height / 2));
    return Bounds{foot, foot + up(item.metres(height))}.grown({item.metres(half_width), 0, item.metres(half_width)});
}

}  // namespace lunge::inline io
