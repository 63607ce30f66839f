class_name LungeActorXD
extends LungeTuningXD
## A player or an enemy, which its world moves. Its origin is at its feet. Setting its position teleports it.

## For every event of this actor's. Declare a signal with any other event's name, and it is emitted as these are.
@warning_ignore_start("unused_signal")
signal happened(event: LungeEvent)
signal spawned(event: LungeEvent)
signal jumped(event: LungeEvent)
signal landed(event: LungeEvent)
signal swung(event: LungeEvent)
signal fired(event: LungeEvent)
signal damaged(event: LungeEvent)
signal collected(event: LungeEvent)
signal died(event: LungeEvent)
signal respawned(event: LungeEvent)
signal removed(event: LungeEvent)
@warning_ignore_restore("unused_signal")

const Link := preload("inner/link.gd")

## A built-in kind, or one from the world's text.
@export_storage var kind := USUAL_KIND:
	set(value):
		kind = value
		link.warn_if_late("kind")
## A player has no brain, wins at a goal, and loses by dying.
@export var player := false
## If it is empty, the kind's.
@export var team := ""
## Abilities and brain states that are written in GDScript.
@export var parts: Array[LungePart] = []
## Whether the node turns with the body. In 2D it is mirrored to face left.
@export var turns := true
## Otherwise a node whose corpse has gone is only hidden, so that a rewind can bring it back.
@export var free_when_removed := false
## Keys of a kind in TOML, for lists and tables such as `attacks` and `drops`.
@export_multiline var extra_tuning := ""
## What differs from the kind, such as [code]{"jump.height": 2.0, "dash": false}[/code].
@export_storage var tuning := {}:
	set(value):
		tuning = value
		link.warn_if_late("tuning")

## Its id in [member LungeWorldNode.game], or 0 while it is not in the game.
var id: int:
	get:
		return link.id if link.game() != null else 0
var world: LungeWorldXD:
	get:
		return link.find_world()
## Its velocity, health and so on as of the latest tick, in metres; or null while it is not in the game.
var state: LungeActor:
	get:
		return link.state()
## What to draw it doing, or null while it is not in the game.
var animation: LungeAnimation:
	get:
		return link.animation()
## What it wants to do. [method move] and [method hold] send it.
var intent: LungeIntent:
	get:
		return link.intent
var link := Link.new(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	elif what == NOTIFICATION_READY:
		link.warn_if_alone.call_deferred()
	elif what == NOTIFICATION_DISABLED:
		link.note_process_mode()


## Holds or lets go of a button, such as "jump". No press is lost between ticks.
func hold(button: StringName, is_down: bool) -> void:
	link.hold(button, is_down)


## Holds a button while an input action is held. By default the action has the button's name.
func hold_action(button: StringName, action := &"") -> void:
	link.hold_action(button, action)


## Sends it an effect, with those fields of a LungeEffect: [code]send(Lunge.EFFECT_DAMAGE, {amount = 10})[/code].
func send(type: int, fields: Dictionary = {}) -> bool:
	return link.send(type, fields)


