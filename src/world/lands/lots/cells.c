#include "world/lands/lots/cells.h"

#include "world/layout/furniture.h"
#include "world/layout/zones.h"

#define LEAST_AREA 1.0 // square metres of cover

// How far the ground may lie beyond the heights that are sampled.
static const struct {
    double least;   // metres
    double relief;  // and more for each metre between those
    double grading; // metres from a road or a river, within which the ground may come to its height
} SLACK = {.least = 2, .relief = 0.15, .grading = 24};

#define SPIRE 36.0 // metres by which one may rise above its church

typedef struct {
    double low, high;
} HeightRange;

static void include(HeightRange *range, double height)
{
    *range = (HeightRange){fmin(range->low, height), fmax(range->high, height)};
}

static CellRange cells_touching(const LotPlan *plan, Aabb box)
{
    int first = lot_plan_cell_at(plan, box.min), last = lot_plan_cell_at(plan, box.max);
    return (CellRange){{first % LAND_CELLS, first / LAND_CELLS},
                       {last % LAND_CELLS, last / LAND_CELLS}};
}

static Aabb cell_box(const LotPlan *plan, Vec2i at)
{
    return aabb_around(
        vec2_add_scaled(plan->region->bounds.min, (Vec2){at.x + 0.5, at.z + 0.5}, LAND_CELL_SIDE),
        LAND_CELL_SIDE / 2);
}

static void include_round(const LotPlan *plan, HeightRange *ranges, Vec2 point, double reach,
                          double height)
{
    CellRange range = cells_touching(plan, aabb_around(point, reach));
    cells_each (at, range)
        include(&ranges[at.z * LAND_CELLS + at.x], height);
}

// Returns the heights of the ground, or of the water on it, for each cell.
static HeightRange *survey_ground(const LotPlanner *planner)
{
    const LotPlan *plan = planner->plan;
    const HeightGrid *grid = planner->region->grid;
    HeightRange *ranges = g_new(HeightRange, (size_t)(LAND_CELLS * LAND_CELLS));
    for (int i = 0; i < LAND_CELLS * LAND_CELLS; i++)
        ranges[i] = (HeightRange){INFINITY, -INFINITY};
    for (int i = 0; i < HEIGHT_GRID_POINTS; i++) {
        Vec2 point = height_grid_position(grid, i);
        include_round(plan, ranges, point, 1, fmax(grid->heights[i], SEA_LEVEL));
        // The grid knows nothing of lakes and rivers, whose valleys are broad.
        if (grid->heights[i] > SEA_LEVEL && i % 2 == 0 && i / HEIGHT_GRID_SIDE % 2 == 0) {
            TerrainPoint ground = land_region_terrain(planner->region, point);
            include_round(plan, ranges, point, 1, fmax(ground.height, ground.water));
        }
    }
    list_each (road, planner->tile->roads)
        list_each (height, road->heights)
            include_round(plan, ranges, road->points[height - road->heights], SLACK.grading,
                          *height);
    list_each (river, planner->tile->rivers)
        list_each (point, river->points)
            include_round(plan, ranges, point->position, point->half_width + 2 * SLACK.grading,
                          point->level);
    return ranges;
}

static Parcel make_cell(const LotPlan *plan, int number, HeightRange ground)
{
    double slack = SLACK.least + SLACK.relief * (ground.high - ground.low);
    Parcel cell = {{plan->region->coords, number},
                   PARCEL_CELL,
                   .base = fmax(ground.low - slack, SEA_LEVEL),
                   .overhang = PROP_REACH};
    cell.max_height = ground.high + slack + TREE_MAX_HEIGHT - cell.base;
    ConvexPolygon outline =
        convex_from_aabb(cell_box(plan, (Vec2i){number % LAND_CELLS, number / LAND_CELLS}));
    for (int i = 0; i < outline.count; i++)
        arrput(cell.outline, outline.corners[i]);
    return cell;
}

static void make_room(Parcel *cell, Aabb box, double base, double height)
{
    double top = fmax(cell->base + cell->max_height, base + height);
    cell->base = fmin(cell->base, base);
    cell->max_height = top - cell->base;
    Vec2 before = vec2_sub(cell->outline[0], box.min), beyond = vec2_sub(box.max, cell->outline[2]);
    cell->overhang = fmax(cell->overhang, fmax(fmax(before.x, before.z), fmax(beyond.x, beyond.z)));
}

static void add_cover(Parcel *cell, Cover cover, const ZonePatch *zone, Aabb box)
{
    HoledPolygon *pieces =
        polygon_clip(zone->polygon.outline, (int)arrlen(zone->polygon.outline), box);
    list_each (piece, pieces) {
        if (holed_polygon_area(piece) >= LEAST_AREA)
            arrput(cell->areas, ((CoverArea){cover, *piece, zone->heading}));
        else
            holed_polygon_free(piece);
    }
    arrfree(pieces);
}

Parcel *cells_make(const LotPlanner *planner)
{
    const LotPlan *plan = planner->plan;
    g_autofree HeightRange *ground = survey_ground(planner);
    Parcel *cells = NULL;
    for (int i = 0; i < LAND_CELLS * LAND_CELLS; i++)
        arrput(cells, make_cell(plan, i, ground[i]));
    g_assert(cells);
    list_each (lot, plan->buildings) {
        ConvexPolygon footprint = lot_footprint(plan, lot);
        make_room(&cells[lot->cell], points_bounds(footprint.corners, footprint.count), lot->base,
                  lot_height(lot) + (lot->use == USE_CHURCH) * SPIRE);
    }
    list_each (object, plan->region->objects)
        make_room(&cells[lot_plan_cell_at(plan, aabb_centre(object->solid.box))], object->solid.box,
                  object->solid.base, object->solid.height);
    list_each (zone, plan->zones) {
        CellRange range = cells_touching(plan, zone->box);
        Cover cover = zone->zone == ZONE_GARDENS && plan->spec->dry_gardens
                          ? COVER_GRAVEL
                          : zone_cover(zone->zone);
        cells_each (at, range)
            if (cover != COVER_COUNT)
                add_cover(&cells[at.z * LAND_CELLS + at.x], cover, zone, cell_box(plan, at));
    }
    list_each (cell, cells)
        list_shrink(cell->areas);
    return cells;
}
