@tool
extends RefCounted
## What it takes to make a node again after a script has freed it, for when the game goes back to before that.

var path: String

var _id: int
var _parent: int
var _name: StringName
var _file: String
var _path_in_file: NodePath
var _groups: Array[StringName]
var _values: Dictionary[StringName, Variant] = {}
var _connections: Array[Dictionary] = []


static func is_doomed(node: Node) -> bool:
	while node != null and not node.is_queued_for_deletion():
		node = node.get_parent()
	return node != null


## It is given the node as it joins the game, before play has changed it.
func _init(node: Node, node_path: String) -> void:
	path = node_path
	_id = node.get_instance_id()
	_parent = node.get_parent().get_instance_id()
	_name = node.name
	_groups = node.get_groups()
	var root := node if node.scene_file_path or node.owner == null else node.owner
	_file = root.scene_file_path
	_path_in_file = root.get_path_to(node)
	_values[&"transform"] = node.get(&"transform")
	for property: Dictionary in node.get_script().get_script_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			var value: Variant = node.get(property.name)
			if not (value is Node and node.is_ancestor_of(value)):
				_values[property.name] = value


## Notes the connections to other nodes that were made in the editor.
func note_leaving(node: Node) -> void:
	_connections.clear()
	for declared in node.get_signal_list():
		for connection in node.get_signal_connection_list(declared.name):
			var target := connection.callable.get_object() as Node
			var is_outside := target != null and target != node and not node.is_ancestor_of(target)
			if is_outside and connection.flags & CONNECT_PERSIST:
				_connections.append({name = declared.name, callable = connection.callable, flags = connection.flags})


## The node, outside the tree, or null. `by_kind` has scenes for an actor that came from no file.
func make(by_kind: Dictionary[StringName, PackedScene] = {}) -> Node:
	if _live_parent() == null:
		return null
	var old := instance_from_id(_id) as Node
	if old != null and old.get_parent() == null and not old.is_queued_for_deletion():
		return old
	var node := _from_file() if _file else null
	var kind: String = _values.get(&"kind", "")
	if node == null and kind.to_lower() in by_kind:
		node = by_kind[kind.to_lower()].instantiate()
	if node == null:
		return null
	if old != null and old.is_queued_for_deletion():
		note_leaving(old)
		old.name = "%s (freed)" % _name
	_dress(node)
	return node


func put_back(node: Node) -> void:
	_id = node.get_instance_id()
	_live_parent().add_child(node, true)


## Why `make` gave null.
func excuse() -> String:
	var cause := "its parent is gone too" if _live_parent() == null else "it came from no scene file"
	return "%s: it was freed, and is left out of the game that has come back, because %s" % [path, cause]


func _live_parent() -> Node:
	var parent := instance_from_id(_parent) as Node
	return parent if parent != null and parent.is_inside_tree() and not is_doomed(parent) else null


func _from_file() -> Node:
	var scene := load(_file) as PackedScene
	var root := scene.instantiate() if scene != null else null
	var node := root.get_node_or_null(_path_in_file) if root != null else null
	if node != root:
		if node != null:
			for part: Node in [node] + node.find_children("*"):
				part.owner = null if part.owner == root else part.owner
			node.get_parent().remove_child(node)
		root.free()
	return node


func _dress(node: Node) -> void:
	node.name = _name
	for property in _values:
		if typeof(_values[property]) != TYPE_OBJECT or is_instance_valid(_values[property]):
			node.set(property, _values[property])
	for group in _groups:
		if not group.begins_with("_"):
			node.add_to_group(group)
	for connection in _connections:
		if connection.callable.is_valid() and node.has_signal(connection.name):
			node.connect(connection.name, connection.callable, connection.flags)
