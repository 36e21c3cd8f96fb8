#include "core/geometry/smoothing.h"

#include "core/list.h"
#include "core/random.h"
#include "testing.h"

TEST(a_spline_balances_each_error_against_the_bending_round_it)
{
    enum { COUNT = 40 };
    Random random = {7};
    SplineSample *samples = NULL, before[COUNT];
    for (int i = 0; i < COUNT; i++) {
        before[i].value = random_real(&random, -10, 10);
        before[i].weight = random_real(&random, 0.01, 2);
        before[i].stiffness = random_real(&random, 0, 50);
        arrput(samples, before[i]);
    }
    smooth_samples(samples);
    double gradient[COUNT] = {0};
    for (int i = 1; i + 1 < COUNT; i++) {
        double bend = before[i].stiffness *
                      (samples[i - 1].value - 2 * samples[i].value + samples[i + 1].value);
        gradient[i - 1] += bend;
        gradient[i] -= 2 * bend;
        gradient[i + 1] += bend;
    }
    for (int i = 0; i < COUNT; i++)
        assert_near(gradient[i] + before[i].weight * (samples[i].value - before[i].value), 0, 1e-9);
    arrfree(samples);
}

TEST(a_spline_of_one_or_two_samples_is_left_alone)
{
    SplineSample *samples = NULL;
    smooth_samples(samples);
    for (int count = 1; count <= 2; count++) {
        arrput(samples, ((SplineSample){3.0 * count, 0.5, 9}));
        smooth_samples(samples);
        assert_near(arrlast(samples).value, 3.0 * count, 1e-12);
    }
    arrfree(samples);
}

TEST(a_corner_is_rounded_only_within_its_band)
{
    assert_near(smooth_max(1, 4, 2), 4, 0);
    assert_near(smooth_min(1, 4, 2), 1, 0);
    assert_near(smooth_max(3, 3, 2), 3.5, 0);
    assert_near(smooth_min(3, 3, 2), 2.5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spline_balances_each_error_against_the_bending_round_it),
        cmocka_unit_test(a_spline_of_one_or_two_samples_is_left_alone),
        cmocka_unit_test(a_corner_is_rounded_only_within_its_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
