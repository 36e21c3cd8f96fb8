#include "core/random.h"

#include "testing.h"

TEST(the_stream_is_splitmix64)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xe220a8397b1dcdafU);
    assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4U);
}

TEST(whole_numbers_cover_their_range_evenly)
{
    Random random = {1};
    int counts[5] = {0};
    for (int i = 0; i < 5000; i++) {
        int value = random_int(&random, -2, 2);
        assert_between(value, -2, 2);
        counts[value + 2]++;
    }
    for (int i = 0; i < 5; i++)
        assert_between(counts[i], 900, 1100);
}

TEST(seed_purpose_and_place_each_change_the_stream)
{
    uint64_t states[] = {
        random_at(1, 2, 3, 4).state, random_at(2, 1, 3, 4).state,  random_at(1, 3, 2, 4).state,
        random_at(1, 2, 4, 3).state, random_at(1, 2, -3, 4).state,
    };
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < i; j++)
            assert_int_not_equal(states[i], states[j]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64),
        cmocka_unit_test(whole_numbers_cover_their_range_evenly),
        cmocka_unit_test(seed_purpose_and_place_each_change_the_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
