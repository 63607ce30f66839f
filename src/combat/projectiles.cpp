#include "lunge/combat/projectiles.hpp"

#include <bit>

#include "lunge/combat/swept_hitbox.hpp"
#include "lunge/combat/threats.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// Metres that it is put back from a surface, so that it is never behind it.
constexpr float rebound_skin = 0.004F;

struct Meeting {
    float fraction = 0;
    const Presence* body = nullptr;
};

struct Meetings {
    std::vector<Meeting> all;
};

struct HeldDeflector {
    Deflector deflector;
    const Presence* holder = nullptr;
};

struct Deflectors {
    std::vector<HeldDeflector> all;
};

struct Deflection {
    float fraction = 0;
    const HeldDeflector* by = nullptr;
};

// One tick of one projectile.
class Flight {
public:
    Flight(Projectile& shot, Tick& tick, std::span<const HeldDeflector> deflectors)
        : shot_(shot), tick_(tick), deflectors_(deflectors) {}

    /// Returns whether it flies on.
    bool run() {
        constexpr int most_legs = 8;
        const float seconds = shot_.hitscan
                                  ? shot_.seconds_left
                                  : std::min(tick_.dt * tick_.time_scale_at(shot_.position), shot_.seconds_left);
        float left = seconds;
        for (int leg = 0; leg < most_legs && left > 0; ++leg) {
            const Ending ending = fly_leg(left, leg == 0 && !shot_.hitscan);
            if (ending != Ending::flies_on) return ending == Ending::deflected;
        }
        shot_.age += seconds;
        shot_.seconds_left -= seconds;
        if (shot_.seconds_left > 0) return true;
        if (shot_.fused || shot_.bounce > 0) explode(shot_.position, {});
        if (!shot_.last && shot_.splash == 0) explain([] { return "missed: the shot met nothing"; });
        return false;
    }

    void warn_whoever_is_ahead() {
        constexpr float foresight = 0.8F;  // seconds
        constexpr float near_miss = 0.25F;
        const float seconds = std::min(foresight, shot_.seconds_left);
        const Vec3 move = (shot_.velocity - up(shot_.gravity * seconds / 2)) * seconds;
        const std::optional<QueryHit> met = tick_.sweep_sphere(
            shot_.position, near_miss, move, {.ignore = shot_.owner, .hurt_by = shot_.team, .solids = false});
        if (!met || met->actor == shot_.last || tick_.collision().blocks(shot_.position, met->point)) return;
        const float arrives = seconds * met->fraction + near_miss / std::max(length(shot_.velocity), 1.0F);
        const std::uint64_t serial = scramble(std::bit_cast<std::uint32_t>(shot_.velocity.x + shot_.velocity.z) +
                                              scramble(shot_.owner.generation));
        tick_.queue({Effect::Audience::systems,
                     shot_.owner,
                     {},
                     Threat{met->actor, shot_.owner, shot_.position, shot_.age, arrives, arrives,
                            static_cast<std::uint32_t>(serial), shot_.traits.unblockable, true}});
    }

private:
    enum class Ending { flies_on, spent, deflected };

    template <class Words>
    void explain(Words words) const {
        tick_.explain(shot_.owner, Projectile::name, words);
    }

    // To the next surface. Only the first leg of a tick meets things as they move.
    Ending fly_leg(float& seconds, bool things_move) {
        const Vec3 fall = up(-shot_.gravity * seconds);
        const Vec3 from = shot_.position;
        const Vec3 to = from + (shot_.velocity + fall * 0.5F) * seconds;
        const std::optional<RayHit> wall =
            things_move ? tick_.collision().sweep_point(from, to) : tick_.collision().raycast(from, to);
        Deflection first{wall ? wall->fraction : 1};
        if (!deflectors_.empty()) find_deflection(from, to, things_move, first);
        for (const auto& [fraction, body] : bodies_between(from, to, first.fraction, things_move)) {
            const Vec3 point = from + (to - from) * fraction;
            const Ending ending = meet(*body, point);
            if (ending == Ending::flies_on) continue;
            if (shot_.hitscan) trace(from, point);
            if (ending == Ending::deflected) turn_back(*body, point);
            return ending;
        }
        if (first.by != nullptr) return deflect(first, from, to, things_move);
        if (shot_.hitscan) trace(from, wall ? wall->point : to);
        if (wall) return meet(*wall, fall, seconds);
        shot_.position = to;
        shot_.velocity += fall;
        seconds = 0;
        return Ending::flies_on;
    }

