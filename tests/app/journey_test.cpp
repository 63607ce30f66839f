#include <gmock/gmock.h>

#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/logic/variables.hpp"
#include "support/keyboard.hpp"
#include "support/vr_seat.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

// E leaves it, with a key, three gems and a message.
const std::string hall_scene = "[game]\ntitle = 'Hall'\n[variables]\ngems = 0\n" + ground + quiet_scout +
                               "health.max = 40\nitems = { rope = 2 }\n"
                               "[[trigger]]\nuse = true\ngive = { key = 1 }\ntake = { rope = 2 }\nadd = { gems = 3 }\n"
                               "say = 'Down you go'\nnext = 'below/cellar.toml'\n";
// E spends the key on a gem, and E again wins. To the left is death.
const std::string cellar_scene =
    "dimensions = 2\n[game]\ntitle = 'Cellar'\n[variables]\ngems = 0\n[[box]]\nmin = [-9, -1]\nmax = [9, 0]\n"
    "[player]\nkind = 'scout'\nat = [0, 0]\npulse = false\nitems = { rope = 5, key = 0 }\n"
    "[[zone]]\ntype = 'hazard'\nmin = [-3, 0]\nmax = [-1, 2]\n"
    "[[trigger]]\nuse = true\ntake = { key = 1 }\nadd = { gems = 1 }\n"
    "[[trigger]]\nuse = true\nwhen = { gems = 4 }\noutcome = 'won'\n";

template <class Base>
class Chain : public Base {
protected:
    Chain() {
        std::filesystem::create_directories("below");
        this->folder.write("hall.toml", hall_scene);
        this->folder.write("below/cellar.toml", cellar_scene);
        this->profile = std::make_shared<app::Profile>("settings");
    }

    void come_to(const std::string& page) {
        for (int count = 0; count < 12 && this->title() != page; ++count) this->frame(0.25);
        ASSERT_EQ(this->title(), page);
    }
    void use() {
        this->tap({SDL_SCANCODE_E});
        this->pass(0.1);
    }
    void leave_the_hall() {
        this->start("hall.toml");
        this->reach("Hall - start");
        this->tap({SDL_SCANCODE_RETURN});
        this->pass(0.3);
        use();
    }
    void take(const std::string& words) {
        app::Menu& menu = *this->shell->menu();
        ASSERT_THAT(menu.items(), testing::Contains(words));
        menu.select(static_cast<std::size_t>(std::ranges::find(menu.items(), words) - menu.items().begin()));
        this->tap({SDL_SCANCODE_RETURN});
        this->frame(0);
    }

    /// Health, gems, keys and ropes.
    [[nodiscard]] std::array<double, 4> carried() const {
        const app::Session& session = this->shell->flow()->stage().session();
        const World& now = session.world();
        const Actor& who = *session.player();
        return {now.kept<Health>(who)->value, variable_value(now, "gems"),
                static_cast<double>(count_of(now, who, "key")), static_cast<double>(count_of(now, who, "rope"))};
    }

    static constexpr std::array<double, 4> at_first{40, 0, 0, 2};
    static constexpr std::array<double, 4> on_arrival{40, 3, 1, 0};
    static constexpr std::array<double, 4> key_spent{40, 4, 0, 0};
};
using WindowJourney = Chain<Seat>;
using VrJourney = Chain<VrSeat>;

TEST_F(WindowJourney, FadesFrom3DTo2DWithWhatIsCarriedAndPlaysAgainFromTheFirstScene) {
    leave_the_hall();
    pass(0.2);
    EXPECT_NEAR(shell->flow()->fade(), 0.6F, 0.35F);
    come_to("Cellar");
    EXPECT_EQ(shell->flow()->fade(), 1);
    EXPECT_EQ(carried(), on_arrival);
    pass(0.5);
    EXPECT_EQ(shell->flow()->fade(), 0);
    const app::Stage& stage = shell->flow()->stage();
    EXPECT_EQ(stage.messages().said.shown(stage.session().world()).text, "Down you go");
    use();
    use();
    reach("Cellar - won");
    const std::map<std::string, double> times = profile->settings.best_times;
    take("Play again");
    come_to("Hall");
    EXPECT_EQ(carried(), at_first);
    EXPECT_NEAR(times.at(shell->flow()->stage().session().game().rules.id()), 0.95, 0.1) << "of both scenes";

    EXPECT_THAT(runs_in(recording).at(0).events, testing::Contains("item_gained"));
    EXPECT_THAT(runs_in("played-2.rec").at(0).events, testing::Contains("triggered"));
}

