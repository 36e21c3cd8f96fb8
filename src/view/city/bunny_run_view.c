#include "view/city/bunny_run_view.h"

#include <glib.h>

#include "core/list.h"
#include "view/city/events/event_markers.h"
#include "view/city/route_markers.h"
#include "view/props/bunny.h"
#include "view/props/props.h"
#include "view/shadows/blob_shadows.h"
#include "view/visibility.h"
#include "world/ground.h"
#include "world/terrain.h"

#define WAITING_SIZE 0.85 // of a meadow bunny; large enough to spot from down the street
#define RIDING_SIZE 0.56
#define LEAP_HEIGHT 1.2   // metres
#define SEEN_WITHIN 220.0 // likewise
#define MOUND_BEHIND 3.4  // metres from where the bunny lands
#define TALLEST 3.0       // metres, of a bunny or a mound
#define CALL_EVERY 1.5    // seconds between the hops of one that wants to be seen
#define FADE_TIME 0.5     // seconds, for a beacon
#define BEACON_TOP 420.0  // metres
#define NIGHT_GLOW 0.16

// Metres from where the lost one lands.
static const struct {
    double ahead, right, size;
} FAMILY[] = {{.ahead = -0.7, .right = -1.7, .size = 1},
              {.ahead = -0.5, .right = 1.6, .size = 0.9},
              {.ahead = 0.3, .right = 2.5, .size = 0.5},
              {.ahead = 0.4, .right = -2.6, .size = 0.42}};

typedef struct {
    const DrawContext *context;
    const BunnyRun *run;
    World *world;
    const Vehicle *player;
    const Horizon *horizon;
    Frustum frustum;
    double phase_time; // seconds
} RunDrawing;

// A family shares a coat.
static Paint coat_of(const RunDrawing *drawing, const Job *job)
{
    Paint paint = prop_fur(job->carry);
    paint.glow = unit_byte(NIGHT_GLOW * drawing->context->frame->daylight.lamps);
    return paint;
}

static Ground ground_of(const RunDrawing *drawing, Vec2 position)
{
    return ground_at(drawing->world, position, -INFINITY);
}

static double distance_to(const RunDrawing *drawing, Vec2 position)
{
    const Frame *frame = drawing->context->frame;
    double height = world_terrain_surface(drawing->world, position).height;
    return frustum_apparent_distance(frame, position, height) / QUALITIES[frame->quality].detail;
}

static bool can_see(const RunDrawing *drawing, Vec2 position)
{
    double height = world_terrain_surface(drawing->world, position).height;
    CullBounds bounds = {aabb_around(position, 2 * MOUND_BEHIND), height + TALLEST,
                         height - TALLEST};
    return distance_to(drawing, position) < SEEN_WITHIN &&
           frustum_includes(&drawing->frustum, bounds);
}

// An eager one hops by itself, and any other only at the horn.
static void draw_sitting(const RunDrawing *drawing, Pose pose, double size, const Job *job,
                         bool eager)
{
    const DrawContext *context = drawing->context;
    Ground under = ground_of(drawing, pose.position);
    double time = context->time + 7 * size, ground = ground_top(under);
    double hop = eager ? fmin(fmod(time, CALL_EVERY) / HOP_TIME, 1)
                       : stimulus_hop_progress(context->stimulus, pose.position, context->time);
    Posture posture = posture_hopping(posture_idle(time), hop);
    bunny_draw(context, glms_scale_uni(frame_placement(context->frame, pose, ground), (float)size),
               coat_of(drawing, job), posture,
               bunny_model(distance_to(drawing, pose.position) / size));
    blob_shadow_draw(context->frame, (BlobCaster){pose.position, ground, posture.lift * size,
                                                  0.55 * size, 1.4 * size, under.slope});
}

static void draw_burrow(const RunDrawing *drawing, const Job *job, bool reunited)
{
    Pose door = job->burrow;
    if (!can_see(drawing, door.position))
        return;
    Pose mound = {pose_point(door, -MOUND_BEHIND, 0), door.heading};
    Ground under = ground_of(drawing, mound.position);
    double ground = ground_top(under);
    // Sheared, so that its foot follows the slope.
    mat4s place = frame_placement(drawing->context->frame, mound, ground);
    place.m01 = (float)vec2_dot(under.slope, (Vec2){place.m00, place.m02});
    place.m21 = (float)vec2_dot(under.slope, (Vec2){place.m20, place.m22});
    draw_model(drawing->context, PART_BURROW, place, PAINT_PLAIN);
    blob_shadow_draw(drawing->context->frame,
                     (BlobCaster){mound.position, ground, 0, 2, 1.6, under.slope});
    for (size_t i = 0; i < G_N_ELEMENTS(FAMILY); i++)
        draw_sitting(drawing,
                     (Pose){pose_point(door, FAMILY[i].ahead, FAMILY[i].right),
                            door.heading - 0.15 * FAMILY[i].right},
                     FAMILY[i].size, job, reunited || FAMILY[i].size < RIDING_SIZE);
    if (reunited)
        draw_sitting(drawing, door, WAITING_SIZE, job, true);
}

static mat4s seat_of(const RunDrawing *drawing)
{
    const VehicleModel *model = &VEHICLES[drawing->player->body].model;
    return glms_translate(vehicle_body_matrix(drawing->context, drawing->player), model->perch);
}

