@tool
extends RefCounted
## The actor and spawner nodes, and which actor each node stands for.

const Builder := preload("builder.gd")
const Link := preload("link.gd")
const Names := preload("names.gd")
const Remains := preload("remains.gd")
const Roster := preload("roster.gd")
## The user ids of actors that are added in play, clear of those that a scene gives.
const FIRST_LATE_USER := 1 << 48

var roster: Roster

var _world: LungeWorldNode
var _builder: Builder
var _poses := LungePoses.new()
var _by_id: Dictionary[int, Link] = {}
var _by_user: Dictionary[int, Link] = {}
var _players: Dictionary[int, bool] = {} # ids, of which some may have left
var _freed: Dictionary[int, Array] = {} # by user: the remains of its node, and its signature
var _disabled: Dictionary[Link, bool] = {}
var _waiting: Array[Link] = []
var _leaving: Array[Link] = []
var _next_user := FIRST_LATE_USER
var _has_begun := false
var _animations: Dictionary[int, LungeAnimation] = {}


static func is_spawner(node: Node) -> bool:
	return node is LungeSpawner3D or node is LungeSpawner2D


func _init(world: LungeWorldNode, builder: Builder) -> void:
	_world = world
	_builder = builder
	roster = Roster.new(world, builder)


func node_of(id: int) -> Node:
	return _node_in(_by_id.get(id))


func node_of_user(user: int) -> Node:
	return _node_in(_by_user.get(user))


func places_of_players() -> PackedVector3Array:
	var places := PackedVector3Array()
	for id: int in _players.keys():
		var node := node_of(id)
		var state: LungeActor = node.get(&"state") if node != null else null
		if state != null:
			places.append(state.position)
		elif id not in _by_id:
			_players.erase(id)
	return places


func animation_of(id: int) -> LungeAnimation:
	if _animations.is_empty():
		for animation in _world.game.animations():
			_animations[animation.id] = animation
	return _animations.get(id)


func add(node: Node) -> void:
	if is_spawner(node):
		roster.add_spawner(node)
		return
	var link := Roster.link_of(node)
	if link.world == _world:
		return
	link.leave_world()
	link.world = _world
	link.signature = link.kind_lines()
	link.name = _builder.name_for(node)
	link.remains = Remains.new(node, _builder.path_of(node))
	_builder.names.add(Names.Sort.ACTOR, link.remains.path, link.name, node)
	if _has_begun:
		_waiting.append(link)
	else:
		roster.add_starter(link)


func note_process_mode(link: Link) -> void:
	_disabled[link] = true


func notice_removal(node: Node) -> void:
	if Link.is_actor(node):
		var link: Link = node.get(&"link")
		_leaving.append(link)
		if link.world == _world and link.remains != null:
			link.remains.note_leaving(node)
	else:
		roster.notice_removal(node)


## It is written last, when the triggers have said whom they wait for.
func write() -> void:
	# A trigger can name only an actor that the scene has.
	for link: Link in _waiting.duplicate():
		if link.name in _builder.names.awaited and not link.node.get(&"player"):
			_waiting.erase(link)
			roster.add_starter(link)
	roster.write()


## Finds its actors in a game that has just begun, or with null in none.
func meet(game: LungeWorld) -> void:
	_has_begun = true
	if game == null:
		roster.forget_unproven()
		_waiting = _waiting.filter(func(link: Link) -> bool: return link.signature in roster.kinds)
		return
	for link in roster.meet(game):
		_by_user[link.user] = link


## Before each tick.
func send_changes(game: LungeWorld, may_spawn: bool) -> void:
	_remove_leavers(game)
	_hold_disabled(game)
	for link in _waiting:
		if link.signature not in roster.kinds:
			roster.declare(link, _builder.path_of(link.node))
	if roster.is_stale or not may_spawn:
		return
	for link in _waiting:
		var spawn := LungeSpawn.new()
		link.user = _next_user
		_next_user += 1
		_by_user[link.user] = link
		spawn.user = link.user
		spawn.kind = roster.kinds[link.signature]
		spawn.position = _world.space.pose_of(link.node).origin
		spawn.yaw = _world.space.yaw_of(link.node)
		spawn.player = link.node.get(&"player")
		_builder.attempt(_builder.path_of(link.node), game.spawn.bind(spawn))
	_waiting.clear()


