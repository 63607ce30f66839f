#include "play/flow.hpp"

#include <fmt/format.h>

#include "host/failure.hpp"
#include "lunge/ai/spawning.hpp"

namespace lunge::app {
namespace {

// In seconds.
constexpr float fall_before_an_end_screen = 1.3F;
constexpr double deaf_to_stray_input = 0.4;  // as an end screen opens in the middle of a fight
constexpr std::uint64_t between_start_menu_pulses = 2;

// A win by a kill waits for the fall.
bool is_last_foe_falling(const World& world) {
    return world.time_scale() > 0 && std::ranges::any_of(world.actors(), [](const Actor& actor) {
               return actor.id && !actor.alive && !actor.player && actor.time_scale > 0 &&
                      actor.seconds_dead < fall_before_an_end_screen;
           });
}

// By a checkpoint or a teleporter, either of which says which way to look. A marker leaves the look alone.
bool was_placed(const World& world, const Actor& player, const Intent& given) {
    return std::ranges::any_of(world.events(), [&](const Event& event) {
        const bool turned =
            event.type == events::teleported && std::abs(wrap_degrees(player.intent.yaw - given.yaw)) > 1;
        return event.actor == player.id && (event.type == events::respawned || turned);
    });
}

std::string score_text(const Stage& stage) {
    const Stage::Score& score = stage.score();
    const auto seconds = static_cast<int>(score.seconds);
    std::string text = fmt::format("Time {}:{:02}", seconds / 60, seconds % 60);
    if (stage.pickups_in_level() > 0)
        text += fmt::format("   ·   Collected {} of {}", score.pickups, stage.pickups_in_level());
    if (const std::uint64_t wave = wave_status(stage.session().world()).wave; wave > 0)
        text += fmt::format("   ·   Wave {}", wave);
    if (score.falls > 0) text += fmt::format("   ·   Falls {}", score.falls);
    if (score.pulses > 0) text += fmt::format("   ·   Pulses {}", score.pulses);
    if (score.kills > 0) text += fmt::format("   ·   Enemies down {}", score.kills);
    return text;
}

}  // namespace

Flow::Flow(const Game& game, const std::optional<std::string>& record, bool chosen)
    : game_(&game), clock_(game.rules.tick_rate()) {
    choose(has_start_menu() && !chosen ? Choice::start_menu : Choice::begin);
    if (record) recorder_ = start_recording(*record, stage_->session());
}

void Flow::finish() {
    if (recorder_) fail_on(recorder_->finish());
    if (divergence_) throw FailedCheck(*divergence_);
}

void Flow::restart() {
    const bool overlay = stage_ && stage_->shows_overlay();
    stage_.emplace(*game_).show_overlay(overlay);
    const Actor* player = stage_->session().player();
    controls_.emplace(
        player != nullptr ? bindings_for(stage_->session().world().rules(), *player) : std::vector<Binding>{},
        player != nullptr ? player->yaw : 0, game_->rules.is_2d());
}

void Flow::reload(const Game& game) {
    const Game& old = *std::exchange(game_, &game);
    if (old.rules.tick_rate() != game.rules.tick_rate()) clock_ = FixedStep(game.rules.tick_rate());
    if (page_ == Page::start || old.rules.is_2d() != game.rules.is_2d())
        return choose(page_ == Page::start && has_start_menu() ? Choice::start_menu : Choice::begin);
    stage_->reload(game);
    if (const Actor* player = stage_->session().player()) controls_->rebind(bindings_for(game.rules, *player));
    stage_->move_camera(blend(), look(), 0);
}

std::vector<Flow::Item> Flow::items_of(Page page) const {
    const std::vector<Appearance::Choice>& levels = game_->scene.appearance.levels;
    const auto is_this = [this](const Appearance::Choice& level) {
        std::error_code missing;
        return std::filesystem::equivalent(level.scene, game_->scene.file, missing);
    };
    std::vector<Item> items;
    if (page == Page::start) {
        if (std::ranges::none_of(levels, is_this)) items.push_back({"Play", Choice::begin});
        for (const Appearance::Choice& level : levels)
            items.push_back(is_this(level) ? Item{level.name, Choice::begin} : Item{level.name, level.scene});
    } else if (page == Page::won) {
        const auto current = std::ranges::find_if(levels, is_this);
        if (levels.end() - current > 1) items.push_back({"Next: " + current[1].name, current[1].scene});
        items.push_back({"Back to the start", has_start_menu() ? Choice::start_menu : Choice::begin});
    } else if (page == Page::ended) {
        items.push_back({"Watch again", Choice::begin});
    } else {
        if (page == Page::paused) items.push_back({"Resume", Choice::resume});
        items.push_back({page == Page::paused ? "Restart" : "Try again", Choice::begin});
        if (has_start_menu()) items.push_back({"Start menu", Choice::start_menu});
    }
    items.push_back({"Quit", Choice::quit});
    return items;
}

void Flow::open(Page page) {
    page_ = page;
    seconds_on_page_ = 0;
    controls_->release_all();
    menu_.reset();
    items_ = items_of(page);
    std::vector<std::string> words;
    std::ranges::transform(items_, std::back_inserter(words), &Item::words);
    const Session& session = stage_->session();
    if (page == Page::start) {
        menu_.emplace(game_->scene.appearance.title, game_->scene.appearance.tagline, words);
    } else if (page == Page::paused) {
        menu_.emplace("Paused", score_text(*stage_), words);
    } else if (page == Page::won) {
        menu_.emplace("You made it", score_text(*stage_), words, palette::success);
    } else if (page == Page::lost) {
        menu_.emplace("You died", score_text(*stage_), words, palette::danger);
    } else if (page == Page::ended) {
        if (const std::optional<Difference>& difference = session.replay()->difference()) {
            menu_.emplace("The replay diverges", difference->message(session.name_of(difference->actor)), words,
                          palette::danger);
        } else {
            menu_.emplace("End of the recording", score_text(*stage_), words);
        }
    }
}

void Flow::take(Item item) {
    if (const Choice* choice = std::get_if<Choice>(&item.leads_to)) {
        choose(*choice);
    } else {
        next_level_ = std::get<std::filesystem::path>(std::move(item.leads_to));
        open(Page::closed);
    }
}

void Flow::handle_in_play(const SDL_Event& event) {
    const SDL_Scancode key =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    const bool lost_focus = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (key == SDL_SCANCODE_ESCAPE || lost_focus) {
        open(Page::paused);
    } else if (key == view_key) {
        stage_->set_third_person(!stage_->third_person());
    } else if (key == overlay_key && (event.key.keysym.mod & KMOD_ALT) == 0) {
        stage_->show_overlay(!stage_->shows_overlay());
    }
    if (page_ == Page::playing) controls_->handle(event);
}

void Flow::choose(Choice choice) {
    if (choice == Choice::begin || choice == Choice::start_menu) restart();
    if (choice == Choice::quit) {
        open(Page::closed);
    } else {
        open(choice == Choice::start_menu ? Page::start : Page::playing);
    }
}

void Flow::handle(const SDL_Event& event) {
    const bool escape =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE;
    const bool just_ended = (page_ == Page::won || page_ == Page::lost) && seconds_on_page_ < deaf_to_stray_input;
    const bool confirms = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_RETURN;
    if (page_ == Page::playing) {
        handle_in_play(event);
    } else if (escape && page_ == Page::paused) {
        choose(Choice::resume);
    } else if (menu_ && (!just_ended || confirms)) {
        if (const std::optional<std::size_t> item = menu_->handle(event)) take(items_[*item]);
    }
}

void Flow::step_recording() {
    const Session& session = stage_->session();
    if (!session.replay()->done()) stage_->step({});
    if (session.difference()) divergence_ = session.difference();
    if (session.replay()->done() || session.difference()) open(Page::ended);
}

void Flow::step() {
    const World& world = stage_->session().world();
    Intent intent = controls_->take_intent();
    intent.aiming = !stage_->third_person();  // in first person the body faces the way that the eyes do
    // Behind the start menu, the game shows itself off.
    const auto period = between_start_menu_pulses * static_cast<std::uint64_t>(game_->rules.tick_rate());
    was_played_ = was_played_ || page_ == Page::playing;
    if (page_ == Page::start && world.tick() % period == 0) intent.pressed.set(Button::pulse);
    stage_->step({.player_intent = &intent, .recorder = recorder_ && page_ == Page::playing ? &*recorder_ : nullptr});
    controls_->turn(stage_->carried_turn(), 0);
    if (const Actor* player = stage_->session().player(); player != nullptr && was_placed(world, *player, intent)) {
        controls_->turn(player->yaw - controls_->look().yaw, -controls_->look().pitch);
    }

    if (page_ == Page::start && (world.outcome() != Outcome::playing || stage_->wound().freshness > 0)) {
        restart();
    } else if (page_ == Page::playing && world.outcome() == Outcome::won) {
        if (!is_last_foe_falling(world)) open(Page::won);
    } else if (page_ == Page::playing && world.outcome() == Outcome::lost) {
        const Actor& player = *stage_->session().player();
        const bool frozen = stage_->tick_seconds() * player.clock_rate <= 0 && !player.hit_stop.running();
        if (frozen || player.seconds_dead >= fall_before_an_end_screen) open(Page::lost);
    }
}

void Flow::advance(double seconds, float aspect) {
    const auto running = [this] { return page_ == Page::start || page_ == Page::playing; };
    seconds_on_page_ += seconds;
    if (!running()) return;
    controls_->advance(static_cast<float>(std::min(seconds, FixedStep::longest_frame)));
    clock_.advance(seconds);
    while (clock_.next_tick()) {
        if (!running()) continue;
        if (game_->recording) {
            step_recording();
        } else {
            step();
        }
    }
    stage_->set_aspect(aspect);
    stage_->move_camera(blend(), look(), static_cast<float>(std::min(seconds, FixedStep::longest_frame)));
}

std::string Flow::title() const {
    constexpr std::array<std::string_view, 7> suffixes{" - start", "",         " - paused", " - won",
                                                       " - lost",  " - ended", ""};
    const std::string name =
        has_start_menu() ? game_->scene.appearance.title : std::filesystem::path(game_->scene.file).filename().string();
    return name + std::string(suffixes[static_cast<std::size_t>(page_)]);
}

}  // namespace lunge::app
