#include "profile/challenge.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "core/text.h"
#include "core/xml/xml.h"
#include "race/track/track_xml.h"
#include "racing/contest_state.h"
#include "store/file.h"
#include "store/folders.h"

#define ROOT "challenge"
#define MAX_TEXT 255    // characters of a title, a name or an id
#define MIN_SECONDS 0.1 // so that a time is never taken for none
#define SNIFFED 512     // bytes at the start of a file that tell its kind
#define GHOST_RATE 10   // samples a second, between which a car strays by about a centimetre
#define SAMPLES_A_LINE 8

// A sample is whole numbers: centimetres, and tenths of a degree.
enum { SAMPLE_X, SAMPLE_Z, SAMPLE_HEADING, SAMPLE_HEIGHT, SAMPLE_SIZE };
#define STEPS_A_METRE 100.0
#define STEPS_A_TURN 3600.0
#define MAX_SAMPLE ((int64_t)(2 * MAX_COORDINATE * STEPS_A_METRE))

static const char *const SIDES[] = {"right", "left", NULL};

void challenge_free(Challenge *challenge)
{
    g_free(challenge->title);
    g_free(challenge->event);
    g_free(challenge->town_name);
    g_free(challenge->town_file);
    pose_track_free(&challenge->ghost);
    track_free(&challenge->track);
    *challenge = (Challenge){0};
}

// The last is at the finish.
static int sample_count(double seconds)
{
    return (int)ceil(seconds * GHOST_RATE) + 1;
}

static double sample_time(int index, double seconds)
{
    return fmin((double)index / GHOST_RATE, seconds);
}

// ---- Writing

// Each sample is written as its change from the last, and leaves out a height that has not changed.
static char *ghost_text(const PoseTrack *ghost, double seconds)
{
    GString *text = g_string_new(NULL);
    long long last[SAMPLE_SIZE] = {0};
    for (int i = 0; i < sample_count(seconds); i++) {
        TimedPose at = pose_track_at(ghost, sample_time(i, seconds));
        double turn = at.pose.heading / TAU * STEPS_A_TURN - (double)last[SAMPLE_HEADING];
        long long change[SAMPLE_SIZE] = {
            [SAMPLE_X] = llround(at.pose.position.x * STEPS_A_METRE) - last[SAMPLE_X],
            [SAMPLE_Z] = llround(at.pose.position.z * STEPS_A_METRE) - last[SAMPLE_Z],
            [SAMPLE_HEADING] = llround(remainder(turn, STEPS_A_TURN)),
            [SAMPLE_HEIGHT] = llround(at.height * STEPS_A_METRE) - last[SAMPLE_HEIGHT],
        };
        g_string_append_c(text, i % SAMPLES_A_LINE == 0 ? '\n' : ' ');
        for (int k = 0; k < (change[SAMPLE_HEIGHT] ? SAMPLE_SIZE : SAMPLE_HEIGHT); k++) {
            g_string_append_printf(text, k > 0 ? ",%lld" : "%lld", change[k]);
            last[k] += change[k];
        }
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

// A track's title and a town's name may be longer than the reader allows.
static void put_name(XmlWriter *writer, const char *key, const char *name)
{
    g_autofree char *cut = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MAX_TEXT));
    xml_put_string(writer, key, cut);
}

static void put_hash(XmlWriter *writer, const char *key, uint64_t hash)
{
    g_autofree char *digits = g_strdup_printf("%016" PRIx64, hash);
    xml_put_string(writer, key, digits);
}

static void put_venue(XmlWriter *writer, const Challenge *challenge)
{
    VenueKey venue = challenge->venue;
    if (venue.kind == VENUE_CIRCUITS) {
        xml_begin(writer, "track");
        track_put_xml(writer, &challenge->track);
    } else if (venue.kind == VENUE_SEED) {
        xml_begin(writer, "world");
        xml_put_string(writer, "seed", seed_code(venue.seed).text);
    } else {
        xml_begin(writer, "town");
        put_name(writer, "name", challenge->town_name);
        xml_put_string(writer, "file", challenge->town_file);
        put_hash(writer, "hash", venue.seed.number);
        xml_put_string(writer, "side", SIDES[challenge->keeps_left]);
        xml_put_boolean(writer, "added-rows", challenge->adds_rows);
    }
    if (venue.kind != VENUE_CIRCUITS) {
        xml_put_string(writer, "event", challenge->event);
        put_hash(writer, "route", challenge->route);
    }
    xml_end(writer);
}

