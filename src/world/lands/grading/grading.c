#include "world/lands/grading/grading.h"

#include <glib.h>

#include "core/geometry/smoothing.h"
#include "world/lands/grading/benches.h"

#define BUCKETS 96 // along each side of a region
#define BUCKET_SIDE (REGION_SIDE_METRES / BUCKETS)
#define SHIFT_SIDE 257 // points along each side of the grid by which towns' ground is moved
#define SHIFT_STEP (REGION_SIDE_METRES / (SHIFT_SIDE - 1))

// Metres.
#define VERGE 2.5          // beside a road, before a bank falls away
#define COUNTRY_REACH 54.0 // of a bank, which steepens so as to meet the ground within this
#define TOWN_REACH 32.0
#define MADE_GROUND 20.0  // behind a quay, which is level with it
#define CUT_ROUNDING 2.0  // at the foot of a cutting
#define FILL_ROUNDING 5.0 // at the top of an embankment
#define BLEND 2.5         // of height, over which a bank is rounded into the ground
#define SHIFT_REACH 60.0  // from a street, within which the ground follows it
#define DRY_BANK 2.0      // above the water: lower down, fill is as steep as it can be
#define DRY_LAND 4.5      // likewise: lower down, the ground follows streets less
#define UNBOUNDED 1e4

#define END_SLOPE 0.6     // of a bank beyond the end of a bench; steeper than any road
#define STEEPEST_FILL 3.0 // times a bank's usual slope, where it has no room
#define STEEPEST_CUT 12.0 // likewise: it is a wall, if it must hold up another road
#define SHIFT_FADE 0.3    // the weight of leaving the ground alone

struct Grading {
    const RoadSpec *spec;
    Vec2 corner;
    Bench *benches;      // a list
    Platform *platforms; // a list
    float *shifts;       // metres; NULL if there is no town
    // Each bucket's run of `items`, which number the benches and then the platforms.
    int firsts[BUCKETS * BUCKETS + 1];
    int *items;
};

// Between which the ground must lie at a point, in metres. The first of each pair would make gentle
// banks, and the second the steepest.
typedef struct {
    double floors[2], ceilings[2];
} HeightLimits;

// ---- The index

static int bucket_line(double offset)
{
    return (int)clamp(offset / BUCKET_SIDE, 0, BUCKETS - 1);
}

typedef struct {
    int bucket, item;
} BucketEntry;

// Appends an entry for each bucket that comes within `reach` metres of a segment.
static void add_entries(const Grading *grading, Vec2 from, Vec2 to, double reach, int item,
                        BucketEntry **entries)
{
    from = vec2_sub(from, grading->corner);
    to = vec2_sub(to, grading->corner);
    Aabb box = aabb_grow(aabb_spanning(from, to), reach);
    for (int z = bucket_line(box.min.z); z <= bucket_line(box.max.z); z++) {
        for (int x = bucket_line(box.min.x); x <= bucket_line(box.max.x); x++) {
            Vec2 middle = {(x + 0.5) * BUCKET_SIDE, (z + 0.5) * BUCKET_SIDE};
            Vec2 nearest = vec2_lerp(from, to, segment_nearest(from, to, middle));
            if (vec2_distance(nearest, middle) < reach + BUCKET_SIDE * M_SQRT1_2)
                arrput(*entries, ((BucketEntry){z * BUCKETS + x, item}));
        }
    }
}

static double bank_reach(const Bench *bench)
{
    return bench->is_town ? TOWN_REACH : COUNTRY_REACH;
}

static void fill_buckets(Grading *grading)
{
    BucketEntry *entries = NULL;
    int item = 0;
    list_each (bench, grading->benches) {
        double reach =
            fmaxf(bench->half_widths[0], bench->half_widths[1]) + bench->pad + bank_reach(bench);
        add_entries(grading, bench->start,
                    vec2_add_scaled(bench->start, bench->direction, bench->length), reach, item++,
                    &entries);
    }
    list_each (platform, grading->platforms) {
        Aabb box = points_bounds(platform->outline.corners, platform->outline.count);
        double reach = vec2_length(aabb_size(box)) / 2 + M_SQRT2 * (LATTICE_REACH + TOWN_REACH);
        add_entries(grading, aabb_centre(box), aabb_centre(box), reach, item++, &entries);
    }
    list_each (entry, entries)
        grading->firsts[entry->bucket]++;
    for (int bucket = 0; bucket < BUCKETS * BUCKETS; bucket++)
        grading->firsts[bucket + 1] += grading->firsts[bucket];
    grading->items = g_new(int, arrlenu(entries));
    list_each (entry, entries)
        grading->items[--grading->firsts[entry->bucket]] = entry->item;
    arrfree(entries);
}

