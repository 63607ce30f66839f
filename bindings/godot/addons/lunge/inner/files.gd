@tool
extends RefCounted
## The files that Lunge reads and writes, through Godot, so that they may be in res:// or user://.

const SceneText := preload("scene_text.gd")


## The bytes of a file that a scene names, or null.
static func read(path: String) -> Variant:
	path = SceneText.with_godot_paths(path)
	if FileAccess.file_exists(path):
		return FileAccess.get_file_as_bytes(path)
	return null


## It is written whole or not at all.
static func write(path: String, bytes: PackedByteArray) -> Error:
	var file := FileAccess.open(path + ".part", FileAccess.WRITE)
	var error := FileAccess.get_open_error()
	if file != null:
		error = OK if file.store_buffer(bytes) else ERR_FILE_CANT_WRITE
		file.close()
	return DirAccess.rename_absolute(path + ".part", path) if error == OK else error
