#include "view/vehicles/posture.h"

#include "draw/shapes.h"

#define CHILD_SCALE 0.66
#define HIP_HEIGHT 0.925 // metres, standing
#define ANKLE_HEIGHT 0.08
#define LEG_REACH 0.848    // metres from the hip to the ankle, just short of a locked knee
#define PELVIS_TO_HEAD 0.8 // metres, to its top
#define MAX_HEAD_TURN 1.25 // radians, beyond which the shoulders turn too
#define MAX_TWIST 0.9      // radians, beyond which someone on foot turns round

// Strides a second rise evenly with speed, so their count follows from the time and the distance,
// and their length shrinks to nothing at rest.
static const struct {
    double per_second, per_metre; // strides, each of two steps
    double run_from, run_by;      // m/s
    double max_sweep;             // metres that a foot moves under the body
} CADENCE = {
    .per_second = 0.6, .per_metre = 0.27, .run_from = 1.9, .run_by = 2.7, .max_sweep = 0.8};

typedef struct {
    double stance;                  // the share of a stride for which a foot is down
    double lift, crouch;            // metres: of a swinging foot, and of the pelvis
    double stoop;                   // radians
    double hand_height, hand_ahead; // metres from the pelvis
    double hand_swing;              // metres either way
} Gait;

static const Gait WALK = {
    .stance = 0.54, .lift = 0.1, .stoop = 0.03, .hand_height = -0.07, .hand_swing = 0.22};
static const Gait RUN = {.stance = 0.32,
                         .lift = 0.36,
                         .crouch = 0.05,
                         .stoop = 0.2,
                         .hand_height = 0.2,
                         .hand_ahead = 0.2,
                         .hand_swing = 0.22};

// As in models/two_wheelers.py. Points are on the right.
typedef struct {
    vec3s head;                    // a point on the steering axis
    double rake;                   // radians by which that leans back
    vec3s grip, pedal;             // a bicycle's pedal circles this point
    double crank;                  // metres
    vec3s seated, stopped;         // the pelvis
    double stoop, splay;           // radians; and how far knees and elbows point outwards
    double rest_lean, fallen_lean; // radians
} Machine;

static const Machine BICYCLE = {.head = {{0, 0.86F, -0.33F}},
                                .rake = 0.31,
                                .grip = {{0.26F, 1.05F, -0.26F}},
                                .pedal = {{0.13F, 0.28F, 0.12F}},
                                .crank = 0.17,
                                .seated = {{0, 0.98F, 0.29F}},
                                .stopped = {{0, 0.89F, 0.12F}},
                                .stoop = 0.48,
                                .splay = 0.05,
                                .rest_lean = 0.1,
                                .fallen_lean = 1.35};
static const Machine MOTORCYCLE = {.head = {{0, 0.92F, -0.45F}},
                                   .rake = 0.42,
                                   .grip = {{0.33F, 1.02F, -0.36F}},
                                   .pedal = {{0.23F, 0.32F, 0.2F}},
                                   .seated = {{0, 0.87F, 0.25F}},
                                   .stopped = {{0, 0.86F, 0.2F}},
                                   .stoop = 0.55,
                                   .splay = 0.2,
                                   .rest_lean = 0.08,
                                   .fallen_lean = 1.28};

static const struct {
    double balanced;     // m/s, from which both feet are up
    double max_lean;     // radians
    double pedal_travel; // metres for each turn of the cranks
    vec3s foot_down;     // the ankle, on the ground
    vec3s signal;        // the hand, from the pelvis
} RIDING = {.balanced = 1,
            .max_lean = 0.75,
            .pedal_travel = 4.4,
            .foot_down = {{0.37F, ANKLE_HEIGHT, 0.12F}},
            .signal = {{0.85F, 0.46F, -0.2F}}};

static const struct {
    double tip;            // radians from upright
    double height;         // metres, of the pelvis
    double on_foot;        // metres from where they stood to the pelvis
    double beside, beyond; // likewise for a rider, who clears the machine's side or its end
    double machine_lift, bars_turn; // metres and radians
} FALL = {.tip = 1.48,
          .height = 0.17,
          .on_foot = 0.66,
          .beside = 1.8,
          .beyond = 1.85,
          .machine_lift = 0.1,
          .bars_turn = 0.35};

