#include "core/geometry/polyline.h"
#include "core/random.h"
#include "laid_out.h"

TEST(the_sea_is_on_the_right_of_the_coast_and_runs_on_beyond_the_bounds)
{
    TownFile town = town_with_street();
    town_way(&town, "natural=coastline", "-400,90 0,110");
    town_way(&town, "natural=coastline", "0,110 280,100"); // it stops short of the bounds
    town_way(&town, "natural=coastline", "50,200 50,240 90,240 90,200 50,200");
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 10, 50), -1);
    assert_int_equal(cover_shown(world, 10, 150), COVER_WATER);
    assert_int_equal(cover_shown(world, 70, 220), -1);
    assert_int_equal(cover_shown(world, 10, 1510), COVER_WATER);
    assert_int_equal(cover_shown(world, 1010, 1010), COVER_WATER);
    assert_int_equal(cover_shown(world, -1010, 510), COVER_WATER);
    assert_int_equal(cover_shown(world, -610, -310), -1);
    world_free(world);
}

TEST(a_scrap_of_coast_floods_nothing)
{
    TownFile town = town_file_new(1000);
    town_way(&town, "highway=residential", "-200,0 200,0");
    town_way(&town, "natural=coastline", "-100,100 100,100");
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 10, 150), -1);
    world_free(world);
}

TEST(a_scribble_is_left_out)
{
    TownFile town = town_with_street();
    g_autoptr(GString) points = g_string_new("0,50");
    for (int i = 1; i < 200; i++)
        g_string_append_printf(points, " %d,%d", i % 2 ? 100 : -100, 50 + i * 37 % 200);
    town_way(&town, "waterway=river", points->str);
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 10, 150), -1);
    world_free(world);
}

TEST(a_river_runs_on_but_a_lake_and_a_culvert_do_not)
{
    TownFile town = town_with_street();
    town_way(&town, "waterway=river|width=100", "-400,-170 400,-170");
    town_way(&town, "waterway=stream|tunnel=culvert", "-100,50 100,50");
    town_rectangle(&town, "natural=water", 10, 250, 80, 100);
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 10, -130), COVER_WATER);
    assert_int_equal(cover_shown(world, 10, -110), -1);
    assert_int_equal(cover_shown(world, 1210, -170), COVER_WATER);
    assert_int_equal(cover_shown(world, 10, 50), -1);
    assert_int_equal(cover_shown(world, 50, 340), COVER_WATER);
    assert_int_equal(cover_shown(world, 50, 360), -1);
    world_free(world);
}

TEST(a_dense_block_is_paved_but_for_its_garden)
{
    TownFile town = town_with_street();
    town_way(&town, "highway=residential", "0,0 0,120 200,120 200,0");
    for (int x = 10; x < 180; x += 20)
        for (int z = 10; z < 100; z += 35)
            if (x != 90 || z != 45)
                town_rectangle(&town, "building=yes", x, z, 19, 25);
    town_rectangle(&town, "leisure=garden", 92, 48, 15, 15);
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 55, 40), COVER_PAVING);
    assert_int_equal(cover_shown(world, 95, 55), COVER_LAWN);
    assert_int_equal(cover_shown(world, -150, 40), -1);
    assert_true(building_at(world, 60, 55).plan->storeys >= 3);
    world_free(world);
}

TEST(a_footpath_shows_only_in_a_park_which_has_trees_and_bunnies)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "leisure=park", -200, 10, 400, 100);
    town_way(&town, "highway=footway", "-50,50 50,50");
    town_way(&town, "highway=footway", "-50,-50 50,-50");
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 10, 50), COVER_PAVING);
    assert_int_equal(cover_shown(world, 10, -50), -1);
    static const SolidKind KINDS[] = {SOLID_TREE, SOLID_BUNNY};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        WorldObject *objects = objects_of_kind(world, KINDS[i]);
        int count = 0;
        list_each (object, objects)
            count += aabb_touches(object->solid.box, (Aabb){{-200, 10}, {200, 110}});
        assert_between(count, 5, 120);
        arrfree(objects);
    }
    world_free(world);
}

TEST(signals_stand_on_the_driving_side_and_face_the_way_of_their_traffic)
{
    for (TrafficSide side = SIDE_RIGHT; side <= SIDE_LEFT; side++) {
        TownFile town = town_with_street();
        town_way(&town, "highway=residential", "0,-200 0,0 0,200");
        town_node(&town, "highway=traffic_signals", "0,0");
        World *world = town_open(&town, (RealTownOptions){.side = side});
        WorldObject *signals = objects_of_kind(world, SOLID_SIGNAL);
        assert_int_equal(arrlen(signals), 4);
        list_each (signal, signals) {
            Vec2 place = aabb_centre(signal->solid.box), way = vec2_from_heading(signal->heading);
            assert_between(vec2_dot(way, place), -20, -5);
            assert_between(vec2_cross(way, place) * (side == SIDE_LEFT ? -1 : 1), 3, 7);
        }
        arrfree(signals);
        world_free(world);
    }
}

