#include "town_file.h"
#include "world/osm/side.h"
#include "world/world.h"

static World *try_open(TownFile *town, TrafficSide side, GError **error)
{
    g_autofree char *path = town_file_save(town);
    World *world = world_open(path, (RealTownOptions){.side = side}, error);
    g_remove(path);
    return world;
}

static World *open_town(TownFile *town, TrafficSide side)
{
    World *world = try_open(town, side, NULL);
    assert_non_null(world);
    return world;
}

static const Tile *whole(World *world)
{
    return world_tile(world, (Vec2i){0, 0});
}

static const Road *road_named(World *world, const char *name)
{
    list_each (road, whole(world)->roads)
        if (g_strcmp0(road->name, name) == 0)
            return road;
    fail_msg("no road is called %s", name);
    abort();
}

static int lanes_towards(const Road *road, Vec2 direction)
{
    return road->lanes[vec2_dot(vec2_sub(arrlast(road->points), road->points[0]), direction) < 0];
}

// A roundabout that turns clockwise, or not, between two streets.
static TownFile roundabout_town(bool clockwise)
{
    TownFile town = town_file_new(300);
    town_way(&town, "highway=primary|junction=roundabout",
             clockwise ? "20,0 0,20 -20,0 0,-20 20,0" : "20,0 0,-20 -20,0 0,20 20,0");
    town_way(&town, "highway=residential", "20,0 250,0");
    town_way(&town, "highway=residential", "-20,0 -250,0");
    return town;
}

TEST(tags_give_a_road_its_kind_lanes_limit_and_pavements)
{
    TownFile town = town_file_new(300);
    town_way(&town, "highway=residential|name=West", "0,-200 0,-100 0,0 0,100 0,200");
    town_way(&town, "highway=residential|name=East", "200,-200 200,-100 200,0 200,100 200,200");
    town_way(&town, "highway=primary|ref=B 1|lanes=3|lanes:forward=2|maxspeed=30 mph|lit=yes",
             "0,-100 200,-100");
    town_way(&town, "highway=residential|name=Back|oneway=-1|lanes=2;3|sidewalk=no", "0,0 200,0");
    town_way(&town, "highway=pedestrian|name=Market|width=1,5 m", "0,100 200,100");
    World *world = open_town(&town, SIDE_AUTOMATIC);
    const Vec2 east = {1, 0}, west = {-1, 0};

    const Road *road = road_named(world, "B 1");
    assert_int_equal(road->kind, ROAD_AVENUE);
    assert_true(lanes_towards(road, east) == 2 && lanes_towards(road, west) == 1);
    assert_near(road->speed_limit, 13.41, 0.01);
    assert_true(road->pavements[0] > 0 && road->pavements[1] > 0);

    road = road_named(world, "Back");
    assert_true(lanes_towards(road, east) == 0 && lanes_towards(road, west) == 2);
    assert_true(road->pavements[0] == 0 && road->pavements[1] == 0);

    road = road_named(world, "Market");
    assert_int_equal(road->kind, ROAD_SERVICE);
    assert_true(road->lane_width >= 2.75);
    world_free(world);
}

TEST(a_road_far_from_houses_is_a_country_road)
{
    TownFile town = town_file_new(500);
    town_way(&town, "highway=tertiary|name=Lane", "-400,0 400,0");
    World *world = open_town(&town, SIDE_AUTOMATIC);
    assert_int_equal(road_named(world, "Lane")->kind, ROAD_COUNTRY);
    assert_true(road_named(world, "Lane")->pavements[0] == 0);
    world_free(world);
}

TEST(a_file_with_only_paths_is_refused_with_a_remedy)
{
    TownFile town = town_file_new(300);
    town_way(&town, "highway=footway", "0,0 200,0");
    town_way(&town, "highway=construction", "0,50 200,50");
    town_way(&town, "highway=pedestrian|area=yes", "0,100 90,100 90,190 0,100");
    g_autoptr(GError) error = NULL;
    assert_null(try_open(&town, SIDE_AUTOMATIC, &error));
    assert_non_null(strstr(error->message, "no roads"));
    assert_non_null(strstr(error->message, "openstreetmap.org"));
}

