#include "host/scene_note.hpp"

#include "host/data_files.hpp"
#include "host/json.hpp"
#include "lunge/io/level_file.hpp"

namespace lunge::app {
namespace {

namespace fs = std::filesystem;

constexpr const char* note_key = "lunge_scene";

using Triple = std::array<float, 3>;

Triple triple_of(Vec3 v) {
    return {v.x, v.y, v.z};
}

Vec3 point_of(const nlohmann::json& json) {
    const auto triple = json.get<Triple>();
    return {triple[0], triple[1], triple[2]};
}

std::optional<Color> color_of(const nlohmann::json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.get<Color>());
}

nlohmann::json json_of(const std::optional<Color>& color) {
    return color ? nlohmann::json(*color) : nlohmann::json();
}

std::array<float, 2> pair_of(Vec2 v) {
    return {v.x, v.y};
}

Vec2 vec2_of(const nlohmann::json& json) {
    return {json.at(0), json.at(1)};
}

// From the scene's folder. The way to a file outside that would name other folders, so such a file has only its name.
std::string name_in(const Scene& scene, const fs::path& file) {
    const fs::path relative =
        scene.files.empty() ? "" : whole_path(file).lexically_relative(whole_path(scene.files.front()).parent_path());
    return text_of(relative.empty() || *relative.begin() == ".." ? file.filename() : relative);
}

void add_files(const Scene& scene, nlohmann::json& note) {
    constexpr std::size_t most_listed = 32;
    if (scene.files.empty()) return;
    note["scene"] = name_in(scene, scene.files.front());
    for (const fs::path& file : std::span(scene.files).first(std::min(most_listed, scene.files.size()))) {
        std::error_code missing;
        const std::uintmax_t size = fs::file_size(file, missing);
        if (!missing) note["files"].push_back({name_in(scene, file), size});
    }
    const auto level = std::ranges::find_if(scene.files, is_level_file);
    if (level != scene.files.end() && !scene.appearance.scenery.meshes.empty()) note["meshes"] = name_in(scene, *level);
}

void read_files(const nlohmann::json& json, SceneNote& note) {
    if (!json.contains("scene")) return;
    fs::path& scene = note.scene.files.emplace_back(path_from(json["scene"].get<std::string>()));
    for (const nlohmann::json& file : json.value("files", nlohmann::json::array()))
        note.files.push_back({path_from(file.at(0).get<std::string>()), file.at(1)});
    if (json.contains("meshes")) note.meshes = path_from(json["meshes"].get<std::string>());
    if (!scene.has_parent_path()) return;
    note.folder = scene.parent_path();
    scene = scene.filename();
    for (fs::path& image : note.scene.appearance.art.images) image = image.lexically_relative(*note.folder);
}

void read_style(const nlohmann::json& json, SceneNote& note) {
    if (!json.contains("style_text")) return;
    const Result<Style> style = parse_style(json["style_text"].get<std::string>(), {});
    note.has_whole_style = static_cast<bool>(style);
    if (style) {
        note.scene.appearance.style = *style;
    } else {
        note.scene.warnings.push_back({.cause = "the recording's style is not shown: " + style.error().cause});
    }
}

// Few sprites have the last two items.
nlohmann::json sprite_json(const Art::Sprite& sprite) {
    nlohmann::json json{pair_of(sprite.corner), pair_of(sprite.across), pair_of(sprite.down), sprite.source,
                        sprite.opacity,         sprite.image,           sprite.collider};
    if (!sprite.zone && !sprite.animation) return json;
    for (const std::optional<std::uint32_t>& place : {sprite.zone, sprite.animation})
        json.push_back(place ? nlohmann::json(*place) : nlohmann::json());
    return json;
}

Art::Sprite sprite_of(const nlohmann::json& json) {
    const auto place_at = [&json](std::size_t index) {
        return index < json.size() && !json[index].is_null() ? std::optional(json[index].get<std::uint32_t>())
                                                             : std::nullopt;
    };
    return {vec2_of(json.at(0)), vec2_of(json.at(1)), vec2_of(json.at(2)), json.at(3).get<std::array<float, 4>>(),
            json.at(4),          json.at(5),          json.at(6),          place_at(7),
            place_at(8)};
}

// Images are named, not held.
nlohmann::json art_json(const Scene& scene) {
    const Art& art = scene.appearance.art;
    nlohmann::json json{{"images", nlohmann::json::array()},
                        {"layers", nlohmann::json::array()},
                        {"origin", pair_of(art.parallax_origin)},
                        {"background", json_of(art.background)},
                        {"complete", art.complete},
                        {"zones", art.zones}};
    if (!art.extent.empty()) json["extent"] = {triple_of(art.extent.min), triple_of(art.extent.max)};
    if (!art.color_keys.empty()) json["color_keys"] = art.color_keys;
    for (const std::vector<Art::Frame>& animation : art.animations) {
        nlohmann::json& frames = json["animations"].emplace_back(nlohmann::json::array());
        for (const Art::Frame& frame : animation) frames.push_back({frame.image, frame.source, frame.seconds});
    }
    for (const fs::path& image : art.images) json["images"].push_back(name_in(scene, image));
    for (const Art::Layer& layer : art.layers) {
        nlohmann::json sprites = nlohmann::json::array();
        for (const Art::Sprite& sprite : layer.sprites) sprites.push_back(sprite_json(sprite));
        json["layers"].push_back({std::move(sprites), pair_of(layer.parallax), layer.tint, layer.repeats_across,
                                  layer.repeats_down, layer.in_front});
    }
    return json;
}

Art art_of(const nlohmann::json& json) {
    Art art{.parallax_origin = vec2_of(json.at("origin")),
            .background = color_of(json.at("background")),
            .complete = json.at("complete"),
            .zones = json.at("zones")};
    if (json.contains("extent")) art.extent = {point_of(json["extent"].at(0)), point_of(json["extent"].at(1))};
    for (const std::string text : json.at("images")) art.images.push_back(path_from(text));
    for (const nlohmann::json& layer : json.at("layers")) {
        art.layers.push_back(
            {{}, vec2_of(layer.at(1)), layer.at(2).get<Color>(), layer.at(3), layer.at(4), layer.at(5)});
        for (const nlohmann::json& sprite : layer.at(0)) art.layers.back().sprites.push_back(sprite_of(sprite));
    }
    art.color_keys = json.value("color_keys", art.color_keys);
    for (const nlohmann::json& animation : json.value("animations", nlohmann::json::array())) {
        std::vector<Art::Frame>& frames = art.animations.emplace_back();
        for (const nlohmann::json& frame : animation)
            frames.push_back({frame.at(0), frame.at(1).get<std::array<float, 4>>(), frame.at(2)});
    }
    return art;
}

Scene scene_of(const nlohmann::json& note) {
    Scene scene;
    for (const nlohmann::json& name : note.at("actors")) scene.actors.push_back({name.get<std::string>(), {}});
    Appearance& look = scene.appearance;
    look.title = note.at("title");
    if (note.contains("remark")) scene.notes.push_back(note["remark"]);
    look.style_name = note.value("style", "");
    if (note.at("third_person")) look.view = Appearance::View::third_person;
    look.timer = note.at("timer");
    if (note.contains("counters")) look.counters = note["counters"].get<std::vector<std::string>>();
    look.art = art_of(note.at("art"));
    for (const nlohmann::json& sign : note.at("signs")) look.signs.push_back({point_of(sign.at(0)), sign.at(1)});
    for (const nlohmann::json& shape : note.at("shapes")) {
        look.shapes.push_back({shape.at(0), shape.at(1), shape.at(2), color_of(shape.at(3)), color_of(shape.at(4)),
                               shape.at(5), shape.at(6)});
    }
    for (const nlohmann::json& lamp : note.at("lamps")) {
        look.lamps.push_back({point_of(lamp.at(0)), lamp.at(1).get<Color>(), lamp.at(2)});
    }
    for (const nlohmann::json& hint : note.at("hints"))
        look.hints.push_back({point_of(hint.at(0)), hint.at(1), hint.at(2), hint.size() > 3 ? hint.at(3) : ""});
    return scene;
}

}  // namespace

