"""The archive's launcher, round the built program. Empty files stand for its spare libraries."""

import shutil
from pathlib import Path

from harness import GameTest, main

LAUNCHER = Path(__file__).parents[2] / "packaging/launcher"
INSTALLED = "libglib-2.0.so.0"


class Launcher(GameTest):
    def setUp(self) -> None:
        super().setUp()
        self.built = self.program

    def unpack(self, name: str, *spares: str) -> None:
        archive = self.folder / name
        for spare in spares:
            path = archive / "lib/spare" / spare
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        (archive / "lib/warren").symlink_to(self.built)
        link = self.folder / f"link to {name}"
        link.symlink_to(shutil.copy(LAUNCHER, archive / "warren"))
        self.program = str(link)

    def test_a_spare_never_hides_a_library_of_the_system(self) -> None:
        self.unpack("my games", f"glib/{INSTALLED}", "other/libabsent.so.1")
        done = self.warren("--version")
        self.assertEqual((done.stdout.split()[0], done.stderr), (b"warren", b""))

    def test_a_whole_folder_is_used_if_the_system_lacks_part_of_it(self) -> None:
        for name in "my games", "a:b;$LIB *":
            self.unpack(name, f"glib/{INSTALLED}", "glib/libabsent.so.1")
            done = self.warren("--version", status=127)
            self.assertIn(f"spare/glib/{INSTALLED}", done.stderr.decode())

    def test_arguments_input_and_status_pass_through(self) -> None:
        self.unpack("games", f"glib/{INSTALLED}")
        self.assertEqual(self.states("0 state")[0]["level"], "city")
        self.assertIn(b"no such.xml", self.warren("race", "no such.xml", status=1).stderr)


if __name__ == "__main__":
    main()
