@tool
extends RefCounted
## Makes a Lunge scene from a world's text and from what its nodes add, and words its problems by node.

const PartRunner := preload("part_runner.gd")
const SceneText := preload("scene_text.gd")

var setup: LungeSetup
var scene: LungeScene
var text: SceneText

var _world: LungeWorldNode
var _scripts: Dictionary[Script, LungePart] = {}
var _names: Dictionary[String, String] = {} # the path of the node that has each
var _failed := false


static func read_file(path: String) -> Variant:
	path = SceneText.with_godot_paths(path)
	if FileAccess.file_exists(path):
		return FileAccess.get_file_as_bytes(path)
	return null


func _init(world: LungeWorldNode) -> void:
	_world = world
	use_parts(world.parts)


func path_of(node: Node) -> String:
	var root := _world.level_root() if _world.is_inside_tree() else null
	if root == null or root == node or not root.is_ancestor_of(node):
		return node.name
	return root.get_path_to(node)


## What the scene calls a node: its name, or its path if another has that name.
func name_for(node: Node) -> String:
	var path := path_of(node)
	var name := String(node.name)
	if _names.get_or_add(name.to_lower(), path) != path:
		name = "./" + path
		_names[name.to_lower()] = path
	return name


func warn(node: Node, message: String) -> void:
	_world.report("%s: %s" % [path_of(node), message])


func use_parts(parts: Array[LungePart]) -> void:
	for part in parts:
		if part != null:
			_scripts.get_or_add(part.get_script(), part)


func begin() -> void:
	_failed = false
	setup = LungeSetup.create(read_file)
	var own := path_of(_world)
	var file := _world.scene_file
	var home := _world.level_root().scene_file_path
	text = SceneText.new((home if home else "res://scene") + ".toml" if file.is_empty() else file, own)
	if not file.is_empty():
		if FileAccess.file_exists(file):
			text.add_written(FileAccess.get_file_as_string(file), file + ":%d")
		else:
			_fail("%s: there is no file %s. To export it, add *.toml to the preset's resource filter" % [own, file])
	text.add_written(_world.scene_text, own + ": Scene Text:%d")
	text.add_default("dimensions", _world.space.dimensions)
	if file.is_empty():
		text.add_default("tick_rate", clampi(Engine.physics_ticks_per_second, 20, 240))
	var buttons: Dictionary[StringName, int] = {}
	for script in _scripts:
		attempt(script.resource_path, func() -> void:
			for problem in PartRunner.new().add_to(setup, _scripts[script], buttons):
				_fail("%s: %s" % [script.resource_path, problem]))


## Calls the library, and names `source` in any error.
func attempt(source: String, calls: Callable) -> void:
	for message in Lunge.catch_errors(calls):
		_fail("%s: %s" % [source, message] if source else text.in_own_words(message))


## The scene's game as it begins, or null.
func finish() -> LungeWorld:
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
		if not message.ends_with("it has no [player] and no actors"):
			_world.report(text.in_own_words(message))
	if made[0].info().dimensions != _world.space.dimensions:
		_fail("%s: its scene is not %dD" % [path_of(_world), _world.space.dimensions])
	return null if _failed else made[0]


func _fail(message: String) -> void:
	_failed = true
	_world.report(message, true)
