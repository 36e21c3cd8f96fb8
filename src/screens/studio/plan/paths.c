#include "screens/studio/plan/paths.h"

#include "core/list.h"
#include "ui/canvas/paint.h"

#define SKID ((Colour){16, 16, 22, 120})
#define WARNING ((Colour){255, 214, 64, 255})
#define STAR_POINTS 8
#define STRAIGHT 0.99999 // the cosine of a bend too slight to see

static const struct {
    double step;        // seconds between samples, doubled until they are few enough
    int steps_per_tick; // so a tick is half a second, unless the step has doubled
    double budget;      // samples for all paths together; skids get as many
} SAMPLING = {.step = 0.05, .steps_per_tick = 10, .budget = 8000};

static const struct {
    double flash;   // seconds
    double rebound; // seconds within which the same two cars touching again get no new mark
    double radius;  // points
    int max_marks;  // only the latest are marked
} IMPACT = {.flash = 0.45, .rebound = 1.5, .radius = 9, .max_marks = 64};

typedef struct {
    Colour colour;
    double width;    // points
    double step;     // seconds
    double end_time; // when an impact or an emergency stop takes over from the path, or infinity
    double grip;     // that the surface has, as a multiple of a dry one's
    bool detailed;   // with ticks and warnings
} PathStyle;

static double sample_step(double seconds)
{
    return SAMPLING.step * exp2(fmax(0, ceil(log2(seconds / SAMPLING.step / SAMPLING.budget))));
}

static Colour colour_at(PathStyle style, double time)
{
    return colour_faded(style.colour, time > style.end_time ? 0.3 : 1);
}

// Samples lie at whole steps of the scene's clock, so that the ticks of two cars can be compared.
static long first_step(const SceneCar *car, double step)
{
    return lround(floor(car->keyframes[0].time / step));
}

static long last_step(const SceneCar *car, double step)
{
    return lround(ceil(arrlast(car->keyframes).time / step));
}

static void paint_tick(const Canvas *canvas, Kinematics at, double width, Colour colour)
{
    Vec2 half = vec2_scale(vec2_right(vec2_unit(at.velocity)), (2 + width) / canvas->scale);
    if (vec2_length(at.velocity) > 0)
        canvas_paint_line(canvas, vec2_sub(at.pose.position, half),
                          vec2_add(at.pose.position, half), 1.5, colour);
}

// To save triangles, one that continues a straight run of one colour replaces the last.
static void add_strip_point(StripPoint **strip, StripPoint strip_point)
{
    if (arrlen(*strip) >= 2) {
        StripPoint *last = &arrlast(*strip), *before = last - 1;
        Vec2 in = vec2_unit(vec2_sub(last->position, before->position));
        Vec2 out = vec2_sub(strip_point.position, last->position);
        if (before->colour.a == strip_point.colour.a &&
            vec2_dot(in, out) >= STRAIGHT * vec2_length(out)) {
            *last = strip_point;
            return;
        }
    }
    arrput(*strip, strip_point);
}

static void paint_path(const Canvas *canvas, const SceneCar *car, const Motion *motion,
                       PathStyle style)
{
    StripPoint *strip = NULL;
    Vec2 last_tick = {INFINITY, INFINITY};
    for (long i = first_step(car, style.step); i <= last_step(car, style.step); i++) {
        double time = (double)i * style.step;
        Kinematics at = motion_at(motion, time);
        add_strip_point(
            &strip, (StripPoint){.position = at.pose.position, .colour = colour_at(style, time)});
        if (style.detailed && i % SAMPLING.steps_per_tick == 0 &&
            vec2_distance(last_tick, at.pose.position) * canvas->scale > 4) {
            paint_tick(canvas, at, style.width, colour_at(style, time));
            last_tick = at.pose.position;
        }
    }
    if (arrlen(strip) > 1)
        canvas_paint_strip(canvas, strip, (int)arrlen(strip), false, style.width);
    arrfree(strip);
}

static void paint_warning(const Canvas *canvas, const StripPoint *stretch)
{
    int count = (int)arrlen(stretch);
    canvas_paint_strip(canvas, stretch, count, false, 9);
    Vec2 middle = stretch[count / 2].position;
    if (aabb_distance(canvas_view(canvas), middle) > 0)
        return;
    Vec2 along = vec2_unit(vec2_sub(stretch[count - 1].position, stretch[0].position));
    Vec2 centre = vec2_add_scaled(middle, vec2_right(along), 16 / canvas->scale), corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = vec2_add_scaled(centre, vec2_from_heading(TAU * i / 3), 10 / canvas->scale);
    canvas_fill(canvas, corners, 3, WARNING);
    vec2s at = canvas_point(canvas, centre);
    paint_text(&canvas->painter, at.x, at.y - 0.5, ALIGN_CENTRE,
               (TextStyle){.size = 11, .bold = true}, UI_DARK_INK, "!");
}

// Wherever the path asks for more grip than tyres have.
static void paint_warnings(const Canvas *canvas, const SceneCar *car, const Motion *motion,
                           PathStyle style)
{
    StripPoint *stretch = NULL;
    long last = last_step(car, style.step);
    for (long i = first_step(car, style.step); i <= last; i++) {
        double time = (double)i * style.step;
        bool slips =
            i < last && time < style.end_time && motion_grip_used(motion, time) > style.grip;
        if (slips || arrlen(stretch) > 0)
            arrput(stretch, ((StripPoint){.position = motion_at(motion, time).pose.position,
                                          .colour = colour_faded(WARNING, 0.7)}));
        if (!slips && arrlen(stretch) > 0) {
            paint_warning(canvas, stretch);
            list_clear(stretch);
        }
    }
    arrfree(stretch);
}

