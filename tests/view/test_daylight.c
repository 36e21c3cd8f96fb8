#include "view/daylight.h"

#include "testing.h"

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

TEST(the_four_preset_hours_go_round_the_day)
{
    const double expected[] = {22.5, 8, 12.5, DAYLIGHT_DEFAULT_HOUR};
    double hour = DAYLIGHT_DEFAULT_HOUR;
    for (int i = 0; i < 4; i++) {
        hour = daylight_next_hour(hour);
        assert_near(hour, expected[i], 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(daylight_never_jumps),
        cmocka_unit_test(the_four_preset_hours_go_round_the_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