// ---- The ground between streets

static void spread_shift(Vec2 offset, double shift, double weight, float *sums, float *weights)
{
    const int reach = (int)(SHIFT_REACH / SHIFT_STEP);
    int column = (int)(offset.x / SHIFT_STEP), row = (int)(offset.z / SHIFT_STEP);
    for (int z = MAX(row - reach, 0); z <= MIN(row + reach + 1, SHIFT_SIDE - 1); z++) {
        for (int x = MAX(column - reach, 0); x <= MIN(column + reach + 1, SHIFT_SIDE - 1); x++) {
            Vec2 gap = {x * SHIFT_STEP - offset.x, z * SHIFT_STEP - offset.z};
            double near = 1 - vec2_dot(gap, gap) / (SHIFT_REACH * SHIFT_REACH);
            double share = near > 0 ? weight * near * near * near : 0;
            sums[z * SHIFT_SIDE + x] += (float)(share * shift);
            weights[z * SHIFT_SIDE + x] += (float)share;
        }
    }
}

// Each point takes a weighted mean of the cut and fill along the streets round it.
static void shift_towns(Grading *grading, const LandRegion *region)
{
    const size_t points = (size_t)SHIFT_SIDE * SHIFT_SIDE;
    g_autofree float *weights = NULL;
    list_each (bench, grading->benches) {
        if (!bench->is_town || bench->is_bridge || bench->is_junction)
            continue;
        if (!weights) {
            weights = g_new0(float, points);
            grading->shifts = g_new0(float, points);
        }
        int count = (int)ceil(bench->length / SHIFT_STEP);
        for (int i = 0; i < count; i++) {
            double t = (i + 0.5) / count;
            Vec2 position = vec2_add_scaled(bench->start, bench->direction, t * bench->length);
            double shift = lerp(bench->heights[0], bench->heights[1], t) -
                           land_region_terrain(region, position).height;
            spread_shift(vec2_sub(position, grading->corner), shift,
                         bench->length / SHIFT_STEP / count, grading->shifts, weights);
        }
    }
    for (size_t i = 0; weights && i < points; i++)
        grading->shifts[i] /= weights[i] + (float)SHIFT_FADE;
}

static double shift_at(const Grading *grading, Vec2 offset)
{
    double x = clamp(offset.x / SHIFT_STEP, 0, SHIFT_SIDE - 1),
           z = clamp(offset.z / SHIFT_STEP, 0, SHIFT_SIDE - 1);
    int column = MIN((int)x, SHIFT_SIDE - 2), row = MIN((int)z, SHIFT_SIDE - 2);
    const float *north = &grading->shifts[row * SHIFT_SIDE + column], *south = north + SHIFT_SIDE;
    return lerp(lerp(north[0], north[1], x - column), lerp(south[0], south[1], x - column),
                z - row);
}

Grading *grading_new(const RoadSpec *spec, const LandRegion *region, const Tile *tile)
{
    Grading *grading = g_new0(Grading, 1);
    grading->spec = spec;
    grading->corner = region->bounds.min;
    grading->benches = benches_new(tile);
    shift_towns(grading, region);
    list_each (platform, tile->platforms)
        arrput(grading->platforms, *platform);
    fill_buckets(grading);
    return grading;
}

void grading_free(Grading *grading)
{
    arrfree(grading->benches);
    arrfree(grading->platforms);
    g_free(grading->shifts);
    g_free(grading->items);
    g_free(grading);
}

// ---- Heights

// Metres by which a bank has risen or fallen, so far beside a bench and beyond its end.
static double bank_height(double aside, double beyond, double slope, double rounding, double reach)
{
    aside = MAX(aside, 0);
    double room = reach - aside - beyond;
    if (room <= 0)
        return UNBOUNDED;
    return (slope * aside * aside + END_SLOPE * beyond * (aside + rounding)) * reach /
           ((aside + rounding) * room);
}

static void limit_above(HeightLimits *limits, double height, double bank)
{
    limits->ceilings[0] = MIN(limits->ceilings[0], height + bank);
    limits->ceilings[1] = MIN(limits->ceilings[1], height + STEEPEST_CUT * bank);
}

static void limit_below(HeightLimits *limits, double height, double bank)
{
    limits->floors[0] = MAX(limits->floors[0], height - bank);
    limits->floors[1] = MAX(limits->floors[1], height - STEEPEST_FILL * bank);
}

