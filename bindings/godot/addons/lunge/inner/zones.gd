@tool
extends RefCounted
## The zone nodes. A scene's zones never change, so a hazard or a volume that does is taken out of the scene and run
## from here. Any other needs a new scene.

const Builder := preload("builder.gd")
const Remains := preload("remains.gd")
const Surroundings := preload("surroundings.gd")
const Zone := preload("zone.gd")
## How many zones are looked at in each tick, besides those near a player, to see if a script has changed them.
const WATCHED_PER_TICK := 16
## A zone that moves again within this many ticks is on its way somewhere.
const SETTLING_TICKS := 15
## A zone that goes this many metres in one tick was put there, and meets nobody on the way.
const LEAP := 5.0

var is_stale := false

var _world: LungeWorldNode
var _builder: Builder
var _zones: Dictionary[StringName, Zone] = {}
var _moving: Array[Zone] = []
var _live: Array[Zone] = []
var _unsettled: Dictionary[Zone, bool] = {}
var _touched: Dictionary[StringName, bool] = {}
var _to_watch: Array[StringName] = []
var _surroundings := Surroundings.new()
var _check_for_removed := false
var _tick := 0


static func is_zone(node: Node) -> bool:
	return node is LungeZone3D or node is LungeZone2D


func _init(world: LungeWorldNode, builder: Builder) -> void:
	_world = world
	_builder = builder


func add(node: Node) -> void:
	var name := _builder.name_for(node)
	if name in _zones and is_same(_zones[name].node, node):
		return
	_drop(name)
	var zone := Zone.new(node, _world.space)
	zone.name = name
	zone.remains = Remains.new(node, _builder.path_of(node))
	_zones[name] = zone
	_read(zone)
	_listen_to(zone)
	if node.call(&"get_shape_owners").is_empty() or node.get(&"collision_layer") == 0:
		_builder.warn(node, "it is left out, because it has no shape or no collision layer")
	if zone.can_be_live() and (zone.is_carried() or not zone.is_on):
		_make_live(zone)
	is_stale = is_stale or (zone.is_on and not zone.is_live)


## It is looked at before the next tick.
func touch(name: StringName) -> void:
	_touched[name] = true


func notice_removal(node: Node) -> void:
	if is_zone(node):
		_check_for_removed = true
		var zone: Zone = _zones.get(_builder.name_for(node))
		if zone != null and zone.is_taken:
			zone.remains.note_leaving(node)


## Before each tick. It gives the events of the live zones.
func send_changes(game: LungeWorld, players: PackedVector3Array) -> Array[LungeEvent]:
	_tick += 1
	_drop_removed()
	_watch(players)
	for zone: Zone in _unsettled.keys():
		if _tick - zone.moved_at > SETTLING_TICKS:
			_unsettled.erase(zone)
			_read(zone)
			is_stale = true
	var events: Array[LungeEvent] = []
	for zone in _live:
		if not zone.is_written:
			_run_live(zone, game, events)
	return events


## For a game that begins again, which has every pickup.
func untake_pickups() -> void:
	_drop_removed()
	for zone: Zone in _zones.values():
		_set_taken(zone, false)


func write() -> void:
	is_stale = false
	_moving.clear()
	_surroundings.clear()
	for zone: Zone in _zones.values():
		_surroundings.add(StringName(zone.name), zone.box)
		zone.is_written = zone.is_on and not zone.is_live
		if zone.is_written:
			_builder.add_table(zone.table, zone.remains.path)
		if zone.is_written and zone.moves:
			_moving.append(zone)


func read(game: LungeWorld, after_a_jump: bool) -> void:
	if _zones.is_empty() or (_moving.is_empty() and not after_a_jump):
		return
	for state in game.zones():
		var zone: Zone = _zones.get(state.name)
		if zone == null:
			continue
		var pose := Transform3D(Basis(state.rotation.normalized()), state.center)
		zone.last = pose if after_a_jump else zone.latest
		zone.latest = pose
		if after_a_jump:
			_set_taken(zone, state.taken)


func announce(event: LungeEvent) -> void:
	var zone: Zone = _zones.get(event.zone_name)
	if zone == null or not is_instance_valid(zone.node):
		return
	if event.type == &"collected":
		_set_taken(zone, true)
	if event.type == &"left_zone":
		zone.inside.erase(event.actor)
		zone.node.emit_signal(&"actor_left", _world.node_of(event.actor))
	elif event.type in [&"entered_zone", &"collected"]:
		if zone.type == "volume":
			zone.inside[event.actor] = true
		zone.node.emit_signal(&"actor_entered", _world.node_of(event.actor))


func draw() -> void:
	for zone in _moving:
		if zone.is_in_tree():
			_world.space.set_pose(zone.node, zone.last.interpolate_with(zone.latest, _world.blend) * zone.offset)


func _listen_to(zone: Zone) -> void:
	if not Engine.is_editor_hint():
		zone.node.set(&"_on_change", _notice_change.bind(zone.name))


