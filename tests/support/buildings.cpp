#include "support/buildings.hpp"

#include "lunge/collide/shapes.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"

namespace lunge::test {
namespace {

// Each part is laid out ahead of where the last ended: x is to the right, and the way on is toward -z.
class Builder {
public:
    Builder(Random& random, const Body& body, Fittings fittings) : random_(random), body_(body), fittings_(fittings) {
        here_.x = between(-40, 40);
        here_.y = between(-3, 9);
        here_.z = between(-40, 40);
        yaw_ = random.below(4) == 0 ? 0 : between(0, 360);
    }

    Building build() {
        if (fittings_ == Fittings::for_flyers) cell(0);
        landing(5);
        for (std::uint32_t left = 3 + random_.below(4); left > 0; --left) {
            constexpr std::array parts{&Builder::room,   &Builder::room,    &Builder::stairs,  &Builder::stairwell,
                                       &Builder::spiral, &Builder::catwalk, &Builder::corridor};
            constexpr std::array fittings{&Builder::lift, &Builder::ladder, &Builder::pool, &Builder::window};
            const bool is_fitted = fittings_ != Fittings::plain && (left == 2 || random_.below(2) == 0);
            (this->*(is_fitted ? fittings[random_.below(fittings.size())] : parts[random_.below(parts.size())]))();
            landing(between(2, 3) + 2 * body_.radius);
        }
        landing(5);
        made_.walk.pop_back();
        made_.legs.pop_back();
        if (fittings_ == Fittings::for_flyers) cell(1);
        return std::move(made_);
    }

private:
    float between(float low, float high) { return random_.between(low, high); }
    float either_sign() { return random_.below(2) == 0 ? 1.0F : -1.0F; }
    float width(float spare) { return 2 * body_.radius + between(0.1F, spare); }
    float storey() { return body_.height + between(0.8F, 2); }

    [[nodiscard]] Vec3 placed(Vec3 local) const { return here_ + turned(local, yaw_); }

    [[nodiscard]] std::vector<Triangle> placed(std::vector<Triangle> triangles) const {
        for (Triangle& one : triangles) one = {placed(one.a), placed(one.b), placed(one.c)};
        return triangles;
    }

    void add(const std::vector<Triangle>& triangles) {
        std::ranges::copy(placed(triangles), std::back_inserter(made_.level.triangles));
    }
    void block(Vec3 one, Vec3 other) { add(box_triangles(Bounds{one, one}.include(other))); }
    void slab(Vec3 one, Vec3 other) { block(one - up(0.2F), other); }
    void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) { add({{a, b, c}, {a, c, d}}); }

    void pass(Vec3 local, Building::Leg leg = Building::Leg::walk) {
        if (!made_.walk.empty()) made_.legs.push_back(leg);
        made_.walk.push_back(placed(local));
    }

    void zone(Zone::Type type, Vec3 one, Vec3 other) {
        Bounds bounds;
        for (const Triangle& face : placed(box_triangles(Bounds{one, one}.include(other))))
            bounds.include(face.a).include(face.b).include(face.c);
        made_.level.zones.push_back({type, bounds});
    }

    void go_to(Vec3 local, float turn = 0) {
        pass(local);
        here_ = placed(local);
        yaw_ += turn;
    }

    void note(const std::string& part, float wide) {
        made_.plan += part + " " + hundredths_text(wide) + " m wide at " + point_text(here_) + "; ";
    }

    // With a threshold, and a turn by any angle.
    void landing(float size) {
        const float rise = random_.below(3) == 0 ? between(-0.8F, 0.8F) * body_.step_height : 0;
        slab({-size / 2, rise, 0}, {size / 2, rise, -size});
        go_to({0, rise, -size / 2}, random_.below(2) == 0 ? 0 : between(-50, 50));
        slab({-size / 2, 0, 0}, {size / 2, 0, -size});
        go_to({0, 0, -size});
    }

    void wall_with_a_doorway(float half, float z, float at, float high) {
        const float gap = width(1.2F) / 2;
        const float thick = between(0.04F, 0.5F) / 2;
        note("doorway", 2 * gap);
        block({-half, 0, z - thick}, {at - gap, high, z + thick});
        block({at + gap, 0, z - thick}, {half, high, z + thick});
        block({at - gap, body_.height + between(0.32F, 0.6F), z - thick}, {at + gap, high, z + thick});
        if (random_.below(3) == 0) door({{at - gap, 0, z - thick}, {at + gap, high, z + thick}}, true);
        pass({at, 0, z + 0.5F + body_.radius});
        pass({at, 0, z - 0.5F - body_.radius});
    }

