#pragma once

#include "names.hpp"
#include "values.hpp"

namespace lunge::c {

template <>
inline constexpr LungeEffect defaults_of<LungeEffect>{{}, {}, 0, 0, 0, 0, 1, 0, 0, {}, {}};

/// Checks an effect, and then queues those of the library that it stands for. `to_systems` is how this sender reaches
/// a system.
void make_effects(const LungeEffect& given, const Rules& rules, Effect::Audience to_systems,
                  FunctionRef<void(const Effect&)> queue);

/// As a hook sees it.
LungeEffect to_c(const Damage& damage, ActorId by, ActorId target, const Rules& rules, GameNameCache& names);
/// There is none for any but a message.
std::optional<LungeEffect> message_in(const Effect& effect);

}  // namespace lunge::c
