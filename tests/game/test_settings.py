"""Settings and bindings take effect, outlast a restart, and never stop the game."""

from harness import GameTest, Json, car, choose, distance, keys, main, menu, turn

RESUME = choose("Back", "Resume")
FREE_CAMERA = ["key P", "wait 2", "key T", "wait 1", "mouse 400 300"]


def setting(label: str, presses: str) -> list[str]:
    """Steps that change one setting with the keys, and go back to the game."""
    return [*menu("Settings"), "mouse 1 1", f"point {label}", *keys(presses), *RESUME]


class Settings(GameTest):
    def test_every_setting_is_changed_by_mouse_keyboard_or_pad_and_kept(self) -> None:
        defaults = self.after()["settings"]
        clicks = choose("High", "Full screen", "Vertical sync", "Field of view", "Interface size",
                        "mph", "Camera shake", "Volume", "Mouse sensitivity", "Invert mouse",
                        "Steering rate", "Dead zone", "Speed effects", "Slow motion",
                        "Changing weather", "Left-hand traffic")
        by_keyboard = keys("Enter Down " * 3 + "Right Down " * 9 +
                           "Tab Tab Enter Down Enter Down Enter Down Enter")
        by_pad = keys("PadA PadDown " * 3 + "PadRight PadDown " * 9 +
                      "PadRight PadRight PadA PadUp PadA PadUp PadA PadUp PadA")
        for steps in clicks, by_keyboard, by_pad:
            self.settings_file.unlink(missing_ok=True)
            changed = self.after(*menu("Settings"), *steps)["settings"]
            self.assertEqual([name for name in defaults if changed[name] == defaults[name]], [])
            self.assertEqual(self.after()["settings"], changed)

    def test_restoring_the_defaults_asks_first(self) -> None:
        default, kept, restored = (state["settings"] for state in self.play(
            "state", *menu("Settings", "mph", "Restore defaults", "Cancel"), "state",
            *choose("Restore defaults", "Restore"), "state"))
        self.assertEqual((kept["units"], restored), ("mph", default))

    def test_f11_switches_full_screen(self) -> None:
        self.assertEqual([each["fullscreen"] for each in self.trail("settings", *keys("F11 F11"))],
                         ["on", "off"])

    def test_the_steering_rate_quickens_a_turn(self) -> None:
        swerve = ["down W", "wait 1", "state", "down D", "wait 0.1", "state"]
        usual = turn(*self.play(*swerve))
        quick = turn(*self.play(*setting("Steering rate", "Right " * 20), *swerve))
        self.assertGreater(quick, 1.3 * usual)

    def test_the_dead_zone_swallows_a_drifting_stick(self) -> None:
        drift = ["key PadLeftThumb", "state", "axis LeftX 0.2", "down W", "wait 1.5", "state"]
        self.assertGreater(turn(*self.play(*drift)), 1)
        self.assertEqual(turn(*self.play(*setting("Dead zone", "Right " * 10), *drift)), 0)

    def look(self, pointer: str, *steps: str) -> list[Json]:
        """The free camera before and after the pointer moves."""
        return [state["camera"] for state in self.play(
            *steps, *FREE_CAMERA, "state", f"mouse {pointer}", "wait 1", "state")]

    def test_the_mouse_sensitivity_scales_an_orbit(self) -> None:
        usual = distance(*self.look("420 300"))
        doubled = distance(*self.look("420 300", *setting("Mouse sensitivity", "Right " * 10)))
        self.assertAlmostEqual(doubled / usual, 2, delta=0.1)

    def test_inversion_swaps_up_and_down(self) -> None:
        for presses, sign in ("", 1), ("Enter", -1):
            before, after = self.look("400 330", *setting("Invert mouse", presses))
            self.assertGreater(sign * (after["y"] - before["y"]), 0.3)

    def test_options_override_settings_for_one_run_only(self) -> None:
        self.write_settings("[display]\nquality = medium\n")
        options = ("--quality", "high", "--mute", "--no-vsync")
        saved = self.after()["settings"] | {"units": "mph"}
        self.assertEqual(self.after(*menu("Settings", "mph"), options=options)["settings"],
                         saved | {"quality": "high", "volume": 0, "vsync": "off"})
        self.assertEqual(self.after()["settings"], saved)


