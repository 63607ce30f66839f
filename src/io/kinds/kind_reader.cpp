#include "io/kinds/kind_reader.hpp"

#include <algorithm>

#include "builtin_kinds.hpp"
#include "lunge/ai/brain.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/core/text.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"

namespace lunge::inline io {
namespace {

constexpr std::size_t most_kinds = 4096;
constexpr std::size_t most_weapons = 64;

std::vector<std::string_view> with(std::vector<std::string_view> keys, std::string_view another) {
    keys.push_back(another);
    return keys;
}

// A list that has a field NAME_name beside it may be given by name instead, and whichever comes last counts.
void read_field(const Value& value, const Field& field, const std::vector<Field>& fields, void* tuning) {
    const auto by_name = field.type == Field::Type::list
                             ? std::ranges::find(fields, std::string(field.name) + "_name", &Field::name)
                             : fields.end();
    if (by_name == fields.end() || by_name->name_of != NameOf::route) return value.read_into(field, tuning);
    const bool is_a_name = value.is_text() && !(value.is_property() && value.list().size() > 1);
    by_name->set(tuning, std::string());
    field.set(tuning, SettingList{});
    value.read_into(is_a_name ? *by_name : field, tuning);
}

template <class T>
void keep_only_built_in(auto& kinds, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        Parts& parts = kinds.at(name).parts;
        if (parts.find<T>() == nullptr) parts.remove(T::name);
    }
}

}  // namespace

bool is_part_of_brain(const Part& part) {
    return part.type().name == Brain::name || part.type().is_state_of(Machine::brain);
}

void remove_brain(Kind& kind) {
    Parts rest;
    for (const Part& part : kind.parts) {
        if (!is_part_of_brain(part)) rest.set(part);
    }
    kind.parts = std::move(rest);
}

void read_tuning(const Value& given, const TuningType& type, void* tuning) {
    const std::vector<Field> fields = type.fields();
    if (given.is_property() && given.is_text() && !fields.empty() && !fields.front().name.empty())
        given.refuse("is a table, so name one of its keys after a dot, as in " +
                     in_quotes(std::string(type.name.text()) + "." + std::string(fields.front().name)));
    if (fields.size() == 1 && fields.front().name.empty()) {
        given.read_into(fields.front(), tuning);
    } else {
        const Table table = given.table();
        table.allow_only(fields);
        for (const Field& field : fields) {
            if (const Value* value = table.find(field.name)) read_field(*value, field, fields, tuning);
        }
    }
    if (const std::optional<Error> error = type.refusal(tuning)) given.refuse_inside(*error);
}

KindReader::KindReader(const Catalog& catalog, std::span<const Value> tables) : catalog_(catalog) {
    for (const Part& part : catalog.parts) {
        if (part.type().comes_with == 0) part_keys_.push_back(part.type().name.text());
    }
    keys_ = with(with(part_keys_, "team"), "weapons");

    const Document document(builtin_kinds, "built-in kinds");
    const Table builtin = document.root();
    for (const Table::Entry& entry : builtin.entries()) builtin_.emplace(entry.key, define(entry, nullptr));
    // These kinds were released without these tables, so a game's own part of the same name is not put in them.
    keep_only_built_in<Swim>(builtin_, {"explorer", "marine", "spelunker"});
    keep_only_built_in<Ladder>(builtin_, {"explorer", "marine"});

    for (const Value& kinds : tables) {
        for (const Table::Entry& entry : tables_.emplace_back(kinds.table()).entries()) {
            if (declared_.emplace(entry.key, &entry).second) in_order_.push_back(&entry);
        }
        if (in_order_.size() > most_kinds) kinds.refuse("has more than the limit of " + std::to_string(most_kinds));
    }
    for (const Table::Entry* entry : in_order_) define_with_bases(*entry);
}

// Follows `base` to a kind that is already known, then defines the chain from that end.
void KindReader::define_with_bases(const Table::Entry& entry) {
    std::vector<const Table::Entry*> chain;
    const Kind* base = nullptr;
    for (const Table::Entry* link = &entry; link != nullptr;) {
        if (const auto known = own_.find(link->key); known != own_.end()) {
            base = &known->second;
            break;
        }
        chain.push_back(link);
        const Table table = link->value.table();
        const Value* named = table.find("base");
        const std::string key = named != nullptr ? lowercase(named->text()) : link->key;
        // A kind with a built-in's name changes that built-in.
        if (key == link->key && builtin_.contains(key)) base = &builtin_.at(key);
        if (named == nullptr || base != nullptr) break;
        link = declared_.contains(key) ? declared_.at(key) : nullptr;
        if (link == nullptr) base = &find(*named);
        if (const auto again = std::ranges::find(chain, link); again != chain.end()) {
            std::string circle;
            for (auto step = again; step != chain.end(); ++step)
                circle += in_quotes((*step)->written) + " is based on ";
            named->refuse("the kinds go round in a circle: " + circle + in_quotes(link->written));
        }
    }
    std::ranges::reverse(chain);
    for (const Table::Entry* link : chain) base = &own_.emplace(link->key, define(*link, base)).first->second;
}

