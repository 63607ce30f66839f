#include "io/quake/quake_classes.hpp"

namespace lunge::inline io {
namespace {

bool is_plain_trigger(const PlacedEntity& entity) {
    return entity.is({"trigger_once", "trigger_multiple", "trigger_secret"});
}

// Other games add classes of trigger, which mostly work as Quake's plain ones do.
bool is_any_trigger(const PlacedEntity& entity) {
    return entity.source.type.starts_with("trigger_") && !is_teleporter(entity) &&
           !entity.is({"trigger_push", "trigger_hurt", "trigger_monsterjump", "trigger_setskill", "trigger_gravity",
                       "trigger_counter", "trigger_key", "trigger_always", "trigger_ladder"});
}

}  // namespace

bool is_teleporter(const PlacedEntity& entity) {
    return entity.is({"trigger_teleport", "misc_teleporter"});
}

bool is_touched(const PlacedEntity& entity) {
    const std::uint32_t not_by_players = entity.is_quake_2 ? 2 : 1;
    if (entity.bounds.empty() || entity.is({"trigger_relay"})) return false;
    if (is_plain_trigger(entity)) return !entity.has_flag(not_by_players);
    return entity.is({"func_button"}) || is_any_trigger(entity) || is_shot(entity);
}

bool is_shot(const PlacedEntity& entity) {
    if (entity.bounds.empty()) return false;
    if (entity.is({"func_explosive", "func_breakable"})) return entity.name().empty();
    return (entity.is({"func_button"}) || is_plain_trigger(entity)) && entity.number("health", 0) > 0;
}

bool is_relay(const PlacedEntity& entity) {
    if (entity.source.type.starts_with("target_"))
        return !entity.is({"target_changelevel", "target_crosslevel_target"});
    return entity.is({"func_button", "func_explosive", "func_breakable"}) ||
           (is_any_trigger(entity) && !is_dormant(entity));
}

bool is_dormant(const PlacedEntity& entity) {
    // Quake 2's first maps had the flag in another place.
    return entity.is_quake_2 && is_plain_trigger(entity) && entity.has_flag(entity.is({"trigger_once"}) ? 4 | 1 : 4);
}

bool fires_once(const PlacedEntity& entity) {
    if (entity.is({"func_button", "trigger_multiple"})) return entity.number("wait", 0) < 0;
    if (entity.is({"trigger_once", "trigger_secret", "trigger_onlyregistered", "trigger_changelevel", "target_secret",
                   "target_goal", "func_explosive", "func_breakable"}))
        return true;
    return !is_relay(entity) && !entity.source.type.starts_with("func_door") && !entity.is({"func_timer"});
}

bool is_deadly(const PlacedEntity& entity) {
    constexpr float all_health = 100;
    const bool is_never_on = entity.is_quake_2 && (entity.flags() & 3) == 1;  // it starts off, and does not toggle
    return entity.is({"trigger_hurt"}) && entity.number("dmg", 0) >= all_health && !is_never_on;
}

bool is_flip_flop(const PlacedEntity& entity) {
    constexpr std::uint32_t toggles = 2;
    return entity.is({"func_timer"}) || (entity.is_quake_2 && is_deadly(entity) && entity.has_flag(toggles));
}

std::string message_sent_by(const PlacedEntity& entity) {
    // Some hold a warning for the shareware, or a pattern of light.
    if (entity.is({"trigger_onlyregistered", "target_lightramp", "target_string"})) return {};
    const bool says = is_relay(entity) || is_dormant(entity) || entity.is_monster() || entity.is_item() ||
                      entity.is({"trigger_counter", "trigger_key", "trigger_always"});
    const std::string text = says ? entity.source.text("message") : "";
    return text.empty() && entity.is({"trigger_secret", "target_secret"}) ? "You found a secret" : text;
}

void reserve_quake_keys(const PlacedEntity& entity) {
    const auto reserve = [&entity](std::initializer_list<const char*> keys) {
        for (const char* key : keys) static_cast<void>(entity.source.properties.find(key));
    };
    reserve({"origin", "angle", "angles", "spawnflags", "target", "targetname"});
    if (entity.is({"worldspawn"})) reserve({"wad", "mapversion", "message"});
    if (entity.is_monster()) reserve({"health", "team", "item", "delay", "message"});
    const bool is_a_machine =
        entity.source.type.starts_with("func_door") || is_plain_trigger(entity) || is_teleporter(entity) ||
        entity.is({"func_plat", "func_plat2", "func_train", "func_button", "func_rotating", "func_water", "func_timer",
                   "func_explosive", "func_breakable", "trigger_push", "trigger_hurt", "trigger_changelevel"});
    if (is_a_machine) reserve({"speed", "health", "wait", "delay", "team", "height", "lip", "dmg", "map", "message"});
}

float delay_of(const PlacedEntity& entity) {
    constexpr float longest = 3600;
    return std::min(entity.positive("delay", 0), longest);
}

}  // namespace lunge::inline io
