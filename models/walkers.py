"""What walkers carry, and the sign at which they wait for a bus."""

from bunny import FUR, WHITE_FUR
from mesh import Finish, Mesh, Part, join
from shapes import ball, box, disc, lathe, plaque
from vector import AHEAD, BACK, UP, Vec, rgb

CANOPY = Finish("paint", rgb(0xFFFFFF))
LINING = Finish("paint", rgb(0x9A9A9A))
DARK = Finish("matte", rgb(0x33363C))
POLE = Finish("metal", rgb(0xB8BEC6))
YELLOW = Finish("lamp", rgb(0xF5C22A))
BLUE = Finish("gloss", rgb(0x1F5FB8))
PAPER = Finish("matte", rgb(0xF4F0E8))


def fist() -> Mesh:
    """A giant bunny's raised foreleg, about its shoulder."""
    arm = lathe([(0.11, -0.05), (0.085, 0.5)], 5, FUR).smoothed()
    return (arm + ball(0.16, 6, 4, WHITE_FUR).moved(UP * 0.58)).aimed(Vec(0.45, 1, 0))


def umbrella() -> Mesh:
    """About its grip."""
    canopy = lathe([(0, 0.9), (0.56, 0.7), (0.36, 0.88), (0, 0.96)], 8, [LINING, CANOPY, CANOPY])
    return canopy + lathe([(0.016, -0.08), (0.012, 1.05)], 3, DARK)


def far_umbrella() -> Mesh:
    return lathe([(0.6, 0.68), (0, 0.98)], 5, CANOPY)


def bus_stop() -> Mesh:
    """A roundel that shows a bus, over a timetable. It reads from both sides."""
    wheels = join(plaque(0.08, 0.07, 0, DARK).moved(Vec(x, 0.012, -0.11)) for x in (-0.12, 0.12))
    bus = plaque(0.42, 0.2, 0, BLUE).moved(UP * 0.008) + wheels
    bus += plaque(0.35, 0.07, 0, PAPER).moved(Vec(0, 0.014, 0.035))
    face = (disc(0.34, 8, YELLOW) + bus).moved(UP * 0.04)
    roundel = join(face.aimed(AHEAD).turned(UP, turn) for turn in (0, 180)).moved(UP * 2.36)
    table = box(Vec(0.36, 0.55, 0.09), BLUE) + plaque(0.28, 0.45, 0, PAPER).aimed(BACK).moved(
        BACK * 0.05)
    return lathe([(0.04, 0), (0.035, 2.3)], 4, POLE) + roundel + table.moved(UP * 1.45)


def parts() -> list[Part]:
    return [Part("bunny_fist", fist(), 50), Part("umbrella", umbrella(), 40),
            Part("umbrella_far", far_umbrella(), 5), Part("bus_stop", bus_stop(), 56)]
