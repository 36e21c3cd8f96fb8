#include "world/lands/towns/districts.h"

#include <glib.h>

#include "core/geometry/rotation.h"
#include "core/min_heap.h"
#include "core/noise.h"

#define UNCLAIMED (-1)

static const ValueRange DISTRICT_CELLS = {260, 520}, CORE_CELLS = {170, 280};
#define LEAST_CELLS 45 // of a district with a pattern of its own

// Remoteness.
#define TOWN_EDGE 0.9
#define OUTSKIRTS_EDGE 2.0

#define FAVOUR 4.0        // scales the weight of a scheme's favourite style
#define FAVOUR_REACH 0.16 // and adds to its remoteness

#define CENTRAL_RINGS 0.8 // the remoteness out to which a town's rings may share its centre
#define SHORE_BAND 190.0  // metres from the water, within which streets may follow it
#define ROAD_REACH 260.0  // metres to the main road that a grid lines up with
#define FLAT 0.035        // the grade below which a hill has no direction
#define CONTOUR_TILT 0.09 // grade
#define CONTOUR_SPAN 30.0 // metres each way, over which they are smoothed

static const ValueRange PARK_RADIUS = {52, 80}, PARK_REMOTENESS = {0.25, 0.8};
#define PARK_SPACING 380.0 // metres
#define PARK_TRIES 250

// Returns a list of the cells that it claims: those nearest to the first, up to the main roads.
static int *claim_cells(TownDraft *town, int first, int most)
{
    const TownGround *ground = &town->ground;
    const int steps[] = {1, -1, ground->side, -ground->side}, number = (int)arrlen(town->districts);
    Vec2 origin = town_ground_position(ground, first);
    // Those in town stop at its edge, so that the land beyond has no say in their style.
    double reach = town_draft_remoteness(town, origin) < TOWN_EDGE ? TOWN_EDGE : OUTSKIRTS_EDGE;
    int *cells = NULL;
    HeapEntry *heap = NULL;
    heap_push(&heap, (HeapEntry){0, first});
    while (arrlen(heap) > 0 && arrlen(cells) < most) {
        int cell = heap_pop(heap).item;
        if (town->cell_districts[cell] != UNCLAIMED)
            continue;
        town->cell_districts[cell] = number;
        arrput(cells, cell);
        for (int i = 0; i < 4 && !ground->has_road[cell]; i++) {
            int next = cell + steps[i];
            Vec2 position = town_ground_position(ground, next);
            if (town->cell_districts[next] == UNCLAIMED &&
                town_draft_remoteness(town, position) < reach)
                heap_push(&heap, (HeapEntry){vec2_distance(position, origin), next});
        }
    }
    arrfree(heap);
    return cells;
}

// The means over a district's cells.
typedef struct {
    Vec2 centre, slope;
    double steepness, remoteness, shore;
    int cells;
} DistrictSurvey;

static DistrictSurvey survey_cells(const TownDraft *town, const int *cells)
{
    DistrictSurvey mean = {.cells = (int)arrlen(cells)};
    double share = 1.0 / (double)arrlen(cells);
    list_each (cell, cells) {
        Vec2 here = town_ground_position(&town->ground, *cell),
             slope = town_draft_slope(town, here);
        mean.centre = vec2_add_scaled(mean.centre, here, share);
        mean.slope = vec2_add_scaled(mean.slope, slope, share);
        mean.steepness += vec2_length(slope) * share;
        mean.remoteness += town_draft_remoteness(town, here) * share;
        mean.shore += town->ground.layers[LAYER_SHORE][*cell] * share;
    }
    return mean;
}

static bool is_within(ValueRange range, double value)
{
    return value >= range.low && value <= range.high;
}

// The kind's first style serves where none suits. `tastes` scale the styles' weights.
static const DistrictStyle *choose_style(TownDraft *town, const DistrictSurvey *survey,
                                         const double *tastes)
{
    const DistrictStyle *const *styles = town->kind->styles, *chosen = styles[0];
    double total = 0;
    for (int i = 0; i < MAX_DISTRICT_STYLES && styles[i]; i++) {
        ValueRange zone = styles[i]->remoteness;
        if (styles[i] == town->scheme->favourite)
            zone.high += FAVOUR_REACH;
        if (!is_within(zone, survey->remoteness) ||
            !is_within(styles[i]->slope, survey->steepness) ||
            (styles[i]->pattern == PATTERN_SHORE && survey->shore > SHORE_BAND))
            continue;
        double weight = styles[i]->weight * tastes[i];
        total += weight;
        if (random_real(&town->random, 0, total) <= weight)
            chosen = styles[i];
    }
    return chosen;
}

