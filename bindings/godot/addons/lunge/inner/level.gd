@tool
extends RefCounted
## The solid nodes. Each is fixed, or is moved by Godot, or is a platform or a door that Lunge moves.

const Builder := preload("builder.gd")
const Metadata := preload("metadata.gd")
const Solid := preload("solid.gd")
const Space := preload("space.gd")
const Surroundings := preload("surroundings.gd")
## How many solids are looked at in each tick, besides those near a player, to see if a script has changed them.
const WATCHED_PER_TICK := 16
## Godot has no signal for a changed cell. A map with more cells than this is looked at less often, in proportion.
const WATCHED_CELLS := 2000
## A body that goes this many metres in one tick was put there, and carries nobody.
const LEAP := 5.0

var is_stale := false

var _world: LungeWorldNode
var _builder: Builder
var _solids: Dictionary[int, Solid] = {} # by the node's instance id
var _moving: Array[Solid] = []
var _platforms: Array[Solid] = []
var _by_user: Dictionary[int, Solid] = {}
var _by_collider: Dictionary[int, Solid] = {}
var _shapes: Dictionary[Array, int] = {} # by properties and corners
var _touched: Dictionary[int, bool] = {} # nodes to read again
var _to_watch: Array[int] = []
var _surroundings := Surroundings.new()
var _dropped: Array[int] = [] # users
var _appear := true
var _tick := 0
var _stirred_at := 0 # the last tick in which any body moved


static func rigid(pose: Transform3D) -> Transform3D:
	var upright := pose.basis if pose.basis.determinant() > 0 else pose.basis.scaled_local(Vector3(-1, 1, 1))
	return Transform3D(upright.orthonormalized(), pose.origin)


func _init(world: LungeWorldNode, builder: Builder) -> void:
	_world = world
	_builder = builder


func is_empty() -> bool:
	return _solids.is_empty()


func node_of(collider: int) -> Node:
	return _node_in(_by_collider.get(collider))


func node_of_user(user: int) -> Node:
	return _node_in(_by_user.get(user))


func add(node: Node, meshes_are_solid: bool) -> void:
	var id := node.get_instance_id()
	if id in _solids:
		return
	if not _world.space.is_solid(node, meshes_are_solid):
		Solid.warn_if_idle(node, _world.space, _builder)
		return
	var solid := Solid.new(node, _world.space, _builder, _solids)
	_solids[id] = solid
	_read_solid(solid)
	if solid.is_platform and not Engine.is_editor_hint():
		solid.mover.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		if &"sync_to_physics" in node:
			node.set(&"sync_to_physics", false)


func notice_removal(node: Node) -> void:
	if node.get_instance_id() in _solids:
		touch(node.get_instance_id())


## It is read again before the next tick.
func touch(id: int) -> void:
	_touched[id] = true


func write(is_draft: bool) -> void:
	_shapes.clear()
	_platforms.clear()
	_surroundings.clear()
	is_stale = false
	for id in _solids:
		var solid := _solids[id]
		# A draft is only checked, and need not wait for navigation.
		for properties in solid.corners:
			if properties or not is_draft:
				_write_piece(solid, properties)
			if not solid.is_moving and not solid.corners[properties].is_empty():
				_surroundings.add(id, Space.bounds_of(solid.corners[properties]))


## Before each tick.
func send_changes(game: LungeWorld, players: PackedVector3Array) -> void:
	_tick += 1
	_watch(players)
	for id in _touched:
		_look_again(id)
	_touched.clear()
	for user in _dropped:
		# A rewind may have taken it away already.
		Lunge.catch_errors(game.remove_collider.bind(user))
	_dropped.clear()
	for solid in _moving:
		if _appear or solid.node.get(&"global_transform") != solid.seen:
			_send(solid, game)
	_appear = false


