#include "view/accident/scene_people.h"

#include "../parts.h"
#include "testing.h"
#include "view/accident/accident_view.h"

#define FRAME (1.0 / 60) // seconds

// It goes straight on at a steady speed, and passes a place at 2 s.
static void add_user(Scene *scene, VehicleKind body, Pose at_two_seconds, double speed)
{
    SceneCar car = scene_car_new(scene, NULL, body);
    for (int end = 0; end < 2; end++)
        arrput(car.keyframes,
               ((Keyframe){.time = 6 * end,
                           .position = pose_point(at_two_seconds, speed * (6 * end - 2), 0),
                           .heading = at_two_seconds.heading,
                           .speed = speed,
                           .has_heading = true,
                           .has_speed = true}));
    arrput(scene->cars, car);
}

static Activity going(double speed, double time)
{
    return (Activity){.time = time, .travelled = speed * time, .velocity = {0, -speed}};
}

// The origin of the left or the right one of a part.
static vec3s joint(const Figure *figure, ModelPart part, int side)
{
    for (int i = 0; i < figure->count; i++)
        if (figure->pieces[i].part == part && side-- == 0)
            return glms_vec3(figure->pieces[i].placement.col[3]);
    fail();
    return v3(0, 0, 0);
}

static Figure posed(VehicleKind kind, Activity activity)
{
    return figure_new(kind, colour_hex(0xff0000), &activity);
}

typedef struct {
    vec3s min, max;
} Extent;

static Extent extent_of(const Figure *figure)
{
    const Models *models = models_shared();
    Extent extent = {figure->head, figure->head};
    for (const FigurePiece *piece = figure->pieces; piece < figure->pieces + figure->count;
         piece++) {
        Span span = models->spans[piece->part];
        for (int i = span.first; i < span.first + span.count; i++) {
            vec3s point = glms_mat4_mulv3(
                piece->placement, models->mesh.vertices[models->mesh.indices[i]].position, 1);
            extent = (Extent){glms_vec3_minv(extent.min, point), glms_vec3_maxv(extent.max, point)};
        }
    }
    return extent;
}

TEST(each_stands_on_the_ground_at_its_true_size)
{
    for (VehicleKind kind = VEHICLE_MOTORCYCLE; kind <= VEHICLE_CHILD; kind++) {
        Figure figure = posed(kind, going(vehicle_is_on_foot(kind) ? 0 : 5, 1));
        Extent extent = extent_of(&figure);
        const CarSpec *spec = &VEHICLES[kind].car;
        assert_near(extent.min.y, 0, 0.02);
        assert_near(extent.max.y, spec->height, 0.05);
        assert_near(extent.max.x - extent.min.x, spec->width, 0.08);
        assert_near(extent.max.z - extent.min.z, spec->length, 0.12);
    }
}

TEST(a_foot_on_the_ground_does_not_slip)
{
    for (VehicleKind kind = VEHICLE_PEDESTRIAN; kind <= VEHICLE_CHILD; kind++)
        for (int pace = 1; pace <= 2; pace++) {
            double speed = VEHICLES[kind].driver.town_speed / pace;
            Figure rest = posed(kind, going(0, 0));
            float ground = joint(&rest, PART_PERSON_SHOE, 0).y + 1e-5F;
            int planted = 0;
            for (int frame = 0; frame < 120; frame++) {
                Figure now = posed(kind, going(speed, frame * FRAME));
                Figure next = posed(kind, going(speed, (frame + 1) * FRAME));
                vec3s from = joint(&now, PART_PERSON_SHOE, 0),
                      to = joint(&next, PART_PERSON_SHOE, 0);
                if (from.y < ground && to.y < ground) {
                    assert_near((to.z - from.z) / FRAME, speed, 0.1 * speed);
                    planted++;
                }
            }
            assert_in_range(planted, 25, 85);
        }
}

