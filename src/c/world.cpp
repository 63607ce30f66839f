#include "world.hpp"

#include "default_floats.hpp"
#include "lunge/core/path_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/carry.hpp"

namespace lunge::c {
namespace {

World start_of(const Game& game, std::uint64_t seed) {
    std::vector<Spawn> spawns;
    for (const SceneActor& actor : game.scene.actors) spawns.push_back(actor.spawn);
    return {game.rules, seed != 0 ? seed : game.scene.seed, spawns};
}

}  // namespace

LiveGame::LiveGame(std::shared_ptr<const Game> of, std::uint64_t seed)
    : game(std::move(of)),
      world(start_of(*game, seed)),
      first_script_(game->scene.cues, world),
      script_(first_script_) {}

void LiveGame::add_scripted_controls() {
    if (game->scene.cues.empty()) return;
    // A script only goes forward, and the world may have been rewound.
    if (world.tick() < next_scripted_tick_) script_ = first_script_;
    next_scripted_tick_ = world.tick() + 1;
    controlled_.clear();
    for (const Control& control : pending.controls) controlled_.push_back(control.actor.slot);
    std::ranges::sort(controlled_);
    for (const Control& control : script_.controls(world)) {
        if (!std::ranges::binary_search(controlled_, control.actor.slot)) pending.controls.push_back(control);
    }
}

void LiveGame::step(bool twice) {
    add_scripted_controls();
    collider_removals.settle(pending);
    const Inputs inputs = pending.view();
    const bool was_recording = recorder && !recorder->error();
    std::optional<Difference> difference;
    if (recorder) recorder->before_step(world, inputs);
    if (twice) {
        difference = step_twice(world, inputs, game->host->executor());
    } else {
        world.step(inputs, game->host->executor());
    }
    if (recorder) recorder->after_step(world);
    pending.assign({});
    if (difference) throw Failure{LUNGE_DESYNC, difference->message()};
    if (was_recording && recorder->error())
        refuse({"the tick has run, but the recording has stopped: " + recorder->error()->message()});
}

Play::Play(const std::shared_ptr<const Game>& game, std::uint64_t seed)
    : warnings(game->scene.warnings), host_(game->host), live_(std::in_place, game, seed) {
    std::ranges::move(game->scene.misplaced_actors(live_->world), std::back_inserter(warnings));
}

Play::Play(Replay replay, std::shared_ptr<Host> host) : host_(std::move(host)), replay_(std::move(replay)) {}

LiveGame& Play::live() {
    if (!live_) misuse("the world is a replay, which only plays its recording");
    return *live_;
}

Replay& Play::replay() {
    if (!replay_) misuse("the world is no replay");
    return *replay_;
}

const Actor& Play::actor(LungeActorId id) const {
    const Actor* found = world().find(from_c(id));
    if (found == nullptr)
        misuse(id.generation == 0 ? "the actor is null" : "the actor is not in this world, or has left it");
    return *found;
}

std::size_t Play::place_in_cast(std::string_view name) {
    const std::span<const CastMember> cast = rules().cast();
    if (!rules_of_cast_ || rules_of_cast_->cast().data() != cast.data()) {
        places_in_cast_.clear();
        // A replay has no scene, but its cast has the names that the scene wrote.
        for (std::size_t place = 0; place < cast.size(); ++place)
            places_in_cast_.emplace(live_ ? live_->game->scene.actors[place].name : cast[place].key.name, place);
        places_in_cast_.erase("");
        rules_of_cast_ = rules();
    }
    if (const auto found = places_in_cast_.find(name); found != places_in_cast_.end()) return found->second;
    std::vector<std::string_view> names;
    names.reserve(places_in_cast_.size());
    for (const auto& entry : places_in_cast_) names.push_back(entry.first);
    misuse("the scene has no actor named " + in_quotes(name) + suggestion(name, names));
}

Query& Play::query() {
    if (std::exchange(queried_, &world()) != &world()) query_.emplace(world());
    return *query_;
}

void Play::play_next_tick() {
    if (replay().done()) misuse("the replay has ended");
    const bool had_differed = replay_->difference().has_value();
    value_or_refuse(replay_->step(host_->executor()));
    if (!had_differed && replay_->difference()) throw Failure{LUNGE_DESYNC, replay_->difference()->message()};
}

void Play::seek(std::uint64_t ticks) {
    const bool had_differed = replay().difference().has_value();
    if (const std::optional<Error> error = replay_->seek(ticks, host_->executor())) refuse(*error);
    if (!had_differed && replay_->difference()) throw Failure{LUNGE_DESYNC, replay_->difference()->message()};
}

}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_world_create(LungeScene scene, uint64_t seed, LungeWorld* world) {
    const DefaultFloats floats;
    return with<const OpenScene>(__func__, scene, [&](const OpenScene& opened) {
        required(world, "world");
        *world = add(std::make_unique<Play>(opened.game, seed));
    });
}

LungeStatus lunge_world_destroy(LungeWorld world) {
    return guarded(__func__, [&] {
        const std::unique_ptr<Play> play = take<Play>(world);
        if (play->is_a_replay() || !play->live().recorder) return;
        if (const std::optional<Error> error = play->live().recorder->finish()) refuse(*error);
    });
}

LungeStatus lunge_world_step(LungeWorld world) {
    const DefaultFloats floats;
    return with<Play>(__func__, world,
                      [](Play& play) { play.is_a_replay() ? play.play_next_tick() : play.live().step(false); });
}

LungeStatus lunge_world_step_twice(LungeWorld world) {
    const DefaultFloats floats;
    return with<Play>(__func__, world, [](Play& play) { play.live().step(true); });
}

LungeStatus lunge_world_info(LungeWorld world, LungeWorldInfo* info, size_t size) {
    return with<Play>(__func__, world, [&](Play& play) {
        const World& now = play.world();
        const std::optional<std::filesystem::path> next =
            play.is_a_replay() ? std::nullopt : next_scene(play.live().game->scene, now);
        Out(info, size, "info")
            .set({.tick = now.tick(),
                  .time = now.time(),
                  .replay_played = play.is_a_replay() ? play.replay().played() : 0,
                  .replay_length = play.is_a_replay() ? play.replay().length() : 0,
                  .tick_rate = static_cast<std::uint32_t>(now.rules().tick_rate()),
                  .dimensions = now.rules().is_2d() ? 2U : 3U,
                  .outcome = static_cast<std::uint32_t>(now.outcome()),
                  .next = next ? name_of(path_text(*next)) : 0});
    });
}

LungeStatus lunge_world_hash(LungeWorld world, uint64_t* hash) {
    return with<Play>(__func__, world, [&](Play& play) { required(hash, "hash") = play.world().hash(); });
}

LungeStatus lunge_world_warnings(LungeWorld world, const char** text) {
    return with<Play>(__func__, world, [&](Play& play) {
        required(text, "text");
        play.answers.warnings = lines_of(play.is_a_replay() ? play.replay().warnings() : play.warnings);
        *text = play.answers.warnings.c_str();
    });
}
