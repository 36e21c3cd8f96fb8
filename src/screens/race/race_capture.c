#include "screens/race/race_capture.h"

#include "core/list.h"
#include "world/terrain.h"

// A car and a wall may both be touched in one tick.
static int struck_by_player(const Race *race)
{
    list_each (event, race->contest.events)
        if (event->kind == RACE_EVENT_CONTACT && (event->car == 0 || event->number == 0) &&
            race->contest.cars[event->car + event->number].impact.closing_speed >=
                race->contest.cars->impact.closing_speed)
            return event->car + event->number;
    return RECORDER_WALL;
}

void race_record(Recorder *recorder, const Race *race)
{
    const RaceCar *player = race->contest.cars;
    if (player->teleported || race->contest.phase == PHASE_COUNTDOWN) {
        recorder_cut(recorder);
        return;
    }
    ObservedCar cars[RECORDER_MAX_CARS];
    int count = 0;
    list_each (car, race->contest.cars) {
        if (recorder_in_range(&player->car, &car->car) && count < RECORDER_MAX_CARS)
            cars[count++] = (ObservedCar){
                .id = (int)(car - player),
                .body = car->kind,
                .colour = car->colour,
                .length = car->spec.length,
                .width = car->spec.width,
                .indicator = INDICATOR_OFF,
                .now = &car->car,
                .before = &car->car_before,
                .impact = car->impact,
                .has_sign = car == player,
                .touched = car->impact.hit || car->teleported,
            };
    }
    recorder_tick(recorder, contest_clock(&race->contest), cars, count, player->impact,
                  struck_by_player(race));
}

char *race_car_name(const void *race, int id)
{
    return g_strdup(((const Race *)race)->contest.cars[id].name);
}

// Each stretch of the course that passes through the area, at its mean width.
static void add_roads(Capture *capture, const Race *race)
{
    const CoursePoint *points = race->contest.course.points;
    size_t count = arrlenu(points), first = 0;
    while (first < count && aabb_distance(capture->area, points[first].position) == 0)
        first++;
    Vec2 *stretch = NULL;
    double widths = 0;
    for (size_t i = 0; i <= count && count > 0; i++) {
        const CoursePoint *point = &points[(first + i) % count];
        bool inside = aabb_distance(capture->area, point->position) == 0;
        if (inside) {
            arrput(stretch, point->position);
            widths += point->width;
        }
        if (inside && i < count)
            continue;
        if (arrlen(stretch) >= 2)
            capture_road(capture, stretch, round(widths / (double)arrlen(stretch)),
                         race->def.traffic > 0 ? 1 : 0);
        list_clear(stretch);
        widths = 0;
    }
    arrfree(stretch);
}

void race_capture_surroundings(Capture *capture, void *race)
{
    World *landscape = trackside_landscape(((Race *)race)->trackside);
    if (landscape)
        capture->terrain = world_surface(landscape);
    add_roads(capture, race);
    capture_solids(capture, race_solids(race, capture->area));
}