TEST(someone_who_waits_is_still_and_turns_their_head_with_their_gaze)
{
    for (VehicleKind kind = VEHICLE_MOTORCYCLE; kind <= VEHICLE_CHILD; kind++) {
        Figure first = posed(kind, going(0, 1)), later = posed(kind, going(0, 1.37));
        for (int i = 0; i < first.count; i++)
            assert_near(glms_vec4_distance(first.pieces[i].placement.col[3],
                                           later.pieces[i].placement.col[3]),
                        0, 1e-5);
        Figure looking = posed(kind, (Activity){.gaze = TAU / 4});
        for (const FigurePiece *piece = looking.pieces; piece < looking.pieces + looking.count;
             piece++)
            if (piece->part >= PART_ADULT_HEAD && piece->part <= PART_MOTORCYCLIST_HEAD)
                assert_between(-glms_vec3_normalize(glms_vec3(piece->placement.col[2])).x, 0.95,
                               1.01);
    }
}

TEST(a_rider_leans_into_a_bend_and_stops_with_the_kerbside_foot_down)
{
    for (VehicleKind kind = VEHICLE_MOTORCYCLE; kind <= VEHICLE_BICYCLE; kind++)
        for (int right = 0; right < 2; right++) {
            Activity turning = going(6, 1);
            turning.lateral = right ? 3 : -3;
            vec3s head = posed(kind, turning).head;
            assert_near(head.x / head.y, turning.lateral / GRAVITY, 0.04);
            Figure stopped = posed(kind, (Activity){.keeps_left = !right});
            assert_near(joint(&stopped, PART_PERSON_SHOE, right).y, 0.08, 0.02);
            assert_between(joint(&stopped, PART_PERSON_SHOE, !right).y, 0.2, 0.7);
        }
}

TEST(a_cyclist_signals_with_an_arm)
{
    Activity signalling = going(5, 1);
    signalling.indicator = INDICATOR_LEFT;
    Figure figure = posed(VEHICLE_BICYCLE, signalling);
    assert_between(joint(&figure, PART_PERSON_HAND, 0).x, -0.9, -0.7);
    assert_between(joint(&figure, PART_PERSON_HAND, 1).x, 0.2, 0.3);
}

static bool is_inside(Obb box, Vec2 point)
{
    Vec2 offset = vec2_sub(point, box.centre);
    return fabs(vec2_dot(offset, box.forward)) < box.half_length &&
           fabs(vec2_cross(offset, box.forward)) < box.half_width;
}

// Car 1 is hit by car 0.
static void check_fall(const Scene *scene)
{
    Playback playback = playback_new(scene);
    double hit = playback_hit_time(&playback, 1);
    assert_true(isfinite(hit));
    Figure last = scene_figure(scene, &playback, 1, hit);
    for (int frame = 1; frame < 150; frame++) {
        double time = hit + frame * FRAME;
        Figure figure = scene_figure(scene, &playback, 1, time);
        Pose pose = playback_car(&playback, 1, time).kinematics.pose;
        assert_between(glms_vec3_distance(figure.head, last.head), 0, 0.3);
        assert_false(
            is_inside(playback_car(&playback, 0, time).obb, figure_head_position(&figure, pose)));
        last = figure;
    }
    Extent lying = extent_of(&last);
    assert_between(last.head.y, 0.05, 0.25);
    assert_between(lying.min.y, -0.1, 0.02);
    playback_free(&playback);
}

TEST(whoever_is_hit_falls_smoothly_and_keeps_their_head_out_of_the_car)
{
    for (VehicleKind kind = VEHICLE_MOTORCYCLE; kind <= VEHICLE_CHILD; kind++)
        for (int heading = 45; heading <= 315; heading += 45)
            for (int late = 0; late < 2; late++) { // so that they meet its nose, or its side
                Scene scene = scene_new();
                add_user(&scene, VEHICLE_VAN, (Pose){{0, late ? -1 : 2.7}, 0}, 8);
                add_user(&scene, kind, (Pose){{0, 0}, radians(heading)},
                         vehicle_is_on_foot(kind) ? 1.5 : 6);
                check_fall(&scene);
                scene_free(&scene);
            }
}

