#include "io/tilemap/tiled_objects.hpp"

#include <algorithm>

#include "lunge/core/angle.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

// Of a box whose corners are quarters of an ellipse, with these radii as shares of its sides.
Outline rounded(const Frame2& box, Vec2 radii) {
    constexpr int sides_a_corner = 6;
    Outline outline;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 middle{corner == 0 || corner == 3 ? 1 - radii.x : radii.x, corner < 2 ? 1 - radii.y : radii.y};
        // Where no straight side follows, the next corner begins at this one's end.
        const bool has_side = (corner % 2 == 0 ? radii.x : radii.y) < 0.5F;
        for (int side = 0; side < sides_a_corner + (has_side ? 1 : 0); ++side) {
            const float angle = 90.0F * static_cast<float>(corner * sides_a_corner + side) / sides_a_corner;
            outline.points.push_back(box.at(middle + Vec2{radii.x * cos_degrees(angle), radii.y * sin_degrees(angle)}));
        }
    }
    return outline;
}

}  // namespace

std::optional<Node> TiledObject::find(const char* key) const {
    const std::optional<Node> found = own_.find(key);
    return found || !pattern_ ? found : pattern_->find(key);
}

float TiledObject::number(const char* key, float usual) const {
    const std::optional<Node> found = find(key);
    return found ? static_cast<float>(found->number()) : usual;
}

bool TiledObject::flag(const char* key, bool usual) const {
    return own_.flag(key, pattern_ ? pattern_->flag(key, usual) : usual);
}

Frame2 TiledObject::frame(Vec2 size, Vec2 anchor) const {
    const float turn = number("rotation");
    const Vec2 across = Vec2{cos_degrees(turn), sin_degrees(turn)} * size.x;
    const Vec2 down = Vec2{-sin_degrees(turn), cos_degrees(turn)} * size.y;
    return {Vec2{number("x"), number("y")} - across * anchor.x - down * anchor.y, across, down};
}

Outline TiledObject::outline() const {
    for (const char* key : {"polygon", "polyline"}) {
        const std::optional<Node> points = find(key);
        if (!points) continue;
        const Frame2 turned = frame({1, 1}, {});
        Outline outline{.closed = std::string_view(key) == "polygon"};
        for (const Node& point : points->items()) outline.points.push_back(turned.at(map_pair(point, "x", "y")));
        if (outline.points.empty()) points->refuse("has no points");
        return outline;
    }
    const Vec2 size{number("width"), number("height")};
    const Frame2 box = frame(size, {});
    if (flag("ellipse", false)) return rounded(box, {0.5F, 0.5F});
    const float radius = std::min(size.x, size.y) / 2;
    return flag("capsule", false) && radius > 0 ? rounded(box, {radius / size.x, radius / size.y}) : box.outline();
}

MapObject TiledObject::read(TiledProperties& properties) const {
    MapObject object{.outline = outline(), .place = own_.error({}), .id = own_.text("id")};
    const auto word = [this](const char* key) {
        const std::string own = own_.text(key);
        return own.empty() && pattern_ ? pattern_->text(key) : own;
    };
    // The class is saved as "type", except by Tiled 1.9.
    object.type = word("class").empty() ? word("type") : word("class");
    object.name = word("name");
    object.is_line = find("polyline") || find("polygon");
    object.names = {object.type, object.name};
    std::erase(object.names, "");
    if (object.place.line > 0) object.place.key = "object";
    if (object.name.empty() && !object.id.empty()) object.place.key += " " + object.id;
    if (!object.names.empty()) object.place.key += " " + in_quotes(object.names.back());
    if (pattern_) properties.add(*pattern_, object.properties);
    properties.add(own_, object.properties);
    if (const std::optional<Node> text = find("text")) {
        object.is_text = true;
        if (flag("visible", true)) object.text = text->is_plain() ? text->text() : text->text("text");
    }
    return object;
}

}  // namespace lunge::inline io
