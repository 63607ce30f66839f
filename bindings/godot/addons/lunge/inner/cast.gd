@tool
extends RefCounted
## The actor and spawner nodes, and which actor each node stands for.

const Builder := preload("builder.gd")
const Link := preload("link.gd")
const SceneText := preload("scene_text.gd")
## The user ids of actors that are added in play, clear of those that a scene gives.
const FIRST_LATE_USER := 1 << 48

var starters: Array[Link] = []
var is_stale := false

var _world: LungeWorldNode
var _builder: Builder
var _poses := LungePoses.new()
var _tables: Array[PackedStringArray] = [] # each is a text and its source
var _kinds: Dictionary[String, int] = {} # by signature, of the scene as it is now
var _kind_names: Dictionary[String, String] = {} # by signature, of those that are declared
var _unproven := 0 # tables at the end, which no scene has had yet
var _scenes: Dictionary[StringName, PackedScene] = {} # by kind
var _spawners: Dictionary[int, bool] = {}
var _by_id: Dictionary[int, Link] = {}
var _by_user: Dictionary[int, Link] = {}
var _freed_users: Dictionary[int, bool] = {}
var _waiting: Array[Link] = []
var _leaving: Array[Link] = []
var _next_user := FIRST_LATE_USER
var _has_begun := false
var _animations: Dictionary[int, LungeAnimation] = {}


static func is_actor(node: Node) -> bool:
	return node is LungeActor3D or node is LungeActor2D


static func is_spawner(node: Node) -> bool:
	return node is LungeSpawner3D or node is LungeSpawner2D


func _init(world: LungeWorldNode, builder: Builder) -> void:
	_world = world
	_builder = builder
	for scene in world.actor_scenes:
		_declare_scene(scene, world)


func node_of(id: int) -> Node:
	return _node_in(_by_id.get(id))


func node_of_user(user: int) -> Node:
	return _node_in(_by_user.get(user))


func animation_of(id: int) -> LungeAnimation:
	if _animations.is_empty():
		for animation in _world.game.animations():
			_animations[animation.id] = animation
	return _animations.get(id)


func add(node: Node) -> void:
	if is_spawner(node):
		_add_spawner(node)
		return
	var link := _link_of(node)
	if link.world == _world:
		return
	link.leave_world()
	link.world = _world
	link.signature = link.kind_lines()
	if _has_begun:
		_waiting.append(link)
		return
	_builder.use_parts(node.get(&"parts"))
	link.name = _builder.name_for(node)
	var header := "[[player]]\n" if node.get(&"player") else "[[actor]]\n"
	var lines := SceneText.lines_of({name = link.name, kind = node.get(&"kind")}) + _place_of(node)
	_tables.append(PackedStringArray([header + lines + link.tuning_lines(), _builder.path_of(node)]))
	starters.append(link)


func notice_removal(node: Node) -> void:
	if is_actor(node):
		_leaving.append(node.get(&"link"))
	elif node.get_instance_id() in _spawners:
		_leaving_spawner.call_deferred(node.get_instance_id(), _builder.name_for(node))


func write() -> void:
	is_stale = false
	for table in _tables:
		_builder.text.add_table(table[0], table[1])


## Finds its actors and kinds in a game that has just begun. With null, gives up what the scene was refused for.
func meet(game: LungeWorld) -> void:
	_has_begun = true
	if game == null:
		_tables.resize(_tables.size() - _unproven)
		_unproven = 0
		for signature: String in _kind_names.keys():
			if signature not in _kinds:
				_kind_names.erase(signature)
		_waiting = _waiting.filter(func(link: Link) -> bool: return link.signature in _kinds)
		return
	_unproven = 0
	for link in starters:
		var actor := game.actor(game.find_actor(link.name))
		_kinds[link.signature] = actor.kind
		if link.user < 0 and link.world == _world:
			link.user = actor.user
			_by_user[link.user] = link
	for signature in _kind_names:
		_kinds[signature] = game.find_kind(_kind_names[signature])


## Before each tick.
func send_changes(game: LungeWorld, may_spawn: bool) -> void:
	for link in _leaving:
		# One that only changed its parent stays.
		if link.world == _world and (_node_in(link) == null or LungeWorldNode.of(link.node) != _world):
			_remove(link, game)
	_leaving.clear()
	for link in _waiting:
		if link.signature not in _kinds:
			_declare(link, _builder.path_of(link.node))
	if is_stale or not may_spawn:
		return
	for link in _waiting:
		var spawn := LungeSpawn.new()
		link.user = _next_user
		_next_user += 1
		_by_user[link.user] = link
		spawn.user = link.user
		spawn.kind = _kinds[link.signature]
		spawn.position = _world.space.pose_of(link.node).origin
		spawn.yaw = _world.space.yaw_of(link.node)
		spawn.player = link.node.get(&"player")
		_builder.attempt(_builder.path_of(link.node), game.spawn.bind(spawn))
	_waiting.clear()


func after_tick(game: LungeWorld, events: Array[LungeEvent]) -> void:
	_animations.clear()
	for event in events:
		if event.type == &"spawned" and event.actor not in _by_id:
			_bind(game, game.actor(event.actor), null)


