#pragma once

#include <filesystem>
#include <span>

#include "lunge/core/result.hpp"
#include "lunge/core/rotation.hpp"
#include "lunge/io/file_system.hpp"
#include "lunge/io/scenery.hpp"

namespace lunge {

/// A figure from a glTF file, with its clips. None of it changes the game, and every index in it is sound.
struct Rig {
    static constexpr std::size_t most_joints = 2048;
    static constexpr std::size_t most_triangles = 500'000;

    struct Transform {
        Vec3 position{};
        Rotation rotation{};
        Vec3 scale{1, 1, 1};
    };

    struct Joint {
        std::string name{};
        std::optional<std::uint32_t> parent{};  ///< It comes earlier.
        Transform rest{};
    };

    /// A corner follows a bone by way of `to_joint`, and then that joint's transform and its parents'.
    struct Bone {
        std::uint32_t joint = 0;
        std::array<Vec3, 4> to_joint{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {}}};  ///< Three axes and an origin.
    };

    /// The bones that a corner follows. Its weights add up to 1.
    struct Grip {
        std::array<std::uint32_t, 4> bones{};
        std::array<float, 4> weights{1, 0, 0, 0};
    };

    struct Track {
        enum class Moves { position, rotation, scale };

        std::uint32_t joint = 0;
        Moves moves = Moves::position;
        bool steps = false;                          ///< It does not blend from one key to the next.
        std::vector<float> times{};                  ///< In order, and at least one.
        std::vector<std::array<float, 4>> values{};  ///< One for each.
    };

    struct Clip {
        std::string name{};
        float seconds = 0;
        std::vector<Track> tracks{};

        /// Sets what it moves in a pose, which has a transform for each joint.
        void apply(float time, std::span<Transform> pose) const;
    };

    std::vector<Joint> joints{};
    std::vector<Bone> bones{};
    Scenery looks{};
    std::vector<std::vector<Grip>> grips{};  ///< For each corner of each of those meshes.
    std::vector<Clip> clips{};
    std::vector<Error> warnings{};
    std::vector<std::filesystem::path> files{};  ///< Its own, its buffers and its images.
};

/// `name` is as a scene in `folder` would write it. Skinned meshes bend, and others follow their nodes.
Result<Rig> load_rig(const std::filesystem::path& folder, const std::string& name, const FileSystem* files = nullptr);

}  // namespace lunge
