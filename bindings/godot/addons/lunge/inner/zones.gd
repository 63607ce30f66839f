@tool
extends RefCounted
## The zone nodes.

const Builder := preload("builder.gd")
const SceneText := preload("scene_text.gd")
const Space := preload("space.gd")

class Zone:
	var node: Node
	var path: String
	var table: String
	var is_pickup: bool
	var moves: bool
	var offset: Transform3D # of the node, from the middle of the box
	var last: Transform3D
	var latest: Transform3D

var is_stale := false

var _world: LungeWorldNode
var _builder: Builder
var _zones: Dictionary[StringName, Zone] = {}
var _moving: Array[Zone] = []
var _check_for_removed := false


static func is_zone(node: Node) -> bool:
	return node is LungeZone3D or node is LungeZone2D


func _init(world: LungeWorldNode, builder: Builder) -> void:
	_world = world
	_builder = builder


func add(node: Node) -> void:
	var name := _builder.name_for(node)
	if name in _zones and is_same(_zones[name].node, node):
		return
	var space := _world.space
	var mask := space.collision_mask
	space.collision_mask = -1
	var pieces := space.pieces_of(node)
	space.collision_mask = mask
	if pieces.corners.is_empty():
		_builder.warn(node, "it is left out, because it has no shape or no collision layer")
		return
	var pose := space.pose_of(node)
	var corners: PackedVector3Array = pose * pieces.corners.values()[0]
	var box := Space.bounds_of(corners)
	var type: String = node.get(&"type")
	if not _fills(corners, box) and type not in ["pickup", "ladder"]:
		_builder.warn(node, "a zone is one box along the axes, so this one is the box round its shapes")
	var keys: String = node.get(&"keys")
	var values := {name = name, min = space.written(box.position), max = space.written(box.end)}
	if type != "trigger":
		values.type = type
	var zone := Zone.new()
	zone.node = node
	zone.path = _builder.path_of(node)
	zone.table = "[[%s]]\n%s%s" % ["trigger" if type == "trigger" else "zone", SceneText.lines_of(values), keys]
	zone.is_pickup = type == "pickup"
	zone.moves = RegEx.create_from_string(r"(?im)^\s*(travel|spin)\s*=").search(keys) != null
	zone.offset = Transform3D(Basis(), -box.get_center()) * pose
	var above := node.get_parent()
	while above != null and not zone.moves:
		if space.is_moving(above):
			_builder.warn(node, "a zone does not follow its parent. To move it, give it the keys 'travel' and 'speed'")
		above = above.get_parent()
	_zones[name] = zone
	is_stale = true


func notice_removal(node: Node) -> void:
	_check_for_removed = _check_for_removed or is_zone(node)


func drop_removed() -> void:
	for name: StringName in _zones.keys() if _check_for_removed else []:
		var zone := _zones[name]
		if not is_instance_valid(zone.node) or not zone.node.is_inside_tree():
			_zones.erase(name)
			_moving.erase(zone)
			# A pickup that was taken does nothing more, so it is no reason for a new scene.
			is_stale = is_stale or not zone.is_pickup or not _is_taken(name)
	_check_for_removed = false


func write() -> void:
	is_stale = false
	_moving.clear()
	for zone: Zone in _zones.values():
		_builder.text.add_table(zone.table, zone.path)
		if zone.moves:
			_moving.append(zone)


func read(game: LungeWorld, after_a_jump: bool) -> void:
	if _zones.is_empty() or (_moving.is_empty() and not after_a_jump):
		return
	for state in game.zones():
		var zone: Zone = _zones.get(state.name)
		if zone == null or not is_instance_valid(zone.node):
			continue
		var pose := Transform3D(Basis(state.rotation.normalized()), state.center)
		zone.last = pose if after_a_jump else zone.latest
		zone.latest = pose
		if zone.is_pickup and after_a_jump:
			zone.node.set(&"visible", not state.taken)


func announce(event: LungeEvent) -> void:
	var zone: Zone = _zones.get(event.zone_name) if event.zone != Lunge.NONE else null
	if zone == null or not is_instance_valid(zone.node):
		return
	if event.type == &"collected":
		zone.node.set(&"visible", false)
	if event.type in [&"entered_zone", &"collected", &"left_zone"]:
		var emitted := &"actor_left" if event.type == &"left_zone" else &"actor_entered"
		zone.node.emit_signal(emitted, _world.node_of(event.actor))


func draw() -> void:
	for zone in _moving:
		if is_instance_valid(zone.node) and zone.node.is_inside_tree():
			_world.space.set_pose(zone.node, zone.last.interpolate_with(zone.latest, _world.blend) * zone.offset)


func _is_taken(name: StringName) -> bool:
	return _world.game.zones().any(func(state: LungeZone) -> bool: return state.name == name and state.taken)


func _fills(corners: PackedVector3Array, box: AABB) -> bool:
	for corner in corners:
		var inset := (corner - box.position).min(box.end - corner)
		if inset[inset.max_axis_index()] > 0.02:
			return false
	return true
