#include "io/gltf/gltf_draco.hpp"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

namespace lunge::inline io {
namespace {

// Draco sets memory aside by these counts before it finds out whether they are true.
bool has_modest_counts(draco::DecoderBuffer buffer, std::size_t most_triangles) {
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return false;
    if (header.version_major != 2 || header.version_minor != 2 || header.encoder_type != draco::TRIANGULAR_MESH)
        return false;
    buffer.set_bitstream_version(draco::kDracoMeshBitstreamVersion);
    if (draco::GeometryMetadata unused;
        (header.flags & METADATA_FLAG_MASK) != 0 && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &unused))
        return false;
    const bool is_sequential = header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING;
    std::uint8_t traversal = 0;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    if ((!is_sequential && !buffer.Decode(&traversal)) || !draco::DecodeVarint(&first, &buffer) ||
        !draco::DecodeVarint(&second, &buffer))
        return false;
    return (is_sequential ? first : second) <= most_triangles && std::max(first, second) <= 3 * most_level_triangles;
}

}  // namespace

struct DracoMesh::Data {
    std::unique_ptr<draco::Mesh> mesh;
    std::vector<std::uint32_t> indices;
    std::deque<std::vector<float>> attributes;
};

DracoMesh::DracoMesh(const Node& packed, std::string_view source, std::size_t most_triangles)
    : packed_(packed), data_(std::make_unique<Data>()) {
    draco::DecoderBuffer buffer;
    buffer.Init(source.data(), source.size());
    if (!has_modest_counts(buffer, most_triangles))
        packed.refuse("its data is damaged: it is not the Draco mesh that the primitive describes");
    try {
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok()) packed.refuse("its data is damaged: " + decoded.status().error_msg_string());
        data_->mesh = std::move(decoded).value();
    } catch (const std::logic_error&) {
        packed.refuse("its data is damaged");
    }
    for (draco::FaceIndex face(0); face < data_->mesh->num_faces(); ++face) {
        for (const draco::PointIndex& corner : data_->mesh->face(face)) data_->indices.push_back(corner.value());
    }
}

DracoMesh::~DracoMesh() = default;

Accessor DracoMesh::indices() const {
    return {reinterpret_cast<const char*>(data_->indices.data()), sizeof(std::uint32_t), data_->indices.size(), 1,
            Accessor::Type::u32};
}

std::optional<Accessor> DracoMesh::attribute(const std::string& name, const Accessor& described) {
    const std::optional<Node> id = packed_.require("attributes").find(name.c_str());
    if (!id) return std::nullopt;
    const draco::PointAttribute* attribute = data_->mesh->GetAttributeByUniqueId(id->whole_number());
    const std::size_t rows = data_->mesh->num_points();
    const std::size_t columns = described.columns;
    if (attribute == nullptr || (!attribute->is_mapping_identity() && attribute->indices_map_size() < rows))
        id->refuse("the Draco data has no such attribute");
    // Draco scales whole numbers itself if it was told that they are normalised.
    const bool is_scaled =
        !described.normalized || attribute->normalized() || attribute->data_type() > draco::DT_UINT16;
    constexpr std::array<float, 4> largest{127, 255, 32767, 65535};
    const float divisor = is_scaled || attribute->data_type() < draco::DT_INT8
                              ? 1
                              : largest[static_cast<std::size_t>(attribute->data_type() - draco::DT_INT8)];
    std::vector<float>& values = data_->attributes.emplace_back(rows * columns);
    for (std::uint32_t row = 0; row < rows; ++row) {
        const draco::AttributeValueIndex index = attribute->mapped_index(draco::PointIndex(row));
        if (index.value() >= attribute->size() ||
            !attribute->ConvertValue(index, static_cast<std::int8_t>(columns), &values[row * columns]))
            id->refuse("its Draco data is damaged");
    }
    for (float& value : values) value /= divisor;
    return Accessor{reinterpret_cast<const char*>(values.data()), columns * sizeof(float), rows, columns};
}

}  // namespace lunge::inline io
