#include "accident/lessons.h"

#include "accident/blind_spots.h"
#include "accident/scene/scene_edit.h"
#include "accident/scene/scene_xml.h"
#include "accident/streets/street_layout.h"
#include "core/list.h"
#include "testing.h"

#define STEP 0.02       // seconds between looks at a path
#define SIGHT_RANGE 150 // metres

enum { CHOP, SWING, SWITCH, POP_RIGHT, POP_LEFT, ALL_GREEN, STEP_OUT, TURN_ACROSS, HOOK, TAILGATE };
enum { ACCIDENT, PINK_FIX, OTHER_FIX };
enum { PINK, OTHER };

static const char *const OTHER_NAMES[LESSON_COUNT] = {"Blue", "Blue",  "Blue",  "Green",   "Green",
                                                      NULL,   "Child", "Rider", "Cyclist", "Blue"};

typedef struct {
    int lesson, part;
    Scene scene;
    Playback playback;
} PlayedLesson;

static PlayedLesson play(int lesson, int part, bool rockets)
{
    PlayedLesson played = {.lesson = lesson, .part = part, .scene = lesson_scene(lesson, part)};
    if (rockets && LESSONS[lesson].suits_rockets)
        edit_use_rockets(&played.scene);
    played.playback = playback_new(&played.scene);
    return played;
}

static void played_free(PlayedLesson *played)
{
    playback_free(&played->playback);
    scene_free(&played->scene);
}

static void check_every_scene(void (*check)(const PlayedLesson *), bool rockets)
{
    for (int i = 0; i < LESSON_COUNT * LESSON_PARTS; i++) {
        PlayedLesson played = play(i / LESSON_PARTS, i % LESSON_PARTS, rockets);
        check(&played);
        played_free(&played);
    }
}

static void expect(bool holds, const PlayedLesson *played, const char *what)
{
    if (!holds)
        fail_msg("%s: expected %s", played->scene.title, what);
}

TEST(every_scene_is_found_by_its_name_in_any_case)
{
    int lesson = 0, part = 0;
    for (int i = 0; i < LESSON_COUNT * LESSON_PARTS; i++) {
        g_autofree char *name = lesson_scene_name(i / LESSON_PARTS, i % LESSON_PARTS);
        assert_true(lesson_find(name, &lesson, &part));
        assert_int_equal(lesson * LESSON_PARTS + part, i);
    }
    assert_true(lesson_find("Pop-Left-Fix-2", &lesson, &part));
    assert_false(lesson_find("chop-fix-3", &lesson, &part));
    assert_int_equal(lesson, POP_LEFT);
    assert_int_equal(part, OTHER_FIX);
}

static void check_outcome(const PlayedLesson *played)
{
    const Collision *hits = played->playback.collisions;
    if (played->part != ACCIDENT) {
        expect(arrlen(hits) == 0, played, "no contact");
        expect(played->playback.closest.gap >= 0.3, played, "a gap of 0.3 m");
    } else if (played->lesson == ALL_GREEN) {
        int struck = 0;
        double from = 0, to = 0;
        for (int car = 0; car < arrlen(played->scene.cars); car++)
            struck += playback_skid_times(&played->playback, car, &from, &to);
        expect(struck >= 6, played, "six ships to collide");
    } else {
        expect(arrlen(hits) > 0 && hits[0].cars[0] == PINK && hits[0].cars[1] == OTHER, played,
               "the named pair to hit first");
        assert_string_equal(played->scene.cars[OTHER].name, OTHER_NAMES[played->lesson]);
    }
}

TEST(the_named_cars_collide_in_each_accident_and_nothing_touches_in_a_fix)
{
    check_every_scene(check_outcome, false);
}

TEST(rocket_ships_have_the_same_outcomes)
{
    check_every_scene(check_outcome, true);
}

static bool same_drive(const SceneCar *a, const SceneCar *b)
{
    bool same = arrlen(a->keyframes) == arrlen(b->keyframes);
    for (int i = 0; same && i < arrlen(a->keyframes); i++) {
        Keyframe p = a->keyframes[i], q = b->keyframes[i];
        same = p.time == q.time && vec2_distance(p.position, q.position) == 0 &&
               p.heading == q.heading && p.speed == q.speed && p.interpolation == q.interpolation &&
               p.indicator == q.indicator && p.gaze == q.gaze;
    }
    return same;
}

// The scene's file without its title, captions and keyframes.
static GBytes *setting_xml(const Scene *scene)
{
    Scene setting = *scene;
    setting.title = "";
    setting.captions = NULL;
    setting.cars = NULL;
    for (int i = 0; i < arrlen(scene->cars); i++) {
        arrput(setting.cars, scene->cars[i]);
        setting.cars[i].keyframes = NULL;
        setting.cars[i].hazard.exists = false;
    }
    GBytes *bytes = scene_to_xml(&setting);
    arrfree(setting.cars);
    return bytes;
}

