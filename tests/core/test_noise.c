#include "core/noise.h"

#include "core/random.h"
#include "testing.h"

static Vec2 random_place(Random *random)
{
    double x = random_real(random, -MAX_COORDINATE, MAX_COORDINATE);
    return (Vec2){x, random_real(random, -MAX_COORDINATE, MAX_COORDINATE)};
}

TEST(it_is_smooth_bounded_and_even_anywhere)
{
    const int count = 20000;
    Random random = {1};
    double sum = 0, squares = 0;
    for (int i = 0; i < count; i++) {
        Vec2 place = random_place(&random);
        double value = noise_at(7, place, 100);
        assert_between(value, -1, 1);
        assert_near(noise_at(7, vec2_add(place, (Vec2){1, 1}), 100), value, 0.05);
        sum += value;
        squares += value * value;
    }
    assert_near(sum / count, 0, 0.01);
    assert_between(sqrt(squares / count), 0.25, 0.4);
}

TEST(neighbouring_seeds_are_unrelated)
{
    const int count = 20000;
    Random random = {2};
    double product = 0;
    for (int i = 0; i < count; i++) {
        Vec2 place = random_place(&random);
        product += noise_at(7, place, 100) * noise_at(8, place, 100);
    }
    assert_near(product / count, 0, 0.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_smooth_bounded_and_even_anywhere),
        cmocka_unit_test(neighbouring_seeds_are_unrelated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
