#include "profile/logbook.h"

#include <inttypes.h>
#include <string.h>

#include "core/list.h"
#include "core/text.h"
#include "store/folders.h"
#include "store/ini_file.h"

#define GRANTS_SECTION "granted"
#define MAX_NAME 80    // characters
#define MAX_FIGURE 1e9 // of any measure
#define MAX_TIME 1e11  // seconds since 1970
#define MAX_HEIGHT 1e4 // metres

static const char *const VENUE_WORDS[] = {
    [VENUE_SEED] = "world", [VENUE_REAL_TOWN] = "town", [VENUE_CIRCUITS] = "circuits"};

static const char *const MEASURE_KEYS[MEASURE_COUNT] = {
    [MEASURE_SECONDS] = "seconds", [MEASURE_POINTS] = "points", [MEASURE_METRES] = "metres",
    [MEASURE_SPEED] = "speed",     [MEASURE_FOUND] = "found",
};

struct Logbook {
    IniFile *file;            // NULL keeps it in memory only
    GHashTable *venues;       // by `venue_name`
    GHashTable *grants;       // a set of interned names
    int medals, track_medals; // from worlds, and from tracks
    bool has_results;
};

typedef struct {
    VenueKey key;
    LogResult result;
} ResultEdit;

typedef struct {
    VenueKey key;
    Visit visit;
} VisitEdit;

char *venue_name(VenueKey key)
{
    const char *word = VENUE_WORDS[key.kind];
    if (key.kind == VENUE_REAL_TOWN)
        return g_strdup_printf("%s %016" PRIx64, word, key.seed.number);
    return g_strjoin(" ", word, key.kind == VENUE_SEED ? seed_code(key.seed).text : NULL, NULL);
}

const Venue *logbook_find(const Logbook *logbook, VenueKey key)
{
    g_autofree char *name = venue_name(key);
    return g_hash_table_lookup(logbook->venues, name);
}

static Venue *find_or_add(Logbook *logbook, VenueKey key)
{
    Venue *venue = (Venue *)logbook_find(logbook, key);
    if (!venue) {
        venue = g_new(Venue, 1);
        *venue = (Venue){.key = key, .visit.title = ""};
        g_hash_table_insert(logbook->venues, venue_name(key), venue);
    }
    return venue;
}

static LogResult *find_result(const Venue *venue, const char *id)
{
    list_each (result, venue->results)
        if (g_str_equal(result->id, id))
            return result;
    return NULL;
}

const LogResult *logbook_result(const Logbook *logbook, VenueKey key, const char *id)
{
    const Venue *venue = logbook_find(logbook, key);
    return venue ? find_result(venue, id) : NULL;
}

static int medals_of(LogResult result)
{
    return result.measure == MEASURE_FOUND ? result.medal != MEDAL_NONE : (int)result.medal;
}

static bool beats(LogResult result, LogResult old)
{
    return old.best == 0 || old.measure != result.measure || old.route != result.route ||
           (result.measure == MEASURE_SECONDS ? result.best < old.best : result.best > old.best);
}

static LogResult merged(LogResult result, LogResult old)
{
    result.best = beats(result, old) ? result.best : old.best;
    result.medal = MAX(result.medal, old.medal);
    return result;
}

static void keep_result(Logbook *logbook, Venue *venue, LogResult result)
{
    LogResult *old = find_result(venue, result.id);
    *(venue->key.kind == VENUE_CIRCUITS ? &logbook->track_medals : &logbook->medals) +=
        medals_of(result) - (old ? medals_of(*old) : 0);
    logbook->has_results = true;
    if (old)
        *old = result;
    else
        arrput(venue->results, result);
}

// One line of a bounded length.
static const char *intern_name(const char *text)
{
    g_autofree char *line = text_sanitise(text);
    g_autofree char *cut = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), MAX_NAME));
    return text_intern(cut);
}

// ---- Reading

