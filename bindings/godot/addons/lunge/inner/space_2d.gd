@tool
extends "space.gd"

const SIDES := 24
const BOUNDARY_METRES := 2000.0
const ONE_WAY := "tags = one_way\n"
## A tile set's custom data layers of these names are properties.
const TILE_PROPERTIES: PackedStringArray = ["friction", "tags"]

var _pixels: float
var _from_pixels: Transform3D
var _edges: Dictionary[String, Dictionary] = {} # while one node is read: by properties, a set of Vector4


func _init(mask: int, pixels_per_metre: float) -> void:
	dimensions = 2
	collision_mask = mask
	_pixels = maxf(pixels_per_metre, 0.001)
	flat_scale = Vector2(1, -1) / _pixels
	_from_pixels = Transform3D.IDENTITY.scaled(Vector3(1 / _pixels, -1 / _pixels, 1))


func has(node: Node) -> bool:
	return node is Node2D


func is_solid(node: Node, meshes_are_solid: bool) -> bool:
	if node is Polygon2D:
		return meshes_are_solid
	return node is PhysicsBody2D or node is TileMapLayer or node.is_class("TileMap")


func is_moving(node: Node) -> bool:
	if node is TileMapLayer:
		return (node as TileMapLayer).use_kinematic_bodies
	return node is AnimatableBody2D or (node is PhysicsBody2D and node is not StaticBody2D)


func pieces_of(node: Node) -> Pieces:
	var pieces := Pieces.new()
	_edges.clear()
	if node is CollisionObject2D:
		_add_body(node as CollisionObject2D, pieces)
	elif node is TileMapLayer:
		_add_tiles(node as TileMapLayer)
	elif node is Polygon2D:
		_add_outline(Transform2D(0, (node as Polygon2D).offset) * (node as Polygon2D).polygon, "")
	else:
		pieces.problems.append("a TileMap is left out. Convert it to TileMapLayer nodes")
	for properties in _edges:
		var ends := PackedVector3Array()
		for edge: Vector4 in _edges[properties]:
			ends.append_array([Vector3(edge.x, edge.y, 0), Vector3(edge.z, edge.w, 0)])
		pieces.add(_from_pixels * ends, properties)
	return pieces


func pose_of(node: Node) -> Transform3D:
	var flat := (node as Node2D).global_transform
	var x := Vector3(flat.x.x, -flat.x.y, 0)
	var y := Vector3(-flat.y.x, flat.y.y, 0)
	return Transform3D(x, y, Vector3.BACK, _from_pixels * Vector3(flat.origin.x, flat.origin.y, 0))


func set_pose(node: Node, pose: Transform3D) -> void:
	(node as Node2D).global_transform = _flattened(pose)


func draw_at(node: Node, pose: Transform3D) -> void:
	var item := node as Node2D
	var to_local := item.transform * item.global_transform.affine_inverse()
	RenderingServer.canvas_item_set_transform(item.get_canvas_item(), to_local * _flattened(pose))


func yaw_of(node: Node) -> float:
	return 90.0 if (node as Node2D).global_transform.x.x < 0 else -90.0


func scale_of(node: Node) -> Vector3:
	var size := (node as Node2D).global_scale.abs()
	return Vector3(size.x, size.y, _pixels)


func facing(direction: Vector3) -> Basis:
	return Basis(Vector3.BACK, atan2(direction.y, direction.x))


func new_line_node() -> Node:
	var node := Node2D.new()
	node.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	return node


func draw_lines(node: Node, ends: PackedVector3Array, colors: PackedColorArray) -> void:
	var item := (node as Node2D).get_canvas_item()
	var points := PackedVector2Array()
	for end in ends:
		points.append(Vector2(end.x, -end.y) * _pixels)
	RenderingServer.canvas_item_clear(item)
	if not points.is_empty():
		RenderingServer.canvas_item_add_multiline(item, points, colors)


func _flattened(pose: Transform3D) -> Transform2D:
	var x := Vector2(pose.basis.x.x, -pose.basis.x.y)
	var y := Vector2(-pose.basis.y.x, pose.basis.y.y)
	return Transform2D(x, y, Vector2(pose.origin.x, -pose.origin.y) * _pixels)


func _conveyor(velocity: Vector2) -> String:
	return "conveyor = %f, %f\n" % [velocity.x / _pixels, -velocity.y / _pixels] if velocity != Vector2.ZERO else ""


