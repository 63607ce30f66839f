#include "support/play.hpp"

#include <fstream>
#include <random>

namespace lunge::test {
namespace {

std::string text_of(Vec3 v) {
    return "[" + std::to_string(v.x) + ", " + std::to_string(v.y) + ", " + std::to_string(v.z) + "]\n";
}

}  // namespace

TempFolder::TempFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() / ("lunge-test-" + std::to_string(std::random_device{}()));
    } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::string& name, std::string_view bytes) {
    std::filesystem::path file = path_ / std::u8string(name.begin(), name.end());
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string read_file(const std::filesystem::path& path) {
    std::ifstream stream(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

Result<Scene> scene_from(std::string_view toml, const Catalog& catalog) {
    return load_scene(TempFolder().write("scene.toml", toml), catalog);
}

std::string box(Vec3 min, Vec3 max) {
    return "[[box]]\nmin = " + text_of(min) + "max = " + text_of(max);
}

std::string actor(const std::string& name, const std::string& kind, Vec3 at) {
    return "[[actor]]\nname = '" + name + "'\nkind = '" + kind + "'\nat = " + text_of(at);
}

std::string hero(const std::string& kind, Vec3 at) {
    return "[player]\nkind = '" + kind + "'\nat = " + text_of(at);
}

std::string zone(const std::string& type, Vec3 min, Vec3 max) {
    return "[[zone]]\ntype = '" + type + "'\nmin = " + text_of(min) + "max = " + text_of(max);
}

Play::Play(Scene loaded) : scene(std::move(loaded)), world(scene.start(value_of(Rules::build(scene.setup)))) {
    if (!scene.actors.empty()) intent.yaw = scene.actors.front().spawn.yaw;
}

Play::Play(std::string_view toml, const Catalog& catalog) : Play(value_of(scene_from(toml, catalog))) {}

void Play::step(Executor* executor) {
    const bool has_player = !scene.actors.empty() && scene.actors.front().spawn.player;
    const Control control{has_player ? id_of("player") : ActorId{}, intent};
    for (const Event& event : world.step({.controls = {&control, 1}, .effects = effects_}, executor))
        if (remembers) history_.push_back({time(), event});
    intent.pressed = {};
    effects_.clear();
}

bool Play::run_until(std::string_view wanted, double seconds) {
    for (const double end = time() + seconds; state() != wanted && time() < end;) step();
    return state() == wanted;
}

void Play::tap(Button button) {
    intent.held.set(button);
    step();
    intent.held.set(button, false);
}

ActorId Play::id_of(std::string_view name) const {
    const auto found = std::ranges::find(scene.actors, name, &SceneActor::name);
    if (found == scene.actors.end()) throw std::runtime_error("the scene has no actor " + std::string(name));
    return world.cast()[static_cast<std::size_t>(found - scene.actors.begin())];
}

const Actor& Play::get(std::string_view name) const {
    const Actor* found = world.find(id_of(name));
    if (found == nullptr) throw std::runtime_error(std::string(name) + " has left the world");
    return *found;
}

std::vector<Play::Happening> Play::happened(Name type, std::string_view name) const {
    std::vector<Happening> found;
    std::ranges::copy_if(history_, std::back_inserter(found), [&, id = id_of(name)](const Happening& one) {
        return one.event.type == type && one.event.actor == id;
    });
    return found;
}

}  // namespace lunge::test
