#include "core/random.h"
#include "world/osm/town_file.h"

#define SQUARE "-50,-50 50,-50 50,50 -50,50 -50,-50"
#define COURTYARD "-10,-10 10,-10 10,10 -10,10 -10,-10"

// Square metres. Right only if outlines run clockwise and holes the other way.
static double total_area(const OsmExtract *extract, const char *key)
{
    double total = 0;
    list_each (area, extract->areas) {
        if (!osm_tag(area->tags, key))
            continue;
        total += polygon_area(area->polygon.outline, (int)arrlen(area->polygon.outline));
        list_each (hole, area->polygon.holes)
            total += polygon_area(*hole, (int)arrlen(*hole));
    }
    return total;
}

static void assert_area(TownFile *town, const char *key, double expected)
{
    g_autoptr(OsmExtract) extract = town_file_read(town);
    assert_near(total_area(extract, key), expected, expected / 500);
}

TEST(a_closed_way_is_clockwise_and_repeats_no_corner)
{
    TownFile town = town_file_new(200);
    town_way(&town, "building=yes", "0,0 0,10 20,10 20,10 20,0 0,0");
    town_way(&town, "building=yes", "300,0 300,10 320,10 300,0");
    town_way(&town, "building=yes", "50,0 60,0 50,0");
    town_way(&town, "", SQUARE);
    g_autoptr(OsmExtract) extract = town_file_read(&town);
    assert_int_equal(arrlen(extract->areas), 1);
    assert_int_equal(arrlen(extract->areas[0].polygon.outline), 4);
    assert_near(total_area(extract, "building"), 200, 1);
}

TEST(ways_join_in_any_order_and_direction)
{
    const char *const corners[] = {"0,0", "40,0", "80,0", "80,30", "80,60", "0,60"};
    Random random = random_at(1, 0, 0, 0);
    for (int trial = 0; trial < 30; trial++) {
        TownFile town = town_file_new(200);
        char members[] = "1 2 3 4 5 6";
        for (int i = 0; i < 6; i++) {
            int flip = random_int(&random, 0, 1), other = random_int(&random, 0, i);
            g_autofree char *points =
                g_strjoin(" ", corners[(i + flip) % 6], corners[(i + !flip) % 6], NULL);
            town_way(&town, "", points);
            members[2 * i] = members[2 * other];
            members[2 * other] = (char)('1' + i);
        }
        town_multipolygon(&town, "natural=water", members, "");
        assert_area(&town, "natural", 80 * 60);
    }
}

TEST(holes_go_to_their_own_outline_whatever_their_role)
{
    for (int has_roles = 0; has_roles < 2; has_roles++) {
        TownFile town = town_file_new(200);
        town_way(&town, "", SQUARE);
        town_way(&town, "", "-2,-2 2,-2 2,2 -2,2 -2,-2"); // a pond on the island
        town_way(&town, "", "50,-50 90,-50 90,50 50,50 50,-50");
        town_way(&town, "", COURTYARD);
        town_multipolygon(&town, "natural=water", has_roles ? "1 2 3 3" : "4 3 2 1",
                          has_roles ? "4" : "");
        g_autoptr(OsmExtract) extract = town_file_read(&town);
        assert_int_equal(arrlen(extract->areas), 3);
        assert_int_equal(extract->areas[0].id, -1);
        assert_near(total_area(extract, "natural"), 10000 - 400 + 16 + 4000, 5);
    }
}

TEST(tags_on_the_outer_way_give_one_area_with_its_hole)
{
    for (int is_on_both = 0; is_on_both < 2; is_on_both++) {
        TownFile town = town_file_new(200);
        town_way(&town, "building=yes", SQUARE);
        town_way(&town, "", COURTYARD);
        town_multipolygon(&town, is_on_both ? "building=yes" : "name=Court", "1", "2");
        assert_area(&town, "building", 9600);
    }
}

