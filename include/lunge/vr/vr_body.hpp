#pragma once

#include "lunge/sim/self.hpp"
#include "lunge/vr/poses.hpp"

namespace lunge {

/// Makes an actor the body of a player in a headset. Until poses come, it does nothing.
struct VrBody {
    static constexpr Name name{"vr"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Play in a VR headset: the body follows the head, and weapons are aimed or thrown by hand. It does nothing on "
        "a flat screen, or in 2D.";
    static constexpr bool after_death = true;
    static constexpr int hit_order = 50;

    std::vector<Symbol> off_hand{Symbol(Name("teleport")), Symbol(Name("grapple")), Symbol(Name("pulse"))};
    std::optional<std::vector<Symbol>> throws{};
    float throw_scale = 1;
    float assist = 0.6F;
    float assist_angle = 10;
    float brink_lean = 0.5F;
    float max_lean = 1;
    float blink_range = 5;
    float knockback = 0;

    // These are no settings. They are what `off_hand` and `throws` name.
    Buttons off_hand_buttons{};
    Buttons thrown_buttons{};

    /// A throw that waits for its ability.
    struct Release {
        Vec3 position{};
        Vec3 velocity{};
        Button button = Button::fire;
        Timer patience{};  ///< There is a throw while this runs.
    };
    static constexpr std::size_t most_releases = 4;

    struct Kept {
        HeadInput head{};
        PerHand<HandInput> hands{};
        PerHand<Flag> has_hand{};
        std::array<Release, most_releases> releases{};  ///< The oldest first.
        std::uint32_t freshness = 0;                    ///< Ticks until the last poses are too old.
        Vec3 lean{};  ///< From the feet to the player's spot, where the body could not follow.
        /// How much of the body's last move was the player's own, and so did not move the room.
        Vec3 followed{};
        float sunk = 0;  ///< Metres that the `crouch` button lowers the room by.
        float sinking_to = 0;
        float lag = 0;  ///< Metres that the room is above the feet, as it eases over stairs.
        float lag_speed = 0;
        Flag was_grounded{};
        float lowered = 0;  ///< What it has made `Actor::shortened`.
        Vec3 blink{};
        float blinked = 0;  ///< Metres, less those that the body could since have walked.
        float astray = 0;   ///< Seconds that the head has been beyond a wall, or held back.

        [[nodiscard]] bool is_valid() const;
        [[nodiscard]] bool is_tracked() const { return freshness > 0; }
        /// Null unless that hand is tracked.
        [[nodiscard]] const HandInput* hand(Hand which) const {
            return is_tracked() && has_hand[which] ? &hands[which] : nullptr;
        }
        /// What poses are measured from: the point of the floor under the head.
        [[nodiscard]] Vec3 spot(const Actor& actor) const { return actor.position() + lean + up(lag - sunk); }
    };

    static std::vector<Field> fields();
    [[nodiscard]] std::optional<Error> check() const;
    void resolve(const Rules& rules);

    [[nodiscard]] Hand hand_for(Button button, Hand main_hand) const {
        return off_hand_buttons.has(button) ? other_hand(main_hand) : main_hand;
    }

    /// What a thing leaves with, from a hand that has this velocity in the room: scaled, and with the body's own run.
    [[nodiscard]] Vec3 thrown_velocity(Vec3 of_hand, const Actor& actor) const;

    void spawn(Self& self) const;
    bool take_input(Self& self, const Effect& input) const;
    void adjust_intent(Self& self) const;
    void adjust_aim(const Self& self, Button button, Aim& aim) const;
    void tick(Self& self) const;
    void intercept(Self& self, IncomingHit& hit) const;
    void hear(Self& self, const Event& event) const;
};

/// Walks the body to under the head, once the motor has made the game's own move.
struct VrFeet {
    static constexpr Name name{"lunge.vr_feet"};
    using ComesWith = VrBody;
    static constexpr Phase phase = Phase::motors;
    static constexpr bool after_death = true;

    void tick(Self& self) const;
};

/// Where to draw the player's spot, for `FixedStep::blend`. The actor's kind must have a `vr` table.
Vec3 spot_between_ticks(const World& world, const Actor& actor, float blend);

/// Where the feet would be after a `BlinkInput`, for a host to show.
Vec3 predict_blink(Query& query, const World& world, const Actor& actor, Vec3 offset);

}  // namespace lunge
