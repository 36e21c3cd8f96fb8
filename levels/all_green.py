"""Eight rocket ships at a crossroads whose lights all show green."""

from dataclasses import dataclass

from driving import EAST, INNER, NORTH, OUTER, SOUTH, WEST, Drive, start
from setting import GREEN, Car, Scene, crossroads

SECONDS = 9
FULL_SPEED = 16  # m/s
RUN_UP = 68  # metres
BRAKING_DISTANCE = 28
SWERVE = 18  # metres from one side of a weave to the other


@dataclass(frozen=True)
class Lane:
    middle: float  # each of these is in metres to the right of the centre line
    feint: float
    apex: float
    stop: float  # metres short of the middle of the junction


# Ships that keep wide of the middle, and reach it together, pass like the blades of a pinwheel.
INSIDE = Lane(INNER, feint=0.2, apex=4.2, stop=2.1)
OUTSIDE = Lane(OUTER, feint=3.4, apex=7.2, stop=4.2)


@dataclass(frozen=True)
class Ship:
    name: str
    heading: float
    lane: Lane
    lag: float  # metres

    def sets_off(self) -> Drive:
        return start(self.heading, -RUN_UP - self.lag, self.lane.middle, FULL_SPEED)

    def stops(self) -> Drive:
        return (self.sets_off().until(1).look(-50).until(1.6).look(50)
                .go_to(-self.lane.stop - BRAKING_DISTANCE).go(BRAKING_DISTANCE, 0).until(SECONDS))

    def weaves(self) -> Drive:
        lane = self.lane
        drive = self.sets_off().go_to(-2 * SWERVE)
        line = (lane.middle, lane.feint, lane.apex, lane.feint, lane.middle)
        for here, there in zip(line, line[1:]):
            drive = drive.go(SWERVE, right=there - here)
        return drive.until(SECONDS)


SHIPS = (
    Ship("Pink", NORTH, INSIDE, 0), Ship("Blue", EAST, INSIDE, 0.6),
    Ship("Green", SOUTH, INSIDE, 0.2), Ship("Yellow", WEST, INSIDE, 0.9),
    Ship("Orange", NORTH, OUTSIDE, 2.6), Ship("Purple", EAST, OUTSIDE, 2),
    Ship("Red", SOUTH, OUTSIDE, 3), Ship("Teal", WEST, OUTSIDE, 2.3),
)


def all_green() -> list[Scene]:
    accident = Scene(
        "All green: everyone has the right of way",
        crossroads(2, GREEN, GREEN, (0, 2), 6.2, open_corners=True),
        [Car(ship.name, ship.sets_off().until(SECONDS), "rocket") for ship in SHIPS],
        {0: "The lights fail: all show green.",
         2.2: "Eight pilots trust the light. None looks.",
         5: "A green light lets you go. It does not clear the road."}, SECONDS, impact="hulls")
    return [
        accident,
        accident.fixed(
            "All green, fix 1: everyone looks", {ship.name: ship.stops() for ship in SHIPS},
            {0: "Green or not, every pilot looks.",
             2.4: "Each sees the others coming, and brakes hard.",
             5.8: "A muddle, but nobody is hurt. Look before every junction."}),
        accident.fixed(
            "All green, fix 2: everyone weaves", {ship.name: ship.weaves() for ship in SHIPS},
            {0: "Suppose each pilot knew every other's plan.",
             2.6: "All swerve at once, and none is touched.",
             5.6: "Rocket ships can do this. Cars cannot: use the brakes."}),
    ]
