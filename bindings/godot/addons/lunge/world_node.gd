@tool
@abstract class_name LungeWorldNode
extends Node
## Runs a Lunge game. Add a [LungeWorld3D] or a [LungeWorld2D] to a scene, and it takes the scene's bodies, tile maps,
## zones, spawners and actors.

@warning_ignore_start("unused_signal")
## For every event. A script that declares a signal with an event's name, such as "landed", gets that one too.
signal happened(event: LungeEvent)
## After each tick and its events.
signal ticked
signal won
signal lost
## For the node of an actor that had none, such as one from a spawner, or one that was freed and has come back.
signal actor_made(node: Node)

const Cast := preload("inner/cast.gd")
const Effects := preload("inner/effects.gd")
const Files := preload("inner/files.gd")
const Space := preload("inner/space.gd")
const Stage := preload("inner/stage.gd")
const GROUP := &"lunge_worlds"

## Everything under this node is in the game. By default it is the world's parent, or the world if it is a scene's root.
@export var level: Node
## The collision layers that are solid.
@export_flags_3d_physics var collision_mask := 0xFFFFFFFF
## A Lunge scene, to which the nodes are added.
@export_file_path("*.toml") var scene_file := ""
## More of the scene, in TOML, such as kinds, variables and triggers.
@export_multiline var scene_text := ""
## Scenes whose roots are actors. They are added in play with no pause, and are used for actors that have no node.
@export var actor_scenes: Array[PackedScene] = []
## Abilities and brain states that only the scene's text names.
@export var parts: Array[LungePart] = []
## Draws each projectile. It flies along -Z in 3D, and along +X in 2D.
@export var projectile_scene: PackedScene
## Draws each pickup that is dropped in play.
@export var pickup_scene: PackedScene
## How far back [member rewinding] can go.
@export_range(0, 60, 0.1, "or_greater", "suffix:s") var rewind_seconds := 0.0
## Draws sight, paths, hitboxes and guards.
@export var show_debug_lines := false
@export_tool_button("Check the scene") var check_button := _check_in_editor

## The game itself, with all of the C API, in metres. It is null if the scene was refused, and may be another object
## after any tick.
var game: LungeWorld:
	get:
		start()
		return _game
## While this is set, time runs backward.
var rewinding := false:
	set(value):
		rewinding = value
		if rewinding and rewind_seconds <= 0:
			report("%s: it cannot rewind, because its Rewind Seconds is 0" % name)
## Errors and warnings about the scene.
var problems := PackedStringArray()
## How far the picture is from the tick before to the latest, from 0 to 1.
var blend := 1.0
var space: Space
var stage: Stage

var _game: LungeWorld
var _started := false
var _tick_rate := 60
var _owed := 0.0 # ticks that are due, less those that have run
var _has_ticked := false
var _outcome := Lunge.PLAYING
var _past: Array[LungeSnapshot] = []
var _goes_backward := false


@abstract func _make_space() -> Space


## The world that has this node in its level, if any.
static func of(node: Node) -> LungeWorldNode:
	var nearest: LungeWorldNode = null
	if not node.is_inside_tree():
		return null
	for world: LungeWorldNode in node.get_tree().get_nodes_in_group(GROUP):
		var root := world.level_root()
		if root.is_ancestor_of(node) or root == node:
			if nearest == null or nearest.level_root().is_ancestor_of(root):
				nearest = world
	return nearest


func _init() -> void:
	# It steps after scripts have given their input, and draws before cameras follow.
	process_physics_priority = 1000
	process_priority = -1000
	add_to_group(GROUP)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY, NOTIFICATION_EDITOR_POST_SAVE:
			(_check_in_editor if Engine.is_editor_hint() else start).call_deferred()
			set_physics_process(not Engine.is_editor_hint())
			set_process(not Engine.is_editor_hint())
		NOTIFICATION_PHYSICS_PROCESS:
			_owed += get_physics_process_delta_time() * _tick_rate
			_run_due_ticks(0.0)
		NOTIFICATION_PROCESS:
			var ahead := Engine.get_physics_interpolation_fraction() * get_physics_process_delta_time() * _tick_rate
			# With a tick rate of the scene's own, a tick may fall due between two physics frames.
			_run_due_ticks(ahead - 0.001)
			draw(clampf(_owed + ahead, 0, 1))


