#include "io/quake/quake_file.hpp"

#include <algorithm>

#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

class QuakeParser {
public:
    QuakeParser(std::string_view text, std::string file) : rest_(text), file_(std::move(file)) {}

    std::vector<QuakeEntity> parse() {
        constexpr std::size_t most_entities = 1'000'000;
        std::vector<QuakeEntity> entities;
        while (peek() != '\0') {
            if (entities.size() == most_entities)
                refuse("it has more than the limit of " + std::to_string(most_entities) + " entities");
            entities.push_back(entity());
        }
        return entities;
    }

private:
    static constexpr std::string_view blanks = " \t\n\f\v\x1a";

    [[noreturn]] void refuse(std::string cause) const { refuse_at({.file = file_, .line = line_}, std::move(cause)); }

    // The next letter that is not blank or in a comment. It is 0 at the end.
    char peek() {
        while (!rest_.empty()) {
            if (rest_.starts_with("//") || rest_[0] == ';') {
                rest_.remove_prefix(std::min(rest_.size(), rest_.find('\n')));
            } else if (blanks.find(rest_[0]) != std::string_view::npos) {
                line_ += rest_[0] == '\n' && rest_.size() > 1 ? 1 : 0;
                rest_.remove_prefix(1);
            } else {
                return rest_[0];
            }
        }
        return '\0';
    }

    [[noreturn]] void refuse_next(std::string_view wanted) {
        if (peek() == '\0') refuse("it is cut short: it ends where " + std::string(wanted) + " should be");
        refuse(in_quotes(rest_.substr(0, rest_.find_first_of(blanks))) + " stands where " + std::string(wanted) +
               " should be");
    }

    bool take(char letter) {
        if (peek() != letter) return false;
        rest_.remove_prefix(1);
        return true;
    }

    void expect(char letter) {
        if (!take(letter)) refuse_next(in_quotes({&letter, 1}));
    }

    std::string_view word(std::string_view ends, std::string_view wanted) {
        peek();
        const std::string_view found = rest_.substr(0, rest_.find_first_of(ends));
        if (found.empty()) refuse_next(wanted);
        rest_.remove_prefix(found.size());
        return found;
    }

    double number() {
        const Result<double> value = finite_number(word(" \t\n\f\v\x1a()[]{}/", "a number"));
        if (!value) refuse(value.error().cause);
        return *value;
    }

    // A backslash escapes a quote, unless it ends a Windows path at the end of the line.
    std::string quoted() {
        expect('"');
        for (std::size_t at = 0; at < rest_.size() && rest_[at] != '\n'; ++at) {
            if (rest_[at] != '"') continue;
            const std::size_t next = rest_.find_first_of("\"\n", at + 1);
            if (at > 0 && rest_[at - 1] == '\\' && next != std::string_view::npos && rest_[next] == '"') continue;
            std::string text(rest_.substr(0, at));
            rest_.remove_prefix(at + 1);
            return text;
        }
        refuse("a quote is not closed");
    }

    Precise point() {
        constexpr double farthest = 1e12;
        expect('(');
        const Precise read{number(), number(), number()};
        if (dot(read, read) > farthest * farthest) refuse("a point of this face is beyond the limit of 1e6 m");
        expect(')');
        return read;
    }