// On the right side, with the knees drawn up a little.
static const BodyPose LYING = {.stoop = 0.15F,
                               .head_tilt = 0.5F,
                               .hands = {{{0.14F, 0.24F, -0.36F}}, {{0.19F, 0.66F, -0.46F}}},
                               .ankles = {{{0.03F, -0.6F, -0.12F}}, {{0.04F, -0.78F, 0.14F}}},
                               .elbows = {{{0, -1, 0}}, {{0, -1, -0.3F}}},
                               .knees = {{{0.25F, 0, -1}}, {{0, 0, -1}}},
                               .heels = {0.5F, 0.7F}};

static double side_of(int limb)
{
    return limb ? 1 : -1;
}

static vec3s on_side(vec3s right, double side)
{
    return v3(side * right.x, right.y, right.z);
}

static double scale_of(VehicleKind kind)
{
    return kind == VEHICLE_CHILD ? CHILD_SCALE : 1;
}

static mat4s leaning(mat4s placement, double to_the_right)
{
    return glms_rotate_z(placement, (float)-to_the_right);
}

// Shares a gaze between the neck and the waist, and returns what is left over.
static double look(BodyPose *posture, double gaze)
{
    posture->head_turn = (float)clamp(0.8 * gaze, -MAX_HEAD_TURN, MAX_HEAD_TURN);
    posture->twist = (float)clamp(gaze - posture->head_turn, -MAX_TWIST, MAX_TWIST);
    return gaze - posture->head_turn - posture->twist;
}

// ---- On foot

static Gait gait_at(double speed)
{
    double run = smoothstep(CADENCE.run_from, CADENCE.run_by, speed);
    double effort = smoothstep(0, 1, speed);
    return (Gait){.stance = lerp(WALK.stance, RUN.stance, run),
                  .lift = lerp(WALK.lift, RUN.lift, run) * effort,
                  .crouch = lerp(WALK.crouch, RUN.crouch, run),
                  .stoop = lerp(WALK.stoop, RUN.stoop, run) * effort,
                  .hand_height = lerp(WALK.hand_height, RUN.hand_height, run),
                  .hand_ahead = lerp(WALK.hand_ahead, RUN.hand_ahead, run),
                  .hand_swing = lerp(WALK.hand_swing, RUN.hand_swing, run) * effort};
}

static BodyPose walking(VehicleKind kind, const Activity *activity)
{
    // Small legs swing faster, as a short pendulum does.
    double scale = scale_of(kind), quickness = 1 / sqrt(scale);
    double speed = vec2_length(activity->velocity) / scale;
    double strides = CADENCE.per_second * quickness * activity->time +
                     CADENCE.per_metre * fabs(activity->travelled) / scale;
    Gait gait = gait_at(speed / quickness);
    double stride = speed / (CADENCE.per_second * quickness + CADENCE.per_metre * speed);
    double sweep = fmin(gait.stance * stride, CADENCE.max_sweep);
    Vec2 way = speed > 0 ? vec2_unit(activity->velocity) : (Vec2){0};

    BodyPose posture = {.pelvis = v3(0, HIP_HEIGHT - gait.crouch, 0), .stoop = (float)gait.stoop};
    double turn = look(&posture, activity->gaze);
    posture.root = glms_scale_uni(glms_rotate_y(glms_mat4_identity(), (float)-turn), (float)scale);
    for (int limb = 0; limb < 2; limb++) {
        double side = side_of(limb), phase = strides + 0.5 * limb - floor(strides + 0.5 * limb);
        double swing = fmax(0, (phase - gait.stance) / (1 - gait.stance));
        double ahead = sweep * (swing > 0 ? -cos(M_PI * swing) / 2 : 0.5 - phase / gait.stance);
        double lift = gait.lift * sin(M_PI * pow(swing, 0.75));
        posture.ankles[limb] = v3(0.095 * side + way.x * ahead, ANKLE_HEIGHT + lift, way.z * ahead);
        posture.heels[limb] = (float)(3 * lift * (1 - swing));
        posture.knees[limb] = v3(0, 0.3, -1);
        // The pelvis is as high as both legs allow, which makes it bob.
        posture.pelvis.y = (float)fmin(
            posture.pelvis.y, ANKLE_HEIGHT + lift + sqrt(LEG_REACH * LEG_REACH - ahead * ahead));
    }
    for (int limb = 0; limb < 2; limb++) {
        double side = side_of(limb), ahead = side * gait.hand_swing * cos(TAU * strides);
        vec3s hand = v3(0.245 * side, gait.hand_height + 0.3 * fmax(ahead, 0),
                        -0.03 - gait.hand_ahead - ahead);
        posture.hands[limb] =
            glms_vec3_add(posture.pelvis, glms_vec3_rotate(hand, -posture.twist, v3(0, 1, 0)));
        posture.elbows[limb] = v3(0.2 * side, -0.3, 1);
    }
    return posture;
}