    void door(const Bounds& leaf, bool open) {
        made_.level.platforms.push_back({.triangles = placed(box_triangles(leaf)),
                                         .motion = {.travel = up(-leaf.size().y - 0.01F), .speed = 3},
                                         .is_door = true,
                                         .starts_open = open});
    }

    // A partition has two doorways, and one is stopped by a closed door, by two doors, or by a slow platform.
    void partition(float half, float z, float high) {
        const float side = either_sign();
        const float gap = width(0.8F);
        const Bounds stopped = Bounds{{-gap / 2, 0, z - 0.1F}, {gap / 2, high, z + 0.1F}};
        block({-side * half, 0, z - 0.1F}, {-side * gap / 2, high, z + 0.1F});
        block({side * gap / 2, 0, z - 0.1F}, {side * (half - gap), high, z + 0.1F});
        note("partition", gap);
        const std::uint32_t how = random_.below(3);
        if (how < 2) door(stopped, false);
        if (how == 1) door(stopped, true);
        if (how == 2) made_.level.platforms.push_back({placed(box_triangles(stopped)), {up(0.15F), 0.1F}});
        for (const float way : {1.0F, -1.0F}) pass({side * (half - gap / 2), 0, z + way * (0.3F + body_.radius)});
    }

    void room() {
        const float half = between(2.6F, 4) + 2 * body_.radius;
        const float deep = between(4, 7) + 4 * body_.radius;
        const float high = storey();
        const float out = between(-1, 1) * (half - 2);
        slab({-half, 0, 0}, {half, 0, -deep});
        slab({-half, high + 0.2F, 0}, {half, high + 0.2F, -deep});
        for (const float side : {-1.0F, 1.0F}) block({side * half, 0, 0}, {side * (half + 0.2F), high, -deep});
        wall_with_a_doorway(half, 0, 0, high);
        if (random_.below(2) == 0) partition(half, -deep / 2, high);
        wall_with_a_doorway(half, -deep, out, high);
        here_ = placed({out, 0, -deep});
    }

    // Returns how long it is.
    float flight(float wide, float rise) {
        const int steps = static_cast<int>(std::abs(rise) / (between(0.4F, 0.65F) * body_.step_height)) + 1;
        const float riser = rise / static_cast<float>(steps);
        const float tread = std::abs(riser) * between(1.1F, 2);
        const float length = tread * static_cast<float>(steps);
        const bool is_a_ramp = random_.below(4) == 0;
        if (is_a_ramp) quad({-wide / 2, 0, 0}, {wide / 2, 0, 0}, {wide / 2, rise, -length}, {-wide / 2, rise, -length});
        for (int step = 0; step < steps && !is_a_ramp; ++step) {
            const auto count = static_cast<float>(step);
            slab({-wide / 2, riser * (count + 1), -tread * count},
                 {wide / 2, riser * (count + 1), -tread * (count + 1)});
        }
        go_to({0, rise, -length});
        return length;
    }

    void stairs() {
        const float wide = width(1.5F) + 0.2F;
        note("stairs", wide);
        const float sign = either_sign();
        flight(wide, sign * between(0.7F, 4));
    }

    // Flights side by side, with a half turn between, each pair over the last.
    void stairwell() {
        const float wide = width(0.9F) + 0.3F;
        const float sign = either_sign();
        const float rise = sign * storey() / 2;
        const float side = either_sign();
        const bool has_a_wall = random_.below(2) == 0;
        const Random same_flight = random_;
        note("stairwell", wide);
        for (std::uint32_t left = 2 + 2 * random_.below(3); left > 0; --left) {
            const Random later = std::exchange(random_, same_flight);
            const float length = flight(wide, rise);
            random_ = later;
            if (has_a_wall)
                block({side * wide / 2, -std::abs(rise), length}, {side * (wide / 2 + 0.1F), std::abs(rise), 0});
            slab({-side * wide / 2, 0, 0}, {side * (1.5F * wide + 0.1F), 0, -wide});
            pass({0, 0, -wide / 2});
            if (left == 1) return go_to({0, 0, -wide});
            pass({side * (wide + 0.1F), 0, -wide / 2});
            go_to({side * (wide + 0.1F), 0, 0}, 180);
        }
    }

