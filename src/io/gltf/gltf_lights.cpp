#include "io/gltf/gltf_lights.hpp"

namespace lunge::inline io {
namespace {

// A lamp has no brightness, so a stronger light reaches farther: 7 m for 100 W in Blender. Tools disagree on the unit
// by a factor of a thousand, hence the bounds.
double reach_of_candelas(double intensity) {
    constexpr double faintest_lux = 100;
    return std::clamp(std::sqrt(intensity / faintest_lux), 3.0, 50.0);
}

}  // namespace

std::optional<Appearance::Lamp> GltfLights::lamp_of(const Node& use, const MeshObject& object) {
    try {
        if (lights_.empty()) lights_ = file_.root().require("extensions").require("KHR_lights_punctual").list("lights");
        const Node index = use.require("light");
        if (index.whole_number() >= lights_.size()) index.refuse("there is no such light");
        const Node& light = lights_[index.whole_number()];
        const double intensity = light.number("intensity", 1);
        if (light.text("type") == "directional" || intensity <= 0 || !object.visible) return std::nullopt;
        const auto [red, green, blue] = numbers_in<3>(light, "color", {1, 1, 1});
        const double range = std::min(light.number("range", 0) * unit_, largest_coordinate);
        return Appearance::Lamp{in_reach(object.frame.origin, object.place), screen_color(red, green, blue),
                                static_cast<float>(range > 0.001 ? range : reach_of_candelas(intensity))};
    } catch (const Refusal& refusal) {
        meshes_.warnings.push_back(refusal.error());
        meshes_.warnings.back().cause += "; so the light is left out";
        return std::nullopt;
    }
}

}  // namespace lunge::inline io
