/* An ability in C, with its own button, tuning, cooldown and event. A scene tunes it, and it rewinds. */

#include <lunge/lunge.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Tuning {
    float speed, radius, damage, cooldown;
} Tuning;

typedef struct Kept {
    float cooldown;
} Kept;

static LungeBool tick(LungeCall* call) {
    Kept* kept = call->kept;
    if (kept->cooldown > 0) kept->cooldown -= call->dt;
    return 1;
}

/* A call that fails in a hook also fails the step, so a hook need not look at each status. */
static LungeBool wants(LungeCall* call) {
    const uint64_t* button = call->context;
    const Kept* kept = call->kept;
    LungeActor self = {0};
    LungeIntent intent = {0};
    lunge_self_actor(call->self, &self, sizeof self);
    lunge_self_intent(call->self, &intent, sizeof intent);
    return (intent.pressed & *button) != 0 && !self.grounded && kept->cooldown <= 0;
}

static LungeBool update(LungeCall* call) {
    const Tuning* tuning = call->tuning;
    LungeActor self = {0};
    lunge_self_actor(call->self, &self, sizeof self);
    if (!self.grounded) {
        lunge_self_set_velocity(call->self, (LungeVec3){0, -tuning->speed, 0});
        return 1;
    }
    const LungeQuery wave = {.from = self.position, .radius = tuning->radius, .hurt_by = self.team, .actors = 1};
    const LungeActorId* victims = NULL;
    size_t count = 0;
    lunge_self_overlap(call->self, &wave, sizeof wave, &victims, &count);
    LungeEffect hit;
    lunge_effect_defaults(&hit, sizeof hit);
    hit.type = LUNGE_EFFECT_DAMAGE;
    hit.amount = tuning->damage;
    hit.position = self.position;
    for (size_t i = 0; i < count; ++i) {
        hit.target = victims[i];
        lunge_self_send(call->self, &hit, sizeof hit);
    }
    lunge_self_emit(call->self, lunge_name("pounded"), tuning->radius);
    ((Kept*)call->kept)->cooldown = tuning->cooldown;
    return 0;
}

static void check(LungeStatus status) {
    if (status == LUNGE_OK) return;
    fprintf(stderr, "%s\n", lunge_error());
    exit(1);
}

static void add_ground_pound(LungeSetup setup, uint64_t* button) {
    const Tuning defaults = {.speed = 25, .radius = 3, .damage = 20, .cooldown = 1};
    const LungeField fields[] = {
        {.name = "speed", .unit = "m/s", .low = 1, .high = 1000, .offset = offsetof(Tuning, speed)},
        {.name = "radius", .unit = "m", .low = 0.1, .high = 100, .offset = offsetof(Tuning, radius)},
        {.name = "damage", .high = 1e6, .offset = offsetof(Tuning, damage)},
        {.name = "cooldown", .unit = "s", .high = 60, .offset = offsetof(Tuning, cooldown)},
    };
    const LungePartDef part = {.name = "ground_pound",
                               .context = button,
                               .tuning = &defaults,
                               .tuning_size = sizeof(Tuning),
                               .kept_size = sizeof(Kept),
                               .tick = tick,
                               .wants = wants,
                               .update = update,
                               .machine = LUNGE_MOVEMENT,
                               .priority = 200}; /* over jumping, which is 100 */
    check(lunge_setup_add_button(setup, "pound", button));
    check(lunge_setup_add_part(setup, &part, sizeof part, fields, sizeof *fields, 4));
}

int main(void) {
    LungeSceneDef def = {.text =
                             "box = [{ min = [-9, -1, -9], max = [9, 0, 9] }]\n"
                             "player = { at = [0, 4, 0], ground_pound = { damage = 35 } }\n"
                             "actor = [{ name = 'victim', kind = 'dummy', at = [2, 0, 0] }]\n"};
    LungeIntent intent = {0};
    LungeScene scene;
    LungeWorld world;
    LungeActorId player;
    LungeActorId id;
    LungeActor victim;
    check(lunge_setup_create(NULL, 0, &def.setup));
    add_ground_pound(def.setup, &intent.held);
    check(lunge_scene_create(&def, sizeof def, &scene));
    check(lunge_world_create(scene, 0, &world));
    check(lunge_world_find_actor(world, "player", &player));
    check(lunge_world_find_actor(world, "victim", &id));
    check(lunge_world_control(world, player, &intent, sizeof intent));
    /* In a test, this finds any state that a part keeps outside its data. */
    for (int step = 0; step < 30; ++step) check(lunge_world_step_twice(world));
    check(lunge_world_actor(world, id, &victim, sizeof victim));
    printf("the victim has %g of %g health\n", victim.health, victim.max_health);
    check(lunge_world_destroy(world));
    check(lunge_scene_destroy(scene));
    check(lunge_setup_destroy(def.setup));
    return victim.health == victim.max_health - 35 ? 0 : 1;
}
