#include "racing/ai/ai_driver.h"

static const struct {
    double look_ahead;   // seconds
    double rejoin_speed; // m/s
} FOLLOWING = {.look_ahead = 0.3, .rejoin_speed = 10};

static const struct {
    double slope;    // metres sideways for each metre forwards
    double max_rate; // m/s sideways
    double min_rate; // the same, so that a car can pull out from rest
} MERGING = {.slope = 0.4, .max_rate = 3, .min_rate = 1.5};

DriverSpec ai_driver_spec(AiSkill skill)
{
    DriverSpec spec = DRIVER_SPEC_DEFAULT;
    spec.pace = skill.pace;
    spec.boost = skill.boost;
    spec.look_ahead = FOLLOWING.look_ahead;
    spec.rejoin_speed = FOLLOWING.rejoin_speed;
    return spec;
}

AiDriver ai_driver_new(AiSkill skill, const DrivingLine *lines, LineKind line,
                       CourseLocation location)
{
    LinePoint here = driving_line_at(&lines[line], location.distance);
    AiDriver ai = {
        .spec = ai_driver_spec(skill),
        .top_speed = skill.top_speed,
        .agility = 1,
        .line = line,
        .overrides = {.offset = lines[line].direction * (location.offset - here.offset),
                      .speed_limit = skill.top_speed},
    };
    driver_change_path(&ai.driver, here.progress);
    return ai;
}

void ai_driver_set_skill(AiDriver *ai, AiSkill skill)
{
    ai->spec.pace = skill.pace;
    ai->spec.boost = skill.boost;
    ai->top_speed = skill.top_speed;
}

double ai_merge_rate(double agility, double speed)
{
    return agility * clamp(MERGING.slope * fabs(speed), MERGING.min_rate, MERGING.max_rate);
}

// The line may swing out faster than the offset fades, and the two together must fit the road.
static double clamp_to_road(const Course *course, const DrivingLine *line, double distance,
                            double offset)
{
    double room = driving_line_max_offset(course_at(course, distance).width, &line->car);
    double used = line->direction * driving_line_at(line, distance).offset;
    return clamp(offset, fmin(0, -room - used), fmax(0, room - used));
}

void ai_driver_set_tactic(AiDriver *ai, Tactic tactic, const Course *course,
                          const DrivingLine *lines, const Car *car, CourseLocation location)
{
    const DrivingLine *line = &lines[tactic.line];
    if (tactic.line != ai->line) {
        LinePoint here = driving_line_at(line, location.distance);
        ai->line = tactic.line;
        ai->overrides.offset = location.offset - here.offset;
        driver_change_path(&ai->driver, here.progress);
    }
    double aim = location.distance + line->direction * ai->spec.look_ahead * car_speed(car);
    ai->overrides.offset = clamp_to_road(course, line, aim, ai->overrides.offset);
    ai->overrides.speed_limit = fmin(ai->top_speed, tactic.speed_limit);
}

CarControls ai_driver_step(AiDriver *ai, const DrivingLine *lines, const Car *car)
{
    ai->overrides.offset =
        approach(ai->overrides.offset, 0, ai_merge_rate(ai->agility, car_speed(car)) * TICK);
    return driver_step_overridden(&ai->driver, &ai->spec, &lines[ai->line].path, car,
                                  &lines[ai->line].car, ai->overrides);
}
