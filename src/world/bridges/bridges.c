#include "world/bridges/bridges.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "physics/obb.h"
#include "world/model/road_surface.h"

#define CONTEXT 30.0 // metres round an area within which decks can affect what it owns

// Metres.
static const struct {
    double spacing, half_depth, widest;
    double share;     // of the deck's width
    double clearance; // from any deck beneath
    double shift;     // along the road, for each try at finding room
    int tries;        // each way
} PIER = {.spacing = 24,
          .half_depth = 0.55,
          .widest = 9,
          .share = 0.42,
          .clearance = 0.3,
          .shift = 1.5,
          .tries = 6};

// Metres.
static const struct {
    double spacing, half_width, height;
    double lowest; // of a ramp that has them
} LAMP = {.spacing = 26, .half_width = 0.1, .height = 7, .lowest = 1.3};

// An edge of the area belongs to only one of the two that share it.
static bool owns(Aabb area, Vec2 point)
{
    return point.x >= area.min.x && point.x < area.max.x && point.z >= area.min.z &&
           point.z < area.max.z;
}

static Vec2 deck_middle(const Deck *deck)
{
    return vec2_lerp(deck->axis.ends[0], deck->axis.ends[1], 0.5);
}

static ConvexPolygon pier_footprint(const Pier *pier)
{
    return obb_polygon((Obb){pier->pose.position, vec2_from_heading(pier->pose.heading),
                             pier->half_depth, pier->half_width});
}

// Under the middle of the deck, so many metres along a road.
static Pier pier_at(const Road *road, double along)
{
    Pose pose = polyline_pose(road->points, along);
    double right = deck_half_width(road, 0), left = deck_half_width(road, 1);
    return (Pier){.pose = {pose_point(pose, 0, (right - left) / 2), pose.heading},
                  .half_width = fmin(PIER.share * (right + left), PIER.widest) / 2,
                  .half_depth = PIER.half_depth,
                  .half_deck = (right + left) / 2,
                  .height = road_height_at(road, along) - DECK_DEPTH};
}

static bool has_room(const Pier *pier, const Deck *decks)
{
    ConvexPolygon footprint = pier_footprint(pier);
    Aabb reach = aabb_grow(points_bounds(footprint.corners, footprint.count), PIER.clearance);
    bool carries = false;
    list_each (deck, decks) {
        if (!aabb_touches(deck->bounds, reach) ||
            !convex_overlaps(&deck->outline, &footprint, PIER.clearance))
            continue;
        if (fmin(deck->axis.heights[0], deck->axis.heights[1]) < pier->height || !deck->spans)
            return false;
        carries = true;
    }
    return carries;
}

// Roads that leave one junction would each put a pier there.
static bool is_carried(const Pier *pier, const Pier *piers)
{
    list_each (other, piers)
        if (vec2_distance(other->pose.position, pier->pose.position) < pier->half_width &&
            fabs(other->height - pier->height) < DECK_DEPTH)
            return true;
    return false;
}

// The nearest place to a station that is clear of the roads beneath, if there is one.
static void add_pier(Bridges *bridges, const Road *road, double station, const Deck *decks)
{
    for (int i = 1; i <= 2 * PIER.tries + 1; i++) {
        int steps = i % 2 ? i / 2 : -i / 2;
        Pier pier = pier_at(road, station + steps * PIER.shift);
        if (has_room(&pier, decks)) {
            if (!is_carried(&pier, bridges->piers))
                arrput(bridges->piers, pier);
            return;
        }
    }
}

static void add_piers(Bridges *bridges, const Road *road, const Deck *decks, Aabb area)
{
    list_each (span, road->bridges) {
        double from = 0, length = 0;
        for (int i = 0; i < span->last; i++)
            *(i < span->first ? &from : &length) +=
                vec2_distance(road->points[i], road->points[i + 1]);
        double bays = fmax(1, round(length / PIER.spacing));
        // Where a bridge runs on into the next road, this one's start has the pier between them.
        for (int i = span->first > 0; i < bays; i++) {
            double station = from + length * i / bays;
            if (owns(area, polyline_pose(road->points, station).position))
                add_pier(bridges, road, station, decks);
        }
    }
}

