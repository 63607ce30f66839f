@tool
extends RefCounted
## One solid node, and the metadata that it takes from itself, its shape and the nodes above it.

const Builder := preload("builder.gd")
const Metadata := preload("metadata.gd")
const Names := preload("names.gd")
const Space := preload("space.gd")

var node: Node
var path: String
var name: String # in the scene
var corners: Dictionary[String, PackedVector3Array] # by properties. A moving one's are about its own origin.
var pose: Transform3D # when it was read
var seen: Variant # its global transform, when it was last sent
var stirred_at: int # that tick
var is_drawn_at_rest: bool
var stamp: int
var cells: int
var cells_seen: int
var is_moving: bool
var is_platform: bool
var mover: Node # of a platform: the node that Lunge moves, which is this one or one above it
var mover_pose: Transform3D
var colliders: Array[LungeColliderDef] = []
var collider: LungeCollider # as of the last tick
var offset: Transform3D # of the node or the mover, from its collider

var _motion: String


## For a node that is not solid.
static func warn_if_idle(other: Node, space: Space, builder: Builder) -> void:
	if not space.has(other) or _is_shape(other) or not Metadata.has_motion(other):
		return
	var is_solid := func(below: Node) -> bool: return space.is_solid(below, below.is_in_group(&"lunge_solid"))
	if not other.is_in_group(&"lunge_solid") and not other.find_children("*", "", true, false).any(is_solid):
		builder.warn(other, "its metadata moves nothing, because neither it nor a node under it is solid")


static func _is_shape(other: Node) -> bool:
	return other is CollisionShape3D or other is CollisionShape2D or other is CollisionPolygon3D \
			or other is CollisionPolygon2D


## `others` has the instance ids of the solids so far, which include those above it.
func _init(solid: Node, space: Space, builder: Builder, others: Dictionary) -> void:
	node = solid
	path = builder.path_of(node)
	var holder := node if Metadata.has_motion(node) else _shape_with_motion(builder)
	mover = node
	var above := node.get_parent()
	while above != null and holder == null and not is_moving:
		if space.has(above) and Metadata.has_motion(above) and above.get_instance_id() not in others:
			holder = above
			mover = above
		is_moving = holder == null and (space.is_moving(above) or Metadata.has_motion(above))
		above = above.get_parent()
	is_platform = holder != null
	is_moving = not is_platform and (is_moving or space.is_moving(node))
	name = builder.name_for(mover)
	if is_platform:
		mover_pose = space.pose_of(mover)
		_take_motion(holder, space, builder)


## Its lines of properties. Of two with one key, the later is the nearer.
func properties(space: Space) -> String:
	var own := Metadata.of(node)
	if is_platform:
		own = Metadata.picked(own, Metadata.ALL_MOTION_KEYS, false)
	var lines := space.properties_of(node, own)
	var above := node.get_parent()
	while above != null:
		if Metadata.SURFACE_KEYS.any(above.has_meta):
			lines = space.properties_of(above, Metadata.picked(Metadata.of(above), Metadata.SURFACE_KEYS)) + lines
		above = above.get_parent()
	return lines + _motion


func _shape_with_motion(builder: Builder) -> Node:
	var shapes := node.get_children().filter(_is_shape)
	for shape: Node in shapes.filter(Metadata.has_motion):
		if shapes.size() == 1:
			return shape
		builder.warn(shape, "one of a body's shapes cannot move alone. Give the metadata to the body, or split that")
	return null


func _take_motion(holder: Node, space: Space, builder: Builder) -> void:
	var values := Metadata.of(node).merged(Metadata.of(holder), true)
	values = Metadata.picked(values, Metadata.ALL_MOTION_KEYS)
	var door: Variant = values.get(&"door")
	var sort := Names.Sort.DOOR if door else Names.Sort.RUNNER
	# The leaves that share a door's name are those of one instance of a scene.
	if (door is String or door is StringName) and door and str(door) != "true":
		var shared := builder.names.path_of(mover.owner).path_join(door)
		name = builder.names.name_for(shared)
		builder.names.add(sort, shared, name, mover, node)
		values.door = true
	builder.names.add(sort, builder.path_of(mover), name, mover, node)
	_motion = space.properties_of(holder, values)
