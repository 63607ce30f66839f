#include "view/messages.hpp"

#include "lunge/logic/triggers.hpp"

namespace lunge::app {
namespace {

// Slow motion does not slow reading.
double seconds_played(const World& world) {
    return static_cast<double>(world.tick()) / world.rules().tick_rate();
}

float seconds_since(const World& world, std::optional<double> moment) {
    const double now = seconds_played(world);
    return moment && *moment <= now ? static_cast<float>(now - *moment) : Bounds::infinity;
}

// In bytes, which suits Chinese too: each of its letters takes three, and about that much more time and room.
double reading_time(std::string_view text) {
    constexpr double to_notice = 2;
    constexpr double bytes_a_second = 16;
    return to_notice + static_cast<double>(text.size()) / bytes_a_second;
}

// As much as fits a few lines. It ends with a sentence if it can, or else with a word.
std::string_view first_page_of(std::string_view text) {
    constexpr std::size_t most_bytes = 200;
    constexpr int most_lines = 3;
    std::size_t end = 0;
    for (int lines = 1; end < std::min(most_bytes, text.size()); ++end) {
        if (text[end] == '\n' && ++lines > most_lines) return text.substr(0, end);
    }
    if (end == text.size()) return text;
    for (const std::string_view stop : {"\n", ". ", "。", " "}) {
        const std::size_t last = text.substr(0, end).rfind(stop);
        if (last != std::string_view::npos && last > most_bytes / 3) return text.substr(0, last + stop.size());
    }
    while (end > 1 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;  // inside a letter of UTF-8
    return text.substr(0, end);
}

}  // namespace

void MessageQueue::say(const World& world, std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const double now = seconds_played(world);
    const std::size_t earlier = queue_.size();
    while (text.find_first_not_of(blanks) != std::string_view::npos) {
        text.remove_prefix(text.find_first_not_of(blanks));
        std::string_view page = first_page_of(text);
        text.remove_prefix(page.size());
        page = page.substr(0, page.find_last_not_of(blanks) + 1);
        const auto is_pending = [&](const Message& other) { return other.ends > now && other.text == page; };
        if (std::any_of(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(earlier), is_pending)) continue;
        const double begins = queue_.empty() ? now : std::max(now, queue_.back().ends);
        queue_.push_back({std::string(page), now, begins, begins + reading_time(page)});
    }
}

void MessageQueue::follow(const World& world) {
    constexpr double longest_rewind = 61;
    const double now = seconds_played(world);
    // Play has gone on from a rewind, and what was said after that point has not been said.
    while (!queue_.empty() && queue_.back().said >= now) queue_.pop_back();
    while (!queue_.empty() && queue_.front().ends < now - longest_rewind) queue_.pop_front();
}

MessageQueue::Shown MessageQueue::shown(const World& world) const {
    constexpr double fading_in = 0.12;
    constexpr double fading_out = 0.3;
    const double now = seconds_played(world);
    const auto message = std::ranges::upper_bound(queue_, now, {}, &Message::ends);
    if (message == queue_.end() || message->begins > now) return {};
    const double opacity = std::min({1.0, (now - message->begins) / fading_in, (message->ends - now) / fading_out});
    return {message->text, static_cast<float>(opacity)};
}

std::vector<std::string> MessageQueue::unread(const World& world, double seconds) const {
    constexpr double as_good_as_read = 0.65;  // of its time
    const double now = seconds_played(world);
    std::vector<std::string> texts;
    for (const auto& [text, said, begins, ends] : queue_) {
        if (said <= now && said >= now - seconds && now - begins < as_good_as_read * (ends - begins))
            texts.push_back(text);
    }
    return texts;
}

void Messages::follow(const World& world, ActorId player) {
    const double now = seconds_played(world);
    said.follow(world);
    refusals.follow(world);
    if (refused_ >= now) refused_.reset();
    std::erase_if(changed_, [now](const auto& change) { return change.second >= now; });
    for (const Event& event : world.events()) {
        if (event.type == events::said) said.say(world, message_of(world.rules(), event));
        if (event.type == events::variable_changed || (event.type == events::item_gained && event.actor == player))
            changed_[event.about.id] = now;
        if (event.type != events::trigger_refused || event.actor != player) continue;
        refused_ = now;
        refusals.say(world, message_of(world.rules(), event));
    }
}

float Messages::since_change(const World& world, NameId name) const {
    const auto change = changed_.find(name.id);
    return seconds_since(world, change != changed_.end() ? std::optional(change->second) : std::nullopt);
}

float Messages::since_refusal(const World& world) const {
    return seconds_since(world, refused_);
}

}  // namespace lunge::app
