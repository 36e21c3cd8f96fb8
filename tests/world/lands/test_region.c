// What the survey finds, before any road is laid. LAND_SEEDS=200 gives the long form.
#include "world/lands/region/region.h"

#include <glib.h>

#include "sample.h"
#include "testing.h"
#include "world/lands/land_spec.h"

#define FAR_REGION 2197 // 9,000 km out

static Landform any_landform(int seed)
{
    return landform_new(&COAST_LAND.landform, (uint64_t)seed, 0);
}

static bool has_twin(const RegionGate *gates, const RegionGate *gate)
{
    list_each (other, gates)
        if (other->inner != gate->inner && vec2_distance(other->ends[0], gate->ends[0]) == 0 &&
            vec2_distance(other->ends[1], gate->ends[1]) == 0 &&
            other->heights[0] == gate->heights[0] && other->heights[1] == gate->heights[1] &&
            other->numbers[0] == gate->numbers[0] && other->numbers[1] == gate->numbers[1])
            return true;
    return false;
}

TEST(both_regions_find_a_gate_alike_and_above_the_sea)
{
    int count = 0;
    for (int seed = 0; seed < sample_size(6); seed++) {
        Landform landform = any_landform(seed);
        RegionGate *gates = region_gates(&landform, (Vec2i){seed % 2 * FAR_REGION, -seed});
        list_each (gate, gates) {
            RegionGate *beyond = region_gates(&landform, gate->regions[!gate->inner]);
            assert_true(has_twin(beyond, gate));
            assert_true(fmin(gate->heights[0], gate->heights[1]) > SEA_LEVEL + 2);
            count++;
            arrfree(beyond);
        }
        arrfree(gates);
    }
    assert_true(count > 10);
}

// Belts cross, so this joins every region that has a road to every other.
TEST(a_belt_is_unbroken_and_every_other_region_with_gates_leads_to_one)
{
    for (int seed = 0; seed < sample_size(2); seed++) {
        Landform landform = any_landform(seed);
        for (int i = 0; i < BELT_PERIOD * BELT_PERIOD; i++) {
            Vec2i coords = {i % BELT_PERIOD - FAR_REGION, i / BELT_PERIOD};
            int belts = landform_has_belt(&landform, coords, true) +
                        landform_has_belt(&landform, coords, false);
            int main_gates = 0, to_belts = 0;
            RegionGate *gates = region_gates(&landform, coords);
            list_each (gate, gates) {
                Vec2i other = gate->regions[!gate->inner];
                main_gates += gate->is_main;
                to_belts += landform_has_belt(&landform, other, true) ||
                            landform_has_belt(&landform, other, false);
            }
            assert_int_equal(main_gates, 2 * belts);
            assert_true(to_belts > 0 || arrlen(gates) == 0);
            arrfree(gates);
        }
    }
}

static void check_river(const LandRegion *region, const RiverPoint *points)
{
    for (int i = 1; i < arrlen(points); i++) {
        assert_true(points[i].level <= points[i - 1].level);
        assert_true(terrain_is_wet(land_region_terrain(region, points[i].position)));
    }
    assert_near(arrlast(points).level, SEA_LEVEL, 0);
}

// Water that met lower dry ground would stand as a wall.
static int count_leaks(const LandRegion *region, Vec2 from, Vec2 step, int steps)
{
    const double fall = 1; // metres: more than a river drops in one step
    int leaks = 0;
    TerrainPoint last = land_region_terrain(region, from);
    for (int i = 1; i <= steps; i++) {
        TerrainPoint next = land_region_terrain(region, vec2_add_scaled(from, step, i));
        TerrainPoint wet = terrain_is_wet(last) ? last : next,
                     dry = terrain_is_wet(last) ? next : last;
        leaks += terrain_is_wet(wet) && !terrain_is_wet(dry) && dry.height < wet.water - fall;
        last = next;
    }
    return leaks;
}

TEST(rivers_run_down_to_the_sea_and_all_water_keeps_within_its_banks)
{
    const int lines = 24;
    int count = 0;
    for (int seed = 0; seed < sample_size(6); seed++) {
        Landform landform = any_landform(seed);
        LandRegion *region = land_region_new(&landform, &COAST_LAND.region, 1, (Vec2i){seed, 1});
        River *rivers = waterways_rivers(region->waterways);
        list_each (river, rivers) {
            check_river(region, river->points);
            arrfree(river->points);
            count++;
        }
        for (int line = 0; line < lines; line++) {
            Vec2 from = vec2_add(region->bounds.min, (Vec2){0, line * REGION_SIDE_METRES / lines});
            assert_int_equal(count_leaks(region, from, (Vec2){TERRAIN_STEP, 0},
                                         (int)(REGION_SIDE_METRES / TERRAIN_STEP)),
                             0);
            assert_near(land_region_terrain(region, from).height, landform_height(&landform, from),
                        0);
        }
        arrfree(rivers);
        land_region_free(region);
    }
    assert_true(count >= 3);
}

TEST(towns_stand_apart_on_dry_land_and_come_in_every_size)
{
    int counts[TOWN_VILLAGE + 1] = {0};
    for (int seed = 0; seed < sample_size(4); seed++) {
        Landform landform = home_choose_landform(&COAST_LAND.home, &COAST_LAND.landform,
                                                 &COAST_LAND.region.sites, (uint64_t)seed);
        LandRegion *region =
            land_region_new(&landform, &COAST_LAND.region, (uint64_t)seed, (Vec2i){0, 0});
        assert_true(region->sites[0].is_home && region->sites[0].is_coastal &&
                    region->strait.exists);
        list_each (site, region->sites) {
            counts[site->character]++;
            assert_false(terrain_is_wet(land_region_terrain(region, site->centre)));
            assert_near(aabb_distance(aabb_grow(region->bounds, -site->radius - REGION_MARGIN),
                                      site->centre),
                        0, 0);
            for (const TownSite *other = region->sites; other < site; other++)
                assert_true(vec2_distance(other->centre, site->centre) >
                            other->radius + site->radius);
        }
        land_region_free(region);
    }
    assert_true(counts[TOWN_CITY] > 0 && counts[TOWN_MARKET] > 0 && counts[TOWN_VILLAGE] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_regions_find_a_gate_alike_and_above_the_sea),
        cmocka_unit_test(a_belt_is_unbroken_and_every_other_region_with_gates_leads_to_one),
        cmocka_unit_test(rivers_run_down_to_the_sea_and_all_water_keeps_within_its_banks),
        cmocka_unit_test(towns_stand_apart_on_dry_land_and_come_in_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
