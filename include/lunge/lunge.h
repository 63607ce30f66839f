/* Lunge's C API, in C99. Link liblunge. docs/c.md is its manual.
 *
 * Errors.   A function that can fail returns a LungeStatus, and lunge_error() then says why. It has changed nothing,
 *           unless it says otherwise.
 * Ids.      An object is named by an id that is never used again, so a stale one is an error. All zeros is null.
 * Structs.  A pointer to a struct or an array is followed by `size`, which is the sizeof one struct. Structs grow only
 *           at their end, so a program that was built with an older header keeps working.
 * Arrays.   An array or a text that a function gives is the library's. It lasts until that function is next called on
 *           that object, or the object is destroyed. Whatever you give is copied.
 * Threads.  Any thread may use an object, but only one at a time. A second gets LUNGE_MISUSE.
 * Units.    Metres, seconds and degrees, right-handed with Y up. Yaw 0 looks along -Z, and yaw 90 along -X. Text and
 *           paths are UTF-8.
 */
#ifndef LUNGE_H
#define LUNGE_H

#include <stddef.h>
#include <stdint.h>

#if !defined(LUNGE_EXPORTS)
#define LUNGE_API
#elif defined(_WIN32)
#define LUNGE_API __declspec(dllexport)
#else
#define LUNGE_API __attribute__((used, visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

/** Goes up whenever this header gains anything. */
enum { LUNGE_API_VERSION = 1 };

typedef int32_t LungeStatus;
enum {
    LUNGE_OK = 0,
    LUNGE_MISUSE = 1,       /**< A null, a stale id, a wrong size, or a number that makes no sense. */
    LUNGE_REFUSED = 2,      /**< A file, a scene, a save or a recording is at fault, or cannot be read or written. */
    LUNGE_HOOK_FAILED = 3,  /**< One of your hooks failed. A step or a load has still run to its end. */
    LUNGE_DESYNC = 4,       /**< The tick has run, and came out differently than it should have. */
    LUNGE_OUT_OF_MEMORY = 5 /**< Destroy the object that was in use. */
};

/** 0 or 1. */
typedef uint32_t LungeBool;

/** A text as a number that is the same everywhere. 0 is the empty text. Letter case matters. */
typedef uint32_t LungeName;

typedef struct LungeVec2 {
    float x, y;
} LungeVec2;

typedef struct LungeVec3 {
    float x, y, z;
} LungeVec3;

/** A unit quaternion. */
typedef struct LungeRotation {
    float x, y, z, w;
} LungeRotation;

/** What scenes are made with: your parts, buttons, solids, files and threads. */
typedef struct LungeSetup {
    uint64_t id;
} LungeSetup;

/** A level with its rules and its baked navigation. It never changes. */
typedef struct LungeScene {
    uint64_t id;
} LungeScene;

/** A game in play, or the replay of one. */
typedef struct LungeWorld {
    uint64_t id;
} LungeWorld;

/** A copy of a world's state, in memory. */
typedef struct LungeSnapshot {
    uint64_t id;
} LungeSnapshot;

/** The character controller alone, with the triangles that it collides with. */
typedef struct LungeMotor {
    uint64_t id;
} LungeMotor;

/** The actor that a hook is running for. It is stale once the hook returns. */
typedef struct LungeSelf {
    uint64_t id;
} LungeSelf;

/** An actor of one world. It is null if `generation` is 0. */
typedef struct LungeActorId {
    uint32_t slot, generation;
} LungeActorId;

/** The user id of nobody. Every other number is yours. */
#define LUNGE_NO_USER UINT64_MAX
/** In place of an index: no zone, no kind, or for a collider's shape a cube 1 m wide. */
#define LUNGE_NONE UINT32_MAX

/** The LUNGE_API_VERSION that the library was built with. */
LUNGE_API uint32_t lunge_api_version(void);

/** Why this thread's last failed call failed. It is never null, and lasts until the next failure. */
LUNGE_API const char* lunge_error(void);

LUNGE_API LungeName lunge_name(const char* text);

/** The text of a name that `lunge_name` or the library gave, which lasts for good; or else the empty text. */
LUNGE_API const char* lunge_name_text(LungeName name);

/* ---- Setup ---- */

/** Called once, from any thread, when the library has no more use for a `context`. */
typedef void (*LungeRelease)(void* context);

/** Gives all the bytes of a file, which must last until the next call. Returns 0 if there is no such file. */
typedef LungeBool (*LungeReadFile)(void* context, const char* path, const void** bytes, size_t* length);

typedef void (*LungeJob)(void* job_context, size_t index);

/** Calls `job` for each index below `count`, on any threads, and returns when all have ended. */
typedef void (*LungeParallelFor)(void* context, size_t count, LungeJob job, void* job_context);

/** What your engine lends to Lunge. All of it is optional. */
typedef struct LungeHost {
    void* context;
    LungeRelease release;
    LungeReadFile read_file;       /**< In place of the disk, for scenes and all that they name. */
    LungeParallelFor parallel_for; /**< For baking, ticks and the check. It changes no result. */
    size_t threads;                /**< How many jobs can run at once: up to 1,024. */
} LungeHost;

