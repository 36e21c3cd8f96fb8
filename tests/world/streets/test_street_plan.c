#include "core/list.h"
#include "core/random.h"
#include "testing.h"
#include "world/model/road_surface.h"
#include "world/streets/street_planner.h"
#include "world/streets/stripes.h"

#define EVERYWHERE aabb_around((Vec2){0}, 1000)

static const Road STREET = {.width = 8, .lane_width = 3.5, .lanes = {1, 1}, .pavements = {2, 2}};

static FeatureId junction_at(Tile *tile, Vec2 position)
{
    list_each (junction, tile->junctions)
        if (vec2_distance(junction->position, position) == 0)
            return junction->id;
    Junction junction = {.id.number = (int)arrlen(tile->junctions), .position = position};
    arrput(tile->junctions, junction);
    return junction.id;
}

static Road *add_road(Tile *tile, Road road, Vec2 from, Vec2 to)
{
    road.id.number = (int)arrlen(tile->roads);
    road.from = junction_at(tile, from);
    road.to = junction_at(tile, to);
    arrput(road.points, from);
    arrput(road.points, to);
    arrput(tile->roads, road);
    return &arrlast(tile->roads);
}

static Tile crossroads(void)
{
    Tile tile = {0};
    for (int i = 0; i < 4; i++)
        add_road(&tile, STREET, (Vec2){0}, vec2_scale(vec2_from_heading(i * M_PI_2), 100));
    tile_finish(&tile);
    return tile;
}

// Bent roads of any kind and width that leave the origin at any angles, and end or join up.
static Tile random_star(uint64_t seed)
{
    Random random = {seed};
    Tile tile = {0};
    int count = random_int(&random, 2, 6);
    for (int i = 0; i < count; i++) {
        Road style = STREET;
        style.kind = (RoadKind)random_int(&random, 0, ROAD_KIND_COUNT - 1);
        style.width = random_real(&random, 4, 15);
        style.lanes[1] = random_int(&random, 0, 2);
        style.pavements[0] = random_int(&random, 0, 4);
        Pose out = {.heading = TAU * (i + random_real(&random, 0, 0.9)) / count};
        Vec2 end = pose_point(out, 90, random_real(&random, -30, 30));
        Road *road = add_road(&tile, style, (Vec2){0}, end);
        Vec2 bend = pose_point(out, random_real(&random, 5, 60), 0);
        arrins(road->points, 1, bend);
    }
    tile_finish(&tile);
    return tile;
}

static StreetPlan plan_of(const Tile *tile, Aabb area, StreetDetail detail, bool keeps_left)
{
    StreetRoad *roads = NULL;
    street_roads_in_tile(tile, area, &roads);
    StreetPlan plan = street_plan_new(roads, area, detail, (PaintCustoms){keeps_left});
    arrfree(roads);
    return plan;
}

static StreetPlan finished_plan(Tile *tile)
{
    tile_finish(tile);
    return plan_of(tile, EVERYWHERE, STREETS_KERBED, false);
}

static ConvexPolygon outline_of(const TarmacPiece *piece)
{
    ConvexPolygon outline = {.count = piece->count};
    for (int i = 0; i < piece->count; i++)
        outline.corners[i] = piece->corners[i].position;
    return outline;
}

// Metres to the nearest piece, negative inside it.
static double tarmac_distance(const StreetPlan *plan, Vec2 point)
{
    double least = INFINITY;
    list_each (piece, plan->tarmac) {
        ConvexPolygon outline = outline_of(piece);
        least = fmin(least, polygon_distance(outline.corners, outline.count, point));
    }
    return least;
}

static bool is_pavement(const StreetPlan *plan, Vec2 point)
{
    list_each (piece, plan->pavements) {
        Vec2 corners[] = {piece->kerb[0].position, piece->back[0], piece->back[1],
                          piece->kerb[1].position};
        if (polygon_contains(corners, 4, point))
            return true;
    }
    return false;
}

