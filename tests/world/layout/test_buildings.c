#include "laid_out.h"

TEST(a_building_takes_its_height_roof_and_colours_from_its_tags)
{
    TownFile town = town_with_street();
    town_rectangle(
        &town,
        "building=apartments|height=12,5 m|roof:shape=hipped|roof:height=3|building:colour=#f80",
        10, 10, 20, 12);
    town_rectangle(&town, "building=office|building:levels=9;3", 50, 10, 20, 20);
    town_rectangle(&town, "building=yes|height=99999|building:levels=-4", 90, 10, 10, 9);
    town_rectangle(&town, "building=yes|location=underground", 120, 10, 20, 20);
    World *world = town_open(&town, (RealTownOptions){0});
    WorldObject flats = building_at(world, 20, 15), office = building_at(world, 60, 15);
    assert_near(flats.solid.height, 12.5, 1e-9);
    assert_near(flats.plan->eaves, 9.5, 1e-9);
    assert_int_equal(flats.plan->storeys, 3);
    assert_int_equal(flats.plan->roof, ROOF_HIPPED);
    assert_int_equal(flats.plan->wall_colour, 0xff8800);
    assert_int_equal(office.plan->storeys, 9);
    assert_int_equal(office.plan->roof, ROOF_FLAT);
    assert_between(building_at(world, 95, 15).solid.height, 5, 11);
    assert_null(building_at(world, 130, 15).plan);
    world_free(world);
}

TEST(an_untagged_building_is_judged_by_its_size_and_its_land)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "building=yes", -150, 10, 10, 9);
    town_rectangle(&town, "building=yes", -130, 10, 3, 5);
    town_rectangle(&town, "landuse=industrial", 100, 5, 100, 100);
    town_rectangle(&town, "building=yes", 120, 20, 30, 15);
    World *world = town_open(&town, (RealTownOptions){0});
    WorldObject house = building_at(world, -145, 15);
    assert_int_equal(house.plan->use, USE_HOUSE);
    assert_between(house.solid.height - house.plan->eaves, 2, 4);
    assert_int_equal(building_at(world, -129, 12).plan->use, USE_SHED);
    assert_int_equal(building_at(world, 130, 30).plan->use, USE_WORKS);
    world_free(world);
}

TEST(a_terrace_has_one_roof_line_and_faces_its_street)
{
    TownFile town = town_with_street();
    for (int i = 0; i < 6; i++)
        town_rectangle(&town, "building=yes", 20 + 5 * i, -19, 5, 10);
    World *world = town_open(&town, (RealTownOptions){0});
    for (int i = 0; i < 6; i++) {
        WorldObject house = building_at(world, 22 + 5 * i, -14);
        assert_near(house.solid.height, building_at(world, 22, -14).solid.height, 1e-9);
        assert_near(angle_between(house.heading, M_PI), 0, 0.01);
    }
    world_free(world);
}

TEST(a_shop_at_the_back_of_a_building_has_its_front_on_the_street)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "building=yes", 20, 8, 30, 12);
    town_node(&town, "amenity=cafe|name=Café 100%", "40,17");
    World *world = town_open(&town, (RealTownOptions){0});
    const BuildingPlan *plan = building_at(world, 30, 12).plan;
    assert_int_equal(plan->use, USE_SHOPS);
    assert_int_equal(arrlen(plan->shops), 1);
    assert_string_equal(plan->shops->name, "Café 100%");
    assert_near(vec2_distance(plan->shops->position, (Vec2){40, 8}), 0, 0.1);
    world_free(world);
}

TEST(needless_corners_and_duplicates_go)
{
    TownFile town = town_with_street();
    town_way(&town, "building=yes", "25,10.05 30,10 30,15 30.1,18 30,20 20,20 20,10 25,10.05");
    town_rectangle(&town, "building=yes", 50, 10, 10, 10);
    town_rectangle(&town, "building=house", 50, 10, 10, 10);
    town_rectangle(&town, "building=yes", 80, 10, 10, 10);
    town_rectangle(&town, "building=yes", 86, 14, 14, 14);
    World *world = town_open(&town, (RealTownOptions){0});
    assert_int_equal(arrlen(building_at(world, 25, 15).plan->parts->footprint.outline), 4);
    assert_non_null(building_at(world, 55, 15).plan);
    assert_non_null(building_at(world, 88, 17).plan);
    WorldObject *buildings = objects_of_kind(world, SOLID_BUILDING);
    assert_int_equal(arrlen(buildings), 4);
    arrfree(buildings);
    world_free(world);
}

TEST(a_building_in_the_road_is_trimmed_and_one_across_it_has_an_arch)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "building=house", 20, 1, 12, 14);
    town_rectangle(&town, "building=house|building:levels=1", 80, -15, 10, 30);
    World *world = town_open(&town, (RealTownOptions){0});
    assert_null(building_at(world, 26, 2).plan);
    assert_int_equal(arrlen(building_at(world, 26, 10).plan->parts), 1);
    WorldObject *buildings = objects_of_kind(world, SOLID_BUILDING);
    assert_int_equal(arrlen(buildings), 2);
    list_each (building, buildings) {
        const BuildingPlan *plan = building->plan;
        if (building->solid.box.min.x < 50)
            continue;
        assert_int_equal(arrlen(plan->parts), 3);
        assert_near(plan->parts[0].base, 0, 0);
        assert_between(plan->parts[2].base, 4.2, plan->eaves - 2);
    }
    arrfree(buildings);
    world_free(world);
}

