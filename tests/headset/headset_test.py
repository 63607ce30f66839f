"""Plays Dojo through a real OpenXR runtime, under the core validation layer. Run it with tests/headset/run."""

import shutil
import signal
import sys
import unittest
from pathlib import Path
from typing import Callable

from desk import PROGRAM, WINDOW_HEIGHT, WINDOW_WIDTH, Desk, until
from playing import VALIDATION, Json, Playing, actor_in, events_in, trace_of
from remote import Controller, Vector, facing

RECORDING = "played.rec"
AHEAD = Vector(0, 0, -1)
UP = Vector(0, 1, 0)

YARD = """
kinds = "kinds.toml"
game = { title = "Yard" }
box = [{ min = [-9, -1, -9], max = [9, 0, 9] }]
player = { kind = "shinobi", at = [0, 0, 0] }
"""

# Asks for a headset with a struct of the wrong type.
BAD_CALL = """
import ctypes, struct
loader = ctypes.CDLL("libopenxr_loader.so.1")
instance = ctypes.c_void_p()
info = struct.pack("IPQ128sI128sIQIPIP", 3, 0, 0, b"test", 0, b"", 0, 1 << 48, 0, 0, 0, 0)
assert loader.xrCreateInstance(info, ctypes.byref(instance)) == 0
loader.xrGetSystem(instance, struct.pack("IPI", 3, 0, 1), ctypes.byref(ctypes.c_uint64()))
"""


def place_of(line: Json, name: str) -> Vector:
    actor = actor_in(line, name)
    assert actor is not None
    return Vector(*actor["position"])


def parries_in(trace: list[Json]) -> list[Json]:
    return events_in(trace, "parried", actor="player")


def hits_in(trace: list[Json]) -> list[Json]:
    return events_in(trace, "damaged", by="player", about="gun")


def kills_in(trace: list[Json]) -> list[Json]:
    return events_in(trace, "died", by="player")


