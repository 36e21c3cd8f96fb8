"""Scripts drive the car and work the cameras."""

import math

from harness import GameTest, car, distance, main, turn


class Driving(GameTest):
    def test_the_state_has_its_documented_shape(self) -> None:
        [state] = self.states("1.5 state")
        self.assertEqual((state["time"], state["level"], state["seed"]), (1.5, "city", "1841"))
        self.assertEqual((state["screen"], state["focus"], state["notices"]), ("city", None, []))
        self.assertLessEqual({"mode", "distance", "x", "y", "z"}, set(state["camera"]))
        self.assertLessEqual({"x", "z", "heading", "speed", "length", "width"}, set(car(state)))
        self.assertEqual(car(state)["name"], "player")
        self.assertIs(car(state)["off_road"], False)

    def test_w_drives_the_way_the_car_faces(self) -> None:
        start, end = map(car, self.states("0 state\n0 down W\n3 state"))
        bearing = math.degrees(math.atan2(end["x"] - start["x"], start["z"] - end["z"]))
        self.assertGreater(end["speed"], 15)
        self.assertGreater(distance(start, end), 20)
        self.assertAlmostEqual(math.remainder(bearing - start["heading"], 360), 0, delta=1)

    def test_s_reverses(self) -> None:
        [state] = self.states("0 down S\n1.5 state")
        self.assertLess(car(state)["speed"], -1)

    def test_a_turns_left_and_d_right(self) -> None:
        for key, sign in ("A", -1), ("D", 1):
            before, after = self.states(f"0 down W\n1 state\n1 down {key}\n1.4 state")
            self.assertGreater(sign * turn(before, after), 3)
            self.assertTrue(0 <= car(after)["heading"] < 360)

    def test_shift_boosts(self) -> None:
        [plain] = self.states("0 down W\n3 state")
        [boosted] = self.states("0 down W\n0 down LeftShift\n3 state")
        self.assertGreater(car(boosted)["speed"], car(plain)["speed"] + 1)

    def test_losing_focus_pauses_and_lets_go_of_the_keys(self) -> None:
        before, paused, after = self.states(
            "0 down W\n2 focus off\n2 state\n3 state\n3 focus on\n4 state")
        self.assertEqual(car(paused), car(before))
        self.assertTrue(0 < car(after)["speed"] < car(before)["speed"])

    def test_the_autopilot_drives(self) -> None:
        start, end = self.states("0 state\n15 state", "--autopilot")
        self.assertGreater(distance(car(start), car(end)), 50)
        self.assertFalse(car(end)["off_road"])

    def test_at_starts_the_car_far_from_the_origin(self) -> None:
        [state] = self.states("0 state", "--at", "9000000,-9000000,90")
        self.assertLess(distance(car(state), {"x": 9e6, "z": -9e6}), 100)
        self.assertAlmostEqual(car(state)["heading"], 90)

    def test_a_script_gives_the_same_output_each_time(self) -> None:
        script = "0 down W\n2 down A\n4 state\n8 state"
        self.assertEqual(self.states(script), self.states(script))


class Cameras(GameTest):
    def modes(self, script: str) -> list[str]:
        return [state["camera"]["mode"] for state in self.states(script)]

    def test_the_fly_in_ends_by_itself(self) -> None:
        self.assertEqual(self.modes("1 state\n20 state"), ["fly-in", "locked"])

    def test_p_cancels_the_fly_in_or_starts_another(self) -> None:
        self.assertEqual(self.modes("0 key P\n1 state\n1 key P\n2 state"), ["locked", "fly-in"])

    def test_p_leaves_the_camera_alone_while_a_driving_key_is_held(self) -> None:
        self.assertEqual(self.modes("0 down W\n1 key T\n2 key P\n3 state"), ["free"])

    def test_a_driving_key_cancels_the_fly_in(self) -> None:
        self.assertEqual(self.modes("0.5 key W\n1 state"), ["locked"])

    def test_t_switches_between_locked_and_free(self) -> None:
        script = "0 key P\n1 key T\n2 state\n2 key T\n3 state"
        self.assertEqual(self.modes(script), ["free", "locked"])

    def test_the_mouse_orbits_the_free_camera(self) -> None:
        before, after = self.states(
            "0 key P\n1 key T\n3 state\n3 mouse 400 300\n3.1 mouse 700 300\n4 state")
        self.assertGreater(distance(before["camera"], after["camera"]), 1)

    def test_e_and_q_change_the_distance_and_tab_resets_it(self) -> None:
        states = self.states("0 key P\n1 state\n1 down E\n1.5 up E\n2 state\n2 key Tab\n3 state\n"
                             "3 down Q\n3.5 up Q\n4 state")
        usual, further, reset, nearer = (state["camera"]["distance"] for state in states)
        self.assertTrue(nearer < usual < further)
        self.assertEqual(reset, usual)


class UsualView(GameTest):
    def test_reset_the_bunny_run_and_tab_each_bring_it_back(self) -> None:
        for key in ("R", "G", "Tab"):
            usual, raised, after = (state["camera"] for state in self.states(
                f"0 key P\n0.4 state\n0.5 down Up\n2 up Up\n3 state\n3 key {key}\n5 state",
                "--traffic", "0"))
            self.assertGreater(raised["y"], usual["y"] + 4)
            self.assertAlmostEqual(after["y"], usual["y"], places=2, msg=key)
            self.assertEqual(after["distance"], usual["distance"])


if __name__ == "__main__":
    main()
