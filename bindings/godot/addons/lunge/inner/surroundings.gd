@tool
extends RefCounted
## Finds the solids or the zones that are about some points. Godot has no signal for most changes to those, and a large
## level has too many to look at in each tick.

## In metres. It is more than a body's height, and more than it moves in a tick.
const REACH := 3.0

# Each box is in a grid whose cells are at least as large as it is, so it is in at most eight.
var _grids: Dictionary[float, Dictionary] = {} # by the size of a cell
var _boxes: Dictionary[Variant, AABB] = {}


func clear() -> void:
	_grids.clear()
	_boxes.clear()


func add(key: Variant, box: AABB) -> void:
	if not box.is_finite():
		return
	var reach := box.grow(REACH)
	_boxes[key] = reach.merge(_boxes.get(key, reach))
	var size := float(nearest_po2(ceili(reach.get_longest_axis_size())))
	var cells: Dictionary = _grids.get_or_add(size, {})
	for corner in 8:
		var keys: Dictionary = cells.get_or_add((reach.get_endpoint(corner) / size).floor(), {})
		keys[key] = true


## The keys of the boxes that are within reach of any of the points.
func around(points: PackedVector3Array) -> Array:
	var found := {}
	for point in points:
		for size in _grids:
			for key: Variant in _grids[size].get((point / size).floor(), {}):
				if _boxes[key].has_point(point):
					found[key] = true
	return found.keys()
