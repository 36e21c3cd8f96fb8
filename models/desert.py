"""Cacti and yuccas. The tall ones are 8 m, like trees, and have stand-ins for the distance."""

from mesh import Finish, Mesh, Part, join
from shapes import lathe, tube
from southern import skylit
from trees import HEIGHT, LEAF, faceted, sunlit
from vector import AHEAD, UP, Vec, rgb

SHAGGY_BARK = Finish("matte", rgb(0x8A7458))
FLOWER = Finish("matte", rgb(0xF85C8C))
CROWN_OF_FLOWERS = Finish("matte", rgb(0xFFD040))

# A saguaro's arms: the turn round its stem in degrees, and the heights of the elbow and the tip.
ARMS = [(0, 3.0, 6.2), (170, 3.9, 6.9), (265, 2.3, 4.4)]

# A Joshua tree's boughs: where each leaves the trunk, and where its tuft is.
FORK = Vec(0.1, 3.4, 0)
TUFTS = [Vec(0.3, 7.1, 0.2), Vec(2.2, 5.9, 0.5), Vec(-1.9, 6.2, 0.9), Vec(-0.7, 5.4, -2.0),
         Vec(1.0, 4.9, 1.9)]


def saguaro_arm(elbow: float, tip: float, sides: int, smooth: bool) -> Mesh:
    bend = [(Vec(1.0, elbow + 0.05, 0), 0.36)] if smooth else []
    top = [(Vec(1.4, tip - 0.35, 0), 0.34)] if smooth else []
    return tube([(Vec(0, elbow - 0.1, 0), 0.3), *bend, (Vec(1.4, elbow + 0.55, 0), 0.4), *top,
                 (Vec(1.4, tip + (0 if smooth else 0.8), 0), 0)], sides, LEAF, across=AHEAD)


def saguaro() -> Mesh:
    stem = lathe([(0.42, -0.3), (0.54, 3.2), (0.44, HEIGHT - 0.45), (0, HEIGHT)], 7, LEAF)
    arms = join(saguaro_arm(elbow, tip, 4, True).turned(UP, turn) for turn, elbow, tip in ARMS)
    return skylit(sunlit((stem + arms).smoothed(crease=50), 0, 5), 0.25)


def far_saguaro() -> Mesh:
    stem = lathe([(0.5, -0.3), (0.52, HEIGHT - 0.8), (0, HEIGHT)], 3, LEAF)
    arms = join(saguaro_arm(elbow, tip, 3, False).turned(UP, turn) for turn, elbow, tip in ARMS[:2])
    return skylit(sunlit((stem + arms).smoothed(), 0, 5), 0.25)


def tuft(centre: Vec) -> Mesh:
    """A star of stiff leaves."""
    spike = lathe([(0.3, 0), (0, 1.0)], 3, LEAF)
    star = spike + spike.aimed(Vec(1, 0.3, 0)).repeated(4) + spike.aimed(Vec(0, -1, 0.2))
    return star.aimed(centre - FORK + UP * 2).moved(centre)


def joshua() -> Mesh:
    trunk = lathe([(0.42, -0.3), (0.28, FORK.y + 0.2)], 4, SHAGGY_BARK)
    boughs = join(tube([(FORK - UP * 0.3, 0.26), (end, 0.17)], 3, SHAGGY_BARK) for end in TUFTS)
    tufts = skylit(sunlit(join(tuft(end) for end in TUFTS), 3.5, 7), 0.8)
    return tufts + (trunk + boughs).smoothed()


def far_joshua() -> Mesh:
    tufts = join(faceted([(0, -0.9), (1.0, 0), (0, 0.9)], 3).moved(end) for end in TUFTS[:3])
    boughs = join(tube([(Vec(0, -0.3, 0), 0.45), (end, 0)], 3, SHAGGY_BARK) for end in TUFTS[:3])
    return skylit(sunlit(tufts, 3.5, 7), 0.8) + boughs.smoothed()


def prickly_pear() -> Mesh:
    pad = faceted([(0, 0), (0.24, 0.34), (0, 0.56)], 4).scaled(Vec(1, 1, 0.3))
    pads = (pad + pad.turned(AHEAD, 42).moved(Vec(0.1, 0.38, 0))
            + pad.turned(AHEAD, -35).turned(UP, 40).moved(Vec(-0.08, 0.4, 0))
            + pad.turned(AHEAD, -25).turned(UP, 100).moved(Vec(0.3, -0.05, 0.2)))
    fruit = lathe([(0.07, 0.8), (0, 0.98)], 3, FLOWER).moved(Vec(0.44, 0, 0))
    return skylit(pads.dimmed(0.75, 0, 0.7), 0.7) + fruit


def barrel_cactus() -> Mesh:
    barrel = faceted([(0.24, -0.1), (0.32, 0.3), (0.14, 0.56)], 6)
    return skylit(barrel, 0.5) + lathe([(0.15, 0.55), (0, 0.68)], 5, CROWN_OF_FLOWERS)


def parts() -> list[Part]:
    return [
        Part("tree_saguaro", saguaro(), 130),
        Part("tree_saguaro_far", far_saguaro(), 28),
        Part("tree_joshua", joshua(), 130),
        Part("tree_joshua_far", far_joshua(), 28),
        Part("prickly_pear", prickly_pear(), 36),
        Part("barrel_cactus", barrel_cactus(), 30),
    ]
