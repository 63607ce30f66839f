@tool
@abstract extends RefCounted
## All that differs between 2D and 3D nodes. What it gives is in Lunge's space.

const Metadata := preload("metadata.gd")

## Corners, anticlockwise and about a node's own origin, by the lines of properties that they have.
class Pieces:
	var corners: Dictionary[String, PackedVector3Array] = {}
	var problems := PackedStringArray()

	func add(more: PackedVector3Array, properties := "") -> void:
		if not more.is_empty():
			corners.get_or_add(properties, PackedVector3Array()).append_array(more)

var dimensions: int
var collision_mask: int
var world: Node
## Takes a Vector2 of a script's to metres. It is zero in 3D.
var flat_scale := Vector2.ZERO


## A mirror turns a solid inside out, unless its corners are reversed.
static func transformed(pose: Transform3D, corners: PackedVector3Array) -> PackedVector3Array:
	var moved := pose * corners
	if pose.basis.determinant() < 0:
		moved.reverse()
	return moved


static func bounds_of(corners: PackedVector3Array) -> AABB:
	var bounds := AABB(corners[0], Vector3.ZERO)
	for corner in corners:
		bounds = bounds.expand(corner)
	return bounds


## Changes when a node's cells or shapes are replaced, moved, resized, or turned on or off.
static func shapes_stamp(body: Node) -> int:
	var stamp: Array = [body.get(&"collision_layer")]
	if body is TileMapLayer:
		stamp = [body.get(&"tile_map_data"), body.get(&"enabled"), body.get(&"collision_enabled")]
	elif body is GridMap:
		stamp.append(body.get(&"data"))
	elif body is CSGShape3D:
		# Each change makes a new mesh, perhaps at the old one's address.
		stamp.append(str(body.call(&"get_meshes")))
	elif body.has_method(&"get_shape_owners"):
		for owner: int in body.call(&"get_shape_owners"):
			stamp.append(body.call(&"is_shape_owner_disabled", owner))
			stamp.append(body.call(&"shape_owner_get_transform", owner))
			if body.call(&"shape_owner_get_shape_count", owner) > 0:
				var shape: Resource = body.call(&"shape_owner_get_shape", owner, 0)
				stamp.append([shape.get_instance_id(), shape.get(&"size"), shape.get(&"radius"), shape.get(&"height")])
	return stamp.hash()


## A point as a scene writes it.
func written(point: Vector3) -> Array:
	return [point.x, point.y, point.z].slice(0, dimensions)


## A node's axes and origin at a pose. Its own scale only sizes it, but that of the nodes above it counts.
func frame_of(node: Node, pose: Transform3D) -> Transform3D:
	var size: Variant = node.get(&"scale")
	return pose.scaled_local(Vector3.ONE / Vector3(size.x, size.y, size.z if size is Vector3 else 1.0).abs())


## Some of a node's metadata, as lines of properties in the world's frame.
func properties_of(node: Node, values: Dictionary) -> String:
	if values.is_empty():
		return ""
	var frame := frame_of(node, pose_of(node)) if has(node) else Transform3D.IDENTITY
	return Metadata.lines_of(Metadata.in_world(values, frame, dimensions))


## Those of a body's collision shape, but for its motion.
func properties_of_shape(body: Node, owner: int) -> String:
	var node := body.call(&"shape_owner_get_owner", owner) as Node
	return properties_of(node, Metadata.picked(Metadata.of(node), Metadata.ALL_MOTION_KEYS, false)) if node else ""


## Whether its process mode is disabled. What disables the world too does not count: a script may be stepping that.
func is_disabled(node: Node) -> bool:
	if node.can_process():
		return false
	while node != null and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return (node != null and node.process_mode == Node.PROCESS_MODE_DISABLED and node != world
			and not node.is_ancestor_of(world))


## Whether Godot takes a body or an area out of its own physics.
func is_switched_off(node: Node) -> bool:
	return is_disabled(node) and node.get(&"disable_mode") == CollisionObject3D.DISABLE_MODE_REMOVE


@abstract func has(node: Node) -> bool
@abstract func is_solid(node: Node, meshes_are_solid: bool) -> bool
@abstract func is_moving(node: Node) -> bool
@abstract func pieces_of(node: Node) -> Pieces
@abstract func pose_of(node: Node) -> Transform3D
@abstract func set_pose(node: Node, pose: Transform3D) -> void
## Draws a node elsewhere for this frame, and leaves it where it is.
@abstract func draw_at(node: Node, pose: Transform3D) -> void
## In degrees, as the C API has it.
@abstract func yaw_of(node: Node) -> float
## For LungePoses.
@abstract func scale_of(node: Node) -> Vector3
## How to turn something that flies this way.
@abstract func facing(direction: Vector3) -> Basis
@abstract func new_line_node() -> Node
@abstract func draw_lines(node: Node, ends: PackedVector3Array, colors: PackedColorArray) -> void
