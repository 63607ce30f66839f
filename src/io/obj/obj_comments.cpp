#include "io/obj/obj_comments.hpp"

#include <algorithm>
#include <array>

#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

std::string_view without_obj_comment(std::string_view line) {
    constexpr std::array<std::string_view, 6> naming{"o", "g", "usemtl", "mtllib", "newmtl", "map_kd"};
    constexpr std::size_t none = std::string_view::npos;
    std::size_t hash = line.find('#');
    if (hash == none) return line;
    const std::string_view statement = line.substr(line.find_first_not_of(" \t"));
    if (std::ranges::count(naming, lowercase(statement.substr(0, statement.find_first_of(" \t")))) == 0)
        return line.substr(0, hash);
    const auto is_gap = [line](std::size_t at) { return at == line.size() || line[at] == ' ' || line[at] == '\t'; };
    const std::size_t last_of_a_word = line.find_last_not_of("0123456789 \t");
    for (; hash != none; hash = line.find('#', hash + 1)) {
        const bool is_number_sign = hash == last_of_a_word && hash < line.find_last_not_of(" \t");
        if (is_gap(hash - 1) && is_gap(hash + 1) && !is_number_sign) break;
    }
    return line.substr(0, hash);
}

std::string shorter_obj_name(std::string_view name) {
    const std::size_t last_of_a_word = name.find_last_not_of("0123456789 ");
    for (std::size_t at = 1; at < name.size(); ++at) {
        const bool is_numbered = at + 1 < name.size() && name[at + 1] >= '0' && name[at + 1] <= '9';
        if (name[at] == '#' && !is_numbered && at != last_of_a_word)
            return std::string(name.substr(0, name.find_last_not_of(" \t", at - 1) + 1));
    }
    return std::string(name);
}

FilePath file_of_obj_name(const FilePath& folder, const std::string& name) {
    const FilePath whole = resolve_reference(folder, name);
    const FilePath shorter = resolve_reference(folder, shorter_obj_name(name));
    return !whole.is_file() && shorter.is_file() ? shorter : whole;
}

}  // namespace lunge::inline io
