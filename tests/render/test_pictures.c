// Draws real frames, and looks at their pixels.
#include "render/renderer.h"

#include "platform/offscreen.h"
#include "race/track/builtin_tracks.h"
#include "testing.h"
#include "view/city/city_view.h"
#include "view/daylight.h"
#include "view/race/race_view.h"

#define WIDTH 400
#define HEIGHT 240
#define NOON 12.5
#define NIGHT 23.0

typedef struct {
    Offscreen *context;
    Renderer *renderer;
    Frame *frame;
    City *city;
    CityView *view;
    Image picture; // the last one taken
} Fixture;

static const Litter NO_LITTER;
static const BunnyRun NO_RUN;
static const Guide NO_GUIDE;

static int open_renderer(void **state)
{
    Fixture *fixture = *state = g_new0(Fixture, 1);
    fixture->context = offscreen_open(NULL);
    assert_non_null(fixture->context);
    fixture->renderer = renderer_new(offscreen_gl_address, NULL);
    fixture->frame = frame_new();
    return 0;
}

// Each test has a city of its own, and shares only the context.
static int open_city(void **state)
{
    Fixture *fixture = *state;
    fixture->city = city_new(world_new(1841), 0);
    fixture->view = city_view_new(fixture->city, &NO_LITTER, &NO_RUN, &NO_GUIDE);
    return 0;
}

static int close_city(void **state)
{
    Fixture *fixture = *state;
    city_view_free(fixture->view);
    city_free(fixture->city);
    return 0;
}

static int close_renderer(void **state)
{
    Fixture *fixture = *state;
    image_free(&fixture->picture);
    frame_free(fixture->frame);
    renderer_free(fixture->renderer);
    offscreen_close(fixture->context);
    g_free(fixture);
    return 0;
}

// Reading the picture fails if OpenGL has reported any error.
static void render_picture(Fixture *fixture)
{
    renderer_draw_offscreen(fixture->renderer, fixture->frame);
    image_free(&fixture->picture);
    assert_true(renderer_read(fixture->renderer, &fixture->picture, NULL));
}

static void render_city(Fixture *fixture, Viewpoint viewpoint, double hour, Quality quality)
{
    frame_begin(fixture->frame, WIDTH, HEIGHT, quality);
    city_view_draw(fixture->view, (ViewParams){viewpoint, hour}, 1, fixture->frame);
    render_picture(fixture);
}

static Viewpoint above(Vec2 position, double height)
{
    return (Viewpoint){{position}, height, radians(-89), radians(55)};
}

static Viewpoint behind(Pose car)
{
    return (Viewpoint){{pose_point(car, -7.5, 0), car.heading}, 3, radians(-5), radians(55)};
}

static const uint8_t *pixel_at(const Fixture *fixture, Vec2 position, double height)
{
    vec4s clip = glms_mat4_mulv(frame_projection(fixture->frame),
                                glms_vec4(frame_point(fixture->frame, position, height), 1));
    assert_true(fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w);
    return image_pixel(&fixture->picture, (int)((1 + clip.x / clip.w) * WIDTH / 2),
                       (int)((1 - clip.y / clip.w) * HEIGHT / 2));
}

static double brightness_at(const Fixture *fixture, Vec2 position)
{
    const uint8_t *pixel = pixel_at(fixture, position, 0);
    return pixel[0] + pixel[1] + pixel[2];
}

static Solid first_solid(Fixture *fixture, Aabb area, SolidKind kind)
{
    Solids solids = city_solids(fixture->city, area);
    for (size_t i = 0; i < solids.count; i++)
        if (solids.items[i].kind == kind)
            return solids.items[i];
    fail();
    return (Solid){0};
}

// Compares the ground where something at a height should cast its shadow with the opposite spot.
static void assert_shadow(const Fixture *fixture, Vec2 foot, double height)
{
    Vec2 slant = daylight_slant(&fixture->frame->daylight);
    assert_between(brightness_at(fixture, vec2_add_scaled(foot, slant, -height)) /
                       brightness_at(fixture, vec2_add_scaled(foot, slant, height)),
                   0.4, 0.86);
}

TEST(a_robot_s_shadow_falls_away_from_the_sun_at_every_quality)
{
    Fixture *fixture = *state;
    Vec2 gate = pose_point(world_source(fixture->city->world)->fly_in_start, 50, -12);
    Vec2 robot = aabb_centre(first_solid(fixture, aabb_around(gate, 4), SOLID_ROBOT).box);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        render_city(fixture, above(robot, 40), 8, quality);
        assert_shadow(fixture, robot, 4.8);
        render_city(fixture, above(robot, 40), NOON, quality);
        assert_shadow(fixture, robot, 4.8);
    }
}

