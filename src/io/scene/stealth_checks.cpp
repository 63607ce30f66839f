#include "io/scene/stealth_checks.hpp"

#include <set>

#include "lunge/ai/alert.hpp"
#include "lunge/ai/suspicion.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

bool tunes_its_search(const Brain& brain) {
    const Brain usual;
    return brain.search_places != usual.search_places || brain.search_range != usual.search_range ||
           brain.search_pause != usual.search_pause;
}

std::vector<std::string_view> stealth_faults(const Kind& kind, const Level& level, bool team_has_alert) {
    const Brain* brain = kind.parts.find<Brain>();
    const Sight* sight = kind.parts.find<Sight>();
    const bool has_alert = kind.parts.find<Alert>() != nullptr;
    std::vector<std::string_view> faults;
    if (has_alert && sight == nullptr)
        faults.emplace_back("has 'alert' but no 'sight', so it calls only when it is hit");
    if (has_alert && kind.team == no_team) faults.emplace_back("has 'alert', but is on no team, so nobody hears it");
    if (sight != nullptr && sight->notice_time == 0 && sight->forget_time != Sight{}.forget_time)
        faults.emplace_back("has a sight.forget_time, but no sight.notice_time, so it has no meter to drain");
    if (brain == nullptr) return faults;
    if (brain->idle != Brain::Idle::patrol && !brain->waypoints(level).empty())
        faults.emplace_back("has a brain.route, which it walks only with brain.idle = \"patrol\"");
    if (tunes_its_search(*brain) && !team_has_alert && !Investigation::comes_when(kind.parts, {}))
        faults.emplace_back("tunes a search of an area, which it makes only with brain.search_area = true");
    return faults;
}

}  // namespace

void check_stealth(Scene& scene) {
    constexpr std::size_t most_warnings = 100;
    std::set<std::uint32_t> alert_teams;
    const auto has_alert = [](const Kind& kind) { return kind.parts.find<Alert>() != nullptr; };
    for (const Kind& kind : scene.setup.kinds) {
        if (has_alert(kind) || std::ranges::any_of(kind.variants, has_alert)) alert_teams.insert(kind.team.id);
    }
    std::set<std::string> warned;
    for (const Kind& kind : scene.setup.kinds) {
        for (const Kind& form : kind.variants.empty() ? std::span(&kind, 1) : std::span(kind.variants)) {
            for (const std::string_view fault :
                 stealth_faults(form, scene.setup.level, alert_teams.contains(kind.team.id))) {
                const std::string cause =
                    in_quotes(kind.made_for.empty() ? kind.name : kind.made_for) + " " + std::string(fault);
                if (warned.size() < most_warnings && warned.insert(cause).second)
                    scene.warnings.push_back({.cause = cause, .file = scene.file});
            }
        }
    }
}

}  // namespace lunge::inline io
