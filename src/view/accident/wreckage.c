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

// Thinner than a crash's, so that it hides neither the hazard nor the stopping distance.
static const ParticleKind BRAKING_SMOKE = {.colour = 0xf4f4f4,
                                           .opacity = 0.22,
                                           .life = 0.7,
                                           .radius = 0.16,
                                           .growth = 0.55,
                                           .inherited = 0.35,
                                           .scatter = 0.5};
static const ParticleKind ROAD_WATER = {.colour = 0xe4ecf8,
                                        .opacity = 0.3,
                                        .life = 0.45,
                                        .radius = 0.14,
                                        .growth = 0.6,
                                        .gravity = 3,
                                        .inherited = 0.6,
                                        .scatter = 0.9,
                                        .lift = 1};
static const ParticleKind POWDER_SNOW = {.colour = 0xffffff,
                                         .opacity = 0.6,
                                         .life = 0.7,
                                         .radius = 0.14,
                                         .growth = 0.5,
                                         .gravity = 3,
                                         .inherited = 0.7,
                                         .scatter = 0.9,
                                         .lift = 1.4};

// What a locked tyre leaves.
typedef struct {
    double strength;           // of its mark, from 0 to 1
    const ParticleKind *puffs; // or NULL
} SkidStyle;

static const SkidStyle SKID_STYLES[ROAD_SURFACE_COUNT] = {
    [ROAD_DRY] = {0.9, &TYRE_SMOKE},
    [ROAD_WET] = {0.5, &ROAD_WATER},
    [ROAD_SNOW] = {1, &POWDER_SNOW},
    [ROAD_ICE] = {0.3, NULL},
};

static bool hits_a_person(const Scene *scene, const Playback *playback, int car)
{
    const Collision *hit = playback_first_collision(playback, car);
    return hit && collision_involves_person(hit, scene);
}

static bool is_near(const DrawContext *context, Vec2 point)
{
    return vec2_distance(context->frame->viewpoint.pose.position, point) < DRAW_RANGE;
}

// Takes the mark that a tyre made last, and draws the next.
static void continue_mark(const DrawContext *context, SkidMark *mark, Vec2 tyre, double half_width)
{
    Vec2 run = vec2_sub(tyre, mark->ends[1]);
    if (vec2_length(run) < SKID_HALF_WIDTH / 4)
        return;
    mark->ends[0] = mark->ends[1];
    mark->ends[1] = tyre;
    mark->across[0] = mark->across[1];
    mark->across[1] = vec2_scale(vec2_right(vec2_unit(run)), half_width);
    skid_mark_draw(mark, context->frame, context->time);
}

static double mark_half_width(VehicleKind body)
{
    return SKID_HALF_WIDTH * (body == VEHICLE_BICYCLE ? 0.3 : body == VEHICLE_MOTORCYCLE ? 0.6 : 1);
}

// A two-wheeler leaves one track, from its rear tyre, until it is knocked down.
static void draw_skid(const DrawContext *context, const Scene *scene, const Playback *playback,
                      int number, double step)
{
    VehicleKind body = scene->cars[number].body;
    double from = 0, to = 0;
    if (body == VEHICLE_ROCKET || vehicle_is_on_foot(body) ||
        !playback_skid_times(playback, number, &from, &to))
        return;
    bool has_two_wheels = vehicle_is_vulnerable(body);
    to = fmin(fmin(to, context->time), has_two_wheels ? playback_hit_time(playback, number) : to);
    if (to <= from)
        return;
    const SkidStyle *style = &SKID_STYLES[scene->surface];
    const ParticleKind *puffs = body == VEHICLE_BICYCLE ? NULL : style->puffs;
    if (puffs == &TYRE_SMOKE &&
        (playback_stop(playback, number) || hits_a_person(scene, playback, number)))
        puffs = &BRAKING_SMOKE;
    SkidMark marks[WHEEL_COUNT];
    bool was_sliding = false;
    for (int joint = 0; from + (joint - 1) * step < to; joint++) {
        double time = fmin(from + joint * step, to);
        Vehicle vehicle = scene_vehicle(scene, playback, number, time);
        for (Wheel wheel = has_two_wheels ? WHEEL_REAR_RIGHT : 0; wheel < WHEEL_COUNT; wheel++) {
            Vec2 tyre = vehicle_wheel_position(&vehicle, wheel);
            if (!was_sliding)
                marks[wheel] = (SkidMark){.ends[1] = tyre,
                                          .strength = style->strength,
                                          .born = context->time,
                                          .in_snow = scene->surface == ROAD_SNOW};
            continue_mark(context, &marks[wheel], tyre, mark_half_width(body));
            Random random = random_at((uint64_t)number, wheel, joint, 0);
            if (puffs && time < to && (was_sliding || joint == 0) &&
                random_real(&random, 0, 2 * SMOKING_SPEED) <
                    fmin(vec2_length(vehicle.car.velocity), SMOKING_SPEED)) {
                Particle puff = {.kind = puffs,
                                 .position = tyre,
                                 .velocity = vehicle.car.velocity,
                                 .height = 0.25,
                                 .born = time};
                particle_draw(particle_scattered(puff, &random), context->frame, context->time);
            }
        }
        was_sliding = playback_car(playback, number, time).sliding;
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
        draw_skid(context, scene, playback, i, fmax(MARK_STEP, seconds / MAX_JOINTS));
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
        if (is_near(context, playback->collisions[i].point) &&
            !collision_involves_person(&playback->collisions[i], scene))
            draw_crash(context, scene, playback, i);
}
