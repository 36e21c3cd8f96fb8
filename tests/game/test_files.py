"""Where results can be written, and what is said when they cannot."""

from harness import GameTest, main, png_size

PICTURE = ("map", "1841", "--radius", "50", "--size", "64x64", "--output")


class Files(GameTest):
    def test_a_file_is_replaced_whole_and_nothing_is_left_over(self) -> None:
        path = self.folder / "map.png"
        path.write_text("old")
        with path.open() as reader:
            self.warren(*PICTURE, "map.png")
            self.assertEqual(reader.read(), "old")
        self.assertEqual(png_size(path.read_bytes()), (64, 64))
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_a_private_file_stays_private(self) -> None:
        path = self.folder / "map.png"
        path.touch(0o600)
        self.warren(*PICTURE, "map.png")
        self.assertEqual(path.stat().st_mode & 0o777, 0o600)

    def test_a_link_stays_a_link(self) -> None:
        (self.folder / "links").mkdir()
        link = self.folder / "links/map.png"
        link.symlink_to("../real.png")
        for _ in "before the target exists", "after":
            self.warren(*PICTURE, "links/map.png")
            self.assertTrue(link.is_symlink())
            self.assertEqual(png_size((self.folder / "real.png").read_bytes()), (64, 64))

    def test_standard_output_may_be_a_pipe_or_a_file(self) -> None:
        piped = self.warren(*PICTURE, "/dev/stdout").stdout
        self.assertEqual(png_size(piped), (64, 64))
        with (self.folder / "redirected").open("w+b") as file:
            self.warren(*PICTURE, "/dev/stdout", stdout=file)
            file.seek(0)
            self.assertEqual(file.read(), piped)

    def test_a_missing_folder_is_named(self) -> None:
        self.assert_says(self.warren(*PICTURE, "no/map.png", status=1), "no/map.png: No such")

    def test_a_full_disk_is_a_failure(self) -> None:
        self.assert_says(self.warren(*PICTURE, "/dev/full", status=1), "No space")
        with open("/dev/full", "wb") as full:
            self.assert_says(self.warren("map", "--radius=50", stdout=full, status=1), "No space")


if __name__ == "__main__":
    main()