func _add_body(body: CollisionObject2D, pieces: Pieces) -> void:
	var usual := _conveyor((body as StaticBody2D).constant_linear_velocity) if body is StaticBody2D else ""
	for owner in body.get_shape_owners() if body.collision_layer & collision_mask != 0 else PackedInt32Array():
		var pose := body.shape_owner_get_transform(owner)
		var one_way := body.is_shape_owner_one_way_collision_enabled(owner)
		var own := usual + (ONE_WAY if one_way else "") + properties_of_shape(body, owner)
		if one_way and (body.global_transform * pose).y.normalized().y < 0.1:
			pieces.problems.append("its one-way shape does not face up, but Lunge's stop only what comes from above")
		for index in 0 if body.is_shape_owner_disabled(owner) else body.shape_owner_get_shape_count(owner):
			_add_shape(body.shape_owner_get_shape(owner, index), pose, own, pieces)


func _add_shape(shape: Shape2D, pose: Transform2D, properties: String, pieces: Pieces) -> void:
	var outline := PackedVector2Array()
	var lines := PackedVector2Array()
	if shape is RectangleShape2D:
		var half := (shape as RectangleShape2D).size / 2
		outline = [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		var size := shape.get_rect().size / 2
		for side in SIDES + 2:
			var lower := side <= SIDES >> 1
			var round_part := Vector2.from_angle(TAU * (side if lower else side - 1) / SIDES) * size.x
			outline.append(round_part + Vector2(0, size.y - size.x) * (1 if lower else -1))
	elif shape is ConvexPolygonShape2D:
		outline = (shape as ConvexPolygonShape2D).points
	elif shape is ConcavePolygonShape2D:
		lines = (shape as ConcavePolygonShape2D).segments
	elif shape is SegmentShape2D:
		lines = [(shape as SegmentShape2D).a, (shape as SegmentShape2D).b]
	elif shape is WorldBoundaryShape2D:
		var normal := (shape as WorldBoundaryShape2D).normal.normalized()
		var middle := normal * (shape as WorldBoundaryShape2D).distance
		var half := normal.orthogonal() * BOUNDARY_METRES * _pixels / 2
		lines = [middle - half, middle + half]
	else:
		pieces.problems.append("its %s has no surface, and is left out" % shape.get_class())
	_add_outline(pose * outline, properties)
	for first in range(0, lines.size() - 1, 2):
		var from := pose * lines[first]
		var to := pose * lines[first + 1]
		# A line has no inside, so whichever side is up is its top.
		_add_edge(from if from.x >= to.x else to, to if from.x >= to.x else from, properties)


func _add_tiles(layer: TileMapLayer) -> void:
	var tile_set := layer.tile_set
	if tile_set == null or not layer.enabled or not layer.collision_enabled:
		return
	var cells := layer.get_used_cells()
	cells.sort()
	for cell in cells:
		var tile := layer.get_cell_tile_data(cell)
		var pose := Transform2D.IDENTITY
		if layer.is_cell_transposed(cell):
			pose = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
		if layer.is_cell_flipped_h(cell):
			pose = Transform2D.FLIP_X * pose
		if layer.is_cell_flipped_v(cell):
			pose = Transform2D.FLIP_Y * pose
		pose.origin = layer.map_to_local(cell)
		for physics in tile_set.get_physics_layers_count() if tile != null else 0:
			if tile_set.get_physics_layer_collision_layer(physics) & collision_mask != 0:
				_add_tile(tile, physics, pose)


func _add_tile(tile: TileData, physics: int, pose: Transform2D) -> void:
	var usual := _conveyor(tile.get_constant_linear_velocity(physics))
	for key in TILE_PROPERTIES:
		if tile.has_custom_data(key) and tile.get_custom_data(key):
			usual += "%s = %s\n" % [key, tile.get_custom_data(key)]
	for index in tile.get_collision_polygons_count(physics):
		var one_way := tile.is_collision_polygon_one_way(physics, index)
		_add_outline(pose * tile.get_collision_polygon_points(physics, index), usual + (ONE_WAY if one_way else ""))


func _add_outline(outline: PackedVector2Array, properties: String) -> void:
	var area := 0.0
	for index in outline.size():
		area += (outline[index - 1] - outline[0]).cross(outline[index] - outline[0])
	if area > 0:
		outline.reverse()
	for index in outline.size():
		if ONE_WAY not in properties or outline[index].x < outline[index - 1].x:
			_add_edge(outline[index - 1], outline[index], properties)


# Where two solids share an edge, as tiles do, it is inside and neither keeps it.
func _add_edge(from: Vector2, to: Vector2, properties: String) -> void:
	var edge := Vector4(from.x, from.y, to.x, to.y).snappedf(1.0 / 256)
	var reversed := Vector4(edge.z, edge.w, edge.x, edge.y)
	for other in _edges:
		if ONE_WAY not in other + properties and _edges[other].erase(reversed):
			return
	if edge != reversed:
		_edges.get_or_add(properties, {})[edge] = true
