"""Unlocks, the Logbook, and continuing the last drive."""

import json

from harness import GameTest, Json, car, choose, distance, keys, main, menu, png_size, timed
from town_file import market_town

DRIVE = ["key P", "down W", "wait 3", "up W", "down Space", "wait 2"]
EMPTY = ("--traffic", "0")
ONE_MEDAL = "[world 7]\ntitle = Seed 7\nvisited = 1000\n" \
            "[world 7 0,0/sprint-1]\nname = Quay Dash\nseconds = 99\nmedal = bronze\n"


class Progress(GameTest):
    def run_in(self, world: list[str], *steps: str) -> list[Json]:
        done = self.warren(*world, *EMPTY, "--size", "160x90", "--headless", "--script", "-",
                           script=timed(*steps, "state"))
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_a_locked_vehicle_or_paint_can_be_looked_at_but_not_taken(self) -> None:
        state = self.after(*menu("Garage", "Rally car", "Pink", "Drive"))
        self.assertEqual(car(state)["vehicle"], "coupe")
        self.assertFalse(self.settings_file.exists())
        self.write_logbook(ONE_MEDAL)
        state = self.after(*menu("Garage", "Rally car", "Van", "Drive"))
        self.assertEqual((car(state)["vehicle"], state["medals"]), ("rally", 1))

    def test_a_stored_choice_stays_usable_for_good_and_an_option_grants_nothing(self) -> None:
        self.write_settings("[garage]\nvehicle = bus\npaint = pink\n")
        self.after(*menu("Garage", "Coupe", "Factory"), options=("--vehicle", "van"))
        state = self.after(*menu("Garage", "Bus", "Pink", "Van", "Drive"))
        self.assertEqual(car(state)["vehicle"], "bus")
        self.assertIn("paint = pink", self.settings_file.read_text())

    def test_plain_warren_offers_the_last_drive_and_starting_it_loses_nothing(self) -> None:
        ended = self.after(*DRIVE, options=EMPTY)
        self.assertIsNone(self.run_in(["5"], "wait 1")[0]["announcement"])
        greeted, back = self.run_in([], "state", *menu("Continue"))
        self.assertEqual(greeted["announcement"], "Your last drive: Seed 1841")
        self.assertEqual((back["seed"], back["screen"]), ("1841", "city"))
        self.assertLess(distance(car(back), car(ended)), 0.5)
        self.assertAlmostEqual(car(back)["heading"], car(ended)["heading"], delta=0.2)

    def test_a_drive_continues_after_a_race(self) -> None:
        ended, back = self.play(*DRIVE, "state", *menu("Race", "Start"), *menu("Continue"), "state",
                                options=EMPTY)
        self.assertLess(distance(car(back), car(ended)), 0.5)

    def test_a_real_town_continues_on_its_side_and_level_or_says_that_it_is_gone(self) -> None:
        town = self.folder / "town.osm"
        town.write_text(market_town().text())
        self.run_in(["town.osm", "--side", "left"], *DRIVE)
        entry = self.logbook_file.read_text().split("x = ")[0]
        for height in (0, 6):  # under the bridge and on it, facing the same way
            self.write_logbook(f"{entry}x = 130\ny = {height}\nz = 0\nheading = 0\n"
                               f"file = {town}\nside = left\n")
            back = self.after(*menu("Continue"), options=EMPTY)
            self.assertEqual((back["town"], back["side"]), ("Haresfield", "left"))
            self.assertEqual(car(back)["y"] > 3, height > 3)
        town.unlink()
        state = self.after(*menu("Logbook", "Haresfield", "Drive there"))
        self.assertEqual(state["screen"], "logbook")
        self.assertRegex(state["notices"][-1], "town.osm has been moved or deleted")

    def test_the_logbook_goes_to_a_world_by_pad_and_to_an_event_by_mouse(self) -> None:
        self.write_logbook(ONE_MEDAL + "[world 8]\ntitle = Seed 8\nvisited = 2000\n")
        state = self.after(*keys("PadStart PadRight" + " PadDown" * 5 + " PadA PadDown PadA"))
        self.assertEqual((state["seed"], state["screen"]), ("7", "city"))
        state = self.after(*menu("Logbook"), *choose("Seed 7", "Quay Dash"))
        self.assertEqual((state["seed"], state["event"]["id"]), ("7", "0,0/sprint-1"))

    def test_a_pause_takes_the_worlds_picture(self) -> None:
        paused, back = self.run_in(["1841"], *DRIVE, "screenshot opens-the-display.png", "state",
                                   *menu("Logbook"), "screenshot logbook.png", "choose Drive on")
        self.assertLess(distance(car(back), car(paused)), 2)
        picture = self.logbook_file.parent / "logbook/world-1841.png"
        self.assertEqual(png_size(picture.read_bytes()), (448, 252))

    def test_the_menu_retries_leaves_and_starts_an_event(self) -> None:
        going, again, left, started = self.play(
            "wait 4", "state", *menu("Try again"), "state", *menu("Leave the event"), "state",
            "down W", "wait 0.7", *menu("Start the event"), "state",
            options=("--event", "0,0/chase-1"))
        self.assertEqual([each["event"]["phase"] for each in (going, again, started)],
                         ["running", "countdown", "countdown"])
        self.assertIsNone(left["event"])


main()