GBytes *challenge_to_xml(const Challenge *challenge)
{
    XmlWriter *writer = xml_writer_new(ROOT, CHALLENGE_VERSION);
    put_name(writer, "title", challenge->title);
    xml_put_number(writer, "seconds", challenge->seconds);
    xml_put_string(writer, "vehicle", VEHICLES[challenge->vehicle].name);
    xml_put_string(writer, "weather", WEATHER_NAMES[challenge->weather]);
    xml_put_number(writer, "handling", RACE_HANDLING_VERSION);
    put_venue(writer, challenge);
    if (challenge->ghost.poses) {
        g_autofree char *text = ghost_text(&challenge->ghost, challenge->seconds);
        xml_begin(writer, "ghost");
        xml_put_string(writer, XML_TEXT, text);
        xml_end(writer);
    }
    return xml_writer_finish(writer);
}

// ---- Reading

// Adds the changes in the next sample to `values`, and moves `text` past it.
static bool take_sample(const char **text, int64_t values[SAMPLE_SIZE])
{
    int count = 0;
    for (char *end = NULL; count < SAMPLE_SIZE && (count == 0 || **text == ','); *text = end) {
        const char *start = *text + (count > 0);
        int64_t change = g_ascii_strtoll(start, &end, 10);
        if (end == start || change < -MAX_SAMPLE || change > MAX_SAMPLE)
            return false;
        values[count] += change;
        if (llabs(values[count++]) > MAX_SAMPLE / 2)
            return false;
    }
    return count >= SAMPLE_HEIGHT && (!**text || g_ascii_isspace(**text));
}

static PoseTrack read_ghost(XmlElement element, double seconds)
{
    PoseTrack ghost = {0};
    g_autofree char *text = xml_string(element, XML_TEXT, "");
    const char *rest = g_strstrip(text);
    int64_t values[SAMPLE_SIZE] = {0};
    int count = 0;
    while (count < sample_count(seconds) && take_sample(&rest, values)) {
        Vec2 position = {(double)values[SAMPLE_X] / STEPS_A_METRE,
                         (double)values[SAMPLE_Z] / STEPS_A_METRE};
        double heading = remainder((double)values[SAMPLE_HEADING] / STEPS_A_TURN, 1) * TAU;
        pose_track_add(&ghost, (TimedPose){sample_time(count++, seconds),
                                           {position, heading},
                                           (double)values[SAMPLE_HEIGHT] / STEPS_A_METRE});
    }
    if (element.node && (count < sample_count(seconds) || *rest))
        xml_fail(element,
                 "the ghost is damaged, or does not match the time: ask for the file again");
    return ghost;
}

// Required, and made one line.
static char *read_text(XmlElement element, const char *key)
{
    xml_require(element, key);
    g_autofree char *text = xml_string(element, key, "");
    if (g_utf8_strlen(text, -1) > MAX_TEXT)
        xml_fail(element, "%s is past the limit of %d characters", key, MAX_TEXT);
    return text_sanitise(text);
}

static uint64_t read_hash(XmlElement element, const char *key)
{
    g_autofree char *digits = read_text(element, key);
    guint64 hash = 0;
    if (!g_ascii_string_to_unsigned(g_strstrip(digits), 16, 0, UINT64_MAX, &hash, NULL))
        xml_fail(element, "%s takes up to 16 hexadecimal digits", key);
    return hash;
}

static void read_world(XmlElement world, Challenge *challenge)
{
    g_autofree char *seed = read_text(world, "seed");
    if (!seed_is_number(seed) || !seed_parse_in(LAND_CLASSIC, seed, &challenge->venue.seed, NULL))
        xml_fail(world, "seed is not the number of a world that this version knows");
}

