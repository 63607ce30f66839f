extends "keyboard.gd"

var _hero: LungeActor2D


func events() -> Array[StringName]:
	return [&"collected", &"died", &"fired", &"jumped", &"rode", &"steady"]


func play() -> void:
	_hero = main.get_node("Hero")
	await _run_to(450)
	key(KEY_D, true)
	key(KEY_SPACE, true)
	await wait(0.25)
	await picture("jump")
	await _run_to(1170)
	key(KEY_SPACE, false)
	var raft: Node2D = main.get_node("Raft")
	await until(func() -> bool: return raft.position.x > 1400)
	await until(func() -> bool: return raft.position.x < 1300)
	await _run_to(1290)
	await until(func() -> bool: return raft.position.x > 1450)
	await watch_the_edge(func() -> Vector2: return raft.get_global_transform_with_canvas().origin, Vector2i.RIGHT)
	await until(func() -> bool: return raft.position.x > 1640)
	if world.body_of(_hero.state.ground) == raft:
		heard[&"rode"] = true
	await _run_to(2000)
	await until(func() -> bool: return not world.game.projectiles().is_empty())
	await wait(0.2)
	await picture("arrow")
	await _run_to(2800)


func _run_to(x: float) -> void:
	key(KEY_D, true)
	while _hero.position.x < x:
		tap(KEY_J)
		await process_frame
	key(KEY_D, false)
