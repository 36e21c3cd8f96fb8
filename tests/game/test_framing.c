// What the studio's 3D view keeps in the picture, and which cars it tags.
#include "screens/studio/viewport/framing.h"

#include "../accident/crashes.h"
#include "accident/lessons.h"
#include "accident/what_if.h"
#include "camera/sweep.h"
#include "screens/studio/viewport/labels.h"
#include "testing.h"

#define WIDTH 1280
#define HEIGHT 720
#define FIELD_OF_VIEW 1.0 // radians

// Pixels that the panels leave clear.
static const ScreenRect CLEAR = {.x = 280, .y = 110, .width = 990, .height = 400};

static SceneDocument document_of(Scene scene, int lesson)
{
    return (SceneDocument){.scene = scene, .playback = playback_new(&scene), .lesson = lesson};
}

static Solids buildings_of(const SceneDocument *document)
{
    return (Solids){document->scene.buildings, arrlenu(document->scene.buildings)};
}

static Frame *picture_at(const SceneDocument *document, double time)
{
    double per_pixel = 2 * tan(FIELD_OF_VIEW / 2) / HEIGHT;
    ViewWindow window = {.left = (WIDTH / 2.0 - CLEAR.x) * per_pixel,
                         .right = (CLEAR.x + CLEAR.width - WIDTH / 2.0) * per_pixel,
                         .down = (CLEAR.y + CLEAR.height - HEIGHT / 2.0) * per_pixel,
                         .up = (HEIGHT / 2.0 - CLEAR.y) * per_pixel};
    Shot shot = framing_shot(document, framing_action(document));
    Orbit orbit = shot_orbit(&shot, document, window, time);
    Frame *frame = frame_new();
    frame_begin(frame, WIDTH, HEIGHT, QUALITY_LOW);
    frame->viewpoint = orbit_viewpoint(&orbit, FIELD_OF_VIEW, buildings_of(document));
    return frame;
}

static bool shows(const SceneDocument *document, int car, double time)
{
    Frame *frame = picture_at(document, time);
    vec2s pixel;
    bool shown = frame_pixel(frame, kinematics_at(&document->playback, car, time).pose.position, 0,
                             &pixel) &&
                 area_contains(CLEAR, pixel);
    frame_free(frame);
    return shown;
}

static void assert_crash_shown(const SceneDocument *document)
{
    const Collision *hit = document->playback.collisions;
    assert_true(shows(document, hit->cars[0], 0) || shows(document, hit->cars[1], 0));
    for (int step = -1; step <= 4; step++)
        for (int side = 0; side < 2; side++)
            assert_true(shows(document, hit->cars[side], hit->time + step / 2.0));
}

TEST(every_lesson_opens_on_one_of_its_cars_and_shows_its_crash)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        SceneDocument document = document_of(lesson_scene(lesson, 0), lesson);
        assert_crash_shown(&document);
        scene_document_free(&document);
    }
}

static NameTag3d *tags_of(const SceneDocument *document, Frame *frame, double time)
{
    Painter painter = {.overlay = &frame->overlay, .scale = 1, .width = WIDTH, .height = HEIGHT};
    PlanDrawParams picture = {.scene = &document->scene,
                              .playback = &document->playback,
                              .time = time,
                              .unit = {.name = "m/s", .per_metre_a_second = 1}};
    return labels_place_name_tags(&painter, CLEAR, &picture, frame);
}

TEST(every_lesson_opens_with_whole_tags_for_both_cars_and_no_roof_over_them)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        SceneDocument document = document_of(lesson_scene(lesson, 0), lesson);
        Frame *frame = picture_at(&document, 0);
        EyePoint eye = {frame->viewpoint.pose.position, frame->viewpoint.height};
        const int *cars = document.playback.collisions->cars;
        NameTag3d *tags = tags_of(&document, frame, 0);
        int tagged = 0;
        list_each (tag, tags) {
            assert_true(area_overlap(tag->area, CLEAR) > 0.99 * tag->area.width * tag->area.height);
            tagged += tag->car == cars[0] || tag->car == cars[1];
            g_free(tag->text);
        }
        assert_int_equal(tagged, 2);
        for (int side = 0; side < 2; side++) {
            EyePoint car = {kinematics_at(&document.playback, cars[side], 0).pose.position, 1};
            if (shows(&document, cars[side], 0))
                assert_true(sweep_eye(eye, car, buildings_of(&document)) == 1);
        }
        assert_true(eye.height < 70); // from any higher, a car is a speck
        arrfree(tags);
        frame_free(frame);
        scene_document_free(&document);
    }
}

