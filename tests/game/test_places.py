"""Scenes that start from a real junction or from a picture."""

import base64
import math
import struct
import xml.etree.ElementTree as ElementTree

from big_inputs import png
from harness import GameTest, choose, click, enter, keys, main, timed
from town_file import degrees, market_town

SAVE = ["down LeftControl", "key S", "up LeftControl", *choose("A name or a path"),
        "text ~/saved.xml", "key Enter"]


def anchors(road: ElementTree.Element) -> list[tuple[float, ...]]:
    return [tuple(map(float, (point.text or "").split(","))) for point in road.iter("point")][::3]


class PlaceTest(GameTest):
    level: tuple[str, ...] = ("accident", "chop")

    def saved(self, *steps: str) -> ElementTree.Element:
        (self.folder / "saved.xml").unlink(missing_ok=True)
        self.after(*steps, *SAVE)
        return ElementTree.parse(self.folder / "saved.xml").getroot()


class RealJunction(PlaceTest):
    def setUp(self) -> None:
        super().setUp()
        town = market_town()
        ring = [(-170 + round(14 * math.sin(i * math.tau / 16), 3),
                 -100 + round(14 * math.cos(i * math.tau / 16), 3)) for i in range(16)]
        town.area(*ring, highway="tertiary", junction="roundabout")
        town.way((-170, -200), ring[8], highway="tertiary", name="Hill Road")
        town.way(ring[0], (-170, 0), highway="tertiary", name="Mill Lane")
        town.way(ring[12], (-250, -100), highway="residential", name="Exit", oneway="yes")
        town.way((-250, -200), (-170, -200), highway="residential", name="Ring Road")
        (self.folder / "town.osm").write_text(town.text(), "utf-8")

    def scene(self, *options: str) -> ElementTree.Element:
        self.warren("accident", "town.osm", *options, "--output", "scene.xml")
        return ElementTree.parse(self.folder / "scene.xml").getroot()

    def test_a_place_gives_whole_named_streets_with_lights_and_buildings(self) -> None:
        scene = self.scene("--place", "%f,%f" % degrees((0, 0)), "--side", "left")
        roads = {road.get("name"): road for road in scene.iter("roadeditor")}
        self.assertEqual(set(roads), {"High Street", "東通り <b>&"})
        self.assertEqual(len(scene.findall("roadeditor")), 2)
        [west, east] = sorted(anchors(roads["High Street"]))
        self.assertAlmostEqual(east[0] - west[0], 180, delta=4)
        self.assertIsNone(roads["High Street"].get("locked"))
        self.assertEqual([(sign.get("kind"), sign.get("side")) for sign in scene.iter("sign")],
                         [("light", "left")] * 4)
        self.assertEqual(len([b for b in scene.iter("building") if not b.get("kind")]), 2)
        self.assertEqual(set(scene.get("title", "").split(" and ")), set(roads))
        self.assertEqual(scene.findall("notes")[0].get("place"), scene.get("title"))
        self.assertEqual(scene.get("side"), "left")
        self.assertIn("OpenStreetMap", scene.get("credit", ""))
        (self.folder / "town.osm").unlink()
        self.warren("accident", "scene.xml", "--report")

    def test_a_roundabout_is_a_one_way_ring_that_its_arms_give_way_to(self) -> None:
        scene = self.scene("--at", "-170,-100")
        [ring] = [r for r in scene.iter("roadeditor") if anchors(r)[0] == anchors(r)[-1]]
        self.assertEqual((ring.get("one-way"), ring.get("crossings")), ("true", "false"))
        near = [sign.get("kind") for sign in scene.iter("sign")
                if math.hypot(*map(float, sign.get("position", "").split(","))) < 35]
        self.assertEqual(near, ["give-way"] * 2)

    def test_a_bridge_makes_no_junction_with_the_road_under_it(self) -> None:
        bypass = sorted(z for road in self.scene("--at", "130,-150").iter("roadeditor")
                        if road.get("name") == "Bypass" for _, z in anchors(road))
        self.assertAlmostEqual(bypass[-1], 90, delta=2)  # it climbs on to the edge of the square
        beneath = self.scene("--at", "100,0")
        self.assertEqual([abs(z) > 5 for road in beneath.iter("roadeditor")
                          if road.get("name") == "Bypass" for _, z in anchors(road)], [True] * 4)

    def test_a_place_that_cannot_be_taken_says_why(self) -> None:
        for options, cause in [(("--place", "51,10"), "km outside the town"),
                               (("--at", "900,0"), "no road near there"), ((), "add --place")]:
            done = self.warren("accident", "town.osm", *options, "--output", "scene.xml", status=2)
            self.assert_says(done, cause)
        self.assertFalse((self.folder / "scene.xml").exists())
        self.assert_says(self.warren("accident", "chop", "--at", "0,0", status=2), "a real town")

    def test_a_click_on_the_map_snaps_to_the_junction(self) -> None:
        shown, taken = self.play("drop town.osm", "mouse 650 368", "state",
                                 "key MouseLeft", "state")
        self.assertEqual(shown["screen"], "junction-picker")
        self.assertLess(math.hypot(shown["map"]["place"]["x"], shown["map"]["place"]["z"]), 1)
        self.assertEqual((taken["screen"], taken["scene"]["changed"]), ("studio", True))
        self.assertIn("High Street", taken["scene"]["title"])

    def test_keys_and_a_pad_pick_too(self) -> None:
        self.level = ("accident", "town.osm")
        for steps in keys("Enter"), keys("PadLeftStickUp PadA"):
            self.assertIn("High Street", self.after("wait 0.1", *steps)["scene"]["title"], steps)

    def test_unsaved_work_is_asked_about_once(self) -> None:
        edit = [*choose("Caption"), "key Enter"]
        self.assertEqual(
            self.trail("screen", *edit, "drop town.osm", "key Enter", "choose Cancel", "key Escape",
                       "choose Open", "choose Discard", "drop town.osm", "key Enter")[2:],
            ["junction-picker", "unsaved", "junction-picker", "studio",
             "unsaved", "file-dialog", "junction-picker", "studio"])

    def test_a_bad_town_leaves_the_scene_alone(self) -> None:
        (self.folder / "town.osm").write_text("<html></html>")
        before, after = self.play("state", "drop town.osm", "state")
        self.assertEqual((after["screen"], after["scene"]), ("studio", before["scene"]))
        self.assertIn("town.osm", after["notices"][0])


