"""A tin toy robot, 8.8 m tall. Each part is built about its own pivot.

Pivots, each from its parent's; the left leg and shoulder mirror the right:

    hips       on the ground
    leg        (0.81, 2.9, 0.15) from the hips
    torso      (0, 3.5, 0)       from the hips
    head       (0, 2.65, 0)      from the torso
    upper arm  (1.78, 2.0, 0)    from the torso
    forearm    (0, -1.3, 0)      from the upper arm
    hand       (0, -1.3, 0)      from the forearm
"""

from mesh import Finish, Mesh, Part, join
from shapes import (ball, box, capped, disc, lathe, loft, plaque, polygon, rectangle, sheet,
                    soft_box)
from vector import AHEAD, BACK, DOWN, RIGHT, UP, Vec, rgb

PANEL = Finish("paint", rgb(0xFFFFFF))
STEEL = Finish("metal", rgb(0xC9CFD8))
RUBBER = Finish("matte", rgb(0x3A3F4B))
CREAM = Finish("gloss", rgb(0xF7F0DE))
RED = Finish("gloss", rgb(0xE8483A))
BRASS = Finish("metal", rgb(0xF2BE4A))
SCREEN = Finish("gloss", rgb(0x18222F))
EYE_LIGHT = Finish("glow", rgb(0x8CF2FF))
BEACON = Finish("glow", rgb(0xFF5C48))
BUTTONS = [Finish("glow", rgb(code)) for code in (0xFF6A55, 0xFFD34E, 0x6FE58A)]

LIMB_LENGTH = 1.3
LEG_PIVOT = Vec(0, 2.9, 0.15)
HEAD_SIZE, HEAD_CENTRE = Vec(2.3, 1.6, 1.8), Vec(0, 0.98, 0)
CHEST_FRONT = -1.0


def on_front(flat: Mesh, x: float, y: float, z: float) -> Mesh:
    """Stands up a shape built facing +y, so that it faces ahead and its +z points up."""
    return flat.aimed(AHEAD).moved(Vec(x, y, z))


def hips() -> Mesh:
    return soft_box(Vec(2.6, 0.72, 1.6), 0.2, STEEL).moved(Vec(0, 3.1, 0))


def leg() -> Mesh:
    sole = loft([rectangle(0.7, 1.5, 0, 0.25), rectangle(0.7, 1.5, 0.2, 0.25)], RUBBER)
    toe_cap = [point + BACK * 0.22 for point in rectangle(0.52, 1.08, 0.85, 0.25)]
    boot = loft([rectangle(0.7, 1.5, 0.2, 0.25), rectangle(0.68, 1.46, 0.55, 0.27), toe_cap], RED)
    foot = (sole + boot + polygon(toe_cap, RED)).smoothed(crease=50).scaled(Vec(0.96, 1, 1))
    shin = lathe([(0.62, 0.85), (0.5, 1.85), (0.34, 1.9), (0.34, 2.15), (0.47, 2.2), (0.5, 2.9)], 8,
                 [PANEL, STEEL, RUBBER, STEEL, PANEL]).smoothed(crease=50)
    return (foot + shin.moved(BACK * LEG_PIVOT.z)).moved(LEG_PIVOT * -1)


def chest_panel() -> Mesh:
    front = CHEST_FRONT
    dial = lathe([(0.42, 0), (0.34, 0.07)], 10, BRASS).smoothed()
    dial += disc(0.34, 10, SCREEN).moved(UP * 0.07)
    needle = polygon([Vec(-0.05, 0.09, -0.08), Vec(0, 0.09, 0.3), Vec(0.05, 0.09, -0.08)], BEACON)
    slots = join(on_front(plaque(0.66, 0.1, 0, RUBBER), -0.48, y, front - 0.05)
                 for y in (1.55, 1.75, 1.95))
    buttons = join(on_front(disc(0.15, 8, light), x, 1.0, front - 0.05)
                   for x, light in zip((0.52, 0, -0.52), BUTTONS))
    return (on_front(plaque(2.1, 1.62, 0.18, CREAM), 0, 1.47, front - 0.025) + slots + buttons
            + on_front(dial + needle.turned(UP, -35), 0.45, 1.75, front - 0.025))