TEST(a_crash_at_any_edge_of_the_action_is_shown)
{
    for (int heading = 0; heading < 360; heading += 45) {
        Scene scene = scene_under(IMPACT_RIGID);
        add_car(&scene, (Vec2){0}, heading, 14);
        add_car(&scene, (Vec2){0}, heading + 90, 9);
        add_car(&scene, vec2_scale(vec2_from_heading(radians(heading + 200)), 80), 0, 0);
        SceneDocument document = document_of(scene, NO_LESSON);
        assert_crash_shown(&document);
        scene_document_free(&document);
    }
}

TEST(a_stop_with_no_crash_is_shown_whole_with_its_what_if)
{
    for (int heading = 0; heading < 360; heading += 90) {
        Scene scene = scene_under(IMPACT_RIGID);
        add_car(&scene, (Vec2){0}, heading, 14);
        scene.cars[0].hazard = (Hazard){.exists = true, .time = 0.5, .reaction = 1};
        scene.what_if = (WhatIf){.exists = true, .has_surface = true, .surface = ROAD_SNOW};
        SceneDocument document = document_of(scene, NO_LESSON);
        document.what_if_scene = what_if_scene(&scene);
        document.what_if = playback_new(&document.what_if_scene);
        assert_true(shows(&document, 0, 0.5) && shows(&document, 0, 20));
        Frame *frame = picture_at(&document, 0);
        vec2s pixel;
        assert_true(
            frame_pixel(frame, kinematics_at(&document.what_if, 0, 20).pose.position, 0, &pixel));
        assert_true(area_contains(CLEAR, pixel));
        assert_between(frame->viewpoint.height, 10, 45);
        frame_free(frame);
        scene_document_free(&document);
    }
}

TEST(a_drive_keeps_the_players_car_in_view_with_or_without_a_crash)
{
    for (int crashes = 0; crashes < 2; crashes++) {
        Scene scene = scene_under(IMPACT_RIGID);
        add_car(&scene, (Vec2){0}, 0, 60);
        add_car(&scene, (Vec2){crashes ? 0 : 9, -4}, 0, 0);
        SceneDocument document = document_of(scene, NO_LESSON);
        document.from_drive = true;
        for (int step = 0; step < 8; step++)
            assert_true(shows(&document, 0, step / 4.0));
        scene_document_free(&document);
    }
}

TEST(both_cars_of_a_crash_are_tagged_however_many_come_before_them)
{
    Scene scene = scene_under(IMPACT_RIGID);
    for (int i = 0; i < 14; i++)
        add_car(&scene, (Vec2){3 * i - 20, -9}, 0, 0);
    add_car(&scene, (Vec2){0, 3}, 90, 5);
    add_car(&scene, (Vec2){3, 3}, 0, 0);
    SceneDocument document = document_of(scene, NO_LESSON);
    Frame *frame = picture_at(&document, 1);
    NameTag3d *tags = tags_of(&document, frame, 1);
    int tagged = 0;
    list_each (tag, tags) {
        tagged += tag->car >= 14;
        g_free(tag->text);
    }
    assert_int_equal(tagged, 2);
    arrfree(tags);
    frame_free(frame);
    scene_document_free(&document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_opens_on_one_of_its_cars_and_shows_its_crash),
        cmocka_unit_test(every_lesson_opens_with_whole_tags_for_both_cars_and_no_roof_over_them),
        cmocka_unit_test(a_crash_at_any_edge_of_the_action_is_shown),
        cmocka_unit_test(a_stop_with_no_crash_is_shown_whole_with_its_what_if),
        cmocka_unit_test(a_drive_keeps_the_players_car_in_view_with_or_without_a_crash),
        cmocka_unit_test(both_cars_of_a_crash_are_tagged_however_many_come_before_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
