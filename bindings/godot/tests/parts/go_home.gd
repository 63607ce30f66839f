extends LungeState

const MACHINE := Lunge.BRAIN
const PRIORITY := 500

@export var home := Vector3.ZERO

var is_afraid := false


func _receive(effect: LungeEffect) -> void:
	is_afraid = is_afraid or effect.type == Lunge.EFFECT_DAMAGE


func _wants() -> bool:
	return is_afraid


func _update(_delta: float) -> bool:
	me.go_to(home, 1)
	return true