## After a jump in time.
func match_nodes(game: LungeWorld) -> void:
	_appear = true
	_stirred_at = _tick
	for solid in _moving:
		solid.stirred_at = _tick
	read(game)
	for collider in game.colliders():
		if not collider.is_platform and collider.user not in _by_user:
			_dropped.append(collider.user)


func read(game: LungeWorld) -> void:
	# A body's collider comes to rest in the tick after it does.
	var reads_bodies := not _moving.is_empty() and _tick - _stirred_at <= 1
	if not reads_bodies and _platforms.is_empty():
		return
	if reads_bodies:
		_by_collider.clear()
	var matched := 0
	for collider in game.colliders():
		var solid: Solid
		if not collider.is_platform:
			if not reads_bodies:
				break
			solid = _by_user.get(collider.user)
		elif matched < _platforms.size() and collider.name == _platforms[matched].name:
			solid = _platforms[matched]
			matched += 1
			if solid.collider == null:
				solid.offset = Transform3D(Basis(), -collider.origin) * solid.mover_pose
		if solid != null:
			solid.collider = collider
			_by_collider[collider.id] = solid


func draw_platforms() -> void:
	for solid in _platforms:
		if solid.collider != null and _node_in(solid) != null and is_instance_valid(solid.mover):
			_world.space.set_pose(solid.mover, _drawn_pose(solid))


## Godot leaves a body where the last physics frame put it, so its riders would seem to shake.
func draw_moving_bodies() -> void:
	for solid in _moving:
		if solid.collider == null or not is_instance_valid(solid.node) or not solid.node.is_inside_tree():
			continue
		if solid.is_drawn_at_rest and solid.stirred_at < _tick and solid.node.get(&"global_transform") == solid.seen:
			continue
		solid.is_drawn_at_rest = solid.stirred_at < _tick
		if not solid.node.is_physics_interpolated_and_enabled():
			_world.space.draw_at(solid.node, _drawn_pose(solid))


func _drawn_pose(solid: Solid) -> Transform3D:
	var collider := solid.collider
	var turn := Basis(collider.last_rotation.normalized().slerp(collider.rotation.normalized(), _world.blend))
	var at := collider.last_position.lerp(collider.position, _world.blend)
	return Transform3D(turn.scaled_local(collider.scale), at) * solid.offset


func _node_in(solid: Solid) -> Node:
	return solid.node if solid != null and is_instance_valid(solid.node) and solid.node.is_inside_tree() else null


func _read_solid(solid: Solid) -> void:
	var node := solid.node
	var pieces := Space.Pieces.new() if _world.space.is_switched_off(node) else _world.space.pieces_of(node)
	var before := solid.corners.duplicate()
	if not solid.is_platform or solid.collider == null:
		solid.pose = _world.space.pose_of(node)
	solid.stamp = _stamp_of(node)
	solid.seen = null
	solid.cells = node.call(&"get_used_cells").size() if node is TileMapLayer or node is GridMap else 0
	solid.corners.clear()
	if not solid.pose.is_finite() or is_zero_approx(solid.pose.basis.determinant() * 1e6):
		pieces.problems.append("it is left out, because its scale is zero or its transform is not finite")
		pieces.corners.clear()
	for problem in pieces.problems:
		_builder.warn(node, problem)
	var own := solid.properties(_world.space)
	if solid.is_moving and not pieces.corners.is_empty():
		solid.offset = rigid(solid.pose).affine_inverse() * solid.pose
	for properties in pieces.corners:
		var corners := Space.transformed(solid.offset if solid.is_moving else solid.pose, pieces.corners[properties])
		solid.corners[Metadata.joined(own + properties)] = corners
	_drop_colliders(solid)
	if solid.is_moving:
		_moving.append(solid)
		_add_colliders(solid)
	elif solid.corners != before:
		is_stale = true


func _stamp_of(node: Node) -> int:
	return Space.shapes_stamp(node) + int(_world.space.is_switched_off(node))


