#include "figures/trinkets.hpp"

#include "figures/joint.hpp"

namespace lunge::app {
namespace {

using TrinketBlocks = std::vector<Block>;

constexpr float trinket_glow = 0.4F;

// Four boxes make a plate with eight sides, in the frame's x and y.
void add_octagon(TrinketBlocks& blocks, const Joint& frame, float width, float thickness, Vec3 color) {
    constexpr float side = 0.4142F;
    for (const float turn : {0.0F, 45.0F, 90.0F, 135.0F}) {
        const float apart = 1 + turn / 5000;  // so that their faces do not fight
        blocks.push_back(frame.rolled(turn).block({}, {width, width * side, thickness * apart}, color, trinket_glow));
    }
}

TrinketBlocks key_blocks(Vec3 color) {
    const Joint frame = Joint{}.rolled(-25);
    TrinketBlocks blocks{frame.block(up(-0.14F), {0.07F, 0.56F, 0.06F}, color, trinket_glow),
                         frame.block(up(0.06F), {0.15F, 0.05F, 0.09F}, color, trinket_glow),
                         frame.block({0.11F, -0.37F, 0}, {0.17F, 0.07F, 0.05F}, color, trinket_glow),
                         frame.block({0.09F, -0.24F, 0}, {0.13F, 0.07F, 0.05F}, color, trinket_glow)};
    for (int side = 0; side < 8; ++side) {
        blocks.push_back(frame.at(up(0.27F))
                             .rolled(45 * static_cast<float>(side))
                             .block(up(0.14F), {0.145F, 0.07F, side % 2 == 0 ? 0.07F : 0.064F}, color, trinket_glow));
    }
    return blocks;
}

TrinketBlocks card_blocks(Vec3 color) {
    const Joint frame = Joint{}.rolled(15);
    return {frame.block({}, {0.56F, 0.36F, 0.03F}, color, trinket_glow),
            frame.block(up(0.09F), {0.562F, 0.07F, 0.036F}, {0.02F, 0.02F, 0.03F}),
            frame.block({-0.15F, -0.07F, 0}, {0.12F, 0.1F, 0.04F}, Trinket::silver, trinket_glow)};
}

TrinketBlocks coin_blocks(Vec3 color) {
    TrinketBlocks blocks{Joint{}.block({}, {0.07F, 0.24F, 0.1F}, color * 1.4F, trinket_glow)};
    add_octagon(blocks, {}, 0.42F, 0.05F, color * 0.7F);
    for (int side = 0; side < 8; ++side) {
        blocks.push_back(Joint{}
                             .rolled(45 * static_cast<float>(side))
                             .block(up(0.225F), {0.207F, 0.05F, side % 2 == 0 ? 0.09F : 0.086F}, color, trinket_glow));
    }
    return blocks;
}

// A flat table over a point.
TrinketBlocks jewel_blocks(Vec3 color) {
    TrinketBlocks blocks;
    for (const float turn : {0.0F, 45.0F}) {
        const Joint frame = Joint{}.yawed(turn);
        blocks.push_back(frame.block(up(0.17F), {0.42F, 0.14F + turn / 9000, 0.42F},
                                     color * 1.2F + Trinket::silver * 0.12F, trinket_glow, 0.55F));
        blocks.push_back(
            frame.rolled(180).block(up(0.09F), {0.42F, 0.38F, 0.42F}, color * (0.9F - turn / 150), trinket_glow, 0));
    }
    return blocks;
}

TrinketBlocks star_blocks(Vec3 color) {
    TrinketBlocks blocks;
    for (int point = 0; point < 5; ++point)
        blocks.push_back(Joint{}
                             .rolled(72 * static_cast<float>(point))
                             .block(up(0.19F), {0.27F, 0.38F, 0.14F}, color, trinket_glow, 0));
    return blocks;
}

TrinketBlocks flask_blocks(Vec3 color) {
    const Joint frame = Joint{}.rolled(-12);
    return {frame.block(up(-0.16F), {0.26F, 0.2F, 0.26F}, color, 0.7F, 1.35F),
            frame.block(up(0.02F), {0.351F, 0.16F, 0.351F}, color, 0.7F, 0.35F),
            frame.block(up(0.17F), {0.11F, 0.14F, 0.11F}, Trinket::silver, trinket_glow),
            frame.block(up(0.27F), {0.08F, 0.07F, 0.08F}, {0.35F, 0.18F, 0.07F}, trinket_glow, 1.25F)};
}

}  // namespace

ItemModels::Model trinket_model(const Trinket& trinket) {
    // In the order of `Trinket::Sort`.
    constexpr std::array makers{card_blocks, key_blocks, jewel_blocks, star_blocks, flask_blocks, coin_blocks};
    return {makers.at(static_cast<std::size_t>(trinket.sort))(trinket.color), trinket.color, false, true};
}

ItemModels::Model plain_chest() {
    constexpr Vec3 oak{0.3F, 0.13F, 0.04F};
    const Joint middle;
    TrinketBlocks blocks{middle.block(up(-0.07F), {0.5F, 0.24F, 0.34F}, oak, trinket_glow),
                         middle.block(up(0.11F), {0.52F, 0.12F, 0.36F}, oak * 1.3F, trinket_glow, 0.85F),
                         middle.block(up(0.03F), {0.08F, 0.1F, 0.39F}, Trinket::gold, trinket_glow)};
    for (const float x : {-0.16F, 0.16F})
        blocks.push_back(middle.block({x, -0.005F, 0}, {0.05F, 0.38F, 0.37F}, Trinket::gold, trinket_glow));
    return {blocks, Trinket::gold};
}

}  // namespace lunge::app
