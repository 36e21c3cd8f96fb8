#include "view/effects/trails.h"

#include <glib.h>

#include "testing.h"

// After a second at 20 m/s.
static Trails *trails_of(Car car, Impact impact)
{
    Trails *trails = g_new0(Trails, 1);
    TrailEmitter emitter = {0};
    car.velocity.x = 20;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        car.pose.position.x += 20 * TICK;
        trails_step(trails, &emitter, &(Vehicle){car}, impact, tick * TICK);
    }
    return trails;
}

TEST(only_slides_grass_and_scrapes_leave_anything_behind)
{
    g_autofree Trails *clean = trails_of((Car){0}, (Impact){0});
    g_autofree Trails *slide = trails_of((Car){.slide = 1}, (Impact){0});
    g_autofree Trails *grass =
        trails_of((Car){.off_road = true, .surface = SURFACE_GRASS}, (Impact){0});
    g_autofree Trails *dirt = trails_of((Car){.surface = SURFACE_DIRT}, (Impact){0});
    g_autofree Trails *scrape = trails_of((Car){0}, (Impact){true, .scrape_speed = 20});
    assert_int_equal(clean->mark_count + clean->particle_count, 0);
    assert_in_range(slide->mark_count, 40, 50);
    assert_in_range(grass->particle_count, 15, 50);
    assert_true(dirt->particle_count > grass->particle_count);
    assert_true(scrape->mark_count == 0 && scrape->particle_count > 100);
}

TEST(a_bus_marks_the_road_under_its_own_wheels)
{
    g_autofree Trails *trails = g_new0(Trails, 1);
    TrailEmitter emitter = {0};
    trails_step(trails, &emitter, &(Vehicle){{.slide = 1}, .body = VEHICLE_BUS}, (Impact){0}, 0);
    assert_near(fabs(emitter.left.position.z), fabs(VEHICLES[VEHICLE_BUS].model.rear_axle), 1e-6);
    assert_near(emitter.right.position.x, VEHICLES[VEHICLE_BUS].model.half_track, 1e-6);
}

TEST(tyres_leave_tracks_in_snow)
{
    g_autofree Trails *trails = g_new0(Trails, 1);
    trails->weather = weather_settled(WEATHER_SNOW);
    TrailEmitter emitter = {0};
    for (int metre = 0; metre < 5; metre++)
        trails_step(trails, &emitter, &(Vehicle){.car.pose.position.z = -metre}, (Impact){0}, 0);
    assert_int_equal(trails->mark_count, 8);
    assert_true(trails->marks->in_snow && trails->marks->strength > 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_slides_grass_and_scrapes_leave_anything_behind),
        cmocka_unit_test(a_bus_marks_the_road_under_its_own_wheels),
        cmocka_unit_test(tyres_leave_tracks_in_snow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
