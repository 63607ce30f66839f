#include "sound/soundscape.hpp"

#include "lunge/combat/arsenal.hpp"

namespace lunge::app {
namespace {

constexpr float earshot = 45;  // metres

constexpr std::array<std::pair<Name, Sound>, 29> sounds_of_events{{{events::stepped, Sound::step},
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
                                                                   {events::fired, Sound::shot},
                                                                   {events::struck, Sound::ricochet},
                                                                   {events::damaged, Sound::hit},
                                                                   {events::died, Sound::death},
                                                                   {events::crashed, Sound::crash},
                                                                   {events::phase_began, Sound::crash},
                                                                   {events::overheated, Sound::crash},
                                                                   {events::pulsed, Sound::pulse},
                                                                   {events::teleported, Sound::teleport},
                                                                   {events::respawned, Sound::teleport},
                                                                   {events::collected, Sound::pickup},
                                                                   {events::entered_zone, Sound::checkpoint},
                                                                   {events::laser_warned, Sound::warning},
                                                                   {events::rush_warned, Sound::warning},
                                                                   {events::door_opening, Sound::door},
                                                                   {events::door_closing, Sound::door},
                                                                   {events::wave_began, Sound::gong}}};

// In the order of their names in `Figure`.
constexpr std::array<std::optional<Sound>, Figure::shot_sounds.size()> sounds_of_shots{
    std::nullopt, Sound::shot,     Sound::throwing, Sound::whoosh,
    Sound::pulse, Sound::hook_out, Sound::crash,    Sound::teleport};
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
    return is_dark && !actor.player ? std::optional(Sound::hum) : std::nullopt;
}

}  // namespace

std::vector<Voice> voices_of_events(const Stage& stage, const Camera& ears) {
    constexpr std::size_t most_in_a_tick = 8;
    const World& world = stage.session().world();
    const Actor* player = stage.session().player();
    const auto is_own = [player](const Event* event) {
        return event->type == events::wave_began ||
               (player != nullptr && event->actor == player->id && event->type != events::struck);
    };
    const auto away = [&](const Event* event) { return is_own(event) ? 0 : length(offset_to(event->position, ears)); };
    const auto entry_for = [](const Event& event) {
        return std::ranges::find(sounds_of_events, event.type, &std::pair<Name, Sound>::first);
    };
    std::vector<const Event*> heard;
    for (const Event& event : world.events()) {
        if (away(&event) < earshot && entry_for(event) != sounds_of_events.end()) heard.push_back(&event);
    }
    std::ranges::sort(heard, {}, away);
    std::vector<Voice> voices;
    Random random{world.tick()};
    for (const Event* event : std::span(heard).first(std::min(most_in_a_tick, heard.size()))) {
        const Actor* actor = world.find(event->actor);
        Voice voice{entry_for(*event)->second};
        if (voice.sound == Sound::checkpoint &&
            (actor == nullptr || !actor->alive || world.outcome() != Outcome::playing))
            continue;
        if (event->type == events::fired && actor != nullptr) {
            const std::optional<Sound> sound =
                sounds_of_shots.at(stage.session().game().costumes.of(*actor).shot_sound);
            if (!sound) continue;
            voice.sound = *sound;
        }
        voice.pitch = pitch_in(world) * (voice.sound < Sound::pulse ? random.between(0.92F, 1.08F) : 1);
        if (!is_own(event)) voice = placed(voice, event->position, ears, world);
        const float force = voice.sound == Sound::land ? std::clamp(event->amount / 10, 0.2F, 1.0F)
                                                       : (voice.sound == Sound::step && is_own(event) ? 0.5F : 1);
        voice.left *= force;
        voice.right *= force;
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
    return voices;
}

}  // namespace lunge::app
