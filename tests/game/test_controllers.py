"""Devices that the game does not know are announced, set up, and then drive."""

from harness import GameTest, Json, car, choose, keys, main, menu, turn

START = ["key P", "wait 1"]
OPEN = menu("Controls", "Devices", "Set up a controller")
RESUME = choose("Done", "Back", "Resume")
WHEEL = ["joystick 1 on Acme Wheel #2", "joystick 1 axis 0 0"]


def stroke(control: str, full: float, rest: float = 0) -> list[str]:
    """Steps that push a control, such as "1 axis 0", and let it go."""
    return [f"joystick {control} {full}", "wait 0.4", f"joystick {control} {rest}", "wait 0.4"]


def press(button: int) -> list[str]:
    return stroke(f"1 button {button}", 1)


TURNS = [*OPEN, "choose Wheel and pedals", *stroke("1 axis 0", -0.4), *stroke("1 axis 0", 0.5)]


class Unknown(GameTest):
    def test_one_that_is_only_plugged_in_is_left_alone(self) -> None:
        state = self.after(*WHEEL, "joystick 1 axis 1 -1", "joystick 1 axis 0 0.03")
        self.assertEqual((state["screen"], state["notices"]), ("city", []))

    def test_moving_one_says_where_to_set_it_up(self) -> None:
        state = self.after(*WHEEL, "joystick 1 axis 0 0.6")
        self.assertEqual((state["screen"], state["notices"]),
                         ("city", ["“Acme Wheel #2” needs setting up: Esc, Controls, Devices"]))

    def test_its_button_offers_the_set_up_once(self) -> None:
        offered, after = self.play(*WHEEL, *press(0), "state", "key Escape", *press(1), "state")
        self.assertEqual((offered["screen"], after["screen"]), ("controller-setup", "city"))

    def test_a_press_in_a_menu_leaves_the_offer_for_the_next_press(self) -> None:
        resumed, pressed = self.play(*WHEEL, "key Escape", *press(0), "key Escape", "wait 0.2",
                                     "state", *press(0), "state")
        self.assertEqual((resumed["screen"], pressed["screen"]), ("city", "controller-setup"))

    def test_a_long_name_is_cut_between_characters(self) -> None:
        state = self.after("joystick 1 on x" + "é" * 70, WHEEL[1], "joystick 1 axis 0 0.6")
        self.assertIn("“x" + "é" * 59 + "”", state["notices"][0])

    def test_it_does_not_interrupt_a_player_with_a_pad(self) -> None:
        self.assertEqual(self.after("key PadA", *WHEEL, *press(0))["screen"], "city")


