extends CanvasLayer

@export var hero: LungeActor3D


func _process(_delta: float) -> void:
	$Health.value = hero.state.health / hero.state.max_health
	$Score.text = "Gems %d / 3" % hero.world.variable(&"gems")
	$Won.visible = hero.world.game.info().outcome == Lunge.WON
