#pragma once

#include "figures/poser.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// A kind's figures, ready to be posed.
struct Costume {
    /// A figure that can hold the gun.
    struct Wielder {
        Wielder(std::shared_ptr<const Figure> figure, const Kind& kind, std::string_view stance);

        Poser poser;
        std::optional<std::uint32_t> weapon;  ///< The joint that the gun is on.
    };

    Costume(const Outfit& outfit, const Kind& kind);

    [[nodiscard]] const Figure& figure() const { return body.poser.figure(); }

    Wielder body;
    Wielder hands;
    Poser shot;
    std::optional<Poser> held;
    std::size_t shot_sound;                             ///< A place in `Figure::shot_sounds`.
    float scale;                                        ///< Of `body`.
    std::array<std::optional<std::uint32_t>, 2> fists;  ///< The joints of `body` that ropes leave from.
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

    /// Those that the scene does not already have, as when a recording's figure is not on this machine.
    [[nodiscard]] std::span<const Error> warnings() const { return warnings_; }

private:
    std::vector<std::shared_ptr<const Costume>> of_kinds_;
    std::vector<Error> warnings_;
};

}  // namespace lunge::app
