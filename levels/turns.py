"""Two bad turns at a small crossroads, each into a car that waits at a red light."""

from driving import EAST, INNER, LANE, NORTH, WEST, Drive, start
from setting import CAR_NOSE, JUST_RED, NEARLY_GREEN, STOP_LINE_BACK, Car, Scene, crossroads

SECONDS = 13
AT_THE_LINE = -(LANE + STOP_LINE_BACK + CAR_NOSE)


def waits_badly(heading: float) -> Drive:
    """On the crossing, and against the centre line."""
    return start(heading, -27, INNER, 8).go_to(-14, 4.2, right=-0.7).go_to(-9.25, 0)


def waits_well(heading: float) -> Drive:
    """A metre short of the crossing, and near the kerb."""
    return start(heading, -27, INNER, 8).go_to(-16, 3.3, right=0.6).go_to(AT_THE_LINE, 0)


def second_in_line(indicator: str) -> Drive:
    return start(NORTH, AT_THE_LINE - 7, INNER).signal(indicator).until(1.7)


def bystanders(van_heading: float) -> list[Car]:
    return [Car("Van", start(van_heading, AT_THE_LINE - 0.8, 2), "van"),
            Car("Silver", start(NORTH, AT_THE_LINE - 0.3, INNER).until(1.2).until(5, 11)
                .until(SECONDS))]


def chop() -> list[Scene]:
    pink = second_in_line("left")
    cuts = pink.go_to(-14, 6).turn(-90, 14.8).signal("").go(14, 8, right=0.95).until(SECONDS, 11)
    rounds = (pink.go_to(-15, 4.5).go_to(-3.7, 4.2, right=0.5).look(-40).turn(-90, 6).signal("")
              .until(SECONDS, 9))
    accident = Scene(
        "Chop: cutting a left turn", crossroads(1, NEARLY_GREEN, JUST_RED, (-2, 9.5), 13),
        [Car("Pink", cuts), Car("Blue", waits_badly(EAST)), *bystanders(WEST)],
        {0: "Green light: Pink means to turn left.",
         2.5: "Blue overshoots the line, near the middle.",
         4.9: "Pink steers early, and cuts across Blue's lane.",
         8.5: "The short way round runs through someone else's lane."}, SECONDS)
    return [
        accident,
        accident.fixed(
            "Chop, fix 1: Pink turns late", {"Pink": rounds},
            {0: "This time Pink keeps to the right of the lane.",
             3.5: "Pink drives straight on, almost to the middle.",
             6.6: "Then a look, and one quick turn.",
             9.4: "Pink ends near the kerb, with room to spare for Blue."}),
        accident.fixed(
            "Chop, fix 2: Blue leaves room", {"Blue": waits_well(EAST)},
            {0: "Pink will cut the corner just as before.",
             2.5: "Blue stops behind the crossing, near the kerb.",
             5.4: "Pink sweeps through the space that Blue left empty.",
             8.5: "Wait where another driver's mistake cannot reach you."}),
    ]


def swing() -> list[Scene]:
    pink = second_in_line("right")
    swings = (pink.go_to(-7.6, 6.2).turn(90, 7.5).signal("")
              .go(16, 8, right=1.65).until(SECONDS, 11))
    hugs = (pink.go_to(-16, 3.8).go_to(-7.35, 3.2, right=-0.6).look(40).turn(90, 5.4).signal("")
            .until(SECONDS, 8))
    accident = Scene(
        "Swing: a wide right turn", crossroads(1, NEARLY_GREEN, JUST_RED, (6, 9.5), 13),
        [Car("Pink", swings), Car("Blue", waits_badly(WEST)), *bystanders(EAST)],
        {0: "Green light: Pink means to turn right.",
         2.5: "Blue overshoots the line, near the middle.",
         5.4: "Too early and too fast, Pink swings over the centre line.",
         8.8: "The faster you enter a turn, the wider you leave it."}, SECONDS)
    return [
        accident,
        accident.fixed(
            "Swing, fix 1: Pink slows and turns late", {"Pink": hugs},
            {0: "This time Pink is in no hurry.",
             3: "Pink moves near the centre line, to open up the corner.",
             6.5: "Pink turns late and quickly, at a jog.",
             9.6: "A slow car turns tightly, and stays in its own lane."}),
        accident.fixed(
            "Swing, fix 2: Blue leaves room", {"Blue": waits_well(WEST)},
            {0: "Pink will swing wide just as before.",
             2.5: "Blue stops behind the crossing, near the kerb.",
             5.8: "Pink crosses the centre line, and finds nobody there.",
             8.8: "Turning traffic often runs wide. Leave it room."}),
    ]
