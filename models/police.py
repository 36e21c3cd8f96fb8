"""What makes a saloon a police car: its livery, its light bar and the robot in its roof hatch."""

import robot
from bodywork import Patch, on_end, on_side
from fittings import CHROME, STRIPE, TRIM, lettering
from mesh import Finish, Mesh, Part, join
from shapes import box, disc, lathe, polygon, soft_box
from vector import AHEAD, BACK, DOWN, UP, Vec, rgb
from vehicles import SALOON

NAVY = Finish("gloss", rgb(0x16307C))
YELLOW = Finish("lamp", rgb(0xF2D41E))
RED_LENS = Finish("gloss", rgb(0xE0241C))
BLUE_LENS = Finish("gloss", rgb(0x2058F0))
BRASS = Finish("metal", rgb(0xF2BE4A))

ROBOT_SCALE = 0.21  # of a giant


def chequers() -> Mesh:
    """Along the right side, between the wheels."""
    return join(on_side(SALOON.half_width + 0.012, -0.92 + 0.36 * column, -0.56 + 0.36 * column,
                        (0.3 + 0.24 * row, 0.54 + 0.24 * row),
                        YELLOW if (row + column) % 2 else NAVY)
                for row in range(2) for column in range(5))


def deck_panel(front: float, back: float, half_width: float) -> Mesh:
    def edge(z: float) -> list[Vec]:
        height = SALOON.station_at(z).deck + 0.035
        return [Vec(half_width, height, z), Vec(-half_width, height, z)]

    return polygon(edge(front) + edge(back)[::-1], NAVY)


def light_bar() -> Mesh:
    lenses = join(soft_box(Vec(0.5, 0.14, 0.24), 0.04, finish).moved(Vec(x, 0, 0))
                  for x, finish in ((-0.34, RED_LENS), (0.34, BLUE_LENS)))
    return (lenses + box(Vec(0.2, 0.11, 0.2), CHROME)).without_side(DOWN).moved(Vec(0, 1.53, -0.12))


def livery() -> Mesh:
    nose, tail = SALOON.stations[0].z, SALOON.stations[-1].z
    rams = box(Vec(0.07, 0.5, 0.1), TRIM).moved(Vec(0.3, 0.52, nose - 0.07)).paired()
    name = on_end(tail, Patch(-0.35, 0.35, 0.72, 0.9), NAVY, 0.02) + lettering(
        "POLICE", 0.11, STRIPE).moved(Vec(0, 0.81, tail + 0.028))
    hatch = disc(0.34, 8, TRIM).moved(Vec(0, SALOON.height + 0.012, 0.55))
    return (chequers().paired() + deck_panel(-2.0, -1.5, 0.5) + deck_panel(-1.5, -1.18, 0.5) + rams
            + name + hatch + light_bar())


def officer() -> Mesh:
    """From the chest up, in a peaked cap, about the middle of the hatch."""
    chest = soft_box(Vec(2.5, 1.1, 1.6), 0.3, NAVY).without_side(DOWN).moved(UP * 0.4)
    cap = lathe([(1.2, 1.7), (1.2, 2.05), (1.55, 2.4), (0, 2.6)], 8, [STRIPE, NAVY, NAVY])
    peak = box(Vec(1.9, 0.1, 0.8), TRIM).moved(Vec(0, 1.78, -1.3))
    badge = disc(0.26, 5, BRASS).aimed(AHEAD).moved(UP * 2.2 - BACK * 1.42)
    whole = chest + (robot.far_head() + cap + peak + badge).moved(UP * 1.0)
    return whole.scaled(Vec(ROBOT_SCALE, ROBOT_SCALE, ROBOT_SCALE))


def parts() -> list[Part]:
    return [Part("police_livery", livery(), 240), Part("police_officer", officer(), 160)]
