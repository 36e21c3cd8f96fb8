"""Measure the cost of large input, as two Markdown tables: measure_limits.py WARREN.

The first has the dearest refusal for each limit, under a cap of 1 GiB on the address space. The
second has the cost of ten times the input. Times are the processor's, so a busy machine will do.
Use a build without sanitizers. Memory never reads below this script's own, about 30 MiB.
"""

import gzip
import json
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from big_inputs import (MAX_FILE, PAST_LIMITS, SCRIPT, Job, attributes, buildings, car, cars, csv,
                        filled, geojson, gpx, grid_town, png, ring, roads, scene, track)

ADDRESS_SPACE = 1 << 30  # bytes
PATIENCE = 60  # seconds of processor time
TRACK, SCENE, LINE = '<track version="1"', '<scene version="1"', '{"type":"LineString"'

MAX_TOWN = 256 << 20  # bytes
OSM = b'<osm version="0.6">'


def varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number: int, value: int | bytes) -> bytes:
    """Of a protocol buffer."""
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    return varint(number << 3 | 2) + varint(len(value)) + value


def pbf(group: bytes, blocks: int) -> bytes:
    """A town whose every block holds this one group of objects."""
    def blob(kind: bytes, content: bytes) -> bytes:
        packed = field(2, len(content)) + field(3, zlib.compress(content, 1))
        header = field(1, kind) + field(3, len(packed))
        return len(header).to_bytes(4, "big") + header + packed
    return (blob(b"OSMHeader", field(4, b"DenseNodes"))
            + blob(b"OSMData", field(1, field(1, b"")) + field(2, group)) * blocks)


def dense_nodes(count: int) -> bytes:
    return field(2, b"".join(field(number, b"\2" * count) for number in (1, 8, 9)))


def long_ways(count: int) -> bytes:
    """Of 2000 references each."""
    return b"".join(field(3, field(1, way) + field(8, b"\2" * 2000)) for way in range(count))


# Past the limits that take too long to reach for test_limits.py.
PAST_TOWN_LIMITS = {
    "256 MiB": [Job("map a.osm", lambda: OSM.ljust(MAX_TOWN + 1)),
                Job("map a.osm.gz", lambda: gzip.compress(OSM.ljust(MAX_TOWN + 1), 1))],
    "12,000,000 objects": [Job("map a.pbf", lambda: pbf(dense_nodes(8000), 1501)),
                           Job("map a.osm", lambda: OSM + b'<way id="1"/>' * 12_010_000)],
    "24,000,000 tags and references": [Job("map a.pbf", lambda: pbf(long_ways(100), 121))],
    "1 GiB": [Job("map a.pbf", lambda: pbf(field(99, bytes(16 << 20)), 65))],
}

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
    "GPX, points": (10_000, lambda n: Job(f"{CONVERT} a.gpx", lambda: gpx(ring(n, n * .9)))),
    "Town, hectares": (990, lambda n: Job("map --radius 100 a.osm",
                                          lambda: grid_town(100 * math.sqrt(n), 150))),
    "Picture, pixels": (8192**2 // 10, lambda n: Job(
        f"accident {PLAY} a.png", lambda: png(math.isqrt(n), math.isqrt(n)))),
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
        source, errors = Path(home, "-"), Path(home, "errors")
        if source.write_bytes(job.contents()):
            source = source.rename(source.with_name(arguments[-1]))
        with source.open() as stdin, errors.open("w") as stderr:
            game = subprocess.Popen([warren, *arguments], stdin=stdin, stdout=subprocess.DEVNULL,
                                    stderr=stderr, cwd=home, env={"HOME": home}, preexec_fn=cap)
        _, status, usage = os.wait4(game.pid, 0)
        game.returncode = os.waitstatus_to_exitcode(status)
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, game.returncode,
                    errors.read_text(errors="replace"))


def print_refusals(warren: str) -> None:
    print("| Input | Slowest refusal | Most memory |\n|---|---|---|")
    for name, jobs in (PAST_LIMITS | PAST_TOWN_LIMITS | PACKED).items():
        words = "" if name in PACKED else name.replace(",", ",?")
        costs = [measure(warren, job) for job in jobs]
        faults = "".join(f", FAILED ({cost.status}): {job.arguments}: {cost.errors.strip()}"
                         for job, cost in zip(jobs, costs)
                         if cost.status not in (1, 2) or not re.search(words, cost.errors))
        print(f"| {name if name in PACKED else f'Past a limit: “{name}”'} "
              f"| {max(cost.seconds for cost in costs):.2f} s{faults} "
              f"| {max(cost.mebibytes for cost in costs):.0f} MiB |", flush=True)


def print_growth(warren: str) -> None:
    print("| Input | Size | Time | Ten times the size | Ratio | Its memory |")
    print("|---|---|---|---|---|---|")
    for name, (size, job) in GROWING.items():
        small, large = measure(warren, job(size)), measure(warren, job(10 * size))
        ratio = (f"FAILED ({large.status}): {large.errors.strip()}" if small.status or large.status
                 else f"{large.seconds / small.seconds:.0f}")
        print(f"| {name} | {size:,} | {small.seconds:.3f} s | {large.seconds:.3f} s | {ratio} "
              f"| {large.mebibytes:.0f} MiB |", flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    warren = os.path.abspath(sys.argv[1])
    print_refusals(warren)
    print()
    print_growth(warren)


if __name__ == "__main__":
    main()