enum {
    LUNGE_TRIANGLES = 0, /**< Each three corners are a triangle, which is solid from both sides. */
    LUNGE_SEGMENTS = 1   /**< For 2D: each two are a line. Go anticlockwise round a solid. Z is not read. */
};

/** Geometry from your own buffers. */
typedef struct LungeMesh {
    const char* name;        /**< For messages, saves, and triggers that start or stop it. May be null. */
    const char* properties;  /**< Lines such as "friction = 0.05" or "travel = 0, 3, 0". May be null. */
    const float* vertices;   /**< Each begins with x, y and z. */
    const uint32_t* indices; /**< If null, the vertices are the corners, in order. */
    size_t vertex_count;
    size_t index_count;
    uint32_t stride; /**< Floats from one vertex to the next. The default is 3. */
    uint32_t form;   /**< LUNGE_TRIANGLES or LUNGE_SEGMENTS. */
} LungeMesh;

LUNGE_API LungeStatus lunge_mesh_defaults(LungeMesh* mesh, size_t size);

/** `host` may be null. If this fails, `release` is not called. */
LUNGE_API LungeStatus lunge_setup_create(const LungeHost* host, size_t size, LungeSetup* setup);

/** Scenes and replays that were made with it live on. */
LUNGE_API LungeStatus lunge_setup_destroy(LungeSetup setup);

/** Adds to the level of each scene that is made from now on. Enemies plan their paths round it. */
LUNGE_API LungeStatus lunge_setup_add_solid(LungeSetup setup, const LungeMesh* mesh, size_t size);

/** Adds a shape for colliders, about its own origin, and gives its number. */
LUNGE_API LungeStatus lunge_setup_add_shape(LungeSetup setup, const LungeMesh* mesh, size_t size, uint32_t* shape);

/** Adds a button of your own, up to 40, and gives its bit. */
LUNGE_API LungeStatus lunge_setup_add_button(LungeSetup setup, const char* name, uint64_t* button);

/* ---- Scenes ---- */

/** All zeros is the default. Give a `path`, a `text` or both. */
typedef struct LungeSceneDef {
    LungeSetup setup;      /**< May be null. */
    LungeWorld carry_from; /**< If not null, the game whose health, items and variables this scene goes on with. */
    const char* path;      /**< Of a scene or a level file. The files that it names are relative to it. */
    const char* text;      /**< A scene's TOML, in place of what is at `path`. */
} LungeSceneDef;

enum {
    LUNGE_FIELD_NUMBER = 0, /**< A float. */
    LUNGE_FIELD_WHOLE = 1,  /**< An int32_t. */
    LUNGE_FIELD_FLAG = 2,   /**< A LungeBool. */
    LUNGE_FIELD_CHOICE = 3, /**< An int32_t: a place in `choices`. */
    LUNGE_FIELD_PAIR = 4,   /**< A LungeVec2. */
    LUNGE_FIELD_POINT = 5,  /**< A LungeVec3. */
    LUNGE_FIELD_TEXT = 6,   /**< A LungeName. */
    LUNGE_FIELD_OTHER = 7   /**< A list or a table of a built-in part, which only a scene's text can give. */
};

/** One key of one tuning table, for an editor to show. No pointer is null. */
typedef struct LungeSetting {
    const char* part; /**< The table, such as "jump". */
    const char* name; /**< The key, such as "height". It is empty for a table with no fixed keys. */
    const char* unit;
    const char* meaning;
    const char* choices; /**< With commas between them. */
    const char* text;    /**< The value of a text. */
    double low, high;
    LungeVec3 value;        /**< The value of anything else, from `x` on. */
    uint32_t type;          /**< A LUNGE_FIELD_. */
    LungeBool excludes_low; /**< Whether it must be more than `low`. */
    LungeBool in_kind;      /**< Whether the kind has this table. If not, the value is the default. */
} LungeSetting;

/** What the check found. */
typedef struct LungeReport {
    const LungeVec3* route; /**< Where the player is after each tick of a run that wins this scene, if there is one. */
    size_t route_length;
    const char* notes;        /**< What there was no budget left for, a line each. */
    LungeBool completable;    /**< With the scenes that this one leads on to. 0 proves nothing. */
    LungeBool by_reach_alone; /**< The game is won by fighting, so the run only goes to where the fights are. */
} LungeReport;

typedef struct LungeProblem {
    const char* file;
    const char* text;
    LungeVec3 position;
    LungeName type; /**< Such as "no_route" or "pit". */
} LungeProblem;

/** Reads a scene, and bakes its navigation. */
LUNGE_API LungeStatus lunge_scene_create(const LungeSceneDef* def, size_t size, LungeScene* scene);

/** Its worlds live on. */
LUNGE_API LungeStatus lunge_scene_destroy(LungeScene scene);

/** The names of the scene's own kinds, and then of the built-in ones. */
LUNGE_API LungeStatus lunge_scene_kind_names(LungeScene scene, const LungeName** names, size_t* count);

