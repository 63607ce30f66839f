"""What the header does not say about its C#: names, enums, and how each field looks in a mirror."""

import re

from header import Member, Struct

TYPES = {
    "void": "void", "char": "byte", "float": "float", "double": "double", "size_t": "nuint", "int32_t": "int",
    "uint32_t": "uint", "uint64_t": "ulong", "LungeBool": "uint", "LungeStatus": "Status", "LungeName": "Name",
    "LungeVec2": "Vector2", "LungeVec3": "Vector3", "LungeRotation": "Quaternion", "LungeActorId": "ActorId",
}

# No name here may be one of UnityEngine's, as Event, Animation and Collider are.
PUBLIC_STRUCTS = {
    "LungeIntent": "Intent", "LungeEffect": "Effect", "LungeWorldInfo": "WorldInfo", "LungeActor": "Actor",
    "LungeEvent": "WorldEvent", "LungeAnimation": "ActorAnimation", "LungeCollider": "ColliderState",
    "LungeProjectile": "Projectile", "LungePickup": "Pickup", "LungeZone": "Zone", "LungeTriangle": "Triangle",
    "LungeLine": "DebugLine", "LungeHit": "Hit", "LungeWaypoint": "Waypoint", "LungeBody": "Body",
}
WRITABLE_STRUCTS = {"LungeIntent", "LungeBody"}

# By the first constant: the name, the base type, the prefix that its members lose, and the doc.
ENUMS = {
    "LUNGE_OK": ("Status", "int", "LUNGE_", "How a call into the library ended."),
    "LUNGE_TRIANGLES": ("GeometryForm", "uint", "LUNGE_", "What the corners of a <see cref=\"Geometry\"/> make."),
    "LUNGE_FIELD_NUMBER": ("SettingType", "uint", "LUNGE_FIELD_", "What one key of a tuning table holds."),
    "LUNGE_BUTTON_JUMP": ("Buttons", "ulong", "LUNGE_BUTTON_", "A set of buttons. <c>Setup.AddButton</c> gives more."),
    "LUNGE_EFFECT_DAMAGE": ("EffectType", "uint", "LUNGE_EFFECT_", "What an <see cref=\"Effect\"/> does."),
    "LUNGE_PLAYING": ("Outcome", "uint", "LUNGE_", "How a game stands. The first win or loss is final."),
    "LUNGE_CLIP_DEATH": ("Clip", "uint", "LUNGE_CLIP_", "The sort of animation that outranks the rest."),
    "LUNGE_STAGE_WINDUP": ("AttackStage", "uint", "LUNGE_STAGE_", "Where an attack has got to."),
    "LUNGE_NO_MACHINE": ("Machine", "uint", "LUNGE_", "One of an actor's three state machines."),
}

FIELD_NAMES = {"LungeHit.hit": "Blocked"}  # A member cannot have the name of its type.
FIELD_TYPES = {
    "LungeIntent.held": "Buttons", "LungeIntent.pressed": "Buttons", "LungeMesh.form": "GeometryForm",
    "LungeSetting.type": "SettingType", "LungeField.type": "SettingType", "LungeEffect.type": "EffectType",
    "LungeWorldInfo.outcome": "Outcome", "LungeAnimation.clip": "Clip", "LungeAnimation.attack_stage": "AttackStage",
    "LungePartDef.machine": "Machine",
}

WORDS = {
    "lunge_world_has_tag": "World.HasTag", "lunge_world_zones": "World.Zones", "lunge_motor_place": "Motor.Place",
    "LUNGE_NONE": "`WorldEvent.NoZone`", "INFINITY": "infinity", "A LungeBool": "A bool", "An int32_t": "An int",
    "LungeVec": "Vector", "LungeName": "Name",
}

DOCS = {
    "LungeActor": "An actor after a tick. To draw it with no jitter, use `PositionAt` and `RotationAt`.",
    "LungeActor.yaw": "Degrees. With `Axes.Unity` it is the transform's `eulerAngles.y`, from 0 up to 360.",
    "LungeActor.last_yaw": "At the tick before. It is within 180 of `yaw`, so it can be interpolated.",
    "LungeIntent.yaw": "Of the look. With `Axes.Unity` it is `eulerAngles.y`. In 2D it counts only while `aiming`.",
    "LungeIntent.pitch": "Of the look. With `Axes.Unity` it is `eulerAngles.x`, so down is positive. Otherwise up is.",
    "LungeEffect": "Something that is done to an actor, or to the world. Its static methods make each sort.",
    "LungeEffect.type": "What it does, which says which of the rest count.",
    "LungeEffect.scale": "Of a modifier or a clock.",
    "LungeEvent": "Something that happened in a tick.",
    "LungeEvent.type": "One of `Events`, or what a part of yours emitted.",
    "LungeWorldInfo": "The clock and the outcome of a world.",
    "LungeWorldInfo.outcome": "How the game stands.",
    "LungeAnimation.clip": "What outranks the rest.",
    "LungeAnimation.attack_stage": "Where `attack` has got to.",
    "LungeProjectile": "A shot in flight.",
    "LungeZone": "A box that is not solid, such as a goal or a pool.",
    "LungeTriangle": "A face of a solid. Its front is clockwise with `Axes.Unity`, and otherwise anticlockwise.",
    "LungeLine": "A line of the debug overlay.",
    "LungeHit": "What a cast met.",
    "LungeHit.hit": "If false, the way is free.",
    "LungeWaypoint": "A corner of a path.",
}

# The methods of Flip, for fields that their type does not decide. An empty one leaves the field as it is.
FLIPS = {
    "LungeIntent.move": "", "LungeIntent.tilt": "Tilt", "LungeIntent.pitch": "Pitch", "LungeColliderDef.scale": "",
    "LungeCollider.scale": "", "LungeZone.size": "",
    "LungeSetting.value": "",  # It is for writing into a scene's text.
}
AFTER_FLIPS = {"LungeActor": ["Flip.IntoOneTurn(ref yaw, ref lastYaw);"], "LungeTriangle": ["(b, c) = (c, b);"]}


def flip_of(struct: Struct, field: Member) -> str:
    """Stops at a new field that might be a size or an angle, rather than guess."""
    key = f"{struct.name}.{field.name}"
    if key in FLIPS or field.type.pointers > 0:
        return FLIPS.get(key, "")
    if field.type.name == "LungeVec2" or (field.type.name in ("float", "LungeVec3") and
                                          re.search("pitch|roll|angle|spin|turn|size|extent", field.name)):
        raise ValueError(f"Say in {__file__} how {key} looks in a mirror.")
    if field.name.endswith("yaw"):
        return "Yaw"
    return {"LungeVec3": "Point", "LungeRotation": "Rotation"}.get(field.type.name, "")
