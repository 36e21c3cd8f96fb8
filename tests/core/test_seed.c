#include "core/seed.h"

#include "testing.h"

static uint64_t parsed(const char *text)
{
    uint64_t seed = 0;
    assert_true(seed_parse(text, &seed, NULL));
    return seed;
}

TEST(digits_are_read_in_base_ten)
{
    assert_int_equal(parsed(" 010 "), 10);
    assert_int_equal(parsed("18446744073709551615"), UINT64_MAX);
}

TEST(case_outer_spaces_and_accent_encoding_do_not_matter)
{
    assert_int_equal(parsed("Zürich"), parsed("\u00a0 ZU\u0308RICH\n"));
    assert_int_not_equal(parsed("Zürich"), parsed("Zurich"));
}

TEST(blank_broken_and_oversized_seeds_are_refused)
{
    uint64_t seed = 0;
    assert_false(seed_parse("  ", &seed, NULL));
    assert_false(seed_parse("a\xff!", &seed, NULL));
    assert_false(seed_parse("18446744073709551616", &seed, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_are_read_in_base_ten),
        cmocka_unit_test(case_outer_spaces_and_accent_encoding_do_not_matter),
        cmocka_unit_test(blank_broken_and_oversized_seeds_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
