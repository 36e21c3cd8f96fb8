#include "app/arguments.h"

#include "core/error.h"

enum {
    DRIVE = 1 << COMMAND_DRIVE,
    RACE = 1 << COMMAND_RACE,
    ACCIDENT = 1 << COMMAND_ACCIDENT,
    MAP = 1 << COMMAND_MAP,
    LIST = 1 << COMMAND_LIST,
    BENCH = 1 << COMMAND_BENCH,
    PLAY = DRIVE | RACE | ACCIDENT,
};

static const struct {
    const char *name;
    const char *value; // NULL for a switch
    int commands;      // those that it applies to
    const char *help;
    char letter;
} specs[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "TEXT", PLAY | MAP, "A number, or any words"},
    [OPTION_AT] = {"at", "X,Z[,HEADING]", DRIVE | MAP, "Start there; for map, the centre"},
    [OPTION_TIME] = {"time", "HH:MM", PLAY, "Fix the time of day"},
    [OPTION_AUTOPILOT] = {"autopilot", NULL, DRIVE | RACE, "The computer drives until you do"},
    [OPTION_TRAFFIC] = {"traffic", "N", DRIVE | RACE, "0 is none, 1 normal, and 4 the most"},
    [OPTION_RULES] = {"rules", "RULES", RACE, "For race: circuit or duel (circuit)"},
    [OPTION_LAPS] = {"laps", "N", RACE, "For race: how many (2)"},
    [OPTION_RIVALS] = {"rivals", "N", RACE, "For race: from 0 to 7"},
    [OPTION_STRENGTH] = {"strength", "LEVEL", RACE, "Of rivals: easy, medium, hard or mixed"},
    [OPTION_MOUSE] = {"mouse", NULL, RACE, "For race: drive with the mouse"},
    [OPTION_VIEW] = {"view", "VIEW", ACCIDENT, "For accident: plan, 3d or seat"},
    [OPTION_QUALITY] = {"quality", "LEVEL", PLAY | BENCH, "low, medium or high"},
    [OPTION_SIZE] = {"size", "WxH", PLAY | MAP | BENCH,
                     "Of the picture (1280x720; a map, 1600x1600)"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, PLAY | BENCH, "Fill the screen"},
    [OPTION_NO_VSYNC] = {"no-vsync", NULL, PLAY | BENCH, "Do not wait for the monitor"},
    [OPTION_MUTE] = {"mute", NULL, PLAY, "Play no sound"},
    [OPTION_SCRIPT] = {"script", "FILE", PLAY, "Play a script; - is standard input"},
    [OPTION_HEADLESS] = {"headless", NULL, PLAY | MAP | LIST | BENCH, "Open no window"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE.png", PLAY, "Draw one frame and exit"},
    [OPTION_RADIUS] = {"radius", "M", MAP, "For map: half the side of the square (1500)"},
    [OPTION_OUTPUT] = {"output", "FILE", RACE | ACCIDENT | MAP,
                       "Write .xml, a video (.mp4, .webm, .gif) or a map (.png)"},
    [OPTION_FRAMES] = {"frames", "N", BENCH, "For bench: frames in each leg (360)"},
    [OPTION_REPORT] = {"report", NULL, RACE | ACCIDENT,
                       "Simulate with no graphics, and print the result"},
    [OPTION_JSON] = {"json", NULL, RACE | ACCIDENT | LIST | BENCH, "Print the result as JSON"},
    [OPTION_HELP] = {"help", NULL, 0, "Show this help", 'h'},
    [OPTION_VERSION] = {"version", NULL, 0, "Show the version"},
};

// Values are taken as file names, which GOption passes on untouched. As strings they would have to
// suit the locale, and as numbers 010 would be 8.
static GOptionContext *context_new(Arguments *split)
{
    GOptionEntry entries[OPTION_COUNT + 2] = {
        [OPTION_COUNT] = {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY,
                          .arg_data = &split->words},
    };
    for (Option option = 0; option < OPTION_COUNT; option++) {
        bool is_switch = !specs[option].value;
        entries[option] = (GOptionEntry){
            .long_name = specs[option].name,
            .short_name = specs[option].letter,
            .arg = is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
            .arg_data = is_switch ? (void *)&split->switches[option] : &split->values[option],
            .description = specs[option].help,
            .arg_description = specs[option].value,
        };
    }
    GOptionContext *context = g_option_context_new("[COMMAND] [NAME]");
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

bool arguments_split(Arguments *arguments, const char *const *typed, GError **error)
{
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (!specs[option].value && !check_switch(option, typed, error))
            return false;
    g_autoptr(GOptionContext) context = context_new(arguments);
    g_auto(GStrv) copy = g_strdupv((char **)typed);
    g_autoptr(GError) cause = NULL;
    if (g_option_context_parse_strv(context, &copy, &cause))
        return true;
    return error_set(error, ERROR_USAGE, "%c%s (see warren --help)",
                     g_ascii_tolower(cause->message[0]), cause->message + 1);
}

void arguments_free(Arguments *arguments)
{
    for (Option option = 0; option < OPTION_COUNT; option++)
        g_free(arguments->values[option]);
    g_strfreev(arguments->words);
}

const char *option_name(Option option)
{
    return specs[option].name;
}

bool option_applies(Option option, Command command)
{
    return specs[option].commands & 1 << command;
}

char *arguments_help(void)
{
    Arguments unused = {0};
    g_autoptr(GOptionContext) context = context_new(&unused);
    g_option_context_set_summary(
        context, "Drive through a generated city.\n\n"
                 "Commands:\n"
                 "  warren [SEED]            Drive; with no seed, take a new one from the clock\n"
                 "  warren race [TRACK]      Race a built-in track, 'random', or a file\n"
                 "  warren accident [SCENE]  Open a built-in scene, or a file\n"
                 "  warren list              Name the built-in tracks and scenes\n"
                 "  warren map [SEED]        Print the layout as JSON, or draw it with --output\n"
                 "  warren bench             Drive a fixed tour and print frame times");
    return g_option_context_get_help(context, true, NULL);
}
