@tool
extends "space.gd"

const Hull := preload("hull.gd")
const SIDES := 24

var _boundary_size: float
var _faces: Dictionary[Resource, PackedVector3Array] = {} # while one node is read


func _init(mask: int, boundary_size: float) -> void:
	dimensions = 3
	collision_mask = mask
	_boundary_size = boundary_size


func has(node: Node) -> bool:
	return node is Node3D


func is_solid(node: Node, meshes_are_solid: bool) -> bool:
	if node is CSGShape3D:
		var shape := node as CSGShape3D
		return shape.is_root_shape() and (shape.use_collision or meshes_are_solid)
	if node is MeshInstance3D or node is MultiMeshInstance3D:
		return meshes_are_solid or node is SoftBody3D
	return node is PhysicsBody3D or node is GridMap


func is_moving(node: Node) -> bool:
	return node is AnimatableBody3D or (node is PhysicsBody3D and node is not StaticBody3D)


func pieces_of(node: Node) -> Pieces:
	var pieces := Pieces.new()
	_faces.clear()
	if &"collision_layer" in node and node.get(&"collision_layer") & collision_mask == 0:
		return pieces
	if node is CollisionObject3D:
		_add_body(node as CollisionObject3D, pieces)
	elif node is GridMap:
		_add_grid(node as GridMap, pieces)
	elif node is CSGShape3D:
		# Godot would make its mesh only at the end of the frame.
		node.call(&"_update_shape")
		var meshes := (node as CSGShape3D).get_meshes()
		if not meshes.is_empty():
			pieces.add(_faces_of(meshes[1], pieces))
	elif node is MeshInstance3D and node is not SoftBody3D:
		pieces.add(_faces_of((node as MeshInstance3D).mesh, pieces))
	elif node is MultiMeshInstance3D and (node as MultiMeshInstance3D).multimesh != null:
		var many := (node as MultiMeshInstance3D).multimesh
		for index in many.instance_count:
			pieces.add(transformed(many.get_instance_transform(index), _faces_of(many.mesh, pieces)))
	else:
		pieces.problems.append("a %s cannot be solid, so actors pass through it" % node.get_class())
	return pieces


func pose_of(node: Node) -> Transform3D:
	return (node as Node3D).global_transform


func set_pose(node: Node, pose: Transform3D) -> void:
	(node as Node3D).global_transform = pose


func draw_at(node: Node, pose: Transform3D) -> void:
	_draw_moved(node, pose * pose_of(node).affine_inverse())


func yaw_of(node: Node) -> float:
	var back := pose_of(node).basis.z
	return rad_to_deg(atan2(back.x, back.z))


func scale_of(node: Node) -> Vector3:
	return pose_of(node).basis.get_scale().abs()


func facing(direction: Vector3) -> Basis:
	if direction.is_zero_approx():
		return Basis.IDENTITY
	return Basis.looking_at(direction, Vector3.BACK if direction.cross(Vector3.UP).is_zero_approx() else Vector3.UP)


func new_line_node() -> Node:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.vertex_color_use_as_albedo = true
	var node := MeshInstance3D.new()
	node.mesh = ImmediateMesh.new()
	node.material_override = material
	return node


func draw_lines(node: Node, ends: PackedVector3Array, colors: PackedColorArray) -> void:
	var mesh := (node as MeshInstance3D).mesh as ImmediateMesh
	mesh.clear_surfaces()
	if ends.is_empty():
		return
	mesh.surface_begin(Mesh.PRIMITIVE_LINES)
	for index in ends.size():
		mesh.surface_set_color(colors[index >> 1])
		mesh.surface_add_vertex(ends[index])
	mesh.surface_end()


func _draw_moved(node: Node, change: Transform3D) -> void:
	if node is LungeActor3D or (node is Node3D and (node as Node3D).top_level):
		return
	if node is VisualInstance3D:
		RenderingServer.instance_set_transform((node as VisualInstance3D).get_instance(), change * pose_of(node))
	for child in node.get_children():
		if not is_moving(child):
			_draw_moved(child, change)