    void spiral() {
        const float inner = between(0.15F, 1.5F);
        const float wide = width(1) + 0.5F;
        const float middle = inner + wide / 2;
        const float side = either_sign();
        const float sign = either_sign();
        const float each_turn = storey();
        const int in_a_turn = static_cast<int>(each_turn / (0.55F * body_.step_height)) + 1;
        const int count = static_cast<int>(between(0.8F, 2.6F) * static_cast<float>(in_a_turn));
        const float riser = sign * each_turn / static_cast<float>(in_a_turn);
        const float angle = 360 / static_cast<float>(in_a_turn);
        const bool is_a_ramp = inner > 0.8F && random_.below(2) == 0;
        note(is_a_ramp ? "spiral ramp" : "spiral", wide);
        const auto at = [&](float radius, int step, int level) {
            const Vec3 arm = turned({side * radius, 0, 0}, side * angle * static_cast<float>(step));
            return Vec3{-side * middle, riser * static_cast<float>(level), 0} + arm;
        };
        const Vec3 pole = at(0, 0, sign > 0 ? 0 : count);
        add(cylinder_triangles(pole, inner, std::abs(riser) * static_cast<float>(count) + body_.height, in_a_turn));
        for (int step = 0; step < count; ++step) {
            const int first = is_a_ramp ? step : step + 1;
            const float outer = inner + wide;
            quad(at(inner, step, first), at(outer, step, first), at(outer, step + 1, step + 1),
                 at(inner, step + 1, step + 1));
            if (!is_a_ramp)
                quad(at(inner, step, step), at(outer, step, step), at(outer, step, first), at(inner, step, first));
            pass(at(middle, step + 1, step + 1));
        }
        go_to(at(middle, count, count), side * angle * static_cast<float>(count));
        // Clear of the turns that it has made.
        slab({-wide / 2, 0, 0}, {wide / 2, 0, -middle - wide});
        go_to({0, 0, -middle - wide});
    }

    void crooked(float wide, bool has_walls) {
        const float half = wide / 2;
        const float high = storey();
        const float side = either_sign();
        const float first = between(1.5F, 7) + wide;
        const float across = side * (between(1.5F, 6) + wide);
        const float last = first + between(1.5F, 7) + wide;
        slab({-half, 0, 0}, {half, 0, -first - half});
        slab({0, 0, -first + half}, {across, 0, -first - half});
        slab({across - half, 0, -first + half}, {across + half, 0, -last});
        for (const float wall : {-1.0F, 1.0F}) {
            const float x = wall * half;
            const float z = -first + wall * side * half;
            const std::array<Vec3, 4> line{{{x, 0, 0}, {x, 0, z}, {across + x, 0, z}, {across + x, 0, -last}}};
            for (std::size_t leg = 0; has_walls && leg < 3; ++leg)
                quad(line[leg], line[leg + 1], line[leg + 1] + up(high), line[leg] + up(high));
        }
        pass({0, 0, -first});
        pass({across, 0, -first});
        go_to({across, 0, -last});
    }

    void catwalk() {
        const float wide = width(1);
        note("catwalk", wide);
        crooked(wide, false);
    }

    void corridor() {
        const float wide = width(0.8F);
        note("corridor", wide);
        crooked(wide, true);
    }

    // A floor at each end of a fitting, which is so long, and ends so much higher.
    void approaches(float half, float length, float rise, Building::Leg leg) {
        const float clear = 1 + body_.radius;
        slab({-half, 0, 0}, {half, 0, 2 * clear});
        slab({-half, rise, -length}, {half, rise, -length - 2 * clear});
        pass({0, 0, clear});
        pass({0, rise, -length - clear}, leg);
        go_to({0, rise, -length - 2 * clear});
    }

    void make_room_for_a_fitting() { here_ = placed({0, 0, -2 - 2 * body_.radius}); }

    void lift() {
        make_room_for_a_fitting();
        const float half = width(2.5F) / 2 + 0.2F;
        const float deep = width(2.5F) + 0.4F;
        const float gap = between(0.01F, 0.06F);
        const bool is_a_ferry = random_.below(4) == 0;
        const float rise = is_a_ferry ? 0 : either_sign() * between(2.5F, 7);
        const float across = is_a_ferry ? between(4, 8) : 0;
        const float length = deep + across + 2 * gap;
        note(is_a_ferry ? "ferry" : "lift", 2 * half);
        const float proud = between(0, 0.05F);
        const Motion motion{turned({0, rise, -across}, yaw_), between(0.8F, 2), {}, {}, between(0, 20)};
        made_.level.platforms.push_back(
            {placed(box_triangles({{-half, proud - 0.2F, -gap - deep}, {half, proud, -gap}})), motion});
        const float bottom = std::min(0.0F, rise);
        if (!is_a_ferry && random_.below(2) == 0) slab({-half, bottom, 0}, {half, bottom, -length});
        const bool has_a_shaft = random_.below(2) == 0;
        for (const float side : {-1.0F, 1.0F}) {
            if (has_a_shaft)
                block({side * (half + gap), bottom, 0}, {side * (half + 0.2F), bottom + std::abs(rise) + 2, -length});
        }
        approaches(half + 0.5F, length, rise, Building::Leg::ride);
    }

