"""Writes the tables from which the GDExtension makes its classes, so that all of <lunge/lunge.h> reaches GDScript.

    generate.py [FILE.cpp]

It fails if the header has anything that it cannot bind and that is not listed below, or if a listed name is gone.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import header  # noqa: E402

BY_HAND = {
    "extension/entry.cpp": "lunge_api_version",
    "extension/functions.cpp": "lunge_error",
    "extension/values.cpp": "lunge_name lunge_name_text",
    "extension/hooks.cpp": """lunge_setup_create lunge_setup_add_part
        LungeHost.context LungeHost.release LungeHost.read_file
        LungePartDef.context LungePartDef.release LungePartDef.tuning LungePartDef.spawn LungePartDef.tick
        LungePartDef.hear LungePartDef.intercept LungePartDef.receive LungePartDef.wants LungePartDef.enter
        LungePartDef.update LungePartDef.exit
        LungeCall.self LungeCall.context LungeCall.tuning LungeCall.kept LungeCall.event LungeCall.effect""",
}
LEFT_OUT = {
    "An actor with no abilities does the motor's job": """lunge_body_defaults lunge_motor_create lunge_motor_destroy
        lunge_motor_place lunge_motor_move lunge_motor_cast LungeMotor LungeBody""",
    "Scripts and nodes belong to the main thread": "LungeHost.parallel_for LungeHost.threads",
    "Godot gives faces as plain lists of corners": "LungeMesh.indices LungeMesh.index_count LungeMesh.stride",
    "All of a script's variables are kept data": "LungePartDef.active_size LungeCall.active",
}
LISTED = {name for names in [*BY_HAND.values(), *LEFT_OUT.values()] for name in names.split()}

# A pointer to points, and the field that counts them.
POINT_LISTS = {"LungeMesh.vertices": "vertex_count", "LungeReport.route": "route_length"}
FORMS = {"LungeBool": "flag", "int32_t": "int32", "uint32_t": "uint32", "uint64_t": "uint64", "size_t": "uint64",
         "LungeActorId": "uint64", "float": "float32", "double": "float64", "LungeName": "name", "LungeVec2": "pair",
         "LungeVec3": "point", "LungeRotation": "rotation", "char*": "text"}


class Unbound(Exception):
    """Something of the header's has no rule here."""


class Tables:
    def __init__(self, api: header.Header) -> None:
        self.api = api
        self.structs = {each.name: each for each in api.structs if each.name not in FORMS and each.name not in LISTED}
        self.functions = {each.name: each for each in api.functions if each.name not in LISTED}

    def is_id(self, name: str) -> bool:
        return name in self.structs and self.structs[name].is_id

    def type_of(self, name: str, pointers: int, place: str) -> str:
        if pointers == 0 and name in self.structs:
            return f'{{Form::{"id" if self.is_id(name) else "record"}, "{name}"}}'
        if name + "*" * pointers not in FORMS:
            raise Unbound(place)
        return f"{{Form::{FORMS[name + '*' * pointers]}}}"

    def field(self, struct: str, field: header.Member) -> str:
        place = f"{struct}.{field.name}"
        start = f'"{field.name}", offsetof({struct}, {field.name})'
        if place in POINT_LISTS:
            return f"{{{start}, {{Form::points}}, offsetof({struct}, {POINT_LISTS[place]})}}"
        return f"{{{start}, {self.type_of(field.type.name, field.type.pointers, place)}}}"

    def take_function(self, suffix: str, struct: str) -> str:
        """The function that gives a struct its defaults, or that destroys an object. It is no method."""
        for name, function in self.functions.items():
            if name.endswith(suffix) and function.parameters[0].type.name == struct:
                del self.functions[name]
                return f"invoke<{name}>"
        return "nullptr"

    def struct(self, struct: header.Struct) -> str:
        counts = {f"{place.split('.')[0]}.{count}" for place, count in POINT_LISTS.items()}
        fields = [self.field(struct.name, each) for each in struct.fields
                  if not struct.is_id and f"{struct.name}.{each.name}" not in LISTED | counts]
        return (f'{{"{struct.name}", sizeof({struct.name}), {str(struct.is_id).lower()}, '
                f'{self.take_function("_defaults", struct.name)}, {self.take_function("_destroy", struct.name)}, '
                f'{{{", ".join(fields)}}}}}')

    def parameter(self, function: header.Function, index: int) -> str:
        parameter = function.parameters[index]
        name, pointers, const = parameter.type.name, parameter.type.pointers, parameter.type.const
        place = f"{function.name}({parameter.name})"
        last = function.parameters[index - 1].type
        if name == "size_t" and index > 0 and (last.pointers > 0 or pointers > 0):
            role, kind = "count" if pointers else "size", "{Form::uint64}"
        elif name == "void" and pointers > 0:
            role, kind = "array" if pointers == 2 else "given" if const else "filled", "{Form::bytes}"
        elif name == "char" or pointers == 0:
            role, kind = "result" if pointers == 2 else "given", self.type_of(name, min(pointers, 1), place)
        else:
            role, kind = "array" if pointers == 2 else "given" if const else "result", self.type_of(name, 0, place)
        # A struct crosses by pointer, and nothing else that is given does.
        if role == "given" and name not in ("char", "void") and (pointers > 0) != ("record" in kind):
            raise Unbound(place)
        return f'{{"{parameter.name}", Role::{role}, {kind}}}'

    def function(self, function: header.Function) -> str:
        """lunge_world_step is LungeWorld.step. One that makes an object is a static method of that object's class."""
        made = [each.type.name for each in function.parameters if self.is_id(each.type.name) and each.type.pointers]
        owner = made[0] if made else function.parameters[0].type.name if function.parameters else ""
        if function.result.name != "LungeStatus" or not self.is_id(owner):
            raise Unbound(function.name)
        name = function.name.removeprefix("lunge_").removeprefix(owner.removeprefix("Lunge").lower() + "_")
        parameters = ", ".join(self.parameter(function, index) for index in range(len(function.parameters)))
        return f'{{"{owner}", "{name}", {str(bool(made)).lower()}, invoke<{function.name}>, {{{parameters}}}}}'

    def source(self) -> str:
        constants = [*self.api.defines, *(each for enum in self.api.enums for each in enum.constants)]
        tables = {
            "Struct": [self.struct(each) for each in self.structs.values()],
            "Function": [self.function(each) for each in self.functions.values()],
            "Constant": [f'{{"{each.name.removeprefix("LUNGE_")}", static_cast<std::int64_t>({each.name})}}'
                         for each in constants],
        }
        return '// Generated from lunge.h.\n#include "tables.hpp"\n\nnamespace lunge_godot {\n' + "".join(
            f"const std::vector<{kind}> {kind.lower()}s{{\n" + ",\n".join(rows) + "};\n"
            for kind, rows in tables.items()) + "}\n"


def names_in(api: header.Header) -> set[str]:
    return {*(each.name for each in api.functions), *(each.name for each in api.structs),
            *(f"{struct.name}.{field.name}" for struct in api.structs for field in struct.fields)}


def main() -> None:
    api = header.read()
    if gone := LISTED - names_in(api):
        sys.exit(f"{__file__} lists what lunge.h does not have: {', '.join(sorted(gone))}")
    try:
        source = Tables(api).source()
    except Unbound as place:
        sys.exit(f"{__file__} cannot bind {place}: give it a rule, or list it in BY_HAND or LEFT_OUT")
    if len(sys.argv) > 1:
        Path(sys.argv[1]).write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main()