static void check_only_its_driver_differs(const PlayedLesson *played)
{
    Scene accident = lesson_scene(played->lesson, ACCIDENT);
    g_autoptr(GBytes) before = setting_xml(&accident);
    g_autoptr(GBytes) after = setting_xml(&played->scene);
    expect(g_bytes_equal(before, after), played, "the accident's streets and vehicles");
    int driver = played->part == PINK_FIX ? PINK : OTHER;
    for (int car = 0; car < arrlen(accident.cars); car++) {
        bool changes = played->part != ACCIDENT && (car == driver || played->lesson == ALL_GREEN);
        expect(same_drive(&accident.cars[car], &played->scene.cars[car]) != changes, played,
               "only its driver to change");
    }
    scene_free(&accident);
}

TEST(a_fix_changes_only_what_its_driver_does)
{
    check_every_scene(check_only_its_driver_differs, false);
}

static bool on_tarmac(const StreetLayout *layout, Vec2 point)
{
    const StreetSquare **squares = street_layout_squares(layout, aabb_around(point, 0));
    bool inside = false;
    list_each (square, squares)
        list_each (piece, (*square)->tarmac)
            inside |= polygon_distance(piece->corners, piece->count, point) < 1e-9;
    arrfree(squares);
    return inside;
}

static void check_drivable(const PlayedLesson *played)
{
    if (played->lesson == ALL_GREEN && played->part == OTHER_FIX)
        return;
    StreetLayout layout = street_layout_new(&played->scene);
    for (int i = 0; i < arrlen(played->scene.cars); i++) {
        const SceneCar *car = &played->scene.cars[i];
        const Motion *motion = playback_motion(&played->playback, i);
        if (vehicle_is_on_foot(car->body))
            continue;
        for (int step = 1; (step + 1) * STEP < arrlast(car->keyframes).time; step++) {
            Kinematics now = motion_at(motion, step * STEP);
            expect(motion_grip_used(motion, step * STEP) <= 0.7, played, "grip to spare");
            expect(5 * fabs(now.yaw_rate) <= vec2_length(now.velocity) + 0.01, played,
                   "no turn tighter than 5 m");
            for (int corner = 0; corner < 4; corner++) {
                Vec2 point = pose_point(now.pose, car->length * (corner < 2 ? 0.5 : -0.5),
                                        car->width * (corner % 2 ? 0.5 : -0.5));
                expect(on_tarmac(&layout, point), played, "every car on the tarmac");
            }
        }
    }
    street_layout_free(&layout);
}

TEST(a_real_car_could_drive_every_path_but_the_weaves)
{
    check_every_scene(check_drivable, false);
}

static bool pink_sees_the_other(const PlayedLesson *played, double time)
{
    DriverSight visibility =
        driver_sight_new(&played->scene, &played->playback, PINK, time, SIGHT_RANGE);
    bool sees = visibility_sees(&visibility, playback_car(&played->playback, OTHER, time).obb);
    driver_sight_free(&visibility);
    return sees;
}

TEST(where_sight_is_the_lesson_the_other_car_is_hidden_until_too_late)
{
    for (int lesson = SWITCH; lesson <= POP_LEFT; lesson++) {
        PlayedLesson played = play(lesson, ACCIDENT, false);
        assert_true(played.scene.view.shows_blind_spots);
        double hit = played.playback.collisions[0].time;
        for (int tenths = 10; tenths <= 20; tenths++)
            expect(!pink_sees_the_other(&played, hit - tenths / 10.0), &played, "it to be hidden");
        played_free(&played);
    }
}

TEST(the_van_hides_the_child_until_pink_sees_the_hazard)
{
    PlayedLesson played = play(STEP_OUT, ACCIDENT, false);
    double seen = played.scene.cars[PINK].hazard.time;
    assert_false(pink_sees_the_other(&played, seen - 0.5));
    assert_true(pink_sees_the_other(&played, seen));
    assert_near(played.playback.collisions->speeds[PINK] * 3.6, 49, 1.5);
    played_free(&played);
}

TEST(the_lorry_hides_the_cyclist_as_the_light_turns_green)
{
    PlayedLesson played = play(HOOK, ACCIDENT, false);
    assert_false(pink_sees_the_other(&played, 5.5));
    played_free(&played);
    played = play(HOOK, OTHER_FIX, false);
    assert_true(pink_sees_the_other(&played, 5.5));
    played_free(&played);
}

