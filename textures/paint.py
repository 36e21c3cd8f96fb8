#!/usr/bin/env python3
"""Paint the game's textures: paint.py [OUTPUT_DIR]. The same run gives the same pictures."""

import math
import struct
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

Pixel = tuple[float, float, float, float]
Picture = list[list[Pixel]]
Field = list[list[float]]  # one channel
Puff = tuple[float, float, float]  # x, y and radius, in pixels

GRASS_SIDE = PATTERN_SIDE = 512
CLOUD_WIDTH, CLOUD_HEIGHT = 512, 192
CLOUD_COLUMNS, CLOUD_ROWS = 2, 3


class Cell(NamedTuple):
    """Where a pixel lies in a cell of Worley's pattern. Lengths are in cells."""
    x: float
    y: float
    tone: float  # random, from 0 to 1, and the same all over the cell
    radius: float
    margin: float  # 0 at its edge


def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def write_png(path: Path, picture: Picture) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    rows = (bytes(round(255 * clamp(value)) for pixel in row for value in pixel) for row in picture)
    header = struct.pack(">IIBBBBB", len(picture[0]), len(picture), 8, 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels)
                     + chunk(b"IEND", b""))


def dab(picture: Picture, puff: Puff, colour: Pixel) -> None:
    """Paint a soft disc, wrapping round the edges so that the picture tiles."""
    x, y, radius = puff
    for row in range(math.floor(y - radius), math.ceil(y + radius) + 1):
        for column in range(math.floor(x - radius), math.ceil(x + radius) + 1):
            cover = clamp(radius + 0.5 - math.hypot(column - x, row - y)) * colour[3]
            line = picture[row % len(picture)]
            red, green, blue, _ = line[column % len(line)]
            line[column % len(line)] = (red + (colour[0] - red) * cover,
                                        green + (colour[1] - green) * cover,
                                        blue + (colour[2] - blue) * cover, 1.0)


def paint_tuft(picture: Picture, random: Random) -> None:
    x, y = random.uniform(0, GRASS_SIDE), random.uniform(0, GRASS_SIDE)
    tone = random.gauss(0.5, 0.05)
    for _ in range(5):
        angle, length = random.uniform(0, math.tau), random.randint(4, 9)
        for step in range(length):
            light = tone - 0.05 + 0.13 * step / length
            place = (x + step * math.cos(angle), y + step * math.sin(angle), 1.1 - step * 0.07)
            dab(picture, place, (light * 1.2 - 0.1, light, light * 0.7 + 0.15, 0.8))


def paint_grass() -> Picture:
    """Tufts and daisies around mid grey: the shader supplies the green."""
    random = Random(1)
    picture: Picture = [[(0.46, 0.47, 0.48, 1.0)] * GRASS_SIDE for _ in range(GRASS_SIDE)]
    for _ in range(7000):
        paint_tuft(picture, random)
    for _ in range(70):
        place = (random.uniform(0, GRASS_SIDE), random.uniform(0, GRASS_SIDE), 1.4)
        dab(picture, place, random.choice([(1.0, 0.78, 1.0, 1.0), (1.0, 0.72, 0.4, 1.0)]))
    return picture


def heap_puffs(random: Random) -> list[Puff]:
    """Large puffs along a flat base, highest near the middle, and small ones on their rims."""
    base, peak = CLOUD_HEIGHT - 34, random.uniform(0.38, 0.62)
    puffs = []
    for index in range(13):
        along = 0.16 + 0.68 * (index + random.uniform(-0.4, 0.4)) / 12
        bulk = math.exp(-((along - peak) / 0.24) ** 2)
        radius = 21 + 42 * bulk * random.uniform(0.55, 1)
        puffs.append((along * CLOUD_WIDTH, base - radius * random.uniform(0.0, 0.9) * bulk, radius))
    for x, y, radius in puffs * 3:
        angle = random.uniform(0.1, math.pi - 0.1)
        puffs.append((x + 0.75 * radius * math.cos(angle), y - 0.75 * radius * math.sin(angle),
                      radius * random.uniform(0.3, 0.5)))
    return puffs


def cloud_pixel(puffs: list[Puff], x: int, y: int) -> Pixel:
    """Red is how much sun the spot catches, and alpha its cover."""
    cover, light, total = 0.0, 0.5e-9, 1e-9
    for centre_x, centre_y, radius in puffs:
        distance = math.hypot(x - centre_x, y - centre_y)
        if distance < radius + 3:
            cover = max(cover, clamp((radius - distance + 3) / 5))
            weight = math.exp(math.sqrt(max(0.0, radius ** 2 - distance ** 2)) / 9)
            light += weight * (0.5 - (0.25 * (x - centre_x) + 0.5 * (y - centre_y)) / radius)
            total += weight
    above_base = CLOUD_HEIGHT - 22 - y
    sun = 0.7 * light / total + 0.6 * clamp(above_base / 90)
    return (sun, sun, sun, cover * clamp(above_base / 16))


def paint_clouds() -> Picture:
    random = Random(2)
    picture: Picture = []
    for _ in range(CLOUD_ROWS):
        clouds = [heap_puffs(random) for _ in range(CLOUD_COLUMNS)]
        picture += [[cloud_pixel(puffs, x, y) for puffs in clouds for x in range(CLOUD_WIDTH)]
                    for y in range(CLOUD_HEIGHT)]
    return picture


