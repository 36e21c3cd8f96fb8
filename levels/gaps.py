"""Two left turns through a gap in a queue, which hides the lane beyond it."""

from dataclasses import replace

from driving import EAST, INNER, LANE, NORTH, OUTER, WEST, Drive, start
from setting import CAR_NOSE, STOP_LINE_BACK, Car, Scene, side_street

SECONDS = 15
ACCIDENT_SECONDS = 12.5  # it is over sooner than a fix
FLOWING = 12  # m/s, in the lane that has no queue
LENGTHS = {"car": 4.5, "van": 5.4, "bus": 11}
QUEUE_SPACING = 1.6  # metres between bumpers


def queue(lane: float, edge: float, vehicles: list[tuple[str, str]]) -> list[Car]:
    """Names and bodies, facing east, in order away from the edge of the gap at x = `edge`.

    Those short of the gap are seen to roll up and stop, one after another.
    """
    away = 1 if edge > 0 else -1
    cars = []
    for place, (name, body) in enumerate(vehicles):
        x, roll = edge + away * LENGTHS[body] / 2, 3 + place * 0.6
        drive = start(EAST, x, lane) if edge > 0 else start(EAST, x - roll, lane, 3).go(roll, 0)
        cars.append(Car(name, drive.until(ACCIDENT_SECONDS) if place == 0 else drive, body))
        edge += away * (LENGTHS[body] + QUEUE_SPACING)
    return cars


def numbered(first: int, last: int) -> list[tuple[str, str]]:
    return [(f"Queue {n}", "van" if n % 5 == 3 else "car") for n in range(first, last + 1)]


def green_reaching(x: float, time: float, lane: float) -> Drive:
    return start(EAST, x - FLOWING * time, lane, FLOWING)


def pop_right() -> list[Scene]:
    at_the_line = -(2 * LANE + STOP_LINE_BACK + CAR_NOSE)
    pink = start(NORTH, at_the_line - 3, INNER, 4).signal("left").go(3, 0).until(2)
    pops = pink.look(-40).go_to(-6.25, 5.5).turn(-90, 8).signal("").until(SECONDS, 11)
    creeps = (pink.go_to(-12, 4).look(-50).go_to(-6.1, 0).look(-80).until(8.3).look(-80)
              .go(0.85, 1.4).look(-80).go(1, 3).look(60).turn(-90, 6).signal("")
              .until(SECONDS, 6))
    green = green_reaching(-2, 6.7, INNER)
    slows = green.until(3.4).look(20).until(6.4, 3).look(20).until(8.4).until(SECONDS, 11)
    waiting = (queue(OUTER, -4, [("Bus", "bus"), ("Van", "van"), *numbered(1, 6)])
               + queue(OUTER, 6, numbered(7, 14)))
    accident = Scene(
        "Pop right: out through a gap", side_street((-8, 6), 13),
        [Car("Pink", pops), Car("Green", green.until(SECONDS)), *waiting],
        {0: "The queuing bus leaves Pink a gap.",
         3: "But the bus hides the inner lane, which is moving.",
         6.4: "Pink pops out, and Green cannot stop.",
         9: "A driver who lets you through speaks for one lane only."},
        SECONDS, shows_blind_spots=True)
    return [
        replace(accident, seconds=ACCIDENT_SECONDS),
        accident.fixed(
            "Pop right, fix 1: Pink creeps", {"Pink": creeps},
            {0: "Pink cannot see past the bus, so expects a car.",
             3.5: "Pink edges forward, ready to stop.",
             6.4: "There goes Green.",
             8.3: "Pink creeps on until every lane is in view.",
             11.5: "Enter only road that you can see is clear."}),
        accident.fixed(
            "Pop right, fix 2: Green slows", {"Green": slows},
            {0: "Green has a clear lane, beside a standing queue.",
             3.2: "That gap is there for someone. Green brakes.",
             6.4: "Out comes Pink, and Green can give way.",
             9.5: "Pass a queue slowly enough to stop for what it hides."}),
    ]


def pop_left() -> list[Scene]:
    pink = start(WEST, -17, INNER, 6).signal("left").go_to(-8.5, 0).until(3.4)
    pops = pink.go_to(-5.25, 4.2).turn(-90, 7).signal("").until(SECONDS, 9)
    creeps = (pink.go_to(-6, 2.6).turn(-45, 6).look(45).go(1.8, 0).look(45).until(9.2).look(45)
              .go(0.7, 1.8).look(60).turn(-45, 6).signal("").until(SECONDS, 7))
    green = green_reaching(-4, 7.2, OUTER)
    slows = green.until(3.6).look(-20).until(6.6, 3).look(-20).until(8.8).until(SECONDS, 11)
    waiting = (queue(INNER, -4.6, [("Blue", "van"), ("Bus", "bus"), *numbered(1, 6)])
               + queue(INNER, 6.5, numbered(7, 14)))
    accident = Scene(
        "Pop left: across through a gap", side_street((-2, 4), 13),
        [Car("Pink", pops), Car("Green", green.until(SECONDS)), *waiting],
        {0: "The inner lane is queuing, and Blue leaves Pink a gap.",
         3.5: "Van and bus hide the moving kerb lane.",
         6.6: "Pink pops out, and Green cannot stop.",
         9.4: "Blue's kindness said nothing about the next lane."},
        SECONDS, shows_blind_spots=True)
    return [
        replace(accident, seconds=ACCIDENT_SECONDS),
        accident.fixed(
            "Pop left, fix 1: Pink creeps", {"Pink": creeps},
            {0: "Pink cannot see past Blue, so expects a car.",
             3.5: "Pink noses into the gap, ready to stop.",
             6.8: "There goes Green.",
             8.8: "Pink creeps on until every lane is in view.",
             11.8: "Cross lane by lane, and look afresh for each."}),
        accident.fixed(
            "Pop left, fix 2: Green slows", {"Green": slows},
            {0: "Green has a clear lane, beside a standing queue.",
             3.4: "That gap is there for someone. Green brakes.",
             6.6: "Across comes Pink, and Green can give way.",
             9.8: "If others stop and you cannot see why, slow down."}),
    ]
