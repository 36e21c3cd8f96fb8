#include "world/layout/plots/occupancy.h"

#include <glib.h>

#include "core/geometry/cell_range.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/layout/plots/blocks.h"
#include "world/model/road_surface.h"

#define BUCKET_SIDE 32.0 // metres
#define MAX_FOUND 512    // by one search, which bounds the time that a heap of roads can take
#define TOUCHING 0.02    // metres of overlap that do not count
#define CORNER_COST 6.0  // square metres that a cut may give up, to save a corner
#define ROUND 1.083      // an octagon's radius, over that of the circle that it holds
#define IN_LINE (-0.8)   // the cosine of the angle between roads whose kerbs run on

// Metres.
static const struct {
    double verge;     // the least beside any tarmac
    double bridge;    // more beside a bridge
    double tolerance; // by which a centre line is simplified
    double piece;     // the longest
    double gap;       // the widest between two pieces on the outside of a bend
} ROADS = {.verge = 1.5, .bridge = 4, .tolerance = 0.08, .piece = 48, .gap = 0.4};

typedef struct {
    int occupant;
    int next; // an index of another, plus 1; or 0
} BucketLink;

struct Occupancy {
    Vec2 corner;
    Vec2i size;
    int *buckets;        // in rows; each is like a link's `next`
    BucketLink *links;   // a list
    Occupant *occupants; // a list
    const Occupant **found;
};

static Vec2i bucket_at(const Occupancy *occupancy, Vec2 point)
{
    Vec2 offset = vec2_scale(vec2_sub(point, occupancy->corner), 1 / BUCKET_SIDE);
    return (Vec2i){(int)clamp(offset.x, 0, occupancy->size.x - 1),
                   (int)clamp(offset.z, 0, occupancy->size.z - 1)};
}

static CellRange buckets_touching(const Occupancy *occupancy, Aabb box)
{
    return (CellRange){bucket_at(occupancy, box.min), bucket_at(occupancy, box.max)};
}

void occupancy_add(Occupancy *occupancy, const ConvexPolygon *outline, OccupantKind kind)
{
    Aabb box = points_bounds(outline->corners, outline->count);
    CellRange range = buckets_touching(occupancy, box);
    cells_each (at, range) {
        int *first = &occupancy->buckets[at.z * occupancy->size.x + at.x];
        arrput(occupancy->links, ((BucketLink){(int)arrlen(occupancy->occupants), *first}));
        *first = (int)arrlen(occupancy->links);
    }
    arrput(occupancy->occupants, ((Occupant){*outline, box, kind}));
}

double occupancy_road_reach(const Road *road, int side)
{
    return road_half_width(road) + fmax(road->pavements[side], ROADS.verge) + ROADS.tolerance;
}

static double widest_reach(const Road *road)
{
    return fmax(occupancy_road_reach(road, 0), occupancy_road_reach(road, 1));
}

static void add_disc(Occupancy *occupancy, Vec2 centre, double radius)
{
    ConvexPolygon disc = convex_octagon(centre, radius);
    occupancy_add(occupancy, &disc, OCCUPANT_ROAD);
}

static void add_stretch(Occupancy *occupancy, const Road *road, Vec2 from, Vec2 to, double extra)
{
    double count = ceil(vec2_distance(from, to) / ROADS.piece);
    for (int i = 0; i < count; i++) {
        ConvexPolygon piece = convex_beside(
            vec2_lerp(from, to, i / count), vec2_lerp(from, to, (i + 1) / count),
            -occupancy_road_reach(road, 1) - extra, occupancy_road_reach(road, 0) + extra);
        occupancy_add(occupancy, &piece, OCCUPANT_ROAD);
    }
}

