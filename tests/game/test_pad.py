"""Scripts drive with a gamepad."""

from harness import GameTest, car, distance, keys, main, turn

PLUG_IN = ["key P", "key PadLeftThumb", "wait 1"]  # after the fly-in, with a button that is unbound


class Pad(GameTest):
    def test_the_triggers_drive_and_reverse_in_proportion(self) -> None:
        for trigger, sign in ("RightTrigger", 1), ("LeftTrigger", -1):
            gentle, hard = (
                sign * car(self.after(*PLUG_IN, f"axis {trigger} {travel}", "wait 1"))["speed"]
                for travel in (0.4, 1))
            self.assertTrue(0 < gentle < 0.7 * hard, (trigger, gentle, hard))

    def test_the_stick_steers_in_proportion(self) -> None:
        left, gentle, hard = (
            turn(*self.play(*PLUG_IN, "axis RightTrigger 1", "wait 1", "state",
                            f"axis LeftX {travel}", "wait 0.4", "state"))
            for travel in (-1, 0.4, 1))
        self.assertTrue(left < 0 < gentle < 0.7 * hard, (left, gentle, hard))

    def test_the_right_stick_looks_round_until_it_is_let_go(self) -> None:
        behind, aside, back = (state["camera"] for state in self.play(
            *PLUG_IN, "wait 2", "state", "axis RightX 1", "wait 0.5", "state",
            "axis RightX 0", "wait 3", "state"))
        self.assertGreater(distance(behind, aside), 4)
        self.assertLess(distance(behind, back), 0.1)

    def test_unplugging_pauses_and_plugging_in_again_goes_on(self) -> None:
        paused, resumed = self.play(*PLUG_IN, "axis RightTrigger 1", "wait 1", "pad off", "state",
                                    "key PadA", "wait 0.5", "state")
        self.assertEqual((paused["screen"], resumed["screen"]), ("menu", "city"))
        self.assertEqual(paused["notices"], ["The gamepad was unplugged"])
        self.assertTrue(0 < car(resumed)["speed"] < car(paused)["speed"])

    def test_unplugging_does_not_stop_a_player_on_the_keyboard(self) -> None:
        self.assertEqual(self.after(*PLUG_IN, "down W", "pad off")["screen"], "city")

    def test_start_resumes_from_any_page(self) -> None:
        self.assertEqual(self.trail("screen", *keys("PadStart PadDown PadA PadStart"))[-2:],
                         ["seeds", "city"])


if __name__ == "__main__":
    main()
