#include "view/effects/trails.h"

#include <glib.h>

#include "draw/sprites.h"
#include "physics/damage.h"
#include "view/daylight.h"

#define MARK_LENGTH 0.8 // metres
#define MARK_LIFE 25.0  // seconds
#define MIN_SLIDE 0.25
#define SNOW_TRACK 0x4c5874
#define SNOW_TRACK_RANGE 80.0 // metres; there are many, and each is faint

const ParticleKind CRASH_SMOKE = {
    .colour = 0xc4c4c8,
    .opacity = 0.42,
    .life = 2.2,
    .radius = 0.45,
    .growth = 0.55,
    .gravity = -0.25,
    .inherited = 0.22,
    .scatter = 0.7,
};
const ParticleKind TYRE_SMOKE = {
    .colour = 0xf4f4f4,
    .opacity = 0.72,
    .life = 1.15,
    .radius = 0.3,
    .growth = 1.15,
    .inherited = 0.74,
    .scatter = 1,
    .lift = 0.5,
};
static const ParticleKind ENGINE_SMOKE = {
    .colour = 0x9c9ca2,
    .opacity = 0.6,
    .life = 1.3,
    .radius = 0.16,
    .growth = 0.5,
    .gravity = -1.1,
    .inherited = 0.72,
    .scatter = 0.45,
};
static const ParticleKind DUST = {
    .colour = 0xdcc494,
    .opacity = 0.5,
    .life = 0.8,
    .radius = 0.22,
    .growth = 0.9,
    .gravity = 0.6,
    .inherited = 0.45,
    .scatter = 1.1,
};
static const ParticleKind DUST_CLOUD = {
    .colour = 0xfff0d8,
    .opacity = 0.6,
    .life = 1.3,
    .radius = 0.3,
    .growth = 1.1,
    .gravity = 0.4,
    .inherited = 0.8,
    .scatter = 1.6,
};
static const ParticleKind WASH = {
    .colour = 0xffffff,
    .opacity = 0.9,
    .life = 0.5,
    .radius = 0.14,
    .growth = 0.7,
    .gravity = 9,
    .inherited = 0.72,
    .scatter = 2,
    .lift = 1,
};
static const ParticleKind FOAM = {
    .colour = 0xffffff,
    .opacity = 0.8,
    .life = 1.2,
    .radius = 0.35,
    .growth = 0.8,
    .gravity = 4,
    .inherited = 0.24,
    .scatter = 2.6,
};
static const ParticleKind SPRAY = {
    .colour = 0xffffff,
    .opacity = 1,
    .life = 1.25,
    .radius = 0.07,
    .growth = 0.02,
    .gravity = 10,
    .inherited = 0.4,
    .scatter = 3.6,
    .lift = 4.5,
    .streak = 0.14,
};
const ParticleKind SPARK = {
    .colour = 0xffc040,
    .opacity = 1,
    .life = 0.55,
    .radius = 0.016,
    .gravity = 9.8,
    .inherited = 0.4,
    .scatter = 4.5,
    .streak = 0.05,
    .glows = true,
};

// What tyres leave on each surface.
static const struct {
    uint32_t mark; // its colour
    double rut;    // its strength with no slide
    const ParticleKind *puff;
    double rate; // puffs a second from each rear wheel, at speed or in a slide
} SURFACES[] = {
    [SURFACE_ROAD] = {.mark = 0x141416, .puff = &TYRE_SMOKE, .rate = 26},
    [SURFACE_GRASS] = {.mark = 0x4a5420, .rut = 0.45, .puff = &DUST, .rate = 16},
    [SURFACE_SAND] = {.mark = 0x8a7448, .rut = 0.6, .puff = &DUST_CLOUD, .rate = 24},
    [SURFACE_DIRT] = {.mark = 0x70543c, .rut = 0.45, .puff = &DUST_CLOUD, .rate = 30},
    [SURFACE_WATER] = {.puff = &WASH, .rate = 70},
};

// Particles from a landing, which grow in number with its speed.
static const struct {
    double gentle, hard;  // m/s
    double sparks, puffs; // from each wheel
} LANDING = {.gentle = 2, .hard = 10, .sparks = 14, .puffs = 4};

// Of the change in a car's dents, from 0 to 1.
static const struct {
    double shards, puffs; // for the deepest
    double smoking, rate; // the depth from which it smokes, and puffs a second at the deepest
} WRECK = {.shards = 10, .puffs = 7, .smoking = 0.55, .rate = 16};

void trails_clear(Trails *trails)
{
    trails->mark_count = trails->particle_count = trails->wreckage.count = 0;
}

// Makes `rate` a second, on average.
static void emit(Trails *trails, Particle particle, double rate)
{
    int count = (int)(rate * TICK + random_real(&trails->random, 0, 1));
    for (int i = 0; i < count; i++)
        trails->particles[trails->particle_count++ % MAX_PARTICLES] =
            particle_scattered(particle, &trails->random);
}