func _get_configuration_warnings() -> PackedStringArray:
	return problems


func _validate_property(property: Dictionary) -> void:
	if property.name == "collision_mask" and self is LungeWorld2D:
		property.hint = PROPERTY_HINT_LAYERS_2D_PHYSICS


func level_root() -> Node:
	if level != null:
		return level
	var is_scene_root := not scene_file_path.is_empty() or get_tree().edited_scene_root == self
	return self if is_scene_root and owner == null else get_parent()


## Reads the nodes and begins the game. It is done for you when the scene is ready, or on first use.
func start() -> void:
	if _started or Engine.is_editor_hint() or not is_inside_tree():
		return
	_started = true
	# That fix bends the clock, which suits only games that do not interpolate.
	Engine.physics_jitter_fix = 0
	space = _make_space()
	stage = Stage.new(self)
	get_tree().node_added.connect(stage.notice)
	get_tree().node_removed.connect(stage.notice_removal)
	RenderingServer.frame_pre_draw.connect(stage.level.draw_moving_bodies)
	_begin(stage.build())


## Goes back to how the game began.
func restart() -> void:
	if game != null:
		_past.clear()
		_has_ticked = false
		_begin(stage.build_afresh())


## Reads a solid or a zone again in the next tick, as after a script has edited a mesh or a shape's points.
func refresh(node: Node) -> void:
	if game != null:
		stage.touch(node)


## Runs one tick. To step the game yourself, disable the world's processing, and call this and [method draw].
func tick() -> void:
	if game == null:
		return
	var stepping := _game
	var info := stepping.info()
	if info.replay_length > 0 and info.replay_played == info.replay_length:
		return
	var events: Array[LungeEvent] = []
	if not _has_ticked:
		events = stepping.events()
	_has_ticked = true
	_remember()
	events.append_array(stage.before_tick(stepping))
	if stage.is_stale:
		stage.draw(stepping) # It finds the actors that a script has moved, which a new game would put back.
	for message in Lunge.catch_errors(stepping.step):
		report(message, true)
	events.append_array(stepping.events())
	stage.after_tick(stepping, events)
	if stage.is_stale:
		_rebuild()
	if events.any(func(event: LungeEvent) -> bool: return event.type in [&"respawned", &"teleported"]):
		draw(1)
	for event in events:
		stage.announce(event)
	var outcome := _game.info().outcome
	if outcome != _outcome:
		_outcome = outcome
		(won if outcome == Lunge.WON else lost).emit()
	ticked.emit()


## Moves the nodes to this share of the way from the tick before to the latest.
func draw(share: float) -> void:
	blend = 1 - share if _goes_backward else share
	if _game != null:
		stage.draw(_game)


## Give it an old snapshot to fill, and it allocates nothing.
func snapshot(into: LungeSnapshot = null) -> LungeSnapshot:
	if into == null:
		into = LungeSnapshot.create()
	return into if game != null and _game.snapshot(into) else null


func restore(from: LungeSnapshot) -> bool:
	if game == null or not _game.restore(from):
		return false
	_match_nodes(true)
	return true


func save_game(path: String) -> bool:
	var bytes := game.save("") if game != null else PackedByteArray()
	if bytes.is_empty():
		return false
	var error := Files.write(path, bytes)
	if error != OK:
		report("%s cannot be written: %s" % [path, error_string(error)], true)
	return error == OK


