#include "accident/scene/light_timing.h"

#include "core/list.h"

#define JUNCTION_SIZE 60.0 // metres between two lights of one junction, at most
#define LEVEL 3.0          // metres by which one of them may stand behind another
#define LEAD 0.01 // seconds by which a change comes early, so that rounding cannot delay it

static bool is_behind(const SceneSign *sign, const SceneSign *other)
{
    Vec2 offset = vec2_sub(sign->pose.position, other->pose.position);
    return vec2_dot(offset, vec2_from_heading(other->pose.heading)) < -LEVEL;
}

// The traffic of each drives towards the other.
static bool share_junction(const SceneSign *a, const SceneSign *b)
{
    return vec2_within(a->pose.position, b->pose.position, JUNCTION_SIZE) && !is_behind(a, b) &&
           !is_behind(b, a);
}

void edit_turn_light(Scene *scene, int light, SignalLight colour, double time)
{
    const SceneSign *chosen = &scene->signs[light];
    double phase = colour == LIGHT_RED ? chosen->green + chosen->yellow : 0;
    double shift = phase + LEAD - time - chosen->offset;
    list_each (sign, scene->signs) {
        double cycle = sign->green + sign->yellow + sign->red;
        if (sign->kind == SIGN_LIGHT && cycle > 0 && share_junction(sign, chosen))
            sign->offset = round(wrap_to_period(sign->offset + shift, cycle) * 100) / 100;
    }
}
