// Turns a region's graph into the roads and junctions of its tile, and gives them their heights.
#include <glib.h>

#include "world/lands/roads/junction_heights.h"
#include "world/lands/roads/junction_room.h"
#include "world/lands/roads/plateaus.h"
#include "world/lands/roads/road_names.h"
#include "world/lands/roads/spans.h"
#include "world/network/network.h"

// Metres.
#define SNAP 0.9 // a change of grade that is so near to a bend is made at the bend

#define SNAP_SHARE 0.35 // likewise, of the way to the next change

// ---- Numbers

// A gate's road has a profile of its own, so each of its ends is a junction.
static int nearest_junction(const RoadNetwork *network, Vec2 position)
{
    const Junction *nearest = network->junctions;
    list_each (junction, network->junctions)
        if (vec2_distance(junction->position, position) <
            vec2_distance(nearest->position, position))
            nearest = junction;
    return (int)(nearest - network->junctions);
}

// The same in both tiles.
static Road gate_road(const RoadSpec *spec, const LandRegion *region, const RegionGate *gate)
{
    Road road = road_with_profile(&spec->country);
    road.id = road.from = (FeatureId){gate->regions[0], gate->numbers[0]};
    road.to = (FeatureId){gate->regions[1], gate->numbers[1]};
    road.name = road_name_of_gate(&spec->names, region->seed, gate);
    arrput(road.points, gate->ends[0]);
    arrput(road.points, gate->ends[1]);
    return road;
}

static void assemble(const RoadSpec *spec, LandRegion *region, Tile *tile)
{
    RoadNetwork network = {0};
    road_network_assemble(&network, &region->graph);
    // Of each junction, or -1 if it is in the next tile.
    int *numbers = g_new(int, arrlenu(network.junctions) + 1);
    list_each (junction, network.junctions)
        numbers[junction->id.number] = GATE_NUMBERS + junction->id.number;
    list_each (gate, region->gates) {
        numbers[nearest_junction(&network, gate->ends[gate->inner])] = gate->numbers[gate->inner];
        numbers[nearest_junction(&network, gate->ends[!gate->inner])] = -1;
        arrput(tile->roads, gate_road(spec, region, gate));
    }
    list_each (junction, network.junctions) {
        junction->id = (FeatureId){region->coords, numbers[junction->id.number]};
        if (junction->id.number >= 0)
            arrput(tile->junctions, *junction);
    }
    list_sort(tile->junctions, feature_compare);
    list_each (road, network.roads) {
        road->id = (FeatureId){region->coords, GATE_NUMBERS + road->id.number};
        road->from = (FeatureId){region->coords, numbers[road->from.number]};
        road->to = (FeatureId){region->coords, numbers[road->to.number]};
        if (MIN(road->from.number, road->to.number) >= 0) {
            arrput(tile->roads, *road);
            *road = (Road){0};
        }
    }
    road_network_free(&network);
    g_free(numbers);
}

// ---- Heights

// It takes no notice of the ground, which each tile sees in its own way.
static LongSection gate_section(const RoadSpec *spec, const RegionGate *gate, Road *road)
{
    LongSection section = {road, &spec->grades[road->kind],
                           .length = vec2_distance(gate->ends[0], gate->ends[1]),
                           .plateaus = {LEAST_PLATEAU, LEAST_PLATEAU},
                           .heights = {gate->heights[0], gate->heights[1]}};
    for (int end = 0; end < 2; end++)
        arrput(section.stations, ((Station){gate->heights[end], gate->heights[end]}));
    return section;
}

// Returns a list. The gates' roads come first in the tile.
static LongSection *survey_roads(const RoadSpec *spec, const LandRegion *region, Tile *tile)
{
    LongSection *sections = NULL;
    ptrdiff_t gates = arrlen(region->gates);
    for (ptrdiff_t i = 0; i < arrlen(tile->roads); i++)
        arrput(sections, i < gates ? gate_section(spec, &region->gates[i], &tile->roads[i])
                                   : long_section_survey(spec, region, &tile->roads[i]));
    if (!sections)
        return NULL;
    RoadExit **ends = road_exits_new(tile);
    for (ptrdiff_t i = 0; i < arrlen(ends); i++)
        list_each (end, ends[i])
            if (end->road >= gates)
                sections[end->road].plateaus[end->end] =
                    plateau_length(tile, &tile->junctions[i], ends[i], end);
    road_exits_free(ends);
    return sections;
}

static double steepest_grade(const GradePoint *line)
{
    double steepest = 0;
    for (ptrdiff_t i = 1; i < arrlen(line); i++)
        steepest = fmax(steepest, fabs(line[i].height - line[i - 1].height) /
                                      (line[i].along - line[i - 1].along));
    return steepest;
}

