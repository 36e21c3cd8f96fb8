"""Inputs of any size, and one past each limit, for test_limits.py and measure_limits.py."""

import json
import math
from collections.abc import Callable
from typing import NamedTuple

MAX_FILE = 16 << 20  # bytes
SCRIPT = "1841 --script"


class Job(NamedTuple):
    """A run of the game. The last argument names the input, if there is one; "-" is a stream."""

    arguments: str
    text: Callable[[], str] | None = None


def ring(points: int, metres: float = 5000, east: float = 0) -> list[tuple[float, float]]:
    radius = metres / math.tau
    return [(east + radius * math.sin(angle), radius * math.cos(angle))
            for angle in (math.tau * point / points for point in range(points))]


def track(points: list[tuple[float, float]]) -> str:
    body = "".join(f"<point>{x:.3f},{z:.3f}</point>\n" for x, z in points)
    return f'<track version="1">{body}</track>'


def csv(points: list[tuple[float, float]]) -> str:
    return "x,y\n" + "".join(f"{x:.3f},{z:.3f}\n" for x, z in points)


def geojson(points: list[tuple[float, float]]) -> str:
    degree = 111_000  # metres, at the equator
    line = [[round(x / degree, 9), round(z / degree, 9)] for x, z in points]
    return json.dumps({"type": "LineString", "coordinates": line})


def scene(body: str) -> str:
    return f'<scene version="1">{body}</scene>'


def car(keyframes: int, seconds: float, z: float = 0) -> str:
    """It drives east at 10 m/s."""
    times = (seconds * keyframe / max(keyframes - 1, 1) for keyframe in range(keyframes))
    body = "".join(f'<keyframe time="{time:.4f}" position="{10 * time:.3f},{z:.3f}"/>\n'
                   for time in times)
    return f"<car>{body}</car>"


def cars(count: int, spacing: float, keyframes: int = 2, seconds: float = 60) -> str:
    """Side by side."""
    return scene("".join(car(keyframes, seconds, spacing * number) for number in range(count)))


def roads(count: int) -> str:
    """The sides of a grid of 60 m squares."""
    def road(number: int) -> str:
        row, column = divmod(number // 2, math.isqrt(count // 2))
        east, south = (20, 0) if number % 2 else (0, 20)
        points = "".join(f"<point>{60 * column + east * step},{60 * row + south * step}</point>"
                         for step in range(4))
        return f"<roadeditor><points>{points}</points></roadeditor>\n"
    return scene("".join(map(road, range(count))) + car(2, 5))


def buildings(count: int) -> str:
    corners = (divmod(number, math.isqrt(count)) for number in range(count))
    return scene("".join(f'<building min="{9 * x},{9 * z + 9}" max="{9 * x + 8},{9 * z + 17}"/>\n'
                         for x, z in corners) + car(2, 5))


def filled(head: str, unit: str, tail: str = "") -> str:
    """As many of the unit as the largest file can hold."""
    return head + unit * ((MAX_FILE - len(head) - len(tail)) // len(unit)) + tail


def attributes(count: int) -> str:
    return "<track" + "".join(f' a{number:x}=""' for number in range(count)) + "/>"


def too_large() -> str:
    return " " * (MAX_FILE + 1)


# By the words that must name the limit.
PAST_LIMITS = {
    "16 MiB": [Job(arguments, too_large) for arguments in (
        "race a.xml", "race a.csv", "race a.geojson", "accident a.xml", f"{SCRIPT} a.txt",
        f"{SCRIPT} -")],
    "100,000 points": [Job("race a.xml", lambda: track(ring(100_001, 50_000))),
                       Job("race a.csv", lambda: csv(ring(100_001, 50_000))),
                       Job("race a.geojson", lambda: geojson(ring(100_001, 50_000)))],
    "100 km": [Job("race a.xml", lambda: track(ring(1000, 101_000))),
               Job("race a.csv", lambda: csv(ring(1000, 101_000))),
               Job("race a.geojson", lambda: geojson(ring(1000, 101_000)))],
    "256 cars": [Job("accident a.xml", lambda: cars(257, 4))],
    "10,000 roads": [Job("accident a.xml", lambda: roads(10_001))],
    "100,000 keyframes": [Job("accident a.xml", lambda: cars(11, 4, keyframes=9091))],
    "10 minutes": [Job("accident a.xml", lambda: cars(1, 0, seconds=600.001))],
    "8192 pixels": [Job("--screenshot a.png --size 8193x64"),
                    Job("map --output a.png --size 64x8193"),
                    Job("accident --output a.mp4 --size 8193x64"),
                    Job(f"{SCRIPT} -", lambda: "0 resize 8193 64")],
    "1,500,000 elements": [Job("accident a.xml", lambda: scene('<a b=""/>' * 750_000))],
    "100 attributes": [Job("race a.xml", lambda: attributes(101))],
    "1,500,000 values": [Job("race a.geojson", lambda: json.dumps([0] * 1_500_001))],
    "5,000,000 events": [Job(f"{SCRIPT} -", lambda: "0 text " + "a" * 5_000_001)],
    "10 km": [Job("map --radius 10001")],
    "10,000 km": [Job("--at 10000001,0"), Job("map --at 0,-10000001"),
                  Job("race a.xml", lambda: track(ring(100, east=1e7))),
                  Job("race a.csv", lambda: csv(ring(100, east=1e7))),
                  Job("accident a.xml", lambda: scene(car(2, 5, z=10_000_001)))],
}
