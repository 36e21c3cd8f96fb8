"""Mediterranean trees, each 8 m tall, their stand-ins for the distance, and smaller plants."""

from dataclasses import replace

from mesh import Finish, Mesh, Part, join
from shapes import lathe, polygon, tube
from trees import BARK, HEIGHT, LARGE_LUMP, LEAF, SMALL_LUMP, cluster, faceted, lump, sunlit
from vector import RIGHT, UP, Vec, rgb

PALM_BARK = Finish("matte", rgb(0xB08E66))
PINE_BARK = Finish("matte", rgb(0x96603F))
OLIVE_BARK = Finish("matte", rgb(0x7A6C58))
FRUIT = Finish("matte", rgb(0xFF9420))
DARK_LEAF = Finish("matte", rgb(0x5C9A50))
GREY_LEAF = Finish("matte", rgb(0x8CA880))

PALM_HEART = Vec(0.3, 6.55, 0)

# Rings of fronds: how many, degrees above level, length, and the turn of the first in degrees.
FRONDS = [(4, 56, 2.1, 20), (6, 20, 2.65, 0), (6, -16, 2.45, 30)]
FAR_FRONDS = [(4, 52, 2.1, 20), (7, 6, 2.7, 0)]


def skylit(mesh: Mesh, lift: float) -> Mesh:
    """Thin leaves let light through, so their normals lean towards the sky."""
    return mesh.mapped(lambda corner: replace(corner, normal=(corner.normal + UP * lift).unit()))


def frond() -> Mesh:
    """One metre long. Its leaflets hang from an arched rib."""
    root, rib, tip = Vec(), Vec(0, 0.13, -0.55), Vec(0, -0.27, -1)
    left, right = Vec(-0.15, -0.03, -0.57), Vec(0.15, -0.03, -0.57)
    faces = [(root, rib, left), (root, right, rib), (rib, tip, left), (rib, right, tip),
             (root, left, right), (left, tip, right)]
    return join(polygon(face, LEAF) for face in faces)


def palm_crown(leaf: Mesh, rings: list[tuple[int, int, float, int]]) -> Mesh:
    crown = join(leaf.scaled(Vec(length, length, length)).turned(RIGHT, rise).repeated(count)
                 .turned(UP, turn) for count, rise, length, turn in rings)
    return skylit(sunlit(crown.moved(PALM_HEART), 4.8, 7.2), 1.15)


def palm() -> Mesh:
    stem = tube([(Vec(0, -0.3, 0), 0.27), (Vec(0.02, 2.4, 0), 0.16), (Vec(0.25, 5.7, 0), 0.13),
                 (PALM_HEART, 0.32)], 5, PALM_BARK)
    return palm_crown(frond(), FRONDS) + stem.smoothed().dimmed(0.72, HEIGHT - 1.5, 4.0)


def far_palm() -> Mesh:
    blade = polygon([Vec(), Vec(0.1, -0.25, -1), Vec(-0.16, 0.14, -0.6)], LEAF).two_sided()
    stem = tube([(Vec(0, -0.3, 0), 0.32), (PALM_HEART + UP * 1.2, 0)], 3, PALM_BARK)
    return palm_crown(blade, FAR_FRONDS) + stem.smoothed()


def stub(radius: float, top: float, finish: Finish) -> Mesh:
    """A spike for a trunk, whose tip is lost in the crown."""
    return lathe([(radius, -0.3), (0, top)], 3, finish).smoothed()


def cypress() -> Mesh:
    flame = faceted([(0, 0.45), (0.56, 0.9), (0.8, 2.3), (0.72, 4.0), (0.48, 5.8), (0.2, 7.2),
                     (0, HEIGHT)], 6)
    tuft = faceted([(0, -1), (1, -0.35), (0, 1)], 4).scaled(Vec(0.42, 1.7, 0.42))
    crown = cluster([flame, tuft.moved(Vec(0.46, 3.7, 0.2)), tuft.moved(Vec(-0.3, 5.0, -0.24))])
    return sunlit(crown, 0.5, 6.5) + stub(0.2, 3, BARK)


def far_cypress() -> Mesh:
    crown = faceted([(0, 0.1), (0.82, 1.7), (0.62, 5.0), (0, HEIGHT)], 5)
    return sunlit(crown, 0.5, 6.5)


def stone_pine() -> Mesh:
    """A parasol on a forked trunk."""
    cushion = faceted([(0, -0.4), (1, -0.25), (0.72, 0.6), (0, 1)], 5)
    crown = cluster([
        faceted([(0, 6.1), (2.6, 6.35), (1.9, 7.5), (0, HEIGHT)], 6),
        cushion.scaled(Vec(1.75, 1.1, 1.75)).moved(Vec(1.9, 6.2, 0.5)),
        cushion.scaled(Vec(1.7, 1.0, 1.7)).turned(UP, 30).moved(Vec(-1.3, 6.3, 1.5)),
        cushion.scaled(Vec(1.7, 1.15, 1.7)).turned(UP, 50).moved(Vec(-0.8, 6.1, -1.8)),
    ])
    fork = Vec(0.2, 4.0, 0)
    stem = tube([(Vec(0, -0.3, 0), 0.26), (fork, 0.16), (Vec(-0.5, 6.3, -0.9), 0.08)], 4, PINE_BARK)
    boughs = join(tube([(fork - UP * 0.3, 0.14), (end, 0)], 3, PINE_BARK)
                  for end in (Vec(2.0, 6.6, 0.5), Vec(-1.4, 6.7, 1.6)))
    return skylit(sunlit(crown, 5.4, 7.6), 0.35) + (stem + boughs).smoothed().dimmed(0.7, 6.3, 2)


