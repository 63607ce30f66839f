#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "lunge/io/file_system.hpp"
#include "lunge/io/style.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge {

/// Shapes on joints, with poses, as a figure file describes them; docs/figures.md has the format. None of it changes
/// the game, and every index in it is sound.
///
/// All that a pose can change is one array of numbers, the channels. Joints, shapes and poses refer to places in it.
struct Figure {
    static constexpr std::string_view extension = ".figure.toml";
    static constexpr int version = 1;

    static constexpr std::size_t most_joints = 512;
    static constexpr std::size_t most_shapes = 4096;
    static constexpr std::size_t most_keys = 256;

    /// The first two joints of every figure. The host places `grip`, on `root`, at what the actor holds on to.
    static constexpr std::uint32_t root = 0;
    static constexpr std::uint32_t grip = 1;

    /// What a host measures of an actor, for poses to depend on.
    enum class Reading {
        always,
        age,
        stride,
        speed,
        forward,
        sideways,
        rise,
        cornering,
        grounded,
        careful,
        crouching,
        landing,
        since_jump,
        air_jumps_used,
        dashes_spent,
        shimmy,
        fidget,
        fidget_phase,
        look,
        eye_height,
        attack,
        attack_phase,
        windup,
        recoil,
        impact,
        impact_phase,
        dead,
        death_phase,
        stunned,
        rushing,
        beam_yaw,
        beam_pitch,
        phases_passed,
        teleport_wait,
        acting,
        action_phase,
        action_time,
        move_phase,
        move_time,
        attack_stage,
        charging,
        charged,
        unblockable,
        swinging,
        swing_draw,
        swing_side,
        swing_angle,
        swing_tilt,
        swing_turn,
        swing_across,
        swing_height,
        swing_yaw,
        swing_pitch,
        swing_leap,
        holds_blade,
        holds_gun,
        guarding,
        rolling,
        heading,
        since_shot,
        since_switch,
        since_block,
        since_parry,
        since_hit,
        hit_yaw,
        since_stun,
        staggered,
        guard_broken,
        launched,
        first_person,
        tracked,
        holds_thrown,
        holds_marker,
        pointing,
        hand_grapples,
        hand_pulses,
        hand_teleports,
        would_catch,
        pulse_wait,
        in_swim,
        swim_speed,
        swim_pitch,
        under_water,
        on_rungs,
        over_brink,
        wall_side,
        in_slide,
    };
    // clang-format off
    static constexpr auto reading_names = std::to_array<std::string_view>({
        "always", "age", "stride", "speed", "forward", "sideways", "rise", "cornering", "grounded", "careful",
        "crouching", "landing", "since_jump", "air_jumps_used", "dashes_spent", "shimmy", "fidget", "fidget_phase",
        "look", "eye_height", "attack", "attack_phase", "windup", "recoil", "impact", "impact_phase", "dead",
        "death_phase", "stunned", "rushing", "beam_yaw", "beam_pitch", "phases_passed", "teleport_wait", "acting",
        "action_phase", "action_time", "move_phase", "move_time", "attack_stage", "charging", "charged", "unblockable",
        "swinging", "swing_draw", "swing_side", "swing_angle", "swing_tilt", "swing_turn", "swing_across",
        "swing_height", "swing_yaw", "swing_pitch", "swing_leap", "holds_blade", "holds_gun", "guarding", "rolling",
        "heading", "since_shot", "since_switch", "since_block", "since_parry", "since_hit", "hit_yaw", "since_stun",
        "staggered", "guard_broken", "launched", "first_person", "tracked", "holds_thrown", "holds_marker", "pointing",
        "hand_grapples", "hand_pulses", "hand_teleports", "would_catch", "pulse_wait", "in_swim", "swim_speed",
        "swim_pitch", "under_water", "on_rungs", "over_brink", "wall_side", "in_slide"});
    // clang-format on

    /// The sounds of a shot, and those that a figure can make all the time.
    static constexpr auto shot_sounds =
        std::to_array<std::string_view>({"none", "shot", "throw", "whoosh", "pulse", "hook", "crash", "teleport",
                                         "shotgun", "rail", "grenade", "rocket"});
    static constexpr auto hums = std::to_array<std::string_view>({"none", "saw", "rotor", "hum", "beam"});

