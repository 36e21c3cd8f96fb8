// What a frame of the real city costs the renderer.
#include "render/renderer.h"

#include "platform/offscreen.h"
#include "testing.h"
#include "view/city/city_view.h"

#define WIDTH 320
#define HEIGHT 180
#define NOON 12.5

typedef struct {
    Offscreen *context;
    Renderer *renderer;
    Frame *frame;
    City *city;
    CityView *view;
} Fixture;

static const Litter NO_LITTER;
static const BunnyRun NO_RUN;
static const Guide NO_GUIDE;

static int open_fixture(void **state)
{
    Fixture *fixture = *state = g_new0(Fixture, 1);
    fixture->context = offscreen_open(NULL);
    assert_non_null(fixture->context);
    fixture->renderer = renderer_new(offscreen_gl_address, NULL);
    fixture->frame = frame_new();
    fixture->city = city_new(world_new(1841), 0);
    fixture->view = city_view_new(fixture->city, &NO_LITTER, &NO_RUN, &NO_GUIDE);
    return 0;
}

static int close_fixture(void **state)
{
    Fixture *fixture = *state;
    city_view_free(fixture->view);
    city_free(fixture->city);
    frame_free(fixture->frame);
    renderer_free(fixture->renderer);
    offscreen_close(fixture->context);
    g_free(fixture);
    return 0;
}

// From behind the car.
static void fill_frame(Fixture *fixture, Quality quality)
{
    Pose car = fixture->city->car.pose;
    Viewpoint eye = {{pose_point(car, -7.5, 0), car.heading}, 3, radians(-5), radians(55)};
    frame_begin(fixture->frame, WIDTH, HEIGHT, quality);
    city_view_draw(fixture->view, (ViewParams){eye, NOON}, 1, fixture->frame);
}

TEST(hundreds_of_draw_calls_share_one_upload)
{
    Fixture *fixture = *state;
    fill_frame(fixture, QUALITY_HIGH);
    renderer_draw_offscreen(fixture->renderer, fixture->frame);

    // Only the few meshes that are rebuilt for each frame go up with its instances.
    fill_frame(fixture, QUALITY_HIGH);
    RenderCost cost = renderer_draw_offscreen(fixture->renderer, fixture->frame);
    assert_true(fixture->frame->pass_count > 0 && cost.draw_calls > 200);
    assert_in_range(cost.uploads, 1, 11);

    assert_int_equal(renderer_draw_offscreen(fixture->renderer, fixture->frame).uploads, 1);
    assert_true(renderer_check(fixture->renderer, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hundreds_of_draw_calls_share_one_upload),
    };
    return cmocka_run_group_tests(tests, open_fixture, close_fixture);
}
