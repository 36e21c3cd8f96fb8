"""The race level, through the command line and scripts."""

import json
import math
from pathlib import Path

from harness import GameTest, Json, car, keys, main, menu, png_size, timed, turn

RADIUS = 40
SOLO = ("--rivals", "0", "--laps", "1")


class Racing(GameTest):
    def setUp(self) -> None:
        super().setUp()
        angles = [math.tau * step / 24 for step in range(24)]
        (self.folder / "ring.csv").write_text("".join(
            f"{RADIUS * math.sin(a)},{RADIUS * math.cos(a)},10,10\n" for a in angles))

    def race(self, script: str, *arguments: str) -> list[Json]:
        done = self.warren("race", *arguments, "--headless", "--script", "-", script=script)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def lap_the_ring(self, throttle: float) -> Json:
        """Steers by pad, half a second at a time, until the results show."""
        script = f"0 key PadB\n0 axis RightTrigger {throttle}\n"
        for step in range(6, 120):
            state = self.race(f"{script}{step / 2} state", "ring.csv", *SOLO)[0]
            if state["race"]["winner"]:
                return state
            x, z = car(state)["x"], car(state)["z"]
            wanted = math.degrees(math.atan2(x, -z)) + 100 + 2 * (math.hypot(x, z) - RADIUS)
            error = math.remainder(wanted - car(state)["heading"], 360)
            script += f"{step / 2} axis LeftX {max(-1, min(1, 0.25 + error / 50)):.3f}\n"
        raise AssertionError("the lap was never finished")

    def test_nobody_moves_until_the_countdown_ends(self) -> None:
        waiting, going = self.race("0 down W\n2.9 state\n5 state", "--rivals", "7")
        self.assertEqual((waiting["level"], waiting["race"]["phase"]), ("race", "countdown"))
        self.assertEqual([each["speed"] for each in waiting["cars"]], [0] * 8)
        self.assertEqual(car(going)["name"], "player")
        self.assertAlmostEqual(going["race"]["clock"], 2, delta=1 / 120)
        self.assertGreater(min(each["speed"] for each in going["cars"]), 3)

    def test_keys_switch_between_editing_2d_and_3d(self) -> None:
        steps = ["wait 5", "key 2", "state", "key 3", "state", "key 1", "state", "key 2", "state"]
        flat, deep, editing, again = self.race(timed(*steps))
        self.assertEqual([each["camera"]["mode"] for each in (flat, deep, again)],
                         ["overhead", "locked", "overhead"])
        self.assertGreater(deep["race"]["clock"], flat["race"]["clock"])
        self.assertEqual(editing["screen"], "track-editor")
        self.assertGreater(again["race"]["clock"], deep["race"]["clock"])

    def test_an_edit_starts_the_race_again(self) -> None:
        state = self.race(timed("wait 5", *keys("1 Minus 3"), "state"))[0]
        self.assertEqual(state["race"]["phase"], "countdown")

    def test_red_leaves_room_for_a_flying_start(self) -> None:
        script = "0 down W\n0 down LeftShift\n" + "".join(f"{n / 2} state\n" for n in range(6, 13))
        self.assertEqual({car(state)["knock"] for state in self.race(script, "--rules", "duel")},
                         {None})

    def test_backing_round_is_the_wrong_way_too(self) -> None:
        self.assertTrue(car(self.race("0 down S\n9 state", "speedway", *SOLO)[0])["wrong_way"])

    def test_one_key_or_the_menu_starts_again(self) -> None:
        for steps in keys("Backspace"), menu("Start again"):
            start, state = self.race(timed("state", "down W", "wait 6", *steps, "state"))
            self.assertEqual(state["race"]["phase"], "countdown")
            self.assertEqual(car(state)["x"], car(start)["x"])

    def test_the_mouse_drives_and_keeps_the_camera_locked(self) -> None:
        script = "0 key T\n0 mouse 640 100\n5 state\n5 mouse 800 100\n5.5 state\n" \
                 "5.5 mouse 640 700\n6 state"
        straight, turned, braked = self.race(script, "--mouse", *SOLO)
        self.assertEqual(straight["camera"]["mode"], "locked")
        self.assertGreater(car(straight)["speed"], 10)
        self.assertGreater(turn(straight, turned), 5)
        self.assertLess(car(braked)["speed"], car(turned)["speed"] - 4)
        self.assertEqual(car(self.race(script, *SOLO)[0])["speed"], 0)

    def test_the_wrong_way_is_announced(self) -> None:
        script = "0 down W\n0 down D\n" + "".join(f"{n / 10} state\n" for n in range(30, 70))
        warned = [car(state)["wrong_way"] for state in self.race(script, "ring.csv", *SOLO)]
        self.assertEqual((warned[0], any(warned)), (False, True))

    def test_the_best_lap_and_its_ghost_survive_a_restart(self) -> None:
        lap = car(self.lap_the_ring(0.4))["best_lap"]
        later = self.race("0 state", "ring.csv")[0]["race"]
        self.assertAlmostEqual(later["record"], lap, places=3)
        self.assertTrue(later["ghost"])
        self.assertIsNone(self.race("0 state", "eight")[0]["race"]["record"])

    def test_a_lap_can_be_sent_to_a_friend(self) -> None:
        state = self.lap_the_ring(0.7)
        self.race(timed(*menu("Challenge a friend"), "state"), "ring.csv")
        file, = self.logbook_file.parent.glob("challenges/*")
        self.environment["HOME"] = str(self.folder / "friend")
        sent = self.race("0 state", str(file))[0]["race"]
        self.assertEqual((sent["length"], sent["ghost"], sent["record"]),
                         (state["race"]["length"], True, None))
        self.assertIn(f'seconds="{state["race"]["record"]:.1f}'[:-1], file.read_text())

    def test_a_record_wins_medals_that_are_announced_and_kept(self) -> None:
        self.lap_the_ring(0.7)
        records = self.logbook_file.with_name("records.ini")
        records.write_text(records.read_text().split("seconds")[0] + "seconds = 1\n")
        script = "".join(f"{second} state\n" for second in range(10, 40, 5))
        states = self.race(script, "ring.csv", "--autopilot", *SOLO)
        self.assertIn("Unlocked: Rally car, Red paint", [each["announcement"] for each in states])
        self.assertEqual(self.after()["medals"], 3)

    def test_the_computer_sets_no_record(self) -> None:
        state = self.race("30 state\n30 key Enter\n31 state", "ring.csv", "--autopilot", *SOLO)
        self.assertEqual((state[0]["race"]["winner"], state[0]["race"]["record"]), ("player", None))
        self.assertEqual(state[1]["race"]["phase"], "countdown")

    def test_the_menu_sets_up_a_race(self) -> None:
        state = self.after(*menu("Race", "Figure of Eight", "Duel", "Traffic"), "choose Start")
        self.assertEqual([state["race"][key] for key in ("title", "rules", "laps")],
                         ["Figure of Eight", "duel", 2])
        self.assertEqual([each["name"] for each in state["cars"][:2]], ["player", "Red"])
        self.assertGreater(len(state["cars"]), 2)

    def test_a_time_attack_rolls_to_the_line_and_shows_the_gap_to_the_ghost(self) -> None:
        self.lap_the_ring(0.4)
        rolling, racing = self.race("1 state\n8 state", "ring.csv", "--rules", "time-attack",
                                    "--autopilot")
        self.assertEqual((rolling["race"]["phase"], len(rolling["cars"])), ("countdown", 1))
        self.assertGreater(car(rolling)["speed"], 15)
        self.assertIsNone(rolling["race"]["ghost_gap"])
        self.assertLess(racing["race"]["ghost_gap"], -1)
        state = self.after(*menu("Race", "Time attack"), "choose Start")
        self.assertEqual((state["race"]["rules"], len(state["cars"])), ("time-attack", 1))

    def test_the_land_changes_no_result(self) -> None:
        self.assertEqual(self.race("0 state", "--land", "Desert")[0]["race"]["land"], "desert")
        self.assertEqual(self.warren("race", "--json", "--land", "alpine").stdout,
                         self.warren("race", "--json", "--land", "classic").stdout)

    def test_a_report_has_a_mixed_field_unless_it_asks(self) -> None:
        for arguments, expected in ((), "medium"), (("--strength", "matched"), "matched"):
            done = self.warren("race", "ring.csv", "--json", "--rivals", "1", *arguments)
            results = json.loads(done.stdout)["results"]
            self.assertEqual({each["strength"] for each in results}, {"hard", expected})

    def test_the_menu_leads_back_to_the_city(self) -> None:
        state = self.after("wait 0.1", *menu("Race", "Start"), *menu("City", "1841"))
        self.assertEqual((state["level"], state["seed"]), ("city", "1841"))

    def test_a_dropped_circuit_opens_from_the_city_and_a_bad_one_changes_nothing(self) -> None:
        (self.folder / "bad.csv").write_text("0,0\n10,zero\n5,5\n")
        refused, opened = self.play("drop bad.csv", "state", "drop ring.csv", "state")
        self.assertEqual(refused["level"], "city")
        self.assertRegex(refused["notices"][0], "bad.csv:2")
        self.assertAlmostEqual(opened["track"]["length"], math.tau * RADIUS, delta=3)

    def test_a_damaged_first_row_or_an_unclear_column_is_no_title(self) -> None:
        rows = (self.folder / "ring.csv").read_text()
        for head, cause in ("NaN,NaN,,", ":1: "), ("200.00,", ":1: "), ("x,y,R,L", "unclear"):
            (self.folder / "bad.csv").write_text(f"{head}\n{rows}")
            self.assert_says(self.warren("race", "bad.csv", "--report", status=1), cause)

    def test_an_import_is_summed_up_on_screen_and_on_standard_error(self) -> None:
        (self.folder / "laps.txt").write_text((self.folder / "ring.csv").read_text() * 3, "utf-16")
        summary = r"Imported laps.txt, a lap of 25\d m: .*took lap 1 of 3"
        self.assertRegex(self.warren("race", "laps.txt", "--json").stderr.decode(), summary)
        self.assertRegex(self.race("0 state", "laps.txt")[0]["notices"][0], summary)
        self.assertRegex(self.after("drop laps.txt")["notices"][0], summary)

    def test_files_as_people_have_them_give_their_true_lengths(self) -> None:
        samples = sorted((Path(__file__).parents[1] / "race/import/circuits").iterdir())
        self.assertTrue(samples)
        for sample in samples:
            with self.subTest(sample.name):
                length = int(sample.stem.rpartition("-")[2].removesuffix("m"))
                state = self.race("0 state", str(sample), *SOLO)[0]
                self.assertAlmostEqual(state["race"]["length"], length, delta=0.02 * length)

    def test_a_model_is_refused_until_it_is_scaled(self) -> None:
        rows = (self.folder / "ring.csv").read_text().replace(",10,10", ",1,1")
        (self.folder / "model.csv").write_text(rows)
        self.assert_says(self.warren("race", "model.csv", "--json", status=1), "--scale 10")
        done = self.warren("race", "model.csv", "--scale", "10", "--json", *SOLO)
        self.assertAlmostEqual(json.loads(done.stdout)["length"], math.tau * RADIUS * 10, delta=30)

    def test_work_saved_on_the_way_out_is_what_opens(self) -> None:
        self.warren("race", "kidney", "--output", "mine.xml")
        steps = [*keys("1 Minus"), "state", "drop mine.xml", "choose Save", "state"]
        edited, reopened = self.race(timed(*steps), "mine.xml")
        self.assertEqual([each["track"]["changed"] for each in (edited, reopened)], [True, False])
        self.assertEqual(reopened["track"]["rounds"], edited["track"]["rounds"])

    def test_a_failure_leaves_unsaved_work_to_recover(self) -> None:
        self.warren("race", "--headless", "--script", "-", status=1,
                    script=timed(*keys("1 Minus"), "choose Nothing"))
        self.assertTrue(list(self.folder.glob(".local/share/warren/recovery/tracks/*.xml")))

    def test_the_report_has_every_racer_home(self) -> None:
        report = json.loads(self.warren("race", "ring.csv", "--json", "--rivals", "3").stdout)
        self.assertEqual(report["direction"], "clockwise")
        self.assertEqual([each["finished"] for each in report["results"]], [True] * 4)
        self.assertIn(b"Red", self.warren("race", "ring.csv", "--report").stdout)

    def test_a_written_track_races_the_same(self) -> None:
        self.warren("race", "random", "--seed", "7", "--output", "seven.xml")
        self.assertEqual(self.warren("race", "seven.xml", "--json", *SOLO).stdout,
                         self.warren("race", "random", "--seed", "7", "--json", *SOLO).stdout)

    def test_every_listed_track_opens(self) -> None:
        tracks = json.loads(self.warren("list", "--json").stdout)["tracks"]
        names = [each["name"] for each in tracks]
        self.assertGreaterEqual(len(names), 5)
        for name in names:
            self.assertIn(name.encode(), self.warren("list").stdout)
            self.assertEqual(self.race("0 state", name, *SOLO)[0]["level"], "race")

    def test_a_screenshot_needs_no_display(self) -> None:
        self.warren("race", "--screenshot", "race.png", "--size", "320x180")
        self.assertEqual(png_size((self.folder / "race.png").read_bytes()), (320, 180))

    def test_mistakes_are_named(self) -> None:
        for arguments, status, pattern in [
            ("nowhere", 1, "neither a built-in track"),
            ("missing.csv --report", 1, "missing.csv"),
            ("kidney --scale 2", 2, "imported circuit"),
            ("ring.csv --scale 0", 2, "not from"),
            ("--laps 0", 2, "from 1 to"),
            ("--rivals 8", 2, "from 0 to 7"),
            ("--rules derby", 2, "circuit, duel"),
            ("--rules duel --rivals 3", 2, "one rival"),
            ("--rules time-attack --rivals 3", 2, "alone"),
            ("--land moon", 2, "coast"),
            ("--output track.csv", 2, r"\.xml"),
            ("--headless", 2, "nothing to do"),
            ("kidney eight", 2, "too many"),
        ]:
            with self.subTest(arguments):
                self.assert_says(self.warren("race", *arguments.split(), status=status), pattern)


if __name__ == "__main__":
    main()
