"""A player's files outlast an update, a return to an older game, and a death in mid-save."""

import base64
import json
import resource
import shutil
import signal
import subprocess
from pathlib import Path

from harness import GameTest, Json, choose, keys, main, menu, timed

SAMPLES = Path(__file__).parent.parent / "samples/v1"
SCRIPTED = ("--headless", "--script", "-")
TITLE = "Café & ring <1>"


class Stored(GameTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(SAMPLES / "config", self.folder / ".config")
        shutil.copytree(SAMPLES / "data", self.folder / ".local/share")
        self.data = self.folder / ".local/share/warren"
        self.track, self.scene = self.data / "tracks/ring.xml", self.data / "scenes/crossing.xml"

    def state(self, level: str, subject: str | Path, *steps: str) -> Json:
        done = self.warren(level, str(subject), *SCRIPTED, script=timed(*steps, "state"))
        state: Json = json.loads(done.stdout)
        return state

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def test_every_setting_of_the_sample_takes_effect(self) -> None:
        state = self.after()
        self.assertEqual([notice for notice in state["notices"] if ".ini" in notice], [])
        self.assertLessEqual({
            "quality": "high", "fullscreen": "on", "vsync": "off", "field_of_view": 46,
            "interface_scale": 85, "units": "mph", "shake": 20, "volume": 15,
            "mouse_sensitivity": 60, "invert_mouse": "on", "steering_rate": 70, "dead_zone": 6,
        }.items(), state["settings"].items())

    def test_the_sample_track_has_its_record_and_ghost(self) -> None:
        race = self.state("race", self.track)["race"]
        self.assertEqual((race["title"], race["ghost"]), (TITLE, True))
        self.assertAlmostEqual(race["length"], 249.997, places=3)
        self.assertAlmostEqual(race["record"], 15.083, places=3)

    def test_the_sample_seed_has_its_best_run(self) -> None:
        self.assertEqual(self.after(*keys("P G"), "wait 1")["run"]["best"], 2380)

    def test_the_sample_scene_has_its_collision(self) -> None:
        report = json.loads(self.warren("accident", str(self.scene), "--json").stdout)
        [crash] = report["collisions"]
        self.assertEqual((crash["cars"], crash["speeds"]), (["Zoë", "Blue"], [10, 0]))
        self.assertAlmostEqual(crash["time"], 2.11, places=2)

    def test_the_unsaved_samples_are_recovered(self) -> None:
        track = self.state("race", "kidney", "key 1", *choose("Recover"))["track"]
        self.assertEqual((track["title"], track["rounds"], len(track["vertices"])), (TITLE, 2, 8))
        scene = self.state("accident", "chop", "wait 0.1", *choose("Recover"))["scene"]
        self.assertEqual(scene["title"], "Unsaved")

    def test_the_unsaved_sample_of_version_2_is_recovered_with_its_picture(self) -> None:
        shutil.rmtree(self.data / "recovery")
        shutil.copytree(SAMPLES.with_name("v2") / "data/warren/recovery", self.data / "recovery")
        [picture] = self.data.glob("recovery/scenes/*.attachment")
        encoded = base64.b64encode(picture.read_bytes()).decode()
        self.state("accident", "chop", "wait 0.1", *choose("Recover", "Save"), "text saved",
                   "key Enter")
        self.assertIn(encoded, "".join((self.data / "scenes/saved.xml").read_text().split()))

    def test_the_files_of_a_newer_game_are_left_as_they_are(self) -> None:
        for path, old in self.files().items():
            path.write_bytes(old.replace(b'version="1"', b'version="3"')
                             .replace(b"version = 1", b"version = 2")
                             .replace(b"warren ghost 1", b"warren ghost 2"))
        newer = self.files()
        self.play(*keys("P Space"), *menu("Settings", "km/h"))
        for level, path in ("race", self.track), ("accident", self.scene):
            done = self.warren(level, str(path), "--output", str(path), status=1)
            self.assert_says(done, "newer")
        refused = self.state("race", "kidney", "key 1", *choose("Recover"))
        self.assertIn("newer", " ".join(refused["notices"]))
        self.assertEqual(self.files(), newer)

    def die_writing(self, *arguments: str, script: str = "") -> None:
        """The system kills a process, with no chance to tidy up, as its file outgrows a cap."""
        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        done = subprocess.run([self.program, *arguments], input=script.encode(), preexec_fn=cap,
                              capture_output=True, env=self.environment)
        self.assertEqual(done.returncode, -signal.SIGXFSZ)

    def test_a_death_in_mid_write_leaves_the_old_files_and_no_list_shows_the_stray(self) -> None:
        old = self.files()
        self.die_writing("race", "kidney", "--output", str(self.track))
        self.die_writing("accident", "chop", "--output", str(self.scene))
        self.die_writing("race", *SCRIPTED, script=timed("key F11"))
        self.assertLessEqual(old.items(), self.files().items())

        [stray] = set(self.track.parent.iterdir()) - {self.track}
        for steps in menu("Race"), menu("Race", "Open a file"):
            self.play(*steps, f"point {self.track.name}")
            done = self.warren("1841", *SCRIPTED, script=timed(*steps, f"point {stray.name}"),
                               status=1)
            self.assert_says(done, "no widget")


if __name__ == "__main__":
    main()
