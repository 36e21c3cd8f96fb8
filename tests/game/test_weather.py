"""Choosing the weather, in every level."""

import json

from harness import GameTest, choose, keys, main, menu, timed

RAIN = ("--weather", "rain")


class Weather(GameTest):
    def level_weather(self, steps: list[str], *arguments: str) -> list[str]:
        done = self.warren(*arguments, "--headless", "--script", "-", script=timed(*steps))
        return [json.loads(line)["weather"] for line in done.stdout.splitlines()]

    def test_every_level_is_clear_unless_it_is_asked(self) -> None:
        for level in ("1841", "race", "accident"):
            self.assertEqual(self.level_weather(["state"], level), ["clear"])
            self.assertEqual(self.level_weather(["state"], level, "--weather", "fog"), ["fog"])

    def test_a_scenes_surface_brings_its_weather_unless_the_player_fixes_it(self) -> None:
        for surface, weather, chosen in (("wet", "rain", "fog"), ("snow", "snow", "clear")):
            scene = self.folder / f"{surface}.xml"
            scene.write_text(f'<scene version="2" surface="{surface}"/>')
            arguments = ("accident", str(scene), "--view", "3d")
            self.assertEqual(self.level_weather(["state", *menu("Weather"), "state"], *arguments),
                             [weather, chosen])
            self.assertEqual(self.level_weather(["state"], *arguments, "--weather", "clear"),
                             ["clear"])

    def test_bad_weather_is_refused(self) -> None:
        self.assert_says(self.warren("--weather", "hail", status=2), "not one of clear, rain")
        self.assert_says(self.warren("race", "--weather", "changing", status=2), "while driving")

    def test_the_menu_goes_through_each(self) -> None:
        self.assertEqual(self.trail("weather", *menu(*["Weather"] * 5)),
                         ["clear", "rain", "fog", "snow", "clear", "clear"])

    def test_photo_mode_changes_it_until_it_is_left(self) -> None:
        self.assertEqual(self.trail("weather", *keys("F2 V V Escape")),
                         ["clear", "rain", "fog", "clear"])

    def test_a_bunny_run_is_clear_and_the_choice_returns_after_it(self) -> None:
        steps = ["key M", "state", "key M", "key G", "state", "key G", "state"]
        self.assertEqual(self.level_weather(steps, "1841", *RAIN), ["rain", "clear", "rain"])

    def test_a_setting_keeps_it_clear(self) -> None:
        steps = [*menu("Weather"), "state", *choose("Settings", "Changing weather"), "state"]
        self.assertEqual(self.level_weather(steps, "1841", "--weather", "snow"), ["snow", "clear"])

    def test_other_weather_starts_a_race_again(self) -> None:
        script = timed("wait 4", *menu("Weather", "Resume"), "state")
        state = json.loads(self.warren("race", "--headless", "--script", "-", script=script).stdout)
        self.assertEqual((state["weather"], state["race"]["phase"]), ("rain", "countdown"))

    def test_a_race_is_set_up_with_its_own(self) -> None:
        self.assertEqual(self.after(*menu("Race", "Snow", "Start"))["weather"], "snow")
        report = json.loads(self.warren("race", "--json", "--laps", "1", *RAIN).stdout)
        self.assertEqual(report["weather"], "rain")


if __name__ == "__main__":
    main()
