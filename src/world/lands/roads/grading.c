#include "world/lands/roads/grading.h"

#include <glib.h>

#include "core/geometry/smoothing.h"
#include "world/lands/roads/plateaus.h"
#include "world/model/road_surface.h"

#define BUCKETS 128 // along each side of a region
#define BUCKET_SIDE (REGION_SIDE_METRES / BUCKETS)
#define SHIFT_SIDE 257 // points along each side of the grid by which towns' ground is moved
#define SHIFT_STEP (REGION_SIDE_METRES / (SHIFT_SIDE - 1))

// Metres.
#define SINK 0.05 // of the ground below a road that is straight and even
#define LATTICE_REACH (TERRAIN_STEP * M_SQRT2) // from a point to the corners of its triangle
#define VERGE 2.5                              // beside a road, before a bank falls away
#define COUNTRY_REACH 54.0 // of a bank, which steepens so as to meet the ground within this
#define TOWN_REACH 32.0
#define CUT_ROUNDING 2.0  // at the foot of a cutting
#define FILL_ROUNDING 5.0 // at the top of an embankment
#define BLEND 2.5         // of height, over which a bank is rounded into the ground
#define CORNER_BULGE 1.3  // of the tarmac, round the corner of a kerb
#define SHIFT_REACH 60.0  // from a street, within which the ground follows it
#define DRY_BANK 2.0      // above the water: lower down, fill is as steep as it can be
#define DRY_LAND 7.0      // likewise: lower down, the ground follows streets less
#define UNBOUNDED 1e4

#define END_SLOPE 0.6     // of a bank beyond the end of a bench; steeper than any road
#define STEEPEST_FILL 3.0 // times a bank's usual slope, where it has no room
#define STEEPEST_CUT 12.0 // likewise: it is a wall, if it must hold up another road
#define MOST_FOLDS 2.0    // in a road, that are allowed for within one triangle
#define SHIFT_FADE 0.3    // the weight of leaving the ground alone

// A straight strip of ground that is level from side to side: a piece of road, or of a junction.
typedef struct {
    Vec2 start, direction;
    float length, heights[2]; // metres; at its start and its end
    float half_widths[2];     // metres, to its right and its left
    float mitres[2];          // metres by which each end moves back for each to the right
    float pad;                // metres beside it within which a point of the lattice affects it
    bool is_town;
    bool is_round;  // a turning circle, which has no length
    bool is_bridge; // and so it only cuts
} Bench;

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

// ---- Benches

// The furthest that the corners of a triangle lie apart, across a direction.
static double lattice_pad(Vec2 direction)
{
    Vec2 across = vec2_right(direction);
    return TERRAIN_STEP * fmax(fmax(fabs(across.x), fabs(across.z)), fabs(across.x + across.z));
}

static Bench bench_of(const Road *road, Vec2 start, Vec2 direction, double length)
{
    double half_width = road_half_width(road);
    return (Bench){start,
                   direction,
                   (float)length,
                   .half_widths = {(float)(half_width + road->pavements[0]),
                                   (float)(half_width + road->pavements[1])},
                   .pad = (float)lattice_pad(direction),
                   .is_town = road->kind != ROAD_COUNTRY};
}

// The tangent of half the turn between two unit vectors, up to a right angle.
static double half_turn(Vec2 before, Vec2 after)
{
    double sine = vec2_cross(before, after), cosine = vec2_dot(before, after);
    return cosine > 0 ? sine / (1 + cosine) : sine < 0 ? -1 : 1;
}

static Vec2 piece_direction(const Road *road, ptrdiff_t piece)
{
    piece = CLAMP(piece, 0, arrlen(road->points) - 2);
    return vec2_unit(vec2_sub(road->points[piece + 1], road->points[piece]));
}

// The fill runs on under the end of a bridge, so that the lattice holds up all of the road.
static void add_abutment(Grading *grading, Bench deck, int end)
{
    float share = fminf((float)LATTICE_REACH / deck.length, 1);
    deck.heights[!end] = deck.heights[end] + share * (deck.heights[!end] - deck.heights[end]);
    if (end)
        deck.start = vec2_add_scaled(deck.start, deck.direction, (1 - share) * deck.length);
    deck.length *= share;
    deck.is_bridge = false;
    arrput(grading->benches, deck);
}

// Of the ground at one of a road's points. Flat triangles cut across a sag, and across the twisted
// surface of a bend on a slope, so it sinks by as much as they could rise.
static double bed_height(const Road *road, int point)
{
    if (point == 0 || point == arrlen(road->points) - 1)
        return road->heights[point] - SINK;
    const Vec2 *at = &road->points[point];
    const double *height = &road->heights[point];
    double lengths[] = {vec2_distance(at[-1], *at), vec2_distance(*at, at[1])};
    double grades[] = {(*height - height[-1]) / lengths[0], (height[1] - *height) / lengths[1]};
    double turn =
        2 * fabs(half_turn(piece_direction(road, point - 1), piece_direction(road, point)));
    double fold = fmax(grades[1] - grades[0], 0) + turn * fmax(fabs(grades[0]), fabs(grades[1]));
    double crowding = clamp(LATTICE_REACH / 2 / fmin(lengths[0], lengths[1]), 1, MOST_FOLDS);
    return *height - SINK - fold * crowding * LATTICE_REACH / 4;
}

