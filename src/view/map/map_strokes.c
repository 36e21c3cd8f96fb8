#include "view/map/map_strokes.h"

#include "core/list.h"

#define STRAIGHT_ON 0.9 // the cosine of the sharpest bend that a stroke takes at a junction
#define IN_LINE 1e-6    // the sine of a bend that is none

typedef struct {
    const Tile *tile;
    bool *used;   // for each of the tile's roads, whether a stroke has it
    Vec2 *points; // a list: the stroke so far
} StrokeBuilder;

static bool tile_owns(const Tile *tile, const Road *road)
{
    return vec2i_equal(road->id.tile, tile->coords);
}

// Replaces the last point if that lies on the way.
static void append_point(Vec2 **points, Vec2 point)
{
    ptrdiff_t count = arrlen(*points);
    if (count >= 2) {
        Vec2 in = vec2_unit(vec2_sub((*points)[count - 1], (*points)[count - 2]));
        Vec2 out = vec2_unit(vec2_sub(point, (*points)[count - 1]));
        if (fabs(vec2_cross(in, out)) < IN_LINE && vec2_dot(in, out) > 0)
            (void)arrpop(*points);
    }
    arrput(*points, point);
}

// All but its first point, which the stroke already ends at.
static void append_road(StrokeBuilder *builder, const Road *road, bool reversed)
{
    builder->used[road - builder->tile->roads] = true;
    ptrdiff_t last = arrlen(road->points) - 1;
    for (ptrdiff_t i = 1; i <= last; i++)
        append_point(&builder->points, road->points[reversed ? last - i : i]);
}

// The arm by which an unused road of the same look carries straight on, or NULL.
static const JunctionArm *straight_on(const StrokeBuilder *builder, const Junction *junction,
                                      const JunctionArm *entry)
{
    const Tile *tile = builder->tile;
    const Road *road = tile_road(tile, entry->road.id);
    list_each (arm, junction->arms) {
        const Road *next = tile_road(tile, arm->road.id);
        if (vec2_dot(arm->direction, entry->direction) < -STRAIGHT_ON &&
            !builder->used[next - tile->roads] && tile_owns(tile, road) && tile_owns(tile, next) &&
            next->width == road->width && next->kind == road->kind)
            return arm;
    }
    return NULL;
}

// Metres past a junction's centre at which a square end meets the far kerb of a neighbouring road.
// Only the outside of a corner needs any: elsewhere, other roads cover the end.
static double corner_overhang(const Tile *tile, const Junction *junction, const JunctionArm *entry)
{
    ptrdiff_t count = arrlen(junction->arms), index = entry - junction->arms;
    double half_width = tile_road(tile, entry->road.id)->width / 2;
    if (count < 2) // a dead end
        return half_width;
    for (int side = -1; side <= 1; side += 2) {
        const JunctionArm *neighbour = &junction->arms[(index + count + side) % count];
        double sine = side * vec2_cross(neighbour->direction, entry->direction);
        double cosine = fabs(vec2_dot(neighbour->direction, entry->direction));
        double far_kerb = tile_road(tile, neighbour->road.id)->width / 2;
        if (sine > IN_LINE)
            return clamp((far_kerb - half_width * cosine) / sine, 0, far_kerb);
    }
    return 0;
}

// Continues a stroke, which ends with this road, for as long as another runs straight on.
static void extend_stroke(StrokeBuilder *builder, DirectedRoad last)
{
    const Tile *tile = builder->tile;
    double overhang = 0;
    for (;;) {
        const Road *road = tile_road(tile, last.id);
        const Junction *junction = tile_junction(tile, last.reversed ? road->from : road->to);
        if (!junction) { // it is in another tile
            overhang = road->width / 2;
            break;
        }
        const JunctionArm *entry = junction_arm(junction, road_reverse(last));
        const JunctionArm *exit = straight_on(builder, junction, entry);
        if (!exit) {
            overhang = corner_overhang(tile, junction, entry);
            break;
        }
        last = exit->road;
        append_road(builder, tile_road(tile, last.id), last.reversed);
    }
    Vec2 *end = &arrlast(builder->points);
    *end = vec2_add_scaled(*end, vec2_unit(vec2_sub(*end, end[-1])), overhang);
}

static void reverse_points(Vec2 *points)
{
    for (Vec2 *first = points, *last = &arrlast(points); first < last; first++, last--) {
        Vec2 kept = *first;
        *first = *last;
        *last = kept;
    }
}

static MapStroke stroke_through(StrokeBuilder *builder, const Road *road)
{
    builder->points = NULL;
    arrput(builder->points, road->points[0]);
    append_road(builder, road, false);
    extend_stroke(builder, (DirectedRoad){.id = road->id});
    reverse_points(builder->points);
    extend_stroke(builder, (DirectedRoad){.id = road->id, .reversed = true});
    Aabb bounds = points_bounds(builder->points, (int)arrlen(builder->points));
    return (MapStroke){.points = builder->points,
                       .width = road->width,
                       .kind = road->kind,
                       .bounds = aabb_grow(bounds, road->width / 2),
                       .owner = road->id.tile};
}

static MapStroke bridge_stroke(const Road *road, BridgeSpan bridge)
{
    MapStroke stroke = {.width = road->width, .kind = road->kind, .owner = road->id.tile};
    for (int i = bridge.first; i <= bridge.last; i++) {
        arrput(stroke.points, road->points[i]);
        stroke.height = fmax(stroke.height, road->heights ? road->heights[i] : 0);
    }
    stroke.bounds =
        aabb_grow(points_bounds(stroke.points, (int)arrlen(stroke.points)), road->width / 2);
    return stroke;
}

static int lower_first(const void *first, const void *second)
{
    const MapStroke *a = first, *b = second;
    return (a->height > b->height) - (a->height < b->height);
}

MapStroke *map_strokes_new(const Tile *tile)
{
    MapStroke *strokes = NULL;
    StrokeBuilder builder = {.tile = tile, .used = g_new0(bool, arrlenu(tile->roads))};
    list_each (road, tile->roads) {
        if (!builder.used[road - tile->roads])
            arrput(strokes, stroke_through(&builder, road));
        list_each (bridge, road->bridges)
            arrput(strokes, bridge_stroke(road, *bridge));
    }
    g_free(builder.used);
    list_sort(strokes, lower_first);
    return strokes;
}

void map_strokes_free(MapStroke *strokes)
{
    list_each (stroke, strokes)
        arrfree(stroke->points);
    arrfree(strokes);
}