/** Every key of every table that a kind can have, with the values of one of those kinds. */
LUNGE_API LungeStatus lunge_scene_settings(LungeScene scene, const char* kind, const LungeSetting** settings,
                                           size_t size, size_t* count);

/** Looks for a way to win, by simulating at most `budget` seconds of play. 0 means 100,000. */
LUNGE_API LungeStatus lunge_scene_check(LungeScene scene, double budget, LungeReport* report, size_t size);

/** Those of the last check. */
LUNGE_API LungeStatus lunge_scene_problems(LungeScene scene, const LungeProblem** problems, size_t size, size_t* count);

/* ---- Worlds: inputs ---- */

enum {
    LUNGE_BUTTON_JUMP = 1 << 0,
    LUNGE_BUTTON_SPRINT = 1 << 1,
    LUNGE_BUTTON_CAREFUL = 1 << 2,
    LUNGE_BUTTON_CROUCH = 1 << 3,
    LUNGE_BUTTON_DASH = 1 << 4,
    LUNGE_BUTTON_GRAB = 1 << 5,
    LUNGE_BUTTON_GRAPPLE = 1 << 6,
    LUNGE_BUTTON_ATTACK = 1 << 7,
    LUNGE_BUTTON_FIRE = 1 << 8,
    LUNGE_BUTTON_TELEPORT = 1 << 9,
    LUNGE_BUTTON_PULSE = 1 << 10,
    LUNGE_BUTTON_SLOW = 1 << 11,
    LUNGE_BUTTON_HEAVY = 1 << 12,
    LUNGE_BUTTON_BLOCK = 1 << 13,
    LUNGE_BUTTON_DODGE = 1 << 14,
    LUNGE_BUTTON_LOCK_ON = 1 << 15,
    LUNGE_BUTTON_RELOAD = 1 << 16,
    LUNGE_BUTTON_NEXT_WEAPON = 1 << 17,
    LUNGE_BUTTON_USE = 1 << 18
};

/** What an actor wants to do. All zeros is the default. */
typedef struct LungeIntent {
    uint64_t held;    /**< Buttons. */
    uint64_t pressed; /**< For one tick. A button that joins `held` is added for you. */
    LungeVec2 move;   /**< Right and forward, relative to `yaw`, and up to 1 long. In 2D, right and up. */
    float yaw, pitch; /**< Of the look. In 2D a yaw of -90 is right and 90 is left, and counts only while `aiming`. */
    LungeBool aiming; /**< The body turns toward the look, and not toward its travel. */
    LungeVec3 aim_origin;     /**< Where shots and swings start, from the feet. Zero is the eye or the chest. */
    LungeVec3 throw_velocity; /**< Of what is fired or thrown. Zero is along the look, at the weapon's own speed. */
    LungeVec3 root_motion;    /**< Metres that an animation adds to the move, for one tick. */
    LungeVec2 tilt;           /**< Pitch and roll of the stick's frame: the look's pitch, to swim or fly along it. */
} LungeIntent;

typedef struct LungeSpawn {
    uint64_t user; /**< Your own id for it. The default is LUNGE_NO_USER. */
    uint32_t kind; /**< From `lunge_world_find_kind`. It has no default. */
    LungeVec3 position;
    float yaw;
    float time_scale; /**< From 0 to 10. The default is 1. */
    float health;     /**< The default, 0, is its maximum. */
    LungeBool player; /**< Any player wins at a goal, and the death of the last one loses. */
} LungeSpawn;

/** A solid that you move. It carries, pushes and crushes actors. */
typedef struct LungeColliderDef {
    uint64_t user; /**< Your own id for it. */
    LungeVec3 position;
    LungeRotation rotation;
    LungeVec3 scale;    /**< Each from 0.001 to 100,000. The default is 1. */
    uint32_t shape;     /**< From `lunge_setup_add_shape`. The default, LUNGE_NONE, is a cube 1 m wide. */
    LungeBool teleport; /**< It appears there, carrying nobody and striking nothing on the way. */
} LungeColliderDef;

