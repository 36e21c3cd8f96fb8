#include "accident/scene_report.h"

#include "core/list.h"
#include "core/text.h"

static const double KMH_PER_MPS = 3.6;

static const char *car_name(const Scene *scene, int car)
{
    return car == STRUCK_SOLID ? SCENE_BUILDING_NAME : scene->cars[car].name;
}

double scene_report_round(double value, int places)
{
    double scale = pow(10, places);
    return round(value * scale) / scale + 0.0;
}

double scene_report_stopping(const EmergencyStop *stop)
{
    return scene_report_round(stop->thinking, 1) + scene_report_round(stop->braking, 1);
}

static double rounded(double value)
{
    return scene_report_round(value, 3);
}

static json_t *names_json(const Scene *scene, const int cars[2])
{
    return json_pack("[ss]", car_name(scene, cars[0]), car_name(scene, cars[1]));
}

static json_t *collision_json(const Scene *scene, const Collision *collision)
{
    const char *solid = collision->cars[1] == STRUCK_SOLID ? SOLID_NAMES[collision->solid] : NULL;
    return json_pack("{sf sf sf so s[ff] s[ff] ss?}", "time", rounded(collision->time), "x",
                     rounded(collision->point.x), "z", rounded(collision->point.z), "cars",
                     names_json(scene, collision->cars), "speeds", rounded(collision->speeds[0]),
                     rounded(collision->speeds[1]), "delta_v", rounded(collision->delta_v[0]),
                     rounded(collision->delta_v[1]), "solid", solid);
}

static json_t *closest_json(const Scene *scene, const ClosestApproach *closest)
{
    if (!closest->exists)
        return json_null();
    return json_pack("{sf sf so}", "gap", rounded(closest->gap), "time", rounded(closest->time),
                     "cars", names_json(scene, closest->cars));
}

static json_t *stops_json(const Scene *scene, const Playback *playback)
{
    json_t *stops = json_array();
    for (int car = 0; car < arrlen(scene->cars); car++) {
        const EmergencyStop *stop = playback_stop(playback, car);
        if (stop)
            json_array_append_new(stops,
                                  json_pack("{ss sf sf sf}", "car", scene->cars[car].name,
                                            "thinking", rounded(stop->thinking), "braking",
                                            rounded(stop->braking), "speed", rounded(stop->speed)));
    }
    return stops;
}

// In m/s, of the faster of the two in a car's first collision. It must have one.
static double hit_speed(const Playback *playback, int car)
{
    const Collision *hit = playback_first_collision(playback, car);
    return fmax(hit->speeds[0], hit->speeds[1]);
}

static json_t *thrown_json(const Scene *scene, const Playback *playback)
{
    json_t *people = json_array();
    for (int car = 0; car < arrlen(scene->cars); car++)
        if (playback_thrown(playback, car) >= 0)
            json_array_append_new(people,
                                  json_pack("{ss sf sf}", "car", scene->cars[car].name, "speed",
                                            rounded(hit_speed(playback, car)), "distance",
                                            rounded(playback_thrown(playback, car))));
    return people;
}

json_t *scene_report_json(const Scene *scene, const Playback *playback)
{
    json_t *collisions = json_array();
    list_each (collision, playback->collisions)
        json_array_append_new(collisions, collision_json(scene, collision));
    return json_pack("{ss sf so so so so}", "title", scene->title, "duration",
                     rounded(playback->duration), "collisions", collisions, "closest",
                     closest_json(scene, &playback->closest), "stops", stops_json(scene, playback),
                     "thrown", thrown_json(scene, playback));
}

// With a point for its decimals, whatever the locale.
static void append_number(GString *text, int width, int places, double value, const char *after)
{
    g_autofree char *format = g_strdup_printf("%%.%df", places);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, format, scene_report_round(value, places));
    g_string_append_printf(text, "%*s%s", width, digits, after);
}

static void append_speed(GString *text, double speed)
{
    append_number(text, 7, 1, speed, " m/s");
    g_string_append_c(text, ' ');
    append_number(text, 4, 0, speed * KMH_PER_MPS, " km/h");
}

// A line for each of the two. Names come last, so that none can push a column out of line.
static void append_collision(GString *text, const Scene *scene, const Collision *collision)
{
    size_t start = text->len;
    append_number(text, 7, 2, collision->time, " s ");
    append_number(text, 9, 1, collision->point.x, " ");
    append_number(text, 9, 1, collision->point.z, "");
    int indent = (int)(text->len - start);
    for (int i = 0; i < 2; i++) {
        g_string_append_printf(text, "%*s", i * indent, "");
        append_speed(text, collision->speeds[i]);
        append_speed(text, collision->delta_v[i]);
        int car = collision->cars[i];
        g_string_append_printf(text, "   %s\n",
                               car == STRUCK_SOLID ? SOLID_NAMES[collision->solid]
                                                   : scene->cars[car].name);
    }
}

static void append_stop(GString *text, const char *name, const EmergencyStop *stop)
{
    g_string_append_printf(text, "%s needs ", name);
    append_number(text, 0, 1, scene_report_stopping(stop), " m to stop: ");
    append_number(text, 0, 1, stop->thinking, " m thinking, and ");
    append_number(text, 0, 1, stop->braking, " m braking from ");
    append_number(text, 0, 0, stop->speed * KMH_PER_MPS, " km/h\n");
}

static void append_stops_and_throws(GString *text, const Scene *scene, const Playback *playback)
{
    size_t start = text->len;
    for (int car = 0; car < arrlen(scene->cars); car++) {
        if (playback_stop(playback, car))
            append_stop(text, scene->cars[car].name, playback_stop(playback, car));
        if (playback_thrown(playback, car) < 0)
            continue;
        g_string_append_printf(text, "%s is thrown ", scene->cars[car].name);
        append_number(text, 0, 1, playback_thrown(playback, car), " m by an impact at ");
        append_number(text, 0, 0, hit_speed(playback, car) * KMH_PER_MPS, " km/h\n");
    }
    if (text->len > start)
        g_string_insert_c(text, (gssize)start, '\n');
}

char *scene_report_text(const Scene *scene, const Playback *playback)
{
    GString *text = g_string_new(NULL);
    int count = arrlen(playback->collisions);
    g_string_printf(text, "%s: ", *scene->title ? scene->title : "Untitled");
    if (count == 0)
        g_string_append(text, "no collision in ");
    else
        g_string_append_printf(text, "%d collision%s in ", count, text_plural(count));
    append_number(text, 0, 2, playback->duration, " s\n");

    if (count > 0)
        g_string_append_printf(text, "\n%9s%10s%10s%21s%21s   %s\n", "Time", "x", "z", "Speed",
                               "Delta-V", "Car");
    list_each (collision, playback->collisions)
        append_collision(text, scene, collision);

    append_stops_and_throws(text, scene, playback);

    const ClosestApproach *closest = &playback->closest;
    if (closest->exists && (count == 0 || closest->gap > 0)) {
        g_string_append(text, "\nClosest gap: ");
        append_number(text, 0, 2, closest->gap, " m at ");
        append_number(text, 0, 2, closest->time, " s, ");
        g_string_append_printf(text, "between %s and %s\n", car_name(scene, closest->cars[0]),
                               car_name(scene, closest->cars[1]));
    }
    return g_string_free(text, FALSE);
}
