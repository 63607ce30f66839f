#include "sim/modifiers.hpp"

#include <set>
#include <tuple>

#include "lunge/sim/limits.hpp"
#include "sim/world_data.hpp"

namespace lunge {
namespace {

const ModifiableNumber* find_number(const Rules::Data& rules, KindId kind, NameId name) {
    auto number = std::ranges::lower_bound(rules.numbers, name.id, {}, &ModifiableNumber::id);
    // Two classes of part may share a name.
    for (; number != rules.numbers.end() && number->id == name.id; ++number) {
        if (rules.layouts[kind].find(number->part->class_id) != nullptr) return &*number;
    }
    return nullptr;
}

auto key_of(const ActiveModifier& active) {
    return std::tuple(active.actor.slot, active.actor.generation, active.modifier.number.id, active.modifier.source.id);
}

double own_value(const ModifiableNumber& number, const Kind& kind) {
    return std::get<double>(number.field.get(kind.parts.find(number.part->name)->tuning()));
}

void set_value(const ModifiableNumber& number, Kind& kind, double value, const Rules& rules) {
    void* tuning = kind.parts.find(number.part->name)->tuning();
    number.field.set(tuning, value);
    if (number.part->resolve != nullptr) number.part->resolve(tuning, rules);
}

double within_range(double value, const Field& field) {
    constexpr double just_over = 1e-3;
    const bool whole = field.type == Field::Type::whole_number;
    const double low = field.range.low + (field.range.excludes_low ? (whole ? 1 : just_over) : 0);
    // Enough scales overflow, and one of 0 then makes a NaN, which must come out as the least.
    return std::min(field.range.high, std::max(low, whole ? std::round(value) : value));
}

}  // namespace

std::optional<std::string> modifier_name(const PartType& part, const Field& field) {
    // A body that grew could be inside a wall, and navigation is baked for its size.
    if (field.type > Field::Type::whole_number || part.class_id == class_id_of<Body>) return std::nullopt;
    return std::string(part.name.text()) + "." + std::string(field.name);
}

std::vector<ModifiableNumber> sim::modifiable_numbers(std::span<const Kind> kinds) {
    std::vector<ModifiableNumber> numbers;
    std::set<std::uint32_t> classes;
    for (const Kind& kind : kinds) {
        for (const Part& part : kind.parts) {
            if (!classes.insert(part.type().class_id).second) continue;
            for (Field& field : part.type().fields()) {
                if (const std::optional<std::string> name = modifier_name(part.type(), field))
                    numbers.push_back({NameId(Name(*name)).id, &part.type(), std::move(field)});
            }
        }
    }
    std::ranges::stable_sort(numbers, {}, &ModifiableNumber::id);
    return numbers;
}

bool Modifiers::add(const World::Data& world, const Actor& actor, const Modifier& modifier) {
    constexpr auto largest = static_cast<float>(Range::largest);
    const bool makes_sense = is_within(modifier.scale, largest) && is_within(modifier.add, largest) &&
                             modifier.seconds >= 0 &&
                             find_number(world.constants, actor.kind, modifier.number) != nullptr;
    if (makes_sense) added_.push_back({{actor.id, modifier}, world.state.modifiers.size() + added_.size()});
    return makes_sense;
}

void Modifiers::age(World::Data& world) {
    for (auto& [id, modifier] : world.state.modifiers) {
        Timer left{modifier.seconds};
        left.advance(world.tick_seconds * world.state.actors[id.slot].clock_rate);
        modifier.seconds = left.left;
    }
}

void Modifiers::settle(World::Data& world) {
    std::vector<ActiveModifier>& modifiers = world.state.modifiers;
    const bool has_new = !added_.empty();
    if (has_new) {
        for (std::size_t order = 0; order < modifiers.size(); ++order) added_.push_back({modifiers[order], order});
        std::ranges::sort(added_, {}, [](const Added& one) { return std::pair(key_of(one.active), one.order); });
        modifiers.clear();
        for (const Added& one : added_) {
            if (!modifiers.empty() && key_of(modifiers.back()) == key_of(one.active)) modifiers.pop_back();
            modifiers.push_back(one.active);
        }
        added_.clear();
    }
    const std::size_t ended = std::erase_if(modifiers, [&world](const ActiveModifier& active) {
        const Actor* actor = world.find(active.actor);
        return actor == nullptr || !actor->alive || active.modifier.seconds == 0;
    });
    if (has_new || ended > 0) retune(world);
}

void Modifiers::take_all_back(const Rules& rules) {
    for (std::unique_ptr<Copy>& copy : lent_) {
        for (const ModifiableNumber* number : copy->changed)
            set_value(*number, copy->tuning, own_value(*number, rules.kinds()[copy->of]), rules);
        copy->changed.clear();
        by_slot_[copy->borrower.slot] = nullptr;
        spare_[copy->of].push_back(std::move(copy));
    }
    lent_.clear();
}

Modifiers::Copy& Modifiers::lend_to(const World::Data& world, const Actor& actor) {
    by_slot_.resize(std::max(by_slot_.size(), world.state.actors.size()));
    Copy*& copy = by_slot_[actor.id.slot];
    if (copy != nullptr) return *copy;
    spare_.resize(world.constants.kinds.size());
    std::vector<std::unique_ptr<Copy>>& spare = spare_[actor.kind];
    if (spare.empty()) spare.push_back(std::make_unique<Copy>(actor.kind, world.constants.kinds[actor.kind]));
    copy = lent_.emplace_back(std::move(spare.back())).get();
    spare.pop_back();
    copy->borrower = actor.id;
    return *copy;
}

void Modifiers::retune(const World::Data& world) {
    take_all_back(world.rules);
    const std::vector<ActiveModifier>& modifiers = world.state.modifiers;
    for (auto next = modifiers.begin(); next != modifiers.end();) {
        const Actor& actor = world.state.actors[next->actor.slot];
        const NameId name = next->modifier.number;
        double add = 0;
        double scale = 1;
        for (; next != modifiers.end() && next->actor == actor.id && next->modifier.number == name; ++next) {
            add += next->modifier.add;
            scale *= next->modifier.scale;
        }
        const ModifiableNumber& number = *find_number(world.constants, actor.kind, name);
        const double value = (own_value(number, world.constants.kinds[actor.kind]) + add) * scale;
        Copy& copy = lend_to(world, actor);
        set_value(number, copy.tuning, within_range(value, number.field), world.rules);
        copy.changed.push_back(&number);
    }
}

}  // namespace lunge
