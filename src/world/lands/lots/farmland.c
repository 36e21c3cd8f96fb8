#include "world/lands/lots/farmland.h"

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/noise.h"
#include "world/lands/lots/districts.h"

static const struct {
    int reach;        // cells from a road, within which land is farmed
    double town;      // of the way from a town's middle to its edge, within which none is
    double patch;     // metres across a tract of farmland
    double wood;      // the thickest that is cleared
    double margin;    // metres between a field and anything else
    double hedge;     // metres wide
    double narrowest; // metres: the least of twice its area over its perimeter
    double corner;    // of the way from a field's middle to a corner, where another may be tried
    double skew;      // turns
    int fallow;       // in a hundred
    int like_last;    // in a hundred are of the kind before them
} FIELDS = {.reach = 3,
            .town = 0.6,
            .patch = 700,
            .wood = 0.3,
            .margin = 3,
            .hedge = 1.9,
            .narrowest = 15,
            .corner = 0.55,
            .skew = 0.003,
            .fallow = 7,
            .like_last = 30};

// Metres.
static const struct {
    double spacing;
    double stretch; // of road that is lined or not
    double piece;   // of that, which is taken to be straight
    double aside;   // from the verge
} TREE_ROWS = {.spacing = 12, .stretch = 160, .piece = 40, .aside = 3};

// Fields that lie in line.
typedef struct {
    Vec2 centre, along;
} Estate;

typedef struct {
    LotPlanner *planner;
    const FarmlandSpec *spec;
    bool *near_roads; // for each cell
    Estate *estates;  // a list, in columns
    int across;       // how many of those there are each way
    Random random;
    int roll; // that chose the last field's kind
} Farmer;

static bool *find_cells_near_roads(const LotPlanner *planner)
{
    bool *crossed = g_new0(bool, (size_t)(LAND_CELLS * LAND_CELLS));
    bool *near = g_new0(bool, (size_t)(LAND_CELLS * LAND_CELLS));
    list_each (road, planner->tile->roads) {
        list_each (point, road->points) {
            int cell = lot_plan_cell_at(planner->plan, *point);
            if (crossed[cell])
                continue;
            crossed[cell] = true;
            CellRange round = {{-FIELDS.reach, -FIELDS.reach}, {FIELDS.reach, FIELDS.reach}};
            cells_each (at, round) {
                Vec2 offset = {at.x * LAND_CELL_SIDE, at.z * LAND_CELL_SIDE};
                bool *reached = &near[lot_plan_cell_at(planner->plan, vec2_add(*point, offset))];
                *reached = *reached || !planner_sees_water(planner, *point, vec2_unit(offset),
                                                           0.8 * vec2_length(offset));
            }
        }
    }
    g_free(crossed);
    return near;
}

// Along the nearest road, or at random.
static Vec2 choose_direction(Farmer *farmer, Vec2 centre)
{
    Vec2 along = vec2_from_turns(random_real(&farmer->random, 0, 1));
    double least = farmer->spec->estate / 2;
    const Occupant *const *near =
        occupancy_find(farmer->planner->occupancy, aabb_around(centre, least));
    list_each (other, near) {
        const Vec2 *corners = (*other)->outline.corners;
        if ((*other)->kind == OCCUPANT_ROAD && (*other)->outline.count == 4 &&
            vec2_distance(corners[0], centre) < least) {
            least = vec2_distance(corners[0], centre);
            along = vec2_unit(vec2_sub(corners[1], corners[0]));
        }
    }
    return along;
}

static bool belongs_to(const Farmer *farmer, const Estate *estate, Vec2 point)
{
    double own = vec2_distance(estate->centre, point);
    CellRange round = {{-1, -1}, {1, 1}};
    cells_each (at, round) {
        ptrdiff_t other = estate - farmer->estates + (ptrdiff_t)at.x * farmer->across + at.z;
        if (other >= 0 && other < arrlen(farmer->estates) &&
            vec2_distance(farmer->estates[other].centre, point) < own)
            return false;
    }
    return true;
}

static double grade_at(const LotPlanner *planner, Vec2 point)
{
    const HeightGrid *grid = planner->region->grid;
    int nearest = height_grid_nearest(grid, point);
    return grid->heights[nearest] > SEA_LEVEL ? height_grid_grade(grid, nearest) : INFINITY;
}

