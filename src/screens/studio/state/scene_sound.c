#include "screens/studio/state/scene_sound.h"

#include "core/list.h"

#define CRUISE_THROTTLE 0.35
#define FULL_SLIDE 3.0 // m/s at which sliding tyres are loudest

void scene_sound_add_cars(const SceneDocument *document, double time, double rate, int first,
                          Soundscape *sound)
{
    int count = (int)arrlen(document->scene.cars);
    for (int i = 0; i < count; i++) {
        int car = (first + i) % count;
        VehicleKind body = document->scene.cars[car].body;
        if (!vehicle_has_engine(body))
            continue;
        CarSnapshot now = playback_car(&document->playback, car, time);
        bool is_parked = arrlen(document->scene.cars[car].keyframes) == 1 && !now.sliding;
        if (is_parked)
            continue;
        double speed = vec2_length(now.kinematics.velocity);
        CarSound car_sound = {
            .id = car,
            .engine = VEHICLES[body].engine,
            .position = now.kinematics.pose.position,
            .velocity = vec2_scale(now.kinematics.velocity, rate),
            .speed = now.off_path || now.sliding ? 0 : speed * rate,
            .throttle = now.braking || now.off_path || speed == 0 ? 0 : CRUISE_THROTTLE,
            .slide = now.sliding ? fmin(speed / FULL_SLIDE, 1) : 0,
        };
        arrput(sound->cars, car_sound);
    }
}

void scene_sound_add_impacts(const SceneDocument *document, double from, double to,
                             Soundscape *sound)
{
    list_each (hit, document->playback.collisions) {
        if (hit->time <= from || hit->time > to)
            continue;
        Cue cue = {
            // A landing is a soft thud, with no crunch of metal.
            .kind = collision_involves_person(hit, &document->scene) ? CUE_LANDING : CUE_IMPACT,
            .position = hit->point,
            .force =
                fmax(hit->delta_v[0] + hit->delta_v[1], fabs(hit->speeds[0] - hit->speeds[1]) / 2),
        };
        arrput(sound->cues, cue);
    }
}
