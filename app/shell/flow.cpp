#include "shell/flow.hpp"

#include <fmt/format.h>

#include <fmt/chrono.h>

#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "host/scene_note.hpp"
#include "host/threads.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge::app {
namespace {

// In seconds.
constexpr float fall_before_an_end_screen = 1.3F;
constexpr double deaf_to_stray_input = 0.4;  // as an end screen opens in the middle of a fight

// A win by a kill waits for the fall.
bool is_last_foe_falling(const World& world) {
    return world.time_scale() > 0 && std::ranges::any_of(world.actors(), [](const Actor& actor) {
               return actor.id && !actor.alive && !actor.player && actor.time_scale > 0 &&
                      actor.seconds_dead < fall_before_an_end_screen;
           });
}

std::string time_text(double seconds) {
    const auto tenths = static_cast<std::int64_t>(std::clamp(seconds, 0.0, 1e9) * 10);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::filesystem::path unused_recording_name() {
    const std::string stem = fmt::format("lunge-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    std::filesystem::path path = stem + ".rec";
    std::error_code missing;
    for (int number = 2; std::filesystem::exists(path, missing); ++number)
        path = fmt::format("{}-{}.rec", stem, number);
    return path;
}

std::string score_text(const Stage& stage) {
    const Stage::Score& score = stage.score();
    std::string text = "Time " + time_text(score.seconds);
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

Flow::Flow(const Game& game, const std::optional<std::string>& record, bool chosen, std::shared_ptr<Profile> profile,
           Driver* driver)
    : game_(&game),
      profile_(std::move(profile)),
      desk_(profile_->settings),
      driver_(driver != nullptr ? *driver : desk_),
      clock_(game.rules.tick_rate()) {
    choose(has_start_menu() && !chosen ? Choice::start_menu : Choice::begin);
    if (record) recorder_ = start_recording(*record, stage_->session());
}

void Flow::finish() {
    if (recorder_) fail_on(recorder_->finish());
    if (divergence_) throw FailedCheck(*divergence_);
}

void Flow::restart(Driver::Beginning beginning) {
    const bool overlay = stage_ && stage_->shows_overlay();
    stage_.emplace(*game_).show_overlay(overlay);
    stage_->keep_past();
    is_fair_ = true;
    driver_.rebind(*stage_);
    driver_.begin(*stage_, beginning);
}

Executor* Flow::executor() {
    constexpr std::size_t worth_threads = 400;  // actors
    if (!threads_ && stage_->session().world().actors().size() > worth_threads) threads_ = make_executor();
    return threads_.get();
}

Menu* Flow::menu() {
    if (held_) return nullptr;
    return settings_ ? &settings_->menu() : (menu_ ? &*menu_ : nullptr);
}

void Flow::hold(bool held) {
    if (held == std::exchange(held_, held)) return;
    driver_.release_all();
    if (page_ == Page::paused && !settings_) open(Page::playing);
}

void Flow::go_to(std::uint64_t tick) {
    const RewindBuffer& past = *stage_->session().past();
    const std::uint64_t now = stage_->session().world().tick();
    if (tick == now || page_ == Page::start) return;
    is_fair_ = false;
    if (tick > past.newest()) {
        if (page_ == Page::playing && now >= past.newest()) step_either();
        return;
    }
    if (past.newest() == 0 || tick < past.oldest()) return;
    stage_->seek(tick, executor());
    settings_.reset();
    open(Page::playing);
    driver_.rejoin(*stage_);
}

void Flow::reload(const Game& game) {
    const Game& old = *std::exchange(game_, &game);
    if (recorder_) recorder_->change_note(note_of(game.scene));
    if (old.rules.tick_rate() != game.rules.tick_rate()) clock_ = FixedStep(game.rules.tick_rate());
    if (page_ == Page::start || old.rules.is_2d() != game.rules.is_2d())
        return choose(page_ == Page::start && has_start_menu() ? Choice::start_menu : Choice::begin);
    stage_->reload(game);
    is_fair_ = false;
    settings_.reset();
    driver_.rebind(*stage_);
    driver_.move_camera(*stage_, blend(), 0);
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
    if (page == Page::start || page == Page::paused) items.push_back({"Settings", Choice::settings});
    items.push_back({"Quit", Choice::quit});
    return items;
}

std::string Flow::note_best_time() {
    std::map<std::string, double>& times = profile_->settings.best_times;
    const std::string& id = game_->rules.id();
    const double seconds = stage_->score().seconds;
    if (page_ == Page::won && is_fair_ && (!times.contains(id) || seconds < times[id])) {
        times[id] = seconds;
        profile_->keep();  // which may bring a better one from another open game
        if (times[id] == seconds) return "   ·   Your best yet";
    }
    return times.contains(id) ? "   ·   Best " + time_text(times[id]) : "";
}

void Flow::open(Page page) {
    page_ = page;
    seconds_on_page_ = 0;
    driver_.release_all();
    menu_.reset();
    items_ = items_of(page);
    std::vector<std::string> words;
    std::ranges::transform(items_, std::back_inserter(words), &Item::words);
    const Session& session = stage_->session();
    if (page == Page::start) {
        menu_.emplace(game_->scene.appearance.title, game_->scene.appearance.tagline + note_best_time(), words);
        const auto begins_this = [](const Item& item) { return std::holds_alternative<Choice>(item.leads_to); };
        menu_->select(static_cast<std::size_t>(std::ranges::find_if(items_, begins_this) - items_.begin()));
    } else if (page == Page::paused) {
        menu_.emplace("Paused", score_text(*stage_), words);
    } else if (page == Page::won) {
        menu_.emplace("You made it", score_text(*stage_) + note_best_time(), words, palette::success);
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

void Flow::skip(double seconds) {
    const Session& session = stage_->session();
    stage_->skip_to(session.seconds_replayed() + seconds, executor());
    const double length = static_cast<double>(session.replay()->length()) / session.world().rules().tick_rate();
    stage_->announce(time_text(session.seconds_replayed()) + " of " + time_text(length));
    open(Page::playing);
    driver_.rejoin(*stage_);
}

void Flow::quick_save() {
    const std::vector<std::byte> bytes = stage_->save();
    for (const std::filesystem::path& slot : profile_->quick_saves_of(game_->rules)) {
        std::error_code ignored;
        std::filesystem::create_directories(slot.parent_path(), ignored);
        fail_on(write_whole_file(slot, bytes));
    }
    stage_->announce("Saved");
}

void Flow::quick_load() {
    const std::vector<std::filesystem::path> slots = profile_->quick_saves_of(game_->rules);
    const auto slot = std::ranges::find_if(slots, [](const std::filesystem::path& path) {
        std::error_code missing;
        return std::filesystem::exists(path, missing);
    });
    if (slot == slots.end()) return stage_->announce("Nothing is saved yet");
    stage_->load(*slot);
    is_fair_ = false;
    open(Page::playing);
    driver_.rejoin(*stage_);
}

void Flow::use_key(SDL_Scancode key) try {
    constexpr double skipped_seconds = 10;
    if (key == keep_key) {
        const std::filesystem::path path = unused_recording_name();
        stage_->session().record_past(path);
        stage_->announce("The last minute is in " + path.string());
    } else if (game_->recording) {
        if (key == skip_back_key || key == skip_on_key) skip(key == skip_on_key ? skipped_seconds : -skipped_seconds);
    } else if ((key == quick_save_key || key == quick_load_key) && profile_->quick_saves_of(game_->rules).empty()) {
        stage_->announce("There is no settings folder to keep a save in");
    } else if (key == quick_save_key && page_ == Page::playing) {
        quick_save();
    } else if (key == quick_load_key) {
        quick_load();
    }
} catch (const Failure& failure) {
    print_warnings(std::array{Error{failure.what()}});
    stage_->announce(failure.what());
}

void Flow::handle_in_play(const SDL_Event& event) {
    const SDL_Scancode key = key_pressed(event);
    if (key == SDL_SCANCODE_ESCAPE || pad_pressed(event) == SDL_CONTROLLER_BUTTON_START ||
        driver_.is_interrupted_by(event)) {
        if (!held_) open(Page::paused);
    } else if (key == overlay_key && (event.key.keysym.mod & KMOD_ALT) == 0) {
        stage_->show_overlay(!stage_->shows_overlay());
    }
    driver_.handle(*stage_, event, page_ == Page::playing);
}

void Flow::choose(Choice choice) {
    if (choice == Choice::begin) restart(Driver::Beginning::play);
    if (choice == Choice::start_menu) restart(Driver::Beginning::attract);
    if (choice == Choice::settings) {
        settings_.emplace(driver_.settings_menu(*stage_));
    } else if (choice == Choice::quit) {
        open(Page::closed);
    } else {
        open(choice == Choice::start_menu ? Page::start : Page::playing);
    }
}

void Flow::handle(const SDL_Event& event) {
    driver_.overhear(event);
    if (settings_ && !held_) {
        const bool stays = settings_->handle(event);
        driver_.rebind(*stage_);
        if (stays) return;
        settings_.reset();
        profile_->keep();
        return;
    }
    use_key(key_pressed(event));
    const bool just_ended = (page_ == Page::won || page_ == Page::lost) && seconds_on_page_ < deaf_to_stray_input;
    const bool confirms = key_pressed(event) == SDL_SCANCODE_RETURN;
    if (page_ == Page::playing || held_) {
        handle_in_play(event);
    } else if (menu_key_of(event) == MenuKey::back && page_ == Page::paused) {
        choose(Choice::resume);
    } else if (menu_ && (!just_ended || confirms)) {
        if (const std::optional<std::size_t> item = menu_->handle(event)) take(items_[*item]);
    }
}

void Flow::step_recording() {
    const Session& session = stage_->session();
    if (!session.has_ended()) stage_->step({.executor = executor()});
    if (session.difference()) divergence_ = session.difference();
    if (session.has_ended()) open(Page::ended);
}

void Flow::step_either() {
    game_->recording ? step_recording() : step();
    if (on_tick) on_tick(*stage_);
}

void Flow::step() {
    const World& world = stage_->session().world();
    was_played_ = was_played_ || page_ == Page::playing;
    const Appearance::Attract& attract = game_->scene.appearance.attract;
    const bool attract_presses =
        page_ == Page::start && world.tick() % std::max<std::uint64_t>(1, ticks_in(attract.every, game_->rules)) == 0;
    driver_.step(*stage_,
                 {.executor = executor(), .recorder = recorder_ && page_ == Page::playing ? &*recorder_ : nullptr},
                 attract_presses ? std::optional(attract.press) : std::nullopt);

    if (page_ == Page::start && (world.outcome() != Outcome::playing || stage_->wound().freshness > 0)) {
        restart(Driver::Beginning::attract_again);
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
    if (!running() && !held_) return;
    const auto felt_seconds = static_cast<float>(std::min(seconds, FixedStep::longest_frame));
    if (!held_) {
        driver_.advance(*stage_, felt_seconds);
        clock_.advance(seconds);
    }
    while (clock_.next_tick()) {
        if (running()) step_either();
    }
    stage_->set_aspect(aspect);
    driver_.move_camera(*stage_, blend(), felt_seconds);
}

std::string Flow::title() const {
    constexpr std::array<std::string_view, 7> suffixes{" - start", "",         " - paused", " - won",
                                                       " - lost",  " - ended", ""};
    const std::string name =
        has_start_menu() ? game_->scene.appearance.title : std::filesystem::path(game_->scene.file).filename().string();
    if (held_ || settings_) return name + (held_ ? " - held" : " - settings");
    return name + std::string(suffixes[static_cast<std::size_t>(page_)]);
}

}  // namespace lunge::app
