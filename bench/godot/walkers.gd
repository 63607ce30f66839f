extends SceneTree
## 1,000 LungeActor3D and 1,000 CharacterBody3D take turns at the same walk on the same level. Each figure is the CPU
## time of whole frames, with one tick in each, so ours includes copying poses to nodes, and Godot's its physics step.

const COUNT := 1000
const TICKS := 300
const ROUNDS := 3
const SPEED := 5.0
const GRAVITY := 20.0
const HALF_WIDTH := 50.0

var _starts := PackedVector3Array()


func _initialize() -> void:
	await process_frame
	var ours: Array[float] = []
	var godots: Array[float] = []
	for repeat in ROUNDS:
		ours.append(await _measure(true))
		godots.append(await _measure(false))
	ours.sort()
	godots.sort()
	var engine: String = ProjectSettings.get_setting("physics/3d/physics_engine")
	print("%s: Lunge %.2f and CharacterBody3D %.2f microseconds for each character and tick: %.1f times as fast"
			% [engine, ours[ROUNDS >> 1], godots[ROUNDS >> 1], godots[ROUNDS >> 1] / ours[ROUNDS >> 1]])
	quit()


func _measure(is_ours: bool) -> float:
	var scene := _level()
	var walkers: Array[Node3D] = []
	for start in _starts:
		walkers.append(_actor() if is_ours else _character())
		walkers[-1].position = start
		scene.add_child(walkers[-1])
	if is_ours:
		scene.add_child(LungeWorld3D.new())
	root.add_child(scene)
	await process_frame
	await process_frame
	var began := _cpu_seconds()
	for tick in TICKS:
		await physics_frame
		if is_ours:
			_steer_actors(walkers, tick)
		else:
			_move_characters(walkers, tick)
	var seconds := _cpu_seconds() - began
	var distance := 0.0
	for index in COUNT:
		distance += walkers[index].position.distance_to(_starts[index]) / COUNT
	print("  %s ended a mean of %.1f m from the start" % ["LungeActor3D" if is_ours else "CharacterBody3D", distance])
	scene.free()
	return seconds * 1e6 / COUNT / TICKS


# Each takes a new heading once a second.
func _heading(index: int, tick: int) -> Vector2:
	return Vector2.from_angle(index * 2.4 + floorf((tick + index) / 60.0) * 0.5)


func _steer_actors(actors: Array[Node3D], tick: int) -> void:
	for index: int in _turning(tick):
		(actors[index] as LungeActor3D).move(_heading(index, tick))


func _move_characters(bodies: Array[Node3D], tick: int) -> void:
	for index: int in _turning(tick):
		bodies[index].set_meta(&"way", Vector3(_heading(index, tick).x, 0, _heading(index, tick).y) * SPEED)
	for body: CharacterBody3D in bodies:
		var fall := 0.0 if body.is_on_floor() else body.velocity.y - GRAVITY / 60
		body.velocity = body.get_meta(&"way") + Vector3.UP * fall
		body.move_and_slide()


func _turning(tick: int) -> Array:
	return range(COUNT) if tick == 0 else range(posmod(-tick, 60), COUNT, 60)


# In neither crowd do the characters block each other.
func _actor() -> Node3D:
	var actor := LungeActor3D.new()
	actor.kind = "dummy"
	actor.tuning = {"body.solid": false, "move.speed": SPEED, "move.acceleration": 1000.0, "move.gravity": GRAVITY}
	return actor


func _character() -> Node3D:
	var body := CharacterBody3D.new()
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.35
	capsule.height = 1.8
	body.collision_layer = 0
	body.floor_max_angle = deg_to_rad(50)
	_add_shape(body, capsule).position.y = 0.9
	return body


# A walled yard, with 200 turned blocks and ramps. They are boxes, which Godot's physics handles best.
func _level() -> Node3D:
	var scene := Node3D.new()
	var random := RandomNumberGenerator.new()
	random.seed = 1
	_add_box(scene, Vector3(2 * HALF_WIDTH, 1, 2 * HALF_WIDTH), Vector3(0, -0.5, 0), Vector3.ZERO)
	for side in 4:
		var turn := Vector3(0, side * PI / 2, 0)
		_add_box(scene, Vector3(2 * HALF_WIDTH, 8, 1), Basis.from_euler(turn) * Vector3(0, 4, HALF_WIDTH), turn)
	var middles := PackedVector3Array()
	for index in 200:
		middles.append(_anywhere(random))
		var is_ramp := index % 2 == 0
		var size := Vector3(3, 0.3, 4) if is_ramp else Vector3(2, 4, 2)
		_add_box(scene, size, middles[-1], Vector3(0.35 if is_ramp else 0.0, random.randf() * TAU, 0))
	_starts.clear()
	while _starts.size() < COUNT:
		var start := _anywhere(random)
		if Array(middles).all(func(middle: Vector3) -> bool: return middle.distance_to(start) > 3):
			_starts.append(start + Vector3.UP * 0.01)
	return scene


func _anywhere(random: RandomNumberGenerator) -> Vector3:
	return Vector3(random.randf_range(-1, 1), 0, random.randf_range(-1, 1)) * (HALF_WIDTH - 3)


func _add_box(scene: Node3D, size: Vector3, at: Vector3, turn: Vector3) -> void:
	var body := StaticBody3D.new()
	var box := BoxShape3D.new()
	box.size = size
	body.position = at
	body.rotation = turn
	_add_shape(body, box)
	scene.add_child(body)


func _add_shape(body: Node3D, shape: Shape3D) -> Node3D:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	body.add_child(holder)
	return holder


# Linux counts it in hundredths of a second, for all threads.
func _cpu_seconds() -> float:
	var fields := FileAccess.open("/proc/self/stat", FileAccess.READ).get_line().get_slice(") ", 1).split(" ")
	return (fields[11].to_int() + fields[12].to_int()) / 100.0
