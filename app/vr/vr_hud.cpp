#include "vr/vr_hud.hpp"

#include "hud/readouts.hpp"

namespace lunge::app {

// Panels on the hands cannot be stumbled on as a screen's can, so the first notice says where they are.
Board::Message VrHud::notice_of(const Stage& stage, float seconds) {
    constexpr float advice_begins = 1.5F;
    constexpr float advice_ends = 8;
    const Inks& inks = sheet_.canvas().inks();
    const auto& [words, freshness] = stage.notice();
    const bool is_new = freshness > std::exchange(notice_freshness_, freshness);
    if (freshness > 0) return {words, inks.caution, 4 * freshness, is_new};
    seconds_shown_ = std::min(seconds_shown_ + seconds, advice_ends);
    const float opacity = 3 * std::min(seconds_shown_ - advice_begins, advice_ends - seconds_shown_);
    if (opacity <= 0) return {};
    return {"Look at your wrist for your bars, or at a palm for the controls.", inks.quiet, opacity};
}

void VrHud::add_to(Picture& picture, const Stage& stage, const Wearer& wearer, std::span<const ControlHint> controls,
                   float seconds) {
    constexpr float slack = 0.3F;  // metres
    const Actor* player = stage.session().player();
    if (player == nullptr) return;
    const Vec3 head = wearer.room.rotation.inverse() * (wearer.head.position - wearer.room.position);
    viewer_ = head + limited(viewer_.value_or(head) - head, slack);

    Inks& inks = sheet_.begin().inks() = inks_of(stage.session().game().scene.appearance.style.hud);
    inks.shade.alpha = 1.35F;  // backings hide more than on a screen, since what is behind is at another depth
    Cards cards(sheet_, WristHud::column_width);
    const Collision& walls = stage.session().world().collision();
    const auto [hint, opacity] = player->alive ? hint_for(stage, *player) : ShownHint{};
    const std::string words =
        hint != nullptr ? with_controls(hint->vr_text.empty() ? hint->text : hint->vr_text, controls) : "";
    hint_.add(cards, walls, wearer, {words, inks.text, opacity}, seconds);
    notice_.add(cards, walls, wearer, notice_of(stage, seconds), seconds);
    wrist_.add(cards, stage, *player, wearer, controls, seconds);
    if (player->alive) add_world_labels(cards, stage, *player, wearer.room * *viewer_, controls);
    cards.finish(picture);
}

}  // namespace lunge::app
