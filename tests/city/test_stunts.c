// Ramps, props that break, soft bunnies, and the combo in a real city.
#include "city/stunts.h"

#include <glib.h>

#include "core/list.h"
#include "physics/damage.h"
#include "testing.h"
#include "world/ramps.h"

typedef struct {
    City *city;
    Litter litter;
    double flight, hardest; // seconds in the air, and m/s of closing
    int banked;
} Drive;

static Drive drive_new(Land land, double density)
{
    return (Drive){city_new(world_generate(land, 1841), density)};
}

static void drive_free(Drive *drive)
{
    litter_free(&drive->litter);
    city_free(drive->city);
}

static void launch(Drive *drive, Pose pose, double speed)
{
    city_place_car(drive->city, pose);
    drive->city->car.velocity = vec2_scale(vec2_from_heading(pose.heading), speed);
    drive->flight = drive->hardest = 0;
}

static void run(Drive *drive, CityControls controls, double seconds)
{
    City *city = drive->city;
    for (long tick = lround(seconds / TICK); tick > 0; tick--) {
        city_step(city, controls);
        litter_step(&drive->litter, city);
        stunts_step(city, &drive->litter);
        drive->flight += city->car.airborne * TICK;
        drive->hardest = fmax(drive->hardest, city->impact.closing_speed);
        drive->banked += city->combo.banked;
    }
}

// One with nothing else within a few metres.
static Solid lone_solid(City *city, SolidKind kind)
{
    Solid *all = NULL, found = {.kind = SOLID_KIND_COUNT};
    world_find_solids(city->world, aabb_around((Vec2){0}, 1000), &all);
    list_each (solid, all)
        if (solid->kind == kind && found.kind != kind &&
            city_solids(city, aabb_grow(solid->box, kind == SOLID_BENCH ? 3.5 : 2.5)).count == 1)
            found = *solid;
    arrfree(all);
    assert_int_equal(found.kind, kind);
    return found;
}

// From the south, with its nose just short of it.
static void run_at(Drive *drive, const Solid *solid, double speed, double seconds)
{
    launch(drive, (Pose){{aabb_centre(solid->box).x, solid->box.max.z + 2.4}}, speed);
    run(drive, (CityControls){0}, seconds);
}

TEST(every_land_has_ramps_whose_jumps_land_on_the_road)
{
    for (Land land = 0; land < LAND_COUNT; land++) {
        Drive drive = drive_new(land, 0);
        Ramp *ramps = NULL;
        world_find_ramps(drive.city->world, aabb_around((Vec2){0}, 700), &ramps);
        assert_true(arrlen(ramps) >= 3);
        for (int i = 0; i < arrlen(ramps) && i < 6; i++) {
            // A little off line, as a player would be.
            Pose start = {pose_point(ramps[i].toe, -6, i % 2 ? 0.5 : -0.5),
                          ramps[i].toe.heading + 0.04};
            city_set_vehicle(drive.city, (VehicleChoice){GARAGE[i % 4]});
            launch(&drive, start, 32);
            for (int tick = 0; tick < 400 && (drive.flight < 0.5 || drive.city->car.airborne);
                 tick++)
                run(&drive, (CityControls){.car.throttle = 1}, TICK);
            assert_between(drive.flight, 0.9, 2.6);
            assert_near(drive.hardest, 0, 0);
            assert_true(drive.city->combo.points[FEAT_AIR] > 50);
            assert_int_equal(drive.city->ground.material, GROUND_ROAD);
        }
        arrfree(ramps);
        drive_free(&drive);
    }
}

TEST(the_back_of_a_ramp_is_a_wall)
{
    Drive drive = drive_new(LAND_CLASSIC, 0);
    Ramp *ramps = NULL;
    world_find_ramps(drive.city->world, aabb_around((Vec2){0}, 700), &ramps);
    launch(&drive, (Pose){pose_point(ramps->toe, RAMP_LENGTH + 3, 0), ramps->toe.heading + M_PI},
           10);
    run(&drive, (CityControls){0}, 1);
    assert_true(drive.hardest > 8 && drive.city->car.y == 0);
    arrfree(ramps);
    drive_free(&drive);
}