static void extend_skid(Trails *trails, SkidTip *tip, Vec2 position, SkidMark mark)
{
    Vec2 run = vec2_sub(position, tip->position);
    bool continues = tip->marking && vec2_length(run) < 3 * MARK_LENGTH;
    if (continues && vec2_length(run) < MARK_LENGTH)
        return;
    Vec2 across = {0}; // so that a new mark starts from a point
    if (continues) {
        across = vec2_scale(vec2_right(vec2_unit(run)), SKID_HALF_WIDTH);
        mark.ends[0] = tip->position;
        mark.across[0] = tip->across;
        mark.heights[0] = tip->height;
        mark.ends[1] = position;
        mark.across[1] = across;
        trails->marks[trails->mark_count++ % MAX_MARKS] = mark;
    }
    tip->marking = mark.strength > 0;
    tip->position = position;
    tip->across = across;
    tip->height = mark.heights[1];
}

static Particle particle_at_wheel(const Vehicle *vehicle, Wheel wheel, double time)
{
    const Car *car = &vehicle->car;
    return (Particle){.kind = SURFACES[car->surface].puff,
                      .position = vehicle_wheel_position(vehicle, wheel),
                      .velocity = car->velocity,
                      .ground = vehicle_wheel_height(vehicle, wheel) - car->air_gap,
                      .height = 0.25,
                      .born = time,
                      .slope = car->slope};
}

// Water is thrown out from the nose, to the left for a `side` of -1.
static Particle bow_wave(const Car *car, int side, Particle puff)
{
    puff.position = pose_point(car->pose, 1.6, side * 1.1);
    puff.velocity = vec2_add_scaled(car->velocity, vec2_right(car->velocity), side * 0.25);
    puff.height = 0.45;
    return puff;
}

static void emit_landing(Trails *trails, const Vehicle *vehicle, double time)
{
    const Car *car = &vehicle->car;
    double force = smoothstep(LANDING.gentle, LANDING.hard, car->landing);
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        Particle particle = particle_at_wheel(vehicle, wheel, time);
        particle.slope = car->ground_slope;
        emit(trails, particle, LANDING.puffs * force / TICK);
        particle.kind = &SPARK;
        particle.height = 0.08;
        // Sparks keep less of it, and would be gone behind the camera before they showed.
        particle.velocity = vec2_scale(car->velocity, 2);
        if (car->surface == SURFACE_ROAD)
            emit(trails, particle, LANDING.sparks * sqrt(force) / TICK);
    }
}

static void emit_wreckage(Trails *trails, Damage before, const Vehicle *vehicle, Impact impact,
                          double time)
{
    const Car *car = &vehicle->car;
    double deepening = 0;
    for (int zone = 0; zone < DENT_ZONES; zone++)
        deepening = fmax(deepening, (car->damage.dents[zone] - before.dents[zone]) / 255.0);
    if (deepening == 0)
        return;

    Particle crash = {.kind = &CRASH_SMOKE,
                      .position = impact.hit ? impact.point : car->pose.position,
                      .velocity = vec2_add_scaled(car->velocity, impact.normal, 3),
                      .ground = vehicle_wheel_height(vehicle, WHEEL_REAR_LEFT) - car->air_gap,
                      .height = 0.6,
                      .born = time,
                      .slope = car->ground_slope};
    emit(trails, crash, WRECK.puffs * deepening / TICK);
    fragment_ring_add(&trails->wreckage, vehicle, before, crash, (int)(WRECK.shards * deepening),
                      &trails->random);
}

// From under the bonnet, or a bus's tail.
static void emit_engine_smoke(Trails *trails, const Vehicle *vehicle, double time)
{
    const Car *car = &vehicle->car;
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    double harm = smoothstep(WRECK.smoking, 1, damage_worst(car->damage));
    double ahead = (vehicle->body == VEHICLE_BUS ? -0.48 : 0.3) * spec->car.length;
    Vec2 position = pose_point(car->pose, ahead, 0);
    if (harm > 0)
        emit(trails,
             (Particle){.kind = &ENGINE_SMOKE,
                        .position = position,
                        .velocity = car->velocity,
                        .ground = car_plane_height(car, position),
                        .height = spec->model.head_lamp.y + 0.35,
                        .born = time,
                        .slope = car->slope},
             WRECK.rate * (0.3 + 0.7 * harm));
}

