extends LungeActor3D


func _physics_process(_delta: float) -> void:
	move(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))
	hold_action("jump", "ui_accept")
