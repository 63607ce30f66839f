@tool
extends RefCounted
## Scales an actor's body with its node. A kind's size is known only once there is a scene, so its table has a mark
## until it is written.

const MARK := "# scaled: "
const SIZES: PackedStringArray = ["radius", "height", "eye_height"]


static func mark_for(node: Node) -> String:
	var size: Variant = node.get(&"scale")
	if node.is_inside_tree():
		size = node.get(&"global_transform").get_scale() if node is Node2D else node.get(&"global_basis").get_scale()
	var width := snappedf(maxf(absf(size.x), absf(size.z) if size is Vector3 else 0.0), 0.001)
	var height := snappedf(absf(size.y), 0.001)
	# A node that grows from nothing as it appears has its usual body.
	if (width == 1 and height == 1) or minf(width, height) < 0.05:
		return ""
	return "%s%s\n" % [MARK, JSON.stringify([node.get(&"kind"), width, height])]


## The table, with the scaled body in place of its mark and of any sizes that it gives.
static func applied(table: String, scene: LungeScene) -> String:
	var mark := RegEx.create_from_string("(?m)^%s(.*)$" % MARK).search(table) if MARK in table else null
	if mark == null or scene == null:
		return table
	var given: Array = JSON.parse_string(mark.get_string(1))
	var sizes: Dictionary[String, float] = {}
	Lunge.catch_errors(func() -> void:
		for setting in scene.settings(given[0]):
			if setting.part == &"body" and setting.name in SIZES:
				sizes[setting.name] = setting.value.x)
	if sizes.is_empty():
		return table
	var rest := _with_dotted_body(table.substr(mark.get_end()))
	var own := RegEx.create_from_string(r"(?m)^\s*body\.(%s)\s*=\s*([\d.]+)\s*(#.*)?$" % "|".join(SIZES))
	for found in own.search_all(rest):
		sizes[found.get_string(1)] = found.get_string(2).to_float()
	var height: float = sizes.height * given[2]
	var lines := "body.radius = %f\nbody.height = %f\nbody.eye_height = %f" % [
			minf(sizes.radius * given[1], height / 2 - 0.00001), height, sizes.eye_height * given[2]]
	return table.left(mark.get_start()) + lines + own.sub(rest, "", true)


static func _with_dotted_body(lines: String) -> String:
	var inline := RegEx.create_from_string(r"(?m)^\s*body\s*=\s*\{([^}]*)\}").search(lines)
	if inline == null:
		return lines
	var dotted := ""
	for pair in inline.get_string(1).strip_edges().split(",", false):
		dotted += "\nbody." + pair.strip_edges()
	return lines.left(inline.get_start()) + dotted + lines.substr(inline.get_end())
