extends "../case.gd"

const ODD := Transform3D(Basis(Vector3(0.6, 0, 0.8), 0.4), Vector3(1.3, 2.7, -0.9))


# Godot's own physics is the judge.
func test_every_shape_is_where_godot_has_it() -> void:
	var points := PackedVector3Array()
	for index in 40:
		points.append(Vector3(sin(index * 1.7), sin(index * 2.9), cos(index * 1.3)) * 1.5)
	var cube := with(BoxMesh.new(), {size = Vector3(3, 1, 2)}) as Mesh
	var shapes: Array[Shape3D] = [
		box(Vector3(3, 1, 2)), with(SphereShape3D.new(), {radius = 1.4}),
		with(CapsuleShape3D.new(), {height = 4, radius = 1.2}), with(CylinderShape3D.new(), {height = 1, radius = 1.5}),
		with(ConvexPolygonShape3D.new(), {points = points}), cube.create_convex_shape(), cube.create_trimesh_shape(),
		with(HeightMapShape3D.new(), {map_width = 3, map_depth = 3, map_data = [0, 1, 0.5, 0.2, 0.9, 0, 1, 0, 0.7]}),
	]
	var parent := add(Node3D.new(), {transform = ODD.scaled_local(Vector3.ONE * 1.5)})
	for index in shapes.size():
		add_shaped(StaticBody3D.new(), shapes[index], {position = Vector3(index * 6, 0, 0)}, parent)
	add_world()
	await get_tree().physics_frame
	await get_tree().physics_frame
	for body: Node3D in parent.get_children():
		for offset: Vector3 in [Vector3(0.1, 0, 0.2), Vector3(0.5, 0, -0.4), Vector3(-0.6, 0, 0.3)]:
			var at := body.global_position + offset
			var ray := PhysicsRayQueryParameters3D.create(at + Vector3.UP * 9, at + Vector3.DOWN * 9)
			expect_near(height_at(at.x, at.z),
					body.get_world_3d().direct_space_state.intersect_ray(ray).position.y, 0.04)


func test_csg_grid_maps_meshes_and_boundaries() -> void:
	var block := add(CSGBox3D.new(), {size = Vector3(4, 2, 4), use_collision = true})
	add(CSGBox3D.new(), {operation = CSGShape3D.OPERATION_SUBTRACTION, position = Vector3(0, 1, 0)}, block)
	var items := MeshLibrary.new()
	items.create_item(3)
	items.set_item_shapes(3, [box(Vector3(2, 1, 2)), Transform3D(Basis(), Vector3(0, 0.25, 0))])
	var grid: GridMap = add(GridMap.new(), {mesh_library = items, position = Vector3(10, 0, 0)})
	grid.set_cell_item(Vector3i(0, 1, 0), 3)
	var mirrored := {mesh = BoxMesh.new(), position = Vector3(20, 0, 0), scale = Vector3(-2, 3, 1)}
	add(MeshInstance3D.new(), mirrored).add_to_group(&"lunge_solid")
	add(MeshInstance3D.new(), {mesh = BoxMesh.new(), position = Vector3(-10, 0, 0)})
	add_shaped(StaticBody3D.new(), box(Vector3.ONE), {position = Vector3(-12, 0, 0), collision_layer = 2})
	add_shaped(StaticBody3D.new(), with(WorldBoundaryShape3D.new(), {plane = Plane(Vector3.UP, -3)}))
	add_world({collision_mask = 1})
	for pair: Vector2 in [Vector2(0, 0.5), Vector2(1.5, 1), Vector2(11, 3.75), Vector2(20.9, 1.5),
			Vector2(-10, -3), Vector2(-12, -3)]:
		expect_near(height_at(pair.x, 0.1), pair.y)
	grid.clear()
	block.get_child(0).free()
	var mesh := get_tree().get_first_node_in_group(&"lunge_solid") as MeshInstance3D
	mesh.mesh = null
	world.refresh(mesh)
	await get_tree().create_timer(0.1).timeout
	for pair: Vector2 in [Vector2(11, -3), Vector2(0, 1), Vector2(20.9, -3)]:
		expect_near(height_at(pair.x, 0.1), pair.y)


func test_what_cannot_be_used_is_named() -> void:
	add_floor().set_meta(&"fricton", 0.1)
	add_shaped(StaticBody3D.new(), SeparationRayShape3D.new(), {name = "Stilt"})
	add_shaped(LungeZone3D.new(), box(Vector3.ONE), {name = "Tilted", type = "hazard", transform = ODD})
	add(LungeActor2D.new(), {name = "Flat"})
	add_player({name = "Sunk", position = Vector3(5, -0.5, 5)})
	add_world().start()
	expect_messages(["Floor", "Stilt: its SeparationRayShape3D", "Tilted: a zone",
			"Flat: it is left out", "Sunk: 'Sunk' starts in"])


