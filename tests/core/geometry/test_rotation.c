#include "core/geometry/rotation.h"

#include "testing.h"

TEST(it_agrees_with_trigonometry)
{
    for (int step = -300; step <= 300; step++) {
        double turns = step / 97.0;
        Vec2 expected = vec2_from_heading(TAU * turns);
        assert_near(vec2_distance(vec2_from_turns(turns), expected), 0, 1e-12);
        assert_near(vec2_distance(vec2_turned((Vec2){2, 0}, turns - 0.25), vec2_scale(expected, 2)),
                    0, 1e-12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_agrees_with_trigonometry)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
