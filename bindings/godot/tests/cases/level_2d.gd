extends "../case.gd"

const BLOCK := Vector2i(0, 0)
const SLOPE := Vector2i(1, 0)
const PLANK := Vector2i(2, 0)


func add_tiles() -> TileMapLayer:
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = with(PlaceholderTexture2D.new(), {size = Vector2(48, 16)})
	tiles.add_source(atlas, 0)
	var square := PackedVector2Array([Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	for at: Vector2i in [BLOCK, SLOPE, PLANK]:
		atlas.create_tile(at)
		var tile := atlas.get_tile_data(at, 0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, square.slice(1) if at == SLOPE else square)
		tile.set_collision_polygon_one_way(0, 0, at == PLANK)
	var layer: TileMapLayer = add(TileMapLayer.new(),
			{tile_set = tiles, scale = Vector2(2, 2), position = Vector2(0, 7)})
	for x in range(-20, 20):
		layer.set_cell(Vector2i(x, 0), 0, BLOCK)
	world = add(LungeWorld2D.new())
	return layer


func top_at(x: float) -> float:
	var flat := world as LungeWorld2D
	var hit := flat.cast(Vector2(x, -900), Vector2(x, 900))
	return flat.to_pixels(hit.point).y if hit != null else INF


func test_tiles_are_flipped_and_can_be_dug() -> void:
	var layer := add_tiles()
	layer.set_cell(Vector2i(2, -1), 0, SLOPE)
	layer.set_cell(Vector2i(4, -1), 0, SLOPE, TileSetAtlasSource.TRANSFORM_FLIP_H)
	expect_near(top_at(72), -1.0)
	expect_near(top_at(136), -17.0)
	expect_near(top_at(-40), 7.0)
	await get_tree().create_timer(0.1).timeout
	layer.erase_cell(Vector2i(-2, 0))
	run(1)
	expect(top_at(-40) == INF)


func test_an_actor_runs_faces_and_jumps_through_a_plank() -> void:
	var layer := add_tiles()
	for x in range(-20, 0):
		layer.set_cell(Vector2i(x, -2), 0, PLANK)
	var hero: LungeActor2D = add(LungeActor2D.new(), {player = true, kind = "climber", position = Vector2(100, 7)})
	hero.move(Vector2.LEFT)
	run(60)
	expect_near(hero.position, Vector2(100 - 245, 7), 4)
	expect(hero.transform.x.x == -1 and hero.transform.y.y == 1)
	hero.move(Vector2.ZERO)
	hero.hold(&"jump", true)
	run(60)
	expect_near(hero.position.y, 7.0 - 64, 1)
	hero.move(Vector2.RIGHT)
	run(2)
	expect(hero.transform.x.x == 1)


func test_shapes_are_where_godot_has_them() -> void:
	var shapes: Array[Shape2D] = [
		with(RectangleShape2D.new(), {size = Vector2(90, 30)}), with(CircleShape2D.new(), {radius = 40}),
		with(CapsuleShape2D.new(), {height = 120, radius = 30}),
		with(SegmentShape2D.new(), {a = Vector2(-50, 0), b = Vector2(50, 9)}),
		with(ConvexPolygonShape2D.new(), {points = [Vector2(-50, 0), Vector2(0, -40), Vector2(50, 10)]}),
	]
	var parent: Node2D = add(Node2D.new(), {rotation = 0.3, scale = Vector2(1.5, 1.5), position = Vector2(11, -23)})
	for index in shapes.size():
		add_shaped(StaticBody2D.new(), shapes[index], {position = Vector2(index * 200, 0)}, parent)
	var notched := [Vector2(-60, -30), Vector2(0, 0), Vector2(60, -30), Vector2(60, 30), Vector2(-60, 30)]
	add(CollisionPolygon2D.new(), {polygon = notched}, add(StaticBody2D.new(), {position = Vector2(-200, 0)}, parent))
	world = add(LungeWorld2D.new(), {pixels_per_metre = 50})
	await get_tree().physics_frame
	await get_tree().physics_frame
	for body: Node2D in parent.get_children():
		for x: float in [body.global_position.x - 20, body.global_position.x + 25]:
			var ray := PhysicsRayQueryParameters2D.create(Vector2(x, -900), Vector2(x, 900))
			expect_near(top_at(x), body.get_world_2d().direct_space_state.intersect_ray(ray).position.y, 1)


func test_a_one_way_raft_carries_an_actor_that_faces_left() -> void:
	var plank: Shape2D = with(RectangleShape2D.new(), {size = Vector2(200, 20)})
	var raft: Node2D = add_shaped(AnimatableBody2D.new(), plank, {sync_to_physics = false})
	raft.get_child(0).set(&"one_way_collision", true)
	var hero: LungeActor2D = add(LungeActor2D.new(),
			{player = true, position = Vector2(0, -10), scale = Vector2(-1, 1)})
	world = add(LungeWorld2D.new())
	run(5)
	var late: LungeActor2D = add(LungeActor2D.new(), {position = Vector2(60, -10), scale = Vector2(-1, 1)})
	run(5)
	for tick in 60:
		raft.position += Vector2(2, -1)
		run(1)
	expect_near(hero.position, Vector2(120, -70), 1)
	expect(hero.transform.x.x == -1 and late.transform.x.x == -1)
