#include "functions.hpp"
#include "hooks.hpp"
#include "inspector.hpp"
#include "poses.hpp"
#include "values.hpp"

namespace lunge_godot {
namespace {

void initialize(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    add_struct_classes();
    add_functions();
    add_hooks();
    add_poses();
    add_inspector();
}

void deinitialize(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    remove_classes();
    forget_names();
}

}  // namespace
}  // namespace lunge_godot

#ifdef _WIN32
#define LUNGE_GODOT_EXPORT __declspec(dllexport)
#else
#define LUNGE_GODOT_EXPORT __attribute__((visibility("default")))
#endif

extern "C" LUNGE_GODOT_EXPORT GDExtensionBool lunge_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                               GDExtensionClassLibraryPtr library,
                                                               GDExtensionInitialization* initialization) {
    using namespace lunge_godot;
    godot.library = library;
#define LUNGE_FIND(Type, name) \
    godot.name = reinterpret_cast<GDExtensionInterface##Type>(reinterpret_cast<void (*)()>(find(#name)));
    LUNGE_GODOT_FUNCTIONS(LUNGE_FIND)
#undef LUNGE_FIND
    if (lunge_api_version() < LUNGE_API_VERSION) {
        godot.print_error("liblunge is older than the addon. Copy all of addons/lunge again.", "Lunge", "", 0, 0);
        return 0;
    }
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
    return 1;
}
