// A game that owns its window, its loop and its drawing, seen from above.
// W, A, S and D move, Space fires at the mouse, and holding R turns back time.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <lunge/collide/shapes.hpp>
#include <lunge/combat/gun.hpp>
#include <lunge/combat/health.hpp>
#include <lunge/combat/projectiles.hpp>
#include <lunge/io/scene.hpp>
#include <lunge/move/move.hpp>
#include <lunge/replay/rewind_buffer.hpp>

using namespace lunge;

constexpr int screen = 720;
constexpr float pixels_per_metre = 24;
constexpr std::array<Bounds, 7> walls{{{{-15, 0, -15}, {15, 3, -14}},
                                       {{-15, 0, 14}, {15, 3, 15}},
                                       {{-15, 0, -15}, {-14, 3, 15}},
                                       {{14, 0, -15}, {15, 3, 15}},
                                       {{-9, 0, -4}, {-2, 3, -3}},
                                       {{3, 0, -8}, {4, 3, 2}},
                                       {{-6, 0, 4}, {-4, 3, 6}}}};

Result<Rules> build_rules() {
    Setup setup{.catalog = standard_catalog(), .kinds = {*builtin_kind("explorer"), *builtin_kind("gunner")}};
    setup.kinds[0].parts.set(Gun{.rate = 6, .damage = 10});
    std::vector<Triangle>& level = setup.level.triangles = box_triangles({{-15, -1, -15}, {15, 0, 15}});
    for (const Bounds& wall : walls) std::ranges::copy(box_triangles(wall), std::back_inserter(level));
    return Rules::build(setup);
}

void fill(SDL_Renderer* renderer, const Bounds& box, SDL_Color color) {
    const Vec3 corner = box.min * pixels_per_metre + Vec3{screen, 0, screen} / 2;
    const SDL_FRect rect{corner.x, corner.z, box.size().x * pixels_per_metre, box.size().z * pixels_per_metre};
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, 255);
    SDL_RenderFillRectF(renderer, &rect);
}

void draw(SDL_Renderer* renderer, const World& world, float blend) {
    const auto spot = [&](Vec3 at, float radius, SDL_Color color) {
        fill(renderer, Bounds{at, at}.grown(radius), color);
    };
    spot({}, 15, {22, 26, 36, 255});
    for (const Bounds& wall : walls) fill(renderer, wall, {84, 98, 124, 255});
    for (const Actor& actor : world.actors()) {
        if (!actor.alive) continue;
        const Pose pose = pose_between_ticks(actor, blend);
        spot(pose.position, 0.35F, actor.player ? SDL_Color{90, 210, 250, 255} : SDL_Color{250, 110, 90, 255});
        spot(pose.position + direction_of(pose.yaw) * 0.55F, 0.1F, {240, 240, 240, 255});
    }
    for (const Projectile& shot : world.rows<Projectiles>()) {
        spot(shot.position - shot.velocity * ((1 - blend) / 60), 0.1F, {255, 220, 120, 255});
    }
    SDL_RenderPresent(renderer);
}

Intent read_controls(Vec3 player) {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    SDL_Point mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    const auto metres = [](int pixel) { return (static_cast<float>(pixel) - screen / 2.0F) / pixels_per_metre; };
    const auto axis = [keys](SDL_Scancode more, SDL_Scancode less) {
        return static_cast<float>(keys[more] - keys[less]);
    };
    Intent intent{.yaw = yaw_of(Vec3{metres(mouse.x), 0, metres(mouse.y)} - player), .aiming = true};
    set_stick_direction(intent, {axis(SDL_SCANCODE_D, SDL_SCANCODE_A), 0, axis(SDL_SCANCODE_S, SDL_SCANCODE_W)});
    return intent;
}

int main() {
    const Result<Rules> rules = build_rules();
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (!rules || SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(screen, screen, 0, &window, &renderer) != 0) {
        SDL_Log("%s", rules ? SDL_GetError() : rules.error().message().c_str());
        return 1;
    }
    const std::array<Spawn, 3> cast{{{.position = {0, 0, 10}, .player = true}, {1, {-8, 0, -4.5F}}, {1, {7, 0, -2}}}};
    World world(*rules, 1, cast);
    const ActorId player = world.actors()[0].id;
    RewindBuffer past(30 * 60);
    FixedStep clock(rules->tick_rate());
    IntentLatch latch;

    for (Uint64 before = SDL_GetPerformanceCounter(); SDL_QuitRequested() == SDL_FALSE; SDL_Delay(1)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_SPACE) latch.press(Button::fire);
            if (event.type == SDL_KEYUP && event.key.keysym.sym == SDLK_SPACE) latch.release(Button::fire);
        }
        const bool rewinding = SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_R] != 0;
        const Uint64 now = SDL_GetPerformanceCounter();
        const double seconds =
            static_cast<double>(now - std::exchange(before, now)) / static_cast<double>(SDL_GetPerformanceFrequency());

        latch.feed(read_controls(world.find(player)->position()));
        clock.advance(seconds);
        while (clock.next_tick()) {
            const Control control{player, latch.take(clock)};
            const Inputs inputs{.controls = {&control, 1}};
            if (rewinding) {
                past.seek(world, world.tick() - 1);
            } else {
                past.remember(world, inputs);
                world.step(inputs);
            }
        }
        const int health = static_cast<int>(world.kept<Health>(*world.find(player))->value);
        SDL_SetWindowTitle(window, ("Health " + std::to_string(health)).c_str());
        draw(renderer, world, rewinding ? 1 - clock.blend() : clock.blend());
    }
    SDL_Quit();
}
