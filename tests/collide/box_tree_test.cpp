#include "lunge/collide/box_tree.hpp"

#include "lunge/core/random.hpp"
#include "support/draw.hpp"

namespace lunge::test {
namespace {

TEST(BoxTree, AgreesWithALookAtEveryBoxHoweverTheyMove) {
    EXPECT_PROPERTY([] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const auto point = [&random] {
            const auto metres = [&random] { return static_cast<float>(random.below(21)); };
            return Vec3{metres(), metres(), metres()};
        };
        std::vector<Bounds> boxes(static_cast<std::size_t>(draw_int(0, 1) == 0 ? draw_int(0, 12) : draw_int(0, 700)));
        BoxTree tree;
        for (int round = 0; round < 3; ++round) {
            for (Bounds& box : boxes) box = random.below(20) == 0 ? Bounds{} : Bounds{{}, point() / 4}.moved(point());
            tree.update(boxes.size(), [&](std::uint32_t index) { return boxes[index]; });
            const Vec3 place = point();
            const Bounds region = Bounds{place, place}.grown(random.between(0, 15));
            std::vector<std::uint32_t> wanted;
            BoxTree::Nearest nearest{100};
            BoxTree::Nearest found_nearest = nearest;
            for (std::uint32_t index = 0; index < boxes.size(); ++index) {
                if (boxes[index].overlaps(region)) wanted.push_back(index);
                if (index % 3 != 0)
                    nearest = std::min(nearest, {length_squared(boxes[index].nearest_to(place) - place), index});
            }
            std::vector<std::uint32_t> found;
            tree.for_each_in(region, [&](std::uint32_t index) { found.push_back(index); });
            tree.find_nearer(place, found_nearest, [](std::uint32_t index) { return index % 3 != 0; });
            RC_ASSERT(found == wanted);
            RC_ASSERT(found_nearest.index == nearest.index);
        }
    });
}

}  // namespace
}  // namespace lunge::test
