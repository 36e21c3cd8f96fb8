#include "core/text.h"

#include "testing.h"

#define DECODE(literal) decode(literal, sizeof(literal) - 1)

static char *decode(const char *bytes, size_t size)
{
    g_autoptr(GBytes) contents = g_bytes_new(bytes, size);
    return text_decode(contents, NULL);
}

TEST(every_encoding_gives_the_same_text)
{
    char *texts[] = {DECODE("é\n"), DECODE("\xEF\xBB\xBFé\n"), DECODE("\xFF\xFE\xE9\0\n\0"),
                     DECODE("\xFE\xFF\0\xE9\0\n")};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_string_equal(texts[i], "é\n");
        g_free(texts[i]);
    }
}

TEST(binary_and_cut_off_files_are_refused)
{
    assert_null(DECODE("PK\3\4"));
    assert_null(DECODE("x\0y\0"));
    assert_null(DECODE("\xFF\xFEx"));
}

TEST(lines_end_in_any_way)
{
    char text[] = "a\r\n\rb\nc", *rest = text;
    static const char *const lines[] = {"a", "", "b", "c"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_string_equal(text_take_line(&rest), lines[i]);
    assert_null(text_take_line(&rest));
}

TEST(printable_text_is_one_valid_line_with_no_control_characters)
{
    g_autofree char *text = text_sanitise("é\ta\n\x1B[2J\xC2\x9B\xFF");
    assert_string_equal(text, "é a \uFFFD[2J\uFFFD\uFFFD");
}

TEST(only_right_to_left_text_needs_a_guard)
{
    assert_string_equal(text_direction_guard("crème 東京"), "");
    assert_string_equal(text_direction_guard("a גזר"), "\u200e");
    assert_string_equal(text_direction_guard("جزر"), "\u200e");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_right_to_left_text_needs_a_guard),
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(binary_and_cut_off_files_are_refused),
        cmocka_unit_test(lines_end_in_any_way),
        cmocka_unit_test(printable_text_is_one_valid_line_with_no_control_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