func _add_colliders(solid: Solid) -> void:
	for properties in solid.corners:
		var collider := LungeColliderDef.new()
		# It is the same in each run, for saves.
		collider.user = [solid.path, properties, solid.corners[properties]].hash()
		while collider.user in _by_user:
			collider.user += 1
		collider.teleport = true
		_dropped.erase(collider.user)
		solid.colliders.append(collider)
		_by_user[collider.user] = solid
		is_stale = is_stale or [properties, solid.corners[properties]] not in _shapes


func _drop_colliders(solid: Solid) -> void:
	for collider in solid.colliders:
		_dropped.append(collider.user)
		_by_user.erase(collider.user)
	solid.colliders.clear()
	_moving.erase(solid)


func _write_piece(solid: Solid, properties: String) -> void:
	var key := [properties, solid.corners[properties]]
	var mesh := LungeMesh.new()
	mesh.name = solid.name
	mesh.properties = properties
	mesh.vertices = solid.corners[properties]
	mesh.form = Lunge.TRIANGLES if _world.space.dimensions == 3 else Lunge.SEGMENTS
	if not solid.is_moving:
		_builder.attempt(solid.path, _builder.setup.add_solid.bind(mesh))
	elif key not in _shapes:
		_builder.attempt(solid.path, func() -> void: _shapes[key] = _builder.setup.add_shape(mesh))
	if solid.is_platform:
		_platforms.append(solid)


func _watch(players: PackedVector3Array) -> void:
	if _to_watch.is_empty():
		_to_watch = _solids.keys()
	var watched := _surroundings.around(players)
	for count in mini(WATCHED_PER_TICK, _to_watch.size()):
		watched.append(_to_watch.pop_back())
	for id: int in watched:
		var solid: Solid = _solids.get(id)
		if _node_in(solid) == null:
			continue
		solid.cells_seen += WATCHED_CELLS
		if solid.cells_seen >= solid.cells:
			solid.cells_seen = 0
			if _has_moved(solid) or _stamp_of(solid.node) != solid.stamp:
				touch(id)


func _has_moved(solid: Solid) -> bool:
	if solid.is_moving or solid.is_platform or not solid.pose.is_finite():
		return false
	return not _world.space.pose_of(solid.node).is_equal_approx(solid.pose)


func _look_again(id: int) -> void:
	var solid: Solid = _solids.get(id)
	if solid == null:
		return
	var was_fixed := not solid.is_moving and not solid.corners.is_empty()
	if _node_in(solid) == null or not _world.level_root().is_ancestor_of(solid.node):
		_drop_colliders(solid)
		_solids.erase(id)
		is_stale = is_stale or was_fixed
		return
	# What has moved once will move again.
	if _has_moved(solid):
		solid.is_moving = true
		is_stale = true
	_read_solid(solid)


func _send(solid: Solid, game: LungeWorld) -> void:
	solid.seen = solid.node.get(&"global_transform")
	var pose := _world.space.pose_of(solid.node)
	if solid.colliders.is_empty() or not pose.is_finite() or pose.basis.determinant() == 0:
		return
	solid.stirred_at = _tick
	solid.is_drawn_at_rest = false
	_stirred_at = _tick
	var upright := rigid(pose)
	var growth := pose.basis.get_scale().abs() / solid.pose.basis.get_scale().abs()
	var keys := solid.corners.keys()
	for index in solid.colliders.size():
		var collider := solid.colliders[index]
		if collider.teleport or _appear:
			collider.shape = _shapes.get([keys[index], solid.corners[keys[index]]], Lunge.NONE)
		if collider.shape == Lunge.NONE:
			continue
		collider.teleport = collider.teleport or _appear or collider.position.distance_to(pose.origin) > LEAP
		collider.position = pose.origin
		collider.rotation = upright.basis.get_rotation_quaternion()
		collider.scale = Vector3.ONE if growth.is_equal_approx(Vector3.ONE) else growth.maxf(0.001)
		_builder.attempt(solid.path, game.set_collider.bind(collider))
		collider.teleport = false
