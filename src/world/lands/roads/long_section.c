#include "world/lands/roads/long_section.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "world/lands/roads/plateaus.h"

// Metres.
#define SPACING 6.0
#define FREEBOARD 1.9      // from any water up to a road
#define DECK_CLEARANCE 3.8 // likewise for a bridge
#define BANK_WIDTH 20.0    // a bridge goes straight across, from so far back on each side
#define BANK_REACH 70.0    // inland, at which the long bridge judges the height of its banks
#define IN_LINE 0.06
#define STRAIT_DECK 1.0 // from the long bridge's clearance up to its road

#define END_PROBES 8
#define STRAIN_STEPS 5
#define HUMP_GRADE 0.045 // of the long bridge, at the water's edge

// A gentle hump, which is higher between high banks.
static void raise_long_bridge(const RoadSpec *spec, const LandRegion *region, Station *stations,
                              const Vec2 *points)
{
    const Vec2 *ends = region->strait.ends;
    double span = vec2_distance(ends[0], ends[1]), hump = HUMP_GRADE * span / 4;
    Random random = stream_at(hash_combine(region->seed, 1), STREAM_LANDMARKS, region->coords);
    double top = range_pick(spec->strait_clearance, &random), banks = 0;
    for (int end = 0; end < 2; end++)
        banks += land_region_terrain(region, vec2_lerp(ends[end], ends[!end], -BANK_REACH / span))
                     .height /
                 2;
    top = clamp(banks + hump, top, spec->strait_clearance.high) + STRAIT_DECK;
    for (ptrdiff_t i = 0; i < arrlen(stations); i++) {
        double t = segment_nearest(ends[0], ends[1], points[i]);
        stations[i].is_astray = fabs(vec2_cross(vec2_sub(ends[1], ends[0]),
                                                vec2_sub(points[i], ends[0]))) > IN_LINE * span;
        if (t == 0 || t == 1 || stations[i].is_astray)
            continue;
        stations[i].is_strait = true;
        stations[i].target = SEA_LEVEL + top - hump * (2 * t - 1) * (2 * t - 1);
        stations[i].floor = fmax(stations[i].floor, stations[i].target - STRAIT_DECK);
    }
}

// A bridge does not dip to the water.
static void span_water(LongSection *section)
{
    Station *stations = section->stations;
    int last = (int)arrlen(stations) - 1, bank = (int)(BANK_WIDTH / SPACING);
    for (int first = 0, end; first <= last; first = end + 1) {
        for (end = first; end <= last && stations[end].is_wet && !stations[end].is_strait;)
            end++;
        int from = MAX(first - 1 - bank, 0), to = MIN(end + bank, last);
        for (int i = from + 1; i < to && end > first; i++)
            stations[i].target =
                fmax(stations[i].target, lerp(stations[from].target, stations[to].target,
                                              (double)(i - from) / (to - from)));
    }
}

// The level of any river or lake at the edges of a road, at one of a list of its points.
static double water_beside(const LandRegion *region, const Road *road, const Vec2 *points,
                           const Vec2 *point)
{
    bool is_end = point == points || point == &arrlast(points);
    Vec2 along =
        vec2_unit(point > points ? vec2_sub(*point, point[-1]) : vec2_sub(point[1], *point));
    double reach = TERRAIN_STEP + (is_end ? road_outer_radius(road) : road_outer_half_width(road));
    double water = SEA_LEVEL;
    Vec2 out = vec2_scale(vec2_right(along), reach);
    // An end is tried all round, for its turning circle.
    for (int tries = is_end ? END_PROBES : 2; tries > 0; tries--) {
        water =
            fmax(water, waterways_apply(region->waterways, vec2_add(*point, out), SEA_LEVEL).water);
        out = is_end ? vec2_turned(out, 1.0 / END_PROBES) : vec2_scale(out, -1);
    }
    return water;
}

LongSection long_section_survey(const RoadSpec *spec, const LandRegion *region, Road *road)
{
    LongSection section = {road, &spec->grades[road->kind],
                           .length = polyline_length(road->points)};
    int pieces = (int)ceil(section.length / SPACING);
    Vec2 *points = NULL;
    polyline_sample(road->points, section.length / pieces, pieces + 1, &points);
    list_each (point, points) {
        TerrainPoint ground = land_region_terrain(region, *point);
        double lowest = fmax(ground.water + (terrain_is_wet(ground) ? DECK_CLEARANCE : FREEBOARD),
                             water_beside(region, road, points, point) + FREEBOARD);
        arrput(section.stations, ((Station){ground.height, fmax(ground.height, lowest), lowest,
                                            terrain_is_wet(ground)}));
    }
    if (region->strait.exists && road->bridges)
        raise_long_bridge(spec, region, section.stations, points);
    span_water(&section);
    arrfree(points);
    return section;
}

GradeLimits long_section_limits(const LongSection *section, double strain)
{
    const GradeLimits *usual = &section->grades->usual, *utmost = &section->grades->utmost;
    GradeLimits limits = {lerp(usual->grade, utmost->grade, strain),
                          lerp(usual->crest, utmost->crest, strain),
                          lerp(usual->sag, utmost->sag, strain)};
    limits.grade =
        section->road->roundabout
            ? 0
            : fmin(limits.grade, long_section_run(section) / (limits.crest + limits.sag));
    return limits;
}

double long_section_max_rise(const LongSection *section, GradeLimits limits, int end,
                             double distance)
{
    double curve = limits.grade * (limits.crest + limits.sag) / 4;
    return limits.grade * clamp(distance - section->plateaus[end] - curve, 0,
                                long_section_run(section) - 2 * curve);
}

// Whether the road could stay near the ground, as far as its ends and its grade have a say.
static bool can_follow_ground(const LongSection *section)
{
    double allowed = section->grades->earthworks,
           step = section->limits.grade * station_distance(section, 1);
    double low = -INFINITY, high = INFINITY;
    list_each (station, section->stations) {
        double along = station_distance(section, station - section->stations);
        low = fmax(low - step, fmax(station->target - allowed, station->floor));
        high = fmin(high + step, station->target + allowed);
        for (int end = 0; end < 2; end++) {
            double rise = long_section_max_rise(section, section->limits, end,
                                                end ? section->length - along : along);
            // A junction that is far from the ground has a right to earthworks of its own.
            double own = fabs(section->heights[end] -
                              (end ? arrlast(section->stations) : *section->stations).target);
            if (fabs(station->target - section->heights[end]) > rise + own + allowed ||
                station->floor > section->heights[end] + rise)
                return false;
        }
        if (low > high)
            return false;
    }
    return true;
}

void long_section_choose_limits(LongSection *section)
{
    double rise = fabs(section->heights[1] - section->heights[0]);
    for (int step = 0; step <= STRAIN_STEPS; step++) {
        section->limits = long_section_limits(section, (double)step / STRAIN_STEPS);
        if (rise <= long_section_max_rise(section, section->limits, 0, section->length) &&
            can_follow_ground(section))
            return;
    }
}
