#include "io/gltf/gltf_materials.hpp"

#include "lunge/core/angle.hpp"

namespace lunge::inline io {
namespace {

Scenery::Wrap wrap_of(const Node& sampler, const char* key) {
    constexpr std::uint32_t clamp = 33071;
    constexpr std::uint32_t mirror = 33648;
    const std::uint32_t code = sampler.whole_number(key, 0);
    return code == clamp ? Scenery::Wrap::clamp : (code == mirror ? Scenery::Wrap::mirror : Scenery::Wrap::repeat);
}

Vec2 pair_in(const Node& owner, const char* key, double usual) {
    const auto [x, y] = numbers_in<2>(owner, key, {usual, usual});
    return {static_cast<float>(x), static_cast<float>(y)};
}

// Returns whether the material gives off any light.
bool add_glow(const Node& node, const std::array<double, 3>& base, Scenery::Material& material) {
    const std::optional<Node> strength = extension_in(node, "KHR_materials_emissive_strength");
    const std::array emitted = numbers_in<3>(node, "emissiveFactor", {});
    const double brightest = std::ranges::max(emitted);
    const double glow = std::min(1.0, brightest * (strength ? strength->number("emissiveStrength", 1) : 1));
    if (brightest <= 0 || glow <= 0) return false;
    const double share = glow > 0.5 || std::ranges::max(base) <= 0 ? 1 : glow;
    const auto shown = [&](std::size_t part) { return std::lerp(base[part], emitted[part] / brightest, share); };
    material.glow = static_cast<float>(glow);
    material.color = screen_color(shown(0), shown(1), shown(2));
    return true;
}

}  // namespace

const GltfMaterials::Use& GltfMaterials::of(const Node& primitive) {
    const std::optional<Node> index = primitive.find("material");
    const auto [known, is_new] = uses_.try_emplace(index ? std::optional(index->whole_number()) : std::nullopt);
    Use& use = known->second;
    if (!is_new || !index) return use;
    const Node& node = file_.item("materials", *index);
    Scenery::Material material;
    try {
        read(node, material, use);
    } catch (const Refusal& refusal) {
        meshes_.warnings.push_back(refusal.error());
        meshes_.warnings.back().cause += "; so the material is not drawn in full";
    }
    use.material = static_cast<std::uint32_t>(meshes_.materials.size());
    meshes_.materials.push_back(material);
    return use;
}

void GltfMaterials::read(const Node& node, Scenery::Material& material, Use& use) {
    const std::optional<Node> older = extension_in(node, "KHR_materials_pbrSpecularGlossiness");
    const Node base = older.value_or(node.find("pbrMetallicRoughness").value_or(node));
    const char* factor = older ? "diffuseFactor" : "baseColorFactor";
    const auto [red, green, blue, alpha] = numbers_in<4>(base, factor, {1, 1, 1, 1});
    if (base.find(factor)) material.color = screen_color(red, green, blue);
    const std::string mode = node.text("alphaMode");
    material.blends = mode == "BLEND";
    if (mode == "MASK") material.cutoff = static_cast<float>(node.number("alphaCutoff", 0.5));
    if (mode == "MASK" || material.blends) material.opacity = static_cast<float>(std::clamp(alpha, 0.0, 1.0));
    const std::optional<Node> texture = base.find(older ? "diffuseTexture" : "baseColorTexture");
    const std::optional<Node> glowing = node.find("emissiveTexture");
    // A material has one image, so a second one that picks out what glows cannot be shown.
    const bool is_masked =
        glowing && (texture ? texture->text("index") != glowing->text("index") : red + green + blue > 0);
    const bool glows =
        !is_masked && add_glow(node, glowing ? std::array<double, 3>{} : std::array{red, green, blue}, material);
    if (extension_in(node, "KHR_materials_unlit")) material.glow = 1;
    if (const std::optional<Node> shown = glows && glowing ? glowing : texture) read_texture(*shown, material, use);
}

void GltfMaterials::read_texture(const Node& reference, Scenery::Material& material, Use& use) {
    constexpr std::uint32_t nearest = 9728;
    constexpr double degrees_in_a_radian = 57.29577951308232;
    const Node& texture = file_.item("textures", reference.require("index"));
    if (const std::optional<Node> index = texture.find("sampler")) {
        const Node& sampler = file_.item("samplers", *index);
        material.wrap = {wrap_of(sampler, "wrapS"), wrap_of(sampler, "wrapT")};
        material.sharp = sampler.whole_number("magFilter", 0) == nearest;
    }
    std::uint32_t set = reference.whole_number("texCoord", 0);
    if (const std::optional<Node> transform = extension_in(reference, "KHR_texture_transform")) {
        const auto turn = static_cast<float>(transform->number("rotation", 0) * degrees_in_a_radian);
        const Vec2 scale = pair_in(*transform, "scale", 1);
        use.across = Vec2{cos_degrees(turn), -sin_degrees(turn)} * scale.x;
        use.down = Vec2{sin_degrees(turn), cos_degrees(turn)} * scale.y;
        use.offset = pair_in(*transform, "offset", 0);
        set = transform->whole_number("texCoord", set);
    }
    std::optional<Node> source = texture.find("source");
    if (!source) source = extension_in(texture, "EXT_texture_webp").value_or(texture).find("source");
    if (!source) texture.refuse("it has no PNG, JPEG or WebP image");
    material.image = image(*source);
    if (material.image) use.texel_attribute = "TEXCOORD_" + std::to_string(set);
}

std::optional<std::uint32_t> GltfMaterials::image(const Node& index) {
    const Node& node = file_.item("images", index);
    const auto [known, is_new] = images_.try_emplace(index.whole_number());
    if (!is_new) return known->second;
    const std::optional<Node> uri = node.find("uri");
    std::optional<std::string> bytes =
        uri ? GltfFile::embedded(*uri) : std::string(file_.view_bytes(node.require("bufferView")));
    return known->second = bytes ? meshes_.add_image(meshes_.file + ": images[" + index.text() + "]", *std::move(bytes))
                                 : meshes_.add_image(GltfFile::file_named(*uri));
}

}  // namespace lunge::inline io
