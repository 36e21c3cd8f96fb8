#include "audio/surf.h"

#include "audio/step.h"
#include "audio/synth.h"

#define GAIN 0.24      // at its loudest
#define LAG 0.5        // seconds
#define FAINTEST 0.004 // of its loudest

void surf_step(Surf *surf, const Soundscape *soundscape)
{
    surf->heard = vec2_lerp(surf->heard, soundscape->surf, smooth_towards(0, 1, LAG));
    double loudness = fmin(vec2_length(surf->heard), 1);
    bool audible = loudness > FAINTEST;
    if (audible && !surf->made) {
        surf->source = source_new(true);
        surf->buffer = buffer_looped(synth_surf());
        surf->made = true;
    }
    if (audible) {
        // A shore is long, so part of its sound comes from no side.
        Vec2 forward = vec2_from_heading(soundscape->listener.heading);
        Spatial spatial = {.right = vec2_cross(forward, surf->heard),
                           .up = -loudness,
                           .ahead = vec2_dot(forward, surf->heard),
                           .gain = loudness,
                           .pitch = 1};
        source_set(surf->source, spatial, GAIN, 1);
    }
    if (audible && !surf->playing)
        source_start(surf->source, surf->buffer);
    if (!audible && surf->playing)
        source_stop(surf->source);
    surf->playing = audible;
}