static TownDistrict make_district(TownDraft *town, const DistrictStyle *style,
                                  const DistrictSurvey *survey)
{
    TownDistrict district = {.style = style, .scale = random_real(&town->random, 0.96, 1.12)};
    district.axis = vec2_from_turns(random_real(&town->random, 0, 1));
    EdgeHit road = town_draft_nearest_road(town, survey->centre, ROAD_REACH);
    if (road.edge >= 0)
        district.axis = vec2_unit(graph_edge_vector(town->graph, road.edge));
    district.focus =
        road.edge >= 0 ? vec2_lerp(survey->centre, road.position, 1.2) : survey->centre;
    if (random_chance(&town->random, 40))
        district.axis = vec2_right(district.axis);
    if ((style->pattern == PATTERN_CLIMBING || style->pattern == PATTERN_CONTOURS) &&
        vec2_length(survey->slope) > FLAT)
        district.axis = vec2_unit(survey->slope);
    if (style->pattern == PATTERN_RINGS && town->scheme->has_ring_roads &&
        survey->remoteness < CENTRAL_RINGS)
        district.focus = town->centre;
    if (style->pattern == PATTERN_GRID &&
        random_chance(&town->random, town->scheme->shared_grid_chance))
        list_each (other, town->districts)
            if (other->style == style)
                district.axis = other->axis;
    if (style->pattern == PATTERN_GRID && town->scheme->has_one_grid)
        district.axis = town->axis;
    return district;
}

// A scrap of land joins a district that it touches. False if main roads lie all round it.
static bool merge_scrap(TownDraft *town, const int *cells)
{
    const int steps[] = {1, -1, town->ground.side, -town->ground.side};
    int own = (int)arrlen(town->districts), into = UNCLAIMED;
    list_each (cell, cells) {
        for (int i = 0; i < 4 && !town->ground.has_road[*cell]; i++) {
            int other = town->cell_districts[*cell + steps[i]];
            if (other != UNCLAIMED && other != own && !town->ground.has_road[*cell + steps[i]])
                into = other;
        }
    }
    list_each (cell, cells)
        town->cell_districts[*cell] = into == UNCLAIMED ? own : into;
    return into != UNCLAIMED;
}

// Gives the kind's signature style to the large, central district whose even slope best suits it.
static void add_signature(TownDraft *town, const DistrictSurvey *surveys)
{
    const DistrictStyle *style = town->kind->signature;
    double ideal = (style->slope.low + style->slope.high) / 2, most = 0;
    const DistrictSurvey *best = NULL;
    list_each (survey, surveys) {
        double error = (vec2_length(survey->slope) - ideal) / (style->slope.high - ideal);
        double score = sqrt(survey->cells) / (1 + 2 * error * error);
        if (survey->remoteness < TOWN_EDGE && score > most &&
            town->districts[survey - surveys].style != town->kind->core) {
            most = score;
            best = survey;
        }
    }
    if (best)
        town->districts[best - surveys] = make_district(town, style, best);
}

static void add_parks(TownDraft *town)
{
    int wanted = (int)range_pick(town->kind->parks, &town->random);
    const int *cells = town->ground.outwards;
    for (int try = 0; try < PARK_TRIES && arrlen(town->parks) < wanted; try++) {
        int cell = cells[random_int(&town->random, 0, (int)arrlen(cells) - 1)];
        Park park = {town_ground_position(&town->ground, cell),
                     range_pick(PARK_RADIUS, &town->random)};
        bool fits = is_within(PARK_REMOTENESS, town_draft_remoteness(town, park.centre)) &&
                    town_draft_is_free(town, park.centre, park.radius);
        list_each (other, town->parks)
            fits &= vec2_distance(other->centre, park.centre) > PARK_SPACING;
        // One side of it lies along a main road.
        EdgeHit road = town_draft_nearest_road(town, park.centre, park.radius + GROUND_STEP);
        if (fits && road.edge >= 0 && road.distance > park.radius - GROUND_STEP) {
            park.radius = road.distance - STREET_STEP;
            arrput(town->parks, park);
        }
    }
}