TEST(the_solids_of_a_building_fill_it_and_leave_its_courtyard_free)
{
    TownFile town = town_with_street();
    town_way(&town, "", "20,10 60,10 60,50 40,50 40,40 20,40 20,10");
    town_way(&town, "", "30,20 50,20 50,30 30,30 30,20");
    town_multipolygon(&town, "building=yes", "2", "3");
    World *world = town_open(&town, (RealTownOptions){0});
    Solid *solids = NULL;
    world_find_solids(world, (Aabb){{20, 10}, {60, 50}}, &solids);
    double area = 0;
    int firsts = 0, pieces = 0;
    list_each (solid, solids) {
        if (solid->kind != SOLID_BUILDING && solid->kind != SOLID_BUILDING_PART)
            continue;
        area += polygon_area(solid->footprint.corners, solid->footprint.count);
        firsts += solid->kind == SOLID_BUILDING;
        pieces++;
        assert_true(vec2_distance(solid_nearest(solid, (Vec2){40, 25}), (Vec2){40, 25}) > 4.9);
    }
    assert_near(area, 40 * 30 + 20 * 10 - 20 * 10, 5);
    assert_int_equal(firsts, 1);
    assert_between(pieces, 4, 7);
    arrfree(solids);
    world_free(world);
}

static World *open_unmapped_estate(bool add_rows)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "landuse=residential", -250, -100, 500, 200);
    town_rectangle(&town, "leisure=park", -150, 4, 100, 60);
    town_rectangle(&town, "building=house", 100, 10, 10, 10);
    return town_open(&town, (RealTownOptions){.add_rows = add_rows});
}

TEST(added_houses_face_the_street_and_keep_off_what_is_mapped)
{
    World *world = open_unmapped_estate(true);
    WorldObject *houses = objects_of_kind(world, SOLID_BUILDING);
    assert_true(arrlen(houses) > 15);
    list_each (house, houses) {
        Aabb box = house->solid.box;
        assert_near(angle_between(house->heading, box.min.z > 0 ? 0 : M_PI), 0, 0.01);
        assert_false(aabb_touches(box, (Aabb){{-150, 4}, {-50, 64}}));
        assert_int_equal(house->plan->added, aabb_distance(box, (Vec2){105, 15}) > 20);
    }
    arrfree(houses);
    world_free(world);

    world = open_unmapped_estate(false);
    houses = objects_of_kind(world, SOLID_BUILDING);
    assert_int_equal(arrlen(houses), 1);
    arrfree(houses);
    world_free(world);
}

TEST(a_district_that_was_mapped_as_one_building_is_left_out)
{
    TownFile town = town_file_new(TOWN_REACH);
    for (int line = -200; line <= 200; line += 50) {
        g_autoptr(GString) row = g_string_new(NULL);
        g_autoptr(GString) column = g_string_new(NULL);
        for (int along = -250; along <= 250; along += 50) {
            g_string_append_printf(row, "%d,%d ", along, line);
            g_string_append_printf(column, "%d,%d ", line, along);
        }
        town_way(&town, "highway=residential", row->str);
        town_way(&town, "highway=residential", column->str);
    }
    town_rectangle(&town, "building=yes", -225, -225, 450, 450);
    town_rectangle(&town, "building=yes", 20, 20, 10, 10);
    World *world = town_open(&town, (RealTownOptions){0});
    assert_null(building_at(world, 75, 75).plan);
    assert_non_null(building_at(world, 25, 25).plan);
    world_free(world);
}

TEST(an_outline_with_no_height_takes_that_of_its_parts)
{
    TownFile town = town_with_street();
    town_rectangle(&town, "building=office", 10, 10, 40, 20);
    town_rectangle(&town, "building:part=yes|height=80", 10, 10, 30, 20);
    town_rectangle(&town, "building:part=yes|height=40", 40, 10, 10, 20);
    town_rectangle(&town, "building=office|height=20", 60, 10, 20, 20);
    town_rectangle(&town, "building:part=yes|height=80", 60, 10, 15, 20);
    town_rectangle(&town, "building=office", 90, 10, 20, 20);
    town_rectangle(&town, "building:part=yes|height=80", 90, 10, 2, 2);
    World *world = town_open(&town, (RealTownOptions){0});
    assert_near(building_at(world, 20, 20).solid.height, 70, 0.1);
    assert_near(building_at(world, 70, 20).solid.height, 20, 0.1);
    assert_between(building_at(world, 100, 20).solid.height, 5, 20);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_building_takes_its_height_roof_and_colours_from_its_tags),
        cmocka_unit_test(an_untagged_building_is_judged_by_its_size_and_its_land),
        cmocka_unit_test(a_terrace_has_one_roof_line_and_faces_its_street),
        cmocka_unit_test(a_shop_at_the_back_of_a_building_has_its_front_on_the_street),
        cmocka_unit_test(needless_corners_and_duplicates_go),
        cmocka_unit_test(a_building_in_the_road_is_trimmed_and_one_across_it_has_an_arch),
        cmocka_unit_test(the_solids_of_a_building_fill_it_and_leave_its_courtyard_free),
        cmocka_unit_test(added_houses_face_the_street_and_keep_off_what_is_mapped),
        cmocka_unit_test(a_district_that_was_mapped_as_one_building_is_left_out),
        cmocka_unit_test(an_outline_with_no_height_takes_that_of_its_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
