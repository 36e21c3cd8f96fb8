#include "screens/studio/viewport/mirror.h"

#include "../accident/crashes.h"
#include "testing.h"

#define SIDE 1000 // pixels
#define PAINT 0xff00ff

// Where a car appears in the mirror of a driver who faces north from the origin: its mean x, in
// pixels from the middle of the picture. NAN if it does not show.
static double mirror_x(Vec2 position, bool behind_wall)
{
    Scene scene = scene_under(IMPACT_NONE);
    add_car(&scene, (Vec2){0, 0}, 0, 0);
    add_driver(&scene, VEHICLE_SALOON, position, 0, 0)->colour = PAINT;
    if (behind_wall)
        add_building(&scene, (Vec2){-40, 8}, (Vec2){40, 10});
    Playback playback = playback_new(&scene);
    Overlay overlay = {.font = font_new(false)};
    Painter painter = {
        .overlay = &overlay, .scale = 1, .width = SIDE, .height = SIDE, .opacity = 1};
    mirror_paint(
        &painter, painter_area(&painter),
        &(PlanDrawParams){.scene = &scene, .layout = &(StreetLayout){0}, .playback = &playback}, 0);

    Colour paint = colour_hex(PAINT);
    double sum = 0;
    int count = 0;
    list_each (vertex, overlay.mesh.vertices)
        if (memcmp(&vertex->colour, &paint, sizeof paint) == 0) {
            sum += vertex->position.x - SIDE / 2.0;
            count++;
        }
    mesh_free(&overlay.mesh);
    font_free(overlay.font);
    playback_free(&playback);
    scene_free(&scene);
    return count > 0 ? sum / count : NAN;
}

TEST(a_car_behind_shows_on_the_side_that_it_is_on)
{
    assert_true(mirror_x((Vec2){-3.5, 20}, false) < -20);
    assert_true(mirror_x((Vec2){3.5, 20}, false) > 20);
}

TEST(a_car_ahead_in_the_blind_spot_or_behind_a_wall_does_not_show)
{
    assert_true(isnan(mirror_x((Vec2){0, -20}, false)));
    assert_true(isnan(mirror_x((Vec2){3.5, 3}, false)));
    assert_true(isnan(mirror_x((Vec2){0, 20}, true)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_behind_shows_on_the_side_that_it_is_on),
        cmocka_unit_test(a_car_ahead_in_the_blind_spot_or_behind_a_wall_does_not_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
