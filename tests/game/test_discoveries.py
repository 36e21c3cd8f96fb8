"""Jumps, speed traps, carrots and each town's bunny run, as a player meets them."""

from harness import GameTest, Json, car, keys, main

QUIET = ("--traffic", "0")


class Discoveries(GameTest):
    def logbook(self) -> str:
        return "".join(path.read_text("utf-8") for path in self.folder.rglob("logbook*")
                       if path.is_file())

    def shown(self, event: str, seconds: int) -> Json:
        state = self.after(f"wait {seconds}", options=("--event", event, "--autopilot", *QUIET))
        found: Json = state["discovery"]
        return found

    def test_a_speed_trap_scores_a_player_who_holds_the_throttle_and_keeps_the_medal(self) -> None:
        before, after = self.play("state", "down W", "down LeftShift", "wait 9", "state",
                                  options=("--event", "0,0/speed-trap-1", *QUIET))
        self.assertEqual((before["discovery"], before["event"]), (None, None))
        self.assertEqual((after["discovery"]["id"], after["discovery"]["medal"]),
                         ("0,0/speed-trap-1", "gold"))
        self.assertIn("speed-trap-1", self.logbook())

    def test_the_autopilot_shows_each_and_records_nothing(self) -> None:
        for event in "0,0/jump-1", "0,0/carrot-1":
            found = self.shown(event, 11)
            self.assertEqual((found["id"], found["medal"]), (event, "gold"))
        self.assertNotIn("gold", self.logbook())

    def test_taking_over_from_it_just_before_the_line_records_nothing(self) -> None:
        options = ("--event", "0,0/speed-trap-1", "--autopilot", *QUIET)
        states = self.play(*("wait 1", "state") * 12, options=options)
        seconds = sum(state["discovery"] is None for state in states)
        found = self.after(f"wait {seconds - 1}", "down W", "down LeftShift", "wait 3",
                           options=options)["discovery"]
        self.assertIsNotNone(found["medal"])
        self.assertNotIn("speed-trap-1", self.logbook())


class BunnyRun(GameTest):
    def test_g_starts_the_run_of_the_nearest_town(self) -> None:
        state = self.after(*keys("P G"), options=("--at", "1920,0"))
        self.assertEqual((state["event"]["id"], state["event"]["kind"], state["event"]["phase"]),
                         ("1,0/bunny-run-1", "bunny-run", "countdown"))
        self.assertGreater(car(state)["x"], 1000)
        fares = [bunny["fare"] for bunny in state["run"]["bunnies"]]
        self.assertEqual((len(set(fares)), fares), (3, sorted(fares)))

    def test_the_camera_and_the_hour_change_nothing(self) -> None:
        def played(key: str, hour: str) -> Json:
            return self.after(f"key {key}", "wait 15", options=(
                "--event", "0,0/bunny-run-1", "--autopilot", "--time", hour))

        near, far = played("F3", "12:00"), played("Tab", "23:00")
        self.assertEqual(near["run"]["phase"], "carrying")
        for field in "run", "event", "cars", "walkers":
            self.assertEqual(near[field], far[field], field)

    def test_each_town_has_its_own_best_and_only_home_has_that_of_the_first_rules(self) -> None:
        records = self.folder / ".local/share/warren/records.ini"
        records.parent.mkdir(parents=True)
        records.write_text("[run 1841 1 1]\npoints = 900\n[run 1841 1 2 1,0]\npoints = 400\n")
        bests = [self.after("wait 0.1", options=("--event", f"{town}/bunny-run-1"))["run"]["best"]
                 for town in ("0,0", "1,0", "0,1")]
        self.assertEqual(bests, [900, 400, 0])


if __name__ == "__main__":
    main()
