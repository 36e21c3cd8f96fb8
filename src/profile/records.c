#include "profile/records.h"

#include <assert.h>
#include <inttypes.h>

#include "core/list.h"
#include "profile/ghost_file.h"
#include "store/folders.h"
#include "store/ini_file.h"

#define TIME_KEY "seconds"
#define TITLE_KEY "title"
#define SCORE_KEY "points"
#define LONGEST_TITLE 60 // characters
#define LONGEST_LAP 1e9  // seconds
#define NO_LAP INFINITY

typedef struct {
    GhostName name;
    PoseTrack ghost;
    bool looked_up; // the disk has been asked for a better one
} BestLap;

typedef struct {
    Contest contest;
    int points;
    bool looked_up;
} BestScore;

struct Records {
    IniFile *file;     // NULL keeps them in memory only
    BestLap *laps;     // a list
    BestScore *scores; // a list
    bool has_warned;
};

typedef struct {
    GhostName name;
    char title[LONGEST_TITLE * 12 + 1]; // escaped: up to three signs for each of four bytes
} LapEdit;

typedef struct {
    GhostName name;
    PoseTrack ghost;
    const IniFile *file;
} GhostJob;

Records *records_new(Saver *saver)
{
    Records *records = g_new0(Records, 1);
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

// A section's first word says what kind of record it holds, so other kinds can share the file.
static char *section_of(GhostName name)
{
    return g_strdup_printf("lap %016" PRIx64 " %d", name.track, name.handling);
}

static double read_time(Ini *ini, GhostName name)
{
    g_autofree char *section = section_of(name);
    const IniLine *line = ini_find(ini, section, TIME_KEY);
    if (!line)
        return NO_LAP;
    char *end = NULL;
    double seconds = g_ascii_strtod(line->value, &end);
    if (!*end && seconds > 0 && seconds < LONGEST_LAP)
        return seconds;
    ini_warn(ini, line, TIME_KEY " takes a time such as 62.5, not \"%.40s\"", line->value);
    return NO_LAP;
}

static BestLap *find_lap(Records *records, uint64_t track, int handling)
{
    list_each (lap, records->laps)
        if (lap->name.track == track && lap->name.handling == handling)
            return lap;
    arrput(records->laps, ((BestLap){.name = {track, handling, NO_LAP}}));
    return &arrlast(records->laps);
}

static void pass_on_warnings(Profile *profile, const Ini *ini)
{
    Records *records = profile->records;
    bool is_news = !records->has_warned;
    for (const GList *warning = ini->warnings.head; is_news && warning; warning = warning->next) {
        profile_add_notice(profile, warning->data);
        records->has_warned = true;
    }
}

static void look_up(Profile *profile, BestLap *lap)
{
    g_autoptr(Ini) ini = ini_file_load(profile->records->file);
    double seconds = read_time(ini, lap->name);
    pass_on_warnings(profile, ini);
    lap->looked_up = true;
    if (seconds >= lap->name.seconds)
        return;
    lap->name.seconds = seconds;
    pose_track_free(&lap->ghost);
    g_autofree char *notice = ghost_file_read(lap->name, &lap->ghost);
    if (notice)
        profile_add_notice(profile, notice);
}

bool records_best_lap(Profile *profile, uint64_t track, int handling, double *seconds,
                      PoseTrack *ghost)
{
    BestLap *lap = find_lap(profile->records, track, handling);
    if (profile->records->file && !lap->looked_up)
        look_up(profile, lap);
    if (lap->name.seconds == NO_LAP)
        return false;
    *seconds = lap->name.seconds;
    if (ghost)
        *ghost = pose_track_copy(&lap->ghost);
    return true;
}

static void edit_lap(Ini *ini, const void *data)
{
    const LapEdit *edit = data;
    if (edit->name.seconds >= read_time(ini, edit->name))
        return;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *section = section_of(edit->name);
    ini_set(ini, section, TITLE_KEY, edit->title);
    ini_set(ini, section, TIME_KEY, g_ascii_dtostr(digits, sizeof digits, edit->name.seconds));
}

static char *write_ghost(void *data)
{
    g_autofree GhostJob *job = data;
    char *notice = job->ghost.poses ? ghost_file_write(job->name, &job->ghost) : NULL;
    pose_track_free(&job->ghost);
    return notice;
}

// A saved time only ever falls, so no other running game can need the ghost of a slower one.
static char *remove_beaten_ghosts(void *data)
{
    g_autofree GhostJob *job = data;
    g_autoptr(Ini) ini = ini_file_load(job->file);
    job->name.seconds = read_time(ini, job->name);
    if (job->name.seconds != NO_LAP && !ini_file_is_newer(job->file, ini))
        ghost_file_remove_slower(job->name);
    return NULL;
}

// The new ghost is written before the time, and the old one removed after it, so that a crash at
// any moment leaves a record with its ghost.
static void save_lap(Profile *profile, const BestLap *lap, const char *title)
{
    IniFile *file = profile->records->file;
    GhostJob writing = {lap->name, pose_track_copy(&lap->ghost)};
    saver_run(profile->saver, write_ghost, g_memdup2(&writing, sizeof writing));

    LapEdit edit = {lap->name};
    g_autofree char *shortened =
        g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_TITLE));
    g_autofree char *escaped = g_uri_escape_string(shortened, " ", true);
    g_strlcpy(edit.title, escaped, sizeof edit.title);
    ini_file_edit(file, edit_lap, &edit, sizeof edit);

    GhostJob removal = {lap->name, .file = file};
    saver_run(profile->saver, remove_beaten_ghosts, g_memdup2(&removal, sizeof removal));
}

