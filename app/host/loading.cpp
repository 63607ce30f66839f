#include "host/loading.hpp"

#include "draw/font.hpp"
#include "host/failure.hpp"
#include "host/outputs.hpp"
#include "lunge/replay/save.hpp"

namespace lunge::app {

Loading::Loading(const std::filesystem::path& path, const Options& program, const std::optional<std::string>& output,
                 Medium medium, const Baggage& baggage)
    : task_({[work = work_, path, catalog = program.catalog, medium, carry = baggage.carry] {
                 work->scene = Game::read(path, catalog, work->bakery);
                 if (carry) carry_into(*carry, work->scene);
                 if (medium == Medium::headset) fit_for_headset(work->scene);
             },
             [work = work_] { work->build(); },
             [work = work_, output, save = baggage.save] {
                 work->game->warn_of_misplaced_actors();
                 Scene& scene = work->game->scene;
                 std::ranges::move(font_warnings(scene), std::back_inserter(scene.warnings));
                 check_output(output, *work->game);
                 if (!save) return;
                 World trial = scene.start(work->game->rules);
                 value_or_fail(load_from_file(trial, *save));
             }}) {}

Loading::Loading(const std::filesystem::path& path, const Options& program, Playback playback)
    : task_({[work = work_, path, program, playback] {
          work->game = std::make_unique<Game>(Game::of_recording(path, program, playback));
          print_first_warnings(font_warnings(work->game->scene));
      }}) {}

Loading::Loading(Scene scene)
    : work_(std::make_shared<Work>(std::move(scene))), task_({[work = work_] { work->build(); }}) {}

std::unique_ptr<Game> Loading::take() {
    task_.rethrow();
    return std::move(work_->game);
}

}  // namespace lunge::app
