"""A challenge, from one player's home folder to another's."""

import json
import shutil
from pathlib import Path

from harness import GameTest, Json, car, choose, main, menu, timed
from town_file import market_town

EVENT = "0,0/circuit-1"


class Challenges(GameTest):
    def open(self, *arguments: str, steps: tuple[str, ...] = ()) -> list[Json]:
        done = self.warren(*arguments, "--headless", "--script", "-", script=timed(*steps, "state"))
        return [json.loads(line) for line in done.stdout.splitlines()]

    def send(self, *arguments: str) -> Path:
        """Saves the record of a race through the menu, and moves to a friend's home."""
        saved, = self.open(*arguments, steps=(*menu("Challenge a friend"),))
        self.assertEqual(saved["screen"], "challenge-saved")
        file, = self.logbook_file.parent.glob("challenges/*.warren")
        friend = self.folder / "friend"
        (friend / "Downloads").mkdir(parents=True)
        self.environment["HOME"] = str(friend)
        return Path(shutil.copy(file, friend / "Downloads"))

    def send_event(self, *world: str) -> Path:
        """With a record of 1:05.5 in the van."""
        race = (*world, "--event", EVENT, "--vehicle", "van")
        state, = self.open(*race)
        route, weather = state["event"]["route"], state["weather"].replace("clear", "")
        data = self.logbook_file.parent
        (data / "ghosts").mkdir(parents=True)
        (data / "records.ini").write_text(f"[lap {route} 1 van {weather}]\nseconds = 65.5\n")
        name = "-".join(filter(None, (route, "1", "van", weather, "65500000.txt")))
        (data / "ghosts" / name).write_text("warren ghost 2\n0 0 0 0 1\n65.5 900 0 0 9\nend\n")
        return self.send(*race)

    def assert_racing(self, state: Json) -> None:
        event = state["event"]
        self.assertEqual((event["id"], event["challenge"], event["ghost"], car(state)["vehicle"]),
                         (EVENT, 65.5, True, "van"))

    def test_each_way_of_opening_it_lends_the_vehicle_until_the_event_is_left(self) -> None:
        file = self.send_event("7")
        self.assertTrue(file.name.endswith("-1m05s.warren"))
        opened, retried, left = self.open(
            str(file), steps=("wait 1", "state", "key Enter", "state", "key G"))
        self.assert_racing(opened)
        self.assert_racing(retried)
        self.assertEqual((left["seed"], left["event"], car(left)["vehicle"]), ("7", None, "coupe"))
        self.assert_racing(self.after(*menu("Open a challenge", file.name)))
        renamed = file.rename(file.with_suffix(".xml"))
        self.assert_racing(self.after(f"drop {renamed}"))
        self.assertFalse((self.folder / "friend/.config/warren/settings.ini").exists())

    def test_a_damaged_newer_or_rerouted_file_is_refused_and_play_goes_on(self) -> None:
        file = self.send_event("7")
        text = file.read_text()
        route = text.split('route="')[1][:16]
        for faulty, cause in ((text[:len(text) // 2], "warren:"), ("", "empty"),
                              (text.replace('e version="1"', 'e version="2"'), "newer"),
                              (text.replace(route, "abc"), "another route"),
                              (text.replace(EVENT, "0,0/sprint-99"), "another route"),
                              (text.replace(EVENT, "0,0/bunny-run-1"), "another route")):
            file.write_text(faulty)
            self.assert_says(self.warren(str(file), "--headless", "--script", "-", status=1), cause)
            state = self.after(f"drop {file}")
            self.assertEqual((state["seed"], state["screen"]), ("1841", "city"))
            self.assertRegex(state["notices"][-1], cause)
        self.assert_says(self.warren(str(file), "--vehicle", "bus", status=2), "challenge")

    def test_a_real_town_is_asked_for_by_name_and_known_by_its_content(self) -> None:
        town = market_town()
        (self.folder / "map.osm").write_text(town.text())
        file = self.send_event("map.osm", "--side", "left")

        def refusal() -> str:
            return self.warren(str(file), "--headless", "--script", "-", status=1).stderr.decode()

        self.assertRegex(refusal(), "raced in Haresfield: ask .* “map.osm”")
        town.way((-250, 0), (-280, 40), highway="service")
        (file.parent / "map.osm").write_text(town.text())
        self.assertRegex(refusal(), "differs from yours")
        shutil.copy(self.folder / "map.osm", file.parent / "map (1).osm")
        state, = self.open(str(file), steps=("wait 0.1",))
        self.assert_racing(state)
        self.assertEqual(state["side"], "left")
        self.assert_racing(self.open(shutil.copy(file, self.folder / "friend"))[0])

    def test_a_lap_brings_its_track_vehicle_and_weather(self) -> None:
        file = self.folder / "ring.warren"
        file.write_text("""<challenge version="1" title="Ring" seconds="20" vehicle="rally"
            weather="rain" handling="1"><track title="Ring" width="30"><point>-60,-60</point>
            <point>60,-60</point><point>60,60</point><point>-60,60</point></track></challenge>""")
        racing, resumed, done, own = self.open(
            str(file), "--autopilot",
            steps=("state", "key 1", "key 3", "state", "wait 70", "state",
                   *choose("Another race", "Start")))
        self.assertEqual([racing["race"]["title"], racing["race"]["rules"], racing["weather"],
                          car(racing)["vehicle"]], ["Ring", "time-attack", "rain", "rally"])
        self.assertEqual((resumed["race"]["challenge"], car(resumed)["vehicle"]), (20, "rally"))
        self.assertEqual((done["focus"], done["medals"]), ("Race again", 0))
        self.assertEqual((own["race"]["rules"], own["weather"], car(own)["vehicle"]),
                         ("circuit", "clear", "coupe"))


main()
