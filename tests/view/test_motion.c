#include "view/effects/trails.h"

#include <glib.h>

#include "core/list.h"
#include "parts.h"
#include "testing.h"
#include "view/daylight.h"
#include "view/props/robot.h"

static vec3s origin_of(const Frame *frame, ModelPart part)
{
    const Instance *first = instances_of(frame, SHADER_MODEL, part);
    assert_non_null(first);
    return v3(first->placement[0][3], first->placement[1][3], first->placement[2][3]);
}

TEST(a_robot_waves_overhead_with_bones_that_stay_joined)
{
    const Models *models = models_shared();
    Frame *frame = frame_new();
    float leftmost = INFINITY, rightmost = -INFINITY;
    for (int step = 0; step < 30; step++) {
        frame_begin(frame, 1, 1, QUALITY_LOW);
        robot_draw(&(DrawContext){frame, &frame->scene, models}, glms_mat4_identity(), PAINT_PLAIN,
                   step * 0.05, (RobotAttention){0}, false);
        vec3s shoulder = origin_of(frame, PART_ROBOT_UPPER_ARM);
        vec3s elbow = origin_of(frame, PART_ROBOT_FOREARM);
        vec3s wrist = origin_of(frame, PART_ROBOT_HAND);
        assert_near(glms_vec3_distance(shoulder, elbow), 1.3, 1e-3);
        assert_near(glms_vec3_distance(elbow, wrist), 1.3, 1e-3);
        assert_true(wrist.y > shoulder.y + 0.8);
        leftmost = fminf(leftmost, wrist.x);
        rightmost = fmaxf(rightmost, wrist.x);
    }
    assert_true(rightmost - leftmost > 1);
    frame_free(frame);
}

TEST(daylight_never_jumps)
{
    Daylight before = daylight_at(24);
    for (int minute = 0; minute < 24 * 60; minute++) {
        Daylight now = daylight_at(minute / 60.0);
        assert_between(glms_vec3_distance(now.sunlight, before.sunlight), 0, 0.12);
        assert_between(glms_vec3_distance(now.skylight, before.skylight), 0, 0.02);
        assert_between(fabsf(now.lamps - before.lamps), 0, 0.35);
        if (now.night != before.night)
            assert_between(glms_vec3_norm(now.sunlight) + now.lamps, 0, 0.15);
        before = now;
    }
}

TEST(four_skips_go_round_the_day)
{
    const double expected[] = {22.5, 8, 12.5, DAYLIGHT_DEFAULT_HOUR};
    double hour = DAYLIGHT_DEFAULT_HOUR;
    for (int i = 0; i < 4; i++) {
        hour = daylight_next_hour(hour);
        assert_near(hour, expected[i], 0);
    }
}

// After a second at 20 m/s.
static Trails *trails_of(Car car, Impact impact)
{
    Trails *trails = g_new0(Trails, 1);
    SkidEmitter skid_emitter = {0};
    car.velocity.x = 20;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        car.pose.position.x += 20 * TICK;
        trails_step(trails, &skid_emitter, &(Vehicle){car}, impact, tick * TICK);
    }
    return trails;
}

TEST(only_slides_grass_and_scrapes_leave_anything_behind)
{
    g_autofree Trails *clean = trails_of((Car){0}, (Impact){0});
    g_autofree Trails *slide = trails_of((Car){.slide = 1}, (Impact){0});
    g_autofree Trails *grass = trails_of((Car){.off_road = true}, (Impact){0});
    g_autofree Trails *scrape = trails_of((Car){0}, (Impact){true, .scrape_speed = 20});
    assert_int_equal(clean->marks_made + clean->particles_made, 0);
    assert_in_range(slide->marks_made, 40, 50);
    assert_in_range(grass->particles_made, 15, 50);
    assert_true(scrape->marks_made == 0 && scrape->particles_made > 100);
}

TEST(a_bus_marks_the_road_under_its_own_wheels)
{
    g_autofree Trails *trails = g_new0(Trails, 1);
    SkidEmitter skid_emitter = {0};
    trails_step(trails, &skid_emitter, &(Vehicle){{.slide = 1}, .body = BODY_BUS}, (Impact){0}, 0);
    assert_near(fabs(skid_emitter.left.position.z), fabs(BODIES[BODY_BUS].rear_axle), 1e-6);
    assert_near(skid_emitter.right.position.x, BODIES[BODY_BUS].half_track, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_robot_waves_overhead_with_bones_that_stay_joined),
        cmocka_unit_test(daylight_never_jumps),
        cmocka_unit_test(four_skips_go_round_the_day),
        cmocka_unit_test(only_slides_grass_and_scrapes_leave_anything_behind),
        cmocka_unit_test(a_bus_marks_the_road_under_its_own_wheels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
