#pragma once

#include <map>

#include "io/text/document.hpp"
#include "io/text/file_path.hpp"
#include "lunge/io/figure.hpp"

namespace lunge::figures {

bool names_a_file(std::string_view name);
bool is_builtin(std::string_view name);

/// The message for a name that is neither.
std::string unknown_figure(std::string_view name);

/// A figure's file and those of its bases, read as one.
class Layers {
public:
    struct Layer {
        Table root;
        std::filesystem::path path;  ///< Empty if it is built in.
    };

    /// Over those before it.
    void add(Layer layer) { layers_.push_back(std::move(layer)); }
    [[nodiscard]] const std::vector<Layer>& all() const { return layers_; }

    /// From the last file that has it, or null.
    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] std::optional<Figure::Reference> find_reference(std::string_view key) const;

    /// The entries of a table such as `joints`. One takes the place of a base's of the same name, `false` removes
    /// that, and a pose may say which it comes `before`.
    [[nodiscard]] std::vector<Table::Entry> section(std::string_view key) const;

private:
    std::vector<Layer> layers_;
};

/// Parses each file once, however many figures are based on it. The layers that it gives refer to it.
class Files {
public:
    /// With no file system, they are on disk.
    explicit Files(const FileSystem* file_system) : file_system_(file_system) {}

    [[nodiscard]] FilePath path_of(const Figure::Reference& figure) const {
        return resolve_reference({file_system_, figure.folder}, figure.name);
    }

    /// Throws `Refusal`.
    Layers open(const Figure::Reference& figure);

private:
    using Chain = std::vector<const Document*>;

    const Document& parse(const Figure::Reference& figure, std::filesystem::path& path);
    void add_with_bases(const Figure::Reference& figure, Chain& open, Chain& added, Layers& layers);

    const FileSystem* file_system_;
    std::map<std::string, Document> documents_;
};

}  // namespace lunge::figures
