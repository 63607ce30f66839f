#include "io/scene/attack_checks.hpp"

#include <map>
#include <set>

#include "lunge/ai/brain.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/move/fly.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/vr/blade.hpp"

namespace lunge::inline io {
namespace {

bool is_always_ready(const Attack& attack) {
    return attack.cooldown == 0 && attack.stamina == 0 && attack.ammo.empty() && attack.magazine == 0;
}

// Whether a press of their one button always goes to the first.
bool hides(const Attack& first, const Attack& second) {
    return first.button.id() == second.button.id() && first.when == second.when && is_always_ready(first) &&
           (first.weapon.empty() || first.weapon.id() == second.weapon.id()) && (first.rate == 0 || second.rate > 0);
}

// What is wrong with a key that has been given, but that can do nothing; or an empty text.
std::string idle_key_of(const Attack& attack, const Kind& kind) {
    const Attack plain;
    const auto needs = [](const std::string& key, const std::string& other) {
        return "has " + in_quotes(key) + ", which does nothing without " + in_quotes(other);
    };
    if (attack.shot && !attack.shot->hitscan && attack.shot->range != Shot{}.range)
        return needs("shot.range", "hitscan") + "; use 'lifetime'";
    if (attack.charge == 0 && attack.charge_waits) return needs("charge_waits", "charge");
    if (attack.charge == 0 && attack.charge_damage != plain.charge_damage) return needs("charge_damage", "charge");
    if (attack.magazine == 0 && attack.reload_time != plain.reload_time) return needs("reload_time", "magazine");
    if (attack.magazine == 0 && attack.ammo.empty() && attack.ammo_cost != plain.ammo_cost)
        return needs("ammo_cost", "ammo");
    if (!attack.is_close() && attack.arc != 0) return "has an 'arc', which is only for a hitbox; a shot has 'spread'";
    if (const Stamina* stamina = kind.parts.find<Stamina>(); stamina != nullptr && attack.stamina > stamina->max)
        return "can never start: it costs more than stamina.max";
    for (const Name defence : {Guard::name, Dodge::name}) {
        if (attack.button.id() == defence && attack.when == Attack::When::any && kind.parts.find(defence) != nullptr)
            return "takes the button of the kind's " + in_quotes(defence.text());
    }
    return {};
}

class AttackChecker {
public:
    AttackChecker(std::span<const Reference> references, Scene& scene) : scene_(scene) {
        for (const Reference& reference : references)
            places_[{reference.what, lowercase(reference.name)}].push_back(&reference.place);
    }

    void check(const Kind& kind, bool is_played) {
        kind_ = &kind;
        attacks_ = attacks_of(kind);
        for (const Attack& attack : attacks_) {
            check_part(attack);
            check_item(attack, attack.ammo, is_played);
            check_item(attack, attack.weapon, is_played);
            if (attack.stamina > 0 && kind.parts.find<Stamina>() == nullptr)
                warn_of(attack, "costs stamina, but the kind has no 'stamina' table, so it is free");
            if (const std::string cause = idle_key_of(attack, kind); !cause.empty()) warn_of(attack, cause);
            const Phases* phases = kind.parts.find<Phases>();
            if (!is_played && attack.from_phase > (phases != nullptr ? phases->count : 1))
                warn_of(attack, "is never chosen, since the kind's 'phases' do not reach its from_phase");
        }
        check_starts(is_played);
    }

    // `place` is that of an actor of the kind.
    void check_defences(const Kind& kind, const Error& place) {
        const Brain* brain = kind.parts.find<Brain>();
        const Guard* guard = kind.parts.find<Guard>();
        const Dodge* dodge = kind.parts.find<Dodge>();
        const auto defends = [](const Part& part) { return part.type().defence != nullptr; };
        if (brain != nullptr && brain->defend > 0 && std::ranges::none_of(kind.parts, defends))
            warn(place, in_quotes(kind.name) + " has brain.defend, but no 'block' or 'dodge' to defend itself with");
        if (kind.parts.find<Stamina>() == nullptr &&
            ((guard != nullptr && guard->stamina > 0) || (dodge != nullptr && dodge->stamina > 0)))
            warn(place, in_quotes(kind.name) +
                            " spends stamina to defend itself, but has no 'stamina' table, so it never tires");
        if (brain != nullptr && kind.parts.find<Attacks>() != nullptr) check_brain(kind, place);
        if (scene_.setup.dimensions == 2 && kind.parts.find<LockOn>() != nullptr)
            warn(place, in_quotes(kind.name) + " has 'lock_on', which has no effect in 2D");
    }

