#include <assert.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "core/random.h"
#include "testing.h"
#include "world/bridges/decks.h"
#include "world/model/road_surface.h"
#include "world/network/network.h"

#define SCRIBBLES 60

static const Aabb BOUNDS = {{-300, -300}, {300, 300}};
static const GraphEdge STREET = {
    .profile = {.kind = ROAD_STREET, .width = 7, .lanes = {1, 1}, .pavements = {2, 2}}};
static const GraphEdge ONE_WAY = {
    .profile = {.kind = ROAD_AVENUE, .width = 7, .lanes = {2, 0}, .pavements = {2, 2}}};
static const GraphEdge MOTORWAY = {.profile = {.kind = ROAD_MOTORWAY, .width = 8, .lanes = {2, 0}}};

#define ADD_WAY(graph, model, ...)                                                                 \
    add_way(graph, model, (Vec2[]){__VA_ARGS__}, sizeof(Vec2[]){__VA_ARGS__} / sizeof(Vec2))

// Points in the same place are one node.
static int node_at(RoadGraph *graph, Vec2 position)
{
    for (int node = 0; node < arrlen(graph->nodes); node++)
        if (vec2_distance(graph->nodes[node].position, position) == 0)
            return node;
    return graph_add_node(graph, position);
}

static void add_way(RoadGraph *graph, GraphEdge model, const Vec2 *points, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        model.from = node_at(graph, points[i - 1]);
        model.to = node_at(graph, points[i]);
        graph_add_edge(graph, model);
    }
}

static GraphEdge on_layer(GraphEdge edge, int layer)
{
    edge.layer = layer;
    edge.structure = layer > 0 ? STRUCTURE_BRIDGE : layer < 0 ? STRUCTURE_TUNNEL : STRUCTURE_NONE;
    return edge;
}

// Frees the graph and the walls. The tile is empty if the graph is refused.
static Tile build_among(RoadGraph *graph, Walls walls)
{
    RoadNetwork network;
    Tile tile = {0};
    walls_finish(&walls);
    road_network_build(&network, graph, &walls, BOUNDS, false, NULL);
    road_network_fill(&network, &tile);
    tile_finish(&tile);
    road_network_free(&network);
    walls_free(&walls);
    graph_free(graph);
    return tile;
}

static Tile build(RoadGraph *graph)
{
    return build_among(graph, (Walls){0});
}

static const Road *road_near(const Tile *tile, Vec2 position)
{
    const Road *nearest = tile->roads;
    list_each (road, tile->roads)
        if (polyline_distance(road->points, position) <
            polyline_distance(nearest->points, position))
            nearest = road;
    assert(nearest);
    return nearest;
}

static int count_junctions(const Tile *tile, int arms)
{
    int count = 0;
    list_each (junction, tile->junctions)
        count += arrlen(junction->arms) == arms;
    return count;
}

// The least radius of any bend, in metres.
static double tightest_bend(const Road *road)
{
    double least = INFINITY;
    for (const Vec2 *at = road->points + 1; at < &arrlast(road->points); at++) {
        Vec2 before = vec2_sub(at[0], at[-1]), after = vec2_sub(at[1], at[0]);
        double turn = fabs(angle_between(vec2_heading(before), vec2_heading(after)));
        least = fmin(least, fmin(vec2_length(before), vec2_length(after)) / turn);
    }
    return least;
}

static double highest_point(const Tile *tile)
{
    double highest = 0;
    list_each (road, tile->roads)
        list_each (height, road->heights)
            highest = fmax(highest, *height);
    return highest;
}

// ---- What holds for every network

static void assert_road_is_sound(const Tile *tile, const Road *road)
{
    const Junction *from = tile_junction(tile, road->from), *to = tile_junction(tile, road->to);
    assert_true(from != to && road->lanes[0] + road->lanes[1] > 0);
    assert_true(vec2_distance(from->position, road->points[0]) == 0);
    assert_true(vec2_distance(to->position, arrlast(road->points)) == 0);
    assert_true(fabs(road_height_at(road, 0) - from->height) < 1e-9);
    assert_true(fabs(road_height_at(road, road->length) - to->height) < 1e-6);
    for (int i = 1; i < arrlen(road->points); i++) {
        double run = vec2_distance(road->points[i - 1], road->points[i]);
        assert_true(run > 0.01);
        assert_true(!road->heights ||
                    fabs(road->heights[i] - road->heights[i - 1]) <= 0.25 * run + 0.01);
    }
}

