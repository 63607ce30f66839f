#include "io/quake/quake_entity.hpp"

#include "io/text/text_file.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

bool PlacedEntity::is(std::initializer_list<std::string_view> types) const {
    return std::ranges::count(types, source.type) > 0;
}

bool PlacedEntity::is_item() const {
    return source.brushes.empty() &&
           std::ranges::any_of(std::array{"item_", "weapon_", "ammo_", "key_"},
                               [this](const char* family) { return source.type.starts_with(family); });
}

std::string PlacedEntity::name() const {
    return lowercase(source.text("targetname"));
}

std::string PlacedEntity::spot() const {
    const Vec3 middle = bounds.empty() ? origin() : bounds.center();
    const auto whole = [](float metres) { return std::to_string(std::lround(metres)); };
    return whole(middle.x) + "," + whole(middle.y) + "," + whole(middle.z);
}

float PlacedEntity::number(const char* key, float usual) const {
    const std::string text = source.text(key);
    const std::vector<std::string_view> words = split(text, " \t");
    if (words.empty()) return usual;
    const Result<double> value = finite_number(words.size() == 1 ? words[0] : text);
    if (!value) refuse_at(source.place, "in its key " + in_quotes(key) + ", " + value.error().cause);
    return static_cast<float>(std::clamp(*value, -1e9, 1e9));
}

float PlacedEntity::positive(const char* key, float usual) const {
    const float given = number(key, 0);
    return given > 0 ? given : usual;
}

std::uint32_t PlacedEntity::flags() const {
    return static_cast<std::uint32_t>(positive("spawnflags", 0));
}

float PlacedEntity::metres(float units) const {
    return static_cast<float>(units * to_world_.axes[0].x);
}

Precise PlacedEntity::triple(const char* key) const {
    const std::string text = source.text(key);
    std::vector<double> values;
    for (const std::string_view word : split(text, " \t")) {
        const Result<double> value = finite_number(word);
        if (!value) refuse_at(source.place, "in its key " + in_quotes(key) + ", " + value.error().cause);
        values.push_back(*value);
    }
    if (values.empty()) return {};
    if (values.size() != 3)
        refuse_at(source.place, "its key " + in_quotes(key) + " needs three numbers, not " + in_quotes(text));
    return {values[0], values[1], values[2]};
}

Vec3 PlacedEntity::origin() const {
    return in_reach(to_world_.at(triple("origin")), source.place);
}

float PlacedEntity::yaw() const {
    return yaw_of(direction());
}

Vec3 PlacedEntity::direction() const {
    constexpr float upward = -1;
    constexpr float downward = -2;
    const Precise angles = triple("angles");
    const float angle = number("angle", static_cast<float>(std::fmod(angles.y, 360.0)));
    if (angle == upward || angle == downward) return up(angle == upward ? 1 : -1);
    // Quake's 0 looks along x, and its positive pitch looks down.
    return direction_of(angle - 90, -static_cast<float>(std::fmod(angles.x, 360.0)));
}

}  // namespace lunge::inline io
