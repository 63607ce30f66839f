#include "io/scene/scene_id.hpp"

#include <charconv>

#include "io/text/text_file.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

std::uint64_t hash_of(std::string_view text, std::uint64_t seed = 0) {
    return hash_bytes(std::as_bytes(std::span(text)), seed);
}

}  // namespace

StableKey key_of(const Table& table) {
    constexpr std::array<std::string_view, 4> left_out{"name", "color", "top_color", "glow"};
    StableKey key;
    if (const Value* name = table.find("name")) key.name = name->text();
    for (const Table::Entry& entry : table.entries()) {
        if (std::ranges::count(left_out, entry.key) == 0) key.detail += entry.value.fingerprint(hash_of(entry.key));
    }
    return key;
}

StableKey key_of(const Table& table, const MapCast::Member* object) {
    if (object == nullptr) return key_of(table);
    const Value* name = table.find("name");
    return {name != nullptr ? name->text() : object->name, object->editor_id};
}

void SceneId::add(const Table& table, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (const Value* value = table.find(key)) hash_ = value->fingerprint(hash_of(key, hash_));
    }
}

void SceneId::add_layout(const Table& layout) {
    for (const std::string_view sort : {"box", "ramp", "stairs", "cylinder", "island", "zone"}) {
        add(layout, {sort});
        for (const Table& table : layout.tables(sort)) source_.traits.push_back(hash_of(sort, key_of(table).detail));
    }
}

void SceneId::add_level_file(const std::filesystem::path& path, std::uint64_t fingerprint) {
    hash_ ^= fingerprint;
    source_.level_name = hash_of(lowercase(path_text(path.stem())));
    source_.traits.insert(source_.traits.end(), {source_.level_name, fingerprint});
}

void SceneId::add_solid(std::uint64_t fingerprint) {
    hash_ += fingerprint;
    source_.traits.push_back(fingerprint);
}

void SceneId::add_cast(const Table& root) {
    for (const Table& player : root.one_or_more_tables("player")) add(player, {"kind", "at"});
    for (const Table& actor : root.tables("actor")) add(actor, {"name", "kind", "at"});
    for (const Table& spawner : root.tables("spawner")) add(spawner, {"kind", "at"});
    for (const std::string_view sort : {"actor", "spawner", "trigger"}) {
        for (const Table& table : root.tables(sort)) source_.traits.push_back(hash_of(sort, key_of(table).detail));
    }
}

SceneSource SceneId::source(const FilePath& path) const {
    SceneSource source = source_;
    std::array<char, 16> digits{};
    source.content_id.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), hash_, 16).ptr);
    source.file = hash_of(path_text(path.canonical()));
    return source;
}

}  // namespace lunge::inline io
