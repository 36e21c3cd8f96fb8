// Country roads, and the heights of roads and of the ground beside them. LAND_SEEDS=200 gives the
// long form.
#include "world/lands/roads/roads.h"

#include <glib.h>

#include "sample.h"
#include "testing.h"
#include "world/lands/land_spec.h"
#include "world/lands/roads/grade_line.h"
#include "world/lands/source.h"
#include "world/model/road_surface.h"

#define FAR_REGION 2197 // 9,000 km out
#define PROBE_STEP 23.0 // metres along a road, on average

// ---- Whole tiles

typedef struct {
    WorldSource *source;
    Tile *home;
} Sample;

static Sample *samples; // a list

static int make_samples(void **state G_GNUC_UNUSED)
{
    for (int seed = 1; seed <= sample_size(2); seed++) {
        WorldSource *source = land_source_new(LAND_COAST, (uint64_t)seed);
        arrput(samples, ((Sample){source, tile_new(source, (Vec2i){0, 0})}));
    }
    return 0;
}

static int free_samples(void **state G_GNUC_UNUSED)
{
    list_each (sample, samples) {
        tile_delete(sample->home);
        sample->source->free(sample->source);
    }
    arrfree(samples);
    return 0;
}

static double piece_grade(const Road *road, ptrdiff_t piece)
{
    return (road->heights[piece + 1] - road->heights[piece]) /
           vec2_distance(road->points[piece], road->points[piece + 1]);
}

// Metres from a height down to the lattice, which must be dry and no higher.
static double probe_gap(const Sample *sample, Vec2 position, double height)
{
    if (aabb_distance(region_bounds(sample->home->coords), position) > 0)
        return 0;
    TerrainSurface ground = tile_terrain_surface(sample->source, sample->home, position);
    assert_between(height - ground.height, 0, INFINITY);
    assert_between(height - ground.water, 1.5, INFINITY);
    return height - ground.height;
}

// Counts the places on its edges that are tried, and those where the ground is well below it.
static void probe_road(const Sample *sample, const Road *road, Random *random, int *tried,
                       int *hanging)
{
    for (int i = 0; i + 1 < arrlen(road->points); i++) {
        Vec2 run = vec2_sub(road->points[i + 1], road->points[i]),
             right = vec2_right(vec2_unit(run));
        for (int count = (int)(vec2_length(run) / PROBE_STEP + random_real(random, 0, 1));
             count > 0; count--) {
            Vec2 middle = vec2_add_scaled(road->points[i], run, random_real(random, 0, 1));
            Vec2 inside =
                vec2_add_scaled(middle, right, random_real(random, -1, 1) * road_half_width(road));
            probe_gap(sample, inside, road_surface_at(road, inside).height);
            int side = random_int(random, 0, 1);
            Vec2 edge = vec2_add_scaled(
                middle, right, (side ? -1 : 1) * (road_half_width(road) + road->pavements[side]));
            double gap = probe_gap(sample, edge, road_surface_at(road, edge).height);
            *tried += !road_is_bridge(road, i);
            *hanging += !road_is_bridge(road, i) && gap > 2 * KERB_HEIGHT;
        }
    }
}

TEST(the_lattice_is_never_above_a_road_and_lies_close_under_its_edges)
{
    list_each (sample, samples) {
        Random random = {sample->source->seed};
        int tried = 0, hanging = 0;
        list_each (road, sample->home->roads)
            probe_road(sample, road, &random, &tried, &hanging);
        assert_true(tried > 1000);
        assert_between((double)hanging / tried, 0, 0.04);
    }
}

TEST(every_junction_is_level_and_clear_of_the_lattice)
{
    list_each (sample, samples) {
        list_each (junction, sample->home->junctions) {
            Vec2 *outline = NULL;
            junction_outline(junction, &outline);
            list_each (arm, junction->arms) {
                const Road *road = tile_road(sample->home, arm->road.id);
                double radius = road_turning_radius(road, junction);
                double reach = fmax(arm->setback + (arm->crossing ? CROSSING_END : 0), radius);
                assert_near(road_height_at(road, arm->road.reversed ? road->length - reach : reach),
                            junction->height, 0.02);
                for (int i = 0; i < 8 && radius > 0; i++)
                    arrput(outline, vec2_add_scaled(junction->position,
                                                    vec2_from_heading(i * TAU / 8), radius));
            }
            list_each (corner, outline)
                probe_gap(sample, *corner, junction->height);
            arrfree(outline);
        }
    }
}

