"""Two turns across a rider: an oncoming motorcycle, and a cyclist beside a lorry."""

from driving import EAST, INNER, NORTH, WEST, start
from setting import Car, Scene, crossroads, side_street

SECONDS = 15
ACCIDENT_SECONDS = 13
RIDING = 55 / 3.6  # m/s
PEDALLING = 5


def turn_across() -> list[Scene]:
    pink = start(WEST, -20, INNER, 7).signal("left").go_to(-7.5, 0)
    turns = pink.until(4.6).go_to(-5.25, 3.6).turn(-90, 7).signal("").until(SECONDS, 8)
    waits = pink.until(9.2).go_to(-5.25, 3.6).turn(-90, 7).signal("").until(SECONDS, 6)
    approach = start(EAST, -111, INNER, RIDING)
    rider = approach.until(SECONDS)
    slows = approach.until(3).until(6.5, 8).until(9, 5).until(SECONDS, 13)
    accident = Scene(
        "Turn across: the oncoming motorcycle", side_street((-22, 2), 9, lanes=1),
        [Car("Pink", turns),
         Car("Rider", rider.sees_hazard(6.1, 1), "motorcycle", "#3478e0")],
        {0: "Pink waits to turn left.",
         2.8: "A motorcycle is narrow, so it seems far away.",
         6.2: "Pink turns. The rider has no room to stop.",
         9.5: "Small things arrive sooner than they seem to."}, ACCIDENT_SECONDS)
    return [
        accident,
        accident.fixed(
            "Turn across, fix 1: Pink looks twice", {"Pink": waits, "Rider": rider},
            {0: "Pink waits to turn left.",
             2.8: "A second look shows how fast the motorcycle is.",
             6.5: "Pink lets it pass.",
             9.5: "Look twice, and judge speed, not size."}),
        accident.fixed(
            "Turn across, fix 2: the rider slows", {"Rider": slows},
            {0: "The rider sees a car that wants to turn.",
             3: "It may not have seen me. The rider slows.",
             6.5: "Pink turns, and there is room.",
             9.5: "Ride as if you had not been seen."}),
    ]


def hook() -> list[Scene]:
    green, radius = 5.5, 9
    lorry = start(NORTH, -25, 3.9, 4).go_to(-19.4, 0)
    turns = lorry.until(green).signal("right").go_to(-13.6, 3.8).turn(90, radius).signal("")
    checks = (lorry.signal("right").look(60).until(green).look(60).until(green + 3.2)
              .go_to(-13.6, 4.2).turn(90, radius).signal(""))
    cyclist = start(NORTH, -34, 6.45, PEDALLING)
    alongside = cyclist.go_to(-22).go_to(-17.4, 0).until(green + 0.3).go(6, 4.4).until(SECONDS, 5)
    behind = cyclist.go_to(-32).go_to(-25.5, 0).until(green + 3).go(6, 4).until(SECONDS + 1, 5)
    accident = Scene(
        "Hook: a cyclist in a lorry's blind spot",
        crossroads(2, (25, 3, 32, 60 - green), (25, 3, 32, 28.5), (8, 17), 9),
        [Car("Pink", turns.until(SECONDS + 1, 6), "lorry"),
         Car("Cyclist", alongside, "bicycle", "#f2cb30")],
        {0: "Pink's lorry keeps wide, to turn right.",
         2.6: "A cyclist rides into the gap, and out of sight.",
         5.8: "The light turns green.",
         7.6: "Pink turns across the cyclist.",
         10: "The gap beside a lorry is where it turns."}, ACCIDENT_SECONDS,
        shows_blind_spots=True)
    return [
        accident,
        accident.fixed(
            "Hook, fix 1: Pink watches the mirror", {"Pink": checks.until(SECONDS + 1, 5)},
            {0: "Pink signals early, and watches the mirror.",
             2.6: "A cyclist goes in, and does not come out.",
             5.8: "Pink waits until the cyclist is in view again.",
             10: "Count them in, and count them out."}),
        accident.fixed(
            "Hook, fix 2: the cyclist stays behind", {"Cyclist": behind},
            {0: "The cyclist sees a lorry keeping wide.",
             2.6: "The cyclist waits behind it, in its mirror.",
             5.8: "Pink turns across an empty gap.",
             10: "Never ride up the inside of a lorry."}),
    ]