TEST_F(WindowJourney, ADeathAndAnEditKeepWhatWasCarriedIn) {
    leave_the_hall();
    come_to("Cellar");
    use();
    const std::filesystem::path path =
        folder.write("below/cellar.toml", cellar_scene + "[[box]]\nmin = [7, 0]\nmax = [8, 1]\n");
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(1));
    pass(1);
    EXPECT_EQ(shell->flow()->stage().session().game().scene.appearance.shapes.size(), 2U);
    EXPECT_EQ(carried(), key_spent);
    key(SDL_SCANCODE_A, true);
    come_to("Cellar - lost");
    take("Try again");
    EXPECT_EQ(carried(), on_arrival);
    tap({SDL_SCANCODE_ESCAPE});
    frame(0);
    take("Start menu");
    come_to("Hall - start");
}

TEST_F(WindowJourney, OneQuickSaveServesTheWholeChainAndOutlastsTheProgram) {
    leave_the_hall();
    come_to("Cellar");
    use();
    tap({SDL_SCANCODE_F5});
    frame(0);
    start("hall.toml");
    reach("Hall - start");
    tap({SDL_SCANCODE_F9});
    come_to("Cellar");
    EXPECT_EQ(carried(), key_spent);
    tap({SDL_SCANCODE_ESCAPE});
    frame(0);
    take("Restart");
    EXPECT_EQ(carried(), on_arrival);
    tap({SDL_SCANCODE_F9});
    frame(0);
    EXPECT_EQ(carried(), key_spent) << "in the same scene it takes no loading";

    start("hall.toml");
    reach("Hall - start");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_F5});
    use();
    come_to("Cellar");
    tap({SDL_SCANCODE_F9});
    come_to("Hall");
    EXPECT_EQ(carried(), at_first);
}

TEST_F(WindowJourney, ASceneThatDoesNotLoadSaysWhyAndCanBeMended) {
    folder.write("below/cellar.toml", cellar_scene + "oops = 1\n");
    leave_the_hall();
    come_to("Hall - not loaded");
    EXPECT_THAT(shell->menu()->note(), testing::AllOf(HasSubstr("cellar.toml:"), HasSubstr("oops")));
    folder.write("below/cellar.toml", cellar_scene);
    take("Try again");
    come_to("Cellar");
    EXPECT_EQ(carried(), on_arrival);

    tap({SDL_SCANCODE_F5});
    frame(0);
    start("hall.toml");
    reach("Hall - start");
    folder.write("below/cellar.toml", "id = 'another'\n" + ground + quiet_scout);
    tap({SDL_SCANCODE_F9});
    come_to("Hall - not loaded");
    take("Back");
    reach("Hall - start");
}

TEST_F(WindowJourney, APlayerWhoLeavesDuringTheFadeComesBackToAPause) {
    leave_the_hall();
    tap({SDL_SCANCODE_ESCAPE});
    come_to("Cellar - paused");
}

TEST_F(WindowJourney, NoOutputReplacesAFileOfALaterScene) {
    folder.write("below/font.ttf", "");
    folder.write("below/cellar.toml",
                 "game.font = 'font.ttf'\n" + ground + quiet_scout + "[[trigger]]\ntime = 9\nnext = '../hall.toml'\n");
    EXPECT_THROW(app::check_output("below/font.ttf", game_in("hall.toml")), app::Failure);
}

TEST_F(WindowJourney, ABuiltInGameMayBeALevelFileAlone) {
    program.games = folder.path() / "games";
    std::filesystem::create_directories("games/yard");
    folder.write("games/yard/yard.mtl", "");
    folder.write("games/yard/yard.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n");
    start();
    reach("Lunge");
    tap({SDL_SCANCODE_RETURN});
    reach("yard.obj");
}

TEST_F(VrJourney, StopsAtA2DSceneWithASaveThatGoesOnOnAScreen) {
    fake.period = 0.25;
    start("hall.toml");
    reach("Hall - start");
    take("Play");
    wait(0.1);
    press(Hand::right, &Pad::squeeze);
    come_to("Hall - not loaded");
    EXPECT_THAT(shell->menu()->note(), HasSubstr("a 2D scene cannot be played in VR"));
    take("Save");
    headset = nullptr;
    start("hall.toml");
    reach("Hall - start");
    tap({SDL_SCANCODE_F9});
    come_to("Cellar");
    EXPECT_EQ(carried(), on_arrival);
}

}  // namespace
}  // namespace lunge::test