void trails_step(Trails *trails, TrailEmitter *emitter, const Vehicle *vehicle, Impact impact,
                 double time)
{
    const Car *car = &vehicle->car;
    double speed = vec2_length(car->velocity);
    double slide = smoothstep(MIN_SLIDE, 1, car->slide);
    double snow = car->surface == SURFACE_WATER ? 0 : trails->weather.snow_cover;
    double dry = 1 - fmax(trails->weather.wetness, snow);
    double mark =
        car->surface != SURFACE_ROAD ? SURFACES[car->surface].rut : slide * (0.3 + 0.7 * dry);
    if (car->airborne)
        emitter->left = emitter->right = (SkidTip){0};
    for (Wheel wheel = WHEEL_REAR_LEFT; wheel <= WHEEL_REAR_RIGHT && !car->airborne; wheel++) {
        Particle puff = particle_at_wheel(vehicle, wheel, time);
        extend_skid(trails, wheel == WHEEL_REAR_LEFT ? &emitter->left : &emitter->right,
                    puff.position,
                    (SkidMark){.heights[1] = puff.ground,
                               .strength = lerp(mark, 0.7 + 0.3 * slide, snow),
                               .born = time,
                               .slope = car->slope,
                               .surface = car->surface,
                               .in_snow = snow > 0.3});
        if (car->surface == SURFACE_WATER)
            puff = bow_wave(car, wheel == WHEEL_REAR_LEFT ? -1 : 1, puff);
        // Wet ground raises no dust, and snow flies as powder.
        if (snow > 0.5)
            puff.kind = &TYRE_SMOKE;
        emit(trails, puff,
             (car->surface == SURFACE_WATER ? 1 : 1 - trails->weather.wetness) *
                 SURFACES[car->surface].rate *
                 (car->surface != SURFACE_ROAD ? smoothstep(1, 9, speed)
                                               : slide * lerp(0.5, 1, smoothstep(4, 14, speed))));
    }
    if (car->landing > 0)
        emit_landing(trails, vehicle, time);
    if (emitter->has_begun || impact.hit)
        emit_wreckage(trails, emitter->damage, vehicle, impact, time);
    emitter->damage = car->damage;
    emitter->has_begun = true;
    emit_engine_smoke(trails, vehicle, time);
    if (impact.hit && !impact.is_soft) {
        Vec2 clear_of_wall = vec2_add_scaled(impact.point, impact.normal, 0.1);
        Vec2 velocity = vec2_add_scaled(car->velocity, impact.normal, 4);
        emit(trails,
             (Particle){.kind = &SPARK,
                        .position = clear_of_wall,
                        .velocity = velocity,
                        .ground = car_plane_height(car, clear_of_wall),
                        .height = 0.5,
                        .born = time,
                        .slope = car->slope},
             260 * smoothstep(1, 14, impact.scrape_speed) +
                 6000 * smoothstep(1, 18, impact.closing_speed));
    }
}

void trails_splash(Trails *trails, const Car *car, double level, double speed, double time)
{
    double drops = 130 * smoothstep(0, 16, speed);
    for (int side = -1; side <= 1; side += 2) {
        Particle drop = {.kind = &SPRAY,
                         .position = pose_point(car->pose, 1.5, side),
                         .velocity = car->velocity,
                         .ground = level,
                         .born = time};
        emit(trails, drop, drops / 2 / TICK);
        drop.kind = &FOAM;
        emit(trails, drop, drops / 10 / TICK);
    }
}

void skid_mark_draw(const SkidMark *mark, Frame *frame, double time)
{
    double fade = 1 - smoothstep(MARK_LIFE / 2, MARK_LIFE, time - mark->born);
    if (mark->in_snow)
        fade *= smoothstep(SNOW_TRACK_RANGE, SNOW_TRACK_RANGE / 2,
                           vec2_distance(mark->ends[0], frame->viewpoint.pose.position));
    if (fade <= 0 || mark->strength <= 0)
        return;
    Colour colour = daylight_tint(
        &frame->daylight, colour_hex(mark->in_snow ? SNOW_TRACK : SURFACES[mark->surface].mark));
    Vertex material = material_sprite(colour_faded(colour, 0.62 * mark->strength * fade), 0, 70);
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        int end = corner / 2;
        material.uv.x = corner % 3 ? 1 : -1;
        Vec2 point = vec2_add_scaled(mark->ends[end], mark->across[end], material.uv.x);
        double height =
            mark->heights[end] + vec2_dot(mark->slope, mark->across[end]) * material.uv.x;
        last = mesh_vertex(&frame->sprites, material, frame_point(frame, point, height + 0.03),
                           v3(0, 1, 0));
    }
    mesh_quad(&frame->sprites, last - 3, last - 2, last - 1, last);
}

void trails_draw(const Trails *trails, const DrawContext *context)
{
    for (size_t i = 0; i < MIN(trails->mark_count, MAX_MARKS); i++)
        skid_mark_draw(&trails->marks[i], context->frame, context->time);
    for (size_t i = 0; i < MIN(trails->particle_count, MAX_PARTICLES); i++)
        particle_draw(trails->particles[i], context->frame, context->time);
    fragment_ring_draw(&trails->wreckage, context);
}
