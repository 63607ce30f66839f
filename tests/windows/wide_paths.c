/* As in Unity or Godot, the DLL is in a process whose ANSI code page is not UTF-8. tests/windows/run makes the files.
 */
#include <lunge/lunge.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

static int fail(const char* what) {
    fprintf(stderr, "%s: %s\n", what, lunge_error());
    return 1;
}

int main(void) {
    const LungeSceneDef found = {.path = "場面/散歩.toml"};
    const LungeSceneDef missing = {.path = "場面/無い.toml"};
    const LungeSceneDef not_text = {.path = "\xFF\xFE.toml"};
    const char* const save = "記録/保存.save";
    LungeScene scene;
    LungeWorld world;
    const char* note = NULL;
    if (GetACP() == CP_UTF8) return fail("this test needs another code page");
    if (lunge_scene_create(&not_text, sizeof not_text, &scene) == LUNGE_OK) return fail("bytes name a scene");
    if (lunge_scene_create(&missing, sizeof missing, &scene) != LUNGE_REFUSED || !strstr(lunge_error(), "無い.toml"))
        return fail("the error does not name the file");
    if (lunge_scene_create(&found, sizeof found, &scene) || lunge_world_create(scene, 1, &world)) return fail("scene");
    if (lunge_world_save_file(world, "", save) || lunge_world_load_file(world, save, &note)) return fail("save");
    return lunge_world_destroy(world) || lunge_scene_destroy(scene);
}
