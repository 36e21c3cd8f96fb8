"""Choosing a vehicle, the views of it, and the instant replay."""

import json

from harness import GameTest, Json, car, choose, main, menu

EMPTY = ("--traffic", "0")
INTO_A_TREE = ["down W", "wait 3", "down D", "wait 0.9", "up D", "wait 1", "up W"]


def drive_of(state: Json) -> Json:
    return {key: value for key, value in state.items() if key not in ("time", "notices")}


class Garage(GameTest):
    def test_the_choice_is_driven_and_kept_and_an_option_overrides_it_for_one_run(self) -> None:
        self.assertEqual(car(self.after())["vehicle"], "coupe")
        self.write_logbook("".join(f"[world 7 0,0/jump-{n}]\nmedal = gold\n" for n in range(25)))
        chosen = self.after(*menu("Garage", "Bus", "Drive"), "wait 0.1")
        self.assertEqual((chosen["screen"], car(chosen)["vehicle"]), ("city", "bus"))
        self.assertGreater(car(chosen)["length"], 10)
        self.assertEqual(car(self.after(options=("--vehicle", "rally")))["vehicle"], "rally")
        self.assertEqual(car(self.after())["vehicle"], "bus")

    def test_an_unknown_vehicle_is_refused_with_the_choices(self) -> None:
        self.assert_says(self.warren("--vehicle", "tank", status=2), "muscle.*rally")

    def test_rivals_drive_the_same_vehicle_and_make_boost_a_meter(self) -> None:
        def raced(rivals: str) -> Json:
            script = "4 down W\n4 down LeftShift\n7 state\n"
            done = self.warren("race", "--vehicle", "van", "--rivals", rivals, "--headless",
                               "--script", "-", script=script)
            state: Json = json.loads(done.stdout)
            return state

        self.assertIsNone(raced("0")["boost"])
        state = raced("2")
        self.assertEqual([each["vehicle"] for each in state["cars"]], ["van"] * 3)
        self.assertLess(state["boost"], 0.8)

    def test_v_goes_round_the_views(self) -> None:
        cameras = self.trail("camera", "key P", "wait 1", "key V", "key V", "key V")
        self.assertEqual([each["mode"] for each in cameras[1:]],
                         ["locked", "bonnet", "cinematic", "locked"])

    def test_a_new_default_key_yields_to_a_stored_binding(self) -> None:
        self.write_settings("[keys]\nforward = V\nhorn = X\n")
        state = self.after("down V", "wait 1", "key X", "wait 0.1")
        self.assertEqual((state["screen"], state["camera"]["mode"]), ("city", "locked"))
        self.assertGreater(car(state)["speed"], 5)

    def test_a_crash_dents_the_car_and_r_repairs_it(self) -> None:
        dented, repaired = self.play(*INTO_A_TREE, "state", "key R", "state", options=EMPTY)
        self.assertGreater(car(dented)["damage"], 0.5)
        self.assertEqual(car(repaired)["damage"], 0)

    def test_the_drive_goes_on_after_an_instant_replay_as_it_would_have(self) -> None:
        drive = "0 down W\n3 down D\n3.9 up D\n5 up W\n"
        plain, = self.states(drive + "8 state")
        shown, after = self.states(drive + f"6 key X\n6.5 state\n7 key Escape\n{9 + 1 / 120} state")
        self.assertEqual(shown["screen"], "instant-replay")
        self.assertEqual(drive_of(after), drive_of(plain))

    def test_a_replay_ends_by_itself_and_sooner_without_slow_motion(self) -> None:
        def seconds_shown() -> int:
            watch = ["wait 1", "state"] * 15
            states = self.play(*INTO_A_TREE, "wait 2", "key X", *watch, options=EMPTY)
            self.assertEqual(states[-1]["screen"], "city")
            return sum(state["screen"] == "instant-replay" for state in states)

        slowed = seconds_shown()
        self.after(*menu("Settings"), *choose("Slow motion"))
        self.assertIn(seconds_shown(), range(2, slowed - 1))


main()