/** Each says which fields it reads. Those from OPEN_DOOR on have no `target`. */
enum {
    LUNGE_EFFECT_DAMAGE = 1,        /**< `amount`, of the type `name`, from `position`, with the knock `velocity`. */
    LUNGE_EFFECT_KILL = 2,          /**< Whatever its health. */
    LUNGE_EFFECT_TELEPORT = 3,      /**< To `position`, with `yaw` and `velocity`. */
    LUNGE_EFFECT_STUN = 4,          /**< For `seconds`. */
    LUNGE_EFFECT_IMPULSE = 5,       /**< Adds `velocity`. */
    LUNGE_EFFECT_SET_HEALTH = 6,    /**< To `amount`. */
    LUNGE_EFFECT_SET_STAMINA = 7,   /**< To `amount`. */
    LUNGE_EFFECT_SET_ENERGY = 8,    /**< To `amount`. */
    LUNGE_EFFECT_MODIFY = 9,        /**< Makes the number `name` (its value + `amount`) * `scale`, for `seconds`. */
    LUNGE_EFFECT_GIVE_ITEM = 10,    /**< `amount` of the item `name`. */
    LUNGE_EFFECT_TAKE_IN_HAND = 11, /**< The weapon `name`. */
    LUNGE_EFFECT_INFLICT = 12,      /**< The status `name`. */
    LUNGE_EFFECT_MESSAGE = 13,      /**< For your `receive` hooks: `name`, `amount`, `position` and `velocity`. */
    LUNGE_EFFECT_TIME_SCALE = 14,   /**< Sets the clock to `scale`. With no target, the world's. */
    LUNGE_EFFECT_HIT_STOP = 15,     /**< Stops the clock for `seconds`. With no target, the world's. */
    LUNGE_EFFECT_OPEN_DOOR = 16,    /**< The door `name`. */
    LUNGE_EFFECT_CLOSE_DOOR = 17,   /**< The door `name`. */
    LUNGE_EFFECT_START = 18,        /**< The moving platforms and spawners `name`. */
    LUNGE_EFFECT_STOP = 19,         /**< The moving platforms and spawners `name`. */
    LUNGE_EFFECT_SET_VARIABLE = 20, /**< `name`, to `amount`. */
    LUNGE_EFFECT_ADD_VARIABLE = 21, /**< Adds `amount` to `name`. */
    LUNGE_EFFECT_PICKUP =
        22 /**< Drops `amount` of the item `name`, or else of health, at `position` with `velocity`. */
};

/** Something that is done to an actor, or to the world. */
typedef struct LungeEffect {
    LungeActorId target;
    LungeActorId by; /**< Who is credited. A hook's own actor is put in for it. */
    uint32_t type;   /**< A LUNGE_EFFECT_. It has no default. */
    LungeName name;
    LungeName source; /**< A modifier replaces one with the same `source` and `name`, and stacks with any other. */
    float amount;
    float scale;   /**< The default is 1. */
    float seconds; /**< A modifier with 0 is removed, and one with INFINITY lasts. */
    float yaw;
    LungeVec3 position;
    LungeVec3 velocity;
} LungeEffect;

LUNGE_API LungeStatus lunge_spawn_defaults(LungeSpawn* spawn, size_t size);
LUNGE_API LungeStatus lunge_collider_defaults(LungeColliderDef* collider, size_t size);
LUNGE_API LungeStatus lunge_effect_defaults(LungeEffect* effect, size_t size);

/** The world as its scene begins. With a `seed` of 0, it has the scene's. */
LUNGE_API LungeStatus lunge_world_create(LungeScene scene, uint64_t seed, LungeWorld* world);

/** It finishes any recording, and fails if that does. The world is gone either way. */
LUNGE_API LungeStatus lunge_world_destroy(LungeWorld world);

/* These six wait for the next step. Until then they are in no snapshot or save, and a restore does not drop them. */

/** The intent stays in force until you give another. If you give several before a step, no press is lost. An
 * actor with a brain takes only `aim_origin`, `throw_velocity` and `root_motion`. */
LUNGE_API LungeStatus lunge_world_control(LungeWorld world, LungeActorId actor, const LungeIntent* intent, size_t size);

/** The actor appears as the tick ends, with a "spawned" event that has its id and its user id. */
LUNGE_API LungeStatus lunge_world_spawn(LungeWorld world, const LungeSpawn* spawn, size_t size);
LUNGE_API LungeStatus lunge_world_remove(LungeWorld world, LungeActorId actor);

/** Adds a collider, or moves the one that has this user id. Give its pose as of each step, or its riders will jerk. */
LUNGE_API LungeStatus lunge_world_set_collider(LungeWorld world, const LungeColliderDef* collider, size_t size);
LUNGE_API LungeStatus lunge_world_remove_collider(LungeWorld world, uint64_t user);
LUNGE_API LungeStatus lunge_world_send(LungeWorld world, const LungeEffect* effect, size_t size);

/** Runs one tick. A scene's `[[input]]` plays those actors that you gave no intent for this tick. */
LUNGE_API LungeStatus lunge_world_step(LungeWorld world);

/** For your tests: steps the world and a copy of it. LUNGE_DESYNC means that a part keeps state outside its data. */
LUNGE_API LungeStatus lunge_world_step_twice(LungeWorld world);

/* ---- Worlds: results ---- */

enum { LUNGE_PLAYING = 0, LUNGE_WON = 1, LUNGE_LOST = 2 };

typedef struct LungeWorldInfo {
    uint64_t tick;
    double time;            /**< Seconds on the world's clock. */
    uint64_t replay_played; /**< Of a replay: how many of its ticks have been played. */
    uint64_t replay_length;
    uint32_t tick_rate;
    uint32_t dimensions;
    uint32_t outcome; /**< LUNGE_PLAYING, LUNGE_WON or LUNGE_LOST. */
    LungeName next;   /**< Once it is won: the path of the scene that follows, if one does. */
} LungeWorldInfo;

/** To draw it with no jitter, interpolate from `last_position` and `last_yaw`, which allow for teleports and for 360.
 */