// The share of a line that has paint on it.
static double painted_share(const StreetPlan *plan, Vec2 from, Vec2 to)
{
    const int samples = 200;
    PaintStripe *stripes = NULL;
    list_each (piece, plan->tarmac)
        street_stripes(piece, &stripes);
    int painted = 0;
    for (int i = 0; i < samples; i++) {
        bool hit = false;
        list_each (stripe, stripes)
            hit |= polygon_contains(stripe->outline.corners, stripe->outline.count,
                                    vec2_lerp(from, to, (i + 0.5) / samples));
        painted += hit;
    }
    arrfree(stripes);
    return (double)painted / samples;
}

TEST(corners_are_rounded_and_dead_ends_have_room_to_turn)
{
    Tile tile = crossroads();
    StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
    assert_true(tarmac_distance(&plan, (Vec2){4.9, 5}) <= 0);
    assert_true(is_pavement(&plan, (Vec2){5.5, 5.6}));
    assert_true(is_pavement(&plan, (Vec2){-5, 50}));
    assert_false(is_pavement(&plan, (Vec2){-6.1, 50}));
    assert_true(tarmac_distance(&plan, (Vec2){100 + TURNING_RADIUS - 0.2, 0.1}) <= 0);
    assert_true(is_pavement(&plan, (Vec2){100 + TURNING_RADIUS + 1, 0.1}));
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_driveway_that_slants_off_the_outside_of_a_bend_leaves_no_slit)
{
    Tile tile = {0};
    add_road(&tile, STREET, (Vec2){0}, (Vec2){10, 100});
    add_road(&tile, STREET, (Vec2){0}, (Vec2){10, -100});
    add_road(&tile, (Road){.kind = ROAD_SERVICE, .width = 3}, (Vec2){0}, (Vec2){-40, -50});
    tile_finish(&tile);
    StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
    assert_true(tarmac_distance(&plan, (Vec2){-3.7, 0}) <= 0);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_stop_line_crosses_the_lanes_that_lead_in_and_the_junction_is_bare)
{
    Tile tile = crossroads();
    tile.junctions->arms[2].entry = ENTRY_SIGNAL;
    double line = tile.junctions->arms[2].stop_line - 0.5, zebra = 4 + CROSSING_START + 1;
    for (int left = 0; left < 2; left++) {
        StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, left);
        assert_near(painted_share(&plan, (Vec2){0.2, line}, (Vec2){3.4, line}), !left, 0);
        assert_near(painted_share(&plan, (Vec2){-0.2, line}, (Vec2){-3.4, line}), left, 0);
        assert_near(painted_share(&plan, (Vec2){-3, zebra}, (Vec2){3, zebra}), 0.54, 0.03);
        assert_near(painted_share(&plan, (Vec2){0, -6.5}, (Vec2){0, 6.5}), 0, 0);
        assert_near(painted_share(&plan, (Vec2){0, 20}, (Vec2){0, 84}), DASH_LENGTH / DASH_PERIOD,
                    0.04);
        street_plan_free(&plan);
    }
    tile_free(&tile);
}

TEST(lines_lie_between_lanes_that_are_unequal_each_way)
{
    Tile tile = {0};
    add_road(&tile, (Road){.width = 12, .lane_width = 3.5, .lanes = {2, 1}}, (Vec2){0},
             (Vec2){200, 0});
    tile_finish(&tile);
    for (int side = -1; side <= 1; side += 2) {
        StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_PAINTED, side < 0);
        double dashes = side * 1.75, solid = -dashes + 0.16;
        assert_near(painted_share(&plan, (Vec2){20, solid}, (Vec2){180, solid}), 1, 0);
        assert_near(painted_share(&plan, (Vec2){20, dashes}, (Vec2){180, dashes}), 0.4, 0.04);
        assert_near(painted_share(&plan, (Vec2){20, 0}, (Vec2){180, 0}), 0, 0);
        street_plan_free(&plan);
    }
    tile_free(&tile);
}

