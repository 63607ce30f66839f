#include "io/gltf/gltf_accessor.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

using Component = Accessor::Type;

std::size_t size_of(Component type) {
    return type <= Component::u8 ? 1 : (type <= Component::u16 ? 2 : 4);
}

Component component_of(const Node& owner) {
    constexpr std::array all{Component::i8,  Component::u8,  Component::i16,
                             Component::u16, Component::u32, Component::f32};
    const Node given = owner.require("componentType");
    const auto type = static_cast<Component>(given.whole_number());
    if (std::ranges::count(all, type) == 0) given.refuse(given.text() + " is no type of number");
    return type;
}

template <class Number>
double number_at(const char* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<double>(number);
    return normalized ? std::max(-1.0, value / static_cast<double>(std::numeric_limits<Number>::max())) : value;
}

}  // namespace

double Accessor::at(std::size_t row, std::size_t column) const {
    if (bytes == nullptr) return 0;
    const char* first = bytes + row * stride + column * size_of(type);
    switch (type) {
    case Type::i8:
        return number_at<std::int8_t>(first, normalized);
    case Type::u8:
        return number_at<std::uint8_t>(first, normalized);
    case Type::i16:
        return number_at<std::int16_t>(first, normalized);
    case Type::u16:
        return number_at<std::uint16_t>(first, normalized);
    case Type::u32:
        return number_at<std::uint32_t>(first, false);
    case Type::f32:
        break;
    }
    return number_at<float>(first, false);
}

const Accessor& Accessors::get(const Node& index, std::size_t columns) {
    const Node& node = file_.item("accessors", index);
    auto known = known_.find(index.whole_number());
    if (known == known_.end()) known = known_.emplace(index.whole_number(), read(node)).first;
    if (known->second.columns < columns)
        index.refuse("its accessor needs " + std::to_string(columns) + " numbers in each element");
    return known->second;
}

Accessor Accessors::read(const Node& accessor) {
    constexpr std::array<std::string_view, 5> shapes{"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"};
    const Node shape = accessor.require("type");
    const auto place = static_cast<std::size_t>(std::ranges::find(shapes, shape.text()) - shapes.begin());
    if (place == shapes.size()) shape.refuse(in_quotes(shape.text()) + " is of no use in a mesh");
    const std::size_t columns = place < 4 ? place + 1 : 16;
    Accessor read{.rows = accessor.require("count").whole_number(),
                  .columns = columns,
                  .type = component_of(accessor),
                  .normalized = accessor.flag("normalized", false)};
    if (accessor.find("bufferView")) read = over_view(accessor, read, true);
    const std::optional<Node> sparse = accessor.find("sparse");
    return sparse ? with_sparse(*sparse, read) : read;
}

Accessor Accessors::over_view(const Node& owner, Accessor shape, bool may_stride) {
    const Node index = owner.require("bufferView");
    const std::string_view view = file_.view_bytes(index);
    const std::uint64_t row_size = shape.columns * size_of(shape.type);
    const std::uint64_t given = may_stride ? file_.item("bufferViews", index).whole_number("byteStride", 0) : 0;
    const std::uint64_t stride = given > 0 ? given : row_size;
    const std::uint64_t offset = owner.whole_number("byteOffset", 0);
    if (stride < row_size) owner.refuse("its elements are longer than the stride of its buffer view");
    if (shape.rows == 0) return shape;
    if (offset + row_size > view.size() || shape.rows - 1 > (view.size() - offset - row_size) / stride)
        owner.refuse("its " + counted(shape.rows, "element") + " would run past the end of its buffer view");
    shape.bytes = view.data() + offset;
    shape.stride = static_cast<std::size_t>(stride);
    return shape;
}

Accessor Accessors::with_sparse(const Node& sparse, const Accessor& base) {
    Accessor changes = base;
    changes.rows = sparse.require("count").whole_number();
    changes = over_view(sparse.require("values"), changes, false);
    const Node indices = sparse.require("indices");
    const Accessor places = over_view(indices, {.rows = changes.rows, .type = component_of(indices)}, false);

    Accessor dense = base;
    dense.stride = base.columns * size_of(base.type);
    std::string& room = file_.make_room(sparse, std::uint64_t{base.rows} * dense.stride);
    for (std::size_t row = 0; base.bytes != nullptr && row < base.rows; ++row)
        std::memcpy(&room[row * dense.stride], base.bytes + row * base.stride, dense.stride);
    if (changes.rows > base.rows) sparse.refuse("it changes more elements than its accessor has");
    for (std::size_t change = 0; change < changes.rows; ++change) {
        const double row = places.at(change);
        if (!(row >= 0 && row < static_cast<double>(base.rows)))
            indices.refuse("one of them is past the end of the accessor");
        std::memcpy(&room[static_cast<std::size_t>(row) * dense.stride], changes.bytes + change * changes.stride,
                    dense.stride);
    }
    dense.bytes = room.data();
    return dense;
}

}  // namespace lunge::inline io
