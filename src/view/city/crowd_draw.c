#include "view/city/crowd_draw.h"

#include "core/list.h"
#include "view/props/bunny.h"
#include "view/props/props.h"
#include "view/props/robot.h"
#include "view/shadows/blob_shadows.h"

// Metres from the eye, at low quality.
static const struct {
    double fine, jointed, robot, shadow, seen;
} RANGE = {.fine = 6.5, .jointed = 24, .robot = 36, .shadow = 34, .seen = 100};

// Of an adult.
static const struct {
    double scale;  // of the giant's model
    double stride; // metres of a hop, or of two steps
    double height, radius;
    vec3s grip; // of an umbrella
} BUILDS[] = {
    {.scale = 0.62, .stride = 0.85, .height = 1, .radius = 0.32, .grip = {{0.2F, 0.42F, -0.25F}}},
    {.scale = 0.18, .stride = 1.05, .height = 1.5, .radius = 0.3, .grip = {{0.3F, 0.95F, -0.1F}}},
};

static const double GROWING = 0.12;    // the share of a range over which it grows from nothing
static const double HOP = 0.3;         // the share of a giant's hop that it makes as it goes
static const double DIVE_HEIGHT = 0.7; // metres
static const double WAVE_WITHIN = 22;  // metres of the car
static const double NIGHT_GLOW = 0.1;

static const uint32_t CANOPIES[] = {0xe8402f, 0xf5bf2a, 0x2f8be0, 0xf078b0,
                                    0x35b56f, 0xf4f0e6, 0x8a5cd6, 0xff8a2a};

// How it is moving; each is from 0 to 1.
typedef struct {
    double cycle, pace; // of its gait
    double dive;        // its progress
    double anger;
    double time; // seconds, for whatever repeats
} Motion;

static Motion motion_of(const DrawContext *context, const Walker *walker)
{
    double strides = (double)(walker->walked / walker->size) / BUILDS[walker->is_robot].stride +
                     walker->look % 97 / 97.0;
    double age = walker->age;
    return (Motion){
        .cycle = strides - floor(strides),
        .pace = walker->state == WALKER_ON_FOOT ? fmin(vec2_length(walker->velocity), 1) : 0,
        .dive = walker->state == WALKER_DIVING ? clamp(age / (double)walker->dive_time, 0, 1) : 0,
        .anger = walker->state == WALKER_PROTESTING
                     ? smoothstep(0, 0.25, age) *
                           smoothstep(WALKER_PROTEST_TIME, WALKER_PROTEST_TIME - 0.3, age)
                     : 0,
        .time = context->time + walker->look % 61};
}

// Returns the metres by which its hop lifts it.
static double draw_bunny(const DrawContext *context, mat4s placement, Paint paint, Motion motion,
                         double distance)
{
    Posture rest = posture_idle(motion.time), posture = posture_hopping(rest, motion.cycle);
    posture.lift *= HOP * motion.pace;
    posture.stretch = lerp(rest.stretch, posture.stretch, motion.pace) + 0.12 * motion.anger +
                      0.3 * sin(M_PI * motion.dive);
    posture.pitch = lerp(rest.pitch, posture.pitch, motion.pace) + 0.25 * motion.anger;
    for (int i = 0; i < 2; i++)
        posture.ears[i] = lerp(rest.ears[i], posture.ears[i], motion.pace) + motion.anger;
    bunny_draw(context, placement, paint, posture,
               distance < RANGE.fine      ? PART_BUNNY_MIDDLE
               : distance < RANGE.jointed ? PART_BUNNY_FAR
                                          : PART_BUNNY_SPECK);
    if (motion.anger > 0) {
        mat4s shoulder = glms_translate(bunny_placement(placement, posture), v3(0.3, 0.62, -0.25));
        shoulder = glms_rotate_x(shoulder, (float)(-0.6 + 0.45 * sin(24 * motion.time)));
        draw_model(context, PART_BUNNY_FIST, glms_scale_uni(shoulder, (float)motion.anger), paint);
    }
    return posture.lift * BUILDS[0].scale;
}