void records_offer_lap(Profile *profile, uint64_t track, int handling, const char *title,
                       double seconds, const PoseTrack *ghost)
{
    assert(seconds > 0 && seconds < LONGEST_LAP);
    BestLap *lap = find_lap(profile->records, track, handling);
    if (seconds >= lap->name.seconds)
        return;
    lap->name.seconds = seconds;
    pose_track_free(&lap->ghost);
    if (ghost)
        lap->ghost = pose_track_copy(ghost);
    if (profile->records->file)
        save_lap(profile, lap, title);
}

static char *contest_section(Contest contest)
{
    return g_strdup_printf("run %" PRIu64 " %d %d", contest.seed, contest.generator, contest.rules);
}

static int read_score(Ini *ini, Contest contest)
{
    g_autofree char *section = contest_section(contest);
    const IniLine *line = ini_find(ini, section, SCORE_KEY);
    gint64 points = 0;
    if (line && !g_ascii_string_to_signed(line->value, 10, 0, G_MAXINT, &points, NULL))
        ini_warn(ini, line, SCORE_KEY " takes a whole number such as 1250, not \"%.40s\"",
                 line->value);
    return (int)points;
}

static BestScore *find_score(Records *records, Contest contest)
{
    list_each (best, records->scores)
        if (best->contest.seed == contest.seed && best->contest.generator == contest.generator &&
            best->contest.rules == contest.rules)
            return best;
    arrput(records->scores, ((BestScore){.contest = contest}));
    return &arrlast(records->scores);
}

int records_best_score(Profile *profile, Contest contest)
{
    BestScore *best = find_score(profile->records, contest);
    if (profile->records->file && !best->looked_up) {
        g_autoptr(Ini) ini = ini_file_load(profile->records->file);
        int saved = read_score(ini, contest);
        pass_on_warnings(profile, ini);
        best->points = MAX(best->points, saved);
        best->looked_up = true;
    }
    return best->points;
}

static void edit_score(Ini *ini, const void *data)
{
    const BestScore *best = data;
    if (best->points <= read_score(ini, best->contest))
        return;
    g_autofree char *section = contest_section(best->contest);
    g_autofree char *digits = g_strdup_printf("%d", best->points);
    ini_set(ini, section, SCORE_KEY, digits);
}

void records_offer_score(Profile *profile, Contest contest, int points)
{
    BestScore *best = find_score(profile->records, contest);
    if (points <= best->points)
        return;
    best->points = points;
    if (profile->records->file)
        ini_file_edit(profile->records->file, edit_score, best, sizeof *best);
}