static void read_town(XmlElement town, Challenge *challenge)
{
    challenge->venue = (VenueKey){VENUE_REAL_TOWN, {.number = read_hash(town, "hash")}};
    challenge->town_name = read_text(town, "name");
    challenge->town_file = read_text(town, "file");
    if (!*challenge->town_file || strchr(challenge->town_file, G_DIR_SEPARATOR))
        xml_fail(town, "file takes the name of a file, with no folder");
    challenge->keeps_left = xml_choice(town, "side", SIDES, 0) == 1;
    challenge->adds_rows = xml_boolean(town, "added-rows", true);
}

static void read_track(XmlElement element, Challenge *challenge)
{
    g_autoptr(GError) fault = NULL;
    challenge->venue.kind = VENUE_CIRCUITS;
    challenge->track = track_from_element(element);
    if (arrlen(challenge->track.vertices) >= 3 && !track_check(&challenge->track, &fault))
        xml_fail(element, "%s", fault->message);
}

static void read_venue(XmlElement root, Challenge *challenge)
{
    XmlElement world = xml_only(root, "world"), town = xml_only(root, "town"),
               track = xml_only(root, "track");
    if (!!world.node + !!town.node + !!track.node != 1) {
        xml_fail(root, "a challenge needs one <world>, <town> or <track>");
    } else if (track.node) {
        read_track(track, challenge);
    } else {
        XmlElement place = world.node ? world : town;
        (world.node ? read_world : read_town)(place, challenge);
        challenge->event = read_text(place, "event");
        challenge->route = read_hash(place, "route");
    }
}

bool challenge_from_xml(Challenge *challenge, const char *name, GBytes *bytes, GError **error)
{
    XmlElement root = xml_open(name, bytes, ROOT, CHALLENGE_VERSION);
    xml_require(root, "handling");
    if (xml_integer(root, "handling", 1, INT_MAX, RACE_HANDLING_VERSION) != RACE_HANDLING_VERSION)
        xml_fail(root, "the cars handle differently in the version of Warren that made this");
    xml_require(root, "seconds");
    Challenge read = {.title = read_text(root, "title")};
    read.seconds = xml_number(root, "seconds", MIN_SECONDS, CHALLENGE_MAX_SECONDS, MIN_SECONDS);
    read.vehicle = GARAGE[xml_choice(root, "vehicle", GARAGE_NAMES, 0)];
    read.weather = (WeatherKind)xml_choice(root, "weather", WEATHER_NAMES, WEATHER_CLEAR);
    if (read.weather == WEATHER_CHANGING)
        xml_fail(root, "the weather of a challenge is clear, rain, fog or snow");
    read_venue(root, &read);
    read.ghost = read_ghost(xml_only(root, "ghost"), read.seconds);
    if (!xml_close(root, error)) {
        challenge_free(&read);
        return false;
    }
    *challenge = read;
    return true;
}

// ---- Files

// Only the start is read, since the file may be a town of any size.
bool challenge_is_file(const char *path)
{
    if (file_has_extension(path, CHALLENGE_ENDING))
        return true;
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char start[SNIFFED + 1] = {0};
    size_t size = fread(start, 1, SNIFFED, file);
    fclose(file);
    return g_strstr_len(start, (gssize)size, "<" ROOT " ") != NULL;
}

bool challenge_read(Challenge *challenge, const char *path, GError **error)
{
    g_autoptr(GBytes) contents = file_read(path, error);
    return contents && challenge_from_xml(challenge, path, contents, error);
}

bool challenge_save(const Challenge *challenge, char **path, GError **error)
{
    g_autofree char *folder = shared_folder(G_USER_DIRECTORY_DOCUMENTS, "challenges");
    int seconds = (int)challenge->seconds;
    g_autofree char *name = file_stem_for(challenge->title);
    g_autofree char *stem =
        g_strdup_printf("%s/%s-%dm%02ds", folder, name, seconds / 60, seconds % 60);
    if (challenge->seconds > CHALLENGE_MAX_SECONDS) {
        *path = g_strconcat(stem, CHALLENGE_ENDING, NULL);
        return error_set(error, ERROR_FAILURE, "a challenge's time is limited to an hour");
    }
    g_autoptr(GBytes) contents = challenge_to_xml(challenge);
    return file_write_unused(stem, CHALLENGE_ENDING, contents, path, error);
}
