extends LungeState

const BUTTONS := [&"rocket"]

@export_range(0, 50) var speed := 4.0
@export var sound := &"whoosh"

var fuel := 0.5
var burns: Array[float] = []


func _wants() -> bool:
	return held(&"rocket") and fuel > 0


func _enter() -> void:
	burns.append(me.random())
	me.emit(sound, burns.size())


func _update(delta: float) -> bool:
	fuel -= delta
	me.set_velocity(Vector3.UP * speed)
	return _wants()


func _intercept(hit: LungeEffect) -> bool:
	hit.amount /= 2
	return false
