#include "app/cli/arguments.h"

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
    int commands;      // a bit for each Command that it applies to
    const char *help;
    char letter;
} SPECS[OPTION_COUNT] = {
    [OPTION_SEED] = {.name = "seed",
                     .value = "TEXT",
                     .commands = PLAY | MAP | BENCH,
                     .help = "A number, or any words"},
    [OPTION_AT] = {.name = "at",
                   .value = "X,Z[,HEADING]",
                   .commands = DRIVE | MAP | ACCIDENT,
                   .help = "Start there; for map or accident, the centre"},
    [OPTION_PLACE] = {.name = "place",
                      .value = "LAT,LON",
                      .commands = DRIVE | MAP | ACCIDENT,
                      .help = "In a real town: as --at, in degrees"},
    [OPTION_SIDE] = {.name = "side",
                     .value = "SIDE",
                     .commands = DRIVE | MAP | BENCH | ACCIDENT,
                     .help = "In a real town or a lesson: traffic keeps left or right"},
    [OPTION_NO_ADDED_ROWS] = {.name = "no-added-rows",
                              .commands = DRIVE | MAP | BENCH,
                              .help = "In a real town: only the buildings in its file"},
    [OPTION_TIME] = {.name = "time",
                     .value = "HH:MM",
                     .commands = PLAY,
                     .help = "Fix the time of day"},
    [OPTION_WEATHER] = {.name = "weather",
                        .value = "KIND",
                        .commands = PLAY | BENCH,
                        .help = "clear, rain, fog, snow or changing"},
    [OPTION_VEHICLE] = {.name = "vehicle",
                        .value = "NAME",
                        .commands = DRIVE | RACE,
                        .help = "coupe, muscle, rally, van or bus"},
    [OPTION_EVENT] = {.name = "event",
                      .value = "ID",
                      .commands = DRIVE,
                      .help = "Start that event at once"},
    [OPTION_AUTOPILOT] = {.name = "autopilot",
                          .commands = DRIVE | RACE,
                          .help = "The computer drives until you do"},
    [OPTION_TRAFFIC] = {.name = "traffic",
                        .value = "N",
                        .commands = DRIVE | RACE,
                        .help = "0 is none, 1 normal, and 4 the most"},
    [OPTION_RULES] = {.name = "rules",
                      .value = "RULES",
                      .commands = RACE,
                      .help = "For race: circuit, duel or time-attack"},
    [OPTION_LAPS] = {.name = "laps",
                     .value = "N",
                     .commands = RACE,
                     .help = "For race: how many (2)"},
    [OPTION_RIVALS] = {.name = "rivals",
                       .value = "N",
                       .commands = RACE,
                       .help = "For race: from 0 to 7"},
    [OPTION_STRENGTH] = {.name = "strength",
                         .value = "LEVEL",
                         .commands = RACE,
                         .help = "Of rivals: matched, easy, medium, hard or mixed"},
    [OPTION_MOUSE] = {.name = "mouse", .commands = RACE, .help = "For race: drive with the mouse"},
    [OPTION_SCALE] = {.name = "scale",
                      .value = "N",
                      .commands = RACE,
                      .help = "For race: multiply an imported circuit's size"},
    [OPTION_LAND] = {.name = "land",
                     .value = "NAME",
                     .commands = RACE,
                     .help = "For race: the land whose scenery the track has"},
    [OPTION_VIEW] = {.name = "view",
                     .value = "VIEW",
                     .commands = ACCIDENT,
                     .help = "For accident: plan, 3d or seat"},
    [OPTION_QUALITY] = {.name = "quality",
                        .value = "LEVEL",
                        .commands = PLAY | BENCH,
                        .help = "low, medium or high"},
    [OPTION_SIZE] = {.name = "size",
                     .value = "WxH",
                     .commands = PLAY | MAP | BENCH,
                     .help = "Of the picture (1280x720; a map, 1600x1600)"},
    [OPTION_FULLSCREEN] = {.name = "fullscreen",
                           .commands = PLAY | BENCH,
                           .help = "Fill the screen"},
    [OPTION_NO_VSYNC] = {.name = "no-vsync",
                         .commands = PLAY | BENCH,
                         .help = "Do not wait for the monitor"},
    [OPTION_MUTE] = {.name = "mute", .commands = PLAY, .help = "Play no sound"},
    [OPTION_SCRIPT] = {.name = "script",
                       .value = "FILE",
                       .commands = PLAY,
                       .help = "Play a script; - is standard input"},
    [OPTION_HEADLESS] = {.name = "headless",
                         .commands = PLAY | MAP | LIST | BENCH,
                         .help = "Open no window"},
    [OPTION_SCREENSHOT] = {.name = "screenshot",
                           .value = "FILE.png",
                           .commands = PLAY,
                           .help = "Draw one frame and exit"},
    [OPTION_RADIUS] = {.name = "radius",
                       .value = "M",
                       .commands = MAP,
                       .help = "For map: half the side of the square (1500, or a whole town)"},
    [OPTION_OUTPUT] = {.name = "output",
                       .value = "FILE",
                       .commands = RACE | ACCIDENT | MAP,
                       .help = "Write .xml, .pdf, .svg, .xosc, .mp4, .webm, .gif or .png"},
    [OPTION_PAPER] = {.name = "paper",
                      .value = "SIZE",
                      .commands = ACCIDENT,
                      .help = "For a .pdf or .svg report: a4 or letter"},
    [OPTION_FRAMES] = {.name = "frames",
                       .value = "N",
                       .commands = BENCH,
                       .help = "For bench: frames in each leg (360)"},
    [OPTION_REPORT] = {.name = "report",
                       .commands = RACE | ACCIDENT,
                       .help = "Simulate with no graphics, and print the result"},
    [OPTION_JSON] = {.name = "json",
                     .commands = RACE | ACCIDENT | LIST | BENCH,
                     .help = "Print the result as JSON"},
    [OPTION_HELP] = {.name = "help", .help = "Show this help", .letter = 'h'},
    [OPTION_VERSION] = {.name = "version", .help = "Show the version"},
};