TEST(roads_that_cross_share_their_tarmac_only_on_one_level)
{
    for (int height = 0; height <= 6; height += 6) {
        Tile tile = {0};
        add_road(&tile, STREET, (Vec2){-100, 0}, (Vec2){100, 0});
        Road *other = add_road(&tile, STREET, (Vec2){0, -100}, (Vec2){0, 100});
        arrput(other->heights, height / 2.0);
        arrput(other->heights, height * 1.5);
        tile_finish(&tile);
        StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
        assert_int_equal(is_pavement(&plan, (Vec2){0.1, 5}), height > 0);
        assert_int_equal(painted_share(&plan, (Vec2){-5, 0}, (Vec2){5, 0}) > 0, height > 0);
        list_each (piece, plan.pavements) {
            StreetPoint point = piece->kerb[0];
            if (point.height > 0 && fabs(point.position.z) < 90)
                assert_near(point.height, road_surface_at(&tile.roads[1], point.position).height,
                            0.01);
        }
        street_plan_free(&plan);
        tile_free(&tile);
    }
}

TEST(at_any_junction_kerbs_bound_the_tarmac_and_pavements_keep_off_it)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        Tile tile = random_star(seed);
        StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
        list_each (piece, plan.pavements) {
            Vec2 from = piece->kerb[0].position, to = piece->kerb[1].position;
            Vec2 middle = vec2_lerp(from, to, 0.5),
                 back = vec2_lerp(piece->back[0], piece->back[1], 0.5);
            assert_between(tarmac_distance(&plan, middle), -0.15, 0.01);
            assert_between(tarmac_distance(&plan, vec2_lerp(middle, back, 0.5)), -0.02, 5);
        }
        Random random = {seed};
        for (int i = 0; i < 300; i++) {
            Vec2 point = pose_point((Pose){.heading = i}, random_real(&random, 0, 40), 0);
            list_each (road, tile.roads) {
                RoadPoint on = road_surface_at(road, point);
                if (!on.beyond_end && on.distance < road->width / 2 - 0.2)
                    assert_between(tarmac_distance(&plan, point), -INFINITY, 1e-6);
            }
        }
        street_plan_free(&plan);
        tile_free(&tile);
    }
}

// Adds its square metres of tarmac and its metres of kerb, and frees it.
static void measure(StreetPlan plan, double totals[2])
{
    list_each (piece, plan.tarmac) {
        ConvexPolygon outline = outline_of(piece);
        totals[0] += polygon_area(outline.corners, outline.count);
    }
    list_each (piece, plan.pavements)
        totals[1] += vec2_distance(piece->kerb[0].position, piece->kerb[1].position);
    street_plan_free(&plan);
}

TEST(the_plans_of_neighbouring_areas_add_up_to_the_whole)
{
    const double side = 37;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Tile tile = random_star(seed);
        double whole[2] = {0}, sum[2] = {0};
        measure(plan_of(&tile, EVERYWHERE, STREETS_KERBED, false), whole);
        for (int x = -4; x < 4; x++) {
            for (int z = -4; z < 4; z++) {
                Aabb area = {{x * side, z * side}, {(x + 1) * side, (z + 1) * side}};
                measure(plan_of(&tile, area, STREETS_KERBED, false), sum);
            }
        }
        for (int i = 0; i < 2; i++)
            assert_near(sum[i], whole[i], 0.01);
        tile_free(&tile);
    }
}