func after_tick(game: LungeWorld, events: Array[LungeEvent]) -> void:
	_animations.clear()
	for event in events:
		if event.type == &"spawned" and event.actor not in _by_id:
			# One whose node could not be made again has left already.
			Lunge.catch_errors(func() -> void: _bind(game, game.actor(event.actor), null))


## Before a jump in time, so that what the game then has is not removed for a node that was freed earlier.
func forget_freed() -> void:
	_remove_leavers(null)
	for link: Link in _by_id.values() + _by_user.values():
		if link.world == _world and Remains.is_doomed(link.node):
			_remove(link, null)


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


func _node_in(link: Link) -> Node:
	return link.node if link != null and is_instance_valid(link.node) and link.node.is_inside_tree() else null


# Its clock is stopped for one tick at a time, so that no save or snapshot keeps it so.
func _hold_disabled(game: LungeWorld) -> void:
	for link: Link in _disabled.keys():
		if link.id == 0 or _node_in(link) == null or not _world.space.is_disabled(link.node):
			_disabled.erase(link)
			continue
		var stop := LungeEffect.new()
		stop.type = Lunge.EFFECT_HIT_STOP
		stop.target = link.id
		stop.seconds = 0.001
		game.send(stop)


func _bind(game: LungeWorld, actor: LungeActor, last: Link) -> void:
	if actor == null:
		return
	if actor.user in _freed and not _bring_back(actor):
		Lunge.catch_errors(game.remove.bind(actor.id))
		return
	var kind := game.kind_name(actor.kind)
	var link: Link = _by_user.get(actor.user)
	# A save from another run may have given this user id to some other actor.
	if link == null or (actor.user >= FIRST_LATE_USER and roster.kinds[link.signature] != actor.kind):
		link = last if _node_in(last) != null and last.made_as == kind else _make(kind, actor)
	if link == null:
		return
	_by_id[actor.id] = link
	if actor.player:
		_players[actor.id] = true
	link.id = actor.id
	if _node_in(link) == null:
		return
	_follow(link)
	link.set_present(true)
	if not link.node.can_process():
		note_process_mode(link)
	if link.has_control:
		link.send_intent(game)


func _follow(link: Link) -> void:
	_poses.follow(link.id, link.node, _world.space.scale_of(link.node), link.node.get(&"turns"))


func _make(kind: StringName, actor: LungeActor) -> Link:
	var scene: PackedScene = roster.scenes.get(kind.to_lower())
	if scene == null:
		_builder.warn(_world, "an actor of the kind '%s' has no node. Add a scene for it to Actor Scenes" % kind)
		return null
	var node := scene.instantiate()
	var link: Link = node.get(&"link")
	link.world = _world
	link.made_as = kind
	link.id = actor.id
	_world.add_child(node, true)
	_announce(node, actor)
	return link


# It gives false if the actor must leave the game again.
func _bring_back(actor: LungeActor) -> bool:
	var remains: Remains = _freed[actor.user][0]
	var signature: String = _freed[actor.user][1]
	if actor.user >= FIRST_LATE_USER and roster.kinds[signature] != actor.kind:
		return true
	var node := remains.make(roster.scenes)
	if node == null:
		_world.report(remains.excuse(), true)
		return false
	_freed.erase(actor.user)
	var link: Link = node.get(&"link")
	link.world = _world
	link.signature = signature
	link.remains = remains
	link.user = actor.user
	link.id = actor.id
	_by_user[link.user] = link
	remains.put_back(node)
	_announce(node, actor)
	return true


func _announce(node: Node, actor: LungeActor) -> void:
	_world.space.set_pose(node, Transform3D(_world.space.pose_of(node).basis, actor.position))
	_world.actor_made.emit(node)


func _remove_leavers(game: LungeWorld) -> void:
	for link in _leaving:
		# One that only changed its parent stays.
		if link.world == _world and (_node_in(link) == null or LungeWorldNode.of(link.node) != _world):
			_remove(link, game)
	_leaving.clear()


func _remove(link: Link, game: LungeWorld) -> void:
	_waiting.erase(link)
	if _by_user.erase(link.user):
		_freed[link.user] = [link.remains, link.signature]
	if link.id != 0:
		if game != null:
			game.remove(link.id)
		_by_id.erase(link.id)
		_poses.forget(link.id)
	link.leave_world()
