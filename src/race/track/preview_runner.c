#include "race/track/preview_runner.h"

#include "core/list.h"

static const struct {
    double cornering;    // m/s²
    double acceleration; // m/s², slowing down and speeding up alike
    int blurs;           // passes that round off the corners of the plan
} PACE = {.cornering = 16, .acceleration = 9, .blurs = 8};

// Goes round twice, so that the limit carries across the start line.
static void limit_acceleration(double *speeds, int count, int direction, double spacing)
{
    for (int i = 0; i < 2 * count; i++) {
        double before = speeds[loop_index(direction * i, count)];
        double *next = &speeds[loop_index(direction * (i + 1), count)];
        *next = fmin(*next, sqrt(before * before + 2 * PACE.acceleration * spacing));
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

void preview_runner_plan(PreviewRunner *runner, const Course *course)
{
    list_clear(runner->speeds);
    list_each (point, course->points) {
        double speed = sqrt(PACE.cornering / fabs(point->curvature));
        arrput(runner->speeds, clamp(speed, RUNNER_MIN_SPEED, RUNNER_MAX_SPEED));
    }
    int count = (int)arrlen(runner->speeds);
    g_assert(count > 0);
    limit_acceleration(runner->speeds, count, 1, course->spacing);
    limit_acceleration(runner->speeds, count, -1, course->spacing);
    for (int pass = 0; pass < PACE.blurs; pass++)
        blur(runner->speeds, count);
}

void preview_runner_free(PreviewRunner *runner)
{
    arrfree(runner->speeds);
}

void preview_runner_step(PreviewRunner *runner, const Course *course)
{
    runner->lap_fraction = fmod(
        runner->lap_fraction + preview_runner_speed(runner, course) * TICK / course->length, 1);
}

double preview_runner_distance(const PreviewRunner *runner, const Course *course)
{
    return runner->lap_fraction * course->length;
}

double preview_runner_speed(const PreviewRunner *runner, const Course *course)
{
    if (!runner->by_curvature)
        return RUNNER_CONSTANT_SPEED;
    int count = (int)arrlen(course->points);
    g_assert(count > 0 && count == arrlen(runner->speeds));
    double steps = runner->lap_fraction * count;
    int point = (int)steps;
    return lerp(runner->speeds[point % count], runner->speeds[(point + 1) % count], steps - point);
}
