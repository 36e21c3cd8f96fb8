"""Traffic, the autopilot and the bunny run, through the command line and scripts."""

from harness import GameTest, car, distance, keys, main, menu


class CityLife(GameTest):
    def test_traffic_follows_its_density(self) -> None:
        counts = [len(self.after("wait 5", options=("--traffic", density))["cars"]) - 1
                  for density in "012"]
        self.assertEqual(counts[0], 0)
        self.assertGreaterEqual(counts[1], 10)
        self.assertGreater(counts[2], 1.4 * counts[1])

    def test_each_car_keeps_its_name_as_it_moves(self) -> None:
        before, after = ({each["name"]: each for each in state["cars"]}
                         for state in self.play("wait 3", "state", "wait 1", "state"))
        moves = [distance(before[name], after[name]) for name in before.keys() & after.keys()]
        self.assertGreaterEqual(sum(move > 1 for move in moves), 10)
        self.assertLess(max(moves), 35)

    def test_the_menu_turns_the_autopilot_on_and_its_key_off(self) -> None:
        steps = ["wait 0.1", *menu("Autopilot on or off"), "wait 3", "state", "key O", "state"]
        driving, stopped = self.play(*steps)
        self.assertEqual((driving["autopilot"], stopped["autopilot"]), (True, False))
        self.assertGreater(car(driving)["speed"], 2)

    def test_a_run_starts_the_same_whatever_came_before(self) -> None:
        fresh = self.after("key P", "key G", "wait 4")
        later = self.after("down W", "wait 7", "up W", "key G", "wait 4")
        self.assertEqual(fresh["run"]["phase"], "seeking")
        for field in "run", "guide", "cars":
            self.assertEqual(later[field], fresh[field])

    def test_the_countdown_holds_the_car_and_g_leaves_the_run(self) -> None:
        held, left = self.play("key G", "down W", "wait 2", "state", "key G", "state")
        self.assertEqual((held["run"]["phase"], car(held)["speed"]), ("countdown", 0))
        self.assertEqual((left["run"], left["guide"]), (None, None))
        self.assertEqual(left["notices"], ["You gave up the bunny run"])

    def test_going_back_to_the_road_costs_time(self) -> None:
        before, after = self.play("key G", "wait 5", "state", "key R", "state")
        self.assertAlmostEqual(before["run"]["clock"] - after["run"]["clock"], 5.1, delta=0.1)

    def test_a_run_ends_on_a_card_and_one_key_starts_again(self) -> None:
        over, again = self.play("key G", "key PadB", "axis LeftX 1", "wait 100", "state",
                                *keys("G"), "state", options=("--traffic", "0"))
        self.assertEqual((over["run"]["phase"], again["run"]["phase"]), ("over", "countdown"))
        self.assertEqual(over["focus"], "Run again")


if __name__ == "__main__":
    main()