// The parapet that stands at a point and a height, or NULL.
static const DeckEdge *parapet_at(const DeckEdge *edges, Vec2 point, double height)
{
    list_each (edge, edges) {
        double t = segment_nearest(edge->ends[0], edge->ends[1], point);
        if (edge->kind == EDGE_PARAPET &&
            vec2_distance(vec2_lerp(edge->ends[0], edge->ends[1], t), point) <
                0.6 * PARAPET_WIDTH &&
            fabs(lerp(edge->heights[0], edge->heights[1], t) - height) < DECK_DEPTH)
            return edge;
    }
    return NULL;
}

static bool is_open_above(const Deck *decks, Vec2 point, double height)
{
    list_each (deck, decks)
        if (deck_height_at(deck, point) > height + DECK_DEPTH &&
            polygon_distance(deck->outline.corners, deck->outline.count, point) < 2)
            return false;
    return true;
}

// On each side in turn, or on whichever has a parapet.
static void add_lamps(Bridges *bridges, const Road *road, const Deck *decks, Aabb area)
{
    double count = road->kind == ROAD_SERVICE || road->kind == ROAD_DIRT
                       ? 0
                       : round(road->length / LAMP.spacing);
    for (int i = 0; i < count; i++) {
        double along = road->length * (i + 0.5) / count, height = road_height_at(road, along);
        Pose middle = polyline_pose(road->points, along);
        if (height < LAMP.lowest || aabb_distance(area, middle.position) > CONTEXT)
            continue;
        for (int side = i % 2, tries = 0; tries < 2; side = !side, tries++) {
            double sign = side ? -1 : 1, out = deck_half_width(road, side) - PARAPET_WIDTH / 2;
            Pose pose = {pose_point(middle, 0, sign * out), middle.heading - sign * M_PI / 2};
            if (parapet_at(bridges->edges, pose.position, height) &&
                is_open_above(decks, pose.position, height)) {
                arrput(bridges->lamps, ((BridgeLamp){pose, height}));
                break;
            }
        }
    }
}

Bridges bridges_derive(const Tile *tile, Aabb area)
{
    Bridges bridges = {0};
    Deck *decks = decks_find(tile, aabb_grow(area, CONTEXT));
    list_each (deck, decks) {
        if (!deck->guarded || !owns(area, deck_middle(deck)))
            continue;
        edges_add(deck, decks, &bridges.edges);
        arrput(bridges.decks, *deck);
        arrlast(bridges.decks).road = NULL;
    }
    // A road's decks are listed together.
    list_each (deck, decks) {
        if (!deck->road || !deck->road->heights || (deck > decks && deck[-1].road == deck->road))
            continue;
        add_piers(&bridges, deck->road, decks, area);
        add_lamps(&bridges, deck->road, decks, area);
    }
    arrfree(decks);
    return bridges;
}

void bridges_free(Bridges *bridges)
{
    arrfree(bridges->decks);
    arrfree(bridges->edges);
    arrfree(bridges->piers);
    arrfree(bridges->lamps);
}

void bridges_add_objects(const Bridges *bridges, WorldObject **list)
{
    list_each (edge, bridges->edges)
        if (edge->kind == EDGE_PARAPET || edge->kind == EDGE_ABUTMENT)
            arrput(*list, ((WorldObject){edge_solid(edge), vec2_heading(edge->inward[0])}));
    list_each (pier, bridges->piers) {
        Solid solid = {
            .kind = SOLID_PIER, .height = pier->height, .footprint = pier_footprint(pier)};
        solid.box = points_bounds(solid.footprint.corners, solid.footprint.count);
        arrput(*list, ((WorldObject){solid, pier->pose.heading}));
    }
    list_each (lamp, bridges->lamps) {
        Solid solid = {aabb_around(lamp->pose.position, LAMP.half_width), LAMP.height, SOLID_LAMP,
                       .base = lamp->base};
        arrput(*list, ((WorldObject){solid, lamp->pose.heading}));
    }
}

Solid bridge_deck_solid(const Deck *deck)
{
    double top = (deck->axis.heights[0] + deck->axis.heights[1]) / 2;
    double base = deck->spans ? top - DECK_DEPTH : 0;
    return (Solid){deck->bounds, top - base, SOLID_PARAPET, base, deck->outline};
}
