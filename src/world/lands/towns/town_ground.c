#include "world/lands/towns/town_ground.h"

#include <glib.h>

#include "core/min_heap.h"
#include "core/noise.h"

#define BORDER 4          // cells round the site's circle
#define FAR_SHORE 2000.0  // metres
#define REMOTE 3.0        // the remoteness of ground that the town never reaches
#define MOST_LAND 0.84    // the share of what it could reach that a town takes
#define DOCK_SETBACK 16.0 // metres by which the seafront is nearer to the docks than to water
#define DOCK_REACH 70.0   // metres: a reserve that is this near the water counts as water

static const struct {
    double grade;
    double reach, setback; // metres: from the water, and by which it moves the shore inland
} CLIFF = {.grade = 0.6, .reach = 90, .setback = 36};

static const ValueRange WATERLINE = {-3, 12}; // metres: heights on the grid that may be near it

// What it costs to spread over a metre, where gentle ground costs 1.
static const struct {
    double slope, road, shore, water, noise, rim;
    double shore_band, noise_size; // metres
    double steepest;               // grade
} SPREAD = {.slope = 22,
            .road = 0.3,
            .shore = 0.65,
            .water = 0.8,
            .noise = 1.5,
            .rim = 14,
            .shore_band = 130,
            .noise_size = 380,
            .steepest = 0.42};

static const Vec2i NEIGHBOURS[8] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1},
                                    {1, 0},  {1, 1},   {0, 1},  {-1, 1}};

static int neighbour(const TownGround *ground, int cell, int which)
{
    return cell + NEIGHBOURS[which].z * ground->side + NEIGHBOURS[which].x;
}

// Whether it has all its neighbours.
static bool is_inner(const TownGround *ground, int cell)
{
    int x = cell % ground->side, z = cell / ground->side;
    return x > 0 && z > 0 && x < ground->side - 1 && z < ground->side - 1;
}

Vec2 town_ground_position(const TownGround *ground, int cell)
{
    int x = cell % ground->side, z = cell / ground->side;
    return vec2_add_scaled(ground->corner, (Vec2){x, z}, GROUND_STEP);
}

// In cells, and short of the last row and column.
static Vec2 raster_point(const TownGround *ground, Vec2 position)
{
    Vec2 point = vec2_scale(vec2_sub(position, ground->corner), 1 / GROUND_STEP);
    double last = ground->side - 1.001;
    return (Vec2){clamp(point.x, 0, last), clamp(point.z, 0, last)};
}

int town_ground_cell(const TownGround *ground, Vec2 position)
{
    Vec2 point = raster_point(ground, position);
    return (int)(point.z + 0.5) * ground->side + (int)(point.x + 0.5);
}

double town_ground_at(const TownGround *ground, GroundLayer layer, Vec2 position)
{
    Vec2 point = raster_point(ground, position);
    int x = (int)point.x, z = (int)point.z;
    const double *north = &ground->layers[layer][z * ground->side + x];
    const double *south = north + ground->side;
    return lerp(lerp(north[0], north[1], point.x - x), lerp(south[0], south[1], point.x - x),
                point.z - z);
}

Vec2 town_ground_gradient(const TownGround *ground, GroundLayer layer, Vec2 position)
{
    Vec2 east = {GROUND_STEP, 0}, south = {0, GROUND_STEP};
    Vec2 rise = {town_ground_at(ground, layer, vec2_add(position, east)) -
                     town_ground_at(ground, layer, vec2_sub(position, east)),
                 town_ground_at(ground, layer, vec2_add(position, south)) -
                     town_ground_at(ground, layer, vec2_sub(position, south))};
    return vec2_scale(rise, 0.5 / GROUND_STEP);
}

// A binomial filter, along the rows and then the columns.
static void blur(const TownGround *ground, double *values)
{
    const int side = ground->side, strides[] = {1, side};
    for (int axis = 0; axis < 2; axis++) {
        for (int line = 0; line < side; line++) {
            int stride = strides[axis], cell = line * strides[!axis];
            double before = values[cell];
            for (int i = 1; i < side - 1; i++) {
                cell += stride;
                double own = values[cell];
                values[cell] = (before + 2 * own + values[cell + stride]) / 4;
                before = own;
            }
        }
    }
}

// ---- The shore

