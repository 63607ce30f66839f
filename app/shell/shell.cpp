#include "shell/shell.hpp"

#include "host/data_files.hpp"
#include "host/interrupt.hpp"
#include "shell/banner.hpp"

namespace lunge::app {
namespace {

void draw_backdrop(Canvas& canvas, double seconds) {
    constexpr int rings = 5;
    constexpr double seconds_between_rings = 4;
    const auto drift = static_cast<float>(std::fmod(seconds / seconds_between_rings, 1));
    for (int ring = 0; ring < rings; ++ring) {
        const float share = (static_cast<float>(ring) + drift) / rings;
        canvas.ring({canvas.width() / 2, canvas.height() / 2}, 260 + 460 * share,
                    palette::accent.faded(0.7F * std::min(share * 6, 1 - share)), 1.5F);
    }
}

void draw_loading(Canvas& canvas, const Loading& loading) {
    canvas.text({canvas.width() / 2, canvas.height() / 2 - 22}, loading.is_baking() ? "BAKING" : "READING",
                {20, palette::text, TextStyle::Align::center, 0.3F});
    draw_progress(canvas, {canvas.width() / 2 - 160, canvas.height() / 2 + 8, 320, 8}, loading.progress());
}

Menu menu_of_games(std::vector<std::string> items) {
    for (std::string& item : items) item[0] = static_cast<char>(SDL_toupper(static_cast<unsigned char>(item[0])));
    items.emplace_back("Quit");
    return {"Lunge", "Choose a game", std::move(items)};
}

}  // namespace

Shell::Shell(Window& window, Mixer& mixer, const Options& program, std::shared_ptr<Profile> profile,
             std::unique_ptr<Loading> first, std::optional<std::string> record)
    : window_(window), mixer_(mixer), program_(program), profile_(std::move(profile)), record_(std::move(record)) {
    print_first_warnings(unknown_controls(profile_->settings));
    if (first) {
        state_ = Waiting{std::move(first)};
    } else {
        games_ = game_names(program);
        games_menu_ = menu_of_games(games_);
        state_ = Choosing{};
    }
}

bool Shell::frame(double seconds) {
    seconds_open_ += seconds;
    take_events();
    advance(seconds);
    if (std::holds_alternative<Ended>(state_)) return false;
    draw();
    return true;
}

const Flow* Shell::flow() const {
    const Playing* playing = std::get_if<Playing>(&state_);
    return playing != nullptr ? &playing->flow() : nullptr;
}

void Shell::take_events() {
    Settings& settings = profile_->settings;
    closing_ = take_interrupt() || closing_;
    for (SDL_Event event; !closing_ && SDL_PollEvent(&event) != 0;) {
        closing_ = event.type == SDL_QUIT;
        if (key_pressed(event) == full_screen_key) {
            settings.full_screen = !settings.full_screen;
            profile_->keep();
        }
        const std::optional<SDL_Event> implied = gamepads_.follow(event);
        handle(event);
        if (implied) handle(*implied);
    }
    window_.set_full_screen(settings.full_screen);
    mixer_.set_volume(settings.volume);
}

void Shell::handle(const SDL_Event& event) {
    if (Playing* playing = std::get_if<Playing>(&state_)) playing->handle(event);
    if (Choosing* choosing = std::get_if<Choosing>(&state_); choosing != nullptr && !choosing->answer) {
        sound_menu(mixer_, event);
        choosing->answer = games_menu_->handle(event);
    }
}

void Shell::advance(double seconds) {
    if (Playing* playing = std::get_if<Playing>(&state_)) {
        closing_ || playing->flow().page() == Flow::Page::closed ? leave(*playing) : playing->advance(seconds);
    } else if (closing_) {
        state_ = Ended{};
    } else if (Waiting* waiting = std::get_if<Waiting>(&state_)) {
        // Ctrl-C gives a bake up. That is no failure, and the next frame closes.
        if (waiting->loading->advance() && !is_interrupted()) begin(*waiting);
    } else if (Choosing* choosing = std::get_if<Choosing>(&state_); choosing != nullptr && choosing->answer) {
        if (*choosing->answer < games_.size()) {
            load(path_of(games_[*choosing->answer], program_), false);
        } else {
            state_ = Ended{};
        }
    }
}

void Shell::draw() {
    if (Playing* playing = std::get_if<Playing>(&state_)) return playing->draw();
    const Waiting* waiting = std::get_if<Waiting>(&state_);
    window_.capture_mouse(false);
    window_.set_title(waiting != nullptr ? "Lunge - loading" : "Lunge");
    screen_.begin(window_.size());
    Canvas& canvas = screen_.canvas();
    draw_backdrop(canvas, seconds_open_);
    if (waiting != nullptr) {
        draw_loading(canvas, *waiting->loading);
    } else {
        games_menu_->draw(canvas, window_.pixel_density());
    }
    screen_.finish();
}

void Shell::load(const std::filesystem::path& scene, bool chosen) {
    state_ = Waiting{std::make_unique<Loading>(scene, program_, next_recording()), chosen};
}

void Shell::begin(Waiting& waiting) {
    std::unique_ptr<Game> game = waiting.loading->take();
    const bool chosen = waiting.chosen;
    if (!game->recording) print_first_warnings(game->scene.warnings);
    state_
        .emplace<Playing>(Devices{window_, screen_, mixer_}, program_, std::move(game), next_recording(), chosen,
                          profile_)
        .advance(0);
}

void Shell::leave(Playing& playing) {
    playing.finish();
    screen_.canvas().use_fonts({});
    const std::optional<std::filesystem::path> next_level = playing.flow().next_level();
    if (playing.flow().was_played()) ++levels_played_;
    if (next_level && !closing_) {
        load(*next_level, true);
    } else if (games_menu_ && !closing_) {
        state_ = Choosing{};
    } else {
        state_ = Ended{};
    }
}

std::optional<std::string> Shell::next_recording() const {
    if (!record_ || levels_played_ == 0) return record_;
    std::filesystem::path path(*record_);
    const std::string extension = path.extension().string();
    return path.replace_extension().string() + "-" + std::to_string(levels_played_ + 1) + extension;
}

}  // namespace lunge::app