// 0 if it is missing or bad.
static double read_number(Ini *ini, const char *section, const char *key, double low, double high)
{
    const IniLine *line = ini_find(ini, section, key);
    if (!line)
        return 0;
    char *end = NULL;
    double number = g_ascii_strtod(line->value, &end);
    if (!*end && end > line->value && number >= low && number <= high)
        return number;
    ini_warn(ini, line, "%s takes a number from %.0f to %.0f, not \"%.40s\"", key, low, high,
             line->value);
    return 0;
}

// Empty if it is missing. The caller frees it.
static char *read_text(const Ini *ini, const char *section, const char *key)
{
    const IniLine *line = ini_find(ini, section, key);
    char *text = line ? g_uri_unescape_string(line->value, NULL) : NULL;
    return text ? text : g_strdup(line ? line->value : "");
}

static Medal read_medal(Ini *ini, const char *section)
{
    const IniLine *line = ini_find(ini, section, "medal");
    for (Medal medal = MEDAL_BRONZE; line && medal < MEDAL_COUNT; medal++)
        if (g_ascii_strcasecmp(line->value, MEDAL_NAMES[medal]) == 0)
            return medal;
    if (line)
        ini_warn(ini, line, "medal takes bronze, silver or gold, not \"%.40s\"", line->value);
    return MEDAL_NONE;
}

// Without its id. A medal stands even if its figure is lost.
static LogResult read_result(Ini *ini, const char *section)
{
    g_autofree char *name = read_text(ini, section, "name");
    LogResult result = {.name = intern_name(name), .medal = read_medal(ini, section)};
    g_autofree char *route = read_text(ini, section, "route");
    result.route = g_ascii_strtoull(route, NULL, 16);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (ini_find(ini, section, MEASURE_KEYS[measure])) {
            result.measure = measure;
            result.best = read_number(ini, section, MEASURE_KEYS[measure], 0, MAX_FIGURE);
        }
    }
    return result;
}

static Visit read_visit(Ini *ini, const char *section)
{
    g_autofree char *title = read_text(ini, section, "title");
    g_autofree char *path = read_text(ini, section, "file");
    g_autofree char *side = read_text(ini, section, "side");
    Visit visit = {.title = intern_name(title),
                   .path = g_path_is_absolute(path) ? text_intern(path) : NULL,
                   .keeps_left = g_ascii_strcasecmp(side, "left") == 0};
    visit.time = (int64_t)read_number(ini, section, "visited", 0, MAX_TIME);
    visit.pose.position.x = read_number(ini, section, "x", -MAX_COORDINATE, MAX_COORDINATE);
    visit.pose.position.z = read_number(ini, section, "z", -MAX_COORDINATE, MAX_COORDINATE);
    visit.pose.heading = radians(read_number(ini, section, "heading", -360, 360));
    visit.height = read_number(ini, section, "y", -MAX_HEIGHT, MAX_HEIGHT);
    return visit;
}

// A section's name comes with underscores for its spaces and hyphens. `id` gets the result's, which
// is empty in a venue's own section. False for a section of any other kind.
static bool parse_section(const char *section, VenueKey *key, char **id)
{
    bool is_circuits = g_str_has_prefix(section, VENUE_WORDS[VENUE_CIRCUITS]);
    guint key_words = is_circuits ? 1 : 2;
    g_auto(GStrv) words = g_strsplit(section, "_", (int)key_words + 1);
    if (g_strv_length(words) < key_words)
        return false;
    *id = g_strdelimit(g_strdup(words[key_words] ? words[key_words] : ""), "_", '-');
    *key = (VenueKey){0};
    while (key->kind < VENUE_CIRCUITS && !g_str_equal(words[0], VENUE_WORDS[key->kind]))
        key->kind++;
    if (key->kind == VENUE_SEED)
        return seed_is_number(words[1]) && seed_parse_in(LAND_CLASSIC, words[1], &key->seed, NULL);
    if (key->kind == VENUE_REAL_TOWN)
        return g_ascii_string_to_unsigned(words[1], 16, 0, UINT64_MAX, &key->seed.number, NULL);
    return g_str_equal(words[0], VENUE_WORDS[VENUE_CIRCUITS]);
}

