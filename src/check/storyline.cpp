#include "check/storyline.hpp"

#include "check/course.hpp"

namespace lunge::inline check {
namespace {

// The first scene has put its own triggers, spawners and variables into the built-in systems of its catalog.
Catalog catalog_after(const Scene& first) {
    Catalog catalog = first.setup.catalog;
    for (const System& fresh : standard_catalog().systems) {
        System* used = catalog.systems.find(fresh.type().name);
        if (used != nullptr && used->type().class_id == fresh.type().class_id) *used = fresh;
    }
    return catalog;
}

Result<Scene> load_after(const Scene& first, const std::filesystem::path& file, const CheckOptions& options,
                         Executor* executor) {
    if (options.load) return options.load(file);
    return first.file_system ? load_scene(first.file_system, file, catalog_after(first), executor)
                             : load_scene(file, catalog_after(first), executor);
}

}  // namespace

std::filesystem::path Storyline::key_of(const std::filesystem::path& file) const {
    if (chapters.front().scene.file_system) return file.lexically_normal();
    std::error_code missing;
    const std::filesystem::path whole = std::filesystem::canonical(file, missing);
    return missing ? file.lexically_normal() : whole;
}

Result<Storyline> Storyline::of(const Scene& first, const CheckOptions& options, Executor* executor) {
    Storyline story;
    story.chapters.push_back({first});
    if (!first.files.empty()) story.by_file_[story.key_of(first.files.front())] = 0;
    for (std::size_t index = 0; index < story.chapters.size(); ++index) {
        for (const auto& named : std::vector(story.chapters[index].scene.next_scenes)) {
            const auto [entry, is_new] = story.by_file_.try_emplace(story.key_of(named.value), story.chapters.size());
            story.chapters[index].next.push_back(entry->second);
            if (!is_new) continue;
            Result<Scene> scene = load_after(first, named.value, options, executor);
            if (!scene) return scene.error();
            story.chapters.push_back({*std::move(scene)});
        }
    }
    for (std::size_t index = 0; index < story.chapters.size(); ++index) story.gather_needs(index);
    return story;
}

void Storyline::gather_needs(std::size_t chapter) {
    const auto own_needs = [this](std::size_t index) {
        return needs_of(triggers_of(chapters[index].scene.setup.catalog.systems));
    };
    std::set<std::size_t> seen;
    for (std::vector<std::size_t> open = chapters[chapter].next; !open.empty();) {
        const std::size_t later = open.back();
        open.pop_back();
        if (!seen.insert(later).second) continue;
        add_needs(chapters[chapter].wishes, own_needs(later));
        open.insert(open.end(), chapters[later].next.begin(), chapters[later].next.end());
    }
    chapters[chapter].needs = own_needs(chapter);
    add_needs(chapters[chapter].needs, chapters[chapter].wishes);
}

bool Storyline::is_endless() const {
    return std::ranges::none_of(chapters, has_an_ending, &Chapter::scene);
}

}  // namespace lunge::inline check
