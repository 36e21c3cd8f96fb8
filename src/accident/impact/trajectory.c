#include "accident/impact/trajectory.h"

#include "accident/impact/hulls.h"
#include "core/list.h"

Fate fate_new(const SceneCar *car, ImpactModel model)
{
    Fate fate = {
        .motion = motion_new(car),
        .keyframes = arrlen(car->keyframes),
        .arrival = arrlast(car->keyframes).time,
        .half_length = car->length / 2,
        .half_width = car->width / 2,
        .mass = car->mass,
        .inertia = scene_car_inertia(car),
    };
    if (model == IMPACT_HULLS)
        fate.inertia = car->mass * pow(hulls_lever(fate.half_length, fate.half_width), 2);
    return fate;
}

void fate_free(Fate *fate)
{
    motion_free(fate->motion);
    arrfree(fate->skids);
}

Stance fate_at(const Fate *fate, double time)
{
    if (!fate->skids || time < fate_first_hit(fate))
        return (Stance){motion_at(fate->motion, time)};

    ptrdiff_t begun = 0, later = arrlen(fate->skids);
    while (later - begun > 1) {
        ptrdiff_t middle = (begun + later) / 2;
        if (fate->skids[middle].time <= time)
            begun = middle;
        else
            later = middle;
    }
    return skid_at(&fate->skids[begun], time);
}

Figure fate_figure(const Fate *fate, Stance stance)
{
    Pose pose = stance.kinematics.pose;
    Obb outline = {pose.position, vec2_from_heading(pose.heading), fate->half_length,
                   fate->half_width};
    return (Figure){stance, outline, fate->mass, fate->inertia};
}

void fate_knock(Fate *fate, double time, Stance stance, double coast)
{
    g_assert(time >= fate_last_hit(fate));
    Skid skid = skid_new(time, stance, sqrt(fate->inertia / fate->mass), coast);
    if (fate->skids && time == fate_last_hit(fate))
        arrlast(fate->skids) = skid;
    else
        arrput(fate->skids, skid);
}

double fate_first_hit(const Fate *fate)
{
    return fate->skids ? fate->skids[0].time : INFINITY;
}

double fate_last_hit(const Fate *fate)
{
    return fate->skids ? arrlast(fate->skids).time : -INFINITY;
}

double fate_end(const Fate *fate)
{
    return fate->skids ? skid_end(&arrlast(fate->skids)) : fate->arrival;
}