TEST(roundabouts_give_the_side_and_turn_to_suit_a_chosen_one)
{
    for (int i = 0; i < 6; i++) {
        bool clockwise = i % 2;
        TrafficSide side = (TrafficSide)(i / 2);
        bool left = side == SIDE_AUTOMATIC ? clockwise : side == SIDE_LEFT;
        TownFile town = roundabout_town(clockwise);
        World *world = open_town(&town, side);
        assert_int_equal(world_source(world)->keeps_left, left);
        list_each (road, whole(world)->roads) {
            bool runs_clockwise = vec2_cross(road->points[0], road->points[1]) > 0;
            if (road->roundabout) {
                assert_true(road->lanes[runs_clockwise == left] == 0);
                assert_true(road->pavements[!runs_clockwise] == 0);
            }
        }
        Pose start = world_source(world)->start;
        Vec2 right = vec2_right(vec2_from_heading(start.heading));
        assert_near(start.position.z * right.z, left ? -1.6 : 1.6, 0.1);
        world_free(world);
    }
}

TEST(tags_outrank_the_location)
{
    TownFile town = town_file_new(300);
    town_way(&town, "highway=residential|driving_side=left", "-200,0 200,0");
    g_autoptr(OsmExtract) extract = town_file_read(&town);
    assert_true(osm_keeps_left(extract));
}

TEST(the_location_gives_the_side_near_borders_too)
{
    static const LonLat LEFT[] = {
        {1.31, 51.13},    // Dover
        {130.4, 33.59},   // Fukuoka
        {114.17, 22.3},   // Hong Kong
        {114.13, 22.503}, // Sheung Shui
        {114, 22.46},     // Tin Shui Wai
        {113.54, 22.19},  // Macau
        {113.56, 22.15},  // Taipa
        {100.5, 13.75},   // Bangkok
        {71.54, 34.01},   // Peshawar
        {32.58, 0.32},    // Kampala
        {174.76, -36.8},  // Auckland
        {-76.8, 18},      // Kingston
    };
    static const LonLat RIGHT[] = {
        {1.85, 50.95},     // Calais
        {1.08, 49.92},     // Dieppe
        {129.08, 35.18},   // Busan
        {114.06, 22.55},   // Shenzhen
        {113.92, 22.49},   // Shekou
        {113.535, 22.135}, // Hengqin
        {-5.35, 36.14},    // Gibraltar
        {102.63, 17.97},   // Vientiane
        {69.17, 34.53},    // Kabul
        {30.06, -1.95},    // Kigali
        {27.48, -11.66},   // Lubumbashi
        {-61.07, 14.6},    // Fort-de-France
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LEFT); i++)
        assert_true(location_keeps_left(LEFT[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(RIGHT); i++)
        assert_false(location_keeps_left(RIGHT[i]));
}

TEST(a_town_is_named_after_its_place_and_every_cache_holds_the_same)
{
    TownFile town = roundabout_town(false);
    town_node(&town, "place=suburb|name=Altstadt", "50,50");
    town_node(&town, "addr:city=Hameln", "60,50");
    World *world = open_town(&town, SIDE_AUTOMATIC), *copy = world_with_own_cache(world);
    assert_string_equal(world_town_at(copy, (Vec2){0, 0})->name, "Altstadt, Hameln");
    assert_string_equal(world_source(world)->land, "osm");
    assert_int_equal(arrlen(whole(copy)->roads), arrlen(whole(world)->roads));
    assert_null(world_tile(world, (Vec2i){1, 0})->roads);
    world_free(copy);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_give_a_road_its_kind_lanes_limit_and_pavements),
        cmocka_unit_test(a_road_far_from_houses_is_a_country_road),
        cmocka_unit_test(a_file_with_only_paths_is_refused_with_a_remedy),
        cmocka_unit_test(roundabouts_give_the_side_and_turn_to_suit_a_chosen_one),
        cmocka_unit_test(tags_outrank_the_location),
        cmocka_unit_test(the_location_gives_the_side_near_borders_too),
        cmocka_unit_test(a_town_is_named_after_its_place_and_every_cache_holds_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