TEST(a_distant_curve_takes_fewer_pieces_and_stays_in_place)
{
    Tile tile = {0};
    Road *road = add_road(&tile, STREET, (Vec2){0, -200}, (Vec2){200, 0});
    for (int i = 1; i < 90; i++)
        arrins(road->points, i, vec2_scale(vec2_from_heading(radians(i)), 200));
    tile_finish(&tile);
    StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_PLAIN, false);
    assert_in_range(arrlen(plan.tarmac), 2, 12);
    list_each (point, road->points)
        assert_between(tarmac_distance(&plan, *point), -4, 0.1);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_heap_of_tiny_and_repeated_roads_gives_finite_pieces)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        Tile tile = {0};
        double step = pow(10, (int)(seed % 5) - 3);
        for (int i = 0; i < 30; i++) {
            int from = random_int(&random, 0, 15), to = (from + random_int(&random, 1, 15)) % 16;
            Vec2i cells[] = {{from % 4, from / 4}, {to % 4, to / 4}};
            Road style = STREET;
            style.kind = (RoadKind)random_int(&random, 0, ROAD_KIND_COUNT - 1);
            style.width = random_int(&random, 3, 6);
            add_road(&tile, style, (Vec2){cells[0].x * step, cells[0].z * step},
                     (Vec2){cells[1].x * step, cells[1].z * step});
        }
        tile_finish(&tile);
        for (StreetDetail detail = STREETS_PLAIN; detail <= STREETS_KERBED; detail++) {
            StreetPlan plan = plan_of(&tile, EVERYWHERE, detail, false);
            list_each (piece, plan.tarmac)
                for (int i = 0; i < piece->count; i++)
                    assert_between(vec2_length(piece->corners[i].position) +
                                       vec2_length(piece->paint_at[i]),
                                   0, 120);
            list_each (piece, plan.pavements)
                assert_between(vec2_length(piece->back[0]) + vec2_length(piece->back[1]), 0, 120);
            street_plan_free(&plan);
        }
        tile_free(&tile);
    }
}

TEST(a_road_as_thin_as_a_kerb_keeps_its_pavements_to_its_square_ends)
{
    Tile tile = {0};
    add_road(&tile, (Road){.width = 0.2, .pavements = {2, 2}}, (Vec2){0}, (Vec2){50, 0});
    arrfree(tile.junctions);
    tile_finish(&tile);
    StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
    assert_true(is_pavement(&plan, (Vec2){0.5, 1}) && is_pavement(&plan, (Vec2){49.5, -1}));
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(paint_far_along_a_road_has_coordinates_that_a_float_can_hold)
{
    Tile tile = {0};
    add_road(&tile, STREET, (Vec2){-900000, 0}, (Vec2){900000, 0});
    tile_finish(&tile);
    StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
    list_each (piece, plan.tarmac)
        assert_between(piece->paint_at[0].z, 0, 100);
    assert_near(painted_share(&plan, (Vec2){-80, 0}, (Vec2){80, 0}), DASH_LENGTH / DASH_PERIOD,
                0.04);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_thousand_roads_on_one_spot_are_bare_tarmac)
{
    Tile tile = {0};
    for (int i = 0; i < 1000; i++) {
        Vec2 end = vec2_scale(vec2_from_heading(i), 40);
        add_road(&tile, STREET, vec2_scale(end, -1), end);
    }
    tile_finish(&tile);
    StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
    assert_null(plan.pavements);
    assert_true(tarmac_distance(&plan, (Vec2){20, 20}) < 0);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_stop_line_of_any_length_is_painted_from_end_to_end)
{
    for (int decimetres = 5; decimetres < 120; decimetres += 7) {
        Vec2 from = {3, 4}, to = {3 + decimetres / 10.0, 4};
        StreetPlan plan = {0};
        arrput(plan.tarmac, street_stop_line(from, to));
        assert_near(painted_share(&plan, from, to), 1, 0);
        street_plan_free(&plan);
    }
}

TEST(a_kerb_is_unbroken_where_two_edges_cross_at_a_slight_angle)
{
    Tile tile = {0};
    add_road(&tile, STREET, (Vec2){-100, 0}, (Vec2){100, 0});
    add_road(&tile, STREET, (Vec2){-90, -0.4}, (Vec2){90, 0.5});
    tile_finish(&tile);
    StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
    list_each (piece, plan.pavements)
        if (fabs(piece->kerb[0].position.x) < 80) // short of the turning circles
            assert_false(piece->is_end[0] || piece->is_end[1]);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(at_any_junction_each_pavement_ends_or_meets_the_next)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        Tile tile = random_star(seed);
        list_each (road, tile.roads)
            road->pavements[0] = 2;
        StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
        list_each (piece, plan.pavements) {
            double gap = piece->is_end[1] ? 0 : INFINITY;
            list_each (next, plan.pavements)
                gap = fmin(gap, vec2_distance(piece->kerb[1].position, next->kerb[0].position));
            assert_between(gap, 0, 0.35);
        }
        street_plan_free(&plan);
        tile_free(&tile);
    }
}

