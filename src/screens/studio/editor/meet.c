#include "screens/studio/editor/meet.h"

#include "accident/motion/keyframe_edit.h"
#include "accident/motion/keyframes.h"
#include "accident/what_if.h"
#include "core/list.h"
#include "screens/studio/editor/tools.h"

#define MEETING_LEAD 1.0         // seconds before the cars meet at which the playhead is left
#define START_ROOM (4 * UI_GRID) // round a car's start, for it to count as in view
#define PATH_SAMPLES 256
#define SHIFT_COST 0.1 // metres of gap between two paths that cost as much as a second's shift

// Where one car's path touches another's, and when each car gets there.
typedef struct {
    int other_car; // or SCENE_NONE, if no moving car's path comes near enough
    double time, other_time;
} PathCrossing;

typedef struct {
    double start, step; // seconds
    Vec2 points[PATH_SAMPLES + 1];
} SampledPath;

// The track of a point `ahead` metres from its middle. Unless it `brakes`, any hazard is ignored.
static SampledPath sample_path(const Playback *playback, int car, bool brakes, double ahead)
{
    const Motion *motion = playback_motion(playback, car);
    const EmergencyStop *stop = brakes ? playback_stop(playback, car) : NULL;
    SampledPath path = {.start = motion_start(motion)};
    path.step = fmax((stop ? stop->stopped : motion_end(motion)) - path.start, 0) / PATH_SAMPLES;
    for (int i = 0; i <= PATH_SAMPLES; i++) {
        double time = path.start + i * path.step;
        Kinematics now = stop ? playback_driven(playback, car, time) : motion_at(motion, time);
        path.points[i] = pose_point(now.pose, ahead, 0);
    }
    return path;
}

// Two vehicles meet at their middles, but someone on foot meets a vehicle's front.
static double meeting_point(const SceneCar *own, const SceneCar *other)
{
    return vehicle_is_on_foot(other->body) ? own->length / 2 : 0;
}

// Replaces `best` and its cost if the paths come within `reach` metres at a lower cost.
static void find_better_crossing(const SampledPath *own, const SampledPath *theirs, int other_car,
                                 double reach, PathCrossing *best, double *best_cost)
{
    for (int i = 0; i <= PATH_SAMPLES; i++) {
        for (int k = 0; k < PATH_SAMPLES; k++) {
            Vec2 from = theirs->points[k], to = theirs->points[k + 1];
            double along = segment_nearest(from, to, own->points[i]);
            double gap = vec2_distance(vec2_lerp(from, to, along), own->points[i]);
            PathCrossing crossing = {.other_car = other_car,
                                     .time = own->start + i * own->step,
                                     .other_time = theirs->start + (k + along) * theirs->step};
            double cost = gap + SHIFT_COST * fabs(crossing.time - crossing.other_time);
            if (gap < reach && cost < *best_cost) {
                *best_cost = cost;
                *best = crossing;
            }
        }
    }
}

// Of several crossings, the one that needs the least change of timing.
static PathCrossing find_crossing(const Scene *scene, const Playback *playback, int car,
                                  bool brakes)
{
    PathCrossing best = {.other_car = SCENE_NONE};
    double best_cost = INFINITY;
    for (int other_car = 0; other_car < arrlen(scene->cars); other_car++) {
        if (other_car == car || arrlen(scene->cars[other_car].keyframes) < 2)
            continue;
        const SceneCar *cars[] = {&scene->cars[car], &scene->cars[other_car]};
        SampledPath own = sample_path(playback, car, brakes, meeting_point(cars[0], cars[1]));
        SampledPath theirs =
            sample_path(playback, other_car, brakes, meeting_point(cars[1], cars[0]));
        double reach = (cars[0]->width + cars[1]->width) / 2;
        find_better_crossing(&own, &theirs, other_car, reach, &best, &best_cost);
    }
    return best;
}

static const struct {
    double step;     // metres between its keyframes
    int max_steps;   // beyond which the steps grow
    int substeps;    // in each, short enough to stay in its own lane round a bend
    double in_lane;  // metres from the middle of a lane, for a car that follows it
    double max_turn; // radians in a substep, beyond which a lane is another road's
} RUN_UP = {.step = 8, .max_steps = 32, .substeps = 8, .in_lane = 0.5, .max_turn = 0.4};

// Moves a pose sideways into the nearest lane that runs its way. False if none is in range.
static bool join_lane(const StreetLayout *layout, Pose *pose, double range)
{
    Pose lane;
    if (!street_layout_nearest_lane(layout, pose->position, range, &lane) ||
        fabs(angle_between(pose->heading, lane.heading)) > RUN_UP.max_turn)
        return false;
    double ahead =
        vec2_dot(vec2_sub(pose->position, lane.position), vec2_from_heading(lane.heading));
    *pose = (Pose){pose_point(lane, ahead, 0), lane.heading};
    return true;
}