// It leans into bends, and once it has settled it looks back at the player while the car is slow.
static void draw_riding(const RunDrawing *drawing, const Job *job, double settled)
{
    const Car *car = &drawing->player->car;
    double time = drawing->context->time, speed = car_speed(car);
    double glance = 2.3 * smoothstep(9, 1, fabs(speed)) * settled;
    mat4s seat =
        glms_rotate_z(seat_of(drawing), (float)clamp(-0.02 * speed * car->yaw_rate, -0.3, 0.3));
    seat = glms_scale_uni(glms_rotate_y(seat, (float)-glance), RIDING_SIZE);
    Posture posture =
        posture_hopping(posture_idle(time), stimulus_hop_progress(drawing->context->stimulus,
                                                                  car->pose.position, time));
    posture.lift /= 2;
    bunny_draw(drawing->context, seat, coat_of(drawing, job), posture_in_wind(posture, speed, time),
               PART_BUNNY);
}

// Between a spot on the ground, where `aboard` is 0, and the seat, where it is 1.
static void draw_hopping(const RunDrawing *drawing, const Job *job, Pose spot, double aboard)
{
    Frame *frame = drawing->context->frame;
    Pose car = drawing->player->car.pose;
    Pose pose = pose_lerp(
        spot,
        (Pose){pose_point(car, -VEHICLES[drawing->player->body].model.perch.z, 0), car.heading},
        aboard);
    double ground = ground_top(ground_of(drawing, spot.position));
    double height =
        lerp(ground, seat_of(drawing).m31, aboard) + LEAP_HEIGHT * 4 * aboard * (1 - aboard);
    double size = lerp(WAITING_SIZE, RIDING_SIZE, aboard);
    Posture posture =
        posture_hopping(posture_idle(drawing->context->time), drawing->phase_time / RUN_HOP_TIME);
    posture.lift = 0;
    bunny_draw(drawing->context, glms_scale_uni(frame_placement(frame, pose, height), (float)size),
               coat_of(drawing, job), posture, PART_BUNNY);
    blob_shadow_draw(frame,
                     (BlobCaster){pose.position, ground, height - ground, 0.55 * size, size});
}

// Its sign has a coin for each step up in pay.
static void draw_waiting(const RunDrawing *drawing, const Job *job, double strength, bool is_there)
{
    Vec2 position = job->bunny.position;
    if (is_there && can_see(drawing, position))
        draw_sitting(drawing, job->bunny, WAITING_SIZE * strength, job, true);
    signpost_draw(
        drawing->context->frame, drawing->world, drawing->horizon,
        (Signpost){.ring = {position, ground_of(drawing, position).height, RUN_STOP_RADIUS},
                   .colour = JOB_COLOURS[job->reach],
                   .icon = event_icon(EVENT_BUNNY_RUN),
                   .medal = (Medal)(MEDAL_BRONZE + job->reach),
                   .top = BEACON_TOP,
                   .strength = strength});
}

static void draw_beacon(const RunDrawing *drawing, const Job *job, double strength)
{
    route_markers_draw_beacon(drawing->context, drawing->world, JOB_COLOURS[job->reach],
                              job->burrow.position, RUN_STOP_RADIUS, strength);
}

void bunny_run_view_step(BunnyRunView *view)
{
    RunPhase phase = view->run->phase;
    if (phase != RUN_OVER)
        view->aboard = bunny_run_has_rider(view->run);
}

void bunny_run_view_draw(const BunnyRunView *view, const DrawContext *context, World *world,
                         const Horizon *horizon, const Vehicle *player, double late)
{
    const BunnyRun *run = view->run;
    if (run->phase == RUN_OFF)
        return;
    RunDrawing drawing = {.context = context,
                          .run = run,
                          .world = world,
                          .player = player,
                          .horizon = horizon,
                          .frustum = frustum_of(context->frame),
                          .phase_time = fmax(0, run->phase_time - late)};
    // A delivery is counted as the bunny leaves the car.
    list_each (taken, run->jobs)
        draw_burrow(&drawing, taken,
                    taken - run->jobs < run->deliveries - (run->phase == RUN_ALIGHTING));

    double leapt = fmin(drawing.phase_time / RUN_HOP_TIME, 1);
    double lit = smoothstep(0, FADE_TIME, drawing.phase_time);
    const Job *job = &run->job;
    double waiting = 1; // the strength of the offers' markers
    switch (run->phase) {
    case RUN_BOARDING:
        draw_hopping(&drawing, job, job->bunny, leapt);
        waiting = 1 - lit;
        break;
    case RUN_CARRYING:
        draw_riding(&drawing, job, lit);
        draw_beacon(&drawing, job, lit);
        return;
    case RUN_ALIGHTING:
        draw_hopping(&drawing, job, job->burrow, 1 - leapt);
        draw_beacon(&drawing, job, 1 - lit);
        waiting = lit;
        break;
    case RUN_OVER:
        if (view->aboard) {
            draw_riding(&drawing, job, 1);
            return;
        }
        waiting = 1 - lit;
        break;
    default:
        break;
    }
    for (JobReach reach = 0; reach < JOB_REACH_COUNT && waiting > 0; reach++)
        draw_waiting(&drawing, &run->offers[reach], waiting,
                     run->phase != RUN_BOARDING || reach != job->reach);
}
