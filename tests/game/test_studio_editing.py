"""The accident level's editor, worked by mouse and keys."""

import math
import xml.etree.ElementTree as ElementTree

from harness import Json, choose, enter, keys, main
from studio import EMPTY, Point, StudioTest, drag

LANE = 1.75  # metres from the middle of a new road to that of its lane
TOWN_SPEED = 30 / 3.6  # m/s, of a new car
REACH = 20  # metres from the origin that a new scene shows


def numbers(text: str | None) -> list[float]:
    return [float(number) for number in (text or "").split(",")]


def column(scene: ElementTree.Element, tag: str, attribute: str) -> list[float]:
    return [float(element.get(attribute, 0)) for element in scene.iter(tag)]


class EditingTest(StudioTest):
    def drafting(self, *steps: str) -> Json:
        """The tools' state after editing an empty scene."""
        drafting: Json = self.after(*EMPTY, *steps)["drafting"]
        return drafting

    def crossroads(self) -> list[str]:
        return [*self.draw("Road", (-REACH, 0), (REACH, 0)),
                *self.draw("Road", (0, -REACH), (0, REACH))]

    def one_car(self) -> list[str]:
        return self.draw("Car", (-20, 0), (0, 0), (20, 0))

    def handles(self, *steps: str) -> list[Point]:
        """Where the anchors and keyframes are, to the decimetre."""
        return [(round(handle["x"], 1), round(handle["z"], 1))
                for handle in self.drafting(*steps, *choose("←"))["handles"]]

    def test_a_crash_is_built_from_an_empty_scene_by_mouse_alone(self) -> None:
        apart, met = self.play(
            *EMPTY, *self.crossroads(), *self.draw("Car", (-22, 2), (20, 2)),
            *self.draw("Car", (2, 8), (2, -20)), "state", *choose("Meet"), "state")
        self.assertEqual(len(apart["cars"]), 2)
        self.assertEqual(apart["scene"]["collisions"], [])
        crash = met["scene"]["collisions"][0]
        self.assertEqual(crash["cars"], ["Pink", "Blue"])
        self.assertAlmostEqual(crash["x"], LANE, delta=2)
        self.assertAlmostEqual(crash["z"], LANE, delta=2)

    def test_the_other_car_comes_later_when_this_one_cannot_start_sooner(self) -> None:
        state = self.after(*EMPTY, *self.draw("Car", (0, 5), (0, -20)),
                           *self.draw("Car", (-22, 0), (20, 0)), *choose("Meet"))
        self.assertAlmostEqual(state["scene"]["collisions"][0]["time"], 22 / TOWN_SPEED, delta=0.5)

    def test_meet_has_both_cars_moving_from_the_start(self) -> None:
        short, long = self.draw("Car", (0, 5), (0, -20)), self.draw("Car", (-22, 0), (20, 0))
        in_the_way = [*choose("Building"), *self.clicks((0, 16))]
        cases = (short + long, 2), (long + short, 2), (in_the_way + short + long, 1)
        for steps, full_speed in cases:
            state = self.after(*EMPTY, *steps, *choose("Meet"), "key 0")
            speeds = [each["speed"] for each in state["cars"]]
            self.assertGreater(min(speeds), 1)
            self.assertEqual(sum(abs(speed - TOWN_SPEED) < 0.01 for speed in speeds), full_speed)
            self.assertEqual(state["scene"]["collisions"][0]["cars"], ["Pink", "Blue"])

    def test_a_run_up_stops_at_the_end_of_the_road(self) -> None:
        pink = [*self.draw("Car", (-18, LANE), (18, LANE)), *choose("Pink")]
        for speed in "15", "30":
            steps = [*self.crossroads(), *pink, *enter("Path speed", speed),
                     *self.draw("Car", (LANE, 6), (LANE, -18)), *choose("Meet"), "key 0"]
            state = self.after(*EMPTY, *steps)
            blue = state["cars"][1]
            self.assertTrue(10 < blue["z"] < REACH - 2, blue)
            self.assertGreater(blue["speed"], 1)
            self.assertEqual(state["scene"]["collisions"][0]["cars"], ["Pink", "Blue"])

    def test_meet_brings_a_far_start_into_view(self) -> None:
        slow = [*self.draw("Car", (-20, 0), (20, 0)), *choose("Pink"), *enter("Path speed", "10")]
        drafting = self.drafting(*slow, *self.draw("Car", (0, 5), (0, -20)), *choose("Meet"))
        start = max(drafting["handles"], key=lambda handle: float(handle["z"]))
        self.assertGreater(start["z"], 2 * REACH)
        self.assertLess(start["pixel"][1], self.pixel(0, REACH + 5)[1])

    def test_a_run_up_keeps_to_its_lane_round_a_bend(self) -> None:
        ring = self.draw("Road", (0, 13), (13, 0), (0, -13), (-13, 0), (0, 13))
        cars = [*self.draw("Car", (14.7, 0), (0, -14.7)), *self.draw("Car", (-20, 15), (12, -12))]
        scene = self.saved(*ring, *cars, *choose("Meet"))
        path = [numbers(key.get("position")) for key in scene.findall("car[1]/keyframe")]
        self.assertGreater(len(path), 4)
        for position in path:
            self.assertAlmostEqual(math.hypot(*position), 13 + LANE, delta=0.3)

    def road_through(self, *points: Point) -> list[list[float]]:
        scene = self.saved(*self.draw("Road", *points))
        return [numbers(point.text) for point in scene.iter("point")]

    def test_a_road_runs_through_its_clicks_in_order_and_bends_gently(self) -> None:
        u_shape = (-20, 12), (20, 12), (20, -12), (-20, -12)
        z_shape = (-25, 12), (0, 12), (0, -12), (22, -12)
        for clicks in u_shape, z_shape, (*u_shape, (-20, 12)):
            points = [complex(*point) for point in self.road_through(*clicks)]
            self.assertEqual([(round(p.real), round(p.imag)) for p in points[::3]], list(clicks))
            for a, b, c, d in zip(*(points[i::3] for i in range(4))):
                for t in (step / 50 for step in range(51)):
                    along = 3 * ((1 - t)**2 * (b - a) + 2 * t * (1 - t) * (c - b) + t**2 * (d - c))
                    bend = 6 * ((1 - t) * (c - 2 * b + a) + t * (d - 2 * c + b))
                    self.assertLess(5 * abs((along.conjugate() * bend).imag), abs(along)**3)

    def test_a_click_near_its_start_closes_a_ring(self) -> None:
        points = self.road_through((0, 15), (15, 0), (0, -15), (-15, 0), (0.5, 15.5))
        self.assertEqual(points[0], points[-1])
        for point in points[::3]:
            self.assertAlmostEqual(math.hypot(*point), 15, delta=0.1)
        self.assertAlmostEqual(points[1][1], points[-2][1], delta=0.1)

    def test_extend_starts_from_the_nearer_end_and_keeps_to_it(self) -> None:
        steps = [*self.draw("Road", (-10, 0), (10, 0)), *self.draw("Extend", (-20, 10), (15, 15))]
        self.assertEqual(self.handles(*steps), [(15, 15), (-20, 10), (-10, 0), (10, 0)])

    def test_a_car_at_the_kerb_faces_the_way_of_its_side(self) -> None:
        road = self.draw("Road", (-REACH, 0), (REACH, 0))
        for z, heading in (3.3, 90), (-3.3, 270), (4.5, 90):
            scene = self.saved(*road, *self.draw("Car", (0, z)))
            self.assertEqual(column(scene, "keyframe", "heading"), [heading])
            self.assertAlmostEqual(numbers(scene.findall("car/*")[0].get("position"))[1], z, 1)

    def test_lanes_widen_a_road_unless_its_width_was_typed(self) -> None:
        road = self.draw("Road", (-REACH, 0), (REACH, 0))
        two, three = enter("Lanes each way", "2"), enter("Lanes each way", "3")
        for steps, width in (two + three, 21), (enter("Width", "12") + two, 12), (
                enter("Width", "14") + two + three, 14):
            self.assertEqual(column(self.saved(*road, *steps), "roadeditor", "width"), [width])

    def test_selecting_and_panning_are_no_part_of_undo(self) -> None:
        cars = [*self.one_car(), *self.draw("Car", (0, 9), (20, 9)), *choose("Pink")]
        look_round = [*drag(self.pixel(5, -9), self.pixel(9, -12)), *choose("Blue")]
        no_change = [*enter("Name", "Blue")]
        before, undone = self.play(*EMPTY, *cars, *enter("Name", "Rose"), *look_round, *no_change,
                                   "state", *choose("Undo"), "state")
        self.assertEqual([car["name"] for car in undone["cars"]], ["Pink", "Blue"])
        for field in "selected", "origin":
            self.assertEqual(undone["drafting"][field], before["drafting"][field])

    def test_paths_that_never_cross_are_left_alone_by_meet(self) -> None:
        scene = self.saved(*self.one_car(), *self.draw("Car", (0, 9), (20, 9)), *choose("Meet"))
        self.assertEqual([column(car, "keyframe", "time")[0] for car in scene.iter("car")], [0, 0])

    def test_a_road_is_squared_by_a_near_miss_or_by_shift(self) -> None:
        self.assertEqual(self.handles(*self.draw("Road", (-20, 0), (20, 1)))[1], (20, 0))
        self.assertEqual(self.handles(*self.draw("Road", (-20, 0), (20, 4)))[1], (20, 4))
        shifted = ["down LeftShift", *self.draw("Road", (-20, 0), (20, 4)), "up LeftShift"]
        self.assertEqual(self.handles(*shifted)[1], (20, 0))

    def test_a_road_ends_on_the_middle_of_another(self) -> None:
        tee = [*self.draw("Road", (-20, 0), (20, 0)), *self.draw("Road", (5, 20), (5.3, 1))]
        self.assertEqual(self.handles(*tee)[3], (5, 0))

    def test_a_bent_road_is_straightened(self) -> None:
        road = self.draw("Road", (-21, 0), (21, 0))
        bend = drag(self.drafting(*road)["handles"][2]["pixel"], self.pixel(-7, 9))
        for steps, depth in (bend, 9), (bend + choose("Straighten"), 0):
            points = self.saved(*road, *steps).iter("point")
            self.assertAlmostEqual(max(numbers(point.text)[1] for point in points), depth, 1)

    def test_a_locked_road_has_no_handles_and_stays(self) -> None:
        locked = self.drafting(*self.draw("Road", (-20, 0), (20, 0)), *choose("Locked"),
                               "key Delete")
        self.assertEqual(locked["handles"], [])
        self.assertEqual(locked["selected"]["kind"], "road")

    def test_a_car_keeps_to_the_middle_of_a_lane(self) -> None:
        scene = self.saved(*self.crossroads(), *self.draw("Car", (-20, 2.4), (20, 1.2)))
        for keyframe in scene.iter("keyframe"):
            self.assertAlmostEqual(numbers(keyframe.get("position"))[1], LANE, 2)

    def test_times_follow_a_speed_typed_in_the_players_unit(self) -> None:
        for unit, seconds in ("km/h", 40 / 10), ("mph", 40 / 16.0934):
            with self.subTest(unit):
                steps = ["key Escape", *choose("Settings", unit), *keys("Escape Escape"),
                         *self.one_car(), *enter("Path speed", "36")]
                times = column(self.saved(*steps), "keyframe", "time")
                self.assertAlmostEqual(times[-1], seconds, 1)

    def test_a_keyframe_is_dragged_and_so_is_its_vector(self) -> None:
        moved = [*self.one_car(), *drag(self.pixel(0, 0), self.pixel(0, -8))]
        self.assertEqual(self.handles(*moved)[1], (0, -8))
        tip = [handle for handle in self.drafting(*moved)["handles"] if handle["tip"]][1]
        scene = self.saved(*moved, *drag(tip["pixel"], self.pixel(8, 0)))
        self.assertAlmostEqual(column(scene, "keyframe", "heading")[1], 135, delta=0.5)
        before, dragged, _ = column(scene, "keyframe", "speed")
        self.assertGreater(dragged, before)

    def test_keys_and_buttons_set_the_selected_keyframes_scheme(self) -> None:
        scene = self.saved(*self.one_car(), *choose("›", "Linear", "Left", "›"), "key E")
        ways = [(key.get("scheme"), key.get("indicator")) for key in scene.iter("keyframe")]
        self.assertEqual(ways, [(None, None), ("linear", "left"), ("twist-bender", None)])

    def test_typing_lands_on_its_own_keyframe_when_another_is_clicked(self) -> None:
        scene = self.saved(*self.one_car(), *choose("Gaze"), "text 45", *self.clicks((20, 0)))
        self.assertEqual(column(scene, "keyframe", "gaze"), [45, 0, 0])

    def test_delete_removes_a_keyframe_and_undo_restores_it(self) -> None:
        deleted = [*self.one_car(), *self.clicks((0, 0)), "key Delete"]
        self.assertEqual(self.handles(*deleted), [(-20, 0), (20, 0)])
        self.assertEqual(len(self.handles(*deleted, *choose("Undo"))), 3)

    def test_drawing_goes_on_after_an_undo(self) -> None:
        steps = [*choose("Car"), *self.clicks((-20, 0), (0, 0), (5, 9)), *choose("Undo"),
                 *self.clicks((20, 0)), *choose("Done")]
        self.assertEqual(self.handles(*steps), [(-20, 0), (0, 0), (20, 0)])

    def test_enter_escape_and_a_right_click_only_put_the_tool_down(self) -> None:
        for key in "Enter", "Escape", "MouseRight":
            with self.subTest(key):
                steps = [*choose("Car"), *self.clicks((0, 0), (9, 0)), f"key {key}"]
                self.assertEqual(self.drafting(*steps)["tool"], "Select")
                self.assertEqual(self.drafting(*steps, *choose("Road"))["tool"], "Road")

    def test_a_long_press_opens_the_menu(self) -> None:
        hold = ["mouse {} {}".format(*self.pixel(5, 9)), "down MouseLeft", "wait 0.7",
                "up MouseLeft"]
        self.assertEqual(self.handles(*self.one_car(), *hold, *choose("Add a keyframe here"))[-1],
                         (5, 9))
        self.assertEqual(self.after(*EMPTY, *self.one_car(), *hold, *choose("Remove Pink"))["cars"],
                         [])

    def test_lights_face_their_approaches_and_cross_in_opposite_phases(self) -> None:
        arms = (-8, 3), (3, 8), (8, -3), (-3, -8)
        scene = self.saved(*self.crossroads(), *self.draw("Light", *arms))
        self.assertEqual([round(heading) % 360 for heading in column(scene, "sign", "heading")],
                         [90, 0, 270, 180])
        self.assertEqual(column(scene, "sign", "offset"), [0, 15, 0, 15])

    def test_signs_keep_to_their_arms_when_either_road_moves(self) -> None:
        signed = [*self.crossroads(), *self.draw("Stop sign", (-8, 3), (3, 8))]
        moves = [step for z in (-REACH, REACH) for step in drag(self.pixel(0, z), self.pixel(6, z))]
        before, after = ([numbers(sign.get("position")) for sign in scene.iter("sign")]
                         for scene in (self.saved(*signed), self.saved(*signed, *moves)))
        self.assertEqual(len(after), 2)
        for old, new in zip(before, after):
            self.assertAlmostEqual(new[0], old[0] + 6, delta=0.7)
            self.assertAlmostEqual(new[1], old[1], delta=0.3)

    def test_a_sign_whose_junction_goes_does_not_jump_to_the_next(self) -> None:
        steps = [*self.draw("Road", (-REACH, 0), (REACH, 0)),
                 *self.draw("Road", (10, -REACH), (10, REACH)),
                 *self.draw("Road", (-8, -REACH), (-8, REACH)), *self.draw("Stop sign", (-15, 3))]
        away = drag(self.pixel(-8, REACH), self.pixel(-8, -12))
        [before], [after] = ([sign.get("position") for sign in scene.iter("sign")]
                             for scene in (self.saved(*steps), self.saved(*steps, *away)))
        self.assertEqual(after, before)

    def test_the_3d_view_goes_to_a_car_that_is_put_far_away(self) -> None:
        state = self.after(*EMPTY, *self.draw("Car", (0, 0)), *enter("x, east", "900"), "key 2")
        self.assertAlmostEqual(state["camera"]["x"], 900, delta=60)

    def test_a_new_scene_is_seen_in_3d_as_it_is_when_opened_again(self) -> None:
        steps = [*self.one_car(), *self.draw("Car", (10, 20), (10, -20)), *choose("Meet", "3D")]
        built = self.after(*EMPTY, *steps)["camera"]
        self.saved(*steps)
        self.level = ("accident", "scene.xml")
        opened = self.after()["camera"]
        for measure in "x", "y", "z":
            self.assertAlmostEqual(built[measure], opened[measure], delta=0.1)

    def test_an_edit_leaves_a_3d_view_that_the_player_has_moved(self) -> None:
        moved, edited = self.play(
            *EMPTY, *self.one_car(), "mouse 700 350", *keys("2 PageUp"), "state", "key 1",
            *self.draw("Car", (10, 20), (10, -10)), "key 2", "state")
        self.assertEqual(len(edited["cars"]), 2)
        self.assertEqual(edited["camera"], moved["camera"])

    def test_a_click_selects_what_is_under_it(self) -> None:
        town = [*self.crossroads(), *self.draw("Stop sign", (-8, 3)), *choose("Building"),
                *self.clicks((14, 14)), *self.draw("Car", (-2, -16), (-2, 16))]
        kinds = {(-3, -17): "car", (12, 1): "road", (14, 14): "building", (-11.5, 4.6): "sign"}
        for point, kind in kinds.items():
            self.assertEqual(self.drafting(*town, *self.clicks(point))["selected"]["kind"], kind)
        self.assertIsNone(self.drafting(*town, *self.clicks((-14, 14)))["selected"])

    def test_a_building_is_moved_and_resized(self) -> None:
        built = [*choose("Building"), *self.clicks((0, 0)),
                 *drag(self.pixel(1, 1), self.pixel(11, 1)),
                 *drag(self.pixel(15, 5), self.pixel(20, 12))]
        corners = [(round(h["x"]), round(h["z"])) for h in self.drafting(*built)["handles"]]
        self.assertEqual((corners[0], corners[3]), ((5, -5), (20, 12)))

    def test_names_and_captions_are_saved_as_typed(self) -> None:
        scene = self.saved(*self.one_car(), *enter("Name", "Zoë & <co>"), *choose("Caption"),
                           'text Look "left"', "key Enter", *enter("Time", "1,5"))
        self.assertEqual([car.get("name") for car in scene.iter("car")], ["Zoë & <co>"])
        self.assertEqual([caption.text for caption in scene.iter("caption")], ['Look "left"'])
        self.assertEqual(column(scene, "caption", "time"), [1.5])


if __name__ == "__main__":
    main()
