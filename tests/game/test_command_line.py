"""What the program prints, and the status that it ends with."""

import json
import re
from pathlib import Path

from harness import GameTest, main, png_size


class Usage(GameTest):
    def test_the_version_goes_to_standard_output(self) -> None:
        self.assertRegex(self.warren("--version").stdout, rb"\Awarren \d+\.\d+\.\d+\n\Z")

    def test_the_help_and_the_manual_list_the_same_options(self) -> None:
        manual = (Path(__file__).parents[2] / "docs/command-line.md").read_text("utf-8")
        help_text = self.warren("--help").stdout.decode()
        self.assertEqual(set(re.findall(r"--[a-z][a-z-]+", help_text)),
                         set(re.findall(r"--[a-z][a-z-]+", manual)))

    def test_bad_usage_is_one_sentence_and_status_2(self) -> None:
        for arguments, cause in [("--turbo", "--turbo"), ("mpa", "mpa"), ("--headless", "nothing"),
                                 ("--size 9000x1", "8192"), ("map --time 12:00", "not apply")]:
            with self.subTest(arguments):
                self.assert_says(self.warren(*arguments.split(), status=2), cause)

    def test_a_bad_script_is_refused_before_any_of_it_runs(self) -> None:
        (self.folder / "bad.txt").write_text("0 state\n1 key Turbo\n")
        self.assert_says(self.warren("--script", "bad.txt", status=1), "bad.txt:2: 'Turbo'")

    def test_an_unreadable_script_is_status_1(self) -> None:
        (self.folder / "huge.txt").write_bytes(b"\n" * (16 * 2**20 + 1))
        for path, cause in ("absent.txt", "No such"), (".", "directory"), ("huge.txt", "16 MiB"):
            with self.subTest(path):
                self.assert_says(self.warren("--script", path, status=1), cause)

    def test_without_a_display_it_says_what_to_do(self) -> None:
        self.assertIn(b"--headless", self.warren("1841", status=1).stderr)

    def test_the_seed_from_the_clock_is_printed(self) -> None:
        done = self.warren("--headless", "--script", "-", script="0 state")
        self.assertEqual(done.stderr.decode(), f"seed: {json.loads(done.stdout)['seed']}\n")


class Map(GameTest):
    def test_the_map_has_its_documented_shape(self) -> None:
        layout = json.loads(self.warren("map", "1841").stdout)
        self.assertEqual((layout["seed"], layout["generator"]), ("1841", 1))
        self.assertLessEqual({"x", "z", "heading"}, set(layout["start"]))
        self.assertLessEqual({"name", "min", "max"}, set(layout["towns"][0]))
        self.assertLessEqual({"width", "points"}, set(layout["roads"][0]))
        self.assertLessEqual({"kind", "min", "max", "height"}, set(layout["solids"][0]))
        self.assertLessEqual({"building", "bunny", "robot"},
                             {solid["kind"] for solid in layout["solids"]})

    def test_at_and_radius_choose_the_square(self) -> None:
        layout = json.loads(self.warren("map", "1841", "--at", "200,-200", "--radius=100").stdout)
        self.assertTrue(layout["solids"])
        for solid in layout["solids"]:
            self.assertTrue(solid["max"][0] >= 100 and solid["min"][0] <= 300, solid)
            self.assertTrue(solid["max"][1] >= -300 and solid["min"][1] <= -100, solid)

    def test_the_car_starts_where_the_map_says(self) -> None:
        start = json.loads(self.warren("map", "1841", "--radius", "10").stdout)["start"]
        [state] = self.states("0 state")
        for field in "x", "z", "heading":
            self.assertAlmostEqual(state["cars"][0][field], start[field], delta=0.01)


class Drawing(GameTest):
    def test_a_screenshot_needs_no_display(self) -> None:
        self.warren("1841", "--screenshot", "shot.png", "--size", "321x181")
        self.assertEqual(png_size((self.folder / "shot.png").read_bytes()), (321, 181))

    def test_a_script_takes_pictures_at_the_size_it_sets(self) -> None:
        self.states("0 screenshot a.png\n0 resize 90 120\n0 screenshot b.png", "--size", "160x90")
        self.assertEqual(png_size((self.folder / "a.png").read_bytes()), (160, 90))
        self.assertEqual(png_size((self.folder / "b.png").read_bytes()), (90, 120))

    def test_the_bench_reports_each_leg(self) -> None:
        done = self.warren("bench", "--headless", "--frames", "3", "--size", "160x90", "--json")
        report = json.loads(done.stdout)
        self.assertTrue(report["renderer"])
        self.assertEqual([leg["name"] for leg in report["legs"]],
                         ["fly-in", "downtown", "country road", "night"])
        for leg in *report["legs"], report["overall"]:
            self.assertTrue(0 < leg["median_ms"] <= leg["p99_ms"])
            self.assertTrue(0 < leg["draw_calls"] < leg["triangles"])


if __name__ == "__main__":
    main()
