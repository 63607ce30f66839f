#include "io/gltf/gltf_skin.hpp"

namespace lunge::inline io {

std::vector<Affine> binds_of(const Node& skin, Accessors& accessors) {
    std::vector<Affine> binds(skin.list("joints").size());
    const std::optional<Node> index = skin.find("inverseBindMatrices");
    const Accessor* matrices = index ? &accessors.get(*index, 16) : nullptr;
    if (binds.empty() || (matrices != nullptr && matrices->rows < binds.size()))
        skin.refuse("it has no joints, or fewer matrices than joints");
    for (std::size_t row = 0; matrices != nullptr && row < binds.size(); ++row) {
        const auto column = [&](std::size_t first) {
            return Precise{matrices->at(row, first), matrices->at(row, first + 1), matrices->at(row, first + 2)};
        };
        binds[row] = {{column(0), column(4), column(8)}, column(12)};
    }
    return binds;
}

void check_grips(const Node& node, std::span<const Rig::Grip> grips, std::size_t joints) {
    for (const Rig::Grip& grip : grips) {
        if (const std::uint32_t bone = std::ranges::max(grip.bones); bone >= joints)
            node.refuse("it uses joint " + std::to_string(bone) + ", but its skin has only " + std::to_string(joints) +
                        ", from 0");
    }
}

void bend(MeshObject::Run& run, std::span<const Affine> bones, const Error& place) {
    for (std::size_t at = 0; at < run.corners.size(); ++at) {
        const Rig::Grip& grip = run.grips[at];
        Precise sum{};
        double total = 0;
        for (std::size_t slot = 0; slot < grip.bones.size(); ++slot) {
            sum = sum + bones[grip.bones[slot]].at(precise(run.corners[at].position)) * grip.weights[slot];
            total += grip.weights[slot];
        }
        run.corners[at].position = in_reach(sum * (1 / total), place);
        if (at % 3 == 2 && bones[grip.bones[0]].mirrors()) std::swap(run.corners[at - 1], run.corners[at]);
    }
    run.grips = {};
}

}  // namespace lunge::inline io
