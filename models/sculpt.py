#!/usr/bin/env python3
"""Sculpts every model and writes it as Wavefront OBJ. The same code gives the same bytes."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import bunny
import coupe
import desert
import discoveries
import litter
import lorry
import muscle
import northern
import people
import police
import rally
import robot
import southern
import street
import stunts
import tractor
import trees
import two_wheelers
import vehicles
import walkers
from mesh import Part
from wavefront import obj_text

SUBJECTS: dict[str, Callable[[], list[Part]]] = {
    "bunny.obj": bunny.parts,
    "cars.obj": lambda: coupe.parts() + muscle.parts() + rally.parts(),
    "desert.obj": desert.parts,
    "discoveries.obj": discoveries.parts,
    "litter.obj": litter.parts,
    "northern.obj": northern.parts,
    "people.obj": lambda: people.parts() + two_wheelers.parts(),
    "police.obj": police.parts,
    "robot.obj": robot.parts,
    "southern.obj": southern.parts,
    "street.obj": street.parts,
    "stunts.obj": stunts.parts,
    "trees.obj": trees.parts,
    "vehicles.obj": lambda: vehicles.parts() + lorry.parts() + tractor.parts(),
    "walkers.obj": walkers.parts,
}


def sculpt(folder: Path) -> list[str]:
    """Writes every file, and returns the names of the parts that are over budget."""
    folder.mkdir(parents=True, exist_ok=True)
    over_budget = []
    for file_name, make_parts in SUBJECTS.items():
        parts = make_parts()
        (folder / file_name).write_text(obj_text(parts), encoding="ascii", newline="\n")
        for part in parts:
            count = len(part.mesh.triangulated().faces)
            print(f"{file_name:14}{part.name:24}{count:5} of {part.budget:4} triangles")
            if count > part.budget:
                over_budget.append(part.name)
    return over_budget


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_dir", nargs="?", type=Path, default=Path(__file__).parent,
                        help="where to write the files (default: beside this script)")
    try:
        over_budget = sculpt(parser.parse_args().output_dir)
    except OSError as error:
        sys.exit(f"{parser.prog}: {error}")
    if over_budget:
        sys.exit(f"{parser.prog}: over budget: {', '.join(over_budget)}")


if __name__ == "__main__":
    main()
