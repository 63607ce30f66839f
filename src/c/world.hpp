#pragma once

#include "collider_removals.hpp"
#include "lunge/ai/debug.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/combat/debug.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "names.hpp"
#include "scene.hpp"
#include "values.hpp"

namespace lunge::c {

/// A world that the host plays.
class LiveGame {
public:
    LiveGame(std::shared_ptr<const Game> of, std::uint64_t seed);

    void step(bool twice);

    std::shared_ptr<const Game> game;
    World world;
    HeldInputs pending;  ///< What the host has asked for since the last step.
    ColliderRemovals collider_removals;
    std::vector<std::byte> recorded;
    std::optional<Recorder> recorder;
    bool records_to_memory = false;

private:
    void add_scripted_controls();

    Script first_script_;
    Script script_;
    std::uint64_t next_scripted_tick_ = 0;
    std::vector<std::uint32_t> controlled_;  // slots
};

/// The memory of the arrays and texts that the host has been given.
struct Answers {
    std::vector<LungeActor> actors;
    std::vector<LungeAnimation> animations;
    std::vector<LungeEvent> events;
    std::vector<LungeCollider> colliders;
    std::vector<LungeProjectile> projectiles;
    std::vector<LungePickup> pickups;
    std::vector<LungeZone> zones;
    std::vector<LungeTriangle> triangles;
    std::vector<LungeLine> lines;
    std::vector<DebugLine> brain_lines;
    std::vector<CombatLine> combat_lines;
    std::vector<LungeActorId> overlaps;
    std::vector<LungeWaypoint> waypoints;
    std::vector<std::byte> save;
    std::vector<std::byte> recording;
    std::string note;
    std::string warnings;
};

/// What a `LungeWorld` names: a game, or a replay.
class Play : public Object {
public:
    using Id = LungeWorld;
    static constexpr Sort sort = Sort::world;

    Play(const std::shared_ptr<const Game>& game, std::uint64_t seed);
    Play(Replay replay, std::shared_ptr<Host> host);

    [[nodiscard]] const World& world() const { return replay_ ? replay_->world() : live_->world; }
    [[nodiscard]] const Rules& rules() const { return world().rules(); }
    [[nodiscard]] bool is_a_replay() const { return replay_.has_value(); }

    // Each refuses the other sort.
    [[nodiscard]] LiveGame& live();
    [[nodiscard]] Replay& replay();

    /// It refuses an id that is null or stale.
    [[nodiscard]] const Actor& actor(LungeActorId id) const;
    /// It refuses a name that the scene does not have.
    [[nodiscard]] std::size_t place_in_cast(std::string_view name);
    [[nodiscard]] Query& query();

    /// Of a replay.
    void play_next_tick();
    void seek(std::uint64_t ticks);

    std::vector<Error> warnings;
    Answers answers;
    GameNameCache names;
    PathQuery paths;

private:
    std::shared_ptr<Host> host_;
    std::optional<LiveGame> live_;
    std::optional<Replay> replay_;
    std::optional<Query> query_;
    const World* queried_ = nullptr;
    std::map<std::string_view, std::size_t> places_in_cast_;
    std::optional<Rules> rules_of_cast_;  // a replay's may change
};

}  // namespace lunge::c
