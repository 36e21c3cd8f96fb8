"""Scripts walk the menus, choose cities and take pictures."""

import json
from datetime import datetime, timezone

from harness import GameTest, car, choose, keys, main, menu, png_size, timed

SEED_FIELD = "A number or any words"
PAGES = ["seeds", "race-setup", "lessons", "photo", "settings", "controls", "help"]


class Walking(GameTest):
    def test_the_mouse_opens_and_leaves_every_page(self) -> None:
        steps = menu("City", "Back", "Settings", "Back", "Controls", "Back", "Help", "Change keys",
                     "Back", "Back", "Resume") + menu("Photo mode")
        self.assertEqual(self.trail("screen", *steps), [
            "menu", "seeds", "menu", "settings", "menu", "controls", "menu", "help", "controls",
            "help", "menu", "city", "menu", "photo"])

    def test_a_key_that_the_menu_shows_works_there(self) -> None:
        self.assertEqual(self.after(*keys("P Escape M"), "wait 0.1")["screen"], "map")

    def walk(self, start: str, down: str, press: str, back: str) -> None:
        for row, page in enumerate(PAGES, 1):
            opened, left = self.play(*keys(f"{start} {f'{down} ' * row} {press}"), "state",
                                     f"key {back}", "state")
            self.assertEqual(opened["screen"], page)
            self.assertEqual(left["screen"], "city" if page == "photo" else "menu")
        self.assertEqual(self.trail("screen", *keys(f"{start} {press} {start} {back}")),
                         ["menu", "city", "menu", "city"])

    def test_the_keyboard_opens_and_leaves_every_page(self) -> None:
        self.walk("Escape", "Down", "Enter", "Escape")

    def test_the_pad_opens_and_leaves_every_page(self) -> None:
        self.walk("PadStart", "PadDown", "PadA", "PadB")

    def test_the_pad_reaches_every_widget_that_tab_does(self) -> None:
        routes = {
            "City": "PadRight PadRight PadDown PadDown PadUp PadLeft" + " PadDown" * 4,
            "Settings": "PadDown " * 12 + "PadRight PadRight PadUp PadUp PadUp PadDown",
            "Controls": "PadDown PadRight PadRight PadLeft PadLeft " * 10,
            "Help": "PadRight",
        }
        for page, route in routes.items():
            by_tab = self.trail("focus", *menu(page), *keys("Tab " * 33))
            by_pad = self.trail("focus", *menu(page), *keys(route))
            self.assertEqual(set(by_pad), set(by_tab), page)

    def test_the_focus_follows_the_pointer_and_is_kept_under_a_page(self) -> None:
        focus = self.trail("focus", "key Escape", "mouse 1 1", "point Controls",
                           *keys("Up Enter Escape"))
        self.assertEqual(focus, ["Resume", "Resume", "Controls", "Settings", "Quality", "Settings"])

    def test_f1_opens_and_closes_the_help(self) -> None:
        self.assertEqual(self.trail("screen", *keys("F1 F1")), ["help", "city"])

    def test_the_menu_stops_the_car_and_the_clock(self) -> None:
        before, after = self.play("down W", "wait 1", *menu(), "state", "wait 1", "state")
        self.assertGreater(car(before)["speed"], 1)
        self.assertEqual((car(after), after["hour"]), (car(before), before["hour"]))

    def test_quit_ends_the_run(self) -> None:
        for steps in menu("Quit"), keys("Escape Up Enter"), keys("PadStart PadUp PadA"):
            self.assertEqual(len(self.play("state", *steps, "state")), 1)

    def test_clicks_land_at_any_size_and_scale(self) -> None:
        for size in "800x600", "1920x1080", "3840x2160":
            for scale in 75, 150:
                self.write_settings(f"[display]\ninterface_scale = {scale}")
                state = self.after(*menu("Settings", "mph", "Back"), options=("--size", size))
                self.assertEqual((state["screen"], state["settings"]["units"]), ("menu", "mph"))

    def test_the_menu_grows_with_the_picture(self) -> None:
        city_at = {"800 600": "150 163", "1920 1080": "225 245", "3840 2160": "450 490"}
        for size, place in city_at.items():
            state = self.after("key Escape", f"resize {size}", f"click {place}")
            self.assertEqual(state["screen"], "seeds", size)

    def test_a_widget_that_is_not_there_is_named(self) -> None:
        done = self.warren("1", "--headless", "--script", "-", script=timed(*menu("Fly")), status=1)
        self.assert_says(done, "no widget named 'Fly'")


