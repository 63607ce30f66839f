"""The program, run in the simulated headset a frame at a time."""

import fcntl
import json
import os
import select
from collections import Counter
from typing import Any, Callable, Optional

from desk import PATIENCE, PROGRAM, WINDOW_HEIGHT, Desk, until

Json = dict[str, Any]

VALIDATION = {"XR_ENABLE_API_LAYERS": "XR_APILAYER_LUNARG_core_validation", "XR_CORE_VALIDATION_EXPORT_TYPE": "text",
              "XR_CORE_VALIDATION_FILE_NAME": "validation.txt"}


class Playing:
    """
    Monado names each call that the program makes, into a pipe that holds only a few frames' worth. So a test can count
    frames, and the game cannot run ahead of a test that is slow.
    """

    def __init__(self, desk: Desk, *arguments: str) -> None:
        self.desk = desk
        self.calls: Counter[str] = Counter()
        self.said: list[str] = []
        self._unread = b""
        self._pipe, output = os.pipe()
        desk.callback(os.close, self._pipe)
        fcntl.fcntl(self._pipe, fcntl.F_SETPIPE_SZ, 4096)
        self.process = desk.start([*desk.launcher, str(PROGRAM), *arguments], output,
                                  OXR_DEBUG_ENTRYPOINTS="1", **VALIDATION)
        os.close(output)
        self.frames(1)
        search = ("--pid", str(self.process.pid), "--name", ".")
        self._window = until("a window", lambda: desk.place(WINDOW_HEIGHT, *search))

    def listen(self, seconds: float) -> bool:
        """Reads what it has written. Returns false if it has ended."""
        if not select.select([self._pipe], [], [], seconds)[0]:
            assert seconds < PATIENCE, f"the program hangs, after saying {self.said}"
            return True
        more = os.read(self._pipe, 1 << 16)
        *lines, self._unread = (self._unread + more).split(b"\n")
        for line in map(bytes.decode, lines):
            if line.startswith("xr") and line.isalnum():
                self.calls[line] += 1
            else:
                self.said.append(line)
        return bool(more)

    def frames(self, count: int = 2, may_end: bool = False) -> None:
        """Sends the poses and buttons, and lets frames see them. The first may have begun too soon to."""
        self.desk.remote.send()
        self.listen(0)
        last = self.calls["xrEndFrame"] + count
        while self.calls["xrEndFrame"] < last:
            if not self.listen(PATIENCE):
                assert may_end, f"the program has ended, saying {self.said}"
                return

    def title(self) -> str:
        return self.desk.run("xdotool", "getwindowname", self._window).stdout.strip()

    def play_until(self, what: str, is_so: Callable[[], object]) -> None:
        def attempt() -> object:
            self.frames()
            return is_so()

        until(what, attempt)

    def await_title(self, title: str) -> None:
        self.play_until(f"the page '{title}'", lambda: self.title() == title)

    def await_exit(self) -> int:
        until("the program to end", lambda: not self.listen(PATIENCE))
        return self.process.wait(PATIENCE)

    def recorded_bytes(self) -> int:
        return sum(part.stat().st_size for part in self.desk.folder.glob("*.part"))

    def trace_so_far(self) -> list[Json]:
        """The recording grows once in each second of play, so this may be that far behind."""
        (self.desk.folder / "so_far.rec").write_bytes(next(self.desk.folder.glob("*.part")).read_bytes())
        return trace_of(self.desk, "so_far.rec", is_whole=False)

    def trace_until_now(self) -> list[Json]:
        """Plays on until the recording holds all that has been done."""
        for _ in range(2):
            before = self.recorded_bytes()
            self.play_until("the recording to grow", lambda: self.recorded_bytes() > before)
        return self.trace_so_far()


def trace_of(desk: Desk, recording: str, is_whole: bool = True) -> list[Json]:
    """Replays it with no headset and no display."""
    trace = desk.folder / "trace.jsonl"
    trace.write_text("")
    result = desk.run(str(PROGRAM), "replay", recording, "--trace", str(trace), DISPLAY="", XR_RUNTIME_JSON="none.json")
    assert not is_whole or (result.returncode, result.stderr) == (0, ""), result.stderr
    return [json.loads(line) for line in trace.read_text().splitlines()]


def events_in(trace: list[Json], sort: str, **fields: str) -> list[Json]:
    """Each is given its `line`, which is its index in the trace."""
    return [event | {"line": index} for index, line in enumerate(trace) for event in line["events"]
            if event["type"] == sort and fields.items() <= event.items()]


def actor_in(line: Json, name: str) -> Optional[Json]:
    return next((actor for actor in line["actors"] if actor["name"] == name), None)
