"""Trees of the lowlands and the mountains, each 8 m tall, and their stand-ins for the distance."""

from mesh import Finish, Mesh, Part, join
from shapes import lathe, tube
from southern import far_orange, fruit_tree, skylit, stub
from trees import BARK, HEIGHT, cluster, faceted, lump, sunlit
from vector import UP, Vec, rgb

APPLES = Finish("matte", rgb(0xE83C30))
OAK_BARK = Finish("matte", rgb(0x6A5240))
BIRCH_BARK = Finish("matte", rgb(0xEEEAE0))
BIRCH_SCAR = Finish("matte", rgb(0x4A4642))

# A spruce's whorls: the height of the rim, its radius, and the height of the tip.
WHORLS = [(0.9, 1.95, 3.9), (2.3, 1.6, 5.1), (3.7, 1.25, 6.3), (5.1, 0.9, 7.3), (6.4, 0.52, HEIGHT)]


def poplar() -> Mesh:
    spindle = faceted([(0, 1.2), (0.85, 2.0), (1.1, 3.8), (0.85, 6.0), (0.4, 7.4), (0, HEIGHT)], 6)
    shoot = faceted([(0, -1), (1, -0.3), (0, 1)], 4).scaled(Vec(0.6, 1.9, 0.6))
    crown = cluster([spindle, shoot.moved(Vec(0.7, 3.4, 0.2)), shoot.moved(Vec(-0.5, 4.4, -0.4)),
                     shoot.moved(Vec(-0.2, 3.0, 0.7))])
    return skylit(sunlit(crown, 1.2, 6.5), 0.25) + stub(0.2, 5, BARK)


def far_poplar() -> Mesh:
    crown = faceted([(0, 0.8), (1.15, 2.7), (0.9, 5.8), (0, HEIGHT)], 5)
    return skylit(sunlit(crown, 1.2, 6.5), 0.25)


def willow() -> Mesh:
    """A dome, and tresses that hang nearly to the ground."""
    dome = faceted([(0, 4.2), (3.0, 4.6), (2.3, 6.9), (0, HEIGHT)], 7)
    tress = faceted([(0, -1), (1, 0.55), (0, 1)], 4).scaled(Vec(1.15, 2.6, 1.15))
    tresses = [tress.moved(Vec(2.7, 3.6 + 0.5 * (index % 3), 0)).turned(UP, 45 * index)
               for index in range(8)]
    return skylit(sunlit(cluster([dome, *tresses]), 1.0, 7.0), 0.45) + stub(0.45, 7, OAK_BARK)


def far_willow() -> Mesh:
    crown = faceted([(0, 3.0), (3.7, 1.8), (2.9, 6.2), (0, HEIGHT)], 5)
    return skylit(sunlit(crown, 1.0, 7.0), 0.45) + stub(0.5, 7, OAK_BARK)


def oak() -> Mesh:
    """As wide as it is tall, on heavy boughs."""
    crown = cluster([
        lump(Vec(0, 6.0, 0.1), 2.3, Vec(0.1, 1, 0.2)),
        lump(Vec(2.1, 4.6, 0.7), 1.9, Vec(0.4, 1, 0.1)),
        lump(Vec(-0.5, 4.5, 2.1), 1.8, Vec(-0.2, 1, 0.5)),
        lump(Vec(-2.2, 4.8, -0.3), 1.8, Vec(0.3, 1, -0.4)),
        lump(Vec(0.6, 4.7, -2.0), 1.9, Vec(-0.5, 1, -0.2)),
    ])
    bole = lathe([(0.6, -0.3), (0.36, 0.7), (0.34, 4.2)], 5, OAK_BARK)
    boughs = join(tube([(UP * 2.0, 0.28), (end, 0)], 3, OAK_BARK)
                  for end in (Vec(2.6, 4.6, 0.8), Vec(-2.6, 4.8, -0.4)))
    return skylit(sunlit(crown, 2.8, 7.0), 0.2) + (bole + boughs).smoothed().dimmed(0.7, 4, 0.6)


def far_oak() -> Mesh:
    crown = faceted([(0, 2.7), (3.7, 4.0), (2.5, 6.7), (0, HEIGHT)], 5)
    return skylit(sunlit(crown, 2.8, 7.0), 0.2) + stub(0.55, HEIGHT - 1, OAK_BARK)


def spruce() -> Mesh:
    whorls = join(faceted([(0, rim + 0.35), (radius, rim), (0, tip)], 6).turned(UP, 25 * index)
                  for index, (rim, radius, tip) in enumerate(WHORLS))
    return skylit(sunlit(whorls, 0.5, 7.0), 0.15) + stub(0.24, 4, OAK_BARK)


def far_spruce() -> Mesh:
    tiers = faceted([(0, 0.2), (1.95, 0.9), (0, 6.2)], 5) + faceted([(1.25, 3.7), (0, HEIGHT)], 5)
    return skylit(sunlit(tiers, 0.5, 7.0), 0.15)


def birch() -> Mesh:
    crown = cluster([
        faceted([(0, 4.3), (1.2, 5.2), (1.0, 6.9), (0, HEIGHT)], 6),
        lump(Vec(0.9, 4.4, 0.3), 1.1, Vec(0.4, 1, 0.1)),
        lump(Vec(-0.8, 4.0, 0.4), 1.0, Vec(-0.2, 1, 0.5)),
        lump(Vec(-0.2, 4.6, -0.9), 1.05, Vec(0.3, 1, -0.4)),
    ])
    stem = lathe([(0.18, -0.3), (0.16, 1.2), (0.16, 1.32), (0.14, 2.3), (0.14, 2.4), (0.1, 4.8)], 4,
                 [BIRCH_BARK, BIRCH_SCAR, BIRCH_BARK, BIRCH_SCAR, BIRCH_BARK])
    return skylit(sunlit(crown, 3.0, 7.2), 0.35) + stem.smoothed()


def far_birch() -> Mesh:
    crown = faceted([(0, 3.0), (1.7, 4.2), (1.1, 6.8), (0, HEIGHT)], 5)
    return skylit(sunlit(crown, 3.0, 7.2), 0.35) + stub(0.22, HEIGHT - 0.5, BIRCH_BARK)


def parts() -> list[Part]:
    trees = {"poplar": (poplar(), far_poplar()), "willow": (willow(), far_willow()),
             "oak": (oak(), far_oak()), "apple": (fruit_tree(APPLES), far_orange()),
             "spruce": (spruce(), far_spruce()), "birch": (birch(), far_birch())}
    return [*(Part(f"tree_{name}", near, 135) for name, (near, _) in trees.items()),
            *(Part(f"tree_{name}_far", far, 26) for name, (_, far) in trees.items())]
