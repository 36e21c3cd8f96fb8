#include "world/lands/roads/junction_heights.h"

#include <glib.h>

#include "core/min_heap.h"

// A road between two junctions, as seen from one.
typedef struct {
    int junction;
    double rise; // metres, at most
} Climb;

// Each is a height for each junction, or its negative, that is spread to all the others.
typedef enum {
    BOUND_CUT,       // the highest that needs no fill anywhere
    BOUND_FILL,      // the lowest that needs no cut; negative
    BOUND_WATER,     // the lowest that keeps all roads dry; negative
    BOUND_GATE_HIGH, // the highest that the gates can reach
    BOUND_GATE_LOW,  // and the lowest; negative
    BOUND_COUNT,
} HeightBound;

// Lowers each value until none is further above a neighbour's than the road between can climb.
static void spread_bound(Climb *const *climbs, double *values)
{
    HeapEntry *heap = NULL;
    for (int junction = 0; junction < arrlen(values); junction++)
        if (values[junction] < INFINITY)
            heap_push(&heap, (HeapEntry){values[junction], junction});
    while (arrlen(heap) > 0) {
        HeapEntry entry = heap_pop(heap);
        if (entry.cost > values[entry.item])
            continue;
        list_each (climb, climbs[entry.item]) {
            if (entry.cost + climb->rise < values[climb->junction]) {
                values[climb->junction] = entry.cost + climb->rise;
                heap_push(&heap, (HeapEntry){values[climb->junction], climb->junction});
            }
        }
    }
    arrfree(heap);
}

static void lower_to(double *value, double limit)
{
    *value = *value < limit ? *value : limit;
}

// What the ground along a road asks of the junction at one end.
static void bound_by_road(const LongSection *section, int end, int junction,
                          double *bounds[BOUND_COUNT])
{
    ptrdiff_t last = arrlen(section->stations) - 1;
    for (ptrdiff_t i = 0; i <= last; i++) {
        const Station *station = &section->stations[end ? last - i : i];
        double rise = long_section_max_rise(section, end, station_distance(section, i));
        lower_to(&bounds[BOUND_CUT][junction], station->target + rise);
        lower_to(&bounds[BOUND_FILL][junction], -station->target + rise);
        lower_to(&bounds[BOUND_WATER][junction], -station->floor + rise);
    }
}

// -1 if it is in the next tile.
static int junction_index(const Tile *tile, const Road *road, int end)
{
    const Junction *junction = tile_junction(tile, end ? road->to : road->from);
    return junction ? (int)(junction - tile->junctions) : -1;
}

// Half way between all cut and all fill is the surface that strays least from the ground.
void junction_heights_solve(const LandRegion *region, Tile *tile, LongSection *sections)
{
    int count = (int)arrlen(tile->junctions);
    double *bounds[BOUND_COUNT] = {0};
    g_autofree Climb **climbs = g_new0(Climb *, (size_t)count + 1);
    for (int i = 0; i < count * BOUND_COUNT; i++)
        arrput(bounds[i / count], INFINITY);
    list_each (section, sections) {
        int ends[] = {junction_index(tile, section->road, 0),
                      junction_index(tile, section->road, 1)};
        for (int end = 0; end < 2 && MIN(ends[0], ends[1]) >= 0; end++) {
            bound_by_road(section, end, ends[end], bounds);
            arrput(climbs[ends[end]],
                   ((Climb){ends[!end], long_section_max_rise(section, end, section->length)}));
        }
    }
    list_each (gate, region->gates) {
        ptrdiff_t junction =
            tile_junction(tile, (FeatureId){region->coords, gate->numbers[gate->inner]}) -
            tile->junctions;
        bounds[BOUND_GATE_HIGH][junction] = bounds[BOUND_CUT][junction] =
            gate->heights[gate->inner];
        bounds[BOUND_GATE_LOW][junction] = bounds[BOUND_FILL][junction] =
            -gate->heights[gate->inner];
    }
    for (int bound = 0; bound < BOUND_COUNT; bound++)
        spread_bound(climbs, bounds[bound]);

    for (int i = 0; i < count; i++) {
        double height =
            fmax((bounds[BOUND_CUT][i] - bounds[BOUND_FILL][i]) / 2, -bounds[BOUND_WATER][i]);
        tile->junctions[i].height =
            clamp(height, -bounds[BOUND_GATE_LOW][i], bounds[BOUND_GATE_HIGH][i]);
        arrfree(climbs[i]);
    }
    list_each (gate, region->gates) {
        Junction *junction = feature_find(
            tile->junctions, ((FeatureId){region->coords, gate->numbers[gate->inner]}));
        junction->height = gate->heights[gate->inner];
    }
    list_each (section, sections) {
        for (int end = 0; end < 2; end++) {
            int junction = junction_index(tile, section->road, end);
            if (junction >= 0)
                section->heights[end] = tile->junctions[junction].height;
        }
    }
    for (int bound = 0; bound < BOUND_COUNT; bound++)
        arrfree(bounds[bound]);
}