static void add_road(Grading *grading, const Road *road)
{
    for (int i = 0; i + 1 < arrlen(road->points); i++) {
        Vec2 direction = piece_direction(road, i);
        double length = vec2_distance(road->points[i], road->points[i + 1]);
        double turns[] = {half_turn(piece_direction(road, i - 1), direction),
                          half_turn(direction, piece_direction(road, i + 1))};
        Bench bench = bench_of(road, road->points[i], direction, length);
        for (int end = 0; end < 2; end++) {
            bench.heights[end] = (float)bed_height(road, i + end);
            bench.mitres[end] = (float)(end ? turns[1] : -turns[0]);
        }
        bench.is_bridge = road_is_bridge(road, i);
        arrput(grading->benches, bench);
        for (int end = 0; end < 2 && bench.is_bridge; end++)
            if (!road_is_bridge(road, end ? i + 1 : i - 1))
                add_abutment(grading, bench, end);
    }
}

static void add_level_bench(Grading *grading, Bench bench, double height, double half_width)
{
    for (int i = 0; i < 2; i++) {
        bench.heights[i] = (float)(height - SINK);
        bench.half_widths[i] = (float)half_width;
    }
    arrput(grading->benches, bench);
}

static void add_turning_circle(Grading *grading, const Junction *junction, const Road *road)
{
    Bench bench = {junction->position, .pad = (float)LATTICE_REACH,
                   .is_town = road->kind != ROAD_COUNTRY, .is_round = true};
    add_level_bench(grading, bench, junction->height, road_outer_radius(road));
}

// A level bench along one road, which runs back far enough to fill the wedge behind it.
static void add_plateau(Grading *grading, const Tile *tile, const Junction *junction,
                        const RoadExit *exits, const RoadExit *own)
{
    const Road *road = &tile->roads[own->road];
    double turn = 1, half_width = road_outer_half_width(road),
           pavement = half_width - road_half_width(road);
    double bulge = 0;
    list_each (other, exits) {
        turn = fmin(turn, fabs(half_turn(vec2_scale(other->direction, -1), own->direction)));
        if (road_exits_are_in_line(own, other))
            bulge = fmax(bulge, road_half_width(&tile->roads[other->road]) - road_half_width(road));
        else if (other != own)
            bulge = fmax(bulge, CORNER_BULGE - pavement / 2);
    }
    double behind = fmax(turn * (half_width + LATTICE_REACH), LATTICE_REACH);
    Bench bench = bench_of(road, vec2_add_scaled(junction->position, own->direction, -behind),
                           own->direction, behind + plateau_length(tile, junction, exits, own));
    add_level_bench(grading, bench, junction->height, half_width + bulge);
}

static void add_junctions(Grading *grading, const Tile *tile)
{
    RoadExit **exits = road_exits_new(tile);
    for (ptrdiff_t i = 0; i < arrlen(exits); i++) {
        list_each (own, exits[i]) {
            if (arrlen(exits[i]) == 1)
                add_turning_circle(grading, &tile->junctions[i], &tile->roads[own->road]);
            else
                add_plateau(grading, tile, &tile->junctions[i], exits[i], own);
        }
    }
    road_exits_free(exits);
}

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
        if (!bench->is_town || bench->is_bridge)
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
    list_each (road, tile->roads)
        add_road(grading, road);
    shift_towns(grading, region);
    add_junctions(grading, tile);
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
    limit_above(limits, height,
                bank_height(aside - bench->pad, beyond,
                            bench->is_town ? spec->town_slope : spec->cut_slope, CUT_ROUNDING,
                            reach));
    if (!bench->is_bridge)
        limit_below(limits, height,
                    bank_height(aside - VERGE, beyond,
                                bench->is_town ? spec->town_slope : spec->fill_slope, FILL_ROUNDING,
                                reach));
}

// `dryness` is from 0 to 1: the water round a quay is never filled.
static void limit_by_platform(const RoadSpec *spec, const Platform *platform, Vec2 position,
                              double dryness, HeightLimits *limits)
{
    const ConvexPolygon *outline = &platform->outline;
    double aside = polygon_distance(outline->corners, outline->count, position);
    double height = platform_height_at(platform, position) - SINK;
    limit_above(limits, height,
                bank_height(aside - LATTICE_REACH, 0, spec->cut_slope, CUT_ROUNDING, TOWN_REACH));
    if (platform->kind == PLATFORM_QUAY && dryness > 0)
        limit_below(limits, height * dryness,
                    bank_height(aside - VERGE, 0, spec->town_slope, FILL_ROUNDING, TOWN_REACH));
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
    double dryness = smoothstep(0, DRY_BANK, above_water);
    ptrdiff_t benches = arrlen(grading->benches);
    for (int i = first[0]; i < first[1]; i++) {
        int item = grading->items[i];
        if (item < benches)
            limit_by_bench(grading->spec, &grading->benches[item], position, &limits);
        else
            limit_by_platform(grading->spec, &grading->platforms[item - benches], position, dryness,
                              &limits);
    }
    // Where two banks would overlap, the ground takes the slope between them.
    double low = limits.floors[0], high = limits.ceilings[0], middle = (low + high) / 2;
    if (low < high) {
        double band = fmin(BLEND, high - low);
        middle = smooth_min(smooth_max(height, low, band), high, band);
    }
    height = middle > height ? lerp(height, middle, dryness) : middle;
    return (TerrainPoint){fmin(fmax(height, limits.floors[1]), limits.ceilings[1]), natural.water};
}
