@abstract extends SceneTree
## Plays a demo with key events. The word after "--" is a folder for screenshots.

var main: Node
var world: LungeWorldNode
var heard: Dictionary[StringName, bool] = {}

var _down: Dictionary[Key, bool] = {}


@abstract func play() -> void
## What the play must have brought about, other than a win.
@abstract func events() -> Array[StringName]


func _initialize() -> void:
	main = load("res://main.tscn").instantiate()
	root.add_child(main)
	await process_frame
	# Only the screenshots are drawn, since drawing in software is slow.
	RenderingServer.render_loop_enabled = false
	world = main.get_node("World")
	world.happened.connect(func(event: LungeEvent) -> void: heard[event.type] = true)
	create_timer(90).timeout.connect(_end)
	@warning_ignore("redundant_await")
	await play()
	await wait(0.3)
	await picture("end")
	_end()


func key(code: Key, is_down: bool) -> void:
	if _down.get(code, false) != is_down:
		_down[code] = is_down
		var event := InputEventKey.new()
		event.physical_keycode = code
		event.pressed = is_down
		Input.parse_input_event(event)


## Down and up in one frame.
func tap(code: Key) -> void:
	key(code, true)
	key(code, false)


func wait(seconds: float) -> void:
	await create_timer(seconds).timeout


func until(holds: Callable) -> void:
	while not holds.call():
		await process_frame


func picture(name: String) -> Image:
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false
	var image := root.get_texture().get_image()
	if name:
		image.save_png("%s/%s.png" % [OS.get_cmdline_user_args()[0], name])
	return image


## The camera follows the rider, so a platform's edge must be drawn in one place, however frames and ticks fall.
func watch_the_edge(point_on_platform: Callable, toward: Vector2i) -> void:
	var edges: Array[float] = []
	for frame in 5:
		var image := await picture("")
		var at := Vector2i(point_on_platform.call())
		var color := image.get_pixelv(at)
		while absf(image.get_pixelv(at).b - color.b) + absf(image.get_pixelv(at).r - color.r) < 0.1:
			at += toward
		edges.append(Vector2(at).dot(toward))
	if edges.max() == edges.min():
		heard[&"steady"] = true


func _end() -> void:
	var missing := events().filter(func(type: StringName) -> bool: return type not in heard)
	var is_won: bool = main.get_node("Hud/Won").visible
	print("%s after %d ticks. Missing: %s" % ["Won" if is_won else "Not won", world.game.info().tick, missing])
	quit(0 if is_won and missing.is_empty() else 1)
