const USUAL_KIND := "spelunker"


## The stick is as [method Input.get_vector] gives it, with Y down.
func move(stick: Vector2) -> void:
	link.move(stick, intent.yaw)


## The corners of its way to a goal, in pixels. Its kind needs a `brain` or `paths`.
func path_to(goal: Vector2) -> PackedVector2Array:
	return Array(link.path_to(world.to_metres(goal))).map(world.to_pixels) if world != null else []
