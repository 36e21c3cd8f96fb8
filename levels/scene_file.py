"""Writes a scene in the format that the game saves, which docs/formats.md describes."""

from itertools import cycle
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from driving import LANE, Point
from setting import BYSTANDER_COLOURS, COLOUR_NAMES, Car, Scene, Setting

Value = str | float | Point

VERSION_1_BODIES = ("car", "van", "bus", "rocket")


def spelt(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        return ",".join(map(spelt, value))
    return f"{round(value, 2) + 0.0:g}"  # adding zero drops the sign of -0


def add(parent: Element, tag: str, **attributes: Value | None) -> Element:
    """What is None is left out."""
    return SubElement(parent, tag, {name.replace("_", "-"): spelt(value)
                                    for name, value in attributes.items() if value is not None})


def add_setting(root: Element, setting: Setting) -> None:
    for road in setting.roads:
        element = add(root, "roadeditor", width=2 * (road.lanes * LANE + road.parking),
                      lanes=road.lanes, locked="true")
        points = add(element, "points")
        (x, z), (to_x, to_z) = road.ends
        for share in (0, 1 / 3, 2 / 3, 1):
            add(points, "point").text = spelt((x + (to_x - x) * share, z + (to_z - z) * share))
    for sign in setting.signs:
        phases = dict(zip(("green", "yellow", "red", "offset"), sign.phases or ()))
        add(root, "sign", kind="light" if phases else "stop", position=sign.position,
            heading=sign.heading, reach=sign.reach, **phases)
    for building in setting.buildings:
        xs, zs = zip(*building.corners)
        add(root, "building", min=(min(xs), min(zs)), max=(max(xs), max(zs)),
            height=building.height)


def add_car(root: Element, car: Car, colour: str | None) -> None:
    element = add(root, "car", name=car.name, colour=colour,
                  body=None if car.body == "car" else car.body)
    for key in car.drive.keyframes:
        add(element, "keyframe", time=key.time, position=key.position, heading=key.heading,
            speed=key.speed, indicator=key.indicator or None, gaze=key.gaze or None)
    if car.drive.hazard:
        add(element, "hazard", time=car.drive.hazard[0], reaction=car.drive.hazard[1])


def version_needed(scene: Scene) -> str:
    is_newer = any(car.drive.hazard or car.body not in VERSION_1_BODIES for car in scene.cars)
    return "2" if is_newer or scene.surface else "1"


def scene_text(scene: Scene) -> str:
    root = Element("scene", version=version_needed(scene), title=scene.title, impact=scene.impact)
    if scene.surface:
        root.set("surface", scene.surface)
    add_setting(root, scene.setting)
    dull = cycle(BYSTANDER_COLOURS)
    for car in scene.cars:
        add_car(root, car, car.colour or (None if car.name in COLOUR_NAMES else next(dull)))
    times = [*scene.captions, scene.seconds]
    for (time, text), end in zip(scene.captions.items(), times[1:]):
        add(root, "caption", time=time, duration=end - time).text = text
    add(root, "view", centre=scene.setting.centre, scale=scene.setting.scale,
        car=scene.cars[0].name, blind_spots="true" if scene.shows_blind_spots else None)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
