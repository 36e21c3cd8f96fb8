"""What a lesson's scene is made of, and the streets that the lessons share."""

from __future__ import annotations

from dataclasses import dataclass, replace

from driving import EAST, LANE, NORTH, SOUTH, WEST, Drive, Point, beside

ROAD_REACH = 220  # metres from the origin: far out of any view
ZEBRA_BACK = 7  # metres from the other road's kerb line to the far edge of a zebra
STOP_LINE_BACK = ZEBRA_BACK + 1
CAR_NOSE = 2.25  # metres ahead of a car's centre

BUILDING_BACK = 5  # metres from the kerb
BUILDING_SHAPES = ((18, 14, 10), (13, 12, 7), (22, 16, 13), (15, 13, 9), (19, 12, 6))
ALLEY = 2
ROW_REACH = 110

# The game paints a car to match any of these names.
COLOUR_NAMES = ("Pink", "Blue", "Green", "Yellow", "Red", "Orange", "Purple", "Teal", "Silver")
BYSTANDER_COLOURS = ("#c9ccd1", "#8d939c", "#e6e2d8", "#a39a8a", "#6f7a86")

Phases = tuple[float, float, float, float]  # seconds of green, yellow and red, and the offset
GREEN: Phases = (25, 3, 32, 2)
JUST_RED: Phases = (25, 3, 32, 29)
NEARLY_GREEN: Phases = (25, 3, 32, 59)


@dataclass(frozen=True)
class Road:
    ends: tuple[Point, Point]
    lanes: int
    parking: float = 0  # metres beyond the lanes, on each side


@dataclass(frozen=True)
class Sign:
    position: Point
    heading: float
    reach: float
    phases: Phases | None  # a stop sign has none


@dataclass(frozen=True)
class Building:
    corners: tuple[Point, Point]
    height: float


@dataclass(frozen=True)
class Car:
    name: str
    drive: Drive
    body: str = "car"
    colour: str | None = None  # or else the one that it is named after, or a dull one


@dataclass(frozen=True)
class Setting:
    roads: list[Road]
    signs: list[Sign]
    buildings: list[Building]
    centre: Point  # of the plan
    scale: float  # points to the metre


@dataclass(frozen=True)
class Scene:
    title: str
    setting: Setting
    cars: list[Car]  # the first is selected
    captions: dict[float, str]  # by the time at which each takes over from the last
    seconds: float
    impact: str = "rigid"
    shows_blind_spots: bool = False
    surface: str | None = None

    def fixed(self, title: str, drives: dict[str, Drive], captions: dict[float, str]) -> Scene:
        """The same scene, but for what the named drivers do."""
        cars = [replace(car, drive=drives.get(car.name, car.drive)) for car in self.cars]
        return replace(self, title=title, cars=cars, captions=captions)


def through_road(heading: float, lanes: int) -> Road:
    return Road((beside(heading, -ROAD_REACH, 0), beside(heading, ROAD_REACH, 0)), lanes)


def sign(heading: float, lanes: int, crossed_lanes: int, phases: Phases | None = None) -> Sign:
    """For traffic that comes to the junction at the origin on that heading."""
    back = crossed_lanes * LANE + STOP_LINE_BACK
    return Sign(beside(heading, -back, lanes * LANE), heading, lanes * LANE, phases)


def row(heading: float, first: float, lanes: int, side: int, shape: int) -> list[Building]:
    """Buildings on the right (side 1) or left (-1) of a road, from `first` metres along it."""
    buildings = []
    along, front = first, lanes * LANE + BUILDING_BACK
    while along < ROW_REACH:
        length, depth, height = BUILDING_SHAPES[shape % len(BUILDING_SHAPES)]
        corners = (beside(heading, along, side * front),
                   beside(heading, along + length, side * (front + depth)))
        buildings.append(Building(corners, height))
        along += length + ALLEY
        shape += 1
    return buildings


def block(heading: float, lanes: int, right_lanes: int, shape: int) -> list[Building]:
    """Both fronts of the block between the arm on that heading and the next one clockwise.

    The building on the corner comes first.
    """
    corner_depth = BUILDING_SHAPES[shape % len(BUILDING_SHAPES)][1]
    past_corner = lanes * LANE + BUILDING_BACK + corner_depth + ALLEY
    return (row(heading, right_lanes * LANE + BUILDING_BACK, lanes, 1, shape)
            + row(heading + 90, past_corner, right_lanes, -1, shape + 2))


def crossroads(lanes: int, north_south: Phases, east_west: Phases, centre: Point, scale: float,
               open_corners: bool = False) -> Setting:
    arms = (NORTH, EAST, SOUTH, WEST)
    signs = [sign(arm, lanes, lanes, east_west if arm in (EAST, WEST) else north_south)
             for arm in arms]
    buildings = [building for shape, arm in enumerate(arms)
                 for building in block(arm, lanes, lanes, shape)[1 if open_corners else 0:]]
    return Setting([through_road(NORTH, lanes), through_road(EAST, lanes)], signs, buildings,
                   centre, scale)


def avenue(centre: Point, scale: float) -> Setting:
    """Two lanes each way, east and west."""
    buildings = row(EAST, -ROW_REACH, 2, -1, 0) + row(EAST, -ROW_REACH, 2, 1, 2)
    return Setting([through_road(EAST, 2)], [], buildings, centre, scale)


def parked_street(centre: Point, scale: float) -> Setting:
    """One lane each way, east and west, with room to park at both kerbs."""
    return replace(avenue(centre, scale), roads=[replace(through_road(EAST, 1), parking=2)])


def side_street(centre: Point, scale: float, lanes: int = 2) -> Setting:
    """A road east and west, joined from the south by a street with a stop sign."""
    roads = [through_road(EAST, lanes), Road(((0, 0), (0, ROAD_REACH)), 1)]
    buildings = (row(EAST, -ROW_REACH, lanes, -1, 0) + block(EAST, lanes, 1, 1)
                 + block(SOUTH, 1, lanes, 3))
    return Setting(roads, [sign(NORTH, 1, lanes)], buildings, centre, scale)
