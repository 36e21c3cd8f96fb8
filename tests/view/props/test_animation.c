// How robots and bunnies move, and react to the car.
#include "view/props/bunny.h"

#include "../parts.h"
#include "testing.h"
#include "view/props/robot.h"

static vec3s origin_of(const Frame *frame, ModelPart part)
{
    const Instance *first = instances_of(frame, SHADER_MODEL, models_shared()->spans[part]);
    assert_non_null(first);
    return v3(first->placement[0][3], first->placement[1][3], first->placement[2][3]);
}

TEST(a_robot_waves_overhead_with_bones_that_stay_joined)
{
    const Models *models = models_shared();
    Frame *frame = frame_new();
    float leftmost = INFINITY, rightmost = -INFINITY;
    for (int step = 0; step < 30; step++) {
        frame_begin(frame, 1, 1, QUALITY_LOW);
        robot_draw(&(DrawContext){.frame = frame, .list = &frame->scene, .models = models},
                   glms_mat4_identity(), PAINT_PLAIN, step * 0.05, (RobotAttention){0},
                   (RobotAction){0}, false);
        vec3s shoulder = origin_of(frame, PART_ROBOT_UPPER_ARM);
        vec3s elbow = origin_of(frame, PART_ROBOT_FOREARM);
        vec3s wrist = origin_of(frame, PART_ROBOT_HAND);
        assert_near(glms_vec3_distance(shoulder, elbow), 1.3, 1e-3);
        assert_near(glms_vec3_distance(elbow, wrist), 1.3, 1e-3);
        assert_true(wrist.y > shoulder.y + 0.8);
        leftmost = fminf(leftmost, wrist.x);
        rightmost = fmaxf(rightmost, wrist.x);
    }
    assert_true(rightmost - leftmost > 1);
    frame_free(frame);
}

// One axis of the last instance of a part, which for an arm is the resting one.
static vec3s axis_of(const Frame *frame, ModelPart part, int axis)
{
    const Instance *instances = instances_of(frame, SHADER_MODEL, models_shared()->spans[part]);
    const Instance *last = &arrlast(instances);
    return v3(last->placement[0][axis], last->placement[1][axis], last->placement[2][axis]);
}

TEST(an_idle_robot_looks_about_and_flexes_its_resting_arm)
{
    const struct {
        ModelPart parent, part;
        int axis;
        double least, most; // degrees
    } joints[] = {
        {.parent = PART_ROBOT_TORSO, .part = PART_ROBOT_HEAD, .axis = 1, .least = -16, .most = 16},
        {.parent = PART_ROBOT_UPPER_ARM,
         .part = PART_ROBOT_FOREARM,
         .axis = 0,
         .least = 32,
         .most = 44},
        {.parent = PART_ROBOT_FOREARM,
         .part = PART_ROBOT_HAND,
         .axis = 1,
         .least = -78,
         .most = -62},
    };
    Frame *frame = frame_new();
    DrawContext context = {.frame = frame, .list = &frame->scene, .models = models_shared()};
    for (size_t i = 0; i < sizeof joints / sizeof *joints; i++) {
        int axis = joints[i].axis;
        double least = INFINITY, most = -INFINITY;
        for (int step = 0; step < 140; step++) {
            frame_begin(frame, 1, 1, QUALITY_LOW);
            robot_draw(&context, glms_mat4_identity(), PAINT_PLAIN, step * 0.05,
                       (RobotAttention){0}, (RobotAction){0}, false);
            vec3s turned = axis_of(frame, joints[i].part, (axis + 1) % 3);
            double angle =
                atan2f(glms_vec3_dot(turned, axis_of(frame, joints[i].parent, (axis + 2) % 3)),
                       glms_vec3_dot(turned, axis_of(frame, joints[i].parent, (axis + 1) % 3)));
            least = fmin(least, angle);
            most = fmax(most, angle);
        }
        assert_near(least, radians(joints[i].least), 0.01);
        assert_near(most, radians(joints[i].most), 0.01);
    }
    frame_free(frame);
}

TEST(a_robot_turns_its_head_and_then_its_body_and_follows_the_car_past)
{
    Pose robot = {{20, 0}, 0};
    Stimulus stimulus = {0};
    RobotAttention last = {0};
    int head_turned = 0, body_turned = 0;
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        Vec2 car = {0, 200 - 20 * tick * TICK};
        stimulus_step(&stimulus, car, false, (Impact){0}, tick * TICK);
        RobotAttention attention = robot_attention(&stimulus, robot);
        assert_near(angle_between(last.head, attention.head), 0, 0.15);
        assert_near(angle_between(last.body, attention.body), 0, 0.15);
        if (!head_turned && fabs(attention.head) > 1)
            head_turned = tick;
        if (!body_turned && fabs(attention.body) > 1)
            body_turned = tick;
        if (fabs(car.z) < 20) {
            assert_near(attention.head, vec2_heading(vec2_sub(car, robot.position)), 1e-9);
            assert_near(attention.greeting, 1, 0);
        }
        last = attention;
    }
    assert_between(head_turned, 1, body_turned - TICKS_PER_SECOND);
    assert_near(fabs(last.head) + fabs(last.body) + last.greeting, 0, 1e-9);
}

// The first and last ticks of hopping, for a bunny so far from a horn that sounds for so long.
typedef struct {
    int first, last;
} Hopping;

static Hopping hopping_at(double distance, int horn_ticks)
{
    Stimulus stimulus = {0};
    Hopping hopping = {0};
    Posture before = {0};
    for (int tick = 1; tick < 8 * TICKS_PER_SECOND; tick++) {
        stimulus_step(&stimulus, (Vec2){0}, tick <= horn_ticks, (Impact){0}, tick * TICK);
        Posture now = posture_hopping(
            (Posture){0}, stimulus_hop_progress(&stimulus, (Vec2){distance}, tick * TICK));
        assert_near(now.lift, before.lift, 0.08);
        assert_near(now.stretch, before.stretch, 0.07);
        if (now.lift > 0)
            hopping = (Hopping){hopping.first ? hopping.first : tick, tick};
        before = now;
    }
    return hopping;
}

TEST(the_horn_sends_a_ripple_of_hops_as_far_as_it_is_heard)
{
    Hopping near = hopping_at(5, 1), far = hopping_at(60, 1);
    assert_between(near.first, 1, far.first - TICKS_PER_SECOND);
    assert_between((far.last - far.first) * TICK, 0.3, HOP_TIME);
    assert_int_equal(hopping_at(200, 1).first, 0);
    assert_int_equal(hopping_at(5, 0).first, 0);
}

TEST(a_held_horn_keeps_bunnies_hopping_smoothly)
{
    Hopping hopping = hopping_at(88, 4 * TICKS_PER_SECOND);
    assert_between((hopping.last - hopping.first) * TICK, 3.5, 4.7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_robot_waves_overhead_with_bones_that_stay_joined),
        cmocka_unit_test(an_idle_robot_looks_about_and_flexes_its_resting_arm),
        cmocka_unit_test(a_robot_turns_its_head_and_then_its_body_and_follows_the_car_past),
        cmocka_unit_test(the_horn_sends_a_ripple_of_hops_as_far_as_it_is_heard),
        cmocka_unit_test(a_held_horn_keeps_bunnies_hopping_smoothly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
