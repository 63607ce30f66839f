#pragma once

#include "figures/poser.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

class ItemModels;

/// The look of one attack with a `shot`, ready to be posed.
struct Firearm {
    NameId attack;
    Poser shot;
    std::optional<Poser> held;
    std::size_t sound = 0;  ///< A place in `Figure::shot_sounds`.
    Vec3 muzzle{};          ///< Of `held`, at rest in a tracked hand. It is its root if it has no joint of that name.
};

/// A kind's figures, ready to be posed.
struct Costume {
    /// A figure that can hold a gun.
    struct Wielder {
        Wielder(std::shared_ptr<const Figure> figure, const Kind& kind);

        Poser poser;
        std::optional<std::uint32_t> weapon;  ///< The joint that the gun is on.
    };

    /// What is in an actor's hands.
    struct Arms {
        bool blade = false;
        const Firearm* gun = nullptr;
    };

    Costume(const Outfit& outfit, const Kind& kind);

    [[nodiscard]] const Figure& figure() const { return body.poser.figure(); }

    /// That of an attack, or else the one for any other projectile.
    [[nodiscard]] const Firearm& firearm(NameId attack) const;

    /// What the running attack needs; or else the first attack of the weapon in hand; or else the first of no weapon.
    [[nodiscard]] Arms arms(const Attack* running, NameId weapon) const;

    Wielder body;
    Wielder hands;
    Poser glove;
    std::optional<Poser> blade;
    float blade_scale = 1;                              ///< Makes `blade` as long as its hitbox.
    std::vector<Firearm> firearms;                      ///< As `Outfit::guns`.
    std::vector<Attack> attacks;                        ///< Those that are held in a hand, with `gun` before `melee`.
    float scale;                                        ///< Of `body`.
    std::array<std::optional<std::uint32_t>, 2> fists;  ///< The joints of `body` that ropes leave from.
    std::optional<std::uint32_t> blade_tip;
};

/// What each kind of a game looks like. Copies share one set of data.
class Costumes {
public:
    /// Figure files are looked for from the scene's folder.
    Costumes(const Rules& rules, const Scene& scene);

    [[nodiscard]] const Costume& of(const Actor& actor) const { return *of_kinds_[actor.kind]; }
    [[nodiscard]] const std::shared_ptr<const Costume>& share(KindId kind) const { return of_kinds_[kind]; }

    /// That of a kind with no parts, for a shot that no actor fired.
    [[nodiscard]] const std::shared_ptr<const Costume>& of_nobody() const { return of_kinds_.back(); }

    [[nodiscard]] const ItemModels& items() const { return *items_; }

    /// Those that the scene does not already have, as when a recording's figure is not on this machine.
    [[nodiscard]] std::span<const Error> warnings() const { return warnings_; }

private:
    std::vector<std::shared_ptr<const Costume>> of_kinds_;
    std::shared_ptr<const ItemModels> items_;
    std::vector<Error> warnings_;
};

}  // namespace lunge::app
