@tool
extends RefCounted
## Makes a LungeEffect from the fields that a script gives to `send`.

const Names := preload("names.gd")
const SORT_OF_TYPE: Dictionary[int, Names.Sort] = {
	Lunge.EFFECT_OPEN_DOOR: Names.Sort.DOOR, Lunge.EFFECT_CLOSE_DOOR: Names.Sort.DOOR,
	Lunge.EFFECT_START: Names.Sort.RUNNER, Lunge.EFFECT_STOP: Names.Sort.RUNNER,
}


## It is null if a field is wrong, and `problems` then says how. In 2D a Vector2 is multiplied by `flat_scale`.
static func make(type: int, fields: Dictionary, names: Names, flat_scale: Vector2,
		problems: Array[String]) -> LungeEffect:
	var effect := LungeEffect.new()
	effect.type = type
	for key: StringName in fields:
		if key not in effect:
			problems.append("an effect has no field named '%s'" % key)
			continue
		var value: Variant = fields[key]
		var wanted := typeof(effect.get(key))
		if key == &"name" and type in SORT_OF_TYPE:
			value = _name_in_scene(SORT_OF_TYPE[type], value, names, problems)
		elif typeof(value) in [TYPE_VECTOR2, TYPE_VECTOR2I] and flat_scale != Vector2.ZERO:
			value = Vector3(value.x * flat_scale.x, value.y * flat_scale.y, 0)
		elif key in [&"target", &"by"] and is_instance_valid(value) and &"id" in value:
			value = value.id
		if _family_of(typeof(value)) == _family_of(wanted):
			effect.set(key, type_convert(value, wanted))
		else:
			problems.append("an effect's '%s' must be a %s, not a %s"
					% [key, type_string(wanted), type_string(typeof(fields[key]))])
	return effect if problems.is_empty() else null


static func _name_in_scene(sort: Names.Sort, given: Variant, names: Names, problems: Array[String]) -> String:
	var path := names.path_of(given) if is_instance_valid(given) and given is Node else names.from_root(str(given))
	var name := names.resolve(sort, path, "", problems)
	if name.is_empty() and problems.is_empty():
		problems.append("'%s' is not in the level" % path)
	return name


static func _family_of(type: int) -> int:
	return {TYPE_INT: TYPE_FLOAT, TYPE_STRING: TYPE_STRING_NAME, TYPE_VECTOR3I: TYPE_VECTOR3}.get(type, type)
