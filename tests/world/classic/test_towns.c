#include "world/classic/town_planner.h"

#include <string.h>

#include "core/list.h"
#include "testing.h"
#include "world/ground.h"

#define SEEDS 150

static const Vec2i HOME = {0, 0};

static Vec2i some_region(uint64_t seed)
{
    return (Vec2i){(int)seed % 5 - 2, (int)seed / 5 % 5 - 2};
}

TEST(home_is_about_1200_m_across_and_has_every_district)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        TownPlan *town = town_new(seed, HOME);
        assert_between(aabb_size(rect_box(town->bounds)).x, 1050, 1380);
        assert_between(aabb_size(rect_box(town->bounds)).z, 1050, 1380);
        int blocks[DISTRICT_LANDMARK + 1] = {0};
        list_each (block, town->blocks)
            blocks[block->district]++;
        assert_int_equal(blocks[DISTRICT_LANDMARK], 1);
        for (District district = 0; district < DISTRICT_LANDMARK; district++)
            if (blocks[district] == 0)
                fail_msg("seed %d has no district %d", (int)seed, district);
        town_free(town);
    }
}

TEST(the_start_is_downtown_with_a_long_straight_ahead)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        Pose start = world_source(world)->start;
        TownPlan *town = town_new(seed, HOME);
        int block = town_block(town, town_cell_at(town, nearest_decimetres(start.position)));
        assert_in_range(town->blocks[block].remoteness, 0, 40);
        town_free(town);
        for (int ahead = 0; ahead < 600; ahead += 10)
            assert_int_equal(world_ground(world, pose_point(start, ahead, 0)), GROUND_ROAD);
        world_free(world);
    }
}

static void visit(const TownPlan *town, Vec2i junction, bool seen[TOWN_MAX_LINES][TOWN_MAX_LINES])
{
    if (seen[junction.x][junction.z])
        return;
    seen[junction.x][junction.z] = true;
    for (Direction way = NORTH; way <= WEST; way++)
        if (town_has_street(town, junction, way))
            visit(town, spot_moved(junction, way, 1), seen);
}

TEST(every_street_and_gate_is_reachable_and_none_is_a_dead_end)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        TownPlan *town = town_new(seed, some_region(seed));
        bool seen[TOWN_MAX_LINES][TOWN_MAX_LINES] = {0};
        visit(town, town->centre, seen);
        for (int x = 0; x < town->line_count.x; x++) {
            for (int z = 0; z < town->line_count.z; z++) {
                int arms = 0;
                for (Direction way = NORTH; way <= WEST; way++)
                    arms += town_has_street(town, (Vec2i){x, z}, way);
                assert_true(seen[x][z] ? arms >= 2 : arms == 0);
            }
        }
        for (Direction way = NORTH; way <= WEST; way++)
            assert_true(seen[town_gate(town, way).x][town_gate(town, way).z]);
        town_free(town);
    }
}

static void check_country_road(World *world, const Road *road)
{
    const Vec2 *points = road->points;
    assert_near(vec2_distance(points[0], world_junction(world, road->from)->position), 0, 0);
    assert_near(vec2_distance(arrlast(points), world_junction(world, road->to)->position), 0, 0);

    double length = 0, turning = 0;
    FeatureId *near = NULL;
    Vec2i *tiles = NULL;
    for (ptrdiff_t i = 1; i < arrlen(points) - 1; i++) {
        Vec2 in = vec2_sub(points[i], points[i - 1]), out = vec2_sub(points[i + 1], points[i]);
        double turn = fabs(angle_between(vec2_heading(in), vec2_heading(out)));
        assert_true(turn < vec2_length(out) / 25); // no bend is tighter than 25 m
        turning += turn;
        length += vec2_length(out);

        // It stays in the two towns' tiles, and meets no other road on the way.
        world_find_tiles(world, aabb_around(points[i], road->width), &tiles);
        list_clear(near);
        world_find_roads(world, aabb_around(points[i], 35), &near);
        assert_int_equal(arrlen(near), 1);
    }
    list_each (tile, tiles)
        assert_true(vec2i_equal(*tile, road->from.tile) || vec2i_equal(*tile, road->to.tile));
    assert_between(length, 450, 1900);
    assert_true(turning > radians(30));
    arrfree(near);
    arrfree(tiles);
}

TEST(a_winding_road_leads_from_each_gate_to_the_next_town_and_crosses_nothing)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = world_new(seed);
        const Tile *tile = world_tile(world, some_region(seed));
        int count = 0;
        list_each (road, tile->roads) {
            if (road->kind == ROAD_COUNTRY) {
                check_country_road(world, road);
                count++;
            }
        }
        assert_int_equal(count, 4);
        world_free(world);
    }
}

TEST(nearby_towns_differ_in_name_and_character)
{
    World *world = world_new(9);
    char names[49][TOWN_NAME_SIZE];
    unsigned characters = 0;
    for (int i = 0; i < 49; i++) {
        const Town *town = world_tile(world, (Vec2i){i % 7 - 3, i / 7 - 3})->towns;
        memcpy(names[i], town->name, TOWN_NAME_SIZE);
        for (int other = 0; other < i; other++)
            assert_string_not_equal(names[i], names[other]);
        if (abs(town->id.tile.x) + abs(town->id.tile.z) == 1)
            characters |= 1U << town->character;
    }
    assert_int_equal(characters, 0xf);
    world_free(world);
}

TEST(a_row_of_shops_is_filled_from_end_to_end_with_varied_buildings)
{
    World *world = world_new(1841);
    TownPlan *town = town_new(1841, HOME);
    int index = town_block(town, (Vec2i){town->centre.x - 1, town->centre.z + 1});
    Rect lot = rect_grow(town->blocks[index].kerb, -PAVEMENT_WIDTH);
    const WorldObject *objects = world_objects(world, (FeatureId){HOME, index});
    town_free(town);
    double frontage = 0, lowest = INFINITY, highest = 0;
    list_each (object, objects) {
        if (object->solid.kind == SOLID_BUILDING &&
            object->fronts >> (EAST + 4 - lround(object->heading / M_PI_2)) % 4 & 1) {
            frontage += aabb_size(object->solid.box).z;
            lowest = fmin(lowest, object->solid.height);
            highest = fmax(highest, object->solid.height);
        }
    }
    assert_near(frontage, to_metres(rect_length(lot, AXIS_Z)), 4);
    assert_true(highest > lowest);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(home_is_about_1200_m_across_and_has_every_district),
        cmocka_unit_test(the_start_is_downtown_with_a_long_straight_ahead),
        cmocka_unit_test(every_street_and_gate_is_reachable_and_none_is_a_dead_end),
        cmocka_unit_test(a_winding_road_leads_from_each_gate_to_the_next_town_and_crosses_nothing),
        cmocka_unit_test(nearby_towns_differ_in_name_and_character),
        cmocka_unit_test(a_row_of_shops_is_filled_from_end_to_end_with_varied_buildings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
