extends Node2D
## Poses an actor straight from its animation state, with no AnimationTree.

@onready var _actor: LungeActor2D = get_parent()


func _process(_delta: float) -> void:
	var now := _actor.animation
	if now == null:
		return
	var stride := sin(_actor.position.x / 12) * minf(now.ground_speed / 6, 0.8) if now.grounded else 0.7
	$FrontLeg.rotation = -stride
	$BackLeg.rotation = stride
	$Arm.rotation = lerpf(-2, 1.6, smoothstep(0.3, 0.6, now.phase)) if now.attack == &"melee" else 0.0
	rotation = -PI / 2 * minf(now.phase * 3, 1) if now.clip == Lunge.CLIP_DEATH else 0.0
	modulate = Color(2, 0.6, 0.6) if now.clip == Lunge.CLIP_IMPACT else Color.WHITE
