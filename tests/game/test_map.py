"""Scripts find the way with the map."""

import json

from harness import GameTest, Json, car, choose, click, distance, keys, main, png_size

OPEN = keys("P M")
EMPTY = ("--traffic", "0")


def ground(state: Json, x: int, y: int) -> Json:
    """What lies under a pixel."""
    view = state["map"]
    return {"x": view["x"] + (x - 640) / view["scale"], "z": view["z"] + (y - 360) / view["scale"]}


def pixel(state: Json, place: Json) -> tuple[int, int]:
    view = state["map"]
    return (round(640 + (place["x"] - view["x"]) * view["scale"]),
            round(360 + (place["z"] - view["z"]) * view["scale"]))


class Events(GameTest):
    def events(self) -> list[Json]:
        layout = json.loads(self.warren("map", "1841", "--radius", "10").stdout)
        return list(layout["events"])

    def test_steps_visit_every_event_but_the_hidden_carrots_and_go_round(self) -> None:
        events = self.events()
        shown = [event["id"] for event in events if event["kind"] != "carrot"]
        self.assertLess(len(shown), len(events))
        states = self.play(*OPEN, *["key RightBracket", "state"] * (len(shown) + 1))
        self.assertEqual([state["map"]["event"] for state in states], shown + shown[:1])
        self.assertEqual((states[0]["map"]["done"], states[0]["map"]["events"]), (0, len(events)))

    def test_keys_buttons_and_the_pad_each_start_an_event(self) -> None:
        for steps in (keys("RightBracket Enter"), keys("PadRightBumper PadY"),
                      ["choose Next event", "choose Start"]):
            state = self.after(*OPEN, *steps, "wait 0.1")
            self.assertEqual((state["screen"], state["event"]["id"]), ("city", "0,0/sprint-1"))
            names = {other["name"] for other in state["cars"]}
            self.assertLessEqual({racer["name"] for racer in state["event"]["standings"]}, names)

    def test_pointing_shows_an_event_and_a_click_keeps_it_for_a_route(self) -> None:
        event = self.events()[0]
        x, y = pixel(self.after(*OPEN), event)
        pointed, left, routed = self.play(*OPEN, f"mouse {x + 5} {y}", "state", "mouse 1 1",
                                          "state", *click(x + 5, y), *choose("Set route"),
                                          "state")
        self.assertEqual((pointed["map"]["event"], left["map"]["event"]), (event["id"], None))
        self.assertLess(distance(routed["guide"], event), 0.01)

    def test_starting_a_speed_trap_stands_the_car_at_its_run_up(self) -> None:
        shown, state = self.play(*OPEN, "key LeftBracket", "state", "key Enter", "wait 0.1",
                                 "state")
        self.assertRegex(shown["map"]["event"], "speed-trap")
        self.assertEqual((state["screen"], state["event"]), ("city", None))
        self.assertGreater(distance(car(state), {"x": 0, "z": 0}), 100)


class Map(GameTest):
    def test_its_key_escape_and_a_button_each_close_it(self) -> None:
        for step in "key M", "key Escape", "choose Close", "key PadB":
            self.assertEqual(self.trail("screen", *OPEN, step), ["city", "map", "city"], step)

    def test_the_city_stands_still_beneath_it(self) -> None:
        before, later = self.play("down W", "wait 1", "key M", "state", "wait 1", "state")
        self.assertGreater(car(before)["speed"], 1)
        self.assertEqual(before["cars"], later["cars"])

    def test_a_click_sets_the_destination_and_the_drive_keeps_it(self) -> None:
        before, set_, driving = self.play(*OPEN, "state", *click(900, 130), "state",
                                          "key M", "state")
        self.assertIsNone(before["guide"])
        self.assertLess(distance(set_["guide"], ground(before, 900, 130)), 0.1)
        crow = distance(set_["guide"], car(set_))
        self.assertTrue(crow < set_["guide"]["left"] < 2 * crow)
        self.assertEqual(distance(driving["guide"], set_["guide"]), 0)

    def test_the_route_shortens_on_the_way_and_ends_on_arrival(self) -> None:
        start, nearer, there = self.play(*OPEN, *click(640, 240), "key M", "state", "down W",
                                         "wait 3", "state", "wait 6", "state", options=EMPTY)
        self.assertAlmostEqual(start["guide"]["left"] - nearer["guide"]["left"],
                               distance(car(start), car(nearer)), delta=1)
        self.assertIsNone(there["guide"])

    def test_the_autopilot_drives_to_the_destination_and_hands_back_the_wheel(self) -> None:
        start, there = self.play(*OPEN, *click(760, 240), *keys("M O"), "state", "wait 90", "state",
                                 options=EMPTY)
        self.assertEqual((there["guide"], there["autopilot"]), (None, False))
        self.assertEqual(car(there)["speed"], 0)
        self.assertLess(distance(car(there), start["guide"]), 60)

    def test_a_button_a_key_and_a_right_click_each_clear_the_route(self) -> None:
        for step in "choose Clear route", "key Delete", "key MouseRight":
            self.assertIsNone(self.after(*OPEN, *click(900, 130), step)["guide"], step)

    def test_a_drag_pans_and_sets_nothing_and_a_button_finds_the_car(self) -> None:
        before, panned, back = self.play(
            *OPEN, "state", "mouse 600 300", "down MouseLeft", "mouse 400 500", "up MouseLeft",
            "state", *choose("Centre on car"), "state")
        self.assertLess(distance(ground(before, 600, 300), ground(panned, 400, 500)), 0.1)
        self.assertIsNone(panned["guide"])
        self.assertLess(distance(back["map"], car(back)), 0.1)

    def test_the_zoom_stops_at_each_end_and_keeps_the_ground_under_the_pointer(self) -> None:
        for notches in 40, -40:
            before, end, still = self.play(*OPEN, "mouse 900 200", "state", f"scroll {notches}",
                                           "state", f"scroll {notches}", "state")
            self.assertGreater((end["map"]["scale"] - before["map"]["scale"]) * notches, 0)
            self.assertAlmostEqual(end["map"]["scale"], still["map"]["scale"])
            self.assertLess(distance(ground(before, 900, 200), ground(still, 900, 200)), 0.1)

    def test_a_pad_moves_the_pointer_and_sets_the_destination(self) -> None:
        state = self.after(*OPEN, "key PadLeftThumb", "axis LeftX 1", "wait 0.3", "axis LeftX 0",
                           "key PadA")
        self.assertGreater(state["guide"]["x"] - car(state)["x"], 100)

    def test_a_bunny_run_keeps_its_own_route(self) -> None:
        before, later = self.play(*keys("P G"), "wait 5", "key M", "state", *click(900, 130),
                                  *choose("Clear route"), "key Delete", "state")
        self.assertEqual(later["screen"], "map")
        self.assertIsNotNone(before["guide"])
        self.assertEqual(before["guide"], later["guide"])

    def test_it_draws_at_every_zoom_at_the_edge_of_the_world(self) -> None:
        shots = [step for zoom in (0, 40, -60)
                 for step in (f"scroll {zoom}", f"screenshot {zoom}.png")]
        self.play(*OPEN, *click(500, 100), *shots,
                  options=("--at", "9999990,-9999990", "--size", "640x480"))
        pictures = {path.read_bytes() for path in self.folder.glob("*.png")}
        self.assertEqual([png_size(picture) for picture in pictures], [(640, 480)] * 3)


if __name__ == "__main__":
    main()
