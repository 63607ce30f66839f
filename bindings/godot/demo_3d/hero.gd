extends LungeActor3D

@warning_ignore("unused_signal")
signal pounded(event: LungeEvent)

@export var camera_rig: Node3D


func _physics_process(_delta: float) -> void:
	move(Input.get_vector(&"left", &"right", &"forward", &"back"), camera_rig.rotation.y)
	for button: StringName in [&"jump", &"attack", &"dash", &"pound"]:
		hold_action(button)
	world.rewinding = Input.is_action_pressed(&"rewind")


func _on_pounded(_event: LungeEvent) -> void:
	$Shockwave.restart()
