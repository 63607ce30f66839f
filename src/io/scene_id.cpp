#include "io/scene_id.hpp"

#include <charconv>

#include "lunge/core/hash.hpp"

namespace lunge {

void SceneId::add(const Table& table, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (const Value* value = table.find(key))
            hash_ = value->fingerprint(hash_bytes(std::as_bytes(std::span(key)), hash_));
    }
}

void SceneId::add_layout(const Table& layout) {
    add(layout, {"box", "ramp", "stairs", "cylinder", "island", "zone"});
}

void SceneId::add_level_file(std::uint64_t fingerprint) {
    hash_ ^= fingerprint;
}

void SceneId::add_cast(const Table& root) {
    if (const Value* player = root.find("player")) add(player->table(), {"kind", "at"});
    for (const Table& actor : root.tables("actor")) add(actor, {"name", "kind", "at"});
    for (const Table& spawner : root.tables("spawner")) add(spawner, {"kind", "at"});
}

std::string SceneId::text() const {
    std::array<char, 16> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), hash_, 16).ptr};
}

}  // namespace lunge