static bool is_farmed(const Farmer *farmer, Vec2 point)
{
    const LotPlanner *planner = farmer->planner;
    return farmer->near_roads[lot_plan_cell_at(planner->plan, point)] &&
           isfinite(grade_at(planner, point)) &&
           !districts_are_within(planner, point, FIELDS.town) &&
           0.5 + noise_at((uint32_t)planner->region->seed + STREAM_FIELDS, point, FIELDS.patch) <
               farmer->spec->share &&
           planner->source->vegetation_at(planner->source, point).wood < FIELDS.wood;
}

// ZONE_NONE if it is too steep for any.
static Zone choose_kind(Farmer *farmer, const ConvexPolygon *field)
{
    Vec2 middle = polygon_centroid(field->corners, field->count);
    double grade = 0;
    for (int i = 0; i < field->count; i++)
        grade +=
            grade_at(farmer->planner, vec2_lerp(middle, field->corners[i], 0.7)) / field->count;
    const FieldKind *kinds = farmer->spec->kinds;
    int total = 0;
    for (int i = 0; i < FIELD_KINDS; i++)
        total += grade <= kinds[i].max_grade ? kinds[i].weight : 0;
    if (!random_chance(&farmer->random, FIELDS.like_last))
        farmer->roll = random_int(&farmer->random, 0, 999);
    int roll = farmer->roll * total / 1000;
    for (int i = 0; i < FIELD_KINDS; i++)
        if (grade <= kinds[i].max_grade && (roll -= kinds[i].weight) < 0)
            return kinds[i].zone;
    return ZONE_NONE;
}

// In the margin beyond two of its edges; its neighbours see to the others.
static void add_hedges(Farmer *farmer, const ConvexPolygon *field)
{
    for (int edge = 0; edge < 2; edge++) {
        Vec2 from = field->corners[edge], to = field->corners[edge + 1];
        ConvexPolygon hedge = convex_beside(from, to, -FIELDS.hedge, 0);
        if (vec2_distance(from, to) > FIELDS.narrowest)
            planner_add_zone(farmer->planner, ZONE_HEDGE, hedge.corners, hedge.count,
                             vec2_sub(to, from));
    }
}

static void add_windbreak(Farmer *farmer, const ConvexPolygon *field)
{
    int edge = random_int(&farmer->random, 0, field->count - 1);
    Vec2 out = vec2_scale(polygon_normal(field->corners, field->count, edge), FIELDS.margin / 2);
    TreeRow row = {vec2_add(field->corners[edge], out),
                   vec2_add(field->corners[(edge + 1) % field->count], out), TREE_ROWS.spacing,
                   farmer->spec->rows};
    if (vec2_distance(row.from, row.to) > 3 * row.spacing)
        arrput(farmer->planner->plan->tree_rows, row);
}

// Returns whether it took most of the plot.
static bool add_field(Farmer *farmer, const ConvexPolygon *plot, Vec2 anchor, Vec2 grain)
{
    LotPlanner *planner = farmer->planner;
    ConvexPolygon field = *plot;
    if (occupancy_at(planner->occupancy, anchor) || districts_block_at(planner, anchor) ||
        !occupancy_trim(planner->occupancy, &field, anchor, FIELDS.margin))
        return false;
    double area = polygon_area(field.corners, field.count);
    Zone zone = choose_kind(farmer, &field);
    if (zone == ZONE_NONE ||
        2 * area < FIELDS.narrowest * polygon_perimeter(field.corners, field.count) ||
        !planner_is_dry(planner, &field))
        return false;
    occupancy_add(planner->occupancy, &field, OCCUPANT_PLOT);
    // No two are ploughed quite alike, and the view tells them apart by that.
    grain = vec2_turned(grain, random_real(&farmer->random, -FIELDS.skew, FIELDS.skew));
    planner_add_zone(planner, zone, field.corners, field.count, grain);
    if (random_chance(&farmer->random, farmer->spec->sheltered))
        add_windbreak(farmer, &field);
    if (random_chance(&farmer->random, farmer->spec->hedged))
        add_hedges(farmer, &field);
    return area > 0.7 * polygon_area(plot->corners, plot->count);
}

