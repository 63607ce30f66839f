@tool
extends RefCounted
## All that LungeActor3D and LungeActor2D share, since they cannot share a base class.

const BodyScale := preload("body_scale.gd")
const PartRunner := preload("part_runner.gd")
const Remains := preload("remains.gd")
const SceneText := preload("scene_text.gd")

var node: Node
var world: LungeWorldNode
var id := 0
var user := -1
var name: String # in the scene, if it was there at the start
var signature: String
var remains: Remains
var made_as: StringName # its kind, if the world made its node
var intent := LungeIntent.new()
var has_control := false

var _buttons: Dictionary[StringName, int] = {}
var _mode_when_present := -1


static func is_actor(other: Node) -> bool:
	return other is LungeActor3D or other is LungeActor2D


func _init(actor: Node) -> void:
	node = actor


## The world that it is in or is about to join, which is started if need be.
func find_world() -> LungeWorldNode:
	var found := world if is_instance_valid(world) else LungeWorldNode.of(node)
	if found != null:
		found.start()
	return found


## Its process mode may have changed.
func note_process_mode() -> void:
	if is_instance_valid(world) and world.stage != null:
		world.stage.cast.note_process_mode(self)


func warn_if_alone() -> void:
	if is_instance_valid(node) and node.is_inside_tree() and find_world() == null:
		push_warning("Lunge: %s: it will not move, because its scene has no world node" % node.get_path())


func game() -> LungeWorld:
	var found := find_world()
	return found.game if found != null else null


func state() -> LungeActor:
	return world.game.actor(id) if game() != null and id != 0 else null


func animation() -> LungeAnimation:
	return world.stage.cast.animation_of(id) if game() != null and id != 0 else null


func move(stick: Vector2, yaw: float) -> void:
	intent.move = Vector2(stick.x, -stick.y)
	intent.yaw = yaw
	send_intent(game())


func hold(button: StringName, is_down: bool) -> void:
	var playing := game()
	if playing == null:
		return
	if button not in _buttons:
		_buttons[button] = playing.find_button(button)
	intent.held = intent.held | _buttons[button] if is_down else intent.held & ~_buttons[button]
	send_intent(playing)


func hold_action(button: StringName, action: StringName) -> void:
	if action.is_empty():
		action = button
	# A tap may begin and end between two frames, and so may a release and a new press.
	if Input.is_action_just_pressed(action):
		hold(button, false)
		hold(button, true)
	else:
		hold(button, Input.is_action_pressed(action))


func send_intent(playing: LungeWorld) -> void:
	has_control = true
	if playing != null and id != 0 and not world.stage.is_replay:
		# A script that is wrong once is wrong in each tick, and the world shows a problem only once.
		for message in Lunge.catch_errors(playing.control.bind(id, intent)):
			world.report("%s: %s" % [world.stage.builder.path_of(node), message], true)
		intent.pressed = 0
		intent.root_motion = Vector3.ZERO


func send(type: int, fields: Dictionary) -> bool:
	if game() != null and id == 0:
		push_error("Lunge: %s: it is not in the game. Wait for its 'spawned' signal" % node.get_path())
	return id != 0 and world.send(type, fields.merged({target = id}))


func teleport(to: Vector3, yaw: float) -> void:
	send(Lunge.EFFECT_TELEPORT, {position = to, yaw = yaw})


func path_to(goal: Vector3) -> PackedVector3Array:
	var points := PackedVector3Array()
	var actor := state()
	if actor != null:
		for waypoint: LungeWaypoint in world.game.path(actor.kind, actor.position, goal).waypoints:
			points.append(waypoint.position)
	return points


## A node whose actor has left stays, hidden and still, in case the game is rewound.
func set_present(is_present: bool) -> void:
	if not is_instance_valid(node) or is_present == (_mode_when_present < 0):
		return
	node.set(&"visible", is_present)
	var mode := node.process_mode
	node.process_mode = (_mode_when_present as Node.ProcessMode) if is_present else Node.PROCESS_MODE_DISABLED
	_mode_when_present = -1 if is_present else mode
	if not is_present and (made_as or node.get(&"free_when_removed")):
		node.queue_free()


func leave_world() -> void:
	world = null
	id = 0
	user = -1
	made_as = &""
	_buttons.clear()


func warn_if_late(property: String) -> void:
	if id != 0:
		push_warning("Lunge: %s: '%s' has been read already. In play, send EFFECT_MODIFY" % [node.name, property])


## What it changes of its kind, as keys of a table.
func tuning_lines() -> String:
	var changes: Dictionary = node.get(&"tuning")
	var extra: String = node.get(&"extra_tuning")
	var values := {}
	if node.get(&"team"):
		values.team = node.get(&"team")
	for key: String in changes:
		var part := key.get_slice(".", 0)
		var is_on: bool = changes.get(part, true)
		# A table that has keys is there already.
		var has_keys := changes.keys().any(func(other: String) -> bool: return other.begins_with(part + "."))
		if (key != part and is_on) or (key == part and not (is_on and (has_keys or _gives(extra, part)))):
			values[key] = changes[key]
	for part: LungePart in node.get(&"parts"):
		if part != null:
			values.merge(PartRunner.tuning_of(part, node is Node2D))
	return BodyScale.mark_for(node) + SceneText.lines_of(values) + extra + "\n"


## The same as a kind of its own, which is the same text for all actors that can share one.
func kind_lines() -> String:
	var lines := tuning_lines()
	var usual := {base = node.get(&"kind")}
	if node.get(&"player") and not _gives(lines, "team"):
		usual.team = "players"
	if node.get(&"player") and not _gives(lines, "brain"):
		usual.brain = false
	return SceneText.lines_of(usual) + lines


func _gives(lines: String, key: String) -> bool:
	return ("\n" + lines).contains("\n%s " % key) or ("\n" + lines).contains("\n%s." % key)
