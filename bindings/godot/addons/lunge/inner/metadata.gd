@tool
extends RefCounted
## Nodes' metadata as custom properties, with vectors taken from a node's own frame to the world's.

## Any of these makes a platform or a door.
const MOTION_KEYS: Array[StringName] = [&"travel", &"spin", &"swing", &"door"]
const ALL_MOTION_KEYS: Array[StringName] = [
	&"travel", &"spin", &"swing", &"door", &"open", &"speed", &"axis", &"pivot", &"head_start",
]
const SURFACE_KEYS: Array[StringName] = [&"friction", &"conveyor", &"tags"]
const VECTOR_KEYS: Array[StringName] = [&"travel", &"pivot", &"axis", &"conveyor", &"velocity"]


static func has_motion(node: Node) -> bool:
	return MOTION_KEYS.any(node.has_meta)


static func of(node: Node) -> Dictionary:
	var values := {}
	for key in node.get_meta_list():
		var vector := StringName(key.left(-2))
		if vector in VECTOR_KEYS and key.right(2) in ["_x", "_y", "_z"] and not node.has_meta(vector):
			values.get_or_add(vector, {})[key.right(1)] = node.get_meta(key)
		elif not key.begins_with("_"):
			values[key] = node.get_meta(key)
	return values


## Those that have one of the keys, or else those that have none.
static func picked(values: Dictionary, keys: Array[StringName], has_one := true) -> Dictionary:
	var some := {}
	for key: StringName in values:
		if (key in keys) == has_one:
			some[key] = values[key]
	return some


## What is no vector is left as it is, for the library to word its fault.
static func in_world(own: Dictionary, frame: Transform3D, dimensions: int) -> Dictionary:
	var values := own.duplicate()
	for key: StringName in [&"spin", &"swing"]:
		if key not in values:
			continue
		values.merge({pivot = Vector3.ZERO, axis = Vector3.UP} if dimensions == 3 else {pivot = Vector3.ZERO})
		if frame.basis.determinant() < 0 and str(values[key]).is_valid_float():
			values[key] = -str(values[key]).to_float()
	for key in VECTOR_KEYS:
		var vector := _vector_in(values.get(key))
		if not vector.is_finite():
			continue
		if key in [&"travel", &"pivot"]:
			vector = frame * vector if key == &"pivot" else frame.basis * vector
		else:
			vector = (frame.basis * vector).normalized() * vector.length()
		# A quarter turn leaves crumbs, and a platform with them is not quite level.
		values[key] = [vector.x, vector.y, vector.z].slice(0, dimensions).map(snappedf.bind(0.00001))
	return values


## A name cannot hold a dot, so a Dictionary stands for a table.
static func lines_of(values: Dictionary, prefix := "") -> String:
	var lines := ""
	for inner: Variant in values:
		var key := prefix + str(inner)
		var value: Variant = values[inner]
		match typeof(value):
			TYPE_DICTIONARY:
				lines += lines_of(value, key + ".")
			TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I:
				lines += "%s = %s\n" % [key, str(value).substr(1).left(-1)]
			TYPE_ARRAY, TYPE_PACKED_STRING_ARRAY:
				lines += lines_of({key: ", ".join(PackedStringArray(value))})
			TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_STRING_NAME:
				lines += "%s = %s\n" % [key, str(value).replace("\n", " ")]
	return lines


## A key may stand only once, so the last wins, but tags add up.
static func joined(lines: String) -> String:
	var values := {}
	for line in lines.split("\n", false):
		var pair := line.split(" = ", true, 1)
		values[pair[0]] = "%s, %s" % [values[pair[0]], pair[1]] if pair[0] == "tags" and "tags" in values else pair[1]
	return lines_of(values)


static func _vector_in(value: Variant) -> Vector3:
	if value is Dictionary:
		value = [value.get("x", 0), value.get("y", 0), value.get("z", 0)]
	var bare := str(value).strip_edges().lstrip("[(").rstrip("])")
	var parts := Array(bare.replace(",", " ").replace("\n", " ").replace("\t", " ").split(" ", false))
	if parts.size() not in [2, 3] or not parts.all(func(part: String) -> bool: return part.is_valid_float()):
		return Vector3.INF
	return Vector3(float(parts[0]), float(parts[1]), float(parts[2]) if parts.size() == 3 else 0.0)
