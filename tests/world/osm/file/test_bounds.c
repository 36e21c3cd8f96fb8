#include "reading.h"

// Five streets that cover 400 m by 200 m round the origin.
static void add_village(TownFile *town)
{
    for (int z = -100; z <= 100; z += 50) {
        g_autofree char *points = g_strdup_printf("-200,%d 200,%d", z, z);
        town_way(town, "highway=residential", points);
    }
}

static void assert_size(TownFile *town, double width, double height)
{
    g_autoptr(OsmExtract) extract = town_file_read(town);
    assert_near(aabb_size(extract->bounds).x, width, 2);
    assert_near(aabb_size(extract->bounds).z, height, 2);
    assert_near(vec2_length(aabb_centre(extract->bounds)), 0, 1e-9);
}

static void assert_too_large(TownFile *town, const char *cause)
{
    g_autofree char *text = town_file_text(town);
    assert_refused(text, strlen(text), cause, "osmium extract");
}

TEST(the_limit_applies_after_clipping)
{
    TownFile town = town_file_new(4990);
    town_way(&town, "highway=residential", "-30000,-30000 30000,30000");
    assert_size(&town, 9980, 9980);
}

TEST(without_bounds_long_ways_and_outliers_do_not_count)
{
    TownFile town = town_file_new(0);
    add_village(&town);
    town_way(&town, "highway=motorway", "-40000,0 0,10 40000,0");
    town_way(&town, "waterway=river", "0,-40000 0,40000");
    town_way(&town, "building=yes", "30000,30000 30010,30000 30010,30010 30000,30000");
    town_way(&town, "highway=service", "-9000,0 -9100,0");
    assert_size(&town, 460, 260);
}

TEST(main_roads_count_where_there_are_no_others)
{
    TownFile town = town_file_new(0);
    town_way(&town, "highway=primary", "-500,0 500,0");
    town_way(&town, "building=yes", "0,10 10,10 10,20 0,10");
    assert_size(&town, 1060, 80);
}

TEST(one_long_street_is_kept_whole)
{
    TownFile town = town_file_new(0);
    town_way(&town, "highway=residential", "-3000,0 3000,0");
    assert_size(&town, 6060, 60);
}

TEST(bounds_that_are_vast_or_miss_the_town_give_way_to_it)
{
    TownFile town = town_file_new(50000);
    add_village(&town);
    assert_size(&town, 460, 260);

    town = town_file_new(1000);
    add_village(&town);
    town.origin.longitude += 1;
    assert_size(&town, 460, 260);
}

TEST(no_road_within_vast_bounds_is_dropped_to_fit_the_limit)
{
    TownFile town = town_file_new(50000);
    add_village(&town);
    town_way(&town, "highway=primary", "0,0 20000,20000");
    assert_too_large(&town, "limit of 100 km²");
}

TEST(a_town_past_the_limit_is_refused)
{
    for (int reach = 0; reach <= 6000; reach += 6000) {
        TownFile town = town_file_new(reach);
        town_way(&town, "highway=residential", "-5500,0 0,0 5500,0");
        town_way(&town, "highway=residential", "0,-5500 0,0 0,5500");
        assert_too_large(&town, "limit of 100 km²");
    }
    TownFile strip = town_file_new(0);
    town_way(&strip, "highway=residential", "0,-60000 0,60000");
    assert_too_large(&strip, "limit of 100 km:");
}

TEST(a_town_may_straddle_the_date_line)
{
    for (int reach = 0; reach <= 500; reach += 500) {
        TownFile town = town_file_new(reach);
        town.origin = (LonLat){180, -17};
        add_village(&town);
        assert_size(&town, reach ? 1000 : 460, reach ? 1000 : 260);
    }
}

TEST(a_town_at_a_pole_is_finite)
{
    g_autoptr(OsmExtract) extract =
        read_text("<osm><way id='1'><nd lat='-90' lon='0'/><nd lat='-89.999' lon='170'/>"
                  "<tag k='highway' v='service'/></way></osm>");
    assert_between(aabb_size(extract->bounds).x, 1, 1000);
    assert_near(vec2_distance(extract->nodes[0].position, extract->nodes[1].position), 111.7, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_applies_after_clipping),
        cmocka_unit_test(without_bounds_long_ways_and_outliers_do_not_count),
        cmocka_unit_test(main_roads_count_where_there_are_no_others),
        cmocka_unit_test(one_long_street_is_kept_whole),
        cmocka_unit_test(bounds_that_are_vast_or_miss_the_town_give_way_to_it),
        cmocka_unit_test(no_road_within_vast_bounds_is_dropped_to_fit_the_limit),
        cmocka_unit_test(a_town_past_the_limit_is_refused),
        cmocka_unit_test(a_town_may_straddle_the_date_line),
        cmocka_unit_test(a_town_at_a_pole_is_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
