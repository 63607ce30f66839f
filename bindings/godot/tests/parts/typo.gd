extends LungeState


func _wants() -> bool:
	return pressed(&"blnk")


func _update(_delta: float) -> bool:
	return false
