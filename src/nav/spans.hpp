#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/nav/bake.hpp"
#include "lunge/nav/terrain.hpp"

namespace lunge::inline nav {

/// The navigation of a 2D level. A span is a run of ground, as the height of a body's feet in each column of it.
class Spans final : public Terrain {
public:
    static constexpr float column_width = 0.125F;
    static constexpr std::size_t most_columns = 4'000'000;

    struct Column {
        float height = 0;
        std::uint32_t door = 0;  ///< 1 more than the one that leaves no room here when it is closed, or 0.
    };
    struct Span {
        std::int32_t first = 0;  ///< Its x, in columns.
        std::vector<Column> columns;
        std::vector<std::size_t> doorways{};  ///< The columns that have a door. `Spans` fills it in.
        float toll = 1;  ///< What a metre of it costs on average, which is more if some of it is water.

        [[nodiscard]] float x_of(std::size_t index) const {
            return static_cast<float>(first + static_cast<std::int32_t>(index)) * column_width;
        }

        [[nodiscard]] std::size_t column_near(float x) const {
            const double index = std::round((double{x} - x_of(0)) / column_width);
            return static_cast<std::size_t>(std::clamp(index, 0.0, static_cast<double>(columns.size() - 1)));
        }
    };

    Spans(const CapsuleShape& body, std::vector<Span> spans);

    /// Whether these bytes are of spans, and not of a mesh.
    static bool are_in(std::span<const std::byte> stored);
    static Result<std::shared_ptr<const Navigation>> restore(std::span<const std::byte> stored);

    using Navigation::make_pathfinder;
    [[nodiscard]] std::unique_ptr<Pathfinder> make_pathfinder(std::span<const Link> links) const override;
    [[nodiscard]] std::vector<Brink> brinks(float spacing) const override;
    [[nodiscard]] std::vector<Floor> floors_along(const Sweep& sweep) const override;
    [[nodiscard]] std::vector<std::byte> stored() const override;

    [[nodiscard]] const CapsuleShape& body() const { return body_; }
    [[nodiscard]] std::span<const Span> all() const { return spans_; }

    /// Visits, in order, each that may have ground in a region.
    template <class Visit>
    void for_each_in(const Bounds& region, Visit visit) const {
        tree_.for_each_in(region.grown({column_width, 0, Bounds::infinity}),
                          [&](std::uint32_t index) { visit(spans_[index]); });
    }

private:
    CapsuleShape body_;
    std::vector<Span> spans_;
    BoxTree tree_;
};

/// As `bake_spans`.
Result<std::vector<Spans::Span>> find_spans(const Collision& collision, const Bounds& region, const CapsuleShape& body,
                                            const Obstacles& obstacles);

}  // namespace lunge::inline nav
