#include "handles.hpp"

#include <array>
#include <unordered_map>

namespace lunge::c {
namespace {

constexpr std::array<const char*, 5> sort_names{"setup", "scene", "world", "snapshot", "motor"};
constexpr std::uint64_t sort_room = 8;

struct ObjectTable {
    std::mutex mutex;
    std::uint64_t made = 0;
    std::unordered_map<std::uint64_t, std::unique_ptr<Object>> objects;

    auto find(Sort sort, std::uint64_t id, bool writes) {
        const auto refuse_it = [sort](const std::string& cause) {
            misuse(std::string("the ") + sort_names[static_cast<std::size_t>(sort)] + " " + cause);
        };
        const auto entry = objects.find(id);
        if (id == 0) refuse_it("is null");
        if (entry == objects.end()) refuse_it("has been destroyed, or was never made");
        if (Sort{id % sort_room} != sort) refuse_it(std::string("is the id of a ") + sort_names[id % sort_room]);
        if (entry->second->has_writer || (writes && entry->second->readers > 0))
            refuse_it("is in use, by another thread or by the call that runs this callback");
        return entry;
    }
};

// Never destroyed: that would call `release` in a host that has already shut down.
ObjectTable& object_table() {
    static ObjectTable& table = *new ObjectTable;
    return table;
}

}  // namespace

std::uint64_t add_object(Sort sort, std::unique_ptr<Object> object) {
    Call::current()->throw_what_was_kept();
    ObjectTable& table = object_table();
    const std::lock_guard lock(table.mutex);
    const std::uint64_t id = ++table.made * sort_room + static_cast<std::uint64_t>(sort);
    table.objects[id] = std::move(object);
    return id;
}

std::unique_ptr<Object> take_object(Sort sort, std::uint64_t id) {
    ObjectTable& table = object_table();
    const std::lock_guard lock(table.mutex);
    return std::move(table.objects.extract(table.find(sort, id, true)).mapped());
}

Object& claim_object(Sort sort, std::uint64_t id, bool writes) {
    ObjectTable& table = object_table();
    const std::lock_guard lock(table.mutex);
    Object& object = *table.find(sort, id, writes)->second;
    object.has_writer = writes;
    if (!writes) ++object.readers;
    return object;
}

void release_object(Object& object, bool writes) {
    const std::lock_guard lock(object_table().mutex);
    object.has_writer = false;
    if (!writes) --object.readers;
}

}  // namespace lunge::c