typedef struct LungeActor {
    LungeActorId id;
    uint64_t user;      /**< A scene's actors have their places in it, with the players first. */
    LungeVec3 position; /**< The middle of its soles. */
    LungeVec3 last_position;
    LungeVec3 velocity; /**< On the ground it is level, and relative to the ground. */
    LungeVec3 ground_normal;
    float yaw, last_yaw;
    float radius, height; /**< As they now are, so crouching counts. */
    float health, max_health, stamina, energy;
    uint32_t kind;
    LungeName team;
    uint32_t ground;  /**< The id of the collider that it stands on, or 0. */
    uint32_t surface; /**< What it stands on, for `lunge_world_has_tag`. */
    LungeBool alive, player, grounded, stunned;
} LungeActor;

typedef struct LungeEvent {
    LungeActorId actor, by;
    uint64_t user, by_user;
    LungeName type;    /**< Such as "landed" or "damaged". docs/program.md lists them. */
    LungeName about;   /**< The attack, status, item or variable that it concerns. */
    LungeName message; /**< The words of a "said" or a "trigger_refused". */
    float amount;
    LungeVec3 position, normal;
    uint32_t surface, collider;
    uint32_t zone; /**< A place in `lunge_world_zones`, or LUNGE_NONE. */
    LungeName zone_name;
} LungeEvent;

enum { LUNGE_CLIP_DEATH = 0, LUNGE_CLIP_ATTACK = 1, LUNGE_CLIP_IMPACT = 2, LUNGE_CLIP_LOCOMOTION = 3 };
enum { LUNGE_STAGE_WINDUP = 0, LUNGE_STAGE_ACTIVE = 1, LUNGE_STAGE_RECOVERY = 2, LUNGE_STAGE_CHARGE = 3 };

/** What to draw an actor doing. Each phase goes from 0 to 1. */
typedef struct LungeAnimation {
    LungeActorId id;
    LungeName brain, movement, action; /**< The states that it is in, such as "chase", "run" and "melee"; or 0. */
    LungeName attack, attack_clip;
    uint32_t clip;         /**< A LUNGE_CLIP_: what outranks the rest. */
    uint32_t attack_stage; /**< A LUNGE_STAGE_. */
    uint32_t fidget;       /**< Which idle clip, from 1; or 0. */
    float phase;           /**< Through the clip. An attack lands at 0.5. */
    float movement_phase, action_phase, stage_phase, fidget_phase;
    float movement_time, action_time;
    float ground_speed, vertical_speed;
    float since_jump, since_landing, landing_speed;
    float wall_side;      /**< In a wall run, 1 if the wall is on its right and -1 on its left. */
    LungeBool upper_body; /**< Whether the clip is masked to the upper body. */
    LungeBool grounded, careful, guarding, submerged, mantling;
} LungeAnimation;

/** A moving platform, a door, or a collider of yours. A point of a platform that the level has at `p` is now at
 * `position + rotation * (p - origin)`. */
typedef struct LungeCollider {
    uint64_t user;
    uint32_t id;
    LungeName name;
    LungeVec3 position, last_position;
    LungeRotation rotation, last_rotation;
    LungeVec3 scale;
    LungeVec3 origin; /**< Of a platform: the point of the level that it turns about. It is zero if it only slides. */
    LungeBool open;   /**< Of a door: whether it is open or opening. */
    float opened;     /**< Of a door: how far, from 0 to 1. */
    LungeBool is_platform; /**< It is the level's, and `user` is its place among those. */
    LungeBool solid;       /**< A door that neither slides nor swings is gone while it is open. */
} LungeCollider;

typedef struct LungeProjectile {
    LungeActorId owner;
    LungeVec3 position, velocity;
    LungeName attack;
    float age; /**< Seconds since its attack began. */
} LungeProjectile;

/** One that was dropped in play. A level's own are zones. */
typedef struct LungePickup {
    LungeVec3 position, last_position;
    LungeName item;
    float health, energy;
} LungePickup;

typedef struct LungeZone {
    LungeVec3 center, size;
    LungeRotation rotation;
    LungeName type; /**< Such as "goal" or "pickup". */
    LungeName name;
    LungeBool taken;
} LungeZone;

typedef struct LungeTriangle {
    LungeVec3 a, b, c;
    uint32_t surface;
} LungeTriangle;

typedef struct LungeLine {
    LungeVec3 from, to;
    LungeName shows; /**< Such as "sight", "path" or "active". */
} LungeLine;

LUNGE_API LungeStatus lunge_world_info(LungeWorld world, LungeWorldInfo* info, size_t size);

/** Of every byte of the state. */
LUNGE_API LungeStatus lunge_world_hash(LungeWorld world, uint64_t* hash);

/** A line for each warning: of its scene or its recording, or of the last load. Show them to your user. */
LUNGE_API LungeStatus lunge_world_warnings(LungeWorld world, const char** text);

/** The living and the corpses, in the order of their slots. */
LUNGE_API LungeStatus lunge_world_actors(LungeWorld world, const LungeActor** actors, size_t size, size_t* count);

