#include "io/look/figure_files.hpp"

#include <algorithm>

#include "builtin_figures.hpp"
#include "io/look/figure_numbers.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"

namespace lunge::figures {
namespace {

constexpr std::size_t most_megabytes = 1;
constexpr std::size_t most_files = 32;
constexpr std::size_t most_entries = 1024;

const BuiltinFile* find_builtin(std::string_view name) {
    const std::string key = lowercase(name);
    for (const BuiltinFile& file : builtin_files) {
        if (file.name == key) return &file;
    }
    return nullptr;
}

void check_keys(const Table& root) {
    const Value* version = root.find("version");
    if (version != nullptr && version->number({1}, true) > Figure::version)
        version->refuse("this file is for a newer Lunge; this one reads up to version " +
                        std::to_string(Figure::version));
    root.allow_only({"version", "base",     "height",     "radius", "ease",   "sight_cone", "hum",   "hit",
                     "far",     "hands",    "glove",      "gun",    "held",   "stance",     "sound", "tracer",
                     "colors",  "controls", "conditions", "joints", "shapes", "poses"});
}

void lay_over(std::vector<Table::Entry>& entries, const Table::Entry& entry, bool is_pose) {
    const auto named = [&entries](const std::string& key) {
        return std::ranges::find(entries, key, &Table::Entry::key);
    };
    const auto refuse_unknown = [&entries](const Value& value, const std::string& key, const std::string& cause) {
        std::vector<std::string_view> known;
        known.reserve(entries.size());
        for (const Table::Entry& other : entries) known.emplace_back(other.key);
        value.refuse(cause + suggestion(key, known));
    };
    const bool removes = entry.value.is_flag() && !entry.value.flag();
    auto place = named(entry.key);
    if (place != entries.end()) {
        place = entries.erase(place);
    } else if (removes) {
        refuse_unknown(entry.value, entry.key, "the base has no " + in_quotes(entry.written) + " to remove");
    }
    if (removes) return;
    if (is_pose) {
        const Table pose = entry.value.table();
        const Value* before = pose.find("before");
        if (before != nullptr) place = named(lowercase(before->text()));
        if (before != nullptr && place == entries.end())
            refuse_unknown(*before, before->text(), "there is no earlier pose " + in_quotes(before->text()));
    }
    if (entries.size() == most_entries)
        entry.value.refuse("there are more than the limit of " + std::to_string(most_entries));
    entries.insert(place, entry);
}

}  // namespace

bool names_a_file(std::string_view name) {
    return lowercase(name).ends_with(Figure::extension);
}

bool is_builtin(std::string_view name) {
    return find_builtin(name) != nullptr;
}

std::string unknown_figure(std::string_view name) {
    const bool is_a_path = name.find_first_of("./\\") != std::string_view::npos;
    return "there is no figure " + in_quotes(name) +
           (is_a_path ? "; the name of a figure file ends in " + std::string(Figure::extension)
                      : suggestion(name, builtin_figure_names()));
}

const Value* Layers::find(std::string_view key) const {
    const Value* last = nullptr;
    for (const Layer& layer : layers_) {
        if (const Value* value = layer.root.find(key)) last = value;
    }
    return last;
}

std::optional<Figure::Reference> Layers::find_reference(std::string_view key) const {
    std::optional<Figure::Reference> last;
    for (const Layer& layer : layers_) {
        if (const Value* value = layer.root.find(key))
            last = {value->text(), layer.path.parent_path(), value->error({})};
    }
    return last;
}

std::vector<Table::Entry> Layers::section(std::string_view key) const {
    std::vector<Table::Entry> entries;
    for (const Layer& layer : layers_) {
        const Value* value = layer.root.find(key);
        if (value == nullptr) continue;
        const Table table = value->table();
        for (const Table::Entry& entry : table.entries()) lay_over(entries, entry, key == "poses");
    }
    return entries;
}

const Document& Files::parse(const Figure::Reference& figure, std::filesystem::path& path) {
    if (const BuiltinFile* file = find_builtin(figure.name)) {
        const std::string shown = std::string(file->name) + std::string(Figure::extension) + " (built in)";
        return documents_.try_emplace(shown, file->text, shown).first->second;
    }
    if (!names_a_file(figure.name)) refuse_at(figure.place, unknown_figure(figure.name));
    path = path_of(figure).plain();
    const std::string key = path_text(path.lexically_normal());
    if (const auto known = documents_.find(key); known != documents_.end()) return known->second;
    std::string text;
    try {
        text = read_text_file({file_system_, path}, most_megabytes);
    } catch (const Refusal& refusal) {
        refuse_at(figure.place, refusal.error().message());
    }
    return documents_.try_emplace(key, text, path_text(path)).first->second;
}

void Files::add_with_bases(const Figure::Reference& figure, Chain& open, Chain& added, Layers& layers) {
    std::filesystem::path path;
    const Document& document = parse(figure, path);
    if (std::ranges::count(added, &document) > 0) return;
    if (std::ranges::count(open, &document) > 0)
        refuse_at(figure.place, "the bases go round in a circle, back to " + in_quotes(figure.name));
    if (open.size() + added.size() == most_files)
        refuse_at(figure.place,
                  "the figure is made of more than the limit of " + std::to_string(most_files) + " files");
    const Table root = document.root();
    check_keys(root);
    open.push_back(&document);
    if (const Value* base = root.find("base")) {
        for (const Value& name : items_of(*base))
            add_with_bases({name.text(), path.parent_path(), name.error({})}, open, added, layers);
    }
    open.pop_back();
    added.push_back(&document);
    layers.add({root, path});
}

Layers Files::open(const Figure::Reference& figure) {
    Layers layers;
    Chain open;
    Chain added;
    add_with_bases(figure, open, added, layers);
    return layers;
}

}  // namespace lunge::figures

namespace lunge {

std::vector<std::string_view> builtin_figure_names() {
    std::vector<std::string_view> names(figures::builtin_files.size());
    std::ranges::transform(figures::builtin_files, names.begin(), &figures::BuiltinFile::name);
    return names;
}

}  // namespace lunge
