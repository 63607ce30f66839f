extends LungeActor2D


func _physics_process(_delta: float) -> void:
	move(Input.get_vector(&"left", &"right", &"up", &"down"))
	for button: StringName in [&"jump", &"attack", &"dash"]:
		hold_action(button)
