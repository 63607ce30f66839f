#include "view/water_tints.hpp"

#include <map>
#include <set>

#include "draw/groups.hpp"
#include "lunge/collide/box_tree.hpp"

namespace lunge::app {
namespace {

float room_in(const Bounds& box) {
    return box.size().x * box.size().y * box.size().z;
}

class WaterJoiner {
public:
    WaterJoiner(const std::vector<Water>& waters, const Collision& banks)
        : banks_(banks), groups_(waters.size()), count_(waters.size()) {
        std::vector<Bounds> boxes;
        for (const Water& water : waters) {
            boxes.push_back(water.bounds);
            parts_.push_back({water});
        }
        tree_ = BoxTree(boxes);
    }

    std::vector<Water> fit(std::size_t most) {
        for (std::size_t part = 0; part < parts_.size(); ++part) make_offers(part);
        while (count_ > most && !offers_.empty()) take(offers_.extract(offers_.begin()).mapped());
        std::vector<Water> left;
        for (const Part& part : parts_) {
            if (!part.is_spent) left.push_back(part.water);
        }
        return left;
    }

private:
    struct Part {
        Water water;
        float waste = 0;  // cubic metres in it that are dry and can be seen
        bool is_spent = false;
        std::size_t joins = 0;
    };
    struct Offer {
        Part whole;
        std::map<std::size_t, std::size_t> members;  // with the joins of each, by which a stale offer is known
    };

    std::set<std::size_t> parts_at(const Bounds& region) {
        std::set<std::size_t> found;
        tree_.for_each_in(region, [&](std::uint32_t box) { found.insert(groups_.leader_of(box)); });
        return found;
    }

    // Sampled from above, so that ground as high as the surface hides what is under it.
    [[nodiscard]] float waste_in(const Bounds& box) const {
        constexpr int samples = 89;
        constexpr int stride = 55;  // a Fibonacci lattice, of which no row lines up with a strip
        constexpr float highest_bank = 2;
        float depths = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const Vec3 top{box.min.x + box.size().x * (static_cast<float>(sample) + 0.5F) / samples, box.max.y,
                           box.min.z + box.size().z * (static_cast<float>(sample * stride % samples) + 0.5F) / samples};
            if (tree_.any_in({top, top}, [](std::uint32_t /*box*/) { return true; })) continue;
            const auto ground = banks_.raycast(top + up(highest_bank), top - up(box.size().y));
            depths += ground ? std::max(0.0F, top.y - ground->point.y) : box.size().y;
        }
        return depths / samples * box.size().x * box.size().z;
    }

    // Takes in whatever the bounds come to overlap, or that would be tinted twice.
    bool take_in_overlaps(Offer& offer) {
        constexpr Vec3 hair{0.005F, 0.005F, 0.005F};
        Water& whole = offer.whole.water;
        for (std::size_t before = 0; std::exchange(before, offer.members.size()) != offer.members.size();) {
            const Bounds inside{whole.bounds.min + hair, whole.bounds.max - hair};
            for (const std::size_t part : parts_at(whole.bounds)) {
                const Water& water = parts_[part].water;
                if (!water.bounds.overlaps(inside)) continue;
                if (water.level != whole.level || water.bounds.max.y > whole.bounds.max.y) return false;
                offer.members[part] = parts_[part].joins;
                whole.bounds.include(water.bounds);
                whole.openness = std::max(whole.openness, water.openness);
            }
        }
        return true;
    }

    void make_offers(std::size_t part) {
        constexpr float most_wasted = 0.34F;
        constexpr float hidden_weight = 0.01F;
        const Water& own = parts_[part].water;
        for (const std::size_t other : parts_at(own.bounds)) {
            const Bounds& beside = parts_[other].water.bounds;
            if (other == part || beside.max.y != own.bounds.max.y) continue;
            Offer offer{{own}, {{part, parts_[part].joins}, {other, parts_[other].joins}}};
            Bounds& box = offer.whole.water.bounds;
            box.include(beside);
            if (!take_in_overlaps(offer)) continue;
            offer.whole.waste = waste_in(box);
            if (offer.whole.waste > most_wasted * room_in(box)) continue;
            float cost = offer.whole.waste + hidden_weight * room_in(box);
            for (const auto& [member, joins] : offer.members)
                cost -= parts_[member].waste + hidden_weight * room_in(parts_[member].water.bounds);
            offers_.emplace(cost, std::move(offer));
        }
    }

    void take(Offer offer) {
        const std::size_t members = offer.members.size();
        for (const auto& [member, joins] : offer.members) {
            if (parts_[member].joins != joins) return;
        }
        // Another part may have grown into these bounds since.
        if (!take_in_overlaps(offer) || offer.members.size() != members) return;
        const std::size_t first = offer.members.begin()->first;
        for (const auto& [member, joins] : offer.members) {
            groups_.join(first, member);
            parts_[member].is_spent = true;
            ++parts_[member].joins;
        }
        const std::size_t leader = groups_.leader_of(first);
        offer.whole.joins = parts_[leader].joins;
        parts_[leader] = offer.whole;
        count_ -= members - 1;
        make_offers(leader);
    }

    const Collision& banks_;
    BoxTree tree_;
    Groups groups_;
    std::vector<Part> parts_;
    std::multimap<float, Offer> offers_;
    std::size_t count_;
};

}  // namespace

std::vector<Water> joined_to_fit(const std::vector<Water>& waters, std::size_t most, const Collision& banks) {
    return waters.size() <= most ? waters : WaterJoiner(waters, banks).fit(most);
}

Bounds clear_of_eye(const Bounds& box, Vec3 eye) {
    constexpr float gap = 0.05F;
    if (!box.overlaps({eye, eye})) return box;
    std::array cuts{box, box, box, box};
    cuts[0].min.x = std::min(box.max.x, eye.x + gap);
    cuts[1].max.x = std::max(box.min.x, eye.x - gap);
    cuts[2].min.z = std::min(box.max.z, eye.z + gap);
    cuts[3].max.z = std::max(box.min.z, eye.z - gap);
    return std::ranges::max(cuts, {}, room_in);
}

}  // namespace lunge::app