static void assert_no_level_crossing(const Road *a, const Road *b)
{
    for (int i = 1; i < arrlen(a->points); i++)
        for (int j = 1; j < arrlen(b->points); j++) {
            const Vec2 *p = &a->points[i - 1], *q = &b->points[j - 1];
            double s, t;
            if (!segments_cross(p[0], p[1], q[0], q[1], &s) ||
                !segments_cross(q[0], q[1], p[0], p[1], &t))
                continue;
            Vec2 place = vec2_lerp(p[0], p[1], s);
            double apart = (a->heights ? lerp(a->heights[i - 1], a->heights[i], s) : 0) -
                           (b->heights ? lerp(b->heights[j - 1], b->heights[j], t) : 0);
            assert_true(fabs(apart) >= 5.2 || vec2_distance(place, a->points[0]) < a->width ||
                        vec2_distance(place, arrlast(a->points)) < a->width);
        }
}

// Whoever drives along a road can get back to where it starts.
static void assert_no_trap(const Tile *tile, const Road *road)
{
    bool *seen = g_new0(bool, arrlenu(tile->junctions) + 1);
    bool reversed = road->lanes[0] == 0;
    int *waiting = NULL;
    arrput(waiting, (reversed ? road->from : road->to).number);
    while (arrlen(waiting) > 0) {
        const Junction *junction = &tile->junctions[arrpop(waiting)];
        list_each (arm, junction->arms) {
            const Road *out = tile_road(tile, arm->road.id);
            int next = (arm->road.reversed ? out->from : out->to).number;
            if (out->lanes[arm->road.reversed] > 0 && !seen[next]) {
                seen[next] = true;
                arrput(waiting, next);
            }
        }
    }
    assert_true(seen[(reversed ? road->to : road->from).number]);
    arrfree(waiting);
    g_free(seen);
}

// Also frees the tile.
static void check_and_free(Tile *tile)
{
    list_each (road, tile->roads) {
        assert_road_is_sound(tile, road);
        assert_no_trap(tile, road);
        for (const Road *other = tile->roads; other < road; other++)
            if (aabb_touches(road->bounds, other->bounds))
                assert_no_level_crossing(road, other);
    }
    tile_free(tile);
}

// ---- Tidying

TEST(ways_are_clipped_and_joined_end_to_end)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {-900, 0}, {-50, 0}, {0, 0});
    ADD_WAY(&graph, STREET, {900, 0}, {0, 0});
    Tile tile = build(&graph);
    assert_int_equal(arrlen(tile.roads), 1);
    const Road *road = road_near(&tile, (Vec2){0, 0});
    assert_int_equal(arrlen(road->points), 2);
    assert_near(road->length, 600, 0.01);
    assert_null(road->heights);
    check_and_free(&tile);
}

TEST(twins_and_stubs_go_and_close_junctions_become_one)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {-200, 0}, {0, 0}, {3, 0}, {100, 0}, {200, 0});
    ADD_WAY(&graph, STREET, {3, 0}, {100, 0});
    ADD_WAY(&graph, STREET, {0, 0}, {0, -100});
    ADD_WAY(&graph, STREET, {3, 0}, {3, 100});
    ADD_WAY(&graph, STREET, {100, 0}, {100, 6});
    Tile tile = build(&graph);
    assert_int_equal(arrlen(tile.roads), 4);
    assert_int_equal(count_junctions(&tile, 4), 1);
    check_and_free(&tile);
}

TEST(roads_that_cross_on_one_level_get_a_junction)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {-200, 0}, {200, 0});
    ADD_WAY(&graph, STREET, {-50, -100}, {-50, 100}, {50, 100}, {50, -100});
    Tile tile = build(&graph);
    assert_int_equal(count_junctions(&tile, 4), 2);
    check_and_free(&tile);
}

TEST(a_ring_is_split_and_its_corners_are_rounded)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {0, 0}, {80, 0}, {80, 80}, {0, 80}, {0, 0});
    Tile tile = build(&graph);
    assert_int_equal(arrlen(tile.roads), 2);
    list_each (road, tile.roads)
        assert_true(tightest_bend(road) > 5);
    assert_true(polyline_distance(road_near(&tile, (Vec2){40, 0})->points, (Vec2){40, 0}) < 0.1);
    check_and_free(&tile);
}

