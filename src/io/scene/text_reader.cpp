#include "io/scene/text_reader.hpp"

#include "io/text/text_file.hpp"

namespace lunge::inline io {
namespace {

void add_font(const Value& name, int face, const FilePath& folder, Scene& scene) {
    constexpr std::size_t most_font_megabytes = 128;
    if (name.text().empty()) name.refuse("it names no file");
    const FilePath file = resolve_reference(folder, name.text());
    scene.files.push_back(file);
    try {
        scene.appearance.fonts.push_back(
            {file, std::make_shared<const std::string>(read_bytes(file, most_font_megabytes)), face, name.error({})});
    } catch (const Refusal& refusal) {
        scene.warnings.push_back(name.error(refusal.error().message() + ", so it is not used"));
    }
}

}  // namespace

std::string shown_text(const Value& value, Appearance& appearance) {
    return appearance.text_places.try_emplace(value.text(), value.error({})).first->first;
}

void read_fonts(const Table& game, const FilePath& folder, Scene& scene) {
    constexpr std::size_t most_fonts = 16;
    constexpr Range faces{0, 255};
    const Value* fonts = game.find("font");
    if (fonts == nullptr) return;
    const std::vector<Value> list = fonts->is_text() ? std::vector{*fonts} : fonts->list();
    if (list.size() > most_fonts) fonts->refuse("there are more than the limit of " + std::to_string(most_fonts));
    for (const Value& font : list) {
        if (font.is_text()) {
            add_font(font, 0, folder, scene);
            continue;
        }
        const Table table = font.table();
        table.allow_only({"file", "face"});
        const Value* face = table.find("face");
        add_font(table.require("file"), face != nullptr ? static_cast<int>(face->number(faces, true)) : 0, folder,
                 scene);
    }
}

}  // namespace lunge::inline io
