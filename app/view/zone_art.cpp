#include "view/zone_art.hpp"

#include "figures/joint.hpp"
#include "lunge/core/random.hpp"
#include "lunge/logic/pickups.hpp"
#include "view/pad_art.hpp"

namespace lunge::app {
namespace {

// Motes rise through a zone, which is how a box that is not solid can be seen.
void paint_motes(Picture& picture, const Joint& middle, Vec3 size, float rise, Vec3 color, float time) {
    const int motes = static_cast<int>(std::clamp(size.x * size.z * 4, 160.0F, 1200.0F));
    Random random;
    for (int mote = 0; mote < motes; ++mote) {
        const Vec3 foot = Vec3{size.x * random.unit(), 0, size.z * random.unit()} - size / 2;
        const float head_start = random.unit();
        const float share = std::fmod(head_start + time * random.between(0.08F, 0.25F), 1.0F);
        picture.sparks.push_back({middle.point(foot + up(rise * share * share)), 0.06F, color * (1 - share)});
    }
}

void paint_goal(Picture& picture, const Joint& middle, Vec3 size) {
    paint_motes(picture, middle, size, size.y * 2, picture.palette.goal, picture.time);
    picture.sparks.push_back({middle.origin, std::min(4.0F, length(size) * 0.7F), picture.palette.goal * 0.18F});
    picture.lights.push_back({middle.origin + up(), 15, picture.palette.goal * 1.2F});
}

// Dark metal of just the zone's size, with red-hot edges.
void paint_blade(Picture& picture, const Joint& middle, Vec3 size) {
    constexpr float edge = 0.07F;
    picture.props.push_back(middle.block({}, size, picture.palette.blade));
    for (const float a : {-0.5F, 0.5F}) {
        for (const float b : {-0.5F, 0.5F}) {
            picture.props.push_back(
                middle.block({0, a * size.y, b * size.z}, {size.x, edge, edge}, picture.palette.alarm, 0.9F));
            picture.props.push_back(
                middle.block({a * size.x, 0, b * size.z}, {edge, size.y, edge}, picture.palette.alarm, 0.9F));
            picture.props.push_back(
                middle.block({a * size.x, b * size.y, 0}, {edge, edge, size.z}, picture.palette.alarm, 0.9F));
        }
    }
}

void paint_spikes(Picture& picture, const Joint& middle, Vec3 size) {
    const Vec3 color = picture.palette.spikes;
    const int spikes = static_cast<int>(std::clamp(size.x / 0.4F, 1.0F, 400.0F));
    const float width = size.x / static_cast<float>(spikes);
    const float height = std::min(size.y, 0.6F);
    if (size.y > height)
        picture.props.push_back(middle.block(up(-height / 2), {size.x, size.y - height, 0.2F}, color * 0.5F));
    for (int spike = 0; spike < spikes; ++spike) {
        const Vec3 center{(static_cast<float>(spike) + 0.5F) * width - size.x / 2, (size.y - height) / 2, 0};
        picture.props.push_back(middle.block(center, {width, height, 0.2F}, color, 0.2F, 0));
    }
}

// A banner beside the place, and a ring of studs round it, which are lit while it is the one to come back to.
void paint_checkpoint(Picture& picture, const Joint& middle, const Zone& zone, bool current, bool side_on) {
    const int studs = side_on ? 0 : 14;
    const Vec3 size = zone.bounds.size();
    const Joint foot = middle.at(up(-size.y / 2)).yawed(side_on ? 0 : zone.yaw);
    const Vec3 color = current ? picture.palette.treasure : picture.palette.checkpoint;
    const float glow = current ? 0.9F : 0.12F;
    for (int stud = 0; stud < studs; ++stud) {
        picture.props.push_back(foot.yawed(360.0F * static_cast<float>(stud) / static_cast<float>(studs))
                                    .block({0, 0.02F, 1.1F}, {0.3F, 0.05F, 0.1F}, color, glow / 2));
    }
    const Joint pole = side_on ? foot.at({0, 0, -0.8F}).scaled({0.75F, 0.75F, 0.75F})
                               : foot.at({-std::clamp(0.4F * size.x, 1.6F, 3.2F), 0, -0.4F});
    picture.props.push_back(pole.block({0, 1.5F, 0}, {0.1F, 3, 0.1F}, {0.2F, 0.11F, 0.07F}, 0, 0.6F));
    paint_gem(picture, pole.at({0, 3.15F, 0}).yawed(picture.time * 40), 0.16F, color, glow);
    Joint cloth = pole.at({0, current ? 2.6F : 1.5F, 0}).yawed(160);
    for (const float height : {0.6F, 0.48F, 0.36F, 0.24F, 0.12F}) {
        cloth = cloth.yawed(16 * sin_degrees(picture.time * 260 + height * 600));
        picture.props.push_back(
            cloth.block({0.11F, 0, 0}, {0.23F, height, 0.02F}, current ? picture.palette.banner : color, glow / 3));
        cloth = cloth.at({0.22F, 0, 0});
    }
    if (!current) return;
    picture.sparks.push_back({pole.point({0, 3.15F, 0}), 0.8F, color * 0.25F});
    picture.lights.push_back({pole.point({0.5F, 2.4F, 0}), 8, color * 0.6F});
}

// How an item bobs and turns while it waits to be taken.
OwnPickup hovering(const Picture& picture, Vec3 middle) {
    const float turn = picture.time * 90 + 20 * (middle.x + middle.z);
    return {middle, up(0.06F * sin_degrees(2 * turn)), turn};
}

void paint_item(Picture& picture, Vec3 middle, const ItemModels::Model& model) {
    const OwnPickup hover = hovering(picture, middle);
    // From the side, a flat thing that turned right round would vanish.
    const bool sways = picture.camera.half_height > 0 && model.is_trinket;
    const Joint frame = Joint{middle + hover.moved}.yawed(sways ? 40 * sin_degrees(1.5F * hover.yaw) : hover.yaw);
    const Joint axes{{}, frame.x, frame.y, frame.z};
    for (const Block& block : model.blocks) {
        picture.props.push_back({frame.point(block.center), axes.point(block.half_x), axes.point(block.half_y),
                                 axes.point(block.half_z), block.color, block.glow, block.taper});
    }
    picture.sparks.push_back({frame.origin, model.is_weapon ? 1.3F : 0.8F, model.glow * 0.06F});
    if (model.is_weapon) picture.lights.push_back({middle + up(0.7F), 4, model.glow * 0.5F});
}

// Of several items, a weapon shows. Any item shows before a counter.
const ItemModels::Model* model_of(const ItemModels& items, const Zone& zone) {
    const ItemModels::Model* shown = nullptr;
    for (const Keyed<int>& item : zone.give) {
        if (shown == nullptr || (!shown->is_weapon && items.of(item.key.id()).is_weapon))
            shown = &items.of(item.key.id());
    }
    return shown == nullptr && !zone.add.empty() ? &items.of_counter(zone.add.front().key) : shown;
}

void paint_pickup(Picture& picture, const Joint& middle, const Gift& gift, const ItemModels::Model* item) {
    if (item != nullptr) return paint_item(picture, middle.origin, *item);
    Vec3 color = gift.energy > 0 ? picture.palette.energy * 1.5F : picture.palette.treasure;
    if (gift.health > 0) color = picture.palette.goal;
    const float turn = picture.time * 120 + 20 * (middle.origin.x + middle.origin.z);
    const Joint gem = Joint{middle.origin + up(0.1F * sin_degrees(turn))}.yawed(turn);
    paint_gem(picture, gem, 0.3F, color * 0.6F, 0.8F);
    picture.sparks.push_back({gem.origin, 0.9F, color * (0.14F / (1 + distance(gem.origin, picture.camera.eye) / 40))});
}

void place_own_pickup(Picture& picture, const Zone& zone, std::size_t index, Vec3 middle) {
    OwnPickup& pickup = picture.own_pickups[index] = hovering(picture, zone.center_at(0));
    pickup.moved += middle - pickup.center;
}

}  // namespace

ZoneArt::ZoneArt(const World& world) {
    const std::vector<Zone>& zones = world.rules().level().zones;
    for (std::size_t index = 0; index < zones.size() && !world.rules().is_2d(); ++index) {
        if (zones[index].type == Zone::Type::ladder) ladders_[index] = ladder_stand(world, zones[index]);
    }
}

void ZoneArt::paint_fixture(Picture& picture, const World& world, std::size_t index, const Joint& middle,
                            bool in_art) const {
    const Zone& zone = world.rules().level().zones[index];
    const bool is_2d = world.rules().is_2d();
    const Vec3 size = zone.bounds.size();
    if (zone.type == Zone::Type::slow) {
        paint_motes(picture, middle, size, size.y, picture.palette.energy, picture.time * zone.time_scale);
    } else if (zone.type == Zone::Type::launch) {
        paint_pad(picture, world, middle, zone);
    } else if (zone.type == Zone::Type::ladder) {
        if (!in_art)
            is_2d ? paint_side_ladder(picture, middle, size)
                  : paint_ladder(picture, middle, size.y, ladders_.at(index));
    } else if (zone.motion.moves()) {
        paint_blade(picture, middle, size);
    } else if (!is_2d) {
        paint_motes(picture, middle, size, size.y + 0.5F, picture.palette.alarm, picture.time);
    } else if (!in_art) {
        paint_spikes(picture, middle, size);
    }
}

void ZoneArt::paint(Picture& picture, const World& world, const ItemModels& items, const Actor* player, double time,
                    Drawn drawn) const {
    const bool is_2d = world.rules().is_2d();
    const float farthest = is_2d ? std::max(60.0F, 6 * picture.camera.half_height) : 220;
    const std::vector<Zone>& zones = world.rules().level().zones;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const Zone& zone = zones[index];
        const bool is_pickup = zone.type == Zone::Type::pickup;
        if (zone.type == Zone::Type::volume || zone.type == Zone::Type::water || (is_pickup && world.is_taken(index)))
            continue;
        const Rotation turn = zone.motion.pose_at(time).rotation;
        const Joint middle{zone.center_at(time), turn * Vec3{1, 0, 0}, turn * up(), turn * Vec3{0, 0, 1}};
        const Vec3 size = zone.bounds.size();
        if (zone.type != Zone::Type::goal && distance(middle.origin, picture.camera.eye) > farthest + length(size))
            continue;
        if (drawn.zones != nullptr && drawn.zones->contains(index)) {
            if (is_pickup) place_own_pickup(picture, zone, index, middle.origin);
        } else if (zone.type == Zone::Type::goal) {
            paint_goal(picture, middle, size);
        } else if (zone.type == Zone::Type::checkpoint) {
            paint_checkpoint(picture, middle, zone, player != nullptr && player->checkpoint == index + 1, is_2d);
        } else if (is_pickup) {
            paint_pickup(picture, middle, zone.gift, model_of(items, zone));
        } else {
            paint_fixture(picture, world, index, middle, index < drawn.first);
        }
    }
}

void paint_loose_pickups(Picture& picture, const World& world, const ItemModels& items, float blend) {
    for (const auto& [moved, ground, pickup] : world.rows<Pickups>()) {
        const ItemModels::Model* model = pickup.change.variable ? &items.of_counter(pickup.change.variable) : nullptr;
        if (pickup.give.item) model = &items.of(pickup.give.item);
        paint_pickup(picture, {pickup.position - moved * (1 - blend)}, {pickup.health, pickup.energy}, model);
    }
}

}  // namespace lunge::app
