extends "../case.gd"

const Rocket := preload("../parts/rocket.gd")


func test_an_ability_has_tuning_and_data_for_each_actor() -> void:
	add_floor()
	var slow := add_player({parts = [Rocket.new()] as Array[LungePart]})
	var tuned: LungePart = with(Rocket.new(), {speed = 8, sound = &"roar"})
	var fast := add_player({name = "Fast", position = Vector3(3, 0, 0), parts = [tuned] as Array[LungePart]})
	var heard := []
	add_world().happened.connect(func(event: LungeEvent) -> void: heard.append(event.type))
	slow.hold(&"rocket", true)
	run(30)
	expect_near(slow.position.y, 2.0, 0.1)
	fast.hold(&"rocket", true)
	fast.send(Lunge.EFFECT_DAMAGE, {amount = 10})
	run(30)
	expect_near(fast.position.y, 4.0, 0.15)
	expect(&"whoosh" in heard and &"roar" in heard and fast.state.health == 95)
	expect(slow.animation.movement != &"rocket")


func test_a_modifier_changes_its_tuning() -> void:
	add_floor()
	var hero := add_player({parts = [Rocket.new()] as Array[LungePart]})
	add_world()
	hero.send(Lunge.EFFECT_MODIFY, {name = "rocket.speed", scale = 3, seconds = INF})
	hero.hold(&"rocket", true)
	run(5)
	expect_near(hero.state.velocity.y, 12.0)


func test_an_ability_rewinds() -> void:
	add_floor()
	var hero := add_player({parts = [Rocket.new()] as Array[LungePart]})
	add_world({rewind_seconds = 5})
	hero.hold(&"rocket", true)
	run(10)
	var middle := world.snapshot()
	run(40)
	var hash_at_the_end := world.game.hash()
	world.restore(middle)
	run(39)
	expect(world.game.step_twice() and world.game.hash() == hash_at_the_end)
	world.rewinding = true
	await get_tree().create_timer(2).timeout
	expect(world.game.info().tick == 0)
	expect_near(hero.position, Vector3.ZERO)
	world.rewinding = false
	await get_tree().create_timer(0.4).timeout
	expect(hero.animation.movement == &"rocket" and hero.position.y > 1)


func test_a_brain_state_added_in_play() -> void:
	add_floor()
	add_player({position = Vector3(-12, 0, 0)})
	add_world().start()
	var state: LungePart = with(preload("../parts/go_home.gd").new(), {home = Vector3(6, 0, 6)})
	var coward: LungeActor3D = add(LungeActor3D.new(), {kind = "grunt", parts = [state] as Array[LungePart]})
	run(3)
	coward.send(Lunge.EFFECT_DAMAGE, {amount = 1})
	run(240)
	expect(coward.animation.brain == &"go_home")
	expect_near(coward.position, Vector3(6, 0, 6), 0.6)


func test_a_fault_in_a_hook_is_reported_and_the_game_goes_on() -> void:
	add_floor()
	var hero := add_player({parts = [preload("../parts/faulty.gd").new()] as Array[LungePart]})
	add_world()
	var before := world.snapshot()
	hero.hold(&"jump", true)
	run(1)
	expect_messages(["Out of bounds", "res://parts/faulty.gd:10: "])
	hero.hold(&"jump", false)
	hero.hold(&"jump", true)
	run(1)
	expect_messages([])
	hero.hold(&"jump", false)
	world.restore(before)
	hero.hold(&"dash", true)
	run(10)
	expect_messages(["KEPT_BYTES"])
	expect(world.game.info().tick == 10)