class Headset(unittest.TestCase):
    def setUp(self) -> None:
        self.desk = self.enterContext(Desk())
        self.desk.start_display()
        self.desk.start_monado()
        self.remote = self.desk.remote

    def tearDown(self) -> None:
        self.assertEqual(self.validation_report(), "")

    def validation_report(self) -> str:
        report = self.desk.folder / VALIDATION["XR_CORE_VALIDATION_FILE_NAME"]
        return report.read_text() if report.exists() else ""

    def start(self, *arguments: str) -> None:
        # With a file in its way, a recording is a .part until it is finished.
        (self.desk.folder / RECORDING).write_text("an older one")
        self.game = Playing(self.desk, *arguments, "--vr", "--record", RECORDING)
        self.assertIn("libXrApiLayer_core_validation", Path(f"/proc/{self.game.process.pid}/maps").read_text())
        self.game.play_until("the compositor's window", lambda: self.desk.place(0, "--name", "^Monado$"))

    def start_alone(self) -> None:
        """As Dojo's player, with no ninja to cut a test short."""
        shutil.copy(PROGRAM.parent / "../share/lunge/games/dojo/kinds.toml", self.desk.folder)
        (self.desk.folder / "yard.toml").write_text(YARD)
        self.start("play", "yard.toml")
        self.game.await_title("Yard - start")
        self.choose(0)
        self.game.await_title("Yard")

    def point_at(self, item: int, items: int) -> None:
        """The menu's panel is 720 units high, and stands where the head faced as it opened."""
        first, step = {6: (355, 52), 7: (353, 45), 8: (350, 42)}.get(items, (407, 56))
        target = self.remote.head + AHEAD * 1.6 + UP * (-0.1 - 0.002 * (first + step * item - 360))
        self.remote.right = Controller(self.remote.head + Vector(0.23, -0.41, -0.3))
        self.remote.right.rotation = facing(target - self.remote.right.position)
        self.game.frames(3)

    def choose(self, item: int, items: int = 5) -> None:
        """Presses until the page turns, since a menu that has only just opened may not take a press."""
        page = self.game.title()

        def press() -> bool:
            self.point_at(item, items)
            for pull in (1, 0):
                self.remote.right.trigger = pull
                self.game.frames(3, may_end=True)
            return self.game.title() != page

        until(f"the page '{page}' to turn", press)

    def begin_again_if_lost(self) -> None:
        if self.game.title() == "Dojo - lost":
            self.choose(0)

    def pause(self) -> None:
        """A slow machine can stretch a press into a hold, which recentres."""
        def press() -> bool:
            self.begin_again_if_lost()
            for is_down in (True, False):
                self.remote.left.upper = is_down
                self.game.frames(2)
            self.game.frames(2)
            return self.game.title() == "Dojo - paused"

        until("the pause menu", press)

    def wind_up(self, way: Vector, speed: float) -> None:
        """Takes a shuriken, and swings the arm as far as where it would be let go."""
        shoulder = self.remote.head + UP * -0.2
        self.remote.right = Controller(shoulder, facing(UP))
        self.game.frames(2)
        self.remote.right.trigger = 1
        self.game.frames(2)
        for step in (1, 2, 3):
            self.remote.right.position = shoulder + way * (0.1 * step)
            self.remote.right.velocity = way * (speed * min(1, step / 2))
            self.game.frames(1)

    def throw(self, way: Vector, speed: float = 7) -> None:
        self.wind_up(way, speed)
        self.remote.right.trigger = 0
        self.game.frames(2)
        self.remote.right.velocity = Vector()

    def fight_until(self, what: str, is_done: Callable[[list[Json]], object], move: Callable[[Vector], None]) -> None:
        """Makes a move at the nearest ninja again and again."""
        def attempt() -> bool:
            self.begin_again_if_lost()
            trace = self.game.trace_so_far()
            if is_done(trace):
                return True
            ways = [Vector(*actor["position"]) - place_of(trace[-1], "player")
                    for actor in trace[-1]["actors"] if actor["kind"] == "ninja" and actor["health"] > 0]
            if ways and min(map(Vector.length, ways)) < 6:
                move(min(ways, key=Vector.length).flat().unit())
            else:
                self.game.frames(10)
            return False

        until(what, attempt)

    def swing_at(self, way: Vector) -> None:
        """Upright, from side to side, and too close in to cut."""
        across = Vector(-way.z, 0, way.x)
        for side in (1, -1) * 3:
            for step in (-0.2, 0.1, 0.15, 0.2):
                self.remote.right = Controller(self.remote.head + way * 0.15 + UP * -0.75 + across * (side * step),
                                               facing(UP), across * (side * 4))
                self.game.frames(1)
        self.remote.right.velocity = Vector()

    def cut_at(self, way: Vector) -> None:
        across = Vector(-way.z, 0, way.x)
        for side in (1, 1, -1, -1) * 2:
            self.remote.right = Controller(self.remote.head + way * 0.7 + UP * -0.5,
                                           facing(way + across * (side * 0.6)), across * (side * 8))
            self.game.frames(1)
        self.remote.right.velocity = Vector()

    def send_marker(self, way: Vector) -> None:
        self.remote.left.rotation = facing(way)
        for pull in (0, 1, 0):
            self.remote.left.trigger = pull
            self.game.frames(3)

    def assert_ends_cleanly(self) -> None:
        self.assertEqual(self.game.await_exit(), 0, self.game.said)
        for call in ("xrRequestExitSession", "xrEndSession", "xrDestroySession", "xrDestroyInstance"):
            self.assertEqual(self.game.calls[call], 1, call)
        self.assertEqual([line for line in self.game.said if "XR_ERROR" in line], [])

    def interrupt(self) -> list[Json]:
        self.game.process.send_signal(signal.SIGINT)
        self.assert_ends_cleanly()
        return trace_of(self.desk, RECORDING)

    def test_plays_dojo_from_the_menu(self) -> None:
        self.start("play")
        self.game.await_title("Lunge")
        menu_items = 8  # the games that are not 2D, and Quit
        self.point_at(0, menu_items)
        self.desk.screenshot("games")
        self.choose(0, menu_items)
        self.game.await_title("Dojo - start")
        self.choose(0, 7)
        self.game.await_title("Dojo")

        # Neither where the head looks nor where the hand points, and with no ninja there to draw it aside.
        first_throw = Vector(0.7, 0.3, 0.4).unit()
        self.throw(first_throw)
        self.game.trace_until_now()

        self.fight_until("a parry", parries_in, self.swing_at)
        self.fight_until("a shuriken to hit", hits_in, lambda way: self.throw((way + UP * -0.15).unit()))
        self.fight_until("a kill", kills_in, self.cut_at)
        self.desk.screenshot("fight")
        marker_way = Vector(-0.8, -0.05, 0.3)
        self.fight_until("a teleport", lambda trace: events_in(trace, "teleported"),
                         lambda _: self.send_marker(marker_way))
        self.pause()
        self.point_at(4, 5)
        self.desk.screenshot("paused")
        self.choose(4)
        self.game.await_title("Lunge")
        self.choose(menu_items - 1, menu_items)
        self.assert_ends_cleanly()
        self.assertGreater(self.game.calls["xrApplyHapticFeedback"], 0)

        trace = trace_of(self.desk, RECORDING)
        thrown = events_in(trace, "fired", actor="player")[0]["line"]
        before, after = (Vector(*line["projectiles"][0]["position"]) for line in trace[thrown + 1:thrown + 3])
        self.assertLess((after - before).degrees_from(first_throw), 5)
        self.assertGreater((after - before).length() / (trace[1]["time"] - trace[0]["time"]), 7)
        self.assertEqual(parries_in(trace)[0]["about"], "melee")
        for event in (hits_in(trace)[0], kills_in(trace)[0]):
            victim = actor_in(trace[event["line"]], event["actor"])
            self.assertEqual(victim and victim["kind"], "ninja")
        hopped = events_in(trace, "teleported", actor="player")[0]["line"]
        hop = (place_of(trace[hopped + 1], "player") - place_of(trace[hopped - 1], "player")).flat()
        self.assertGreater(hop.length(), 2)
        self.assertLess(hop.degrees_from(marker_way.flat()), 45)

    def test_the_compositor_shows_the_mirrors_colours(self) -> None:
        self.start("play", "dojo")
        self.game.await_title("Dojo - start")
        self.remote.gaze = facing(Vector(0.3, 0, 1))  # away from the menu: a dark roof above, and pale stone below

        def looks_alike() -> bool:
            shot = self.desk.screenshot("colours")

            def patch(x: int, y: int, scale: int, side: int) -> list[float]:
                return shot.color_of(range(x - 20 * scale, x + 20 * scale),
                                     range(y + side * 60 * scale, y + side * 75 * scale, side))

            # The mirror shows the middle of the left eye's picture, at twice the size.
            eye = [patch(WINDOW_WIDTH // 4, WINDOW_HEIGHT // 2, 1, side) for side in (-1, 1)]
            mirror = [patch(WINDOW_WIDTH // 2, 3 * WINDOW_HEIGHT // 2, 2, side) for side in (-1, 1)]
            is_upright = 20 < min(mirror[0]) and max(mirror[0]) < min(mirror[1])
            return is_upright and all(abs(a - b) <= 3 for a, b in zip(eye[0] + eye[1], mirror[0] + mirror[1]))

        self.game.play_until("the compositor to show what the mirror does", looks_alike)
        self.interrupt()

    def test_losing_focus_pauses_and_throws_nothing(self) -> None:
        self.start_alone()
        self.wind_up(AHEAD, 7)
        other = Playing(self.desk, "--vr")  # Monado gives the headset to the newest program
        other.play_until("the other program to have the focus", lambda: self.desk.focused() == other.process.pid)
        self.game.await_title("Yard - paused")
        self.remote.right.trigger = 0
        other.process.send_signal(signal.SIGINT)
        self.assertEqual(other.await_exit(), 0)
        self.game.play_until("the focus to come back", lambda: self.desk.focused() == self.game.process.pid)
        self.game.frames(5)
        self.assertEqual(self.game.title(), "Yard - paused")
        self.choose(0)
        self.game.await_title("Yard")
        self.game.trace_until_now()
        self.assertEqual(events_in(self.interrupt(), "fired", actor="player"), [])

    def test_a_controller_lost_in_mid_throw_throws_nothing(self) -> None:
        self.start_alone()
        self.wind_up(AHEAD, 7)
        self.remote.right.is_on = False
        self.game.frames(3)
        self.remote.right.is_on = True
        self.remote.right.trigger = 0
        self.assertEqual(events_in(self.game.trace_until_now(), "fired", actor="player"), [])
        self.throw(AHEAD)
        self.game.trace_until_now()
        self.assertEqual(len(events_in(self.interrupt(), "fired", actor="player")), 1)

    def test_a_lost_runtime_leaves_the_recording_whole(self) -> None:
        self.start_alone()
        self.throw(AHEAD)
        ticks = len(self.game.trace_until_now())
        self.desk.service.kill()
        self.assertEqual(self.game.await_exit(), 2)
        self.assertIn("the OpenXR runtime or its headset was lost", self.game.said[-1])
        self.assertEqual(self.game.recorded_bytes(), 0)
        trace = trace_of(self.desk, RECORDING)
        self.assertGreaterEqual(len(trace), ticks)
        self.assertEqual(len(events_in(trace, "fired", actor="player")), 1)

    def test_ctrl_c_in_a_call_to_the_runtime_is_no_loss(self) -> None:
        self.start_alone()
        self.desk.service.send_signal(signal.SIGSTOP)
        # The program falls silent once it waits for Monado. On too slow a machine, this only tests less.
        for _ in range(10):
            self.game.listen(0.2)
        self.game.process.send_signal(signal.SIGINT)
        self.game.listen(0.2)
        self.desk.service.send_signal(signal.SIGCONT)
        self.assert_ends_cleanly()

    def test_says_what_is_missing(self) -> None:
        command = (*self.desk.launcher, str(PROGRAM), "play", "dojo", "--vr", "--record", RECORDING)
        no_display = self.desk.run(*command, DISPLAY="")
        self.desk.service.kill()
        self.desk.service.wait()
        for result, message in ((no_display, "OpenXR.* no display"), (self.desk.run(*command), "no OpenXR runtime")):
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, message)
        self.assertEqual(list(self.desk.folder.glob(f"*{RECORDING}*")), [])

    def test_the_validation_layer_would_report_a_fault(self) -> None:
        result = self.desk.run(*self.desk.launcher, sys.executable, "-c", BAD_CALL, **VALIDATION)
        self.assertIn("VUID-XrSystemGetInfo-type-type", self.validation_report(), result.stderr)
        (self.desk.folder / VALIDATION["XR_CORE_VALIDATION_FILE_NAME"]).unlink()


if __name__ == "__main__":
    unittest.main()