// ---- On two wheels

static const Machine *machine_of(VehicleKind kind)
{
    return kind == VEHICLE_BICYCLE ? &BICYCLE : &MOTORCYCLE;
}

// From 0 under way to 1 with a foot on the ground.
static double standing(const Activity *activity)
{
    return smoothstep(RIDING.balanced, 0.1 * RIDING.balanced, vec2_length(activity->velocity));
}

static double kerb_of(const Activity *activity)
{
    return activity->keeps_left ? -1 : 1;
}

// Radians to the right, at which gravity balances the bend.
static double lean_of(const Machine *machine, const Activity *activity)
{
    return clamp(atan(activity->lateral / GRAVITY), -RIDING.max_lean, RIDING.max_lean) +
           machine->rest_lean * standing(activity) * kerb_of(activity);
}

static mat4s steered(const Machine *machine, mat4s frame, double steering)
{
    vec3s axis = v3(0, cos(machine->rake), sin(machine->rake));
    return glms_translate(glms_rotate(glms_translate(frame, machine->head), (float)-steering, axis),
                          glms_vec3_negate(machine->head));
}

static double crank_angle(const Activity *activity)
{
    return remainder(TAU * activity->travelled / RIDING.pedal_travel + TAU / 4, TAU);
}

static BodyPose riding(VehicleKind kind, const Activity *activity)
{
    const Machine *machine = machine_of(kind);
    double lean = lean_of(machine, activity), stopped = standing(activity);
    BodyPose posture = {
        .root = leaning(glms_mat4_identity(), lean),
        .pelvis = glms_vec3_lerp(machine->seated, machine->stopped, (float)stopped),
        .stoop = (float)(machine->stoop * (1 - 0.35 * stopped)),
        .head_tilt = (float)(-0.5 * lean),
    };
    look(&posture, activity->gaze);
    mat4s fork = steered(machine, glms_mat4_identity(), activity->steering);
    for (int limb = 0; limb < 2; limb++) {
        double side = side_of(limb), crank = side * machine->crank, turned = crank_angle(activity);
        bool signals = kind == VEHICLE_BICYCLE &&
                       activity->indicator == (limb ? INDICATOR_RIGHT : INDICATOR_LEFT);
        posture.hands[limb] = signals ? glms_vec3_add(posture.pelvis, on_side(RIDING.signal, side))
                                      : glms_mat4_mulv3(fork, on_side(machine->grip, side), 1);
        vec3s pedal = glms_vec3_add(
            on_side(machine->pedal, side),
            v3(0, ANKLE_HEIGHT + 0.02 + crank * cos(turned), 0.07 - crank * sin(turned)));
        vec3s ground = glms_vec3_rotate(on_side(RIDING.foot_down, side), (float)lean, v3(0, 0, 1));
        double down = side == kerb_of(activity) ? stopped : 0;
        posture.ankles[limb] = glms_vec3_lerp(pedal, ground, (float)down);
        posture.heels[limb] = (float)(0.2 * (1 - down));
        posture.elbows[limb] = v3(2 * machine->splay * side, -0.7, 0.4);
        posture.knees[limb] = v3(machine->splay * side, 0.4, -1);
    }
    return posture;
}

// ---- Falling

// From 0 to 1. It gathers speed, as a falling thing does, and settles with no bounce.
static double toppled(const Activity *activity)
{
    return smoothstep(0, 1, pow(activity->fallen, 1.3));
}

static double fall_side(const Activity *activity)
{
    return activity->fall_bearing < 0 ? -1 : 1;
}

