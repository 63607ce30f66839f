extends "../case.gd"


func test_tuning_counts_and_events_are_signals() -> void:
	add_floor()
	var tuning := {"jump.height": 3.0, "move.face": "look", "dash": true, "melee.damage": 5.0, "melee": false}
	var hero := add_player({kind = "scout", tuning = tuning})
	add_world()
	var heard := []
	hero.happened.connect(func(event: LungeEvent) -> void: heard.append(event.type))
	hero.landed.connect(func(_event: LungeEvent) -> void: heard.append("signal"))
	hero.hold(&"jump", true)
	hero.hold(&"attack", true)
	var highest := 0.0
	for tick in 90:
		run(1)
		highest = maxf(highest, hero.position.y)
	expect_near(highest, 3.0)
	expect(heard == [&"spawned", &"jumped", &"landed", "signal"], heard)


func test_actors_come_and_go_in_play() -> void:
	add_floor()
	var hero := add_player()
	var before := add_world().snapshot()
	var late := add_player({name = "Late", position = Vector3(3, 0, 0), tuning = {"move.speed": 2.0}})
	late.move(Vector2.RIGHT)
	run(62)
	expect_near(late.position, Vector3(5, 0, 0), 0.15)
	expect(not world.restore(before))
	expect_messages(["snapshot"])
	before = world.snapshot()
	var same_game := world.game
	var twin := add_player({name = "Twin", position = Vector3(-3, 0, 0), tuning = {"move.speed": 2.0}})
	late.reparent(add(Node3D.new(), {rotation = Vector3(0, 1, 0), position = Vector3(1, 2, 3)}))
	hero.free()
	run(2)
	expect(world.game == same_game and world.game.actors().size() == 2 and twin.id != 0)
	expect_near(late.global_position, Vector3(5, 0, 0), 0.15)
	world.restore(before)
	run(1)
	expect(twin.id == 0 and not twin.visible and world.game.actors().size() == 1)
	expect_messages(["Hero: it was freed"])


func test_a_node_may_be_freed_from_its_own_signal() -> void:
	add_floor()
	var hero := add_player()
	var imp: LungeActor3D = add(LungeActor3D.new(), {kind = "grunt", position = Vector3(4, 0, 0)})
	add_world()
	hero.damaged.connect(func(_event: LungeEvent) -> void: imp.free())
	imp.damaged.connect(func(_event: LungeEvent) -> void: imp.queue_free())
	hero.send(Lunge.EFFECT_DAMAGE, {amount = 1})
	imp.send(Lunge.EFFECT_DAMAGE, {amount = 1})
	run(3)
	expect(world.game.actors().size() == 1)
	world.free()
	await get_tree().process_frame
	expect(hero.state == null)
	expect_messages(["has no world node"])


func test_setting_the_position_teleports() -> void:
	add_floor()
	var hero := add_player()
	add_world()
	run(5)
	hero.position = Vector3(4, 0, 4)
	for tick in 3:
		run(1)
		expect_near(hero.position, Vector3(4, 0, 4))
	expect_near(hero.state.position, Vector3(4, 0, 4))


func test_a_spawner_makes_nodes_that_chase_and_rewind() -> void:
	add_floor()
	add_shaped(StaticBody3D.new(), box(Vector3(8, 4, 1)), {position = Vector3(0, 0, -4)})
	var hero := add_player()
	var scene := packed(LungeActor3D.new(), {name = "Imp", kind = "ninja", tuning = {"health.max": 7.0}})
	add(LungeSpawner3D.new(), {scene = scene, keys = "interval = 0.5\ntotal = 2", position = Vector3(0, 0, -9)})
	var before := add_world({show_debug_lines = true}).snapshot()
	var made: Array[Node] = []
	world.actor_made.connect(made.append)
	run(35)
	var imp := made[0] as LungeActor3D
	expect(imp.state.max_health == 7 and imp.path_to(Vector3.ZERO).size() > 2)
	run(400)
	expect(made.size() == 2 and hero.state.health < 100 and imp.position.length() < 5)
	world.restore(before)
	expect(imp.is_queued_for_deletion())


