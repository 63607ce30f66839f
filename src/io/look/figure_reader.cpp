#include "io/look/figure_reader.hpp"

#include "io/look/figure_numbers.hpp"
#include "io/look/figure_poses.hpp"
#include "io/look/figure_shapes.hpp"
#include "lunge/core/text.hpp"

namespace lunge::figures {
namespace {

// `false` is no colour.
void read_optional_light(const Table& table, std::string_view key, const Colors& colors, std::optional<Vec3>& light) {
    const Value* value = table.find(key);
    if (value == nullptr) return;
    light = value->is_flag() && !value->flag() ? std::nullopt : std::optional(colors.light_of(*value));
}

void read_hit(const Table& table, const Colors& colors, Figure::Hit& hit) {
    table.allow_only({"tint", "sparks", "light"});
    read_optional_light(table, "tint", colors, hit.tint);
    read_optional_light(table, "light", colors, hit.light);
    if (const Value* sparks = table.find("sparks")) hit.sparks = colors.light_of(*sparks);
}

void read_far(const Table& table, const Colors& colors, Figure::Far& distant) {
    table.allow_only({"coats", "hat"});
    read_optional_light(table, "hat", colors, distant.hat);
    const Value& coats = table.require("coats");
    distant.coats.clear();
    for (const Value& coat : coats.list()) distant.coats.push_back(colors.light_of(coat));
    if (distant.coats.empty()) coats.refuse("needs at least one colour");
}

void read_tracer(const Table& table, const Colors& colors, Figure::Tracer& tracer) {
    table.allow_only({"color", "width", "time"});
    if (const Value* color = table.find("color")) tracer.color = colors.light_of(*color);
    tracer.width = number_in(table, "width", tracer.width, {0, 100});
    tracer.seconds = number_in(table, "time", tracer.seconds, {0, 60, true});
}

// A file that gives either of the two takes neither from its base.
void read_size(const Layers& layers, Figure& figure) {
    constexpr Range sizes{0.001, 1000};
    for (const Layers::Layer& layer : layers.all()) {
        const Value* height = layer.root.find("height");
        const Value* radius = layer.root.find("radius");
        if (height != nullptr && radius != nullptr) radius->refuse("a figure is scaled by 'height' or by 'radius'");
        if (height != nullptr) figure.height = number_of(*height, sizes);
        if (height != nullptr || radius != nullptr) figure.radius = number_in(layer.root, "radius", 0, sizes);
    }
}

void read_traits(const Layers& layers, const Colors& colors, Figure& figure) {
    read_size(layers, figure);
    if (const Value* ease = layers.find("ease")) figure.eases = ease->flag();
    if (const Value* cone = layers.find("sight_cone")) figure.shows_sight = cone->flag();
    if (const Value* hum = layers.find("hum")) figure.hum = hum->choice(Figure::hums);
    if (const Value* sound = layers.find("sound")) figure.sound = sound->choice(Figure::shot_sounds);
    if (const Value* stance = layers.find("stance")) {
        figure.stance = lowercase(stance->text());
        figure.stance_place = stance->error({});
    }
    if (const Value* hit = layers.find("hit")) read_hit(hit->table(), colors, figure.hit);
    if (const Value* distant = layers.find("far")) read_far(distant->table(), colors, figure.distant);
    if (const Value* tracer = layers.find("tracer")) read_tracer(tracer->table(), colors, figure.tracer);
    figure.hands = layers.find_reference("hands").value_or(figure.hands);
    figure.glove = layers.find_reference("glove").value_or(figure.glove);
    figure.gun = layers.find_reference("gun").value_or(figure.gun);
    figure.held = layers.find_reference("held").value_or(figure.held);
}

}  // namespace

Figure read_figure(Files& files, const Figure::Reference& name, const Catalog& catalog, const GameWords& game,
                   const Style& style) {
    const Layers layers = files.open(name);
    Figure figure{.hit = {.sparks = style.palette.gunfire}, .tracer = {.color = style.palette.gunfire}};
    for (const Layers::Layer& layer : layers.all()) {
        if (!layer.path.empty()) figure.files.push_back(layer.path);
    }
    Colors colors(layers, style, figure);
    Inputs inputs(layers, catalog, game, figure);
    Joints joints(layers, inputs, figure);
    read_traits(layers, colors, figure);
    read_shapes(layers, joints, colors, figure);
    read_poses(layers, joints, colors, inputs, figure);
    joints.sort();
    colors.warn_of_unused(layers);
    if (figure.shapes.empty() && layers.find("shapes") == nullptr)
        figure.warnings.push_back(layers.all().back().root.value().error("it has no [shapes], so nothing is drawn"));
    return figure;
}

}  // namespace lunge::figures

namespace lunge {

std::optional<std::uint32_t> Figure::find_joint(std::string_view name) const {
    const auto found = std::ranges::find(joints, name, &Joint::name);
    return found != joints.end() ? std::optional(static_cast<std::uint32_t>(found - joints.begin())) : std::nullopt;
}

Result<Figure> load_figure(const std::filesystem::path& folder, const std::string& name, const Catalog& catalog,
                           const Style& style, const FileSystem* file_system, std::span<const Kind> kinds) {
    return catch_refusal(name, [&] {
        figures::Files files(file_system);
        return figures::read_figure(files, {name, folder}, catalog, figures::GameWords(kinds), style);
    });
}

}  // namespace lunge
