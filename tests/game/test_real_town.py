"""Real towns, from the command line and in the game."""

import gzip
import json
import math
import re
from collections import Counter
from itertools import groupby, pairwise

from harness import GameTest, Json, car, choose, keys, main, menu, timed
from town_file import degrees, market_town

CREDIT = "© OpenStreetMap contributors"
BARE = ("--traffic", "0", "--no-added-rows")
INTO_THE_WALL = ("--at", "-48,18,215", *BARE)  # of the building that stands askew
CRASH = ["key P", "down W", "wait 4", "up W", "key K"]


def area(outline: list[list[float]]) -> float:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(outline + outline[:1])) / 2


def headings_through(scene: str, place: complex) -> set[int]:
    """Of a scene's roads that pass through a place, from 0 to 179."""
    found = set()
    for road in scene.split("<roadeditor")[1:]:
        points = [complex(float(x), float(z)) for x, z in re.findall("<point>(.*),(.*)<", road)]
        for a, b in pairwise(points):
            along = (place - a) / (b - a)
            if 0 <= along.real <= 1 and abs(along.imag * (b - a)) < 3:
                found.add(round(math.degrees(math.atan2((b - a).real, (a - b).imag))) % 180)
    return found


class TownTest(GameTest):
    def setUp(self) -> None:
        super().setUp()
        self.file = self.folder / "town.osm"
        self.file.write_text(market_town().text(), "utf-8")

    def map(self, *options: str) -> Json:
        layout: Json = json.loads(self.warren("map", "town.osm", *options).stdout)
        return layout

    def drive(self, *steps: str, options: tuple[str, ...] = BARE,
              name: str = "town.osm") -> list[Json]:
        done = self.warren(name, "--headless", "--script", "-", *options, script=timed(*steps))
        return [json.loads(line) for line in done.stdout.splitlines()]


class CommandLine(TownTest):
    def test_any_name_will_do_and_no_seed_is_shown(self) -> None:
        self.file.rename(self.folder / "my export")
        done = self.warren("my export", "--headless", "--script", "-", script="0 state")
        state = json.loads(done.stdout)
        self.assertEqual((state["land"], state["town"], state["seed"], done.stderr),
                         ("osm", "Haresfield", None, b""))

    def test_bad_usage_is_explained(self) -> None:
        for arguments, message in [
                ("gone.osm", "no file 'gone.osm'"), (".", "not a command"),
                ("town.osm 7", "too many"), ("town.osm --seed 7", "no seed"),
                ("7 town.osm", "no seed"), ("7 --side left", "real town"),
                ("map --place 50,10", "real town"), ("town.osm --side up", "right, left"),
                ("map town.osm --place 10,50", "outside the town.*50.0"),
                ("town.osm --place 91,0", "latitude"), ("town.osm --place 50,10 --at 0,0", "one")]:
            self.assert_says(self.warren(*arguments.split(), status=2), message)

    def test_a_bad_file_is_a_failure(self) -> None:
        self.file.write_text("<html>Too many requests</html>")
        for command in ["--screenshot", "x.png"], ["map"], ["bench", "--headless"]:
            self.assert_says(self.warren(*command, "town.osm", status=1), "town.osm")

    def test_a_place_is_where_its_metres_are(self) -> None:
        place = "%.7f,%.7f,90" % degrees((-150, 2))
        player = car(self.drive("state", options=("--place", place, *BARE))[0])
        for field, expected in ("x", -150), ("z", 2), ("y", 0), ("heading", 90):
            self.assertAlmostEqual(player[field], expected, delta=0.2)

    def test_the_bench_tours_a_town(self) -> None:
        done = self.warren("bench", "town.osm", "--headless", "--frames", "1", "--size", "64x36",
                           "--json")
        self.assertTrue(all(leg["triangles"] > 0 for leg in json.loads(done.stdout)["legs"]))