TEST(a_roundabout_of_few_points_becomes_a_circle)
{
    RoadGraph graph = {0};
    GraphEdge ring = ONE_WAY;
    ring.profile.roundabout = true;
    ADD_WAY(&graph, ring, {20, 0}, {0, -20}, {-20, 0}, {0, 20}, {20, 0});
    ADD_WAY(&graph, STREET, {20, 0}, {200, 0});
    ADD_WAY(&graph, STREET, {-20, 0}, {-200, 0});
    Tile tile = build(&graph);
    double length = 0;
    list_each (road, tile.roads)
        length += road->roundabout ? road->length : 0;
    assert_near(length, TAU * 20, 1);
    check_and_free(&tile);
}

// ---- Room

TEST(a_cut_motorway_turns_round_and_its_carriageways_keep_apart)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, MOTORWAY, {-900, 3}, {900, 3});
    ADD_WAY(&graph, MOTORWAY, {900, -3}, {-900, -3});
    Tile tile = build(&graph);
    assert_int_equal(count_junctions(&tile, 1), 0);
    list_each (road, tile.roads) {
        assert_true(road->lanes[0] == 0 || road->lanes[1] == 0);
        assert_true(polyline_distance(road->points, (Vec2){0, 0}) >= road->width / 2);
        assert_true(tightest_bend(road) > 5);
    }
    check_and_free(&tile);
}

TEST(a_dual_carriageway_has_pavements_only_on_the_outside)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, ONE_WAY, {-200, 0}, {-170, 7}, {170, 7}, {200, 0});
    ADD_WAY(&graph, ONE_WAY, {200, 0}, {170, -7}, {-170, -7}, {-200, 0});
    ADD_WAY(&graph, STREET, {200, 0}, {290, 0});
    ADD_WAY(&graph, STREET, {-200, 0}, {-290, 0});
    Tile tile = build(&graph);
    const Road *road = road_near(&tile, (Vec2){0, 7});
    bool reversed = road->lanes[0] == 0;
    assert_true(road->pavements[reversed] == 2 && road->pavements[!reversed] == 0);
    check_and_free(&tile);
}

TEST(a_street_between_close_walls_is_narrowed_but_two_cars_can_pass)
{
    RoadGraph graph = {0};
    Walls walls = {0};
    ADD_WAY(&graph, STREET, {-100, 0}, {100, 0});
    walls_add(&walls, (Vec2[]){{-100, 3}, {100, 3}, {100, 20}, {-100, 20}}, 4);
    Tile tile = build_among(&graph, walls);
    const Road *road = road_near(&tile, (Vec2){0, 0});
    assert_near(road->width, 5.5, 0.01);
    assert_true(road->pavements[0] < 1 && road->pavements[1] == 2);
    check_and_free(&tile);
}

// ---- Levels

TEST(a_bridge_clears_a_road_that_stays_on_the_ground_and_its_ramps_are_smooth)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {0, -200}, {0, 200});
    ADD_WAY(&graph, STREET, {-250, 0}, {-10, 0});
    ADD_WAY(&graph, on_layer(STREET, 1), {-10, 0}, {10, 0});
    ADD_WAY(&graph, STREET, {10, 0}, {250, 0});
    Tile tile = build(&graph);
    const Road *road = road_near(&tile, (Vec2){100, 0});
    assert_int_equal(arrlen(road->bridges), 1);
    assert_true(road_height_at(road, 250 - 5.5) >= 5.5 && road_height_at(road, 250 + 5.5) >= 5.5);
    assert_true(road_height_at(road, 150) == 0);
    assert_null(road_near(&tile, (Vec2){0, 100})->heights);
    for (int along = 3; along < 497; along++)
        assert_true(fabs(road_height_at(road, along - 3) - 2 * road_height_at(road, along) +
                         road_height_at(road, along + 3)) < 3 * 0.04);
    check_and_free(&tile);
}

TEST(a_ramp_makes_room_for_its_parapet_beside_a_roundabout)
{
    RoadGraph graph = {0};
    GraphEdge ring = ONE_WAY;
    ring.profile.roundabout = true;
    ADD_WAY(&graph, STREET, {0, -200}, {0, 200});
    ADD_WAY(&graph, on_layer(STREET, 1), {-10, 0}, {10, 0});
    ADD_WAY(&graph, STREET, {-250, 0}, {-10, 0});
    ADD_WAY(&graph, STREET, {10, 0}, {250, 0});
    ADD_WAY(&graph, ring, {40, 7.4}, {32, 15.4}, {40, 23.4}, {48, 15.4}, {40, 7.4});
    ADD_WAY(&graph, STREET, {40, 23.4}, {40, 200});
    Tile tile = build(&graph);
    const Road *ramp = road_near(&tile, (Vec2){100, 0});
    bool runs_west = ramp->points[0].x > 0;
    assert_true(ramp->pavements[runs_west] == 0 && ramp->pavements[!runs_west] == 2);
    list_each (road, tile.roads)
        list_each (point, road->points)
            if (road->roundabout)
                assert_true(polyline_distance(ramp->points, *point) >=
                            (ramp->width + road->width) / 2 + DECK_MARGIN);
    check_and_free(&tile);
}

