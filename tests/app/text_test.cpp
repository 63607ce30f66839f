#include <gmock/gmock.h>

#include "draw/window.hpp"
#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "hud/arsenal_hud.hpp"
#include "hud/hud.hpp"
#include "shell/banner.hpp"
#include "support/keyboard.hpp"

namespace lunge::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A collection, from Debian's fonts-wqy-microhei.
const std::string chinese_font = LUNGE_CHINESE_FONT;

std::vector<std::u32string> lines_of(const app::Paragraph& paragraph) {
    std::vector<std::u32string> lines;
    std::ranges::transform(paragraph.lines, std::back_inserter(lines), &app::Paragraph::Line::letters);
    return lines;
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

std::vector<std::string> messages_of(const std::vector<Error>& warnings) {
    std::vector<std::string> messages;
    std::ranges::transform(warnings, std::back_inserter(messages), &Error::message);
    return messages;
}

Scene scene_with_font(const std::string& font, const std::string& rest = {}) {
    return value_of(scene_from("[game]\nfont = " + font + "\n" + rest + ground + scout));
}

class Wrapping : public testing::Test {
protected:
    app::Paragraph wrap(std::string_view text, float ems, float lines = 99) {
        return app::wrap(fonts, text, size, 0, Vec2{ems, lines * app::Paragraph::line_spacing + 0.01F} * size);
    }

    static constexpr float size = 20;
    app::Fonts fonts;
};

TEST_F(Wrapping, BreaksBetweenWordsIntoEvenLinesAndAtNewlines) {
    EXPECT_THAT(lines_of(wrap("one two six ten", 6.5F)), ElementsAre(U"one two", U"six ten"));
    EXPECT_THAT(lines_of(wrap("one\n\n two  \r\nsix\n", 99)), ElementsAre(U"one", U"", U" two", U"six"));
    EXPECT_THAT(lines_of(wrap("1\u00A0km 2\u00A0km", 4)), ElementsAre(U"1\u00A0km", U"2\u00A0km"));
    EXPECT_THAT(wrap("", 5).lines, IsEmpty());
}

TEST_F(Wrapping, BreaksBetweenChineseLettersButNotBeforeTheirPunctuation) {
    ASSERT_THAT(fonts.use(scene_with_font("'" + chinese_font + "'")), IsEmpty());
    EXPECT_THAT(lines_of(wrap("黑暗在听。快跑", 4.1F)), ElementsAre(U"黑暗在", U"听。快跑"));
}

TEST_F(Wrapping, ShrinksBeforeItSplitsAWordOrCutsAText) {
    const app::Paragraph word = wrap("Unbreakable", 5);
    EXPECT_THAT(lines_of(word), ElementsAre(U"Unbreakable"));
    EXPECT_LT(word.size, size);
    EXPECT_GT(wrap(repeated("m", 40), 5).lines.size(), 5U);
    EXPECT_TRUE(wrap(repeated("word ", 10), 10, 2).lines.back().letters.ends_with(U"word"));
    const app::Paragraph cut = wrap(repeated("word ", 100'000), 10, 2);
    EXPECT_FLOAT_EQ(cut.size, 0.6F * size);
    EXPECT_TRUE(cut.lines.back().letters.ends_with(U'…'));
}

TEST_F(Wrapping, AnyBytesFitAnyRoomAndLoseNoLetterUnmarked) {
    const std::array<std::string, 12> pieces{"a", "Wide",     " ",    "\n", "-",      "/",
                                             "é", "\xE4\xBD", "\xFF", "\t", "\u200B", "longer"};
    const auto seen_in = [](std::u32string letters) {
        std::erase_if(letters, app::is_blank);
        return letters;
    };
    Random random{3};
    for (int round = 0; round < 500; ++round) {
        std::string text;
        for (int count = round % 60; count >= 0; --count)
            text += pieces[static_cast<std::size_t>(random.between(0, 11.99F))];
        const Vec2 room{random.between(40, 400), random.between(30, 200)};
        const app::Paragraph paragraph = app::wrap(fonts, text, size, 0.1F, room);
        ASSERT_LE(paragraph.width, room.x + 0.1F) << text;
        ASSERT_LE(paragraph.height(), room.y + 0.1F) << text;
        std::u32string shown;
        for (const std::u32string& line : lines_of(paragraph)) shown += line;
        ASSERT_TRUE(shown.ends_with(U'…') || seen_in(shown) == seen_in(fonts.letters_of(text))) << text;
    }
}

TEST(Fonts, ALetterThatNoneHasIsABoxAndIsReportedOnceWithItsPlace) {
    const Scene scene =
        value_of(scene_from("[game]\ntitle = '回声'\n[[sign]]\nat = [0, 1, 0]\ntext = \"回\u200B家\\n\"\n" + scout));
    app::Fonts fonts;
    EXPECT_THAT(
        messages_of(fonts.use(scene)),
        ElementsAre(HasSubstr(":2: game.title: no font has '回' (U+56DE), '声' (U+58F0), so they are drawn as boxes"),
                    AllOf(HasSubstr(":5: sign"), HasSubstr("no font has '家' (U+5BB6), so it is"))));
    const app::Glyph& box = fonts.glyph(U'回');
    const auto depth_at = [&box](float x) { return box.depth_at({x, static_cast<float>(box.size.height) / 2}); };
    EXPECT_GT(depth_at(app::Glyph::spread + 2), 0);
    EXPECT_LT(depth_at(static_cast<float>(box.size.width) / 2), 0);

    // Text that the scene does not list, such as an actor's name, is reported as it is drawn.
    testing::internal::CaptureStderr();
    for (int frame = 0; frame < 3; ++frame) fonts.letters_of("回 Boss 王");
    const std::string printed = testing::internal::GetCapturedStderr();
    EXPECT_THAT(printed, HasSubstr("no font has '王' (U+738B) in \"回 Boss 王\""));
    EXPECT_EQ(std::ranges::count(printed, '\n'), 1);
}

TEST(Fonts, EachLetterComesFromTheFirstThatHasIt) {
    const std::string own = "'" + app::font_file().string() + "'";
    const std::string chinese = "'" + chinese_font + "'";
    const auto advances = [](const std::string& font) {
        app::Fonts fonts;
        EXPECT_THAT(fonts.use(scene_with_font(font, "title = '回声'\n")), IsEmpty());
        return std::array{fonts.advance(U'i'), fonts.advance(U'm'), fonts.advance(U'回')};
    };
    const float built_in = app::Fonts().advance(U'm');
    EXPECT_NE(advances(chinese)[1], built_in);
    EXPECT_EQ(advances("[" + own + ", " + chinese + "]")[1], built_in);
    EXPECT_EQ(advances("[" + own + ", " + chinese + "]")[2], 1);
    const std::array monospaced = advances("[{ file = " + chinese + ", face = 1 }]");
    EXPECT_EQ(monospaced[0], monospaced[1]);
    EXPECT_THAT(messages_of(app::font_warnings(scene_with_font("[{ file = " + chinese + ", face = 2 }]"))),
                ElementsAre(HasSubstr("it has no face 2, since its last is face 1")));
}

TEST(Fonts, AMissingOneIsAWarningAndIsWatchedAndNoOutputReplacesOne) {
    TempFolder folder;
    const auto path = folder.write("game.toml", "[game]\nfont = 'MINE.ttf'\n" + ground + scout);
    const Scene without = value_of(load_scene(path));
    EXPECT_THAT(messages_of(without.warnings), ElementsAre(AllOf(HasSubstr(":2: game.font: "), HasSubstr("MINE.ttf"))));
    EXPECT_THAT(without.files, testing::Contains(folder.path() / "MINE.ttf"));

    const auto font = folder.write("mine.ttf", read_file(app::font_file()));
    const app::Game game = game_in(path);
    EXPECT_EQ(game.scene.appearance.fonts.size(), 1U);
    EXPECT_THROW(app::check_output(font.string(), game), app::Failure);

    const std::string recording = (folder.path() / "run.rec").string();
    Flow flow(game, recording);
    frames(flow, 0.1);
    flow.finish();
    EXPECT_EQ(app::Game::of_recording(recording, {}, {.with_art = true}).scene.appearance.fonts.size(), 1U);
}

TEST(Fonts, ADamagedOneIsReportedAndItsLettersComeFromTheNext) {
    const std::string whole = read_file(app::font_file());
    Scene scene = scene_with_font("'" + app::font_file().string() + "'", "title = 'Sphinx of quartz, Сфинкс'\n");
    const auto warnings_with = [&scene](std::string bytes) {
        scene.appearance.fonts.at(0).bytes = std::make_shared<const std::string>(std::move(bytes));
        app::Fonts fonts;
        const std::vector<Error> warnings = fonts.use(scene);
        for (const char32_t letter : std::u32string_view(U"Sphinx")) {
            const app::Glyph& glyph = fonts.glyph(letter);
            EXPECT_EQ(std::ssize(glyph.field), glyph.size.width * glyph.size.height);
        }
        return messages_of(warnings);
    };
    for (const std::string& bytes : {std::string(), std::string("<html>"), whole.substr(0, whole.size() / 3)})
        EXPECT_THAT(warnings_with(bytes), ElementsAre(AllOf(HasSubstr(":2: game.font: "), HasSubstr("damaged"))));
    Random random{7};
    int partly_read = 0;
    for (int round = 0; round < 60; ++round) {
        std::string bytes = whole;
        for (int count = 0; count < 50 * round; ++count)
            bytes[static_cast<std::size_t>(random.between(0, static_cast<float>(bytes.size() - 1)))] =
                static_cast<char>(count);
        for (const std::string& warning : warnings_with(bytes))
            partly_read += warning.find("next font") != std::string::npos ? 1 : 0;
    }
    EXPECT_GT(partly_read, 0);
}

// The canvas alone, over black.
class WindowText : public testing::Test {
protected:
    template <class Draw>
    std::vector<unsigned char> picture(app::Size size, Draw draw) {
        screen.begin(size, true);
        draw(screen.canvas());
        screen.finish();
        return screen.pixels();
    }

    // The panels must be on the screen and apart, and all that is as bright as text must be on one, or be `loose`.
    template <class Draw>
    void expect_tidy(std::size_t least_panels, Draw draw, bool (*is_loose)(Vec2 point, Vec2 extent)) {
        for (const app::Size size : {app::Size{640, 360}, {400, 300}, {300, 700}, {900, 250}}) {
            SCOPED_TRACE(std::to_string(size.width) + " by " + std::to_string(size.height));
            const std::vector<unsigned char> rgb = picture(size, draw);
            app::Canvas& canvas = screen.canvas();
            const std::span<const app::Rect> panels = canvas.layout().taken();
            const app::Rect whole{0, 0, canvas.width(), canvas.height()};
            EXPECT_GE(panels.size(), least_panels);
            for (std::size_t index = 0; index < panels.size(); ++index) {
                const app::Rect& panel = panels[index];
                EXPECT_TRUE(whole.contains({panel.x, panel.y}) && whole.contains({panel.right(), panel.bottom()}))
                    << index;
                EXPECT_FALSE(panel.overlaps_any(panels.first(index))) << index;
            }
            int on_panels = 0;
            int astray = 0;
            for (int pixel = 0; pixel < size.width * size.height; ++pixel) {
                if (rgb[3 * static_cast<std::size_t>(pixel) + 1] < 100) continue;
                const std::div_t at = std::div(pixel, size.width);
                const Vec2 corner =
                    Vec2{static_cast<float>(at.rem), static_cast<float>(at.quot)} * canvas.units_per_pixel();
                const app::Rect dot{corner.x, corner.y, canvas.units_per_pixel(), canvas.units_per_pixel()};
                if (!is_loose(corner, {whole.width, whole.height})) ++(dot.overlaps_any(panels) ? on_panels : astray);
            }
            EXPECT_GT(on_panels, 500);
            EXPECT_EQ(astray, 0);
        }
    }

    const std::string speech = repeated("Keep to the left wall, and mind the gap. ", 12);
    const app::Reloader::Status mistake{app::Reloader::Status::Type::failed, {repeated("folder/", 60), speech}};
    app::Window window{app::Window::Use::picture};
    app::Screen screen{app::Screen::Use::picture};
};

TEST_F(WindowText, NoPartOfTheHudIsOffTheScreenOrOverAnother) {
    const app::Game game =
        game_of("[game]\ntimer = true\nstats = true\n[[hint]]\nat = [0, 0, 0]\nradius = 9\ntext = '" + speech +
                "'\n[[sign]]\nat = [1.2, 0.2, -4]\ntext = '" + speech + "'\n" + ground + scout +
                actor(repeated("Lord ", 40), "gunner", {0, 0, -5}) + "phases = { count = 2 }\n");
    Flow flow(game);
    frames(flow, 0.5);
    tap(flow, SDL_SCANCODE_F5);  // for a notice
    const auto is_crosshair = [](Vec2 point, Vec2 extent) {
        return std::hypot(point.x - extent.x / 2, point.y - extent.y / 2) < 30;
    };
    for (const app::Reloader::Status& status : {app::Reloader::Status{}, mistake}) {
        const auto draw = [&](app::Canvas& canvas) {
            const app::ReloadBanner banner(canvas, status);
            app::draw_hud(canvas, flow.stage(), flow.camera(), flow.hints());
            banner.draw();
        };
        expect_tidy(8, draw, is_crosshair);
    }
}

TEST_F(WindowText, AFullInventoryAMessageAndAPromptKeepClearOfEachOther) {
    std::string items = "items.key = 0\n";
    for (int item = 0; item < 63; ++item)
        items += "items.a_long_name_of_a_thing_" + std::to_string(item) + " = 123456789\n";
    const app::Game game =
        game_of("[[hint]]\nat = [0, 0, 0]\nradius = 9\ntext = 'A hint'\n" + ground + scout + items +
                "[[trigger]]\ntime = 0.1\nsay = '" + speech + "'\n[[trigger]]\nmin = [-1, 0, -1]\nmax = [1, 2, 1]\n" +
                "use = true\nhas = { key = 1 }\nsay = 'Open'\nprompt = '" + speech + "'\n");
    Flow flow(game);
    frames(flow, 0.5);
    expect_tidy(
        6, [&](app::Canvas& canvas) { app::draw_hud(canvas, flow.stage(), flow.camera(), flow.hints()); },
        [](Vec2 point, Vec2 extent) { return std::hypot(point.x - extent.x / 2, point.y - extent.y / 2) < 30; });
}

TEST_F(WindowText, OnlyASwimmerWhoseBreathIsLimitedHasAMeter) {
    for (const int breath : {0, 5}) {
        const app::Game game = game_of(ground + zone("water", {-9, 0, -9}, {9, 9, 9}) + scout +
                                       "swim = { breath = " + std::to_string(breath) + " }\n");
        Flow flow(game);
        frames(flow, 1);
        picture({64, 36}, [&](app::Canvas& canvas) {
            EXPECT_EQ(app::draw_meters(canvas, flow.stage(), player(flow), {}) > 0, breath > 0);
        });
    }
}

TEST_F(WindowText, AMenuFitsItsTitleNoteAndItemsRoundABanner) {
    const auto is_foot = [](Vec2 point, Vec2 extent) { return point.y > extent.y - 44; };
    app::Menu list(speech, speech, std::vector(8, speech));
    app::Menu table("Controls", speech, std::vector(20, speech));
    table.set_values(std::vector(20, speech));
    for (const app::Reloader::Status& status : {app::Reloader::Status{}, mistake}) {
        for (app::Menu* menu : {&list, &table}) {
            const auto draw = [&](app::Canvas& canvas) {
                const app::ReloadBanner banner(canvas, status);
                menu->draw(canvas, 1);
                banner.draw();
            };
            expect_tidy(menu == &list ? 9 : 2, draw, is_foot);
        }
    }
}

TEST_F(WindowText, MoreLettersThanTheAtlasHoldsAreAllDrawnInOneFrame) {
    constexpr int rows = 36;
    constexpr int across = 50;
    ASSERT_THAT(screen.canvas().use_fonts(scene_with_font("'" + chinese_font + "'")), IsEmpty());
    const auto draw_rows = [&](int first, int end) {
        return picture({1100, 720}, [&](app::Canvas& canvas) {
            for (int row = first; row < end; ++row) {
                app::Paragraph text{.lines = {{}}, .size = 16};
                for (int column = 0; column < across; ++column)
                    text.lines[0].letters += static_cast<char32_t>(0x4E00 + row * across + column);
                canvas.text({0, 20 * static_cast<float>(row) + 10}, text, {});
            }
        });
    };
    const std::vector<unsigned char> all = draw_rows(0, rows);
    constexpr std::size_t row_bytes = std::size_t{3} * 1100 * 20;
    for (const int row : {0, 17, rows - 1}) {
        const std::vector<unsigned char> alone = draw_rows(row, row + 1);
        const auto strip = [row](const std::vector<unsigned char>& rgb) {
            return std::span(rgb).subspan(static_cast<std::size_t>(row) * row_bytes, row_bytes);
        };
        EXPECT_GT(std::ranges::count_if(strip(alone), [](unsigned char byte) { return byte > 128; }), 3 * 20 * across);
        EXPECT_TRUE(std::ranges::equal(strip(all), strip(alone), [](int one, int other) {
            return std::abs(one - other) <= 2;
        })) << row;
    }
}

}  // namespace
}  // namespace lunge::test
