extends LungeState
## Slams down from the air, and hurts all who are near the landing.

const BUTTONS := [&"pound"]
const PRIORITY := 200 # over jumping, which is 100

@export_range(1, 100, 0.1, "suffix:m/s") var speed := 25.0
@export_range(0, 10, 0.1, "suffix:m") var radius := 3.5
@export var damage := 25.0

var hang := 0.0 # Each actor has its own, and it rewinds.


func _wants() -> bool:
	return pressed(&"pound") and not me.actor().grounded


func _enter() -> void:
	hang = 0.15


func _update(delta: float) -> bool:
	hang -= delta
	if not me.actor().grounded:
		me.set_velocity(Vector3.ZERO if hang > 0 else Vector3.DOWN * speed)
		return true
	for victim: int in victims_within(radius):
		send(Lunge.EFFECT_DAMAGE, {target = victim, amount = damage, position = me.actor().position})
	me.emit(&"pounded", radius)
	return false
