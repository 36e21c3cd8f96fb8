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

TEST(a_code_and_a_label_read_back_as_their_seed)
{
    assert_string_equal(seed_code((Seed){LAND_COAST, 1841}).text, "100000000000000001841");
    const uint64_t numbers[] = {0, 1841, UINT64_MAX};
    for (Land land = 0; land < LAND_COUNT; land++) {
        for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
            Seed seed = {land, numbers[i]}, read = {0};
            assert_true(seed_parse_in(LAND_CLASSIC, seed_code(seed).text, &read, NULL));
            assert_true(seed_equal(read, seed));
            g_autofree char *label = seed_label(seed, NULL);
            Land named = LAND_CLASSIC;
            const char *rest = seed_split_label(label, &named);
            assert_true(seed_parse_in(named, rest ? rest : label, &read, NULL));
            assert_true(seed_equal(read, seed));
        }
        assert_int_equal(g_ascii_strcasecmp(land_title(land), LAND_NAMES[land]), 0);
    }
}

TEST(codes_of_no_land_or_past_the_largest_number_are_refused)
{
    Seed seed = {0};
    assert_false(seed_parse_in(LAND_CLASSIC, "500000000000000001841", &seed, NULL));
    assert_false(seed_parse_in(LAND_CLASSIC, "900000000000000001841", &seed, NULL));
    assert_false(seed_parse_in(LAND_CLASSIC, "118446744073709551616", &seed, NULL));
    assert_false(seed_parse_in(LAND_COAST, "1000000000000000001841", &seed, NULL));
}

TEST(the_seed_of_the_day_changes_at_midnight_utc_in_any_time_zone)
{
    const int64_t leap_day = INT64_C(1709164800) * G_USEC_PER_SEC;
    g_setenv("TZ", "NZST-12", true);
    assert_int_equal(seed_of_day(leap_day - 1), 20240228);
    assert_int_equal(seed_of_day(leap_day), 20240229);
    assert_int_equal(seed_of_day(leap_day + G_TIME_SPAN_DAY - 1), 20240229);
    assert_int_equal(seed_of_day(leap_day + G_TIME_SPAN_DAY), 20240301);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_are_read_in_base_ten),
        cmocka_unit_test(case_outer_spaces_and_accent_encoding_do_not_matter),
        cmocka_unit_test(blank_broken_and_oversized_seeds_are_refused),
        cmocka_unit_test(a_code_and_a_label_read_back_as_their_seed),
        cmocka_unit_test(codes_of_no_land_or_past_the_largest_number_are_refused),
        cmocka_unit_test(the_seed_of_the_day_changes_at_midnight_utc_in_any_time_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
