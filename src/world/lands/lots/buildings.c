#include "world/lands/lots/buildings.h"

#include "core/geometry/polyline.h"
#include "world/lands/lots/districts.h"
#include "world/layout/massing.h"
#include "world/model/road_surface.h"

// How a building meets the ground. Lengths are in metres.
static const struct {
    double step;           // by which the pavement may rise above the floor, at one end of a front
    double buried;         // by which the ground may do so, behind a detached building
    double exposed;        // the least wall that shows above it, anywhere
    double row, detached;  // the highest plinth
    double plinth;         // nor is it more than this share of the walls above it, unless it is low
    double drive;          // the most between a detached floor and its road, with no set-back
    double footing;        // below the lowest corner, for where the lattice dips
    double shore;          // the least above the water
    double fall;           // the most along one front: a steep street has narrower houses
    double narrowest;      // the least share of their frontage that those keep
    double open_sea, view; // behind a row and beside an avenue, nothing hides the sea
    double cliff; // above the sea, from where a lesser road may have houses on its sea side
} GROUND = {.step = 0.25,
            .buried = 1.2,
            .exposed = 2.6,
            .row = 7,
            .plinth = 0.55,
            .detached = 4.5,
            .drive = 2.5,
            .footing = 1.2,
            .shore = 1.2,
            .fall = 1.3,
            .narrowest = 0.72,
            .open_sea = 50,
            .view = 135,
            .cliff = 16};

// Metres.
static const struct {
    double width, aside; // of a drive, and from it to its house
    double garage[2];    // its depth, and how far behind the house's front it starts
    double barn[2];      // its width and depth
    double yard;         // in front of it
    int garages;         // in a hundred drives
} OUTBUILDINGS = {
    .width = 3.2, .aside = 0.6, .garage = {5.6, 2}, .barn = {20, 11}, .yard = 9, .garages = 30};

// Metres.
static const struct {
    double width, back; // the second is from the pavement
    double gap;         // to each side of the path
} HEDGE = {.width = 1.05, .back = 0.6, .gap = 1.9};

// Metres.
static const struct {
    double width, tolerance;
} PAVED_BAND = {.width = 3.5, .tolerance = 1};

#define MANSARD_RISE 3.4  // metres
#define KIOSK_DEPTH 8.0   // metres
#define VIEW_STEP 25.0    // metres along an avenue, between looks for the sea
#define TALL_PLOT 240.0   // square metres: the least for a tall building
#define WEDGE_PLOT 70.0   // square metres: a smaller building is as low as its style allows
#define SHOP_CORNERS 3    // times as many shops
#define DRIVE_GRADE 0.25  // the steepest
#define FOCUS_TRIES 40    // sides, from the nearest
#define CIVIC_SPACING 230 // metres from a town's centre

typedef struct {
    BuildingUse use;
    RoofShape roof;
    int storeys;
    double steepness; // as in a LotStyle
} Massing;

// The heights of the ground at a footprint's corners.
typedef struct {
    double low, high;
} Footing;

// One side of a street, as it is built up.
typedef struct {
    LotPlanner *planner;
    const StreetSide *side;
    const LotStyle *style;
    Random random;
    Massing run;   // of the first in the present run
    bool was_tall; // the last one
    int wanted;    // how many more; negative for any number
} RowBuilder;

static bool find_footing(const LotPlanner *planner, const ConvexPolygon *plot, Footing *footing)
{
    Aabb inside = aabb_grow(planner->region->bounds, -REGION_MARGIN);
    *footing = (Footing){INFINITY, -INFINITY};
    for (int i = 0; i < plot->count; i++) {
        TerrainPoint ground = planner_ground(planner, plot->corners[i]);
        if (ground.height < ground.water + GROUND.shore ||
            aabb_distance(inside, plot->corners[i]) > 0)
            return false;
        footing->low = fmin(footing->low, ground.height);
        footing->high = fmax(footing->high, ground.height);
    }
    return true;
}

// Metres across, where it is narrowest.
static double plot_width(const ConvexPolygon *plot)
{
    double least = INFINITY;
    for (int i = 0; i < plot->count; i++) {
        Vec2 normal = polygon_normal(plot->corners, plot->count, i);
        double width = 0;
        for (int k = 0; k < plot->count; k++)
            width = fmax(width, vec2_dot(vec2_sub(plot->corners[i], plot->corners[k]), normal));
        least = fmin(least, width);
    }
    return least;
}

