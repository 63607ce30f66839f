extends "../case.gd"
## Scenes that are used more than once, anywhere and at any angle.

const DEN := "res://scenes/den.tscn"


func add_room(room_name: String, x: float, degrees := 0.0) -> Node3D:
	return add(Node3D.new(), {name = room_name, position = Vector3(x, 0, -5), rotation_degrees = Vector3.UP * degrees})


func add_block(block_name: String, at: Vector3, values: Dictionary, parent: Node) -> Node3D:
	var block := add_shaped(StaticBody3D.new(), box(Vector3.ONE), {name = block_name, position = at}, parent)
	return with_metadata(block, values)


func test_a_name_means_the_nearest_node_and_a_path_works_anywhere() -> void:
	add_floor()
	var imp := packed(LungeActor3D.new(), {kind = "dummy"})
	for index in 2:
		var room := add_room("Room%d" % index, 10 * index - 5)
		add_block("Door", Vector3.UP, {door = true, travel = Vector3(0, 2, 0), speed = 8}, add(Node3D.new(), {}, room))
		add_block("Lift", Vector3(2, 1, 0), {travel = Vector3(0, 9, 0), speed = 1}, room)
		add(LungeSpawner3D.new(), {name = "Nest", scene = imp, keys = "interval = 0.1\ntotal = 1",
				position = Vector3(-3, 0, 0)}, room)
		add_zone("trigger", Vector3(0, 1, 2), "open = ['door'] # 'Door'\nstart = [\n\"Lift\", 'Nest']", room)
	var doors := find_children("Door", "", true, false)
	add_player({position = Vector3(5, 0, -3)})
	add_world({scene_text = "[[trigger]]\ntime = 1.1\nopen = ['%s']" % get_path_to(doors[0])})
	run(60)
	expect(doors[0].position.y == 1 and doors[1].position.y == 3)
	expect(get_node("Room0/Lift").position.y == 1 and get_node("Room1/Lift").position.y > 1.9)
	expect(world.game.actors().size() == 2 and world.game.actors()[1].position.x > 0)
	expect(not world.send(Lunge.EFFECT_CLOSE_DOOR, {name = "Door"}))
	expect_messages(["may mean %s or %s" % doors.map(get_path_to)])
	expect(world.send(Lunge.EFFECT_CLOSE_DOOR, {name = doors[1]}))
	expect(world.send(Lunge.EFFECT_START, {name = "Room0/Lift"}))
	run(60)
	expect(doors[0].position.y == 3 and doors[1].position.y == 1 and get_node("Room0/Lift").position.y > 1.9)
	doors[1].free()
	run(2)
	expect_near(height_at(5, -5), 0.0)
	expect_messages(["now does something else"])
	world.free()
	add_world({scene_text = "[[trigger]]\nstop = ['Lift']"}).start()
	expect_messages(["Scene Text: 'Lift' may mean Room0/Lift or Room1/Lift"])


func test_each_instance_has_its_own_actors_and_door_names_even_if_added_in_play() -> void:
	add_floor()
	var first: Node3D = add(load(DEN).instantiate(), {position = Vector3(-8, 0, 0)})
	var hero := add_player({position = Vector3(5, 0, 0)})
	add_world().start()
	var second: Node3D = add(load(DEN).instantiate(), {name = "Second", position = Vector3(5, 0, 0)})
	run(3)
	first.get_node("Ogre").send(Lunge.EFFECT_KILL)
	run(30)
	expect(second.get_node("Bars").position.y == 1)
	second.get_node("Ogre").send(Lunge.EFFECT_KILL)
	run(30)
	expect(first.get_node("Bars").position.y == 1 and second.get_node("Bars").position.y == 3 and hero.state.alive)


func test_vectors_are_in_the_node_s_own_frame() -> void:
	add_floor()
	var room := add_room("Room", 6, 90)
	var slider := add_block("Slider", Vector3.UP, {door = true, travel = "2, 0, 0", speed = 8}, room)
	slider.scale = Vector3(0.2, 2, 1)
	var hinged := add_block("Hinged", Vector3(0, 1, 3), {door = true, swing = 90}, room)
	hinged.get_child(0).position.x = 1
	var hatch := add_block("Hatch", Vector3(0, 3, 6),
			{door = true, swing = 90, axis = Vector3.BACK, pivot_x = -1}, room)
	var blade := add_zone("hazard", Vector3(0, 1, -3), "travel = [9, 0, 0] # along the room\nspeed = 2", room)
	add_zone("launch", Vector3(-5, 0.5, -6), "velocity = [0, 9, 3]", room)
	var hero := add_player()
	add_world()
	for door: Node in [slider, hinged, hatch]:
		world.send(Lunge.EFFECT_OPEN_DOOR, {name = door.name})
	run(5)
	expect_near(hero.state.velocity.x, 3.0, 0.5)
	run(55)
	expect_near(slider.position, Vector3(2, 1, 0))
	expect_near(hinged.get_child(0).global_position, room.to_global(Vector3(0, 1, 2)))
	expect_near(hatch.position, Vector3(-1, 4, 6))
	expect_near(blade.position, Vector3(2, 1, -3))


func test_a_mirrored_2d_room_mirrors_its_doors() -> void:
	var room := add(Node2D.new(), {scale = Vector2(-1, 1)})
	var doors: Array[Node2D] = []
	for values: Dictionary in [{travel = Vector2(2, 1), speed = 8}, {swing = 90}]:
		doors.append(add_shaped(StaticBody2D.new(), RectangleShape2D.new(), {}, room))
		with_metadata(doors[-1], values.merged({door = "both"}))
	world = add(LungeWorld2D.new())
	world.send(Lunge.EFFECT_OPEN_DOOR, {name = "both"})
	run(60)
	expect_near(doors[0].position, Vector2(64, -32), 0.1)
	expect_near(doors[1].rotation_degrees, -90.0, 0.1)


func test_metadata_counts_on_a_parent_and_on_a_shape() -> void:
	var rising := {travel = Vector3(0, 3, 0), speed = 2}
	with_metadata(add_floor().get_child(0), {conveyor = Vector3.RIGHT})
	var lift := with_metadata(add_room("Lift", 5, 30), rising.merged({tags = "iron"})) as Node3D
	add_block("Deck", Vector3.UP, {}, lift)
	add_block("Rail", Vector3(0, 1, 2), {}, lift)
	var step := add_block("Step", Vector3(-5, 1, 0), {}, self)
	with_metadata(step.get_child(0), rising)
	with_metadata(add_room("Empty", 0), rising)
	var hero := add_player()
	add_world()
	run(60)
	expect_messages(["Empty: its metadata moves nothing"])
	expect_near(lift.position, Vector3(5, 2, -5))
	expect_near(height_at(5, -5), 3.5)
	expect_near(height_at(6, -3.27), 3.5)
	expect(world.game.has_tag((world as LungeWorld3D).cast(Vector3(5, 9, -5), Vector3(5, 0, -5)).surface, &"iron"))
	expect_near(step.position.y, 3.0)
	expect_near(hero.position.x, 1.0, 0.1)
