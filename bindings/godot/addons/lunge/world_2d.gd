@tool
class_name LungeWorld2D
extends LungeWorldNode
## Runs a side-scrolling game. Nodes are in pixels with Y down.
## Tuning, events and [member game] are in metres with Y up.

@export_range(1, 256, 0.01, "or_greater") var pixels_per_metre := 32.0


func to_metres(pixels: Vector2) -> Vector3:
	return Vector3(pixels.x, -pixels.y, 0) / pixels_per_metre


func to_pixels(metres: Vector3) -> Vector2:
	return Vector2(metres.x, -metres.y) * pixels_per_metre


## The first solid or actor on a line, or null. With a radius, it sweeps a circle. The arguments are in pixels.
func cast(from: Vector2, to: Vector2, ignore: LungeActor2D = null, radius := 0.0) -> LungeHit:
	if game == null:
		return null
	var ignored := ignore.id if ignore else 0
	return stage.cast_between(game, to_metres(from), to_metres(to), ignored, radius / pixels_per_metre)


func _make_space() -> Space:
	return preload("inner/space_2d.gd").new(collision_mask, pixels_per_metre)