class Picture(PlaceTest):
    SCALED = ["drop Photo.PNG", *click(700, 300), *click(900, 300), "text 25", "key Enter"]
    SELECT = choose("More", "Picture")

    def setUp(self) -> None:
        super().setUp()
        (self.folder / "Photo.PNG").write_bytes(png(40, 20))

    def test_two_clicks_and_a_distance_set_the_scale(self) -> None:
        [view] = self.play(self.SCALED[0], "state")
        scene = self.saved(*self.SCALED)
        [picture] = scene.iter("picture")
        width = 100 * view["drafting"]["pixels_per_metre"] * 25 / 200
        self.assertAlmostEqual(float(picture.get("width", 0)), width, 2)
        self.assertAlmostEqual(float(picture.get("height", 0)), width / 2, 2)
        self.assertEqual(scene.findall("car"), [])  # it does not go under the lesson
        data = base64.b64decode("".join(picture.itertext()))
        self.assertTrue(data.startswith(b"\x89PNG") and b"Somebody" not in data)

    def test_it_is_moved_turned_and_removed_with_undo(self) -> None:
        edits = [*self.SCALED, *self.SELECT, *enter("Heading", "30"), *enter("East", "7"),
                 *choose("Remove")]
        self.assertEqual(self.saved(*edits).get("version"), "1")
        [picture] = self.saved(*edits, *choose("Undo")).iter("picture")
        self.assertEqual((picture.get("heading"), picture.get("centre")), ("30", "7,0"))
        self.warren("accident", "saved.xml", "--report")

    def test_a_bad_picture_names_the_cause_and_changes_nothing(self) -> None:
        vast = png(1, 1).replace(struct.pack(">II", 1, 1), struct.pack(">II", 60000, 60000), 1)
        cases = {"cut.png": (png(40, 20)[:70], "damaged"), "wide.png": (png(8193, 1), "8192"),
                 "phone.jpg": (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"), "empty.jpg": (b"", "empty"),
                 "huge.png": (png(1, 1) + bytes(32 << 20), "32 MiB"), "vast.png": (vast, "8192")}
        for name, (contents, cause) in cases.items():
            (self.folder / name).write_bytes(contents)
            before, after = self.play("state", f"drop {name}", "state")
            self.assertEqual(after["scene"], before["scene"])
            self.assertRegex(after["notices"][0], f"{name}.*{cause}")

    def test_it_is_recovered_after_a_crash(self) -> None:
        self.warren("accident", "Photo.PNG", "--headless", "--script", "-", status=1,
                    script=timed("wait 0.1", "screenshot Photo.PNG/impossible.png"))
        backups = self.folder / ".local/share/warren/recovery/scenes"
        [picture] = self.saved("wait 0.1", *choose("Recover")).iter("picture")
        self.assertTrue(base64.b64decode("".join(picture.itertext())).startswith(b"\x89PNG"))
        self.assertEqual(list(backups.iterdir()), [])


if __name__ == "__main__":
    main()
