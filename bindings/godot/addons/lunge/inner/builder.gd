@tool
extends RefCounted
## Makes a Lunge scene from a world's text and from what its nodes add, and words its problems by node.

const Files := preload("files.gd")
const Names := preload("names.gd")
const PartRunner := preload("part_runner.gd")
const SceneText := preload("scene_text.gd")

var setup: LungeSetup
var scene: LungeScene
var text: SceneText
var names: Names

var _world: LungeWorldNode
var _scripts: Dictionary[Script, LungePart] = {}
var _runners: Array[PartRunner] = []
var _failed := false


func _init(world: LungeWorldNode) -> void:
	_world = world
	names = Names.new(world)
	use_parts(world.parts)


func path_of(node: Node) -> String:
	var path := names.path_of(node)
	return path if path else String(node.name)


## What the scene calls a node: its name, or its path if another has that name.
func name_for(node: Node) -> String:
	return names.name_for(path_of(node))


## The table of the node at a path, whose names mean the nodes that are nearest to it.
func add_table(table: String, path: String) -> void:
	text.add_table(_resolved(table, path, path), path)


## After a jump in time, parts that went wrong may try again.
func forgive_parts() -> void:
	for runner in _runners:
		runner.broken_for.clear()


func warn(node: Node, message: String) -> void:
	_world.report("%s: %s" % [path_of(node), message])


func use_parts(parts: Array[LungePart]) -> void:
	for part in parts:
		if part != null:
			_scripts.get_or_add(part.get_script(), part)


func begin() -> void:
	_failed = false
	setup = LungeSetup.create(Files.read)
	_runners.clear()
	var own := path_of(_world)
	var file := _world.scene_file
	var home := _world.level_root().scene_file_path
	text = SceneText.new((home if home else "res://scene") + ".toml" if file.is_empty() else file, own)
	if not file.is_empty():
		if FileAccess.file_exists(file):
			text.add_written(_resolved(FileAccess.get_file_as_string(file), "", file), file + ":%d")
		else:
			_fail("%s: there is no file %s. To export it, add *.toml to the preset's resource filter" % [own, file])
	text.add_written(_resolved(_world.scene_text, names.path_of(_world), own + ": Scene Text"),
			own + ": Scene Text:%d")
	text.add_default("dimensions", _world.space.dimensions)
	if file.is_empty():
		text.add_default("tick_rate", clampi(Engine.physics_ticks_per_second, 20, 240))
	var buttons: Dictionary[StringName, int] = {}
	for script in _scripts:
		_runners.append(PartRunner.new(names))
		attempt(script.resource_path, func() -> void:
			for problem in _runners[-1].add_to(setup, _scripts[script], buttons):
				_fail("%s: %s" % [script.resource_path, problem]))


## Calls the library, and names `source` in any error.
func attempt(source: String, calls: Callable) -> void:
	for message in Lunge.catch_errors(calls):
		_fail("%s: %s" % [source, message] if source else text.in_own_words(message))


## Calls what puts another game's state in `into`, and gives whether that worked.
func carry(calls: Callable, into: LungeWorld, source: String, expects_losses: bool) -> bool:
	var errors := Lunge.catch_errors(calls)
	for message in errors if not errors.is_empty() else into.warnings().split("\n", false):
		var is_a_loss := "is no longer in the game" in message or "more are gone" in message
		if not (expects_losses and is_a_loss):
			_world.report("%s: %s" % [source, text.in_own_words(message)], not errors.is_empty())
	return errors.is_empty()


## The scene's game as it begins, or null. A draft gives no warnings.
func finish(is_draft: bool) -> LungeWorld:
	var def := LungeSceneDef.new()
	def.setup = setup
	def.path = text.path
	def.text = text.joined()
	var made: Array[LungeWorld] = []
	if not _failed:
		attempt("", func() -> void:
			var created := LungeScene.create(def)
			if created != null:
				scene = created
				made.append(LungeWorld.create(scene, 0)))
	if _failed:
		return null
	for message in made[0].warnings().split("\n", false):
		# Actors may come later, as nodes.
		if not is_draft and not message.ends_with("it has no [player] and no actors"):
			_world.report(text.in_own_words(message))
	if made[0].info().dimensions != _world.space.dimensions:
		_fail("%s: its scene is not %dD" % [path_of(_world), _world.space.dimensions])
	return null if _failed else made[0]


func _resolved(toml: String, from: String, source: String) -> String:
	var problems: Array[String] = []
	toml = names.resolve_in(toml, from, problems)
	for problem in problems:
		_fail("%s: %s" % [source, problem])
	return toml


func _fail(message: String) -> void:
	_failed = true
	_world.report(message, true)
