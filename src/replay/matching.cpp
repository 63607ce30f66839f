#include "replay/matching.hpp"

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"
#include "lunge/sim/stable_key.hpp"

namespace lunge::inline replay {
namespace {

class Matcher {
public:
    Matcher(std::span<const Identity> saved, std::span<const Identity> now, bool use_editor_ids)
        : saved_(saved), now_(now), use_editor_ids_(use_editor_ids), places_(saved.size()), is_paired_(now.size()) {}

    Places match() {
        // A name that several share is no key, even when only one of them is left.
        pair_by(Among::all, [](const Identity& one) { return lowercase(one.key.name); });
        pair_by(Among::all, [this](const Identity& one) { return editor_id_of(one); });
        pair_by(Among::twins, [this](const Identity& one) {
            return std::tuple(lowercase(one.key.name), editor_id_of(one), one.key.detail, spot_of(one));
        });
        // These follow a thing that has gained or lost a name, or been tuned.
        pair_by(Among::unpaired, [](const Identity& one) { return std::pair(one.key.detail, spot_of(one)); });
        pair_by(Among::unpaired, [](const Identity& one) { return spot_of(one); });
        return std::move(places_);
    }

private:
    /// Where a key must be the only one of its value. Twins are alike in every way, so they pair in order.
    enum class Among { all, unpaired, twins };

    struct Group {
        std::vector<std::uint32_t> saved;
        std::vector<std::uint32_t> now;
    };

    static std::pair<std::string, std::array<std::int64_t, 3>> spot_of(const Identity& one) {
        return {lowercase(one.what), cell_of(one.where)};
    }

    [[nodiscard]] std::string editor_id_of(const Identity& one) const {
        return use_editor_ids_ ? one.key.editor_id : "";
    }

    [[nodiscard]] bool are_told_apart(const Identity& one, const Identity& other) const {
        const auto differ = [](const std::string& a, const std::string& b) {
            return !a.empty() && !b.empty() && a != b;
        };
        return differ(lowercase(one.key.name), lowercase(other.key.name)) ||
               differ(editor_id_of(one), editor_id_of(other));
    }

    template <class KeyOf>
    void pair_by(Among among, KeyOf key_of) {
        using Value = decltype(key_of(Identity{}));
        std::map<std::pair<std::string_view, Value>, Group> groups;
        const auto file = [&](const Identity& one, bool is_paired, std::vector<std::uint32_t> Group::*side,
                              std::uint32_t place) {
            if (one.sort.empty() || (is_paired && among != Among::all)) return;
            Value key = key_of(one);
            if (among != Among::all || key != Value{}) (groups[{one.sort, std::move(key)}].*side).push_back(place);
        };
        for (std::uint32_t place = 0; place < saved_.size(); ++place)
            file(saved_[place], places_[place].has_value(), &Group::saved, place);
        for (std::uint32_t place = 0; place < now_.size(); ++place)
            file(now_[place], is_paired_[place], &Group::now, place);
        for (const auto& [key, group] : groups) {
            if (among != Among::twins && (group.saved.size() > 1 || group.now.size() > 1)) continue;
            for (std::size_t turn = 0; turn < std::min(group.saved.size(), group.now.size()); ++turn) {
                const std::uint32_t from = group.saved[turn];
                const std::uint32_t to = group.now[turn];
                if (places_[from] || is_paired_[to] ||
                    (among == Among::unpaired && are_told_apart(saved_[from], now_[to])))
                    continue;
                places_[from] = to;
                is_paired_[to] = true;
            }
        }
    }

    std::span<const Identity> saved_;
    std::span<const Identity> now_;
    bool use_editor_ids_;
    Places places_;
    std::vector<bool> is_paired_;
};

std::string words_for(const Identity& thing, bool is_2d) {
    const std::string words = "the " + thing.sort;
    if (!thing.key.name.empty()) return words + " " + in_quotes(thing.key.name);
    const std::string place =
        thing.where != Vec3{} || thing.what.empty() ? " at " + point_text(thing.where, is_2d) : "";
    return words + (thing.what.empty() ? "" : " (" + in_quotes(thing.what) + ")") + place;
}

// A door is all the leaves that share its name, so one that is added to an open door is open too.
void find_new_leaves(const KeyList& saved, const KeyList& now, Matches& matches) {
    std::map<std::pair<std::string_view, std::string>, std::uint32_t> by_name;
    std::vector<bool> is_paired(now.platforms.size());
    for (std::uint32_t place = 0; place < saved.platforms.size(); ++place) {
        const Identity& leaf = saved.platforms[place];
        if (!leaf.key.name.empty()) by_name.try_emplace({leaf.sort, lowercase(leaf.key.name)}, place);
        if (matches.platforms[place]) is_paired[*matches.platforms[place]] = true;
    }
    for (std::uint32_t place = 0; place < now.platforms.size(); ++place) {
        const auto other = by_name.find({now.platforms[place].sort, lowercase(now.platforms[place].key.name)});
        if (!is_paired[place] && other != by_name.end()) matches.new_leaves.emplace_back(place, other->second);
    }
}

// A trigger that has happened would never do what has been added to it, and might leave a new door shut for good.
void restart_changed(std::span<const Identity> saved, std::span<const Identity> now, Places& places,
                     std::vector<Error>& warnings) {
    for (std::size_t place = 0; place < places.size(); ++place) {
        if (!places[place] || lowercase(saved[place].what) == lowercase(now[*places[place]].what)) continue;
        places[place].reset();
        warnings.push_back({words_for(saved[place], false) + " now does something else, so it starts afresh"});
    }
}

Places in_order(std::size_t count) {
    Places places(count);
    for (std::uint32_t place = 0; place < count; ++place) places[place] = place;
    return places;
}

}  // namespace

Places match_things(std::span<const Identity> saved, std::span<const Identity> now, bool use_editor_ids) {
    return Matcher(saved, now, use_editor_ids).match();
}

Matches Matches::unchanged(const Rules& rules) {
    Matches matches;
    matches.cast = in_order(rules.cast().size());
    matches.platforms = in_order(rules.level().platforms.size());
    matches.zones = in_order(rules.level().zones.size());
    return matches;
}

Matches Matches::between(const KeyList& saved, const KeyList& now) {
    constexpr std::size_t most_named = 20;
    // Each map counts its ids from 1, so they mean nothing in another file.
    const bool same_level_file = saved.source.level_name == 0 || saved.source.level_name == now.source.level_name;
    Matches matches;
    std::size_t gone = 0;
    const auto match = [&](std::span<const Identity> before, std::span<const Identity> after) {
        Places places = match_things(before, after, same_level_file);
        for (std::size_t place = 0; place < places.size(); ++place) {
            if (places[place] || before[place].sort.empty() || ++gone > most_named) continue;
            matches.warnings.push_back(
                {words_for(before[place], saved.is_2d) + " is no longer in the game, so it is left out"});
        }
        return places;
    };
    matches.cast = match(saved.cast, now.cast);
    matches.platforms = match(saved.platforms, now.platforms);
    matches.zones = match(saved.zones, now.zones);
    for (const auto& [system, things] : saved.rows) {
        const auto listed = now.rows.find(system);
        if (listed == now.rows.end()) continue;
        restart_changed(things, listed->second, matches.rows[system] = match(things, listed->second), matches.warnings);
    }
    if (gone > most_named)
        matches.warnings.push_back({std::to_string(gone - most_named) + " more are gone, and left out too"});
    find_new_leaves(saved, now, matches);
    matches.level_changed = matches.may_strand = saved.level_hash != now.level_hash;
    return matches;
}

}  // namespace lunge::inline replay
