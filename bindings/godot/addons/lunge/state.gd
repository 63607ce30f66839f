@abstract class_name LungeState
extends LungePart
## A part that takes over an actor for a time: an ability, an action or a brain state.
##
## The constant MACHINE is Lunge.MOVEMENT (the default), Lunge.ACTION or Lunge.BRAIN. In each machine, the state that
## wants to run and has the highest constant PRIORITY does. It may also define [code]_enter()[/code] and
## [code]_exit()[/code].


## Whether to take over. What it does to its variables is not kept.
@abstract func _wants() -> bool


## Each tick while it runs. False ends it.
@abstract func _update(delta: float) -> bool
