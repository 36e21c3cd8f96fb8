"""From a drive to its last crash in the studio, and back."""

import json

from harness import GameTest, Json, choose, keys, main, menu, timed

INTO_A_WALL = ["down W", "wait 3", "down D", "wait 0.9", "up D", "wait 2", "up W"]
EMPTY = ("--traffic", "0")


def drive_of(state: Json) -> Json:
    return {key: value for key, value in state.items() if key not in ("time", "notices")}


class Replays(GameTest):
    def test_k_opens_the_crash_paused_just_before_it(self) -> None:
        state = self.after(*INTO_A_WALL, "key K", options=EMPTY)
        scene = state["scene"]
        self.assertEqual((state["level"], scene["playing"]), ("accident", False))
        self.assertEqual(scene["collisions"][0]["cars"], ["player", "building"])
        self.assertAlmostEqual(scene["collisions"][0]["time"] - scene["time"], 1, delta=0.1)

    def test_the_advice_for_a_wall_is_to_move_the_path(self) -> None:
        state = self.after(*INTO_A_WALL, "key K", options=EMPTY)
        self.assertIn("drag the last diamonds", state["drafting"]["advice"])

    def test_the_drive_goes_on_exactly_as_it_would_have(self) -> None:
        def at_the_end(visit: str, ticks_away: int) -> Json:
            end = 8 + ticks_away / 120
            return drive_of(self.states(f"0 down W\n3 down D\n3.5 up D\n{visit}{end} state")[0])

        plain = at_the_end("", 0)
        self.assertGreater(len(plain["cars"]), 5)
        self.assertEqual(at_the_end("6 key K\n6.5 key Space\n7 key K\n", 121), plain)

    def test_a_button_and_the_menu_lead_back_too(self) -> None:
        for steps in choose("Back to the drive"), menu("Open or leave a crash"):
            self.assertEqual(self.trail("level", "wait 3", "key K", *steps)[1::len(steps)],
                             ["accident", "city"])

    def test_slowing_the_car_puts_off_the_crash_and_leaving_asks_first(self) -> None:
        before, slowed, asked, left = self.play(
            *INTO_A_WALL, "key K", "state", "choose Path speed", "text 10", "key Enter", "state",
            "key K", "state", "choose Discard", "state", options=EMPTY)
        times = [each["scene"]["collisions"][0]["time"] for each in (before, slowed)]
        self.assertGreater(times[1], times[0] + 2)
        self.assertTrue(slowed["scene"]["ghost"])
        self.assertEqual((asked["screen"], left["screen"]), ("unsaved", "city"))

    def test_slowing_down_lets_a_crossing_car_get_clear(self) -> None:
        def gets_clear(start: int) -> bool:
            steps = [f"wait {start}", "down W", "wait 4.5", "key K", "state", "choose Path speed",
                     "text 25", "key Enter", "state"]
            crashed, slowed = (state["scene"]["collisions"] for state in self.play("key P", *steps))
            return bool(crashed) and "traffic" in crashed[0]["cars"][1] and not slowed

        # Where the traffic is may change, and slowing down cannot avoid a car that stands still.
        self.assertTrue(any(gets_clear(start) for start in range(40, 70)))

    def raced(self, script: str, *options: str) -> Json:
        done = self.warren("race", *options, "--headless", "--script", "-", script=script)
        scene: Json = json.loads(done.stdout)["scene"]
        return scene

    def test_a_close_pass_is_no_collision(self) -> None:
        self.assertEqual(self.raced("0 down W\n8 key K\n8.1 state")["collisions"], [])

    def test_a_hit_amid_jostling_keeps_its_lead_up(self) -> None:
        script = "0 down W\n0 down LeftShift\n4.2 down D\n4.5 up D\n5.8 key K\n6 state"
        self.assertGreater(self.raced(script, "--rivals", "7")["collisions"][0]["time"], 0.5)

    def test_the_first_moments_have_nothing_to_open(self) -> None:
        self.assertRegex(self.after("wait 0.5", "key K")["notices"][0], "Drive a little first")

    def test_the_crash_outlasts_a_reset_and_more_driving(self) -> None:
        soon, later = (self.after(*INTO_A_WALL, "wait 2", *steps, "key K", options=EMPTY)["scene"]
                       for steps in (["wait 0"], ["key R", "down W", "wait 1", "up W", "wait 15"]))
        self.assertEqual(later["collisions"][0], soon["collisions"][0])

    def test_a_saved_crash_opens_by_itself(self) -> None:
        opened = self.after(*INTO_A_WALL, "key K", "choose Save", "key Enter", options=EMPTY)
        saved = self.folder / ".local/share/warren/scenes/your-crash.xml"
        report = json.loads(self.warren("accident", str(saved), "--json").stdout)
        self.assertEqual(report["collisions"][0], opened["scene"]["collisions"][0])
        for element in '<scene version="1"', "<roadeditor", "<building":
            self.assertIn(element, saved.read_text("utf-8"))

    def test_a_crash_on_a_hill_is_laid_flat_and_saved(self) -> None:
        swerve = ["key P", "down W", "wait 2", "down D", "wait 0.6", "up D", "wait 4", "up W"]
        script = timed(*swerve, "state", "key K", "choose Save", "key Enter", "state")
        done = self.warren("coast", "7", *EMPTY, "--headless", "--script", "-", script=script)
        driven, opened = map(json.loads, done.stdout.splitlines())
        self.assertGreater(driven["cars"][0]["y"], 1)
        self.assertEqual((opened["level"], opened["cars"][0]["y"]), ("accident", 0))
        saved, = (self.folder / ".local/share/warren/scenes").iterdir()
        report = json.loads(self.warren("accident", str(saved), "--json").stdout)
        self.assertEqual(len(report["collisions"]), len(opened["scene"]["collisions"]))
        for element in "<roadeditor", "<building":
            self.assertIn(element, saved.read_text("utf-8"))

    def test_with_no_crash_it_opens_the_last_ten_seconds(self) -> None:
        scene = self.after("wait 14", "key K", options=("--autopilot", *EMPTY))["scene"]
        self.assertEqual(scene["collisions"], [])
        self.assertAlmostEqual(scene["duration"], 10, delta=0.1)

    def test_a_race_waits_and_each_editors_work_is_asked_about(self) -> None:
        steps = [*keys("1 Minus 3"), "wait 6", "key K", "state", "choose Caption", "key Enter",
                 *menu("Quit", "Discard"), "state", "choose Cancel", *keys("Escape K"),
                 "choose Discard", "state"]
        done = self.warren("race", "--autopilot", "--headless", "--script", "-",
                           script=timed(*steps))
        opened, asked, back = map(json.loads, done.stdout.splitlines())
        self.assertIn("Red", [each["name"] for each in opened["cars"]])
        self.assertEqual((asked["screen"], back["screen"]), ("unsaved", "race"))
        self.assertAlmostEqual(back["race"]["clock"], 3.1, delta=0.2)


if __name__ == "__main__":
    main()
