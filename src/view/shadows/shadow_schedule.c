#include "view/shadows/shadow_schedule.h"

#include "view/daylight.h"
#include "view/visibility.h"

#define STATELESS_STEPS 16   // a stateless map moves in steps of its side / this
#define AHEAD 0.3            // of its side, that a map's centre lies in front of the eye
#define BASE_STEP 8.0        // metres in which a map follows the ground's height
#define OVERHEAD_MARGIN 1.15 // for the eye to move while a map is drawn

// A larger change from one frame to the next is a cut.
#define CUT_DISTANCE 60.0 // metres
#define CUT_TIME 0.5      // seconds
#define CUT_SUN 0.02F     // radians

static const MapSlice SLICE_ALL = {.index = 0, .count = 1}, SLICE_NONE = {.index = 1, .count = 1};

static bool is_cut(const ShadowSchedule *schedule, const Frame *frame, double time)
{
    return !schedule->id || frame->map_owner != schedule->id ||
           frame->quality != schedule->quality || frame_is_overhead(frame) != schedule->overhead ||
           frame->daylight.night != schedule->daylight.night ||
           glms_vec3_distance(frame->daylight.to_sun, schedule->daylight.to_sun) > CUT_SUN ||
           vec2_distance(frame->viewpoint.pose.position, schedule->eye) > CUT_DISTANCE ||
           (!schedule->stateless && fabs(time - schedule->time) > CUT_TIME);
}

// Its centre moves in steps of whole texels, so that the edges of shadows do not shimmer.
static LightMap place_map(const Frame *frame, double side, int steps, int layer)
{
    const Viewpoint *eye = &frame->viewpoint;
    Vec2 centre = pose_point(eye->pose, AHEAD * side * cos(eye->pitch), 0);
    double step = side / steps;
    return (LightMap){
        .centre = {round(centre.x / step) * step, round(centre.z / step) * step},
        .side = side,
        .slant = frame->daylight.night ? (Vec2){0} : daylight_slant(&frame->daylight),
        .layer = layer,
        .base = round(frame->ground / BASE_STEP) * BASE_STEP,
    };
}

// From overhead one map covers the picture. It grows in steps, so that shadows do not crawl.
static double side_needed(const Frame *frame, double side)
{
    while (frame_is_overhead(frame) && side < 2 * OVERHEAD_MARGIN * frustum_overhead_reach(frame))
        side *= M_SQRT2;
    return side;
}

static void plan_map(ShadowSchedule *schedule, Frame *frame, int index, LightMapSpec spec, bool cut)
{
    CascadeState *map = &schedule->maps[index];
    int slices = cut ? 1 : spec.frames;
    if (cut || map->slices_done == 0) {
        map->slices_done = 0;
        map->next =
            place_map(frame, side_needed(frame, spec.side), QUALITIES[frame->quality].map_size,
                      2 * index + (map->shown.layer + 1) % 2);
    }
    frame->passes[index].map = map->next;
    frame->passes[index].first = map->slices_done == 0;
    schedule->slices[index] = (MapSlice){(unsigned)map->slices_done, (unsigned)slices};

    if (++map->slices_done == slices) {
        map->shown = map->next;
        map->slices_done = 0;
    }
    frame->maps[index] = map->shown;
}

static void plan_stateless_map(ShadowSchedule *schedule, Frame *frame, int index, LightMapSpec spec,
                               bool cut)
{
    LightMap *shown = &schedule->maps[index].shown;
    LightMap wanted = place_map(frame, side_needed(frame, spec.side), STATELESS_STEPS, 2 * index);
    bool stale = cut || spec.frames == 1 || wanted.side != shown->side ||
                 vec2_distance(wanted.centre, shown->centre) > 0 ||
                 vec2_distance(wanted.slant, shown->slant) > 0;
    *shown = frame->maps[index] = frame->passes[index].map = wanted;
    frame->passes[index].first = stale;
    schedule->slices[index] = stale ? SLICE_ALL : SLICE_NONE;
}

void shadow_schedule_plan(ShadowSchedule *schedule, Frame *frame, double time)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    bool cut = is_cut(schedule, frame, time), night = frame->daylight.night;
    frame->pass_count = night ? 1 : quality->cascade_count;
    for (int i = 0; i < frame->pass_count; i++) {
        LightMapSpec spec = night ? quality->lamp_map : quality->cascades[i];
        if (schedule->stateless)
            plan_stateless_map(schedule, frame, i, spec, cut);
        else
            plan_map(schedule, frame, i, spec, cut);
    }

    if (!schedule->id)
        schedule->id = resource_id();
    frame->map_owner = schedule->id;
    schedule->overhead = frame_is_overhead(frame);
    schedule->quality = frame->quality;
    schedule->daylight = frame->daylight;
    schedule->eye = frame->viewpoint.pose.position;
    schedule->time = time;
}
