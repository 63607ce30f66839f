#include <array>

#include "lunge/io/style.hpp"

namespace lunge {
namespace {

constexpr Range turn{-360, 360};
constexpr Range elevation{-90, 90};
constexpr Range metres{0.1, 100'000};
constexpr Range world_height{-100'000, 100'000};
constexpr Range factor{0.01, 100};
constexpr Range strength{0, 10};
constexpr Range drift_speed{-10, 10};

constexpr std::array<std::string_view, 3> eases{"smooth", "linear", "fast"};
constexpr std::array<std::string_view, 5> patterns{"none", "checker", "flagstones", "patches", "plates"};

class KeyList {
public:
    /// `on` is the table's switch, if it has one.
    void add(const std::string& table, bool* on, std::initializer_list<StyleKey> keys) {
        if (on != nullptr) keys_.push_back({table, on});
        for (const StyleKey& key : keys) keys_.emplace_back(key).name = table + "." + key.name;
    }

    void add(const std::string& table, Style::Band& band) {
        add(table, &band.on,
            {{"color", &band.color}, {"between", &band.between, elevation}, {"ease", &band.ease, {}, eases}});
    }

    void add(const std::string& table, Style::Light::Fading& light) {
        add(table, nullptr, {{"color", &light.color}, {"range", &light.range, metres}});
    }

    std::vector<StyleKey> take() { return std::move(keys_); }

private:
    std::vector<StyleKey> keys_;
};

void add_air(KeyList& keys, Style& style) {
    Style::Haze& haze = style.haze;
    keys.add(
        "haze", nullptr,
        {{"color", &haze.color}, {"sunward", &haze.has_sunward}, {"sunward", &haze.sunward}, {"halo", &haze.halo}});
    keys.add("haze.upper", haze.upper);
    keys.add("sky.middle", style.sky.middle);
    keys.add("sky.zenith", style.sky.zenith);
    keys.add("sky.nadir", style.sky.nadir);
    Style::Fog& fog = style.fog;
    keys.add("fog", &fog.on,
             {{"distance", &fog.distance, metres}, {"near_share", &fog.near_share, zero_to_one}, {"tint", &fog.tint}});
    Style::Mist& mist = style.mist;
    keys.add("mist", &mist.on, {{"level", &mist.level, world_height}, {"depth", &mist.depth, metres}});
}

void add_lights(KeyList& keys, Style::Sun& sun, Style::Light& light) {
    keys.add("sun", nullptr,
             {{"color", &sun.color},
              {"toward", &sun.toward, turn},
              {"offset", &sun.offset, turn},
              {"shadows", &sun.shadows, zero_to_one}});
    keys.add("sun.disc", &sun.disc.on, {{"color", &sun.disc.color}, {"radius", &sun.disc.radius, {0.2, 45}}});
    keys.add("light", nullptr, {{"sky", &light.sky}, {"ground", &light.ground}, {"lamps", &light.lamps, strength}});
    keys.add("light.fill", nullptr, {{"color", &light.fill.color}, {"toward", &light.fill.toward, turn}});
    keys.add("light.eye", light.eye);
    keys.add("light.below", light.below);
}

void add_backdrop(KeyList& keys, Style& style) {
    Style::Clouds& clouds = style.clouds;
    keys.add("clouds", &clouds.on,
             {{"color", &clouds.color},
              {"opacity", &clouds.opacity, zero_to_one},
              {"cover", &clouds.cover, zero_to_one},
              {"scale", &clouds.scale, factor},
              {"drift", &clouds.drift, drift_speed},
              {"fade_in", &clouds.fade_in, elevation},
              {"fade_out", &clouds.fade_out, elevation}});
    Style::Stars& stars = style.stars;
    keys.add("stars", &stars.on, {{"color", &stars.color}, {"amount", &stars.amount, zero_to_one}});
    Style::Sea& sea = style.sea;
    keys.add("sea", &sea.on,
             {{"level", &sea.level, world_height},
              {"trough", &sea.trough},
              {"crest", &sea.crest},
              {"sunlit", &sea.sunlit},
              {"size", &sea.size, metres},
              {"drift", &sea.drift, drift_speed},
              {"distance", &sea.distance, metres}});
    Style::Mountains& mountains = style.mountains;
    keys.add("mountains", &mountains.on, {{"color", &mountains.color}, {"height", &mountains.height, factor}});
    Style::Skyline& skyline = style.skyline;
    keys.add(
        "skyline", &skyline.on,
        {{"color", &skyline.color}, {"height", &skyline.height, factor}, {"towers", &skyline.towers, zero_to_one}});
}

void add_surfaces(KeyList& keys, Style::Surface& surface, Style::Sonar& sonar) {
    keys.add("surface", nullptr,
             {{"pattern", &surface.pattern, {}, patterns},
              {"scale", &surface.scale, factor},
              {"contrast", &surface.contrast, strength}});
    keys.add("surface.edges", nullptr,
             {{"darkness", &surface.edges.darkness, zero_to_one}, {"range", &surface.edges.range, metres}});
    Style::Surface::Molten& molten = surface.molten;
    keys.add("surface.molten", &molten.on,
             {{"glow", &molten.glow, {0.01, 10}}, {"hot", &molten.hot}, {"crust", &molten.crust}});
    keys.add("sonar", &sonar.on,
             {{"far_tint", &sonar.far_tint}, {"grain", &sonar.grain, factor}, {"through_walls", &sonar.through_walls}});
}

void add_colors(KeyList& keys, Style::Palette& palette, Style::Hud& hud) {
    keys.add("palette", nullptr, {{"floor", &palette.floor},       {"wall", &palette.wall},
                                  {"platform", &palette.platform}, {"one_way", &palette.one_way},
                                  {"ladder", &palette.ladder},     {"spikes", &palette.spikes},
                                  {"blade", &palette.blade},       {"checkpoint", &palette.checkpoint},
                                  {"banner", &palette.banner},     {"rope", &palette.rope},
                                  {"dust", &palette.dust},         {"goal", &palette.goal},
                                  {"treasure", &palette.treasure}, {"energy", &palette.energy},
                                  {"magic", &palette.magic},       {"foe", &palette.foe},
                                  {"alarm", &palette.alarm},       {"doubt", &palette.doubt},
                                  {"gunfire", &palette.gunfire},   {"water", &palette.water},
                                  {"ice", &palette.ice},           {"belt", &palette.belt},
                                  {"launch", &palette.launch}});
    keys.add("hud", nullptr,
             {{"text", &hud.text},
              {"quiet", &hud.quiet},
              {"accent", &hud.accent},
              {"danger", &hud.danger},
              {"caution", &hud.caution},
              {"success", &hud.success},
              {"shade", &hud.shade},
              {"goal_label", &hud.goal_label}});
}

}  // namespace

std::vector<StyleKey> keys_of(Style& style) {
    KeyList keys;
    add_air(keys, style);
    add_lights(keys, style.sun, style.light);
    add_backdrop(keys, style);
    add_surfaces(keys, style.surface, style.sonar);
    add_colors(keys, style.palette, style.hud);
    return keys.take();
}

}  // namespace lunge
