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

#define FURTHEST 1e7 // metres
#define PATIENCE (40 * TICKS_PER_SECOND)

typedef struct {
    const char *name;
    void (*open)(Monkey *monkey); // its level
    const char *way;              // from there: keys, [widgets], and ... for three seconds
    const char *screen;           // then on top
    const char *widget;           // that tells it from the rest of that screen, or NULL
    const char *camera;           // the same, by its mode in the state
    Key hastener;                 // pressed over and over until the widget comes
} Place;

// ---- Levels

static void open_city(Monkey *monkey)
{
    CityScreenDef def = {random_next(&monkey->random), .skip_fly_in = true};
    def.has_start = random_chance(&monkey->random, 30);
    def.start.position.x = random_real(&monkey->random, -FURTHEST, FURTHEST);
    def.start.position.z = random_real(&monkey->random, -FURTHEST, FURTHEST);
    def.autopilot = random_chance(&monkey->random, 30);
    monkey->shell->traffic = random_int(&monkey->random, 0, 2);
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
    setup.def.rules = random_chance(&monkey->random, 30) ? RULES_DUEL : RULES_CIRCUIT;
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

static void open_sprint(Monkey *monkey)
{
    Track track = ring_track(30, 12);
    track.title = g_strdup("Ring");
    shell_replace(monkey->shell, track_editor_new(monkey->shell, track, NULL));
    start_race(monkey, (RaceSetup){.def = {.laps = 1, .rivals = 1, .autopilot = true}});
}

static void open_scene(Monkey *monkey, const char *source)
{
    Scene scene = {0};
    assert_true(level_read_scene(&scene, source, NULL));
    shell_replace(monkey->shell, &studio_new(monkey->shell, scene, source)->screen);
}

static void open_lesson(Monkey *monkey)
{
    int lesson = random_int(&monkey->random, 0, LESSON_COUNT - 1);
    g_autofree char *name =
        lesson_scene_name(lesson, random_int(&monkey->random, 0, LESSON_PARTS - 1));
    open_scene(monkey, name);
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
    {"city", open_city, "P", "city"},
    {"map", open_city, "M", "map"},
    {"bunny run", open_city, "G,...", "city"},
    {"bunny run's results", open_city, "G,...", "city", "Run again", .hastener = KEY_R},
    {"capture from the city", open_city, "...,K", "studio", "Back to the drive"},
    {"photo mode", open_race, "F2", "photo"},
    {"help", open_any, "F1", "help"},
    {"menu", open_any, "Escape", "menu"},
    {"seeds", open_any, "Escape,[City]", "seeds"},
    {"keys on screen", open_editor, "Escape,[City],PadA", "seeds", "Done (Y)"},
    {"race set-up", open_any, "Escape,[Race]", "race-setup"},
    {"lessons", open_any, "Escape,[Accidents]", "lessons"},
    {"settings", open_any, "Escape,[Settings]", "settings"},
    {"controls", open_any, "Escape,[Controls]", "controls"},
    {"race in 3D", open_race, "...", "race", .camera = "locked"},
    {"race in 2D", open_race, "2,...", "race", .camera = "overhead"},
    {"race's results", open_sprint, "", "race", "Race again"},
    {"capture from a race", open_race, "...,...,K", "studio", "Back to the drive"},
    {"track editor", open_editor, "", "track-editor"},
    {"opening a file", open_editor, "[Open],[Home]", "file-dialog", "Open"},
    {"replacing a file", open_editor, "[Save as],[Home],[square.xml]", "file-dialog", "Replace"},
    {"unsaved work", open_editor, "[-],Escape,[Quit]", "unsaved"},
    {"studio's plan", open_lesson, "1", "studio", .camera = "overhead"},
    {"studio in 3D", open_lesson, "2,Space", "studio", .camera = "free"},
    {"driver's seat", open_lesson, "3,Space", "studio", .camera = "seat"},
    {"new scene", open_new_scene, "", "studio"},
    {"making a video", open_lesson, "[Video],[Save]", "filming"},
    {"recovery", open_after_crash, "", "studio", "Recover"},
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
    const Place *it = &PLACES[place];
    return g_str_equal(shell_top(monkey->shell)->kind->name, it->screen) &&
           (!it->widget || ui_find(&monkey->shell->ui, it->widget)) &&
           (!it->camera || has_camera(monkey, it->camera));
}

static void take_step(Monkey *monkey, const char *step)
{
    if (g_str_equal(step, "...")) {
        monkey_wait(monkey, 3 * TICKS_PER_SECOND);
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

// Undoes whatever would bar the way: held keys, a pad, and new bindings.
static void calm_down(Monkey *monkey)
{
    monkey_send(monkey, (Event){EVENT_PAD_GONE});
    monkey_send(monkey, (Event){EVENT_FOCUS, .focused = false});
    monkey_send(monkey, (Event){EVENT_FOCUS, .focused = true});
    monkey->shell->profile->settings.bindings = bindings_default();
    monkey_wait(monkey, 2);
    if (random_chance(&monkey->random, 70))
        monkey_send(monkey, (Event){EVENT_RESIZE, .size = {1280, 720}});
}

void monkey_visit(Monkey *monkey, int place)
{
    const Place *it = &PLACES[place];
    calm_down(monkey);
    monkey->shell->has_time = random_chance(&monkey->random, 30);
    monkey->shell->hour = random_real(&monkey->random, 0, 24);
    it->open(monkey);
    stack_survey(monkey->shell, &monkey->loop.input);
    monkey_wait(monkey, 2);
    if (it->open != open_after_crash)
        decline_recovery(monkey);
    g_auto(GStrv) steps = g_strsplit(it->way, ",", -1);
    for (char **step = steps; *step; step++) {
        take_step(monkey, *step);
        decline_recovery(monkey);
    }
    for (int tick = 0; tick < PATIENCE && it->widget && !monkey_is_at(monkey, place); tick += 2)
        monkey_tap(monkey, it->hastener);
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
    calm_down(monkey);
    shell_resume(shell);
    stack_survey(shell, &monkey->loop.input);
}
