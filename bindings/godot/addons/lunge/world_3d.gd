@tool
class_name LungeWorld3D
extends LungeWorldNode
## Runs a 3D game. Godot's space is Lunge's: metres, with Y up.

## The width of the square that stands for a [WorldBoundaryShape3D]. Navigation is baked for all of it.
@export_range(1, 1000, 1, "or_greater", "suffix:m") var boundary_size := 200.0


## The first solid or actor on a line, or null. With a radius, it sweeps a sphere.
func cast(from: Vector3, to: Vector3, ignore: LungeActor3D = null, radius := 0.0) -> LungeHit:
	return stage.cast_between(game, from, to, ignore.id if ignore else 0, radius) if game != null else null


func _make_space() -> Space:
	return preload("inner/space_3d.gd").new(collision_mask, boundary_size)
