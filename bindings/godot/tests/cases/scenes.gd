extends "../case.gd"


func test_one_hash() -> void:
	add_world({scene_file = "res://fixtures/one_hash.toml"})
	run(600)
	var digits := String.num_uint64(world.game.hash(), 16).lpad(16, "0")
	expect(digits == FileAccess.get_file_as_string("res://fixtures/one_hash.txt").strip_edges(), digits)
	for message in messages.take():
		expect("has no node" in message or "invisible" in message, message)


func test_a_file_its_level_text_and_nodes_are_one_scene() -> void:
	var hero := add_player({kind = "giant", position = Vector3(0, 2, 0)})
	var guard := packed(LungeActor3D.new(), {kind = "dummy"})
	var text := "seed = 5\n[kinds.giant]\nbase = 'big'\nhealth.max = 500"
	add_world({scene_file = "res://yard/yard.toml", scene_text = text, actor_scenes = [guard] as Array[PackedScene]})
	run(60)
	expect(hero.state.max_health == 500 and hero.state.height == 3 and hero.state.grounded)
	expect_near((world.node_of(world.game.find_actor("guard")) as Node3D).position, Vector3(3, 1, 0))


func test_errors_name_the_node_or_the_line_that_the_user_wrote() -> void:
	add_floor()
	var hero := add_player()
	for mistake: Array in [
		[{kind = "grnut"}, {}, "Hero: kind: 'grnut' is not a known kind"],
		[{tuning = {"move.speed": -3.0}}, {}, "Hero: move.speed: must be at least 0"],
		[{extra_tuning = "jump = {"}, {}, "Hero: this is not valid TOML"],
		[{}, {scene_text = "seed = 1\n[kinds.a]\nmvoe = {}"}, "World: Scene Text:3: kinds.a"],
		[{}, {scene_text = "player = { at = [0, 0, 0] }"}, "write your own entries"],
		[{}, {scene_text = "level = 'none.obj'"}, "res://none.obj"],
		[{}, {scene_file = "res://none.toml"}, "World: there is no file res://none.toml"],
	]:
		with(hero, {kind = "scout", tuning = {}, extra_tuning = ""}.merged(mistake[0], true))
		expect(add_world(mistake[1]).game == null)
		hero.move(Vector2.UP)
		run(1)
		expect_messages([mistake[2]])
		world.free()


func test_a_bad_actor_in_play_leaves_the_game_running() -> void:
	add_floor()
	var hero := add_player()
	add_world().start()
	add(LungeActor3D.new(), {name = "Bad", kind = "grnut"})
	run(3)
	expect_messages(["Bad: "])
	var good: LungeActor3D = add(LungeActor3D.new(), {kind = "dummy", position = Vector3(3, 0, 0)})
	run(3)
	expect(hero.id != 0 and good.id != 0)


func test_misuse_of_the_api_is_an_error_and_no_crash() -> void:
	add_floor()
	var hero := add_player()
	var game := add_world().game
	var errors := Lunge.catch_errors(func() -> void:
		expect(game.cast(null) == null and game.actor(12345 << 32) == null and not game.restore(null))
		expect(LungeWorld.create(null, 0) == null and game.path(999, Vector3(), Vector3()).waypoints.is_empty()))
	expect(errors.size() == 5, errors)
	hero.move(Vector2(NAN, 0))
	hero.intent.move = Vector2.ZERO
	hero.hold(&"jmup", true)
	expect(not hero.send(Lunge.EFFECT_DAMAGE, {amuont = 1}))
	expect_messages(["Hero: ", "jmup", "amuont"])
