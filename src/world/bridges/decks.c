#include "world/bridges/decks.h"

#include <glib.h>
#include <limits.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/road_surface.h"

#define MAX_DECKS 2048    // bounds the work on a heap of overlapping roads
#define SEARCH_REACH 26.0 // metres from a road's tarmac to the furthest corner of a junction's deck

// Metres.
static const struct {
    double rise;  // the most that one deck climbs
    double open;  // the height from which a bridge has room beneath it
    double mouth; // the furthest that a junction's deck reaches along an arm
} DECK = {.rise = 0.4, .open = 2.6, .mouth = 14};

double deck_half_width(const Road *road, int side)
{
    return road->width / 2 + fmax(road->pavements[side] + PARAPET_WIDTH, DECK_MARGIN);
}

double deck_height_at(const Deck *deck, Vec2 position)
{
    const DeckAxis *axis = &deck->axis;
    return lerp(axis->heights[0], axis->heights[1],
                segment_nearest(axis->ends[0], axis->ends[1], position));
}

static double point_height(const Road *road, ptrdiff_t point)
{
    return road->heights ? road->heights[point] : 0;
}

Vec2 deck_mitre(const Road *road, ptrdiff_t point)
{
    const Vec2 *at = &road->points[point];
    Vec2 before = vec2_unit(vec2_sub(at[0], at[point > 0 ? -1 : 0]));
    Vec2 after = vec2_unit(vec2_sub(at[at < &arrlast(road->points) ? 1 : 0], at[0]));
    Vec2 tangent = vec2_unit(vec2_add(before, after));
    double cosine = fmax(vec2_dot(tangent, before), vec2_dot(tangent, after));
    return vec2_scale(vec2_right(tangent), 1 / fmax(cosine, 0.5));
}

static void add_deck(Deck **decks, Deck deck, Aabb area)
{
    deck.bounds = points_bounds(deck.outline.corners, deck.outline.count);
    if (deck.outline.count >= 3 && aabb_touches(deck.bounds, area) && arrlen(*decks) < MAX_DECKS)
        arrput(*decks, deck);
}

// The part of a segment between two fractions of its length.
static Deck road_deck(const Road *road, int segment, Interval part)
{
    Deck deck = {.road = road, .is_bridge = road_is_bridge(road, segment)};
    Vec2 corners[4];
    for (int end = 0; end < 2; end++) {
        double t = end ? part.leave : part.enter;
        Vec2 middle = vec2_lerp(road->points[segment], road->points[segment + 1], t);
        Vec2 right = vec2_lerp(deck_mitre(road, segment), deck_mitre(road, segment + 1), t);
        deck.axis.ends[end] = middle;
        deck.axis.heights[end] =
            lerp(point_height(road, segment), point_height(road, segment + 1), t);
        corners[end] = vec2_add_scaled(middle, right, deck_half_width(road, 0));
        corners[2 + end] = vec2_add_scaled(middle, right, -deck_half_width(road, 1));
    }
    // A hull, because the inner corners change places on a tight bend.
    memcpy(deck.outline.corners, corners, sizeof corners);
    deck.outline.count = convex_hull(deck.outline.corners, 4);
    for (int i = 0; i < deck.outline.count; i++)
        for (int corner = 0; corner < 4; corner++)
            if (vec2_distance(deck.outline.corners[i], corners[corner]) == 0)
                deck.heights[i] = deck.axis.heights[corner % 2];
    const double *heights = deck.axis.heights;
    deck.guarded = deck.is_bridge || (!road->graded && fmax(heights[0], heights[1]) > ROAD_RAISED);
    deck.spans = deck.is_bridge && (road->graded || fmin(heights[0], heights[1]) >= DECK.open);
    list_each (span, road->bridges)
        if (segment >= span->first && segment < span->last)
            deck.style = span->style;
    return deck;
}

static void add_road(Deck **decks, const Road *road, Aabb area)
{
    Aabb reach = aabb_grow(area, 2 * fmax(deck_half_width(road, 0), deck_half_width(road, 1)));
    for (int i = 0; i + 1 < arrlen(road->points); i++) {
        Interval near = segment_clip(road->points[i], road->points[i + 1], reach);
        double length = vec2_distance(road->points[i], road->points[i + 1]);
        double rise = fabs(point_height(road, i + 1) - point_height(road, i));
        double count = ceil(fmax(length / DECK_LENGTH, fmin(rise / DECK.rise, length)));
        if (near.enter > near.leave)
            continue;
        for (int k = (int)(near.enter * count); k < ceil(near.leave * count); k++)
            add_deck(decks, road_deck(road, i, (Interval){k / count, (k + 1) / count}), area);
    }
}