static double roof_rise(Massing massing, const ConvexPolygon *plot)
{
    return massing.roof == ROOF_FLAT ? 0
           : massing.roof == ROOF_MANSARD
               ? MANSARD_RISE
               : (1 + massing.steepness) * massing_roof_rise(massing.use, plot_width(plot));
}

static void add_lot(LotPlanner *planner, const RowPlot *plot, Massing massing, double low,
                    double floor_height)
{
    const ConvexPolygon *footprint = &plot->footprint;
    double base = fmin(low, floor_height) - GROUND.footing;
    Lot lot = {
        .facing = row_plot_facing(plot),
        .base = (float)base,
        .plinth = (float)(floor_height - base),
        .rise = (float)roof_rise(massing, footprint),
        .cell = (uint16_t)lot_plan_cell_at(
            planner->plan, aabb_centre(points_bounds(footprint->corners, footprint->count))),
        .corner_count = (uint8_t)footprint->count,
        .street_walls = (uint8_t)plot->street_walls,
        .use = (uint8_t)massing.use,
        .roof = (uint8_t)massing.roof,
        .storeys = (uint8_t)massing.storeys,
    };
    for (int i = 0; i < footprint->count; i++) {
        Vec2 offset = vec2_sub(footprint->corners[i], planner->region->bounds.min);
        lot.corners[i] =
            (Vec2i){(int)floor(offset.x * 1e3 + 0.5), (int)floor(offset.z * 1e3 + 0.5)};
    }
    arrput(planner->plan->buildings, lot);
}

static bool is_corner(const RowPlot *plot)
{
    return plot->street_walls & (plot->street_walls - 1);
}

static Massing choose_massing(RowBuilder *builder, const RowPlot *plot)
{
    const LotStyle *style = builder->style;
    Random *random = &builder->random;
    double area = polygon_area(plot->footprint.corners, plot->footprint.count);
    int roll = random_int(random, 0, 99);
    Massing massing = {style->use,
                       roll < style->flat                                    ? ROOF_FLAT
                       : roll < style->flat + style->hipped                  ? ROOF_HIPPED
                       : roll < style->flat + style->hipped + style->mansard ? ROOF_MANSARD
                                                                             : ROOF_GABLED,
                       random_int(random, style->storeys[0], style->storeys[1]), style->steepness};
    if (style->uniform && plot->place > 0 && builder->run.storeys > 0)
        massing = builder->run;
    builder->run = massing;
    if (area < WEDGE_PLOT && !style->uniform)
        massing.storeys = style->storeys[0];
    // Towers stand apart.
    builder->was_tall =
        random_chance(random, style->tall) && area > TALL_PLOT && !builder->was_tall;
    if (builder->was_tall) {
        massing.storeys = random_int(random, style->tall_storeys[0], style->tall_storeys[1]);
        massing.roof = ROOF_FLAT;
    }
    if (is_corner(plot) && plot->footprint.count > 4 && massing.roof == ROOF_GABLED)
        massing.roof = ROOF_HIPPED;
    if (random_chance(random, style->shops * (is_corner(plot) ? SHOP_CORNERS : 1)))
        massing.use = USE_SHOPS;
    return massing;
}

// It stands beside a house, if there is room.
static bool add_outbuilding(LotPlanner *planner, Vec2 from, Vec2 to, double depth, BuildingUse use)
{
    RowPlot plot = {
        convex_beside(from, to, 0, depth), {from, to}, .street_walls = use == USE_SHOPS};
    Footing footing;
    if (!occupancy_is_free(planner->occupancy, &plot.footprint, OUTBUILDINGS.aside) ||
        !find_footing(planner, &plot.footprint, &footing) ||
        footing.high - footing.low > GROUND.buried * (use == USE_SHED ? 1 : 2))
        return false;
    occupancy_add(planner->occupancy, &plot.footprint, OCCUPANT_PLOT);
    add_lot(planner, &plot,
            (Massing){use, use == USE_SHOPS ? ROOF_FLAT : ROOF_GABLED, 1,
                      planner->spec->styles[LOT_WORKS].steepness},
            footing.low, (footing.low + footing.high) / 2);
    return true;
}

