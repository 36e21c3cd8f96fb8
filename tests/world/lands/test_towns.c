// Street plans, before they are given heights. LAND_SEEDS=200 gives the long form.
#include "world/lands/towns/towns.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "sample.h"
#include "testing.h"
#include "world/lands/land_spec.h"

#define FAR_REGION 2197 // 9,000 km out

// A region with all its roads in plan. Those from `first_street` on were added by its towns.
typedef struct {
    Landform landform;
    LandRegion *region;
    RoadGraph *graph;
    int first_street; // node
} Sample;

static Sample *samples; // a list, in which home and a far region take turns

static int lay_out_samples(void **state G_GNUC_UNUSED)
{
    arrsetlen(samples, (size_t)(2 * sample_size(4)));
    list_each (sample, samples) {
        int number = (int)(sample - samples);
        uint64_t seed = (uint64_t)number / 2;
        sample->landform = number % 2 ? sample[-1].landform
                                      : home_choose_landform(&COAST_LAND.home, &COAST_LAND.landform,
                                                             &COAST_LAND.region.sites, seed);
        Vec2i coords =
            number % 2 ? (Vec2i){FAR_REGION, sample->landform.belt_phase.z} : (Vec2i){0, 0};
        LandRegion *region = sample->region =
            land_region_new(&sample->landform, &COAST_LAND.region, seed, coords);
        sample->graph = &region->graph;
        landmarks_reserve(COAST_LAND.landmarks, region);
        towns_add_main_roads(COAST_LAND.towns, region);
        roads_connect(COAST_LAND.roads, region);
        sample->first_street = (int)arrlen(region->graph.nodes);
        towns_add_streets(COAST_LAND.towns, region);
    }
    return 0;
}

static int free_samples(void **state G_GNUC_UNUSED)
{
    list_each (sample, samples)
        land_region_free(sample->region);
    arrfree(samples);
    return 0;
}

static Vec2 node_at(const Sample *sample, int node)
{
    return sample->graph->nodes[node].position;
}

static bool is_in(const TownSite *site, Vec2 position)
{
    return vec2_distance(site->centre, position) <= site->radius;
}

static bool is_home(const Sample *sample)
{
    return sample->region->sites && sample->region->sites[0].is_home;
}

static void expect(bool holds, const char *fault, const Sample *sample, Vec2 place)
{
    if (!holds)
        fail_msg("%s in seed %d at %.0f,%.0f", fault, (int)sample->region->seed, place.x, place.z);
}

TEST(streets_are_all_joined_and_cross_only_at_junctions)
{
    list_each (sample, samples) {
        const RoadGraph *graph = sample->graph;
        double *lengths;
        int *parts = graph_components(graph, &lengths), *near = NULL;
        AabbTree tree = graph_edge_tree(graph);
        graph_each_edge (edge, graph) {
            int from = graph->edges[edge].from, to = graph->edges[edge].to;
            Vec2 a = node_at(sample, from), b = node_at(sample, to);
            expect(parts[from] == parts[graph->edges[graph_next_edge(graph, 0)].from], "cut off",
                   sample, a);
            aabb_tree_query(&tree, aabb_spanning(a, b), GRAPH_MAX_NEIGHBOURS, &near);
            list_each (other, near) {
                int c = graph->edges[*other].from, d = graph->edges[*other].to;
                double share;
                if (c >= 0 && c != from && c != to && d != from && d != to)
                    expect(!segments_cross(a, b, node_at(sample, c), node_at(sample, d), &share),
                           "a crossing", sample, a);
            }
        }
        aabb_tree_free(&tree);
        arrfree(near);
        arrfree(parts);
        arrfree(lengths);
    }
}

TEST(no_junction_is_a_needle_and_no_bend_is_tight)
{
    const double least_angle = radians(38), least_radius = 6; // metres
    list_each (sample, samples) {
        const RoadGraph *graph = sample->graph;
        for (int node = sample->first_street; node < arrlen(graph->nodes); node++) {
            const int *edges = graph->nodes[node].edges;
            for (int i = 1; i < arrlen(edges); i++) {
                for (int j = 0; j < i; j++) {
                    double angle = acos(clamp(vec2_dot(graph_direction_from(graph, edges[i], node),
                                                       graph_direction_from(graph, edges[j], node)),
                                              -1, 1));
                    double length =
                        (graph_edge_length(graph, edges[i]) + graph_edge_length(graph, edges[j])) /
                        2;
                    expect(angle > least_angle, "a needle", sample, node_at(sample, node));
                    expect(arrlen(edges) > 2 || length > least_radius * (M_PI - angle),
                           "a tight bend", sample, node_at(sample, node));
                }
            }
        }
    }
}

TEST(junctions_are_dry_and_a_few_cars_apart)
{
    list_each (sample, samples) {
        GraphChain *chains = graph_chains(sample->graph);
        list_each (chain, chains) {
            int node = MAX(chain->nodes[0], arrlast(chain->nodes));
            if (node < sample->first_street ||
                sample->graph->edges[chain->edges[0]].profile.roundabout)
                continue;
            Vec2 place = node_at(sample, node);
            expect(chain->length > 27, "a short link", sample, place);
            expect(!terrain_is_wet(land_region_terrain(sample->region, place)), "a wet junction",
                   sample, place);
        }
        graph_chains_free(chains);
    }
}

