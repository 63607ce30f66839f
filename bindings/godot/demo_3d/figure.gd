@tool
extends Node3D

@export var clothes: Material:
	set(value):
		clothes = value
		for piece: MeshInstance3D in find_children("Cloth*"):
			piece.material_override = clothes
