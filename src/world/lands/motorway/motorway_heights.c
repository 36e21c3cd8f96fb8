#include "world/lands/motorway/motorway_heights.h"

#include <glib.h>

// Metres.
#define FILL 0.8      // above the ground, in open country
#define RISE 6.6      // above a cross road
#define LEAST_GAP 3.4 // from the ground up to a viaduct

// Stations.
#define SPAN_STEPS 2   // to each side of a cross road
#define LEVEL_GAP 26   // between levels in open country, or up to twice that
#define MERGE_BANK 2   // of embankment beyond the level of a merge
#define GROUND_REACH 6 // over which the ground is averaged

#define GRADE 0.025 // from one level to the next; it is half as steep again in the middle

// A level stretch. The road eases from each to the next.
typedef struct {
    int first, last; // stations
    double height;   // metres
} LevelStretch;

static double station_ground(const LandRegion *region, int station)
{
    const MotorwayPlan *plan = &region->motorway;
    return landform_height(region->landform,
                           motorway_point(plan, motorway_station_along(plan, station), 0));
}

static LevelStretch level_on_ground(const LandRegion *region, int first, int last)
{
    int middle = (first + last) / 2;
    double ground = station_ground(region, middle - GROUND_REACH) +
                    2 * station_ground(region, middle) +
                    station_ground(region, middle + GROUND_REACH);
    double along = motorway_station_along(&region->motorway, middle);
    ValueRange viaduct = region->motorway.viaduct;
    return (LevelStretch){first, last,
                          ground / 4 + (along > viaduct.low && along < viaduct.high ? RISE : FILL)};
}

// Appends it to a list, after enough others to follow the ground from the last.
static void add_level(const LandRegion *region, LevelStretch **levels, LevelStretch level)
{
    int from = arrlast(*levels).last, gap = level.first - from, pieces = gap / LEVEL_GAP;
    for (int i = 1; i < pieces; i++)
        arrput(*levels, level_on_ground(region, from + gap * i / pieces, from + gap * i / pieces));
    arrput(*levels, level);
}

// Returns a list.
static LevelStretch *find_levels(const LandRegion *region, const double *cross_roads)
{
    const MotorwayPlan *plan = &region->motorway;
    LevelStretch *levels = NULL;
    arrput(levels, level_on_ground(region, 0, GATE_STEPS));
    for (int i = 0; i < plan->crossing_count; i++) {
        int at = motorway_station_at(plan, plan->crossings[i].along);
        int before = at - SLIP_STEPS, after = at + SLIP_STEPS;
        if (plan->crossings[i].has_slips)
            add_level(region, &levels, level_on_ground(region, before - 1, before + MERGE_STEPS));
        add_level(region, &levels,
                  (LevelStretch){at - SPAN_STEPS, at + SPAN_STEPS, cross_roads[i] + RISE});
        if (plan->crossings[i].has_slips)
            add_level(region, &levels, level_on_ground(region, after - MERGE_STEPS, after + 1));
    }
    const int last = MOTORWAY_STATIONS - 1;
    add_level(region, &levels, level_on_ground(region, last - GATE_STEPS, last));
    return levels;
}

// Raises any that is too far below its neighbour, but for the first and the last.
static void limit_grades(LevelStretch *levels)
{
    ptrdiff_t last = arrlen(levels) - 1;
    for (int way = 1; way >= -1; way -= 2) {
        for (ptrdiff_t i = way > 0 ? 1 : last - 1; i > 0 && i < last; i += way) {
            const LevelStretch *from = &levels[i - way];
            int steps = way > 0 ? levels[i].first - from->last : from->first - levels[i].last;
            levels[i].height = fmax(levels[i].height, from->height - GRADE * MOTORWAY_STEP * steps);
        }
    }
}

// Slip roads merge on the ground. In a city, all else that is high enough is a viaduct.
static bool needs_bridge(const LandRegion *region, int station, double height)
{
    const MotorwayPlan *plan = &region->motorway;
    double along = motorway_station_along(plan, station) + MOTORWAY_STEP / 2;
    for (int i = 0; i < plan->crossing_count; i++) {
        double steps = fabs(along - plan->crossings[i].along) / MOTORWAY_STEP;
        if (steps < SPAN_STEPS)
            return true;
        if (plan->crossings[i].has_slips && steps > SLIP_STEPS - MERGE_STEPS - MERGE_BANK &&
            steps < SLIP_STEPS + MERGE_BANK)
            return false;
    }
    const double ramp = SLIP_STEPS * MOTORWAY_STEP / 2;
    return along > plan->viaduct.low - ramp && along < plan->viaduct.high + ramp &&
           height - station_ground(region, station) > LEAST_GAP;
}

MotorwayHeights motorway_heights_solve(const LandRegion *region, const double *cross_roads)
{
    MotorwayHeights solved = {0};
    LevelStretch *levels = find_levels(region, cross_roads);
    limit_grades(levels);
    const LevelStretch *level = levels;
    for (int station = 0; station < MOTORWAY_STATIONS; station++) {
        level += station > level->last;
        solved.heights[station] = station >= level->first
                                      ? level->height
                                      : lerp(level[-1].height, level->height,
                                             smoothstep(level[-1].last, level->first, station));
        solved.is_bridge[station] = needs_bridge(region, station, solved.heights[station]);
    }
    arrfree(levels);
    return solved;
}
