#include "io/look/figure_shapes.hpp"

#include "io/look/figure_numbers.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/rotation.hpp"

namespace lunge::figures {
namespace {

using Shape = Figure::Shape;

constexpr std::array<std::string_view, 5> shape_types{"box", "disc", "bar", "halo", "light"};

// The key that says what it is, and how large.
const Table::Entry& type_in(const Table& table) {
    const Table::Entry* type = nullptr;
    for (const Table::Entry& entry : table.entries()) {
        if (std::ranges::count(shape_types, entry.key) == 0) continue;
        if (type != nullptr) entry.value.refuse("a shape cannot be both a " + type->key + " and a " + entry.key);
        type = &entry;
    }
    if (type == nullptr) table.value().refuse("a shape needs one of the keys box, disc, bar, halo and light");
    return *type;
}

void check_shape_keys(const Table& table, const std::string& type) {
    std::vector<std::string_view> keys{type, "on", "color", "brightness"};
    if (type == "bar") keys.emplace_back("to");
    if (type != "bar") keys.insert(keys.end(), {"at", "yaw", "pitch", "roll", "around", "mirror"});
    if (type == "box" || type == "bar") keys.emplace_back("taper");
    if (type != "halo" && type != "light") keys.emplace_back("glow");
    table.allow_only(keys);
}

Shape turned_by(Shape shape, Rotation turn) {
    shape.center = turn * shape.center;
    for (Vec3& axis : shape.half_axes) axis = turn * axis;
    return shape;
}

Shape mirror_of(Shape shape) {
    shape.center.x = -shape.center.x;
    for (Vec3& axis : shape.half_axes) axis.x = -axis.x;
    shape.half_axes[0] = -shape.half_axes[0];
    return shape;
}

Shape box_of(Shape shape, Vec3 size) {
    shape.half_axes = {Vec3{size.x / 2, 0, 0}, up(size.y / 2), Vec3{0, 0, size.z / 2}};
    return shape;
}

// About the origin. A disc is four boxes.
std::vector<Shape> pieces_of(const Table::Entry& type, Shape shape) {
    if (type.key == "box") return {box_of(shape, triple_of(type.value, any_size))};
    if (type.key != "disc") {
        shape.type = type.key == "bar" ? Shape::Type::bar : type.key == "halo" ? Shape::Type::halo : Shape::Type::light;
        shape.size = type.key == "bar" ? pair_of(type.value, any_size) : Vec2{number_of(type.value, any_size), 0};
        return {shape};
    }
    const auto [radius, thickness] = pair_of(type.value, any_size);
    std::vector<Shape> boxes;
    for (const float turn : {0.0F, 45.0F, 90.0F, 135.0F}) {
        // No two are quite as thick, or their faces would flicker through each other.
        const Vec3 size{2 * radius, thickness + radius * turn * 1.2e-4F, 2 * radius * tan_degrees(22.5F)};
        boxes.push_back(turned_by(box_of(shape, size), Rotation::about(up(), turn)));
    }
    return boxes;
}

// In the frame of their joint.
std::vector<Shape> placed(const std::vector<Shape>& pieces, const Table& table) {
    constexpr Range counts{1, 64};
    const Value* at = table.find("at");
    const Rotation turn = Rotation::about(up(), number_in(table, "yaw", 0)) *
                          Rotation::about({1, 0, 0}, number_in(table, "pitch", 0)) *
                          Rotation::about({0, 0, 1}, number_in(table, "roll", 0));
    const Value* around = table.find("around");
    const int copies = around != nullptr ? static_cast<int>(around->number(counts, true)) : 1;
    std::vector<Shape> shapes;
    for (Shape piece : pieces) {
        piece = turned_by(piece, turn);
        piece.center = at != nullptr ? triple_of(*at) : Vec3{};
        for (int copy = 0; copy < copies; ++copy) {
            const float degrees = 360 * static_cast<float>(copy) / static_cast<float>(copies);
            shapes.push_back(turned_by(piece, Rotation::about(up(), degrees)));
            if (flag_in(table, "mirror")) shapes.push_back(mirror_of(shapes.back()));
        }
    }
    return shapes;
}

std::vector<Side> joints_under(const Table& table, const Joints& joints) {
    const Value* on = table.find("on");
    if (on == nullptr) return {{Figure::root}};
    std::vector<Side> sides;
    for (const Value& name : items_of(*on))
        std::ranges::copy(joints.find(name.text(), name), std::back_inserter(sides));
    if (sides.empty()) on->refuse("needs at least one joint");
    return sides;
}

void read_shape(const Table& table, const Joints& joints, Colors& colors, Figure& figure) {
    constexpr Range strengths{0, 100};
    const Table::Entry& type = type_in(table);
    check_shape_keys(table, type.key);
    const Shape painted{.taper = number_in(table, "taper", 1, strengths),
                        .color = colors.channel_for(table.require("color")),
                        .brightness = number_in(table, "brightness", 1, strengths),
                        .least_glow = number_in(table, "glow", 0, strengths)};
    const std::vector<Shape> shapes = placed(pieces_of(type, painted), table);
    for (const Side side : joints_under(table, joints)) {
        if (figure.shapes.size() + shapes.size() > Figure::most_shapes)
            table.value().refuse("there are more than the limit of " + std::to_string(Figure::most_shapes) + " shapes");
        for (const Shape& shape : shapes) {
            Shape& added = figure.shapes.emplace_back(side.mirrored ? mirror_of(shape) : shape);
            added.joint = side.joint;
            if (shape.type == Shape::Type::bar) added.to = joints.find_beside(table.require("to"), side.joint);
        }
    }
}

}  // namespace

void read_shapes(const Layers& layers, const Joints& joints, Colors& colors, Figure& figure) {
    for (const Table::Entry& group : layers.section("shapes")) {
        for (const Value& shape : items_of(group.value)) read_shape(shape.table(), joints, colors, figure);
    }
}

}  // namespace lunge::figures
