#pragma once

#include "io/map_cast.hpp"
#include "io/map_settings.hpp"
#include "io/scene/shape_keys.hpp"

// The one path from an object of any editor, with its properties, to a part of the game.

namespace lunge::inline io {

/// What an object's properties say that it is, if they do. A `kind` or a `zone` that Lunge does not know may be another
/// tool's, so it gets a warning. `is_bare` is whether it has no mesh or picture of its own, and `kind_by_name` is the
/// kind that its class or name is.
std::optional<Verdict> role_by_properties(const Properties& properties, bool is_bare, const MapSettings& settings,
                                          const Error& place, Scene& scene, std::string_view kind_by_name = {});

/// Adds to `names`, in small letters, the object that a trigger with these properties teleports to.
void note_teleport_target(const Properties& properties, std::set<std::string>& names);

class Placer {
public:
    using Object = MapCast::Member;

    Placer(Scene& scene, MapCast& cast) : scene_(scene), cast_(cast) {}

    /// `pivot` is what it turns about, unless it says otherwise.
    SolidKeys read_solid(const Object& object, Vec3 pivot, const Surface& surface = {});
    /// Returns the platform that it has become, if it moves.
    ColliderId add_solid(const Object& object, SolidKeys keys, std::vector<Triangle> triangles);

    /// `usual` is what its format says of it besides its type and its box. Returns its place in `Level::zones`.
    std::size_t add_zone(const Object& object, Role role, Zone usual = {});

    /// For the start, a hint, an actor, a spawner, a trigger or a waypoint.
    void add_marker(Object object, const Verdict& verdict);

    /// Keeps the properties of anything else for the host: a layer, say, or what was left out.
    std::optional<std::size_t> keep(const Object& object, std::string_view role);

private:
    void add_words(const Object& object);

    Scene& scene_;
    MapCast& cast_;
};

/// Makes routes of a level's waypoints.
void add_routes(MapCast& cast, Scene& scene);

}  // namespace lunge::inline io
