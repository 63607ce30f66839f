@tool
extends EditorPlugin


func _enter_tree() -> void:
	await _frames(10)
	EditorInterface.open_scene_from_path("res://main.tscn")
	await _frames(10)
	var main := EditorInterface.get_edited_scene_root()
	var world: LungeWorldNode = main.get_node("World")
	var hero := main.get_node("Hero")
	_expect(world.stage != null and world.problems.is_empty(), world.problems)
	var height: Dictionary = hero.get_property_list().filter(func(each: Dictionary) -> bool:
		return each.name == "tuning/jump/height")[0]
	_expect(height.hint_string.begins_with("0.0,1000.0,") and height.hint_string.ends_with("suffix:m"), height)
	hero.set("tuning/jump/air_jumps", 2)
	hero.set("tuning/move/speed", hero.property_get_revert("tuning/move/speed"))
	hero.set("extra_tuning", "sight.rnage = 3")
	EditorInterface.save_scene_as("res://main.tscn", false)
	await _frames(3)
	var saved := FileAccess.get_file_as_string("res://main.tscn")
	_expect('"jump.air_jumps": 2' in saved and "move.speed" not in saved and "tuning/" not in saved, "what is saved")
	_expect(world.problems.size() == 1 and world.problems[0].begins_with("Hero: sight"), world.problems)
	hero.set("kind_", "grunt")
	_expect(hero.get("tuning/brain/enabled") and hero.get("tuning/health/max") == 40, "another kind's tuning")
	print("The editor is fine")
	get_tree().quit()


func _frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


func _expect(holds: bool, what: Variant) -> void:
	if not holds:
		push_error("unexpected: ", what)
