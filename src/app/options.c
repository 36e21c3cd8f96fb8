#include "app/options.h"

#include <string.h>

#include "app/values.h"
#include "core/error.h"
#include "core/seed.h"

#define DEFAULT_SIZE ((Size){1280, 720})
#define DEFAULT_MAP_SIZE ((Size){1600, 1600})
#define DEFAULT_RADIUS 1500 // metres
#define MAX_RADIUS 10000
#define DEFAULT_FRAMES 360
#define MAX_FRAMES 100000

typedef enum {
    OPTION_SEED,
    OPTION_AT,
    OPTION_TIME,
    OPTION_AUTOPILOT,
    OPTION_QUALITY,
    OPTION_SIZE,
    OPTION_FULLSCREEN,
    OPTION_NO_VSYNC,
    OPTION_MUTE,
    OPTION_SCRIPT,
    OPTION_HEADLESS,
    OPTION_SCREENSHOT,
    OPTION_RADIUS,
    OPTION_OUTPUT,
    OPTION_FRAMES,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

enum { DRIVE = 1 << COMMAND_DRIVE, MAP = 1 << COMMAND_MAP, BENCH = 1 << COMMAND_BENCH };

static const struct {
    const char *name;
    const char *value; // NULL for a switch
    int commands;      // those that it applies to
    const char *help;
    char letter;
} specs[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "TEXT", DRIVE | MAP, "A number, or any words"},
    [OPTION_AT] = {"at", "X,Z[,HEADING]", DRIVE | MAP, "Start there; for map, the centre"},
    [OPTION_TIME] = {"time", "HH:MM", DRIVE, "Fix the time of day"},
    [OPTION_AUTOPILOT] = {"autopilot", NULL, DRIVE, "The computer drives until you do"},
    [OPTION_QUALITY] = {"quality", "LEVEL", DRIVE | BENCH, "low, medium or high"},
    [OPTION_SIZE] = {"size", "WxH", DRIVE | MAP | BENCH,
                     "Of the picture (1280x720; a map, 1600x1600)"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, DRIVE | BENCH, "Fill the screen"},
    [OPTION_NO_VSYNC] = {"no-vsync", NULL, DRIVE | BENCH, "Do not wait for the monitor"},
    [OPTION_MUTE] = {"mute", NULL, DRIVE, "Play no sound"},
    [OPTION_SCRIPT] = {"script", "FILE", DRIVE, "Play a script; - is standard input"},
    [OPTION_HEADLESS] = {"headless", NULL, DRIVE | MAP | BENCH, "Open no window"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE.png", DRIVE, "Draw one frame and exit"},
    [OPTION_RADIUS] = {"radius", "M", MAP, "For map: half the side of the square (1500)"},
    [OPTION_OUTPUT] = {"output", "FILE.png", MAP, "For map: write a picture"},
    [OPTION_FRAMES] = {"frames", "N", BENCH, "For bench: frames in each leg (360)"},
    [OPTION_JSON] = {"json", NULL, BENCH, "For bench: print JSON"},
    [OPTION_HELP] = {"help", NULL, 0, "Show this help", 'h'},
    [OPTION_VERSION] = {"version", NULL, 0, "Show the version"},
};

static const char *const command_names[] = {
    [COMMAND_DRIVE] = "driving",
    [COMMAND_MAP] = "map",
    [COMMAND_BENCH] = "bench",
};

// The command line as typed.
typedef struct {
    gboolean switches[OPTION_COUNT];
    char *values[OPTION_COUNT];
    char **words; // whatever is not an option
} Typed;

// Values are taken as file names, which GOption passes on untouched. As strings they would have to
// suit the locale, and as numbers 010 would be 8.
static GOptionContext *context_new(Typed *typed)
{
    GOptionEntry entries[OPTION_COUNT + 2] = {
        [OPTION_COUNT] = {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY,
                          .arg_data = &typed->words},
    };
    for (Option option = 0; option < OPTION_COUNT; option++) {
        bool is_switch = !specs[option].value;
        entries[option] = (GOptionEntry){
            .long_name = specs[option].name,
            .short_name = specs[option].letter,
            .arg = is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
            .arg_data = is_switch ? (void *)&typed->switches[option] : &typed->values[option],
            .description = specs[option].help,
            .arg_description = specs[option].value,
        };
    }
    GOptionContext *context = g_option_context_new("[COMMAND] [SEED]");
    g_option_context_set_help_enabled(context, false);
    g_option_context_add_main_entries(context, entries, NULL);
    return context;
}

// GOption would read --fullscreen=no as --fullscreen.
static bool check_switch(Option option, const char *const *arguments, GError **error)
{
    g_autofree char *with_value = g_strdup_printf("--%s=", specs[option].name);
    for (; *arguments; arguments++)
        if (g_str_has_prefix(*arguments, with_value))
            return error_set(error, ERROR_USAGE, "--%s takes no value", specs[option].name);
    return true;
}

static bool split_arguments(Typed *typed, const char *const *arguments, GError **error)
{
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (!specs[option].value && !check_switch(option, arguments, error))
            return false;
    g_autoptr(GOptionContext) context = context_new(typed);
    g_auto(GStrv) copy = g_strdupv((char **)arguments);
    g_autoptr(GError) cause = NULL;
    if (g_option_context_parse_strv(context, &copy, &cause))
        return true;
    return error_set(error, ERROR_USAGE, "%c%s (see warren --help)",
                     g_ascii_tolower(cause->message[0]), cause->message + 1);
}

static bool read_seed(Options *options, const char *text, GError **error)
{
    if (options->has_seed)
        return error_set(error, ERROR_USAGE, "there is already a seed: give only one");
    options->has_seed = true;
    return seed_parse(text, &options->seed, error);
}

static bool read_words(Options *options, char **words, GError **error)
{
    if (!words)
        return true;
    for (Command command = COMMAND_MAP; command <= COMMAND_BENCH; command++)
        if (strcmp(words[0], command_names[command]) == 0)
            options->command = command;
    for (char **word = words + (options->command != COMMAND_DRIVE); *word; word++) {
        if (options->command == COMMAND_BENCH)
            return error_set(error, ERROR_USAGE, "bench is a fixed tour, and takes no '%s'", *word);
        if (!seed_is_number(*word))
            return error_set(
                error, ERROR_USAGE, "'%s' is not %s: for a seed in words, use --seed '%s'", *word,
                word == words ? "a command (map, bench) or a number" : "a number", *word);
        if (!read_seed(options, *word, error))
            return false;
    }
    return true;
}

static bool read_radius(Options *options, const char *text, GError **error)
{
    if (!parse_number(text, &options->radius, error))
        return false;
    if (options->radius <= 0 || options->radius > MAX_RADIUS)
        return error_set(error, ERROR_USAGE,
                         "'%s' must be above 0 and within the limit of %d metres (10 km)", text,
                         MAX_RADIUS);
    return true;
}

static bool read_value(Options *options, Option option, const char *text, GError **error)
{
    switch (option) {
    case OPTION_SEED:
        return read_seed(options, text, error);
    case OPTION_AT:
        options->has_start = true;
        return parse_pose(text, &options->start, &options->has_heading, error);
    case OPTION_TIME:
        options->has_time = true;
        return parse_hour(text, &options->hour, error);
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
    case OPTION_OUTPUT:
        options->output = g_strdup(text);
        return check_picture_name(text, error);
    case OPTION_FRAMES:
        return parse_count(text, MAX_FRAMES, &options->frames, error);
    default:
        g_assert_not_reached();
    }
}

static bool read_options(Options *options, const Typed *typed, GError **error)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const char *text = typed->values[option];
        if ((text || typed->switches[option]) && !(specs[option].commands & 1 << options->command))
            return error_set(error, ERROR_USAGE, "--%s does not apply to %s (see warren --help)",
                             specs[option].name, command_names[options->command]);
        if (text && !read_value(options, option, text, error)) {
            g_prefix_error(error, "--%s: ", specs[option].name);
            return false;
        }
    }
    options->autopilot = typed->switches[OPTION_AUTOPILOT];
    options->fullscreen = typed->switches[OPTION_FULLSCREEN];
    options->no_vsync = typed->switches[OPTION_NO_VSYNC];
    options->mute = typed->switches[OPTION_MUTE];
    options->headless = typed->switches[OPTION_HEADLESS] || options->screenshot;
    options->json = typed->switches[OPTION_JSON];
    return true;
}

