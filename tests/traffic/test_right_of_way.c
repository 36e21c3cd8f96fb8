#include "traffic/right_of_way.h"

#include "core/list.h"
#include "testing.h"

enum { WEST_LANE = 1, SOUTH_LANE, NORTH_LANE, LANE_BEYOND };

// At rest, on a straight path whose junction runs from 100 m to 120 m. The lane beyond is 80 m.
static Motorist stopped_for(double along, Movement movement)
{
    Motorist motorist = {movement,
                         along,
                         .stop_line = 100,
                         .exit = 120,
                         .spec = VEHICLES[VEHICLE_COUPE].car,
                         .profile = {12, 20, 2, 2}};
    path_add(&motorist.path, (Vec2){0, 0}, 3.5, 12);
    path_add(&motorist.path, (Vec2){0, -200}, 3.5, 12);
    return motorist;
}

static bool goes_north_beside(Motorist other)
{
    Motorist self =
        stopped_for(97, (Movement){1, SOUTH_LANE, NORTH_LANE, .entry_arm = 2, .exit_arm = 0});
    Motorist **all = NULL;
    arrput(all, &self);
    arrput(all, &other);
    right_of_way_decide(&self, all, 0, INFINITY);
    arrfree(all);
    path_free(&self.path);
    path_free(&other.path);
    return self.claimed;
}

TEST(a_car_enters_a_junction_only_when_its_exit_has_room)
{
    Movement beyond = {2, NORTH_LANE, LANE_BEYOND, .entry_arm = 2, .exit_arm = 0};
    assert_false(goes_north_beside(stopped_for(6, beyond)));
    assert_true(goes_north_beside(stopped_for(12, beyond)));

    Motorist leaving = stopped_for(6, beyond);
    leaving.speed = 5;
    assert_true(goes_north_beside(leaving));
}

TEST(a_car_waits_while_a_claim_across_its_way_is_held)
{
    Movement across = {1, WEST_LANE, LANE_BEYOND, .entry_arm = 3, .exit_arm = 1};
    Motorist crossing = stopped_for(105, across);
    crossing.claimed = true;
    assert_false(goes_north_beside(crossing));
    assert_true(goes_north_beside(stopped_for(50, across)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_enters_a_junction_only_when_its_exit_has_room),
        cmocka_unit_test(a_car_waits_while_a_claim_across_its_way_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