static void add_drive(RowBuilder *builder, const RowPlot *plot)
{
    LotPlanner *planner = builder->planner;
    Vec2 ahead = vec2_unit(vec2_sub(plot->front[1], plot->front[0])), inward = vec2_right(ahead);
    Vec2 from = vec2_add_scaled(plot->front[1], ahead, OUTBUILDINGS.aside);
    Vec2 to = vec2_add_scaled(from, ahead, OUTBUILDINGS.width);
    double set_back = builder->style->shape.set_back, end = OUTBUILDINGS.garage[1];
    ConvexPolygon drive = convex_beside(from, to, 1 - set_back, end);
    if (!occupancy_is_free(planner->occupancy, &drive, 0))
        return;
    // It runs on under the edge of the road.
    drive = convex_beside(from, to, -set_back - OUTBUILDINGS.width, end);
    planner_add_zone(planner, ZONE_PATH, drive.corners, drive.count, inward);
    if (builder->side->kind == LOT_FARMS) {
        from = vec2_add_scaled(vec2_add_scaled(to, ahead, OUTBUILDINGS.width), inward, end);
        to = vec2_add_scaled(from, ahead, OUTBUILDINGS.barn[0]);
        ConvexPolygon yard = convex_beside(vec2_add_scaled(from, ahead, -OUTBUILDINGS.width), to,
                                           -OUTBUILDINGS.yard, 0);
        if (add_outbuilding(planner, from, to, OUTBUILDINGS.barn[1], USE_WORKS))
            planner_add_zone(planner, ZONE_PATH, yard.corners, yard.count, inward);
    } else if (random_chance(&builder->random, OUTBUILDINGS.garages)) {
        add_outbuilding(planner, vec2_add_scaled(from, inward, end),
                        vec2_add_scaled(to, inward, end), OUTBUILDINGS.garage[0], USE_SHED);
    }
}

// In its front garden, at the end away from its drive.
static void add_garden_tree(RowBuilder *builder, const RowPlot *plot)
{
    const TreeSpecies *choices = builder->planner->spec->trees.zones[builder->style->ground];
    TreeSpecies species = choices[random_int(&builder->random, 0, TREE_CHOICES - 1)];
    Vec2 place = vec2_add_scaled(vec2_lerp(plot->front[0], plot->front[1], -0.1),
                                 row_plot_facing(plot), 0.6 * builder->style->shape.set_back);
    arrput(builder->planner->plan->tree_rows, ((TreeRow){place, place, 1, species}));
}

// Along its front garden, with a gap for the path.
static void add_garden_hedge(RowBuilder *builder, const RowPlot *plot)
{
    double out = builder->style->shape.set_back - HEDGE.back;
    Vec2 ahead = vec2_unit(vec2_sub(plot->front[1], plot->front[0]));
    Vec2 middle = vec2_lerp(plot->front[0], plot->front[1], 0.5);
    const Vec2 ends[] = {vec2_add_scaled(plot->front[0], ahead, -HEDGE.gap),
                         vec2_add_scaled(middle, ahead, -HEDGE.gap),
                         vec2_add_scaled(middle, ahead, HEDGE.gap), plot->front[1]};
    for (int i = 0; i < 4; i += 2) {
        ConvexPolygon hedge = convex_beside(ends[i], ends[i + 1], -out, HEDGE.width - out);
        if (occupancy_is_free(builder->planner->occupancy, &hedge, 0))
            planner_add_zone(builder->planner, ZONE_HEDGE, hedge.corners, hedge.count, ahead);
    }
}

// A forecourt; or a garden or a yard, where its block has no ground of its own.
static void add_grounds(RowBuilder *builder, const RowPlot *plot)
{
    const LotStyle *style = builder->style;
    bool has_forecourt = style->ground == ZONE_SQUARE;
    if (!has_forecourt && (builder->side->block->use != BLOCK_OPEN || style->grounds == 0))
        return;
    Vec2 ahead = vec2_unit(vec2_sub(plot->front[1], plot->front[0]));
    double depth = 0;
    for (int i = 0; i < plot->footprint.count; i++)
        depth =
            fmax(depth, vec2_cross(ahead, vec2_sub(plot->footprint.corners[i], plot->front[0])));
    double aside = fmin(style->grounds, style->shape.gap[1] / 2);
    ConvexPolygon grounds =
        convex_beside(vec2_add_scaled(plot->front[0], ahead, -aside),
                      vec2_add_scaled(plot->front[1], ahead, aside),
                      -style->shape.set_back - OUTBUILDINGS.width, depth + style->grounds);
    if (has_forecourt)
        occupancy_add(builder->planner->occupancy, &grounds, OCCUPANT_PLOT);
    if (planner_is_dry(builder->planner, &grounds))
        planner_add_zone(builder->planner, style->ground, grounds.corners, grounds.count, ahead);
}

