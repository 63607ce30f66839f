extends Node
## One test, and the root of its scene. Any error or warning that it does not expect fails it.

class Messages extends Logger:
	var _all := PackedStringArray()

	func _log_error(_function: String, file: String, line: int, code: String, rationale: String, _notify: bool,
			_type: int, _backtraces: Array[ScriptBacktrace]) -> void:
		_all.append("%s %s (%s:%d)" % [code, rationale, file, line])

	func take() -> PackedStringArray:
		var all := _all
		_all = PackedStringArray()
		return all

var messages: Messages
var failures := PackedStringArray()
var world: LungeWorldNode


func expect(holds: bool, what: Variant = "") -> void:
	if not holds:
		var lines := get_stack().map(func(frame: Dictionary) -> int: return frame.line)
		failures.append("lines %s: %s" % [lines, what])


func expect_near(value: Variant, wanted: Variant, within := 0.03) -> void:
	var gap: float = absf(value - wanted) if value is float else value.distance_to(wanted)
	expect(gap <= within, "%s is not %s" % [value, wanted])


## The messages since the last call, each with one of these texts, and no others.
func expect_messages(texts: PackedStringArray) -> void:
	var all := Array(messages.take())
	for text in texts:
		expect(all.any(func(message: String) -> bool: return text in message), "no '%s' in %s" % [text, all])
	for message: String in all:
		expect(Array(texts).any(func(text: String) -> bool: return text in message), "unexpected: " + message)


func add(node: Node, properties := {}, parent: Node = self) -> Node:
	for key: String in properties:
		node.set(key, properties[key])
	parent.add_child(node)
	return node


func with(resource: Object, properties: Dictionary) -> Variant:
	for key: String in properties:
		resource.set(key, properties[key])
	return resource


func add_shaped(body: Node, shape: Resource, properties := {}, parent: Node = self) -> Node:
	add(CollisionShape3D.new() as Node if body is Node3D else CollisionShape2D.new(), {shape = shape}, body)
	return add(body, properties, parent)


func box(size: Vector3) -> BoxShape3D:
	return with(BoxShape3D.new(), {size = size})


func add_floor() -> StaticBody3D:
	return add_shaped(StaticBody3D.new(), box(Vector3(30, 1, 30)), {name = "Floor", position = Vector3(0, -0.5, 0)})


func add_world(properties := {}) -> LungeWorld3D:
	world = add(LungeWorld3D.new(), properties.merged({name = "World"}))
	return world


func add_player(properties := {}) -> LungeActor3D:
	return add(LungeActor3D.new(), properties.merged({name = "Hero", player = true}))


func packed(node: Node, properties: Dictionary) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(with(node, properties))
	node.free()
	return scene


func run(ticks: int) -> void:
	for tick in ticks:
		world.tick()
	world.draw(1)


## The height of what is solid under a point, or -INF.
func height_at(x: float, z: float) -> float:
	var hit := (world as LungeWorld3D).cast(Vector3(x, 50, z), Vector3(x, -50, z))
	return hit.point.y if hit != null else -INF


func add_zone(type: String, at: Vector3, keys := "", parent: Node = self) -> LungeZone3D:
	var properties := {name = type.capitalize(), type = type, keys = keys, position = at}
	return add_shaped(LungeZone3D.new(), box(Vector3.ONE), properties, parent)


func with_metadata(node: Node, values: Dictionary) -> Node:
	for key: StringName in values:
		node.set_meta(key, values[key])
	return node
