"""Measure the cost of large input, as two Markdown tables: measure_limits.py WARREN.

The first has the dearest refusal for each limit, under a cap of 1 GiB on the address space. The
second has the cost of ten times the input. Times are the processor's, so a busy machine will do.
Use a build without sanitizers. Memory never reads below this script's own, about 30 MiB.
"""

import json
import math
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from big_inputs import (MAX_FILE, PAST_LIMITS, SCRIPT, Job, attributes, buildings, car, cars, csv,
                        filled, geojson, ring, roads, scene, track)

ADDRESS_SPACE = 1 << 30  # bytes
PATIENCE = 60  # seconds of processor time
TRACK, SCENE, LINE = '<track version="1"', '<scene version="1"', '{"type":"LineString"'

# The largest files that are read at all, packed with the smallest things.
PACKED = {
    "16 MiB of tiny XML elements": [
        Job("race a.xml", lambda: filled(TRACK + ">", "<point>0,0</point>", "</track>")),
        Job("race a.xml", lambda: filled(TRACK + ">", "<a/>", "</track>")),
        Job("race a.xml", lambda: filled(TRACK + ">", "<a/>b", "</track>")),
        Job("accident a.xml", lambda: filled(SCENE + ">", "<car/>", "</scene>")),
        Job("accident a.xml", lambda: filled(SCENE + ">", "<a>"))],
    "16 MiB of XML attributes": [
        Job("race a.xml", lambda: attributes(MAX_FILE // 12)),
        Job("accident a.xml", lambda: scene(car(300_000, 600))),
        Job("race a.xml", lambda: filled(TRACK + ">", '<a b="" c="" d="" e=""/>', "</track>"))],
    "16 MiB of CSV rows or cells": [
        Job("race a.csv", lambda: filled("", "0,0\n9,9\n")),
        Job("race a.csv", lambda: filled("", "\n")),
        Job("race a.csv", lambda: filled("", "a\n")),
        Job("race a.csv", lambda: filled("", "0,"))],
    "16 MiB of JSON arrays or objects": [
        Job("race a.json", lambda: filled(LINE + ',"coordinates":[', "[0,0],[1,1],", "[0,0]]}")),
        Job("race a.json", lambda: filled("[", "[],", "[]]")),
        Job("race a.json", lambda: filled("[", "{},", "{}]")),
        Job("race a.json", lambda: filled("[", "0,", "0]")),
        Job("race a.json", lambda: filled("", "[")),
        Job("race a.json", lambda: json.dumps([[0, 0]] * 499_000))],
    "16 MiB of script, with a bad last line": [
        Job(f"{SCRIPT} -", lambda: filled("", "0 up W\n", "?")),
        Job(f"{SCRIPT} -", lambda: filled("0 text ", "a", "\n?"))],
    "Nonsense that is past no limit": [
        Job("accident a.xml", lambda: scene("<a/>b" * 1_499_000)),
        Job("race a.json", lambda: json.dumps({f"{key:x}": 0 for key in range(1_250_000)}))],
}

CONVERT = "race --output b.xml"
PLAY = "--headless --script play.txt"

# The size of the smaller input, and how to make one of any size.
GROWING: dict[str, tuple[int, Callable[[int], Job]]] = {
    "Track, points": (10_000, lambda n: Job(f"race {PLAY} a.xml", lambda: track(ring(n, n * .9)))),
    "CSV, rows": (10_000, lambda n: Job(f"{CONVERT} a.csv", lambda: csv(ring(n, n * .9)))),
    "GeoJSON, points": (10_000, lambda n: Job(f"{CONVERT} a.json",
                                              lambda: geojson(ring(n, n * .9)))),
    "Scene, cars in lanes": (25, lambda n: Job("accident --json a.xml", lambda: cars(n, 4))),
    "Scene, cars in a heap": (25, lambda n: Job("accident --json a.xml",
                                                lambda: cars(n, .001, seconds=5))),
    "Scene, roads": (1000, lambda n: Job(f"accident {PLAY} a.xml", lambda: roads(n))),
    "Scene, keyframes": (10_000, lambda n: Job(f"accident {PLAY} a.xml",
                                               lambda: scene(car(n, n * .006)))),
    "Scene, buildings": (10_000, lambda n: Job(f"accident {PLAY} a.xml", lambda: buildings(n))),
    "Script, lines": (100_000, lambda n: Job(f"--headless {SCRIPT} -", lambda: "0 up W\n" * n)),
    "Map as JSON, km²": (40, lambda n: Job(f"map 1841 --radius {500 * math.sqrt(n):.0f}")),
    "Map as a picture, km²": (40, lambda n: Job(
        f"map 1841 --output a.png --radius {500 * math.sqrt(n):.0f}")),
}


class Cost(NamedTuple):
    seconds: float
    mebibytes: float  # resident, at the peak
    status: int
    errors: str


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE, PATIENCE))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def measure(warren: str, job: Job) -> Cost:
    arguments = job.arguments.split()
    with tempfile.TemporaryDirectory() as home:
        Path(home, "play.txt").write_text("0.1 state")
        source, errors = Path(home, arguments[-1] if job.text else "-"), Path(home, "errors")
        source.write_text(job.text() if job.text else "")
        with source.open() as stdin, errors.open("w") as stderr:
            game = subprocess.Popen([warren, *arguments], stdin=stdin, stdout=subprocess.DEVNULL,
                                    stderr=stderr, cwd=home, env={"HOME": home}, preexec_fn=cap)
        _, status, usage = os.wait4(game.pid, 0)
        game.returncode = os.waitstatus_to_exitcode(status)
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, game.returncode,
                    errors.read_text(errors="replace"))


def print_refusals(warren: str) -> None:
    print("| Input | Slowest refusal | Most memory |\n|---|---|---|")
    for name, jobs in (PAST_LIMITS | PACKED).items():
        costs = [measure(warren, job) for job in jobs]
        faults = "".join(f", FAILED ({cost.status}): {job.arguments}"
                         for job, cost in zip(jobs, costs) if cost.status not in (1, 2))
        print(f"| {'Past ' * (name in PAST_LIMITS)}{name} "
              f"| {max(cost.seconds for cost in costs):.2f} s{faults} "
              f"| {max(cost.mebibytes for cost in costs):.0f} MiB |", flush=True)


def print_growth(warren: str) -> None:
    print("| Input | Size | Time | Ten times the size | Ratio |\n|---|---|---|---|---|")
    for name, (size, job) in GROWING.items():
        small, large = measure(warren, job(size)), measure(warren, job(10 * size))
        ratio = (f"FAILED ({large.status}): {large.errors.strip()}" if small.status or large.status
                 else f"{large.seconds / small.seconds:.0f}")
        print(f"| {name} | {size:,} | {small.seconds:.3f} s | {large.seconds:.3f} s | {ratio} |",
              flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    warren = os.path.abspath(sys.argv[1])
    print_refusals(warren)
    print()
    print_growth(warren)


if __name__ == "__main__":
    main()