// Whichever road it faces, it must not stand between an avenue and the sea.
static bool hides_sea(const RowBuilder *builder, const RowPlot *plot, double road_height)
{
    if (builder->side->block->use != BLOCK_OPEN)
        return false;
    const LotPlanner *planner = builder->planner;
    Vec2 middle = polygon_centroid(plot->footprint.corners, plot->footprint.count);
    list_each (view, planner->sea_views)
        if (polygon_contains(view->corners, view->count, middle))
            return true;
    return road_height < SEA_LEVEL + GROUND.cliff &&
           planner_sees_water(planner, vec2_lerp(plot->front[0], plot->front[1], 0.5),
                              vec2_scale(row_plot_facing(plot), -1), GROUND.open_sea);
}

static bool take_plot(void *context, const RowPlot *plot)
{
    RowBuilder *builder = context;
    const LotStyle *style = builder->style;
    const Road *line = &builder->side->line;
    if (builder->wanted == 0)
        return false;
    double first = road_surface_at(line, plot->front[0]).height + KERB_HEIGHT;
    double last = road_surface_at(line, plot->front[1]).height + KERB_HEIGHT;
    Footing footing;
    if (hides_sea(builder, plot, first) ||
        !find_footing(builder->planner, &plot->footprint, &footing))
        return false;
    Massing massing = choose_massing(builder, plot);
    double floor_height = fmax((first + last) / 2, fmax(first, last) - GROUND.step);
    bool detached = style->shape.run[1] == 1;
    if (detached) {
        double pavement = floor_height;
        floor_height = fmax((footing.low + footing.high) / 2, footing.high - GROUND.buried);
        for (int i = 0; i < 2; i++)
            floor_height =
                fmax(floor_height, planner_ground(builder->planner, plot->front[i]).height);
        if (fabs(floor_height - pavement) > GROUND.drive + DRIVE_GRADE * style->shape.set_back)
            return false;
    }
    double walls = massing_wall_height(massing.use, massing.storeys);
    double highest =
        detached ? GROUND.detached : clamp(GROUND.plinth * walls, GROUND.detached, GROUND.row);
    if (floor_height - footing.low > highest ||
        floor_height + walls < footing.high + GROUND.exposed)
        return false;
    add_lot(builder->planner, plot, massing, footing.low, floor_height);
    add_grounds(builder, plot);
    if (random_chance(&builder->random, style->drives))
        add_drive(builder, plot);
    if (random_chance(&builder->random, style->trees))
        add_garden_tree(builder, plot);
    if (style->hedges > 0 && random_chance(&builder->random, style->hedges))
        add_garden_hedge(builder, plot);
    builder->wanted--;
    return true;
}

// Builds at most so many along a part of a side, or any number if that is negative. Returns whether
// it built them all.
static bool build_along(LotPlanner *planner, const StreetSide *side, const Vec2 *line, LotKind kind,
                        int wanted)
{
    const LotStyle *style = &planner->spec->styles[kind];
    RowBuilder builder = {planner, side, style,
                          planner_random(planner, STREAM_LOTS, vec2_lerp(line[0], line[1], 0.25)),
                          .wanted = wanted};
    RowShape shape = style->shape;
    double fall = shape.frontage[1] * fabs(side->line.heights[0] - arrlast(side->line.heights)) /
                  side->length;
    for (int i = 0; i < 2 && fall > GROUND.fall && shape.run[1] > 1; i++)
        shape.frontage[i] *= fmax(GROUND.fall / fall, GROUND.narrowest);
    rows_cut(&(RowCutter){planner->occupancy, &shape, &builder.random, take_plot, &builder}, line,
             side->reach);
    return builder.wanted == 0;
}

