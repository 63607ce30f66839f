// Two players fight over a link that is late and loses packets. Each plays on at once with a guess at the other's
// input, and rewinds to mend the guess when the truth arrives. Both must end in the very same world.

#include <cstdio>
#include <lunge/collide/shapes.hpp>
#include <lunge/combat/gun.hpp>
#include <lunge/io/scene.hpp>
#include <lunge/replay/rewind_buffer.hpp>
#include <map>

using namespace lunge;

constexpr std::size_t match_ticks = 1200;
constexpr std::size_t farthest_guess = 30;  // a peer that is this far ahead of the truth waits

// It repeats every input that the other has not acknowledged, so a lost one needs no resending.
struct Packet {
    std::size_t first_tick = 0;
    std::vector<Intent> intents;
    std::size_t acknowledged = 0;
};

class Peer {
public:
    Peer(World world, std::size_t side) : world_(std::move(world)), side_(side) {}

    void play(const Intent& intent) {
        if (own_.size() == match_ticks || own_.size() >= other_.size() + farthest_guess) return;
        own_.push_back(intent);
        catch_up();
    }

    [[nodiscard]] Packet packet() const {
        return {acknowledged_, {own_.begin() + static_cast<std::ptrdiff_t>(acknowledged_), own_.end()}, other_.size()};
    }

    void receive(const Packet& packet) {
        acknowledged_ = std::max(acknowledged_, packet.acknowledged);
        const std::size_t first_guessed = other_.size();
        for (std::size_t tick = first_guessed; tick < packet.first_tick + packet.intents.size(); ++tick) {
            other_.push_back(packet.intents[tick - packet.first_tick]);
        }
        if (other_.size() > first_guessed && first_guessed < world_.tick() && past_.seek(world_, first_guessed)) {
            ++rollbacks;
            catch_up();
        }
    }

    [[nodiscard]] bool done() const { return own_.size() == match_ticks && other_.size() == match_ticks; }
    [[nodiscard]] const World& world() const { return world_; }

    int rollbacks = 0;

private:
    void catch_up() {
        for (std::size_t tick = world_.tick(); tick < own_.size(); ++tick) {
            // The guess is that the other goes on as before.
            const Intent theirs = other_.empty() ? Intent{} : other_[std::min(tick, other_.size() - 1)];
            std::array<Control, 2> controls;
            controls[side_] = {world_.actors()[side_].id, own_[tick]};
            controls[1 - side_] = {world_.actors()[1 - side_].id, theirs};
            past_.remember(world_, {controls});
            world_.step({controls});
        }
    }

    World world_;
    std::size_t side_;
    RewindBuffer past_{farthest_guess, 1};
    std::vector<Intent> own_;  // by tick
    std::vector<Intent> other_;
    std::size_t acknowledged_ = 0;
};

int main() {
    Setup setup{standard_catalog(), {box_triangles({{-200, -1, -200}, {200, 0, 200}})}};
    for (const char* team : {"red", "blue"}) {
        Kind& kind = setup.kinds.emplace_back(*builtin_kind("scout"));
        kind.team = Team::named(team);
        kind.parts.set(Gun{.rate = 5, .spread = 30});
    }
    const Result<Rules> rules = Rules::build(setup);
    if (!rules) return 1;
    const std::array<Spawn, 2> cast{{{0, {-2, 0, 0}, 0, 1, true}, {1, {2, 0, 0}, 0, 1, true}}};
    const World start(*rules, 1, cast);
    std::array<Peer, 2> peers{Peer(start, 0), Peer(start, 1)};

    Random random{7};
    std::array<Intent, 2> hands;
    std::array<std::multimap<int, Packet>, 2> in_flight;  // to each peer, by the frame of arrival
    for (int frame = 0; !peers[0].done() || !peers[1].done(); ++frame) {
        for (const std::size_t side : {0U, 1U}) {
            if (random.below(12) == 0) hands[side] = {{0, random.unit()}, random.between(0, 360), 0, {random.next()}};
            peers[side].play(hands[side]);
            // A quarter are lost, and the rest take from 50 to 200 ms, so they also come out of order.
            const int arrival = frame + 3 + static_cast<int>(random.below(10));
            if (random.below(4) != 0) in_flight[1 - side].emplace(arrival, peers[side].packet());
            while (auto arrived = in_flight[side].extract(frame)) peers[side].receive(arrived.mapped());
        }
    }
    const bool agree = peers[0].world().hash() == peers[1].world().hash();
    std::printf("After %d and %d rollbacks, the worlds %s.\n", peers[0].rollbacks, peers[1].rollbacks,
                agree ? "agree" : "differ");
    return agree && peers[0].rollbacks > 0 ? 0 : 1;
}