def winding_key() -> Mesh:
    shaft = lathe([(0.13, 0), (0.13, 0.55)], 6, BRASS).smoothed().aimed(BACK)
    bow = lathe([(0.17, -0.06), (0.42, -0.06), (0.42, 0.06), (0.17, 0.06), (0.17, -0.06)], 8, BRASS)
    bows = bow.moved(Vec(0.36, 0, 0.72)).paired().turned(BACK, 60)
    return (shaft + bows).moved(Vec(0, 1.55, 1.0))


def torso() -> Mesh:
    waist = lathe([(0.62, -0.15), (0.76, 0.13), (0.66, 0.4)], 10, RUBBER).smoothed()
    chest = soft_box(Vec(2.9, 2.3, 2.0), 0.3, PANEL).moved(Vec(0, 1.45, 0))
    return waist + chest.dimmed(0.85, 0.3, 1.8) + chest_panel() + winding_key()


def smile() -> Mesh:
    """An arc that hangs below the origin, once `on_front` has stood it up."""
    arc = [AHEAD.turned(UP, degrees) for degrees in range(-45, 46, 15)]
    return sheet([[point * radius for point in arc] for radius in (0.6, 0.48)], EYE_LIGHT)


def head() -> Mesh:
    front = -HEAD_SIZE.z / 2
    neck = lathe([(0.5, -0.12), (0.42, 0.25)], 8, RUBBER).smoothed()
    skull = soft_box(HEAD_SIZE, 0.28, PANEL).moved(HEAD_CENTRE)
    visor = loft([rectangle(0.98, 0.63, -0.14, 0.24), rectangle(0.96, 0.61, 0.07, 0.24),
                  rectangle(0.87, 0.52, 0.07, 0.2)], CREAM).smoothed(crease=50)
    visor += plaque(1.74, 1.04, 0.2, SCREEN).moved(UP * 0.07)
    eye = disc(0.2, 12, EYE_LIGHT).scaled(Vec(0.9, 1, 1.15))
    ear = lathe([(0.42, 0), (0.36, 0.2), (0, 0.3)], 10, [STEEL, RED]).smoothed(crease=50)
    antenna = lathe([(0.26, 1.78), (0.06, 1.95), (0.04, 2.35)], 5, STEEL).smoothed()
    side = on_front(eye, 0.42, 1.14, front - 0.1) + ear.aimed(RIGHT).moved(Vec(1.15, 0.98, 0))
    return (neck + skull + on_front(visor, 0, 0.98, front) + side.paired() + antenna
            + on_front(smile(), 0, 1.17, front - 0.1)
            + ball(0.2, 8, 4, BEACON).moved(UP * 2.45))


def hat() -> Mesh:
    """A cowboy's hat and neckerchief, about the head's pivot."""
    felt = Finish("matte", rgb(0xB07840))

    def curled(radius: float, height: float) -> list[Vec]:
        ring = [AHEAD.turned(UP, -30 * i) * radius for i in range(12)]
        return [Vec(point.x, height + 0.035 * abs(point.x) ** 3.4, point.z) for point in ring]

    brim = loft([curled(0.6, 1.66), curled(1.6, 1.66), curled(2.2, 1.68), curled(2.2, 1.76),
                 curled(1.6, 1.78), curled(0.9, 1.8)], felt)
    crown = lathe([(1.12, 1.76), (1.08, 2.08), (0.92, 3.2), (0.6, 3.35), (0, 3.1)], 12,
                  [RED, felt, felt, felt])
    scarf = lathe([(0.95, -0.08), (1.05, 0.1), (0.8, 0.22)], 10, RED)
    bib = polygon([Vec(0.8, 0, 0), Vec(0, 0, -0.75), Vec(-0.8, 0, 0)], RED)
    return (brim + crown + scarf).smoothed(crease=50) + on_front(bib, 0, 0.1, -1.14)


def upper_arm() -> Mesh:
    sleeve = lathe([(0.24, -LIMB_LENGTH), (0.27, -0.3)], 8, STEEL).smoothed()
    return ball(0.52, 10, 6, RED) + sleeve


def forearm() -> Mesh:
    gauntlet = lathe([(0, -1.1), (0.45, -1.1), (0.33, -0.25), (0, -0.15)], 10, PANEL)
    return ball(0.35, 8, 5, RUBBER) + gauntlet.smoothed(crease=50)


def finger(degrees: float, length: float) -> Mesh:
    digit = lathe([(0.15, 0.2), (0.14, length - 0.08), (0, length)], 5, CREAM).smoothed()
    return digit.aimed(Vec(0, -1, -0.1)).turned(BACK, degrees).moved(DOWN * 0.5)


