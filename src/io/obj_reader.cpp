#include "io/obj_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "core/text.hpp"
#include "io/refusal.hpp"
#include "io/text_file.hpp"
#include "io/triangulate.hpp"

namespace lunge {
namespace {

constexpr std::size_t most_corners = 4096;

// These say nothing about shape.
constexpr std::array<std::string_view, 7> harmless{"vt", "vn", "o", "g", "s", "usemtl", "mtllib"};

template <class Number>
bool parse_whole_word(std::string_view word, Number& value) {
    if (word.size() > 1 && word[0] == '+' && word[1] != '-') word.remove_prefix(1);
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc{} && end == word.data() + word.size();
}

class ObjReader {
public:
    explicit ObjReader(const std::filesystem::path& path)
        : file_(path_text(path)), text_(read_text_file(path, most_obj_megabytes)) {}

    LevelFile read() {
        for (std::string_view rest = text_; !rest.empty();) {
            read_words(rest);
            if (!words_.empty()) read_statement();
        }
        LevelFile level;
        add_triangles(level);
        if (level.triangles.empty()) throw Refusal({.cause = "it has no faces, so nothing to stand on", .file = file_});
        for (const auto& [keyword, skipped] : skipped_) {
            const std::string count = std::to_string(skipped.count) + (skipped.count == 1 ? " line" : " lines");
            level.warnings.push_back(
                {.cause = "left out " + count + " of " + in_quotes(keyword) + ": only faces are solid",
                 .file = file_,
                 .line = skipped.first_line});
        }
        return level;
    }

private:
    struct Polygon {
        std::size_t corners = 0;
        int line = 0;
    };
    struct Skipped {
        int first_line = 0;
        std::size_t count = 0;
    };

    [[nodiscard]] Refusal refusal(std::string cause) const {
        return Refusal({.cause = std::move(cause), .file = file_, .line = line_});
    }

    // One statement, which goes on past the end of a line that ends in a backslash.
    void read_words(std::string_view& rest) {
        constexpr std::string_view blanks = " \t\f\v\x1a";
        words_.clear();
        for (bool continued = true; continued && !rest.empty();) {
            ++line_;
            std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            line = line.substr(0, line.find('#'));
            line = line.substr(0, line.find_last_not_of(blanks) + 1);
            continued = line.ends_with('\\');
            if (continued) line.remove_suffix(1);
            for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
                const std::size_t end = line.find_first_of(blanks, start);
                words_.push_back(line.substr(start, end - start));
                if (words_.size() > most_corners + 1) {
                    throw refusal("a line has more than the limit of " + std::to_string(most_corners) + " items");
                }
                start = line.find_first_not_of(blanks, end);
            }
        }
    }

    void read_statement() {
        constexpr std::size_t most_skipped_keywords = 16;
        const std::string keyword = lowercase(words_[0]);
        if (keyword == "v") {
            read_vertex();
        } else if (keyword == "f") {
            read_face();
        } else if (std::ranges::find(harmless, keyword) == harmless.end()) {
            ++skipped_.try_emplace(keyword, Skipped{line_}).first->second.count;
            if (skipped_.size() > most_skipped_keywords) {
                throw refusal("it does not look like an OBJ file: " + in_quotes(keyword) +
                              " is one of many unknown words");
            }
        }
    }

    [[nodiscard]] float coordinate(std::string_view word) const {
        double value = 0;
        if (!parse_whole_word(word, value) || !std::isfinite(value)) {
            const bool comma = word.find(',') != std::string_view::npos;
            throw refusal(in_quotes(word) + " is not a number" + (comma ? "; write decimals with a point" : ""));
        }
        if (std::abs(value) > largest_coordinate) throw refusal(in_quotes(word) + " is beyond the limit of 1e6");
        return static_cast<float>(value);
    }

    void read_vertex() {
        if (words_.size() < 4) throw refusal("a vertex needs three numbers");
        vertices_.push_back({coordinate(words_[1]), coordinate(words_[2]), coordinate(words_[3])});
        // A weight or a colour may follow.
        for (std::size_t i = 4; i < words_.size(); ++i) static_cast<void>(coordinate(words_[i]));
    }

    void read_face() {
        if (words_.size() < 4) throw refusal("a face needs at least three corners");
        for (std::size_t i = 1; i < words_.size(); ++i) {
            std::int64_t index = 0;
            if (!parse_whole_word(words_[i].substr(0, words_[i].find('/')), index) || index == 0) {
                throw refusal(in_quotes(words_[i]) + " is not a vertex index; they count from 1");
            }
            if (index < -std::ssize(vertices_))
                throw refusal(in_quotes(words_[i]) + " counts back past the first vertex");
            indices_.push_back(static_cast<std::size_t>(index < 0 ? std::ssize(vertices_) + index : index - 1));
        }
        polygons_.push_back({words_.size() - 1, line_});
    }

    // Left to the end, because some files list a face before its vertices.
    void add_triangles(LevelFile& level) {
        std::vector<Vec3> corners;
        std::size_t next = 0;
        for (const Polygon& polygon : polygons_) {
            line_ = polygon.line;
            corners.clear();
            for (std::size_t i = 0; i < polygon.corners; ++i) {
                const std::size_t index = indices_[next++];
                if (index >= vertices_.size()) {
                    throw refusal("a face uses vertex " + std::to_string(index + 1) + ", but the file has only " +
                                  std::to_string(vertices_.size()));
                }
                corners.push_back(vertices_[index]);
            }
            triangulate(corners, level.triangles);
        }
    }

    std::string file_;
    std::string text_;
    int line_ = 0;
    std::vector<std::string_view> words_;
    std::vector<Vec3> vertices_;
    std::vector<std::size_t> indices_;
    std::vector<Polygon> polygons_;
    std::map<std::string, Skipped> skipped_;
};

}  // namespace

LevelFile read_obj(const std::filesystem::path& path) {
    return ObjReader(path).read();
}

}  // namespace lunge