TEST(roads_keep_to_their_grades_and_no_sag_jolts)
{
    list_each (sample, samples) {
        list_each (road, sample->home->roads) {
            const GradeSpec *grades = &COAST_LAND.roads->grades[road->kind];
            assert_true(road->graded);
            double before = 0;
            for (ptrdiff_t i = 0; i + 1 < arrlen(road->points); i++) {
                double grade = piece_grade(road, i);
                assert_between(fabs(grade), 0,
                               road->roundabout ? 1e-6 : grades->utmost.grade + 1e-3);
                assert_between(grade - before, -1, 0.1);
                before = grade;
            }
        }
    }
}

TEST(the_strait_has_one_straight_high_span_that_leads_somewhere)
{
    list_each (sample, samples) {
        int found = 0;
        list_each (road, sample->home->roads) {
            list_each (span, road->bridges) {
                assert_between(span->first, 1, span->last - 1);
                assert_between(span->last, 2, arrlen(road->points) - 2);
                if (span->style != BRIDGE_SUSPENSION && span->style != BRIDGE_CABLE_STAYED)
                    continue;
                found++;
                Vec2 middle = vec2_lerp(road->points[span->first], road->points[span->last], 0.5);
                RoadPoint deck = road_surface_at(road, middle);
                assert_between(deck.distance, 0, 0.1);
                assert_between(deck.height - DECK_DEPTH, 14, 25);
                assert_true(arrlen(tile_junction(sample->home, road->from)->arms) > 1);
                assert_true(arrlen(tile_junction(sample->home, road->to)->arms) > 1);
            }
        }
        assert_int_equal(found, 1);
    }
}

static void assert_edge_is_shared(const WorldSource *source, const Tile *tiles[2], const Road *road)
{
    const Road *twin = tile_road(tiles[1], road->id);
    assert_non_null(twin);
    assert_string_equal(road->name, twin->name);
    assert_int_equal(arrlen(road->points), arrlen(twin->points));
    assert_memory_equal(road->points, twin->points, arrlenu(road->points) * sizeof(Vec2));
    assert_memory_equal(road->heights, twin->heights, arrlenu(road->points) * sizeof(double));
    assert_near(tile_junction(tiles[0], road->from)->height, road->heights[0], 0);
    assert_near(tile_junction(tiles[1], road->to)->height, arrlast(road->heights), 0);
    Vec2 crossing = vec2_lerp(road->points[0], arrlast(road->points), 0.5);
    for (int step = -50; step <= 50; step++) {
        Vec2 place = {region_bounds(tiles[0]->coords).max.x, crossing.z + step * TERRAIN_STEP};
        assert_near(source->terrain_at(source, tiles[0], place).height,
                    source->terrain_at(source, tiles[1], place).height, 0);
    }
}

TEST(both_tiles_agree_on_a_gate_and_on_the_ground_beside_it)
{
    WorldSource *source = samples->source;
    int gates = 0;
    for (int row = 0; row < BELT_PERIOD && gates == 0; row++) {
        Tile *west = tile_new(source, (Vec2i){FAR_REGION, row});
        Tile *east = tile_new(source, (Vec2i){FAR_REGION + 1, row});
        list_each (road, west->roads) {
            if (vec2i_equal(road->to.tile, east->coords)) {
                assert_edge_is_shared(source, (const Tile *[]){west, east}, road);
                gates++;
            }
        }
        tile_delete(west);
        tile_delete(east);
    }
    assert_true(gates > 0);
}

// ---- Made ground

// Level, dry and empty.
static LandRegion *plain_region(const Landform *plain)
{
    LandRegion *region = g_new(LandRegion, 1);
    *region = (LandRegion){.landform = plain, .bounds = region_bounds((Vec2i){0, 0})};
    region->grid = height_grid_new(plain, region->coords);
    region->waterways = waterways_new(&(WaterwaySpec){0}, plain, region->grid,
                                      aabb_grow(region->bounds, -REGION_MARGIN), NULL);
    return region;
}

static const Landform PLAIN = {
    .spec = &COAST_LAND.landform, .land_bias = 1e5, .valley_width = 400, .hill_size = 600};

