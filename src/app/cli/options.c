#include "app/cli/options.h"

#include <string.h>

#include "app/cli/parse.h"
#include "core/error.h"
#include "core/seed.h"
#include "profile/challenge.h"
#include "race/import/track_file.h"
#include "screens/shell/level_files.h"
#include "screens/shell/video_job.h"
#include "screens/studio/export/scene_export.h"
#include "store/file.h"

#define DEFAULT_SIZE ((Size){1280, 720})
#define DEFAULT_MAP_SIZE ((Size){1600, 1600})
#define DEFAULT_FRAMES 360
#define MAX_FRAMES 100000
#define MAX_TRAFFIC 4
#define PLACE_SLACK 50.0  // metres beyond a town's bounds
#define MAX_SCALE 10000.0 // and its inverse is the least

static const char *const COMMAND_NAMES[] = {
    [COMMAND_DRIVE] = "driving", [COMMAND_RACE] = "race", [COMMAND_ACCIDENT] = "accident",
    [COMMAND_MAP] = "map",       [COMMAND_LIST] = "list", [COMMAND_BENCH] = "bench",
};

static bool read_seed(Options *options, const char *text, GError **error)
{
    if (options->has_seed)
        return error_set(error, ERROR_USAGE, "there is already a seed: give only one");
    if (options->world.path)
        return error_set(error, ERROR_USAGE, "a real town takes no seed: give one or the other");
    options->has_seed = true;
    options->seed_text = g_strdup(text);
    Land named = options->world.seed.land;
    if (!seed_parse_in(named, text, &options->world.seed, error))
        return false;
    Land land = options->world.seed.land;
    if (options->has_land && land != named)
        return error_set(error, ERROR_USAGE,
                         "that seed is of the %s land, not %s: leave out the land",
                         LAND_NAMES[land], LAND_NAMES[named]);
    options->has_land |= land != LAND_CLASSIC;
    return true;
}

// All the words after the land's name make up the seed.
static bool read_land(Options *options, char **words, GError **error)
{
    options->has_land = true;
    if (!land_parse(words[0], &options->world.seed.land, error))
        return false;
    g_autofree char *seed = g_strjoinv(" ", words + 1);
    if (level_is_town_name(seed))
        return error_set(error, ERROR_USAGE, "a real town takes no land: give one or the other");
    return !words[1] || read_seed(options, seed, error);
}

static bool read_town(Options *options, const char *path, GError **error)
{
    if (options->has_seed)
        return error_set(error, ERROR_USAGE, "a real town takes no seed: give one or the other");
    options->world.path = g_strdup(path);
    return true;
}

// A pipe counts, so that the reader can say why it will not do.
static bool is_file(const char *word)
{
    return g_file_test(word, G_FILE_TEST_EXISTS) && !g_file_test(word, G_FILE_TEST_IS_DIR);
}

static bool read_positional(Options *options, const char *word, bool first, GError **error)
{
    if (options->command == COMMAND_LIST || options->subject || options->world.path ||
        options->challenge)
        return error_set(error, ERROR_USAGE, "'%s' is one word too many for %s", word,
                         COMMAND_NAMES[options->command]);
    bool races = options->command == COMMAND_DRIVE || options->command == COMMAND_RACE;
    if (races && !options->has_seed && !seed_is_number(word) && challenge_is_file(word)) {
        options->challenge = g_strdup(word);
        return true;
    }
    if (options->command == COMMAND_ACCIDENT && g_file_test(word, G_FILE_TEST_IS_REGULAR) &&
        level_is_town(word))
        return read_town(options, word, error);
    if (options->command == COMMAND_RACE ||
        (options->command == COMMAND_ACCIDENT && (is_file(word) || !level_is_town_name(word)))) {
        options->subject = g_strdup(word);
        return true;
    }
    Land land;
    if (land_is_name(word) || (seed_split_label(word, &land) && !is_file(word)))
        return error_set(error, ERROR_USAGE,
                         "a land goes first, as a word of its own: warren %s 1841",
                         LAND_NAMES[LAND_CLASSIC + 1]);
    if (!seed_is_number(word) && is_file(word))
        return read_town(options, word, error);
    if (level_is_town_name(word))
        return error_set(error, ERROR_USAGE, "there is no file '%s': check its name and its folder",
                         word);
    if (!seed_is_number(word) && options->command == COMMAND_BENCH)
        return error_set(
            error, ERROR_USAGE,
            "bench is a fixed tour, and takes no '%s': only a land or a real town's file", word);
    if (!seed_is_number(word))
        return error_set(
            error, ERROR_USAGE,
            "'%s' is not %sa land, a number or a file: for a seed in words, use --seed '%s'", word,
            first ? "a command (race, accident, map, list, bench), " : "", word);
    return read_seed(options, word, error);
}

