/* A player runs over a floor of your own triangles and jumps a pit to the goal, while a grunt gives chase. */

#include <lunge/lunge.h>
#include <stdio.h>
#include <stdlib.h>

static void check(LungeStatus status) {
    if (status == LUNGE_OK) return;
    fprintf(stderr, "%s\n", lunge_error());
    exit(1);
}

int main(void) {
    const float vertices[] = {-3, 0, 9, 3, 0, 9, -3, 0, -6, 3, 0, -6, -3, 0, -8, 3, 0, -8, -3, 0, -16, 3, 0, -16};
    const uint32_t indices[] = {0, 1, 2, 1, 3, 2, 4, 5, 6, 5, 7, 6};
    const LungeMesh floor = {
        .vertices = vertices, .vertex_count = 8, .stride = 3, .indices = indices, .index_count = 12};
    LungeSceneDef def = {.text =
                             "player = { kind = 'explorer', at = [0, 0, 0] }\n"
                             "actor = [{ kind = 'grunt', at = [1, 0, 7] }]\n"
                             "zone = [{ type = 'goal', min = [-3, 0, -16], max = [3, 2, -14] }]\n"};
    LungeScene scene;
    LungeWorld world;
    LungeActorId player;
    check(lunge_setup_create(NULL, 0, &def.setup));
    check(lunge_setup_add_solid(def.setup, &floor, sizeof floor));
    check(lunge_scene_create(&def, sizeof def, &scene));
    check(lunge_world_create(scene, 0, &world));
    check(lunge_world_find_actor(world, "player", &player));

    LungeWorldInfo info = {0};
    while (info.outcome == LUNGE_PLAYING) {
        const LungeActor* actors; /* Draw these. The player is the first. */
        const LungeEvent* events; /* Play sounds for these. */
        size_t count;
        check(lunge_world_actors(world, &actors, sizeof *actors, &count));
        const LungeIntent intent = {.move = {0, 1}, .held = actors[0].position.z < -5.5F ? LUNGE_BUTTON_JUMP : 0};
        check(lunge_world_control(world, player, &intent, sizeof intent));
        check(lunge_world_step(world));
        check(lunge_world_info(world, &info, sizeof info));
        check(lunge_world_events(world, &events, sizeof *events, &count));
        for (size_t i = 0; i < count; ++i) {
            if (events[i].type != lunge_name("stepped"))
                printf("%.2f s: %s at z = %.1f\n", info.time, lunge_name_text(events[i].type), events[i].position.z);
        }
    }
    puts(info.outcome == LUNGE_WON ? "won" : "lost");
    check(lunge_world_destroy(world));
    check(lunge_scene_destroy(scene));
    check(lunge_setup_destroy(def.setup));
    return info.outcome == LUNGE_WON ? 0 : 1;
}