func _add_body(body: CollisionObject3D, pieces: Pieces) -> void:
	var properties := ""
	if body is StaticBody3D and (body as StaticBody3D).constant_linear_velocity != Vector3.ZERO:
		properties = "conveyor = %f, %f, %f\n" % written((body as StaticBody3D).constant_linear_velocity)
	if body is StaticBody3D and (body as StaticBody3D).constant_angular_velocity != Vector3.ZERO:
		pieces.problems.append("its constant angular velocity turns no actor. Use an AnimatableBody3D")
	for owner in body.get_shape_owners():
		var own := properties + properties_of_shape(body, owner)
		for index in 0 if body.is_shape_owner_disabled(owner) else body.shape_owner_get_shape_count(owner):
			var faces := _faces_of(body.shape_owner_get_shape(owner, index), pieces)
			pieces.add(transformed(body.shape_owner_get_transform(owner), faces), own)


func _add_grid(grid: GridMap, pieces: Pieces) -> void:
	var items := grid.mesh_library.get_item_list() if grid.mesh_library != null else PackedInt32Array()
	for cell in grid.get_used_cells():
		var item := grid.get_cell_item(cell)
		var shapes := grid.mesh_library.get_item_shapes(item) if item in items else []
		var pose := Transform3D(grid.get_cell_item_basis(cell) * grid.cell_scale, grid.map_to_local(cell))
		for index in range(0, shapes.size(), 2):
			pieces.add(transformed(pose * shapes[index + 1], _faces_of(shapes[index], pieces)))


func _faces_of(source: Resource, pieces: Pieces) -> PackedVector3Array:
	if source == null:
		return PackedVector3Array()
	if source not in _faces:
		_faces[source] = _clockwise_faces(source, pieces)
		_faces[source].reverse()
	return _faces[source]


func _clockwise_faces(source: Resource, pieces: Pieces) -> PackedVector3Array:
	if source is Mesh:
		return (source as Mesh).get_faces().duplicate()
	if source is ConcavePolygonShape3D:
		return (source as ConcavePolygonShape3D).get_faces()
	if source is ConvexPolygonShape3D:
		var hull := Hull.faces_round((source as ConvexPolygonShape3D).points)
		if hull.is_empty():
			pieces.problems.append("its convex shape has no area, and is left out")
		return hull
	if source is HeightMapShape3D:
		return _terrain(source as HeightMapShape3D)
	if source is WorldBoundaryShape3D:
		var plane := (source as WorldBoundaryShape3D).plane.normalized()
		var square := PlaneMesh.new()
		square.size = Vector2.ONE * _boundary_size
		return Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), plane.get_center()) * square.get_faces()
	var mesh := _mesh_like(source)
	if mesh == null:
		pieces.problems.append("its %s has no surface, and is left out" % source.get_class())
	return mesh.get_faces().duplicate() if mesh != null else PackedVector3Array()


func _mesh_like(shape: Resource) -> Mesh:
	var mesh: PrimitiveMesh
	var sizes := {radial_segments = SIDES, radius = shape.get(&"radius"), height = shape.get(&"height")}
	if shape is BoxShape3D:
		mesh = BoxMesh.new()
		sizes = {size = shape.get(&"size")}
	elif shape is SphereShape3D:
		mesh = SphereMesh.new()
		sizes.merge({height = 2 * sizes.radius, rings = 11}, true)
	elif shape is CapsuleShape3D:
		mesh = CapsuleMesh.new()
		sizes.rings = 5
	elif shape is CylinderShape3D:
		mesh = CylinderMesh.new()
		sizes.merge({top_radius = sizes.radius, bottom_radius = sizes.radius, rings = 0})
	for key: StringName in sizes if mesh != null else {}:
		mesh.set(key, sizes[key])
	return mesh


func _terrain(map: HeightMapShape3D) -> PackedVector3Array:
	var faces := PackedVector3Array()
	var heights := map.map_data
	var middle := Vector3(map.map_width - 1, 0, map.map_depth - 1) / 2
	for z in map.map_depth - 1:
		for x in map.map_width - 1:
			var quad := PackedVector3Array()
			for corner: Vector2i in [Vector2i(x, z), Vector2i(x + 1, z), Vector2i(x, z + 1), Vector2i(x + 1, z + 1)]:
				quad.append(Vector3(corner.x, heights[corner.y * map.map_width + corner.x], corner.y) - middle)
			# A height that is no number is a hole.
			for first in 2:
				if (quad[1] + quad[2] + quad[3 * first]).is_finite():
					faces.append_array([quad[first], quad[1 + 2 * first], quad[2]])
	return faces
