#include "io/scene/next_reader.hpp"

#include "io/scene/main_file.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/level_file.hpp"

namespace lunge::inline io {

Symbol read_next(const Value& name, Scene& scene) {
    const FilePath path = resolve_reference(main_file_of(scene).with(name.folder()), name.text());
    if (extension_of(path) != ".toml" && !is_level_file(path))
        name.refuse(in_quotes(name.text()) + " is neither a scene nor a level file");
    if (!path.is_file()) name.refuse("there is no file " + in_quotes(name.text()));
    return add_next(name.text(), path, scene);
}

Symbol add_next(std::string text, const FilePath& path, Scene& scene) {
    // One text may mean two files, in a scene and in a level that is in another folder.
    for (;; text.insert(0, "./")) {
        Symbol next(text);
        const auto* known = find_entry(scene.next_scenes, next);
        if (known == nullptr) scene.next_scenes.push_back({next, path.plain()});
        if (known == nullptr || known->value == path.plain()) return next;
    }
}

}  // namespace lunge::inline io
