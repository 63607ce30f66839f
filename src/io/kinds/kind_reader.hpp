#pragma once

#include <list>
#include <map>

#include "io/text/document.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge::inline io {

/// The `brain` table, or a user's own brain state.
bool is_part_of_brain(const Part& part);
void remove_brain(Kind& kind);

/// Sets the fields that a table names, and refuses a result that makes no sense.
void read_tuning(const Value& given, const TuningType& type, void* tuning);

/// The kinds that a scene can name: the built-in ones, and its own.
class KindReader {
public:
    /// `tables` are the scene's and its level's. Of two kinds with one name, the first counts.
    explicit KindReader(const Catalog& catalog, std::span<const Value> tables = {});

    /// The scene's own, in the order of their lines.
    [[nodiscard]] std::vector<Kind> scene_kinds() const;

    /// Of all kinds, in small letters.
    [[nodiscard]] std::vector<std::string> names() const;

    /// `place` is where to say that the mistake is, if there is no such kind.
    [[nodiscard]] const Kind& find(std::string_view name, Error place) const;
    [[nodiscard]] const Kind& find(const Value& name) const { return find(name.text(), name.error({})); }

    /// The keys that change a kind: its team, its weapons, and a table for each part.
    [[nodiscard]] const std::vector<std::string_view>& keys() const { return keys_; }

    /// Refuses a key that is neither one of those nor one of `others`.
    void allow_only(const Table& table, std::vector<std::string_view> others) const;

    /// Applies those of the table's keys.
    void apply(const Table& table, Kind& kind) const;

    /// One for each team so far whose name is nearly another's, since their members would fight.
    [[nodiscard]] std::vector<Error> team_warnings() const;

private:
    void define_with_bases(const Table::Entry& entry);
    [[nodiscard]] Kind define(const Table::Entry& entry, const Kind* base) const;
    void apply_parts(const Table& table, Kind& kind) const;
    void apply_weapons(const Table& table, Kind& kind) const;

    const Catalog& catalog_;
    std::vector<std::string_view> part_keys_;
    std::vector<std::string_view> keys_;
    std::list<Table> tables_;
    std::vector<const Table::Entry*> in_order_;
    std::map<std::string, const Table::Entry*> declared_;
    std::map<std::string, Kind> builtin_;
    std::map<std::string, Kind> own_;
    mutable std::map<std::string, Error> teams_;  ///< With where each was first named.
};

}  // namespace lunge::inline io
