// Every place in the game, and the way to it. Chance alone would take hours to finish a race.
#include "monkey.h"

#include "accident/lessons.h"
#include "core/list.h"
#include "race/track/builtin_tracks.h"
#include "race/track/plain_tracks.h"
#include "race/track/track_random.h"
#include "screens/city/city_screen.h"
#include "screens/shell/level_files.h"
#include "screens/shell/stack.h"
#include "screens/studio/studio_screen.h"
#include "screens/track/track_editor.h"
#include "store/file.h"
#include "store/folders.h"
#include "testing.h"

#define MAX_START_DISTANCE 1e7 // metres
#define TIMEOUT_TICKS (40 * TICKS_PER_SECOND)

typedef struct {
    const char *name;
    void (*open)(Monkey *monkey); // its level
    const char *steps;            // from there: keys, [widgets], <drops>, and ... for 3 s
    const char *screen;           // the name of the top screen after that
    const char *widget;           // one that must be showing, or NULL
    const char *camera;           // the camera's mode, or NULL for any
    Key repeated_key;             // pressed until the widget appears
} Place;

// ---- Levels

static void open_city(Monkey *monkey)
{
    CityScreenDef def = {.world = world_new(random_next(&monkey->random)), .skip_fly_in = true};
    def.has_start = random_chance(&monkey->random, 30);
    def.start.position.x = random_real(&monkey->random, -MAX_START_DISTANCE, MAX_START_DISTANCE);
    def.start.position.z = random_real(&monkey->random, -MAX_START_DISTANCE, MAX_START_DISTANCE);
    def.autopilot = random_chance(&monkey->random, 30);
    monkey->shell->traffic = random_int(&monkey->random, 0, 2);
    shell_replace(monkey->shell, city_screen_new(&def, monkey->shell));
}

static void open_land(Monkey *monkey)
{
    CityScreenDef def = {.skip_fly_in = true};
    def.world_def.seed.land = (Land)random_int(&monkey->random, LAND_COAST, LAND_COUNT - 1);
    def.world_def.seed.number = random_next(&monkey->random);
    def.world = world_load(&def.world_def, NULL);
    shell_replace(monkey->shell, city_screen_new(&def, monkey->shell));
}

static void open_town(Monkey *monkey)
{
    CityScreenDef def = {.world_def = {.path = (char[]){"town.osm"}, .town.add_rows = true}};
    def.world_def.town.side = (TrafficSide)random_int(&monkey->random, SIDE_AUTOMATIC, SIDE_LEFT);
    def.world = world_load(&def.world_def, NULL);
    assert_non_null(def.world);
    def.autopilot = random_chance(&monkey->random, 50);
    shell_replace(monkey->shell, city_screen_new(&def, monkey->shell));
}

static void open_editor(Monkey *monkey)
{
    Track track = {0};
    int choice = random_int(&monkey->random, 0, BUILTIN_TRACK_COUNT);
    if (choice == BUILTIN_TRACK_COUNT)
        track = track_random(random_next(&monkey->random));
    else
        builtin_track_load(BUILTIN_TRACKS[choice].name, &track);
    shell_replace(monkey->shell, track_editor_new(monkey->shell, track, NULL));
}

static void start_race(Monkey *monkey, RaceSetup setup)
{
    setup.def.rules = (RaceRules)random_int(&monkey->random, 0, RULES_COUNT - 1);
    monkey->shell->race_setup = setup;
    shell_open(monkey->shell, SCREEN_RACE, &(ScreenArgs){.race.editor = shell_top(monkey->shell)});
}

static void open_race(Monkey *monkey)
{
    RaceSetup setup = {.def = {.laps = 2}, .mouse_drives = random_chance(&monkey->random, 30)};
    setup.def.rivals = random_int(&monkey->random, 0, RACE_MAX_RIVALS);
    setup.def.traffic = random_chance(&monkey->random, 30);
    setup.def.autopilot = random_chance(&monkey->random, 50);
    open_editor(monkey);
    start_race(monkey, setup);
}

