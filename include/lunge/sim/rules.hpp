#pragma once

#include "lunge/collide/triangle_mesh.hpp"
#include "lunge/sim/body.hpp"
#include "lunge/sim/collider.hpp"
#include "lunge/sim/level.hpp"
#include "lunge/sim/system.hpp"

namespace lunge {

namespace detail {
struct Access;
}

/// Raised whenever a release changes what a tick computes. Hashes mean nothing across versions.
inline constexpr std::uint32_t simulation_version = 2;

/// A sort of actor: its parts, with their tuning. One with no `Body` gets the default.
struct Kind {
    std::string name{};
    Team team{};
    Parts parts{};
    /// If there are any, each spawn draws one of these to be instead: the same kind with another weapon, say.
    std::vector<Kind> variants{};
    std::string variant_name{};
    /// Tells a save which is meant, when kinds share a name. A scene puts here the actor that changed the kind.
    std::string made_for{};
};

/// All the parts that a scene may name, with their default tuning, the systems that run, and your own buttons.
struct Catalog {
    Parts parts{};
    Systems systems{};
    std::vector<OwnButton> buttons{};  ///< At most 40.
};

/// Whether a `Modifier` can change this field of a part, and if so by what name.
std::optional<std::string> modifier_name(const PartType& part, const Field& field);

/// What `Rules` are built from.
struct Setup {
    Catalog catalog{};
    Level level{};
    std::vector<Kind> kinds{};
    int tick_rate = 60;
    float time_scale = 1;
    /// Which game or level this is. A save loads only where this is the same, so keep it when the level changes.
    std::string id{};
    /// With 2, the world is the plane z = 0, bodies are boxes, and a stick is right and up.
    int dimensions = 3;
    /// The actors that the game begins with, for saves and triggers to know them by. A scene fills it in.
    std::vector<CastMember> cast{};
    SceneSource source{};

    static std::vector<Field> fields();
};

/// All that is constant during play. Copies share one set of data, which any number of worlds and threads may use.
class Rules {
public:
    /// Checks all tuning, and builds the collision tree and whatever the systems bake.
    static Result<Rules> build(Setup setup, Executor* executor = nullptr);

    [[nodiscard]] const std::string& id() const;
    [[nodiscard]] bool is_2d() const;
    [[nodiscard]] int tick_rate() const;
    [[nodiscard]] float time_scale() const;
    [[nodiscard]] const Level& level() const;
    [[nodiscard]] std::span<const CastMember> cast() const;
    [[nodiscard]] const SceneSource& source() const;

    /// The level without its platforms.
    [[nodiscard]] const TriangleMesh& fixed_geometry() const;

    /// By `KindId`: the setup's kinds, then their variants. Each has the parts that come with its own.
    [[nodiscard]] std::span<const Kind> kinds() const;
    [[nodiscard]] const Kind& kind_of(const Actor& actor) const { return kinds()[actor.kind]; }
    [[nodiscard]] const Body& body_of(const Actor& actor) const;
    /// The kind of this name as no actor has changed it, in any letter case, by a search of them all.
    [[nodiscard]] std::optional<KindId> find_kind(std::string_view name) const;
    /// The kind itself, if it has no variants.
    [[nodiscard]] KindId first_variant_of(KindId kind) const;
    [[nodiscard]] const Systems& systems() const;

    [[nodiscard]] std::span<const OwnButton> own_buttons() const;
    /// There is no answer for a button that was not in the catalog.
    [[nodiscard]] std::optional<Button> button(const OwnButton& own) const;
    /// One of your own, or else a built-in one, in any letter case.
    [[nodiscard]] std::optional<Button> find_button(std::string_view name) const;

    struct Data;

private:
    friend struct detail::Access;

    explicit Rules(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

}  // namespace lunge