// A great river, or water that is three cells across. Free it with `g_free`.
static bool *find_open_water(const TownGround *ground, const Landform *landform,
                             const double *depths)
{
    int count = ground->side * ground->side;
    bool *open = g_new0(bool, count);
    for (int cell = 0; cell < count; cell++) {
        if (landform->river_width > 0 && depths[cell] > 0 && is_inner(ground, cell))
            open[cell] |= landform_height(landform, town_ground_position(ground, cell)) < SEA_LEVEL;
        bool surrounded = depths[cell] > 0 && is_inner(ground, cell);
        for (int i = 0; i < 8 && surrounded; i++)
            surrounded = depths[neighbour(ground, cell, i)] > 0;
        for (int i = 0; i < 8 && surrounded; i++)
            open[cell] = open[neighbour(ground, cell, i)] = true;
    }
    return open;
}

// Two sweeps hand the nearest point of the waterline from cell to cell (Danielsson's method).
static void measure_shore(TownGround *ground, const Landform *landform, const double *depths)
{
    int count = ground->side * ground->side;
    bool *open = find_open_water(ground, landform, depths);
    Vec2 *nearest = g_new0(Vec2, count);
    double *distances = ground->layers[LAYER_SHORE];
    for (int cell = 0; cell < count; cell++)
        distances[cell] = FAR_SHORE;
    for (int visit = 0; visit < 2 * count; visit++) {
        int cell = visit < count ? visit : 2 * count - 1 - visit, first = visit < count ? 0 : 4;
        if (!is_inner(ground, cell))
            continue;
        Vec2 here = town_ground_position(ground, cell);
        for (int i = first; i < first + 4; i++) {
            int other = neighbour(ground, cell, i);
            Vec2 point = nearest[other];
            if (open[other] != open[cell]) {
                double own = fabs(depths[cell]), share = own / (own + fabs(depths[other]) + 1e-9);
                point = vec2_lerp(here, town_ground_position(ground, other), share);
            } else if (distances[other] == FAR_SHORE) {
                continue;
            }
            if (vec2_distance(here, point) < distances[cell]) {
                distances[cell] = vec2_distance(here, point);
                nearest[cell] = point;
            }
        }
    }
    for (int cell = 0; cell < count; cell++)
        if (open[cell])
            distances[cell] = is_inner(ground, cell) ? -distances[cell] : 0;
    g_free(nearest);
    g_free(open);
}

// The seafront passes behind whatever is reserved at the water's edge.
static void add_docks(TownGround *ground, const Reserve *reserve)
{
    const ConvexPolygon *outline = &reserve->outline;
    Aabb near = aabb_grow(points_bounds(outline->corners, outline->count), 8 * GROUND_STEP);
    double least = FAR_SHORE, *shore = ground->layers[LAYER_SHORE];
    for (int i = 0; i < outline->count; i++)
        least = fmin(least, town_ground_at(ground, LAYER_SHORE, outline->corners[i]));
    for (int cell = 0; least < DOCK_REACH && cell < ground->side * ground->side; cell++) {
        Vec2 here = town_ground_position(ground, cell);
        if (aabb_distance(near, here) == 0)
            shore[cell] =
                fmin(shore[cell],
                     polygon_distance(outline->corners, outline->count, here) + DOCK_SETBACK);
    }
}

// And it keeps back from the brink.
static void add_cliffs(TownGround *ground)
{
    double *shore = ground->layers[LAYER_SHORE];
    for (int cell = 0; cell < ground->side * ground->side; cell++) {
        if (shore[cell] > CLIFF.reach || shore[cell] < -CLIFF.reach)
            continue;
        Vec2 slope = town_ground_gradient(ground, LAYER_HEIGHT, town_ground_position(ground, cell));
        shore[cell] -= CLIFF.setback * smoothstep(CLIFF.grade / 2, CLIFF.grade, vec2_length(slope));
    }
}

// The region's grid is far cheaper than the landform, and good enough away from the waterline.
static TerrainPoint rough_terrain(const LandRegion *region, Vec2 position)
{
    double height = height_grid_at(region->grid, position);
    if (height > WATERLINE.low && height < WATERLINE.high)
        return land_region_terrain(region, position);
    return waterways_apply(region->waterways, position, height);
}

