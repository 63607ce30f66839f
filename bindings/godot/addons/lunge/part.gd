class_name LungePart
extends Resource
## Behaviour of your own that any actor can have. Its table in a scene has the name of its script's file.
##
## Exported variables are its tuning. All its other variables are kept for each actor, and rewind, save and replay.
## Define any of these hooks:
## [codeblock]
## func _spawn() -> void
## func _tick(delta: float) -> void
## func _hear(event: LungeEvent) -> void
## func _intercept(hit: LungeEffect) -> bool  # true stops it, and it may change hit.amount
## func _receive(effect: LungeEffect) -> void
## [/codeblock]
## The constant BUTTONS lists buttons of its own, and KEPT_BYTES gives its variables more room than 256 bytes.

const Effects := preload("inner/effects.gd")

## The actor that the hook is running for.
var me: LungeSelf
## For a state to set: from 0 to 1, for animation.
var progress := 0.0
## For a state to set: while it is true, only death and a stun end the state.
var holds := false
## The bit of each of the parts' own buttons.
var own_buttons: Dictionary[StringName, int]

var _names: Effects.Names


## Whether a button went down in this tick.
func pressed(button: StringName) -> bool:
	return me.intent().pressed & bit_of(button) != 0


func held(button: StringName) -> bool:
	return me.intent().held & bit_of(button) != 0


func bit_of(button: StringName) -> int:
	if button in own_buttons:
		return own_buttons[button]
	var constant := "BUTTON_" + button.to_upper()
	if not ClassDB.class_has_integer_constant(&"Lunge", constant):
		me.fail("there is no button named '%s'. List it in the constant BUTTONS" % button)
		return 0
	return ClassDB.class_get_integer_constant(&"Lunge", constant)


## The living actors within a distance that this one can hurt.
func victims_within(radius: float) -> Array:
	var actor := me.actor()
	var query := LungeQuery.new()
	query.from = actor.position
	query.radius = radius
	query.hurt_by = actor.team
	return me.overlap(query)


## Sends an effect, with those fields of a LungeEffect. A Vector2 is in metres with Y up, as is all else in a part.
func send(type: int, fields: Dictionary = {}) -> void:
	var problems: Array[String] = []
	var effect := Effects.make(type, fields, _names, Vector2.ONE, problems)
	if effect == null:
		me.fail(problems[0])
	else:
		me.send(effect)