static void draw_robot(const DrawContext *context, const Walker *walker, mat4s placement,
                       Paint paint, Motion motion, double greeting, double distance)
{
    bool is_seated = walker->state == WALKER_SITTING;
    if (is_seated)
        placement = glms_translate_y(placement, -ROBOT_SEAT_HEIGHT);
    placement = glms_rotate_z(placement, (float)(0.06 * motion.pace * sin(TAU * motion.cycle)));
    if (distance > RANGE.robot) {
        draw_model(context, PART_ROBOT_SPECK, placement, paint);
        return;
    }
    RobotAttention attention = robot_attention(context->stimulus, walker->pose);
    RobotAction action = {.rest = motion.dive > 0 ? 0 : 1 - greeting,
                          .anger = motion.anger,
                          .swing = motion.pace * sin(TAU * motion.cycle),
                          .is_seated = is_seated};
    attention = (RobotAttention){.head = greeting * clamp(attention.head, -1.3, 1.3),
                                 .greeting = motion.dive > 0};
    robot_draw(context, placement, paint, 1.4 * motion.time, attention, action,
               distance > RANGE.fine);
}

static void draw_walker(const DrawContext *context, const Walker *walker, CrowdScene scene,
                        double size, double distance)
{
    Frame *frame = context->frame;
    Motion motion = motion_of(context, walker);
    double lift = 4 * DIVE_HEIGHT * motion.dive * (1 - motion.dive);
    mat4s feet = glms_rotate_x(frame_placement(frame, walker->pose, walker->y + lift),
                               (float)(-1.15 * sin(M_PI * motion.dive)));
    feet = glms_scale_uni(feet, (float)size);
    mat4s placement = glms_scale_uni(feet, (float)BUILDS[walker->is_robot].scale);
    int number = (int)(walker->look >> 8);
    Paint paint = walker->is_robot ? prop_robot_paint(number) : prop_fur(number);
    paint.glow = unit_byte(NIGHT_GLOW * frame->daylight.lamps);
    double hop = 0;
    if (walker->is_robot) {
        double from_car = vec2_distance(walker->pose.position, scene.car);
        double greeting = smoothstep(WAVE_WITHIN, WAVE_WITHIN - 4, from_car) *
                          smoothstep(-0.3, 0.1, sin(0.7 * motion.time));
        draw_robot(context, walker, placement, paint, motion, greeting, distance);
    } else {
        hop = draw_bunny(context, placement, paint, motion, distance);
    }

    // Some open theirs sooner than others.
    double open = smoothstep(0, 0.06, scene.rain - 0.08 - walker->look % 13 / 50.0);
    if (open > 0) {
        vec3s grip = BUILDS[walker->is_robot].grip;
        grip.y += (float)hop - (walker->is_robot && walker->state == WALKER_SITTING ? 0.45F : 0);
        mat4s stick = glms_rotate_z(glms_translate(feet, grip), 0.2F);
        paint.tint = colour_hex(CANOPIES[(walker->look >> 16) % G_N_ELEMENTS(CANOPIES)]);
        paint.gloss = 200;
        draw_model(context, PART_UMBRELLA + (distance > RANGE.jointed),
                   glms_scale(stick, v3(open, 1, open)), paint);
    }
    double shadow = size * smoothstep(RANGE.shadow, RANGE.shadow * (1 - GROWING), distance);
    if (shadow > 0 && walker->state != WALKER_SITTING)
        blob_shadow_draw(frame, (BlobCaster){walker->pose.position, walker->y, lift + hop,
                                             BUILDS[walker->is_robot].radius * shadow,
                                             BUILDS[walker->is_robot].height * shadow});
}

void crowd_draw(const DrawContext *context, const Walker *walkers, CrowdScene scene,
                const Horizon *horizon)
{
    const Frame *frame = context->frame;
    Frustum frustum = frustum_of(frame);
    list_each (walker, walkers) {
        Vec2 position = walker->pose.position;
        double distance = frustum_apparent_distance(frame, position, walker->y) /
                          QUALITIES[frame->quality].detail;
        double out = fmax(distance / RANGE.seen, vec2_distance(position, scene.car) / scene.range);
        double size = smoothstep(1, 1 - GROWING, out) * (double)(walker->size * walker->presence);
        CullBounds bounds = {aabb_around(position, 1), walker->y + 2, walker->y};
        if (size > 0 && is_box_visible(&frustum, horizon, bounds))
            draw_walker(context, walker, scene, size, distance);
    }
}