TEST(a_mirrored_lesson_has_the_same_outcome_and_names_the_other_side)
{
    for (int i = 0; i < LESSON_COUNT * LESSON_PARTS; i++) {
        PlayedLesson played = {.lesson = i / LESSON_PARTS, .part = i % LESSON_PARTS};
        played.scene = lesson_scene(played.lesson, played.part);
        lesson_set_side(&played.scene, true);
        played.playback = playback_new(&played.scene);
        check_outcome(&played);
        if (i == HOOK * LESSON_PARTS) {
            assert_string_equal(played.scene.captions->text,
                                "Pink's lorry keeps wide, to turn left.");
            assert_false(pink_sees_the_other(&played, 5.5));
        }
        played_free(&played);
    }
}

TEST(mirroring_swaps_only_the_words_that_are_directions)
{
    g_autofree char *words =
        lesson_words("A bright right turn, with right of way, left empty; go left.", true);
    assert_string_equal(words, "A bright left turn, with right of way, left empty; go right.");
}

TEST(a_look_over_the_shoulder_shows_what_the_mirrors_miss)
{
    PlayedLesson played = play(SWITCH, PINK_FIX, false);
    assert_false(pink_sees_the_other(&played, 1.5));
    assert_true(pink_sees_the_other(&played, 4));
    played_free(&played);
}

static void check_lights(const PlayedLesson *played)
{
    if (played->lesson > ALL_GREEN)
        return;
    list_each (sign, played->scene.signs) {
        bool faces_pinks_road = fabs(cos(sign->pose.heading)) > 0.5;
        SignalLight wanted =
            faces_pinks_road || played->lesson == ALL_GREEN ? LIGHT_GREEN : LIGHT_RED;
        for (int time = 2; sign->kind == SIGN_LIGHT && time <= played->playback.duration; time++)
            assert_int_equal(scene_sign_light(sign, time), wanted);
    }
}

TEST(in_the_first_six_pink_has_green_and_cross_traffic_has_red_unless_all_are_green)
{
    check_every_scene(check_lights, false);
}

static void check_presentation(const PlayedLesson *played)
{
    const Scene *scene = &played->scene;
    const Caption *last = &arrlast(scene->captions);
    assert_between(fmax(played->playback.duration, last->time + last->duration), 8, 16);
    assert_in_range(arrlen(scene->captions), 3, 5);
    assert_int_equal(scene->view.car, PINK);
    assert_string_equal(scene->cars[PINK].name, "Pink");
    for (int i = 0; i < arrlen(scene->roads); i++)
        assert_true(scene->roads[i].locked);
}

TEST(every_scene_is_short_and_captioned_with_locked_roads_and_pink_selected)
{
    check_every_scene(check_presentation, false);
}

static void check_reading_speed(const PlayedLesson *played)
{
    const Caption *captions = played->scene.captions;
    list_each (caption, captions) {
        g_auto(GStrv) words = g_strsplit(caption->text, " ", -1);
        double seconds = caption->duration;
        if (caption < &arrlast(captions))
            seconds = fmin(seconds, caption[1].time - caption->time);
        if (g_strv_length(words) * 60 / seconds > 200)
            fail_msg("%s: too little time to read \"%s\"", played->scene.title, caption->text);
    }
}

TEST(no_caption_needs_over_200_words_a_minute)
{
    check_every_scene(check_reading_speed, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_is_found_by_its_name_in_any_case),
        cmocka_unit_test(the_named_cars_collide_in_each_accident_and_nothing_touches_in_a_fix),
        cmocka_unit_test(rocket_ships_have_the_same_outcomes),
        cmocka_unit_test(a_fix_changes_only_what_its_driver_does),
        cmocka_unit_test(a_real_car_could_drive_every_path_but_the_weaves),
        cmocka_unit_test(where_sight_is_the_lesson_the_other_car_is_hidden_until_too_late),
        cmocka_unit_test(the_van_hides_the_child_until_pink_sees_the_hazard),
        cmocka_unit_test(the_lorry_hides_the_cyclist_as_the_light_turns_green),
        cmocka_unit_test(a_mirrored_lesson_has_the_same_outcome_and_names_the_other_side),
        cmocka_unit_test(mirroring_swaps_only_the_words_that_are_directions),
        cmocka_unit_test(a_look_over_the_shoulder_shows_what_the_mirrors_miss),
        cmocka_unit_test(
            in_the_first_six_pink_has_green_and_cross_traffic_has_red_unless_all_are_green),
        cmocka_unit_test(every_scene_is_short_and_captioned_with_locked_roads_and_pink_selected),
        cmocka_unit_test(no_caption_needs_over_200_words_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
