#include "inspect/history.hpp"

#include <fmt/format.h>

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/projectiles.hpp"

namespace lunge::app {
namespace {

constexpr std::string_view about_an_event = "event";

std::string gist_of(std::string text) {
    std::erase_if(text, [](char letter) { return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-'; });
    return text;
}

// Each hit and miss is news, however like the last it is.
bool is_about_a_blow(const World& world, const Actor* actor, Name about) {
    return about == Health::name || about == Guard::name || about == Dodge::name || about == Projectile::name ||
           (actor != nullptr && find_attack(world.rules().kind_of(*actor), Symbol(about.text()).id()) != nullptr);
}

// In the order of `History::Window`.
std::array<History::Band, 3> windows_of(const World& world, const Actor& actor) {
    using Shows = CombatLine::Shows;
    std::array<History::Band, 3> windows;
    auto& [attack, follow_up, defence] = windows;
    if (const RunningAttack now = running_attack(world, actor)) {
        const AttackStage stage = now.run->stage;
        attack = {0, fmt::format("{} {}", now.attack->name.text(), attack_stage_names[static_cast<std::size_t>(stage)]),
                  static_cast<Shows>(stage)};
        const bool links = stage == AttackStage::recovery && !now.attack->next.empty();
        const bool cancels = stage == AttackStage::recovery && !now.attack->cancel.empty();
        if (links || cancels) follow_up.state = links && cancels ? "combo, cancel" : (links ? "combo" : "cancel");
    }
    if (is_guarding(world, actor)) defence = {0, "block", Shows::block};
    if (is_parrying(world, actor)) defence = {0, "parry", Shows::parry};
    if (is_invulnerable(world, actor)) defence = {0, "i-frames", Shows::invulnerable};
    return windows;
}

}  // namespace

std::vector<History::Entry> History::add(const World& world, ActorId actor, const GameNames& names) {
    const std::uint64_t now = world.tick();
    const auto while_it_lasts = 2 * static_cast<std::uint64_t>(world.rules().tick_rate());
    const Actor* found = world.find(actor);
    std::vector<Entry> news;
    for (const Reason& reason : world.reasons()) {
        Entry entry{now, std::string(reason.about.text()), reason.text};
        const auto [tick, gist] = std::exchange(last_gists_[entry.about], {now, gist_of(entry.text)});
        const bool goes_on =
            is_about_a_blow(world, found, reason.about) ? now - tick == 1 : now - tick < while_it_lasts;
        entry.repeats = goes_on && gist == gist_of(entry.text);
        if (!entry.repeats) news.push_back(entry);
        entries_.push_back(std::move(entry));
    }
    for (const Event& event : world.events()) {
        if (!actor || event.actor != actor || event.type == events::stepped || event.type == events::pushed) continue;
        const std::string amount = event.amount != 0 ? fmt::format(" {:.3g}", event.amount) : "";
        const std::string subject = event.about ? " (" + names.text_of(event.about) + ")" : "";
        entries_.push_back(
            {now, std::string(about_an_event), fmt::format("{}{}{}", event.type.text(), amount, subject)});
        news.push_back(entries_.back());
    }
    const auto extend = [&](std::size_t row, Band band) {
        band.from = now;
        if (bands_[row].empty() || bands_[row].back().state != band.state) bands_[row].push_back(std::move(band));
    };
    for (std::size_t machine = 0; machine < machine_count; ++machine)
        extend(machine,
               {0, std::string(found != nullptr ? world.state_of(*found, static_cast<Machine>(machine)) : "")});
    const auto windows = found != nullptr && found->alive ? windows_of(world, *found) : std::array<Band, 3>{};
    for (std::size_t window = 0; window < windows.size(); ++window) extend(machine_count + window, windows[window]);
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
        history_.add(*probe_, actor, session.game().names);
        if (std::chrono::steady_clock::now() > until) break;
    }
    history_.forget_before(past.oldest());
}

}  // namespace lunge::app