class Map(TownTest):
    def test_it_covers_the_whole_town_and_says_whose_data_it_is(self) -> None:
        layout = self.map()
        self.assertEqual((layout["credit"], layout["side"]), (CREDIT, "right"))
        [town] = layout["towns"]
        self.assertAlmostEqual(town["min"][0], -300, delta=1)
        self.assertLess(layout["ground"]["origin"][0], town["min"][0])
        self.assertEqual(self.map("--side", "left")["side"], "left")

    def test_a_bridge_is_a_road_of_its_own_that_shares_its_ends(self) -> None:
        roads = self.map()["roads"]
        [bridge] = [road for road in roads if road["structure"] == "bridge"]
        self.assertGreater(max(bridge["heights"]), 4)
        self.assertEqual((bridge["name"], bridge["lanes"]), ("Bypass", [1, 1]))
        ends = Counter((*road["points"][i], road["heights"][i]) for road in roads for i in (0, -1))
        self.assertGreaterEqual(min(ends.values()), 2)

    def test_each_building_is_listed_once_and_its_pieces_leave_its_courtyard_open(self) -> None:
        solids = [each for each in self.map("--no-added-rows")["solids"]
                  if each["kind"].startswith("building")]
        askew, school = ([each for each in solids if each["min"][1] * side > 0] for side in (1, -1))
        self.assertEqual([(each["kind"], len(each["outline"])) for each in askew],
                         [("building", 6)])
        self.assertEqual([each["kind"] for each in school], ["building", "building-part"])
        self.assertAlmostEqual(sum(area(each["outline"]) for each in school), 2100, delta=20)

    def test_added_houses_are_marked_and_can_be_left_out(self) -> None:
        added, none = (sum(each.get("added", False) for each in layout["solids"])
                       for layout in (self.map(), self.map("--no-added-rows")))
        self.assertEqual((added > 10, none), (True, 0))

    def test_the_water_is_where_the_file_has_it(self) -> None:
        ground = self.map()["ground"]
        wet = [(ground["origin"][0] + column * ground["step"],
                ground["origin"][1] + row * ground["step"])
               for row, depths in enumerate(ground["water"])
               for column, depth in enumerate(depths) if depth > 0]
        self.assertTrue(all(29 < x < 91 and 59 < z < 151 for x, z in wet))
        self.assertAlmostEqual(len(wet) * ground["step"] ** 2, 60 * 90, delta=900)


class Opening(TownTest):
    def test_a_dropped_town_is_known_by_its_content(self) -> None:
        text = self.file.read_text("utf-8")
        for name, contents in [("export.xml", text.encode()), ("map", gzip.compress(text.encode())),
                               ("wide.txt", text.replace("UTF-8", "UTF-16").encode("utf-16"))]:
            (self.folder / name).write_bytes(contents)
            state = self.after(f"drop {name}")
            self.assertEqual((state["screen"], state["town"]), ("city", "Haresfield"), name)

    def test_a_scene_that_is_named_as_a_town_is_still_a_scene(self) -> None:
        self.file.write_text("<scene version='1'/>")
        self.assertEqual(self.after("drop town.osm")["screen"], "studio")

    def test_a_bad_file_leaves_the_world_as_it_was_and_says_why(self) -> None:
        for text in self.file.read_text("utf-8")[:900], "<html></html>", "<osm version='0.6'/>":
            self.file.write_text(text, "utf-8")
            state = self.after("drop town.osm")
            self.assertEqual((state["screen"], state["seed"]), ("city", "1841"))
            self.assertIn("town.osm", state["notices"][0])

    def test_unsaved_work_is_asked_about_once_the_town_has_been_read(self) -> None:
        steps = [*keys("1 Minus"), "drop town.osm", "state", "choose Cancel", "state",
                 "drop town.osm", "choose Discard", "state"]
        done = self.warren("race", "--headless", "--script", "-", script=timed(*steps))
        self.assertEqual([json.loads(line)["screen"] for line in done.stdout.splitlines()],
                         ["unsaved", "track-editor", "city"])

    def test_the_city_page_opens_a_town_and_remembers_it_until_it_has_gone(self) -> None:
        opened = self.after(*menu("City", "Open a real town", "town.osm"))
        self.assertEqual((opened["screen"], opened["land"]), ("city", "osm"))
        again, back = self.play("key P", *menu("City", "Haresfield"), "state",
                                *menu("City", "1841"), "state")
        self.assertEqual((again["land"], back["seed"]), ("osm", "1841"))
        self.file.unlink()
        gone = self.after(*menu("City", "Haresfield"))
        self.assertEqual((gone["screen"], gone["seed"]), ("seeds", "1841"))
        self.assertIn("moved or deleted", gone["notices"][0])

    def test_the_setting_for_added_houses_is_kept_and_the_option_is_not(self) -> None:
        self.assertFalse(self.drive("state")[0]["added_rows"])
        before, _ = self.drive("state", *menu("City", "Added houses"), "state", options=())
        self.assertEqual((before["added_rows"], self.after()["added_rows"]), (True, False))