static void open_short_race(Monkey *monkey)
{
    Track track = ring_track(30, 12);
    track.title = g_strdup("Ring");
    shell_replace(monkey->shell, track_editor_new(monkey->shell, track, NULL));
    start_race(monkey, (RaceSetup){.def = {.laps = 1, .rivals = 1, .autopilot = true}});
}

static void open_scene(Monkey *monkey, const char *source)
{
    Scene scene = source ? (Scene){0} : scene_new();
    assert_true(!source || level_read_scene(&scene, source, NULL));
    shell_replace(monkey->shell, &studio_new(monkey->shell, scene, source)->screen);
}

static void open_lesson(Monkey *monkey)
{
    int lesson = random_int(&monkey->random, 0, LESSON_COUNT - 1);
    g_autofree char *name =
        lesson_scene_name(lesson, random_int(&monkey->random, 0, LESSON_PARTS - 1));
    open_scene(monkey, name);
}

static void open_emergency_stop(Monkey *monkey)
{
    open_scene(monkey, "step-out");
}

static void open_new_scene(Monkey *monkey)
{
    open_scene(monkey, NULL);
}

static void open_after_crash(Monkey *monkey)
{
    g_autofree char *path = data_path("recovery/scenes/left.xml");
    g_autoptr(GBytes) scene = file_read("heap.xml", NULL);
    assert_true(file_make_folder(path, NULL) && file_write(path, scene, NULL));
    open_new_scene(monkey);
}

static void open_any(Monkey *monkey)
{
    static void (*const OPENERS[])(Monkey *) = {open_city, open_editor, open_race, open_lesson};
    PICK(monkey, OPENERS)(monkey);
}

// ---- Places