TownGround town_ground_survey(const LandRegion *region, const TownSite *site)
{
    int reach = (int)(site->radius / GROUND_STEP) + BORDER, side = 2 * reach + 1;
    int count = side * side;
    TownGround ground = {.corner = aabb_around(site->centre, reach * GROUND_STEP).min,
                         .side = side,
                         .has_road = g_new0(bool, count)};
    for (int layer = 0; layer < GROUND_LAYERS; layer++)
        ground.layers[layer] = g_new0(double, count);
    double *depths = g_new0(double, count);
    for (int cell = 0; cell < count; cell++) {
        Vec2 here = town_ground_position(&ground, cell);
        if (vec2_distance(here, site->centre) > (reach + 1) * GROUND_STEP)
            continue;
        TerrainPoint point = rough_terrain(region, here);
        ground.layers[LAYER_HEIGHT][cell] = fmax(point.height, point.water);
        depths[cell] = point.water - point.height;
    }
    measure_shore(&ground, region->landform, depths);
    g_free(depths);
    list_each (reserve, region->reserves)
        add_docks(&ground, reserve);
    blur(&ground, ground.layers[LAYER_HEIGHT]);
    add_cliffs(&ground);
    for (int pass = 0; pass < 3; pass++)
        blur(&ground, ground.layers[LAYER_SHORE]);
    return ground;
}

void town_ground_free(TownGround *ground)
{
    for (int layer = 0; layer < GROUND_LAYERS; layer++)
        g_free(ground->layers[layer]);
    g_free(ground->has_road);
    arrfree(ground->outwards);
}

// ---- The town's extent

static bool is_awash(const TownGround *ground, int cell)
{
    return ground->layers[LAYER_SHORE][cell] < GROUND_STEP / 2;
}

// For each metre, or 0 where the town cannot go.
static double spread_cost(const TownGround *ground, const TownSite *site, const TownKind *kind,
                          int cell)
{
    Vec2 here = town_ground_position(ground, cell);
    double out = vec2_distance(here, site->centre) / site->radius;
    double shore = ground->layers[LAYER_SHORE][cell];
    if (out > 1)
        return 0;
    if (is_awash(ground, cell))
        return town_spans_river(kind, site) ? SPREAD.water : 0;
    double slope = vec2_length(town_ground_gradient(ground, LAYER_HEIGHT, here));
    if (slope > SPREAD.steepest && !ground->has_road[cell])
        return 0;
    double size = fmin(SPREAD.noise_size, site->radius);
    double patch = fmax(1 + SPREAD.noise * noise_at((uint32_t)site->seed, here, size), 0.4);
    return (1 + SPREAD.slope * (1 - kind->hill_liking) * slope * slope) * patch *
               (ground->has_road[cell] ? SPREAD.road * (1 - kind->ribbon) : 1) *
               (shore < SPREAD.shore_band ? SPREAD.shore : 1) +
           SPREAD.rim * smoothstep(0.85, 1.1, out) * patch * patch;
}

void town_ground_spread(TownGround *ground, const TownSite *site, const TownKind *kind, Vec2 from)
{
    int count = ground->side * ground->side;
    bool *seen = g_new0(bool, count);
    HeapEntry *heap = NULL;
    heap_push(&heap, (HeapEntry){0, town_ground_cell(ground, from)});
    seen[heap[0].item] = true;
    int *reached = NULL, dry = 0;
    while (arrlen(heap) > 0) {
        HeapEntry next = heap_pop(heap);
        arrput(reached, next.item);
        dry += arrlen(reached) == 1 || !is_awash(ground, next.item);
        for (int i = 0; i < 8 && is_inner(ground, next.item); i++) {
            int other = neighbour(ground, next.item, i);
            double cost = seen[other] ? 0 : spread_cost(ground, site, kind, other);
            seen[other] = true;
            if (cost > 0)
                heap_push(&heap, (HeapEntry){next.cost + cost * (i % 2 ? M_SQRT2 : 1), other});
        }
    }
    arrfree(heap);
    g_free(seen);

    // Remoteness goes by the area that is nearer, as the radius of a circle does.
    double area = kind->area * M_PI * site->radius * site->radius;
    double cells = fmin(area / (GROUND_STEP * GROUND_STEP), MOST_LAND * dry);
    double *remoteness = ground->layers[LAYER_REMOTENESS];
    for (int cell = 0; cell < count; cell++)
        remoteness[cell] = REMOTE;
    list_clear(ground->outwards);
    list_each (cell, reached) {
        remoteness[*cell] = sqrt((double)arrlen(ground->outwards) / cells);
        if (cell == reached || !is_awash(ground, *cell))
            arrput(ground->outwards, *cell);
    }
    arrfree(reached);
}
