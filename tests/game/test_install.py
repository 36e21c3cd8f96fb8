"""What `meson install` gives, in a scratch folder."""

import configparser
import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from harness import GameTest, main, png_size

OPTION = r"--[a-z][a-z-]+"


class Installed(GameTest):
    def setUp(self) -> None:
        super().setUp()
        build = Path(self.program).parent
        self.keep_as_it_is(build / "meson-logs/install-log.txt")  # `ninja uninstall` goes by it
        self.root = self.folder / "root"
        subprocess.run(["meson", "install", "-C", build, "--no-rebuild", "--destdir", self.root],
                       stdout=subprocess.DEVNULL, check=True)
        self.program = str(self.installed("warren"))

    def keep_as_it_is(self, path: Path) -> None:
        if path.exists():
            self.addCleanup(path.write_bytes, path.read_bytes())
        else:
            self.addCleanup(path.unlink, missing_ok=True)

    def files(self) -> list[Path]:
        return [path for path in self.root.rglob("*") if path.is_file()]

    def installed(self, ending: str) -> Path:
        [path] = [path for path in self.files() if path.match(ending)]
        return path

    def test_there_is_one_program_and_what_describes_it(self) -> None:
        endings = ["warren", "man6/warren.6", "applications/warren.desktop", "doc/warren/LICENSE",
                   "icons/hicolor/scalable/apps/warren.svg", "metainfo/warren.metainfo.xml"]
        self.assertCountEqual(self.files(), map(self.installed, endings))
        self.assertEqual([path.name for path in self.files() if os.access(path, os.X_OK)],
                         ["warren"])

    def test_the_program_draws_from_another_folder(self) -> None:
        self.warren("1841", "--size", "160x90", "--screenshot", "city.png")
        self.assertEqual(png_size((self.folder / "city.png").read_bytes()), (160, 90))

    def test_the_desktop_entry_starts_each_level(self) -> None:
        entry = configparser.ConfigParser()
        entry.read(self.installed("warren.desktop"))
        levels = []
        for section in entry.sections():
            program, *arguments = entry[section]["Exec"].split()
            self.assertEqual(program, Path(self.program).name)
            done = self.warren(*arguments, "--headless", "--script", "-", script="0 state")
            levels.append(json.loads(done.stdout)["level"])
        self.assertEqual(levels, ["city", "race", "accident"])

    def test_the_man_page_has_an_entry_for_each_command_and_option_of_the_help(self) -> None:
        page = self.installed("warren.6").read_text().replace(r"\-", "-")
        entries = "\n".join(re.findall(r"^\.TP\n(.*)", page, re.MULTILINE))
        help_text = self.warren("--help").stdout.decode()
        for pattern in OPTION, r"warren [a-z]+":
            self.assertEqual(set(re.findall(pattern, entries)), set(re.findall(pattern, help_text)))

    def test_the_man_page_and_the_appstream_data_name_this_release(self) -> None:
        version = self.warren("--version").stdout.decode().split()[1]
        newest = ElementTree.parse(self.installed("warren.metainfo.xml")).findall(".//release")[0]
        self.assertEqual(newest.get("version"), version)
        self.assertIn(f'.TH WARREN 6 {newest.get("date")} "Warren {version}"',
                      self.installed("warren.6").read_text())


if __name__ == "__main__":
    main()
