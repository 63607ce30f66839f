#pragma once

#include "lunge/motor/capsule_motor.hpp"
#include "motor/face_pack.hpp"

namespace lunge::inline motor {

/// An overlap shallower than this is touching. It is above what sweeps and snaps can add up to, so a body at
/// rest is never pushed.
inline constexpr float overlap_tolerance = 2.5F * contact_slack;

/// What stopped a move.
struct Hit {
    float fraction = 0;  ///< Of the move that is free.
    Contact contact;
    ColliderId collider = fixed_collider;
    const Neighbor* neighbor = nullptr;  ///< Set when it is a body, not a face.
    float sunk = 0;                      ///< How deep in the face the body already was.
    SurfaceId surface = 0;
};

/// The faces and bodies near one capsule, in coordinates about where it started.
class Surroundings {
public:
    enum class Blockers { fixed_faces, faces, faces_and_bodies };

    /// Gathers `region`. A query that strays out of it gathers again, so the region is only a matter of speed.
    void reset(const Collision& collision, const Capsule& capsule, Vec3 origin, const Bounds& region);

    /// Leaves out a moving collider, for as long as it is near the body. Returns whether it still is.
    /// `fixed_collider` leaves out none.
    bool pass_through(ColliderId collider, Vec3 feet);

    /// Makes bodies block a move from `feet`. Returns the displacement that eases out of those that overlap.
    Vec3 add_bodies(Vec3 feet, const MoveRequest& request);

    std::optional<Hit> sweep(Vec3 feet, Vec3 move, Blockers blockers);

    /// A fixed face, with a normal of at least this y, that the foot touches away from its edges. A sweep down would
    /// find no other. There is no answer near anything that moves.
    [[nodiscard]] std::optional<Hit> resting_face(Vec3 feet, float normal_y, float within) const;

    /// The face that the body is deepest inside, past `overlap_tolerance`.
    std::optional<Hit> deepest_overlap(Vec3 feet);

    /// Whether a gathered face whose normal is flatter than `normal_y` crosses a short line.
    [[nodiscard]] bool wall_crosses(Vec3 from, Vec3 to, float normal_y) const;

    /// A ray against the whole world.
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const;

    [[nodiscard]] Vec3 origin() const { return origin_; }
    [[nodiscard]] Vec3 motion(ColliderId collider, Vec3 point) const;
    [[nodiscard]] std::span<const LocalFace> faces() const { return faces_; }
    [[nodiscard]] bool has_moving_faces() const { return has_moving_faces_; }
    [[nodiscard]] const Capsule& capsule() const { return capsule_; }

    /// Makes sure that `faces` holds all that touch `region`.
    void cover(const Bounds& region);

private:
    // Seen from above, the body's axis stays out of this circle.
    struct Circle {
        Vec3 center;
        float radius = 0;
        const Neighbor* neighbor = nullptr;
    };

    void gather();
    template <class Test, class Visit>
    void for_each_face(Test test, Visit visit) const;
    void sweep_bodies(Vec3 feet, Vec3 move, std::optional<Hit>& first) const;

    const Collision* collision_ = nullptr;
    Capsule capsule_;
    Vec3 origin_;
    Bounds region_;
    ColliderId passed_through_ = fixed_collider;
    bool has_moving_faces_ = false;
    std::vector<Face> gathered_;
    std::vector<LocalFace> faces_;
    std::vector<FacePack> packs_;  ///< Of those faces, in order.
    std::vector<std::size_t> put_off_;
    std::vector<Circle> circles_;
};

}  // namespace lunge::inline motor