// Extends a path back towards time 0: along its lane, or else straight. In a scene with roads it
// stops before the car's tail would leave them.
static void add_run_up(SceneDocument *document, int car, Keyframe first)
{
    const StreetLayout *layout = &document->layout;
    Pose pose = keyframe_pose(&first), in_lane = pose;
    bool follows_lane = join_lane(layout, &in_lane, RUN_UP.in_lane);
    double tail = -copysign(document->scene.cars[car].length / 2, first.speed);
    int steps = (int)fmin(ceil(fabs(first.speed) * first.time / RUN_UP.step), RUN_UP.max_steps);
    int substeps = steps * RUN_UP.substeps, left = substeps;
    for (; left > 0; left--) {
        Pose next = {pose_point(pose, -first.speed * first.time / substeps, 0), pose.heading};
        if (follows_lane)
            join_lane(layout, &next, RUN_UP.in_lane);
        if (arrlen(layout->roads) > 0 &&
            !street_layout_is_on_road(layout, pose_point(next, tail, 0)))
            break;
        if (left < substeps && left % RUN_UP.substeps == 0)
            edit_prepend_keyframe(&document->scene, car, pose, first.time * left / substeps);
        pose = next;
    }
    if (left < substeps)
        edit_prepend_keyframe(&document->scene, car, pose, first.time * left / substeps);
}

static int hits_before(const Scene *scene, int car, double time)
{
    Playback playback = playback_new(scene);
    int hits = 0;
    list_each (hit, playback.collisions)
        hits += hit->time < time && (hit->cars[0] == car || hit->cars[1] == car);
    playback_free(&playback);
    return hits;
}

// A car that starts late and at speed would stand, and then leap. It comes from further back, and
// drives slower if the road is too short or something is in the way. `time` is that of the meeting.
static void arrive_moving(SceneDocument *document, int car, double time)
{
    Scene *scene = &document->scene;
    Keyframe *resolved = keyframes_resolve(scene->cars[car].keyframes), first = *resolved;
    arrfree(resolved);
    if (first.time == 0 || first.speed == 0 || vehicle_is_on_foot(scene->cars[car].body))
        return;
    Scene before = scene_copy(scene);
    add_run_up(document, car, first);
    double start = scene->cars[car].keyframes->time;
    edit_start_at_once(scene, car, time);
    double run_up_end = start < first.time ? time * (first.time - start) / (time - start) : 0;
    if (hits_before(scene, car, run_up_end) > hits_before(&before, car, first.time)) {
        Keyframe *blocked = scene->cars[car].keyframes;
        scene->cars[car].keyframes = before.cars[car].keyframes;
        before.cars[car].keyframes = blocked;
        scene->cars[car].hazard = before.cars[car].hazard;
        edit_start_at_once(scene, car, time);
    }
    scene_free(&before);
}

static bool start_is_in_view(const SceneEditor *editor, int car)
{
    Vec2 start = editor->document->scene.cars[car].keyframes->position;
    return area_contains(area_inset(editor->canvas->area, START_ROOM, START_ROOM),
                         canvas_point(editor->canvas, start));
}

// `speeds` are those of the two before they were made to meet.
static void report_meeting(const SceneEditor *editor, const int pair[2], const double speeds[2],
                           double time)
{
    const Scene *scene = &editor->document->scene;
    const Collision *hit = playback_first_collision(&editor->document->playback, pair[0]);
    bool collide = hit && hit == playback_first_collision(&editor->document->playback, pair[1]);
    SpeedUnit unit = editor_speed_unit(editor);
    shell_notify(editor_shell(editor), "%s and %s get there together at %.1f s",
                 SCENE_CAR_LABEL(scene, pair[0]), SCENE_CAR_LABEL(scene, pair[1]),
                 collide ? hit->time : time);
    for (int i = 0; i < 2; i++) {
        double now = what_if_base_speed(&scene->cars[pair[i]]);
        if ((speeds[i] - now) * unit.per_metre_a_second > 0.5)
            shell_notify(editor_shell(editor),
                         "%s now does %.0f %s, having no road to start further back on",
                         SCENE_CAR_LABEL(scene, pair[i]), now * unit.per_metre_a_second, unit.name);
    }
}

void meet_other_car(SceneEditor *editor, int car)
{
    Scene *scene = &editor->document->scene;
    Shell *shell = editor_shell(editor);
    PathCrossing crossing = find_crossing(scene, &editor->document->playback, car, true);
    if (crossing.other_car == SCENE_NONE)
        crossing = find_crossing(scene, &editor->document->playback, car, false);
    if (crossing.other_car == SCENE_NONE) {
        shell_notify(shell, "First draw a path that crosses %s's", SCENE_CAR_LABEL(scene, car));
        return;
    }
    int pair[] = {car, crossing.other_car};
    double speeds[] = {what_if_base_speed(&scene->cars[car]),
                       what_if_base_speed(&scene->cars[pair[1]])};
    // No car can start before the scene does, so the other may have to come later instead.
    double time = crossing.time + edit_shift_car(scene, car, crossing.other_time - crossing.time);
    edit_shift_car(scene, crossing.other_car, time - crossing.other_time);
    arrive_moving(editor->document, car, time);
    arrive_moving(editor->document, crossing.other_car, time);
    if (!start_is_in_view(editor, car) || !start_is_in_view(editor, crossing.other_car))
        canvas_fit(editor->canvas, scene_action_bounds(scene));
    tool_choose(editor, TOOL_SELECT);
    editor_select(editor, whole_item(ITEM_CAR, car));
    scene_document_changed(editor->document, CHANGE_MOTION);
    editor->playhead->time = fmax(0, time - MEETING_LEAD);
    // Someone on foot becomes a hazard on leaving the kerb, which is where to mark it.
    for (int i = 0; i < 2; i++) {
        const SceneCar *met = &scene->cars[pair[i]];
        if (vehicle_is_on_foot(met->body))
            editor->playhead->time = met->keyframes->time;
    }
    report_meeting(editor, pair, speeds, time);
}
