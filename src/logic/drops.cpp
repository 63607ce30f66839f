#include "lunge/logic/drops.hpp"

#include "lunge/combat/items.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/logic/variables.hpp"

namespace lunge {
namespace {

bool is_safe_to_fetch(const Self& self, Vec3 feet) {
    const Vec3 inside = feet + up(self.body().radius);
    const auto floor = self.collision().find_floor(inside, {feet.x, std::min(self.fatal_height(), feet.y), feet.z});
    return floor && !self.meets_hazard(self.shape(), feet) &&
           !self.meets_hazard(self.shape(), feet, floor->point - feet);
}

std::vector<Pickup> pickups_of(const Drop& drop) {
    std::vector<Pickup> pickups(std::max({drop.give.size(), drop.add.size(), std::size_t{1}}));
    pickups.front().health = drop.health;
    pickups.front().energy = drop.energy;
    for (std::size_t index = 0; index < drop.give.size(); ++index)
        pickups[index].give = {drop.give[index].key, drop.give[index].value};
    for (std::size_t index = 0; index < drop.add.size(); ++index)
        pickups[index].change = {drop.add[index].key, false, drop.add[index].value};
    return pickups;
}

}  // namespace

std::vector<Field> Drop::fields() {
    return {
        with_keys(NameOf::item, number<&Drop::give>("give", "", {1, Items::most_of_each}, "The items that it gives."),
                  Items::most),
        with_keys(NameOf::variable, number<&Drop::add>("add", "", Variables::values, "What it adds to variables.")),
        number<&Drop::health>("health", "", zero_or_more, "The health that it gives."),
        number<&Drop::energy>("energy", "", zero_or_more, "The energy that it gives."),
        number<&Drop::chance>("chance", "", zero_to_one, "Chance that it is dropped.")};
}

std::optional<Error> Drop::check() const {
    if (!give.empty() || !add.empty() || health > 0 || energy > 0) return std::nullopt;
    return Error{"it drops nothing; give it 'give', 'add', 'health' or 'energy'"};
}

std::vector<Field> Drops::fields() {
    return {table_field<&Drops::list>("", "One thing that may be dropped.")};
}

void Drops::spawn(Self& self) const {
    self.kept(*this).safe_ground = self.position();
}

void Drops::tick(Self& self) const {
    // A body can stand with its middle over a brink, where a pickup would fall.
    const MotorState& motor = self.actor().motor;
    constexpr float stride = 0.5F;
    Vec3& safe = self.kept(*this).safe_ground;
    if (self.actor().alive && motor.grounded && motor.ground == fixed_collider &&
        distance(safe, self.position()) > stride && is_safe_to_fetch(self, self.position()))
        safe = self.position();
}

void Drops::hear(Self& self, const Event& event) const {
    constexpr float hop = 4;          // metres a second
    constexpr float spread = 0.45F;   // metres
    constexpr float settling = 0.3F;  // seconds, so that it is seen before it is taken
    if (event.type != events::died || event.actor != self.actor().id) return;
    const Vec3 feet = is_safe_to_fetch(self, self.position()) ? self.position() : self.kept(*this).safe_ground;
    int count = 0;
    for (const Drop& drop : list) {
        if (self.actor().random.unit() >= drop.chance) continue;
        for (Pickup& pickup : pickups_of(drop)) {
            const Vec3 middle = feet + up(self.body().height / 2);
            const float turn = 137.5F * static_cast<float>(count);
            Vec3 aside = count++ == 0 ? Vec3{} : direction_of(turn) * spread;
            if (self.is_2d()) aside.z = 0;
            if (self.collision().blocks(middle, middle + aside * 2) || !is_safe_to_fetch(self, feet + aside))
                aside = {};
            pickup.position = middle + aside;
            pickup.velocity = up(hop);
            pickup.delay = settling;
            pickup.user = self.actor().user;
            self.post(pickup);
        }
    }
}

}  // namespace lunge
