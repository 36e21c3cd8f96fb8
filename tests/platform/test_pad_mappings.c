#include "platform/pads.h"

#include "testing.h"

#define GUID "0300000012340000abcd000011010000"
#define WHEEL GUID ",Red Wheel,a:b0,dpup:h0.1,leftx:a0,lefttrigger:-a2~,x:,platform:Linux,"

// `error_pattern` is a pattern for the error, or NULL if there should be none.
static void assert_cleans(const char *text, const char *expected, const char *error_pattern)
{
    g_autoptr(GString) clean = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    assert_int_equal(pad_mappings_clean(text, clean, &error), !error_pattern);
    assert_string_equal(clean->str, expected);
    if (error_pattern && !g_pattern_match_simple(error_pattern, error->message))
        fail_msg("got \"%s\" and not \"%s\"", error->message, error_pattern);
}

TEST(files_are_read_as_editors_save_them)
{
    assert_cleans("", "", NULL);
    assert_cleans("\xEF\xBB\xBF" WHEEL "\r\n\r\n# Linux\r\n", WHEEL "\n", NULL);
    assert_cleans("\t" WHEEL "  \r" WHEEL, WHEEL "\n" WHEEL "\n", NULL);
    assert_cleans(GUID ", Pad, a:b0, b:b1", GUID ",Pad,a:b0,b:b1\n", NULL);
}

TEST(lines_for_other_systems_are_no_error)
{
    assert_cleans("xinput,Pad,a:b0,crc:12ab,platform:Mac OS X,",
                  "xinput,Pad,a:b0,crc:12ab,platform:Mac OS X,\n", NULL);
}

TEST(the_first_bad_line_is_named_and_the_good_ones_are_kept)
{
    assert_cleans("# mine\r\n0300,Pad,a:b0\r\n" WHEEL "\r\nnonsense", WHEEL "\n", "line 2: *GUID*");
    assert_cleans(GUID ",Pad,", "", "line 1: *controls*");
    assert_cleans(GUID ",Pad,a:b0,leftx=a0", "", "line 1: 'leftx=a0' is not a control*");
    assert_cleans("\xFF\xFE#", "", "*not plain text*UTF-8");
}

TEST(limits_are_named)
{
    g_autofree char *name = g_strdup_printf(GUID ",%0128d,a:b0", 0);
    assert_cleans(name, "", "line 1: *127 bytes");
    g_autofree char *line = g_strdup_printf(GUID ",Pad,a:b%01000d", 0);
    assert_cleans(line, "", "line 1: *1023 bytes");
}

TEST(a_checksum_in_the_guid_is_cleared)
{
    assert_cleans("03008fe412340000abcd000011010000,Pad,a:b0", GUID ",Pad,a:b0\n", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_read_as_editors_save_them),
        cmocka_unit_test(lines_for_other_systems_are_no_error),
        cmocka_unit_test(the_first_bad_line_is_named_and_the_good_ones_are_kept),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(a_checksum_in_the_guid_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
