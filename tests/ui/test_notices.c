#include "core/list.h"
#include "testing.h"
#include "ui/notices.h"

// The highest pixel that a notice paints, on a screen with one panel.
static double top_beside(ScreenRect panel)
{
    Overlay overlay = {.font = font_new(false)};
    Painter painter = painter_new(&overlay, (Size){1920, 1080}, 1);
    PlacedPanel *panels = NULL;
    arrput(panels, (PlacedPanel){.pixels = panel});
    Notices notices = {0};
    notices_add(&notices, "Saved");
    notices_paint(&notices, &painter, panels);
    double top = INFINITY;
    list_each (vertex, overlay.mesh.vertices)
        top = fmin(top, vertex->position.y);
    notices_free(&notices);
    arrfree(panels);
    mesh_free(&overlay.mesh);
    font_free(overlay.font);
    return top;
}

TEST(a_notice_keeps_below_a_toolbar_in_its_corner)
{
    assert_between(top_beside((ScreenRect){400, 10, 1500, 120}), 130, 150);
}

TEST(a_notice_stays_in_its_corner_for_other_panels)
{
    assert_between(top_beside((ScreenRect){10, 10, 600, 120}), 30, 40);
    assert_between(top_beside((ScreenRect){10, 10, 1800, 1060}), 30, 40);
    assert_between(top_beside((ScreenRect){1700, 800, 200, 270}), 30, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_notice_keeps_below_a_toolbar_in_its_corner),
        cmocka_unit_test(a_notice_stays_in_its_corner_for_other_panels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
