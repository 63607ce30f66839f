#pragma once

#include "lunge/logic/triggers.hpp"
#include "support/levels.hpp"
#include "support/quake_sample.hpp"

namespace lunge::test {

class QuakePlay : public Play {
public:
    explicit QuakePlay(Scene from) : Play(std::move(from)) {}
    explicit QuakePlay(const std::string& map, const std::string& keys = "")
        : Play(value_of(scene_of_level("level.map", map, keys))) {}

    [[nodiscard]] QuakePlay restarted() const { return QuakePlay(scene); }

    /// Puts the player there for a quarter of a second.
    void go_to(Vec3 feet) {
        give({get().id, Relocate{feet}});
        run(0.25);
    }

    /// Walks along Quake's x for two seconds.
    bool gets_past(float x) {
        intent = {.move = {0, 1}, .yaw = -90};
        run(2);
        intent.move = {};
        return at().x > x;
    }

    /// Of each platform.
    [[nodiscard]] std::vector<float> opened() const {
        std::vector<float> all;
        for (const Collider& collider : world.colliders()) all.push_back(collider.opened);
        return all;
    }

    /// Messages and refusals, in order.
    [[nodiscard]] std::vector<std::string> said() const {
        std::vector<std::string> all;
        for (const Happening& one : history()) {
            if (const std::string_view text = message_of(world.rules(), one.event); !text.empty())
                all.emplace_back(text);
        }
        return all;
    }
};

}  // namespace lunge::test
