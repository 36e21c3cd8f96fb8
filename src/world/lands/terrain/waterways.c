#include "world/lands/terrain/waterways.h"

#include <glib.h>

#include "core/list.h"
#include "core/min_heap.h"
#include "core/noise.h"
#include "world/lands/terrain/drainage.h"

// Metres.
static const struct {
    double freeboard;   // from its level up to the rim of its hollow
    double least_depth; // of that hollow
    int least_points, most_points;
} LAKE = {.freeboard = 1.6, .least_depth = 4, .least_points = 14, .most_points = 330};

static const struct {
    double depth, freeboard; // below its level, and from that up to the ground that it found
    double bank;             // wide: ground that is always above the water
    double reach;            // from its middle, within which the ground is changed
    double deepest_cut;      // into the landform
    double least_length, meander_length, spring_length;
    double bank_grade, steepest; // of its sides, and of its course
    int spring_catchment;        // points
} RIVER = {.depth = 1.9,
           .freeboard = 1.3,
           .bank = 7,
           .reach = 80,
           .deepest_cut = 13,
           .least_length = 520,
           .meander_length = 130,
           .spring_length = 60,
           .bank_grade = 0.36,
           .steepest = 0.13,
           .spring_catchment = 70};

#define SMOOTHING_ROUNDS 5
#define BUCKETS 32 // across a region
#define MAX_LAKES 8

// The segments of a river that can affect a square; none unless `end` exceeds `first`.
typedef struct {
    int16_t first, end;
} SegmentRun;

typedef struct {
    RiverPoint *points; // a list
    SegmentRun buckets[BUCKETS][BUCKETS];
} Channel;

struct Waterways {
    Vec2 corner;
    Channel *channels; // a list
    int lake_count;
    double lake_levels[MAX_LAKES + 1]; // metres. Lakes count from 1, and 0 stands for the sea
    uint8_t lakes[HEIGHT_GRID_POINTS]; // the one that each point is in or beside
};

typedef struct {
    Waterways *waterways;
    const WaterwaySpec *spec;
    const Landform *landform;
    const HeightGrid *grid;
    const Drainage *drainage;
    Aabb area; // of the water itself
    const DryGround *dry;
} Hydrology;

static bool may_be_wet(const Hydrology *work, Vec2 position, bool for_lake)
{
    list_each (ground, work->dry)
        if (vec2_distance(ground->centre, position) <
            (for_lake ? ground->lake_gap : ground->river_gap))
            return false;
    return aabb_distance(work->area, position) == 0;
}

// ---- Lakes

// Returns a list of the points of a hollow that lie below a height, and marks them as seen.
static int *flood(const HeightGrid *grid, int bottom, double height, bool *seen)
{
    int *points = NULL;
    arrput(points, bottom);
    seen[bottom] = true;
    for (ptrdiff_t at = 0; at < arrlen(points); at++) {
        int neighbours[8], count = height_grid_neighbours(points[at], neighbours);
        for (const int *next = neighbours; next < neighbours + count; next++) {
            if (!seen[*next] && grid->heights[*next] < height) {
                seen[*next] = true;
                arrput(points, *next);
            }
        }
    }
    return points;
}

static void add_lake(const Hydrology *work, int bottom, bool *seen)
{
    double rim = work->drainage->filled[bottom];
    int *points = flood(work->grid, bottom, rim, seen);
    bool fits = arrlen(points) >= LAKE.least_points && arrlen(points) <= LAKE.most_points;
    list_each (point, points)
        fits = fits && may_be_wet(work, height_grid_position(work->grid, *point), true);
    if (fits) {
        Waterways *waterways = work->waterways;
        waterways->lake_levels[++waterways->lake_count] = rim - LAKE.freeboard;
        list_each (point, points)
            waterways->lakes[*point] = (uint8_t)waterways->lake_count;
    }
    arrfree(points);
}

// The deepest hollows first.
static void add_lakes(const Hydrology *work)
{
    HeapEntry *hollows = NULL;
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        double depth = (double)work->drainage->filled[point] - work->grid->heights[point];
        if (depth > LAKE.least_depth)
            heap_push(&hollows, (HeapEntry){-depth, point});
    }
    g_autofree bool *seen = g_new0(bool, HEIGHT_GRID_POINTS);
    while (arrlen(hollows) > 0 && work->waterways->lake_count < MIN(work->spec->lakes, MAX_LAKES)) {
        int bottom = heap_pop(hollows).item;
        if (!seen[bottom])
            add_lake(work, bottom, seen);
    }
    arrfree(hollows);
}

// A lake reaches over each square that it has a corner of, and so up to its rim.
static double still_water_at(const Waterways *waterways, Vec2 position)
{
    Vec2 place = vec2_scale(vec2_sub(position, waterways->corner), 1 / HEIGHT_GRID_STEP);
    int column = (int)clamp(place.x, 0, HEIGHT_GRID_SIDE - 2);
    int row = (int)clamp(place.z, 0, HEIGHT_GRID_SIDE - 2);
    const uint8_t *north = &waterways->lakes[row * HEIGHT_GRID_SIDE + column];
    const uint8_t *south = north + HEIGHT_GRID_SIDE;
    return waterways->lake_levels[MAX(MAX(north[0], north[1]), MAX(south[0], south[1]))];
}

