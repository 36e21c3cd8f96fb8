"""A change of lane into a car that is in the blind spot."""

from driving import EAST, INNER, LANE, OUTER, WEST, start
from setting import Car, Scene, avenue

SECONDS = 12
BRISK, SLOW = 11, 6.5  # m/s
OVER_THE_SHOULDER, AT_THE_MIRROR = 100, 18  # degrees


def switch() -> list[Scene]:
    pink = start(EAST, -54, INNER, BRISK)
    blue = start(EAST, -58.1, OUTER, BRISK + 0.2)
    barges = pink.until(4).go(28, right=LANE).until(SECONDS)
    checks = (pink.until(0.8).look(AT_THE_MIRROR).until(1.8).signal("right")
              .until(3.2).look(OVER_THE_SHOULDER).until(4.4, 8).until(5.4, SLOW)
              .until(6.1).look(OVER_THE_SHOULDER).until(6.9)
              .go(26, 9, right=LANE).signal("").until(SECONDS, BRISK))
    hangs_back = blue.until(1).until(3, 7).until(5).until(8, BRISK).until(SECONDS)
    accident = Scene(
        "Switch: changing lanes blind", avenue((-18, 3), 8),
        [Car("Pink", barges), Car("Blue", blue.until(SECONDS)),
         Car("Slow car", start(EAST, -17, INNER, SLOW).until(SECONDS)),
         Car("Van", start(WEST, -45, OUTER, 10).until(SECONDS), "van")],
        {0: "Pink nears a slow car.",
         2.2: "Blue sits in Pink's blind spot.",
         4.6: "With no signal and no look, Pink moves right.",
         8: "An empty mirror does not mean an empty lane."}, SECONDS, shows_blind_spots=True)
    return [
        accident,
        accident.fixed(
            "Switch, fix 1: Pink looks first", {"Pink": checks},
            {0: "Mirrors first, then a signal, five seconds before moving.",
             3: "A shoulder check finds Blue, so Pink waits.",
             6: "Blue has passed. One more look: all clear.",
             9: "Mirror, signal, shoulder, and only then the wheel."}),
        accident.fixed(
            "Switch, fix 2: Blue hangs back", {"Blue": hangs_back},
            {0: "Blue expects Pink to move over.",
             2.5: "Blue drops out of the blind spot.",
             5: "Pink moves without looking, into an empty space.",
             8: "Pass or drop back, but never linger in a blind spot."}),
    ]