    void ladder() {
        make_room_for_a_fitting();
        const float rise = either_sign() * between(2.2F, 9);
        const float half = width(2) / 2 + 0.6F;
        const float wall = rise > 0 ? -0.3F : 0.3F;
        const float rails = between(0.25F, 0.5F);
        note("ladder", 2 * rails);
        block({-half, 0, 0}, {half, rise, wall});
        zone(Zone::Type::ladder, {-rails, 0, 0}, {rails, rise, -wall * 0.6F});
        approaches(half, 0, rise, Building::Leg::ladder);
    }

    void pool() {
        make_room_for_a_fitting();
        const float half = width(3) / 2 + 0.6F;
        const float length = between(3, 14);
        const float depth = body_.height + between(0.7F, 3);
        const float surface = -between(0.1F, 0.42F);
        note("pool", 2 * half);
        if (random_.below(3) != 0) slab({-half, -depth, 0}, {half, -depth, -length});
        block({-half, -depth, 0}, {half, -0.1F, 0.2F});
        block({-half, -depth, -length}, {half, -0.1F, -length - 0.2F});
        for (const float side : {-1.0F, 1.0F}) block({side * half, -depth, 0}, {side * (half + 0.1F), 2.5F, -length});
        zone(Zone::Type::water, {-half, -depth, 0}, {half, surface, -length});
        approaches(half, length, 0, Building::Leg::swim);
    }

    // The wall is in the plane z = `z`, and its foot runs from -`half` to `half`.
    void wall_with_a_window(float half, float high, float z, float thick, const Bounds& opening) {
        block({-half, 0, z}, {opening.min.x, high, z - thick});
        block({opening.max.x, 0, z}, {half, high, z - thick});
        block({opening.min.x, 0, z}, {opening.max.x, opening.min.y, z - thick});
        block({opening.min.x, opening.max.y, z}, {opening.max.x, high, z - thick});
    }

    void window() {
        make_room_for_a_fitting();
        const float wide = width(1.2F) + 0.3F;
        const float sill = body_.step_height + between(0.1F, 0.5F);
        const float thick = between(0.1F, 0.5F);
        const float top = sill + body_.height + between(0.35F, 1);
        note("window", wide);
        wall_with_a_window(wide + 2, top + 2, 0, thick, {{-wide / 2, sill, 0}, {wide / 2, top, 0}});
        approaches(wide + 1, thick, 0, Building::Leg::window);
    }

    // It stands apart, behind the first landing or past the last, and becomes that end of the walk.
    void cell(std::size_t end) {
        constexpr float half = 2.5F;
        constexpr float high = 5;
        const Vec3 here = std::exchange(here_, placed({0, between(-4, 4), end == 0 ? 12.0F : -8.0F}));
        const float yaw = std::exchange(yaw_, between(0, 360));
        const Vec3 corner{between(-2, 0), between(1.2F, 2.4F), 0};
        const Vec3 size{2 * body_.radius + between(0.5F, 0.8F), body_.height + between(0.5F, 0.8F), 0};
        note("cell with a window", size.x);
        wall_with_a_window(half, high, half, between(0.05F, 0.4F), {corner, corner + size});
        for (const float floor : {0.0F, high + 0.2F}) slab({-half, floor, -half}, {half, floor, half});
        for (const float side : {-half, half}) block({side - 0.1F, 0, -half}, {side + 0.1F, high, half});
        block({-half, 0, -half}, {half, high, -half + 0.1F});
        const Vec3 sill = flat(corner + size / 2) + up(corner.y + (size.y - body_.height) / 2);
        const std::array way{here_, placed(sill), placed(sill + Vec3{0, 0, half + 2})};
        if (end == 0) made_.walk.insert(made_.walk.end(), way.begin(), way.end());
        if (end == 1) made_.walk.insert(made_.walk.end(), way.rbegin(), way.rend());
        made_.legs.resize(made_.walk.size() - 1, Building::Leg::window);
        here_ = here;
        yaw_ = yaw;
    }

    Random& random_;
    const Body& body_;
    Fittings fittings_;
    Vec3 here_;
    float yaw_ = 0;
    Building made_;
};

}  // namespace

Building random_building(Random& random, const Body& body, Fittings fittings) {
    return Builder(random, body, fittings).build();
}

}  // namespace lunge::test
