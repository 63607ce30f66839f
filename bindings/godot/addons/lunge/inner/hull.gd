@tool
extends RefCounted
## Godot keeps only the points of a convex shape, and gives no script its faces.


## Clockwise triangles, as Godot has them. A flat shape has them on both sides.
static func faces_round(points: PackedVector3Array) -> PackedVector3Array:
	if points.size() < 3:
		return PackedVector3Array()
	var a := _farthest(points, points[0].distance_to)
	var b := _farthest(points, a.distance_to)
	var c := _farthest(points, func(point: Vector3) -> float: return (point - a).cross(b - a).length())
	var tolerance := a.distance_to(b) * 1e-5
	if (c - a).cross((b - a).normalized()).length() <= tolerance:
		return PackedVector3Array()
	var base := Plane(a, b, c)
	var apex := _farthest(points, func(point: Vector3) -> float: return absf(base.distance_to(point)))
	if absf(base.distance_to(apex)) <= tolerance:
		apex = (a + b + c) / 3 + base.normal * tolerance * 10
	var faces := PackedVector3Array([a, b, c, a, c, b])
	for point in PackedVector3Array([apex]) + points:
		faces = _grown(faces, point, tolerance)
	return faces


static func _farthest(points: PackedVector3Array, distance: Callable) -> Vector3:
	var best := points[0]
	for point in points:
		if distance.call(point) > distance.call(best):
			best = point
	return best


# The faces that see the point give way to a cone from their rim.
static func _grown(faces: PackedVector3Array, point: Vector3, tolerance: float) -> PackedVector3Array:
	var kept := PackedVector3Array()
	var rim: Dictionary[Array, bool] = {}
	for first in range(0, faces.size(), 3):
		var face := faces.slice(first, first + 3)
		if Plane(face[0], face[1], face[2]).distance_to(point) <= tolerance:
			kept.append_array(face)
			continue
		for corner in 3:
			if not rim.erase([face[(corner + 1) % 3], face[corner]]):
				rim[[face[corner], face[(corner + 1) % 3]]] = true
	for edge in rim:
		kept.append_array(edge + [point])
	return kept
