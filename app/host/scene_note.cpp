#include "host/scene_note.hpp"

#include <nlohmann/json.hpp>

namespace lunge::app {
namespace {

constexpr const char* note_key = "lunge_scene";

using Triple = std::array<float, 3>;

Triple triple_of(Vec3 v) {
    return {v.x, v.y, v.z};
}

Vec3 point_of(const nlohmann::json& json) {
    const auto triple = json.get<Triple>();
    return {triple[0], triple[1], triple[2]};
}

Scene read_note(const nlohmann::json& note) {
    Scene scene;
    for (const nlohmann::json& name : note.at("actors")) scene.actors.push_back({name.get<std::string>(), {}});
    Appearance& look = scene.appearance;
    look.title = note.at("title");
    look.style = note.at("style") == "echo" ? Appearance::Style::echo : Appearance::Style::lit;
    for (const nlohmann::json& shape : note.at("shapes")) {
        look.shapes.push_back({shape.at(0), shape.at(1), shape.at(2), shape.at(3).get<Color>()});
    }
    for (const nlohmann::json& lamp : note.at("lamps")) {
        look.lamps.push_back({point_of(lamp.at(0)), lamp.at(1).get<Color>(), lamp.at(2)});
    }
    for (const nlohmann::json& hint : note.at("hints"))
        look.hints.push_back({point_of(hint.at(0)), hint.at(1), hint.at(2)});
    return scene;
}

}  // namespace

std::string note_of(const Scene& scene) {
    const Appearance& look = scene.appearance;
    nlohmann::json note{{"title", look.title}, {"style", look.style == Appearance::Style::echo ? "echo" : "lit"}};
    for (const char* list : {"actors", "shapes", "lamps", "hints"}) note[list] = nlohmann::json::array();
    for (const SceneActor& actor : scene.actors) note["actors"].push_back(actor.name);
    for (const Appearance::Shape& shape : look.shapes) {
        if (shape.color)
            note["shapes"].push_back({shape.first_triangle, shape.triangle_count, shape.collider, *shape.color});
    }
    for (const Appearance::Lamp& lamp : look.lamps)
        note["lamps"].push_back({triple_of(lamp.position), lamp.color, lamp.range});
    for (const Appearance::Hint& hint : look.hints)
        note["hints"].push_back({triple_of(hint.position), hint.radius, hint.text});
    return nlohmann::json{{note_key, note}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Scene scene_of_note(const std::string& note) {
    try {
        return read_note(nlohmann::json::parse(note).at(note_key));
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

}  // namespace lunge::app
