class_name LungeAnimator
extends AnimationTree
## An [AnimationTree] that its actor's animation state drives. Put it anywhere under the actor.
##
## Its state machine goes to the first of these states that it has: "death"; the attack's name, "attack" or "impact";
## the action's name; the movement's name, such as "dash"; "air"; "locomotion".

## Parameters of the tree, each with the field of a LungeAnimation that sets it, such as "locomotion/blend_position"
## with "ground_speed".
@export var driven: Dictionary[String, String] = {}
## Whether the clips "death", "impact" and an attack's follow the game's phase, so that a blow lands at their middle.
## Each such state is a blend tree with a TimeSeek named "seek" after one clip, which is one second long.
@export var follows_phase := true

const CLIP_STATES: Dictionary[int, StringName] = {
	Lunge.CLIP_DEATH: &"death", Lunge.CLIP_ATTACK: &"attack", Lunge.CLIP_IMPACT: &"impact",
}

var _actor: Node


func _ready() -> void:
	_actor = get_parent()
	while _actor != null and _actor is not LungeActor3D and _actor is not LungeActor2D:
		_actor = _actor.get_parent()
	if _actor == null:
		push_error("Lunge: %s: it is under no actor" % get_path())
	for parameter: String in driven.keys():
		if driven[parameter] not in LungeAnimation.new() or get("parameters/" + parameter) == null:
			push_error("Lunge: %s: '%s' cannot set '%s'" % [get_path(), driven[parameter], parameter])
			driven.erase(parameter)
	set_process(_actor != null)


func _process(_delta: float) -> void:
	var animation: LungeAnimation = _actor.get(&"animation")
	if animation == null:
		return
	for parameter in driven:
		var value: Variant = animation.get(driven[parameter])
		set("parameters/" + parameter, value)
	var machine := tree_root as AnimationNodeStateMachine
	if machine == null:
		return
	var clip: StringName = CLIP_STATES.get(animation.clip, &"")
	var attack := animation.attack if animation.clip == Lunge.CLIP_ATTACK else &""
	var air := &"" if animation.grounded else &"air"
	for state: StringName in [attack, clip, animation.action, animation.movement, air, &"locomotion"]:
		if state and machine.has_node(state):
			_go_to(state)
			if follows_phase and state in [attack, clip]:
				set("parameters/%s/seek/seek_request" % state, animation.phase)
			return


func _go_to(state: StringName) -> void:
	var playback: AnimationNodeStateMachinePlayback = get(&"parameters/playback")
	if playback.get_current_node() != state and state not in playback.get_travel_path():
		playback.travel(state)