static bool read_positionals(Options *options, char **positionals, GError **error)
{
    if (!positionals)
        return true;
    for (Command command = COMMAND_RACE; command <= COMMAND_BENCH; command++)
        if (strcmp(positionals[0], COMMAND_NAMES[command]) == 0)
            options->command = command;
    char **words = positionals + (options->command != COMMAND_DRIVE);
    bool takes_land = options->command == COMMAND_DRIVE || options->command == COMMAND_MAP ||
                      options->command == COMMAND_BENCH;
    if (takes_land && *words && land_is_name(*words))
        return read_land(options, words, error);
    for (char **word = words; *word; word++) {
        if (!read_positional(options, *word, word == positionals, error))
            return false;
    }
    return true;
}

static bool read_radius(Options *options, const char *text, GError **error)
{
    if (!parse_number(text, &options->radius, error))
        return false;
    if (options->radius <= 0 || options->radius > MAX_MAP_RADIUS)
        return error_set(error, ERROR_USAGE,
                         "'%s' must be above 0 and within the limit of %d metres (10 km)", text,
                         MAX_MAP_RADIUS);
    return true;
}

static bool read_scale(Options *options, const char *text, GError **error)
{
    if (!parse_number(text, &options->scale, error))
        return false;
    if (options->scale < 1 / MAX_SCALE || options->scale > MAX_SCALE)
        return error_set(error, ERROR_USAGE, "'%s' is not from %g to %g", text, 1 / MAX_SCALE,
                         MAX_SCALE);
    return (options->subject && track_is_import_name(options->subject)) ||
           error_set(error, ERROR_USAGE,
                     "it applies to an imported circuit, such as a .csv or .gpx file");
}

// For the options that take one of a few names. Each list is in the order of its enum.
static bool read_choice(Options *options, Option option, const char *text, GError **error)
{
    static const char *const NAMES[OPTION_COUNT][6] = {
        [OPTION_SIDE] = {"right", "left", NULL},
        [OPTION_STRENGTH] = {"mixed", "easy", "medium", "hard", "matched", NULL},
        [OPTION_VIEW] = {"plan", "3d", "seat", NULL},
        [OPTION_PAPER] = {"a4", "letter", NULL},
    };
    int choice = 0;
    if (!parse_choice(text, option == OPTION_RULES ? RULES_NAMES : NAMES[option], &choice, error))
        return false;
    if (option == OPTION_SIDE)
        options->world.town.side = (TrafficSide)(SIDE_RIGHT + choice);
    else if (option == OPTION_RULES)
        options->race.rules = (RaceRules)choice;
    else if (option == OPTION_STRENGTH)
        options->race.strength = (RaceStrength)choice;
    else if (option == OPTION_PAPER)
        options->on_letter = choice == PAPER_LETTER;
    else
        options->view = (ViewMode)choice;
    return true;
}

static bool read_weather(Options *options, const char *text, GError **error)
{
    int choice = 0;
    if (!parse_choice(text, WEATHER_NAMES, &choice, error))
        return false;
    if (choice == WEATHER_CHANGING && options->command != COMMAND_DRIVE)
        return error_set(error, ERROR_USAGE,
                         "it changes only while driving: give clear, rain, fog or snow");
    options->has_weather = true;
    options->weather = (WeatherKind)choice;
    options->race.weather = choice == WEATHER_CHANGING ? WEATHER_CLEAR : options->weather;
    return true;
}

