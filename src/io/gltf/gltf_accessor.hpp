#pragma once

#include "collide/precise.hpp"
#include "io/gltf/gltf_file.hpp"

namespace lunge::inline io {

/// Rows of numbers in memory that something else owns. All of them are known to lie within it.
struct Accessor {
    /// With the numbers that glTF gives them.
    enum class Type : std::uint32_t { i8 = 5120, u8 = 5121, i16 = 5122, u16 = 5123, u32 = 5125, f32 = 5126 };

    [[nodiscard]] double at(std::size_t row, std::size_t column = 0) const;
    [[nodiscard]] Precise point(std::size_t row) const { return {at(row, 0), at(row, 1), at(row, 2)}; }

    const char* bytes = nullptr;  ///< With none, every number is 0.
    std::size_t stride = 0;
    std::size_t rows = 0;
    std::size_t columns = 1;
    Type type = Type::f32;
    bool normalized = false;
};

/// Reads a file's accessors, each only once.
class Accessors {
public:
    explicit Accessors(GltfFile& file) : file_(file) {}

    /// The one that a value points to, which must have at least so many columns.
    const Accessor& get(const Node& index, std::size_t columns);

private:
    Accessor read(const Node& accessor);
    Accessor over_view(const Node& owner, Accessor shape, bool may_stride);
    Accessor with_sparse(const Node& sparse, const Accessor& base);

    GltfFile& file_;
    std::map<std::uint32_t, Accessor> known_;
};

}  // namespace lunge::inline io
