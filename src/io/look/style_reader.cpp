#include <algorithm>

#include "io/scene/main_file.hpp"
#include "io/scene/text_reader.hpp"
#include "io/text/colors.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/scene.hpp"

namespace lunge {
namespace {

namespace fs = std::filesystem;

constexpr int style_version = 1;
constexpr std::size_t most_style_megabytes = 1;
constexpr std::size_t most_chained_styles = 8;

void read_member(const Value& value, const StyleKey& /*key*/, bool& member) {
    member = value.flag();
}

void read_member(const Value& value, const StyleKey& key, float& member) {
    member = static_cast<float>(value.number(key.range));
}

void read_member(const Value& value, const StyleKey& key, Vec2& member) {
    member = value.pair();
    for (const Value& item : value.list()) static_cast<void>(item.number(key.range));
}

void read_member(const Value& value, const StyleKey& /*key*/, Vec3& member) {
    member = read_light(value);
}

void read_member(const Value& value, const StyleKey& key, std::string& member) {
    constexpr std::size_t longest = 100;
    member = key.choices.empty() ? value.text() : std::string(key.choices[value.choice(key.choices)]);
    if (member.size() > longest) value.refuse("is longer than the limit of " + std::to_string(longest) + " bytes");
}

// Lays styles over one another, each after its base.
class StyleReader {
public:
    /// It notes the files and texts that it reads in the scene. With no scene, a style cannot name a file.
    StyleReader(std::span<const NamedStyle> named, Scene* scene) : named_(named), scene_(scene) {}
    StyleReader(const StyleReader&) = delete;
    StyleReader& operator=(const StyleReader&) = delete;
    ~StyleReader() = default;

    /// `place` is where the name is written.
    void read_named(const std::string& name, const FilePath& folder, const Error& place) {
        if (++chained_ > most_chained_styles) {
            refuse_at(place, "a style is its own base, or the chain of bases is longer than the limit of " +
                                 std::to_string(most_chained_styles) + " styles");
        }
        if (scene_ != nullptr && lowercase(name).ends_with(".toml"))
            return read_file(resolve_reference(folder, name), place);
        std::vector<std::string_view> names;
        for (const NamedStyle& style : named_) {
            if (lowercase(style.name) == lowercase(name)) return read_text(style.text, std::string(style.name), folder);
            names.push_back(style.name);
        }
        refuse_at(place, in_quotes(name) + " is neither a built-in style nor a file's name that ends in .toml" +
                             suggestion(name, names));
    }

    void read_text(std::string_view text, const std::string& file, const FilePath& folder) {
        const Document document(text, file);
        const Table root = document.root();
        if (root.entries().empty() && scene_ != nullptr)
            scene_->warnings.push_back({.cause = "this style has no keys, so it is the plain one", .file = file});
        const Value* version = root.find("version");
        if (version != nullptr && version->number({1}, true) > style_version) {
            version->refuse("this file is for a newer Lunge; this one reads up to version " +
                            std::to_string(style_version));
        }
        if (const Value* base = root.find("base")) read_named(base->text(), folder, base->error({}));
        read_table(root, "");
    }

    [[nodiscard]] const Style& style() const { return style_; }

private:
    void read_file(const FilePath& path, const Error& place) {
        const Result<std::string> text =
            catch_refusal(path_text(path), [&] { return read_text_file(path, most_style_megabytes); });
        if (!text) refuse_at(place, text.error().message());
        scene_->files.push_back(path);
        read_text(*text, path_text(path), path.parent_path());
    }

    // The keys and tables that stand directly in the table whose keys begin with `prefix`.
    [[nodiscard]] std::vector<std::string_view> names_under(const std::string& prefix) const {
        std::vector<std::string_view> names;
        for (const StyleKey& key : keys_) {
            if (!key.name.starts_with(prefix)) continue;
            const std::string_view rest = std::string_view(key.name).substr(prefix.size());
            const std::string_view name = rest.substr(0, rest.find('.'));
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
        return names;
    }

    void read_table(const Table& table, const std::string& prefix) {
        std::vector<std::string_view> names = names_under(prefix);
        if (prefix.empty()) {
            names.insert(names.end(), {"version", "base"});
        } else {
            refuse_strays(table, names);
        }
        table.allow_only(names);
        for (const Table::Entry& entry : table.entries()) read_value(entry.value, prefix + entry.key);
    }

    // In TOML, a line such as `fog = false` at the end of a file belongs to the last table.
    void refuse_strays(const Table& table, std::span<const std::string_view> known) const {
        for (const Table::Entry& entry : table.entries()) {
            const bool is_top_key = entry.key == "base" || !names_under(entry.key + ".").empty();
            if (is_top_key && std::ranges::count(known, entry.key) == 0)
                entry.value.refuse(in_quotes(entry.written) +
                                   " is not a known key here; move it above the first table of the file");
        }
    }

    void read_value(const Value& value, const std::string& name) {
        const bool is_table = !names_under(name + ".").empty();
        const auto same_names = std::ranges::count(keys_, name, &StyleKey::name);
        auto key = std::ranges::find(keys_, name, &StyleKey::name);
        // What has a switch is turned on by being given, unless it is given as a flag.
        if (same_names == (is_table ? 1 : 2)) {
            *std::get<bool*>(key++->member) = !value.is_flag() || value.flag();
            if (value.is_flag()) return;
        }
        if (is_table) return read_table(value.table(), name + ".");
        if (name == "hud.goal_label" && scene_ != nullptr) shown_text(value, scene_->appearance);
        if (same_names > 0) std::visit([&](auto* member) { read_member(value, *key, *member); }, key->member);
    }

    std::span<const NamedStyle> named_;
    Scene* scene_;
    std::size_t chained_ = 0;
    Style style_;
    std::vector<StyleKey> keys_ = keys_of(style_);
};

}  // namespace

std::optional<Error> load_style(Scene& scene, std::span<const NamedStyle> named) {
    Appearance& appearance = scene.appearance;
    if (appearance.style_name.empty()) return std::nullopt;
    const FilePath folder = main_file_of(scene).parent_path();
    const Result<Style> style = catch_refusal(scene.file, [&] {
        StyleReader reader(named, &scene);
        reader.read_named(appearance.style_name, folder, {{}, "game.style", scene.file, appearance.style_line});
        return reader.style();
    });
    if (!style) return style.error();
    appearance.style = *style;
    return std::nullopt;
}

Result<Style> parse_style(std::string_view text, const std::string& file) {
    return catch_refusal(file, [&] {
        StyleReader reader({}, nullptr);
        reader.read_text(text, file, {nullptr, {}});
        return reader.style();
    });
}

}  // namespace lunge