static bool check_together(const Options *options, GError **error)
{
    bool driving = options->command == COMMAND_DRIVE;
    bool mapping = options->command == COMMAND_MAP;
    const char *problem = NULL;
    if (driving && options->headless && !options->script && !options->screenshot)
        problem = "--headless has nothing to do: add --script FILE or --screenshot FILE";
    else if (options->headless && options->fullscreen)
        problem = "--fullscreen needs a window, and --headless and --screenshot open none";
    else if (mapping && options->has_size && !options->output)
        problem = "--size applies to a map's picture: add --output FILE.png";
    else if (mapping && options->size.width != options->size.height)
        problem = "--size: a map is square, so give equal sides such as 2000x2000";
    return !problem || error_set(error, ERROR_USAGE, "%s", problem);
}

static bool interpret(Options *options, const Typed *typed, GError **error)
{
    if (typed->switches[OPTION_HELP] || typed->switches[OPTION_VERSION]) {
        options->command = typed->switches[OPTION_HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (!read_words(options, typed->words, error))
        return false;
    options->size = options->command == COMMAND_MAP ? DEFAULT_MAP_SIZE : DEFAULT_SIZE;
    return read_options(options, typed, error) && check_together(options, error);
}

bool options_parse(Options *options, const char *const *arguments, GError **error)
{
    *options = (Options){.radius = DEFAULT_RADIUS, .frames = DEFAULT_FRAMES};
    Typed typed = {0};
    bool parsed = split_arguments(&typed, arguments, error) && interpret(options, &typed, error);
    for (Option option = 0; option < OPTION_COUNT; option++)
        g_free(typed.values[option]);
    g_strfreev(typed.words);
    return parsed;
}

void options_free(Options *options)
{
    g_free(options->script);
    g_free(options->screenshot);
    g_free(options->output);
}

char *options_help(void)
{
    Typed unused = {0};
    g_autoptr(GOptionContext) context = context_new(&unused);
    g_option_context_set_summary(
        context, "Drive through a generated city.\n\n"
                 "Commands:\n"
                 "  warren [SEED]        Drive; with no seed, take a new one from the clock\n"
                 "  warren map [SEED]    Print the layout as JSON, or draw it with --output\n"
                 "  warren bench         Drive a fixed tour and print frame times");
    return g_option_context_get_help(context, true, NULL);
}

void options_override(const Options *options, Profile *profile)
{
    if (options->has_quality)
        profile_override(profile, SETTING_QUALITY, 1 + (int)options->quality);
    if (options->fullscreen || options->has_size)
        profile_override(profile, SETTING_FULLSCREEN, options->fullscreen);
    if (options->no_vsync)
        profile_override(profile, SETTING_VSYNC, false);
    if (options->mute)
        profile_override(profile, SETTING_VOLUME, 0);
}
