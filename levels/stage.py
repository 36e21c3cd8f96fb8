#!/usr/bin/env python3
"""Stages every lesson and writes it as scene files. The same code gives the same bytes."""

import argparse
import sys
from pathlib import Path

from all_green import all_green
from gaps import pop_left, pop_right
from lane_change import switch
from riders import hook, turn_across
from scene_file import scene_text
from stopping import step_out, tailgate
from turns import chop, swing

LESSONS = {
    "chop": chop,
    "swing": swing,
    "switch": switch,
    "pop-right": pop_right,
    "pop-left": pop_left,
    "all-green": all_green,
    "step-out": step_out,
    "turn-across": turn_across,
    "hook": hook,
    "tailgate": tailgate,
}


def stage(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for lesson, make_scenes in LESSONS.items():
        for part, scene in enumerate(make_scenes()):
            name = f"{lesson}-fix-{part}" if part else lesson
            (folder / f"{name}.xml").write_text(scene_text(scene), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_dir", nargs="?", type=Path,
                        default=Path(__file__).parent / "scenes",
                        help="where to write the files (default: scenes, beside this script)")
    try:
        stage(parser.parse_args().output_dir)
    except OSError as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