static void read_section(Logbook *logbook, Ini *ini, const char *section)
{
    VenueKey key;
    g_autofree char *id = NULL;
    if (!parse_section(section, &key, &id))
        return;
    Venue *venue = find_or_add(logbook, key);
    if (!*id) {
        venue->visit = read_visit(ini, section);
        return;
    }
    LogResult result = read_result(ini, section);
    result.id = intern_name(id);
    // A venue's number can be spelt in two ways, and so may have a result twice.
    const LogResult *twin = find_result(venue, result.id);
    if (twin ? result.medal > twin->medal : result.best > 0 || result.medal != MEDAL_NONE)
        keep_result(logbook, venue, result);
}

static void load(Logbook *logbook, GQueue *notices)
{
    g_autoptr(Ini) ini = ini_file_load(logbook->file);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < ini->lines->len; i++) {
        const IniLine *line = ini->lines->pdata[i];
        if (line->key && g_str_equal(line->section, GRANTS_SECTION))
            g_hash_table_add(logbook->grants, (char *)intern_name(line->key));
        else if (line->key && g_hash_table_add(seen, line->section))
            read_section(logbook, ini, line->section);
    }
    for (char *warning; (warning = g_queue_pop_head(&ini->warnings));)
        g_queue_push_tail(notices, warning);
}

static void venue_free(void *data)
{
    Venue *venue = data;
    arrfree(venue->results);
    g_free(venue);
}

Logbook *logbook_new(Saver *saver, GQueue *notices)
{
    Logbook *logbook = g_new0(Logbook, 1);
    logbook->venues = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, venue_free);
    logbook->grants = g_hash_table_new(g_str_hash, g_str_equal);
    if (saver) {
        g_autofree char *path = data_path("logbook.ini");
        logbook->file = ini_file_new(path, LOGBOOK_VERSION, saver);
        load(logbook, notices);
    }
    return logbook;
}

void logbook_free(Logbook *logbook)
{
    g_clear_pointer(&logbook->file, ini_file_free);
    g_hash_table_unref(logbook->venues);
    g_hash_table_unref(logbook->grants);
    g_free(logbook);
}

// ---- Saving

static void write_number(Ini *ini, const char *section, const char *key, const char *format,
                         double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    ini_set(ini, section, key, g_ascii_formatd(digits, sizeof digits, format, number));
}

static void write_text(Ini *ini, const char *section, const char *key, const char *text)
{
    g_autofree char *escaped = g_uri_escape_string(text, " /,", true);
    ini_set(ini, section, key, escaped);
}

static void edit_result(Ini *ini, const void *data)
{
    const ResultEdit *edit = data;
    g_autofree char *venue = venue_name(edit->key);
    g_autofree char *section = g_strjoin(" ", venue, edit->result.id, NULL);
    LogResult result = merged(edit->result, read_result(ini, section));
    write_text(ini, section, "name", result.name);
    write_number(ini, section, MEASURE_KEYS[result.measure], "%.10g", result.best);
    if (result.route) {
        g_autofree char *route = g_strdup_printf("%016" PRIx64, result.route);
        ini_set(ini, section, "route", route);
    }
    if (result.medal != MEDAL_NONE)
        ini_set(ini, section, "medal", MEDAL_NAMES[result.medal]);
}

