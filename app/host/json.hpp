#pragma once

#include <nlohmann/json.hpp>

namespace lunge::app {

/// Copying a value recurses, so this refuses deep nesting. Throws `std::exception`.
inline nlohmann::json parse_json(std::string_view text) {
    static constexpr int deepest = 20;
    const auto limit_depth = [](int depth, nlohmann::json::parse_event_t /*event*/, nlohmann::json& /*value*/) {
        if (depth > deepest)
            throw std::runtime_error("it is nested deeper than the limit of " + std::to_string(deepest));
        return true;
    };
    return nlohmann::json::parse(text, limit_depth);
}

}  // namespace lunge::app
