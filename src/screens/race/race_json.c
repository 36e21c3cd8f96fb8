#include "screens/race/race_json.h"

#include "core/list.h"
#include "screens/shared/driving.h"

static const char *const PHASES[] = {"countdown", "racing", "finished"};
static const char *const KNOCKS[] = {NULL, "sliding", "stalled"};

static json_t *time_or_null(double seconds)
{
    return seconds > 0 ? json_real(seconds) : json_null();
}

static json_t *describe_car(const Race *race, const RaceCar *car)
{
    const LapProgress *progress = &car->progress;
    json_t *state = driving_describe_car(car->name, &car->car, &race->spec);
    if (car->role != ROLE_TRAFFIC)
        json_object_update_new(
            state, json_pack("{s:i, s:i, s:f, s:o, s:o, s:b, s:b, s:s?}", "position", car->position,
                             "lap", progress->lap, "distance", progress->distance, "best_lap",
                             time_or_null(progress->best.time), "finish_time",
                             time_or_null(progress->finish_time), "wrong_way", progress->wrong_way,
                             "missed", progress->missed, "knock", KNOCKS[car->knockback]));
    return state;
}

json_t *race_state(const Race *race, const Camera *camera, const RaceMarks *marks,
                   bool shows_results)
{
    json_t *cars = json_array();
    list_each (car, race->cars)
        json_array_append_new(cars, describe_car(race, car));
    json_t *summary =
        json_pack("{s:s, s:f, s:s, s:i, s:s, s:f, s:o, s:b, s:s?}", "title", marks->title, "length",
                  race->course.length, "rules", race->def.rules == RULES_DUEL ? "duel" : "circuit",
                  "laps", race->def.laps, "phase", PHASES[race->phase], "clock", race_time(race),
                  "record", time_or_null(marks->record), "ghost", marks->ghost.poses != NULL,
                  "winner", shows_results ? race_car_at_position(race, 1)->name : NULL);
    return json_pack("{s:s, s:b, s:o, s:o, s:o}", "level", "race", "autopilot", race->on_autopilot,
                     "race", summary, "camera", driving_describe_camera(camera), "cars", cars);
}