TEST(the_car_s_shadow_falls_away_from_the_sun_at_every_quality)
{
    Fixture *fixture = *state;
    Pose pose = world_source(fixture->city->world)->fly_in_start;
    pose.heading = radians(50); // broadside to the morning sun
    city_place_car(fixture->city, pose);
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        render_city(fixture, above(pose.position, 14), 8, quality);
        assert_shadow(fixture, pose.position, 1.15);
    }
}

// The fraction of the picture's top third that is a bright, warm colour.
static double glowing_fraction(const Image *picture)
{
    int glowing = 0;
    for (int y = 0; y < HEIGHT / 3; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *pixel = image_pixel(picture, x, y);
            glowing += pixel[0] > 190 && pixel[0] > pixel[2] + 25;
        }
    }
    return glowing * 3.0 / (WIDTH * HEIGHT);
}

TEST(windows_glow_at_night_far_above_the_lamps)
{
    Fixture *fixture = *state;
    Viewpoint rooftops = {{{0, 60}, radians(70)}, 50, 0, radians(55)};
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        render_city(fixture, rooftops, NIGHT, quality);
        assert_between(glowing_fraction(&fixture->picture), 0.01, 0.35);
    }
}

TEST(lamps_and_head_lamps_light_the_ground_at_night)
{
    Fixture *fixture = *state;
    Aabb last_street =
        aabb_around(pose_point(world_source(fixture->city->world)->fly_in_start, 150, 0), 20);
    Vec2 lamp = aabb_centre(first_solid(fixture, last_street, SOLID_LAMP).box);
    Vec2 unlit = pose_point(world_source(fixture->city->world)->fly_in_start, 85, 2);
    render_city(fixture, above(lamp, 170), NIGHT, QUALITY_LOW);
    assert_true(brightness_at(fixture, (Vec2){lamp.x + 1.5, lamp.z + 1.5}) >
                2 * brightness_at(fixture, unlit));

    Pose car = {unlit};
    city_place_car(fixture->city, car);
    render_city(fixture, above(unlit, 40), NIGHT, QUALITY_LOW);
    assert_true(brightness_at(fixture, pose_point(car, 12, 0)) >
                2 * brightness_at(fixture, pose_point(car, -12, 0)));
}

TEST(braking_lights_the_tail)
{
    Fixture *fixture = *state;
    City *city = fixture->city;
    int red[2];
    for (int braking = 0; braking < 2; braking++) {
        city->car.braking = city->car_before.braking = braking;
        render_city(fixture, behind(city->car.pose), NOON, QUALITY_LOW);
        red[braking] = pixel_at(fixture, pose_point(city->car.pose, -2.2, 0.58), 0.74)[0];
    }
    assert_true(red[true] > red[false] + 40);
}

// The fraction of values that differ by more than a little.
static double difference(const Image *a, const Image *b)
{
    int different = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT * 3; i++)
        different += abs(a->pixels[i] - b->pixels[i]) > 24;
    return different / (3.0 * WIDTH * HEIGHT);
}

static void assert_driving_matches_starting_there(Fixture *fixture, Pose from, double hour)
{
    Viewpoint eye = behind(from);
    for (int frame = 0; frame < 90; frame++) {
        eye.pose.position = pose_point(eye.pose, 55.0 / 60, 0);
        render_city(fixture, eye, hour, QUALITY_LOW);
    }
    Image streamed = fixture->picture;
    fixture->picture = (Image){0};
    city_view_free(fixture->view);
    fixture->view = city_view_new(fixture->city, &NO_LITTER, &NO_RUN, &NO_GUIDE);
    render_city(fixture, eye, hour, QUALITY_LOW);
    assert_between(difference(&streamed, &fixture->picture), 0, 0.004);
    image_free(&streamed);
}

TEST(arriving_at_boost_speed_shows_what_starting_there_does)
{
    Fixture *fixture = *state;
    assert_driving_matches_starting_there(fixture, world_source(fixture->city->world)->start,
                                          DAYLIGHT_DEFAULT_HOUR);
    assert_driving_matches_starting_there(fixture, world_source(fixture->city->world)->start,
                                          NIGHT);
}

TEST(road_paint_is_still_in_its_place_9000_km_out)
{
    Fixture *fixture = *state;
    Vec2 middle = world_town_at(fixture->city->world, (Vec2){9e6, 9e6})->centre;
    middle.z += 30;
    render_city(fixture, above(middle, 6), NOON, QUALITY_LOW);
    for (int side = -1; side <= 1; side += 2) {
        const uint8_t *line = pixel_at(fixture, (Vec2){middle.x + side * 0.16, middle.z}, 0);
        const uint8_t *between = pixel_at(fixture, middle, 0);
        assert_true(line[0] > line[2] + 50 && between[0] < between[2] + 20);
    }
}

