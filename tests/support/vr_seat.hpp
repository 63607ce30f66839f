#pragma once

#include "support/fake_headset.hpp"
#include "support/seat.hpp"
#include "vr/headset_front.hpp"

namespace lunge::test {

/// A seat at the whole program, with a headset on.
class VrSeat : public Seat {
protected:
    using Page = app::Flow::Page;
    using Model = FakeHeadset::Model;
    using State = FakeHeadset::State;
    using Pad = app::HandControls;

    VrSeat() {
        headset = &fake;
        SDL_SetWindowSize(window.handle(), 160, 90);
    }

    /// Plays a scene of this text, until the fade that it begins with is over.
    void play_scene(const std::string& text) {
        start(folder.write("scene.toml", "version = 1\n" + text).string());
        reach("scene.toml");
        wait(0.3);
    }

    /// The host's clock is wrong, and must not matter.
    bool step() { return shell->frame(0.007); }

    /// In long frames, since a software renderer pays for each. `watch` is called after each.
    void wait(
        double seconds, const std::function<void()>& watch = [] {}) {
        const double usual = std::exchange(fake.period, 0.05);
        for (auto left = std::lround(seconds / fake.period); left > 0; --left) {
            ASSERT_TRUE(step());
            watch();
        }
        fake.period = usual;
    }

    app::Settings& settings() { return profile->settings; }
    Pad& pad(Hand hand) { return fake.now.controls[hand]; }
    void set(Hand hand, bool Pad::*button, bool down) {
        pad(hand).*button = down;
        wait(0.05);
    }
    void press(Hand hand, bool Pad::*button) {
        for (const bool down : {true, false}) set(hand, button, down);
    }
    void flick(Hand hand, Vec2 way) {
        for (const Vec2 stick : {way, Vec2{}}) {
            pad(hand).stick = stick;
            wait(0.05);
        }
    }

    /// Moves a hand for some frames at a velocity along the head's axes.
    void swing(Hand hand, Vec3 velocity, int frames = 8) {
        for (; frames > 0; --frames) {
            fake.now.poses.hands[hand]->grip.position +=
                fake.head().rotation * velocity * static_cast<float>(fake.period);
            ASSERT_TRUE(step());
        }
    }

    /// From the hip, at a point of the panel.
    void point_at(Hand hand, Vec2 point) {
        fake.rest(hand);
        TrackedPose& grip = fake.now.poses.hands[hand]->grip;
        const Vec3 line = front().panel().place_of(point) - grip.position;
        grip.rotation = Rotation::about(up(), yaw_of(line)) * Rotation::about({1, 0, 0}, pitch_of(line));
        wait(0.05);
    }

    /// Where an item of the open menu is on the panel. It throws if the item does not show.
    Vec2 place_of(const std::string& words) {
        const app::Menu& menu = *shell->menu();
        std::vector<int> rows;
        for (int y = 0; y < 720; ++y) {
            const std::optional<std::size_t> item = menu.item_at(550, y);
            if (item && menu.items()[*item] == words) rows.push_back(y);
        }
        return {550, static_cast<float>(rows.at(rows.size() / 2))};
    }

    /// `across` is from the item's middle, in the panel's units.
    void choose(const std::string& words, Hand hand = Hand::right, float across = 0) {
        point_at(hand, place_of(words) + Vec2{across, 0});
        press(hand, &Pad::trigger);
    }

    /// Ends the program through the runtime, and gives what was recorded.
    std::vector<Run> take_off() {
        fake.now.state = State::ended;
        EXPECT_FALSE(step());
        return runs_in(recording);
    }

    [[nodiscard]] const app::HeadsetFront& front() const {
        return dynamic_cast<const app::HeadsetFront&>(shell->front());
    }
    [[nodiscard]] const app::Wearer& wearer() const { return front().wearer(); }
    [[nodiscard]] Page page() const { return shell->flow()->page(); }
    [[nodiscard]] const World& world() const { return shell->flow()->stage().session().world(); }
    [[nodiscard]] const Actor& player() const { return *shell->flow()->stage().session().player(); }
    [[nodiscard]] float heading() const { return yaw_of(wearer().head.forward()); }
    [[nodiscard]] std::string hint(const std::string& text) const {
        return app::with_controls(text, shell->flow()->hints());
    }

    /// The strongest since this was last asked of that hand.
    float felt(Hand hand) {
        float strongest = 0;
        std::erase_if(fake.buzzes, [&](const FakeHeadset::Buzz& buzz) {
            if (buzz.hand == hand) strongest = std::max(strongest, buzz.strength);
            return buzz.hand == hand;
        });
        return strongest;
    }

    FakeHeadset fake;
};

}  // namespace lunge::test
