#include "camera/director.h"

#include "testing.h"
#include "vehicle/vehicles.h"

TEST(it_uses_every_shot_and_keeps_the_car_in_sight_between_walls)
{
    const Solid walls[] = {{.box = {{-30, -2000}, {-12, 100}}, .height = 30},
                           {.box = {{3, -2000}, {30, 100}}, .height = 30}};
    for (int place = 0; place < GARAGE_SIZE; place++) {
        Car car = {.velocity = {0, -25}};
        FilmSet set = {&car, &VEHICLES[GARAGE[place]].car, .solids = {walls, 2}};
        Director director = {0};
        unsigned used = 0;
        for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
            car.pose.position.z -= 25 * TICK;
            director_step(&director, set, TICK);
            used |= 1U << director.kind;
            Viewpoint view = director.view;
            double bearing = vec2_heading(vec2_sub(car.pose.position, view.pose.position));
            assert_between(view.pose.position.x, -12 + VIEWPOINT_NEAR, 3 - VIEWPOINT_NEAR);
            assert_between(view.height, VIEWPOINT_NEAR, 30);
            assert_near(angle_between(view.pose.heading, bearing), 0, view.field_of_view / 2);
        }
        assert_int_equal(used, (1U << SHOT_COUNT) - 1);
        assert_in_range(director.cuts, 6, 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_uses_every_shot_and_keeps_the_car_in_sight_between_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
