#include "accident/motion/keyframe_edit.h"

#include "accident/motion/keyframes.h"
#include "accident/motion/motion.h"
#include "core/list.h"

#define MIN_INTERVAL 0.01   // seconds that an edit leaves between keyframes
#define WAIT_SECONDS 2.0    // of a new wait
#define ALIGNED 1e-3        // metres and radians within which a path is straight
#define TIME_TOLERANCE 0.01 // the fraction by which a time may differ from what the speeds give

// From rest to rest a Bézier peaks at 1.5 times its mean speed, and starts with an acceleration
// of 6 times its length over the square of its duration.
#define PEAK_OVER_MEAN 1.5
#define START_FACTOR 6.0

static const struct {
    double grip;       // the fraction that a careful driver uses
    double min_factor; // the least fraction of a speed that is left after one round
    double margin;     // by which each round overshoots, so that the rounds end
    double min_speed;  // m/s, below which it slows no more
    double inset;      // seconds at either end of a curve that the next leg affects
    int rounds, samples;
} RETIME = {.grip = 0.6,
            .min_factor = 0.9,
            .margin = 0.99,
            .min_speed = 0.3,
            .inset = 0.1,
            .rounds = 80,
            .samples = 16};

// Keyframes from `first` to `last`. It may reach past either end of a list.
typedef struct {
    int first, last;
} KeyframeRange;

#define ALL_KEYFRAMES ((KeyframeRange){0, SCENE_MAX_KEYFRAMES})

// A copy of a car's keyframes to edit. Speeds within the range become given, so that they hold
// while times change.
static Keyframe *draft_new(const SceneCar *car, KeyframeRange range)
{
    Keyframe *draft = keyframes_resolve(car->keyframes);
    for (int i = 0; i < arrlen(draft); i++) {
        double speed = clamp(draft[i].speed, -SCENE_MAX_SPEED, SCENE_MAX_SPEED);
        draft[i] = car->keyframes[i];
        if (i >= range.first && i <= range.last && arrlen(draft) > 1) {
            draft[i].speed = speed;
            draft[i].has_speed = true;
        }
    }
    return draft;
}

// The seconds that the leg to resolved[to] should take. From rest to rest the speeds cannot tell,
// so it peaks at `cruise` m/s, or with 0 keeps its time, unless that needs too much grip.
static double leg_duration(const Keyframe *resolved, int to, double cruise)
{
    const Keyframe *ends = &resolved[to - 1];
    double now = ends[1].time - ends[0].time;
    if (ends[1].waits)
        return now;
    if (ends[0].speed != 0 || ends[1].speed != 0)
        return fmax(motion_leg_duration(resolved, to), MIN_INTERVAL);
    double length = vec2_distance(ends[0].position, ends[1].position);
    double shortest = sqrt(START_FACTOR * length / (RETIME.grip * MOTION_MAX_GRIP));
    return fmax(cruise > 0 ? PEAK_OVER_MEAN * length / cruise : now, shortest);
}

// Sets the times within the range from the speeds, and shifts all later ones.
static void retime(Keyframe *draft, KeyframeRange range, double cruise)
{
    Keyframe *resolved = keyframes_resolve(draft);
    double delay = 0;
    for (int to = MAX(range.first + 1, 1); to < arrlen(draft); to++) {
        if (to <= range.last)
            delay = draft[to - 1].time + leg_duration(resolved, to, cruise) - resolved[to].time;
        draft[to].time += delay;
    }
    arrfree(resolved);
}

// A corner between two steady legs counts for both, since neither can slow for it.
static double peak_grip(const Motion *motion, const Keyframe ends[2])
{
    bool steady = interpolation_is_steady(ends[1].interpolation);
    double inset = steady ? 0 : fmin(RETIME.inset, (ends[1].time - ends[0].time) / 2);
    double peak = 0;
    for (int i = 0; i <= RETIME.samples; i++) {
        double time = lerp(ends[0].time + inset, ends[1].time - inset, (double)i / RETIME.samples);
        peak = fmax(peak, motion_grip_used(motion, time));
    }
    return peak;
}

