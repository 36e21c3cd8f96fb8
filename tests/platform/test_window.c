#include "platform/window.h"

#include "testing.h"

static const WindowDef USUAL = {.size = {1280, 720}, .scale_to_monitor = true};

static void assert_size(Size size, int width, int height)
{
    assert_int_equal(size.width, width);
    assert_int_equal(size.height, height);
}

TEST(an_enlarged_window_shrinks_to_fit_the_monitor)
{
    assert_size(window_opening_size(&USUAL, USUAL.size, (Size){960, 600}, 2), 432, 243);
    assert_size(window_opening_size(&USUAL, USUAL.size, (Size){3840, 1200}, 2), 960, 540);
    // X11 enlarges the window itself, and its units are pixels.
    assert_size(window_opening_size(&USUAL, (Size){2560, 1440}, (Size){1920, 1080}, 1), 1728, 972);
}

TEST(a_window_is_left_alone_if_it_fits_or_was_not_enlarged_or_has_no_monitor)
{
    assert_size(window_opening_size(&USUAL, USUAL.size, (Size){3840, 2160}, 2), 1280, 720);
    assert_size(window_opening_size(&USUAL, USUAL.size, (Size){960, 600}, 1), 1280, 720);
    assert_size(window_opening_size(&USUAL, USUAL.size, (Size){0}, 2), 1280, 720);
}

TEST(a_size_that_was_asked_for_is_in_pixels)
{
    WindowDef def = {.size = {320, 180}};
    assert_size(window_opening_size(&def, def.size, (Size){960, 600}, 2), 160, 90);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enlarged_window_shrinks_to_fit_the_monitor),
        cmocka_unit_test(a_window_is_left_alone_if_it_fits_or_was_not_enlarged_or_has_no_monitor),
        cmocka_unit_test(a_size_that_was_asked_for_is_in_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
