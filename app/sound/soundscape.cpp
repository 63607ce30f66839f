#include "sound/soundscape.hpp"

#include "figures/item_models.hpp"
#include "figures/swing.hpp"
#include "host/sides.hpp"
#include "lunge/ai/alert.hpp"
#include "lunge/ai/suspicion.hpp"
#include "lunge/logic/triggers.hpp"

namespace lunge::app {
namespace {

constexpr float earshot = 45;  // metres
constexpr float muffle_of_water = 0.9F;

constexpr auto sounds_of_events =
    std::to_array<std::pair<Name, Sound>>({{events::stepped, Sound::step},
                                           {events::jumped, Sound::jump},
                                           {events::landed, Sound::land},
                                           {events::dashed, Sound::whoosh},
                                           {events::swung, Sound::grab},
                                           {events::swing_landed, Sound::whoosh},
                                           {events::marker_thrown, Sound::whoosh},
                                           {events::ledge_grabbed, Sound::grab},
                                           {events::grapple_fired, Sound::hook_out},
                                           {events::grapple_hit, Sound::hook_in},
                                           {events::grapple_refused, Sound::refusal},
                                           {events::teleport_refused, Sound::refusal},
                                           {events::throw_refused, Sound::refusal},
                                           {events::fired, Sound::shot},
                                           {events::struck, Sound::ricochet},
                                           {events::damaged, Sound::hit},
                                           {events::died, Sound::death},
                                           {events::crashed, Sound::crash},
                                           {events::phase_began, Sound::crash},
                                           {events::overheated, Sound::crash},
                                           {events::pulsed, Sound::pulse},
                                           {events::teleported, Sound::teleport},
                                           {events::blinked, Sound::dodge},
                                           {events::respawned, Sound::teleport},
                                           {events::collected, Sound::pickup},
                                           {events::entered_zone, Sound::checkpoint},
                                           {events::laser_warned, Sound::warning},
                                           {events::rush_warned, Sound::warning},
                                           {events::door_opening, Sound::door},
                                           {events::door_closing, Sound::door},
                                           {events::wave_began, Sound::gong},
                                           {events::blocked, Sound::block},
                                           {events::parried, Sound::parry},
                                           {events::guard_broken, Sound::guard_break},
                                           {events::dodged, Sound::dodge},
                                           {events::charged, Sound::charge},
                                           {events::reload_began, Sound::reload},
                                           {events::reloaded, Sound::reloaded},
                                           {events::out_of_ammo, Sound::empty},
                                           {events::weapon_switched, Sound::weapon_switch},
                                           {events::exploded, Sound::explosion},
                                           {events::item_gained, Sound::item},
                                           {events::splashed, Sound::splash},
                                           {events::surfaced, Sound::surfacing},
                                           {events::launched, Sound::launch},
                                           {events::wall_ran, Sound::scuff},
                                           {events::slid, Sound::slide},
                                           {events::triggered, Sound::lever},
                                           {events::trigger_refused, Sound::locked},
                                           {events::locked_on, Sound::menu_move}});

// In the order of their names in `Figure`.
constexpr std::array<std::optional<Sound>, Figure::shot_sounds.size()> sounds_of_shots{
    std::nullopt, Sound::shot,     Sound::throwing, Sound::whoosh, Sound::pulse,   Sound::hook_out,
    Sound::crash, Sound::teleport, Sound::shotgun,  Sound::rail,   Sound::grenade, Sound::rocket};
constexpr std::array<std::optional<Sound>, Figure::hums.size()> sounds_of_hums{std::nullopt, Sound::saw, Sound::rotor,
                                                                               Sound::hum, Sound::beam};

// In 2D the camera stands far back, and the ears are in the plane.
Vec3 offset_to(Vec3 place, const Camera& ears) {
    const Vec3 offset = place - ears.eye;
    return ears.half_height > 0 ? Vec3{offset.x, offset.y, 0} * (6 / ears.half_height) : offset;
}

// Fainter with distance, louder in the nearer ear, and duller from behind or through a wall.
Voice placed(Voice voice, Vec3 place, const Camera& ears, const World& world) {
    const Vec3 offset = offset_to(place, ears);
    const float away = length(offset);
    const Vec3 way = offset / std::max(away, ears.half_height > 0 ? 8.0F : 1.5F);
    const bool is_hidden =
        ears.half_height <= 0 && away > 2 && world.collision().raycast(ears.eye, place - way * 0.5F + up(0.3F));
    const float gain = (is_hidden ? 0.55F : 1) * std::max(0.0F, 1 - away / earshot) / (1 + away / 7);
    const float pan = 45 + 38 * dot(way, ears.right());
    voice.left = gain * cos_degrees(pan);
    voice.right = gain * sin_degrees(pan);
    voice.muffle = is_hidden ? 0.85F : 0.5F * std::max(0.0F, -dot(way, ears.forward()));
    return voice;
}

float pitch_in(const World& world) {
    return 0.55F + 0.45F * std::min(world.time_scale(), 1.0F);
}

std::optional<Sound> loop_of(const World& world, const Actor& actor, const Costumes& costumes, bool is_dark) {
    if (const RunningAttack now = running_attack(world, actor);
        now && now.attack->beam && now.run->stage == AttackStage::active)
        return Sound::beam;
    if (const std::optional<Sound> hum = sounds_of_hums.at(costumes.of(actor).figure().hum)) return hum;
    return is_dark && !is_friendly(world, actor) ? std::optional(Sound::hum) : std::nullopt;
}

bool is_by_hand(const Event& triggered, const World& world) {
    const Triggers* all = world.rules().systems().find<Triggers>();
    const auto number = static_cast<std::size_t>(triggered.amount);
    return all != nullptr && number >= 1 && number <= all->triggers.size() && all->triggers[number - 1].use;
}

bool has_its_own_sound(const Event& entered, const World& world) {
    const std::vector<Zone>& zones = world.rules().level().zones;
    return entered.zone < zones.size() &&
           (zones[entered.zone].type == Zone::Type::water || zones[entered.zone].type == Zone::Type::launch);
}

bool adds_to_a_counter(const Event& collected, const World& world) {
    return collected.zone != no_zone ? !world.rules().level().zones[collected.zone].add.empty()
                                     : static_cast<bool>(collected.about);
}

// A game may have its own events of these names, so they sound only for an actor with the part that gives them.
std::optional<Sound> sound_of_a_guard(const Event& event, const World& world) {
    const Actor* guard = world.find(event.actor);
    if (guard == nullptr) return std::nullopt;
    if (event.type == events::noticed && world.kept<Suspicion>(*guard) != nullptr) return Sound::doubt;
    if (event.type == events::spotted && world.kept<Suspicion>(*guard) != nullptr) return Sound::spotted;
    if (event.type == events::called && world.kept<Alert>(*guard) != nullptr) return Sound::call;
    if (event.type == events::gave_up && world.kept<Investigation>(*guard) != nullptr) return Sound::calm;
    return std::nullopt;
}

std::optional<Sound> sound_of(const Event& event, const World& world, const Costumes& costumes) {
    const std::span<const std::pair<Name, Sound>> usual = sounds_of_events;
    const auto entry = std::ranges::find(usual, event.type, &std::pair<Name, Sound>::first);
    if (entry == usual.end()) return sound_of_a_guard(event, world);
    const Actor* actor = world.find(event.actor);
    const auto is_swing_of = [&](ActorId owner) {
        const Attack* attack = attack_about(world, owner, event);
        return attack != nullptr && is_swing(*attack);
    };
    if (event.type == events::entered_zone &&
        (actor == nullptr || !actor->alive || world.outcome() != Outcome::playing || has_its_own_sound(event, world)))
        return std::nullopt;
    if (event.type == events::triggered && !is_by_hand(event, world)) return std::nullopt;
    if (event.type == events::collected && adds_to_a_counter(event, world)) return Sound::coin;
    if (event.type == events::item_gained && costumes.items().of(event.about).is_trinket) return Sound::key;
    if (event.type == events::fired && actor != nullptr)
        return sounds_of_shots.at(costumes.of(*actor).firearm(event.about).sound);
    if (event.type == events::swing_landed && is_swing_of(event.actor)) return Sound::swing;
    if (event.type == events::damaged && is_status_damage(world, event)) return Sound::grab;
    if (event.type == events::damaged && is_swing_of(event.by)) return Sound::cut;
    return entry->second;
}

// In 2D the player's own ears count, since the camera is never in the water.
bool is_under_water(const Stage& stage, const Camera& ears) {
    const Vec3 place = ears.half_height > 0 ? stage.gaze().eye : ears.eye;
    return stage.pools().surface_at(place, stage.session().world().time()).has_value();
}

bool begins_a_stroke(const Stage& stage, const Actor& actor) {
    const bool swims = stage.session().world().state_of(actor, Machine::movement) == "swim";
    return swims && length(actor.motor.velocity) > 1 && stage.postures().has(actor) &&
           stage.postures().stride_of(actor, 0) < 0 && stage.postures().stride_of(actor, 1) >= 0;
}

struct Happening {
    Sound sound = Sound::step;
    ActorId actor{};
    Vec3 position{};
    float force = 1;
    bool is_own = false;  // it is heard as if between the ears
};

std::vector<Happening> happenings_of_tick(const Stage& stage) {
    const World& world = stage.session().world();
    const Actor* player = stage.session().player();
    std::vector<Happening> all;
    for (const Event& event : world.events()) {
        const std::optional<Sound> sound = sound_of(event, world, stage.session().game().costumes);
        if (!sound) continue;
        const bool is_own =
            event.type == events::wave_began || (player != nullptr && event.actor == player->id &&
                                                 event.type != events::struck && event.type != events::exploded);
        Happening& one = all.emplace_back(Happening{*sound, event.actor, event.position, 1, is_own});
        if (sound == Sound::land) one.force = std::clamp(event.amount / 10, 0.2F, 1.0F);
        if (sound == Sound::splash) one.force = std::clamp(event.amount / 8, 0.25F, 1.2F);
        if (sound == Sound::step && is_own) one.force = 0.5F;
        if (sound == Sound::explosion || sound == Sound::doubt || sound == Sound::spotted) one.force = 2;
    }
    if (player != nullptr && begins_a_stroke(stage, *player))
        all.push_back({Sound::stroke, player->id, player->position(), 1, true});
    for (const Actor& actor : world.actors()) {
        if (!actor.alive || actor.player || !stage.postures().has(actor) || !stage.postures().began_attack(actor))
            continue;
        if (const RunningAttack now = running_attack(world, actor);
            now && now.attack->unblockable && now.attack->form == Attack::Form::named)
            all.push_back({Sound::peril, actor.id, actor.position(), 2});
    }
    return all;
}

}  // namespace

std::vector<Voice> voices_of_events(const Stage& stage, const Camera& ears) {
    constexpr std::size_t most_in_a_tick = 8;
    const World& world = stage.session().world();
    const auto away = [&](const Happening& one) { return one.is_own ? 0 : length(offset_to(one.position, ears)); };
    std::vector<Happening> happenings = happenings_of_tick(stage);
    std::erase_if(happenings, [&](const Happening& one) { return away(one) >= earshot; });
    std::ranges::stable_sort(happenings, {}, away);
    std::vector<Voice> voices;
    Random random{world.tick()};
    const float least_muffle = is_under_water(stage, ears) ? muffle_of_water : 0;
    for (auto one = happenings.begin(); one != happenings.end() && voices.size() < most_in_a_tick; ++one) {
        // The pellets of one shot are heard once.
        const auto is_same = [&](const Happening& other) {
            return other.sound == one->sound && other.actor == one->actor;
        };
        if (std::any_of(happenings.begin(), one, is_same)) continue;
        Voice voice{one->sound};
        voice.pitch = pitch_in(world) * (voice.sound < Sound::pulse ? random.between(0.92F, 1.08F) : 1);
        if (!one->is_own) voice = placed(voice, one->position, ears, world);
        if (voice.sound != Sound::splash) voice.muffle = std::max(voice.muffle, least_muffle);
        voice.left = std::min(1.0F, voice.left * one->force);
        voice.right = std::min(1.0F, voice.right * one->force);
        voices.push_back(voice);
    }
    return voices;
}

std::vector<Voice> looping_voices(const Stage& stage, const Camera& ears) {
    constexpr std::size_t most_loops = 6;
    const World& world = stage.session().world();
    const Costumes& costumes = stage.session().game().costumes;
    const bool is_dark = stage.session().game().scene.appearance.style.sonar.on;
    const auto away = [&](const Actor* actor) { return length(offset_to(actor->position(), ears)); };
    std::vector<const Actor*> heard;
    for (const Actor& actor : world.actors()) {
        if (actor.alive && away(&actor) < earshot && loop_of(world, actor, costumes, is_dark)) heard.push_back(&actor);
    }
    std::ranges::sort(heard, {}, away);
    std::vector<Voice> voices;
    for (const Actor* actor : std::span(heard).first(std::min(most_loops, heard.size()))) {
        const float height = world.rules().body_of(*actor).height;
        // Each has a note of its own, lower if it is large and higher as it hurries.
        const float note =
            std::clamp(1.2F - 0.12F * height, 0.5F, 1.1F) + 0.02F * static_cast<float>(actor->id.generation % 5);
        const float hurry = 1 + 0.04F * std::min(length(actor->motor.velocity), 8.0F);
        const Voice voice{.sound = *loop_of(world, *actor, costumes, is_dark),
                          .pitch = pitch_in(world) * note * hurry,
                          .loop = actor->id.generation};
        voices.push_back(placed(voice, actor->position() + up(height / 2), ears, world));
    }
    if (!is_under_water(stage, ears)) return voices;
    for (Voice& voice : voices) voice.muffle = muffle_of_water;
    voices.push_back({.sound = Sound::depths, .loop = UINT64_MAX});
    return voices;
}

}  // namespace lunge::app
