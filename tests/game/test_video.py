"""What a real ffmpeg makes of an export, whichever encoders it was built with."""

import json
import os
import shutil
from collections import Counter

from harness import GameTest, Json, main

SCENE = """<scene version="1" title="Still">
  <car name="Blue"><keyframe time="0" position="0,0" heading="0"/></car>
</scene>"""

# Fails as an ffmpeg without some encoders does, and otherwise runs the real one.
LIMITED = '#!/bin/sh\ncase "$*" in {patterns}) exit 1;; esac\nexec {ffmpeg} "$@"\n'
H264 = ["libx264", "libopenh264"]
SIZE = ("--size", "161x91")
AS_BT709 = "scale=in_color_matrix=bt709:in_range=tv:flags=accurate_rnd+full_chroma_int,"


class Video(GameTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "still.xml").write_text(SCENE)

    def remove_encoders(self, *names: str) -> None:
        limited = self.folder / "ffmpeg"
        limited.write_text(LIMITED.format(patterns="|".join(f"*{name}*" for name in names),
                                          ffmpeg=shutil.which("ffmpeg")))
        limited.chmod(0o755)
        self.environment["PATH"] = f"{self.folder}:{os.environ['PATH']}"

    def export(self, name: str) -> Json:
        self.warren("accident", "still.xml", "--output", name, *SIZE)
        report = self.tool("ffprobe", "-v", "error", "-show_streams", "-of", "json", name)
        stream: Json = json.loads(report)["streams"][0]
        return stream

    def commonest_colour(self, name: str, conversion: str = "") -> tuple[int, ...]:
        pixels = self.tool("ffmpeg", "-v", "error", "-i", name, "-frames:v", "1",
                           "-vf", conversion + "format=rgb24", "-f", "rawvideo", "-")
        return Counter(zip(pixels[0::3], pixels[1::3], pixels[2::3])).most_common(1)[0][0]

    def test_colours_are_converted_to_bt709_and_tagged(self) -> None:
        # The game's frames are swapped for a flat orange, which BT.601 would shift by 8.
        orange = bytes([230, 120, 30])
        (self.folder / "orange").write_bytes(orange * 161 * 91)
        swapper = self.folder / "ffmpeg"
        swapper.write_text(f'#!/bin/sh\ncat >/dev/null\nexec {shutil.which("ffmpeg")} "$@" <orange')
        swapper.chmod(0o755)
        self.environment["PATH"] = f"{self.folder}:{os.environ['PATH']}"
        for name in "clip.mp4", "clip.webm":
            stream = self.export(name)
            self.assertEqual([stream[f"color_{tag}"] for tag in ("space", "primaries", "transfer")],
                             ["bt709"] * 3)
            self.assertEqual((stream["color_range"], stream["pix_fmt"]), ("tv", "yuv420p"))
            for got, wanted in zip(self.commonest_colour(name, AS_BT709), orange):
                self.assertAlmostEqual(got, wanted, delta=3)

    def test_the_best_encoder_that_works_is_chosen(self) -> None:
        for name, missing, codec in [("clip.mp4", ["nothing"], "h264"),
                                     ("clip.mp4", H264, "vp9"),
                                     ("clip.mp4", [*H264, "libvpx"], "mpeg4"),
                                     ("clip.webm", ["libvpx-vp9"], "vp8"),
                                     ("clip.gif", [*H264, "libvpx"], "gif")]:
            self.remove_encoders(*missing)
            self.assertEqual(self.export(name)["codec_name"], codec)


if __name__ == "__main__":
    main()
