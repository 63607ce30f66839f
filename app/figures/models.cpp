#include "figures/models.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <set>

#include "figures/puppet.hpp"

namespace lunge::app {
namespace {

constexpr std::array<const char*, 12> model_names{"traveller", "sentinel", "runner",  "climber", "archer", "shinobi",
                                                  "ninja",     "grunt",    "warrior", "sawbot",  "drone",  "boss"};

std::optional<Model> model_named(const std::string& name) {
    for (std::size_t index = 0; index < model_names.size(); ++index) {
        if (SDL_strcasecmp(model_names[index], name.c_str()) == 0) return static_cast<Model>(index);
    }
    return std::nullopt;
}

}  // namespace

Model model_of(const Kind& kind) {
    const Animator* animator = kind.parts.find<Animator>();
    const Model usual = kind.team == players ? Model::traveller : Model::sentinel;
    return animator != nullptr ? model_named(animator->model).value_or(usual) : usual;
}

std::vector<Error> unknown_models(const Rules& rules, const std::string& file) {
    std::vector<Error> warnings;
    std::set<std::string> seen{""};
    for (const Kind& kind : rules.kinds()) {
        const Animator* animator = kind.parts.find<Animator>();
        if (animator == nullptr || names_a_file(animator->model) || model_named(animator->model) ||
            !seen.insert(animator->model).second)
            continue;
        warnings.push_back({.cause = fmt::format("there is no model '{}', so a plain figure is drawn; there are {}",
                                                 animator->model, fmt::join(model_names, ", ")),
                            .key = kind.name + ".animation.model",
                            .file = file});
    }
    return warnings;
}

}  // namespace lunge::app
