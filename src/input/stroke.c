#include "input/stroke.h"

#include <math.h>

#include "core/scalar.h"

#define TREMBLE 0.05      // of an axis that is at rest
#define RETURN_SHARE 0.35 // of a stroke: how far from its start it may end
#define CENTRE 0.25       // an axis that rests within this of 0 is a centred one

// In ticks. A button waits longer, so that a trigger which is also a button is taken as an axis.
enum { AXIS_SETTLE = TICKS_PER_SECOND / 5, BUTTON_SETTLE = TICKS_PER_SECOND * 3 / 10 };

static ControlTrace trace_new(float value)
{
    return (ControlTrace){
        .low = value, .high = value, .before_low = value, .before_high = value, .still_at = value};
}

static void trace_add(ControlTrace *trace, float value)
{
    if (value <= trace->low) {
        trace->low = value;
        trace->before_low = trace->high;
    }
    if (value >= trace->high) {
        trace->high = value;
        trace->before_high = trace->low;
    }
    trace->still_ticks++;
    if (fabsf(value - trace->still_at) > TREMBLE) {
        trace->still_at = value;
        trace->still_ticks = 0;
    }
}

// The length of the stroke that the control has finished, or 0.
static double finished_stroke(const ControlTrace *trace, int control, float value,
                              JoystickSource *source)
{
    bool is_axis = control < JOYSTICK_AXES;
    bool went_low = value - trace->low > trace->high - value;
    float full = went_low ? trace->low : trace->high;
    float start = went_low ? trace->before_low : trace->before_high;
    double length = fabsf(full - value);
    bool came_back = fabsf(start - value) < RETURN_SHARE * fabsf(full - start);
    if (!came_back || trace->still_ticks < (is_axis ? AXIS_SETTLE : BUTTON_SETTLE) ||
        (!is_axis && went_low))
        return 0;
    bool centred = fabsf(value) < CENTRE && fabsf(value) < RETURN_SHARE * fabsf(full);
    *source = (JoystickSource){.control = control, .rest = centred ? 0 : value, .full = full};
    return length;
}

bool stroke_watch(StrokeWatcher *watcher, const Joystick joysticks[MAX_JOYSTICKS], double least,
                  Stroke *stroke)
{
    double longest = 0;
    for (int slot = 0; slot < MAX_JOYSTICKS; slot++) {
        const Joystick *joystick = &joysticks[slot];
        for (int control = 0; control < JOYSTICK_CONTROLS; control++) {
            ControlTrace *trace = &watcher->traces[slot][control];
            bool *is_traced = &watcher->is_traced[slot][control];
            float value = joystick->values[control];
            if (!*is_traced)
                *trace = trace_new(value);
            *is_traced =
                joystick->name && (control >= JOYSTICK_AXES || joystick->has_reading[control]);
            if (!*is_traced)
                continue;
            trace_add(trace, value);
            watcher->is_under_way |=
                control < JOYSTICK_AXES ? trace->high - trace->low >= least : value > trace->low;
            JoystickSource source = {0};
            double length = finished_stroke(trace, control, value, &source);
            if (length >= least && length > longest) {
                longest = length;
                *stroke = (Stroke){.slot = slot, .source = source};
            }
        }
    }
    return longest > 0;
}
