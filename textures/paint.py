#!/usr/bin/env python3
"""Paint the game's textures: paint.py [OUTPUT_DIR]. The same run gives the same pictures."""

import math
import struct
import sys
import zlib
from pathlib import Path
from random import Random

Pixel = tuple[float, float, float, float]
Picture = list[list[Pixel]]
Puff = tuple[float, float, float]  # x, y and radius, in pixels

GRASS_SIDE = 512
CLOUD_WIDTH, CLOUD_HEIGHT = 512, 192
CLOUD_COLUMNS, CLOUD_ROWS = 2, 3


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


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    write_png(folder / "grass.png", paint_grass())
    write_png(folder / "clouds.png", paint_clouds())


if __name__ == "__main__":
    main()
