// A long game that needs only the standard library: two teams brawl among junk and platforms.

#include "lunge/combat/attacks.hpp"
#include "lunge/combat/catalog.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/move/slow.hpp"
#include "portable/long_game.hpp"
#include "support/acrobat.hpp"
#include "support/junkyard.hpp"

namespace lunge::test {
namespace {

// Faces the first foe near it, and mashes the controls.
struct Brawler {
    static constexpr Name name{"brawler"};
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 0;

    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }

    bool update(Self& self) const {
        Intent& intent = self.actor().intent;
        Random& random = self.actor().random;
        if (const auto foes = self.find_foes(self.team(), self.position(), 3); !foes.empty()) {
            intent.yaw = yaw_of(foes.front()->chest() - self.eye());
            intent.pitch = pitch_of(foes.front()->chest() - self.eye());
        } else {
            intent.yaw = wrap_degrees(intent.yaw + random.between(-9, 9));
        }
        intent.move = {random.between(-1, 1), 1};
        if (random.below(20) == 0) intent.held.bits = random.below(1U << button_names.size());
        return true;
    }
};

Attacks move_list() {
    const Attack sweep{.button = Symbol("heavy"),
                       .charge = 0.3F,
                       .launch = 3,
                       .arc = 170,
                       .tilt = 20,
                       .next = {{Symbol("heavy"), Symbol("bomb")}},
                       .cancel = {Symbol("dodge")}};
    const Attack bomb{.inflicts = Symbol("burning"),
                      .knockback = 3,
                      .shot = Shot{.speed = 9, .gravity = 11, .bounce = 0.4F, .fuse = 1, .splash = 2},
                      .magazine = 2};
    return {{{Symbol("sweep"), sweep}, {Symbol("bomb"), bomb}}};
}

World brawl() {
    Setup setup;
    add_move_module(setup.catalog);
    add_combat_module(setup.catalog);
    Kind kind = acrobat(setup.catalog, Grapple::Mode::arc);
    setup.catalog.systems.set(Statuses{{{Symbol("burning"), {.damage = 1, .speed = 0.8F}}}});
    kind.team = enemies;
    kind.parts.set(move_list());
    kind.parts.remove(Slow::name);
    kind.parts.set(Brawler{});
    setup.kinds = {kind, kind, kind};
    setup.kinds[1].team = setup.kinds[2].team = players;
    setup.kinds[1].parts.find<Grapple>()->mode = Grapple::Mode::swing;
    setup.kinds[2].parts.remove(Brawler::name);
    setup.kinds[2].parts.set(Slow{.scale = 0.7F});

    Random random{1};
    setup.level.triangles = junkyard(random);
    setup.level.platforms = {{block({2, 0, -4}, {4, 0.2F, -2}), {.travel = {-3, 2, 1}, .speed = 1.7F, .spin = up(25)}}};
    std::vector<Spawn> cast{{.kind = 2, .position = {0, 5, 0}, .player = true}};
    for (KindId index = 0; index < 24; ++index) {
        cast.push_back({index % 2, {random.between(-5, 5), 5, random.between(-5, 5)}, 0, random.between(0.5F, 1.5F)});
    }
    return {*Rules::build(setup), 1, cast};
}

}  // namespace
}  // namespace lunge::test

int main(int argc, char** argv) {
    return lunge::test::play_long_game(lunge::test::brawl(), argc, argv);
}
