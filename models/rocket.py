"""A tin toy of a rocket ship, 4 m by 2 m. It hovers, so nothing reaches the ground."""

from cockpit import controls, hoop
from distant_car import TAIL_LENS
from fittings import GLASS, HEAD_LENS, PAINT, STRIPE, WELL
from mesh import Finish, Mesh, Part, join
from shapes import Profile, disc, ellipsoid, lathe, polygon
from vector import AHEAD, BACK, RIGHT, UP, Vec, rgb

CHROME = Finish("metal", rgb(0xC8CCD4))
EMBER = Finish("glow", rgb(0xFF9A3C))
PORTHOLE = Finish("glow", rgb(0x6CC4E8))

AXIS = UP * 0.8
EYE = Vec(-0.1, 1.73, -0.1)

# (radius, metres ahead of the centre, the finish from there on), from the tail.
FUSELAGE = [(0, -1.75, EMBER), (0.3, -1.85, WELL), (0.37, -2, CHROME), (0.25, -1.62, STRIPE),
            (0.38, -1.45, PAINT), (0.53, -0.8, PAINT), (0.6, -0.1, PAINT), (0.58, 0.5, PAINT),
            (0.51, 0.95, STRIPE), (0.46, 1.15, PAINT), (0.38, 1.38, CHROME), (0.2, 1.74, HEAD_LENS),
            (0, 2, PAINT)]


def lathe_z(profile: Profile, sides: int, finishes: list[Finish]) -> Mesh:
    return lathe(profile, sides, finishes).smoothed(crease=65).aimed(AHEAD)


def fuselage(rows: range | tuple[int, ...], sides: int) -> Mesh:
    kept = [FUSELAGE[row] for row in rows]
    return lathe_z([row[:2] for row in kept], sides, [row[2] for row in kept[:-1]]).moved(AXIS)


def fin(reach: float, thickness: float) -> Mesh:
    """Swept back, and standing up from the axis."""
    edge = [Vec(0, 0.5, 0.2), Vec(0, reach * 0.88, 1.05), Vec(0, reach, 1.9), Vec(0, 0.3, 1.45)]
    if not thickness:
        return polygon(edge, STRIPE).two_sided()
    swell = Vec(thickness, 0.42, 1.05)
    return join(polygon([start, end, swell], STRIPE)
                for start, end in zip(edge, edge[1:])).smoothed().paired()


def fins(thickness: float) -> Mesh:
    wing = fin(0.92, thickness).turned(BACK, -102)
    return (fin(0.8, thickness) + wing.paired()).moved(AXIS)


def pods(sides: int) -> Mesh:
    """At the tips of the wings. Their tails are the brake lamps."""
    profile = [(0, -0.55), (0.12, -0.42), (0.13, 0.1), (0, 0.55)]
    return lathe_z(profile, sides, [TAIL_LENS, PAINT, PAINT]).moved(Vec(0.87, 0.62, 1.42)).paired()


def canopy(sides: int, bands: int) -> Mesh:
    dome = ellipsoid(Vec(0.38, 0.44, 0.72), sides, bands, GLASS)
    return dome.where(lambda face: face.centre.y > -0.15).moved(Vec(0, 1.24, -0.2))


def portholes() -> Mesh:
    ring = lathe([(0.17, -0.04), (0.16, 0.025), (0.115, 0.025)], 8, CHROME).smoothed()
    porthole = (ring + disc(0.12, 8, PORTHOLE).moved(UP * 0.02)).aimed(RIGHT)
    return join(porthole.moved(Vec(0.575, 0.82, z)) for z in (-0.42, 0.08)).paired()


def parts() -> list[Part]:
    hull = fuselage(range(len(FUSELAGE)), 16) + fins(0.09) + pods(8)
    frame = hoop(0.62, Vec(0, 1.52, -0.72)) + hoop(0.62, Vec(0, 1.52, 0.45))
    return [
        Part("rocket", hull + canopy(12, 6) + portholes(), 1000),
        Part("rocket_middle",
             fuselage((0, 2, 3, 4, 6, 8, 9, 10, 12), 8) + fins(0.09) + pods(4) + canopy(8, 4), 250),
        Part("rocket_far", fuselage((0, 4, 6, 10, 12), 6) + fins(0) + canopy(4, 2), 60),
        Part("rocket_cockpit", hull + frame + controls(EYE), 1200),
    ]