Kind KindReader::define(const Table::Entry& entry, const Kind* base) const {
    const Table table = entry.value.table();
    allow_only(table, {"base"});
    Kind kind;
    if (base != nullptr) {
        kind = *base;
    } else {
        kind.team = enemies;
        for (const Name name : {Body::name, Move::name, Health::name}) {
            if (const Part* part = catalog_.parts.find(name)) kind.parts.set(*part);
        }
    }
    kind.name = entry.written;
    apply(table, kind);
    return kind;
}

std::vector<Kind> KindReader::scene_kinds() const {
    std::vector<Kind> kinds;
    for (const Table::Entry* entry : in_order_) kinds.push_back(own_.at(entry->key));
    return kinds;
}

std::vector<std::string> KindReader::names() const {
    std::vector<std::string> names;
    for (const auto* kinds : {&own_, &builtin_}) {
        for (const auto& entry : *kinds) names.push_back(entry.first);
    }
    return names;
}

const Kind& KindReader::find(std::string_view name, Error place) const {
    const std::string key = lowercase(name);
    if (own_.contains(key)) return own_.at(key);
    if (builtin_.contains(key)) return builtin_.at(key);
    std::vector<std::string_view> known;
    for (const auto& entry : declared_) known.emplace_back(entry.first);
    for (const auto& entry : builtin_) known.emplace_back(entry.first);
    place.cause = in_quotes(name) + " is not a known kind" + suggestion(key, known);
    throw Refusal(place);
}

void KindReader::allow_only(const Table& table, std::vector<std::string_view> others) const {
    others.insert(others.end(), keys_.begin(), keys_.end());
    for (const Table::Entry& entry : table.entries()) {
        if (std::ranges::find(others, entry.key) != others.end() || entry.value.is_property()) continue;
        for (const Part& part : catalog_.parts) {
            const std::vector<Field> fields = part.type().fields();
            if (std::ranges::find(fields, entry.key, &Field::name) == fields.end()) continue;
            entry.value.refuse(in_quotes(entry.written) + " belongs in a table, as in " +
                               std::string(part.type().name.text()) + " = { " + entry.key + " = ... }");
        }
    }
    table.allow_only(others);
}

void KindReader::apply(const Table& table, Kind& kind) const {
    if (const Value* team = table.find("team")) {
        const std::string name = lowercase(team->text());
        kind.team = name == "none" ? no_team : Team::named(name);
        teams_.try_emplace(name, team->error({}));
    }
    if (table.find("weapons") != nullptr) kind.variants.clear();
    apply_parts(table, kind);
    for (Kind& variant : kind.variants) apply_parts(table, variant);
    apply_weapons(table, kind);
    for (Kind& variant : kind.variants) {
        variant.name = kind.name;
        variant.team = kind.team;
    }
}

std::vector<Error> KindReader::team_warnings() const {
    constexpr std::size_t most_compared = 256;
    std::vector<std::string> known{"enemies", "players", "none"};
    std::vector<Error> warnings;
    for (auto [name, place] : teams_) {
        if (std::ranges::count(known, name) > 0) continue;
        const auto other =
            std::ranges::find_if(known, [&word = name](const std::string& team) { return is_near_miss(word, team); });
        if (other != known.end()) {
            place.cause = in_quotes(name) + " is another team than " + in_quotes(*other) +
                          ", so they will fight; did you mean " + in_quotes(*other) + "?";
            warnings.push_back(std::move(place));
        } else if (known.size() < most_compared) {
            known.push_back(name);
        }
    }
    return warnings;
}

void KindReader::apply_parts(const Table& table, Kind& kind) const {
    for (const std::string_view key : part_keys_) {
        const Value* value = table.find(key);
        if (value == nullptr) continue;
        const Name name(key);
        if (value->is_switch() && !value->flag()) {
            if (name == Body::name)
                value->refuse("every actor has a body; for one that blocks nobody, set solid = false");
            kind.parts.remove(name);
            if (name == Brain::name) remove_brain(kind);
            continue;
        }
        Part* part = kind.parts.find(name);
        if (part == nullptr) part = &kind.parts.set(*catalog_.parts.find(name));
        if (!value->is_switch()) read_tuning(*value, part->type(), part->tuning());
    }
}

void KindReader::apply_weapons(const Table& table, Kind& kind) const {
    const std::vector<Table> weapons = table.tables("weapons");
    if (weapons.size() > most_weapons) {
        table.require("weapons").refuse("has more than the limit of " + std::to_string(most_weapons));
    }
    for (const Table& weapon : weapons) {
        weapon.allow_only(with(part_keys_, "name"));
        Kind variant{.parts = kind.parts, .variant_name = weapon.require("name").text()};
        apply_parts(weapon, variant);
        kind.variants.push_back(std::move(variant));
    }
}

}  // namespace lunge::inline io
