#include "race/report.h"

#include "core/text.h"
#include "race/forecast.h"

static Race *run_race(const Track *track, RaceDef def)
{
    def.autopilot = true;
    Race *race = race_new(track, def);
    race_run_to_end(race);
    return race;
}

static const char *direction_of(const Race *race)
{
    return course_direction_name(course_direction(&race->contest.course));
}

// To the millisecond, and null for one that was never set.
static json_t *time_json(double seconds, bool set)
{
    return set ? json_real(round(seconds * 1000) / 1000) : json_null();
}

static json_t *result_json(const RaceCar *car)
{
    const LapProgress *progress = &car->progress;
    return json_pack("{ss sb so so so si ss}", "name", car->name, "finished", progress->finished,
                     "time", time_json(progress->finish_time, progress->finished), "best_lap",
                     time_json(progress->best.time, progress->best.time > 0), "off_road_time",
                     time_json(car->off_road_time, true), "resets", car->resets, "strength",
                     race_strength_name(car->strength));
}

json_t *race_report_json(const Track *track, RaceDef def)
{
    Race *race = run_race(track, def);
    json_t *results = json_array();
    for (int position = 1; position <= race->contest.racers; position++)
        json_array_append_new(results,
                              result_json(contest_car_at_position(&race->contest, position)));
    json_t *report =
        json_pack("{ss sf ss si ss so}", "title", track->title, "length",
                  round(race->contest.course.length * 10) / 10, "direction", direction_of(race),
                  "laps", def.laps, "weather", WEATHER_NAMES[def.weather], "results", results);
    race_free(race);
    return report;
}

// Prints integers, so that the locale cannot change the decimal mark.
static void append_time(GString *text, double seconds)
{
    long thousandths = lround(seconds * 1000);
    if (thousandths == 0)
        g_string_append_printf(text, "%12s", "-");
    else
        g_string_append_printf(text, "%5ld:%02ld.%03ld", thousandths / 60000,
                               thousandths / 1000 % 60, thousandths % 1000);
}

char *race_report_text(const Track *track, RaceDef def)
{
    Race *race = run_race(track, def);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s: %.0f m, %s, %d lap%s%s%s\n\n", track->title,
                    race->contest.course.length, direction_of(race), def.laps,
                    text_plural(def.laps), def.weather == WEATHER_CLEAR ? "" : ", in ",
                    def.weather == WEATHER_CLEAR ? "" : WEATHER_NAMES[def.weather]);
    g_string_append_printf(text, "   %-8s%-8s%12s%12s%12s%8s\n", "Car", "Strength", "Time",
                           "Best lap", "Off road", "Resets");
    for (int position = 1; position <= race->contest.racers; position++) {
        const RaceCar *car = contest_car_at_position(&race->contest, position);
        g_string_append_printf(text, "%d  %-8s%-8s", position, car->name,
                               race_strength_name(car->strength));
        append_time(text, car->progress.finish_time);
        append_time(text, car->progress.best.time);
        append_time(text, car->off_road_time);
        g_string_append_printf(text, "%8d%s\n", car->resets,
                               car->progress.finished ? "" : "  did not finish");
    }
    race_free(race);
    return g_string_free(text, FALSE);
}