static const Place PLACES[] = {
    {.name = "city", .open = open_city, .steps = "P", .screen = "city"},
    {.name = "land", .open = open_land, .steps = "", .screen = "city"},
    {.name = "timed event",
     .open = open_town,
     .steps = "P,...,M,RightBracket,Enter,...,Escape",
     .screen = "menu",
     .widget = "Leave the event"},
    {.name = "challenge", .open = open_editor, .steps = "<wedge.warren>", .screen = "race"},
    {.name = "map", .open = open_city, .steps = "M", .screen = "map"},
    {.name = "bunny run", .open = open_city, .steps = "G,...", .screen = "city"},
    {.name = "bunny run's results",
     .open = open_city,
     .steps = "G,...",
     .screen = "city",
     .widget = "Run again",
     .repeated_key = KEY_R},
    {.name = "capture from the city",
     .open = open_city,
     .steps = "...,K",
     .screen = "studio",
     .widget = "Back to the drive"},
    {.name = "real town", .open = open_town, .steps = "G,...", .screen = "city"},
    {.name = "recent towns",
     .open = open_town,
     .steps = "Escape,[City]",
     .screen = "seeds",
     .widget = "Added houses"},
    {.name = "capture from a real town",
     .open = open_town,
     .steps = "...,K",
     .screen = "studio",
     .widget = "Back to the drive"},
    {.name = "track's pen", .open = open_race, .steps = "1,D", .screen = "track-editor"},
    {.name = "photo mode", .open = open_race, .steps = "F2", .screen = "photo"},
    {.name = "help", .open = open_any, .steps = "F1", .screen = "help"},
    {.name = "menu", .open = open_any, .steps = "Escape", .screen = "menu"},
    {.name = "seeds", .open = open_any, .steps = "Escape,[City]", .screen = "seeds"},
    {.name = "keys on screen",
     .open = open_editor,
     .steps = "Escape,[City],PadA",
     .screen = "seeds",
     .widget = "Done (Y)"},
    {.name = "race set-up", .open = open_any, .steps = "Escape,[Race]", .screen = "race-setup"},
    {.name = "lessons", .open = open_any, .steps = "Escape,[Accidents]", .screen = "lessons"},
    {.name = "garage", .open = open_any, .steps = "Escape,[Garage]", .screen = "garage"},
    {.name = "logbook",
     .open = open_city,
     .steps = "O,...,...,...,Escape,[Logbook]",
     .screen = "logbook"},
    {.name = "instant replay", .open = open_city, .steps = "P,...,X", .screen = "instant-replay"},
    {.name = "settings", .open = open_any, .steps = "Escape,[Settings]", .screen = "settings"},
    {.name = "controls", .open = open_any, .steps = "Escape,[Controls]", .screen = "controls"},
    {.name = "controller set-up",
     .open = open_any,
     .steps = "Escape,[Controls],[Devices],[Set up a controller],[Gamepad]",
     .screen = "controller-setup"},
    {.name = "race in 3D", .open = open_race, .steps = "...", .screen = "race", .camera = "locked"},
    {.name = "race in 2D",
     .open = open_race,
     .steps = "2,...",
     .screen = "race",
     .camera = "overhead"},
    {.name = "race's results",
     .open = open_short_race,
     .steps = "",
     .screen = "race",
     .widget = "Race again"},
    {.name = "capture from a race",
     .open = open_race,
     .steps = "...,...,K",
     .screen = "studio",
     .widget = "Back to the drive"},
    {.name = "track editor", .open = open_editor, .steps = "", .screen = "track-editor"},
    {.name = "opening a file",
     .open = open_editor,
     .steps = "[Open],[Home]",
     .screen = "file-dialog",
     .widget = "Open"},
    {.name = "replacing a file",
     .open = open_editor,
     .steps = "[Save as],[Home],[square.xml]",
     .screen = "file-dialog",
     .widget = "Replace"},
    {.name = "unsaved work",
     .open = open_editor,
     .steps = "[-],Escape,[Quit]",
     .screen = "unsaved"},
    {.name = "studio's plan",
     .open = open_lesson,
     .steps = "1",
     .screen = "studio",
     .camera = "overhead"},
    {.name = "studio in 3D",
     .open = open_lesson,
     .steps = "2,Space",
     .screen = "studio",
     .camera = "free"},
    {.name = "driver's seat",
     .open = open_lesson,
     .steps = "3,Space",
     .screen = "studio",
     .camera = "seat"},
    {.name = "new scene", .open = open_new_scene, .steps = "", .screen = "studio"},
    {.name = "junction picker",
     .open = open_new_scene,
     .steps = "<town.osm>",
     .screen = "junction-picker"},
    {.name = "real junction",
     .open = open_new_scene,
     .steps = "<town.osm>,Enter",
     .screen = "studio"},
    {.name = "picture's scale",
     .open = open_new_scene,
     .steps = "<photo.jpg>",
     .screen = "studio",
     .widget = "Done"},
    {.name = "picture",
     .open = open_new_scene,
     .steps = "<photo.jpg>,[Done],[More],[Picture]",
     .screen = "studio",
     .widget = "Set scale"},
    {.name = "drawing on a roundabout",
     .open = open_new_scene,
     .steps = "[Roundabout],[Add a bicycle]",
     .screen = "studio",
     .widget = "Done"},
    {.name = "what if",
     .open = open_emergency_stop,
     .steps = "[Braking],[What if]",
     .screen = "studio",
     .widget = "Safe speed"},
    {.name = "exporting a report",
     .open = open_lesson,
     .steps = "[Export],[PDF],[Save],[SVG],[Save],[OpenSCENARIO]",
     .screen = "file-dialog",
     .widget = "Save"},
    {.name = "the export form", .open = open_lesson, .steps = "[Export]", .screen = "export"},
    {.name = "making a video", .open = open_lesson, .steps = "[Video],[Save]", .screen = "filming"},
    {.name = "recovery",
     .open = open_after_crash,
     .steps = "",
     .screen = "studio",
     .widget = "Recover"},
};

const int PLACE_COUNT = G_N_ELEMENTS(PLACES);

const char *place_name(int place)
{
    return PLACES[place].name;
}