// ---- Rivers

// Returns a list that runs downstream, from a spring or from within a lake.
static RiverPoint *trace_course(const Hydrology *work, int mouth)
{
    const Drainage *drainage = work->drainage;
    RiverPoint *points = NULL;
    for (int point = mouth; point >= 0 && drainage->catchment[point] >= RIVER.spring_catchment;
         point = drainage->upstream[point]) {
        Vec2 position = height_grid_position(work->grid, point);
        int below = drainage->downstream[point], lake = work->waterways->lakes[point];
        double height = work->grid->heights[point];
        if (below >= 0 &&
            (!may_be_wet(work, position, false) ||
             drainage->filled[point] - height > RIVER.deepest_cut ||
             (height > RIVER.deepest_cut &&
              height - drainage->filled[below] > 2 * RIVER.steepest * HEIGHT_GRID_STEP)))
            break;
        arrins(points, 0, ((RiverPoint){.position = position}));
        if (lake && height < work->waterways->lake_levels[lake] - 1)
            break;
    }
    return points;
}

// Halves its steps, smooths away the grid's corners, and makes it wander.
static void smooth_course(const Hydrology *work, RiverPoint **list)
{
    for (ptrdiff_t i = arrlen(*list) - 1; i > 0; i--) {
        RiverPoint between = {.position =
                                  vec2_lerp((*list)[i - 1].position, (*list)[i].position, 0.5)};
        arrins(*list, (size_t)i, between);
    }
    RiverPoint *points = *list;
    int last = (int)arrlen(points) - 1;
    for (int i = 1; i < last; i++) {
        Vec2 at = points[i].position;
        Vec2 wander = {noise_at(~work->landform->noise, at, RIVER.meander_length),
                       noise_at(~work->landform->noise + 1, at, RIVER.meander_length)};
        points[i].position = vec2_add_scaled(
            at, wander, 2 * work->spec->meander * smoothstep(0, 8, MIN(i, last - i)));
    }
    for (int round = 0; round < SMOOTHING_ROUNDS; round++)
        for (int i = 1; i < last; i++)
            points[i].position =
                vec2_lerp(points[i].position,
                          vec2_lerp(points[i - 1].position, points[i + 1].position, 0.5), 0.6);
}

// It never runs uphill, and lies below the ground on both banks.
static void set_levels(const Hydrology *work, RiverPoint *points)
{
    int last = (int)arrlen(points) - 1;
    double lake = still_water_at(work->waterways, points[0].position);
    double level = lake > SEA_LEVEL ? lake : INFINITY;
    for (int i = 0; i <= last; i++) {
        RiverPoint *point = &points[i];
        point->half_width =
            lerp(work->spec->half_width.low, work->spec->half_width.high, (double)i / last);
        if (lake == SEA_LEVEL)
            point->half_width *=
                0.3 + 0.7 * smoothstep(0, RIVER.spring_length, i * HEIGHT_GRID_STEP / 2);
        Vec2 across = vec2_right(
            vec2_unit(vec2_sub(points[MIN(i + 1, last)].position, points[MAX(i - 1, 0)].position)));
        for (int side = -1; side <= 1 && still_water_at(work->waterways, point->position) != level;
             side++) {
            Vec2 bank =
                vec2_add_scaled(point->position, across, side * (point->half_width + RIVER.bank));
            level = fmin(level, landform_height(work->landform, bank) - RIVER.freeboard);
        }
        point->level = i == last ? SEA_LEVEL : fmax(level, SEA_LEVEL);
    }
    // A fall is cut back into a slope.
    for (int i = last - 1;
         i >= 0 && still_water_at(work->waterways, points[i].position) == SEA_LEVEL; i--)
        points[i].level =
            fmin(points[i].level,
                 points[i + 1].level +
                     RIVER.steepest * vec2_distance(points[i].position, points[i + 1].position));
}

static bool is_sound(const Hydrology *work, const RiverPoint *points)
{
    list_each (point, points) {
        double cut = landform_height(work->landform, point->position) - point->level;
        double fall = point > points ? point[-1].level - point->level : 0;
        if (cut > 1.5 * RIVER.deepest_cut || fall > RIVER.steepest * HEIGHT_GRID_STEP)
            return false;
        list_each (channel, work->waterways->channels)
            list_each (other, channel->points)
                if (vec2_distance(other->position, point->position) < 2 * RIVER.reach)
                    return false;
    }
    return true;
}

static int bucket_of(double offset)
{
    return (int)clamp(offset * (BUCKETS / REGION_SIDE_METRES), 0, BUCKETS - 1);
}