def hand() -> Mesh:
    palm = ball(1, 10, 4, CREAM).scaled(Vec(0.48, 0.22, 0.46)).aimed(AHEAD).moved(DOWN * 0.55)
    fingers = finger(0, 0.95) + (finger(25, 0.9) + finger(68, 0.72)).paired()
    return ball(0.27, 6, 3, RUBBER) + palm + fingers


def far_block(size: Vec, centre: Vec, finish: Finish) -> Mesh:
    return box(size, finish).moved(centre)


def far_limb(top: float, bottom: float, finish: Finish) -> Mesh:
    """A four-sided sleeve, given its radius at the pivot and at the far end."""
    return lathe([(bottom, -LIMB_LENGTH), (top, 0)], 4, finish).smoothed()


def far_leg() -> Mesh:
    foot = capped([rectangle(0.67, 1.5, 0), rectangle(0.58, 1.25, 0.8)], RED)
    shin = lathe([(0.7, 0.8), (0.55, 2.9)], 4, PANEL).smoothed()
    return (foot + shin.moved(BACK * LEG_PIVOT.z)).moved(LEG_PIVOT * -1)


def far_torso() -> Mesh:
    return (far_block(Vec(2.8, 2.3, 2.0), UP * 1.45, PANEL).dimmed(0.85, 0.3, 1.8)
            + lathe([(0.9, -0.1), (0.9, 0.3)], 4, RUBBER)
            + on_front(plaque(2.0, 1.55, 0, CREAM), 0, 1.47, CHEST_FRONT - 0.06)
            + on_front(disc(0.42, 5, SCREEN), 0.45, 1.75, CHEST_FRONT - 0.12))


def far_head() -> Mesh:
    front = -HEAD_SIZE.z / 2
    eyes = on_front(plaque(0.32, 0.4, 0, EYE_LIGHT), 0.42, 1.14, front - 0.12).paired()
    grin = polygon([Vec(0.4, 0, 0.1), Vec(0.2, 0, -0.08), Vec(-0.2, 0, -0.08), Vec(-0.4, 0, 0.1)],
                   EYE_LIGHT)
    antenna = lathe([(0.03, 1.78), (0.18, 2.45), (0, 2.65)], 3, [STEEL, BEACON])
    return (far_block(HEAD_SIZE, HEAD_CENTRE, PANEL) + eyes + antenna
            + lathe([(0.55, -0.1), (0.55, 0.2)], 3, RUBBER)
            + on_front(plaque(1.74, 1.04, 0, SCREEN), 0, 0.98, front - 0.06)
            + on_front(grin, 0, 0.66, front - 0.12))


def speck() -> Mesh:
    """The whole of it, for when it is a few pixels tall."""
    legs = lathe([(0.85, 0), (0.5, 3.6)], 3, STEEL).moved(Vec(0.8)).paired()
    chest = far_block(Vec(3.6, 2.6, 2.0), UP * 4.8, PANEL).without_side(DOWN).dimmed(0.8, 3.5, 6)
    skull = far_block(HEAD_SIZE, HEAD_CENTRE + UP * 6.2, PANEL).without_side(DOWN)
    return legs + chest + skull.refinished(lambda face: face.normal.z < -0.5, SCREEN)


def parts() -> list[Part]:
    """With each limb counted twice, the budgets come to 1,800 near and 240 far, hatless."""
    far_hand = ball(1, 4, 3, CREAM).scaled(Vec(0.85, 0.72, 0.3)).moved(DOWN * 0.62)
    return [
        Part("robot_hat", hat(), 260),
        Part("robot_hips", hips(), 50),
        Part("robot_leg", leg(), 140),
        Part("robot_torso", torso(), 300),
        Part("robot_head", head(), 280),
        Part("robot_upper_arm", upper_arm(), 140),
        Part("robot_forearm", forearm(), 130),
        Part("robot_hand", hand(), 180),
        Part("robot_speck", speck(), 32),
        Part("robot_hips_far", far_block(Vec(2.5, 0.72, 1.5), UP * 3.1, STEEL), 12),
        Part("robot_leg_far", far_leg(), 20),
        Part("robot_torso_far", far_torso(), 32),
        Part("robot_head_far", far_head(), 44),
        Part("robot_upper_arm_far", ball(0.6, 4, 3, RED) + far_limb(0.3, 0.3, STEEL), 24),
        Part("robot_forearm_far", far_limb(0.36, 0.5, PANEL), 12),
        Part("robot_hand_far", far_hand, 16),
    ]
