"""What a scene is handed over as: a printed report, OpenSCENARIO, and a video's sound."""

import array
import json
import math
import re
import xml.etree.ElementTree as ET
from html import escape

from harness import GameTest, choose, keys, main, timed

SVG = "{http://www.w3.org/2000/svg}"

# Pink sees the hazard at 1 s, brakes at 2 s, and would need 14 + 25 m to stop on this wet road.
SCENE = """<scene version="2" title="{title}" surface="wet" credit="© Surveyors">
  <roadeditor name="Mill Lane"><points><point>-90,0</point><point>-30,0</point>
    <point>30,0</point><point>90,0</point></points></roadeditor>
  <car name="{name}">
    <keyframe time="0" position="-14,2" speed="14"/><keyframe time="5" position="56,2" speed="14"/>
    <hazard time="1" reaction="1"/>
  </car>
  <car name="Tom" body="{body}"><keyframe time="0" position="24,2" heading="0"/></car>
  {more}
</scene>"""
HOSTILE = "$a <b>\"田中\" & 'أحمد'"


class Exports(GameTest):
    def write(self, more: str = "", title: str = "Case", name: str = "Pink",
              body: str = "child") -> None:
        text = SCENE.format(title=escape(title), name=escape(name), body=body, more=more)
        (self.folder / "case.xml").write_text(text, "utf-8")

    def export(self, name: str, *options: str) -> None:
        self.warren("accident", "case.xml", "--output", name, *options)

    def printed(self, *options: str) -> str:
        """The words of the report, which must have one page."""
        self.export("case.pdf", *options)
        self.assertRegex(self.tool("pdfinfo", "case.pdf").decode(), r"Pages: +1\n")
        return " ".join(self.tool("pdftotext", "-layout", "case.pdf", "-").decode().split())

    def tree(self, name: str) -> ET.Element:
        self.export(name)
        return ET.parse(self.folder / name).getroot()

    # ---- The report

    def test_the_report_has_the_case_and_the_simulation_s_figures(self) -> None:
        self.write('<what-if car="Pink" speed="7"/>'
                   '<notes date="3 May" place="Hill Top" conditions="Dusk">I braked.</notes>')
        report = json.loads(self.warren("accident", "case.xml", "--json").stdout)
        hit, words = report["collisions"][0], self.printed()
        for wanted in ("Case", "3 May", "Hill Top", "Dusk", "I braked.", "Mill Lane", "© Surveyors",
                       "illustration and not forensic evidence", "1a", "1b", "1c", "2c",
                       f"1 Pink Car 50 {hit['speeds'][0] * 3.6:.0f} {hit['delta_v'][0] * 3.6:.1f}",
                       f"{hit['delta_v'][1] * 3.6:.1f} {report['thrown'][0]['distance']:.1f}",
                       "14.0 25.0 39.0", "What if 25 Wet 1.0 7.0 6.2 13.2 No impact",
                       "stops in time from up to 34 km/h"):
            self.assertIn(wanted, words)

    def test_the_plan_is_at_the_scale_that_it_states(self) -> None:
        self.write(body="car")
        root = self.tree("case.svg")
        texts = {"".join(text.itertext()): text for text in root.iter(SVG + "text")}

        def left_of(words: str) -> float:
            return float(re.split(r"[( ]", texts[words].attrib["transform"])[3]) / 1024

        ratio = int(re.findall(r"Scale 1:(\d+)", " ".join(texts))[0])
        # Pink goes from x = 0 to touch Tom's side, which lies 0.9 m short of x = 24.
        metres = (left_of("1b") - left_of("1a")) / 72 * 0.0254 * ratio
        self.assertAlmostEqual(metres, 24 - 0.9 - 4.5 / 2, delta=0.2)

    def test_paper_and_units_are_the_player_s(self) -> None:
        self.write()
        self.assertIn("50 km/h", self.printed())
        self.assertIn("(A4)", self.tool("pdfinfo", "case.pdf").decode())
        self.write_settings("[display]\nunits = mph\n")
        self.assertIn("31 mph", self.printed("--paper", "letter"))
        self.assertIn("(letter)", self.tool("pdfinfo", "case.pdf").decode())
        self.assert_says(self.warren("accident", "--paper", "a4", "--output", "a.xosc", status=2),
                         "applies to a report")

    def test_text_stays_text(self) -> None:
        self.write(title=HOSTILE + "_x001B_!", name=HOSTILE)
        self.assertIn("$a <b>\"田中\" &", self.printed())
        texts = ["".join(text.itertext()) for text in self.tree("case.svg").iter(SVG + "text")]
        self.assertIn(HOSTILE + " !", texts)
        self.assertIn(HOSTILE, texts)

    def test_the_longest_statement_is_whole_and_a_longer_is_refused(self) -> None:
        statement = " ".join(f"w{number:04}" for number in range(500))
        self.write(f"<notes>{statement}</notes>", title="Long " * 200)
        self.assertIn(statement, self.printed("--paper", "letter"))
        older = (self.folder / "case.pdf").read_bytes()
        for text, cause in (statement + " more", "of 3,000"), ("line\n" * 200, "does not fit"):
            self.write(f"<notes>{text}</notes>")
            self.assert_says(self.warren("accident", "case.xml", "--output", "case.pdf", status=1),
                             cause)
            self.assertEqual((self.folder / "case.pdf").read_bytes(), older)

    def test_any_number_of_cars_fits(self) -> None:
        for count, wanted in (0, "No collision"), (1, "1 c0 Car"), (256, "of the 256 road users"):
            cars = "".join(f'<car name="c{i}"><keyframe time="0" '
                           f'position="{i % 16 * 6},{i // 16 * 6}"/></car>' for i in range(count))
            (self.folder / "case.xml").write_text(f'<scene version="1">{cars}</scene>')
            self.assertIn(wanted, self.printed())

    # ---- The form

    def use_form(self, *steps: str) -> list[str]:
        """The screen at each "state" among the steps."""
        self.write()
        done = self.warren("accident", "case.xml", "--headless", "--size", "960x540",
                           "--script", "-", script=timed("choose Export", *steps))
        return [json.loads(line)["screen"] for line in done.stdout.splitlines()]

    def notes(self) -> ET.Element:
        notes = ET.parse(self.folder / "case.xml").find("notes")
        assert notes is not None
        return notes

    def test_the_form_prints_and_saves_its_words_and_they_can_be_undone(self) -> None:
        screens = self.use_form(
            "choose Date", "text 3 May", *keys("Tab Tab Tab"), "text one", "key Enter", "text two",
            *keys("Up End"), "text !", "key Escape", "choose Place", "text Nowhere", "key Enter",
            "down LeftControl", "key Z", "up LeftControl", "choose PDF", "key Enter", "state",
            *choose("Close", "Save"), "state")
        self.assertEqual(screens, ["export", "studio"])
        self.assertEqual((self.notes().attrib, self.notes().text), ({"date": "3 May"}, "one!\ntwo"))
        report = ".local/share/warren/reports/case.pdf"
        self.assertIn(b"one!\ntwo", self.tool("pdftotext", report, "-"))

    def test_a_statement_is_unsaved_work_as_it_is_typed_and_one_step_for_undo(self) -> None:
        self.write()
        steps = timed(*choose("Export", "Statement"), "state", "text one", "text two", "state",
                      "key Escape", "down LeftControl", "key Z", "up LeftControl", "state")
        done = self.warren("accident", "case.xml", "--headless", "--script", "-", script=steps)
        changed = [json.loads(line)["scene"]["changed"] for line in done.stdout.splitlines()]
        self.assertEqual(changed, [False, True, False])

    def test_a_pad_types_a_statement_of_two_lines(self) -> None:
        to_the_field, to_new_line = "PadDown " * 3 + "PadA", "PadUp" + " PadRight" * 3
        self.use_form(*keys(f"{to_the_field} PadA {to_new_line} PadA PadDown PadA PadY PadB"),
                      "choose Save", "state")
        self.assertRegex(self.notes().text or "", r"\A1\n.\Z")

    def test_a_failed_export_leaves_the_dialog_open(self) -> None:
        self.assertEqual(self.use_form("choose SVG", f"text {self.folder}/case.xml/a", "key Enter",
                                       "state"), ["file-dialog"])

    # ---- OpenSCENARIO

    def test_openscenario_follows_the_stop_from_the_rear_axle_with_y_north(self) -> None:
        self.write(name="$a", more='<car name="＄a" body="lorry"><keyframe time="0" position="0,-30"'
                                   ' heading="0"/></car>')
        text = (self.folder / "case.xml").read_text("utf-8").replace('"24,2"', '"24,9"')
        (self.folder / "case.xml").write_text(text, "utf-8")
        root = self.tree("case.xosc")

        def each(tag: str, key: str) -> list[str]:
            return [element.attrib[key] for element in root.iter(tag)]

        self.assertEqual(each("ScenarioObject", "name"), ["＄a", "Tom", "＄a 2"])
        self.assertEqual(each("EntityRef", "entityRef"), each("ScenarioObject", "name"))
        self.assertEqual(each("Vehicle", "vehicleCategory"), ["car", "truck"])
        self.assertEqual(each("Pedestrian", "mass"), ["25"])
        self.assertAlmostEqual(float(each("RoadCondition", "frictionScaleFactor")[0]), 4 / 7, 3)
        car, _, lorry = ([[float(vertex.attrib["time"]),
                           *(float(vertex[0][0].attrib[key]) for key in "xyh")] for vertex in line]
                         for line in root.iter("Polyline"))
        axle, _, lorry_axle = map(float, each("Center", "x"))
        for time, x, y, heading in car:
            braking = min(max(time - 2, 0), 14 / 3.924)
            wanted = -14 + 14 * min(time, 2) + 14 * braking - 3.924 * braking**2 / 2
            self.assertAlmostEqual(x + axle, wanted, delta=0.05)
            self.assertEqual((y, heading), (-2, 0))
        self.assertEqual(car[-1][1:], car[-2][1:])
        self.assertAlmostEqual(lorry[0][2], 30 - lorry_axle, 3)
        self.assertAlmostEqual(lorry[0][3], math.pi / 2, 3)

    def test_openscenario_has_no_escapes_of_ours_and_does_not_call_ice_dry(self) -> None:
        (self.folder / "case.xml").write_text('<scene version="2" surface="ice" title="a_x01"/>')
        root = self.tree("case.xosc")
        self.assertEqual(root[0].get("description"), "a_x01")
        self.assertEqual([road.get("wetness") for road in root.iter("RoadCondition")], [None])

    # ---- Sound

    def film(self, name: str, *options: str) -> list[str]:
        """A car rolls into a standing one at about 0.5 s. Returns the kinds of the streams."""
        (self.folder / "case.xml").write_text("""<scene version="1">
          <car name="Pink"><keyframe time="0" position="-9.5,0"/>
            <keyframe time="1" position="0.5,0" scheme="linear"/></car>
          <car name="Blue"><keyframe time="0" position="0,0" heading="90"/></car></scene>""")
        self.export(name, "--size", "64x36", *options)
        return self.tool("ffprobe", "-v", "error", "-show_entries", "stream=codec_type", "-of",
                         "csv=p=0", name).decode().split()

    def test_the_crash_is_heard_as_it_is_seen(self) -> None:
        self.assertEqual(self.film("a.mp4"), ["video", "audio"])
        samples = array.array("h", self.tool("ffmpeg", "-v", "error", "-i", "a.mp4", "-ac", "1",
                                             "-ar", "8000", "-f", "s16le", "-"))
        engines = max(abs(sample) for sample in samples[:3600])
        onset = next(i for i, sample in enumerate(samples) if abs(sample) > 1.3 * engines)
        self.assertGreater(engines, 500)
        self.assertAlmostEqual(onset / 8000, 0.5, delta=1 / 30)

    def test_mute_leaves_out_the_sound(self) -> None:
        self.assertEqual(self.film("a.webm", "--mute"), ["video"])


if __name__ == "__main__":
    main()
