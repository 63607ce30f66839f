@tool
extends RefCounted
## Keeps a world's nodes and its game in step, as either of them changes.

const Builder := preload("builder.gd")
const Cast := preload("cast.gd")
const Level := preload("level.gd")
const Props := preload("props.gd")
const Zones := preload("zones.gd")

var builder: Builder
var cast: Cast
var level: Level
var is_replay := false
## Whether the nodes have something that the scene lacks.
var is_stale: bool:
	get:
		return not is_replay and (level.is_stale or cast.roster.is_stale or _zones.is_stale)

var _world: LungeWorldNode
var _root: Node
var _zones: Zones
var _props: Props
var _added: Array[int] = []


func _init(world: LungeWorldNode) -> void:
	_world = world
	_root = world.level_root()
	world.space.world = world
	builder = Builder.new(world)
	cast = Cast.new(world, builder)
	level = Level.new(world, builder)
	_zones = Zones.new(world, builder)
	_props = Props.new(world)
	for node: Node in [_root] + _root.find_children("*", "", true, false):
		_take(node)
	if level.is_empty() and world.scene_file.is_empty() and world.scene_text.is_empty():
		builder.warn(world, "nothing is solid. Add a StaticBody, or put meshes in the group 'lunge_solid'")


func notice(node: Node) -> void:
	_added.append(node.get_instance_id())


func notice_removal(node: Node) -> void:
	cast.notice_removal(node)
	level.notice_removal(node)
	_zones.notice_removal(node)


## A new game of the nodes as they were first seen, or null.
func build() -> LungeWorld:
	# The sizes of kinds are read from a scene.
	var has_sizes := builder.scene != null or not cast.roster.has_scaled_bodies() or _write(true, true) != null
	var game := _write(Engine.is_editor_hint(), false) if has_sizes else null
	cast.meet(game)
	return game


## The same, with the pickups that were taken and freed.
func build_afresh() -> LungeWorld:
	_zones.untake_pickups()
	return build()


## The node is read again before the next tick.
func touch(node: Node) -> void:
	if Zones.is_zone(node):
		_zones.touch(builder.name_for(node))
	else:
		level.touch(node.get_instance_id())


func match_nodes(game: LungeWorld, is_a_jump: bool) -> void:
	if is_a_jump:
		cast.forget_freed()
		builder.forgive_parts()
	cast.match_nodes(game)
	level.match_nodes(game)
	_zones.read(game, true)
	_props.read(game)


## It gives the events that the game will not.
func before_tick(game: LungeWorld) -> Array[LungeEvent]:
	if is_replay:
		return []
	for id in _added:
		var node := instance_from_id(id) as Node
		if node != null and node.is_inside_tree() and _root.is_ancestor_of(node):
			_take(node)
	_added.clear()
	var players := cast.places_of_players()
	var events := _zones.send_changes(game, players)
	level.send_changes(game, players)
	# A new actor waits for the floor that came with it.
	cast.send_changes(game, not is_stale)
	return events


func after_tick(game: LungeWorld, events: Array[LungeEvent]) -> void:
	cast.after_tick(game, events)
	level.read(game)
	_zones.read(game, false)
	_props.read(game)


func announce(event: LungeEvent) -> void:
	var type := event.type
	_zones.announce(event)
	_emit(cast.node_of(event.actor), type, event)
	_emit(_world, type, event)
	if type == &"removed":
		cast.let_go(event.actor)
	elif type == &"effect_refused" and event.about:
		var actor := cast.node_of(event.actor)
		builder.warn(actor if actor != null else _world, ("an effect on '%s' was refused: there is no such number, "
				+ "weapon, status or variable, or it cannot take that value") % event.about)
	elif type in [&"spawn_refused", &"collider_refused", &"teleport_refused", &"effect_refused"] and event.actor == 0:
		var node := level.node_of_user(event.user) if type == &"collider_refused" else cast.node_of_user(event.user)
		builder.warn(node if node != null else _world, "the game answered an input with '%s'" % type)


func draw(game: LungeWorld) -> void:
	cast.draw(game, is_replay)
	level.draw_platforms()
	_zones.draw()
	_props.draw()


func cast_between(game: LungeWorld, from: Vector3, to: Vector3, ignore: int, radius: float) -> LungeHit:
	var query := LungeQuery.new()
	query.from = from
	query.to = to
	query.ignore = ignore
	query.radius = radius
	var hit := game.cast(query)
	return hit if hit != null and hit.hit else null


func _write(leaves_out_the_level: bool, is_draft: bool) -> LungeWorld:
	builder.begin()
	level.write(leaves_out_the_level)
	_zones.write()
	cast.write()
	return builder.finish(is_draft)


func _emit(node: Node, type: StringName, event: LungeEvent) -> void:
	if node != null:
		node.emit_signal(&"happened", event)
	if is_instance_valid(node) and node.has_signal(type):
		node.emit_signal(type, event)


func _take(node: Node) -> void:
	var meshes_are_solid := false
	var in_body := false
	var above := node
	while above != _root.get_parent():
		# What an actor carries is no part of the level.
		if above.is_in_group(&"lunge_ignore") or above.is_queued_for_deletion() \
				or (above != node and Cast.Link.is_actor(above)):
			return
		meshes_are_solid = meshes_are_solid or above.is_in_group(&"lunge_solid")
		in_body = in_body or above is CollisionObject3D or above is CollisionObject2D
		above = above.get_parent()
	var is_ours := Cast.Link.is_actor(node) or Cast.is_spawner(node) or Zones.is_zone(node)
	if is_ours and not _world.space.has(node):
		builder.warn(node, "it is left out, because the world is %dD" % _world.space.dimensions)
	elif Zones.is_zone(node):
		_zones.add(node)
	elif is_ours:
		cast.add(node)
	else:
		level.add(node, meshes_are_solid and not in_body)