    // A button of the user's own may be read by a part of theirs.
    void check_throws(const Kind& kind, const Error& place) {
        const VrBody* body = kind.parts.find<VrBody>();
        if (body == nullptr || !body->throws) return;
        const std::vector<Attack> attacks = attacks_of(kind);
        for (const Symbol& button : *body->throws) {
            const auto is_it = [&button](std::string_view name) { return equals_ignoring_case(name, button.text()); };
            const auto fires = [&](const Attack& attack) {
                return attack.shot ? is_it(attack.button.text()) : find_entry(attack.next, button.id()) != nullptr;
            };
            const auto is_own = [&](const OwnButton& own) { return is_it(own.name.text()); };
            if (!is_it("teleport") && std::ranges::none_of(attacks, fires) &&
                std::ranges::none_of(scene_.setup.catalog.buttons, is_own))
                warn(place, in_quotes(kind.name) + " has " + in_quotes(button.text()) +
                                " in vr.throws, but that button fires no shot");
        }
    }

    void check_resistances() {
        std::set<std::string> dealt;
        if (const Statuses* statuses = scene_.setup.catalog.systems.find<Statuses>()) {
            for (const Keyed<Status>& status : statuses->list) dealt.insert(lowercase(status.value.type.text()));
        }
        for (const Kind& kind : scene_.setup.kinds) {
            for (const Attack& attack : attacks_of(kind)) dealt.insert(lowercase(attack.type.text()));
            if (const Blade* blade = kind.parts.find<Blade>()) dealt.insert(lowercase(blade->type.text()));
        }
        // A type that is like none may be the host's, or another level's.
        for (const auto& [key, places] : places_) {
            if (key.first != NameOf::damage_type || dealt.contains(key.second)) continue;
            const auto like = std::ranges::find_if(
                dealt, [&key = key](const std::string& type) { return is_near_miss(key.second, type); });
            if (like != dealt.end())
                warn(*places.front(),
                     "nothing deals " + in_quotes(key.second) + " damage; did you mean " + in_quotes(*like) + "?");
        }
    }

private:
    void check_brain(const Kind& kind, const Error& place) {
        if (kind.parts.find<Sight>() == nullptr)
            warn(place, in_quotes(kind.name) + " has a brain and attacks, but no 'sight', so it never finds a target");
        const auto starts_on_foot = [](const Attack& attack) {
            return !attack.button.empty() && attack.when != Attack::When::air;
        };
        const bool stays_aloft = kind.parts.find<Hover>() != nullptr || kind.parts.find<Fly>() != nullptr;
        if (!attacks_.empty() && !stays_aloft && std::ranges::none_of(attacks_, starts_on_foot))
            warn(place, in_quotes(kind.name) +
                            " has no attack that starts on the ground, and a brain does not jump to attack");
    }

    // Where the name was written: of several places, one whose key has the kind's name and `within`.
    [[nodiscard]] Error place_of(NameOf what, const Symbol& name, const Symbol& within = {}) const {
        const auto found = places_.find({what, lowercase(name.text())});
        if (found == places_.end()) return {.key = kind_->name + "." + std::string(name.text()), .file = scene_.file};
        const auto likeness = [&](const Error* place) {
            const std::string key = "." + lowercase(place->key) + ".";
            const auto has = [&key](std::string_view step) {
                return key.find("." + lowercase(step) + ".") != std::string::npos;
            };
            return (has(within.text()) ? 2 : 0) + (has(kind_->name) ? 1 : 0);
        };
        return *std::ranges::max(found->second, {}, likeness);
    }

    void warn(Error place, std::string cause) {
        constexpr std::size_t most_warnings = 100;
        place.cause = std::move(cause);
        if (warned_.size() < most_warnings && warned_.insert(place.message()).second)
            scene_.warnings.push_back(std::move(place));
    }

    void warn_of(const Attack& attack, const std::string& cause) {
        warn(place_of(NameOf::attack, attack.name), "the attack " + in_quotes(attack.name.text()) + " " + cause);
    }