func _notice_change(is_of_pose: bool, name: StringName) -> void:
	var zone: Zone = _zones.get(name)
	if zone != null and zone.is_in_tree() and (not is_of_pose or zone.has_moved()):
		touch(name)


func _read(zone: Zone) -> void:
	zone.read()
	if not zone.is_one_box and zone.type not in ["pickup", "ladder"]:
		_builder.warn(zone.node, "a zone is one box along the axes, so this one is the box round its shapes")


func _set_taken(zone: Zone, is_taken: bool) -> void:
	if zone.is_taken == is_taken:
		return
	zone.is_taken = is_taken
	if not is_taken and (not zone.is_in_tree() or zone.node.is_queued_for_deletion()):
		zone.node = zone.remains.make()
		if zone.node == null:
			_world.report(zone.remains.excuse(), true)
			_drop(zone.name)
			return
		zone.remains.put_back(zone.node)
		_listen_to(zone)
	if is_instance_valid(zone.node):
		zone.node.set(&"visible", not is_taken)


func _drop_removed() -> void:
	for zone: Zone in _zones.values() if _check_for_removed else []:
		# A pickup that was taken does nothing more, so it is no reason for a new scene.
		if not zone.is_in_tree() and not zone.is_taken:
			_drop(zone.name)
	_check_for_removed = false


func _drop(name: StringName) -> void:
	var zone: Zone = _zones.get(name)
	if zone != null:
		_zones.erase(name)
		_moving.erase(zone)
		_live.erase(zone)
		_unsettled.erase(zone)
		is_stale = is_stale or zone.is_written


func _watch(players: PackedVector3Array) -> void:
	for name: StringName in _surroundings.around(players):
		touch(name)
	if _to_watch.is_empty():
		_to_watch = _zones.keys()
	for count in mini(WATCHED_PER_TICK, _to_watch.size()):
		touch(_to_watch.pop_back())
	for zone: Zone in _live + _unsettled.keys():
		touch(zone.name)
	var touched := _touched
	_touched = {}
	for name in touched:
		var zone: Zone = _zones.get(name)
		if zone != null and zone.is_in_tree() and not zone.is_taken:
			_look_again(zone)


func _look_again(zone: Zone) -> void:
	zone.last_box = zone.box
	var has_changed := zone.has_changed()
	if not has_changed and not zone.has_moved():
		return
	var was_on := zone.is_on
	if has_changed:
		_read(zone)
	else:
		zone.follow()
	zone.moves_in_a_row = zone.moves_in_a_row + 1 if _tick - zone.moved_at <= SETTLING_TICKS else 1
	zone.moved_at = _tick
	if zone.can_be_live():
		_make_live(zone)
	elif zone.is_live or zone.is_on != was_on or (zone.is_on and zone.moves_in_a_row == 1):
		zone.is_live = false
		_live.erase(zone)
		_read(zone)
		zone.moves_in_a_row = int(zone.is_on == was_on)
		is_stale = true
	elif zone.is_on:
		_unsettled[zone] = true
		if zone.moves_in_a_row > 3:
			_world.report(("%s: a zone of the type '%s' cannot follow a node that keeps moving, and catches up only "
					+ "when that stops. Move it with the keys 'travel' and 'speed', or 'spin'; or animate only its "
					+ "children") % [zone.remains.path, zone.type], true)


func _make_live(zone: Zone) -> void:
	if not zone.is_live:
		zone.is_live = true
		zone.last_box = zone.box
		_live.append(zone)
		is_stale = is_stale or zone.is_written


func _run_live(zone: Zone, game: LungeWorld, events: Array[LungeEvent]) -> void:
	var found := _actors_in(zone, game)
	for id in zone.inside:
		if id not in found:
			events.append(_event(&"left_zone", zone, id, game))
	for id in found:
		if id not in zone.inside:
			events.append(_event(&"entered_zone", zone, id, game))
		if zone.type == "hazard":
			_world.send(Lunge.EFFECT_KILL, {target = id, position = game.actor(id).position})


# It looks all along the way that it has come, so that a fast blade misses nobody.
func _actors_in(zone: Zone, game: LungeWorld) -> Dictionary[int, bool]:
	const STRIDE := 0.25
	var found: Dictionary[int, bool] = {}
	if not zone.is_on or not zone.box.is_finite():
		return found
	var way := zone.box.position - zone.last_box.position
	var steps := maxi(ceili(way.length() / STRIDE), 1) if zone.moves_in_a_row > 1 and way.length() < LEAP else 1
	var query := LungeQuery.new()
	for step in steps:
		query.from = zone.box.position - way * step / steps
		query.to = query.from + zone.box.size
		for id: int in game.overlap(query):
			found[id] = true
	return found


func _event(type: StringName, zone: Zone, id: int, game: LungeWorld) -> LungeEvent:
	var event := LungeEvent.new()
	event.type = type
	event.actor = id
	event.zone = Lunge.NONE
	event.zone_name = zone.name
	# One that leaves may have left the game.
	Lunge.catch_errors(func() -> void:
		var actor := game.actor(id)
		if actor != null:
			event.user = actor.user
			event.position = actor.position)
	return event
