#include "shell/driver.hpp"

namespace lunge::app {

std::optional<float> Driver::yaw_placed(const Stage& stage, const Intent& given) {
    const Actor* player = stage.session().player();
    const auto places = [&](const Event& event) {
        const bool turned =
            event.type == events::teleported && std::abs(wrap_degrees(player->intent.yaw - given.yaw)) > 1;
        return event.actor == player->id && (event.type == events::respawned || turned);
    };
    return player != nullptr && std::ranges::any_of(stage.session().world().events(), places)
               ? std::optional(player->yaw)
               : std::nullopt;
}

}  // namespace lunge::app
