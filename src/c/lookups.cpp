// Single facts about a world, by name.

#include "lunge/combat/items.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/variables.hpp"
#include "part.hpp"
#include "world.hpp"

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_world_find_kind(LungeWorld world, const char* name, uint32_t* kind) {
    return with<Play>(__func__, world, [&](const Play& play) {
        required(kind, "kind");
        const std::optional<KindId> found = play.rules().find_kind(required_text(name, "name"));
        if (!found)
            misuse("the scene has no kind " + in_quotes(name) + "; if it is a built-in one, add [kinds." +
                   std::string(name).substr(0, 40) + "] to the scene");
        *kind = *found;
    });
}

LungeStatus lunge_world_kind_name(LungeWorld world, uint32_t kind, LungeName* name) {
    return with<Play>(__func__, world, [&](const Play& play) {
        required(name, "name") = name_of(play.rules().kinds()[checked_kind(kind, play.rules())].name);
    });
}

LungeStatus lunge_world_find_button(LungeWorld world, const char* name, uint64_t* button) {
    return with<Play>(__func__, world, [&](const Play& play) {
        required(button, "button");
        const std::optional<Button> found = play.rules().find_button(required_text(name, "name"));
        if (!found) misuse(in_quotes(name) + " is not a button" + suggestion(name, button_names));
        *button = std::uint64_t{1} << static_cast<std::uint32_t>(*found);
    });
}

LungeStatus lunge_world_has_tag(LungeWorld world, uint32_t surface, LungeName tag, LungeBool* has) {
    return with<Play>(__func__, world, [&](const Play& play) {
        required(has, "has") = bool_of(play.rules().level().has_tag(surface, required_name(tag, "tag").text()));
    });
}

LungeStatus lunge_world_variable(LungeWorld world, LungeName variable, double* value) {
    return with<Play>(__func__, world, [&](const Play& play) {
        required(value, "value");
        const Name name = required_name(variable, "variable");
        const Variables* all = play.rules().systems().find<Variables>();
        const std::optional<double> found =
            all != nullptr ? all->value_in(play.world().rows<Variables>(), name) : std::nullopt;
        if (!found) misuse("the scene has no variable " + in_quotes(name.text()));
        *value = *found;
    });
}

LungeStatus lunge_world_item_count(LungeWorld world, LungeActorId actor, LungeName item, int32_t* count) {
    return with<Play>(__func__, world, [&](const Play& play) {
        required(count, "count") = count_of(play.world(), play.actor(actor), required_name(item, "item"));
    });
}

LungeStatus lunge_world_kept(LungeWorld world, LungeActorId actor, LungeName part, void* kept, size_t length) {
    return with<Play>(__func__, world, [&](const Play& play) {
        required(static_cast<std::byte*>(kept), "kept");
        const Name name = required_name(part, "part");
        const Actor& owner = play.actor(actor);
        const Part* found = play.rules().kind_of(owner).parts.find(name);
        if (found == nullptr || !is_of_the_host(found->type()))
            misuse("the actor has no part of yours named " + in_quotes(name.text()));
        if (length != found->type().kept.size)
            misuse("'length' is " + std::to_string(length) + ", but the part's kept_size is " +
                   std::to_string(found->type().kept.size));
        std::copy_n(play.world().kept_bytes(owner, found->type()), length, static_cast<std::byte*>(kept));
    });
}