## After a jump in time, when any actor may have come or gone.
func match_nodes(game: LungeWorld) -> void:
	_animations.clear()
	var before := _by_id
	_by_id = {}
	for id in before:
		before[id].id = 0
		_poses.forget(id)
	for actor in game.actors():
		_next_user = maxi(_next_user, actor.user + 1)
		_bind(game, actor, before.get(actor.id))
	for link: Link in before.values() + _by_user.values():
		if link.id == 0:
			link.set_present(false)


func let_go(id: int) -> void:
	var link: Link = _by_id.get(id)
	if link != null:
		_by_id.erase(id)
		_poses.forget(id)
		link.id = 0
		link.set_present(false)


func draw(game: LungeWorld, is_replay: bool) -> void:
	for link in _leaving:
		if _node_in(link) == null:
			_poses.forget(link.id)
		elif link.id != 0:
			_follow(link)
	for id in _poses.draw(game, _world.blend):
		var link := _by_id[id]
		if not is_replay:
			link.teleport(_world.space.pose_of(link.node).origin, _world.space.yaw_of(link.node))
		_follow(link)


# The editor does not run an actor's script.
func _link_of(node: Node) -> Link:
	return Link.new(node) if Engine.is_editor_hint() else node.get(&"link")


func _node_in(link: Link) -> Node:
	return link.node if link != null and is_instance_valid(link.node) and link.node.is_inside_tree() else null


func _place_of(node: Node) -> String:
	var yaw := _world.space.yaw_of(node)
	# A 2D scene's 0 faces right.
	return SceneText.lines_of({
		at = _world.space.written(_world.space.pose_of(node).origin),
		yaw = yaw + 90 if _world.space.dimensions == 2 else yaw,
	})


func _add_spawner(node: Node) -> void:
	var kind := _declare_scene(node.get(&"scene"), node) if node.get_instance_id() not in _spawners else ""
	if kind:
		_spawners[node.get_instance_id()] = true
		var lines := SceneText.lines_of({name = _builder.name_for(node), kind = kind}) + _place_of(node)
		_add_table("[[spawner]]\n" + lines + node.get(&"keys"), _builder.path_of(node))


func _leaving_spawner(id: int, name: String) -> void:
	var node := instance_from_id(id) as Node
	if is_instance_valid(_world) and _world.is_inside_tree() and (node == null or not node.is_inside_tree()):
		_world.send(Lunge.EFFECT_STOP, {name = name})


func _add_table(text: String, source: String) -> void:
	_tables.append(PackedStringArray([text, source]))
	_unproven += 1
	is_stale = true


func _declare(link: Link, source: String) -> String:
	if link.signature not in _kind_names:
		_builder.use_parts(link.node.get(&"parts"))
		var name := "%s (%08x)" % [link.node.get(&"kind"), link.signature.hash()]
		_kind_names[link.signature] = name
		_add_table("[kinds.%s]\n%s" % [SceneText.value_of(name), link.signature], source)
	return _kind_names[link.signature]


func _declare_scene(scene: PackedScene, user: Node) -> String:
	var root := scene.instantiate() if scene != null else null
	var name := ""
	if is_actor(root) and _world.space.has(root):
		var link := _link_of(root)
		link.signature = link.kind_lines()
		name = _declare(link, scene.resource_path if scene.resource_path else _builder.path_of(user))
		_scenes[name] = scene
		_scenes.get_or_add(root.get(&"kind").to_lower(), scene)
	else:
		_builder.warn(user, "it needs a scene whose root is a LungeActor%dD" % _world.space.dimensions)
	if root != null:
		root.free()
	return name


func _bind(game: LungeWorld, actor: LungeActor, last: Link) -> void:
	if actor == null:
		return
	if actor.user in _freed_users:
		Lunge.catch_errors(game.remove.bind(actor.id))
		return
	var kind := game.kind_name(actor.kind)
	var link: Link = _by_user.get(actor.user)
	# A save from another run may have given this user id to some other actor.
	if link == null or (actor.user >= FIRST_LATE_USER and _kinds[link.signature] != actor.kind):
		link = last if _node_in(last) != null and last.made_as == kind else _make(kind, actor)
	if link == null:
		return
	_by_id[actor.id] = link
	link.id = actor.id
	if _node_in(link) == null:
		return
	_follow(link)
	link.set_present(true)
	if link.has_control:
		link.send_intent(game)


func _follow(link: Link) -> void:
	_poses.follow(link.id, link.node, _world.space.scale_of(link.node), link.node.get(&"turns"))


func _make(kind: StringName, actor: LungeActor) -> Link:
	var scene: PackedScene = _scenes.get(kind.to_lower())
	if scene == null:
		_builder.warn(_world, "an actor of the kind '%s' has no node. Add a scene for it to Actor Scenes" % kind)
		return null
	var node := scene.instantiate()
	var link: Link = node.get(&"link")
	link.world = _world
	link.made_as = kind
	link.id = actor.id
	_world.add_child(node, true)
	_world.space.set_pose(node, Transform3D(_world.space.pose_of(node).basis, actor.position))
	_world.actor_made.emit(node)
	return link


func _remove(link: Link, game: LungeWorld) -> void:
	_waiting.erase(link)
	if _by_user.erase(link.user):
		_freed_users[link.user] = true
	if link.id != 0:
		game.remove(link.id)
		_by_id.erase(link.id)
		_poses.forget(link.id)
	link.leave_world()