class Bindings(GameTest):
    def way(self, key: str, *steps: str) -> int:
        """Which way a key moves the car after the steps: 1, 0 or -1."""
        speed = car(self.after(*steps, f"down {key}", "wait 0.5"))["speed"]
        return int(speed > 0.1) - int(speed < -0.1)

    def test_a_rebound_key_works_at_once_and_after_a_restart(self) -> None:
        self.assertEqual(self.way("I", *menu("Controls", "Accelerate: Key"), "key I", *RESUME), 1)
        self.assertEqual((self.way("I"), self.way("W")), (1, 0))

    def test_a_second_key_works_beside_the_first(self) -> None:
        self.after(*menu("Controls", "Accelerate: Second key"), "key MouseRight")
        self.assertEqual((self.way("MouseRight"), self.way("W")), (1, 1))

    def test_a_pad_rebinds_its_own_control(self) -> None:
        self.after(*keys("PadStart " + "PadDown " * 6),
                   *keys("PadA  PadDown PadRight PadRight PadA PadLeftThumb  PadA"))
        self.assertEqual((self.way("PadLeftThumb"), self.way("PadRightTrigger")), (1, 0))

    def test_a_conflict_is_swapped_kept_or_cancelled(self) -> None:
        for answer, ways in ("Swap", (-1, 1)), ("Keep both", (0, 0)), ("Cancel", (1, -1)):
            self.settings_file.unlink(missing_ok=True)
            self.after(*menu("Controls", "Accelerate: Key"), "key S", f"choose {answer}")
            self.assertEqual((self.way("W"), self.way("S")), ways, answer)

    def test_escape_cancels_delete_clears_and_the_defaults_come_back(self) -> None:
        for steps, way in ((["choose Accelerate: Key", "key Escape"], 1),
                           (["choose Accelerate: Key", "key Delete"], 0),
                           (choose("Restore defaults", "Restore"), 1)):
            self.assertEqual(self.way("W", *menu("Controls"), *steps, *RESUME), way)

    def test_a_key_that_is_being_bound_does_not_act(self) -> None:
        state = self.after(*menu("Controls", "Horn: Key"), "key F11")
        self.assertEqual((state["focus"], state["settings"]["fullscreen"]), ("Swap", "off"))

    def test_escape_opens_the_menu_however_it_is_bound(self) -> None:
        self.write_settings("[keys]\nmenu = none\n")
        self.assertEqual(self.after("key Escape")["screen"], "menu")


class BadFiles(GameTest):
    def change_and_drive(self) -> Json:
        state = self.after(*menu("Settings", "mph"), *RESUME, "down W", "wait 0.5")
        self.assertEqual(state["settings"]["units"], "mph")
        self.assertGreater(car(state)["speed"], 1)
        return state

    def test_a_bad_value_is_named_and_takes_its_default(self) -> None:
        self.write_settings("[sound]\nvolume = loud\n[display]\nshake = 20\n")
        state = self.change_and_drive()
        self.assertEqual((state["settings"]["volume"], state["settings"]["shake"]), (70, 20))
        self.assertRegex(state["notices"][0], "volume.*loud")

    def test_a_damaged_file_is_set_aside(self) -> None:
        self.write_settings("\0\1\2")
        self.assertIn("settings.ini.damaged", self.change_and_drive()["notices"][0])
        self.assertEqual(self.settings_file.with_suffix(".ini.damaged").read_text(), "\0\1\2")
        self.assertEqual(self.after()["settings"]["units"], "mph")

    def test_a_newer_file_is_read_but_never_written(self) -> None:
        text = "[warren]\nversion = 99\n[display]\nshake = 20\nweather = snow\n"
        self.write_settings(text)
        state = self.change_and_drive()
        self.assertEqual(state["settings"]["shake"], 20)
        self.assertIn("not being saved", " ".join(state["notices"]))
        self.assertEqual(self.settings_file.read_text(), text)

    def test_a_file_that_cannot_be_written_gives_a_message(self) -> None:
        (self.folder / ".config").write_text("a file in the folder's way stops even root")
        self.assertIn("not being saved", " ".join(self.change_and_drive()["notices"]))


if __name__ == "__main__":
    main()
