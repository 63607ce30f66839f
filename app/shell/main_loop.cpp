#include "shell/main_loop.hpp"

#include <chrono>

#include "host/outputs.hpp"
#include "hud/hud.hpp"
#include "shell/banner.hpp"
#include "sound/soundscape.hpp"

namespace lunge::app {
namespace {

std::string numbered(const std::string& file, int number) {
    std::filesystem::path path(file);
    const std::string extension = path.extension().string();
    return path.replace_extension().string() + "-" + std::to_string(number) + extension;
}

void draw_backdrop(Canvas& canvas) {
    constexpr int rings = 5;
    const float drift = static_cast<float>(SDL_GetTicks64() % 4000) / 4000;
    for (int ring = 0; ring < rings; ++ring) {
        const float share = (static_cast<float>(ring) + drift) / rings;
        canvas.ring({canvas.width() / 2, canvas.height() / 2}, 260 + 460 * share,
                    palette::accent.faded(0.7F * std::min(share * 6, 1 - share)), 1.5F);
    }
}

}  // namespace

std::unique_ptr<Game> announced(Loading& loading) {
    std::unique_ptr<Game> game = loading.take();
    print_first_warnings(game->scene.warnings);
    return game;
}

void MainLoop::play(std::unique_ptr<Game> game, const std::optional<std::string>& record) {
    int played = 0;
    for (bool chosen = false; game; chosen = true) {
        const std::optional<std::string> file = record && played > 0 ? numbered(*record, played + 1) : record;
        check_output(file, *game);
        std::optional<Flow> flow(std::in_place, *game, file, chosen, profile_);
        run(*flow, game);
        if (!flow->next_level()) return;
        Loading next(*flow->next_level(), program_);
        if (flow->was_played()) ++played;
        flow.reset();
        game = wait_for(next);
    }
}

std::unique_ptr<Game> MainLoop::wait_for(Loading& loading) {
    constexpr double frame = 0.05;
    for (double wait = worth_showing; !loading.ends_within(wait); wait = frame) {
        if (!poll([](const SDL_Event& /*event*/) {})) return nullptr;
        window_.set_title("Lunge - loading");
        window_.capture_mouse(false);
        screen_.begin(window_.size());
        Canvas& canvas = screen_.canvas();
        draw_backdrop(canvas);
        canvas.text({canvas.width() / 2, canvas.height() / 2 - 22}, loading.progress() > 0 ? "BAKING" : "READING",
                    {20, palette::text, TextStyle::Align::center, 0.3F});
        draw_progress(canvas, {canvas.width() / 2 - 160, canvas.height() / 2 + 8, 320, 8}, loading.progress());
        present(nullptr);
    }
    return announced(loading);
}

std::optional<std::size_t> MainLoop::ask(Menu& menu) {
    std::optional<std::size_t> answer;
    window_.set_title("Lunge");
    const auto handle = [&](const SDL_Event& event) {
        click(event);
        if (!answer) answer = menu.handle(event);
    };
    while (poll(handle) && !answer) {
        screen_.begin(window_.size());
        draw_backdrop(screen_.canvas());
        present(&menu);
    }
    return closed_ ? std::nullopt : answer;
}

void MainLoop::click(const SDL_Event& event) {
    const MenuKey key = menu_key_of(event);
    if (key == MenuKey::confirm || event.type == SDL_MOUSEBUTTONDOWN) {
        mixer_.play({Sound::menu_choose});
    } else if (key != MenuKey::none) {
        mixer_.play({Sound::menu_move});
    }
}

void MainLoop::handle(const SDL_Event& event, Flow& flow, Tuner& tuner, std::optional<Inspector>& inspector) {
    if (inspector && inspector->handle(event)) return;
    const SDL_Scancode key = key_pressed(event);
    if (inspector && (key == inspector_key || (key == SDL_SCANCODE_ESCAPE && flow.is_held()))) {
        inspected_ = inspector->picked();
        inspector.reset();
    } else if (key == inspector_key && flow.page() != Flow::Page::start) {
        inspector.emplace(window_, flow, tuner, program_.catalog, inspected_);
    } else {
        if (flow.menu() != nullptr) click(event);
        flow.handle(event);
    }
}

void MainLoop::draw(Flow& flow, Painter& painter, Inspector* inspector, const Reloader::Status& status) {
    const Settings::Quality quality = profile_->settings.quality;
    Painter::View view{.camera = flow.camera(),
                       .blend = flow.blend(),
                       .low_quality = quality == Settings::Quality::automatic ? Screen::renders_in_software()
                                                                              : quality == Settings::Quality::low,
                       .viewer = flow.page() == Flow::Page::start ? Painter::Viewer::nothing : Painter::Viewer::hands};
    if (inspector != nullptr) inspector->update(view);
    screen_.begin(window_.size(), view.low_quality);
    view.size = screen_.world_size();
    painter.draw(flow.stage(), view);
    if (inspector == nullptr && flow.menu() == nullptr)
        draw_hud(screen_.canvas(), flow.stage(), view.camera, flow.hints());
    present(flow.menu(), status, inspector != nullptr);
}

void MainLoop::run(Flow& flow, std::unique_ptr<Game>& game) {
    Reloader reloader(*game, program_);
    Painter painter;
    Tuner tuner;
    std::optional<Inspector> inspector;
    flow.on_tick = [&](const Stage& stage) {
        for (const Voice& voice : voices_of_events(stage, flow.camera())) mixer_.play(voice);
    };
    auto last_frame = std::chrono::steady_clock::now();
    while (poll([&](const SDL_Event& event) { handle(event, flow, tuner, inspector); }) &&
           flow.page() != Flow::Page::closed) {
        const auto now = std::chrono::steady_clock::now();
        const double seconds = std::chrono::duration<double>(now - std::exchange(last_frame, now)).count();
        std::unique_ptr<Game> next = reloader.advance(seconds);
        if (next) tuner.lay_over(*next);
        if (next || (next = tuner.take())) {
            flow.reload(*next);
            game = std::move(next);
        }
        const Flow::Page before = flow.page();
        flow.advance(seconds, window_.size().aspect());
        const Flow::Page page = flow.page();
        if (page != before && (page == Flow::Page::won || page == Flow::Page::lost))
            mixer_.play({page == Flow::Page::won ? Sound::won : Sound::lost});
        const bool in_play = flow.menu() == nullptr && !flow.is_held();
        mixer_.loop(in_play ? looping_voices(flow.stage(), flow.camera()) : std::vector<Voice>{});
        if (page == Flow::Page::start) inspector.reset();
        window_.set_title(flow.title());
        window_.capture_mouse(in_play && !inspector && !game->rules.is_2d());
        draw(flow, painter, inspector ? &*inspector : nullptr, reloader.status());
    }
    mixer_.loop({});
    profile_->keep();
    flow.finish();
}

bool MainLoop::poll(const std::function<void(const SDL_Event&)>& handle) {
    Settings& settings = profile_->settings;
    closed_ = take_interrupt() || closed_;
    for (SDL_Event event; !closed_ && SDL_PollEvent(&event) != 0;) {
        closed_ = event.type == SDL_QUIT;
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
    return !closed_;
}

void MainLoop::present(Menu* menu, const Reloader::Status& status, bool with_panels) {
    if (menu != nullptr) menu->draw(screen_.canvas(), window_.pixel_density());
    draw_reload_banner(screen_.canvas(), status);
    screen_.finish();
    if (with_panels) Gui::draw();
    window_.present();
}

}  // namespace lunge::app
