#include "lunge/sim/rules.hpp"

#include <algorithm>

#include "sim/rules_data.hpp"

namespace lunge {
namespace {

// How far below the level a fall is fatal, in metres.
constexpr float fatal_depth = 100;

template <class Type>
std::optional<Error> refusal_in(const TunedList<Type>& list, const std::string& prefix) {
    for (const Tuned<Type>& entry : list) {
        if (std::optional<Error> error = entry.type().refusal(entry.tuning())) {
            error->key = prefix + std::string(entry.type().name.text()) + "." + error->key;
            return error;
        }
    }
    return std::nullopt;
}

std::optional<Error> refusal_in(const Level& level) {
    const auto finite = [](const std::vector<Triangle>& triangles) {
        return std::ranges::all_of(triangles, [](const Triangle& triangle) {
            return is_finite(triangle.a) && is_finite(triangle.b) && is_finite(triangle.c);
        });
    };
    if (!finite(level.triangles)) return Error{"a corner is not a finite number", "level.triangles"};
    for (const Platform& platform : level.platforms) {
        if (!finite(platform.triangles) || !is_finite(platform.travel) || !std::isfinite(platform.speed) ||
            platform.speed < 0) {
            return Error{"a corner, travel or speed is not a finite number, or a speed is negative", "level.platforms"};
        }
    }
    return std::nullopt;
}

// Parts go in the catalog's order, so that the order in which a kind lists them never changes a game.
Kind completed(Kind kind, const Catalog& catalog) {
    Parts parts;
    parts.set(Body{});
    for (const Part& listed : catalog.parts) {
        if (const Part* own = kind.parts.find(listed.type().name)) {
            parts.set(*own);
        } else if (kind.parts.find(listed.type().comes_with) != nullptr) {
            parts.set(listed);
        }
    }
    for (const Part& own : kind.parts) parts.set(own);
    kind.parts = std::move(parts);
    return kind;
}

std::optional<Error> add_kinds(Rules::Data& data, const Setup& setup) {
    for (const Kind& kind : setup.kinds) data.kinds.push_back(completed(kind, setup.catalog));
    for (const Kind& kind : setup.kinds) {
        for (const Kind& variant : kind.variants) {
            if (!variant.variants.empty()) return Error{"a variant cannot have variants of its own", kind.name};
            data.kinds.push_back(completed(variant, setup.catalog));
        }
    }
    auto next_variant = static_cast<KindId>(setup.kinds.size());
    for (const Kind& kind : data.kinds) {
        if (std::optional<Error> error = refusal_in(kind.parts, kind.name + ".")) return error;
        KindLayout& layout = data.layouts.emplace_back(kind);
        layout.variant_count = static_cast<std::uint32_t>(kind.variants.size());
        layout.first_variant = std::exchange(next_variant, next_variant + layout.variant_count);
        for (std::size_t phase = 0; phase < phase_count; ++phase) {
            data.has_ticking_parts[phase] = data.has_ticking_parts[phase] || !layout.ticking[phase].empty();
        }
    }
    return std::nullopt;
}

void add_level(Rules::Data& data, Level level) {
    data.level = std::move(level);
    data.fixed_geometry = TriangleMesh(data.level.triangles);
    Bounds everything = data.fixed_geometry.bounds();
    for (const Platform& platform : data.level.platforms) {
        const Bounds bounds = data.platforms.emplace_back(platform.triangles).bounds();
        if (!bounds.empty()) everything.include(bounds.swept(platform.travel));
    }
    data.lowest_survivable = (everything.empty() ? 0 : everything.min.y) - fatal_depth;
}

}  // namespace

std::vector<Field> Setup::fields() {
    return {
        number<&Setup::tick_rate>("tick_rate", "per second", {20, 240}, "How often the world steps."),
        number<&Setup::time_scale>("time_scale", "", {0, 10}, "The rate of the world's clock."),
    };
}

Result<Rules> Rules::build(Setup setup, Executor* executor) {
    for (const Field& field : Setup::fields()) {
        if (auto cause = field.refusal(field.get(&setup))) return Error{std::move(*cause), std::string(field.name)};
    }
    if (std::optional<Error> error = refusal_in(setup.level)) return *error;
    if (std::optional<Error> error = refusal_in(setup.catalog.systems, "")) return *error;

    const auto data = std::make_shared<Data>();
    data->tick_rate = setup.tick_rate;
    data->time_scale = setup.time_scale;
    if (std::optional<Error> error = add_kinds(*data, setup)) return *error;
    add_level(*data, std::move(setup.level));
    data->systems = std::move(setup.catalog.systems);

    Rules rules(data);
    for (System& system : data->systems) {
        if (system.type().prepare == nullptr) continue;
        if (std::optional<Error> error = system.type().prepare(system.tuning(), rules, executor)) return *error;
    }
    return rules;
}

int Rules::tick_rate() const {
    return data_->tick_rate;
}
float Rules::time_scale() const {
    return data_->time_scale;
}
const Level& Rules::level() const {
    return data_->level;
}
const TriangleMesh& Rules::fixed_geometry() const {
    return data_->fixed_geometry;
}
std::span<const Kind> Rules::kinds() const {
    return data_->kinds;
}
const Body& Rules::body_of(const Actor& actor) const {
    return *data_->layouts[actor.kind].body;
}
const Systems& Rules::systems() const {
    return data_->systems;
}

}  // namespace lunge
