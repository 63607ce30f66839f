#include "lunge/ai/crossing.hpp"
#include "lunge/ai/gangway.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/lookout.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

// In metres past the start. Any farther may be in the platform's path.
constexpr float safe_lead = 0.1F;

class TransferPilot {
public:
    TransferPilot(Self& self, const Move& move, const Gangway& gangway, float beyond)
        : self_(self),
          move_(move),
          gangway_(gangway),
          timetable_(self, gangway.platform),
          heading_(gangway.boards() ? -gangway.inland : gangway.inland),
          end_(gangway.boards() ? gangway.deck + gangway.inboard * beyond : gangway.shore + gangway.inland * beyond) {}

    [[nodiscard]] bool is_across() const {
        return self_.actor().motor.grounded && moves_with(self_, gangway_.platform) == gangway_.boards();
    }

    /// Returns false once it is there.
    bool come_to_rest() {
        constexpr float near_enough = 0.2F;  // metres
        const Vec3 end = gangway_.boards() ? timetable_.place(end_) : end_;
        if (length(flat(end - self_.position())) < near_enough &&
            length(flat(self_.actor().motor.velocity)) <= move_.speed / 2)
            return false;
        // One that is left on the very edge could be scraped off, so it steps back while it can.
        const bool turns_back = gangway_.manner == Gangway::Manner::walk && !has_room_to_land() && is_alongside_in(0);
        walk_to(turns_back ? brink() : end);
        return true;
    }

    /// For one that has given up. Returns false once it is safely on its own side.
    bool step_back() {
        if (gone() < safe_lead) return false;
        walk_to(start());
        return true;
    }

    void run() {
        const Vec3 end = end_in(distance(end_in(0), self_.position()) / move_.speed);
        if (gangway_.manner == Gangway::Manner::walk) return walk_to(may_step_over() ? end : brink());
        face_along();
        set_stick_direction(self_, normalized(flat(end - self_.position())));
        // The side of something higher may be just ahead.
        const bool is_at_the_edge =
            gone() + speed() * self_.dt >= self_.body().radius || end.y > self_.position().y + self_.body().step_height;
        self_.actor().intent.held.set(Button::jump, gangway_.manner == Gangway::Manner::jump && is_at_the_edge);
    }

    /// As on any link, but to where the end will be when the body comes down.
    bool fly() {
        const float rise = self_.actor().motor.velocity.y;
        Vec3 end = end_in(0);
        for (int guess = 0; guess < 3; ++guess) {
            const float square = rise * rise - 2 * move_.gravity * (end.y - self_.position().y);
            end = end_in(std::max(0.0F, rise + std::sqrt(std::max(0.0F, square))) / move_.gravity);
        }
        const bool jumps = gangway_.manner == Gangway::Manner::jump;
        Crossing flight =
            Crossing::of({end - heading_, end - heading_, end, jumps ? Link::Type::jump : Link::Type::drop});
        flight.step = Crossing::Step::air;
        return steer_across(self_, flight);
    }

private:
    [[nodiscard]] Vec3 end_in(float seconds) const {
        return gangway_.boards() ? timetable_.place_in(seconds, end_) : end_;
    }

    [[nodiscard]] Vec3 start() const { return gangway_.boards() ? gangway_.shore : timetable_.place(gangway_.deck); }
    [[nodiscard]] Vec3 brink() const { return start() + heading_ * safe_lead; }
    [[nodiscard]] float gone() const { return dot(self_.position() - start(), heading_); }
    [[nodiscard]] float speed() const { return std::max(0.0F, dot(self_.actor().motor.velocity, heading_)); }

    [[nodiscard]] bool is_alongside_in(float seconds) const {
        const Body& body = self_.body();
        const Vec3 way = timetable_.place_in(seconds, gangway_.deck) - gangway_.shore;
        const float higher = gangway_.boards() ? way.y : -way.y;
        return length(flat(way)) < gangway_.span + body.radius && higher < body.step_height &&
               higher > -body.step_height - body.radius;
    }

    [[nodiscard]] bool has_room_to_land() const {
        constexpr float near_enough = 0.2F;  // metres
        const Vec3 landing = gangway_.boards() ? timetable_.place(gangway_.deck) : gangway_.shore;
        const float left = std::min(gangway_.span, dot(landing - self_.position(), heading_)) - near_enough;
        return left <= 0 || Lookout(self_, left).room_among_bodies(heading_) >= left;
    }

    // Those in front may have held it up, so it looks again until it is too late to stop.
    [[nodiscard]] bool may_step_over() const {
        const float radius = self_.body().radius;
        const float grip = grip_underfoot(self_, move_);
        if (!has_room_to_land()) return false;
        if (speed() > move_.speed / 3 && gone() + speed() * speed() / (2 * grip) > gangway_.span / 2) return true;
        const auto seconds_to = [&](float metres) {
            const float speeding_up = (std::sqrt(speed() * speed() + 2 * grip * metres) - speed()) / grip;
            return std::max(speeding_up, metres / move_.speed) / self_.actor().clock_rate;
        };
        const float to_the_gap = std::max(0.0F, gangway_.span / 2 - gone());
        return is_alongside_in(seconds_to(to_the_gap)) && is_alongside_in(seconds_to(to_the_gap + radius));
    }

    void walk_to(Vec3 place) {
        face_along();
        set_stick_direction(self_, stick_to_stop_at(self_, move_, place));
        self_.keep_footing();
    }

    void face_along() {
        Intent& intent = self_.actor().intent;
        intent.yaw = yaw_of(heading_);
        intent.pitch = 0;
        intent.aiming = true;
    }

    Self& self_;
    const Move& move_;
    const Gangway& gangway_;
    Timetable timetable_;
    Vec3 heading_;
    Vec3 end_;  ///< If it is aboard, about the platform's origin.
};

}  // namespace

bool steer_transfer(Self& self, const Gangway& gangway, Transfer& transfer) {
    constexpr float longest_fall = 3;  // metres below the lower end
    const Move* move = self.tuning<Move>();
    if (move == nullptr || move->speed <= 0 || move->gravity <= 0) return false;
    transfer.left.advance(self.dt);
    TransferPilot pilot(self, *move, gangway, transfer.beyond);
    if (!self.actor().motor.grounded) {
        transfer.has_flown = true;
        const float deck = Timetable(self, gangway.platform).place(gangway.deck).y;
        const bool is_lost = self.position().y < std::min(deck, gangway.shore.y) - longest_fall ||
                             (!transfer.left.running() && self.actor().motor.velocity.y == 0);
        return !is_lost && pilot.fly();
    }
    if (!transfer.left.running()) {
        constexpr float time_to_step_back = 1;
        if (pilot.is_across() || transfer.gave_up) return false;
        transfer.gave_up = true;
        transfer.left = {time_to_step_back};
    }
    if (pilot.is_across()) return pilot.come_to_rest();
    if (transfer.gave_up || (transfer.has_flown && gangway.manner == Gangway::Manner::jump)) return pilot.step_back();
    pilot.run();
    return true;
}

}  // namespace lunge