// A road may cut a plot into several fields.
static void farm_plot(Farmer *farmer, const Estate *estate, const ConvexPolygon *plot)
{
    Vec2 middle = vec2_lerp(plot->corners[0], plot->corners[2], 0.5);
    if (!belongs_to(farmer, estate, middle) || !is_farmed(farmer, middle) ||
        random_chance(&farmer->random, FIELDS.fallow))
        return;
    Vec2 grain = random_chance(&farmer->random, 50) ? estate->along : vec2_right(estate->along);
    bool taken = add_field(farmer, plot, middle, grain);
    for (int i = 0; i < plot->count && !taken; i++)
        taken = add_field(farmer, plot, vec2_lerp(middle, plot->corners[i], FIELDS.corner), grain);
}

// In strips, each cut into fields of its own lengths.
static void farm_estate(Farmer *farmer, const Estate *estate)
{
    const FarmlandSpec *spec = farmer->spec;
    double near = -spec->estate;
    while (near < spec->estate) {
        double far = near + random_real(&farmer->random, spec->width[0], spec->width[1]);
        double from = -spec->estate;
        while (from < spec->estate) {
            double to = from + random_real(&farmer->random, spec->length[0], spec->length[1]);
            ConvexPolygon plot =
                convex_beside(vec2_add_scaled(estate->centre, estate->along, from),
                              vec2_add_scaled(estate->centre, estate->along, to - FIELDS.margin),
                              near, far - FIELDS.margin);
            farm_plot(farmer, estate, &plot);
            from = to;
        }
        near = far;
    }
}

static void line_road(Farmer *farmer, const Road *road)
{
    int pieces = (int)(polyline_length(road->points) / TREE_ROWS.piece);
    double aside = occupancy_road_reach(road, 0) + TREE_ROWS.aside;
    bool lined = false;
    for (int i = 0; i < pieces; i++) {
        if (i % (int)(TREE_ROWS.stretch / TREE_ROWS.piece) == 0)
            lined = random_chance(&farmer->random, farmer->spec->lined);
        if (!lined)
            continue;
        Vec2 from = polyline_point(road->points, i * TREE_ROWS.piece);
        Vec2 to = polyline_point(road->points, (i + 1) * TREE_ROWS.piece - TREE_ROWS.spacing);
        ConvexPolygon ends = convex_beside(from, to, -aside, aside);
        for (int side = 0; side < 4 && is_farmed(farmer, from); side += 2)
            arrput(farmer->planner->plan->tree_rows,
                   ((TreeRow){ends.corners[side], ends.corners[side + 1], TREE_ROWS.spacing,
                              farmer->spec->lanes}));
    }
}

static void keep_out_of_grounds(LotPlanner *planner)
{
    list_each (zone, planner->plan->zones) {
        const Vec2 *corners = zone->polygon.outline;
        if (zone->zone != ZONE_HEDGE && arrlen(corners) == 4 &&
            !districts_block_at(planner, aabb_centre(zone->box)))
            occupancy_add(planner->occupancy,
                          &(ConvexPolygon){{corners[0], corners[1], corners[2], corners[3]}, 4},
                          OCCUPANT_PLOT);
    }
}

void farmland_plan(LotPlanner *planner)
{
    const FarmlandSpec *spec = &planner->spec->farmland;
    Farmer farmer = {planner, spec, find_cells_near_roads(planner),
                     .across = (int)(REGION_SIDE_METRES / spec->estate),
                     .random = land_region_random(planner->region, STREAM_FIELDS)};
    CellRange all = {{0, 0}, {farmer.across - 1, farmer.across - 1}};
    cells_each (at, all) {
        Vec2 place = {at.x + random_real(&farmer.random, 0.2, 0.8), at.z};
        place.z += random_real(&farmer.random, 0.2, 0.8);
        place =
            vec2_add_scaled(planner->region->bounds.min, place, REGION_SIDE_METRES / farmer.across);
        arrput(farmer.estates, ((Estate){place, choose_direction(&farmer, place)}));
    }
    keep_out_of_grounds(planner);
    list_each (estate, farmer.estates)
        farm_estate(&farmer, estate);
    list_each (road, planner->tile->roads)
        if (road->kind == ROAD_COUNTRY)
            line_road(&farmer, road);
    arrfree(farmer.estates);
    g_free(farmer.near_roads);
}