// Slows the faster end of each leg that needs too much grip. Repeated, that slows both ends of a
// bend, but only one end of a straight with hard braking. False if no leg needed it.
static bool slow_one_round(Keyframe *draft)
{
    Motion *motion = motion_new(&(SceneCar){.keyframes = draft});
    bool slowed = false;
    for (int to = 1; to < arrlen(draft); to++) {
        Keyframe ends[2] = {motion_keyframe(motion, to - 1), motion_keyframe(motion, to)};
        double peak = peak_grip(motion, ends);
        double faster = fmax(fabs(ends[0].speed), fabs(ends[1].speed));
        if (peak <= RETIME.grip || faster <= RETIME.min_speed)
            continue;
        double limit = faster * fmax(sqrt(RETIME.grip / peak) * RETIME.margin, RETIME.min_factor);
        for (int i = to - 1; i <= to; i++)
            draft[i].speed = clamp(draft[i].speed, -limit, limit);
        slowed = true;
    }
    motion_free(motion);
    return slowed;
}

static void slow_for_bends(Keyframe *draft)
{
    retime(draft, ALL_KEYFRAMES, 0);
    for (int round = 0; round < RETIME.rounds && slow_one_round(draft); round++)
        retime(draft, ALL_KEYFRAMES, 0);
}

// Gives the draft to the car, or frees it and returns false if it is past a limit.
static bool draft_commit(SceneCar *car, Keyframe *draft)
{
    bool valid = true;
    list_each (keyframe, draft)
        valid = valid && keyframe->time <= SCENE_MAX_SECONDS &&
                fabs(keyframe->speed) <= SCENE_MAX_SPEED &&
                scene_position_is_valid(keyframe->position);
    Keyframe *unwanted = valid ? car->keyframes : draft;
    if (valid)
        car->keyframes = draft;
    arrfree(unwanted);
    return valid;
}

static void select_keyframe(Scene *scene, int car, int keyframe)
{
    scene->view.car = car;
    scene->view.keyframe = keyframe;
}

// Whether the last keyframe's time came from the speeds, and was not set by hand.
static bool last_time_is_automatic(const Keyframe *keyframes)
{
    int last = (int)arrlen(keyframes) - 1;
    if (last == 0)
        return false;
    Keyframe *resolved = keyframes_resolve(keyframes);
    double fraction =
        leg_duration(resolved, last, 0) / (resolved[last].time - resolved[last - 1].time);
    arrfree(resolved);
    return fabs(fraction - 1) < TIME_TOLERANCE;
}

double edit_default_speed(VehicleKind body)
{
    double own = VEHICLES[body].driver.town_speed;
    return own > 0 ? fmin(own, EDIT_DEFAULT_SPEED) : EDIT_DEFAULT_SPEED;
}

bool edit_append_keyframe(Scene *scene, int car, Vec2 position)
{
    if (scene_keyframe_count(scene) >= SCENE_MAX_KEYFRAMES)
        return false;
    SceneCar *edited = &scene->cars[car];
    int last = (int)arrlen(edited->keyframes) - 1;
    Keyframe *draft = draft_new(edited, (KeyframeRange){last - 1, last});
    // The new keyframe also reshapes the leg to the one before it.
    KeyframeRange range = {last_time_is_automatic(draft) ? last - 1 : last, last + 1};

    Keyframe *from = &draft[last];
    Keyframe added = {.time = from->time + WAIT_SECONDS,
                      .position = position,
                      .has_speed = true,
                      .speed = from->has_speed && from->speed != 0
                                   ? from->speed
                                   : edit_default_speed(edited->body)};
    if (vec2_distance(from->position, position) < WAIT_RADIUS)
        added.speed = from->speed = 0;
    else if (!from->has_speed)
        from->speed = added.speed;
    from->has_speed = true;
    arrput(draft, added);
    retime(draft, range, 0);
    if (!draft_commit(edited, draft))
        return false;
    select_keyframe(scene, car, last + 1);
    return true;
}