    QuakeFace face() {
        QuakeFace read{{point(), point(), point()}};
        if (peek() == '(') refuse("a face has more than three points");
        read.texture = lowercase(peek() == '"' ? quoted() : word(blanks, "a texture"));
        // Where the texture lies: Valve's two axes or two offsets, and then a turn and two scales.
        const bool is_valve = peek() == '[';
        for (int axis = 0; is_valve && axis < 2; ++axis) {
            expect('[');
            for (int part = 0; part < 4; ++part) number();
            expect(']');
        }
        for (int left = is_valve ? 3 : 5; left > 0; --left) number();
        // Quake 2 adds three numbers, and some later games more.
        for (int extra = 0; peek() != '(' && peek() != '}'; ++extra) {
            const auto flags = static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(number(), -1e10, 1e10)));
            if (extra < 2) (extra == 0 ? read.contents : read.surface) = flags;
        }
        return read;
    }

    void add_brush(QuakeEntity& entity) {
        constexpr std::size_t most_faces = 1024;
        // Finding a brush's corners takes time by the square of its faces.
        constexpr std::uint64_t most_work = 200'000'000;
        QuakeBrush brush{.line = line_};
        peek();
        if (rest_.starts_with("brushDef"))
            refuse("Quake 3's brush primitives are not read; save it as Standard, Valve or Quake 2");
        if (rest_.starts_with("patchDef")) {
            rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_of("{\n")));
            expect('{');
            while (!take('}')) word(" \t\n\f\v\x1a}", "'}'");
            expect('}');
            ++entity.patches;
            return;
        }
        while (!take('}')) {
            if (peek() != '(') refuse_next("a face or '}'");
            if (brush.faces.size() == most_faces)
                refuse("a brush has more than the limit of " + std::to_string(most_faces) + " faces");
            brush.faces.push_back(face());
        }
        work_ += brush.faces.size() * brush.faces.size();
        if (work_ > most_work)
            refuse("the squares of the brushes' numbers of faces come to more than the limit of " +
                   std::to_string(most_work));
        entity.brushes.push_back(std::move(brush));
    }

    QuakeEntity entity() {
        expect('{');
        QuakeEntity read{.place = {.file = file_, .line = line_}};
        while (!take('}')) {
            if (take('{')) {
                add_brush(read);
            } else if (peek() == '"') {
                const std::string key = lowercase(quoted());
                read.properties.set(key, quoted());
            } else {
                refuse_next("a key in quotes, a brush or '}'");
            }
        }
        read.type = lowercase(read.text("classname"));
        read.place.key = read.type.empty() ? "" : in_quotes(read.type);
        return read;
    }

    std::string_view rest_;
    std::string file_;
    int line_ = 1;
    std::uint64_t work_ = 0;
};

bool shows_quake_1(const QuakeEntity& entity) {
    constexpr std::array<std::string_view, 6> types{"item_key1",           "item_key2",        "item_sigil",
                                                    "trigger_changelevel", "func_episodegate", "func_bossgate"};
    return std::ranges::count(types, entity.type) > 0 || entity.properties.contains("wad");
}

bool shows_quake_2(const QuakeEntity& entity) {
    constexpr std::array<std::string_view, 9> types{"func_door_rotating", "func_water",      "func_explosive",
                                                    "func_areaportal",    "func_timer",      "trigger_key",
                                                    "trigger_always",     "misc_teleporter", "target_changelevel"};
    const auto has_its_faces = [](const QuakeBrush& brush) {
        return std::ranges::any_of(brush.faces, [](const QuakeFace& face) {
            return face.contents != 0 || face.surface != 0 || is_quake_2_texture(face.texture);
        });
    };
    return std::ranges::count(types, entity.type) > 0 || entity.type.starts_with("key_") ||
           std::ranges::any_of(entity.brushes, has_its_faces);
}

// TrenchBroom names the game in the first line.
bool is_for_quake_2(std::string_view text, const std::vector<QuakeEntity>& entities) {
    const std::string_view first_line = text.substr(0, text.find('\n'));
    if (first_line == "// Game: Quake 2" || first_line == "// Game: Quake") return first_line.ends_with('2');
    return std::ranges::none_of(entities, shows_quake_1) && std::ranges::any_of(entities, shows_quake_2);
}

}  // namespace

bool is_quake_2_texture(std::string_view texture) {
    return texture.size() > 4 && texture[0] == 'e' && texture[2] == 'u' && texture[4] == '/';
}

QuakeMap read_quake_map(const FilePath& path) {
    constexpr std::size_t most_megabytes = 256;
    const std::string text = read_text_file(path, most_megabytes);
    QuakeMap map{path_text(path), fingerprint_of(text), QuakeParser(text, path_text(path)).parse()};
    map.is_quake_2 = is_for_quake_2(text, map.entities);
    return map;
}

}  // namespace lunge::inline io
