"""Time the report of a crowded scene: time_report.py WARREN [CARS [SECONDS]].

Cars weave along the lanes of a grid. Each impact model is timed with the two streams apart, and
then with them crossing.
"""

import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LANES = 10  # in each stream
LANE_WIDTH = 3.5  # metres
HEADWAY = 25  # metres
SPEED = 14  # m/s
RUNS = 3


def car(number: int, seconds: int, crossing: bool) -> str:
    """Even cars drive east. Odd ones drive south, and meet them halfway if `crossing`."""
    row, lane = divmod(number // 2, LANES)
    keyframes = []
    for second in range(0, seconds + 1, 2):
        along = SPEED * (second - seconds / 2) - HEADWAY * row - 3 * lane
        across = LANE_WIDTH * lane + 0.4 * math.sin(second + number)
        x, z = (across + (0 if crossing else 2 * SPEED * seconds), along)
        if number % 2 == 0:
            x, z = along, across
        keyframes.append(f'<keyframe time="{second}" position="{x:.2f},{z:.2f}"/>')
    return f'<car name="Car {number}">{"".join(keyframes)}</car>'


def best_run(warren: str, scene: Path) -> tuple[float, int]:
    """The seconds that the quickest run took, and the collisions that it found."""
    best = math.inf
    for _ in range(RUNS):
        start = time.perf_counter()
        report = subprocess.check_output([warren, "accident", scene, "--json"])
        best = min(best, time.perf_counter() - start)
    return best, len(json.loads(report)["collisions"])


def main() -> None:
    if not 2 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    cars = int(sys.argv[2]) if len(sys.argv) > 2 else 100
    seconds = int(sys.argv[3]) if len(sys.argv) > 3 else 60
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder, "crowd.xml")
        for crossing in (False, True):
            body = "\n".join(car(number, seconds, crossing) for number in range(cars))
            for model in ("rigid", "hulls", "none"):
                scene.write_text(f'<scene version="1" impact="{model}">{body}</scene>', "utf-8")
                taken, collisions = best_run(sys.argv[1], scene)
                print(f"{model:6}{collisions:6} collisions{taken:8.3f} s")


if __name__ == "__main__":
    main()