static bool read_traffic(Options *options, const char *text, GError **error)
{
    options->has_traffic = true;
    if (!parse_number(text, &options->race.traffic, error))
        return false;
    if (options->race.traffic < 0 || options->race.traffic > MAX_TRAFFIC)
        return error_set(error, ERROR_USAGE, "'%s' is not from 0 to %d", text, MAX_TRAFFIC);
    return true;
}

static bool read_output(Options *options, const char *text, GError **error)
{
    options->output = g_strdup(text);
    if (options->command == COMMAND_MAP)
        return check_picture_name(text, error);
    if (options->command == COMMAND_ACCIDENT) {
        for (const char *const *ending = VIDEO_ENDINGS; *ending; ending++)
            if (file_has_extension(text, *ending))
                return true;
        return file_has_extension(text, ".xml") || export_format_of(text) != EXPORT_FORMAT_COUNT ||
               error_set(error, ERROR_USAGE,
                         "'%s' should end in .xml, .mp4, .webm or .gif, or in .pdf, .svg or .xosc",
                         text);
    }
    return file_has_extension(text, ".xml") ||
           error_set(error, ERROR_USAGE, "tracks are XML files, so '%s' should end in .xml", text);
}

static bool read_value(Options *options, Option option, const char *text, GError **error)
{
    switch (option) {
    case OPTION_SEED:
        return read_seed(options, text, error);
    case OPTION_AT:
        options->has_start = true;
        return parse_pose(text, &options->start, &options->has_heading, error);
    case OPTION_PLACE:
        if (options->has_start)
            return error_set(error, ERROR_USAGE, "--at names a place too: give only one");
        options->has_start = options->has_place = true;
        return parse_place(text, &options->place, &options->start.heading, &options->has_heading,
                           error);
    case OPTION_EVENT:
        if (options->has_start)
            return error_set(error, ERROR_USAGE,
                             "an event has its own start: leave out --at and --place");
        options->event = g_strdup(text);
        return true;
    case OPTION_TIME:
        options->has_time = true;
        return parse_hour(text, &options->hour, error);
    case OPTION_WEATHER:
        return read_weather(options, text, error);
    case OPTION_QUALITY:
        options->has_quality = true;
        return parse_quality(text, &options->quality, error);
    case OPTION_SIZE:
        options->has_size = true;
        return parse_size(text, &options->size, error);
    case OPTION_SCRIPT:
        options->script = g_strdup(text);
        return *text || error_set(error, ERROR_USAGE, "the file name is blank");
    case OPTION_SCREENSHOT:
        options->screenshot = g_strdup(text);
        return check_picture_name(text, error);
    case OPTION_RADIUS:
        return read_radius(options, text, error);
    case OPTION_SCALE:
        return read_scale(options, text, error);
    case OPTION_LAND:
        options->has_track_land = true;
        return land_parse(text, &options->track_land, error);
    case OPTION_OUTPUT:
        return read_output(options, text, error);
    case OPTION_FRAMES:
        return parse_count(text, 1, MAX_FRAMES, &options->frames, error);
    case OPTION_VIEW:
        options->has_view = true;
        return read_choice(options, option, text, error);
    case OPTION_TRAFFIC:
        return read_traffic(options, text, error);
    case OPTION_VEHICLE:
        options->has_vehicle = parse_choice(text, GARAGE_NAMES, &options->vehicle, error);
        if (options->has_vehicle)
            options->race.vehicle = GARAGE[options->vehicle];
        return options->has_vehicle;
    case OPTION_LAPS:
        return parse_count(text, 1, RACE_MAX_LAPS, &options->race.laps, error);
    case OPTION_RIVALS:
        return parse_count(text, 0, RACE_MAX_RIVALS, &options->race.rivals, error);
    case OPTION_PAPER:
        if (!options->output || export_format_of(options->output) > EXPORT_SVG)
            return error_set(error, ERROR_USAGE, "it applies to a report: add --output FILE.pdf");
        return read_choice(options, option, text, error);
    case OPTION_SIDE:
    case OPTION_RULES:
    case OPTION_STRENGTH:
        return read_choice(options, option, text, error);
    default:
        g_assert_not_reached(); // the rest take no value
    }
}

