/* Prints the hash of a scene after 600 ticks. */

#include <inttypes.h>
#include <lunge/lunge.h>
#include <stdio.h>

int main(int argc, char** argv) {
    const LungeSceneDef def = {.path = argc > 1 ? argv[1] : NULL};
    LungeScene scene = {0};
    LungeWorld world = {0};
    uint64_t hash = 0;
    LungeStatus status = lunge_scene_create(&def, sizeof def, &scene);
    if (status == LUNGE_OK) status = lunge_world_create(scene, 0, &world);
    for (int tick = 0; tick < 600 && status == LUNGE_OK; ++tick) status = lunge_world_step(world);
    if (status != LUNGE_OK || lunge_world_hash(world, &hash) != LUNGE_OK) {
        fprintf(stderr, "%s\n", lunge_error());
        return 1;
    }
    printf("%016" PRIx64 "\n", hash);
    return lunge_world_destroy(world) != LUNGE_OK || lunge_scene_destroy(scene) != LUNGE_OK;
}