TEST(a_ramp_ends_before_a_junction_that_it_would_barely_raise)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {0, -200}, {0, 200});
    ADD_WAY(&graph, on_layer(STREET, 1), {-10, 0}, {10, 0});
    ADD_WAY(&graph, STREET, {-250, 0}, {-10, 0});
    ADD_WAY(&graph, STREET, {10, 0}, {68, 0}, {250, 0});
    ADD_WAY(&graph, STREET, {68, -200}, {68, 0}, {68, 200});
    Tile tile = build(&graph);
    list_each (junction, tile.junctions)
        assert_true(junction->height < ROAD_RAISED);
    assert_true(highest_point(&tile) > 5.5);
    check_and_free(&tile);
}

TEST(layers_stack)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {0, -200}, {0, 200});
    ADD_WAY(&graph, on_layer(STREET, 1), {-250, 0}, {250, 0});
    ADD_WAY(&graph, on_layer(STREET, 2), {-200, -196}, {200, 204});
    Tile tile = build(&graph);
    assert_int_equal(arrlen(tile.roads), 3);
    assert_between(highest_point(&tile), 11, 12);
    check_and_free(&tile);
}

TEST(a_crossing_with_no_room_for_ramps_becomes_a_junction)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {0, -200}, {0, 14}, {0, 200});
    ADD_WAY(&graph, on_layer(STREET, 1), {-200, 0}, {14, 0});
    ADD_WAY(&graph, STREET, {0, 14}, {14, 0}, {200, 0});
    Tile tile = build(&graph);
    assert_int_equal(count_junctions(&tile, 4), 1);
    check_and_free(&tile);
}

// Two streets 400 m apart, which a tunnel joins, and perhaps a road on the ground too.
static Tile build_tunnel(double half_length, bool has_other_way)
{
    RoadGraph graph = {0};
    for (int side = -1; side <= 1; side += 2) {
        ADD_WAY(&graph, STREET, {side * 200, -280}, {side * 200, 0}, {side * 200, 200},
                {side * 200, 280});
        ADD_WAY(&graph, STREET, {side * 200, 0}, {side * half_length, 0});
    }
    ADD_WAY(&graph, on_layer(STREET, -1), {-half_length, 0}, {half_length, 0});
    ADD_WAY(&graph, STREET, {0, -120}, {0, 120});
    if (has_other_way)
        ADD_WAY(&graph, STREET, {-200, 200}, {200, 200});
    return build(&graph);
}