class Seeds(GameTest):
    def seed_after(self, *steps: str) -> str:
        state = self.after(*steps)
        self.assertEqual((state["screen"], state["camera"]["mode"]), ("city", "fly-in"))
        return str(state["seed"])

    def test_typed_words_give_the_city_that_they_do_on_the_command_line(self) -> None:
        layout = json.loads(self.warren("map", "--seed", "crème brûlée", "--radius=50").stdout)
        self.assertEqual(self.seed_after(*menu("City"), "text Crème Brûlée", "key Enter"),
                         layout["seed"])

    def test_drive_takes_what_is_being_typed(self) -> None:
        steps = [*menu("City", SEED_FIELD), "text 42", "choose Drive"]
        self.assertEqual(self.seed_after(*steps), "42")

    def test_a_copied_seed_is_pasted_by_button_keys_or_context_menu(self) -> None:
        copy = [*menu("City", "Copy", "Roll a new city"), *menu("City")]
        for paste in (choose("Paste"), ["down LeftControl", "key V", "up LeftControl"],
                      [f"point {SEED_FIELD}", "key MouseRight", "choose Paste"]):
            self.assertEqual(self.seed_after(*copy, *paste, "choose Drive"), "1841")

    def test_each_roll_is_a_new_city(self) -> None:
        roll = [*menu("City", "Roll a new city"), "state"]
        self.assertEqual(len({state["seed"] for state in self.play("state", *roll, *roll)}), 3)

    def test_a_seed_in_words_is_copied_and_remembered_as_its_words(self) -> None:
        words = "Crème; brûlée, 100% #1"
        seed = self.seed_after(*menu("City"), f'text "{words}"', "key Enter")
        history = (self.folder / ".local/share/warren/history.ini").read_text()
        self.assertIn(f"seeds = {seed}\n", history)
        recalled = self.after(*menu("City", f'"{words}"'), *menu("City", "Copy"))
        self.assertEqual(recalled["seed"], seed)
        self.assertIn(f"Copied seed {words}", recalled["notices"])

    def test_words_from_the_command_line_are_listed_as_recent(self) -> None:
        first = self.warren("--seed", " Carrot cake ", "--headless", "--script", "-",
                            script="0.1 state")
        self.assertEqual(self.seed_after(*menu("City", "Carrot cake")),
                         json.loads(first.stdout)["seed"])

    def test_todays_seed_is_the_utc_date_in_any_time_zone(self) -> None:
        for zone in "EAST-14", "WEST+12":
            self.environment["TZ"] = zone
            start = datetime.now(timezone.utc)
            seed = self.seed_after(*menu("City", "Today's city"))
            self.assertIn(seed, [f"{day:%Y%m%d}" for day in (start, datetime.now(timezone.utc))])

    def test_a_recent_seed_is_offered_after_a_restart(self) -> None:
        self.seed_after(*menu("City"), "text 42", "key Enter")
        self.assertEqual(self.seed_after(*menu("City", "42")), "42")

    def test_a_blank_or_huge_seed_is_refused_and_can_be_mended(self) -> None:
        *refused, mended = self.play(*menu("City", "Drive"), "state", f"choose {SEED_FIELD}",
                                     f"text {2**64}", "key Enter", "state",
                                     "text 7", "key Enter", "state")
        for state in refused:
            self.assertEqual((state["screen"], state["seed"]), ("seeds", "1841"))
        self.assertEqual(mended["seed"], "7")

    def test_a_pad_types_on_the_keys_that_are_shown(self) -> None:
        typing = keys("PadStart PadDown PadA PadA  PadA PadRight PadA PadA PadX PadRight PadA PadY")
        self.assertEqual(self.seed_after(*typing), "123")


class Pictures(GameTest):
    def test_photo_mode_freezes_time_and_gives_it_back(self) -> None:
        before, during, after = self.play("down W", "wait 1", "key F2", "state", "key N", "down D",
                                          "wait 1", "state", "key F2", "state")
        self.assertEqual((during["screen"], after["screen"]), ("photo", "city"))
        self.assertEqual((car(during), during["hour"]), (car(before), before["hour"]))
        self.assertGreater(car(after)["speed"], car(before)["speed"])
        self.assertAlmostEqual(after["hour"], before["hour"], delta=0.01)

    def test_f12_names_pictures_after_the_seed_and_says_where(self) -> None:
        state = self.after("key F12", "key F12", options=("--size", "160x90"))
        names = [f".local/share/warren/pictures/warren-seed-1841{end}.png" for end in ("", "-2")]
        self.assertEqual(state["notices"], [f"Saved ~/{name}" for name in names])
        for name in names:
            self.assertEqual(png_size((self.folder / name).read_bytes()), (160, 90))


if __name__ == "__main__":
    main()
