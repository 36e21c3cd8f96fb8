#include "race/flying_lap.h"

#include "racing/contest.h"
#include "racing/pace.h"

#define RUN_UP 400.0 // metres

typedef struct {
    const DrivingLine *line;
    DriverSpec spec;
    Driver driver;
    Car car;
} Hotlapper;

static Hotlapper hotlapper_new(const Contest *contest)
{
    const DrivingLine *line = &contest->lines[LINE_RACING];
    Hotlapper self = {line, ai_driver_spec(PACE_BEST), .car.pose = path_pose(&line->path, -RUN_UP)};
    driver_change_path(&self.driver, -RUN_UP);
    return self;
}

// Returns the seconds that it took, or INFINITY. Unless `trace` is NULL, each tick adds to it.
static double drive_to(Hotlapper *self, double progress, Car **trace)
{
    const DrivingLine *line = self->line;
    double limit = contest_time_limit(progress - self->driver.progress);
    for (long tick = 0; (double)tick * TICK < limit; tick++) {
        CarControls controls =
            driver_step(&self->driver, &self->spec, &line->path, &self->car, &line->car);
        if (self->driver.progress >= progress)
            return (double)tick * TICK;
        if (trace)
            arrput(*trace, self->car);
        car_step(&self->car, &line->car, controls, SURFACE_ROAD);
    }
    return INFINITY;
}

double flying_lap_time(const Contest *contest)
{
    Hotlapper self = hotlapper_new(contest);
    double length = path_length(&self.line->path);
    drive_to(&self, 0, NULL);
    return fmin(drive_to(&self, length, NULL), contest_time_limit(length));
}

Car *flying_lap_run_up(const Contest *contest)
{
    const ptrdiff_t wanted = RACE_COUNTDOWN * TICKS_PER_SECOND + 1;
    Hotlapper self = hotlapper_new(contest);
    Car *trace = NULL;
    if (isinf(drive_to(&self, 0, &trace)) || arrlen(trace) < wanted) {
        arrfree(trace);
        return NULL;
    }
    size_t earlier = (size_t)(arrlen(trace) - wanted);
    arrdeln(trace, 0, earlier);
    return trace;
}
