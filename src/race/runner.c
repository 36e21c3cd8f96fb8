#include "race/runner.h"

#include "core/list.h"

static const struct {
    double cornering; // m/s²
    double change;    // m/s², slowing down and speeding up alike
    int blurs;        // passes that round off the corners of the plan
} PACE = {.cornering = 16, .change = 9, .blurs = 8};

// Twice round, so that a bend is felt across the start line too.
static void limit_change(double *speeds, int count, int way, double spacing)
{
    for (int i = 0; i < 2 * count; i++) {
        double before = speeds[(2 * count + way * i) % count];
        double *next = &speeds[(2 * count + way * (i + 1)) % count];
        *next = fmin(*next, sqrt(before * before + 2 * PACE.change * spacing));
    }
}

static void blur(double *speeds, int count)
{
    double before = speeds[count - 1], first = speeds[0];
    for (int i = 0; i < count; i++) {
        double here = speeds[i];
        speeds[i] = (before + here + (i + 1 < count ? speeds[i + 1] : first)) / 3;
        before = here;
    }
}

void runner_plan(Runner *runner, const Course *course)
{
    list_clear(runner->speeds);
    list_each (point, course->points) {
        double speed = sqrt(PACE.cornering / fabs(point->curvature));
        arrput(runner->speeds, clamp(speed, RUNNER_LEAST_SPEED, RUNNER_TOP_SPEED));
    }
    int count = (int)arrlen(runner->speeds);
    g_assert(count > 0);
    limit_change(runner->speeds, count, 1, course->spacing);
    limit_change(runner->speeds, count, -1, course->spacing);
    for (int pass = 0; pass < PACE.blurs; pass++)
        blur(runner->speeds, count);
}

void runner_free(Runner *runner)
{
    arrfree(runner->speeds);
}

void runner_step(Runner *runner, const Course *course)
{
    runner->share = fmod(runner->share + runner_speed(runner, course) * TICK / course->length, 1);
}

double runner_distance(const Runner *runner, const Course *course)
{
    return runner->share * course->length;
}

double runner_speed(const Runner *runner, const Course *course)
{
    if (!runner->by_curvature)
        return RUNNER_CONSTANT_SPEED;
    int count = (int)arrlen(course->points);
    g_assert(count > 0 && count == arrlen(runner->speeds));
    double steps = runner->share * count;
    int point = (int)steps;
    return lerp(runner->speeds[point % count], runner->speeds[(point + 1) % count], steps - point);
}
