#include "io/tilemap/tiled_objects.hpp"

#include "lunge/core/angle.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

void add_tiled_properties(const Node& owner, Properties& properties) {
    for (const Node& property : owner.list("properties")) {
        const std::optional<Node> value = property.find("value");
        if (value && value->is_plain()) properties.set(property.text("name"), value->text());
    }
}

std::optional<Node> TiledObject::find(const char* key) const {
    const std::optional<Node> found = own_.find(key);
    return found || !pattern_ ? found : pattern_->find(key);
}

float TiledObject::number(const char* key, float usual) const {
    const std::optional<Node> found = find(key);
    return found ? static_cast<float>(found->number()) : usual;
}

Frame2 TiledObject::frame(Vec2 size, Vec2 anchor) const {
    const float turn = number("rotation");
    const Vec2 across = Vec2{cos_degrees(turn), sin_degrees(turn)} * size.x;
    const Vec2 down = Vec2{-sin_degrees(turn), cos_degrees(turn)} * size.y;
    return {Vec2{number("x"), number("y")} - across * anchor.x - down * anchor.y, across, down};
}

Outline TiledObject::outline() const {
    constexpr int ellipse_sides = 24;
    for (const char* key : {"polygon", "polyline"}) {
        const std::optional<Node> points = find(key);
        if (!points) continue;
        const Frame2 turned = frame({1, 1}, {});
        Outline outline{.closed = std::string_view(key) == "polygon"};
        for (const Node& point : points->items()) outline.points.push_back(turned.at(map_pair(point, "x", "y")));
        if (outline.points.empty()) points->refuse("has no points");
        return outline;
    }
    const Frame2 box = frame({number("width"), number("height")}, {});
    const std::optional<Node> ellipse = find("ellipse");
    if (!ellipse || ellipse->text() == "false") return box.outline();
    Outline outline;
    for (int side = 0; side < ellipse_sides; ++side) {
        const float angle = 360.0F * static_cast<float>(side) / ellipse_sides;
        outline.points.push_back(box.at({(1 + cos_degrees(angle)) / 2, (1 + sin_degrees(angle)) / 2}));
    }
    return outline;
}

MapObject TiledObject::read() const {
    MapObject object{.outline = outline(), .place = own_.error({}), .id = own_.text("id")};
    // The class is saved as "type", except by Tiled 1.9.
    for (const char* key : {"class", "type", "name"}) {
        std::string name = own_.text(key);
        if (name.empty() && pattern_) name = pattern_->text(key);
        if (!name.empty()) object.names.push_back(std::move(name));
    }
    if (pattern_) add_tiled_properties(*pattern_, object.properties);
    add_tiled_properties(own_, object.properties);
    if (const std::optional<Node> text = find("text")) object.text = text->text("text");
    return object;
}

}  // namespace lunge::inline io
