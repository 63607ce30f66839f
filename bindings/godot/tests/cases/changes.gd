extends "../case.gd"
## What scripts do to nodes during play.


func test_an_actor_falls_through_a_floor_that_goes() -> void:
	add_floor().position.x = 17
	var trap := add_shaped(StaticBody3D.new(), box(Vector3(3, 1, 3)), {position = Vector3(0, -0.5, 0)})
	var hero := add_player()
	add_world()
	run(5)
	trap.process_mode = Node.PROCESS_MODE_DISABLED
	for tick in 30:
		run(1)
		expect_near(hero.position.x, 0.0)
	expect(hero.position.y < -1, hero.position)


func test_a_change_beside_a_player_is_read_at_once_in_a_large_level() -> void:
	var trap := add_shaped(StaticBody3D.new(), box(Vector3(3, 1, 3)), {position = Vector3(0, -0.5, 0)})
	var blade := add_zone("hazard", Vector3(0, -2.2, 0))
	for place in 480:
		add_shaped(StaticBody3D.new(), box(Vector3.ONE), {position = Vector3(20 + 2 * place, -30, 0)})
		add_zone("goal", Vector3(20 + 2 * place, -28, 0))
	var hero := add_player()
	add_world()
	run(2)
	(trap.get_child(0) as CollisionShape3D).disabled = true
	blade.monitoring = false
	run(12)
	expect(hero.position.y < -0.2, hero.position)
	run(24)
	expect(hero.position.y < -2.2 and hero.state.alive, hero.position)


func test_a_jump_goes_on_as_it_was_when_the_floor_goes() -> void:
	add_floor().position.x = 30
	var paths := []
	for frees: bool in [false, true]:
		var trap := add_shaped(StaticBody3D.new(), box(Vector3(9, 1, 9)), {position = Vector3(0, -0.5, 0)})
		var hero := add_player()
		add_world()
		hero.move(Vector2.UP)
		hero.hold(&"jump", true)
		run(5)
		if frees:
			trap.free()
		paths.append([])
		for tick in 20:
			run(1)
			paths[-1].append(hero.position)
		world.free()
		hero.free()
		if not frees:
			trap.free()
	for tick in 20:
		expect_near(paths[1][tick], paths[0][tick], 0.001)


func test_a_hazard_and_a_volume_follow_their_nodes_in_one_scene() -> void:
	add_floor()
	var blade := add_zone("hazard", Vector3(5, 1, 0))
	var aura := add_zone("volume", Vector3.ZERO, "", blade)
	aura.scale = Vector3.ONE * 3
	var hero := add_player()
	var heard := []
	aura.actor_entered.connect(heard.append)
	aura.actor_left.connect(heard.append)
	blade.actor_entered.connect(heard.append)
	add_world().start()
	blade.position.z = 5
	run(2)
	var game := world.game
	hero.send(Lunge.EFFECT_TELEPORT, {position = Vector3(5, 0, 0)})
	run(5)
	expect(hero.state.alive and heard.is_empty())
	for tick in 4:
		blade.position.z -= 3.5
		run(1)
	expect(not hero.state.alive and heard == [hero, hero, hero] and world.game == game, heard)


func test_a_zone_is_switched_off_and_on() -> void:
	add_floor()
	for type: String in ["hazard", "goal"]:
		for way: Array in [["Shape", &"disabled", true, false], [".", &"monitoring", false, true],
				[".", &"process_mode", Node.PROCESS_MODE_DISABLED, Node.PROCESS_MODE_INHERIT]]:
			var zone := add_zone(type, Vector3(5, 1, 0))
			zone.get_child(0).name = "Shape"
			var hero := add_player()
			add_world().start()
			zone.get_node(way[0]).set(way[1], way[2])
			run(1)
			hero.send(Lunge.EFFECT_TELEPORT, {position = Vector3(5, 0, 0)})
			run(5)
			expect(world.game.info().outcome == Lunge.PLAYING, [type, way])
			zone.get_node(way[0]).set(way[1], way[3])
			run(3)
			expect(world.game.info().outcome != Lunge.PLAYING, [type, way])
			for node: Node in [world, hero, zone]:
				node.free()


func test_a_goal_may_be_moved_but_not_all_the_time() -> void:
	add_floor()
	var goal := add_zone("goal", Vector3(5, 1, 0))
	var coin := add_zone("pickup", Vector3(0, 1, 9), "health = 1")
	add_player()
	add_world().start()
	goal.position.x = 10
	run(20)
	expect_near(world.game.zones()[0].center.x, 10.0)
	var games := {}
	for tick in 50:
		goal.position.x -= 0.2
		coin.rotate_y(0.1)
		run(1)
		games[world.game] = true
	expect_messages(["Goal: a zone of the type 'goal' cannot follow"])
	run(20)
	expect(games.size() == 1 and world.game.info().outcome == Lunge.WON)


func test_one_zone_of_many_is_followed_at_once_under_a_tween() -> void:
	add_floor()
	for index in 400:
		add_zone("pickup", Vector3(index, 9, 0), "health = 1")
	var blade := add_zone("hazard", Vector3(5, 1, 0))
	move_child(blade, 0)
	var hero := add_player()
	add_world().start()
	await blade.create_tween().tween_property(blade, "position", Vector3(-5, 1, 0), 0.25).finished
	expect(not hero.state.alive)


