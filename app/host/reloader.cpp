#include "host/reloader.hpp"

#include <algorithm>
#include <iostream>

#include "host/failure.hpp"
#include "host/threads.hpp"
#include "os/file_time.hpp"

namespace lunge::app {
namespace {

// In seconds.
constexpr double between_looks = 0.1;
constexpr double between_retries = 0.5;
constexpr double before_a_bar = 0.4;
constexpr double brief_notice = 2;
constexpr double long_notice = 10;

}  // namespace

Reloader::Reloader(const Game& game, const Options& program, Medium medium, std::optional<Carry> carry)
    : program_(program),
      medium_(medium),
      baggage_{std::move(carry)},
      files_(game.recording ? std::vector<std::filesystem::path>{} : game.scene.files),
      warnings_(game.scene.warnings),
      built_(look()),
      seen_(built_) {}

Reloader::Stamps Reloader::look() const {
    Stamps stamps;
    for (const std::filesystem::path& file : files_) {
        std::error_code missing;
        stamps[file] = {written_at(file), std::filesystem::file_size(file, missing)};
    }
    return stamps;
}

std::unique_ptr<Game> Reloader::advance(double seconds) {
    since_try_ += seconds;
    since_look_ += seconds;
    if (loading_ && loading_->advance()) return finish();
    if (files_.empty() || since_look_ < between_looks) return nullptr;
    since_look_ = 0;
    const Stamps before = std::exchange(seen_, look());
    // A file that is still being written is given time to end.
    const bool saved = seen_ != built_ && seen_ == before;
    // The mistake may be in a file that the last good version did not have.
    const bool due = status_.type == Status::Type::failed && since_try_ > between_retries + 4 * try_length_;
    if (saved && loading_) loading_->give_up();
    if (loading_ || !(saved || due)) return nullptr;
    is_retry_ = !saved;
    built_ = seen_;
    since_try_ = 0;
    loading_.emplace(files_.front(), program_, std::nullopt, medium_, baggage_);
    return nullptr;
}

std::unique_ptr<Game> Reloader::finish() {
    constexpr std::size_t most_shown = 3;
    try_length_ = std::exchange(since_try_, 0);
    std::unique_ptr<Game> game;
    try {
        game = loading_->take();
    } catch (const Failure& failure) {
        if (seen_ == built_) refuse(failure.what());
    }
    loading_.reset();
    if (!game) return nullptr;

    // Files that were already watched keep their stamps, in case they were saved again meanwhile.
    files_ = game->scene.files;
    seen_ = look();
    const Stamps before = std::exchange(built_, seen_);
    for (auto& [file, stamp] : built_) stamp = before.contains(file) ? before.at(file) : stamp;

    std::vector<Error> fresh = game->scene.warnings;
    std::erase_if(fresh, [this](const Error& warning) {
        return std::ranges::count(warnings_, warning.cause, &Error::cause) > 0;
    });
    warnings_ = game->scene.warnings;
    print_first_warnings(fresh);
    status_ = {Status::Type::applied};
    for (const Error& warning : std::span(fresh).first(std::min(most_shown, fresh.size())))
        status_.lines.push_back(warning.message());
    return game;
}

void Reloader::refuse(const std::string& why) {
    const Status failed{Status::Type::failed, {why}};
    if (std::exchange(status_, failed).lines != failed.lines) std::cerr << "lunge: " << why << '\n';
}

Reloader::Status Reloader::status() const {
    // With no threads the game is about to stall, so the notice cannot wait.
    if (loading_ && (since_try_ > before_a_bar || !has_threads()) && (!is_retry_ || loading_->progress() > 0))
        return {Status::Type::working, {}, loading_->progress()};
    const bool is_stale = status_.type == Status::Type::applied &&
                          (loading_ || since_try_ > (status_.lines.empty() ? brief_notice : long_notice));
    return is_stale ? Status{} : status_;
}

}  // namespace lunge::app