// One building, as near the middle of a side as it fits.
static bool build_focus(LotPlanner *planner, const StreetSide *side, LotKind kind)
{
    double from = (side->length - planner->spec->styles[kind].shape.frontage[1]) / 2;
    if (from <= 0)
        return false;
    Vec2 *line = NULL;
    arrput(line, polyline_point(side->line.points, from));
    arrput(line, polyline_point(side->line.points, side->length - from));
    bool built = build_along(planner, side, line, kind, 1);
    arrfree(line);
    return built || (side->block->use > BLOCK_BUILT &&
                     build_along(planner, side, side->line.points, kind, 1));
}

// A church goes on its town's square if it fits there.
static void place_focus(LotPlanner *planner, const StreetSide *sides, const TownDistricts *town,
                        Vec2 place, LotKind kind)
{
    double *costs = NULL;
    list_each (side, sides) {
        double cost = vec2_distance(polyline_point(side->line.points, side->length / 2), place);
        if (side->block->use > BLOCK_BUILT)
            cost = kind == LOT_CHURCH && side->block->town == town - planner->towns
                       ? -1 / side->length
                       : INFINITY;
        arrput(costs, side->kind == LOT_TOWERS || side->kind == LOT_WORKS ? INFINITY : cost);
    }
    for (int try = 0; try < FOCUS_TRIES && costs; try++) {
        double *least = costs;
        list_each (cost, costs)
            least = *cost < *least ? cost : least;
        if (*least > town->site->radius || build_focus(planner, &sides[least - costs], kind))
            break;
        *least = INFINITY;
    }
    arrfree(costs);
}

// So that no grass shows between a pavement and the walls that stand on it.
static void pave_under_row(LotPlanner *planner, const StreetSide *side)
{
    Vec2 *line = polyline_simplified(side->line.points, PAVED_BAND.tolerance), *band = NULL;
    polyline_slice(line, 0, polyline_length(line), side->reach + PAVED_BAND.width, &band);
    while (arrlen(band) > 0)
        arrput(line, arrpop(band));
    planner_add_zone(planner, ZONE_CENTRE, line, (int)arrlen(line), vec2_sub(line[1], line[0]));
    arrfree(line);
    arrfree(band);
}

static void build_side(LotPlanner *planner, const StreetSide *side)
{
    ptrdiff_t before = arrlen(planner->plan->buildings);
    build_along(planner, side, side->line.points, side->kind, -1);
    if (arrlen(planner->plan->buildings) > before && side->block->ground != ZONE_CENTRE &&
        planner->spec->styles[side->kind].ground == ZONE_CENTRE)
        pave_under_row(planner, side);
}

// Each reaches a step beyond its stretch, so that a bend leaves no gap between two.
static void find_sea_views(LotPlanner *planner, const StreetSide *side)
{
    for (int i = 0; i * VIEW_STEP < side->length; i++) {
        Vec2 from = polyline_point(side->line.points, i * VIEW_STEP);
        Vec2 ahead =
            vec2_unit(vec2_sub(polyline_point(side->line.points, (i + 1) * VIEW_STEP), from));
        if (planner_sees_water(planner, from, vec2_right(ahead), GROUND.view))
            arrput(planner->sea_views,
                   convex_beside(vec2_add_scaled(from, ahead, -VIEW_STEP),
                                 vec2_add_scaled(from, ahead, 2 * VIEW_STEP), 0, GROUND.view));
    }
}

void buildings_plan(LotPlanner *planner, const StreetSide *sides)
{
    list_each (side, sides)
        if (side->block->use == BLOCK_OPEN && side->road_kind == ROAD_AVENUE)
            find_sea_views(planner, side);
    list_each (town, planner->towns) {
        place_focus(planner, sides, town, town->centre, LOT_CHURCH);
        Vec2 away = vec2_right(vec2_unit(vec2_sub(town->harbour, town->centre)));
        for (int i = 0; i < town->spec->civic_buildings; i++)
            place_focus(
                planner, sides, town,
                vec2_add_scaled(town->centre, away, i % 2 ? CIVIC_SPACING : -CIVIC_SPACING / 2),
                LOT_CIVIC);
    }
    list_each (side, sides)
        if (side->block->use <= BLOCK_BUILT)
            build_side(planner, side);
}

void buildings_line_side(LotPlanner *planner, const StreetSide *side, int count)
{
    build_along(planner, side, side->line.points, side->kind, count);
}

void buildings_add_kiosk(LotPlanner *planner, Vec2 from, Vec2 to)
{
    add_outbuilding(planner, from, to, KIOSK_DEPTH, USE_SHOPS);
}
