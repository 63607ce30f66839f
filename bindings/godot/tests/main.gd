extends SceneTree
## Runs each test_ method of each script in cases/, or those whose names have the word after "--" in them.

const Case := preload("case.gd")


func _initialize() -> void:
	var messages := Case.Messages.new()
	OS.add_logger(messages)
	await process_frame
	var wanted := "".join(OS.get_cmdline_user_args())
	var failed := 0
	var count := 0
	for file in ResourceLoader.list_directory("res://cases"):
		var script: GDScript = load("res://cases/" + file)
		failed += int(not script.can_instantiate())
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_") or (wanted and wanted not in file + method.name):
				continue
			var case: Case = script.new()
			case.messages = messages
			root.add_child(case)
			await case.call(method.name)
			var problems := case.failures
			case.free()
			await process_frame
			problems.append_array(messages.take())
			count += 1
			failed += int(not problems.is_empty())
			for problem in problems:
				print("FAILED %s %s: %s" % [file, method.name, problem])
	OS.remove_logger(messages)
	print("%d of %d tests passed" % [count - failed, count])
	quit(int(failed > 0 or count == 0))
