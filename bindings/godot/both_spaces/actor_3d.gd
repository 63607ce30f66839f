const USUAL_KIND := "explorer"


## The stick is as [method Input.get_vector] gives it, so up is forward. The angles are the camera's, in radians.
func move(stick: Vector2, yaw := 0.0, pitch := 0.0) -> void:
	intent.pitch = rad_to_deg(pitch)
	link.move(stick, rad_to_deg(yaw))


## The corners of its way to a goal. Its kind needs a `brain` or `paths`.
func path_to(goal: Vector3) -> PackedVector3Array:
	return link.path_to(goal)
