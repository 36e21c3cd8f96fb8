// Frames of the real city: what they upload, and how they look with the scene drawn smaller.
#include "render/renderer.h"

#include <stdlib.h>

#include "platform/offscreen.h"
#include "testing.h"
#include "view/city/city_view.h"

#define WIDTH 320
#define HEIGHT 180
#define NOON 12.5
#define BLOCK 10 // pixels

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

// From behind the car, on wet ground, which needs the mirror.
static void fill_frame(Fixture *fixture, Quality quality, double scale)
{
    Pose car = fixture->city->car.pose;
    Viewpoint eye = {{pose_point(car, -7.5, 0), car.heading}, 3, radians(-5), radians(55)};
    frame_begin(fixture->frame, WIDTH, HEIGHT, quality);
    frame_scale_scene(fixture->frame, scale);
    city_view_draw(fixture->view, (ViewParams){eye, NOON, .weather.wetness = 1}, 1, fixture->frame);
}

TEST(hundreds_of_draw_calls_share_one_upload)
{
    Fixture *fixture = *state;
    fill_frame(fixture, QUALITY_HIGH, 1);
    renderer_draw_offscreen(fixture->renderer, fixture->frame);

    // Only the few meshes that are rebuilt for each frame go up with its instances.
    fill_frame(fixture, QUALITY_HIGH, 1);
    RenderCost cost = renderer_draw_offscreen(fixture->renderer, fixture->frame);
    assert_true(fixture->frame->pass_count > 0 && cost.draw_calls > 200);
    assert_in_range(cost.uploads, 1, 11);

    assert_int_equal(renderer_draw_offscreen(fixture->renderer, fixture->frame).uploads, 1);
    assert_true(renderer_check(fixture->renderer, NULL));
}

// With a white line, one pixel wide, in the overlay.
static Image picture_at(Fixture *fixture, Quality quality, double scale)
{
    fill_frame(fixture, quality, scale);
    overlay_panel(&fixture->frame->overlay, (ScreenRect){101, 0, 1, HEIGHT}, 0,
                  colour_hex(0xffffff));
    renderer_draw_offscreen(fixture->renderer, fixture->frame);
    Image picture = {0};
    assert_true(renderer_read(fixture->renderer, &picture, NULL));
    return picture;
}

static double block_green(const Image *picture, int left, int top)
{
    double sum = 0;
    for (int y = top; y < top + BLOCK; y++)
        for (int x = left; x < left + BLOCK; x++)
            sum += image_pixel(picture, x, y)[1];
    return sum / (BLOCK * BLOCK);
}

// The sum of the differences between neighbours, in the right half of the picture.
static double sharpness(const Image *picture)
{
    double sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = WIDTH / 2; x < WIDTH; x++)
            sum += abs(image_pixel(picture, x, y)[1] - image_pixel(picture, x - 1, y)[1]);
    return sum;
}

TEST(a_scaled_scene_is_the_same_but_softer_and_its_overlay_is_sharp)
{
    // These two reach the picture through bloom and through a blit.
    const Quality qualities[] = {QUALITY_HIGH, QUALITY_LOW};
    for (size_t i = 0; i < G_N_ELEMENTS(qualities); i++) {
        Image full = picture_at(*state, qualities[i], 1);
        Image scaled = picture_at(*state, qualities[i], 0.59);
        assert_between(sharpness(&scaled) / sharpness(&full), 0.4, 0.9);
        double difference = 0;
        for (int y = 0; y < HEIGHT; y += BLOCK)
            for (int x = 0; x < WIDTH; x += BLOCK)
                difference += fabs(block_green(&scaled, x, y) - block_green(&full, x, y));
        // A mirror that is read at the wrong scale gives over 4.5.
        assert_between(difference * BLOCK * BLOCK / (WIDTH * HEIGHT), 0, 3.5);

        const int y = HEIGHT - 1;
        assert_int_equal(image_pixel(&scaled, 101, y)[1], 255);
        assert_true(image_pixel(&scaled, 100, y)[1] < 160 && image_pixel(&scaled, 102, y)[1] < 160);
        image_free(&full);
        image_free(&scaled);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hundreds_of_draw_calls_share_one_upload),
        cmocka_unit_test(a_scaled_scene_is_the_same_but_softer_and_its_overlay_is_sharp),
    };
    return cmocka_run_group_tests(tests, open_fixture, close_fixture);
}