// Splitting a cubic with its own position and velocity leaves its shape unchanged.
static Keyframe keyframe_on_path(const Motion *motion, const Keyframe ends[2], double time)
{
    Kinematics now = motion_at(motion, time);
    bool reversing = vec2_dot(now.velocity, vec2_from_heading(now.pose.heading)) < 0;
    Keyframe cut = ends[0];
    cut.time = time;
    cut.position = now.pose.position;
    cut.interpolation = ends[1].interpolation;
    cut.has_speed = true;
    cut.speed = (reversing ? -1 : 1) * vec2_length(now.velocity);
    cut.heading = now.pose.heading;
    if (cut.interpolation == INTERPOLATION_BEZIER && cut.speed != 0)
        cut.heading = vec2_heading(vec2_scale(now.velocity, cut.speed));
    return cut;
}

bool edit_insert_keyframe(Scene *scene, int car, double time)
{
    SceneCar *edited = &scene->cars[car];
    int to = 0;
    while (to < arrlen(edited->keyframes) && edited->keyframes[to].time < time)
        to++;
    if (to == 0 || to == arrlen(edited->keyframes) ||
        time - edited->keyframes[to - 1].time < MIN_INTERVAL ||
        edited->keyframes[to].time - time < MIN_INTERVAL ||
        scene_keyframe_count(scene) >= SCENE_MAX_KEYFRAMES)
        return false;

    Keyframe *draft = draft_new(edited, (KeyframeRange){to - 1, to});
    Keyframe *ends = &draft[to - 1];
    // Headings shape a curve, so they must hold. A car on a bare line is left to face along it.
    Motion *motion = motion_new(edited);
    bool straight =
        ends[1].interpolation == INTERPOLATION_LINEAR || motion_keyframe(motion, to).waits;
    if (!straight || ends[0].has_heading || ends[1].has_heading)
        for (int i = to - 1; i <= to; i++) {
            draft[i].heading = motion_keyframe(motion, i).heading;
            draft[i].has_heading = true;
        }
    Keyframe cut = keyframe_on_path(motion, ends, time);
    motion_free(motion);
    arrins(draft, to, cut);
    if (!draft_commit(edited, draft))
        return false;
    select_keyframe(scene, car, to);
    return true;
}

bool edit_remove_keyframe(Scene *scene, int car, int keyframe)
{
    if (arrlen(scene->cars[car].keyframes) == 1)
        return false;
    arrdel(scene->cars[car].keyframes, keyframe);
    ViewState *view = &scene->view;
    if (view->car == car && view->keyframe >= keyframe && view->keyframe > 0)
        view->keyframe--;
    return true;
}

static double min_interval(const Keyframe *from, const Keyframe *to)
{
    return fmax(MIN_INTERVAL, vec2_distance(from->position, to->position) / SCENE_MAX_SPEED);
}

void edit_set_time(Scene *scene, int car, int keyframe, double time)
{
    Keyframe *keyframes = scene->cars[car].keyframes;
    bool is_last = keyframe + 1 == arrlen(keyframes);
    const Keyframe *it = &keyframes[keyframe];
    double earliest = keyframe == 0 ? 0 : it[-1].time + min_interval(it - 1, it);
    double latest = is_last ? SCENE_MAX_SECONDS : it[1].time - min_interval(it, it + 1);
    if (earliest <= latest)
        keyframes[keyframe].time = fmin(fmax(time, earliest), latest);
}

bool edit_set_speed(Scene *scene, int car, int keyframe, double speed)
{
    KeyframeRange range = {keyframe - 1, keyframe + 1};
    Keyframe *draft = draft_new(&scene->cars[car], range);
    draft[keyframe].speed = speed;
    draft[keyframe].has_speed = true;
    retime(draft, range, 0);
    return draft_commit(&scene->cars[car], draft);
}

bool edit_set_car_speed(Scene *scene, int car, double speed)
{
    if (!(speed > 0 && speed <= SCENE_MAX_SPEED))
        return false;
    Keyframe *draft = draft_new(&scene->cars[car], ALL_KEYFRAMES);
    bool slows = false;
    list_each (keyframe, draft)
        slows |= fabs(keyframe->speed) > speed;
    list_each (keyframe, draft) {
        if (slows ? fabs(keyframe->speed) > speed : keyframe->speed != 0 || arrlen(draft) == 1)
            keyframe->speed = keyframe->speed < 0 ? -speed : speed;
        keyframe->has_speed = true;
    }
    retime(draft, ALL_KEYFRAMES, speed);
    return draft_commit(&scene->cars[car], draft);
}

