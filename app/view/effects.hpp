#pragma once

#include "draw/picture.hpp"
#include "host/game.hpp"
#include "view/bursts.hpp"

namespace lunge::app {

/// What events leave behind for a moment: footfalls, flashes and sparks. None of it is part of the world.
class Effects {
public:
    /// The player, whose eyes may be the camera.
    struct Viewer {
        ActorId actor{};
        bool third_person = false;
    };

    /// After each tick.
    void follow(const Game& game, const World& world, std::span<const Event> events, Viewer viewer, float seconds);

    /// As they were `earlier` seconds before the last tick.
    void paint(Picture& picture, float earlier, bool dark) const;

private:
    template <class Thing>
    struct Passing {
        Thing thing;
        float lifetime = 0;
        float age = 0;
    };
    struct Ember {
        Vec3 position;
        Vec3 velocity;
        Vec3 color;
        bool is_dust = false;  ///< It swells and drifts, where an ember falls.
    };

    void add_ripple(Vec3 origin, float range, Vec3 color);
    void add_embers(Vec3 origin, int count, float speed, Vec3 color);
    void add_dust(Vec3 origin, int count, float speed);
    void add_dust_trails(const World& world, float seconds);
    void add_for_move(const Event& event, Vec3 chest);
    void add_for_fight(const World& world, const Costumes& costumes, const Event& event, Vec3 chest);
    void add(const World& world, const Costumes& costumes, const Event& event, Viewer viewer);
    void add_burst(Burst burst);
    void add_for_defence(const Event& event, Vec3 chest);
    void add_for_hit(const World& world, const Costumes& costumes, const Event& event, Vec3 chest);
    void add_for_shot(const World& world, const Costumes& costumes, const Event& event, Viewer viewer);

    std::vector<Passing<Ripple>> ripples_;
    std::vector<Passing<Light>> flashes_;
    std::vector<Passing<Ember>> embers_;
    std::vector<Passing<Burst>> bursts_;
    Random random_;
    Style::Palette palette_;
};

}  // namespace lunge::app
