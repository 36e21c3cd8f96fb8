#include "city/litter.h"

#include "core/list.h"
#include "testing.h"

#define MOST_PIECES 400

// Only the clock runs, so the car stays wherever a test has put it.
static void tick(Litter *litter, City *city)
{
    city->restarted = city->ticks++ == 0;
    litter_step(litter, city);
}

static LitterPiece *nearest_piece(const Litter *litter, Vec2 position)
{
    LitterPiece *nearest = litter->pieces;
    list_each (piece, litter->pieces)
        if (vec2_distance(piece->now.pose.position, position) <
            vec2_distance(nearest->now.pose.position, position))
            nearest = piece;
    assert_non_null(nearest);
    return nearest;
}

static void assert_outside_solids(City *city, const LitterPiece *piece)
{
    Vec2 position = piece->now.pose.position;
    Solids solids = city_solids(city, aabb_around(position, 0.1));
    for (size_t i = 0; i < solids.count; i++)
        assert_true(solids.items[i].height < piece->now.height ||
                    vec2_distance(solid_nearest(&solids.items[i], position), position) > 0);
}

// Holds the car with its nose at a piece for one tick, and then stops it.
static void ram(Litter *litter, City *city, const LitterPiece *piece, double heading, double speed)
{
    Pose at = {piece->now.pose.position, heading};
    city->car = (Car){{pose_point(at, -city->spec.length / 2, 0), heading},
                      vec2_scale(vec2_from_heading(heading), speed)};
    litter->loaded_at = city->car.pose.position; // so that `piece` stays where it is in the list
    tick(litter, city);
    city->car.velocity = (Vec2){0};
}

TEST(litter_stands_off_the_road_and_clear_of_solids_and_stays_bounded)
{
    int seen[LITTER_KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        City *city = city_new(world_new(seed), 0);
        Litter litter = {0};
        for (int stop = -40; stop <= 40; stop++) {
            city->car.pose.position = (Vec2){stop * 17.0, stop * (seed % 2 ? 13.0 : -13.0)};
            tick(&litter, city);
            assert_between(arrlen(litter.pieces), 0, MOST_PIECES);
            list_each (piece, litter.pieces) {
                assert_int_not_equal(world_ground(city->world, piece->now.pose.position),
                                     GROUND_ROAD);
                assert_outside_solids(city, piece);
                seen[piece->kind]++;
            }
        }
        litter_free(&litter);
        city_free(city);
    }
    for (LitterKind kind = 0; kind < LITTER_KIND_COUNT; kind++)
        assert_int_equal(seen[kind] > 0, kind != LITTER_BALE);
}

TEST(a_land_has_stalls_in_its_markets_and_bales_in_its_pastures)
{
    City *city = city_new(world_generate(LAND_RIVER, 1), 0);
    Litter litter = {0};
    int seen[LITTER_KIND_COUNT] = {0};
    list_each (cell, world_tile(city->world, (Vec2i){0, 0})->parcels) {
        list_each (area, cell->areas) {
            if (!(area->cover == COVER_MARKET && !seen[LITTER_STALL]) &&
                !(area->cover == COVER_PASTURE && !seen[LITTER_BALE]))
                continue;
            city->car.pose.position = area->polygon.outline[0];
            tick(&litter, city);
            list_each (piece, litter.pieces) {
                assert_outside_solids(city, piece);
                seen[piece->kind]++;
            }
        }
    }
    assert_between(seen[LITTER_STALL], 1, 200);
    assert_between(seen[LITTER_BALE], 1, 500);
    litter_free(&litter);
    city_free(city);
}

TEST(cones_wait_ahead_of_every_start)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        City *city = city_new(world_new(seed), 0);
        Litter litter = {0};
        tick(&litter, city);
        int cones = 0;
        list_each (piece, litter.pieces)
            cones +=
                piece->kind == LITTER_CONE &&
                vec2_distance(piece->now.pose.position, pose_point(city->car.pose, 45, 0)) < 40;
        assert_between(cones, 10, 70);
        litter_free(&litter);
        city_free(city);
    }
}

