"""Naming, choosing and mapping a land."""

import json
import os
import pty
import shutil
import subprocess
from pathlib import Path

from harness import GameTest, Json, keys, main, menu, png_size, timed

COAST = 10**20
SAMPLES = Path(__file__).parents[1] / "samples/lands/data/warren"
SMALL = ("--radius", "10")


class Naming(GameTest):
    def on_a_terminal(self, *arguments: str) -> str:
        """What a map prints on standard error."""
        screen, terminal = pty.openpty()
        with open(screen, "rb", buffering=0) as reader, open(terminal, "wb") as writer:
            subprocess.run([self.program, "map", *arguments, *SMALL], stdout=subprocess.DEVNULL,
                           stderr=writer, env=self.environment, check=True)
            writer.write(b"$")
            writer.flush()
            text = b""
            while not text.endswith(b"$"):
                text += reader.read(4096)
        return text[:-1].decode().replace(os.linesep, "|").replace("\r", "")

    def test_no_seed_opens_a_land_and_what_is_printed_replays_it(self) -> None:
        first = self.warren("map", *SMALL)
        layout = json.loads(first.stdout)
        self.assertNotEqual(layout["land"], "classic")
        self.assertEqual(first.stderr.decode(), f"seed: {layout['seed']}\n")
        self.assertEqual(self.warren("map", layout["seed"], *SMALL).stdout, first.stdout)

    def test_only_a_terminal_is_told_how_to_replay_or_given_a_hint(self) -> None:
        self.assertEqual(self.on_a_terminal("coast", "7"),
                         f"seed: {COAST + 7}|replay with: warren coast 7|")
        self.assertIn("warren map coast 7|", self.on_a_terminal("--seed", "coast 7"))
        piped = self.warren("map", "--seed", "coast 7", *SMALL)
        self.assertEqual(json.loads(piped.stdout)["land"], "classic")
        self.assertRegex(piped.stderr, rb"\Aseed: \d+\n\Z")

    def test_each_land_opens_by_its_name_and_by_its_number(self) -> None:
        for code, land in enumerate(("river", "alpine", "desert"), 2):
            named = self.warren("map", land, "7", *SMALL).stdout
            self.assertEqual(json.loads(named)["land"], land)
            self.assertEqual(self.warren("map", str(code * COAST + 7), *SMALL).stdout, named)

    def test_a_land_of_a_later_version_is_refused(self) -> None:
        self.assert_says(self.warren(str(5 * COAST + 7), status=2), "no such land")

    def test_a_random_track_takes_the_seed_and_not_the_land(self) -> None:
        for name, seed in ("a.xml", 7), ("b.xml", COAST + 7):
            self.warren("race", "random", "--seed", str(seed), "--output", name)
        self.assertEqual((self.folder / "a.xml").read_text(), (self.folder / "b.xml").read_text())


class Choosing(GameTest):
    def test_with_nothing_typed_another_land_takes_the_present_seed(self) -> None:
        alpine, classic = self.play(*menu("City", "Alpine", "Drive"), "state",
                                    *menu("City", "Classic", "Drive"), "state")
        self.assertEqual((alpine["land"], alpine["seed"]), ("alpine", str(3 * COAST + 1841)))
        self.assertEqual((classic["land"], classic["seed"]), ("classic", "1841"))

    def test_the_page_opens_a_seed_in_the_chosen_land_and_copies_both(self) -> None:
        coast, pasted = self.play("wait 0.1", *menu("City", "Coast", "A number or any words"),
                                  "text 7", "key Enter", "state", *menu("City", "Copy", "1841"),
                                  *menu("City", "Paste", "Drive"), "state")
        for state in coast, pasted:
            self.assertEqual((state["land"], state["seed"]), ("coast", str(COAST + 7)))

    def test_a_pad_chooses_the_land(self) -> None:
        state = self.after(*keys("PadStart PadDown PadA PadUp PadRight PadDown PadDown PadA"))
        self.assertEqual(state["land"], "coast")

    def test_the_sample_history_and_records_keep_lands_apart(self) -> None:
        shutil.copytree(SAMPLES, self.folder / ".local/share/warren")
        run = [*keys("P G"), "wait 0.2", "state"]
        classic, coast, words = self.play(*run, *menu("City", "Coast 1841"), *run,
                                          *menu("City", "Coast, carrot cake"), "state")
        self.assertEqual((classic["run"]["best"], coast["run"]["best"]), (2380, 1520))
        self.assertEqual((words["seed"], classic["notices"]), ("108835217814865264265", []))

    def test_the_preview_and_the_map_are_drawn_and_pictures_name_the_land(self) -> None:
        script = timed("key M", "key F12", "key M", *menu("City"), "screenshot page.png")
        self.warren("coast", "carrot", "cake", "--headless", "--script", "-", "--size", "320x180",
                    script=script)
        self.assertEqual(png_size((self.folder / "page.png").read_bytes()), (320, 180))
        pictures = self.folder / ".local/share/warren/pictures"
        self.assertEqual([path.name for path in pictures.iterdir()],
                         ["warren-map-of-coast-carrot-cake.png"])


class Mapping(GameTest):
    def test_the_ground_has_hills_and_a_sea_that_is_level(self) -> None:
        layout: Json = json.loads(self.warren("map", "coast", "7", "--radius", "1000").stdout)
        ground = layout["ground"]
        samples = list(zip(sum(ground["heights"], []), sum(ground["water"], [])))
        self.assertEqual(len(samples), 101 * 101)
        self.assertGreater(max(height for height, _ in samples), 20)
        sea = [height + depth for height, depth in samples if height < 0]
        self.assertTrue(sea)
        self.assertAlmostEqual(min(sea), 0, delta=0.02)
        self.assertTrue(layout["landmarks"])
        self.assertNotIn(None, [landmark["kind"] for landmark in layout["landmarks"]])


if __name__ == "__main__":
    main()