/** One for each of those, in the same order. */
LUNGE_API LungeStatus lunge_world_animations(LungeWorld world, const LungeAnimation** animations, size_t size,
                                             size_t* count);

/** Those of the last step. Before the first, the spawning of the scene's actors. */
LUNGE_API LungeStatus lunge_world_events(LungeWorld world, const LungeEvent** events, size_t size, size_t* count);
LUNGE_API LungeStatus lunge_world_colliders(LungeWorld world, const LungeCollider** colliders, size_t size,
                                            size_t* count);
LUNGE_API LungeStatus lunge_world_projectiles(LungeWorld world, const LungeProjectile** projectiles, size_t size,
                                              size_t* count);
LUNGE_API LungeStatus lunge_world_pickups(LungeWorld world, const LungePickup** pickups, size_t size, size_t* count);
LUNGE_API LungeStatus lunge_world_zones(LungeWorld world, const LungeZone** zones, size_t size, size_t* count);

/** With a `collider` of 0, the fixed level. With a collider's id, its shape about its own origin, before its scale. */
LUNGE_API LungeStatus lunge_world_triangles(LungeWorld world, uint32_t collider, const LungeTriangle** triangles,
                                            size_t size, size_t* count);

/** Sight, paths, hitboxes and guards: of one actor, or with a null id of all. */
LUNGE_API LungeStatus lunge_world_debug_lines(LungeWorld world, LungeActorId actor, const LungeLine** lines,
                                              size_t size, size_t* count);

LUNGE_API LungeStatus lunge_world_actor(LungeWorld world, LungeActorId id, LungeActor* actor, size_t size);

/** By its name in the scene, such as "player". It gives a null id for one that has left the world. */
LUNGE_API LungeStatus lunge_world_find_actor(LungeWorld world, const char* name, LungeActorId* actor);

/** One of the scene's `kinds`, or a built-in one that it uses unchanged. For another, add `[kinds.NAME]` to it. */
LUNGE_API LungeStatus lunge_world_find_kind(LungeWorld world, const char* name, uint32_t* kind);
LUNGE_API LungeStatus lunge_world_kind_name(LungeWorld world, uint32_t kind, LungeName* name);

/** The bit of a built-in button, or of one of yours. */
LUNGE_API LungeStatus lunge_world_find_button(LungeWorld world, const char* name, uint64_t* button);

LUNGE_API LungeStatus lunge_world_has_tag(LungeWorld world, uint32_t surface, LungeName tag, LungeBool* has);
LUNGE_API LungeStatus lunge_world_variable(LungeWorld world, LungeName variable, double* value);
LUNGE_API LungeStatus lunge_world_item_count(LungeWorld world, LungeActorId actor, LungeName item, int32_t* count);

/** Copies an actor's `kept` data for one of your parts. `length` is that part's `kept_size`. */
LUNGE_API LungeStatus lunge_world_kept(LungeWorld world, LungeActorId actor, LungeName part, void* kept, size_t length);

/* ---- Queries and paths ---- */

/** A cast goes `from` `to`. An overlap is of the sphere at `from`; or with no radius, of the box between the two. */
typedef struct LungeQuery {
    LungeActorId ignore;
    LungeVec3 from, to;
    float radius; /**< The default, 0, casts a ray. */
    float height; /**< The default, 0, casts a sphere by its centre. Otherwise it is an upright capsule, by its feet. */
    LungeName hurt_by;        /**< If not 0, it meets only the actors that this team can hurt. */
    LungeBool actors, solids; /**< What it meets. The default is both. */
} LungeQuery;

typedef struct LungeHit {
    LungeActorId actor; /**< Null for a solid. */
    uint64_t user;      /**< Of the actor or the collider. */
    LungeBool hit;      /**< If 0, the way is free. */
    float fraction;     /**< Of the way that is free. */
    LungeVec3 point, normal;
    uint32_t collider, surface;
} LungeHit;

typedef struct LungeWaypoint {
    LungeVec3 position;
    LungeName link; /**< How it is reached from the one before, such as "jump" or "ladder". 0 is a walk. */
} LungeWaypoint;

LUNGE_API LungeStatus lunge_query_defaults(LungeQuery* query, size_t size);

/** A raycast or a sweep. */
LUNGE_API LungeStatus lunge_world_cast(LungeWorld world, const LungeQuery* query, size_t query_size, LungeHit* hit,
                                       size_t size);

/** The living actors that touch a sphere or a box. */
LUNGE_API LungeStatus lunge_world_overlap(LungeWorld world, const LungeQuery* query, size_t size,
                                          const LungeActorId** actors, size_t* count);

/** For a kind with a `brain` or `paths`. Unless it `reaches` the goal, it ends at the nearest place that it can. */
LUNGE_API LungeStatus lunge_world_path(LungeWorld world, uint32_t kind, LungeVec3 from, LungeVec3 to,
                                       const LungeWaypoint** waypoints, size_t size, size_t* count, LungeBool* reaches);

/* ---- Snapshots, saves and recordings ---- */

LUNGE_API LungeStatus lunge_snapshot_create(LungeSnapshot* snapshot);
LUNGE_API LungeStatus lunge_snapshot_destroy(LungeSnapshot snapshot);

