#include "lunge/io/script.hpp"

#include <algorithm>
#include <map>

namespace lunge {
namespace {

ActorId actor_at(std::size_t place, const World& world) {
    if (world.cast().empty()) return place < world.actors().size() ? world.actors()[place].id : ActorId{};
    return place < world.cast().size() ? world.cast()[place] : ActorId{};
}

}  // namespace

Script::Script(std::vector<Cue> cues, const World& world) : cues_(std::move(cues)), is_2d_(world.rules().is_2d()) {
    std::erase_if(cues_, [&](const Cue& cue) { return world.find(actor_at(cue.actor, world)) == nullptr; });
    std::ranges::stable_sort(cues_, {}, &Cue::tick);
    std::map<std::size_t, std::size_t> places;
    for (Cue& cue : cues_) {
        const auto [place, is_new] = places.emplace(cue.actor, controls_.size());
        if (is_new) {
            members_.push_back(cue.actor);
            const ActorId id = actor_at(cue.actor, world);
            controls_.push_back({id, world.find(id)->intent});
        }
        cue.actor = place->second;
    }
    for (const Control& control : controls_) {
        wishes_.push_back(control.intent);
        latches_.emplace_back().feed(control.intent);
    }
}

void Script::run_tick() {
    for (; next_ < cues_.size() && cues_[next_].tick <= ticks_run_; ++next_) {
        const Cue& cue = cues_[next_];
        Intent& wish = wishes_[cue.actor];
        if (cue.move) wish.move = *cue.move;
        if (cue.look) {
            wish.yaw = cue.look->x;
            wish.pitch = cue.look->y;
        }
        // In 2D a look holds until the stick turns the body.
        if (is_2d_ && (cue.look || (cue.move && cue.move->x != 0))) wish.aiming = cue.look.has_value();
        if (cue.hold) wish.held = *cue.hold;
        latches_[cue.actor].feed(wish);
    }
    for (std::size_t place = 0; place < controls_.size(); ++place) controls_[place].intent = latches_[place].take();
    ++ticks_run_;
}

std::span<const Control> Script::controls(const World& world) {
    for (std::size_t place = 0; place < controls_.size(); ++place)
        controls_[place].actor = actor_at(members_[place], world);
    return controls(world.tick());
}

std::span<const Control> Script::controls(std::uint64_t ticks_run) {
    while (ticks_run_ <= ticks_run) {
        // Between cues, only a press that is waiting makes one tick unlike the next.
        if (std::ranges::none_of(latches_, &IntentLatch::waiting)) {
            ticks_run_ = next_ < cues_.size() ? std::clamp(cues_[next_].tick, ticks_run_, ticks_run) : ticks_run;
        }
        run_tick();
    }
    return controls_;
}

}  // namespace lunge
