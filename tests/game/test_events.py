"""Timed events, played from outside."""

import json
import math

from harness import GameTest, Json, car, distance, main, timed

SPRINT = ("--event", "0,0/sprint-1")
DRIVE = ("wait 2.8", "down W", "wait 4", "down D", "wait 0.2", "up D", "wait 6", "state")


def outcome(state: Json) -> tuple[Json, list[Json], str]:
    return state["event"], state["cars"], state["weather"]


class Events(GameTest):
    def at_first_marker(self) -> tuple[str, ...]:
        events = json.loads(self.warren("map", "1841", "--radius", "300").stdout)["events"]
        marker = next(each for each in events if each["id"] == SPRINT[1])
        return ("--at", f"{marker['x']},{marker['z']}")

    def test_there_is_none_in_free_driving(self) -> None:
        self.assertIsNone(self.after("key Enter")["event"])

    def test_a_key_in_the_marker_starts_it_and_another_leaves_it(self) -> None:
        place = self.at_first_marker()
        for start, leave in (("Enter", "G"), ("PadRight", "PadRight")):
            began, left = self.play("key P", "key PadB", "wait 0.2", f"key {start}", "state",
                                    f"key {leave}", "state", options=place)
            self.assertEqual((began["event"]["id"], began["event"]["phase"]),
                             ("0,0/sprint-1", "countdown"))
            self.assertEqual(len(began["event"]["standings"]), 6)
            self.assertIsNone(left["event"])
            self.assertIsNone(left["run"])

    def test_the_countdown_holds_the_car_and_one_key_tries_again(self) -> None:
        held, away, again = self.play("down W", "wait 2.5", "state", "wait 3", "state",
                                      "key Enter", "state", options=SPRINT)
        self.assertEqual(car(held)["speed"], 0)
        self.assertEqual(away["event"]["phase"], "running")
        self.assertGreater(car(away)["speed"], 5)
        self.assertEqual((again["event"]["phase"], again["event"]["clock"]), ("countdown", 0))
        self.assertEqual((car(again)["x"], car(again)["z"]), (car(held)["x"], car(held)["z"]))

    def test_the_same_keys_give_the_same_result_however_it_is_seen(self) -> None:
        plain = outcome(self.play("key H", "key H", *DRIVE, options=SPRINT)[0])
        others = {
            ("key Tab", "key T"): ("--size", "640x480", "--quality", "high", "--time", "03:00"),
            ("key V", "key V"): ("--traffic", "3", "--weather", "snow"),
        }
        for presses, options in others.items():
            state = self.play(*presses, *DRIVE, options=SPRINT + options)[0]
            self.assertNotEqual(state["camera"]["mode"], "locked")
            self.assertEqual(outcome(state), plain)

    def test_the_autopilot_wins_a_medal_that_is_not_kept_and_the_result_stays(self) -> None:
        script = timed("wait 170", "state", "choose Next event", "state")
        done, following = self.states(script, *SPRINT, "--autopilot")
        event = done["event"]
        self.assertEqual((event["phase"], done["focus"]), ("finished", "Try again"))
        self.assertLessEqual(event["clock"], event["targets"][event["medal"]])
        times = [row["time"] or math.inf for row in event["standings"]]
        self.assertEqual(times, sorted(times))
        self.assertIn({"name": "player", "time": event["clock"]}, event["standings"])
        self.assertNotEqual(following["event"]["id"], event["id"])
        self.assertFalse(self.after(options=SPRINT)["event"]["ghost"])

    def test_a_chase_fails_if_the_player_waits(self) -> None:
        caught, free = self.play("wait 22", "state", "choose Drive on", "state",
                                 options=("--event", "0,0/chase-1"))
        self.assertEqual((caught["event"]["phase"], caught["event"]["medal"]), ("failed", None))
        self.assertIsNone(free["event"])

    def test_one_key_goes_back_to_a_run_up(self) -> None:
        start, away, back = self.play("state", "down W", "wait 2", "up W", "state", "key Enter",
                                      "state", options=("--event", "0,0/speed-trap-1"))
        self.assertGreater(distance(car(away), car(start)), 5)
        self.assertLess(distance(car(back), car(start)), 1)

    def test_an_unknown_id_is_bad_usage(self) -> None:
        for name in ("0,0/sprint-9", "sprint", ""):
            done = self.warren("1841", "--headless", "--script", "-", "--event", name, status=2)
            self.assertIn(b"lists its events", done.stderr)


if __name__ == "__main__":
    main()
