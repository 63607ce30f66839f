extends CanvasLayer

@export var hero: LungeActor2D


func _ready() -> void:
	hero.world.won.connect($Won.show)


func _on_world_ticked() -> void:
	$Health.value = hero.state.health / hero.state.max_health
	$Score.text = "Coins %d" % hero.world.variable(&"coins")
