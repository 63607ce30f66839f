@tool
extends RefCounted
## A scene's TOML, put together from pieces. It knows where each line came from, so that messages can say so.

var path: String

var _fallback: String
# TOML's top-level keys must come before all tables, so each piece is cut in two.
var _top: Array[PackedStringArray] = [] # each is a line and its source
var _tables: Array[PackedStringArray] = []
var _header := RegEx.create_from_string(r"^\s*\[")
var _texts_and_comments := RegEx.create_from_string(r'"(?:[^"\\]|\\.)*"|' + r"'[^']*'|#.*")


static func value_of(value: Variant) -> String:
	match typeof(value):
		TYPE_BOOL, TYPE_INT:
			return str(value)
		TYPE_FLOAT:
			return var_to_str(value).replace("inf_neg", "-inf")
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return value_of([value.x, value.y])
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return value_of([value.x, value.y, value.z])
		TYPE_ARRAY, TYPE_PACKED_STRING_ARRAY:
			var items := PackedStringArray()
			for item: Variant in value:
				items.append(value_of(item))
			return "[%s]" % ", ".join(items)
	return JSON.stringify(str(value))


static func lines_of(values: Dictionary) -> String:
	var lines := ""
	for key: String in values:
		lines += "%s = %s\n" % [key, value_of(values[key])]
	return lines


func _init(scene_path: String, fallback_source: String) -> void:
	path = scene_path
	_fallback = fallback_source


## Text that the user wrote, whose lines messages may number. `source` has a %d for that.
func add_written(text: String, source: String) -> void:
	var into := _top
	var depth := 0
	var in_long_text := false
	var number := 0
	for line in text.trim_prefix("\ufeff").split("\n"):
		number += 1
		if depth == 0 and not in_long_text and _header.search(line) != null:
			into = _tables
		if (line.count('"""') + line.count("'''")) % 2 == 1:
			in_long_text = not in_long_text
		elif into == _top and not in_long_text:
			var bare := _texts_and_comments.sub(line, "", true)
			depth += bare.count("[") - bare.count("]")
		into.append(PackedStringArray([line, source.replace("%d", str(number))]))


## A node's table.
func add_table(text: String, source: String) -> void:
	for line in text.split("\n", false):
		_tables.append(PackedStringArray([line, source]))


## A top-level key, unless the user gives it.
func add_default(key: String, value: Variant) -> void:
	var given := RegEx.create_from_string(r"(?i)^\s*%s\s*=" % key)
	if not _top.any(func(line: PackedStringArray) -> bool: return given.search(line[0]) != null):
		_top.push_front(PackedStringArray([lines_of({key: value}).strip_edges(), _fallback]))


func joined() -> String:
	var lines := PackedStringArray()
	for line: PackedStringArray in _top + _tables:
		lines.append(line[0])
	return "\n".join(lines) + "\n"


## A message of the library's, with a node or the user's own line in place of each line of this text.
func in_own_words(message: String) -> String:
	var places := RegEx.create_from_string(r"\Q%s\E(?::(\d+))?: " % path)
	message = with_godot_paths(message)
	var found := places.search_all(message)
	found.reverse()
	for place in found:
		var index := place.get_string(1).to_int() - 1
		var source := _fallback
		if index >= 0 and index < _top.size() + _tables.size():
			source = _top[index][1] if index < _top.size() else _tables[index - _top.size()][1]
		var rest := message.substr(place.get_end())
		if not source.right(1).is_valid_int() or index < 0 or ":" not in source:
			rest = RegEx.create_from_string(r"^(actor|player|zone|trigger|spawner|kinds\.[^:]*\))\.").sub(rest, "")
		message = "%s%s: %s" % [message.left(place.get_start()), source, rest]
	if "cannot redefine existing" in message and "array-of-tables" in message:
		message += ". Nodes add to that list, so write your own entries of it as [[tables]]"
	return message


## The library tidies "res://" to "res:/", as it would any path.
static func with_godot_paths(text: String) -> String:
	return RegEx.create_from_string(r"\b(res|user):[/\\]+").sub(text, "$1://", true)
