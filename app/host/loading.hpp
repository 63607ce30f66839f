#pragma once

#include <future>

#include "host/bakery.hpp"
#include "host/game.hpp"

namespace lunge::app {

/// A game that is being built on a thread of its own. Dropping this gives it up.
class Loading {
public:
    Loading(const std::filesystem::path& path, const Options& program)
        : game_(std::async(std::launch::async, [this, path, &program] {
              return std::make_unique<Game>(Game::build(path, program, bakery_));
          })) {}
    explicit Loading(Scene scene)
        : game_(std::async(std::launch::async, [this, scene = std::move(scene)]() mutable {
              return std::make_unique<Game>(Game::build(std::move(scene), bakery_));
          })) {}
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading() { give_up(); }

    /// A bake that is running then ends soon, in a failure.
    void give_up() { bakery_.give_up(); }

    [[nodiscard]] bool ends_within(double seconds) const {
        return game_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
    }
    [[nodiscard]] float progress() const { return bakery_.progress(); }

    /// It waits if it must. Throws `Failure`.
    std::unique_ptr<Game> take() { return game_.get(); }

private:
    Bakery bakery_;
    std::future<std::unique_ptr<Game>> game_;
};

}  // namespace lunge::app