static double path_duration(const SceneCar *car)
{
    return arrlast(car->keyframes).time - car->keyframes[0].time;
}

void plan_paint_paths(const Canvas *canvas, const PlanDrawParams *picture)
{
    const Scene *scene = picture->scene;
    bool subdued = picture->presenting || scene->view.hides_keyframes;
    double seconds = 0;
    list_each (car, scene->cars)
        seconds += path_duration(car);
    for (int i = 0; i < arrlen(scene->cars); i++) {
        const SceneCar *car = &scene->cars[i];
        bool bystander = plan_is_bystander(picture, i);
        if (bystander && subdued)
            continue;
        bool highlighted = i == picture->driver && !subdued;
        PathStyle style = {.colour = colour_faded(colour_mix(colour_hex(car->colour), UI_INK, 0.2),
                                                  bystander ? 0.35
                                                  : subdued ? 0.7
                                                            : 1),
                           .width = highlighted ? 3 : 1.5,
                           .step = sample_step(highlighted ? path_duration(car) : seconds),
                           .end_time = playback_hit_time(picture->playback, i),
                           .grip = road_friction(scene->surface) / road_friction(ROAD_DRY),
                           .detailed = !subdued};
        const EmergencyStop *stop = playback_stop(picture->playback, i);
        if (stop)
            style.end_time = fmin(style.end_time, stop->braked);
        const Motion *motion = playback_motion(picture->playback, i);
        if (style.detailed && car->body != VEHICLE_ROCKET && !vehicle_is_on_foot(car->body))
            paint_warnings(canvas, car, motion, style);
        paint_path(canvas, car, motion, style);
    }
}

// A two-wheeler's tracks coincide.
static void paint_skid(const Canvas *canvas, const PlanDrawParams *picture, int car, double from,
                       double to, double step)
{
    const Playback *playback = picture->playback;
    double half_track = vehicle_is_vulnerable(picture->scene->cars[car].body) ? 0 : 0.85;
    StripPoint *tracks[4] = {0};
    for (int i = 0; from + (i - 1) * step < to; i++) {
        Obb outline = playback_car(playback, car, fmin(from + i * step, to)).obb;
        for (int wheel = 0; wheel < 4; wheel++) {
            Vec2 hub = plan_body_point(outline, wheel & 1 ? 0.6 : -0.6,
                                       wheel & 2 ? half_track : -half_track);
            arrput(tracks[wheel],
                   ((StripPoint){
                       .position = hub, .width = 0.22, .colour = colour_faded(SKID, i > 0)}));
        }
    }
    for (int wheel = 0; wheel < 4; wheel++) {
        canvas_paint_strip(canvas, tracks[wheel], (int)arrlen(tracks[wheel]), false, 0);
        arrfree(tracks[wheel]);
    }
}

void plan_paint_skids(const Canvas *canvas, const PlanDrawParams *picture)
{
    int cars = (int)arrlen(picture->scene->cars);
    double from, to, seconds = 0;
    for (int car = 0; car < cars; car++)
        if (playback_skid_times(picture->playback, car, &from, &to))
            seconds += 4 * (to - from);
    for (int car = 0; car < cars; car++)
        if (playback_skid_times(picture->playback, car, &from, &to) && picture->time > from &&
            !vehicle_is_on_foot(picture->scene->cars[car].body))
            paint_skid(canvas, picture, car, from, fmin(to, picture->time), sample_step(seconds));
}

static void paint_star(const Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    Vec2 rim[2 * STAR_POINTS + 1];
    for (int i = 0; i <= 2 * STAR_POINTS; i++)
        rim[i] = vec2_add_scaled(centre, vec2_from_heading(M_PI * i / STAR_POINTS),
                                 (i % 2   ? 0.5
                                  : i % 4 ? 0.8
                                          : 1) *
                                     radius / canvas->scale);
    canvas_fill_fan(canvas, centre, rim, G_N_ELEMENTS(rim), colour);
}

static bool is_rebound(const Collision *collisions, ptrdiff_t number)
{
    const Collision *hit = &collisions[number];
    for (ptrdiff_t i = number - 1; i >= 0 && hit->time - collisions[i].time < IMPACT.rebound; i--)
        if (collisions[i].cars[0] == hit->cars[0] && collisions[i].cars[1] == hit->cars[1])
            return true;
    return false;
}

void plan_paint_impacts(const Canvas *canvas, const Collision *collisions, double time)
{
    Aabb view = aabb_grow(canvas_view(canvas), 6 * IMPACT.radius / canvas->scale);
    int marked = 0;
    for (ptrdiff_t i = arrlen(collisions) - 1; i >= 0 && marked < IMPACT.max_marks; i--) {
        const Collision *hit = &collisions[i];
        if (hit->time > time || aabb_distance(view, hit->point) > 0 || is_rebound(collisions, i))
            continue;
        marked++;
        double flash = 1 - smoothstep(0, IMPACT.flash, time - hit->time);
        double radius = IMPACT.radius * (1 + 1.2 * flash);
        if (flash > 0)
            paint_arc(&canvas->painter, canvas_point(canvas, hit->point),
                      IMPACT.radius * (6 - 3.5 * flash), 0, TAU, 3, colour_faded(UI_INK, flash));
        paint_star(canvas, hit->point, radius + 3, UI_DARK_INK);
        paint_star(canvas, hit->point, radius, colour_mix(WARNING, UI_INK, flash));
    }
}