func test_saves_recordings_and_restarts() -> void:
	add_floor()
	var hero := add_player()
	add_world().game.record("")
	hero.move(Vector2(1, -1))
	run(60)
	var reached := hero.position
	var recording := world.game.stop_recording()
	expect(world.save_game("user://試し.save"))
	world.restart()
	expect_near(hero.position, Vector3.ZERO)
	expect(world.load_game("user://試し.save"))
	world.draw(1)
	expect(hero.position == reached)
	expect(world.play_recording(recording))
	hero.move(Vector2.LEFT)
	run(70)
	expect(hero.position == reached)
	expect(not world.load_game("res://project.godot") and not world.load_game("user://none"))
	expect_messages(["res://project.godot", "user://none"])


func test_poses_are_smooth_at_any_tick_rate() -> void:
	add_floor()
	var hero := add_player({position = Vector3(-14, 0, 0)})
	for rate: int in [20, 60, 97, 240]:
		hero.position.x = -14
		add_world({scene_text = "tick_rate = %d" % rate})
		hero.move(Vector2.RIGHT)
		await get_tree().create_timer(0.5).timeout
		for frame in 100:
			await get_tree().process_frame
			var last := hero.position.x
			await get_tree().process_frame
			expect_near((hero.position.x - last) / get_process_delta_time(), 5.0, 0.05)
		world.free()


func test_an_animator_follows_the_state() -> void:
	add_floor()
	var hero := add_player()
	var machine := AnimationNodeStateMachine.new()
	var clips := AnimationLibrary.new()
	clips.add_animation(&"clip", Animation.new())
	for state: StringName in [&"locomotion", &"air", &"dash"]:
		machine.add_node(state, with(AnimationNodeAnimation.new(), {animation = &"clip"}))
	var animator := LungeAnimator.new()
	animator.add_animation_library(&"", clips)
	add(animator, {tree_root = machine}, hero)
	add_world()
	for step: Array in [[&"use", &"locomotion"], [&"jump", &"air"], [&"dash", &"dash"]]:
		hero.hold(step[0], true)
		await get_tree().create_timer(0.08).timeout
		expect(animator.get(&"parameters/playback").get_current_node() == step[1], step)


func test_the_manual_s_first_scene() -> void:
	add(CSGBox3D.new(), {size = Vector3(20, 1, 20), position = Vector3(0, -0.5, 0), use_collision = true})
	add_world()
	var hero: LungeActor3D = add(preload("../first_player.gd").new(), {player = true})
	var grunt: LungeActor3D = add(LungeActor3D.new(), {kind = "grunt", position = Vector3(5, 0, -5)})
	for code: Key in [KEY_LEFT, KEY_SPACE]:
		Input.parse_input_event(with(InputEventKey.new(), {keycode = code, pressed = true}))
	await get_tree().create_timer(0.4).timeout
	for code: Key in [KEY_LEFT, KEY_SPACE]:
		Input.parse_input_event(with(InputEventKey.new(), {keycode = code}))
	expect(hero.position.x < -0.5 and hero.position.y > 1 and grunt.position.x < 5, hero.position)


func test_godot_s_physics_meets_a_body_that_an_actor_carries() -> void:
	add_floor()
	var hero := add_player()
	var body := add_shaped(CharacterBody3D.new(), CapsuleShape3D.new(), {position = Vector3.UP}, hero)
	var area: Area3D = add_shaped(Area3D.new(), box(Vector3.ONE), {position = Vector3(3, 1, 0)})
	var met := []
	area.body_entered.connect(met.append)
	add_world()
	hero.move(Vector2.RIGHT)
	await get_tree().create_timer(1).timeout
	expect(met == [body] and hero.position.x > 4)
