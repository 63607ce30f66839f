#include "vr/world_hud.hpp"

#include "hud/fight_hud.hpp"
#include "hud/labels.hpp"
#include "hud/target_hud.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// For each metre away. Letters of 16 units are then about two degrees high.
constexpr float slope_per_unit = 0.0021F;
constexpr float label_size = 16;

class WorldLabels {
public:
    WorldLabels(Cards& cards, const Stage& stage, Vec3 viewer)
        : cards_(cards), canvas_(cards.canvas()), stage_(stage), world_(stage.session().world()), viewer_(viewer) {}

    void add_boss(const Actor& boss) {
        const std::optional<Rect> card = cards_.take(boss_bar_size(world_, boss));
        if (!card) return;
        draw_boss_bar(canvas_, stage_, boss, *card);
        cards_.show(*card, over(boss, 0.6F).moved({0, -card->height}));
    }

    void add_enemies(const Actor* boss) {
        for (const BarredEnemy& enemy : barred_enemies(stage_, boss)) {
            if (is_behind_walls(stage_, *enemy.actor, viewer_)) continue;
            const std::optional<Rect> card = cards_.take(enemy_bars_size(world_, *enemy.actor));
            if (!card) return;
            draw_enemy_bars(canvas_, world_, *enemy.actor, *card);
            cards_.show(*card, over(*enemy.actor, 1).moved({0, -card->height / 2}), enemy.opacity);
        }
        for (const CombatFeed::Combo& combo : stage_.feed().combos()) {
            const Actor* actor = world_.find(combo.actor);
            if (actor == nullptr) continue;
            if (const std::optional<Rect> card = write(combo_text(combo), canvas_.inks().text))
                cards_.show(*card, over(*actor, 1).moved({0, -40}), opacity_at(combo.age, CombatFeed::Combo::lifetime));
        }
    }

    // Each is drawn at one size and then scaled, so that the sheet need not change as it flies.
    void add_numbers() {
        constexpr float drawn_size = 28;
        constexpr float clear_of_the_body = 0.45F;
        for (const FlyingNumber& number : flying_numbers(stage_, canvas_.inks())) {
            const TextStyle style{drawn_size, number.ink, TextStyle::Align::center};
            const std::optional<Rect> card = cards_.take({canvas_.text_width(number.words, style) + 8, drawn_size + 4});
            if (!card) return;
            draw_edged(canvas_, card->middle(), number.words, style);
            const Vec3 place = nearer(number.position, clear_of_the_body);
            cards_.show(*card, placed(placed(place, 1).moved(number.offset).center, number.size / drawn_size),
                        number.opacity);
        }
    }

    // They show through walls, since they are how the way is found.
    void add_goals() {
        constexpr float ring_radius = 7;
        constexpr float arrived = 3;  // metres
        for (const Label& goal : goal_labels(stage_, viewer_)) {
            const std::optional<Rect> words = write(goal.words, canvas_.inks().success);
            const std::optional<Rect> ring = cards_.take(Vec2{2, 2} * ring_radius);
            if (!words || !ring) return;
            canvas_.ring(ring->middle(), ring_radius, canvas_.inks().success, 2);
            const float opacity = 0.85F * smooth(distance(goal.place, viewer_) - arrived);
            cards_.show(*ring, placed(goal.place, 0.8F), opacity, true);
            cards_.show(*words, placed(goal.place, 0.8F).moved({0, -28}), opacity, true);
        }
    }

    // One that would be behind a nearer one is left out.
    void add_signs(std::span<const ControlHint> controls) {
        constexpr float too_near = 0.7F;  // metres
        constexpr float degrees_per_unit = slope_per_unit * 57.3F;
        std::vector<Rect> shown;  // in degrees round the viewer
        for (const Label& sign : sign_labels(stage_, viewer_, controls)) {
            const std::optional<Rect> card = write(sign.words, canvas_.inks().text);
            if (!card) continue;
            const Vec3 way = sign.place - viewer_;
            const float scale = std::clamp(8 / length(way), 0.7F, 0.95F);
            const Vec2 size = Vec2{card->width, card->height} * (scale * degrees_per_unit);
            Rect span{yaw_of(way) - size.x / 2, pitch_of(way) - size.y / 2, size.x, size.y};
            const bool is_covered = std::ranges::any_of(shown, [&](Rect other) {
                other.x = span.x + wrap_degrees(other.x - span.x);
                return span.overlaps(other);
            });
            if (is_covered) continue;
            shown.push_back(span);
            // A sign is often on a wall, which would cut off the end of one that is turned from it.
            const float half_width = card->width / 2 * scale * slope_per_unit * length(way);
            cards_.show(*card, placed(nearer(sign.place, half_width), scale),
                        sign.opacity * smooth(2 * (length(way) - too_near)));
        }
    }

private:
    std::optional<Rect> write(std::string_view words, Ink ink) {
        return cards_.write(words, {label_size, ink}, sign_room * label_size);
    }

