"""Walkers and parked cars, as a script sees them."""

from harness import GameTest, main


class Inhabitants(GameTest):
    def test_walkers_move_and_are_fewer_at_night(self) -> None:
        first, later = (state["walkers"] for state in self.play("state", "wait 2", "state"))
        self.assertEqual(set(first[0]), {"x", "y", "z"})
        self.assertNotEqual(first, later)
        at_night = self.after(options=("--time", "02:00"))["walkers"]
        self.assertIn(len(at_night), range(10, len(first) // 2))

    def test_no_traffic_means_no_parked_cars_but_still_walkers(self) -> None:
        parked = self.after()["parked"]
        self.assertGreater(len(parked), 5)
        for each in parked:
            self.assertRegex(each["name"], r"\Aparked \d+\Z")
        empty = self.after(options=("--traffic", "0"))
        self.assertEqual((empty["parked"], len(empty["cars"])), ([], 1))
        self.assertTrue(empty["walkers"])


main()
