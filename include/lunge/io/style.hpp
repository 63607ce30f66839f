#pragma once

#include <span>
#include <variant>
#include <vector>

#include "lunge/core/field.hpp"
#include "lunge/core/result.hpp"

namespace lunge {

struct Scene;

/// How a world is lit and coloured: its sky, sun, fog and palette. None of it changes the game.
///
/// The members are the keys of a style file, which docs/styles.md describes. Colours are linear light, and may be
/// over 1. Directions are a yaw and a pitch, and heights in the sky are elevations, all in degrees.
struct Style {
    /// A colour that fades in from the first elevation to the second, and stays beyond it.
    struct Band {
        bool on = false;
        Vec3 color{};
        Vec2 between{0, 90};
        std::string ease = "smooth";
    };
    /// The colour of the air, which the horizon and the fog share.
    struct Haze {
        Vec3 color{0.5F, 0.55F, 0.65F};
        bool has_sunward = false;
        Vec3 sunward{1, 1, 1};
        Vec3 halo{};
        Band upper{};
    };
    struct Sky {
        Band middle{};
        Band zenith{};
        Band nadir{.between = {0, -90}};
    };
    struct Sun {
        struct Disc {
            bool on = false;
            Vec3 color{4, 4, 3};
            float radius = 2;
        };

        Vec3 color{1, 1, 1};
        Vec2 toward{-135, 50};
        Vec2 offset{};  ///< From `toward` to where the disc and the glow are seen.
        float shadows = 0;
        Disc disc{};
    };
    struct Light {
        struct Fill {
            Vec3 color{};
            Vec2 toward{45, 10};
        };
        struct Fading {
            Vec3 color{};
            float range = 10;  ///< Where it is half as bright, in metres.
        };

        Vec3 sky{0.3F, 0.3F, 0.3F};
        Vec3 ground{0.15F, 0.15F, 0.15F};
        Fill fill{};
        Fading eye{};
        Fading below{};
        float lamps = 1;
    };
    struct Fog {
        bool on = false;
        float distance = 200;
        float near_share = 0;
        Vec3 tint{1, 1, 1};
    };
    struct Mist {
        bool on = false;
        float level = -20;
        float depth = 20;
    };
    struct Clouds {
        bool on = false;
        Vec3 color{0.3F, 0.3F, 0.3F};
        float opacity = 0.7F;
        float cover = 0.45F;
        Vec2 scale{1, 1};
        Vec2 drift{0.005F, 0.005F};
        Vec2 fade_in{0, 10};
        Vec2 fade_out{90, 90};
    };
    struct Stars {
        bool on = false;
        Vec3 color{1, 1, 1};
        float amount = 0.15F;
    };
    struct Sea {
        bool on = false;
        float level = -20;
        Vec3 trough{0.02F, 0.05F, 0.1F};
        Vec3 crest{0.05F, 0.12F, 0.2F};
        Vec3 sunlit{};
        Vec2 size{10, 10};
        Vec2 drift{0.02F, 0.01F};
        float distance = 400;
    };
    struct Mountains {
        bool on = false;
        Vec3 color{0.1F, 0.1F, 0.1F};
        float height = 1;
    };
    struct Skyline {
        bool on = false;
        Vec3 color{};
        float height = 1;
        float towers = 0.3F;
    };
    struct Surface {
        struct Edges {
            float darkness = 0.3F;
            float range = 30;
        };
        struct Molten {
            bool on = false;
            float glow = 2;
            Vec3 hot{2, 2, 2};
            Vec3 crust{0.1F, 0.1F, 0.1F};
        };

        std::string pattern = "none";
        float scale = 1;
        float contrast = 1;
        Edges edges{};
        Molten molten{};
    };
    /// Sounds light the surfaces that they pass.
    struct Sonar {
        bool on = false;
        Vec3 far_tint{1, 1, 1};
        float grain = 0.2F;
        bool through_walls = false;
    };
    struct Palette {
        Vec3 floor{0.42F, 0.27F, 0.15F};
        Vec3 wall{0.20F, 0.29F, 0.38F};
        Vec3 platform{0.75F, 0.30F, 0.06F};
        Vec3 one_way{0.50F, 0.36F, 0.14F};
        Vec3 ladder{0.55F, 0.36F, 0.12F};
        Vec3 spikes{0.75F, 0.05F, 0.05F};
        Vec3 blade{0.10F, 0.09F, 0.13F};
        Vec3 checkpoint{0.42F, 0.46F, 0.58F};
        Vec3 banner{1.0F, 0.3F, 0.06F};
        Vec3 rope{0.9F, 0.62F, 0.25F};
        Vec3 dust{0.5F, 0.45F, 0.4F};
        Vec3 goal{0.25F, 1.6F, 0.55F};
        Vec3 treasure{2.0F, 1.15F, 0.16F};
        Vec3 energy{0.05F, 0.80F, 1.15F};
        Vec3 magic{1.1F, 0.35F, 2.2F};
        Vec3 foe{1.3F, 0.22F, 0.05F};
        Vec3 alarm{2.4F, 0.06F, 0.04F};
        Vec3 doubt{2.0F, 1.1F, 0.08F};
        Vec3 gunfire{2.2F, 0.9F, 0.22F};
        Vec3 water{0.012F, 0.20F, 0.30F};
        Vec3 ice{0.42F, 0.68F, 0.86F};
        Vec3 belt{0.95F, 0.62F, 0.06F};
        Vec3 launch{0.15F, 1.5F, 1.1F};
    };
    struct Hud {
        Vec3 text{0.81F, 0.9025F, 0.9604F};
        Vec3 quiet{0.36F, 0.49F, 0.6084F};
        Vec3 accent{0.09F, 0.7744F, 1};
        Vec3 danger{1, 0.1089F, 0.0784F};
        Vec3 caution{1, 0.6084F, 0.0784F};
        Vec3 success{0.2025F, 1, 0.4356F};
        Vec3 shade{0.0001F, 0.0004F, 0.0016F};
        std::string goal_label = "GOAL";
    };

    Haze haze{};
    Sky sky{};
    Sun sun{};
    Light light{};
    Fog fog{};
    Mist mist{};
    Clouds clouds{};
    Stars stars{};
    Sea sea{};
    Mountains mountains{};
    Skyline skyline{};
    Surface surface{};
    Sonar sonar{};
    Palette palette{};
    Hud hud{};
};

/// One key of a style file, and the member that it sets.
struct StyleKey {
    std::string name;  ///< Such as "sun.disc.radius".
    /// A `Vec3` is a colour. A `bool` switches on whatever has the same name, and is listed before it.
    std::variant<bool*, float*, Vec2*, Vec3*, std::string*> member;
    Range range{};
    std::span<const std::string_view> choices{};  ///< Of a text. With none, it may be any.
};

/// Every key. A renderer can turn these into its shaders' constants.
std::vector<StyleKey> keys_of(Style& style);

/// A style that scenes and other styles can name with no file. The library has none of its own.
struct NamedStyle {
    std::string_view name;
    std::string_view text;  ///< As a style file has it.
};

/// Sets a scene's `appearance.style` from its `appearance.style_name`, which is one of `named` or a file beside the
/// scene, and adds the files that were read to `Scene::files`. An empty name changes nothing.
std::optional<Error> load_style(Scene& scene, std::span<const NamedStyle> named = {});

/// A whole style as a style file that names no other.
std::string style_text(Style style);

/// Reads such a text. Messages call it `file`.
Result<Style> parse_style(std::string_view text, const std::string& file);

}  // namespace lunge