    void find_deflection(Vec3 from, Vec3 to, bool things_move, Deflection& first) const {
        for (const HeldDeflector& held : deflectors_) {
            const SweptHitbox& sweep = held.deflector.hitbox;
            if (shot_.traits.unblockable || held.holder->id == shot_.owner || !shot_.team.can_hurt(held.holder->team) ||
                !sweep.bounds().overlaps(Bounds{from, from}.include(to)))
                continue;
            const auto gap = [&](float moment) {
                const Vec3 point = from + (to - from) * moment;
                return distance(point, axis_near(sweep.at(things_move ? moment : 1), point)) - sweep.after.radius;
            };
            const std::optional<float> moment = first_contact(distance(from, to) + sweep.travel(), gap);
            if (moment && *moment <= first.fraction) first = {*moment, &held};
        }
    }

    Ending deflect(const Deflection& met, Vec3 from, Vec3 to, bool things_move) {
        const Deflector& deflector = met.by->deflector;
        const Presence* holder = met.by->holder;
        const Vec3 point = from + (to - from) * met.fraction;
        const Vec3 velocity = shot_.velocity;
        const Vec3 normal = normalized(point - axis_near(deflector.hitbox.at(things_move ? met.fraction : 1), point),
                                       -normalized(velocity));
        if (shot_.hitscan) trace(from, point);
        tick_.emit({.type = events::parried,
                    .actor = holder->id,
                    .position = point,
                    .by = shot_.owner,
                    .normal = normal,
                    .about = shot_.traits.attack});
        explain([&] { return "missed: " + tick_.rules().kinds()[holder->kind].name + " deflected the shot"; });
        turn_back(*holder, point);
        if (!deflector.returns) shot_.velocity = velocity - normal * (2 * std::min(0.0F, dot(velocity, normal)));
        return Ending::deflected;
    }

    std::span<const Meeting> bodies_between(Vec3 from, Vec3 to, float limit, bool things_move) {
        Bounds region{from, from};
        things_move ? region.include(to) : region.include(from + (to - from) * limit);
        const std::span<const Presence* const> near = tick_.find_targets(shot_.team, region);
        if (near.empty()) return {};
        std::vector<Meeting>& met = tick_.scratch<Meetings>().all;
        met.clear();
        for (const Presence* body : near) {
            if (body->id == shot_.owner || body->id == shot_.last) continue;
            Presence seen = *body;
            if (!things_move) seen.moved = {};
            const std::optional<float> fraction = seen.hit_fraction(from, to);
            // One that it is already inside was met in an earlier tick, if any was.
            if (fraction && *fraction < limit && (*fraction > 0 || !shot_.last)) met.push_back({*fraction, body});
        }
        std::ranges::sort(met, {}, [](const Meeting& one) { return std::pair(one.fraction, one.body->id.slot); });
        return met;
    }

    Ending meet(const Presence& body, Vec3 point) {
        // A victim can tell which way a shot came, but not from how far.
        constexpr float felt_distance = 6;
        const Vec3 way = normalized(flat(shot_.velocity));
        const Damage damage{shot_.damage, body.position - way * felt_distance, way * shot_.knockback,
                            Damage::Sort::shot, shot_.traits};
        const IncomingHit::Verdict verdict = tick_.hit(body.id, shot_.owner, damage);
        shot_.last = body.id;
        if (verdict == IncomingHit::Verdict::deflected) return Ending::deflected;
        if (verdict == IncomingHit::Verdict::missed) return Ending::flies_on;
        if (verdict == IncomingHit::Verdict::lands && shot_.pierce > 0) {
            --shot_.pierce;
            return Ending::flies_on;
        }
        explode(point, body.id);
        return Ending::spent;
    }

    Ending meet(const RayHit& wall, Vec3 fall, float& seconds) {
        constexpr float audible = 1.5F;  // metres a second
        const Event struck{.type = events::struck,
                           .actor = shot_.owner,
                           .position = wall.point,
                           .normal = wall.normal,
                           .surface = wall.surface,
                           .collider = wall.collider,
                           .about = shot_.traits.attack};
        shot_.position = wall.point + wall.normal * rebound_skin;
        if (shot_.bounce == 0 && !shot_.fused) {
            tick_.emit(struck);
            explode(shot_.position, {});
            if (!shot_.last)
                explain([&] {
                    return "missed: the shot met " + solid_text(tick_, wall.collider, wall.surface, wall.point);
                });
            return Ending::spent;
        }
        const Vec3 carried = shot_.hitscan ? Vec3{} : tick_.collision().motion(wall.collider, wall.point) / tick_.dt;
        const Vec3 relative = shot_.velocity + fall * wall.fraction - carried;
        const float inward = std::max(0.0F, -dot(relative, wall.normal));
        if (inward > audible) tick_.emit(struck);
        // It skids too, so that it comes to rest.
        const float skid = shot_.bounce > 0 ? (1 + shot_.bounce) / 2 : 0;
        shot_.velocity = carried + (relative + wall.normal * inward) * skid + wall.normal * (inward * shot_.bounce);
        // The point on a moving surface is where that ends the tick.
        seconds = carried != Vec3{} ? 0 : seconds * (1 - wall.fraction);
        return Ending::flies_on;
    }