// Appends both edges of an arm's deck, so many metres from the junction.
static void add_arm_corners(const Road *road, bool reversed, double along, Vec2 **list)
{
    Pose pose = polyline_pose(road->points, reversed ? road->length - along : along);
    arrput(*list, pose_point(pose, 0, deck_half_width(road, 0)));
    arrput(*list, pose_point(pose, 0, -deck_half_width(road, 1)));
}

void deck_outline_junction(const Tile *tile, const Junction *junction, Vec2 **list)
{
    const int round_sides = 12;
    ptrdiff_t first = arrlen(*list);
    double radius = INFINITY;
    list_each (arm, junction->arms) {
        const Road *road = tile_road(tile, arm->road.id);
        add_arm_corners(road, arm->road.reversed, 0, list);
        double taper = fmin(junction_taper_length(junction, arm), road->length / 2);
        add_arm_corners(road, arm->road.reversed, fmax(fmin(arm->setback, DECK.mouth), taper),
                        list);
        radius = fmin(radius, fmin(deck_half_width(road, 0), deck_half_width(road, 1)));
        radius += fmax(0, road_turning_radius(road, junction) - road->width / 2);
    }
    // This rounds the outside of a bend, and a dead end.
    for (int i = 0; i < round_sides && junction->arms; i++)
        arrput(*list, vec2_add_scaled(junction->position, vec2_from_heading(TAU * i / round_sides),
                                      radius));
    if (junction->arms)
        arrsetlen(*list, first + convex_hull(*list + first, (int)(arrlen(*list) - first)));
}

// Metres: that of the nearest arm.
static double junction_height_at(const Tile *tile, const Junction *junction, Vec2 position)
{
    RoadPoint nearest = {.distance = INFINITY};
    list_each (arm, junction->arms) {
        const Road *road = tile_road(tile, arm->road.id);
        RoadPoint point = road_surface_at(road, position);
        point.distance -= road->width / 2;
        if (point.distance < nearest.distance && fabs(point.height - junction->height) < DECK.open)
            nearest = point;
    }
    return isfinite(nearest.distance) ? nearest.height : junction->height;
}

// A fan of triangles.
static void add_junction(Deck **decks, const Tile *tile, const Junction *junction, Aabb area)
{
    int bridges = 0;
    bool graded = false;
    list_each (arm, junction->arms) {
        const Road *road = tile_road(tile, arm->road.id);
        bridges += road_is_bridge(road, arm->road.reversed ? (int)arrlen(road->points) - 2 : 0);
        graded |= road->graded;
    }
    bool is_bridge = bridges == arrlen(junction->arms);
    if (!is_bridge && (graded || junction->height <= ROAD_RAISED))
        return;
    Vec2 *outline = NULL;
    deck_outline_junction(tile, junction, &outline);
    for (ptrdiff_t i = 0; i < arrlen(outline); i++) {
        Vec2 from = outline[i], to = outline[(i + 1) % arrlen(outline)];
        double heights[] = {junction_height_at(tile, junction, from),
                            junction_height_at(tile, junction, to)};
        add_deck(decks,
                 (Deck){.outline = {{from, to, junction->position}, 3},
                        .heights = {heights[0], heights[1], junction->height},
                        .axis = {{from, to}, {heights[0], heights[1]}},
                        .is_junction = true,
                        .guarded = true,
                        .is_bridge = is_bridge,
                        .spans = bridges > 0 && (graded || junction->height >= DECK.open)},
                 area);
    }
    arrfree(outline);
}

// A ramp that passes high over another road is a bridge there, whatever the source calls it.
static void open_over_roads(Deck *decks)
{
    list_each (deck, decks)
        for (const Deck *low = decks; deck->guarded && !deck->spans && low <= &arrlast(decks);
             low++)
            deck->spans = low->road && aabb_touches(deck->bounds, low->bounds) &&
                          deck->axis.heights[0] - low->axis.heights[0] > DECK.open + DECK_DEPTH &&
                          convex_overlaps(&deck->outline, &low->outline, -2 * PARAPET_WIDTH);
}

Deck *decks_find(const Tile *tile, Aabb area)
{
    Deck *decks = NULL;
    int *hits = NULL;
    aabb_tree_query(&tile->road_tree, aabb_grow(area, SEARCH_REACH), INT_MAX, &hits);
    bool any_raised = false;
    list_each (hit, hits)
        any_raised |=
            (tile->roads[*hit].heights && !tile->roads[*hit].graded) || tile->roads[*hit].bridges;
    if (any_raised) {
        list_each (hit, hits)
            add_road(&decks, &tile->roads[*hit], area);
        aabb_tree_query(&tile->junction_tree, aabb_grow(area, SEARCH_REACH), INT_MAX, &hits);
        list_each (hit, hits)
            add_junction(&decks, tile, &tile->junctions[*hit], area);
        open_over_roads(decks);
    }
    arrfree(hits);
    return decks;
}