// Takes over the list.
static void add_channel(Waterways *waterways, RiverPoint *points)
{
    arrput(waterways->channels, ((Channel){.points = points}));
    for (int i = 0; i + 1 < arrlen(points); i++) {
        Aabb box =
            aabb_grow(aabb_spanning(points[i].position, points[i + 1].position), RIVER.reach);
        box = aabb_moved(box, vec2_scale(waterways->corner, -1));
        for (int z = bucket_of(box.min.z); z <= bucket_of(box.max.z); z++) {
            for (int x = bucket_of(box.min.x); x <= bucket_of(box.max.x); x++) {
                SegmentRun *run = &arrlast(waterways->channels).buckets[z][x];
                *run = (SegmentRun){(int16_t)(run->end ? run->first : i), (int16_t)(i + 1)};
            }
        }
    }
}

// The greatest catchments first.
static void add_rivers(const Hydrology *work)
{
    const double point_area = HEIGHT_GRID_STEP * HEIGHT_GRID_STEP / 1e6;
    HeapEntry *mouths = NULL;
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        if (work->grid->heights[point] < SEA_LEVEL &&
            work->drainage->catchment[point] * point_area >= work->spec->catchment &&
            may_be_wet(work, height_grid_position(work->grid, point), false))
            heap_push(&mouths, (HeapEntry){-work->drainage->catchment[point], point});
    while (arrlen(mouths) > 0 && arrlen(work->waterways->channels) < work->spec->rivers) {
        RiverPoint *points = trace_course(work, heap_pop(mouths).item);
        bool is_long = points && (double)arrlen(points) * HEIGHT_GRID_STEP >= RIVER.least_length;
        if (is_long) {
            smooth_course(work, &points);
            set_levels(work, points);
        }
        if (is_long && is_sound(work, points))
            add_channel(work->waterways, points);
        else
            arrfree(points);
    }
    arrfree(mouths);
}

// False if none is within reach. Levels are blended, since the nearest point leaps across a bend.
static bool nearest_river_point(const Channel *channel, SegmentRun run, Vec2 position,
                                RiverPoint *nearest)
{
    double least = RIVER.reach * RIVER.reach, total = 0;
    *nearest = (RiverPoint){0};
    for (const RiverPoint *from = channel->points + run.first; from < channel->points + run.end;
         from++) {
        double t = segment_nearest(from->position, from[1].position, position);
        Vec2 point = vec2_lerp(from->position, from[1].position, t),
             gap = vec2_sub(point, position);
        double squared = vec2_dot(gap, gap),
               weight = 1 / (squared + 16) - 1 / (RIVER.reach * RIVER.reach + 16);
        if (weight <= 0)
            continue;
        weight *= weight * weight;
        total += weight;
        nearest->level = lerp(nearest->level, lerp(from->level, from[1].level, t), weight / total);
        nearest->half_width = lerp(nearest->half_width, from->half_width, weight / total);
        nearest->position = squared <= least ? point : nearest->position;
        least = fmin(least, squared);
    }
    return total > 0;
}

static TerrainPoint cut_channel(TerrainPoint ground, RiverPoint river, Vec2 position)
{
    double distance = vec2_distance(river.position, position), out = distance - river.half_width;
    double across = distance / river.half_width;
    double profile =
        river.level + (out < 0 ? RIVER.depth * (across * across - 1) : RIVER.bank_grade * out);
    // Where the land lies lower than the river, its bank is a levee. A lake or the sea has none.
    double levee =
        river.level + RIVER.bank_grade * (RIVER.bank / 2 - fabs(out - RIVER.bank / 2)) + 0.3;
    double height = river.level > ground.water + 0.3 ? fmax(ground.height, levee) : ground.height;
    ground.height = lerp(fmin(height, profile), ground.height,
                         smoothstep(RIVER.reach / 3, RIVER.reach, distance));
    if (out < RIVER.bank)
        ground.water = fmax(ground.water, river.level);
    return ground;
}

TerrainPoint waterways_apply(const Waterways *waterways, Vec2 position, double height)
{
    TerrainPoint ground = {height, still_water_at(waterways, position)};
    Vec2 offset = vec2_sub(position, waterways->corner);
    list_each (channel, waterways->channels) {
        RiverPoint river;
        if (nearest_river_point(channel, channel->buckets[bucket_of(offset.z)][bucket_of(offset.x)],
                                position, &river))
            ground = cut_channel(ground, river, position);
    }
    return ground;
}

Waterways *waterways_new(const WaterwaySpec *spec, const Landform *landform, const HeightGrid *grid,
                         Aabb area, const DryGround *dry)
{
    Waterways *waterways = g_new0(Waterways, 1);
    waterways->corner = grid->corner;
    waterways->lake_levels[0] = SEA_LEVEL;
    g_autofree Drainage *drainage = drainage_new(grid, area);
    Hydrology work = {waterways, spec,     landform,
                      grid,      drainage, aabb_grow(area, -RIVER.reach - 2 * spec->meander),
                      dry};
    add_lakes(&work);
    add_rivers(&work);
    return waterways;
}

void waterways_free(Waterways *waterways)
{
    list_each (channel, waterways->channels)
        arrfree(channel->points);
    arrfree(waterways->channels);
    g_free(waterways);
}

River *waterways_rivers(const Waterways *waterways)
{
    River *rivers = NULL;
    list_each (channel, waterways->channels) {
        River river = {0};
        list_each (point, channel->points)
            arrput(river.points, *point);
        arrput(rivers, river);
    }
    return rivers;
}
