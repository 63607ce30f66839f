@tool
extends RefCounted
## An actor's tuning as the inspector's properties, such as "tuning/jump/height". Only changes are stored.

const PREFIX := "tuning/"
## It stands for `kind`, whose setter the editor does not run.
const KIND := "kind_"
const SWITCH := "enabled"
const PartRunner := preload("part_runner.gd")

var _node: Node
var _properties: Dictionary[StringName, Dictionary] = {} # each has a `default` too
var _kinds := PackedStringArray()
var _read_for: Array = []


func _init(actor: Node) -> void:
	_node = actor


func has(property: StringName) -> bool:
	return property.begins_with(PREFIX) and property in _current()


func default_of(property: StringName) -> Variant:
	return _properties[property].default if has(property) else null


func read(property: StringName) -> Variant:
	if property == KIND:
		return _node.get(&"kind")
	return _changes().get(_key(property), default_of(property)) if has(property) else null


## It gives null if there is no such property.
func write(property: StringName, value: Variant) -> Variant:
	if property == KIND:
		_node.set(&"kind", value)
		_node.notify_property_list_changed()
		return true
	if not has(property):
		return null
	var usual: Variant = default_of(property)
	value = type_convert(value, typeof(usual))
	# Instances of a scene may share the Dictionary.
	var changes := _changes().duplicate()
	changes[_key(property)] = value
	if value == usual or (value is float and is_equal_approx(value, usual)):
		changes.erase(_key(property))
	_node.set(&"tuning", changes)
	if property.get_file() == SWITCH:
		_node.notify_property_list_changed()
	return true


## A group for each table that it has, and one of switches for the rest.
func list() -> Array[Dictionary]:
	var shown: Array[Dictionary] = []
	var absent: Array[Dictionary] = []
	if _node.get(&"kind") == null:
		return shown
	for property in _current():
		var part := property.get_slice("/", 1)
		var is_switch := property.get_file() == SWITCH
		var into := shown if read("%s%s/%s" % [PREFIX, part, SWITCH]) else absent
		if is_switch:
			var usage := PROPERTY_USAGE_GROUP if into == shown else PROPERTY_USAGE_SUBGROUP
			into.append(_heading(part.capitalize(), usage, PREFIX + part + "/"))
		if is_switch or into == shown:
			into.append(_properties[property])
	shown.push_front({
		name = KIND, type = TYPE_STRING, usage = PROPERTY_USAGE_EDITOR,
		hint = PROPERTY_HINT_ENUM_SUGGESTION, hint_string = ",".join(_kinds),
	})
	shown.append(_heading("More Abilities", PROPERTY_USAGE_GROUP, PREFIX))
	return shown + absent


## Those of its world's problems that are about it.
func problems() -> PackedStringArray:
	var world := LungeWorldNode.of(_node)
	var own := PackedStringArray()
	for problem in world.problems if world != null else own:
		if problem.begins_with("%s: " % world.level_root().get_path_to(_node)):
			own.append(problem.split(": ", true, 1)[1])
	return own


func _heading(title: String, usage: PropertyUsageFlags, prefix: String) -> Dictionary:
	return {name = title, type = TYPE_NIL, usage = usage, hint = PROPERTY_HINT_NONE, hint_string = prefix}


func _changes() -> Dictionary:
	return _node.get(&"tuning")


func _key(property: String) -> String:
	return property.trim_prefix(PREFIX).trim_suffix("/" + SWITCH).replace("/", ".")


func _current() -> Dictionary[StringName, Dictionary]:
	var world := LungeWorldNode.of(_node)
	var scene := world.stage.builder.scene if world != null and world.stage != null else null
	var kind: String = _node.get(&"kind")
	if _read_for == [kind, scene]:
		return _properties
	_read_for = [kind, scene]
	if scene == null:
		var def := LungeSceneDef.new()
		def.text = "dimensions = %d" % (2 if _node is Node2D else 3)
		scene = LungeScene.create(def)
	_kinds = PackedStringArray(scene.kind_names())
	_properties.clear()
	var scripted: Array = _node.get(&"parts").filter(is_instance_valid).map(PartRunner.name_of)
	if not Array(_kinds).any(func(each: String) -> bool: return each.nocasecmp_to(kind) == 0):
		return _properties
	for setting in scene.settings(kind):
		if setting.part not in scripted:
			_add(setting)
	return _properties


func _add(setting: LungeSetting) -> void:
	_add_property("%s/%s" % [setting.part, SWITCH], setting.in_kind, PROPERTY_HINT_GROUP_ENABLE, "")
	if setting.name.is_empty():
		return
	var path := "%s/%s" % [setting.part, setting.name]
	var value := setting.value
	var unit := "suffix:" + setting.unit
	match setting.type:
		Lunge.FIELD_NUMBER:
			_add_property(path, String.num(value.x, 6).to_float(), PROPERTY_HINT_RANGE, _range(setting, 0.001) + unit)
		Lunge.FIELD_WHOLE:
			_add_property(path, roundi(value.x), PROPERTY_HINT_RANGE, _range(setting, 1) + unit)
		Lunge.FIELD_FLAG:
			_add_property(path, value.x != 0, PROPERTY_HINT_NONE, "")
		Lunge.FIELD_CHOICE:
			var choices := setting.choices.replace(" ", "")
			_add_property(path, choices.get_slice(",", roundi(value.x)), PROPERTY_HINT_ENUM, choices)
		Lunge.FIELD_PAIR, Lunge.FIELD_POINT:
			var is_flat := setting.type == Lunge.FIELD_PAIR or _node is Node2D
			_add_property(path, [value, Vector2(value.x, value.y)][int(is_flat)], PROPERTY_HINT_NONE, unit)
		Lunge.FIELD_TEXT:
			_add_property(path, setting.text, PROPERTY_HINT_NONE, "")


func _range(setting: LungeSetting, step: float) -> String:
	var low := setting.low + (step if setting.excludes_low else 0.0)
	# A slider over a wide range is too coarse to use.
	var slider := "hide_control," if setting.high - low > 20 else ""
	return "%s,%s,%s,%s" % [String.num(low, 6), String.num(setting.high, 6), step, slider]


func _add_property(path: String, usual: Variant, hint: PropertyHint, hint_string: String) -> void:
	_properties.get_or_add(PREFIX + path, {
		name = PREFIX + path, type = typeof(usual), usage = PROPERTY_USAGE_EDITOR,
		hint = hint, hint_string = hint_string, default = usual,
	})
