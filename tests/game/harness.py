"""Runs the built game as a user would, and reports cases to Meson in TAP."""

import json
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


def png_size(picture: bytes) -> tuple[int, ...]:
    assert picture.startswith(b"\x89PNG\r\n\x1a\n") and picture[-8:-4] == b"IEND"
    return struct.unpack(">II", picture[16:24])


class GameTest(unittest.TestCase):
    """Each case has an empty folder for its home and its files, and no display."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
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

    def states(self, script: str, *arguments: str) -> list[Json]:
        done = self.warren("1841", "--headless", "--script", "-", *arguments, script=script)
        return [json.loads(line) for line in done.stdout.splitlines()]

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
        print(f"{verdict} {number} - {str(case).split()[0]}", flush=True)
        for part, trace in result.errors + result.failures:
            print(part, trace, sep="\n", file=sys.stderr)
