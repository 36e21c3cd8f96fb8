"""Real keys and a real mouse, in a window on a bare X server.

A script that only prints the state lets the test see the game. Every wait is for something seen
there, so a slow machine takes longer but gets the same result.
"""

import json
import math
import subprocess
from collections.abc import Callable

from harness import GameTest, Json, main

TITLE = "^Warren - seed 1841$"
WATCH = "".join(f"{tenth / 10} state\n" for tenth in range(600))


class Window(GameTest):
    def start(self, *command: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(command, stdout=subprocess.PIPE, env=self.environment)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def setUp(self) -> None:
        super().setUp()
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-noreset")
        assert server.stdout
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"

    def launch(self) -> None:
        script = self.folder / "watch.txt"
        script.write_text(WATCH)
        self.game = self.start(self.program, "1841", "--size", "320x180", "--script", str(script))
        self.wait_for("the fly-in", lambda state: state["camera"]["mode"] == "fly-in")
        self.xdotool("search", "--name", TITLE, "windowfocus", "--sync")

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)

    def wait_for(self, what: str, condition: Callable[[Json], object]) -> Json:
        assert self.game.stdout
        for line in self.game.stdout:
            state: Json = json.loads(line)
            if condition(state):
                return state
        self.fail(f"the game ended before {what}")

    def wait_for_mode(self, mode: str) -> Json:
        return self.wait_for(f"the {mode} camera", lambda state: state["camera"]["mode"] == mode)

    def test_keys_drive_the_car_and_switch_cameras(self) -> None:
        self.launch()
        self.xdotool("keydown", "w")
        self.wait_for("the car drove", lambda state: state["cars"][0]["speed"] > 5)
        self.xdotool("keyup", "w", "keydown", "s")
        self.wait_for("the car reversed", lambda state: state["cars"][0]["speed"] < -1)
        self.xdotool("keyup", "s")
        for key, mode in ("t", "free"), ("t", "locked"), ("p", "fly-in"):
            self.xdotool("key", key)
            self.wait_for_mode(mode)

    def test_the_mouse_orbits_the_free_camera(self) -> None:
        self.launch()
        self.xdotool("key", "space")
        self.wait_for_mode("locked")
        self.xdotool("key", "t")
        self.wait_for_mode("free")

        def nudge_until_beside(state: Json) -> bool:
            self.xdotool("mousemove_relative", "20", "0")
            car, camera = state["cars"][0], state["camera"]
            bearing = math.degrees(math.atan2(car["x"] - camera["x"], camera["z"] - car["z"]))
            return abs(math.remainder(bearing - car["heading"], 360)) > 30

        self.wait_for("the camera went round the car", nudge_until_beside)

    def test_one_press_does_one_thing_on_any_layout(self) -> None:
        script = self.folder / "watch.txt"
        script.write_text("0 key 1\n" + WATCH)
        # X's key codes for the key that adds a round, and the one that widens the road.
        for layout, smoother, wider in (("de", "35", "51"), ("es", "35", "51"), ("fr", "21", "35"),
                                        ("us -variant dvorak", "35", "21"), ("hu", "21", "35")):
            self.xdotool("key", "shift")  # the first key brings a keyboard with its own layout
            subprocess.run(["setxkbmap", *layout.split()], env=self.environment, check=True)
            self.game = self.start(self.program, "race", "--size", "320x180", "--script",
                                   str(script))

            def shape(state: Json) -> tuple[int, float]:
                return state["track"]["rounds"], state["track"]["vertices"][0]["width"]

            start = shape(self.wait_for("the editor", lambda state: "track" in state))
            self.xdotool("search", "--name", "^Warren", "windowfocus", "--sync", "key", wider)
            wide = shape(self.wait_for("a wider road", lambda state: shape(state) != start))
            self.xdotool("key", smoother)
            smooth = shape(self.wait_for("a smoother one", lambda state: shape(state) != wide))
            self.assertTrue(wide[0] == start[0] and wide[1] > start[1], layout)
            self.assertEqual(smooth, (start[0] + 1, wide[1]), layout)
            self.xdotool("key", "ctrl+z", "ctrl+z")
            self.wait_for("both were undone", lambda state: shape(state) == start)
            self.game.terminate()
            self.game.wait()

    def test_mappings_are_read_from_the_environment(self) -> None:
        self.environment["SDL_GAMECONTROLLERCONFIG"] = f"{'0' * 32},Pad,a:b0\nnonsense"
        done = self.warren("1841", "--size", "320x180", "--script", "-", script="0 state")
        self.assertIn("SDL_GAMECONTROLLERCONFIG: line 2", done.stderr.decode())

    def test_a_script_plays_the_same_in_a_window_as_headless(self) -> None:
        script = ("0 down W\n0.1 mouse 9 9\n0.2 key T\n0.3 resize 200 150\n0.4 mouse 50 9\n"
                  "0.5 down D\n0.6 mouse 90 9\n0.7 screenshot shot.png\n1 state")
        done = self.warren("1841", "--size", "320x180", "--script", "-", script=script)
        self.assertEqual([json.loads(done.stdout)], self.states(script))

    def test_the_game_starts_however_slowly_frames_are_drawn(self) -> None:
        done = self.warren("1841", "--quality", "high", "--size", "1600x900", "--script", "-",
                           script="0.1 state")
        self.assertEqual(json.loads(done.stdout)["time"], 0.1)

    def test_the_bench_runs_full_screen(self) -> None:
        report = self.warren("bench", "--fullscreen", "--frames", "1").stdout.decode()
        self.assertRegex(report, r"(?m)^overall +\d+\.\d+ +\d+\.\d+ +\d+ +\d+$")


if __name__ == "__main__":
    main()