// Fills the wedge that a turn to the left leaves on the right, between two stretches.
static void add_bend(Occupancy *occupancy, Vec2 centre, Vec2 in, Vec2 out, double reach)
{
    if (vec2_cross(in, out) >= 0 || vec2_distance(in, out) * reach < ROADS.gap)
        return;
    if (vec2_dot(in, out) < 0) {
        add_disc(occupancy, centre, reach * ROUND);
        return;
    }
    Vec2 mitre = vec2_scale(vec2_right(vec2_add(in, out)), 1 / (1 + vec2_dot(in, out)));
    ConvexPolygon wedge = {{centre, vec2_add_scaled(centre, vec2_right(out), reach),
                            vec2_add_scaled(centre, mitre, reach),
                            vec2_add_scaled(centre, vec2_right(in), reach)},
                           4};
    occupancy_add(occupancy, &wedge, OCCUPANT_ROAD);
}

static void add_road(Occupancy *occupancy, const Road *road)
{
    Vec2 *line = polyline_simplified(road->points, ROADS.tolerance);
    Vec2 before = {0};
    for (ptrdiff_t i = 0; i + 1 < arrlen(line); i++) {
        Vec2 after = vec2_unit(vec2_sub(line[i + 1], line[i]));
        add_stretch(occupancy, road, line[i], line[i + 1], 0);
        add_bend(occupancy, line[i], before, after, occupancy_road_reach(road, 0));
        add_bend(occupancy, line[i], vec2_scale(after, -1), vec2_scale(before, -1),
                 occupancy_road_reach(road, 1));
        before = after;
    }
    add_disc(occupancy, line[0], road_half_width(road) + ROADS.verge);
    add_disc(occupancy, arrlast(line), road_half_width(road) + ROADS.verge);
    list_each (span, road->bridges)
        for (int i = span->first; i < span->last; i++)
            add_stretch(occupancy, road, road->points[i], road->points[i + 1], ROADS.bridge);
    arrfree(line);
}

// A road widens to meet a wider one that is in line with it.
static void add_taper(Occupancy *occupancy, BlockSide narrow, BlockSide wide)
{
    double widening = road_half_width(wide.road) - road_half_width(narrow.road);
    Vec2 ahead = block_side_direction(narrow);
    if (widening <= 0 || vec2_dot(ahead, block_side_direction(wide)) > IN_LINE)
        return;
    Vec2 start = narrow.reversed ? arrlast(narrow.road->points) : narrow.road->points[0];
    Vec2 end = vec2_add_scaled(start, ahead, road_taper_length(widening));
    Vec2 right = vec2_right(ahead);
    double reach = widest_reach(narrow.road);
    ConvexPolygon taper = {{vec2_add_scaled(start, right, -reach - widening),
                            vec2_add_scaled(end, right, -reach), vec2_add_scaled(end, right, reach),
                            vec2_add_scaled(start, right, reach + widening)},
                           4};
    occupancy_add(occupancy, &taper, OCCUPANT_ROAD);
}

static bool any_road(const Road *road G_GNUC_UNUSED)
{
    return true;
}

// What lies between each road and the next one round its block.
static void add_junctions(Occupancy *occupancy, const Road *roads)
{
    StreetBlock *blocks = blocks_find(roads, any_road);
    list_each (block, blocks) {
        BlockSide back = block_side_opposite(arrlast(block->sides));
        list_each (side, block->sides) {
            const Road *road = side->road;
            Vec2 centre = side->reversed ? arrlast(road->points) : road->points[0];
            if (road != back.road)
                add_bend(occupancy, centre, vec2_scale(block_side_direction(back), -1),
                         block_side_direction(*side),
                         fmax(occupancy_road_reach(road, side->reversed),
                              occupancy_road_reach(back.road, !back.reversed)));
            else if (!road_is_minor(road))
                add_disc(
                    occupancy, centre,
                    ROUND * (fmax(TURNING_RADIUS - road_half_width(road), 0) + widest_reach(road)));
            add_taper(occupancy, *side, back);
            add_taper(occupancy, back, *side);
            back = block_side_opposite(*side);
        }
    }
    blocks_free(blocks);
}