    /// One factor of a condition.
    struct Term {
        enum class Test { value, below, at_most, equal, at_least, above, ramp };

        std::uint32_t input = 0;
        Test test = Test::value;
        float from = 0;  ///< What the input is compared with, or where a ramp is 0.
        float to = 0;    ///< Where a ramp is 1.
        bool negated = false;
    };

    /// A number that poses depend on.
    struct Input {
        enum class Source {
            number,
            reading,    ///< `index` is a `Reading`.
            control,    ///< `index` is a channel.
            state,      ///< 1 in the movement or action state `name`, or in an attack with that `clip`.
            brain,      ///< 1 in the brain state `name`.
            team,       ///< 1 on the team `name`.
            stance,     ///< 1 if the look of its gun has the stance `name`.
            status,     ///< 1 while it has the status `name`.
            weapon,     ///< 1 while the weapon `name` is in its hand.
            part,       ///< 1 if its kind has the part `name`.
            setting,    ///< The `field` of the part `name`, or 0.
            condition,  ///< The greatest of the `products`, whose inputs come earlier.
        };

        Source source = Source::number;
        float number = 0;
        std::uint32_t index = 0;
        std::string name{};  ///< In small letters.
        std::string field{};
        std::vector<std::vector<Term>> products{};
        bool reads_controls = false;
    };

    /// The joints that it names come earlier.
    struct Joint {
        /// From its first channel. It moves, then yaws, pitches and rolls, then turns about its own y by `spun`, to
        /// which a host adds `spin` each second. `shown` multiplies its scale.
        enum Channel : std::uint32_t { x, y, z, yaw, pitch, roll, scale_x, scale_y, scale_z, spin, spun, shown, count };

        /// It moves to another joint, or turns as that is turned, by the share that a channel holds.
        struct Pin {
            std::uint32_t joint = 0;
            std::uint32_t channel = 0;
            bool aligns = false;
        };
        /// Two bones of one length, from `start` by way of `middle` to `end`, which is kept within their reach.
        struct Limb {
            std::uint32_t start = 0;
            std::uint32_t middle = 0;
            std::uint32_t end = 0;
            float bone = 0;
            Vec3 bend{};
        };

        std::string name{};
        std::uint32_t parent = root;
        std::uint32_t channels = 0;
        std::optional<std::uint32_t> when{};  ///< The input that sets `shown`.
        std::vector<Pin> pins{};
        std::optional<Limb> limb{};  ///< The one whose middle or end it is.
    };

    struct Shape {
        enum class Type { box, bar, halo, light };

        Type type = Type::box;
        std::uint32_t joint = root;
        std::uint32_t to = root;  ///< The far end of a bar.
        Vec3 center{};
        std::array<Vec3, 3> half_axes{};  ///< Of a box, in its joint's frame.
        Vec2 size{};                      ///< A bar's width and depth; in x, a halo's radius or a light's range.
        float taper = 1;
        std::uint32_t color = 0;  ///< The first of four channels: red, green and blue as linear light, and glow.
        float brightness = 1;
        float least_glow = 0;
    };

    struct Pose {
        /// What the channel becomes: `value`, added to what it held if that is `kept`.
        struct Key {
            float value = 0;
            bool kept = true;
        };
        struct Track {
            std::uint32_t channel = 0;
            std::vector<Key> keys{};  ///< One for each of `times`.
        };
        enum class Clock { input, state_phase, state_time };

        std::string name{};
        std::uint32_t when = 0;  ///< The input that is its weight.
        Clock clock = Clock::input;
        std::uint32_t over = 0;               ///< The input that `times` are of.
        std::vector<std::uint32_t> states{};  ///< Or the inputs of the states whose phase or time they are.
        float loop = 0;
        std::vector<float> times{0};  ///< Rising.
        std::vector<Track> tracks{};
    };

