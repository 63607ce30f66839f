#pragma once

#include "host/styles.hpp"
#include "shell/flow.hpp"
#include "support/play.hpp"

// Plays the program's `Flow` by made-up events, with no window.

namespace lunge::test {

using app::Flow;
using Page = Flow::Page;

/// A player whose E key is free.
inline const std::string quiet_scout = scout + "pulse = false\n";

inline app::Game game_of(const std::string& toml) {
    Scene scene = value_of(scene_from(toml));
    if (const std::optional<Error> error = app::give_style(scene)) throw std::runtime_error(error->message());
    const Rules rules = value_of(Rules::build(scene.setup));
    return {std::move(scene), rules};
}

inline void key(Flow& flow, SDL_Scancode code, bool down, bool repeat = false) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = code;
    event.key.repeat = repeat ? 1 : 0;
    flow.handle(event);
}

inline void tap(Flow& flow, SDL_Scancode code) {
    key(flow, code, true);
    key(flow, code, false);
}

template <class Watch>
void frames(Flow& flow, double seconds, int rate, Watch watch) {
    for (auto left = std::lround(seconds * rate); left > 0; --left) {
        flow.advance(1.0 / rate);
        watch();
    }
}

inline void frames(Flow& flow, double seconds, int rate = 60) {
    frames(flow, seconds, rate, [] {});
}

inline const Actor& player(const Flow& flow) {
    return *flow.stage().session().player();
}

inline app::Game game_in(const std::filesystem::path& file) {
    Scene scene = value_of(app::load_styled_scene(file, standard_catalog()));
    const Rules rules = value_of(Rules::build(scene.setup));
    return {std::move(scene), rules};
}

}  // namespace lunge::test
