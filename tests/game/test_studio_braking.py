"""People, hazards, what-ifs and teaching, through the studio's own widgets."""

import json

from harness import Json, choose, enter, keys, main
from studio import EMPTY, StudioTest

GRAVITY = 9.81


def stopping(kmh: float, reaction: float, friction: float) -> list[float]:
    speed = kmh / 3.6
    return [speed * reaction, speed * speed / (2 * friction * GRAVITY)]


class BrakingTest(StudioTest):
    level = ("accident",)

    def car_at_50(self) -> list[str]:
        return [*EMPTY, *self.draw("Car", (-30, 2), (30, 2)),
                *enter("Path speed", "50")]

    def assert_stops(self, report: Json, expected: list[float]) -> None:
        stop = report["stops"][0]
        self.assertAlmostEqual(stop["thinking"], expected[0], delta=0.01)
        self.assertAlmostEqual(stop["braking"], expected[1], delta=0.01)

    def test_a_wet_stop_is_compared_at_two_speeds_and_undone(self) -> None:
        both, undone = self.play(
            *self.car_at_50(), *choose("Braking", "Wet", "Mark hazard", "What if"),
            *enter("Speed", "30"), "state", *choose("Undo", "Undo"), "state")
        self.assert_stops(both["scene"], stopping(50, 1.5, 0.4))
        self.assert_stops(both["scene"]["what_if"], stopping(30, 1.5, 0.4))
        self.assertIsNone(undone["scene"]["what_if"])

    def test_a_what_if_follows_its_car_to_a_new_name(self) -> None:
        state = self.after(*self.car_at_50(), *choose("Braking", "Mark hazard", "What if"),
                           *enter("Name", "Mine"))
        self.assertEqual(state["scene"]["what_if"]["stops"][0]["car"], "Mine")

    def test_a_child_waits_at_the_kerb_is_hit_and_is_spared_at_the_safe_speed(self) -> None:
        met, safe, faster = self.play(
            *self.car_at_50(), *self.draw("Add a child", (15, 5), (15, -5)), *choose("Meet"),
            "state", *choose("Pink's bar", "Braking"), *choose("Mark hazard", "Safe speed"),
            "state", *enter("Speed", "32"), "state")
        self.assertEqual([round(met["cars"][1][axis], 1) for axis in "xz"], [15, 5])
        self.assertEqual(met["scene"]["collisions"][0]["cars"], ["Pink", "Child"])
        self.assertGreater(met["scene"]["thrown"][0]["distance"], 10)
        stop = safe["scene"]["what_if"]["stops"][0]
        room = 50 / 3.6 * (met["scene"]["collisions"][0]["time"] - met["scene"]["time"])
        self.assertAlmostEqual(stop["thinking"] + stop["braking"], room - 0.4, delta=0.4)
        self.assertEqual(safe["scene"]["what_if"]["collisions"], [])
        stop = faster["scene"]["what_if"]["stops"][0]
        self.assertGreater(stop["thinking"] + stop["braking"], room)

    def test_a_speed_may_be_typed_in_the_other_unit(self) -> None:
        state = self.after(*self.car_at_50(), *enter("Path speed", "20 MPH"),
                           *choose("Braking", "Mark hazard"))
        self.assert_stops(state["scene"], stopping(20 * 1.609344, 1.5, 0.7))

    def test_a_van_parks_clear_of_the_lane_with_one_click(self) -> None:
        road = self.draw("Road", (-30, 0), (30, 0))
        state = self.after(*EMPTY, *road, *choose("More"),
                           *self.draw("Parked van", (5, 2))[:-1],
                           *self.draw("Car", (-28, 2), (28, 2)))
        self.assertEqual([car["vehicle"] for car in state["cars"]], ["van", "saloon"])
        self.assertAlmostEqual(state["scene"]["closest"]["gap"], 0.3, places=2)

    def test_two_clicks_take_a_car_round_a_corner_on_the_road_at_one_speed(self) -> None:
        roads = [*self.draw("Road", (-30, 0), (30, 0)), *self.draw("Road", (0, 19), (0, -19))]
        for end in (-2, 18), (2, -18):
            states = self.play(*EMPTY, *roads,
                               *self.draw("Car", (-25, 2), end), "key Space",
                               *["wait 0.5", "state"] * 11)
            cars = [state["cars"][0] for state in states]
            self.assertLess(max(min(abs(car["x"]), abs(car["z"])) for car in cars), 3.5)
            self.assertAlmostEqual(cars[0]["speed"], cars[-1]["speed"], delta=0.3)

    def test_a_hazard_keeps_its_place_when_the_speed_changes(self) -> None:
        states = self.play(*self.car_at_50(), *choose("Braking", "Mark hazard"),
                           *enter("Seen at", "2"), "state", *enter("Path speed", "30"), "state")
        for state in states:
            eye = max(state["drafting"]["handles"], key=lambda handle: handle["part"] is None)
            self.assertAlmostEqual(eye["x"], -30 + 2 * 50 / 3.6 + 2.25, delta=0.05)
        self.assert_stops(states[1]["scene"], stopping(30, 1.5, 0.7))

    def test_a_lesson_asks_once_before_its_crash(self) -> None:
        asking, over = self.play("wait 0.1", *keys("P Q Space"), "wait 8", "state",
                                 *keys("Space"), "wait 3", "state")
        crash = asking["scene"]["collisions"][0]["time"]
        self.assertTrue(asking["scene"]["asking"])
        self.assertAlmostEqual(asking["scene"]["time"], crash - 1.6, places=2)
        self.assertFalse(over["scene"]["asking"])
        self.assertGreater(over["scene"]["time"], crash)

    def test_the_setting_and_the_option_mirror_a_lesson(self) -> None:
        right, left = self.play("wait 0.1", "state",
                                *choose("Lessons", "Left-hand traffic", "Back"), "state")
        given = json.loads(self.warren("accident", "chop", "--side", "left", "--json").stdout)
        for mirrored in left["scene"], given:
            self.assertEqual(mirrored["collisions"][0]["x"], -right["scene"]["collisions"][0]["x"])


if __name__ == "__main__":
    main()
