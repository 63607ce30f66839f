#include "io/gltf/gltf_extras.hpp"

#include <algorithm>

namespace lunge::inline io {

Properties GltfExtras::of(const Node& owner) {
    Properties properties;
    if (const std::optional<Node> extras = owner.find("extras"))
        add(*extras, extras->is_plain() || extras->is_list() ? "extras" : "", properties);
    return properties;
}

void GltfExtras::count(const Node& place, std::size_t properties) {
    constexpr std::size_t most = 4'000'000;
    if ((count_ += properties) > most)
        place.refuse("there are more than the limit of " + std::to_string(most) + " custom properties");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `deepest_map_nesting`
void GltfExtras::add(const Node& value, const std::string& name, Properties& properties) {
    constexpr std::size_t longest_name = 1024;
    if (name.size() > longest_name)
        value.refuse("a property's name is longer than the limit of " + std::to_string(longest_name) + " bytes");
    const std::string before = name.empty() ? "" : name + ".";
    if (!value.is_plain() && !value.is_list()) {
        for (const auto& [key, member] : value.members()) add(member, before + key, properties);
        return;
    }
    const std::vector<Node> items = value.is_list() ? value.items() : std::vector{value};
    if (!std::ranges::all_of(items, &Node::is_plain)) {
        for (std::size_t at = 0; at < items.size(); ++at) add(items[at], before + std::to_string(at + 1), properties);
        return;
    }
    if (value.is_plain() && !value.is_text() && value.text() == "null") return;
    std::string text;
    for (std::size_t at = 0; at < items.size(); ++at) text += (at > 0 ? "," : "") + items[at].text();
    count(value, 1);
    properties.set(name, std::move(text));
}

}  // namespace lunge::inline io
