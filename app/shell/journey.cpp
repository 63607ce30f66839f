#include "shell/journey.hpp"

#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/json.hpp"

namespace lunge::app {
namespace {

template <class Number>
nlohmann::json keyed_json(const std::vector<Keyed<Number>>& entries) {
    nlohmann::json json = nlohmann::json::array();
    for (const auto& [name, value] : entries) json.push_back(nlohmann::json::array({name.text(), value}));
    return json;
}

template <class Number>
std::vector<Keyed<Number>> keyed_from(const nlohmann::json& json) {
    std::vector<Keyed<Number>> entries;
    for (const nlohmann::json& entry : json)
        entries.push_back({Symbol(entry.at(0).get<std::string>()), entry.at(1).get<Number>()});
    return entries;
}

nlohmann::json carried_json(const Carry::Player& player) {
    nlohmann::json json{{"items", keyed_json(player.items)}};
    if (player.health) json["health"] = *player.health;
    if (player.energy) json["energy"] = *player.energy;
    return json;
}

Journey journey_from(const nlohmann::json& json) {
    const nlohmann::json& score = json.at("score");
    Journey journey{.carry = {.variables = keyed_from<double>(json.at("variables"))},
                    .score = {score.at(0), score.at(1), score.at(2), score.at(3), score.at(4)},
                    .pickups_in_levels = score.at(5),
                    .is_fair = false};
    for (const nlohmann::json& entry : json.at("players")) {
        Carry::Player& player = journey.carry.players.emplace_back();
        player.items = keyed_from<int>(entry.at("items"));
        if (entry.contains("health")) player.health = entry["health"].get<float>();
        if (entry.contains("energy")) player.energy = entry["energy"].get<float>();
    }
    return journey;
}

}  // namespace

Stage::Score operator+(const Stage::Score& one, const Stage::Score& other) {
    return {one.seconds + other.seconds, one.pulses + other.pulses, one.kills + other.kills,
            one.pickups + other.pickups, one.falls + other.falls};
}

std::string journey_note(const Arrival& arrival) {
    if (!arrival.journey) return "";
    const auto& [carry, score, pickups_in_levels, is_fair] = *arrival.journey;
    const std::filesystem::path way =
        whole_path(arrival.scene).lexically_proximate(whole_path(arrival.first.file).parent_path());
    nlohmann::json json{
        {"scene", text_of(way)},
        {"score", {score.seconds, score.pulses, score.kills, score.pickups, score.falls, pickups_in_levels}},
        {"variables", keyed_json(carry.variables)},
        {"players", nlohmann::json::array()}};
    for (const Carry::Player& player : carry.players) json["players"].push_back(carried_json(player));
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Arrival arrival_of_save(const std::filesystem::path& save, const FirstScene& first) {
    const std::string note = value_or_fail(note_of_save(save));
    Arrival arrival{.scene = first.file, .first = first, .save = save};
    const std::size_t score_ends = note.find('\n');
    if (score_ends == std::string::npos) return arrival;
    try {
        const nlohmann::json json = parse_json(std::string_view(note).substr(score_ends));
        arrival.scene = (first.file.parent_path() / path_from(json.at("scene").get<std::string>())).lexically_normal();
        arrival.journey = journey_from(json);
    } catch (const std::exception&) {
        throw Failure(save.string() + ": its note does not say which scene it was made in, and what was carried there");
    }
    return arrival;
}

}  // namespace lunge::app