class Playing(TownTest):
    def streets(self, start: str, seconds: int) -> list[str]:
        states = self.drive("key P", "down W", *["state"] * (20 * seconds),
                            options=("--at", start, *BARE))
        return [name for name, _ in groupby(state["street"] for state in states)]

    def test_streets_that_are_crossed_or_passed_over_or_under_are_never_named(self) -> None:
        self.assertEqual(self.streets("-40,2,90", 9), ["High Street"])
        self.assertEqual(self.streets("132,150,0", 9), ["Bypass"])

    def test_a_name_stays_text_and_goes_once_the_street_is_left(self) -> None:
        self.assertEqual(self.streets("2,-100,270", 7), ["東通り <b>&", None])

    def test_a_best_score_goes_with_the_content_and_never_with_a_seed(self) -> None:
        layout = self.map()
        records = self.folder / ".local/share/warren/records.ini"
        records.parent.mkdir(parents=True)
        records.write_text(f"[town run {layout['hash']} {layout['generator']} 1]\npoints = 750\n")
        (self.folder / "renamed").write_bytes(self.file.read_bytes())
        changed = market_town()
        changed.node((9, 9), natural="tree")
        self.file.write_text(changed.text(), "utf-8")
        for name, best in ("renamed", 750), ("town.osm", 0), (str(int(layout["hash"], 16)), 0):
            [state] = self.drive("key G", "state", options=(), name=name)
            self.assertEqual(state["run"]["best"], best, name)

    def saved_scene(self, *steps: str, options: tuple[str, ...]) -> tuple[Json, str]:
        [state] = self.drive(*steps, *choose("Save"), "key Enter", "state", options=options)
        [path] = (self.folder / ".local/share/warren/scenes").glob("*.xml")
        report = json.loads(self.warren("accident", str(path), "--json").stdout)
        self.assertEqual(report["collisions"][:1], state["scene"]["collisions"][:1])
        text = path.read_text("utf-8")
        path.unlink()
        return report, text

    def test_a_crash_opens_against_the_true_wall_and_is_saved_with_the_credit(self) -> None:
        report, text = self.saved_scene(*CRASH, options=(*INTO_THE_WALL, "--side", "left"))
        hit = report["collisions"][0]
        self.assertEqual(hit["solid"], "building")
        self.assertLess(abs(complex(hit["x"], hit["z"])), 1)
        for part in 'version="2"', CREDIT, "outline=", 'kind="light"', 'side="left"':
            self.assertIn(part, text)

    def test_a_scene_holds_only_the_level_that_the_car_is_on(self) -> None:
        for start, heading in (80 + 2j, 90), (132 + 50j, 0):
            options = ("--at", f"{start.real},{start.imag},{heading}", *BARE)
            steps = ["key P", "down W", "wait 3"]
            player = car(self.drive(*steps, "state", options=options)[0])
            _, text = self.saved_scene(*steps, "key K", options=options)
            crossing = 130 - complex(player["x"], player["z"])
            self.assertEqual(headings_through(text, crossing), {heading})


if __name__ == "__main__":
    main()
