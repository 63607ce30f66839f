"""Runs inside Blender: builds the manual's first level unless a file is open, and exports it by the recipe.

blender --background [FILE.blend] --python in_blender.py -- OUT.glb [OPTION TO FORGET]...
"""

import re
import sys

import bpy  # type: ignore[import]

from manual import table


def numbers(text: str) -> list[float]:
    return [float(part) for part in text.split(",")]


def add(menu: str) -> None:
    """Chooses an entry of the Add menu, such as "Mesh > Cube"."""
    group, entry = menu.upper().split(" > ")
    if group == "MESH":
        getattr(bpy.ops.mesh, f"primitive_{entry.lower()}_add")()
    else:
        getattr(bpy.ops.object, f"{group.lower()}_add")(type=entry)


def build_first_level() -> None:
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.delete()
    for name, menu, location, scale, properties in table("Name"):
        add(menu)
        added = bpy.context.object
        added.name, added.location, added.scale = name, numbers(location), numbers(scale)
        for key, value in re.findall(r"`(\S+) = ([^`]*)`", properties):
            added[key] = value
    for name, cutter in table("Object"):
        bpy.data.objects[name].modifiers.new("Boolean", "BOOLEAN").object = bpy.data.objects[cutter]
        bpy.data.objects[cutter].hide_set(True)


def export(path: str, forgotten: list[str]) -> None:
    by_label = {option.name: option.identifier for option in bpy.ops.export_scene.gltf.get_rna_type().properties}
    ticked = {by_label[label]: True for label, *_ in table("Option") if label not in forgotten}
    bpy.ops.export_scene.gltf(filepath=path, **ticked)


if __name__ == "__main__":
    out, *to_forget = sys.argv[sys.argv.index("--") + 1:]
    if not bpy.data.filepath:
        build_first_level()
    export(out, to_forget)
