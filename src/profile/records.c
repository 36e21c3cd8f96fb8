#include "profile/records.h"

#include <assert.h>
#include <inttypes.h>

#include "core/list.h"
#include "core/seed.h"
#include "profile/ghost_file.h"
#include "store/folders.h"
#include "store/ini_file.h"

#define TIME_KEY "seconds"
#define TITLE_KEY "title"
#define POINTS_KEY "points"
#define MAX_TITLE 60 // characters
#define MAX_LAP 1e9  // seconds
#define NO_LAP INFINITY

typedef struct {
    LapKey key;
    PoseTrack ghost;
    bool looked_up; // the file has been checked for a better one
} BestLap;

typedef struct {
    ScoreKey key;
    int points;
    bool looked_up;
} BestScore;

struct Records {
    Saver *saver;
    GQueue *notices;
    IniFile *file;     // NULL keeps them in memory only
    BestLap *laps;     // a list
    BestScore *scores; // a list
    bool has_warned;
};

typedef struct {
    LapKey key;
    char title[MAX_TITLE * 12 + 1]; // escaped: up to three characters for each of four bytes
} LapEdit;

typedef struct {
    LapKey key;
    PoseTrack ghost;
    const IniFile *file;
} GhostJob;

Records *records_new(Saver *saver, GQueue *notices)
{
    Records *records = g_new(Records, 1);
    *records = (Records){.saver = saver, .notices = notices};
    if (saver) {
        g_autofree char *path = data_path("records.ini");
        records->file = ini_file_new(path, RECORDS_VERSION, saver);
    }
    return records;
}

void records_free(Records *records)
{
    g_clear_pointer(&records->file, ini_file_free);
    list_each (lap, records->laps)
        pose_track_free(&lap->ghost);
    arrfree(records->laps);
    arrfree(records->scores);
    g_free(records);
}

// Takes over the name of a section. The coupe and clear weather add no ending.
static char *with_endings(char *section, VehicleKind vehicle, WeatherKind weather)
{
    GString *name = g_string_new(section);
    g_free(section);
    if (vehicle != VEHICLE_COUPE)
        g_string_append_printf(name, " %s", VEHICLES[vehicle].name);
    if (weather != WEATHER_CLEAR)
        g_string_append_printf(name, " %s", WEATHER_NAMES[weather]);
    return g_string_free(name, FALSE);
}

// A section's first word says what kind of record it holds, so other kinds can share the file.
static char *section_of(LapKey key)
{
    return with_endings(g_strdup_printf("lap %016" PRIx64 " %d", key.track, key.handling),
                        key.vehicle, key.weather);
}

static double read_time(Ini *ini, LapKey key)
{
    g_autofree char *section = section_of(key);
    const IniLine *line = ini_find(ini, section, TIME_KEY);
    if (!line)
        return NO_LAP;
    char *end = NULL;
    double seconds = g_ascii_strtod(line->value, &end);
    if (!*end && seconds > 0 && seconds < MAX_LAP)
        return seconds;
    ini_warn(ini, line, TIME_KEY " takes a time such as 62.5, not \"%.40s\"", line->value);
    return NO_LAP;
}

static BestLap *find_lap(Records *records, LapClass lap_class)
{
    list_each (lap, records->laps)
        if (lap->key.track == lap_class.track && lap->key.handling == lap_class.handling &&
            lap->key.vehicle == lap_class.vehicle && lap->key.weather == lap_class.weather)
            return lap;
    LapKey key = {.track = lap_class.track,
                  .handling = lap_class.handling,
                  .vehicle = lap_class.vehicle,
                  .weather = lap_class.weather,
                  .seconds = NO_LAP};
    arrput(records->laps, (BestLap){.key = key});
    return &arrlast(records->laps);
}

static void pass_on_warnings(Records *records, const Ini *ini)
{
    bool first_warning = !records->has_warned;
    for (const GList *warning = ini->warnings.head; first_warning && warning;
         warning = warning->next) {
        g_queue_push_tail(records->notices, g_strdup(warning->data));
        records->has_warned = true;
    }
}

static void look_up(Records *records, BestLap *lap)
{
    g_autoptr(Ini) ini = ini_file_load(records->file);
    double seconds = read_time(ini, lap->key);
    pass_on_warnings(records, ini);
    lap->looked_up = true;
    if (seconds >= lap->key.seconds)
        return;
    lap->key.seconds = seconds;
    pose_track_free(&lap->ghost);
    char *notice = ghost_file_read(lap->key, &lap->ghost);
    if (notice)
        g_queue_push_tail(records->notices, notice);
}

bool records_best_lap(Records *records, LapClass lap_class, double *seconds, PoseTrack *ghost)
{
    BestLap *lap = find_lap(records, lap_class);
    if (records->file && !lap->looked_up)
        look_up(records, lap);
    if (lap->key.seconds == NO_LAP)
        return false;
    *seconds = lap->key.seconds;
    if (ghost)
        *ghost = pose_track_copy(&lap->ghost);
    return true;
}