static bool needs_town(Option option, Command command)
{
    return (option == OPTION_AT && command == COMMAND_ACCIDENT) || option == OPTION_PLACE ||
           (option == OPTION_SIDE && command != COMMAND_ACCIDENT) || option == OPTION_NO_ADDED_ROWS;
}

// A report has no player to match, and Red in a duel heeds nobody.
static bool settle_field(Options *options, const Arguments *typed, GError **error)
{
    RaceDef *race = &options->race;
    if (!typed->values[OPTION_STRENGTH] && (options->report || race->rules == RULES_DUEL))
        race->strength = STRENGTH_MIXED;
    if (race->rules == RULES_DUEL && typed->values[OPTION_RIVALS] && race->rivals != 1)
        return error_set(error, ERROR_USAGE, "a duel has one rival: leave out --rivals");
    if (race->rules == RULES_TIME_ATTACK &&
        ((typed->values[OPTION_RIVALS] && race->rivals > 0) || race->traffic > 0))
        return error_set(error, ERROR_USAGE,
                         "a time attack is driven alone: leave out --rivals and --traffic");
    return true;
}

// Any other would change the race.
static bool suits_challenge(Option option)
{
    static const bool SUITS[OPTION_COUNT] = {
        [OPTION_TIME] = true,     [OPTION_AUTOPILOT] = true, [OPTION_MOUSE] = true,
        [OPTION_QUALITY] = true,  [OPTION_SIZE] = true,      [OPTION_FULLSCREEN] = true,
        [OPTION_NO_VSYNC] = true, [OPTION_MUTE] = true,      [OPTION_SCRIPT] = true,
        [OPTION_HEADLESS] = true, [OPTION_SCREENSHOT] = true};
    return SUITS[option];
}

static bool read_options(Options *options, const Arguments *typed, GError **error)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const char *text = typed->values[option];
        if ((text || typed->switches[option]) && options->challenge && !suits_challenge(option))
            return error_set(error, ERROR_USAGE,
                             "--%s does not apply to a challenge, which sets up its own race",
                             option_name(option));
        if ((text || typed->switches[option]) && !option_applies(option, options->command))
            return error_set(error, ERROR_USAGE, "--%s does not apply to %s (see warren --help)",
                             option_name(option), COMMAND_NAMES[options->command]);
        if ((text || typed->switches[option]) && needs_town(option, options->command) &&
            !options->world.path)
            return error_set(error, ERROR_USAGE, "--%s applies to a real town: name its file",
                             option_name(option));
        if (text && !read_value(options, option, text, error)) {
            g_prefix_error(error, "--%s: ", option_name(option));
            return false;
        }
    }
    options->autopilot = typed->switches[OPTION_AUTOPILOT];
    options->world.town.add_rows = !typed->switches[OPTION_NO_ADDED_ROWS];
    options->fullscreen = typed->switches[OPTION_FULLSCREEN];
    options->no_vsync = typed->switches[OPTION_NO_VSYNC];
    options->mute = typed->switches[OPTION_MUTE];
    options->headless = typed->switches[OPTION_HEADLESS] || options->screenshot;
    options->json = typed->switches[OPTION_JSON];
    options->report = typed->switches[OPTION_REPORT] || options->json;
    options->mouse = typed->switches[OPTION_MOUSE];
    options->race.autopilot = options->autopilot;
    if (!options->has_weather && options->command != COMMAND_BENCH && !options->script &&
        !options->headless)
        options->weather = WEATHER_CHANGING;
    return settle_field(options, typed, error);
}

