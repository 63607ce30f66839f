extends LungePart

var ticks := 0
var hoard := ""


func _tick(_delta: float) -> void:
	ticks += 1
	if pressed(&"jump"):
		hoard = [""][ticks]
	if pressed(&"dash"):
		hoard = "x".repeat(1000)