def far_stone_pine() -> Mesh:
    crown = faceted([(0, 5.6), (3.4, 6.1), (2.3, 7.5), (0, HEIGHT)], 5)
    return skylit(sunlit(crown, 5.4, 7.6), 0.35) + stub(0.32, HEIGHT - 0.2, PINE_BARK)


def olive() -> Mesh:
    """Broad and loose, on a short split trunk."""
    crown = cluster([
        lump(Vec(0.1, 6.1, 0), 2.15, Vec(0.1, 1, 0.2)),
        lump(Vec(2.1, 4.9, 0.5), 1.9, Vec(0.4, 1, 0.1)),
        lump(Vec(-1.6, 5.0, 1.5), 1.85, Vec(-0.2, 1, 0.5)),
        lump(Vec(-1.4, 4.6, -1.6), 1.8, Vec(0.3, 1, -0.4)),
        lump(Vec(1.0, 5.2, -1.9), 1.6, Vec(-0.5, 1, -0.2)),
    ])
    stems = join(tube([(Vec(0, -0.4, 0), 0.55), (knee, 0.32), (end, 0)], 4, OLIVE_BARK)
                 for knee, end in ((Vec(0.4, 1.8, -0.1), Vec(2.0, 5.4, 0.4)),
                                   (Vec(-0.2, 2.0, 0.2), Vec(-1.6, 5.2, -1.0))))
    return skylit(sunlit(crown, 2.8, 7.0), 0.3) + stems.smoothed().dimmed(0.7, 4.2, 0.6)


def far_olive() -> Mesh:
    crown = faceted([(0, 3.0), (3.6, 4.3), (2.5, 6.7), (0, HEIGHT)], 5)
    return skylit(sunlit(crown, 2.8, 7.0), 0.3) + stub(0.6, HEIGHT - 1, OLIVE_BARK)


def studs(count: int, radius: float, size: float, finish: Finish) -> Mesh:
    """Small pyramids, spread over a ball by the golden angle."""
    stud = lathe([(size, radius - size * 0.6), (0, radius + size * 0.7)], 3, finish)
    return join(stud.turned(RIGHT, 25 + 100 * index / count).turned(UP, 137.5 * index)
                for index in range(count))


def fruit_tree(finish: Finish) -> Mesh:
    """Clipped to a ball."""
    ball = faceted([(0, -1), (0.64, -0.76), (1, -0.2), (0.9, 0.42), (0.5, 0.86), (0, 1)], 7)
    crown = sunlit(ball.scaled(Vec(2.5, 2.4, 2.5)).moved(UP * 5.6), 3.2, 7.4)
    fruit = skylit(studs(20, 2.42, 0.25, finish), 0.6).moved(UP * 5.6)
    return crown + fruit + lathe([(0.24, -0.3), (0.16, 3.6)], 5, BARK).smoothed()


def orange() -> Mesh:
    return fruit_tree(FRUIT)


def far_orange() -> Mesh:
    crown = faceted([(0, 3.2), (2.4, 4.5), (2.3, 6.8), (0, HEIGHT)], 5)
    return sunlit(crown, 3.2, 7.4) + stub(0.3, HEIGHT - 1, BARK)


def oleander() -> Mesh:
    """The blossom takes the paint."""
    leaves = faceted([(0.4, -0.62), (0.66, 0.02), (0, 0.62)], 5, DARK_LEAF)
    blossom = skylit(studs(8, 0.52, 0.25, LEAF), 0.8)
    return (sunlit(leaves, -0.6, 0.4) + blossom).moved(UP * 0.55)


def agave() -> Mesh:
    blade = polygon([Vec(-0.13, 0, -0.08), Vec(0.13, 0, -0.08), Vec(0, 0, -0.85)], LEAF).two_sided()
    rosette = blade.turned(RIGHT, 34).repeated(7) + blade.turned(RIGHT, 66).repeated(5)
    return skylit(rosette, 1.2).dimmed(0.7, 0, 0.5)


def lavender() -> Mesh:
    """A cushion, grey below and in flower above."""
    cushion = faceted([(0.3, -0.05), (0.44, 0.24), (0, 0.46)], 6)
    return skylit(cushion.refinished(lambda face: face.centre.y < 0.1, GREY_LEAF), 0.7)


def scrub() -> Mesh:
    """Its foot is buried, for slopes."""
    dome = faceted([(1.0, -0.5), (0.82, 0.55), (0, 1)], 5)
    large = dome.scaled(Vec(0.75, 0.62, 0.66))
    small = dome.scaled(Vec(0.5, 0.42, 0.55)).turned(UP, 30).moved(Vec(0.7, 0, 0.25))
    return skylit(sunlit(large + small, -0.1, 0.55), 0.3)


def rock() -> Mesh:
    large = faceted(SMALL_LUMP, 5).aimed(Vec(0.5, 1, 0.2)).scaled(Vec(0.7, 0.4, 0.5))
    small = faceted(LARGE_LUMP[2:], 4).scaled(Vec(0.36, 0.42, 0.3)).moved(Vec(0.6, -0.16, 0.4))
    return (large + small).where(lambda face: face.normal.y > -0.6).dimmed(0.8, 0, 0.3)


def parts() -> list[Part]:
    trees = {"palm": (palm, far_palm), "cypress": (cypress, far_cypress),
             "stone_pine": (stone_pine, far_stone_pine), "olive": (olive, far_olive),
             "orange": (orange, far_orange)}
    return [
        *(Part(f"tree_{name}", near(), 130) for name, (near, _) in trees.items()),
        *(Part(f"tree_{name}_far", far(), 26) for name, (_, far) in trees.items()),
        Part("oleander", oleander(), 40),
        Part("agave", agave(), 24),
        Part("lavender", lavender(), 24),
        Part("scrub", scrub(), 30),
        Part("rock", rock(), 30),
    ]