static bool check_combination(const Options *options, GError **error)
{
    bool has_level = options->command <= COMMAND_ACCIDENT;
    bool playing = has_level && !options->report && !options->output;
    bool mapping = options->command == COMMAND_MAP;
    const char *problem = NULL;
    if (options->command == COMMAND_BENCH && options->has_seed && !options->has_land)
        problem = "bench is a fixed tour: a seed does not apply to bench unless a land comes first";
    else if (playing && options->headless && !options->script && !options->screenshot)
        problem = "--headless has nothing to do: add --script FILE or --screenshot FILE";
    else if (has_level && !playing && (options->script || options->screenshot))
        problem = "--report and --output play nothing: leave out --script and --screenshot";
    else if (options->command == COMMAND_ACCIDENT && !playing && options->world.path &&
             !options->has_start)
        problem = "a scene is made of one spot in a town: add --place LAT,LON";
    else if (options->headless && options->fullscreen)
        problem = "--fullscreen needs a window, and --headless and --screenshot open none";
    else if (mapping && options->has_size && !options->output)
        problem = "--size applies to a map's picture: add --output FILE.png";
    else if (mapping && options->size.width != options->size.height)
        problem = "--size: a map is square, so give equal sides such as 2000x2000";
    return !problem || error_set(error, ERROR_USAGE, "%s", problem);
}

static bool interpret(Options *options, const Arguments *typed, GError **error)
{
    if (typed->switches[OPTION_HELP] || typed->switches[OPTION_VERSION]) {
        options->command = typed->switches[OPTION_HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (!read_positionals(options, typed->positionals, error))
        return false;
    options->size = options->command == COMMAND_MAP ? DEFAULT_MAP_SIZE : DEFAULT_SIZE;
    return read_options(options, typed, error) && check_combination(options, error);
}

bool options_parse(Options *options, const char *const *arguments, GError **error)
{
    *options = (Options){.scale = 1, .frames = DEFAULT_FRAMES, .race = RACE_DEF_DEFAULT};
    Arguments typed = {0};
    bool parsed = arguments_split(&typed, arguments, error) && interpret(options, &typed, error);
    arguments_free(&typed);
    return parsed;
}

void options_free(Options *options)
{
    world_def_free(&options->world);
    g_free(options->seed_text);
    g_free(options->challenge);
    g_free(options->event);
    g_free(options->script);
    g_free(options->screenshot);
    g_free(options->output);
    g_free(options->subject);
}

bool options_find_start(const Options *options, World *world, Pose *start, GError **error)
{
    if (options->has_start)
        *start = options->start;
    if (!options->has_place)
        return true;
    LonLat middle = *world_source(world)->origin;
    start->position = lon_lat_project(middle, options->place);
    double outside = aabb_distance(world_home_town(world)->bounds, start->position);
    return outside < PLACE_SLACK ||
           error_set(error, ERROR_USAGE,
                     "--place: %g,%g is %.1f km outside the town, whose middle is at latitude "
                     "%.5f and longitude %.5f",
                     options->place.latitude, options->place.longitude, outside / 1000,
                     middle.latitude, middle.longitude);
}

void options_override(const Options *options, Profile *profile)
{
    if (options->has_quality)
        profile_override(profile, SETTING_QUALITY, 1 + (int)options->quality);
    if (options->fullscreen || options->has_size)
        profile_override(profile, SETTING_FULLSCREEN, options->fullscreen);
    if (options->no_vsync)
        profile_override(profile, SETTING_VSYNC, false);
    if (options->world.path && !options->world.town.add_rows)
        profile_override(profile, SETTING_ADDED_ROWS, false);
    if (options->command == COMMAND_ACCIDENT && options->world.town.side != SIDE_AUTOMATIC)
        profile_override(profile, SETTING_KEEP_LEFT, options->world.town.side == SIDE_LEFT);
    if (options->has_vehicle)
        profile_override(profile, SETTING_VEHICLE, options->vehicle);
    if (options->has_weather && options->weather == WEATHER_CHANGING)
        profile_override(profile, SETTING_CHANGING_WEATHER, true);
    if (options->mute)
        profile_override(profile, SETTING_VOLUME, 0);
}
