"""Includes run one way, and each device library is called from one folder."""

import re
import unittest
from pathlib import Path

from harness import main

SOURCE = Path(__file__).parents[2] / "src"

# What each layer may include, and through them whatever they may.
BELOW: dict[str, list[str]] = {
    "core": [],
    "physics": ["core"],
    "road": ["physics"],
    "world": ["road"],
    "city": ["world"],
    "race": ["road"],
    "accident": ["road"],
    "camera": ["physics"],
    "input": ["core"],
    "draw": ["core"],
    "view": ["city", "race", "accident", "camera", "draw"],
    "ui": ["input", "draw"],
    "render": ["draw"],
    "platform": ["input"],
    "audio": ["core"],
    "store": ["core"],
    "profile": ["input", "draw", "store"],
    "screens": ["view", "ui", "profile"],
    "app": ["screens", "render", "platform", "audio"],
}


def reach(layer: str) -> set[str]:
    return {layer}.union(*map(reach, BELOW[layer]))


def find(pattern: str) -> list[tuple[str, str, str]]:
    """The layer, file name and text of each match in the sources."""
    return [(path.relative_to(SOURCE).parts[0], path.name, match)
            for path in SOURCE.rglob("*.[ch]")
            for match in re.findall(pattern, path.read_text("utf-8"))]


class Layers(unittest.TestCase):
    def test_every_folder_is_a_layer(self) -> None:
        self.assertEqual({path.name for path in SOURCE.iterdir() if path.is_dir()}, set(BELOW))

    def test_includes_only_reach_down(self) -> None:
        includes = find(rf'#\s*include\s*["<](\.\.|{"|".join(BELOW)})/')
        self.assertTrue(includes)
        self.assertEqual([each for each in includes if each[2] not in reach(each[0])], [])

    def test_only_render_calls_opengl(self) -> None:
        users = find(r"\bgl[A-Z]\w+\(|[<\"](?:glad|GL)/")
        self.assertEqual({layer for layer, _, _ in users}, {"render"})

    def test_only_platform_calls_glfw_and_egl(self) -> None:
        users = find(r"\b(?:glfw|egl)[A-Z]\w+\(|[<\"](?:GLFW|EGL)/")
        self.assertEqual({layer for layer, _, _ in users}, {"platform"})

    def test_only_audio_calls_openal(self) -> None:
        users = find(r"\balc?[A-Z]\w+\(|[<\"](?:AL|alsa)/")
        self.assertEqual({layer for layer, _, _ in users}, {"audio"})


if __name__ == "__main__":
    main()
