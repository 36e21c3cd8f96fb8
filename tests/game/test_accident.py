"""Watching accidents, and their reports and videos."""

import json
import os
import shutil
import signal

from harness import GameTest, Json, choose, distance, keys, main, menu, timed

SIDE_IMPACT = """<scene version="1" title="Side &lt;impact&gt;">
  <car name="Pink &amp; Zoë">
    <keyframe time="0" position="-20,1.75" heading="90" speed="10"/>
    <keyframe time="4" position="20,1.75" heading="90" speed="10" scheme="linear"/>
  </car>
  <car name="Blue"><keyframe time="0" position="3.5,1.5" heading="0"/></car>
</scene>"""

# Stands in for ffmpeg: the "video" is the count of bytes that it was sent.
COUNTER = '#!/bin/sh\nfor last; do :; done\n{wc} -c > "${{last#file:}}"\n'
TINY = ("--size", "64x36")


class Accidents(GameTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "side.xml").write_text(SIDE_IMPACT, "utf-8")

    def watch(self, *steps: str, scene: str = "side.xml") -> list[Json]:
        done = self.warren("accident", scene, "--headless", "--script", "-", script=timed(*steps))
        return [json.loads(line) for line in done.stdout.splitlines()]

    def install_ffmpeg(self, text: str | None) -> None:
        tools = self.folder / "tools"
        tools.mkdir(exist_ok=True)
        self.environment["PATH"] = str(tools)
        if text:
            (tools / "ffmpeg").write_text(text.format(wc=shutil.which("wc")))
            (tools / "ffmpeg").chmod(0o755)

    def test_a_scene_opens_paused_and_space_plays_and_pauses(self) -> None:
        opened, paused, later = self.watch("wait 1", "state", "key Space", "wait 0.95", "key Space",
                                           "state", "wait 1", "state")
        self.assertEqual((opened["level"], opened["scene"]["time"]), ("accident", 0))
        self.assertAlmostEqual(paused["cars"][0]["x"], -10, delta=0.2)
        self.assertEqual(later["cars"], paused["cars"])

    def test_a_time_looks_the_same_however_it_is_reached(self) -> None:
        forwards = self.watch(*keys("Period " * 50), "state")[0]
        back = self.watch(*keys("Period " * 70 + "Comma " * 20), "state")[0]
        self.assertEqual((back["cars"], back["scene"]["time"]), (forwards["cars"], 2.5))
        self.assertGreater(forwards["cars"][1]["x"], 4)

    def test_slow_motion_loops(self) -> None:
        slow, looped = self.watch(*choose("¼", "Loop", "Play"), "wait 1.95", "state", "wait 20",
                                  "state")
        self.assertAlmostEqual(slow["scene"]["time"], 0.5, delta=0.02)
        self.assertTrue(looped["scene"]["playing"])

    def test_the_ruler_scrubs_and_the_report_goes_to_an_impact(self) -> None:
        scrubbed, struck = self.watch("choose Time", "state", "choose Impact 1", "state")
        self.assertGreater(scrubbed["scene"]["time"], 2.2)
        self.assertAlmostEqual(struck["scene"]["time"], 2.035, delta=0.01)

    def test_dragging_a_bar_shifts_the_arrival_in_one_step_of_undo(self) -> None:
        before, after, undone = self.watch(
            "state", "mouse 600 672", "down MouseLeft", "mouse 650 672", "mouse 700 672",
            "up MouseLeft", "state", "choose Undo", "state")
        times = [each["scene"]["collisions"][0]["time"] for each in (before, after, undone)]
        self.assertAlmostEqual(times[1] - times[0], 0.6, delta=0.15)
        self.assertEqual(times[2], times[0])

    def test_keys_choose_the_view_and_a_drag_orbits(self) -> None:
        plan, high, turned, seat, other = self.watch(
            "state", "key 2", "state", "mouse 700 350", "down MouseLeft", "mouse 900 350",
            "up MouseLeft", "state", "key 3", "state", "key 3", "state")
        self.assertEqual([each["camera"]["mode"] for each in (plan, high, seat)],
                         ["overhead", "free", "seat"])
        self.assertGreater(distance(high["camera"], turned["camera"]), 10)
        self.assertLess(distance(seat["camera"], seat["cars"][0]), 1.5)
        self.assertLess(distance(other["camera"], other["cars"][1]), 1.5)
        self.assertFalse(other["scene"]["changed"])

    def test_the_3d_view_opens_on_the_near_side_of_a_tower(self) -> None:
        for side, corners in (1, 'min="-60,8" max="60,14"'), (-1, 'min="-60,-11" max="60,-5"'):
            tower = f'<building {corners} height="90"/></scene>'
            (self.folder / "side.xml").write_text(SIDE_IMPACT.replace("</scene>", tower), "utf-8")
            [state] = self.watch("key 2", "state")
            self.assertLess(side * state["camera"]["z"], 5)

    def test_the_report_leaves_the_picture_clear_for_clicks(self) -> None:
        panned = ["mouse 700 500", "down MouseLeft", "mouse 1000 310", "up MouseLeft"]
        handles = self.watch(*panned, "state")[0]["drafting"]["handles"]
        [blue] = [handle["pixel"] for handle in handles if handle["index"] == 1]
        self.assertTrue(blue[0] > 1010 and 110 < blue[1] < 190, blue)
        state = self.watch(*panned, "click {} {}".format(*blue), "state")[0]
        self.assertEqual(state["drafting"]["selected"]["index"], 1)

    def test_a_saved_scene_keeps_its_view(self) -> None:
        left = self.watch("mouse 700 350", "scroll 3", "state", "key 2", "choose Save", "state")[0]
        deep, flat = self.watch("state", "key 1", "state")
        self.assertEqual(deep["camera"]["mode"], "free")
        self.assertAlmostEqual(distance(flat["camera"], left["camera"]), 0, places=2)
        self.assertAlmostEqual(flat["camera"]["y"], left["camera"]["y"], places=1)

    def test_the_menu_opens_a_lesson_which_steps_to_its_fixes_and_the_next(self) -> None:
        states = self.play(*menu("Accidents", "swing"), "state", *keys("RightBracket G"), "state",
                           *keys("RightBracket RightBracket"), "state")
        self.assertEqual([bool(each["scene"]["collisions"]) for each in states],
                         [True, False, True])
        self.assertEqual([each["scene"]["ghost"] for each in states], [False, True, False])
        self.assertEqual(len({each["scene"]["title"] for each in states}), 3)

    def test_a_keyframe_takes_typed_numbers_and_its_keys_work_from_either_tab(self) -> None:
        typed = [step for name, value in (("Speed", 20), ("Heading", 80), ("x, east", -22))
                 for step in (f"choose {name}", f"text {value}", "key Enter")]
        self.watch("click 387 676", *typed, "choose Vehicle", "key T", "key P", "down LeftControl",
                   "key S", "state")
        saved = (self.folder / "side.xml").read_text("utf-8")
        self.assertRegex(saved, 'position="-22,1.75" heading="80" speed="5.55.*scheme="twist"')

    def test_deleting_what_is_being_dragged_ends_the_drag(self) -> None:
        state = self.watch("mouse 828 342", "down MouseLeft", "mouse 850 360", "wait -0.05",
                           "key Delete", "mouse 870 380", "up MouseLeft", "state")[0]
        self.assertEqual([each["name"] for each in state["cars"]], ["Pink & Zoë"])

    def test_a_new_caption_is_typed_at_once(self) -> None:
        state = self.watch("choose Caption", "text Let 3 pass", "key Enter", "state")[0]
        self.assertEqual(state["scene"]["caption"], "Let 3 pass")

    def test_one_switch_makes_rockets(self) -> None:
        rocket = self.watch("choose Rockets", "state", scene="chop")[0]["cars"][0]
        self.assertEqual(rocket["length"], 2 * rocket["width"])

    def test_a_dropped_scene_opens_and_a_bad_one_changes_nothing(self) -> None:
        (self.folder / "bad.xml").write_text(SIDE_IMPACT.replace('time="4"', 'time="-1"'), "utf-8")
        opened, kept = self.play("drop side.xml", "state", "drop bad.xml", "state")
        self.assertEqual(opened["cars"][0]["name"], "Pink & Zoë")
        self.assertRegex(kept["notices"][0], "bad.xml:4: ")
        self.assertEqual(kept["scene"], opened["scene"])

    def test_a_written_scene_reports_the_same(self) -> None:
        self.warren("accident", "side.xml", "--output", "copy.xml")
        report = self.warren("accident", "copy.xml", "--json").stdout
        self.assertEqual(report, self.warren("accident", "side.xml", "--json").stdout)
        self.assertEqual(json.loads(report)["title"], "Side <impact>")
        self.assertIn("Pink & Zoë", self.warren("accident", "side.xml", "--report").stdout.decode())

    def test_every_listed_scene_reports(self) -> None:
        scenes = json.loads(self.warren("list", "--json").stdout)["scenes"]
        self.assertEqual(len(scenes), 30)
        for name in (each["name"] for each in scenes):
            report = json.loads(self.warren("accident", name, "--json").stdout)
            self.assertEqual(not report["collisions"], "-fix-" in name, name)

    def test_a_video_gets_every_frame_whatever_its_name(self) -> None:
        self.install_ffmpeg(COUNTER)
        done = self.warren("accident", "side.xml", "--output", "./-a b;c.mp4", *TINY)
        seconds = json.loads(self.warren("accident", "side.xml", "--json").stdout)["duration"] + 1
        frames = int((self.folder / "-a b;c.mp4").read_text()) / (64 * 36 * 3)
        self.assertAlmostEqual(frames, 30 * seconds, delta=1)
        self.assertIn(b"100%", done.stderr)

    def test_a_video_keeps_a_link_and_a_private_file_private(self) -> None:
        self.install_ffmpeg(COUNTER)
        private, link = self.folder / "private.mp4", self.folder / "link.mp4"
        private.touch(0o600)
        link.symlink_to(private)
        self.warren("accident", "side.xml", "--output", "link.mp4", *TINY)
        self.assertTrue(link.is_symlink() and private.read_text())
        self.assertEqual(private.stat().st_mode & 0o777, 0o600)

    def test_the_button_makes_a_video(self) -> None:
        self.install_ffmpeg(COUNTER)
        state = self.watch("choose Video", "resize 64 36", "text clip.gif", "key Enter", "wait 1",
                           "state")[0]
        self.assertEqual(state["screen"], "studio")
        self.assertEqual(os.listdir(self.folder / ".local/share/warren/videos"), ["clip.gif"])

    def test_a_missing_or_failing_ffmpeg_is_named_and_loses_nothing(self) -> None:
        (self.folder / "old.webm").write_text("kept")
        for text, pattern in (None, "not installed"), ("#!/bin/sh\nexit 1\n", "could not make"):
            self.install_ffmpeg(text)
            done = self.warren("accident", "--output", "old.webm", *TINY, status=1)
            self.assertRegex(done.stderr.decode(), pattern)
            self.assertEqual([each.read_text() for each in self.folder.glob("old*")], ["kept"])

    def test_a_signal_during_an_export_leaves_only_the_older_file(self) -> None:
        (self.folder / "old.mp4").write_text("kept")
        for number in signal.SIGINT, signal.SIGTERM:
            self.addCleanup(signal.signal, number, signal.signal(number, signal.SIG_DFL))
            self.install_ffmpeg(f"#!/bin/sh\nkill -{number:d} $PPID\nexec {{wc}} -c\n")
            self.warren("accident", "--output", "old.mp4", *TINY, status=-number)
            self.assertEqual([each.read_text() for each in self.folder.glob("old*")], ["kept"])

    def test_a_new_scene_takes_its_title_from_its_file(self) -> None:
        state = self.watch(*choose("New", "Save"), "text Our corner", "key Enter", "state")[0]
        self.assertEqual(state["scene"]["title"], "Our corner")
        self.assertFalse(state["scene"]["changed"])

    def test_a_lesson_says_what_to_do_until_it_is_edited(self) -> None:
        fresh, edited = self.watch("state", "choose Add", "state", scene="switch")
        self.assertIn("Fix 1", fresh["drafting"]["advice"])
        self.assertNotIn("Fix 1", edited["drafting"]["advice"])

    def test_mistakes_are_named(self) -> None:
        self.assert_says(self.warren("accident", "nowhere", status=1), "neither a built-in scene")
        self.assert_says(self.warren("accident", "--output", "a.avi", status=2), r"\.webm")
        self.assert_says(self.warren("accident", "--laps", "2", status=2), "does not apply")


if __name__ == "__main__":
    main()