/** Filling the same snapshot again allocates nothing. */
LUNGE_API LungeStatus lunge_world_snapshot(LungeWorld world, LungeSnapshot into);

/** The snapshot must be of a world of the same LungeScene. */
LUNGE_API LungeStatus lunge_world_restore(LungeWorld world, LungeSnapshot snapshot);

/** `note` is yours, and loading gives it back. It may be null. */
LUNGE_API LungeStatus lunge_world_save(LungeWorld world, const char* note, const void** bytes, size_t* length);

/** The file is written whole or not at all. */
LUNGE_API LungeStatus lunge_world_save_file(LungeWorld world, const char* note, const char* path);

/** Into a world of the same game, which may have been edited since. `note` may be null. */
LUNGE_API LungeStatus lunge_world_load(LungeWorld world, const void* bytes, size_t length, const char** note);
LUNGE_API LungeStatus lunge_world_load_file(LungeWorld world, const char* path, const char** note);

/** For a level that changes in play: goes on with the game of `from` in this world, which is of the changed scene.
 * Unlike a load, it lets an actor that has lost its floor fall. */
LUNGE_API LungeStatus lunge_world_take_over(LungeWorld world, LungeWorld from);

/** Records each step from now on: to a file, or with a null `path` to memory. */
LUNGE_API LungeStatus lunge_world_record(LungeWorld world, const char* path);

/** Gives the bytes of a recording to memory. For one to a file, both may be null. */
LUNGE_API LungeStatus lunge_world_stop_recording(LungeWorld world, const void** bytes, size_t* length);

/** A world that plays a recording, and takes no inputs. `setup` has the parts and buttons of yours that it names. */
LUNGE_API LungeStatus lunge_replay_create(LungeSetup setup, const void* bytes, size_t length, LungeWorld* world);
LUNGE_API LungeStatus lunge_replay_open(LungeSetup setup, const char* path, LungeWorld* world);

/** Goes back or forward to where so many ticks have been played. */
LUNGE_API LungeStatus lunge_replay_seek(LungeWorld world, uint64_t ticks);

/* ---- Your own abilities and brain states ---- */

/** What a hook is given. Keep all that a part remembers in `kept` and `active`, and it rewinds, saves and replays. */
typedef struct LungeCall {
    LungeSelf self;
    void* context;
    const void* tuning;        /**< This actor's, with its modifiers. */
    void* kept;                /**< This actor's. It begins as zeros. */
    void* active;              /**< In `enter`, `update` and `exit`. It is zeros at each `enter`. */
    const LungeEvent* event;   /**< In `hear`. */
    const LungeEffect* effect; /**< In `intercept` and `receive`. */
    float dt;                  /**< Seconds in this tick, on the actor's own clock. */
    float damage;              /**< Yours to change in `intercept`. */
    float progress;            /**< Yours to set in `enter` and `update`: from 0 to 1, for animation. */
    LungeBool holds;           /**< Likewise: while it is 1, only death and a stun end the state. */
} LungeCall;

/** Only what `wants`, `update` and `intercept` return counts. No exception or longjmp may leave a hook. */
typedef LungeBool (*LungeHook)(LungeCall* call);

enum { LUNGE_NO_MACHINE = 0, LUNGE_BRAIN = 1, LUNGE_MOVEMENT = 2, LUNGE_ACTION = 3 };

/** A part that a scene can give to any kind, as a table. All zeros is the default, but it needs a name. */
typedef struct LungePartDef {
    const char* name;
    const char* meaning;
    void* context;
    LungeRelease release;
    const void* tuning; /**< A struct of yours, with its defaults. */
    size_t tuning_size; /**< Each of these three is up to 4,096 bytes. */
    size_t kept_size;
    size_t active_size;
    LungeHook spawn;     /**< Also on coming back at a checkpoint. */
    LungeHook tick;      /**< Each tick, before the movement and action states. */
    LungeHook hear;      /**< For each event whose `actor` or `by` it is. */
    LungeHook intercept; /**< Before a hit lands. 1 stops it. */
    LungeHook receive;   /**< For damage that has landed, and for messages. */
    LungeHook wants;     /**< Whether to take over from a state of lower priority. It may change nothing. */
    LungeHook enter;
    LungeHook update; /**< Each tick while it runs. 0 ends it, and hands the tick to another state. */
    LungeHook exit;
    uint32_t machine; /**< With one, the part is a state, and needs `wants` and `update`. */
    int32_t priority;
} LungePartDef;

/** One member of a part's tuning, which a scene can set and a modifier can change. */
typedef struct LungeField {
    const char* name;
    const char* unit;
    const char* meaning;
    const char* choices; /**< With commas between them. */
    double low, high;    /**< Of a number or a pair. If both are 0, it is from -1e9 to 1e9. */
    uint32_t type;       /**< A LUNGE_FIELD_. */
    uint32_t offset;     /**< The member's offsetof. */
} LungeField;

