"""Two lessons in stopping distance: a child who runs out, and following closely in the rain."""

from driving import EAST, INNER, LANE, NORTH, OUTER, WEST, Drive, start
from setting import CAR_NOSE, STOP_LINE_BACK, Car, Scene, crossroads, parked_street

SECONDS = 13
FIFTY, THIRTY = 50 / 3.6, 30 / 3.6  # m/s
ALERT, SURPRISED = 1, 1.5  # seconds of reaction
RUNNING = 2.5  # m/s
PARKED = 4.45  # metres from the centre line


def passing(x: float, time: float, lane: float, speed: float) -> Drive:
    """Eastwards, with its nose at `x` at that time."""
    return start(EAST, x - CAR_NOSE - speed * time, lane, speed)


def step_out() -> list[Scene]:
    seen, room = 4, 14.7  # when Pink first sees the child, and the metres that are left

    def pink(speed: float) -> Drive:
        return passing(-room, seen, 1.4, speed).until(SECONDS).sees_hazard(seen, ALERT)

    child = start(NORTH, -6.3, 0).until(seen - 1.38)
    runs = child.go(0.7, RUNNING).go(11.4).go(0.6, 0)
    looks = (child.go(0.7, 1.8).go(0.9).go(0.6, 0).look(-80).until(8).look(80).until(9)
             .look(-80).until(SECONDS))
    parked = [Car("Van", start(EAST, -3.6, PARKED).until(SECONDS), "van"),
              *(Car(f"Parked {n}", start(heading, along, PARKED)) for n, (heading, along) in
                enumerate([(EAST, -10.2), (EAST, -21), (EAST, 24), (WEST, -12), (WEST, 33)], 1))]
    accident = Scene(
        "Step out: a child at 50 km/h", parked_street((-14, 1), 11),
        [Car("Pink", pink(FIFTY)), Car("Child", runs, "child", "#f2cb30"), *parked],
        {0: "Pink passes parked cars at 50 km/h.",
         3.8: "A child runs out, 15 m ahead.",
         6.4: "Thinking alone takes 14 m, so the brakes come too late.",
         10: "Parked vehicles hide children."}, SECONDS, shows_blind_spots=True)
    return [
        accident,
        accident.fixed(
            "Step out, fix 1: Pink does 30 km/h", {"Pink": pink(THIRTY)},
            {0: "Pink cannot see past the van, so does 30 km/h.",
             3.8: "The same child, just as near.",
             6.4: "Pink stops in 13 m, where 50 km/h needed 28.",
             10: "Be able to stop for what you cannot see."}),
        accident.fixed(
            "Step out, fix 2: the child looks", {"Child": looks},
            {0: "Pink is as fast as before.",
             3.8: "The child stops at the van's edge, and looks.",
             7: "Pink could not have stopped in time.",
             10: "Stop, look and listen, away from parked cars."}),
    ]


def tailgate() -> list[Scene]:
    yellow, line = 4, -(2 * LANE + STOP_LINE_BACK)
    blue_nose = line - 39  # as the light changes: just enough to stop on a wet road

    def behind(seconds: float) -> Drive:
        return passing(blue_nose - 2 * CAR_NOSE - seconds * FIFTY, yellow, INNER, FIFTY)

    blue = passing(blue_nose, yellow, INNER, FIFTY)
    moves_over = blue.signal("right").until(1).go(40, right=OUTER - INNER).signal("")
    keeps_back = behind(4).go_to(line - 58).go(49, 0)
    accident = Scene(
        "Tailgate: too close in the rain",
        crossroads(2, (25, 3, 32, 48), (25, 3, 32, 25 - yellow), (-58, 2), 7.5),
        [Car("Pink", behind(0.6).until(SECONDS).sees_hazard(yellow + ALERT, SURPRISED)),
         Car("Blue", blue.until(SECONDS).sees_hazard(yellow, ALERT)),
         Car("Van", start(WEST, -28, OUTER, 11).until(SECONDS), "van")],
        {0: "In the rain, Pink is 0.6 seconds behind Blue.",
         4: "The light changes, and Blue brakes.",
         6.6: "Pink needs 1.5 seconds just to reach the brake.",
         10: "A wet road nearly doubles the braking distance."}, SECONDS, surface="wet")
    return [
        accident,
        accident.fixed(
            "Tailgate, fix 1: Pink leaves four seconds", {"Pink": keeps_back},
            {0: "Two seconds in the dry, and four in the wet.",
             4: "The light changes, and Blue brakes.",
             6.6: "Pink has time to see it, and slows gently.",
             10: "A gap is time to think."}),
        accident.fixed(
            "Tailgate, fix 2: Blue lets Pink by",
            {"Blue": moves_over.until(SECONDS).sees_hazard(yellow, ALERT)},
            {0: "Blue sees Pink close behind, and moves over.",
             4: "The light changes, and both brake.",
             6.6: "Pink slides over the line, but hits nobody.",
             10: "Let a tailgater go. Never brake to teach one."}),
    ]
