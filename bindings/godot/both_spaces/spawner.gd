class_name LungeSpawnerXD
extends MarkerXD
## Makes actors during play. Their nodes become children of the world.

## Its root is a [LungeActorXD].
@export var scene: PackedScene
## More keys of the spawner, in TOML.
@export_multiline var keys := "interval = 4\nmax_alive = 3"