std::string note_of(const Scene& scene, std::string_view remark) {
    const Appearance& look = scene.appearance;
    nlohmann::json note{{"title", look.title},
                        {"style_text", style_text(look.style)},
                        {"third_person", look.view == Appearance::View::third_person},
                        {"timer", look.timer},
                        {"art", art_json(scene)}};
    add_files(scene, note);
    if (look.counters) note["counters"] = *look.counters;
    if (!remark.empty()) note["remark"] = remark;
    for (const char* list : {"actors", "shapes", "lamps", "hints", "signs"}) note[list] = nlohmann::json::array();
    for (const SceneActor& actor : scene.actors) note["actors"].push_back(actor.name);
    for (const Appearance::Shape& shape : look.shapes) {
        note["shapes"].push_back({shape.first_triangle, shape.triangle_count, shape.collider, json_of(shape.color),
                                  json_of(shape.top_color), shape.glow, shape.in_art});
    }
    for (const Appearance::Lamp& lamp : look.lamps)
        note["lamps"].push_back({triple_of(lamp.position), lamp.color, lamp.range});
    for (const Appearance::Hint& hint : look.hints)
        note["hints"].push_back({triple_of(hint.position), hint.radius, hint.text, hint.vr_text});
    for (const Appearance::Sign& sign : look.signs) note["signs"].push_back({triple_of(sign.position), sign.text});
    return nlohmann::json{{note_key, note}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

SceneNote read_note(const std::string& note) {
    try {
        const nlohmann::json json = parse_json(note).at(note_key);
        SceneNote read{scene_of(json), {}, {}, {}};
        read_files(json, read);
        read_style(json, read);
        return read;
    } catch (const std::exception&) {
        return {};
    }
}

}  // namespace lunge::app
