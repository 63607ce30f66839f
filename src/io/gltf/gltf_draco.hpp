#pragma once

#include "io/gltf/gltf_accessor.hpp"

namespace lunge::inline io {

/// A primitive's KHR_draco_mesh_compression, decoded.
class DracoMesh {
public:
    /// It refuses data that holds more triangles than the primitive says.
    DracoMesh(const Node& packed, std::string_view source, std::size_t most_triangles);
    DracoMesh(const DracoMesh&) = delete;
    DracoMesh& operator=(const DracoMesh&) = delete;
    ~DracoMesh();

    [[nodiscard]] Accessor indices() const;

    /// It lasts as long as this. `described` is the file's own accessor for it.
    [[nodiscard]] std::optional<Accessor> attribute(const std::string& name, const Accessor& described);

private:
    struct Data;
    Node packed_;
    std::unique_ptr<Data> data_;
};

}  // namespace lunge::inline io
