#pragma once

#include <lunge/move/move.hpp>

// A movement state with a list of points in its tuning, which starts from a tagged volume.
struct Zip {
    static constexpr lunge::Name name{"zip"};
    static constexpr std::string_view meaning = "Slides down a zip line. Jump inside the zone at its top to take hold.";
    static constexpr lunge::Machine machine = lunge::Machine::movement;
    static constexpr int priority = 450;

    lunge::Symbol from{};
    std::vector<lunge::Vec3> line{};
    float speed = 9;

    struct Active {
        std::uint32_t next = 0;  // a place in `line`
    };

    static std::vector<lunge::Field> fields() {
        using namespace lunge;
        return {name_field<&Zip::from>("from", NameOf::zone, "The zone in which the line can be taken hold of."),
                point_field<&Zip::line>("line", "m", "The points that the hands pass through, in order."),
                number<&Zip::speed>("speed", "m/s", {0, 100, true}, "Speed along the line.")};
    }

    [[nodiscard]] bool wants(const lunge::Self& self) const {
        return !line.empty() && !self.actor().motor.grounded && self.in_zone(from.text()) != nullptr;
    }

    Active enter(lunge::Self& /*self*/) const { return {}; }

    bool update(lunge::Self& self, Active& zip) const {
        constexpr float arms = 0.3F;
        const lunge::Vec3 hands = self.position() + lunge::up(self.body().height + arms);
        while (zip.next < line.size() && distance(hands, line[zip.next]) <= speed * self.dt) ++zip.next;
        if (zip.next >= line.size()) return false;
        const lunge::Vec3 way = normalized(line[zip.next] - hands);
        if (self.cast(self.position(), way * speed * self.dt)) return false;  // something is in the way
        self.actor().motor.velocity = way * speed;
        if (const auto* move = self.tuning<lunge::Move>()) move->turn_to(self, flat(way));
        return true;
    }
};
