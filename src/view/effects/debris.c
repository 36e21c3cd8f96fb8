#include "view/effects/debris.h"

#define SLOWING 0.7 // seconds in which it covers 63% of its way
#define FALL 12.0   // m/s²
#define BOUNCE 0.35 // the share of its speed that it keeps
#define BOUNCES 3

double debris_progress(const Debris *debris, double time)
{
    return 1 - exp(-fmax(0, time - debris->born) / SLOWING);
}

// Metres above its height at rest.
static double hop(double height, double climb, double age)
{
    for (int i = 0; i < BOUNCES; i++) {
        double landing = sqrt(climb * climb + 2 * FALL * height), flight = (climb + landing) / FALL;
        if (age < flight)
            return height + (climb - FALL * age / 2) * age;
        age -= flight;
        height = 0;
        climb = BOUNCE * landing;
    }
    return 0;
}

mat4s debris_placement(const Debris *debris, const Frame *frame, double time)
{
    double age = fmax(0, time - debris->born), progress = debris_progress(debris, time);
    double angle = debris->tumble * (1 - pow(1 - progress, 1.6));
    double lowest = debris->half_size.x * fabs(cos(angle)) + debris->half_size.z * fabs(sin(angle));
    double lying = fmin(debris->half_size.x, debris->half_size.z);
    double height = fmax(lying + hop(fmax(0, debris->height - lying), debris->climb, age), lowest);
    Pose pose = {vec2_lerp(debris->pose.position, debris->rest, progress),
                 debris->pose.heading + debris->spin * progress};
    return glms_rotate_x(
        frame_placement(frame, pose, lerp(debris->ground, debris->rest_ground, progress) + height),
        (float)-angle);
}