bool logbook_offer_result(Logbook *logbook, VenueKey key, LogResult result)
{
    if (!(result.best > 0 && result.best <= MAX_FIGURE))
        return false;
    Venue *venue = find_or_add(logbook, key);
    const LogResult *found = find_result(venue, result.id);
    LogResult old = found ? *found : (LogResult){0};
    bool is_best = beats(result, old);
    if (!is_best && result.medal <= old.medal)
        return false;
    ResultEdit edit = {key, merged(result, old)};
    edit.result.id = intern_name(result.id);
    edit.result.name = intern_name(result.name);
    keep_result(logbook, venue, edit.result);
    if (logbook->file)
        ini_file_edit(logbook->file, edit_result, &edit, sizeof edit);
    return is_best;
}

static void edit_visit(Ini *ini, const void *data)
{
    const VisitEdit *edit = data;
    const Visit *visit = &edit->visit;
    g_autofree char *section = venue_name(edit->key);
    // A time that is yet to come was set by a wrong clock, and must not stand for ever.
    int64_t saved = read_visit(ini, section).time;
    if (saved > visit->time && saved <= g_get_real_time() / G_USEC_PER_SEC)
        return;
    write_text(ini, section, "title", visit->title);
    write_number(ini, section, "visited", "%.0f", (double)visit->time);
    if (edit->key.kind == VENUE_CIRCUITS)
        return;
    write_number(ini, section, "x", "%.2f", visit->pose.position.x);
    write_number(ini, section, "y", "%.2f", visit->height);
    write_number(ini, section, "z", "%.2f", visit->pose.position.z);
    write_number(ini, section, "heading", "%.1f", remainder(degrees(visit->pose.heading), 360));
    if (visit->path) {
        write_text(ini, section, "file", visit->path);
        ini_set(ini, section, "side", visit->keeps_left ? "left" : "right");
    }
}

void logbook_note_visit(Logbook *logbook, VenueKey key, Visit visit)
{
    visit.title = intern_name(visit.title);
    visit.path = visit.path ? text_intern(visit.path) : NULL;
    find_or_add(logbook, key)->visit = visit;
    if (logbook->file)
        ini_file_edit(logbook->file, edit_visit, &(VisitEdit){key, visit}, sizeof(VisitEdit));
}

static void edit_grant(Ini *ini, const void *name)
{
    ini_set(ini, GRANTS_SECTION, name, "yes");
}

void logbook_grant(Logbook *logbook, const char *name)
{
    if (g_hash_table_add(logbook->grants, (char *)text_intern(name)) && logbook->file)
        ini_file_edit(logbook->file, edit_grant, name, strlen(name) + 1);
}

// ---- Questions

bool logbook_has_grant(const Logbook *logbook, const char *name)
{
    return g_hash_table_contains(logbook->grants, name);
}

static int latest_first(const void *first, const void *second)
{
    const Venue *a = *(const Venue *const *)first, *b = *(const Venue *const *)second;
    if (a->visit.time != b->visit.time)
        return a->visit.time > b->visit.time ? -1 : 1;
    g_autofree char *a_name = venue_name(a->key), *b_name = venue_name(b->key);
    return strcmp(a_name, b_name);
}

const Venue **logbook_venues(const Logbook *logbook)
{
    const Venue **venues = NULL;
    GHashTableIter each;
    g_hash_table_iter_init(&each, logbook->venues);
    for (void *venue; g_hash_table_iter_next(&each, NULL, &venue);)
        arrput(venues, venue);
    if (venues)
        qsort((void *)venues, arrlenu(venues), sizeof(Venue *), latest_first);
    return venues;
}

MedalTally venue_tally(const Venue *venue)
{
    MedalTally tally = {0};
    list_each (result, venue->results) {
        tally.total += medals_of(*result);
        if (result->measure == MEASURE_FOUND)
            tally.finds += medals_of(*result);
        else
            for (Medal medal = MEDAL_BRONZE; medal <= result->medal; medal++)
                tally.medals[medal]++;
    }
    return tally;
}

int logbook_medals(const Logbook *logbook)
{
    return logbook->medals + MIN(logbook->track_medals, LOGBOOK_TRACK_MEDALS);
}

bool logbook_has_results(const Logbook *logbook)
{
    return logbook->has_results;
}