class SetUp(GameTest):
    def speed(self, *steps: str) -> float:
        speed: float = car(self.after(*START, *steps, "wait 1"))["speed"]
        return speed

    def test_pedals_of_every_kind_drive_after_a_restart(self) -> None:
        pedals: dict[str, tuple[str, str, float, float, float]] = {
            "resting at +1": ("1 axis 1", "1 axis 2", 1, -1, -1),
            "resting at -1": ("1 axis 1", "1 axis 2", -1, 1, 1),
            "on one axis": ("1 axis 1", "1 axis 1", 0, -1, 1),
            "on another device": ("2 axis 0", "2 axis 1", 1, -1, -1),
        }
        for name, (throttle, brake, rest, throttle_down, brake_down) in pedals.items():
            with self.subTest(name):
                self.settings_file.unlink(missing_ok=True)
                plug = [*WHEEL, "joystick 2 on Pedals", f"joystick {throttle} {rest}",
                        f"joystick {brake} {rest}"]
                self.after(*plug, *TURNS, *stroke(throttle, throttle_down, rest),
                           *stroke(brake, brake_down, rest), "choose Finish")
                half = self.speed(*plug, f"joystick {throttle} {(rest + throttle_down) / 2}")
                self.assertEqual(self.speed(*plug), 0)
                self.assertTrue(
                    0 < half < 0.8 * self.speed(*plug, f"joystick {throttle} {throttle_down}"))
                self.assertLess(self.speed(*plug, f"joystick {brake} {brake_down}"), -1)

    def test_pedals_that_read_half_way_until_first_moved(self) -> None:
        plug = [*WHEEL, "joystick 2 on Pedals", "joystick 2 axis 0 0", "joystick 2 axis 1 0"]
        self.after(*plug, *TURNS, "joystick 2 axis 1 1", "joystick 2 axis 0 0.95", "wait 0.5",
                   *stroke("2 axis 0", -1, 1), *stroke("2 axis 1", -1, 1), "choose Finish")
        self.assertEqual(self.speed(*plug, "joystick 1 axis 0 0.2"), 0)
        self.assertGreater(self.speed(*plug, "joystick 2 axis 1 1", "joystick 2 axis 0 -1"), 3)

    def steer(self, value: float) -> float:
        return turn(*self.play(*START, *WHEEL, "down W", "joystick 1 axis 0 0.3",
                               "joystick 1 axis 0 0", "wait 1", "state",
                               f"joystick 1 axis 0 {value}", "wait 0.5", "state"))

    def test_a_wheel_has_no_dead_zone_and_steers_evenly(self) -> None:
        self.after(*WHEEL, *TURNS, "choose Finish")
        self.assertGreater(self.steer(0.03), self.steer(0) + 0.5)
        self.assertAlmostEqual(self.steer(0.2), -self.steer(-0.2), delta=0.3)

    def set_up_pad(self) -> Json:
        """The right trigger is a button as well, and the rest of the steps are skipped."""
        return self.after(
            *WHEEL, "joystick 1 axis 5 -1", *press(0), "key Enter", *stroke("1 axis 0", -1),
            *stroke("1 axis 0", -1), *stroke("1 axis 0", 1), "joystick 1 button 7 1",
            "joystick 1 axis 5 1", "joystick 1 button 7 0", "joystick 1 axis 5 -1", "wait 0.4",
            "key Enter", *press(0), *press(0), *keys("Enter Enter"), *press(9),
            *keys("Enter " * 15))

    def test_a_pad_is_set_up_by_keyboard_and_keeps_its_dead_zone(self) -> None:
        self.assertEqual(self.set_up_pad()["focus"], "Done")
        for line in ("PadRightTrigger = axis 5 from -1.000 to 1.000", "PadLeftTrigger = none",
                     "PadA = button 0", "PadB = none", "PadStart = button 9"):
            self.assertIn(line, self.settings_file.read_text())
        self.assertEqual(self.steer(0.1), self.steer(0))
        self.assertEqual(self.after(*WHEEL, *press(9))["screen"], "menu")
        self.assertEqual(self.after(*WHEEL, *press(9), *press(0))["screen"], "city")
        self.assertEqual(self.after(*WHEEL)["notices"], [])

    def test_it_works_at_once_and_unplugging_pauses(self) -> None:
        driving, gone = self.play(*START, *WHEEL, *TURNS, *press(4), "choose Finish", *RESUME,
                                  "joystick 1 button 4 1", "wait 1", "state", "joystick 1 off",
                                  "state")
        self.assertGreater(car(driving)["speed"], 3)
        self.assertEqual(gone["screen"], "menu")

    def test_cancelling_saves_nothing(self) -> None:
        self.after(*WHEEL, *TURNS, "key Escape")
        self.assertFalse(self.settings_file.exists())

    def test_a_player_with_only_a_pad_leaves_by_waiting(self) -> None:
        early, late = self.play(*OPEN, "key PadA", "wait 9", *keys("PadB PadB"), "state",
                                "wait 2", "key PadB", "state")
        self.assertEqual((early["screen"], late["screen"]), ("controller-setup", "controls"))

    def test_a_player_with_a_keyboard_may_take_any_time(self) -> None:
        self.assertEqual(self.after(*OPEN, "key Enter", "wait 12")["focus"], "Skip")

    def test_forgetting_lets_go_of_a_pedal(self) -> None:
        self.after(*WHEEL, *TURNS, *press(4), "choose Finish")
        self.assertEqual(self.speed(*WHEEL, "key Escape", "joystick 1 button 4 1",
                                    *choose("Controls", "Devices", "Forget", "Back", "Resume")), 0)

    def test_only_forgetting_removes_it(self) -> None:
        self.set_up_pad()
        self.after(*menu("Controls", "Restore defaults", "Restore"))
        self.assertEqual(self.after(*WHEEL, *press(9))["screen"], "menu")
        self.after(*WHEEL, *menu("Controls", "Devices", "Forget"))
        self.assertEqual(self.after(*WHEEL, *press(9))["screen"], "controller-setup")

    def test_a_bad_line_is_named_and_the_rest_work(self) -> None:
        self.write_settings("[controller_1]\ndevice = script-Acme-Wheel--2\nPadA = axis 99\n"
                            "PadStart = Button 9\n")
        state = self.after(*WHEEL, *press(9))
        self.assertEqual(state["screen"], "menu")
        self.assertRegex(state["notices"][0], r'3: PadA takes .* not "axis 99"')


class Keyboard(GameTest):
    def test_a_new_player_who_tries_the_arrows_is_told(self) -> None:
        self.assertRegex(self.after("key Up")["notices"][0], "W A S D.*Arrows drive")
        self.assertEqual(self.after("key W", "key Up")["notices"], [])

    def test_the_arrows_can_drive(self) -> None:
        self.after(*menu("Controls", "Arrows drive"))
        by_arrows = self.after("down Up", "down Left", "wait 1")
        self.assertEqual(by_arrows, self.after("down W", "down A", "wait 1"))
        self.assertGreater(car(by_arrows)["speed"], 3)

    def test_the_arrows_replace_the_players_own_key_only_if_they_agree(self) -> None:
        self.write_settings("[keys]\nforward = W, I\n")
        self.after(*menu("Controls", "Arrows drive", "Cancel"))
        self.assertIn("forward = W, I", self.settings_file.read_text())
        self.after(*menu("Controls", "Arrows drive", "Replace"))
        self.assertIn("forward = W, Up", self.settings_file.read_text())

    def test_a_letter_under_a_modifier_only_drives(self) -> None:
        for modifier in "LeftAlt", "RightControl", "LeftSuper":
            state = self.after(f"down {modifier}", "key M", "down W", "wait 1")
            self.assertEqual(state["screen"], "city")
            self.assertGreater(car(state)["speed"], 3)

    def test_a_modifier_that_is_bound_leaves_letters_alone(self) -> None:
        self.write_settings("[keys]\nboost = LeftControl\n")
        self.assertEqual(self.after(*START, "down LeftControl", "key M")["screen"], "map")

    def test_an_editor_ignores_a_hotkey_under_alt(self) -> None:
        start, under_alt, alone = (state["track"]["direction"] for state in self.play(
            *menu("Race", "Edit the track"), "state", "down LeftAlt", "key R", "up LeftAlt",
            "state", "key R", "state"))
        self.assertTrue(start == under_alt != alone)


if __name__ == "__main__":
    main()
