#pragma once

#include "io/quake/quake_entity.hpp"

// What Quake's rules say of each class of trigger.

namespace lunge::inline io {

bool is_teleporter(const PlacedEntity& entity);
/// Whether a player's touch fires its targets.
bool is_touched(const PlacedEntity& entity);
/// Whether a shot does.
bool is_shot(const PlacedEntity& entity);
/// Whether it fires its targets when it is fired itself.
bool is_relay(const PlacedEntity& entity);
/// Whether it does nothing until it has been fired.
bool is_dormant(const PlacedEntity& entity);
bool fires_once(const PlacedEntity& entity);

bool is_deadly(const PlacedEntity& entity);
/// Whether it goes on or off each time that it is fired.
bool is_flip_flop(const PlacedEntity& entity);

/// Marks as used the keys that Quake gives its machines, so that they are not taken for a scene's keys.
void reserve_quake_keys(const PlacedEntity& entity);

/// What it shows as it fires.
std::string message_sent_by(const PlacedEntity& entity);
/// Seconds from its cause to its firing.
float delay_of(const PlacedEntity& entity);

}  // namespace lunge::inline io