// Roads, buildings, ponds, woods and trees of any shape, thrown on top of each other.
static World *open_jumble(uint64_t seed)
{
    static const char *const TAGS[] = {"highway=residential", "highway=primary|bridge=yes|layer=1",
                                       "highway=service",     "natural=water",
                                       "natural=wood",        "natural=tree_row",
                                       "natural=coastline",   "landuse=residential",
                                       "building=yes",        "building=yes",
                                       "building=roof",       "building=church"};
    Random random = {seed};
    TownFile town = town_with_street();
    for (int i = 0; i < 70; i++) {
        const char *tags = TAGS[random_int(&random, 0, G_N_ELEMENTS(TAGS) - 1)];
        bool is_road = g_str_has_prefix(tags, "highway");
        int x = random_int(&random, -150, 150), z = random_int(&random, -60, 60);
        int reach = is_road ? 90 : 25;
        g_autoptr(GString) points = g_string_new(NULL);
        g_string_printf(points, "%d,%d", x, z);
        for (int corners = is_road ? 1 : random_int(&random, 2, 6); corners > 0; corners--) {
            int east = random_int(&random, -reach, reach);
            g_string_append_printf(points, " %d,%d", x + east,
                                   z + random_int(&random, -reach, reach));
        }
        g_string_append_printf(points, " %d,%d", is_road ? 0 : x, is_road ? 0 : z);
        town_way(&town, tags, points->str);
    }
    return town_open(&town, (RealTownOptions){.add_rows = true});
}

static void assert_road_is_clear(World *world, const Road *road)
{
    Solid *solids = NULL;
    for (int along = 0; along < road->length; along++) {
        Vec2 point = polyline_pose(road->points, along).position;
        double height = road_height_at(road, along);
        list_clear(solids);
        world_find_solids(world, aabb_around(point, road->width / 2), &solids);
        list_each (solid, solids) {
            // A bridge's parapets, piers and lamps are not the layout's.
            bool of_bridge = solid->kind > SOLID_BUILDING_PART ||
                             (solid->kind == SOLID_LAMP && solid->base > KERB_HEIGHT);
            if (!of_bridge && solid->base < height + 4 && solid->base + solid->height > height)
                assert_true(vec2_distance(solid_nearest(solid, point), point) >= road->width / 2);
        }
    }
    arrfree(solids);
}

static void assert_cell_is_sound(World *world, const Parcel *cell)
{
    Aabb square = aabb_grow(points_bounds(cell->outline, (int)arrlen(cell->outline)), 1e-6);
    list_each (area, cell->areas) {
        assert_true(holed_polygon_area(&area->polygon) > 0);
        list_each (corner, area->polygon.outline)
            assert_near(aabb_distance(square, *corner), 0, 0);
    }
    const WorldObject *objects = world_objects(world, cell->id);
    list_each (object, objects) {
        const Solid *solid = &object->solid;
        if (solid->kind != SOLID_BUILDING && solid->kind != SOLID_TREE &&
            solid->kind != SOLID_ROBOT)
            continue;
        assert_near(aabb_distance(cell->bounds, solid->box.min), 0, 1e-6);
        assert_near(aabb_distance(cell->bounds, solid->box.max), 0, 1e-6);
        assert_between(solid->base + solid->height, 1, cell->max_height);
        Vec2 middle = aabb_centre(solid->box);
        if (solid->kind != SOLID_BUILDING &&
            aabb_distance(aabb_around((Vec2){0}, 200), middle) == 0) {
            assert_int_not_equal(cover_shown(world, middle.x, middle.z), COVER_WATER);
            WorldObject *buildings = objects_of_kind(world, SOLID_BUILDING);
            list_each (building, buildings)
                list_each (part, building->plan->parts)
                    assert_false(holed_polygon_contains(&part->footprint, middle));
            arrfree(buildings);
        }
    }
}

TEST(in_any_jumble_nothing_stands_in_a_road_a_pond_or_a_building)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        World *world = open_jumble(seed);
        const Tile *tile = world_tile(world, (Vec2i){0, 0});
        list_each (road, tile->roads)
            assert_road_is_clear(world, road);
        list_each (cell, tile->parcels)
            assert_cell_is_sound(world, cell);
        world_free(world);
    }
}