Occupancy *occupancy_new(Aabb bounds, const Road *roads)
{
    Vec2 extent = aabb_size(bounds);
    Vec2i size = {1 + (int)(extent.x / BUCKET_SIDE), 1 + (int)(extent.z / BUCKET_SIDE)};
    Occupancy *occupancy = g_new(Occupancy, 1);
    *occupancy = (Occupancy){bounds.min, size, g_new0(int, (size_t)size.x *(size_t)size.z)};
    list_each (road, roads)
        add_road(occupancy, road);
    add_junctions(occupancy, roads);
    return occupancy;
}

void occupancy_free(Occupancy *occupancy)
{
    g_free(occupancy->buckets);
    arrfree(occupancy->links);
    arrfree(occupancy->occupants);
    arrfree(occupancy->found);
    g_free(occupancy);
}

const Occupant *const *occupancy_find(Occupancy *occupancy, Aabb box)
{
    list_clear(occupancy->found);
    CellRange range = buckets_touching(occupancy, box);
    cells_each (at, range) {
        for (int link = occupancy->buckets[at.z * occupancy->size.x + at.x];
             link > 0 && arrlen(occupancy->found) < MAX_FOUND;
             link = occupancy->links[link - 1].next) {
            // Of the buckets that list it, only the one where the overlap begins reports it.
            const Occupant *other = &occupancy->occupants[occupancy->links[link - 1].occupant];
            if (aabb_touches(other->box, box) &&
                vec2i_equal(bucket_at(occupancy, aabb_nearest(box, other->box.min)), at))
                arrput(occupancy->found, other);
        }
    }
    return occupancy->found;
}

const Occupant *occupancy_at(Occupancy *occupancy, Vec2 point)
{
    const Occupant *const *near = occupancy_find(occupancy, (Aabb){point, point});
    list_each (other, near)
        if (polygon_contains((*other)->outline.corners, (*other)->outline.count, point))
            return *other;
    return NULL;
}

static const Occupant *const *find_round(Occupancy *occupancy, const ConvexPolygon *plot,
                                         double margin)
{
    return occupancy_find(occupancy,
                          aabb_grow(points_bounds(plot->corners, plot->count), margin - TOUCHING));
}

bool occupancy_is_free(Occupancy *occupancy, const ConvexPolygon *plot, double margin)
{
    const Occupant *const *near = find_round(occupancy, plot, margin);
    list_each (other, near)
        if (convex_overlaps(plot, &(*other)->outline, margin - TOUCHING))
            return false;
    return arrlen(near) < MAX_FOUND;
}

// The cut runs along an edge of either.
static bool cut_away(ConvexPolygon *plot, const ConvexPolygon *other, Vec2 anchor, double margin)
{
    ConvexPolygon best = {0};
    double most = -INFINITY;
    for (int i = 0; i < plot->count + other->count; i++) {
        Vec2 axis =
            i < plot->count
                ? polygon_normal(plot->corners, plot->count, i)
                : vec2_scale(polygon_normal(other->corners, other->count, i - plot->count), -1);
        double limit = INFINITY;
        for (int k = 0; k < other->count; k++)
            limit = fmin(limit, vec2_dot(other->corners[k], axis) - margin);
        if (vec2_dot(anchor, axis) > limit)
            continue;
        ConvexPolygon kept = convex_clip(plot, axis, limit);
        convex_simplify(&kept, CONVEX_MAX_CORNERS - 1);
        double worth = polygon_area(kept.corners, kept.count) - CORNER_COST * kept.count;
        if (kept.count >= 3 && worth > most) {
            most = worth;
            best = kept;
        }
    }
    *plot = best;
    return best.count > 0;
}

bool occupancy_trim(Occupancy *occupancy, ConvexPolygon *plot, Vec2 anchor, double margin)
{
    const Occupant *const *near = find_round(occupancy, plot, margin);
    list_each (other, near)
        if (convex_overlaps(plot, &(*other)->outline, margin - TOUCHING) &&
            !cut_away(plot, &(*other)->outline, anchor, margin))
            return false;
    return arrlen(near) < MAX_FOUND;
}