func test_metadata_makes_a_conveyor_a_lift_and_a_door() -> void:
	add_floor().set_meta(&"conveyor", Vector3(1, 0, 0))
	var lift: Node3D = add_shaped(StaticBody3D.new(), box(Vector3(2, 0.2, 2)),
			{transform = ODD.translated(Vector3(-9, 0, 0))})
	lift.set_meta(&"travel", Vector3(0, 4, 0))
	lift.set_meta(&"speed", 1)
	var gate: Node3D = add_shaped(StaticBody3D.new(), box(Vector3(2, 2, 0.2)),
			{name = "Gate", position = Vector3(5, 1, 9)})
	gate.set_meta(&"door", true)
	gate.set_meta(&"swing", 90)
	gate.set_meta(&"pivot", Vector3(-1, 0, 0))
	var hero := add_player()
	add_world().send(Lunge.EFFECT_OPEN_DOOR, {name = "Gate"})
	run(120)
	expect_near(hero.position, Vector3(2, 0, 0), 0.1)
	expect_near(lift.position, ODD * Vector3(0, 2, 0) + Vector3(-9, 0, 0))
	expect(lift.basis.is_equal_approx(ODD.basis))
	expect_near(gate.position, Vector3(4, 1, 8))


func test_a_moving_body_carries_and_turns_its_rider() -> void:
	var raft: Node3D = add_shaped(AnimatableBody3D.new(), box(Vector3(3, 0.5, 3)),
			{sync_to_physics = false, scale = Vector3.ONE * 2})
	var hero := add_player({position = Vector3(2, 0.5, 0)})
	add_world()
	run(10)
	for tick in 90:
		raft.position += Vector3(0.05, 0.01, 0)
		raft.rotate_y(deg_to_rad(1))
		run(1)
	expect_near(hero.position, raft.position + Vector3(0, 0.5, -2), 0.05)
	expect_near(hero.rotation_degrees.y, 90.0, 1)
	var stopped_at := hero.position
	run(30)
	expect_near(hero.position, stopped_at, 0.001)
	expect(world.body_of(hero.state.ground) == raft)
	raft.free()
	run(30)
	expect(not hero.state.grounded)


func test_solids_come_go_and_move_in_play() -> void:
	add_floor()
	var wall: Node3D = add_shaped(StaticBody3D.new(), box(Vector3(2, 4, 2)), {position = Vector3(5, 0, 0)})
	var hero := add_player()
	add_world()
	hero.send(Lunge.EFFECT_DAMAGE, {amount = 30})
	run(5)
	var step: Node3D = add_shaped(StaticBody3D.new(), box(Vector3(2, 2, 2)), {position = Vector3(-5, 0, 0)})
	wall.position.z = 5
	run(5)
	expect_near(height_at(-5, 0), 1.0)
	expect_near(height_at(5, 0), 0.0)
	expect_near(height_at(5, 5), 2.0)
	wall.get_child(0).get(&"shape").size.y = 6
	run(5)
	expect_near(height_at(5, 5), 3.0)
	wall.get_child(0).set(&"disabled", true)
	step.free()
	run(5)
	expect_near(height_at(5, 5), 0.0)
	expect_near(height_at(-5, 0), 0.0)
	expect_near(hero.state.health, 70.0)
	expect(world.game.info().tick == 20)


func test_zones_signal_hide_and_win() -> void:
	add_floor()
	var coin: LungeZone3D = add_shaped(LungeZone3D.new(), box(Vector3.ONE), {
		type = "pickup", keys = "add = { coins = 2 }", position = Vector3(0, 1, -2)})
	var goal: LungeZone3D = add_shaped(LungeZone3D.new(), box(Vector3.ONE),
			{type = "goal", position = Vector3(0, 1, -5)})
	var blade: Node3D = add_shaped(LungeZone3D.new(), box(Vector3.ONE), {
		type = "hazard", keys = "travel = [9, 0, 0]\nspeed = 2", position = Vector3(3, 1, 3)})
	var hero := add_player()
	var before := add_world({scene_text = "variables = { coins = 0 }"}).snapshot()
	var heard := []
	coin.actor_entered.connect(heard.append)
	goal.actor_entered.connect(heard.append)
	world.won.connect(heard.append.bind("won"))
	hero.move(Vector2.UP)
	run(90)
	expect(heard == [hero, hero, "won"], heard)
	expect(not coin.visible and world.variable(&"coins") == 2)
	expect_near(blade.position, Vector3(6, 1, 3))
	world.restore(before)
	expect(coin.visible)