static void edit_lap(Ini *ini, const void *data)
{
    const LapEdit *edit = data;
    if (edit->key.seconds >= read_time(ini, edit->key))
        return;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *section = section_of(edit->key);
    ini_set(ini, section, TITLE_KEY, edit->title);
    ini_set(ini, section, TIME_KEY, g_ascii_dtostr(digits, sizeof digits, edit->key.seconds));
}

static char *write_ghost(void *data)
{
    g_autofree GhostJob *job = data;
    char *notice = job->ghost.poses ? ghost_file_write(job->key, &job->ghost) : NULL;
    pose_track_free(&job->ghost);
    return notice;
}

// A saved time only ever falls, so no other running game can need the ghost of a slower one.
static char *remove_beaten_ghosts(void *data)
{
    g_autofree GhostJob *job = data;
    g_autoptr(Ini) ini = ini_file_load(job->file);
    job->key.seconds = read_time(ini, job->key);
    if (job->key.seconds != NO_LAP && !ini_file_is_newer(job->file, ini))
        ghost_file_remove_slower(job->key);
    return NULL;
}

// The new ghost is written before the time, and the old one removed after it, so that a crash at
// any moment leaves a record with its ghost.
static void save_lap(Records *records, const BestLap *lap, const char *title)
{
    IniFile *file = records->file;
    GhostJob writing = {.key = lap->key, .ghost = pose_track_copy(&lap->ghost)};
    saver_run(records->saver, write_ghost, g_memdup2(&writing, sizeof writing));

    LapEdit edit = {.key = lap->key};
    g_autofree char *shortened =
        g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), MAX_TITLE));
    g_autofree char *escaped = g_uri_escape_string(shortened, " ", true);
    g_strlcpy(edit.title, escaped, sizeof edit.title);
    ini_file_edit(file, edit_lap, &edit, sizeof edit);

    GhostJob removal = {.key = lap->key, .file = file};
    saver_run(records->saver, remove_beaten_ghosts, g_memdup2(&removal, sizeof removal));
}

void records_offer_lap(Records *records, LapClass lap_class, const char *title, double seconds,
                       const PoseTrack *ghost)
{
    assert(seconds > 0 && seconds < MAX_LAP);
    BestLap *lap = find_lap(records, lap_class);
    if (seconds >= lap->key.seconds)
        return;
    lap->key.seconds = seconds;
    pose_track_free(&lap->ghost);
    if (ghost)
        lap->ghost = pose_track_copy(ghost);
    if (records->file)
        save_lap(records, lap, title);
}

static char *score_section(ScoreKey key)
{
    const char *kind = key.kind == SCORE_COMBO ? "combo" : "run";
    g_autofree char *world =
        key.in_real_town
            ? g_strdup_printf("town %s %016" PRIx64, kind, key.seed)
            : g_strdup_printf("%s %s", kind, seed_code((Seed){key.land, key.seed}).text);
    return with_endings(g_strdup_printf("%s %d %d%s%s", world, key.generator, key.rules,
                                        *key.town ? " " : "", key.town),
                        key.vehicle, key.weather);
}

static int read_score(Ini *ini, ScoreKey key)
{
    g_autofree char *section = score_section(key);
    const IniLine *line = ini_find(ini, section, POINTS_KEY);
    gint64 points = 0;
    if (line && !g_ascii_string_to_signed(line->value, 10, 0, G_MAXINT, &points, NULL))
        ini_warn(ini, line, POINTS_KEY " takes a whole number such as 1250, not \"%.40s\"",
                 line->value);
    return (int)points;
}

static BestScore *find_score(Records *records, ScoreKey key)
{
    list_each (best, records->scores)
        if (best->key.land == key.land && best->key.seed == key.seed &&
            best->key.generator == key.generator && best->key.rules == key.rules &&
            best->key.in_real_town == key.in_real_town && best->key.vehicle == key.vehicle &&
            best->key.kind == key.kind && best->key.weather == key.weather &&
            g_str_equal(best->key.town, key.town))
            return best;
    arrput(records->scores, ((BestScore){.key = key}));
    return &arrlast(records->scores);
}

int records_best_score(Records *records, ScoreKey key)
{
    BestScore *best = find_score(records, key);
    if (records->file && !best->looked_up) {
        g_autoptr(Ini) ini = ini_file_load(records->file);
        int saved = read_score(ini, key);
        pass_on_warnings(records, ini);
        best->points = MAX(best->points, saved);
        best->looked_up = true;
    }
    return best->points;
}

static void edit_score(Ini *ini, const void *data)
{
    const BestScore *best = data;
    if (best->points <= read_score(ini, best->key))
        return;
    g_autofree char *section = score_section(best->key);
    g_autofree char *digits = g_strdup_printf("%d", best->points);
    ini_set(ini, section, POINTS_KEY, digits);
}

void records_offer_score(Records *records, ScoreKey key, int points)
{
    BestScore *best = find_score(records, key);
    if (points <= best->points)
        return;
    best->points = points;
    if (records->file)
        ini_file_edit(records->file, edit_score, best, sizeof *best);
}