/** It takes the place of a built-in part of that name. If this fails, `release` is not called. */
LUNGE_API LungeStatus lunge_setup_add_part(LungeSetup setup, const LungePartDef* part, size_t size,
                                           const LungeField* fields, size_t field_size, size_t field_count);

/* A hook acts through these. If one of them fails, so does the call that ran the hook. */

LUNGE_API LungeStatus lunge_self_actor(LungeSelf self, LungeActor* actor, size_t size);
LUNGE_API LungeStatus lunge_self_intent(LungeSelf self, LungeIntent* intent, size_t size);

/** Another actor, as it was before this phase. If it is not alive, all is zeros. It has no user id, ground, stamina or
 * energy. */
LUNGE_API LungeStatus lunge_self_other(LungeSelf self, LungeActorId id, LungeActor* actor, size_t size);

/** The foe that its `sight` now sees, or a null id. */
LUNGE_API LungeStatus lunge_self_target(LungeSelf self, LungeActorId* target);

/** As for a world, but they never meet the hook's own actor. */
LUNGE_API LungeStatus lunge_self_cast(LungeSelf self, const LungeQuery* query, size_t query_size, LungeHit* hit,
                                      size_t size);
LUNGE_API LungeStatus lunge_self_overlap(LungeSelf self, const LungeQuery* query, size_t size,
                                         const LungeActorId** actors, size_t* count);

/** Whether its body touches a zone with this name or tag. */
LUNGE_API LungeStatus lunge_self_in_zone(LungeSelf self, LungeName zone, LungeBool* is_in);

/** From 0 up to 1, from the actor's own stream, which rewinds. */
LUNGE_API LungeStatus lunge_self_random(LungeSelf self, float* value);

/** A movement state has no gravity but what it adds. */
LUNGE_API LungeStatus lunge_self_set_velocity(LungeSelf self, LungeVec3 velocity);

/** In metres a second squared, through this tick. Arcs that are made so are exact at any tick rate. */
LUNGE_API LungeStatus lunge_self_accelerate(LungeSelf self, LungeVec3 acceleration);
LUNGE_API LungeStatus lunge_self_set_yaw(LungeSelf self, float yaw);

/** A brain state moves its body by these three. `go_to` needs the kind to have a `brain`, and gives whether there is
 * still somewhere nearer to go. `pace` is a share of full speed. */
LUNGE_API LungeStatus lunge_self_set_intent(LungeSelf self, const LungeIntent* intent, size_t size);
LUNGE_API LungeStatus lunge_self_go_to(LungeSelf self, LungeVec3 goal, float pace, LungeBool* going);
LUNGE_API LungeStatus lunge_self_aim_at(LungeSelf self, LungeVec3 point);

/** An event about this actor, for the host and for `hear` hooks. */
LUNGE_API LungeStatus lunge_self_emit(LungeSelf self, LungeName type, float amount);
LUNGE_API LungeStatus lunge_self_send(LungeSelf self, const LungeEffect* effect, size_t size);

/** For a hook that has gone wrong, as by an exception. The call that ran it gives LUNGE_HOOK_FAILED, with this. */
LUNGE_API LungeStatus lunge_self_fail(LungeSelf self, const char* message);

/* ---- The motor alone ---- */

/** An upright capsule, or in 2D a box, with all that the motor remembers of it. A copy of it is a snapshot. */
typedef struct LungeBody {
    float radius, height;         /**< The defaults are 0.35 and 1.8. */
    float step_height, max_slope; /**< The defaults are 0.35 and 50. */
    LungeVec3 position;           /**< The middle of its soles. Change it with `lunge_motor_place`. */
    LungeVec3 remainder;          /**< What `position` is too coarse to hold. */
    LungeVec3 velocity;           /**< Yours to set, with gravity. A move takes from it what was stopped. */
    LungeVec3 ground_normal;
    LungeVec3 wall_normal; /**< Of the wall that the last move met, or zero. */
    float landing_speed;
    LungeBool grounded, landed, hit_ceiling;
} LungeBody;

LUNGE_API LungeStatus lunge_body_defaults(LungeBody* body, size_t size);

/** `dimensions` is 3, or 2 for the plane z = 0. The mesh has no properties. */
LUNGE_API LungeStatus lunge_motor_create(const LungeMesh* mesh, size_t size, uint32_t dimensions, LungeMotor* motor);
LUNGE_API LungeStatus lunge_motor_destroy(LungeMotor motor);

/** Puts a body at rest at `feet`, or up to 2 m away if that is inside a surface, and gives whether it found room. */
LUNGE_API LungeStatus lunge_motor_place(LungeMotor motor, LungeBody* body, size_t size, LungeVec3 feet,
                                        LungeBool* fits);

/** Moves each body by its velocity: it slides, steps and stays on the ground. The bodies pass through each other. */
LUNGE_API LungeStatus lunge_motor_move(LungeMotor motor, LungeBody* bodies, size_t size, size_t count, float seconds);
LUNGE_API LungeStatus lunge_motor_cast(LungeMotor motor, const LungeQuery* query, size_t query_size, LungeHit* hit,
                                       size_t size);

#ifdef __cplusplus
}
#endif

#endif