// Returns a new frame, in clear weather.
static Frame *draw(const Scene *scene, double time, int seat)
{
    Playback playback = playback_new(scene);
    AccidentView *view = accident_view_new(scene);
    Frame *frame = frame_new();
    frame_begin(frame, 320, 180, QUALITY_LOW);
    Viewpoint above = {.pose = {{0, 8}}, .height = 4, .pitch = -0.4, .field_of_view = 1};
    accident_view_draw(view,
                       &(AccidentDrawParams){
                           .scene = scene,
                           .playback = &playback,
                           .time = time,
                           .hour = 12,
                           .viewpoint = seat == SCENE_NONE
                                            ? above
                                            : accident_seat_viewpoint(scene, &playback, seat, time),
                           .seat = seat},
                       frame);
    accident_view_free(view);
    playback_free(&playback);
    return frame;
}

TEST(a_hit_on_a_person_throws_no_debris)
{
    for (int person = 0; person < 2; person++) {
        Scene scene = scene_new();
        add_user(&scene, VEHICLE_SALOON, (Pose){{0, 2}, 0}, 12);
        add_user(&scene, person ? VEHICLE_PEDESTRIAN : VEHICLE_SALOON, (Pose){{0, 0}, TAU / 4}, 1);
        Frame *frame = draw(&scene, 2.3, SCENE_NONE);
        assert_int_equal(instance_count(frame, PART_SHARD) > 0, !person);
        assert_int_equal(instance_count(frame, PART_ADULT_HEAD), person);
        frame_free(frame);
        scene_free(&scene);
    }
}

TEST(emergency_braking_marks_the_road_unless_it_is_on_foot)
{
    const VehicleKind kinds[] = {VEHICLE_SALOON, VEHICLE_BICYCLE, VEHICLE_PEDESTRIAN};
    ptrdiff_t marks[G_N_ELEMENTS(kinds)];
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        Scene scene = scene_new();
        scene.surface = ROAD_ICE; // where nothing smokes
        add_user(&scene, kinds[i], (Pose){{0, 0}, 0}, 3);
        scene.cars[0].hazard = (Hazard){.exists = true, .time = 0, .reaction = 1};
        Frame *early = draw(&scene, 1.2, 0), *late = draw(&scene, 2.4, 0);
        marks[i] = arrlen(late->sprites.vertices) - arrlen(early->sprites.vertices);
        frame_free(early);
        frame_free(late);
        scene_free(&scene);
    }
    assert_true(marks[1] > 0);
    assert_int_equal(marks[0], 4 * marks[1]);
    assert_int_equal(marks[2], 0);
}

TEST(keeping_left_puts_the_eye_and_the_cockpit_on_the_right)
{
    for (int left = 0; left < 2; left++) {
        Scene scene = scene_new();
        scene.keeps_left = left;
        add_user(&scene, VEHICLE_SALOON, (Pose){{0, 0}, 0}, 5);
        Frame *frame = draw(&scene, 2, 0);
        assert_near(frame->viewpoint.pose.position.x, left ? 0.38 : -0.38, 0.01);
        assert_int_equal(
            span_count(frame, vehicle_span(VEHICLE_SALOON, VEHICLE_PART_COCKPIT_RIGHT)), left);
        assert_int_equal(span_count(frame, vehicle_span(VEHICLE_SALOON, VEHICLE_PART_COCKPIT)),
                         !left);
        frame_free(frame);
        scene_free(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stands_on_the_ground_at_its_true_size),
        cmocka_unit_test(a_foot_on_the_ground_does_not_slip),
        cmocka_unit_test(someone_who_waits_is_still_and_turns_their_head_with_their_gaze),
        cmocka_unit_test(a_rider_leans_into_a_bend_and_stops_with_the_kerbside_foot_down),
        cmocka_unit_test(a_cyclist_signals_with_an_arm),
        cmocka_unit_test(whoever_is_hit_falls_smoothly_and_keeps_their_head_out_of_the_car),
        cmocka_unit_test(a_hit_on_a_person_throws_no_debris),
        cmocka_unit_test(emergency_braking_marks_the_road_unless_it_is_on_foot),
        cmocka_unit_test(keeping_left_puts_the_eye_and_the_cockpit_on_the_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
