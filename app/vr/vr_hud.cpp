#include "vr/vr_hud.hpp"

#include "hud/belongings.hpp"
#include "hud/readouts.hpp"
#include "hud/use_prompt.hpp"
#include "vr/guard_marks.hpp"

namespace lunge::app {

// Panels on the hands cannot be stumbled on as a screen's can, so the first notice says where they are.
Board::Message VrHud::notice_of(const Stage& stage, std::span<const ControlHint> controls, float seconds) {
    constexpr float advice_begins = 1.5F;
    constexpr float advice_ends = 8;
    const Inks& inks = sheet_.canvas().inks();
    const auto& [words, freshness] = stage.notice();
    const bool is_new = freshness > std::exchange(notice_freshness_, freshness);
    if (freshness > 0) return {words, inks.caution, 4 * freshness, is_new};
    if (const auto [text, opacity] = stage.messages().refusals.shown(stage.session().world()); !text.empty())
        return {with_controls(text, controls), inks.caution, opacity};
    // The wrist is seldom in view as something is picked up.
    constexpr float gain_time = 2;
    const std::vector<Belonging> belongings = belongings_of(stage, *stage.session().player());
    const auto newest = std::ranges::min_element(belongings, {}, &Belonging::age);
    if (newest != belongings.end() && newest->age < gain_time)
        return {heading_of(newest->name) + "   " + newest->amount, inks.success, 3 * (gain_time - newest->age)};
    seconds_shown_ = std::min(seconds_shown_ + seconds, advice_ends);
    const float opacity = 3 * std::min(seconds_shown_ - advice_begins, advice_ends - seconds_shown_);
    if (opacity <= 0) return {};
    return {"Look at your wrist for your bars, or at a palm for the controls.", inks.quiet, opacity};
}

void VrHud::add_logic(Cards& cards, const Stage& stage, const Wearer& wearer, std::span<const ControlHint> controls,
                      float seconds) {
    const World& world = stage.session().world();
    const auto [text, opacity] = stage.messages().said.shown(world);
    message_.add(cards, world.collision(), wearer, {with_controls(text, controls), cards.canvas().inks().text, opacity},
                 seconds);

    const std::optional<Prompt> prompt = prompt_for(stage, *stage.session().player(), controls);
    const std::optional<Rect> card = prompt ? cards.take(size_of_prompt(cards.canvas(), *prompt)) : std::nullopt;
    if (card) draw_prompt(cards.canvas(), *prompt, *card);
    prompt_.add_card(cards, card, world.collision(), wearer, {prompt ? prompt->action : ""}, seconds);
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
    notice_.add(cards, walls, wearer, notice_of(stage, controls, seconds), seconds);
    add_logic(cards, stage, wearer, controls, seconds);
    wrist_.add(cards, stage, *player, wearer, controls, seconds);
    if (player->alive) add_guard_marks(cards, stage, *player, wearer);
    if (player->alive) add_world_labels(cards, stage, *player, wearer.room * *viewer_, controls);
    cards.finish(picture);
}

}  // namespace lunge::app