TEST(posts_signs_and_benches_snap_for_a_little_speed_and_come_back_out_of_sight)
{
    static const SolidKind KINDS[] = {SOLID_LAMP, SOLID_SIGNAL, SOLID_SIGN, SOLID_BENCH};
    Drive drive = drive_new(LAND_CLASSIC, 0);
    City *city = drive.city;
    for (int i = 0; i < 4; i++) {
        Solid solid = lone_solid(city, KINDS[i]);
        run_at(&drive, &solid, 1.5, 1);
        assert_int_equal(city_solids(city, solid.box).count, 1);
        run_at(&drive, &solid, 20, 0.05);
        assert_between(car_speed(&city->car), 17.5, 19);
        assert_true(city->combo.points[FEAT_SMASH] > 0 && drive.hardest == 0);

        city->car.velocity = (Vec2){0};
        run(&drive, (CityControls){0}, 25);
        assert_int_equal(city_solids(city, solid.box).count, 0);
        launch(&drive, (Pose){vec2_add(aabb_centre(solid.box), (Vec2){0, -200})}, 0);
        run(&drive, (CityControls){0}, TICK);
        assert_int_equal(city_solids(city, solid.box).count, 1);
    }
    drive_free(&drive);
}

TEST(a_tree_dents_the_car_until_it_is_reset_and_a_bunny_bounces_it_off_unharmed)
{
    Drive drive = drive_new(LAND_CLASSIC, 0);
    City *city = drive.city;
    Solid tree = lone_solid(city, SOLID_TREE), bunny = lone_solid(city, SOLID_BUNNY);
    run_at(&drive, &tree, 15, 0.2);
    assert_true(damage_at(city->car.damage, 1, 0) > 0.5);
    run(&drive, (CityControls){.reset = true}, TICK);
    assert_near(damage_worst(city->car.damage), 0, 0);
    run_at(&drive, &bunny, 15, 0.1);
    assert_between(car_speed(&city->car), -11, -6);
    assert_near(damage_worst(city->car.damage), 0, 0);
    drive_free(&drive);
}

TEST(the_oncoming_lane_is_the_far_side_of_the_centre_line)
{
    Drive drive = drive_new(LAND_CLASSIC, 0);
    Car car = drive.city->car, across = car, turned = car;
    across.pose.position = pose_point(car.pose, 0, -3.5);
    turned.pose.heading += M_PI;
    assert_false(lane_is_oncoming(drive.city->world, &car));
    assert_true(lane_is_oncoming(drive.city->world, &across));
    assert_true(lane_is_oncoming(drive.city->world, &turned));
    drive_free(&drive);
}

TEST(litter_is_replayed_from_where_it_stood)
{
    Drive drive = drive_new(LAND_CLASSIC, 0);
    run(&drive, (CityControls){0}, 1);
    LitterPiece *piece = drive.litter.pieces;
    g_assert(piece);
    Vec2 home = piece->now.pose.position;
    drive.city->car = (Car){.pose = {{home.x, home.z + 2}}, .velocity = {0, -12}};
    run(&drive, (CityControls){.car.handbrake = true}, 0.3);
    Vec2 midway = piece->now.pose.position;
    run(&drive, (CityControls){.car.handbrake = true}, 0.3);
    assert_true(vec2_distance(midway, home) > 0.5);
    assert_near(vec2_distance(litter_pose_at(&drive.litter, piece, 0.5).pose.position, home), 0, 0);
    assert_near(vec2_distance(litter_pose_at(&drive.litter, piece, 1.3).pose.position, midway), 0,
                0.1);
    drive_free(&drive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_land_has_ramps_whose_jumps_land_on_the_road),
        cmocka_unit_test(the_back_of_a_ramp_is_a_wall),
        cmocka_unit_test(
            posts_signs_and_benches_snap_for_a_little_speed_and_come_back_out_of_sight),
        cmocka_unit_test(
            a_tree_dents_the_car_until_it_is_reset_and_a_bunny_bounces_it_off_unharmed),
        cmocka_unit_test(the_oncoming_lane_is_the_far_side_of_the_centre_line),
        cmocka_unit_test(litter_is_replayed_from_where_it_stood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
