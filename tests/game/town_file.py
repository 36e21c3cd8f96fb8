"""Writes small OpenStreetMap towns, in metres from the middle of their bounds."""

from xml.sax.saxutils import quoteattr

Point = tuple[float, float]

LATITUDE, LONGITUDE = 50.0, 10.0
NORTH, EAST = 111229.0, 71696.0  # metres to a degree there
REACH = 300


def degrees(point: Point) -> Point:
    """Latitude and longitude."""
    return LATITUDE - point[1] / NORTH, LONGITUDE + point[0] / EAST


def tags_xml(tags: dict[str, str]) -> str:
    return "".join(f"<tag k={quoteattr(k)} v={quoteattr(v)}/>" for k, v in tags.items())


class Town:
    """Points in the same place are one node."""

    def __init__(self) -> None:
        self.nodes: dict[Point, dict[str, str]] = {}
        self.ways: list[str] = []
        self.relations: list[str] = []

    def node(self, point: Point, **tags: str) -> int:
        self.nodes.setdefault(point, {}).update(tags)
        return list(self.nodes).index(point) + 1

    def way(self, *points: Point, **tags: str) -> int:
        refs = "".join(f"<nd ref='{self.node(point)}'/>" for point in points)
        self.ways.append(f"<way id='{len(self.ways) + 1}'>{refs}{tags_xml(tags)}</way>")
        return len(self.ways)

    def area(self, *corners: Point, **tags: str) -> int:
        return self.way(*corners, corners[0], **tags)

    def multipolygon(self, outer: int, inner: int, **tags: str) -> None:
        self.relations.append(
            f"<relation id='{len(self.relations) + 1}'>"
            f"<member type='way' ref='{outer}' role='outer'/>"
            f"<member type='way' ref='{inner}' role='inner'/>"
            f"{tags_xml(tags | {'type': 'multipolygon'})}</relation>")

    def text(self) -> str:
        bounds = "<bounds minlat='%.7f' minlon='%.7f' maxlat='%.7f' maxlon='%.7f'/>" % (
            *degrees((-REACH, REACH)), *degrees((REACH, -REACH)))
        nodes = ["<node id='%d' lat='%.7f' lon='%.7f'>%s</node>" % (n, *degrees(at), tags_xml(tags))
                 for n, (at, tags) in enumerate(self.nodes.items(), 1)]
        return "\n".join(["<?xml version='1.0' encoding='UTF-8'?>", "<osm version='0.6'>", bounds,
                          *nodes, *self.ways, *self.relations, "</osm>"])


def market_town() -> Town:
    """A ring road, quartered by two streets that meet at lights. A bypass bridges the High Street,
    and a wall of buildings stands askew beside it."""
    town = Town()
    town.node((5, 5), place="town", name="Haresfield")
    town.node((0, 0), highway="traffic_signals")
    town.area((-250, -200), (0, -200), (130, -200), (250, -200), (250, 0), (250, 200), (130, 200),
              (0, 200), (-250, 200), (-250, 0), highway="residential", name="Ring Road")
    town.way((-250, 0), (0, 0), (250, 0), highway="secondary", name="High Street")
    town.way((0, -200), (0, 0), (0, 200), highway="secondary", name="東通り <b>&")
    town.way((130, -200), (130, -25), highway="tertiary", name="Bypass")
    town.way((130, -25), (130, 25), highway="tertiary", name="Bypass", bridge="yes", layer="1")
    town.way((130, 25), (130, 200), highway="tertiary", name="Bypass")
    town.area((-80, 20), (-40, 50), (-46, 58), (-78, 34), (-96, 58), (-104, 52), building="yes")
    town.multipolygon(town.area((-90, -70), (-40, -70), (-40, -20), (-90, -20)),
                      town.area((-75, -55), (-55, -55), (-55, -35), (-75, -35)), building="school")
    town.area((30, 60), (90, 60), (90, 150), (30, 150), natural="water")
    return town
