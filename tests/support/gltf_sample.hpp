#pragma once

#include <cstring>
#include <span>
#include <string>
#include <vector>

namespace lunge::test {

template <class T>
std::string bytes_of(const std::vector<T>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

/// A GLB file. The JSON's first buffer is `binary`.
inline std::string glb_of(std::string json, std::string binary) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    binary.resize((binary.size() + 3) / 4 * 4);
    const auto word = [](std::size_t value) { return bytes_of(std::vector{static_cast<std::uint32_t>(value)}); };
    return "glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) + "JSON" + json +
           word(binary.size()) + std::string("BIN\0", 4) + binary;
}

/// Puts a glTF together from pieces of JSON. Accessor 0 is the corners of a square 2 m wide, accessor 1 is the indices
/// that make it face up, and mesh 0 is those two.
struct GltfSample {
    GltfSample() {
        accessor(bytes_of<float>({-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1}),
                 R"("componentType":5126,"type":"VEC3","count":4)");
        accessor(bytes_of<std::uint16_t>({0, 1, 2, 0, 2, 3}), R"("componentType":5123,"type":"SCALAR","count":6)");
    }

    /// Each returns its index.
    std::string view(const std::string& bytes, const std::string& keys = "") {
        views.push_back("{" + range(bytes) + keys + "}");
        return std::to_string(views.size() - 1);
    }
    std::string accessor(const std::string& bytes, const std::string& keys, const std::string& view_keys = "") {
        accessors.push_back("{" + (bytes.empty() ? "" : R"("bufferView":)" + view(bytes, view_keys) + ",") + keys +
                            "}");
        return std::to_string(accessors.size() - 1);
    }

    /// Adds bytes to the buffer, and returns the keys that say where they are.
    std::string range(const std::string& bytes) {
        std::string keys = R"("buffer":0,"byteOffset":)" + std::to_string(binary.size()) + R"(,"byteLength":)" +
                           std::to_string(bytes.size());
        binary += bytes;
        binary.resize((binary.size() + 3) / 4 * 4);
        return keys;
    }

    [[nodiscard]] std::string json(const std::string& uri = "") const {
        const auto joined = [](const std::vector<std::string>& items) {
            std::string text;
            for (const std::string& item : items) text += (text.empty() ? "" : ",\n") + item;
            return text;
        };
        return R"({"asset":{"version":"2.0"},"nodes":[)" + nodes + R"(],"meshes":[{"primitives":[{)" + primitive +
               "}]" + mesh_keys + "}" + more_meshes + R"(],"accessors":[)" + joined(accessors) +
               R"(],"bufferViews":[)" + joined(views) + R"(],"buffers":[{"byteLength":)" +
               std::to_string(binary.size()) + (uri.empty() ? "" : R"(,"uri":")" + uri + '"') + "}]" + root_keys + "}";
    }
    [[nodiscard]] std::string glb() const { return glb_of(json(), binary); }

    std::string nodes = R"({"mesh":0,"scale":[9,1,9]})";
    std::string primitive = R"("attributes":{"POSITION":0},"indices":1)";
    // Each of these begins with a comma.
    std::string mesh_keys;
    std::string more_meshes;
    std::string root_keys;
    std::vector<std::string> accessors;
    std::vector<std::string> views;
    std::string binary;
};

/// The same square, stored in each of these ways.
GltfSample draco_sample(bool sequential = false);
GltfSample meshopt_sample();
GltfSample sparse_sample();

/// It has a hierarchy, instances, markers, a hull and a textured material.
GltfSample busy_sample();

/// An upright square whose top follows the joint "spine". The clip "Run" lowers "hips" by 1 m over a second, and
/// "Punch" turns the spine a quarter turn about y.
GltfSample skinned_sample();

}  // namespace lunge::test
