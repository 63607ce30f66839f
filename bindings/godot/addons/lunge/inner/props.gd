@tool
extends RefCounted
## Draws what has no node of the user's: projectiles, dropped pickups and debug lines.

var _world: LungeWorldNode
var _projectiles: Array[LungeProjectile] = []
var _pickups: Array[LungePickup] = []
var _pools: Dictionary[StringName, Array] = {&"projectile_scene": [], &"pickup_scene": []}
var _lines: Node
var _tick_seconds := 0.0
var _time := 0.0


func _init(world: LungeWorldNode) -> void:
	_world = world


func read(game: LungeWorld) -> void:
	_projectiles = game.projectiles()
	_pickups = game.pickups()
	var time := game.info().time
	_tick_seconds = minf(absf(time - _time), 0.05)
	_time = time
	if _lines == null and _world.show_debug_lines:
		_lines = _adopt(_world.space.new_line_node())
	if _lines == null:
		return
	var ends := PackedVector3Array()
	var colors := PackedColorArray()
	if _world.show_debug_lines:
		for line in game.debug_lines(0):
			ends.append_array([line.from, line.to])
			colors.append(Color.from_hsv(line.shows.hash() % 12 / 12.0, 0.7, 1))
	_world.space.draw_lines(_lines, ends, colors)


func draw() -> void:
	var poses: Array[Transform3D] = []
	for shot in _projectiles:
		var behind := minf((1 - _world.blend) * _tick_seconds, shot.age)
		poses.append(Transform3D(_world.space.facing(shot.velocity), shot.position - shot.velocity * behind))
	_show(&"projectile_scene", poses)
	poses.clear()
	for pickup in _pickups:
		poses.append(Transform3D(Basis(), pickup.last_position.lerp(pickup.position, _world.blend)))
	_show(&"pickup_scene", poses)


func _show(property: StringName, poses: Array[Transform3D]) -> void:
	var scene: PackedScene = _world.get(property)
	var pool := _pools[property]
	while pool.size() < poses.size():
		var made := scene.instantiate() if scene != null else null
		if made == null or not _world.space.has(made):
			_world.report("%s: it needs a %s whose root is a Node%dD, or those are invisible"
					% [_world.name, property.capitalize(), _world.space.dimensions])
			if made != null:
				made.free()
			return
		pool.append(_adopt(made))
	for index in pool.size():
		pool[index].visible = index < poses.size()
		if index < poses.size():
			_world.space.set_pose(pool[index], poses[index])


func _adopt(node: Node) -> Node:
	node.add_to_group(&"lunge_ignore")
	node.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_world.add_child(node, false, Node.INTERNAL_MODE_BACK)
	return node