def noise_layer(random: Random, cells: int) -> Field:
    """Smooth noise from -1 to 1 that tiles, with so many bumps along a side."""
    grid = [[random.uniform(-1, 1) for _ in range(cells)] for _ in range(cells)]
    steps = []
    for pixel in range(PATTERN_SIDE):
        cell, part = divmod(pixel * cells / PATTERN_SIDE, 1)
        steps.append((int(cell), (int(cell) + 1) % cells, part * part * (3 - 2 * part)))
    rows = [[row[a] + (row[b] - row[a]) * t for a, b, t in steps] for row in grid]
    return [[p + (q - p) * t for p, q in zip(rows[a], rows[b])] for a, b, t in steps]


def noise(random: Random, octaves: dict[int, float]) -> Field:
    """A sum of layers round a half. Each is given by its bumps along a side, and its strength."""
    field = [[0.5] * PATTERN_SIDE for _ in range(PATTERN_SIDE)]
    for cells, strength in octaves.items():
        field = [[so_far + strength * value for so_far, value in zip(*rows)]
                 for rows in zip(field, noise_layer(random, cells))]
    return field


def cellular(random: Random, cells: int, shade: Callable[[Cell], float]) -> Field:
    """Worley's pattern, with wavy edges."""
    points = [[(random.random(), random.random(), random.random()) for _ in range(cells)]
              for _ in range(cells)]
    warp_x, warp_y = noise_layer(random, 2 * cells), noise_layer(random, 2 * cells)

    def at(x: float, y: float) -> float:
        offsets = [(x - column - point[0], y - row - point[1], point[2])
                   for row in range(math.floor(y) - 1, math.floor(y) + 2)
                   for column in range(math.floor(x) - 1, math.floor(x) + 2)
                   for point in [points[row % cells][column % cells]]]
        first, second = sorted((math.hypot(*offset[:2]), offset) for offset in offsets)[:2]
        return shade(Cell(*first[1], first[0], second[0] - first[0]))

    scale = cells / PATTERN_SIDE
    return [[at(x * scale + 0.17 * warp_x[y][x], y * scale + 0.17 * warp_y[y][x])
             for x in range(PATTERN_SIDE)] for y in range(PATTERN_SIDE)]


def combine(red: Field, green: Field, blue: Field, alpha: Field) -> Picture:
    return [list(zip(*rows)) for rows in zip(red, green, blue, alpha)]


def total(*fields: Field) -> Field:
    return [[sum(values) for values in zip(*rows)] for rows in zip(*fields)]


def facet(cell: Cell) -> float:
    """A block of stone, with a lit face and a shaded one."""
    ridge = cell.y + (2 * cell.tone - 1) * cell.x
    return 0.12 * (cell.tone - 0.5) + 0.2 * clamp(0.5 + 5 * ridge) - 0.1 - 0.06 * ridge


def paint_ground(grass: Picture) -> Picture:
    """Four patterns round mid grey: blades of grass, the crowns of trees, stone and blotches."""
    random = Random(3)
    blades = [[max(pixel[1], pixel[2]) for pixel in row] for row in grass]
    crowns = cellular(random, 34, lambda cell: 0.54 + 0.36 * cell.tone - cell.radius ** 2)
    stone = total(cellular(random, 17, facet), cellular(random, 47, lambda cell: 0.7 * facet(cell)),
                  noise(random, {6: 0.08, 128: 0.04}))
    return combine(blades, crowns, stone, noise(random, {7: 0.2, 17: 0.17, 43: 0.13, 110: 0.08}))


def paint_water() -> Picture:
    """The slope of ripples along each axis, the lace of foam, and blotches."""
    random = Random(4)
    waves = [(round(size * math.cos(angle)), round(size * math.sin(angle)),
              random.uniform(0, math.tau))
             for size, angle in ((4 * 1.075 ** i, random.gauss(0.6, 0.8)) for i in range(48))]
    slopes: list[Field] = [[[0.5] * PATTERN_SIDE for _ in range(PATTERN_SIDE)] for _ in range(2)]
    for across, down, phase in waves:
        crest = [0.05 * math.cos(math.tau * i / PATTERN_SIDE + phase) / math.hypot(across, down)
                 for i in range(PATTERN_SIDE)]
        for axis, share in enumerate((across, down)):
            slopes[axis] = [[value + share * crest[(across * x + down * y) % PATTERN_SIDE]
                             for x, value in enumerate(row)] for y, row in enumerate(slopes[axis])]
    webs = cellular(random, 52, lambda cell: 0.2 - 0.5 * clamp(cell.margin * 1.8))
    lace = total(webs, noise(random, {24: 0.14, 90: 0.1, 200: 0.1}))
    return combine(slopes[0], slopes[1], lace, noise(random, {3: 0.22, 7: 0.17, 19: 0.1}))


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    grass = paint_grass()
    write_png(folder / "grass.png", grass)
    write_png(folder / "ground.png", paint_ground(grass))
    write_png(folder / "water.png", paint_water())
    write_png(folder / "clouds.png", paint_clouds())


if __name__ == "__main__":
    main()
