@tool
extends RefCounted
## What the scene calls each node, and which node a name or a path of the user's means.

enum Sort { DOOR, RUNNER, ACTOR }

const SceneText := preload("scene_text.gd")
const SORT_OF_KEY: Dictionary[String, Sort] = {
	"open": Sort.DOOR, "close": Sort.DOOR, "start": Sort.RUNNER, "stop": Sort.RUNNER, "beaten": Sort.ACTOR,
}
const QUOTED := r'"(?:[^"\\\n]|\\.)*"|' + r"'[^'\n]*'"

class Entry:
	var path: String
	var name: String # in the scene
	var owner: String
	var solids: Array[int] = [] # A door or a platform leaves the scene with the last of these.

	func is_gone() -> bool:
		return not solids.is_empty() and not solids.any(func(id: int) -> bool:
			return is_instance_id_valid(id) and (instance_from_id(id) as Node).is_inside_tree())

## The actors that some trigger waits for, by their names in the scene.
var awaited: Dictionary[String, bool] = {}

var _world: LungeWorldNode
var _paths: Dictionary[String, String] = {} # of what has each name in the scene
var _by_path: Dictionary[Array, Entry] = {} # by sort and path
var _by_name: Dictionary[Array, Array] = {} # by sort and the last part of the path
# Texts and comments are matched too, so that what is in them is passed over.
var _lists := RegEx.create_from_string(r"(?i)%s|#.*|(?<![\w.])(%s)\s*=\s*(\[(?:%s|#.*|[^\]])*\]|%s)"
		% [QUOTED, "|".join(SORT_OF_KEY.keys()), QUOTED, QUOTED])
var _items := RegEx.create_from_string(r"#.*|(%s)(\s*,)?" % QUOTED)


func _init(world: LungeWorldNode) -> void:
	_world = world


## From the level's root, whose own is empty.
func path_of(node: Node) -> String:
	var root := _world.level_root() if _world.is_inside_tree() else null
	return String(root.get_path_to(node)) if root != null and node != null and root.is_ancestor_of(node) else ""


## A path from the top of the tree as one from the level's root. Any other is given back.
func from_root(path: String) -> String:
	return path_of(_world.get_node(path)) if path.begins_with("/") and _world.has_node(path) else path


## What the scene calls the thing at a path: the path's last part, unless another has that name.
func name_for(path: String) -> String:
	var name := path.get_file()
	return name if _paths.get_or_add(name.to_lower(), path) == path else "./" + path


## Lets a path, and its last part, stand for `name`.
func add(sort: Sort, path: String, name: String, node: Node, solid: Node = null) -> void:
	var key := [sort, path.to_lower()]
	if key not in _by_path:
		_by_path[key] = Entry.new()
		_by_name.get_or_add([sort, path.get_file().to_lower()], []).append(_by_path[key])
	var entry := _by_path[key]
	entry.path = path
	entry.name = name
	entry.owner = path_of(node.owner) if node.owner != null else "."
	if solid != null:
		entry.solids.append(solid.get_instance_id())


## The scene's name for what `given` means to the node at `from`. It is empty if that is gone, or is ambiguous.
## What no node answers to is given back, since the scene's own text may have it.
func resolve(sort: Sort, given: String, from: String, problems: Array[String]) -> String:
	var wanted := given.trim_prefix("%").to_lower()
	while true:
		var exact: Entry = _by_path.get([sort, from.to_lower().path_join(wanted).simplify_path()])
		if exact != null:
			return "" if exact.is_gone() else exact.name
		var found := _found_under(from, _by_name.get([sort, wanted], []))
		if found.size() > 1:
			var paths := found.map(func(entry: Entry) -> String: return entry.path)
			problems.append("'%s' may mean %s. Write one of those paths" % [given, " or ".join(paths)])
			return ""
		if found.size() == 1:
			return "" if found[0].is_gone() else found[0].name
		if from.is_empty():
			break
		from = from.get_base_dir()
	return given


## TOML, with the scene's names in the lists of its triggers. Its lines stay where they are.
func resolve_in(text: String, from: String, problems: Array[String]) -> String:
	var lists := _lists.search_all(text)
	lists.reverse()
	for list in lists:
		if list.get_string(1):
			var names := _resolve_list(SORT_OF_KEY[list.get_string(1).to_lower()], list.get_string(2), from, problems)
			text = text.left(list.get_start(2)) + names + text.substr(list.get_end(2))
	return text


func _resolve_list(sort: Sort, list: String, from: String, problems: Array[String]) -> String:
	var items := _items.search_all(list)
	items.reverse()
	for item in items:
		var quoted := item.get_string(1)
		if quoted.length() <= 2:
			continue
		var given := quoted.substr(1).left(-1)
		var name := resolve(sort, given, from, problems)
		if sort == Sort.ACTOR:
			awaited[name] = true
		if name != given:
			var written := SceneText.value_of(name) + item.get_string(2) if name else ""
			list = list.left(item.get_start()) + written + list.substr(item.get_end())
	return list if list else "[]"


# Those of the scene whose root is there outrank those of scenes that it instances.
func _found_under(path: String, entries: Array) -> Array:
	var found := entries.filter(func(entry: Entry) -> bool: return _is_within(entry.path, path))
	var own := found.filter(func(entry: Entry) -> bool: return _is_within(path, entry.owner))
	found = own if not own.is_empty() else found
	var present := found.filter(func(entry: Entry) -> bool: return not entry.is_gone())
	var by_name := {}
	for entry: Entry in present if not present.is_empty() else found.slice(0, 1):
		by_name[entry.name] = entry
	return by_name.values()


func _is_within(path: String, above: String) -> bool:
	return above.is_empty() or path == above or path.begins_with(above + "/")
