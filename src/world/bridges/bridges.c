#include "world/bridges/bridges.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/bridges/barriers.h"
#include "world/model/road_surface.h"

#define CONTEXT 30.0 // metres round an area within which decks can affect what it owns

// Metres.
static const struct {
    double spacing, half_width, height;
    double lowest; // of a ramp that has them
} LAMP = {.spacing = 26, .half_width = 0.1, .height = 7, .lowest = 1.3};

static Vec2 deck_middle(const Deck *deck)
{
    return vec2_lerp(deck->axis.ends[0], deck->axis.ends[1], 0.5);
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

Bridges bridges_derive(const WorldSource *source, const Tile *tile, Aabb area)
{
    Bridges bridges = {0};
    Deck *decks = decks_find(tile, aabb_grow(area, CONTEXT));
    list_each (deck, decks) {
        if (!deck->guarded || !aabb_owns(area, deck_middle(deck)))
            continue;
        edges_add(deck, decks, &bridges.edges);
        arrput(bridges.decks, *deck);
        arrlast(bridges.decks).road = NULL;
    }
    // A road's decks are listed together.
    list_each (deck, decks) {
        if (!deck->road || !deck->road->heights || (deck > decks && deck[-1].road == deck->road))
            continue;
        supports_add(&bridges.supports, source, tile, deck->road, decks, area);
        add_lamps(&bridges, deck->road, decks, area);
    }
    arrfree(decks);
    barriers_add(source, tile, area, &bridges.barriers);
    return bridges;
}

void bridges_free(Bridges *bridges)
{
    arrfree(bridges->decks);
    arrfree(bridges->edges);
    arrfree(bridges->barriers);
    arrfree(bridges->supports.piers);
    arrfree(bridges->supports.arches);
    arrfree(bridges->lamps);
}

void bridges_add_objects(const Bridges *bridges, WorldObject **list)
{
    list_each (edge, bridges->edges)
        if (edge->kind == EDGE_PARAPET || edge->kind == EDGE_ABUTMENT)
            arrput(*list, ((WorldObject){edge_solid(edge), vec2_heading(edge->inward[0])}));
    list_each (edge, bridges->barriers)
        arrput(*list, ((WorldObject){edge_solid(edge), vec2_heading(edge->inward[0])}));
    list_each (pier, bridges->supports.piers)
        arrput(*list, ((WorldObject){pier_solid(pier), pier->pose.heading}));
    list_each (lamp, bridges->lamps) {
        Solid solid = {aabb_around(lamp->pose.position, LAMP.half_width), LAMP.height, SOLID_LAMP,
                       .base = lamp->base};
        arrput(*list, ((WorldObject){solid, lamp->pose.heading}));
    }
}

Solid bridge_deck_solid(const Deck *deck)
{
    double top = (deck->axis.heights[0] + deck->axis.heights[1]) / 2;
    double base = deck->spans ? fmin(deck->axis.heights[0], deck->axis.heights[1]) - DECK_DEPTH : 0;
    return (Solid){deck->bounds, top - base, SOLID_PARAPET, base, deck->outline};
}