TEST(streets_keep_to_their_sites_and_off_the_reserves)
{
    list_each (sample, samples) {
        graph_each_edge (edge, sample->graph) {
            const RoadProfile *profile = &sample->graph->edges[edge].profile;
            if (profile->kind != ROAD_STREET && profile->kind != ROAD_SERVICE)
                continue;
            Vec2 middle = graph_edge_point(sample->graph, edge, 0.5);
            bool has_site = false;
            list_each (site, sample->region->sites)
                has_site |= vec2_distance(site->centre, middle) < site->radius + 40;
            expect(has_site, "a stray street", sample, middle);
            list_each (reserve, sample->region->reserves)
                expect(polygon_distance(reserve->outline.corners, reserve->outline.count, middle) >
                           profile->width / 2,
                       "a street on a reserve", sample, middle);
        }
    }
}

TEST(roundabouts_are_whole_rings_that_run_anticlockwise)
{
    int bends = 0;
    list_each (sample, samples) {
        const RoadGraph *graph = sample->graph;
        for (int node = 0; node < arrlen(graph->nodes); node++) {
            Vec2 arms[2] = {0}; // back the way that traffic comes, and on
            int count = 0;
            list_each (edge, graph->nodes[node].edges) {
                if (graph->edges[*edge].profile.roundabout) {
                    arms[graph_leads_from(graph, *edge, node)] =
                        graph_direction_from(graph, *edge, node);
                    count++;
                }
            }
            expect(count == 0 || (count == 2 && vec2_cross(arms[0], arms[1]) > 0), "a broken ring",
                   sample, node_at(sample, node));
            bends += count > 0;
        }
    }
    assert_true(bends > 0);
}

TEST(home_is_large_and_has_every_kind_of_street)
{
    list_each (sample, samples) {
        if (!is_home(sample))
            continue;
        const RoadGraph *graph = sample->graph;
        const TownSite *home = sample->region->sites;
        double metres[ROAD_KIND_COUNT] = {0}, seafront = 0, steepest = 0;
        int arms[8] = {0}, signals = 0;
        graph_each_edge (edge, graph) {
            const RoadProfile *profile = &graph->edges[edge].profile;
            Vec2 from = graph_edge_point(graph, edge, 0), to = graph_edge_point(graph, edge, 1);
            double length = is_in(home, from) ? vec2_distance(from, to) : 0;
            metres[profile->kind] += length;
            seafront +=
                fmax(profile->pavements[0], profile->pavements[1]) == COAST_LAND.towns->promenade
                    ? length
                    : 0;
            if (length > 5 && profile->kind == ROAD_STREET)
                steepest = fmax(steepest, fabs(landform_height(&sample->landform, from) -
                                               landform_height(&sample->landform, to)) /
                                              length);
        }
        list_each (node, graph->nodes) {
            arms[MIN(arrlen(node->edges), 7)] += is_in(home, node->position);
            signals += is_in(home, node->position) && node->control == CONTROL_SIGNALS;
        }
        expect(metres[ROAD_STREET] + metres[ROAD_AVENUE] > 21000, "too few streets", sample,
               home->centre);
        expect(metres[ROAD_AVENUE] > 2000 && metres[ROAD_STREET] > metres[ROAD_AVENUE] &&
                   metres[ROAD_SERVICE] > 200,
               "no hierarchy", sample, home->centre);
        expect(seafront > 300, "no seafront", sample, home->centre);
        expect(steepest > 0.15, "no steep street", sample, home->centre);
        expect(arms[1] > 0 && arms[4] < arms[1] + arms[3], "too plain a grid", sample,
               home->centre);
        expect(signals > 0, "no signals", sample, home->centre);
    }
}

TEST(towns_have_names_of_their_own_and_every_street_has_one)
{
    list_each (sample, samples) {
        graph_each_edge (edge, sample->graph) {
            const RoadProfile *profile = &sample->graph->edges[edge].profile;
            expect(profile->name || profile->pavements[0] + profile->pavements[1] == 0, "no name",
                   sample, graph_edge_point(sample->graph, edge, 0));
        }
    }
    // The same sites, as if they stood in each of the regions round one.
    LandRegion region = *samples[0].region;
    Tile tile = {0};
    for (int i = 0; i < 9; i++) {
        region.coords = (Vec2i){i % 3 - 1, i / 3 - 1};
        towns_describe(COAST_LAND.towns, &region, &tile);
    }
    assert_int_equal(arrlen(tile.towns), 9 * arrlen(region.sites));
    list_each (town, tile.towns) {
        assert_null(strchr(town->name, '*'));
        for (const Town *other = tile.towns; other < town; other++)
            assert_string_not_equal(town->name, other->name);
    }
    arrfree(tile.towns);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streets_are_all_joined_and_cross_only_at_junctions),
        cmocka_unit_test(no_junction_is_a_needle_and_no_bend_is_tight),
        cmocka_unit_test(junctions_are_dry_and_a_few_cars_apart),
        cmocka_unit_test(streets_keep_to_their_sites_and_off_the_reserves),
        cmocka_unit_test(roundabouts_are_whole_rings_that_run_anticlockwise),
        cmocka_unit_test(home_is_large_and_has_every_kind_of_street),
        cmocka_unit_test(towns_have_names_of_their_own_and_every_street_has_one),
    };
    return cmocka_run_group_tests(tests, lay_out_samples, free_samples);
}
