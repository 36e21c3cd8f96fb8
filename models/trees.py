"""Three faceted trees, each 8 m tall, and their stand-ins for the distance."""

from collections.abc import Sequence
from itertools import pairwise

from mesh import Corner, Finish, Mesh, Part, edges, join
from shapes import Profile, circle, interior, lathe, loft, polygon, tube
from vector import UP, Vec, ramp, rgb

LEAF = Finish("paint", rgb(0xFFFFFF))
BARK = Finish("matte", rgb(0x7D5A3E))
SHADE, SUNLIT = Vec(0.66, 0.73, 0.76), Vec(1.0, 1.0, 0.92)  # Tints: cool below, warm on top.

HEIGHT = 8.0

# An icosahedron, and a finer ball, of radius 1.
SMALL_LUMP = [(0.0, -1.0), (0.894, -0.447), (0.894, 0.447), (0.0, 1.0)]
LARGE_LUMP = [(0.0, -1.0), (0.72, -0.66), (1.0, 0.0), (0.72, 0.68), (0.0, 1.0)]


def faceted(profile: Profile, sides: int, finish: Finish = LEAF) -> Mesh:
    """A lathe with every other ring turned by half a side, which cuts it like a gem."""
    rings = [circle(radius, height, sides, phase=level / 2)
             for level, (radius, height) in enumerate(profile)]
    return join(polygon([left, right, above], finish) + polygon([right, beyond, above], finish)
                for lower, upper in pairwise(rings)
                for (left, right), (above, beyond) in zip(edges(lower), edges(upper)))


def lump(centre: Vec, radius: float, lean: Vec) -> Mesh:
    shape = faceted(SMALL_LUMP, 5).aimed(lean)
    return shape.scaled(Vec(radius, radius * 0.9, radius)).moved(centre)


def cluster(lumps: Sequence[Mesh]) -> Mesh:
    """Joins convex lumps, less the faces that one buries in another."""
    solids = [interior(shape) for shape in lumps]
    exposed = []
    for shape, own in zip(lumps, solids):
        for solid in solids:
            shape = shape if solid is own else shape.outside(solid)
        exposed.append(shape)
    return join(exposed)


def sunlit(foliage: Mesh, low: float, high: float) -> Mesh:
    def tint(corner: Corner) -> Vec:
        exposure = 0.7 * ramp(corner.position.y, low, high) + 0.3 * ramp(corner.normal.y, -0.8, 0.8)
        return SHADE.towards(SUNLIT, exposure)

    return foliage.tinted(tint)


def trunk(top: float) -> Mesh:
    return lathe([(0.28, 0), (0.18, top)], 6, BARK).smoothed().dimmed(0.7, top, 0.6)


def far_trunk() -> Mesh:
    """A spike, whose tip is lost in the crown."""
    return lathe([(0.36, 0), (0, HEIGHT - 0.5)], 3, BARK).smoothed().dimmed(0.5, HEIGHT, 0)


def round_tree() -> Mesh:
    crown = cluster([
        faceted(LARGE_LUMP, 6).scaled(Vec(1.95, 1.9, 1.95)).moved(UP * 6.1),
        lump(Vec(1.14, 4.8, 0.33), 1.4, Vec(0.4, 1, 0.1)),
        lump(Vec(-0.92, 5.15, 0.82), 1.36, Vec(-0.2, 1, 0.5)),
        lump(Vec(-0.9, 4.6, -0.75), 1.42, Vec(0.3, 1, -0.4)),
        lump(Vec(0.65, 5.5, -1.15), 1.32, Vec(-0.5, 1, -0.2)),
    ])
    bough = tube([(Vec(0, 2.5, 0), 0.15), (Vec(1.0, 4.0, 0.3), 0.1)], 3, BARK).smoothed()
    return sunlit(crown, 3.4, 7.4) + trunk(4.5) + bough.dimmed(0.7, 4.5, 0.6)


def far_round_tree() -> Mesh:
    crown = faceted([(0, 3.4), (2.45, 4.65), (2.0, 6.95), (0, HEIGHT)], 5)
    return sunlit(crown, 3.4, 7.4) + far_trunk()


def tall_tree() -> Mesh:
    spire = faceted([(0, 2.3), (0.95, 2.9), (1.3, 4.3), (1.1, 5.9), (0.6, 7.3), (0, HEIGHT)], 6)
    tuft = faceted(SMALL_LUMP, 5).scaled(Vec(0.85, 1.4, 0.85))
    crown = cluster([spire, tuft.moved(Vec(0.65, 3.9, 0.35)), tuft.moved(Vec(-0.6, 4.9, 0.3)),
                     tuft.moved(Vec(-0.1, 3.7, -0.7))])
    return sunlit(crown, 2.3, 7.2) + trunk(2.8)


def far_tall_tree() -> Mesh:
    crown = faceted([(0, 2.3), (1.45, 3.2), (1.1, 6.4), (0, HEIGHT)], 5)
    return sunlit(crown, 2.3, 7.2) + far_trunk()


def pine_tier(radius: float, hem: float, tip: float, phase: float) -> Mesh:
    """A skirt whose hem dips at each bough."""
    boughs = circle(radius, hem, 6, phase)
    notches = circle(radius * 0.74, hem + 0.3, 6, phase + 0.5)
    rim = [point for pair in zip(boughs, notches) for point in pair]
    skirt = loft([[UP * (hem + 0.45)] * len(rim), rim, [UP * tip] * len(rim)], LEAF)
    return skirt.dimmed(0.78, tip, hem)


def pine_tree() -> Mesh:
    tiers = [(2.35, 2.2, 5.3, 0.0), (1.9, 3.55, 6.3, 0.5), (1.42, 4.9, 7.2, 0.1),
             (0.92, 6.2, HEIGHT, 0.6)]
    return sunlit(join(pine_tier(*tier) for tier in tiers), 1.0, 7.0) + trunk(2.8)


def far_pine_tree() -> Mesh:
    tiers = [(2.15, 2.3, 6.0), (1.6, 4.0, 7.0), (1.05, 5.7, HEIGHT)]
    cones = join(lathe([(radius, hem), (0, tip)], 6, LEAF).dimmed(0.78, tip, hem)
                 for radius, hem, tip in tiers)
    underside = polygon(circle(2.15, 2.3, 6)[::-1], LEAF)
    return sunlit(cones + underside, 1.0, 7.0) + far_trunk()


def parts() -> list[Part]:
    return [
        Part("tree_round", round_tree(), 130),
        Part("tree_tall", tall_tree(), 130),
        Part("tree_pine", pine_tree(), 130),
        Part("tree_round_far", far_round_tree(), 26),
        Part("tree_tall_far", far_tall_tree(), 26),
        Part("tree_pine_far", far_pine_tree(), 26),
    ]
