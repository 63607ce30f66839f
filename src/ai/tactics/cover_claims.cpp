#include "lunge/ai/brain.hpp"
#include "lunge/ai/cover.hpp"
#include "lunge/ai/tactics.hpp"

namespace lunge {
namespace {

struct CoverRequest {
    static constexpr Name name{"lunge.cover_request"};
    CoverPlace place;
    float radius = 0;
};

using CoverClaim = CoverClaims::Row;

// In metres. A body that is wider claims only so much.
constexpr float widest_claim = 3;
constexpr float room_between_claims = 0.3F;

std::pair<float, float> order_of_claim(const CoverClaim& claim) {
    constexpr float strip_width = 4;
    return {std::floor(claim.point.z / strip_width), claim.point.x};
}

template <class Test>
bool any_claim_crowds(std::span<const CoverClaim> claims, Vec3 point, float radius, Test test) {
    const float reach = std::min(radius, widest_claim) + widest_claim + room_between_claims;
    const auto first = order_of_claim({{}, point - Vec3{reach, 0, reach}});
    const auto last = order_of_claim({{}, point + Vec3{reach, 0, reach}});
    for (int strip = 0; strip <= static_cast<int>(last.first - first.first); ++strip) {
        const float z = first.first + static_cast<float>(strip);
        auto claim = std::ranges::lower_bound(claims, std::pair(z, first.second), {}, order_of_claim);
        for (; claim != claims.end() && order_of_claim(*claim) <= std::pair(z, last.second); ++claim) {
            if (distance(claim->point, point) < radius + claim->radius + room_between_claims && test(*claim))
                return true;
        }
    }
    return false;
}

bool is_still_claimed(const Tick& tick, const CoverClaim& claim) {
    const Actor* owner = tick.find_actor(claim.owner);
    const Cover::Kept* kept = owner != nullptr && owner->alive ? tick.kept<Cover>(*owner) : nullptr;
    return kept != nullptr && kept->step != Cover::Step::none &&
           (claim.point == kept->place.hide || claim.point == kept->place.peek);
}

}  // namespace

std::optional<Error> CoverClaims::prepare(const Rules& rules, Executor* /*executor*/) {
    for (const Kind& kind : rules.kinds()) {
        const Brain* brain = kind.parts.find<Brain>();
        if (brain == nullptr || brain->keep_distance == 0) continue;
        if (std::optional<Error> error = check_tactic(kind, "brain.keep_distance", true)) return error;
    }
    return check_tactic<Cover>(rules, true, is_used);
}

void CoverClaims::run(Tick& tick) const {
    tick.update_rows(*this, [&tick](const Row& claim) { return is_still_claimed(tick, claim); });
    if (!is_used) return;
    for (const Effect& effect : tick.effects()) {
        const std::optional<CoverRequest> request = effect.as<CoverRequest>();
        if (!request) continue;
        const std::array points{request->place.hide, request->place.peek};
        const auto is_taken = [&](Vec3 point) {
            return any_claim_crowds(tick.rows(*this), point, request->radius,
                                    [&](const Row& claim) { return claim.owner != effect.source; });
        };
        if (std::ranges::any_of(points, is_taken)) continue;
        for (const Vec3 point : points) {
            const auto is_same = [point](const Row& claim) { return claim.point == point; };
            if (any_claim_crowds(tick.rows(*this), point, 0, is_same)) continue;
            tick.add_row(*this, Row{effect.source, point, std::min(request->radius, widest_claim)});
            const std::span<Row> all = tick.rows(*this);
            const std::span<Row> others = all.first(all.size() - 1);
            std::rotate(std::ranges::upper_bound(others, order_of_claim(all.back()), {}, order_of_claim), others.end(),
                        all.end());
        }
    }
}

void claim_cover(Self& self, const CoverPlace& place) {
    self.post(CoverRequest{place, self.body().radius});
}

bool is_claimed_by_another(const Self& self, Vec3 point) {
    return any_claim_crowds(self.rows_of<CoverClaims>(), point, self.body().radius,
                            [&self](const CoverClaim& claim) { return claim.owner != self.actor().id; });
}

}  // namespace lunge
