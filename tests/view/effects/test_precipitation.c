#include "view/effects/precipitation.h"

#include "core/list.h"
#include "testing.h"

// The eye looks north.
static Frame *frame_of(WeatherKind kind, Solids shelters)
{
    Frame *frame = frame_new();
    frame_begin(frame, 640, 360, QUALITY_LOW);
    frame->viewpoint = (Viewpoint){.height = 2, .field_of_view = 1};
    frame->weather = weather_settled(kind);
    precipitation_draw(frame, shelters, (Vec2){0}, 12.3);
    return frame;
}

// Of the drops that are well to one side, and lower than 4 m.
static int corners_on(const Frame *frame, float side)
{
    int count = 0;
    list_each (corner, frame->sprites.vertices)
        count += corner->position.x * side > 0.5F && corner->position.y < 4;
    return count;
}

TEST(nothing_falls_in_clear_weather_or_fog)
{
    for (WeatherKind kind = 0; kind < WEATHER_COUNT; kind++) {
        Frame *frame = frame_of(kind, (Solids){0});
        assert_int_equal(corners_on(frame, 1) > 0, kind == WEATHER_RAIN || kind == WEATHER_SNOW);
        frame_free(frame);
    }
}

TEST(nothing_falls_under_a_bridge)
{
    const Solid deck = {.box = {{0, -50}, {50, 50}}, .base = 5, .height = 1};
    for (WeatherKind kind = WEATHER_RAIN; kind <= WEATHER_SNOW; kind += 2) {
        Frame *frame = frame_of(kind, (Solids){&deck, 1});
        assert_int_equal(corners_on(frame, 1), 0);
        assert_true(corners_on(frame, -1) > 200);
        frame_free(frame);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_falls_in_clear_weather_or_fog),
        cmocka_unit_test(nothing_falls_under_a_bridge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