TEST(a_hole_whose_outline_is_missing_is_not_an_area)
{
    TownFile town = town_file_new(200);
    town_way(&town, "", COURTYARD);
    town_way(&town, "highway=residential", "-100,100 100,100");
    town_multipolygon(&town, "natural=water", "99", "1");
    assert_area(&town, "natural", 0);
}

TEST(a_gap_is_closed_by_a_straight_line)
{
    TownFile town = town_file_new(200);
    town_way(&town, "", "-50,-50 50,-50 50,0");
    town_way(&town, "", "-50,-40 -50,50 50,50 50,10");
    town_multipolygon(&town, "leisure=park", "1 2 99", "");
    assert_area(&town, "leisure", 10000);

    town = town_file_new(200);
    town_way(&town, "building=yes", "180,0 199,0 ? 199,10 180,10 180,0");
    assert_area(&town, "building", 190);
}

TEST(a_river_whose_ends_are_missing_lies_between_its_banks)
{
    TownFile town = town_file_new(200);
    town_way(&town, "", "-300,-30 0,-30 900,-30");
    town_way(&town, "", "? -190,30 0,30 185,30 ?");
    town_way(&town, "", COURTYARD);
    town_multipolygon(&town, "natural=water", "1 97 2 98", "3");
    assert_area(&town, "natural", 400 * 60 - 400);
}

TEST(a_lake_with_one_shore_lies_away_from_the_town)
{
    for (int side = -1; side <= 1; side += 2) {
        TownFile town = town_file_new(200);
        town_way(&town, "", "-300,100 300,100");
        town_way(&town, "highway=residential", side < 0 ? "0,0 50,0" : "0,150 50,150");
        town_multipolygon(&town, "natural=water", "1 99", "");
        assert_area(&town, "natural", 400 * (side < 0 ? 100 : 300));
    }
}

TEST(an_island_shows_which_side_of_a_shore_is_water)
{
    TownFile town = town_file_new(200);
    town_way(&town, "", "-300,100 300,100");
    town_way(&town, "", COURTYARD);
    town_multipolygon(&town, "natural=water", "1 99", "2");
    assert_area(&town, "natural", 400 * 300 - 400);
}

TEST(a_town_on_an_island_has_its_lake_though_no_shore_is_in_sight)
{
    for (int has_far_shore = 0; has_far_shore < 2; has_far_shore++) {
        TownFile town = town_file_new(200);
        town_way(&town, "", SQUARE);
        town_way(&town, "highway=residential", "-30,0 30,0");
        town_way(&town, "", "-900,500 900,500");
        town_multipolygon(&town, "natural=water", has_far_shore ? "3 99" : "99", "1");
        assert_area(&town, "natural", 400 * 400 - 10000);
    }
}

TEST(a_wood_that_loses_nodes_at_a_corner_fills_the_corner)
{
    TownFile town = town_file_new(200);
    town_way(&town, "landuse=forest", "100,100 190,100 ? ? 100,195 100,100");
    assert_area(&town, "landuse", 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closed_way_is_clockwise_and_repeats_no_corner),
        cmocka_unit_test(ways_join_in_any_order_and_direction),
        cmocka_unit_test(holes_go_to_their_own_outline_whatever_their_role),
        cmocka_unit_test(tags_on_the_outer_way_give_one_area_with_its_hole),
        cmocka_unit_test(a_hole_whose_outline_is_missing_is_not_an_area),
        cmocka_unit_test(a_gap_is_closed_by_a_straight_line),
        cmocka_unit_test(a_river_whose_ends_are_missing_lies_between_its_banks),
        cmocka_unit_test(a_lake_with_one_shore_lies_away_from_the_town),
        cmocka_unit_test(an_island_shows_which_side_of_a_shore_is_water),
        cmocka_unit_test(a_town_on_an_island_has_its_lake_though_no_shore_is_in_sight),
        cmocka_unit_test(a_wood_that_loses_nodes_at_a_corner_fills_the_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