// If the ground gives the home town no steep street, its longest goes over a made hill.
static void ensure_steep_street(const RoadSpec *spec, const TownSite *home, LongSection *sections,
                                GradePoint **lines)
{
    LongSection *longest = NULL;
    list_each (section, sections) {
        if (section->road->kind != ROAD_STREET || section->road->roundabout ||
            vec2_distance(section->road->points[0], home->centre) > home->radius)
            continue;
        if (steepest_grade(lines[section - sections]) > spec->home_grade)
            return;
        if (!longest || long_section_run(section) > long_section_run(longest))
            longest = section;
    }
    if (!longest)
        return;
    const double half_width = 36; // metres
    list_each (station, longest->stations) {
        double from_top =
            fabs(station_distance(longest, station - longest->stations) - longest->length / 2);
        station->target += longest->limits.grade * fmax(half_width - from_top, 0);
    }
    arrfree(lines[longest - sections]);
    lines[longest - sections] = grade_line_new(spec, longest, NULL);
}

// A point of a finished road.
typedef struct {
    Vec2 position;
    double along; // metres
} RoadVertex;

// The index of the vertex within `snap` metres of a distance, which is added if need be.
static int vertex_near(RoadVertex **vertices, double along, double snap)
{
    int after = 1;
    while (after + 1 < arrlen(*vertices) && (*vertices)[after].along < along)
        after++;
    RoadVertex from = (*vertices)[after - 1], to = (*vertices)[after];
    if (fmin(along - from.along, to.along - along) < snap)
        return after - (along - from.along < to.along - along);
    RoadVertex added = {
        vec2_lerp(from.position, to.position, (along - from.along) / (to.along - from.along)),
        along};
    arrins(*vertices, after, added);
    return after;
}

// Gives the road a point for each change of grade, and for each end of a bridge.
static void apply_grade_line(Road *road, const GradePoint *line, const BridgeExtent *spans)
{
    RoadVertex *vertices = NULL;
    arrput(vertices, ((RoadVertex){road->points[0], 0}));
    for (const Vec2 *point = road->points + 1; point <= &arrlast(road->points); point++) {
        double along = arrlast(vertices).along + vec2_distance(point[-1], *point);
        arrput(vertices, ((RoadVertex){*point, along}));
    }
    ptrdiff_t last = arrlen(line) - 1;
    for (ptrdiff_t i = 1; i < last; i++) {
        double room = fmin(line[i].along - line[i - 1].along, line[i + 1].along - line[i].along);
        vertex_near(&vertices, line[i].along,
                    i == 1 || i == last - 1 ? SNAP / 3 : clamp(SNAP_SHARE * room, SNAP, 5 * SNAP));
    }
    arrfree(road->bridges);
    list_each (span, spans) {
        int first = vertex_near(&vertices, span->from, 2 * SNAP);
        arrput(road->bridges,
               ((BridgeSpan){first, vertex_near(&vertices, span->to, 2 * SNAP), span->style}));
    }
    list_clear(road->points);
    list_clear(road->heights);
    list_each (vertex, vertices) {
        arrput(road->points, vertex->position);
        arrput(road->heights, grade_line_height(line, vertex->along));
    }
    arrlast(road->heights) = line[last].height;
    road->graded = true;
    arrfree(vertices);
}

void roads_finish(const RoadSpec *spec, LandRegion *region, Tile *tile)
{
    junction_room_make(region);
    assemble(spec, region, tile);
    graph_free(&region->graph);
    LongSection *sections = survey_roads(spec, region, tile);
    junction_heights_solve(region, tile, sections);

    Random random =
        stream_at(hash_combine(region->seed, GATE_NUMBERS), STREAM_ROUTES, region->coords);
    GradePoint **lines = g_new0(GradePoint *, arrlenu(sections) + 1);
    list_each (section, sections) {
        long_section_choose_limits(section);
        // A gate's road has no humps, which the next tile would put elsewhere.
        bool is_gate = section - sections < arrlen(region->gates);
        lines[section - sections] = grade_line_new(spec, section, is_gate ? NULL : &random);
    }
    if (region->sites && region->sites->is_home)
        ensure_steep_street(spec, region->sites, sections, lines);
    list_each (section, sections) {
        GradePoint *line = lines[section - sections];
        BridgeExtent *spans = spans_find(spec, section, line, &random);
        apply_grade_line(section->road, line, spans);
        arrfree(spans);
        arrfree(line);
        arrfree(section->stations);
    }
    g_free(lines);
    arrfree(sections);
}
