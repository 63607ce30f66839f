@tool
extends RefCounted
## One zone node, as it was last read.

const Metadata := preload("metadata.gd")
const Remains := preload("remains.gd")
const SceneText := preload("scene_text.gd")
const Space := preload("space.gd")

var node: Node
var name: String # in the scene
var remains: Remains
var type: String
var table: String
var box: AABB
var is_on: bool
var is_one_box: bool
var moves: bool # by its own keys
var has_tags: bool
var offset: Transform3D # of the node, from the middle of the box
var last: Transform3D
var latest: Transform3D
var is_taken: bool
var is_written: bool # in the scene as it is now
var is_live: bool # It is in no scene, and the addon looks for its actors in each tick.
var inside: Dictionary[int, bool] = {}
var last_box: AABB
var moved_at := -1000000 # a tick
var moves_in_a_row := 0

var _space: Space
var _corners: PackedVector3Array
var _middle: Vector3
var _pose: Transform3D
var _in_parent: Transform3D
var _stamp: int

static var _framed := RegEx.create_from_string(
		r"(?im)^[ \t]*(travel|pivot|axis|velocity|spin|yaw)\s*=\s*(\[[-+\d.,\se]*\]|[-+\d.e]+)[ \t\r]*(#.*)?$")
static var _tags := RegEx.create_from_string(r"(?im)^\s*tags\s*=")


func _init(zone: Node, space: Space) -> void:
	node = zone
	_space = space


func is_in_tree() -> bool:
	return is_instance_valid(node) and node.is_inside_tree()


func can_be_live() -> bool:
	return not moves and (type == "hazard" or (type == "volume" and not has_tags))


## Whether a body or a platform that moves is above it.
func is_carried() -> bool:
	var above := node.get_parent()
	while above != null and not _space.is_moving(above) and not Metadata.has_motion(above):
		above = above.get_parent()
	return above != null


func has_changed() -> bool:
	return _stamp != _stamp_now()


## A coin that only turns on the spot has not.
func has_moved() -> bool:
	var pose := _rest_pose()
	if type != "pickup":
		return not pose.is_equal_approx(_pose)
	return not ((pose * _middle).is_equal_approx(_pose * _middle)
			and pose.basis.get_scale().is_equal_approx(_pose.basis.get_scale()))


## Takes its new pose, and gives its box no more thought than that needs.
func follow() -> void:
	var pose := _rest_pose()
	if pose.basis == _pose.basis:
		box.position += pose.origin - _pose.origin
	elif not _corners.is_empty():
		box = Space.bounds_of(pose * _corners)
	_pose = pose


func read() -> void:
	_pose = _rest_pose()
	_in_parent = _parent_pose().affine_inverse() * _pose
	_stamp = _stamp_now()
	type = node.get(&"type")
	_read_corners()
	is_on = not _corners.is_empty() and node.get(&"monitoring") and not _space.is_switched_off(node)
	var corners := _pose * _corners
	box = Space.bounds_of(corners) if not corners.is_empty() else AABB(_pose.origin, Vector3.ZERO)
	is_one_box = Array(corners).all(_is_on_a_corner)
	offset = Transform3D(Basis(), -box.get_center()) * _pose
	var keys: String = node.get(&"keys")
	has_tags = _tags.search(keys) != null
	var values := _values_in_world(keys)
	moves = &"travel" in values or &"spin" in values
	values.merge({name = name, min = _space.written(box.position), max = _space.written(box.end)})
	if type != "trigger":
		values.type = type
	var header := "[[trigger]]\n" if type == "trigger" else "[[zone]]\n"
	table = header + SceneText.lines_of(values) + _framed.sub(keys, "", true)


func _values_in_world(keys: String) -> Dictionary:
	var own := Metadata.picked(Metadata.of(node), Metadata.ALL_MOTION_KEYS)
	for found in _framed.search_all(keys):
		var value := found.get_string(2)
		own[StringName(found.get_string(1).to_lower())] = [value, value.to_float()][int(value.is_valid_float())]
	var frame := _space.frame_of(node, _pose)
	if type == "checkpoint" and _space.dimensions == 3 and own.get(&"yaw", 0.0) is float:
		own.yaw = own.get(&"yaw", 0.0) + rad_to_deg(atan2(frame.basis.z.x, frame.basis.z.z))
	return Metadata.in_world(own, frame, _space.dimensions)


func _read_corners() -> void:
	var mask := _space.collision_mask
	_space.collision_mask = -1
	var distinct := {}
	for corners: PackedVector3Array in _space.pieces_of(node).corners.values():
		for corner in corners:
			distinct[corner] = true
	_space.collision_mask = mask
	_corners = distinct.keys()
	_middle = Space.bounds_of(_corners).get_center() if not _corners.is_empty() else Vector3.ZERO


func _is_on_a_corner(point: Vector3) -> bool:
	var inset := (point - box.position).min(box.end - point)
	return inset[inset.max_axis_index()] <= 0.02


func _stamp_now() -> int:
	return [Space.shapes_stamp(node), _space.is_switched_off(node), node.get(&"monitoring"), node.get(&"type"),
			node.get(&"keys")].hash()


# The node of one that moves by its keys is Lunge's to place.
func _rest_pose() -> Transform3D:
	if not moves:
		return _space.pose_of(node)
	return _pose if is_carried() else _parent_pose() * _in_parent


func _parent_pose() -> Transform3D:
	return _space.pose_of(node.get_parent()) if _space.has(node.get_parent()) else Transform3D.IDENTITY