func load_game(path: String) -> bool:
	var bytes := FileAccess.get_file_as_bytes(path)
	if FileAccess.get_open_error() != OK:
		report("%s cannot be read: %s" % [path, error_string(FileAccess.get_open_error())], true)
		return false
	if game == null or not stage.builder.carry(_game.load.bind(bytes), _game, path, false):
		return false
	_past.clear()
	_match_nodes(true)
	return true


## Plays what [code]game.stop_recording()[/code] gave, with no input, until [method restart].
func play_recording(bytes: PackedByteArray) -> bool:
	var replay := LungeWorld.replay_create(stage.builder.setup, bytes) if game != null else null
	if replay != null:
		_past.clear()
		_begin(replay, true)
	return replay != null


## The node of an actor's id, such as an event's `actor` or `by`, or null.
func node_of(actor: int) -> Node:
	return stage.cast.node_of(actor) if stage != null else null


## The moving body, platform or door of a collider's id, such as a hit's, or null.
func body_of(collider: int) -> Node:
	return stage.level.node_of(collider) if stage != null else null


func variable(variable_name: StringName) -> float:
	return game.variable(variable_name) if game != null else 0.0


## Sends an effect, with those fields of a LungeEffect: [code]send(Lunge.EFFECT_OPEN_DOOR, {name = "gate"})[/code].
## A name may be a node's path, or the node. In 2D a Vector2 is in pixels.
func send(type: int, fields: Dictionary = {}) -> bool:
	if game == null:
		return false
	var faults: Array[String] = []
	var effect := Effects.make(type, fields, stage.builder.names, space.flat_scale, faults)
	for fault in faults:
		push_error("Lunge: ", fault)
	return effect != null and not stage.is_replay and _game.send(effect)


## Each problem is shown once.
func report(message: String, is_error := false) -> void:
	if message in problems:
		return
	problems.append(message)
	if Engine.is_editor_hint():
		return
	if is_error:
		push_error("Lunge: ", message)
	else:
		push_warning("Lunge: ", message)


func _begin(begun: LungeWorld, is_replay := false) -> void:
	if begun == null:
		return
	_game = begun
	stage.is_replay = is_replay
	_tick_rate = begun.info().tick_rate
	_match_nodes(true)


# The nodes are placed at once, since the tree may be paused.
func _match_nodes(is_a_jump: bool) -> void:
	_outcome = _game.info().outcome
	stage.match_nodes(_game, is_a_jump)
	if is_a_jump:
		blend = 1
		stage.draw(_game)


# A scene never changes, so the game goes on in a new one.
func _rebuild() -> void:
	var next := stage.build()
	if next == null or not stage.builder.carry(next.take_over.bind(_game), next, "going on in the changed level", true):
		return
	if Lunge.catch_errors(_game.stop_recording).is_empty():
		report("the level or its kinds changed in play, which ended the recording", true)
	_past.clear()
	_game = next
	_match_nodes(false)


func _run_due_ticks(ahead: float) -> void:
	while _owed + ahead > 0.9999 and is_inside_tree():
		_owed -= 1
		# To turn round, the picture first goes back along the tick that it has just shown.
		if _goes_backward != (rewinding and rewind_seconds > 0):
			_goes_backward = not _goes_backward
		elif not _goes_backward:
			tick()
		elif _past.is_empty():
			_owed = 0.999 - ahead
		else:
			var latest: LungeSnapshot = _past.pop_back()
			restore(latest)


func _remember() -> void:
	if rewind_seconds > 0 and not stage.is_replay:
		var oldest: LungeSnapshot = _past.pop_front() if _past.size() >= rewind_seconds * _tick_rate else null
		_past.append(snapshot(oldest))


func _check_in_editor() -> void:
	if not is_inside_tree():
		return
	problems.clear()
	space = _make_space()
	var checked := Stage.new(self)
	if checked.build() != null:
		stage = checked
	update_configuration_warnings()
	for link: Cast.Link in checked.cast.roster.starters:
		link.node.notify_property_list_changed()
		link.node.update_configuration_warnings()
