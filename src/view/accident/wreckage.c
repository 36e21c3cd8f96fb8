#include "view/accident/wreckage.h"

#include "core/list.h"
#include "view/accident/scene_cars.h"
#include "view/effects/trails.h"

#define MARK_STEP 0.06    // seconds between the joints of a skid mark
#define MAX_JOINTS 1500   // for all cars together, beyond which the steps lengthen
#define SMOKING_SPEED 7.0 // m/s, from which a sliding tyre smokes its most
#define MAX_CRASHES 48    // that still show
#define HARD_HIT 7.0      // m/s of delta-V, from which a hit throws the most debris
#define DRAW_RANGE 400.0  // metres
#define IMPACT_HEIGHT 0.6 // metres
#define SMOKE_TIME 1.2    // seconds for which a crash gives off smoke

// How many a hard hit throws.
#define SPARKS 70
#define PUFFS 12
#define SHARDS 26

static bool is_near(const DrawContext *context, Vec2 point)
{
    return vec2_distance(context->frame->viewpoint.pose.position, point) < DRAW_RANGE;
}

// Takes the mark that a tyre made last, and draws the next.
static void continue_mark(const DrawContext *context, SkidMark *mark, Vec2 tyre)
{
    Vec2 run = vec2_sub(tyre, mark->ends[1]);
    if (vec2_length(run) < SKID_HALF_WIDTH / 4)
        return;
    *mark = (SkidMark){
        .ends = {mark->ends[1], tyre},
        .across = {mark->across[1], vec2_scale(vec2_right(vec2_unit(run)), SKID_HALF_WIDTH)},
        .strength = 0.9,
        .born = context->time};
    skid_mark_draw(mark, context->frame, context->time);
}

static void draw_skid(const DrawContext *context, const SceneCar *car, const Playback *playback,
                      int number, double step)
{
    double from = 0, to = 0;
    if (car->body == VEHICLE_ROCKET || !playback_skid_times(playback, number, &from, &to) ||
        context->time <= from)
        return;
    to = fmin(to, context->time);
    SkidMark marks[WHEEL_COUNT] = {0};
    for (int joint = 0; from + (joint - 1) * step < to; joint++) {
        double time = fmin(from + joint * step, to);
        CarSnapshot snapshot = playback_car(playback, number, time);
        Vehicle vehicle = scene_vehicle(car, &snapshot);
        for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            Vec2 tyre = vehicle_wheel_position(&vehicle, wheel);
            if (joint == 0)
                marks[wheel].ends[1] = tyre;
            continue_mark(context, &marks[wheel], tyre);
            Random random = random_at((uint64_t)number, wheel, joint, 0);
            if (time < to && random_real(&random, 0, 2 * SMOKING_SPEED) <
                                 fmin(vec2_length(vehicle.car.velocity), SMOKING_SPEED)) {
                Particle puff = {.kind = &TYRE_SMOKE,
                                 .position = tyre,
                                 .velocity = vehicle.car.velocity,
                                 .height = 0.25,
                                 .born = time};
                particle_draw(particle_scattered(puff, &random), context->frame, context->time);
            }
        }
    }
}

static void draw_skids(const DrawContext *context, const Scene *scene, const Playback *playback)
{
    double seconds = 0;
    for (int i = 0; i < arrlen(scene->cars); i++) {
        double from = 0, to = 0;
        seconds += playback_skid_times(playback, i, &from, &to) ? to - from : 0;
    }
    for (int i = 0; i < arrlen(scene->cars); i++)
        draw_skid(context, &scene->cars[i], playback, i, fmax(MARK_STEP, seconds / MAX_JOINTS));
}

static void draw_crash(const DrawContext *context, const Scene *scene, const Playback *playback,
                       int number)
{
    const Collision *crash = &playback->collisions[number];
    int cars[] = {crash->cars[0], crash->cars[crash->cars[1] != STRUCK_SOLID]};
    Vec2 first = playback_car(playback, cars[0], crash->time).kinematics.velocity;
    Vec2 second = playback_car(playback, cars[1], crash->time).kinematics.velocity;
    Vec2 drift = vec2_lerp(first, second, 0.5);
    // Without an impact model there is no delta-V.
    double severity = scene->impact_model == IMPACT_NONE
                          ? vec2_distance(first, second) / 2
                          : fmax(crash->delta_v[0], crash->delta_v[1]);
    double fraction = sqrt(fmin(severity / HARD_HIT, 1));

    Random random = random_at(0, 0, number, 0);
    for (int i = 0; i < (int)(SHARDS * fraction); i++) {
        uint32_t colours[] = {scene->cars[cars[0]].colour, scene->cars[cars[1]].colour, 0xcfe8f4,
                              0x26282e};
        Particle from = {.position = crash->point,
                         .velocity = drift,
                         .height = IMPACT_HEIGHT,
                         .born = crash->time};
        Fragment shard = fragment_shard(from, colour_hex(colours[i % 4]), &random);
        fragment_draw(&shard, context);
    }
    for (int i = 0; i < (int)(SPARKS * fraction); i++) {
        Particle spark = {.kind = &SPARK,
                          .position = crash->point,
                          .velocity = drift,
                          .height = IMPACT_HEIGHT,
                          .born = crash->time + random_real(&random, 0, 0.12)};
        particle_draw(particle_scattered(spark, &random), context->frame, context->time);
    }
    for (int i = 0; i < (int)(PUFFS * fraction); i++) {
        Particle puff = {.kind = &CRASH_SMOKE,
                         .position = crash->point,
                         .velocity = drift,
                         .height = IMPACT_HEIGHT,
                         .born = crash->time + SMOKE_TIME * i * i / (PUFFS * PUFFS)};
        particle_draw(particle_scattered(puff, &random), context->frame, context->time);
    }
}

void wreckage_draw(const DrawContext *context, const Scene *scene, const Playback *playback)
{
    draw_skids(context, scene, playback);
    int past = 0;
    while (past < arrlen(playback->collisions) && playback->collisions[past].time < context->time)
        past++;
    for (int i = MAX(0, past - MAX_CRASHES); i < past; i++)
        if (is_near(context, playback->collisions[i].point))
            draw_crash(context, scene, playback, i);
}
