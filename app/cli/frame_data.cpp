#include "lunge/combat/frame_data.hpp"

#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "host/bakery.hpp"
#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/game.hpp"
#include "lunge/core/text.hpp"

// The text is made from the JSON, so that the two cannot disagree.

namespace lunge::app {
namespace {

using Frames = nlohmann::ordered_json;

// As a scene would write it: 0.1, and not the double that is nearest to that float.
double as_written(float value) {
    return std::strtod(fmt::format("{}", value).c_str(), nullptr);
}

Frames span_of(double seconds, int ticks) {
    return {{"seconds", std::round(seconds * 1e6) / 1e6}, {"ticks", ticks}};
}

Frames name_or_null(const Symbol& name) {
    return name.empty() ? Frames() : Frames(name.text());
}

// How far from the chest it can hit. A shot that falls goes less far, and a user's own part has no known shape.
Frames reach_of(const Attack& attack) {
    if (attack.beam) return as_written(attack.beam->range);
    if (!attack.uses.empty()) return nullptr;
    const std::optional<Shot>& shot = attack.shot;
    const double metres =
        !shot ? attack.reach + attack.radius : (shot->hitscan ? shot->range : shot->speed * shot->flight_time());
    return std::round(metres * 1000) / 1000;
}

std::string_view delivery_of(const Attack& attack) {
    if (attack.shot) return attack.shot->hitscan ? "hitscan" : "shot";
    if (attack.beam) return "beam";
    return attack.uses.empty() ? "hitbox" : attack.uses.text();
}

Frames frames_of(const Attack& attack, int rate) {
    const AttackTicks ticks = ticks_of(attack, rate);
    const double length = as_written(attack.windup) + as_written(attack.active) + as_written(attack.recovery);
    Frames json{{"name", attack.name.text()},
                {"button", name_or_null(attack.button)},
                {"when", std::array{"any", "ground", "air"}.at(static_cast<std::size_t>(attack.when))},
                {"weapon", name_or_null(attack.weapon)},
                {"startup", span_of(as_written(attack.windup), ticks.startup)},
                {"active", span_of(as_written(attack.active), ticks.active)},
                {"recovery", span_of(as_written(attack.recovery), ticks.recovery)},
                {"total", span_of(length, ticks.total())},
                {"damage", as_written(attack.damage)},
                {"pellets", attack.shot ? attack.shot->pellets : 1},
                {"poise", as_written(attack.poise.value_or(attack.damage))},
                {"delivery", delivery_of(attack)},
                {"reach", reach_of(attack)},
                {"lunge", as_written(attack.lunge)},
                {"splash", as_written(attack.shot ? attack.shot->splash : 0)},
                {"unblockable", attack.unblockable},
                {"charge", as_written(attack.charge)},
                {"rate", as_written(attack.rate)},
                {"cooldown", as_written(attack.cooldown)},
                {"overheat", as_written(attack.overheat)},
                {"next", Frames::object()},
                {"cancel", Frames::array()},
                {"stamina", as_written(attack.stamina)},
                {"ammo", name_or_null(attack.ammo)},
                {"ammo_cost", attack.ammo.empty() && attack.magazine == 0 ? 0 : attack.ammo_cost},
                {"magazine", attack.magazine},
                {"reload_time", as_written(attack.magazine > 0 ? attack.reload_time : 0)}};
    for (const auto& [button, next] : attack.next) json["next"][std::string(button.text())] = next.text();
    for (const Symbol& ability : attack.cancel) json["cancel"].push_back(ability.text());
    return json;
}

// Null for one that does not fight.
Frames frames_of(const Kind& kind, const Kind& listed, int rate) {
    Frames json{{"kind", listed.name}, {"attacks", Frames::array()}, {"parry", nullptr}, {"dodge", nullptr}};
    if (!listed.made_for.empty()) json["changed_by"] = listed.made_for;
    if (!kind.variant_name.empty()) json["weapon"] = kind.variant_name;
    for (const Attack& attack : attacks_of(kind)) json["attacks"].push_back(frames_of(attack, rate));
    if (const Guard* guard = kind.parts.find<Guard>(); guard != nullptr && guard->parry_time > 0)
        json["parry"] = span_of(as_written(guard->parry_time), parry_ticks(*guard, rate));
    if (const Dodge* dodge = kind.parts.find<Dodge>()) {
        const DodgeTicks ticks = ticks_of(*dodge, rate);
        json["dodge"] = {{"invulnerable",
                          span_of(as_written(std::min(dodge->invulnerable_time, dodge->duration)), ticks.invulnerable)},
                         {"total", span_of(as_written(dodge->duration), ticks.total)}};
    }
    return json;
}

bool fights(const Frames& kind) {
    return !kind["attacks"].empty() || !kind["parry"].is_null() || !kind["dodge"].is_null();
}

// By the name of a kind, or else of an actor. With no name, all.
std::vector<const Kind*> kinds_named(const Scene& scene, const std::string& name) {
    std::vector<const Kind*> kinds;
    std::vector<std::string_view> known;
    for (const Kind& kind : scene.setup.kinds) {
        if (name.empty() || equals_ignoring_case(kind.name, name)) kinds.push_back(&kind);
        if (std::ranges::count(known, kind.name) == 0) known.emplace_back(kind.name);
    }
    for (const SceneActor& actor : scene.actors) {
        if (kinds.empty() && equals_ignoring_case(actor.name, name))
            kinds.push_back(&scene.setup.kinds[actor.spawn.kind]);
    }
    if (kinds.empty() && !name.empty())
        throw Failure(scene.file + ": it has no kind or actor named " + in_quotes(name) +
                      suggestion(lowercase(name), known));
    return kinds;
}

std::string amount_text(const Frames& value) {
    return value.is_null() ? "-" : fmt::format("{:g}", value.get<double>());
}

std::string span_text(const Frames& span) {
    return fmt::format("{} ({} s)", span["ticks"].get<int>(), amount_text(span["seconds"]));
}

std::string remarks_on(const Frames& attack) {
    const auto word = [&attack](const char* key) { return attack[key].get<std::string>(); };
    std::vector<std::string> remarks;
    std::vector<std::string> follow_ups;
    for (const auto& link : attack["next"].items())
        follow_ups.push_back(link.value().get<std::string>() + " on " + link.key());
    if (!follow_ups.empty()) remarks.push_back(fmt::format("next: {}", fmt::join(follow_ups, ", ")));
    if (!attack["cancel"].empty())
        remarks.push_back(fmt::format("cancel: {}", fmt::join(attack["cancel"].get<std::vector<std::string>>(), ", ")));
    if (attack["when"] != "any") remarks.push_back(word("when") + " only");
    if (!attack["weapon"].is_null()) remarks.push_back("with " + word("weapon"));
    if (attack["delivery"] != "hitbox") remarks.push_back(word("delivery"));
    if (attack["unblockable"] == true) remarks.emplace_back("unblockable");
    if (!attack["ammo"].is_null()) remarks.push_back("costs " + amount_text(attack["ammo_cost"]) + " " + word("ammo"));
    constexpr std::array<std::array<const char*, 3>, 9> numbers{{{"stamina", "costs ", " stamina"},
                                                                 {"magazine", "magazine ", ""},
                                                                 {"reload_time", "reload ", " s"},
                                                                 {"rate", "", " a second"},
                                                                 {"charge", "charge ", " s"},
                                                                 {"cooldown", "cooldown ", " s"},
                                                                 {"overheat", "overheat ", " s"},
                                                                 {"lunge", "lunge ", " m"},
                                                                 {"splash", "splash ", " m"}}};
    for (const auto& [key, before, after] : numbers) {
        if (attack[key] != 0) remarks.push_back(before + amount_text(attack[key]) + after);
    }
    return fmt::format("{}", fmt::join(remarks, "; "));
}

void print_attacks(const Frames& attacks) {
    using Row = std::array<std::string, 10>;
    std::vector<Row> rows{
        {"attack", "button", "startup", "active", "recovery", "total", "damage", "poise", "reach", "notes"}};
    for (const Frames& attack : attacks) {
        const std::string times = attack["pellets"] != 1 ? " x " + amount_text(attack["pellets"]) : "";
        rows.push_back(
            {attack["name"].get<std::string>(), attack["button"].is_null() ? "-" : attack["button"].get<std::string>(),
             span_text(attack["startup"]), span_text(attack["active"]), span_text(attack["recovery"]),
             span_text(attack["total"]), amount_text(attack["damage"]) + times, amount_text(attack["poise"]) + times,
             amount_text(attack["reach"]) + (attack["reach"].is_null() ? "" : " m"), remarks_on(attack)});
    }
    std::array<std::size_t, std::tuple_size_v<Row>> widths{};
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column)
            line += fmt::format("  {:{}}", row[column], widths[column]);
        std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

void print_kind(const Frames& kind) {
    std::cout << '\n' << kind["kind"].get<std::string>();
    if (kind.contains("weapon")) std::cout << " with " << kind["weapon"].get<std::string>();
    if (kind.contains("changed_by")) std::cout << ", as changed by " << kind["changed_by"].get<std::string>();
    std::cout << (fights(kind) ? "\n" : "\n  no attack, parry or dodge\n");
    if (!kind["attacks"].empty()) print_attacks(kind["attacks"]);
    if (!kind["parry"].is_null()) std::cout << "  parry window: " << span_text(kind["parry"]) << '\n';
    if (const Frames& dodge = kind["dodge"]; !dodge.is_null())
        std::cout << "  dodge: " << span_text(dodge["total"]) << ", with i-frames for "
                  << span_text(dodge["invulnerable"]) << '\n';
}

}  // namespace

void frame_data(const FrameDataOptions& options, const Options& program) {
    Bakery bakery;
    const Scene scene = Game::read(path_of(options.what, program), program.catalog, bakery);
    print_first_warnings(scene.warnings);
    const int rate = scene.setup.tick_rate;
    Frames kinds = Frames::array();
    for (const Kind* listed : kinds_named(scene, options.kind)) {
        for (const Kind& kind : listed->variants.empty() ? std::span(listed, 1) : std::span(listed->variants)) {
            Frames frames = frames_of(kind, *listed, rate);
            Frames unchanged = frames;
            unchanged.erase("changed_by");
            const bool is_news = std::find(kinds.begin(), kinds.end(), unchanged) == kinds.end();
            if (is_news && (fights(frames) || !options.kind.empty())) kinds.push_back(std::move(frames));
        }
    }
    if (options.json) {
        std::cout << Frames{{"tick_rate", rate}, {"kinds", kinds}}.dump(-1, ' ', false,
                                                                        Frames::error_handler_t::replace)
                  << '\n';
        return;
    }
    std::cout << fmt::format("{}: frame data, in ticks at {} a second\n", options.what, rate);
    if (kinds.empty()) std::cout << "No kind in it attacks, parries or dodges.\n";
    for (const Frames& kind : kinds) print_kind(kind);
}

}  // namespace lunge::app