static bool has_camera(const Monkey *monkey, const char *mode)
{
    json_t *state = loop_describe(&monkey->loop);
    json_t *found = json_object_get(json_object_get(state, "camera"), "mode");
    bool has = g_strcmp0(json_string_value(found), mode) == 0;
    json_decref(state);
    return has;
}

bool monkey_is_at(const Monkey *monkey, int place)
{
    const Place *target = &PLACES[place];
    return g_str_equal(shell_top(monkey->shell)->kind->name, target->screen) &&
           (!target->widget || ui_find(&monkey->shell->ui, target->widget)) &&
           (!target->camera || has_camera(monkey, target->camera));
}

static void take_step(Monkey *monkey, const char *step)
{
    if (g_str_equal(step, "...")) {
        monkey_wait(monkey, 3 * TICKS_PER_SECOND);
    } else if (*step == '<') {
        g_autofree char *path = g_strndup(step + 1, strlen(step) - 2);
        monkey_send(monkey, (Event){.kind = EVENT_DROP, .path = path});
        monkey_wait(monkey, 2);
    } else if (*step != '[') {
        monkey_tap(monkey, key_from_name(step));
    } else {
        g_autofree char *name = g_strndup(step + 1, strlen(step) - 2);
        const PlacedWidget *widget = ui_find(&monkey->shell->ui, name);
        if (widget) {
            monkey_point(monkey, area_centre(widget->pixels));
            monkey_tap(monkey, KEY_MOUSE_LEFT);
        }
    }
}

static void decline_recovery(Monkey *monkey)
{
    for (int tries = 0; ui_find(&monkey->shell->ui, "Recover"); tries++) {
        assert_in_range(tries, 0, 100);
        take_step(monkey, "[Discard]");
    }
}

// Clears whatever would disturb the steps: held keys, a pad, and new bindings.
static void reset_input(Monkey *monkey)
{
    monkey_send(monkey, (Event){.kind = EVENT_PAD_GONE});
    for (int joystick = 1; joystick <= MAX_JOYSTICKS; joystick++)
        monkey_send(monkey, (Event){.kind = EVENT_JOYSTICK_GONE, .joystick = joystick});
    monkey_send(monkey, (Event){.kind = EVENT_FOCUS, .focused = false});
    monkey_send(monkey, (Event){.kind = EVENT_FOCUS, .focused = true});
    monkey->shell->profile->settings.bindings = bindings_default();
    monkey_wait(monkey, 2);
    if (random_chance(&monkey->random, 70))
        monkey_send(monkey, (Event){.kind = EVENT_RESIZE, .size = {1280, 720}});
}

void monkey_visit(Monkey *monkey, int place)
{
    const Place *target = &PLACES[place];
    reset_input(monkey);
    monkey->shell->has_time = random_chance(&monkey->random, 30);
    monkey->shell->hour = random_real(&monkey->random, 0, 24);
    target->open(monkey);
    stack_layout_widgets(monkey->shell, &monkey->loop.input);
    monkey_wait(monkey, 2);
    if (target->open != open_after_crash)
        decline_recovery(monkey);
    g_auto(GStrv) steps = g_strsplit(target->steps, ",", -1);
    for (char **step = steps; *step; step++) {
        take_step(monkey, *step);
        decline_recovery(monkey);
    }
    for (int tick = 0; tick < TIMEOUT_TICKS && target->widget && !monkey_is_at(monkey, place);
         tick += 2)
        monkey_tap(monkey, target->repeated_key);
}

void monkey_return(Monkey *monkey, int place)
{
    Shell *shell = monkey->shell;
    const char *screen = PLACES[place].screen;
    if (g_str_equal(shell_top(shell)->kind->name, screen))
        return;
    if (!g_str_equal(shell_level(shell)->kind->name, screen)) {
        monkey_visit(monkey, place);
        return;
    }
    reset_input(monkey);
    shell_close_menus(shell);
    stack_layout_widgets(shell, &monkey->loop.input);
}
