#include "inspect/history.hpp"

#include <fmt/format.h>

namespace lunge::app {
namespace {

constexpr std::string_view about_an_event = "event";

std::string gist_of(std::string text) {
    std::erase_if(text, [](char letter) { return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-'; });
    return text;
}

}  // namespace

std::vector<History::Entry> History::add(const World& world, ActorId actor) {
    const std::uint64_t now = world.tick();
    const auto while_it_lasts = 2 * static_cast<std::uint64_t>(world.rules().tick_rate());
    std::vector<Entry> news;
    for (const Reason& reason : world.reasons()) {
        Entry entry{now, std::string(reason.about.text()), reason.text};
        const auto [tick, gist] = std::exchange(last_gists_[entry.about], {now, gist_of(entry.text)});
        entry.repeats = now - tick < while_it_lasts && gist == gist_of(entry.text);
        if (!entry.repeats) news.push_back(entry);
        entries_.push_back(std::move(entry));
    }
    for (const Event& event : world.events()) {
        if (!actor || event.actor != actor || event.type == events::stepped || event.type == events::pushed) continue;
        const std::string amount = event.amount != 0 ? fmt::format(" {:.3g}", event.amount) : "";
        entries_.push_back({now, std::string(about_an_event), std::string(event.type.text()) + amount});
        news.push_back(entries_.back());
    }
    const Actor* found = world.find(actor);
    for (std::size_t machine = 0; machine < machine_count; ++machine) {
        const std::string_view state = found != nullptr ? world.state_of(*found, static_cast<Machine>(machine)) : "";
        std::deque<Band>& bands = bands_[machine];
        if (bands.empty() || bands.back().state != state) bands.push_back({now, std::string(state)});
    }
    return news;
}

void History::forget_before(std::uint64_t tick) {
    while (!entries_.empty() && entries_.front().tick < tick) entries_.pop_front();
    for (std::deque<Band>& bands : bands_) {
        while (bands.size() > 1 && bands[1].from <= tick) bands.pop_front();
    }
}

std::vector<History::Entry> History::reasons_at(std::uint64_t tick) const {
    std::vector<Entry> reasons;
    std::for_each(entries_.rbegin(), entries_.rend(), [&](const Entry& entry) {
        if (entry.tick <= tick && entry.about != about_an_event &&
            std::ranges::count(reasons, entry.about, &Entry::about) == 0)
            reasons.push_back(entry);
    });
    return reasons;
}

void Historian::follow(const Session& session, ActorId actor, double seconds) {
    const auto until = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    const RewindBuffer& past = *session.past();
    if (!probe_ || actor != actor_ || session.epoch() != epoch_ || probe_->tick() < past.oldest()) {
        history_ = {};
        actor_ = actor;
        epoch_ = session.epoch();
        probe_ = session.world();
        past.peek(*probe_, past.oldest());
        probe_->watch(actor);
    }
    while (past.step(*probe_)) {
        history_.add(*probe_, actor);
        if (std::chrono::steady_clock::now() > until) break;
    }
    history_.forget_before(past.oldest());
}

}  // namespace lunge::app
