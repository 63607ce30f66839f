"""A headset and two Index controllers, moved through Monado's remote driver."""

import math
import socket
import struct
from dataclasses import dataclass
from typing import Iterator, NamedTuple


@dataclass(frozen=True)
class Vector:
    x: float = 0
    y: float = 0
    z: float = 0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __add__(self, other: "Vector") -> "Vector":
        return Vector(*(a + b for a, b in zip(self, other)))

    def __sub__(self, other: "Vector") -> "Vector":
        return self + other * -1

    def __mul__(self, scale: float) -> "Vector":
        return Vector(*(a * scale for a in self))

    def length(self) -> float:
        return math.hypot(*self)

    def flat(self) -> "Vector":
        return Vector(self.x, 0, self.z)

    def unit(self) -> "Vector":
        return self * (1 / self.length())

    def degrees_from(self, other: "Vector") -> float:
        return math.degrees(2 * math.asin(min(1, (self.unit() - other.unit()).length() / 2)))


class Rotation(NamedTuple):
    x: float = 0
    y: float = 0
    z: float = 0
    w: float = 1


def facing(way: Vector) -> Rotation:
    """Turns -z to point that way, with no roll."""
    yaw = math.atan2(-way.x, -way.z) / 2
    pitch = math.atan2(way.y, way.flat().length()) / 2
    return Rotation(math.cos(yaw) * math.sin(pitch), math.sin(yaw) * math.cos(pitch),
                    -math.sin(yaw) * math.sin(pitch), math.cos(yaw) * math.cos(pitch))


@dataclass
class Controller:
    position: Vector
    rotation: Rotation = Rotation()
    velocity: Vector = Vector()
    trigger: float = 0
    upper: bool = False
    is_on: bool = True

    def packed(self) -> bytes:
        """As `r_remote_controller_data`. The gaps are the spin, the fingers, and the controls that no test uses."""
        return struct.pack("<10f 32x f 28x x? 4x? 9x", *self.rotation, *self.position, *self.velocity, self.trigger,
                           self.is_on, self.upper)


class Remote:
    """Set its members, and then `send` them."""

    PORT = 4242
    PACKET_SIZE = 376

    def __init__(self) -> None:
        self.head = Vector(0.3, 1.63, -0.2)
        self.gaze = Rotation()
        self.left = Controller(self.head + Vector(-0.25, -0.45, -0.3))
        self.right = Controller(self.head + Vector(0.25, -0.45, -0.3))
        self._socket = socket.create_connection(("127.0.0.1", self.PORT))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # It greets with its first state and its latest.
        self._header = self._socket.recv(2 * self.PACKET_SIZE, socket.MSG_WAITALL)[:8]

    def send(self) -> None:
        head = struct.pack("<96x 7f 4x", *self.gaze, *self.head)
        self._socket.sendall(self._header + head + self.left.packed() + self.right.packed())

    def close(self) -> None:
        self._socket.close()