TEST(a_road_climbs_a_steep_slope_in_hairpins)
{
    const double slope = 0.3;
    LandRegion *region = plain_region(&PLAIN);
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++)
        region->grid->heights[point] +=
            (float)(slope * clamp(height_grid_position(region->grid, point).z, 0, 900));
    for (int i = 0; i < 2; i++) {
        double z = (i ? 1 : -1) * REGION_SIDE_METRES / 2;
        arrput(region->gates,
               ((RegionGate){{{0, z - REGION_MARGIN}, {0, z + REGION_MARGIN}}, .inner = !i}));
    }
    RoadSpec spec = *COAST_LAND.roads;
    spec.inland_roads = 0;
    roads_connect(&spec, region);

    GraphChain *chains = graph_chains(&region->graph);
    assert_int_equal(arrlen(chains), 1);
    double on_slope = 0;
    list_each (edge, chains->edges) {
        double z = graph_edge_point(&region->graph, *edge, 0.5).z;
        on_slope += z > 0 && z < 900 ? graph_edge_length(&region->graph, *edge) : 0;
        if (edge > chains->edges)
            assert_between(vec2_dot(vec2_unit(graph_edge_vector(&region->graph, edge[-1])),
                                    vec2_unit(graph_edge_vector(&region->graph, *edge))),
                           0.85, 1.001);
    }
    assert_between(slope * 900 / on_slope, 0.05, spec.grades[ROAD_COUNTRY].utmost.grade);
    graph_chains_free(chains);
    land_region_free(region);
}

TEST(a_home_town_on_a_plain_still_gets_a_steep_street)
{
    LandRegion *region = plain_region(&PLAIN);
    arrput(region->sites, ((TownSite){TOWN_CITY, .radius = 900, .is_home = true}));
    int from = graph_add_node(&region->graph, (Vec2){0, 0});
    int to = graph_add_node(&region->graph, (Vec2){160, 0});
    graph_add_edge(&region->graph, (GraphEdge){from, to, {ROAD_STREET, 8, {1, 1}, {3, 3}}});
    Tile tile = {0};
    roads_finish(COAST_LAND.roads, region, &tile);
    double steepest = 0;
    for (ptrdiff_t i = 0; i + 1 < arrlen(tile.roads->points); i++)
        steepest = fmax(steepest, piece_grade(tile.roads, i));
    assert_between(steepest, 0.125, 0.27);
    tile_free(&tile);
    land_region_free(region);
}

// The most metres that a car which keeps its speed would be above the road.
static double flight_height(const GradePoint *line, double speed)
{
    const double gravity = 9.81, step = 0.001; // m/s², s
    double height = line->height, climb = 0, most = 0;
    for (int i = 1; i * step * speed < arrlast(line).along; i++) {
        double road = grade_line_height(line, i * step * speed);
        climb = fmax(climb - gravity * step, (road - height) / step);
        height += climb * step;
        most = fmax(most, height - road);
    }
    return most;
}

TEST(the_crest_of_a_steep_street_launches_a_fast_car_and_not_a_slow_one)
{
    const double wheel_travel = 0.32; // metres
    Road road = {.kind = ROAD_STREET};
    LongSection section = {&road, &COAST_LAND.roads->grades[ROAD_STREET], .length = 90,
                           .plateaus = {11, 11}, .heights = {0, 12}};
    for (int i = 0; i <= 15; i++)
        arrput(section.stations, ((Station){0.8 * i, 0.8 * i}));
    long_section_choose_limits(&section);
    GradePoint *line = grade_line_new(COAST_LAND.roads, &section, NULL);
    assert_between(flight_height(line, 50 / 3.6), 0, wheel_travel / 2);
    assert_between(flight_height(line, 75 / 3.6), wheel_travel, 1);
    arrfree(line);
    arrfree(section.stations);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lattice_is_never_above_a_road_and_lies_close_under_its_edges),
        cmocka_unit_test(every_junction_is_level_and_clear_of_the_lattice),
        cmocka_unit_test(roads_keep_to_their_grades_and_no_sag_jolts),
        cmocka_unit_test(the_strait_has_one_straight_high_span_that_leads_somewhere),
        cmocka_unit_test(both_tiles_agree_on_a_gate_and_on_the_ground_beside_it),
        cmocka_unit_test(a_road_climbs_a_steep_slope_in_hairpins),
        cmocka_unit_test(a_home_town_on_a_plain_still_gets_a_steep_street),
        cmocka_unit_test(the_crest_of_a_steep_street_launches_a_fast_car_and_not_a_slow_one),
    };
    return cmocka_run_group_tests(tests, make_samples, free_samples);
}