TEST(cells_are_the_same_in_any_order)
{
    World *forwards = open_jumble(1), *backwards = open_jumble(1);
    const Parcel *cells = world_tile(forwards, (Vec2i){0, 0})->parcels;
    for (ptrdiff_t i = arrlen(cells) - 1; i >= 0; i--)
        world_objects(backwards, cells[i].id);
    list_each (cell, cells) {
        const WorldObject *first = world_objects(forwards, cell->id);
        const WorldObject *second = world_objects(backwards, cell->id);
        assert_int_equal(arrlen(first), arrlen(second));
        for (ptrdiff_t i = 0; i < arrlen(first); i++)
            assert_memory_equal(&first[i].solid.box, &second[i].solid.box, sizeof(Aabb));
    }
    world_free(forwards);
    world_free(backwards);
}

TEST(a_town_on_an_island_has_sea_all_round)
{
    TownFile town = town_with_street();
    town_way(&town, "natural=coastline", "-250,-100 -250,100 250,100");
    town_way(&town, "natural=coastline", "250,100 250,-100 -250,-100");
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 10, 50), -1);
    assert_int_equal(cover_shown(world, 10, 150), COVER_WATER);
    assert_int_equal(cover_shown(world, -1010, -1010), COVER_WATER);
    world_free(world);
}

TEST(a_railway_shows_through_a_business_park_and_a_wood)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "landuse=commercial", -200, 10, 300, 100);
    town_rectangle(&town, "natural=wood", 100, 10, 100, 100);
    town_way(&town, "railway=rail", "-250,50 250,50");
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(cover_shown(world, 10, 50), COVER_YARD);
    assert_int_equal(cover_shown(world, 10, 70), COVER_LAWN);
    assert_int_equal(cover_shown(world, 150, 50), COVER_YARD);
    assert_int_equal(cover_shown(world, 150, 70), COVER_WOOD);
    world_free(world);
}

TEST(signals_on_a_bridge_stand_on_its_parapets)
{
    TownFile town = town_with_street();
    town_way(&town, "highway=primary|bridge=yes|layer=1", "0,-60 0,30 0,90");
    town_way(&town, "highway=primary|bridge=yes|layer=1", "-90,30 0,30 90,30");
    town_way(&town, "highway=primary", "0,90 0,250 200,250 200,30 90,30");
    town_way(&town, "highway=primary", "0,-60 0,-250 200,-250 200,0 200,30");
    town_way(&town, "highway=primary", "-90,30 -250,30");
    town_node(&town, "highway=traffic_signals", "0,30");
    World *world = town_open(&town, (RealTownOptions){0});
    const Junction *junction = world_nearest_junction(world, (Vec2){0, 30}, 5);
    assert_true(junction->height > 3);
    WorldObject *signals = objects_of_kind(world, SOLID_SIGNAL);
    assert_int_equal(arrlen(signals), 4);
    list_each (signal, signals) {
        Vec2 place = vec2_sub(aabb_centre(signal->solid.box), junction->position);
        assert_near(signal->solid.base, junction->height, 1);
        assert_between(vec2_cross(vec2_from_heading(signal->heading), place), 3, 8);
    }
    arrfree(signals);
    world_free(world);
}

TEST(a_wood_ends_in_a_wavy_line_beyond_the_bounds)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "landuse=forest", -2000, 100, 4000, 2000);
    World *world = town_open(&town, (RealTownOptions){0});
    int wooded = 0;
    for (int x = -295; x < TOWN_REACH; x += 10) {
        assert_int_equal(cover_shown(world, x, TOWN_REACH + 30), COVER_WOOD);
        wooded += cover_shown(world, x, TOWN_REACH + 130) == COVER_WOOD;
        assert_int_equal(cover_shown(world, x, TOWN_REACH + 250), -1);
    }
    assert_between(wooded, 15, 45);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sea_is_on_the_right_of_the_coast_and_runs_on_beyond_the_bounds),
        cmocka_unit_test(a_scrap_of_coast_floods_nothing),
        cmocka_unit_test(a_scribble_is_left_out),
        cmocka_unit_test(a_river_runs_on_but_a_lake_and_a_culvert_do_not),
        cmocka_unit_test(a_dense_block_is_paved_but_for_its_garden),
        cmocka_unit_test(a_footpath_shows_only_in_a_park_which_has_trees_and_bunnies),
        cmocka_unit_test(signals_stand_on_the_driving_side_and_face_the_way_of_their_traffic),
        cmocka_unit_test(in_any_jumble_nothing_stands_in_a_road_a_pond_or_a_building),
        cmocka_unit_test(cells_are_the_same_in_any_order),
        cmocka_unit_test(a_town_on_an_island_has_sea_all_round),
        cmocka_unit_test(a_railway_shows_through_a_business_park_and_a_wood),
        cmocka_unit_test(signals_on_a_bridge_stand_on_its_parapets),
        cmocka_unit_test(a_wood_ends_in_a_wavy_line_beyond_the_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
