class_name LungeZoneXD
extends AreaXD
## A goal, a hazard, a pickup or the like. It is the box round its collision shapes.
## A pickup is hidden once it is taken.

@warning_ignore_start("unused_signal")
## A ladder, a slow zone and a trigger do not tell of it.
signal actor_entered(actor: LungeActorXD)
## Only for a volume, water and a launch pad.
signal actor_left(actor: LungeActorXD)

@export_enum("volume", "goal", "hazard", "checkpoint", "pickup", "water", "ladder", "launch", "slow", "trigger")
var type := "volume"
## More keys of the zone or the trigger, in TOML, such as [code]health = 25[/code].
@export_multiline var keys := ""

var _on_change: Callable


func _notification(what: int) -> void:
	if what in [NOTIFICATION_TRANSFORM_CHANGED, NOTIFICATION_DISABLED, NOTIFICATION_ENABLED] and _on_change.is_valid():
		_on_change.call(what == NOTIFICATION_TRANSFORM_CHANGED)