    /// Another figure, as a file or a scene names it.
    struct Reference {
        std::string name{};
        std::filesystem::path folder{};
        Error place{};  ///< Where it is named.
    };

    /// What a hit does to its look. Colours are linear light.
    struct Hit {
        std::optional<Vec3> tint = Vec3{1.6F, 0.3F, 0.08F};
        Vec3 sparks{};
        std::optional<Vec3> light{};
    };

    /// The line that a hitscan shot leaves.
    struct Tracer {
        Vec3 color{};
        float width = 0.02F;
        float seconds = 0.1F;
    };

    /// The few blocks that stand for it far off in a horde.
    struct Far {
        std::vector<Vec3> coats{Vec3{0.3F, 0.3F, 0.3F}};  ///< At least one.
        std::optional<Vec3> hat{};
    };

    std::vector<float> rest{};                      ///< The channels, before any pose.
    std::map<std::string, std::uint32_t> colors{};  ///< The first channel of each entry of `[colors]`.
    std::vector<Input> inputs{};
    std::vector<Joint> joints{};
    std::vector<Shape> shapes{};
    std::vector<Pose> poses{};  ///< Those whose weight reads a control come last.

    float height = 1.8F;  ///< Of the body that it fits unscaled.
    float radius = 0;     ///< Above 0, it is scaled by this instead.
    bool eases = true;
    bool shows_sight = false;
    std::size_t hum = 0;  ///< A place in `hums`.
    Hit hit{};
    Far distant{};
    Reference hands{"hands"};
    Reference glove{"glove"};  ///< A tracked right hand.
    Reference gun{"bolt"};     ///< The look of a gun that names none.

    // For the look of a gun.
    Reference held{};
    std::string stance{"aim"};
    Error stance_place{};
    std::size_t sound = 1;  ///< A place in `shot_sounds`.
    Tracer tracer{};

    std::vector<Error> warnings{};
    std::vector<std::filesystem::path> files{};  ///< Its own and its bases', unless those are built in.

    [[nodiscard]] std::optional<std::uint32_t> find_joint(std::string_view name) const;
};

/// What an attack with a `shot` looks and sounds like. Only `held` may be null.
struct GunLook {
    NameId attack{};
    std::shared_ptr<const Figure> shot{};
    std::shared_ptr<const Figure> held{};
    std::size_t sound = 0;  ///< A place in `Figure::shot_sounds`.
};

/// The figures that one kind is drawn with.
struct Outfit {
    std::shared_ptr<const Figure> body;
    std::shared_ptr<const Figure> hands;  ///< What a first-person player sees of itself.
    /// One for each attack with a `shot`. The last is for projectiles of no attack too, and is always there: it is that
    /// of `gun`, or else the body's own.
    std::vector<GunLook> guns;
    std::shared_ptr<const Figure> glove{};  ///< What a player in a headset sees of its right hand.
    std::shared_ptr<const Figure> blade{};  ///< The look of its `blade`; or null if it has none.
};

struct Outfits {
    std::vector<Outfit> of_kinds;
    std::vector<Error> warnings;
};

std::vector<std::string_view> builtin_figure_names();

/// Whether `animation.model` names a glTF file, for `load_rig`, and not a figure.
bool names_a_rig(std::string_view model);

/// Whether `label`, which is in small letters, may name a movement or action state of these parts, or an attack's
/// `clip`.
bool may_be_state(std::string_view label, const Parts& parts);

/// `name` is a built-in figure's, or a file's as a scene in `folder` would write it. The catalog has the parts and
/// states that its poses may name, the kinds have the attacks and weapons, and the style has the palette.
Result<Figure> load_figure(const std::filesystem::path& folder, const std::string& name, const Catalog& catalog,
                           const Style& style = {}, const FileSystem* file_system = nullptr,
                           std::span<const Kind> kinds = {});

/// One for each kind. What cannot be read is a warning, and a plain figure stands in for it.
Outfits load_outfits(const std::filesystem::path& folder, std::span<const Kind> kinds, const Catalog& catalog,
                     const Style& style = {}, const FileSystem* file_system = nullptr);

}  // namespace lunge
