#include "inspect/inspector.hpp"

#include "figures/joint.hpp"
#include "inspect/panels.hpp"
#include "inspect/widgets.hpp"
#include "view/easing.hpp"
#include "view/overlay.hpp"

namespace lunge::app {

Inspector::Inspector(const Window& window, Flow& flow, Tuner& tuner, const Catalog& catalog, ActorId picked)
    : gui_(window), flow_(flow), tuner_(tuner), tuning_(catalog), picked_(picked), camera_(flow.camera()) {
    flow.hold(true);
    const Session& session = flow.stage().session();
    if (session.world().find(picked) == nullptr)
        picked_ = session.player() != nullptr ? session.player()->id : ActorId{};
}

Inspector::Orbit& Inspector::orbit() {
    return orbit_ ? *orbit_ : orbit_.emplace(Orbit{camera_.yaw});
}

// The nearest to the eye of those under the pointer.
void Inspector::pick_at(int x, int y) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const Vec2 pointer =
        Vec2{static_cast<float>(2 * x) - screen.x, screen.y - static_cast<float>(2 * y)} * (1 / screen.y);
    const World& world = flow_.stage().session().world();
    float nearest = Bounds::infinity;
    for (const Actor& actor : world.actors()) {
        if (!actor.id) continue;
        const float height = world.rules().body_of(actor).height;
        const std::optional<Vec2> middle = camera_.project(actor.position() + up(height / 2));
        const std::optional<Vec2> top = camera_.project(actor.position() + up(height));
        const float away = distance(actor.position(), camera_.eye);
        if (!middle || !top || away >= nearest || away < height ||
            std::hypot(pointer.x - middle->x, pointer.y - middle->y) > top->y - middle->y + 0.03F)
            continue;
        nearest = away;
        picked_ = actor.id;
    }
}

bool Inspector::handle(const SDL_Event& event) {
    if (Gui::handle(event)) return true;
    const SDL_Scancode key = event.type == SDL_KEYDOWN ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    if (key_pressed(event) == SDL_SCANCODE_P) {
        flow_.hold(!flow_.is_held());
    } else if (flow_.is_held() && (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT)) {
        const std::uint64_t now = flow_.stage().session().world().tick();
        if (key == SDL_SCANCODE_RIGHT || now > 0) flow_.go_to(key == SDL_SCANCODE_RIGHT ? now + 1 : now - 1);
    } else {
        return flow_.menu() == nullptr && follow_mouse(event);
    }
    return true;
}

bool Inspector::follow_mouse(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        if (event.button.button == SDL_BUTTON_LEFT) pick_at(event.button.x, event.button.y);
    } else if (event.type == SDL_MOUSEWHEEL) {
        orbit().distance =
            std::clamp(orbit().distance * std::pow(0.85F, static_cast<float>(event.wheel.y)), 2.0F, 80.0F);
    } else if (event.type == SDL_MOUSEMOTION) {
        if ((event.motion.state & SDL_BUTTON_RMASK) == 0) return true;
        orbit().yaw -= 0.3F * static_cast<float>(event.motion.xrel);
        orbit().pitch = std::clamp(orbit().pitch - 0.3F * static_cast<float>(event.motion.yrel), -89.0F, 60.0F);
    } else {
        return false;
    }
    return true;
}

void Inspector::add_shapes(const Actor& actor, Vec3 feet) {
    constexpr Vec3 marker{0.05F, 0.80F, 1.15F};
    const World& world = flow_.stage().session().world();
    add_overlay_shapes(shapes_, world, actor, camera_.eye);
    const Joint above{feet + up(world.rules().body_of(actor).height + 0.45F)};
    shapes_.push_back(above.rolled(180).block({}, {0.22F, 0.3F, 0.22F}, marker, 1.5F, 0));
    const Vec3 ahead = direction_of(actor.yaw);
    const std::vector<Vec2>& arc = tuning_.arcs().held.points;
    const auto stride = static_cast<std::size_t>(world.rules().tick_rate() / 20);
    for (std::size_t index = stride; actor.motor.grounded && index < arc.size(); index += stride) {
        const Vec3 point = feet + ahead * arc[index].x + up(arc[index].y);
        const float width =
            camera_.half_height > 0 ? 0.015F * camera_.half_height : 0.02F + 0.008F * distance(point, camera_.eye);
        shapes_.push_back(Joint{point}.block({}, {width, width, width}, marker, 1.5F));
    }
}

void Inspector::show_tuning_and_logic() {
    const Game& game = flow_.stage().session().game();
    const Actor* actor = flow_.stage().session().world().find(picked_);
    const std::optional<KindId> kind = actor != nullptr ? std::optional(actor->kind) : std::nullopt;
    tuning_.update(game, kind, tuner_);
    if (!has_logic(game)) return panel("Tuning", Dock::right, [&] { tuning_.show(game, kind, tuner_); });
    panel("Tuning and logic", Dock::right, [&] {
        if (!ImGui::BeginTabBar("tabs")) return;
        tab("Tuning", [&] { tuning_.show(game, kind, tuner_); });
        tab("Logic", [&] { logic_.show(flow_, picked_); });
        ImGui::EndTabBar();
    });
}

void Inspector::update(Painter::Moment& view) {
    constexpr double for_history = 0.012;  // seconds of a frame
    const Session& session = flow_.stage().session();
    const World& world = session.world();
    historian_.follow(session, picked_, for_history);
    Gui::begin();
    show_timeline(flow_, historian_, close_up_end_);
    show_actor(flow_, picked_, historian_.history());
    show_tuning_and_logic();
    const Actor* actor = world.find(picked_);

    view.blend = flow_.blend();
    view.camera = flow_.camera();
    shapes_.clear();
    const Vec3 feet = actor != nullptr ? pose_between_ticks(*actor, view.blend).position : Vec3{};
    const Vec3 chest = actor != nullptr ? feet + up(0.7F * world.rules().body_of(*actor).height) : Vec3{};
    if (actor != nullptr && world.rules().is_2d()) {  // the game's camera may have it under a panel
        view.camera.eye = {chest.x, chest.y, view.camera.eye.z};
        view.camera.half_height *= orbit().distance / Orbit{}.distance;
    } else if (actor != nullptr && orbit_) {
        const Vec3 wanted = chest - direction_of(orbit_->yaw, orbit_->pitch) * orbit_->distance;
        const std::optional<RayHit> wall = world.collision().raycast(chest, wanted);
        view.camera = {
            .eye = wall ? mix(chest, wall->point, 0.9F) : wanted, .yaw = orbit_->yaw, .pitch = orbit_->pitch};
        view.viewer = Painter::Viewer::whole;
    }
    camera_ = view.camera;
    if (actor != nullptr && actor->alive) add_shapes(*actor, feet);
    if (!flow_.stage().shows_overlay()) add_combat_shapes(shapes_, world, camera_.eye);
    view.extras = shapes_;
}

}  // namespace lunge::app
