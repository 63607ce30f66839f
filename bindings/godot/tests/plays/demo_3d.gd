extends "keyboard.gd"

var _hero: LungeActor3D


func events() -> Array[StringName]:
	return [&"pounded", &"died", &"swing_landed", &"door_opening", &"rode", &"steady", &"rewound", &"animated"]


func play() -> void:
	_hero = main.get_node("Hero")
	await _walk_to(Vector2(1, 0))
	await until(func() -> bool: return main.get_node("Raider").position.distance_to(_hero.position) < 3.2)
	key(KEY_SPACE, true)
	await wait(0.3)
	await picture("jump")
	tap(KEY_Q)
	await wait(0.1)
	if _hero.get_node("Figure/Animator").get(&"parameters/playback").get_current_node() == &"ground_pound":
		heard[&"animated"] = true
	await until(func() -> bool: return &"pounded" in heard)
	await wait(0.15)
	await picture("pound")
	key(KEY_SPACE, false)
	var tick := world.game.info().tick
	key(KEY_R, true)
	await wait(0.1)
	key(KEY_R, false)
	if world.game.info().tick < tick:
		heard[&"rewound"] = true
	for swing in 6:
		tap(KEY_J)
		await wait(0.7)
	for point: Vector2 in [Vector2(4, -7), Vector2(-3.5, -10.5), Vector2(0, -11.5), Vector2(0, -25.3)]:
		await _walk_to(point)
	var raft: Node3D = main.get_node("Level/Raft")
	await until(func() -> bool: return raft.position.z < -28)
	await until(func() -> bool: return raft.position.z > -27.6)
	await _walk_to(Vector2(0, -27.5))
	await until(func() -> bool: return raft.position.z < -31)
	await picture("raft")
	var camera := root.get_camera_3d()
	await watch_the_edge(func() -> Vector2: return camera.unproject_position(_hero.position + Vector3(1, 0, 0.8)),
			Vector2i.DOWN)
	await until(func() -> bool: return raft.position.z < -33.4)
	if world.body_of(_hero.state.ground) == raft:
		heard[&"rode"] = true
	await _walk_to(Vector2(0, -41))


func _walk_to(goal: Vector2) -> void:
	var way := Vector2.ONE
	while way != Vector2.ZERO:
		way = goal - Vector2(_hero.position.x, _hero.position.z)
		way = way if way.length() > 0.4 else Vector2.ZERO
		key(KEY_A, way.x < -0.2)
		key(KEY_D, way.x > 0.2)
		key(KEY_W, way.y < -0.2)
		key(KEY_S, way.y > 0.2)
		if way != Vector2.ZERO:
			tap(KEY_J)
		await process_frame
