#include "screens/city/drive_log.h"

#include "screens/city/events/event_progress.h"

static const struct {
    double visit;    // metres of driving that make a visit
    double picture;  // metres after which its picture is out of date
    double interval; // seconds between entries, and so the most that a crash loses
} LOGGING = {.visit = 20, .picture = 150, .interval = 30};

static void note_visit(const Screen *level, const City *city, const char *path)
{
    const Car *car =
        city->car.airborne || city->ticks_in_water > 0 ? &city->last_on_road : &city->car;
    g_autofree char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_autofree char *title = g_strdup(level->title);
    if (!path)
        *title = g_ascii_toupper(*title);
    logbook_note_visit(level->shell->profile->logbook, world_venue(city->world),
                       (Visit){.title = title,
                               .time = level->shell->now / G_USEC_PER_SEC,
                               .pose = car->pose,
                               .height = car->y,
                               .path = absolute,
                               .keeps_left = world_source(city->world)->keeps_left});
}

void drive_log_step(DriveLog *log, Screen *level, const City *city, const char *path)
{
    log->driven += car_ground_speed(&city->car) * TICK;
    log->since_noted += TICK;
    if (log->driven - log->portrayed > (log->portrayed > 0 ? LOGGING.picture : LOGGING.visit)) {
        log->portrayed = log->driven;
        level->venue = world_venue(city->world);
        level->is_visiting = level->picture_is_due = true;
    }
    if (log->driven - log->noted > LOGGING.visit &&
        (log->noted == 0 || log->since_noted > LOGGING.interval)) {
        log->noted = log->driven;
        log->since_noted = 0;
        note_visit(level, city, path);
    }
}

void drive_log_end(const DriveLog *log, const Screen *level, const City *city, const char *path)
{
    if (log->noted == 0)
        return;
    note_visit(level, city, path);
    shell_offer_drive(level->shell,
                      logbook_find(level->shell->profile->logbook, world_venue(city->world)));
}