bool edit_move_keyframe(Scene *scene, int car, int keyframe, Vec2 position)
{
    // Its neighbours' headings may change, and with them the legs beyond.
    KeyframeRange range = {keyframe - 2, keyframe + 2};
    Keyframe *draft = draft_new(&scene->cars[car], range);
    draft[keyframe].position = position;
    retime(draft, range, 0);
    return draft_commit(&scene->cars[car], draft);
}

bool edit_set_heading(Scene *scene, int car, int keyframe, double heading)
{
    Keyframe *turned = &scene->cars[car].keyframes[keyframe], before = *turned;
    turned->has_heading = true;
    turned->heading = heading;
    if (edit_move_keyframe(scene, car, keyframe, before.position))
        return true;
    *turned = before;
    return false;
}

double edit_shift_car(Scene *scene, int car, double seconds)
{
    Keyframe *keyframes = scene->cars[car].keyframes;
    double shift = clamp(seconds, -keyframes[0].time, SCENE_MAX_SECONDS - arrlast(keyframes).time);
    list_each (keyframe, keyframes)
        keyframe->time = fmin(keyframe->time + shift, SCENE_MAX_SECONDS);
    Hazard *hazard = &scene->cars[car].hazard;
    hazard->time = clamp(hazard->time + shift, 0, SCENE_MAX_SECONDS);
    return shift;
}

// Whether `middle` lies on a straight and steady run, so that the path is the same without it.
static bool is_redundant(Keyframe before, Keyframe middle, Keyframe after)
{
    Vec2 ahead =
        vec2_add_scaled(before.position, keyframe_velocity(&before), after.time - before.time);
    return vec2_distance(ahead, after.position) < ALIGNED &&
           vec2_distance(keyframe_velocity(&before), keyframe_velocity(&middle)) < ALIGNED &&
           vec2_distance(keyframe_velocity(&before), keyframe_velocity(&after)) < ALIGNED;
}

bool edit_prepend_keyframe(Scene *scene, int car, Pose pose, double time)
{
    SceneCar *edited = &scene->cars[car];
    if (arrlen(edited->keyframes) < 2 || edited->keyframes->time - time < SCENE_MIN_INTERVAL ||
        scene_keyframe_count(scene) >= SCENE_MAX_KEYFRAMES)
        return false;
    Keyframe *draft = draft_new(edited, (KeyframeRange){0, 1});
    Keyframe *resolved = keyframes_resolve(edited->keyframes);
    draft->heading = resolved->heading;
    draft->has_heading = true;
    Keyframe added = *draft;
    added.time = time;
    added.position = pose.position;
    added.heading = pose.heading;
    if (is_redundant(added, resolved[0], resolved[1]))
        *draft = added;
    else
        arrins(draft, 0, added);
    arrfree(resolved);
    return draft_commit(edited, draft);
}

bool edit_start_at_once(Scene *scene, int car, double time)
{
    Keyframe *draft = draft_new(&scene->cars[car], (KeyframeRange){0, -1});
    double start = draft->time, stretch = time / fmax(time - start, MIN_INTERVAL);
    list_each (keyframe, draft) {
        keyframe->time = (keyframe->time - start) * fmax(stretch, 1);
        keyframe->speed /= fmax(stretch, 1);
    }
    if (!draft_commit(&scene->cars[car], draft))
        return false;
    Hazard *hazard = &scene->cars[car].hazard;
    hazard->time = clamp((hazard->time - start) * fmax(stretch, 1), 0, SCENE_MAX_SECONDS);
    return true;
}

bool edit_retime_by_curvature(Scene *scene, int car)
{
    Keyframe *draft = draft_new(&scene->cars[car], ALL_KEYFRAMES);
    slow_for_bends(draft);
    return draft_commit(&scene->cars[car], draft);
}
