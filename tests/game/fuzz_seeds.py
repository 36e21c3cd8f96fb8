"""Write inputs of a realistic size for scripts/fuzz to start from: fuzz_seeds.py FOLDER.

Each goes in FOLDER/TARGET/corpus. They are too large to keep in tests/fuzz/inputs.
"""

import sys
from pathlib import Path

from big_inputs import (cars, challenge, csv, geojson, gpx, grid_town, png, ring, roads,
                        scene_on_picture, track)
from town_file import market_town

SEEDS = {
    "track": [track(ring(1000))],
    "csv": [csv(ring(1200) * 3)],
    "geojson": [geojson(ring(2000))],
    "gps": [gpx(ring(1000) * 3)],
    "osm": [grid_town(1200, 60), market_town().text()],
    "scene": [cars(12, 4, keyframes=40, seconds=10), roads(50), scene_on_picture(png(64, 48))],
    "script": ["".join(f"{step / 10} mouse {step} 90\n" for step in range(3000))],
    "ghost": ["warren ghost 2\n" + "".join(f"{step / 20} {step} 0 90 1\n" for step in range(2400))
              + "end\n"],
    "challenge": [challenge(seconds=120, points=300)],
}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    seeds = {target: [text.encode() for text in texts] for target, texts in SEEDS.items()}
    for target, files in (seeds | {"picture": [png(800, 600)]}).items():
        corpus = Path(sys.argv[1], target, "corpus")
        corpus.mkdir(parents=True, exist_ok=True)
        for number, contents in enumerate(files):
            (corpus / f"large-{number}").write_bytes(contents)


if __name__ == "__main__":
    main()
