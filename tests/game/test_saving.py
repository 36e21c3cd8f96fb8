"""Saving over a track or a scene that is read-only, or that something else has changed."""

import json
import subprocess
import xml.etree.ElementTree as ElementTree
from collections.abc import Callable
from pathlib import Path

from harness import GameTest, Json, choose, main, timed

SAVE = ["down LeftControl", "key S", "up LeftControl"]
THEIRS = b"<!-- theirs -->\n"


class Saving(GameTest):
    command: str
    screen: str

    def each_editor(self, check: Callable[[], None]) -> None:
        for self.command, self.screen in ("race", "track-editor"), ("accident", "studio"):
            self.path = self.folder / f"{self.command}.xml"
            self.copy = self.folder / f"{self.command}-2.xml"
            self.warren(self.command, "--output", self.path.name)
            self.original = self.path.read_bytes()
            with self.subTest(self.command):
                check()

    def edit(self, *steps: str, meanwhile: Callable[[Path], object] = Path.exists) -> list[str]:
        """The screen at each "state". `meanwhile` is given the file once the game has opened it."""
        opening = ["key 1"] if self.command == "race" else []
        # The states fill the pipe, so the game waits until the test reads on.
        script = "0 state\n" * 1000 + timed(*opening, *steps)
        (self.folder / "script").write_text(script)
        command = [self.program, self.command, self.path.name, "--headless", "--script", "script"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=self.folder,
                              env=self.environment) as game:
            assert game.stdout
            game.stdout.readline()
            meanwhile(self.path)
            states: list[Json] = [json.loads(line) for line in game.stdout]
        self.assertEqual(game.returncode, 0)
        return [state["screen"] for state in states[999:]]

    def assert_copy_keeps_title(self) -> None:
        self.assertEqual(ElementTree.parse(self.copy).getroot().attrib,
                         ElementTree.fromstring(self.original).attrib)

    def add_comment(self, path: Path) -> None:
        path.write_bytes(self.original + THEIRS)

    def test_a_read_only_file_is_kept_and_another_name_is_offered(self) -> None:
        def check() -> None:
            self.path.chmod(0o444)
            inode = self.path.stat().st_ino
            screens = self.edit(*SAVE, "state", f"choose {self.path.name}", "state",
                                "choose Save", "state")
            self.assertEqual(screens, ["file-dialog", "file-dialog", self.screen])
            self.assertEqual(self.path.stat().st_ino, inode)
            self.assert_copy_keeps_title()
        self.each_editor(check)

    def test_output_refuses_a_read_only_file_or_a_link_to_one(self) -> None:
        for command, name in ("race", "a.xml"), ("accident", "b.xml"), ("accident", "c.mp4"):
            path, link = self.folder / name, self.folder / f"to-{name}"
            path.touch(0o444)
            link.symlink_to(path)
            for target in path, link:
                self.assert_says(self.warren(command, "--output", target.name, status=1),
                                 f"{target.name} is read-only.*{target.stem}-2{target.suffix}")
            self.assertEqual(path.read_text(), "")

    def test_a_file_changed_elsewhere_is_kept_unless_the_player_replaces_it(self) -> None:
        def check() -> None:
            for answer in ["Cancel"], ["Save as", "Save"], ["Replace"]:
                self.path.write_bytes(self.original)
                screens = self.edit(*SAVE, "state", *choose(*answer), "state",
                                    meanwhile=self.add_comment)
                self.assertEqual(screens, ["file-changed", self.screen])
                self.assertEqual(THEIRS in self.path.read_bytes(), answer != ["Replace"])
            self.assert_copy_keeps_title()
        self.each_editor(check)

    def test_nothing_is_asked_of_a_file_that_was_touched_removed_or_saved_here(self) -> None:
        def check() -> None:
            changes: list[Callable[[Path], object]] = [Path.touch, Path.unlink]
            for meanwhile in changes:
                screens = self.edit(*SAVE, "state", *SAVE, "state", meanwhile=meanwhile)
                self.assertEqual(screens, [self.screen] * 2)
                self.assertTrue(self.path.exists())
        self.each_editor(check)


if __name__ == "__main__":
    main()
