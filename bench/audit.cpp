// Runs the benchmark's roamers, and has the tests' independent geometry judge every one of their ticks.

#include <charconv>
#include <cstring>
#include <iostream>

#include "roamers.hpp"
#include "support/oracle.hpp"

namespace lunge::bench {
namespace {

constexpr double deepest_allowed = 0.01;

// A roamer that stays this near one place for this long is stalled. It may only have kept choosing to face a corner.
constexpr float stall_radius = 0.25F;
constexpr int stall_ticks = 4 * 60;

class Audit {
public:
    explicit Audit(const Arena& arena) : referee_(arena.rules.level().triangles) {}

    void judge(const World& world) {
        tracks_.resize(world.actors().size());
        for (const Actor& actor : world.actors()) {
            const CapsuleShape shape = world.rules().body_of(actor).shape();
            Track& track = tracks_[actor.id.slot];
            if (track.id != actor.id) track = {actor.id, actor.position(), actor.position(), 0};
            if (world.tick() == 0) continue;
            ++judged_;
            const double depth = referee_.depth(shape, actor.position());
            deepest_ = std::max(deepest_, depth);
            if (depth > deepest_allowed) fault("inside a triangle", buried_, world, actor);
            if (referee_.crossed(shape, track.last, actor.position()))
                fault("through a triangle", crossings_, world, actor);
            track.last = actor.position();

            if (length(flat(actor.position() - track.anchor)) > stall_radius)
                track = {actor.id, track.last, track.last, 0};
            const bool stalled = ++track.ticks_at_anchor == stall_ticks;
            stalls_ += stalled ? 1 : 0;
            if ((stalled || world.tick() == ticks_in_a_run) &&
                !oracle::can_leave(world.collision(), shape, actor.motor)) {
                fault("stuck for good", stuck_, world, actor);
            }
        }
    }

    [[nodiscard]] bool report() const {
        std::cout << judged_ << " character-ticks: " << crossings_ << " crossed a triangle, " << buried_
                  << " ended over 1 cm inside one (the deepest " << deepest_ * 1000 << " mm), " << stuck_
                  << " stuck for good, " << stalls_ << " stalls of 4 s\n";
        return crossings_ + buried_ + stuck_ == 0;
    }

private:
    struct Track {
        ActorId id;
        Vec3 last;
        Vec3 anchor;
        int ticks_at_anchor = 0;
    };

    static void fault(const char* what, int& count, const World& world, const Actor& actor) {
        constexpr int most_shown = 10;
        if (++count > most_shown) return;
        const Vec3 at = actor.position();
        std::cout << "tick " << world.tick() << ": roamer " << actor.user << " is " << what << " at " << at.x << ", "
                  << at.y << ", " << at.z << '\n';
    }

    oracle::Referee referee_;
    std::vector<Track> tracks_;
    int judged_ = 0;
    int crossings_ = 0;
    int buried_ = 0;
    int stuck_ = 0;
    int stalls_ = 0;
    double deepest_ = 0;
};

int run(std::span<char*> arguments) {
    std::uint64_t seed = 1;
    const auto read_seed = [&](std::string_view text) {
        return std::from_chars(text.data(), text.data() + text.size(), seed).ptr == text.data() + text.size();
    };
    if (arguments.size() != 2 && (arguments.size() != 3 || !read_seed(arguments[2]))) {
        std::cerr << "usage: lunge_audit LEVEL.obj [SEED]\n";
        return 2;
    }
    const Result<Arena> arena = Arena::load(arguments[1], seed);
    if (!arena) {
        std::cerr << arena.error().message() << '\n';
        return 2;
    }
    Roamers roamers(*arena, seed);
    Audit audit(*arena);
    audit.judge(roamers.world());
    for (int tick = 0; tick < ticks_in_a_run; ++tick) {
        roamers.step();
        audit.judge(roamers.world());
    }
    return audit.report() ? 0 : 1;
}

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) {
    return lunge::bench::run({argv, static_cast<std::size_t>(argc)});
}
