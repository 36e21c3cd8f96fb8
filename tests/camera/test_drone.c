#include "camera/drone.h"

#include "camera/sweep.h"
#include "rig.h"

// Facing north, at head height.
static Drone drone_at_origin(void)
{
    return drone_new((Viewpoint){.height = 2, .field_of_view = 1}, (HeightField){0});
}

// Returns the least clearance on the way.
static double fly(Drone *drone, const Rig *rig, DroneControls controls, double seconds)
{
    double min = INFINITY;
    for (long i = 0; i < lround(seconds / TICK); i++) {
        Solid *list = NULL;
        drone_step(drone, controls, rig_solids_in(rig, drone_query_box(drone), &list));
        arrfree(list);
        min = fmin(min, rig_clearance(rig, drone->current.pose.position, drone->current.height));
    }
    return min;
}

static Rig with_wall_ahead(void)
{
    Rig rig = {0};
    rig_add(&rig, SOLID_BUILDING, (Aabb){{-100, -40}, {100, -10}}, 20);
    return rig;
}

TEST(it_stops_short_of_a_wall_slides_along_it_and_can_back_away)
{
    Rig rig = with_wall_ahead();
    Drone drone = drone_at_origin();
    DroneControls aslant = {.ahead = 1, .right = 1, .fast = true};
    assert_near(fly(&drone, &rig, aslant, 2), EYE_RADIUS, 0.05);
    assert_between(drone.current.pose.position.x, 40, 61);
    fly(&drone, &rig, (DroneControls){.ahead = -1}, 1);
    assert_between(drone.current.pose.position.z, -3, -2);
    arrfree(rig.solids);
}

TEST(it_flies_over_a_roof_and_cannot_sink_through_it)
{
    Rig rig = with_wall_ahead();
    Drone drone = drone_at_origin();
    fly(&drone, &rig, (DroneControls){.up = 1, .fast = true}, 1);
    fly(&drone, &rig, (DroneControls){.ahead = 1, .fast = true}, 1);
    fly(&drone, &rig, (DroneControls){.up = -1, .fast = true}, 2);
    assert_near(drone.current.pose.position.z, -30, 0.01);
    assert_near(drone.current.height, 20 + EYE_RADIUS, 0.05);
    arrfree(rig.solids);
}

TEST(it_stays_on_its_tether_and_between_the_ground_and_its_ceiling)
{
    const Rig empty = {0};
    Drone drone = drone_at_origin();
    fly(&drone, &empty, (DroneControls){.ahead = 1, .right = 1, .up = 1, .fast = true}, 10);
    assert_near(vec2_length(drone.current.pose.position), 200, 1e-6);
    assert_near(drone.current.height, 200, 1e-6);
    assert_near(fly(&drone, &empty, (DroneControls){.up = -1, .fast = true}, 10), 0.5, 1e-6);
}

TEST(it_neither_tips_over_nor_zooms_without_end)
{
    const Rig empty = {0};
    Drone drone = drone_at_origin();
    fly(&drone, &empty, (DroneControls){.tilt = 0.1, .zoom = 1}, 2);
    assert_between(drone.current.pitch, radians(80), radians(89));
    assert_between(drone.current.field_of_view, radians(10), radians(15));
    fly(&drone, &empty, (DroneControls){.tilt = -0.1, .zoom = -1}, 2);
    assert_between(drone.current.pitch, radians(-89), radians(-80));
    assert_between(drone.current.field_of_view, radians(90), radians(110));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stops_short_of_a_wall_slides_along_it_and_can_back_away),
        cmocka_unit_test(it_flies_over_a_roof_and_cannot_sink_through_it),
        cmocka_unit_test(it_stays_on_its_tether_and_between_the_ground_and_its_ceiling),
        cmocka_unit_test(it_neither_tips_over_nor_zooms_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
