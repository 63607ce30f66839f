"""An X server and a Monado service of a test's own, in a scratch folder."""

import json
import os
import re
import struct
import subprocess
import time
import zlib
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Callable, Optional, TypeVar

from remote import Remote

PROGRAM = Path(os.environ["LUNGE_PROGRAM"])
PREFIX = Path(os.environ["MONADO_PREFIX"])
PATIENCE = 300  # seconds; nothing depends on how long a step takes, so this is only for one that hangs
WINDOW_WIDTH, WINDOW_HEIGHT = 640, 360

T = TypeVar("T")


def until(what: str, attempt: Callable[[], Optional[T]]) -> T:
    """Tries until it gets something true."""
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.005)
    return result


@dataclass
class Screenshot:
    width: int
    height: int
    pixels: bytes  # blue, green, red, and a spare byte

    def color_of(self, columns: range, rows: range) -> list[float]:
        return [median(self.pixels[4 * (y * self.width + x) + channel] for y in rows for x in columns)
                for channel in (2, 1, 0)]

    def save(self, path: Path) -> None:
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        rgb = bytearray(3 * self.width * self.height)
        for channel in range(3):
            rgb[channel::3] = self.pixels[2 - channel::4]
        rows = b"".join(b"\0" + rgb[start:start + 3 * self.width] for start in range(0, len(rgb), 3 * self.width))
        header = struct.pack(">IIBB3x", self.width, self.height, 8, 2)
        parts = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts)))


class Desk(ExitStack):
    """The compositor's window is the top half of the screen, and the program's is the bottom half."""

    def __init__(self) -> None:
        super().__init__()
        links = json.loads(subprocess.check_output(["ip", "-json", "link", "show", "up"]))
        if [link["ifname"] for link in links if link] != ["lo"]:
            raise RuntimeError("Monado would listen on a real network. Use tests/headset/run")
        self.folder = Path(self.enter_context(TemporaryDirectory()))
        # Nothing is inherited, so that no display, bus, runtime or setting of the user's can be reached.
        self.environment = {
            "PATH": os.environ["PATH"], "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "SDL_AUDIODRIVER": "dummy", "LUNGE_SETTINGS": "off",
            "XR_RUNTIME_JSON": str(PREFIX / "share/openxr/1/openxr_monado.json"),
            "VK_ICD_FILENAMES": str(next(PREFIX.glob("share/vulkan/icd.d/lvp_icd*.json"))),
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }
        self.launcher = self._foreign_launcher() if "MONADO_IS_FOREIGN" in os.environ else []

    def _foreign_launcher(self) -> list[str]:
        """A runtime from a newer Debian, and all that loads it, need that Debian's C library."""
        linker = next(PREFIX.glob("lib/*/ld-linux*"))
        self.environment["LIBGL_DRIVERS_PATH"] = str(linker.parent / "dri")
        # The program finds its games from the file that was executed, which will be the linker.
        copy = self.folder / "bin" / linker.name
        copy.parent.mkdir()
        copy.write_bytes(linker.read_bytes())
        copy.chmod(0o755)
        (self.folder / "share").symlink_to(PROGRAM.parent.parent / "share")
        folders = (str(linker.parent / name) for name in (".", "..", "pulseaudio", "blas", "lapack"))
        return [str(copy), "--library-path", ":".join(folders)]

    def start(self, command: list[str], output: int, **settings: str) -> "subprocess.Popen[bytes]":
        """It is ended with the desk."""
        process = subprocess.Popen(command, env=self.environment | settings, cwd=self.folder, stdin=subprocess.DEVNULL,
                                   stdout=output, stderr=output)
        self.callback(process.wait)
        self.callback(process.terminate if command[0] == "Xvfb" else process.kill)  # it has a socket to remove
        return process

    def run(self, *command: str, **settings: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(command, env=self.environment | settings, cwd=self.folder, capture_output=True, text=True,
                              timeout=PATIENCE)

    def start_display(self) -> None:
        log = self.folder / "display.log"
        with log.open("w") as output:
            self.start(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-nolisten", "unix",
                        "-fbdir", str(self.folder), "-screen", "0", f"{WINDOW_WIDTH}x{2 * WINDOW_HEIGHT}x24"],
                       output.fileno())
        number = until("Xvfb", lambda: re.search(r"^(\d+)\n", log.read_text(), re.MULTILINE))
        self.environment["DISPLAY"] = f":{number[1]}"

    def start_monado(self) -> None:
        log = self.folder / "monado.log"
        with log.open("w") as output:
            # With real-time priority, its software compositor would starve everything else.
            self.service = self.start(
                ["setpriv", "--bounding-set", "-sys_nice", *self.launcher, str(PREFIX / "bin/monado-service")],
                output.fileno(), P_OVERRIDE_ACTIVE_CONFIG="remote", XRT_NO_STDIN="1", XRT_COMPOSITOR_FORCE_XCB="1",
                XRT_COMPOSITOR_SCALE_PERCENTAGE="33", XRT_COMPOSITOR_DEFAULT_FRAMERATE="20")

        def connect() -> Optional[Remote]:
            assert self.service.poll() is None, f"Monado has stopped:\n{log.read_text()}"
            try:
                return Remote() if (self.folder / "monado_comp_ipc").exists() else None
            except ConnectionRefusedError:
                return None

        self.remote = until("Monado", connect)
        self.callback(self.remote.close)
        self.remote.send()

    def focused(self) -> Optional[int]:
        """The process that has the headset."""
        found = re.search(r"foc: 1.*pid: (\d+)", self.run(*self.launcher, str(PREFIX / "bin/monado-ctl")).stdout)
        return int(found[1]) if found else None

    def place(self, top: int, *search: str) -> Optional[str]:
        """Moves the window that xdotool finds, and returns its id."""
        found = self.run("xdotool", "search", "--all", "--onlyvisible", *search).stdout.split()
        if not found:
            return None
        self.run("xdotool", "windowsize", found[0], str(WINDOW_WIDTH), str(WINDOW_HEIGHT),
                 "windowmove", found[0], "0", str(top))
        return found[0]

    def screenshot(self, name: str) -> Screenshot:
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        width, height = struct.unpack_from(">II", dump, 16)
        shot = Screenshot(width, height, dump[-4 * width * height:])
        if folder := os.environ.get("LUNGE_VR_PICTURES"):
            shot.save(Path(folder) / f"{name}.png")
        return shot