TEST(whatever_is_hit_flies_and_then_lies_still_outside_the_walls)
{
    City *city = city_new(world_new(1841), 0);
    Litter litter = {0};
    Random random = {7};
    for (int trial = 0; trial < 120; trial++) {
        city_restart(city);
        tick(&litter, city);
        LitterPiece *piece = &litter.pieces[random_int(&random, 0, (int)arrlen(litter.pieces) - 1)];
        piece->kind = (LitterKind)(trial % LITTER_KIND_COUNT);
        double speed = random_real(&random, 8, 55), highest = 0;
        ram(&litter, city, piece, random_real(&random, 0, TAU), speed);
        assert_true(arrlen(litter.hits) > 0);
        assert_near(litter.hits[0].speed, speed, 1e-9);
        for (int i = 0; i < 10 * TICKS_PER_SECOND && piece->moving; i++) {
            tick(&litter, city);
            assert_int_equal(arrlen(litter.hits), 0);
            highest = fmax(highest, piece->now.height);
        }
        assert_false(piece->moving);
        assert_between(highest, LITTER_SPECS[piece->kind].centre + 0.15, 4);
        const LitterSpec *spec = &LITTER_SPECS[piece->kind];
        double on_end = piece->kind == LITTER_STALL ? spec->height - spec->centre : spec->centre;
        assert_between(piece->now.height, 0.1, fmax(on_end, spec->foot_radius) + 0.03);
        assert_outside_solids(city, piece);
    }
    litter_free(&litter);
    city_free(city);
}

TEST(a_car_ploughs_through_a_row_of_cones_as_if_it_were_not_there)
{
    City *city = city_new(world_new(1841), 0), *bare = city_new(world_new(1841), 0);
    Litter litter = {0};
    tick(&litter, city);
    Vec2 cone = nearest_piece(&litter, pose_point(city->car.pose, 30, 7.5))->now.pose.position;
    city->car = bare->car = (Car){{{cone.x + 0.4, cone.z + 12}}, {0, -15}};
    ptrdiff_t hits = 0;
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        city_step(city, (CityControls){.car.throttle = 1});
        city_step(bare, (CityControls){.car.throttle = 1});
        litter_step(&litter, city);
        hits += arrlen(litter.hits);
    }
    assert_between(hits, 5, 60);
    assert_near(vec2_distance(city->car.pose.position, bare->car.pose.position), 0, 0);
    litter_free(&litter);
    city_free(city);
    city_free(bare);
}

TEST(traffic_knocks_aside_what_lies_in_its_way)
{
    City *city = city_new(world_new(3), 0);
    Litter litter = {0};
    tick(&litter, city);
    LitterPiece *piece = &litter.pieces[0];
    piece->now.pose.position = pose_point(city->car.pose, 10, 0);
    piece->on_kerb = false;
    Car van = {{pose_point(city->car.pose, 7.5, 0)}, {0, -10}};
    arrput(city->traffic.cars, ((TrafficCar){.length = 5, .width = 2, .car = van}));
    tick(&litter, city);
    assert_int_equal(arrlen(litter.hits), 1);
    assert_true(piece->velocity.z < van.velocity.z);
    list_clear(city->traffic.cars);
    litter_free(&litter);
    city_free(city);
}

TEST(a_restart_puts_everything_back)
{
    City *city = city_new(world_new(3), 0);
    Litter litter = {0};
    tick(&litter, city);
    Vec2 home = litter.pieces[0].now.pose.position;
    ram(&litter, city, &litter.pieces[0], 0, 20);
    for (int i = 0; i < 20; i++)
        tick(&litter, city);
    assert_true(vec2_distance(litter.pieces[0].now.pose.position, home) > 0);
    city_restart(city);
    tick(&litter, city);
    assert_near(vec2_distance(litter.pieces[0].now.pose.position, home), 0, 0);
    litter_free(&litter);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(litter_stands_off_the_road_and_clear_of_solids_and_stays_bounded),
        cmocka_unit_test(a_land_has_stalls_in_its_markets_and_bales_in_its_pastures),
        cmocka_unit_test(cones_wait_ahead_of_every_start),
        cmocka_unit_test(whatever_is_hit_flies_and_then_lies_still_outside_the_walls),
        cmocka_unit_test(a_car_ploughs_through_a_row_of_cones_as_if_it_were_not_there),
        cmocka_unit_test(traffic_knocks_aside_what_lies_in_its_way),
        cmocka_unit_test(a_restart_puts_everything_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
