#include "lunge/logic/spawning.hpp"

#include <bitset>

#include "lunge/sim/limits.hpp"
#include "lunge/sim/stable_key.hpp"
#include "newcomers.hpp"
#include "spawn_place.hpp"

namespace lunge {
namespace {

constexpr int last_wave = 10000;

using Rows = std::span<const Spawning::Row>;

bool is_spent(const Spawner& spawner, const Spawning::Row& row) {
    return spawner.total != Spawner::no_limit && std::cmp_greater_equal(row.made, spawner.total);
}

Spawn spawn_of(const Spawner& spawner, Vec3 place) {
    return {.kind = spawner.kind, .position = place, .yaw = spawner.yaw, .user = spawner.user};
}

// The most of any row, since a spawner that an edit has added starts at 0.
std::uint32_t rounds_finished(Rows rows) {
    return rows.empty() ? 0 : std::ranges::max(rows, {}, &Spawning::Row::rounds).rounds;
}

// The first that has anything left, or 0.
int current_wave(std::span<const Spawner> spawners, Rows rows) {
    int wave = 0;
    for (std::size_t index = 0; index < spawners.size(); ++index) {
        const Spawner& spawner = spawners[index];
        if (spawner.wave == 0 || (is_spent(spawner, rows[index]) && rows[index].alive == 0)) continue;
        wave = wave == 0 ? spawner.wave : std::min(wave, spawner.wave);
    }
    return wave;
}

WaveStatus status_of(std::span<const Spawner> spawners, Rows rows) {
    const int wave = current_wave(spawners, rows);
    WaveStatus status;
    std::bitset<last_wave + 1> counted;
    for (std::size_t index = 0; index < spawners.size(); ++index) {
        const Spawner& spawner = spawners[index];
        if (spawner.wave == 0) continue;
        if (const auto number = static_cast<std::size_t>(spawner.wave); !counted[number]) {
            counted[number] = true;
            ++status.waves;
            if (spawner.wave <= wave) ++status.wave;
        }
        if (spawner.wave != wave) continue;
        const Spawning::Row& row = rows[index];
        status.left += row.alive + (is_spent(spawner, row) ? 0 : static_cast<std::uint32_t>(spawner.total) - row.made);
    }
    if (wave != 0) status.wave += std::uint64_t{rounds_finished(rows)} * status.waves;
    return status;
}

void run_spawner(Tick& tick, const Spawner& spawner, Spawning::Row& row, std::uint32_t number) {
    const Team team = tick.rules().kinds()[spawner.kind].team;
    const auto anyone = [](const Presence& /*foe*/) { return true; };
    if (spawner.range > 0 &&
        tick.find_nearest_foe(team == no_team ? enemies : team, spawner.position, spawner.range, anyone) == nullptr)
        return;
    const auto has_room = [&] { return !is_spent(spawner, row) && std::cmp_less(row.alive, spawner.max_alive); };
    if (!has_room()) return;
    row.waited += tick.dt;
    // What a tick overshoots is carried over, so the interval holds at any tick rate.
    while (has_room() && row.waited + tick.dt / 2 >= spawner.interval) {
        const std::optional<Vec3> place = find_spawn_place(tick, spawner);
        const ActorId made = place ? tick.spawn(spawn_of(spawner, *place), number) : ActorId{};
        if (!made) {
            row.waited = spawner.interval - tick.dt;
            if (!std::exchange(row.blocked, true)) {
                tick.emit({.type = events::spawn_waiting, .position = spawner.position, .user = spawner.user});
            }
            return;
        }
        tick.scratch<Newcomers>().add(tick, tick.actors()[made.slot]);
        row.waited -= spawner.interval;
        row.blocked = false;
        ++row.made;
        ++row.alive;
    }
}

void count_the_living(const Tick& tick, std::span<Spawning::Row> rows) {
    for (Spawning::Row& row : rows) row.alive = 0;
    for (const Actor& actor : tick.actors()) {
        if (actor.alive && actor.spawner != 0 && actor.spawner <= rows.size()) ++rows[actor.spawner - 1].alive;
    }
}

void take_commands(const Tick& tick, std::span<const Spawner> spawners, std::span<Spawning::Row> rows) {
    for (const Effect& effect : tick.effects()) {
        const std::optional<SetRunning> command = effect.as<SetRunning>();
        for (std::size_t index = 0; command && command->what && index < spawners.size(); ++index) {
            if (NameId(Name(spawners[index].key.name)) == command->what) rows[index].told = command->running ? 1 : -1;
        }
    }
}

// Returns the wave that is now on.
int end_waves(const Spawning& spawning, Tick& tick, std::span<Spawning::Row> rows) {
    const std::vector<Spawner>& spawners = spawning.spawners;
    if (spawning.after_last_wave == Spawning::Ending::win) tick.end_game(Outcome::won);
    if (spawning.after_last_wave != Spawning::Ending::repeat) return 0;
    const std::uint32_t rounds = rounds_finished(rows) + 1;
    for (std::size_t index = 0; index < spawners.size(); ++index) {
        if (spawners[index].wave != 0) rows[index] = {0, 0, rounds, 0, false, false, rows[index].told};
    }
    return current_wave(spawners, rows);
}

}  // namespace

std::vector<Field> Spawner::fields() {
    return {
        number<&Spawner::yaw>("yaw", "degrees", {-1e6, 1e6}, "Direction that each spawned actor faces."),
        number<&Spawner::radius>("radius", "m", {0, 10000}, "Farthest from `at` that an actor may spawn."),
        number<&Spawner::interval>("interval", "s", {0, 1e6},
                                   "Time before each spawn. The timer pauses while `max_alive` actors are alive."),
        number<&Spawner::delay>("delay", "s", {0, 1e6}, "Extra time before the first spawn."),
        number<&Spawner::range>("range", "m", zero_or_more,
                                "The spawner runs only while a foe is within this distance. At 0 it always runs."),
        number<&Spawner::max_alive>("max_alive", "", {0, 100000},
                                    "The spawner waits while this many of its actors are alive."),
        number<&Spawner::total>("total", "", {0, no_limit},
                                "Total number of actors to spawn. The default means no limit."),
        number<&Spawner::wave>(
            "wave", "", {0, last_wave},
            "The spawner waits for all lower waves to end, and needs a `total`. At 0 it belongs to no wave."),
    };
}

std::vector<Field> Spawning::fields() {
    return {choice<&Spawning::after_last_wave>("after_last_wave", {"stop", "win", "repeat"},
                                               "What happens when every actor of the last wave is dead.")};
}

std::optional<Error> Spawning::prepare(const Rules& rules, Executor* /*executor*/) const {
    if (spawners.size() > most_spawners) {
        return Error{"there are more than the limit of " + std::to_string(most_spawners), "spawner"};
    }
    for (std::size_t index = 0; index < spawners.size(); ++index) {
        const Spawner& spawner = spawners[index];
        const std::string key = "spawner[" + std::to_string(index) + "].";
        if (spawner.kind >= rules.kinds().size()) return Error{"there is no such kind", key + "kind"};
        if (!is_within(spawner.position)) return Error{"it is not finite, or is too far off", key + "position"};
        for (const Field& field : Spawner::fields()) {
            if (const std::optional<Error> error = field.refusal(field.get(&spawner)))
                return Error{error->cause, key + error->key};
        }
    }
    if (after_last_wave != Ending::stop &&
        std::ranges::all_of(spawners, [](const Spawner& one) { return one.wave == 0; })) {
        return Error{"no spawner has a wave", "spawning.after_last_wave"};
    }
    return std::nullopt;
}

std::vector<std::byte> Spawning::baked() const {
    ByteWriter out;
    out.list(spawners, [&out](const Spawner& one) {
        out.put(one.user, one.kind, one.position, one.yaw, one.radius, one.interval, one.delay, one.range,
                one.max_alive, one.total, one.wave);
        write_key(out, one.key);
        out.put(Flag(one.waits));
    });
    return out.take();
}

std::optional<Error> Spawning::adopt(std::span<const std::byte> bytes, std::uint32_t version) {
    std::string fault;
    ByteReader all(bytes, fault);
    spawners.clear();
    const auto read = [this](ByteReader in) {
        Spawner& one = spawners.emplace_back();
        in.get(one.user, one.kind, one.position, one.yaw, one.radius, one.interval, one.delay, one.range, one.max_alive,
               one.total, one.wave);
        one.key = read_key(in);
        one.waits = in.next<Flag>();
    };
    // Version 1 has the same fields, in an array.
    version == 1 ? all.each_struct([&](ByteSpan stored) { read({stored, fault}); }) : all.list(most_spawners, read);
    return fault.empty() ? std::nullopt : std::optional(Error{fault});
}

std::vector<Identity> Spawning::identities(const Rules& rules) const {
    std::vector<Identity> all;
    for (const Spawner& one : spawners) {
        all.push_back({"spawner", detailed(one.key, one.wave, one.total, one.interval, one.delay, one.radius),
                       rules.kinds()[one.kind].name, one.position, spawn_of(one, one.position)});
    }
    return all;
}

void Spawning::run(Tick& tick) const {
    if (spawners.empty()) return;
    while (tick.rows(*this).size() < spawners.size()) tick.add_row(*this, {});
    const std::span<Row> rows = tick.rows(*this);
    count_the_living(tick, rows);
    take_commands(tick, spawners, rows);
    if (tick.dt == 0) return;
    int wave = current_wave(spawners, rows);
    if (wave == 0) wave = end_waves(*this, tick, rows);
    bool announced = false;
    for (std::uint32_t index = 0; index < spawners.size(); ++index) {
        const Spawner& spawner = spawners[index];
        if (spawner.wave != 0 && spawner.wave != wave) continue;
        if (rows[index].told < (spawner.waits ? 1 : 0)) continue;
        if (!std::exchange(rows[index].begun, true)) {
            rows[index].waited = -spawner.delay;
            if (spawner.wave != 0 && !std::exchange(announced, true)) {
                tick.emit({.type = events::wave_began, .amount = static_cast<float>(status_of(spawners, rows).wave)});
            }
        }
        run_spawner(tick, spawner, rows[index], index + 1);
    }
}

WaveStatus wave_status(const World& world) {
    const auto* spawning = world.rules().systems().find<Spawning>();
    if (spawning == nullptr) return {};
    std::vector<Spawning::Row> rows(world.rows<Spawning>().begin(), world.rows<Spawning>().end());
    rows.resize(spawning->spawners.size());
    return status_of(spawning->spawners, rows);
}

}  // namespace lunge
