"""The window under weston, on a monitor of 960 by 600 pixels at scale 2.

It needs weston and GLFW 3.4 or later, which Debian 12 lacks: name another in LD_LIBRARY_PATH.
"""

import ctypes
import re
import shutil
import subprocess
import time

from harness import GameTest, main


def glfw_version() -> tuple[int, int]:
    major, minor = ctypes.c_int(), ctypes.c_int()
    ctypes.CDLL("libglfw.so.3").glfwGetVersion(ctypes.byref(major), ctypes.byref(minor), None)
    return major.value, minor.value


class Wayland(GameTest):
    def start(self, *command: str, **variables: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                   env=self.environment | variables)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def setUp(self) -> None:
        super().setUp()
        self.environment["XDG_RUNTIME_DIR"] = str(self.folder)
        # Weston's headless backend has no seat, without which GLFW 3.4 crashes.
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "960x600x24", "-noreset")
        assert server.stdout
        weston = self.start("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                            "--socket=weston", "--width=480", "--height=300", "--scale=2",
                            DISPLAY=f":{int(server.stdout.readline())}")
        while not (self.folder / "weston").exists():
            self.assertIsNone(weston.poll())
            time.sleep(0.05)
        self.environment |= {"WAYLAND_DISPLAY": "weston", "WAYLAND_DEBUG": "client"}

    def protocol(self, *options: str) -> str:
        """All that the game and the compositor say to each other."""
        return self.warren("accident", "--script", "-", *options, script="3 state").stderr.decode()

    def last_size(self, *options: str) -> tuple[int, ...]:
        """In window units, of which each is two pixels."""
        sizes = re.findall(r"wl_region.\d+\.add\(0, 0, (\d+), (\d+)\)", self.protocol(*options))
        return tuple(map(int, sizes[-1]))

    def test_the_app_id_is_the_name_of_the_desktop_entry(self) -> None:
        self.assertIn('.set_app_id("warren")', self.protocol())

    def test_the_window_fits_the_monitor(self) -> None:
        self.assertEqual(self.last_size(), (432, 243))

    def test_a_size_is_in_pixels(self) -> None:
        self.assertEqual(self.last_size("--size", "320x180"), (160, 90))

    def test_no_swap_waits_for_a_frame_that_a_minimised_window_would_not_get(self) -> None:
        if glfw_version() >= (3, 5):
            self.skipTest("GLFW 3.5 and later give up waiting")
        self.assertNotRegex(self.protocol(), r"wl_surface.\d+\.frame\(")


if __name__ == "__main__":
    if shutil.which("weston") and glfw_version() >= (3, 4):
        main()
    else:
        print("1..0 # SKIP needs weston and GLFW 3.4")