func test_freed_actors_and_pickups_come_back_from_their_scenes() -> void:
	add_floor()
	var den: Node3D = add(load("res://scenes/den.tscn").instantiate())
	var stray: LungeActor3D = add(LungeActor3D.new(), {name = "Stray", kind = "dummy", position = Vector3(9, 0, 0)})
	var hero := add_player()
	var before := add_world().snapshot()
	world.save_game("user://den.save")
	stray.free()
	for go_back: Callable in [world.restore.bind(before), world.load_game.bind("user://den.save"), world.restart]:
		den.show()
		den.get_node("Imp").send(Lunge.EFFECT_KILL)
		den.get_node("Ogre").send(Lunge.EFFECT_KILL)
		hero.send(Lunge.EFFECT_TELEPORT, {position = Vector3(0, 0, 2)})
		run(3)
		expect(not den.visible and not den.get_node("Coin").visible and den.get_node("Ogre").is_queued_for_deletion())
		den.get_node("Imp").free()
		den.get_node("Coin").free()
		run(1)
		go_back.call()
		run(5)
		expect(world.game.actors().size() == 3 and den.get_node("Coin").visible)
		expect(den.get_node("Imp").state.health == 7 and den.has_node("Imp/Horns") and den.has_node("Ogre/Club"))
		expect(den.get_node("Ogre").state.alive and den.get_node("Ogre").is_in_group(&"ogres"))
		expect_near(den.get_node("Ogre").position, Vector3(4, 0, 0))
	expect_messages(["Stray: it was freed"])


func test_a_disabled_enemy_stands_still_and_hurts_nobody() -> void:
	add_floor()
	var hero := add_player()
	var camp := add(Node3D.new(), {process_mode = Node.PROCESS_MODE_DISABLED})
	var ninja: Node3D = add(LungeActor3D.new(), {kind = "ninja", position = Vector3(0, 0, 3)}, camp)
	add_world()
	run(120)
	expect_near(ninja.position, Vector3(0, 0, 3))
	camp.process_mode = Node.PROCESS_MODE_INHERIT
	while hero.state.health == 100 and world.game.info().tick < 600:
		run(1)
	var health := hero.state.health
	ninja.process_mode = Node.PROCESS_MODE_DISABLED
	run(240)
	expect(health < 100 and hero.state.health == health)


func test_nodes_are_in_place_after_a_load_and_at_a_respawn() -> void:
	add_floor()
	add_zone("checkpoint", Vector3.UP)
	var hero := add_player()
	add_world().save_game("user://start.save")
	hero.move(Vector2.RIGHT)
	run(60)
	var far_off := world.snapshot()
	world.load_game("user://start.save")
	expect_near(hero.position, Vector3.ZERO)
	world.restore(far_off)
	expect(hero.position.x > 4)
	var places := []
	hero.respawned.connect(func(_event: LungeEvent) -> void: places.append(hero.position))
	hero.send(Lunge.EFFECT_KILL)
	run(200)
	expect_near(places[0], Vector3.ZERO)


func test_a_2d_effect_takes_pixels() -> void:
	add_shaped(StaticBody2D.new(), WorldBoundaryShape2D.new())
	var hero: LungeActor2D = add(LungeActor2D.new(), {player = true})
	world = add(LungeWorld2D.new())
	hero.send(Lunge.EFFECT_TELEPORT, {position = Vector2(200, -64)})
	run(1)
	expect_near(hero.position, Vector2(200, -64), 1)
	expect(not hero.send(Lunge.EFFECT_IMPULSE, {velocity = "up"}))
	expect_messages(["'velocity' must be a Vector3, not a String"])


func test_a_body_is_scaled_with_its_node() -> void:
	add_floor()
	var giant: LungeActor3D = add(LungeActor3D.new(), {kind = "dummy", scale = Vector3.ONE * 3})
	var hall := add(Node3D.new(), {scale = Vector3.ONE * 2, position = Vector3(6, 0, 0)})
	var tall: LungeActor3D = add(LungeActor3D.new(), {kind = "tall", extra_tuning = "body = { radius = 0.5 }"}, hall)
	add_world({scene_text = "[kinds.tall]\nbase = 'dummy'\nbody.height = 2.5"}).start()
	var late := add_player({scale = Vector3.ONE / 2, position = Vector3(-6, 0, 0), tuning = {"body.height": 2.0}})
	run(3)
	expect_near(Vector3(giant.state.height, tall.state.height, late.state.height), Vector3(5.4, 5, 1))
	expect_near(tall.state.radius, 1.0)


func test_a_mistake_is_told_once() -> void:
	add_floor()
	var hero := add_player({parts = [preload("../parts/typo.gd").new()] as Array[LungePart]})
	var grunt: LungeActor3D = add(LungeActor3D.new(), {name = "Grunt", kind = "grunt", position = Vector3(9, 0, 9)})
	add_world()
	for tick in 5:
		hero.send(Lunge.EFFECT_MODIFY, {name = "move.sped", scale = 2, seconds = 1})
		grunt.move(Vector2.UP)
		run(1)
	var all := messages.take()
	expect(all.size() == 3, all)
	for text: String in ["Hero: an effect on 'move.sped'", "Grunt: ", "no button named 'blnk'"]:
		expect(text in "\n".join(all), all)


func test_the_manual_s_way_to_follow_without_turning() -> void:
	add_floor()
	var hero := add_player()
	var rig: Node3D = add(Node3D.new())
	add(RemoteTransform3D.new(), {remote_path = rig.get_path(), update_rotation = false, update_scale = false}, hero)
	add_world()
	hero.move(Vector2.RIGHT)
	await get_tree().create_timer(0.5).timeout
	await get_tree().process_frame
	expect(rig.position == hero.position and rig.basis == Basis() and hero.basis != Basis())
