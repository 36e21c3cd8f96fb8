#include "screens/map/map_events.h"

#include "racing/progress.h"
#include "screens/map/map_markers.h"
#include "view/city/events/event_markers.h"
#include "view/city/events/gates.h"

#define COURSE_STEP 6.0    // metres between the points of its line
#define COURSE_BEHIND 25.0 // metres
#define FLASH_RATE 1.4     // of the police, a second

// Points.
static const struct {
    double goal, next_gate, gate, car;
} RADIUS = {.goal = 9, .next_gate = 6, .gate = 3, .car = 4};

static void paint_badge(const Painter *painter, vec2s point, double radius, uint32_t colour,
                        const Icon *icon)
{
    Colour dark = colour_hex(EVENT_SIGN_DARK);
    paint_dot(painter, point, radius + 1.5, dark);
    paint_dot(painter, point, radius, colour_hex(colour));
    map_paint_icon(painter, point, 0.8 * radius, icon, dark);
}

static void paint_pips(const Painter *painter, vec2s point, double radius, Medal medal)
{
    for (int i = 0; i < (int)medal; i++) {
        Vec2 place = vec2_scale(medal_pip_place(medal, i), radius);
        vec2s pip = v2(point.x + place.x, point.y + place.z);
        paint_dot(painter, pip, 0.28 * radius + 1, colour_hex(EVENT_SIGN_DARK));
        paint_dot(painter, pip, 0.28 * radius, colour_hex(MEDAL_COLOURS[medal]));
    }
}

void map_paint_event(const Painter *painter, vec2s point, double radius, TownEventKind kind,
                     Medal medal)
{
    if (painter->opacity == 0)
        return;
    paint_badge(painter, point, radius, EVENT_KINDS[kind].colour, event_icon(kind));
    if (kind != EVENT_CARROT)
        paint_pips(painter, point, radius, medal);
}

void map_paint_course(const Canvas *canvas, const EventRun *run, double max_length)
{
    const Contest *contest = &run->contest;
    if (run->phase == EVENT_OFF || contest->order != ORDER_GATES)
        return;
    const RaceCar *player = contest->cars;
    double left = fmin(contest_finish(contest) - player->progress.distance, contest->course.length);
    double from = floor((player->location.distance - COURSE_BEHIND) / COURSE_STEP) * COURSE_STEP;
    double length = player->location.distance + fmin(left, max_length) - from;
    Vec2 *line = NULL;
    for (int i = 0; i * COURSE_STEP <= length; i++)
        if (!contest->course.is_open || from + i * COURSE_STEP >= 0)
            arrput(line, course_at(&contest->course, from + i * COURSE_STEP).position);
    map_paint_way(canvas, line, (int)arrlen(line), colour_hex(COURSE_COLOUR));
    arrfree(line);
}

static bool shows(const Canvas *canvas, Vec2 position)
{
    return canvas->round.radius == 0 ||
           vec2_within(position, canvas->centre, canvas->round.radius / canvas->scale);
}

static void paint_edged_dot(const Canvas *canvas, Vec2 position, double radius, uint32_t colour,
                            Colour edge)
{
    vec2s point = map_point_within_rim(canvas, position);
    paint_dot(&canvas->painter, point, radius + 1.5, edge);
    paint_dot(&canvas->painter, point, radius, colour_hex(colour));
}

static void paint_goals(const Canvas *canvas, const EventRun *run)
{
    const Contest *contest = &run->contest;
    const LapProgress *progress = &contest->cars->progress;
    int count = (int)arrlen(contest->checkpoints);
    CheckpointLook look = checkpoint_look(run);
    for (int i = count - 1; i >= 0; i--) {
        if (progress_has_passed(contest, contest->cars, i))
            continue;
        Vec2 position = course_at(&contest->course, contest->checkpoints[i].distance).position;
        vec2s point = map_point_within_rim(canvas, position);
        bool is_next = i == progress->checkpoints % count;
        if (contest->order == ORDER_ANY)
            paint_badge(&canvas->painter, point, RADIUS.goal, look.colour, look.icon);
        else if (!is_next && !shows(canvas, position))
            continue;
        else if (i == count - 1)
            paint_badge(&canvas->painter, point, RADIUS.goal, is_next ? GATE_COLOUR : 0xffffff,
                        progress->lap < contest->laps ? &ICON_LOOP : &ICON_FLAG);
        else
            paint_edged_dot(canvas, position, is_next ? RADIUS.next_gate : RADIUS.gate,
                            is_next ? GATE_COLOUR : 0xffffff, UI_DARK_INK);
    }
}

void map_paint_contest(const Canvas *canvas, const EventRun *run, const City *city)
{
    if (run->phase == EVENT_OFF)
        return;
    paint_goals(canvas, run);
    for (int i = 1; i < run->contest.racers; i++) {
        const RaceCar *rival = &run->contest.cars[i];
        paint_edged_dot(canvas, rival->car.pose.position, RADIUS.car, rival->colour, UI_INK);
    }
    bool is_red = fmod(FLASH_RATE * city_time(city), 1) < 0.5;
    list_each (car, city->traffic.cars)
        if (car->police && (car->has_siren_on || shows(canvas, car->car.pose.position)))
            paint_edged_dot(canvas, car->car.pose.position, RADIUS.car,
                            car->has_siren_on && is_red ? 0xff2818 : 0x2058f0, UI_INK);
}

void map_paint_bunnies(const Canvas *canvas, const BunnyRun *run)
{
    const Painter *painter = &canvas->painter;
    for (JobReach reach = 0; reach < JOB_REACH_COUNT && bunny_run_has_offers(run); reach++) {
        const Job *job = &run->offers[reach];
        vec2s point = map_point_within_rim(canvas, job->bunny.position);
        if (canvas->round.radius == 0) {
            map_paint_way(canvas, (Vec2[]){job->bunny.position, job->burrow.position}, 2,
                          colour_hex(JOB_COLOURS[reach]));
            paint_badge(painter, canvas_point(canvas, job->burrow.position), RADIUS.goal,
                        JOB_COLOURS[reach], &ICON_HOUSE);
        }
        paint_badge(painter, point, RADIUS.goal, JOB_COLOURS[reach], &ICON_BUNNY);
        paint_pips(painter, point, RADIUS.goal, (Medal)(MEDAL_BRONZE + reach));
    }
}
