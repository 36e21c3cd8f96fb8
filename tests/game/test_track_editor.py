"""The track editor, worked by mouse, keys and pad."""

import math
import subprocess
import time
from pathlib import Path

from harness import GameTest, Json, choose, enter, keys, main, menu, timed

OVAL = ["key 1", *choose("New")]
CIRCLE_CSV = "x,y\n" + "".join(
    f"{200 * math.cos(i * math.tau / 60):.2f},{200 * math.sin(i * math.tau / 60):.2f}\n"
    for i in range(60))


def drag(start: list[float], right: float, down: float) -> list[str]:
    x, y = start
    return [f"mouse {x} {y}", "down MouseLeft", f"mouse {x + right / 2} {y + down / 2}",
            f"mouse {x + right} {y + down}", "up MouseLeft"]


def control(names: str) -> list[str]:
    return ["down LeftControl", *keys(names), "up LeftControl"]


def save_as(name: str) -> list[str]:
    return [*choose("Save as"), *enter("A name or a path", name)]


def pixel(track: Json, vertex: int) -> list[float]:
    place: list[float] = track["vertices"][vertex]["pixel"]
    return place


def shape(track: Json) -> list[tuple[float, float, float]]:
    return [(vertex["x"], vertex["z"], vertex["width"]) for vertex in track["vertices"]]


