@tool
extends RefCounted
## Runs a LungePart's hooks. One instance serves all actors: its variables are loaded before a hook, and stored after.

const Names := preload("names.gd")
const HOOKS: PackedStringArray = ["spawn", "tick", "hear", "intercept", "receive", "wants", "enter", "update", "exit"]
const NOT_KEPT: PackedStringArray = ["me", "progress", "holds", "own_buttons", "_names"]
const FIELD_BYTES := 12
const FIELD_TYPES: Dictionary[int, int] = {
	TYPE_FLOAT: Lunge.FIELD_NUMBER, TYPE_INT: Lunge.FIELD_WHOLE, TYPE_BOOL: Lunge.FIELD_FLAG,
	TYPE_VECTOR2: Lunge.FIELD_PAIR, TYPE_VECTOR3: Lunge.FIELD_POINT,
	TYPE_STRING: Lunge.FIELD_TEXT, TYPE_STRING_NAME: Lunge.FIELD_TEXT,
}

## GDScript has no exceptions: an error only ends its function, and is logged.
class ErrorWatch extends Logger:
	var latest := ""

	func _log_error(_function: String, file: String, line: int, code: String, _rationale: String, _notify: bool,
			type: int, _backtraces: Array[ScriptBacktrace]) -> void:
		if type == ERROR_TYPE_SCRIPT and OS.get_thread_caller_id() == OS.get_main_thread_id():
			latest = "%s:%d: %s" % [file, line, code]

## The actors for which a hook has had a script error. It would have it again in each tick, so none is run for them.
var broken_for: Dictionary[int, bool] = {}

var _names: Names
var _part: LungePart
var _tuned: Array[Dictionary] = []
var _kept: Array[StringName] = []
var _first_values: PackedByteArray
var _watch := ErrorWatch.new()


static func name_of(part: LungePart) -> String:
	var script: Script = part.get_script()
	return script.resource_path.get_file().get_basename().to_snake_case()


## Its exported variables, as keys of a scene.
static func tuning_of(part: LungePart, is_2d: bool) -> Dictionary:
	var values := {}
	for variable in _variables(part, true):
		var value: Variant = part.get(variable.name)
		if value is Vector3 and is_2d:
			value = Vector2(value.x, value.y)
		if variable.type in FIELD_TYPES:
			values["%s.%s" % [name_of(part), variable.name]] = value
	return values if not values.is_empty() else {name_of(part): true}


static func _variables(part: LungePart, exported: bool) -> Array[Dictionary]:
	var script: Script = part.get_script()
	return script.get_script_property_list().filter(func(variable: Dictionary) -> bool:
		var is_own: bool = variable.usage & PROPERTY_USAGE_SCRIPT_VARIABLE != 0 and variable.name not in NOT_KEPT
		return is_own and exported == (variable.usage & PROPERTY_USAGE_STORAGE != 0))


func _init(names: Names) -> void:
	_names = names
	OS.add_logger(_watch)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		OS.remove_logger(_watch)


## Gives what is wrong with the part.
func add_to(setup: LungeSetup, part: LungePart, buttons: Dictionary[StringName, int]) -> PackedStringArray:
	var script: GDScript = part.get_script()
	var problems := PackedStringArray()
	if script.is_built_in():
		return ["a part's script must be a file, whose name it takes"]
	# The editor runs no hooks, and cannot make an instance.
	_part = part if Engine.is_editor_hint() else script.new()
	_tuned = _variables(part, true)
	for variable in _tuned:
		if variable.type not in FIELD_TYPES:
			problems.append("the exported '%s' is not a number, a bool, a vector or a text" % variable.name)
	for variable in _variables(part, false):
		_kept.append(variable.name)
		if variable.type in [TYPE_OBJECT, TYPE_CALLABLE, TYPE_SIGNAL, TYPE_RID]:
			problems.append("'%s' cannot rewind. Keep an actor's id, and not an object" % variable.name)
	if not problems.is_empty():
		return problems
	for button: StringName in _constant(script, "BUTTONS", []):
		if button not in buttons:
			buttons[button] = setup.add_button(button)
	if not Engine.is_editor_hint():
		_part.own_buttons = buttons
		_part.set(&"_names", _names)
	_first_values = var_to_bytes(_kept.map(_part.get))
	var methods := script.get_script_method_list().map(func(method: Dictionary) -> String: return method.name)
	var hooks := Array(HOOKS).filter(func(hook: String) -> bool: return "_" + hook in methods)
	var def := LungePartDef.new()
	def.name = name_of(part)
	def.kept_size = _constant(script, "KEPT_BYTES", 256) if not _kept.is_empty() else 0
	def.machine = _constant(script, "MACHINE", Lunge.MOVEMENT) if "wants" in hooks else Lunge.NO_MACHINE
	def.priority = _constant(script, "PRIORITY", 200)
	var fields: Array[LungeField] = []
	for variable in _tuned:
		fields.append(_field_for(variable, fields.size() * FIELD_BYTES))
	setup.add_part(def, fields, _encoded_tuning(), hooks, self)
	return problems