TEST(a_tunnel_is_kept_under_a_bridge_if_it_is_short_or_the_only_way)
{
    static const struct {
        double half_length;
        bool has_other_way, kept;
    } CASES[] = {{15, true, true}, {120, true, false}, {120, false, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Tile tile = build_tunnel(CASES[i].half_length, CASES[i].has_other_way);
        const Road *over = road_near(&tile, (Vec2){0, 100});
        assert_int_equal(over->bridges != NULL, CASES[i].kept);
        assert_int_equal(road_near(&tile, (Vec2){150, 0})->length > 399, CASES[i].kept);
        check_and_free(&tile);
    }
}

// ---- Controls and limits

TEST(a_signal_before_a_junction_controls_its_whole_cluster)
{
    RoadGraph graph = {0};
    ADD_WAY(&graph, STREET, {-200, 0}, {-20, 0}, {0, 0}, {14, 0}, {150, 0}, {250, 0});
    ADD_WAY(&graph, STREET, {0, 0}, {0, -100});
    ADD_WAY(&graph, STREET, {14, 0}, {14, 100});
    ADD_WAY(&graph, STREET, {150, 0}, {150, 100});
    int signal = node_at(&graph, (Vec2){-20, 0});
    graph.nodes[signal].control = CONTROL_SIGNALS;
    Tile tile = build(&graph);
    const Road *link = road_near(&tile, (Vec2){7, 0});
    const Junction *a = tile_junction(&tile, link->from), *b = tile_junction(&tile, link->to);
    list_each (junction, tile.junctions)
        assert_int_equal(junction->control == CONTROL_SIGNALS, junction == a || junction == b);
    assert_true(vec2_dot(a->signal_axis, b->signal_axis) > 0.999);
    assert_int_equal(a->signal_offset, b->signal_offset);
    check_and_free(&tile);
}

TEST(a_dense_tangle_is_refused)
{
    RoadGraph graph = {0};
    for (int i = 0; i < 400; i++)
        ADD_WAY(&graph, STREET, {i % 97, 1}, {i % 89, 99});
    Tile tile = build(&graph);
    assert_null(tile.roads);
    tile_free(&tile);
}

TEST(a_mesh_of_roads_that_share_no_nodes_is_refused)
{
    RoadGraph graph = {0};
    for (int i = -280; i < 280; i += 5)
        for (int j = -280; j < 280; j += 70) {
            ADD_WAY(&graph, STREET, {i + 2, j}, {i + 2, j + 70});
            ADD_WAY(&graph, STREET, {j, i + 2}, {j + 70, i + 2});
        }
    Tile tile = build(&graph);
    assert_null(tile.roads);
    tile_free(&tile);
}

static void add_scribble(RoadGraph *graph, Random *random)
{
    GraphEdge models[] = {STREET, STREET, ONE_WAY, MOTORWAY};
    GraphEdge model = models[random_int(random, 0, 3)];
    model = on_layer(model, random_int(random, 0, 2) == 0 ? random_int(random, -1, 2) : 0);
    model.profile.roundabout = model.profile.lanes[1] == 0 && random_int(random, 0, 9) == 0;
    Vec2 points[6];
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        int step = i == 0 ? 320 : random_int(random, 0, 3) == 0 ? 6 : 130;
        points[i] = i == 0 ? (Vec2){0} : points[i - 1];
        points[i].x += random_int(random, -step, step);
        points[i].z += random_int(random, -step, step);
        if (i == 0 && graph->nodes && random_int(random, 0, 1))
            points[i] = graph->nodes[random_int(random, 0, (int)arrlen(graph->nodes) - 1)].position;
    }
    add_way(graph, model, points, G_N_ELEMENTS(points));
}

TEST(any_scribble_makes_a_sound_network)
{
    int roads = 0;
    for (int seed = 0; seed < SCRIBBLES; seed++) {
        Random random = random_at((uint64_t)seed, 0, 0, 0);
        RoadGraph graph = {0};
        for (int i = 0; i <= seed % 12; i++)
            add_scribble(&graph, &random);
        Tile tile = build(&graph);
        roads += (int)arrlen(tile.roads);
        check_and_free(&tile);
    }
    assert_true(roads > 10 * SCRIBBLES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ways_are_clipped_and_joined_end_to_end),
        cmocka_unit_test(twins_and_stubs_go_and_close_junctions_become_one),
        cmocka_unit_test(roads_that_cross_on_one_level_get_a_junction),
        cmocka_unit_test(a_ring_is_split_and_its_corners_are_rounded),
        cmocka_unit_test(a_roundabout_of_few_points_becomes_a_circle),
        cmocka_unit_test(a_cut_motorway_turns_round_and_its_carriageways_keep_apart),
        cmocka_unit_test(a_dual_carriageway_has_pavements_only_on_the_outside),
        cmocka_unit_test(a_street_between_close_walls_is_narrowed_but_two_cars_can_pass),
        cmocka_unit_test(a_bridge_clears_a_road_that_stays_on_the_ground_and_its_ramps_are_smooth),
        cmocka_unit_test(a_ramp_makes_room_for_its_parapet_beside_a_roundabout),
        cmocka_unit_test(a_ramp_ends_before_a_junction_that_it_would_barely_raise),
        cmocka_unit_test(layers_stack),
        cmocka_unit_test(a_crossing_with_no_room_for_ramps_becomes_a_junction),
        cmocka_unit_test(a_tunnel_is_kept_under_a_bridge_if_it_is_short_or_the_only_way),
        cmocka_unit_test(a_signal_before_a_junction_controls_its_whole_cluster),
        cmocka_unit_test(a_dense_tangle_is_refused),
        cmocka_unit_test(a_mesh_of_roads_that_share_no_nodes_is_refused),
        cmocka_unit_test(any_scribble_makes_a_sound_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
