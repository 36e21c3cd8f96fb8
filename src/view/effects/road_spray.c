#include "view/effects/road_spray.h"

#include "core/random.h"
#include "draw/sprites.h"
#include "view/daylight.h"
#include "view/visibility.h"

static const struct {
    int puffs;             // behind each rear wheel
    double from, full;     // m/s
    double range;          // metres from the eye, before the quality's `detail` scales it
    double life;           // seconds
    double lag;            // the share of the car's speed at which a puff falls behind it
    double radius, growth; // metres, and more by the end of its life
    double opacity;
    double near; // metres from the eye, within which a puff would fill the picture
} SPRAY = {.puffs = 5,
           .from = 4,
           .full = 22,
           .range = 80,
           .life = 0.42,
           .lag = 0.3,
           .radius = 0.14,
           .growth = 0.42,
           .opacity = 0.5,
           .near = 2.5};

static void draw_plume(Frame *frame, const Vehicle *vehicle, Wheel wheel, Colour colour,
                       double time)
{
    const Car *car = &vehicle->car;
    Vec2 tyre = vehicle_wheel_position(vehicle, wheel);
    for (int i = 0; i < SPRAY.puffs; i++) {
        double lives = time / SPRAY.life + (i + 0.5 * wheel) / SPRAY.puffs,
               age = lives - floor(lives);
        Random random = random_at(vehicle->colour.g, wheel, i, (int64_t)floor(lives));
        double radius = SPRAY.radius + SPRAY.growth * age;
        Vec2 place = vec2_add_scaled(tyre, car->velocity, -SPRAY.lag * SPRAY.life * age);
        place = pose_point((Pose){place, car->pose.heading}, -0.4,
                           random_real(&random, -0.4, 0.4) * age);
        vec3s point = frame_point(
            frame, place, car_plane_height(car, place) + radius * random_real(&random, 0.7, 1.2));
        double distance = glms_vec3_distance(point, v3(0, frame->viewpoint.height, 0));
        double opacity =
            (1 - age) * smoothstep(0, 0.1, age) * smoothstep(SPRAY.near, 2 * SPRAY.near, distance);
        if (opacity > 0)
            sprite_blob(frame, material_smoke(colour_faded(colour, opacity)), point, radius);
    }
}

void road_spray_draw(Frame *frame, VehicleList vehicles, double time)
{
    double lying = fmax(frame->weather.wetness, frame->weather.snow_cover);
    if (lying == 0)
        return;
    Colour white = colour_hex(0xf0f4ff);
    Colour colour = colour_mix(daylight_tint(&frame->daylight, white), white,
                               0.2 + 0.4 * frame->weather.snow_cover);
    double range = SPRAY.range * QUALITIES[frame->quality].detail;
    for (size_t i = 0; i < vehicles.count; i++) {
        const Vehicle *vehicle = &vehicles.items[i];
        const Car *car = &vehicle->car;
        double distance = frustum_apparent_distance(frame, car->pose.position, car->y);
        double strength = lying * smoothstep(range, 0.7 * range, distance) *
                          sqrt(smoothstep(SPRAY.from, SPRAY.full, vec2_length(car->velocity)));
        bool is_light = vehicle_is_vulnerable(vehicle->body);
        bool sprays =
            !is_light || (vehicle->body == VEHICLE_MOTORCYCLE && vehicle->activity.fallen == 0);
        if (strength == 0 || !sprays || car->airborne || car->surface == SURFACE_WATER)
            continue;
        for (Wheel wheel = is_light ? WHEEL_REAR_RIGHT : WHEEL_REAR_LEFT; wheel <= WHEEL_REAR_RIGHT;
             wheel++)
            draw_plume(frame, vehicle, wheel, colour_faded(colour, SPRAY.opacity * strength), time);
    }
}
