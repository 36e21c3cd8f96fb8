"""What a driver sees of their own vehicle."""

from bodywork import Design, plain_hull, walls
from fittings import GLASS
from mesh import Finish, Mesh, join
from shapes import box, circle, disc, lathe, polygon, sheet, soft_box
from vector import BACK, Vec, rgb

LINING = Finish("matte", rgb(0xB4B0AA))
FASCIA = Finish("matte", rgb(0x4A4E58))
LEATHER = Finish("matte", rgb(0x30333A))
DIAL = Finish("glow", rgb(0x4C7080))


def controls(eye: Vec) -> Mesh:
    """The steering wheel and the dials behind it."""
    rim = lathe([(0.155, 0), (0.172, -0.018), (0.19, 0), (0.172, 0.018), (0.155, 0)], 18, LEATHER)
    wheel = rim.smoothed() + box(Vec(0.32, 0.02, 0.07), LEATHER)
    dials = disc(0.04, 12, DIAL).aimed(BACK).moved(Vec(0.06, 0, 0.072)).paired()
    binnacle = soft_box(Vec(0.32, 0.13, 0.14), 0.03, LEATHER) + dials
    return (wheel.aimed(Vec(0, 0.35, 1)).moved(eye + Vec(0, -0.4, -0.55))
            + binnacle.moved(eye + Vec(0, -0.335, -0.74)))


def dashboard(half_width: float, front: Vec, eye: Vec) -> Mesh:
    edge = eye + Vec(0, -0.33, -0.74)
    profile = [(edge.y - 0.6, edge.z), (edge.y - 0.05, edge.z + 0.03), (edge.y, edge.z),
               (front.y - 0.05, min(front.z, edge.z - 0.05))]
    return sheet([[Vec(x, y, z) for x in (-half_width, half_width)] for y, z in profile],
                 FASCIA).smoothed()


def hoop(radius: float, centre: Vec) -> Mesh:
    """An upright ring across the vehicle, to be seen from within."""
    rings = [circle(radius, y, 16) for y in (0.02, -0.02)]
    band = sheet([[*ring, ring[0]] for ring in rings], LINING)
    return band.aimed(BACK).moved(centre)


def cockpit(design: Design) -> Mesh:
    """It uses the cabin's own pillars, so the driver has the true blind spots."""
    posts, eye = design.posts, design.eye
    pillars = walls(posts).where(lambda face: face.material != GLASS.material).finished(LINING)
    ceiling = polygon([post.head for post in posts], LINING)
    feet = [post.foot for post in posts]
    floor = [Vec(foot.x, eye.y - 0.95, foot.z) for foot in feet]
    tub = sheet([floor, feet], FASCIA) + polygon(floor[::-1], LEATHER)
    seat = soft_box(Vec(0.48, 0.6, 0.14), 0.05, LEATHER).moved(eye + Vec(0, -0.55, 0.3))
    deck = plain_hull(design.stations, (2, 3, 4)).where(lambda face: face.normal.y > 0.1)
    bonnet = deck.clipped(lambda point: point.z - feet[1].z)
    boot = deck.clipped(lambda point: feet[-2].z - point.z)
    half = pillars.two_sided() + ceiling + tub + seat
    return join([half.paired(), bonnet, boot, dashboard(design.half_width - 0.1, feet[0], eye),
                 controls(eye)])
