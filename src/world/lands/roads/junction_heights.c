#include "world/lands/roads/junction_heights.h"

#include <glib.h>

#include "core/min_heap.h"

#define ROUNDS 160
#define COMPLIANCE 1.6 // of a road's usual limits, against the weight of a junction

// The waterfront is held to the ground, or it would lose its water.
static const struct {
    double height, weight; // metres above its floor, below which a junction is heavier; and at most
} WATERFRONT = {8, 10};

// Heights are in metres.
typedef struct {
    double height;
    double low, high;      // between which it would leave its roads' ground within their reach
    double floor, ceiling; // that it must keep
    double lightness;      // how readily it leaves the ground; 0 at a gate
    double support;        // by which its floor has raised it
    int *climbs;           // a list
} Level;

// A road, as a limit on the difference in height between two junctions.
typedef struct {
    int ends[2];
    double rises[2];    // metres: the usual limit, and the utmost
    double tensions[2]; // by which each has pulled the first end up and the second down
} Climb;

// -1 if it is in the next tile.
static int junction_index(const Tile *tile, FeatureId id)
{
    const Junction *junction = tile_junction(tile, id);
    return junction ? (int)(junction - tile->junctions) : -1;
}

// What the ground along a road asks of the junction at one end.
static void bound_by_road(const LongSection *section, int end, Level *level)
{
    GradeLimits limits = long_section_limits(section, 1);
    ptrdiff_t last = arrlen(section->stations) - 1;
    for (ptrdiff_t i = 0; i <= last; i++) {
        const Station *station = &section->stations[end ? last - i : i];
        double rise = long_section_max_rise(section, limits, end, station_distance(section, i));
        if (2 * i <= last) {
            level->low = MAX(level->low, station->target - rise);
            level->high = MIN(level->high, station->target + rise);
        }
        level->floor = MAX(level->floor, station->floor - rise);
    }
}

static void add_climb(const Tile *tile, const LongSection *section, Level *levels, Climb **climbs)
{
    Climb climb = {
        {junction_index(tile, section->road->from), junction_index(tile, section->road->to)}};
    if (MIN(climb.ends[0], climb.ends[1]) < 0)
        return;
    for (int i = 0; i < 2; i++) {
        climb.rises[i] =
            long_section_max_rise(section, long_section_limits(section, i), 0, section->length);
        bound_by_road(section, i, &levels[climb.ends[i]]);
        arrput(levels[climb.ends[i]].climbs, (int)arrlen(*climbs));
    }
    arrput(*climbs, climb);
}

// Moves a road's ends until it is within one of its limits, and takes back any earlier pull that is
// no longer needed.
static void relax_climb(Level *levels, Climb *climb, int limit)
{
    Level *from = &levels[climb->ends[0]], *to = &levels[climb->ends[1]];
    double lightness = from->lightness + to->lightness, before = climb->tensions[limit];
    double rise = to->height - from->height + before * lightness;
    double excess = rise - clamp(rise, -climb->rises[limit], climb->rises[limit]);
    if ((excess == 0 && before == 0) || lightness == 0)
        return;
    climb->tensions[limit] = excess / (lightness + (limit == 0 ? COMPLIANCE : 0));
    from->height += (climb->tensions[limit] - before) * from->lightness;
    to->height -= (climb->tensions[limit] - before) * to->lightness;
}

// Least squares under limits, by Hildreth's method. It ends close to them, but not quite within.
static void fit_to_ground(Level *levels, Climb *climbs)
{
    for (int round = 0; round < ROUNDS; round++) {
        list_each (climb, climbs)
            for (int limit = 0; limit < 2; limit++)
                relax_climb(levels, climb, limit);
        list_each (level, levels) {
            double unsupported = level->height - level->support;
            level->height = MAX(unsupported, level->floor);
            level->support = level->height - unsupported;
        }
    }
}

// Returns a list: the highest surface that the roads could climb and that is nowhere above one
// field of the levels; or, if `sign` is -1, the lowest that is nowhere below.
static double *envelope(const Level *levels, const Climb *climbs, size_t field, double sign)
{
    double *values = NULL;
    HeapEntry *heap = NULL;
    list_each (level, levels) {
        arrput(values, sign * G_STRUCT_MEMBER(double, level, field));
        heap_push(&heap, (HeapEntry){arrlast(values), (int)(level - levels)});
    }
    while (arrlen(heap) > 0) {
        HeapEntry entry = heap_pop(heap);
        if (entry.cost > values[entry.item])
            continue;
        list_each (index, levels[entry.item].climbs) {
            const Climb *climb = &climbs[*index];
            int other = climb->ends[0] + climb->ends[1] - entry.item;
            if (entry.cost + climb->rises[1] < values[other]) {
                values[other] = entry.cost + climb->rises[1];
                heap_push(&heap, (HeapEntry){values[other], other});
            }
        }
    }
    list_each (value, values)
        *value *= sign;
    arrfree(heap);
    return values;
}

// A mean, a greatest or a least of surfaces that the roads can climb is another such.
static void enforce_limits(Level *levels, const Climb *climbs)
{
    double *cut = envelope(levels, climbs, offsetof(Level, height), 1);
    double *fill = envelope(levels, climbs, offsetof(Level, height), -1);
    double *floors = envelope(levels, climbs, offsetof(Level, floor), -1);
    double *ceilings = envelope(levels, climbs, offsetof(Level, ceiling), 1);
    for (ptrdiff_t i = 0; i < arrlen(levels); i++)
        levels[i].height = levels[i].lightness == 0
                               ? levels[i].ceiling
                               : fmin(fmax((cut[i] + fill[i]) / 2, floors[i]), ceilings[i]);
    arrfree(cut);
    arrfree(fill);
    arrfree(floors);
    arrfree(ceilings);
}

void junction_heights_solve(const LandRegion *region, Tile *tile, LongSection *sections)
{
    Level *levels = NULL;
    Climb *climbs = NULL;
    for (ptrdiff_t i = 0; i < arrlen(tile->junctions); i++)
        arrput(
            levels,
            ((Level){.low = -INFINITY, .high = INFINITY, .floor = -INFINITY, .ceiling = INFINITY}));
    if (!levels)
        return;
    list_each (section, sections)
        add_climb(tile, section, levels, &climbs);
    list_each (level, levels) {
        level->height = fmax((level->low + level->high) / 2, level->floor);
        level->lightness = 1 / lerp(WATERFRONT.weight, 1,
                                    smoothstep(0, WATERFRONT.height, level->height - level->floor));
    }
    list_each (gate, region->gates) {
        Level *level =
            &levels[junction_index(tile, (FeatureId){region->coords, gate->numbers[gate->inner]})];
        level->height = level->floor = level->ceiling = gate->heights[gate->inner];
        level->lightness = 0;
    }
    if (climbs) {
        fit_to_ground(levels, climbs);
        enforce_limits(levels, climbs);
    }

    list_each (level, levels) {
        tile->junctions[level - levels].height = level->height;
        arrfree(level->climbs);
    }
    list_each (section, sections) {
        for (int end = 0; end < 2; end++) {
            int junction = junction_index(tile, end ? section->road->to : section->road->from);
            if (junction >= 0)
                section->heights[end] = levels[junction].height;
        }
    }
    arrfree(levels);
    arrfree(climbs);
}