static void limit_by_bench(const RoadSpec *spec, const Bench *bench, Vec2 position,
                           HeightLimits *limits)
{
    Vec2 offset = vec2_sub(position, bench->start);
    double along = vec2_dot(offset, bench->direction), right = vec2_cross(bench->direction, offset);
    double past_start = along + right * bench->mitres[0];
    double to_end = bench->length - along - right * bench->mitres[1];
    double beyond = MAX(-MIN(past_start, to_end), 0);
    double aside =
        (bench->is_round ? vec2_length(offset) : fabs(right)) - bench->half_widths[right < 0];
    double reach = bank_reach(bench);
    if (MAX(aside - bench->pad, 0) + beyond >= reach)
        return;
    double t =
        past_start > 0 ? MIN(past_start / MAX(past_start + to_end, bench->length / 4), 1) : 0;
    double height = lerp(bench->heights[0], bench->heights[1], t);
    double cut = bench->is_town ? spec->town_slope : spec->cut_slope;
    double fill = bench->is_town ? spec->town_slope : spec->fill_slope;
    limit_above(limits, height, bank_height(aside - bench->pad, beyond, cut, CUT_ROUNDING, reach));
    if (!bench->is_bridge)
        limit_below(limits, height, bank_height(aside - VERGE, beyond, fill, FILL_ROUNDING, reach));
}

// From 0 at the water's edge to 1.
static double dryness_of(TerrainPoint natural)
{
    return smoothstep(0, DRY_BANK, natural.height - natural.water);
}

// The land behind a quay is made up to its top. Water is filled only on its landward side.
static void limit_by_platform(const RoadSpec *spec, const Platform *platform, Vec2 position,
                              TerrainPoint natural, HeightLimits *limits)
{
    const ConvexPolygon *outline = &platform->outline;
    double aside = polygon_distance(outline->corners, outline->count, position);
    double height = platform_height_at(platform, position) - BENCH_SINK;
    limit_above(limits, height,
                bank_height(aside - LATTICE_REACH, 0, spec->cut_slope, CUT_ROUNDING, TOWN_REACH));
    if (platform->kind != PLATFORM_QUAY)
        return;
    double bank = bank_height(aside - VERGE, 0, spec->town_slope, FILL_ROUNDING, TOWN_REACH);
    limit_below(limits, lerp(natural.height, height, dryness_of(natural)), bank);
    Vec2 seawards = vec2_add_scaled(position, platform->landward, -fmax(aside, 0) - LATTICE_REACH);
    if (vec2_length(platform->landward) > 0 &&
        polygon_contains(outline->corners, outline->count, seawards) && aside > -LATTICE_REACH)
        limits->floors[1] =
            MAX(limits->floors[1], height - bank_height(aside - MADE_GROUND, 0, spec->town_slope,
                                                        FILL_ROUNDING, TOWN_REACH - MADE_GROUND));
}

TerrainPoint grading_apply(const Grading *grading, Vec2 position, TerrainPoint natural)
{
    Vec2 offset = vec2_sub(position, grading->corner);
    double height = natural.height, above_water = natural.height - natural.water;
    if (grading->shifts)
        height += fmax(shift_at(grading, offset), -above_water / 2) *
                  smoothstep(0, DRY_LAND, above_water);
    const int *first = &grading->firsts[bucket_line(offset.z) * BUCKETS + bucket_line(offset.x)];
    if (first[0] == first[1])
        return (TerrainPoint){height, natural.water};

    HeightLimits limits = {{-UNBOUNDED, -UNBOUNDED}, {UNBOUNDED, UNBOUNDED}};
    ptrdiff_t benches = arrlen(grading->benches);
    for (int i = first[0]; i < first[1]; i++) {
        int item = grading->items[i];
        if (item < benches)
            limit_by_bench(grading->spec, &grading->benches[item], position, &limits);
        else
            limit_by_platform(grading->spec, &grading->platforms[item - benches], position, natural,
                              &limits);
    }
    // Where two banks would overlap, the ground takes the slope between them.
    double low = limits.floors[0], high = limits.ceilings[0], middle = (low + high) / 2;
    if (low < high) {
        double band = fmin(BLEND, high - low);
        middle = smooth_min(smooth_max(height, low, band), high, band);
    }
    height = middle > height ? lerp(height, middle, dryness_of(natural)) : middle;
    return (TerrainPoint){fmin(fmax(height, limits.floors[1]), limits.ceilings[1]), natural.water};
}
