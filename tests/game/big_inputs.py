"""Inputs of any size, and one past each limit that is quick to reach."""

import base64
import json
import math
import struct
import zlib
from collections.abc import Callable
from typing import NamedTuple

MAX_FILE = 16 << 20  # bytes
DEGREE = 111_000  # metres, at the equator
SCRIPT = "1841 --script"


class Job(NamedTuple):
    """A run of the game. The last argument names the input, if there is one; "-" is a stream."""

    arguments: str
    make: Callable[[], str | bytes] = str

    def contents(self) -> bytes:
        made = self.make()
        return made.encode() if isinstance(made, str) else made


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
    line = [[round(x / DEGREE, 9), round(z / DEGREE, 9)] for x, z in points]
    return json.dumps({"type": "LineString", "coordinates": line})


def gpx(points: list[tuple[float, float]]) -> str:
    body = "".join(f'<trkpt lon="{9 + x / DEGREE:.7f}" lat="{z / DEGREE:.7f}"/>\n'
                   for x, z in points)
    return f"<gpx><trk><trkseg>{body}</trkseg></trk></gpx>"


def pieces(count: int) -> str:
    """A circuit in GeoJSON, with each side a line of its own."""
    corners = [[x / DEGREE, z / DEGREE] for x, z in ring(count, 15 * count)]
    lines = [[corners[i - 1], corner] for i, corner in enumerate(corners)]
    return json.dumps({"type": "MultiLineString", "coordinates": lines})


def challenge(title: str = "Ring", seconds: float = 60, points: int = 100) -> str:
    course = track(ring(points)).replace(' version="1"', "")
    ghost = "0,0,0 " + "25,-3,1 " * math.ceil(10 * seconds)
    return (f'<challenge version="1" title="{title}" seconds="{seconds}" vehicle="van" '
            f'handling="1">{course}<ghost>{ghost}</ghost></challenge>')


def town(streets: list[list[tuple[float, float]]], east: float, north: float) -> str:
    """In metres from the south-west corner of its bounds. Points in one place are one node."""
    ids = {point: number for number, point in
           enumerate(dict.fromkeys(point for street in streets for point in street), 1)}
    nodes = (f'<node id="{number}" lon="{x / DEGREE:.7f}" lat="{y / DEGREE:.7f}"/>\n'
             for (x, y), number in ids.items())
    ways = (f'<way id="{number}">' + "".join(f'<nd ref="{ids[point]}"/>' for point in street)
            + '<tag k="highway" v="residential"/></way>\n'
            for number, street in enumerate(streets, 1))
    return (f'<osm version="0.6"><bounds minlon="0" minlat="0" maxlon="{east / DEGREE:.7f}" '
            f'maxlat="{north / DEGREE:.7f}"/>{"".join(nodes)}{"".join(ways)}</osm>')


def grid_town(side: float, spacing: float, joined: bool = True) -> str:
    """Streets that are not joined cross with no node in common."""
    lines = [spacing * (number + .5) for number in range(int(side / spacing))]
    stops = [0, *(lines if joined else [line + spacing / 2 for line in lines[9::10]]), side]
    return town([[(line, stop) for stop in stops] for line in lines]
                + [[(stop, line) for stop in stops] for line in lines], side, side)


def png(width: int, height: int, pixel: tuple[int, ...] = (200, 30, 30)) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum
    header = struct.pack(">IIBBBBB", width, height, 8, 2 if len(pixel) == 3 else 6, 0, 0, 0)
    rows = (b"\0" + bytes(pixel) * width) * height
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"tEXt", b"Author\0Somebody")
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def scene(body: str, version: int = 1) -> str:
    return f'<scene version="{version}">{body}</scene>'


def scene_on_picture(picture: bytes, width: float = 100) -> str:
    text, most = base64.b64encode(picture).decode(), 1 << 22
    data = "".join(f"<data>{text[at:at + most]}</data>" for at in range(0, len(text), most))
    return scene(f'<picture centre="0,0" width="{width}" height="100">{data}</picture>', 2)


def patches(count: int) -> str:
    lawns = ";".join(f"{x},0 {x + 1},0 {x + 1},1" for x in range(count))
    return f'<scene version="1" xmlns:ground="urn:warren:ground" ground:lawns="{lawns}"/>'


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
        "race a.xml", "race a.csv", "race a.geojson", "race a.gpx", "accident a.xml", "a.warren",
        f"{SCRIPT} a.txt", f"{SCRIPT} -")],
    "100,000 points": [Job("race a.xml", lambda: track(ring(100_001, 50_000))),
                       Job("race a.csv", lambda: csv(ring(100_001, 50_000))),
                       Job("race a.geojson", lambda: geojson(ring(100_001, 50_000))),
                       Job("race a.gpx", lambda: gpx(ring(100_001, 50_000)))],
    "100 km": [Job("race a.xml", lambda: track(ring(1000, 101_000))),
               Job("race a.csv", lambda: csv(ring(1000, 101_000))),
               Job("race a.geojson", lambda: geojson(ring(1000, 101_000))),
               Job("map a.osm", lambda: town([[(0, 5), (101_000, 5)]], 101_000, 10))],
    "5000 pieces": [Job("race a.geojson", lambda: pieces(5001))],
    "nested past the limit of 256": [Job("race a.kml", lambda: "<kml>" + "<a>" * 257)],
    "3600": [Job("a.warren", lambda: challenge(seconds=3600.1))],
    "255 characters": [Job("a.warren", lambda: challenge(title="a" * 256))],
    "100 km²": [Job("map a.osm", lambda: grid_town(10_100, 1000))],
    "4000 km": [Job("map a.osm", lambda: grid_town(9900, 45, joined=False))],
    "8 km in one hectare": [Job("map a.osm", lambda: grid_town(300, 2, joined=False))],
    "8000 crossings": [Job("map a.osm", lambda: grid_town(1800, 20, joined=False))],
    "2,000 patches": [Job("accident a.xml", lambda: patches(2001))],
    "100 measurements": [Job("accident a.xml",
                             lambda: scene('<measure from="0,0" to="9,0"/>' * 101, 2))],
    "3,000 characters": [Job("accident a.xml", lambda: scene(f"<notes>{'é' * 3001}</notes>", 2))],
    "32 MiB": [Job("accident a.png", lambda: png(1, 1) + bytes(32 << 20))],
    "8192 a side": [Job("accident a.png", lambda: png(8193, 1))],
    "4096 a side": [Job("accident a.xml", lambda: scene_on_picture(png(1, 4097)))],
    "8 MiB": [Job("accident a.xml", lambda: scene_on_picture(png(1, 1) + bytes(8 << 20)))],
    "100,000": [Job("bench --frames 100001"),
                Job("accident a.xml", lambda: scene_on_picture(png(1, 1), width=100_001))],
    "86,400 seconds": [Job(f"{SCRIPT} -", lambda: "86401 state")],
    "1,000,000": [Job(f"{SCRIPT} -", lambda: "0 scroll 1000001")],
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