    [[nodiscard]] Vec3 nearer(Vec3 place, float metres) const { return place + limited((viewer_ - place) / 3, metres); }

    [[nodiscard]] Placing placed(Vec3 place, float scale) const {
        return Placing::facing(viewer_, place, scale * slope_per_unit * std::max(1.0F, distance(place, viewer_)));
    }

    // Bars shrink a little with distance, as their owners do.
    [[nodiscard]] Placing over(const Actor& actor, float scale) const {
        constexpr float headroom = 0.22F;
        constexpr float steepest = 0.5F;  // over a tall or close one, they come down in front of it
        Vec3 place = nearer(point_on(stage_, actor, 1) + up(headroom), 1.3F * world_.rules().body_of(actor).radius);
        place.y = std::min(place.y, viewer_.y + steepest * length(flat(place - viewer_)));
        return placed(place, scale * std::clamp(std::sqrt(4 / distance(place, viewer_)), 0.9F, 1.15F));
    }

    Cards& cards_;
    Canvas& canvas_;
    const Stage& stage_;
    const World& world_;
    Vec3 viewer_;
};

}  // namespace

// In order of need, in case the sheet fills up.
void add_world_labels(Cards& cards, const Stage& stage, const Actor& player, Vec3 viewer,
                      std::span<const ControlHint> controls) {
    WorldLabels labels(cards, stage, viewer);
    const Actor* boss = find_boss(stage.session().world(), player);
    if (boss != nullptr) labels.add_boss(*boss);
    labels.add_goals();
    labels.add_enemies(boss);
    labels.add_numbers();
    labels.add_signs(controls);
}

void Board::add(Cards& cards, const Collision& walls, const Wearer& wearer, const Message& message, float seconds) {
    constexpr Vec2 room{24, 9};  // as shares of the text's size
    add_card(cards,
             cards.write(message.words, {style_.size, message.ink, style_.align, style_.tracking}, room * style_.size),
             walls, wearer, message, seconds);
}

void Board::add_card(Cards& cards, const std::optional<Rect>& card, const Collision& walls, const Wearer& wearer,
                     const Message& message, float seconds) {
    constexpr float usual_distance = 2.4F;
    constexpr float least_distance = 0.6F;
    constexpr float easing_rate = 8;  // per second
    const bool is_new = std::exchange(words_, message.words) != message.words || message.is_new;
    if (!card) return;
    const Rotation to_room = wearer.room.rotation.inverse();
    if (is_new) {
        eye_ = to_room * (wearer.head.position - wearer.room.position);
        yaw_ = yaw_of(to_room * wearer.head.forward());
    }
    // It comes nearer, and looks no larger, where a wall would hide one of its corners.
    const Vec3 eye = wearer.room * eye_;
    const Vec3 way = wearer.room.rotation * direction_of(yaw_, pitch_);
    const Placing usual = Placing::facing(eye, eye + way * usual_distance, slope_per_unit * usual_distance);
    float free = 1;
    for (const Vec2 share : {Vec2{0, 0}, Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const Vec3 corner = usual.moved({share.x * card->width / 2, share.y * card->height / 2}).center;
        if (const std::optional<RayHit> wall = walls.raycast(eye, mix(eye, corner, 1.1F)))
            free = std::min(free, wall->fraction);
    }
    const float wanted = std::max(least_distance, usual_distance * free);
    away_ = is_new ? wanted : mix(wanted, away_, std::exp(-easing_rate * seconds));
    cards.show(*card, Placing::facing(eye, eye + way * away_, slope_per_unit * away_), message.opacity);
}

}  // namespace lunge::app
