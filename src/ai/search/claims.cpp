#include "lunge/ai/investigation.hpp"

namespace lunge {
namespace {

float x_of_claim(const SearchClaim& claim) {
    return claim.place.x;
}

}  // namespace

void SearchClaims::run(Tick& tick) const {
    tick.update_rows(*this, [&tick](const SearchClaim& claim) {
        const Actor* actor = tick.find(claim.searcher) != nullptr ? tick.find_actor(claim.searcher) : nullptr;
        const Investigation::Kept* search = actor != nullptr ? tick.kept<Investigation>(*actor) : nullptr;
        return search != nullptr && search->is_searching() && search->serial == claim.serial;
    });
    for (const Effect& effect : tick.effects()) {
        const std::optional<SearchClaim> claim = effect.as<SearchClaim>();
        if (!claim || !claim->is_valid() || claim_covering(tick, claim->team, claim->place) != nullptr) continue;
        tick.add_row(*this, *claim);
        const std::span<SearchClaim> rows = tick.rows(*this);
        const auto last = std::prev(rows.end());
        std::rotate(std::ranges::upper_bound(rows.begin(), last, claim->place.x, {}, x_of_claim), last, rows.end());
    }
}

const SearchClaim* claim_covering(const Context& world, Team team, Vec3 place) {
    constexpr float reach = 4;  // metres
    constexpr Vec3 low = up(0.5F);
    const std::span<const SearchClaim> claims = world.rows_of<SearchClaims>();
    for (auto claim = std::ranges::lower_bound(claims, place.x - reach, {}, x_of_claim);
         claim != claims.end() && claim->place.x <= place.x + reach; ++claim) {
        if (claim->team != team || distance(claim->place, place) > reach) continue;
        if (claim->place == place || !world.collision().blocks(claim->place + low, place + low)) return &*claim;
    }
    return nullptr;
}

}  // namespace lunge
