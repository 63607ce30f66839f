#include "lunge/combat/attacks.hpp"

#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/core/text.hpp"
#include "lunge/sim/limits.hpp"
#include "weapon_switch.hpp"

namespace lunge {
namespace {

constexpr Buttons buttons_of(std::initializer_list<Button> list) {
    Buttons buttons;
    for (const Button button : list) buttons.set(button);
    return buttons;
}

// These begin no ability, so an attack neither holds them back nor buffers them.
constexpr Buttons always_free =
    buttons_of({Button::sprint, Button::careful, Button::slow, Button::lock_on, Button::next_weapon, Button::use});

// A press goes before a trigger that is held, and an attack for the ground or the air before one for anywhere.
int rank_of(const Attack& attack) {
    return (attack.rate == 0 ? 2 : 0) + (attack.when != Attack::When::any ? 1 : 0);
}

// Of any table, on one of these buttons.
const Attack* wanted_attack(const Self& self, Buttons among = ~Buttons{}) {
    const NameId chosen = self.kept<Attacks>()->chosen;
    const Attack* best = nullptr;
    for_each_attack(self, [&](const Attack& attack) {
        if (!attack.trigger || !among.has(*attack.trigger) || (chosen && chosen != attack.name.id())) return;
        if ((best == nullptr || rank_of(attack) > rank_of(*best)) && is_asked_for(self, attack) &&
            hindrance_of(self, attack) == Hindrance::none)
            best = &attack;
    });
    return best;
}

bool goes_on(const Attacks& attacks, Self& self, const Attack& attack, const AttackRun& run) {
    Attacks::Kept& kept = self.kept(attacks);
    for (const auto& [key, name] : attack.next) {
        const std::optional<Button> button = self.rules().find_button(key.text());
        const Attack* next = attacks.find(name.id());
        if (!button || next == nullptr || !self.intent().pressed.has(*button) || !may_begin(self, *next)) continue;
        const float over = run.elapsed - attack.windup - attack.active;
        kept.follow_up = name.id();
        kept.follow_up_button = static_cast<std::uint32_t>(*button);
        // So that a combo keeps its rhythm at any tick rate.
        kept.head_start = over <= self.dt / 2 ? over : 0;
        self.because("the combo goes on");
        return true;
    }
    return false;
}

// A press that would come to nothing, as of a dodge that is cooling down, does not free the actor.
bool is_cancelled(const Self& self, const Attack& attack) {
    const Intent& intent = self.intent();
    if (((intent.pressed | intent.held) & attack.cancels) == Buttons{}) return false;
    if (wanted_attack(self, attack.cancels) != nullptr) return true;
    return std::ranges::any_of(attack.cancel, [&](const Symbol& name) {
        const std::optional<Button> button = self.rules().find_button(name.text());
        if (!button || !(intent.pressed | intent.held).has(*button)) return false;
        const PartType* part = find_part(self.rules().kind_of(self.actor()), name.id());
        if (part != nullptr && part->wants != nullptr) return part->wants(self.tuning(*part), self);
        const bool is_own = *button >= static_cast<Button>(Buttons::first_own);
        const bool reloads = *button == Button::reload && attack_to_reload(self) != nullptr;
        return intent.pressed.has(*button) && (part != nullptr || is_own || reloads);
    });
}

float buffer_time_for(const Attacks& attacks, const Attack* running, Buttons pressed) {
    if (running != nullptr) return running->buffer_time;
    for (const auto& [name, attack] : attacks.list) {
        if (attack.trigger && pressed.has(*attack.trigger)) return attack.buffer_time;
    }
    return attacks.list.empty() ? 0 : attacks.list.front().value.buffer_time;
}

void click_if_empty(const Attacks& attacks, Self& self, Buttons pressed) {
    for (const auto& [name, attack] : attacks.list) {
        if (!attack.trigger || !pressed.has(*attack.trigger) || hindrance_of(self, attack) != Hindrance::ammo ||
            can_reload(self, attack) || wanted_attack(self, pressed) != nullptr)
            continue;
        self.emit(
            {.type = events::out_of_ammo, .actor = self.actor().id, .position = self.position(), .about = name.id()});
        return;
    }
}

void explain_wait(const Self& self, const Attack& attack, Buttons refused) {
    for (std::size_t index = 0; self.is_watched() && index < button_names.size(); ++index) {
        if (!refused.has(static_cast<Button>(index))) continue;
        self.explain(attack.name.name(), [&] {
            const bool cancels = attack.cancels.has(static_cast<Button>(index));
            return std::string(button_names[index]) + " waits: " +
                   (cancels ? "it can cancel only the recovery or a charge" : "it is not in this attack's cancel list");
        });
    }
}

}  // namespace

bool Attacks::Kept::is_valid() const {
    const auto is_sound = [](const auto& entry) { return entry.value >= 0; };
    return cooldowns.is_valid() && spent.is_valid() && std::ranges::all_of(spent.all(), is_sound) &&
           is_within(head_start, 1);
}

std::vector<Field> Attacks::fields() {
    return {with_keys(NameOf::attack, table_field<&Attacks::list>("", "An attack."), most)};
}

std::optional<Error> Attacks::check() const {
    std::vector<std::string_view> names;
    for (const Keyed<Attack>& entry : list) names.push_back(entry.key.text());
    std::uint32_t timed = 0;
    std::uint32_t loaded = 0;
    for (const auto& [key, attack] : list) {
        timed += attack.cooldown > 0 || attack.rate > 0 ? 1 : 0;
        loaded += attack.magazine > 0 ? 1 : 0;
        if (std::max(timed, loaded) > most_counted) {
            return Error{"more than the limit of " + std::to_string(most_counted) + " attacks have " +
                             (timed > loaded ? "a cooldown or a rate" : "a magazine"),
                         std::string(key.text())};
        }
        for (const auto& [button, next] : attack.next) {
            if (find(next.id()) != nullptr) continue;
            return Error{in_quotes(next.text()) + " is not one of this kind's attacks" + suggestion(next.text(), names),
                         std::string(key.text()) + ".next." + std::string(button.text())};
        }
    }
    return std::nullopt;
}

void Attacks::resolve(const Rules& rules) {
    buttons_read = {};
    const auto add = [&rules](Buttons& buttons, const Symbol& button_name) {
        if (const std::optional<Button> button = rules.find_button(button_name.text())) buttons.set(*button);
    };
    for (auto& [key, attack] : list) {
        attack.name = key;
        attack.trigger = rules.find_button(attack.button.text());
        attack.cancels = {};
        add(buttons_read, attack.button);
        for (const Symbol& ability : attack.cancel) add(attack.cancels, ability);
        for (const Keyed<Symbol>& link : attack.next) add(buttons_read, link.key);
    }
}

const Attack* Attacks::find(NameId attack) const {
    const Keyed<Attack>* entry = find_entry(list, attack);
    return entry != nullptr ? &entry->value : nullptr;
}

void Attacks::spawn(Self& self) const {
    Kept& kept = self.kept(*this);
    kept = {.in_hand = kept.in_hand};
    kept.in_hand = weapon_to_hold(self);
}

void Attacks::adjust_intent(Self& self) const {
    constexpr float long_ago = 3600;
    Kept& kept = self.kept(*this);
    Intent& intent = self.actor().intent;
    const AttackRun* run = self.active<Attacks>();
    const Attack* running = run != nullptr ? find(run->attack) : nullptr;
    const bool is_committed = running != nullptr && running->commits;
    kept.cooldowns.update([&self](auto& wait) {
        cool(wait.value, self.dt);
        return wait.value != 0;
    });
    kept.since_attack = run != nullptr ? 0 : std::min(kept.since_attack + self.dt, long_ago);
    kept.follow_up = {};
    switch_weapons(self);

    const Buttons own = buttons_read | buttons_of({Button::reload});
    const bool is_stunned = self.actor().stun.running();
    const Buttons fresh = intent.pressed & (is_committed || is_stunned ? ~always_free : own);
    kept.buffer.advance(self.dt);
    if (!kept.buffer.running()) kept.buffered = {};
    if (fresh != Buttons{}) {
        kept.buffered = fresh;
        kept.buffer = {buffer_time_for(*this, running, fresh)};
        if (run == nullptr) click_if_empty(*this, self, fresh);
    }
    // A choice lasts as long as a press or a hold that it was made for.
    if (((kept.buffered | intent.held) & buttons_read) == Buttons{}) kept.chosen = {};
    if (is_stunned) return;  // abilities are about to see no intent at all
    intent.pressed = intent.pressed | kept.buffered;
    kept.held_before = is_committed ? kept.held_before & intent.held : intent.held;
    if (!is_committed) {
        kept.buffered = kept.buffered & own;  // the rest have now been given to their abilities
        return;
    }
    const Buttons allowed = always_free | own | cancels_now(self, *running, *run);
    explain_wait(self, *running, fresh & ~allowed);
    intent.pressed = intent.pressed & allowed;
    intent.held = intent.held & (allowed | kept.held_before);
}

void Attacks::receive(Self& self, const Effect& effect) const {
    take_up_weapons(self, effect);
}

bool Attacks::wants(const Self& self) const {
    if (self.kept(*this).follow_up) return true;
    if (((self.intent().pressed | self.intent().held) & buttons_read) == Buttons{}) return false;
    const Attack* attack = wanted_attack(self);
    // A press that another attack takes is no refusal.
    if (attack == nullptr && self.is_watched()) {
        for (const Keyed<Attack>& entry : list) is_wanted(self, entry.value);
    }
    return attack != nullptr && attack->form == Attack::Form::named;
}

Attacks::Active Attacks::enter(Self& self) const {
    Kept& kept = self.kept(*this);
    const Attack* follow_up = find(std::exchange(kept.follow_up, {}));
    const Attack* wanted = follow_up != nullptr ? follow_up : wanted_attack(self);
    if (wanted == nullptr) return {};  // the state that it has ended took what it needed
    const Attack& attack = *wanted;
    const Button button = follow_up != nullptr ? static_cast<Button>(kept.follow_up_button) : *attack.trigger;
    AttackRun run = begin_attack(self, attack, button);
    if (follow_up != nullptr) run.elapsed = kept.head_start;
    kept.buffered = {};
    Buttons& pressed = self.actor().intent.pressed;
    if (attack.commits) pressed = pressed & always_free;
    pressed.set(button, attack.rate > 0);
    return run;
}

bool Attacks::update(Self& self, Active& run) const {
    const Attack* attack = find(run.attack);
    if (attack == nullptr) return false;  // an edit has removed it
    if (is_recovering(self, *attack, run) && goes_on(*this, self, *attack, run)) return false;
    if (cancels_now(self, *attack, run) != Buttons{} && is_cancelled(self, *attack)) {
        self.because("cancelled");
        self.kept(*this).buffered = {};
        return false;
    }
    if (const Attack* other = attack->holds() ? nullptr : wanted_attack(self); other != nullptr && other->rate == 0)
        return false;
    return run_attack(self, *attack, run);
}

void Attacks::exit(Self& self, const Active& run) const {
    self.kept(*this).last_serial = run.serial;
    const Attack* attack = find(run.attack);
    if (attack == nullptr) return;
    end_attack(self, *attack);
    // An automatic weapon that runs dry gives no new press to click on.
    if (attack->rate > 0) click_if_empty(*this, self, self.intent().held);
}

bool Attacks::holds(const Active& run) const {
    const Attack* attack = find(run.attack);
    return attack != nullptr && attack->holds();
}

std::string_view Attacks::label(const Actor& /*actor*/, const Active& run) const {
    const Attack* attack = find(run.attack);
    return attack != nullptr ? attack->name.text() : name.text();
}

float Attacks::progress(const Active& run) const {
    const Attack* attack = find(run.attack);
    return attack != nullptr ? progress_of(*attack, run) : 0;
}

void press_for(Self& self, const Attack& attack, Button button) {
    Intent& intent = self.actor().intent;
    (attack.starts_on_hold() ? intent.held : intent.pressed).set(button);
    Attacks::Kept* kept = self.kept<Attacks>();
    if (kept == nullptr) return;
    kept->chosen = attack.name.id();
    if (!attack.weapon.empty() && attack.weapon.id() != kept->in_hand) kept->switching_to = attack.weapon.id();
}

}  // namespace lunge