class EditorTest(GameTest):
    level = ("race",)

    def setUp(self) -> None:
        super().setUp()
        self.tracks = self.folder / ".local/share/warren/tracks"

    def track(self, *steps: str) -> Json:
        """The track after editing a new oval."""
        track: Json = self.after(*OVAL, *steps)["track"]
        return track

    def click_vertex(self, vertex: int) -> str:
        return "click {} {}".format(*pixel(self.track(), vertex))

    def test_a_track_drawn_with_the_mouse_is_saved_opened_and_raced(self) -> None:
        oval = self.track()
        midpoint = [(a + b) / 2 for a, b in zip(pixel(oval, 4), pixel(oval, 5))]
        drawn = self.track(*drag(pixel(oval, 0), 0, 90), *drag(midpoint, 0, 70),
                           *enter("Title", "Bean & <Pod>"), *choose("Save"), "key Enter")
        self.assertEqual(len(drawn["vertices"]), len(oval["vertices"]) + 1)
        self.assertAlmostEqual(pixel(drawn, 0)[1], pixel(oval, 0)[1] + 90, delta=0.1)
        self.assertAlmostEqual(pixel(drawn, 5)[1], midpoint[1] + 70, delta=0.1)
        self.assertEqual(drawn["path"], str(self.tracks / "bean-pod.xml"))
        self.assertFalse(drawn["changed"])

        opened, racing = self.play("key 1", *choose("Open", "bean-pod.xml"), "state",
                                   *choose("Race in 3D"), "down W", "wait 6", "state")
        self.assertEqual(shape(opened["track"]), shape(drawn))
        self.assertEqual(opened["track"]["title"], "Bean & <Pod>")
        self.assertGreater(racing["cars"][0]["speed"], 1)

    def test_unsaved_work_is_raced_and_still_there_afterwards(self) -> None:
        edited, racing, back = self.play(*OVAL, "key R", "state", "key Keypad2", "state",
                                         "key 1", "state")
        self.assertEqual(racing["camera"]["mode"], "overhead")
        self.assertTrue(racing["cars"])
        self.assertEqual(back["track"]["direction"], edited["track"]["direction"])
        self.assertTrue(back["track"]["changed"])

    def test_a_whole_drag_or_slide_is_one_step_of_undo(self) -> None:
        oval = self.track()
        slide = ["point Width", "down MouseLeft", "mouse 170 0", "mouse 190 0", "up MouseLeft"]
        moved, widened, once, twice, redone, again = (state["track"] for state in self.play(
            *OVAL, *drag(pixel(oval, 2), -60, 40), "state", *slide, "state",
            *control("Z"), "state", *choose("Undo"), "state",
            *control("Y"), "state", "down LeftShift", *control("Z"), "state"))
        self.assertEqual([a == b for a, b in zip(shape(moved), shape(widened))].count(False), 1)
        self.assertEqual([shape(track) for track in (once, twice, redone, again)],
                         [shape(track) for track in (moved, oval, moved, widened)])
        self.assertEqual((once["changed"], twice["changed"]), (True, False))

    def test_delete_removes_the_selected_vertex_but_leaves_three(self) -> None:
        oval = self.track()
        steps = [step for vertex in range(7)
                 for step in ("click {} {}".format(*pixel(oval, vertex)), "key Delete")]
        self.assertEqual(shape(self.track(*steps)), shape(oval)[5:])

    def test_the_width_goes_to_one_vertex_or_to_all(self) -> None:
        one = [self.click_vertex(1), "key RightBracket"]
        self.assertEqual([width for *_, width in shape(self.track(*one))][:3], [14, 14.5, 14])
        self.assertEqual({width for *_, width in shape(self.track(*one, "key W"))}, {14.5})

    def test_plus_and_minus_change_the_rounds_within_their_limits(self) -> None:
        trail = self.trail("track", "key 1", "choose New",
                           *keys("Equal KeypadAdd Minus KeypadSubtract"), "choose -")
        self.assertEqual([track["rounds"] for track in trail[1:]], [5, 6, 6, 5, 4, 3])

    def test_the_runner_slows_for_bends_until_v_is_pressed(self) -> None:
        watch = ["state", "wait 2"] * 5
        runners = [state["track"]["runner"] for state in self.play(*OVAL, *watch, "key V", *watch)]
        self.assertEqual(len({runner["speed"] for runner in runners[:5]}), 5)
        self.assertEqual(len({runner["speed"] for runner in runners[5:]}), 1)
        self.assertEqual(len({runner["distance"] for runner in runners}), 10)

    def test_the_start_line_is_dragged_along_the_road(self) -> None:
        oval = self.track()
        start, target = oval["start_handle"]["pixel"], pixel(oval, 4)
        moved = self.track(*drag(start, target[0] - start[0], target[1] - start[1]))
        self.assertAlmostEqual(moved["start"], 4, delta=0.05)
        self.assertEqual(shape(moved), shape(oval))

    def test_a_corner_too_tight_for_its_width_is_marked(self) -> None:
        oval = self.track()
        self.assertEqual(oval["tight_corners"], 0)
        self.assertGreater(self.track(*keys("Minus " * 5))["tight_corners"], 0)

    def test_a_seed_always_gives_the_same_track(self) -> None:
        typed = self.track(*enter("Seed", "carrot"))
        self.assertEqual(shape(self.track("choose Seed", "text Carrot", "choose Random")),
                         shape(typed))
        self.assertNotEqual(shape(self.track(*enter("Seed", "carrot"), "choose Random")),
                            shape(typed))

    def test_a_pad_drags_a_vertex_and_reaches_the_buttons(self) -> None:
        added, moved, focused = self.play(
            *OVAL, "key PadX", "key PadA", "state", "down PadA", "axis LeftY -1", "wait 0.2",
            "axis LeftY 0", "up PadA", "state", "key PadDown", "state")
        vertex = added["track"]["selected"]
        self.assertLess(pixel(moved["track"], vertex)[1], pixel(added["track"], vertex)[1] - 50)
        self.assertEqual(focused["focus"], "Title")

    def test_a_road_drawn_freehand_replaces_the_old_in_one_undo_step(self) -> None:
        ring = [f"mouse {800 + 200 * math.sin(i / 4):.0f} {360 - 200 * math.cos(i / 4):.0f}"
                for i in range(24)]
        drawn, undone = (each["track"] for each in self.play(
            *OVAL, *choose("Draw"), ring[0], "down MouseLeft", *ring, "up MouseLeft", "state",
            *control("Z"), "state"))
        self.assertEqual((drawn["drawing"], drawn["fault"], drawn["direction"]),
                         (False, None, "clockwise"))
        for vertex in drawn["vertices"]:
            self.assertAlmostEqual(math.dist(vertex["pixel"], (800, 360)), 205, delta=25)
        self.assertEqual(shape(undone), shape(self.track()))

    def test_a_stroke_that_is_no_loop_gets_advice_and_changes_nothing(self) -> None:
        refused, cancelled = self.play(*OVAL, "key D", *drag([600, 300], 300, 0), "state",
                                       "key MouseRight", "state")
        self.assertIn("loop", refused["notices"][0])
        self.assertEqual([(each["track"]["drawing"], each["track"]["changed"])
                          for each in (refused, cancelled)], [(True, False), (False, False)])

    def test_a_pad_draws_a_road(self) -> None:
        sides = [step for axis, way in (("X", 1), ("Y", 1), ("X", -1), ("Y", -1))
                 for step in (f"axis Left{axis} {way}", "wait 0.3", f"axis Left{axis} 0")]
        track = self.track(*choose("Draw"), "key PadY", "down PadA", *sides, "up PadA")
        self.assertEqual((track["changed"], track["drawing"], track["fault"]), (True, False, None))

    def test_a_land_is_saved_with_the_track_and_only_then_needs_version_2(self) -> None:
        for land, version in ("Alpine", 2), ("Classic", 1):
            self.track(*choose("Land", land), *save_as(land))
            path = self.tracks / f"{land}.xml"
            self.assertIn(f'<track version="{version}"', path.read_text())
            self.assertEqual(self.states("0 state", str(path))[0]["race"]["land"], land.lower())

    def test_a_letter_typed_at_a_field_is_no_command(self) -> None:
        track = self.track("key Tab", "key R", "text r", "key 2", "text 2", "key Enter")
        self.assertEqual((track["title"], track["direction"]), ("r2", self.track()["direction"]))

    # ---- Files

    def test_quitting_asks_about_unsaved_work_even_from_a_race(self) -> None:
        states = self.play(*OVAL, "key R", "key 3", *menu("Quit"), "state", "choose Cancel",
                           "state", *choose("Quit", "Discard"), "state")
        self.assertEqual(len(states), 2)
        self.assertEqual(states[0]["screen"], "unsaved")

    def test_unsaved_work_is_dropped_only_when_the_player_says_so(self) -> None:
        eight = choose("Built-in", "Figure of Eight")
        asked, kept, dropped = self.play(*OVAL, "key Minus", *eight, "state", "choose Cancel",
                                         "state", *eight, "choose Discard", "state")
        self.assertEqual(asked["screen"], "unsaved")
        self.assertEqual((kept["track"]["title"], kept["track"]["changed"]), ("New track", True))
        self.assertEqual(dropped["track"]["direction"], "crossing")

    def test_saving_from_the_question_goes_on_only_once_the_file_is_written(self) -> None:
        cancelled, saved = self.play(*OVAL, "key Minus", *choose("New", "Save", "Cancel"), "state",
                                     *choose("Save", "Save"), "state")
        self.assertEqual(cancelled["screen"], "unsaved")
        self.assertEqual((saved["screen"], saved["track"]["rounds"]), ("track-editor", 5))
        self.assertIn('rounds="4"', (self.tracks / "new-track.xml").read_text())

    def test_a_new_name_becomes_the_title_unless_one_was_typed(self) -> None:
        named = self.track(*save_as("Sunday v1.2"))
        self.assertEqual((named["title"], named["changed"]), ("Sunday v1.2", False))
        self.assertIn('title="Sunday v1.2"', Path(named["path"]).read_text())
        self.assertEqual(self.track(*enter("Title", "Bean"), *save_as("other"))["title"], "Bean")

    def test_a_failed_save_keeps_the_title(self) -> None:
        (self.folder / "lost.xml").symlink_to("nowhere/lost.xml")
        self.assertEqual(self.track(*save_as("~/lost"))["title"], self.track()["title"])

    def test_another_file_is_replaced_only_after_asking(self) -> None:
        other = self.folder / "other.xml"
        other.write_text("precious")
        self.track(*save_as("~/other"), "choose Cancel")
        self.assertEqual(other.read_text(), "precious")
        self.track(*save_as(f"'{other}'"), "choose Replace")
        self.assertIn("<track", other.read_text())

    def test_an_imported_circuit_is_never_overwritten(self) -> None:
        circuit = self.folder / "ring.csv"
        circuit.write_text(CIRCLE_CSV)
        track = self.track("drop ring.csv", "key R", *control("S"),
                           *enter("A name or a path", circuit.as_uri()))
        self.assertAlmostEqual(track["length"], 200 * math.tau, delta=13)
        self.assertEqual(circuit.read_text(), CIRCLE_CSV)
        self.assertEqual(track["path"], f"{circuit}.xml")

    def test_a_failed_open_names_the_line_and_leaves_the_work_as_it_was(self) -> None:
        (self.folder / "bad.csv").write_text(CIRCLE_CSV.replace("-200.00", "nan", 1))
        before, dropped, chosen = self.play(
            *OVAL, "key Minus", "state", "drop bad.csv", "state",
            *choose("Open", "Discard", "Home", "bad.csv"), "state")
        self.assertRegex(dropped["notices"][0], r"bad\.csv:32: ")
        self.assertEqual(chosen["screen"], "file-dialog")
        for state in (dropped, chosen):
            self.assertEqual(state["track"] | {"runner": 0}, before["track"] | {"runner": 0})

    # ---- Recovery

    def copies(self) -> list[Path]:
        return list((self.folder / ".local/share/warren/recovery").glob("*/*.xml"))

    def start_editing(self) -> subprocess.Popen[bytes]:
        """A game with unsaved work, which stalls because nobody reads what it prints."""
        script = self.folder / "stall.txt"
        script.write_text(timed(*OVAL, *enter("Title", "Unsaved"), *["state"] * 2000))
        game = subprocess.Popen([self.program, "race", "--headless", "--script", script],
                                stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                env=self.environment)
        self.addCleanup(game.communicate)
        self.addCleanup(game.kill)
        while not self.copies():
            self.assertIsNone(game.poll())
            time.sleep(0.01)
        return game

    def crash(self) -> None:
        game = self.start_editing()
        game.kill()
        game.wait()

    def test_work_is_recovered_after_a_kill(self) -> None:
        self.crash()
        self.play("key 1", "choose Later")
        track = self.after("key 1", "choose Recover")["track"]
        self.assertEqual((track["title"], track["changed"]), ("Unsaved", True))

    def test_the_next_launch_says_that_work_was_kept(self) -> None:
        self.crash()
        self.assertRegex(self.after()["notices"][0], "unsaved track")

    def test_recovered_work_can_be_discarded_for_good(self) -> None:
        self.crash()
        self.assertNotEqual(self.after("key 1", "choose Discard")["track"]["title"], "Unsaved")
        self.assertEqual(self.copies(), [])

    def test_the_work_of_a_running_game_is_not_offered_to_another(self) -> None:
        self.start_editing()
        state = self.after("key 1")
        self.assertEqual((state["focus"], state["notices"]), (None, []))
        self.assertEqual(len(self.copies()), 1)

    def test_a_clean_exit_leaves_nothing_to_recover(self) -> None:
        self.track("key R")
        self.assertEqual(list((self.folder / ".local/share/warren/recovery/tracks").iterdir()), [])


if __name__ == "__main__":
    main()
