#include "traffic/right_of_way.h"

#include "core/list.h"
#include "testing.h"
#include "world/hamlet.h"

// The hamlet's roads, as they are driven at its junction of five.
static const DirectedRoad FROM_WEST = {.id.number = 0}, SOUTHWARDS = {.id.number = 1},
                          FROM_SOUTH = {.id.number = 1, .reversed = true},
                          INTO_CLOSE = {.id.number = CLOSE}, EASTWARDS = {.id.number = 4};

typedef struct {
    World *world;
    StretchCache stretches;
    RightOfWay right_of_way;
    Motorist drivers[2];
    int count;
} Crossroads;

static Lane take_road(void *road, const Lane *lanes)
{
    (void)lanes;
    return (Lane){*(DirectedRoad *)road};
}

// At rest, with its nose so far from the stop line between two roads.
static Motorist *add_driver(Crossroads *at, DirectedRoad road, DirectedRoad next, double to_line)
{
    Motorist *driver = &at->drivers[at->count++];
    *driver =
        (Motorist){.spec = VEHICLES[VEHICLE_COUPE].car, .profile = VEHICLES[VEHICLE_COUPE].driver};
    Navigator navigator = {at->world, &at->stretches, take_road, &next};
    motorist_start(driver, &navigator, (Lane){road},
                   lane_pose(at->world, (Lane){road}, 70).position);
    motorist_add_leg(driver, &navigator);
    driver->along += motorist_to_stop_line(driver) - to_line;
    return driver;
}

// After each has asked, and been answered. Frees everything.
static bool last_has_claim(Crossroads *at)
{
    Motorist **all = NULL;
    for (int i = 0; i < at->count; i++)
        arrput(all, &at->drivers[i]);
    for (int round = 0; round < 2; round++) {
        right_of_way_begin(&at->right_of_way, all);
        list_each (driver, all)
            right_of_way_decide(&at->right_of_way, *driver, 0, INFINITY);
    }
    bool claimed = motorist_junction(&at->drivers[at->count - 1])->claim != 0;
    list_each (driver, all)
        motorist_free(*driver);
    arrfree(all);
    right_of_way_free(&at->right_of_way);
    stretch_cache_free(&at->stretches);
    world_free(at->world);
    return claimed;
}

static bool turns_in_behind(double along, double speed)
{
    Crossroads at = {hamlet_new()};
    Motorist *beyond = add_driver(&at, SOUTHWARDS, (DirectedRoad){.id.number = DIAGONAL}, 0);
    beyond->along = along;
    beyond->speed = speed;
    add_driver(&at, FROM_WEST, SOUTHWARDS, 1);
    return last_has_claim(&at);
}

TEST(a_car_enters_a_junction_only_when_its_exit_has_room)
{
    assert_false(turns_in_behind(6, 0));
    assert_true(turns_in_behind(12, 0));
    assert_true(turns_in_behind(6, 5));
}

static bool goes_north_beside(DirectedRoad exit, double to_line)
{
    Crossroads at = {hamlet_new()};
    add_driver(&at, FROM_WEST, exit, to_line);
    add_driver(&at, FROM_SOUTH, INTO_CLOSE, 1);
    return last_has_claim(&at);
}

TEST(a_car_waits_only_for_a_claim_across_its_way)
{
    assert_false(goes_north_beside(EASTWARDS, 1));
    assert_true(goes_north_beside(EASTWARDS, 50));
    assert_true(goes_north_beside(SOUTHWARDS, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_enters_a_junction_only_when_its_exit_has_room),
        cmocka_unit_test(a_car_waits_only_for_a_claim_across_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