// Metres from the road user's centre to the pelvis, at rest.
static double fall_distance(VehicleKind kind, double bearing)
{
    return vehicle_is_on_foot(kind) ? FALL.on_foot * scale_of(kind)
                                    : lerp(FALL.beyond, FALL.beside, fabs(sin(bearing)));
}

double fall_reach(VehicleKind kind, double bearing)
{
    return fall_distance(kind, bearing) + PELVIS_TO_HEAD * scale_of(kind);
}

// Moves the limbs a share of the way to where they lie.
static void go_limp(BodyPose *posture, double side, float share)
{
    posture->pelvis = glms_vec3_lerp(posture->pelvis, LYING.pelvis, share);
    posture->stoop = glm_lerp(posture->stoop, LYING.stoop, share);
    posture->twist *= 1 - share;
    posture->head_turn *= 1 - share;
    posture->head_tilt = glm_lerp(posture->head_tilt, (float)side * LYING.head_tilt, share);
    for (int limb = 0; limb < 2; limb++) {
        int like = side > 0 ? limb : 1 - limb;
        vec3s *points[] = {posture->hands, posture->ankles, posture->elbows, posture->knees};
        const vec3s *targets[] = {LYING.hands, LYING.ankles, LYING.elbows, LYING.knees};
        for (int i = 0; i < 4; i++)
            points[i][limb] =
                glms_vec3_lerp(points[i][limb], on_side(targets[i][like], side), share);
        posture->heels[limb] = glm_lerp(posture->heels[limb], LYING.heels[like], share);
    }
}

// They turn a side to the way that they are falling, and tip over onto it.
static void fall(BodyPose *posture, VehicleKind kind, const Activity *activity)
{
    double share = toppled(activity), side = fall_side(activity), scale = scale_of(kind);
    double lean = vehicle_is_on_foot(kind) ? 0 : lean_of(machine_of(kind), activity);
    Vec2 away = vec2_scale(vec2_from_heading(activity->fall_bearing),
                           fall_distance(kind, activity->fall_bearing));
    vec3s from = glms_mat4_mulv3(posture->root, posture->pelvis, 1);
    double out = sin(share * TAU / 4), up = cos(share * TAU / 4);
    vec3s pelvis = v3(lerp(from.x, away.x, out), lerp(FALL.height * scale, from.y, up),
                      lerp(from.z, away.z, out));
    double turn = (activity->fall_bearing - side * TAU / 4) * smoothstep(0, 0.7, activity->fallen);

    go_limp(posture, side, (float)share);
    mat4s root = leaning(glms_rotate_y(glms_translate_make(pelvis), (float)-turn),
                         lerp(lean, side * FALL.tip, share));
    posture->root =
        glms_translate(glms_scale_uni(root, (float)scale), glms_vec3_negate(posture->pelvis));
}

BodyPose posture_of(VehicleKind kind, const Activity *activity)
{
    BodyPose posture = vehicle_is_on_foot(kind) ? walking(kind, activity) : riding(kind, activity);
    if (activity->fallen > 0)
        fall(&posture, kind, activity);
    posture.root = glms_mat4_mul(glms_translate_make(at_height(activity->shift, 0)), posture.root);
    return posture;
}

MachinePose machine_pose(VehicleKind kind, const Activity *activity)
{
    const Machine *machine = machine_of(kind);
    const VehicleSpec *spec = &VEHICLES[kind];
    double share = toppled(activity), side = fall_side(activity), radius = spec->car.wheel_radius;
    MachinePose pose = {
        .frame = leaning(glms_translate_make(at_height(activity->shift, FALL.machine_lift * share)),
                         lerp(lean_of(machine, activity), side * machine->fallen_lean, share))};
    pose.fork =
        steered(machine, pose.frame, lerp(activity->steering, -side * FALL.bars_turn, share));
    float spin = (float)-remainder(activity->travelled / radius, TAU);
    pose.wheels[0] =
        glms_rotate_x(glms_translate(pose.fork, v3(0, radius, -spec->model.front_axle)), spin);
    pose.wheels[1] =
        glms_rotate_x(glms_translate(pose.frame, v3(0, radius, spec->model.rear_axle)), spin);
    pose.cranks = glms_rotate_x(glms_translate(pose.frame, on_side(machine->pedal, 0)),
                                (float)-crank_angle(activity));
    return pose;
}
