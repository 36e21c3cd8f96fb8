"""Runs the built game as a user would, and reports cases to Meson in TAP."""

import json
import math
import os
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import IO, Any

Json = dict[str, Any]
Finished = subprocess.CompletedProcess[bytes]

STEP_SECONDS = 0.05


def png_size(picture: bytes) -> tuple[int, ...]:
    assert picture.startswith(b"\x89PNG\r\n\x1a\n") and picture[-8:-4] == b"IEND"
    return struct.unpack(">II", picture[16:24])


def car(state: Json) -> Json:
    player: Json = state["cars"][0]
    return player


def turn(before: Json, after: Json) -> float:
    """Degrees clockwise."""
    return math.remainder(car(after)["heading"] - car(before)["heading"], 360)


def distance(a: Json, b: Json) -> float:
    return math.hypot(a["x"] - b["x"], a["z"] - b["z"])


def timed(*steps: str) -> str:
    """A script of commands without times. Each has a moment to act, and "wait N" is N seconds."""
    lines, time = [], 0.0
    for step in steps:
        if step.startswith("wait "):
            time += float(step.split()[1])
        else:
            lines.append(f"{time:.3f} {step}\n")
            time += STEP_SECONDS
    return "".join(lines)


def keys(names: str) -> list[str]:
    """Steps that press each key in turn."""
    return [f"key {name}" for name in names.split()]


def choose(*labels: str) -> list[str]:
    """Steps that click each widget in turn."""
    return [f"choose {label}" for label in labels]


def enter(field: str, text: str) -> list[str]:
    """Steps that type into a field."""
    return [*choose(field), f"text {text}", "key Enter"]


def click(x: float, y: float) -> list[str]:
    """Steps that move the pointer to a pixel, and click there a moment later."""
    return [f"mouse {x} {y}", "key MouseLeft"]


def menu(*labels: str) -> list[str]:
    """Steps that open the pause menu and click on from there."""
    return ["key Escape", *choose(*labels)]


class GameTest(unittest.TestCase):
    """Each case has an empty folder for its home and its files, and no display."""

    level: tuple[str, ...] = ("1841",)  # the words that open what `states` plays

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.settings_file = self.folder / ".config/warren/settings.ini"
        self.logbook_file = self.folder / ".local/share/warren/logbook.ini"
        self.program = os.path.abspath(os.environ["WARREN"])
        self.environment = {
            name: value for name, value in os.environ.items()
            if not name.startswith("XDG_") and not name.endswith("DISPLAY")
        } | {"HOME": folder.name}

    def warren(self, *arguments: str, script: str = "", status: int = 0,
               stdout: int | IO[bytes] = subprocess.PIPE) -> Finished:
        done = subprocess.run([self.program, *arguments], input=script.encode(), stdout=stdout,
                              stderr=subprocess.PIPE, cwd=self.folder, env=self.environment)
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return done

    def tool(self, *command: str) -> bytes:
        """The output of another program."""
        return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              cwd=self.folder, check=True).stdout

    def states(self, script: str, *arguments: str) -> list[Json]:
        done = self.warren(*self.level, "--headless", "--script", "-", *arguments, script=script)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def play(self, *steps: str, options: tuple[str, ...] = ()) -> list[Json]:
        """The state at each "state" among the steps."""
        return self.states(timed(*steps), *options)

    def after(self, *steps: str, options: tuple[str, ...] = ()) -> Json:
        """The state once the steps are done."""
        return self.play(*steps, "state", options=options)[-1]

    def trail(self, field: str, *steps: str) -> list[Any]:
        """One field of the state after each step."""
        watched = [line for step in steps for line in (step, "state")]
        return [state[field] for state in self.play(*watched)]

    def write_settings(self, text: str) -> None:
        self.settings_file.parent.mkdir(parents=True, exist_ok=True)
        self.settings_file.write_text(text)

    def write_logbook(self, text: str) -> None:
        self.logbook_file.parent.mkdir(parents=True, exist_ok=True)
        self.logbook_file.write_text(text)

    def assert_says(self, done: Finished, pattern: str) -> None:
        """Apart from the seed, there is one line of error and no result."""
        self.assertRegex(done.stderr.decode(), rf"\A(seed: \d+\n)?warren: .*{pattern}.*\n\Z")
        self.assertFalse(done.stdout)


def main() -> None:
    loader = unittest.defaultTestLoader
    cases = [case for suite in loader.loadTestsFromModule(sys.modules["__main__"])
             if isinstance(suite, unittest.TestSuite) for case in suite]
    print(f"1..{len(cases)}")
    for number, case in enumerate(cases, 1):
        result = unittest.TestResult()
        case.run(result)
        verdict = "ok" if result.wasSuccessful() else "not ok"
        skip = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
        print(f"{verdict} {number} - {str(case).split()[0]}{skip}", flush=True)
        for part, trace in result.errors + result.failures:
            print(part, trace, sep="\n", file=sys.stderr)
