#include "lunge/io/script.hpp"

#include <algorithm>
#include <map>

namespace lunge {

Script::Script(std::vector<Cue> cues, const World& world) : cues_(std::move(cues)) {
    std::erase_if(cues_, [&](const Cue& cue) { return cue.actor >= world.actors().size(); });
    std::ranges::stable_sort(cues_, {}, &Cue::tick);
    std::map<std::size_t, std::size_t> places;
    for (Cue& cue : cues_) {
        const auto [place, is_new] = places.emplace(cue.actor, controls_.size());
        if (is_new) controls_.push_back({world.actors()[cue.actor].id, world.actors()[cue.actor].intent});
        cue.actor = place->second;
    }
    latches_.resize(controls_.size());
}

std::span<const Control> Script::controls(std::uint64_t ticks_run) {
    for (; next_ < cues_.size() && cues_[next_].tick <= ticks_run; ++next_) {
        const Cue& cue = cues_[next_];
        Intent& intent = controls_[cue.actor].intent;
        if (cue.move) intent.move = *cue.move;
        if (cue.look) {
            intent.yaw = cue.look->x;
            intent.pitch = cue.look->y;
        }
        for (std::uint32_t index = 0; cue.hold && index < Buttons::capacity; ++index) {
            const auto button = static_cast<Button>(index);
            if (cue.hold->has(button)) {
                latches_[cue.actor].press(button);
            } else {
                latches_[cue.actor].release(button);
            }
        }
    }
    for (std::size_t place = 0; place < controls_.size(); ++place) latches_[place].fill(controls_[place].intent);
    return controls_;
}

}  // namespace lunge