## The extension calls this. It gives the hook's answer and the new kept data, or else what went wrong.
func run(hook: StringName, given: LungeCall, me: LungeSelf, subject: RefCounted, tuning: PackedByteArray,
		kept: PackedByteArray) -> Variant:
	if not broken_for.is_empty() and me.actor().id in broken_for:
		return [false, kept]
	_decode_tuning(tuning)
	var values: Array = bytes_to_var(_first_values)
	# Kept data begins as zeros, and an older save may have fewer variables.
	var stored: Array = bytes_to_var(kept) if not kept.is_empty() and kept.decode_u32(0) != 0 else []
	for index in _kept.size():
		_part.set(_kept[index], stored[index] if index < stored.size() else values[index])
	_part.me = me
	_part.progress = given.progress
	_part.holds = given.holds
	_watch.latest = ""
	if hook == &"intercept":
		subject.set(&"amount", given.damage)
	var arguments := [given.dt] if hook in [&"tick", &"update"] else [subject] if subject != null else []
	var answer: Variant = _part.callv("_" + hook, arguments)
	if _watch.latest:
		broken_for[me.actor().id] = true
		return _watch.latest.trim_suffix(".") + ". The part is off for that actor until a restart, a load or a rewind"
	if hook in [&"wants", &"update", &"intercept"] and answer is not bool:
		return "_%s must return true or false" % hook
	if hook == &"intercept":
		given.damage = subject.get(&"amount")
	given.progress = _part.progress
	given.holds = _part.holds
	if hook == &"wants" or _kept.is_empty():
		return [answer, kept]
	var bytes := var_to_bytes(_kept.map(_part.get))
	if bytes.size() > kept.size():
		return "its variables take %d bytes, so it needs a constant KEPT_BYTES of at least that" % bytes.size()
	bytes.resize(kept.size())
	return [answer, bytes]


func _constant(script: Script, constant: String, usual: Variant) -> Variant:
	if script == null:
		return usual
	return script.get_script_constant_map().get(constant, _constant(script.get_base_script(), constant, usual))


func _field_for(variable: Dictionary, offset: int) -> LungeField:
	var field := LungeField.new()
	field.name = variable.name
	field.type = FIELD_TYPES[variable.type]
	field.offset = offset
	if variable.hint == PROPERTY_HINT_RANGE:
		var hints: PackedStringArray = variable.hint_string.split(",")
		field.low = -1e9 if "or_less" in hints else hints[0].to_float()
		field.high = 1e9 if "or_greater" in hints else hints[1].to_float()
		if "suffix:" in variable.hint_string:
			field.unit = variable.hint_string.get_slice("suffix:", 1).get_slice(",", 0)
	return field


func _encoded_tuning() -> PackedByteArray:
	var bytes := PackedByteArray()
	for variable in _tuned:
		var value: Variant = _part.get(variable.name)
		match FIELD_TYPES[variable.type]:
			Lunge.FIELD_NUMBER:
				bytes += PackedFloat32Array([value, 0, 0]).to_byte_array()
			Lunge.FIELD_PAIR, Lunge.FIELD_POINT:
				bytes += PackedFloat32Array([value.x, value.y, value.z if value is Vector3 else 0.0]).to_byte_array()
			Lunge.FIELD_TEXT:
				bytes += PackedInt32Array([Lunge.name_of(value), 0, 0]).to_byte_array()
			_:
				bytes += PackedInt32Array([int(value), 0, 0]).to_byte_array()
	return bytes


func _decode_tuning(bytes: PackedByteArray) -> void:
	for index in _tuned.size():
		var at := index * FIELD_BYTES
		var value: Variant
		match FIELD_TYPES[_tuned[index].type]:
			Lunge.FIELD_NUMBER:
				value = bytes.decode_float(at)
			Lunge.FIELD_PAIR, Lunge.FIELD_POINT:
				value = Vector3(bytes.decode_float(at), bytes.decode_float(at + 4), bytes.decode_float(at + 8))
				if _tuned[index].type == TYPE_VECTOR2:
					value = Vector2(value.x, value.y)
			Lunge.FIELD_TEXT:
				value = Lunge.text_of(bytes.decode_u32(at))
			_:
				value = bytes.decode_s32(at)
		_part.set(_tuned[index].name, type_convert(value, _tuned[index].type))