void districts_divide(TownDraft *town)
{
    const TownGround *ground = &town->ground;
    for (int cell = 0; cell < ground->side * ground->side; cell++)
        arrput(town->cell_districts, UNCLAIMED);
    // Each town has its favourite styles.
    double tastes[MAX_DISTRICT_STYLES];
    for (int i = 0; i < MAX_DISTRICT_STYLES; i++) {
        double taste = random_real(&town->random, 0.3, 1);
        tastes[i] = town->kind->styles[i] == town->scheme->favourite ? FAVOUR : taste * taste;
    }
    const DistrictStyle *core = town->kind->core;
    DistrictSurvey *surveys = NULL;
    list_each (first, ground->outwards) {
        if (town->cell_districts[*first] != UNCLAIMED ||
            (ground->has_road[*first] && town->districts))
            continue;
        int most =
            (int)(core ? range_pick(CORE_CELLS, &town->random)
                       : town->scheme->district_size * range_pick(DISTRICT_CELLS, &town->random));
        int *cells = claim_cells(town, *first, most);
        if (arrlen(cells) >= LEAST_CELLS || !merge_scrap(town, cells)) {
            DistrictSurvey survey = survey_cells(town, cells);
            const DistrictStyle *style = choose_style(town, &survey, tastes);
            if (town_draft_is_in_ring(town, survey.centre)) {
                style = town->kind->core;
                core = NULL;
            } else if (core && arrlen(cells) >= 2 * LEAST_CELLS) {
                style = core;
                core = NULL;
            }
            TownDistrict district = make_district(town, style, &survey);
            arrput(town->districts, district);
            arrput(surveys, survey);
        }
        arrfree(cells);
    }
    if (town->kind->signature)
        add_signature(town, surveys);
    arrfree(surveys);
    add_parks(town);
}

const TownDistrict *district_at(const TownDraft *town, Vec2 position)
{
    if (!town->cell_districts)
        return NULL;
    int number = town->cell_districts[town_ground_cell(&town->ground, position)];
    return number == UNCLAIMED ? NULL : &town->districts[number];
}

// The hill is tilted the way of its mean slope, which keeps streets from circling every knoll.
static Vec2 contour_axis(const TownDraft *town, const TownDistrict *district, Vec2 position)
{
    Vec2 slope = vec2_scale(district->axis, CONTOUR_TILT);
    for (int i = 0; i < 4; i++) {
        Vec2 corner = {i % 2 ? CONTOUR_SPAN : -CONTOUR_SPAN, i < 2 ? CONTOUR_SPAN : -CONTOUR_SPAN};
        slope = vec2_add_scaled(slope, town_draft_slope(town, vec2_add(position, corner)), 0.25);
    }
    return vec2_right(slope);
}

Vec2 district_axis(const TownDraft *town, const TownDistrict *district, Vec2 position)
{
    const DistrictStyle *style = district->style;
    Vec2 axis = district->axis;
    if (style->pattern == PATTERN_CONTOURS)
        axis = contour_axis(town, district, position);
    else if (style->pattern == PATTERN_SHORE)
        axis = vec2_right(town_ground_gradient(&town->ground, LAYER_SHORE, position));
    else if (style->pattern == PATTERN_RINGS || style->pattern == PATTERN_LOOPS)
        axis = vec2_right(vec2_sub(position, district->focus));
    axis = vec2_length(axis) > 0 ? vec2_unit(axis) : district->axis;
    if (style->twist == 0)
        return axis;
    return vec2_turned(
        axis, style->twist * noise_at((uint32_t)town->site->seed + 2, position, style->twist_size));
}

Vec2 grid_direction(Vec2 axis, Vec2 heading, bool *is_cross)
{
    *is_cross = fabs(vec2_dot(axis, heading)) < M_SQRT1_2;
    Vec2 line = *is_cross ? vec2_right(axis) : axis;
    return vec2_scale(line, vec2_dot(line, heading) < 0 ? -1 : 1);
}
