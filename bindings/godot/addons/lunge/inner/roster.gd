@tool
extends RefCounted
## The scene's tables of actors, kinds and spawners.

const BodyScale := preload("body_scale.gd")
const Builder := preload("builder.gd")
const Link := preload("link.gd")
const Names := preload("names.gd")
const SceneText := preload("scene_text.gd")

var starters: Array[Link] = []
var kinds: Dictionary[String, int] = {} # by signature, of the scene as it is now
var scenes: Dictionary[StringName, PackedScene] = {} # by kind
var is_stale := false

var _world: LungeWorldNode
var _builder: Builder
var _tables: Array[PackedStringArray] = [] # each is a text and its source
var _kind_names: Dictionary[String, String] = {} # by signature, of those that are declared
var _unproven := 0 # tables at the end, which no scene has had yet
var _met := 0 # starters that a game has had
var _spawners: Dictionary[int, bool] = {}


# The editor does not run an actor's script.
static func link_of(node: Node) -> Link:
	return Link.new(node) if Engine.is_editor_hint() else node.get(&"link")


func _init(world: LungeWorldNode, builder: Builder) -> void:
	_world = world
	_builder = builder
	for scene in world.actor_scenes:
		_declare_scene(scene, world)


func write() -> void:
	is_stale = false
	for table in _tables:
		_builder.text.add_table(BodyScale.applied(table[0], _builder.scene), table[1])


## Finds its kinds in a game that has just begun, and gives the starters that are new, which now have their user ids.
func meet(game: LungeWorld) -> Array[Link]:
	_unproven = 0
	for index in starters.size():
		var actor := game.actor(game.find_actor(starters[index].name))
		kinds[starters[index].signature] = actor.kind
		if index >= _met:
			starters[index].user = actor.user
	for signature in _kind_names:
		kinds[signature] = game.find_kind(_kind_names[signature])
	var fresh := starters.slice(_met)
	_met = starters.size()
	return fresh


## Gives up what the scene was refused for.
func forget_unproven() -> void:
	_tables.resize(_tables.size() - _unproven)
	_unproven = 0
	if not Engine.is_editor_hint():
		starters.resize(_met)
	for signature: String in _kind_names.keys():
		if signature not in kinds:
			_kind_names.erase(signature)


func notice_removal(node: Node) -> void:
	if node.get_instance_id() in _spawners:
		_leaving_spawner.call_deferred(node.get_instance_id(), _builder.path_of(node))


func has_scaled_bodies() -> bool:
	return _tables.any(func(table: PackedStringArray) -> bool: return BodyScale.MARK in table[0])


func add_starter(link: Link) -> void:
	var node := link.node
	_builder.use_parts(node.get(&"parts"))
	var header := "[[player]]\n" if node.get(&"player") else "[[actor]]\n"
	var lines := SceneText.lines_of({name = link.name, kind = node.get(&"kind")}) + _place_of(node)
	_add_table(header + lines + link.tuning_lines(), link.remains.path)
	starters.append(link)


func add_spawner(node: Node) -> void:
	var kind := _declare_scene(node.get(&"scene"), node) if node.get_instance_id() not in _spawners else ""
	if kind:
		_spawners[node.get_instance_id()] = true
		_builder.names.add(Names.Sort.RUNNER, _builder.path_of(node), _builder.name_for(node), node)
		var lines := SceneText.lines_of({name = _builder.name_for(node), kind = kind}) + _place_of(node)
		_add_table("[[spawner]]\n" + lines + node.get(&"keys"), _builder.path_of(node))


func declare(link: Link, source: String) -> String:
	if link.signature not in _kind_names:
		_builder.use_parts(link.node.get(&"parts"))
		var name := "%s (%08x)" % [link.node.get(&"kind"), link.signature.hash()]
		_kind_names[link.signature] = name
		_add_table("[kinds.%s]\n%s" % [SceneText.value_of(name), link.signature], source)
	return _kind_names[link.signature]


func _declare_scene(scene: PackedScene, user: Node) -> String:
	var root := scene.instantiate() if scene != null else null
	var name := ""
	if Link.is_actor(root) and _world.space.has(root):
		var link := link_of(root)
		link.signature = link.kind_lines()
		name = declare(link, scene.resource_path if scene.resource_path else _builder.path_of(user))
		scenes[name] = scene
		scenes.get_or_add(root.get(&"kind").to_lower(), scene)
	else:
		_builder.warn(user, "it needs a scene whose root is a LungeActor%dD" % _world.space.dimensions)
	if root != null:
		root.free()
	return name


func _place_of(node: Node) -> String:
	var yaw := _world.space.yaw_of(node)
	# A 2D scene's 0 faces right.
	return SceneText.lines_of({
		at = _world.space.written(_world.space.pose_of(node).origin),
		yaw = yaw + 90 if _world.space.dimensions == 2 else yaw,
	})


func _leaving_spawner(id: int, path: String) -> void:
	var node := instance_from_id(id) as Node
	if is_instance_valid(_world) and _world.is_inside_tree() and (node == null or not node.is_inside_tree()):
		_world.send(Lunge.EFFECT_STOP, {name = path})


func _add_table(text: String, source: String) -> void:
	_tables.append(PackedStringArray([text, source]))
	_unproven += 1
	is_stale = true