    void turn_back(const Presence& defender, Vec3 point) {
        const Presence* shooter = tick_.find(shot_.owner);
        const float speed = std::max(length(shot_.velocity), 1.0F);
        shot_.velocity = -shot_.velocity;
        if (shooter != nullptr) {
            const Vec3 line = shooter->chest() - point;
            const float seconds = length(line) / speed;
            shot_.velocity = normalized(line) * speed + up(shot_.gravity * seconds / 2);
            shot_.seconds_left = std::max(shot_.seconds_left, 2 * seconds);
        }
        shot_.position = point;
        shot_.owner = defender.id;
        shot_.team = defender.team;
        shot_.last = {};
        shot_.age = 0;
    }

    // `struck` has had the whole of its damage already.
    void explode(Vec3 center, ActorId struck) {
        if (!(shot_.splash > 0)) return;
        tick_.emit({.type = events::exploded,
                    .actor = shot_.owner,
                    .position = center,
                    .amount = shot_.splash,
                    .about = shot_.traits.attack});
        for (const Presence* body : tick_.overlap(center, shot_.splash, {.ignore = struck})) {
            if (body->id != shot_.owner && !shot_.team.can_hurt(body->team)) continue;
            const Vec3 nearest = body->axis_near(center);
            const float share = 1 - std::max(0.0F, distance(nearest, center) - body->radius) / shot_.splash;
            if (!(share > 0)) continue;
            if (tick_.collision().blocks(center, nearest) && tick_.collision().blocks(center, body->chest())) {
                explain(
                    [&] { return "no splash on " + tick_.rules().kinds()[body->kind].name + ": a wall is between"; });
                continue;
            }
            Damage damage{shot_.damage * share, center,
                          normalized(body->chest() - center, up()) * (shot_.knockback * share), Damage::Sort::blast,
                          shot_.traits};
            damage.traits.launch *= share;
            if (damage.traits.poise > 0) damage.traits.poise *= share;
            tick_.queue({Effect::Audience::target, shot_.owner, body->id, damage});
        }
    }

    void trace(Vec3 from, Vec3 to) {
        tick_.emit({.type = events::shot_traced,
                    .actor = shot_.owner,
                    .position = to,
                    .amount = distance(from, to),
                    .normal = normalized(to - from),
                    .about = shot_.traits.attack});
    }

    Projectile& shot_;
    Tick& tick_;
    std::span<const HeldDeflector> deflectors_;
};

}  // namespace

std::vector<Field> Projectiles::fields() {
    return {number<&Projectiles::pool>("pool", "", {0, 1000000},
                                       "Number of projectiles to preallocate. The pool grows when it is full.")};
}

std::size_t Projectiles::expected_rows() const {
    return static_cast<std::size_t>(pool);
}

void Projectiles::run(Tick& tick) const {
    std::vector<HeldDeflector>& deflectors = tick.scratch<Deflectors>().all;
    deflectors.clear();
    for (const Effect& effect : tick.effects()) {
        if (const std::optional<Projectile> projectile = effect.as<Projectile>()) tick.add_row(*this, *projectile);
        if (const std::optional<Deflector> held = effect.as<Deflector>(); held && tick.find(effect.source) != nullptr)
            deflectors.push_back({*held, tick.find(effect.source)});
    }
    if (tick.dt == 0) return;
    const bool warns = are_threats_heeded(tick.rules());
    for (Projectile& projectile : tick.rows(*this)) {
        Flight flight(projectile, tick, deflectors);
        if (!flight.run()) {
            projectile.seconds_left = 0;
        } else if (warns && !projectile.hitscan) {
            flight.warn_whoever_is_ahead();
        }
    }
    // In a pass of its own, since moving a row that has just been written stalls the processor.
    tick.update_rows(*this, [](const Projectile& projectile) { return projectile.seconds_left > 0; });
}

}  // namespace lunge
