#include "support/gltf_sample.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace lunge::test {

GltfSample draco_sample(bool sequential) {
    constexpr std::array<std::array<float, 3>, 4> corners{{{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    const int positions = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (const std::uint32_t face : {0U, 1U})
        builder.SetAttributeValuesForFace(positions, draco::FaceIndex(face), corners[0].data(),
                                          corners[face + 1].data(), corners[face + 2].data());
    draco::Encoder encoder;
    encoder.SetEncodingMethod(sequential ? draco::MESH_SEQUENTIAL_ENCODING : draco::MESH_EDGEBREAKER_ENCODING);
    draco::EncoderBuffer packed;
    if (!encoder.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok()) throw std::runtime_error("Draco cannot encode");

    GltfSample sample;
    sample.accessor("", R"("componentType":5126,"type":"VEC3","count":4)");
    sample.accessor("", R"("componentType":5123,"type":"SCALAR","count":6)");
    sample.primitive =
        R"("attributes":{"POSITION":2},"indices":3,"extensions":{"KHR_draco_mesh_compression":{"bufferView":)" +
        sample.view({packed.data(), packed.size()}) + R"(,"attributes":{"POSITION":0}}})";
    sample.root_keys = R"(,"extensionsRequired":["KHR_draco_mesh_compression"])";
    return sample;
}

GltfSample meshopt_sample() {
    constexpr std::int16_t one = 32767;
    const std::vector<std::int16_t> corners{-one, 0, -one, 0, -one, 0, one, 0, one, 0, one, 0, one, 0, -one, 0};
    const std::vector<unsigned> indices{0, 1, 2, 0, 2, 3};
    GltfSample sample;
    std::vector<unsigned char> packed(1024);
    const auto add = [&](std::size_t size, const std::string& how, const std::string& accessor) {
        sample.views.push_back(R"({"buffer":1,"byteLength":32,)" +
                               std::string(sample.views.size() == 2 ? R"("byteStride":8,)" : "") +
                               R"("extensions":{"EXT_meshopt_compression":{)" +
                               sample.range(bytes_of(packed).substr(0, size)) + how + "}}}");
        sample.accessor("", R"("bufferView":)" + std::to_string(sample.views.size() - 1) + accessor);
    };
    add(meshopt_encodeVertexBuffer(packed.data(), packed.size(), corners.data(), 4, 8),
        R"(,"mode":"ATTRIBUTES","byteStride":8,"count":4)",
        R"(,"componentType":5122,"normalized":true,"type":"VEC3","count":4)");
    add(meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), 6),
        R"(,"mode":"TRIANGLES","byteStride":2,"count":6)", R"(,"componentType":5123,"type":"SCALAR","count":6)");
    sample.primitive = R"("attributes":{"POSITION":2},"indices":3)";
    sample.root_keys = R"(,"extensionsRequired":["EXT_meshopt_compression","KHR_mesh_quantization"])";
    return sample;
}

GltfSample sparse_sample() {
    GltfSample sample;
    const std::string places = sample.view(bytes_of<std::uint8_t>({1, 3}));
    const std::string values = sample.view(bytes_of<float>({-1, 0, 1, 1, 0, -1}));
    sample.accessor(
        bytes_of<float>({-1, 0, -1, 7, 7, 7, 1, 0, 1, 7, 7, 7}),
        R"("componentType":5126,"type":"VEC3","count":4,"sparse":{"count":2,"indices":{"componentType":5121,"bufferView":)" +
            places + R"(},"values":{"bufferView":)" + values + "}}");
    sample.primitive = R"("attributes":{"POSITION":2},"indices":1)";
    return sample;
}

GltfSample skinned_sample() {
    GltfSample file;
    const auto floats = [&file](const std::vector<float>& numbers, const std::string& type, int count) {
        return file.accessor(bytes_of(numbers),
                             R"("componentType":5126,"type":")" + type + R"(","count":)" + std::to_string(count));
    };
    const std::string corners = floats({-1, 0, 0, 1, 0, 0, 1, 2, 0, -1, 2, 0}, "VEC3", 4);
    const std::string joints = file.accessor(bytes_of<std::uint8_t>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}),
                                             R"("componentType":5121,"type":"VEC4","count":4)");
    const std::string weights = floats({1, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0}, "VEC4", 4);
    const std::string binds = floats(
        {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, "MAT4", 2);
    const std::string times = floats({0, 1}, "SCALAR", 2);
    const auto clip = [&](const std::string& name, const std::string& target, const std::string& values) {
        return R"({"name":")" + name + R"(","channels":[{"sampler":0,"target":{)" + target +
               R"(}}],"samplers":[{"input":)" + times + R"(,"output":)" + values + "}]}";
    };
    const std::string run = clip("Run", R"("node":1,"path":"translation")", floats({0, 0, 0, 0, -1, 0}, "VEC3", 2));
    const std::string punch =
        clip("Punch", R"("node":2,"path":"rotation")", floats({0, 0, 0, 1, 0, 0.7071068F, 0, 0.7071068F}, "VEC4", 2));
    file.nodes = R"({"mesh":0,"skin":0},{"name":"hips","children":[2]},{"name":"spine","translation":[0,1,0]})";
    file.primitive = R"("indices":1,"attributes":{"POSITION":)" + corners + R"(,"JOINTS_0":)" + joints +
                     R"(,"WEIGHTS_0":)" + weights + "}";
    file.root_keys = R"(,"scenes":[{"nodes":[0,1]}],"skins":[{"joints":[1,2],"inverseBindMatrices":)" + binds +
                     R"(}],"animations":[)" + run + "," + punch + "]";
    return file;
}

GltfSample busy_sample() {
    GltfSample sample;
    sample.accessor(bytes_of<float>({0, 0, 0, 1, 1, 1, 1, 0}), R"("componentType":5126,"type":"VEC2","count":4)");
    sample.accessor(bytes_of<float>({30, 0, 0, 33, 0, 0, 36, 0, 0}), R"("componentType":5126,"type":"VEC3","count":3)");
    sample.primitive = R"("attributes":{"POSITION":0,"TEXCOORD_0":2},"indices":1,"material":0)";
    sample.nodes = R"({"name":"Floor","mesh":0,"scale":[20,1,20],"extras":{"tags":"grass, soft"}},
        {"name":"Group","translation":[0,0,-5],"rotation":[0,0.70710678,0,0.70710678],"children":[2,3]},
        {"name":"Player","translation":[1,1,0]},
        {"name":"Guard","translation":[6,0,0],"extras":{"Kind":"Grunt"}},
        {"name":"Tiles-convcol","mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":3}}}},
        {"name":"Exit","translation":[9,1,9],"scale":[2,1,2]},
        {"name":"Lift","mesh":0,"matrix":[1,0,0,0,0,1,0,0,0,0,1,0,-9,1,0,1],"extras":{"travel_y":3,"speed":1}})";
    sample.root_keys = R"(,"materials":[{"alphaMode":"MASK","pbrMetallicRoughness":{"baseColorFactor":[0.25,1,0,1],
        "baseColorTexture":{"index":0,"extensions":{"KHR_texture_transform":{"scale":[3,3],"offset":[0.5,0]}}}}}],
        "textures":[{"source":0,"sampler":0}],"samplers":[{"wrapT":33071}],"images":[{"uri":"data:image/png;base64,YWJj"}])";
    return sample;
}

}  // namespace lunge::test
