#include "io/mesh_file.hpp"

namespace lunge::inline io {
namespace {

constexpr std::size_t most_image_megabytes = 1024;

}  // namespace

std::optional<std::uint32_t> MeshFile::add_image(const FilePath& path) {
    const auto [known, is_new] = images_by_path_.try_emplace(path.plain().lexically_normal());
    if (!is_new) return known->second;
    files.push_back(path);
    Result<std::string> bytes = path.read(most_image_megabytes - (image_bytes_ >> 20U));
    if (bytes) return known->second = add_image(path_text(path), *std::move(bytes));
    warn("the texture " + path_text(path) + " is left out: " + bytes.error().cause);
    return std::nullopt;
}

std::optional<std::uint32_t> MeshFile::add_image(std::string name, std::string bytes) {
    if (image_bytes_ + bytes.size() > most_image_megabytes << 20U)
        refuse_at({.file = file},
                  "its textures are larger than the limit of " + std::to_string(most_image_megabytes) + " MB");
    image_bytes_ += bytes.size();
    images.push_back({std::move(name), std::move(bytes)});
    return static_cast<std::uint32_t>(images.size() - 1);
}

void MeshFile::warn(std::string cause, int line) {
    warnings.push_back({.cause = std::move(cause), .file = file, .line = line});
}

Color screen_color(double red, double green, double blue) {
    const auto channel = [](double light) { return static_cast<float>(std::sqrt(std::clamp(light, 0.0, 1.0))); };
    return {channel(red), channel(green), channel(blue)};
}

}  // namespace lunge::inline io
