#include "io/obj/mtl_reader.hpp"

#include "io/obj/obj_comments.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::inline io {
namespace {

using Words = std::vector<std::string_view>;

// From one word to the last, with the spaces between.
std::string rest_from(const Words& words, std::size_t first) {
    return {words[first].data(), words.back().data() + words.back().size()};
}

// Options such as "-s 2 2 1" or "-clamp on" come before the name of the file.
std::string texture_name(const Words& words) {
    std::size_t at = 1;
    while (at + 2 < words.size() && words[at].starts_with('-')) {
        at += 2;
        while (at + 1 < words.size() && parse_number<double>(words[at])) ++at;
    }
    return rest_from(words, at);
}

void read_setting(const Words& words, const Error& place, Scenery::Material& material) {
    const auto number = [&](std::size_t index) {
        const Result<double> value = finite_number(words[std::min(index, words.size() - 1)]);
        if (!value) refuse_at(place, value.error().cause);
        return *value;
    };
    const std::string keyword = lowercase(words[0]);
    if (keyword == "kd" && !material.image) material.color = screen_color(number(1), number(2), number(3));
    if (keyword != "d") return;
    material.opacity = static_cast<float>(std::clamp(number(words.size()), 0.0, 1.0));
    material.blends = material.opacity < 1;
}

}  // namespace

bool read_mtl(const FilePath& path, MeshFile& meshes, std::map<std::string, std::uint32_t>& by_name) {
    constexpr std::size_t most_megabytes = 16;
    meshes.files.push_back(path);
    try {
        const std::string text = read_text_file(path, most_megabytes);
        Error place{.file = path_text(path)};
        bool begun = false;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            ++place.line;
            const Words words = split(without_obj_comment(line), " \t");
            if (words.size() < 2) continue;
            if (lowercase(words[0]) == "newmtl") {
                const std::string name = lowercase(rest_from(words, 1));
                by_name[name] = static_cast<std::uint32_t>(meshes.materials.size());
                by_name.try_emplace(shorter_obj_name(name), by_name[name]);
                meshes.materials.emplace_back();
                begun = true;
            } else if (begun && lowercase(words[0]) == "map_kd") {
                Scenery::Material& material = meshes.materials.back();
                material.image = meshes.add_image(file_of_obj_name(path.parent_path(), texture_name(words)));
                if (material.image) material.color.reset();
            } else if (begun) {
                read_setting(words, place, meshes.materials.back());
            }
        }
        return true;
    } catch (const Refusal& refusal) {
        meshes.warn("some materials are left out: " + refusal.error().message());
        return false;
    }
}

}  // namespace lunge::inline io