// Values are taken as file names, which GOption passes on untouched. As strings they would have to
// suit the locale, and as numbers 010 would be 8.
static GOptionContext *context_new(Arguments *split)
{
    GOptionEntry entries[OPTION_COUNT + 2] = {
        [OPTION_COUNT] = {.long_name = G_OPTION_REMAINING,
                          .arg = G_OPTION_ARG_FILENAME_ARRAY,
                          .arg_data = &split->positionals},
    };
    for (Option option = 0; option < OPTION_COUNT; option++) {
        bool is_switch = !SPECS[option].value;
        entries[option] = (GOptionEntry){
            .long_name = SPECS[option].name,
            .short_name = SPECS[option].letter,
            .arg = is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
            .arg_data = is_switch ? (void *)&split->switches[option] : &split->values[option],
            .description = SPECS[option].help,
            .arg_description = SPECS[option].value,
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
    g_autofree char *with_value = g_strdup_printf("--%s=", SPECS[option].name);
    for (; *arguments; arguments++)
        if (g_str_has_prefix(*arguments, with_value))
            return error_set(error, ERROR_USAGE, "--%s takes no value", SPECS[option].name);
    return true;
}

bool arguments_split(Arguments *arguments, const char *const *typed, GError **error)
{
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (!SPECS[option].value && !check_switch(option, typed, error))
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
    g_strfreev(arguments->positionals);
}

const char *option_name(Option option)
{
    return SPECS[option].name;
}

bool option_applies(Option option, Command command)
{
    return SPECS[option].commands & 1 << command;
}

char *arguments_help(void)
{
    Arguments unused = {0};
    g_autoptr(GOptionContext) context = context_new(&unused);
    g_option_context_set_summary(
        context,
        "Drive through a generated land, or a real town.\n\n"
        "Commands:\n"
        "  warren                   Drive a new seed in a new land\n"
        "  warren LAND [SEED]       Drive coast, river, alpine, desert or classic.\n"
        "                           The seed may be words\n"
        "  warren SEED              Drive a classic seed, or any that the game has printed\n"
        "  warren FILE              Drive a real town from OpenStreetMap (.osm, .osm.pbf)\n"
        "  warren FILE.warren       Race a friend's challenge\n"
        "  warren race [TRACK]      Race a built-in track, 'random', or a file\n"
        "  warren accident [SCENE]  Open a built-in scene, a file, a town or a picture\n"
        "  warren list              Name the built-in tracks and scenes\n"
        "  warren map [WORLD]       Print the layout as JSON, or draw it with --output\n"
        "  warren bench [WORLD]     Drive a fixed tour and print frame times\n\n"
        "A WORLD is a land and a seed, or a file, as for driving.");
    return g_option_context_get_help(context, true, NULL);
}