static Vec2 crossing_of(const Course *course)
{
    for (int distance = 0; distance < course->length; distance++)
        if (course_is_road(course, course_pose(course, distance, 12).position) &&
            course_is_road(course, course_pose(course, distance, -12).position))
            return course_pose(course, distance, 0).position;
    fail();
    return (Vec2){0};
}

// Neither grass, gravel, nor white or red paint.
static bool is_tarmac(const uint8_t *pixel)
{
    return pixel[2] >= pixel[1] && pixel[2] >= pixel[0] && pixel[0] < 150;
}

TEST(from_overhead_a_crossing_is_bare_tarmac_with_grass_around_it)
{
    Fixture *fixture = *state;
    Track track = {0};
    assert_true(builtin_track_load("eight", &track));
    Race *race = race_new(&track, (RaceDef){.laps = 1});
    RaceView *view = race_view_new(race, track.title);
    Vec2 centre = crossing_of(&race->contest.course);
    frame_begin(fixture->frame, WIDTH, HEIGHT, QUALITY_LOW);
    race_view_draw(view, (ViewParams){{{centre}, 80, -M_PI_2, radians(30)}, NOON}, 1, NULL,
                   fixture->frame);
    render_picture(fixture);

    int grass = 0;
    for (int x = -60; x <= 60; x++) {
        for (int z = -60; z <= 60; z++) {
            Vec2 place = vec2_add(centre, (Vec2){x * 0.25, z * 0.25});
            const uint8_t *pixel = pixel_at(fixture, place, 0);
            double clearance = course_clearance(&race->contest.course, place, 10);
            assert_true(clearance > -1 || is_tarmac(pixel));
            grass += clearance > 2 && pixel[1] > pixel[2];
        }
    }
    assert_true(grass > 500);
    race_view_free(view);
    race_free(race);
    track_free(&track);
}

static double road_brightness(Fixture *fixture, Weather weather, double hour)
{
    Pose car = fixture->city->car.pose;
    frame_begin(fixture->frame, WIDTH, HEIGHT, QUALITY_LOW);
    city_view_draw(fixture->view, (ViewParams){behind(car), hour, .weather = weather}, 1,
                   fixture->frame);
    render_picture(fixture);
    double sum = 0;
    for (int step = 0; step < 20; step++)
        sum += brightness_at(fixture, pose_point(car, 0.2 * step, 2.5));
    return sum;
}

TEST(rain_darkens_the_road_and_snow_whitens_it_until_it_clears)
{
    Fixture *fixture = *state;
    double clear = road_brightness(fixture, (Weather){0}, NOON);
    assert_true(road_brightness(fixture, weather_settled(WEATHER_RAIN), NOON) < 0.95 * clear);
    assert_true(road_brightness(fixture, weather_settled(WEATHER_SNOW), NOON) > 1.2 * clear);
    // A thaw needs every variant at once.
    assert_true(road_brightness(fixture, (Weather){1, 0.5, 0.5, 0.5, 0.5, 0.5}, NIGHT) > 0);
    assert_near(road_brightness(fixture, (Weather){0}, NOON), clear, 0.01 * clear);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_robot_s_shadow_falls_away_from_the_sun_at_every_quality,
                                        open_city, close_city),
        cmocka_unit_test_setup_teardown(the_car_s_shadow_falls_away_from_the_sun_at_every_quality,
                                        open_city, close_city),
        cmocka_unit_test_setup_teardown(windows_glow_at_night_far_above_the_lamps, open_city,
                                        close_city),
        cmocka_unit_test_setup_teardown(lamps_and_head_lamps_light_the_ground_at_night, open_city,
                                        close_city),
        cmocka_unit_test_setup_teardown(braking_lights_the_tail, open_city, close_city),
        cmocka_unit_test_setup_teardown(arriving_at_boost_speed_shows_what_starting_there_does,
                                        open_city, close_city),
        cmocka_unit_test_setup_teardown(road_paint_is_still_in_its_place_9000_km_out, open_city,
                                        close_city),
        cmocka_unit_test_setup_teardown(rain_darkens_the_road_and_snow_whitens_it_until_it_clears,
                                        open_city, close_city),
        cmocka_unit_test(from_overhead_a_crossing_is_bare_tarmac_with_grass_around_it),
    };
    return cmocka_run_group_tests(tests, open_renderer, close_renderer);
}