TEST(lane_lines_run_past_a_driveway_unless_it_would_hide_them)
{
    for (int rise = 0; rise < 2; rise++) {
        Tile tile = {0};
        add_road(&tile, STREET, (Vec2){-100, 0}, (Vec2){100, 0});
        add_road(&tile, (Road){.kind = ROAD_SERVICE, .width = 9}, (Vec2){0, -50}, (Vec2){0, 50});
        for (int i = 0; i < 4; i++)
            arrput(tile.roads[i / 2].heights, i < 2 ? 3 : 3 + 0.1 * rise);
        tile_finish(&tile);
        StreetPlan plan = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
        assert_int_equal(painted_share(&plan, (Vec2){-4.5, 0}, (Vec2){4.5, 0}) > 0, !rise);
        street_plan_free(&plan);
        tile_free(&tile);
    }
}

TEST(a_wide_road_narrows_smoothly_past_a_fork)
{
    Tile tile = {0};
    add_road(&tile, (Road){.width = 17, .pavements = {2, 2}}, (Vec2){0}, (Vec2){100, 0});
    add_road(&tile, STREET, (Vec2){0}, (Vec2){-100, 0});
    add_road(&tile, (Road){.width = 4, .pavements = {2, 2}}, (Vec2){0}, (Vec2){80, 60});
    StreetPlan plan = finished_plan(&tile);
    assert_true(tarmac_distance(&plan, (Vec2){-3, 6}) <= 0);
    list_each (piece, plan.pavements)
        if (piece->kerb[0].position.x < 5) // short of the fork's nose
            assert_false(piece->is_end[0] || piece->is_end[1]);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_zebra_is_left_off_a_sharp_bend)
{
    Tile tile = {0};
    for (int i = 0; i < 4; i++)
        add_road(&tile, STREET, (Vec2){0},
                 pose_point((Pose){.heading = i * M_PI_2}, 100, i ? 0 : 40));
    arrins(tile.roads->points, 1, ((Vec2){0, -8.5}));
    StreetPlan plan = finished_plan(&tile);
    list_each (arm, tile.junctions->arms)
        assert_int_equal(arm->crossing, arm->road.id.number != 0);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(the_nose_of_a_central_reservation_has_only_kerbstones)
{
    Tile tile = {0};
    const Road carriageway = {.width = 6, .lanes = {1, 0}, .pavements = {2, 0}};
    add_road(&tile, carriageway, (Vec2){0, 9}, (Vec2){100, 9});
    add_road(&tile, carriageway, (Vec2){100, -9}, (Vec2){0, -9});
    add_road(&tile, STREET, (Vec2){0, -9}, (Vec2){0, 9});
    StreetPlan plan = finished_plan(&tile);
    assert_true(is_pavement(&plan, (Vec2){4.2, 0.1}));
    assert_false(is_pavement(&plan, (Vec2){5, 0.1}));
    assert_true(is_pavement(&plan, (Vec2){-5, 0.1}));
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(the_nose_of_a_narrow_central_reservation_is_paved)
{
    Tile tile = {0};
    const Road carriageway = {.width = 6, .lanes = {1, 0}};
    add_road(&tile, carriageway, (Vec2){0, 3.8}, (Vec2){100, 3.8});
    add_road(&tile, carriageway, (Vec2){100, -3.8}, (Vec2){0, -3.8});
    add_road(&tile, STREET, (Vec2){0, -3.8}, (Vec2){0, 3.8});
    StreetPlan plan = finished_plan(&tile);
    assert_true(is_pavement(&plan, (Vec2){4.6, 0.1}));
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_very_short_road_does_not_change_the_width_of_a_pavement)
{
    Tile tile = {0};
    add_road(&tile, STREET, (Vec2){-100, 0}, (Vec2){0});
    add_road(&tile, (Road){.width = 8, .pavements = {3, 3}}, (Vec2){0}, (Vec2){1, 0});
    add_road(&tile, STREET, (Vec2){1, 0}, (Vec2){100, 0});
    StreetPlan plan = finished_plan(&tile);
    assert_true(is_pavement(&plan, (Vec2){0.5, 5.5}));
    assert_false(is_pavement(&plan, (Vec2){0.5, 6.5}));
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_pavement_is_whole_where_a_driveway_forks_from_it)
{
    Tile tile = {0};
    add_road(&tile, STREET, (Vec2){-100, 0}, (Vec2){0});
    add_road(&tile, STREET, (Vec2){0}, (Vec2){100, 0});
    add_road(&tile, (Road){.kind = ROAD_SERVICE, .width = 4}, (Vec2){0}, (Vec2){80, 60});
    StreetPlan plan = finished_plan(&tile);
    for (int i = 0; i < 100; i++) {
        Vec2 point = {8 + i * 0.1, 5.8};
        assert_true(is_pavement(&plan, point) || tarmac_distance(&plan, point) < 0.06);
        assert_false(is_pavement(&plan, (Vec2){-4 + i * 0.1, 6.1}));
    }
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(an_edge_line_stops_short_of_a_street)
{
    Tile tile = {0};
    add_road(&tile, STREET, (Vec2){-100, 0}, (Vec2){0});
    add_road(&tile, STREET, (Vec2){0}, (Vec2){100, 0});
    add_road(&tile, (Road){.kind = ROAD_SLIP, .width = 6, .lanes = {1, 0}}, (Vec2){0},
             (Vec2){0, 100});
    StreetPlan plan = finished_plan(&tile);
    assert_near(painted_share(&plan, (Vec2){2.55, 1}, (Vec2){2.55, 7.5}), 0, 0);
    assert_near(painted_share(&plan, (Vec2){2.55, 9}, (Vec2){2.55, 80}), 1, 0);
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(a_side_street_leaves_no_crumbs_of_dashes_and_the_centre_line_follows_custom)
{
    for (int i = 0; i < 16; i++) {
        Tile tile = {0};
        add_road(&tile, (Road){.width = 14, .lane_width = 3.5, .lanes = {2, 2}}, (Vec2){-100, 0},
                 (Vec2){100, 0});
        add_road(&tile, STREET, (Vec2){i / 2.0, -100}, (Vec2){i / 2.0, 100});
        tile_finish(&tile);
        StreetRoad *roads = NULL;
        street_roads_in_tile(&tile, EVERYWHERE, &roads);
        StreetPlan plan = street_plan_new(roads, EVERYWHERE, STREETS_KERBED,
                                          (PaintCustoms){.white_centre_lines = i % 2});
        double dashes = 64 * painted_share(&plan, (Vec2){-32, 3.5}, (Vec2){32, 3.5}) / DASH_LENGTH;
        assert_near(dashes, round(dashes), 0.11);
        PaintStripe *stripes = NULL;
        list_each (piece, plan.tarmac)
            street_stripes(piece, &stripes);
        bool yellow = false;
        list_each (stripe, stripes)
            yellow |= stripe->yellow;
        assert_int_equal(yellow, i % 2 == 0);
        arrfree(stripes);
        arrfree(roads);
        street_plan_free(&plan);
        tile_free(&tile);
    }
}

static void raise_road(Road *road, double height)
{
    while (arrlen(road->heights) < arrlen(road->points))
        arrput(road->heights, height);
}

TEST(a_raised_fork_has_no_gravel_and_no_shard_of_pavement)
{
    Tile tile = {0};
    Road country = {.kind = ROAD_COUNTRY, .width = 8, .lane_width = 3.5, .lanes = {1, 1}};
    raise_road(add_road(&tile, country, (Vec2){-100, 0}, (Vec2){0}), 3);
    raise_road(add_road(&tile, STREET, (Vec2){0}, (Vec2){200, 10}), 3);
    raise_road(add_road(&tile, STREET, (Vec2){0}, (Vec2){200, -10}), 3);
    StreetPlan plan = finished_plan(&tile);
    list_each (piece, plan.tarmac)
        assert_true(piece->paint.edges[0] != EDGE_GRAVEL && piece->paint.edges[1] != EDGE_GRAVEL);
    for (int x = 160; x < 190; x++)
        assert_false(is_pavement(&plan, (Vec2){x / 2.0, 0}));
    assert_true(is_pavement(&plan, (Vec2){135, 1.5}));
    street_plan_free(&plan);
    tile_free(&tile);
}

TEST(graded_streets_have_the_same_kerbs_and_paint_at_any_height)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Tile tile = random_star(seed);
        StreetPlan flat = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
        list_each (road, tile.roads) {
            road->graded = true;
            for (int i = 0; i < arrlen(road->points); i++)
                arrput(road->heights, 200);
        }
        StreetPlan high = plan_of(&tile, EVERYWHERE, STREETS_KERBED, false);
        assert_int_equal(arrlen(high.pavements), arrlen(flat.pavements));
        for (ptrdiff_t i = 0; i < arrlen(flat.pavements); i++)
            assert_near(vec2_distance(high.pavements[i].back[0], flat.pavements[i].back[0]), 0,
                        1e-6);
        // It also has verges, which come first.
        ptrdiff_t verges = arrlen(high.tarmac) - arrlen(flat.tarmac);
        assert_true(verges >= 0);
        for (ptrdiff_t i = 0; i < arrlen(flat.tarmac); i++)
            assert_int_equal(high.tarmac[verges + i].paint.edges[0], flat.tarmac[i].paint.edges[0]);
        street_plan_free(&flat);
        street_plan_free(&high);
        tile_free(&tile);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_are_rounded_and_dead_ends_have_room_to_turn),
        cmocka_unit_test(a_driveway_that_slants_off_the_outside_of_a_bend_leaves_no_slit),
        cmocka_unit_test(a_stop_line_crosses_the_lanes_that_lead_in_and_the_junction_is_bare),
        cmocka_unit_test(lines_lie_between_lanes_that_are_unequal_each_way),
        cmocka_unit_test(roads_that_cross_share_their_tarmac_only_on_one_level),
        cmocka_unit_test(at_any_junction_kerbs_bound_the_tarmac_and_pavements_keep_off_it),
        cmocka_unit_test(the_plans_of_neighbouring_areas_add_up_to_the_whole),
        cmocka_unit_test(a_distant_curve_takes_fewer_pieces_and_stays_in_place),
        cmocka_unit_test(a_heap_of_tiny_and_repeated_roads_gives_finite_pieces),
        cmocka_unit_test(a_road_as_thin_as_a_kerb_keeps_its_pavements_to_its_square_ends),
        cmocka_unit_test(paint_far_along_a_road_has_coordinates_that_a_float_can_hold),
        cmocka_unit_test(a_thousand_roads_on_one_spot_are_bare_tarmac),
        cmocka_unit_test(a_stop_line_of_any_length_is_painted_from_end_to_end),
        cmocka_unit_test(a_kerb_is_unbroken_where_two_edges_cross_at_a_slight_angle),
        cmocka_unit_test(at_any_junction_each_pavement_ends_or_meets_the_next),
        cmocka_unit_test(lane_lines_run_past_a_driveway_unless_it_would_hide_them),
        cmocka_unit_test(a_wide_road_narrows_smoothly_past_a_fork),
        cmocka_unit_test(a_zebra_is_left_off_a_sharp_bend),
        cmocka_unit_test(the_nose_of_a_central_reservation_has_only_kerbstones),
        cmocka_unit_test(the_nose_of_a_narrow_central_reservation_is_paved),
        cmocka_unit_test(a_very_short_road_does_not_change_the_width_of_a_pavement),
        cmocka_unit_test(a_pavement_is_whole_where_a_driveway_forks_from_it),
        cmocka_unit_test(an_edge_line_stops_short_of_a_street),
        cmocka_unit_test(
            a_side_street_leaves_no_crumbs_of_dashes_and_the_centre_line_follows_custom),
        cmocka_unit_test(a_raised_fork_has_no_gravel_and_no_shard_of_pavement),
        cmocka_unit_test(graded_streets_have_the_same_kerbs_and_paint_at_any_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