    void check_part(const Attack& attack) const {
        const PartType* used = find_part(*kind_, attack.uses.id());
        if (attack.uses.empty() || (used != nullptr && used->deliver != nullptr)) return;
        std::vector<std::string_view> known;
        for (const Part& part : scene_.setup.catalog.parts) {
            if (part.type().deliver != nullptr) known.push_back(part.type().name.text());
        }
        const std::string name = lowercase(attack.uses.text());
        Error error = place_of(NameOf::attack, attack.name);
        error.cause =
            std::ranges::count(known, name) > 0
                ? "it uses " + in_quotes(name) + ", which the kind lacks; add " + name + " = {}"
                : "it uses " + in_quotes(name) + ", which is no part with a 'deliver' hook" + suggestion(name, known);
        throw Refusal(error);
    }

    void check_item(const Attack& attack, const Symbol& item, bool is_played) {
        if (item.empty()) return;
        std::set<std::string> given;
        if (const Items* items = kind_->parts.find<Items>()) {
            // A count of 0 says that the host, or another level, gives it.
            for (const Keyed<int>& carried : items->start) given.insert(lowercase(carried.key.text()));
        }
        if (given.contains(lowercase(item.text()))) return;
        warn(place_of(NameOf::item, item, attack.name),
             "nothing gives " + in_quotes(item.text()) + " to " + in_quotes(kind_->name) + ", so its attack " +
                 in_quotes(attack.name.text()) +
                 (&item == &attack.ammo && attack.magazine > 0 ? " cannot be reloaded" : " cannot be used") +
                 (is_played ? "; add it to 'items', or to a pickup's 'give'" : "; add it to 'items'") +
                 (given.empty() ? ""
                                : suggestion(item.text(), std::vector<std::string_view>(given.begin(), given.end()))));
    }

    void check_starts(bool is_played) {
        std::vector<const Attack*> hidden_by(attacks_.size());
        std::vector<const Attack*> reached;
        for (std::size_t index = 0; index < attacks_.size(); ++index) {
            const Attack& attack = attacks_[index];
            // A brain says which attack it means, but a player has only the button.
            for (std::size_t earlier = 0; is_played && !attack.button.empty() && earlier < index; ++earlier) {
                if (attacks_[earlier].form == Attack::Form::named && hides(attacks_[earlier], attack))
                    hidden_by[index] = &attacks_[earlier];
            }
            if (!attack.button.empty() && hidden_by[index] == nullptr) reached.push_back(&attack);
        }
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Keyed<Symbol>& link : reached[next]->next) {
                const auto follower =
                    std::ranges::find(attacks_, link.value.id(), [](const Attack& one) { return one.name.id(); });
                if (std::ranges::count(reached, &*follower) == 0) reached.push_back(&*follower);
            }
        }
        for (std::size_t index = 0; index < attacks_.size(); ++index) {
            const Attack& attack = attacks_[index];
            // To replace a base's `melee` or `gun` with named attacks is no mistake.
            if (attack.form != Attack::Form::named || std::ranges::count(reached, &attack) > 0) continue;
            warn_of(attack, hidden_by[index] != nullptr
                                ? "can never start, since " + in_quotes(hidden_by[index]->name.text()) +
                                      " always takes its button"
                                : "can never start: it has no button, and no attack that can start has it as 'next'");
        }
    }

    Scene& scene_;
    std::map<std::pair<NameOf, std::string>, std::vector<const Error*>> places_;
    std::set<std::string> warned_;
    const Kind* kind_ = nullptr;
    std::vector<Attack> attacks_;
};

}  // namespace

void check_attacks(std::span<const Reference> references, Scene& scene) {
    std::map<std::pair<KindId, bool>, int> used;  // with the line of the first actor
    for (const SceneActor& actor : scene.actors) used.try_emplace({actor.spawn.kind, actor.spawn.player}, actor.line);
    if (const Spawning* spawning = scene.setup.catalog.systems.find<Spawning>()) {
        for (const Spawner& spawner : spawning->spawners) used.try_emplace({spawner.kind, false}, 0);
    }
    AttackChecker checker(references, scene);
    for (const auto& [use, line] : used) {
        const auto [id, is_played] = use;
        if (id >= scene.setup.kinds.size()) continue;  // of a spawner that came with the catalog
        const Kind& kind = scene.setup.kinds[id];
        for (const Kind& form : kind.variants.empty() ? std::span(&kind, 1) : std::span(kind.variants)) {
            if (form.parts.find<Attacks>() != nullptr) checker.check(form, is_played);
            checker.check_defences(form, {.file = scene.file, .line = line});
            checker.check_throws(form, {.file = scene.file, .line = line});
        }
    }
    checker.check_resistances();
}

}  // namespace lunge::inline io
