#include "platform/event_pump.h"

#include "testing.h"

TEST(the_pointer_lands_on_the_same_spot_at_any_scale)
{
    for (int halves = 2; halves <= 4; halves++) {
        Size framebuffer = {640 * halves, 360 * halves};
        Pointer pointer = pointer_to_pixels((Pointer){320, 540}, (Size){1280, 720}, framebuffer);
        assert_near(pointer.x, framebuffer.width * 0.25, 0);
        assert_near(pointer.y, framebuffer.height * 0.75, 0);
    }
}

TEST(a_minimised_window_divides_nothing_by_zero)
{
    assert_near(pointer_to_pixels((Pointer){5, 5}, (Size){0}, (Size){0}).x, 5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pointer_lands_on_the_same_spot_at_any_scale),
        cmocka_unit_test(a_minimised_window_divides_nothing_by_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
