// Photo mode: the level stands still, and the camera is free.
#include "camera/drone.h"
#include "screens/menus/menus.h"
#include "screens/shared/driving.h"
#include "view/daylight.h"

#define HINT_TIME 6.0  // seconds
#define ARROW_TURN 1.2 // radians a second
#define PAD_ZOOM 8.0   // notches a second
#define WEATHER_KEY KEY_V

static const HelpLine PAD_HINTS[] = {
    {"Sticks", "Fly and look"}, {"LT RT", "Down, up"},     {"LB RB", "Zoom"}, {"Y", "Time of day"},
    {"Up", "Weather"},          {"A", "Take the picture"}, {"B", "Leave"},
};

typedef struct {
    Screen screen;
    Drone drone;
    double hour;
    Weather weather;
    double hints_left; // seconds
} PhotoScreen;

// A pad flies with its stick, though it drives with its triggers.
static DroneControls pad_controls(const Input *input)
{
    return (DroneControls){
        .ahead = input_key_axis(input, KEY_PAD_LEFT_STICK_DOWN, KEY_PAD_LEFT_STICK_UP),
        .right = input_key_axis(input, KEY_PAD_LEFT_STICK_LEFT, KEY_PAD_LEFT_STICK_RIGHT),
        .up = input_key_axis(input, KEY_PAD_LEFT_TRIGGER, KEY_PAD_RIGHT_TRIGGER),
        .fast = input->down[KEY_PAD_X],
        .zoom = input_key_axis(input, KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER) * PAD_ZOOM * TICK,
    };
}

// Zero if either key is bound to driving, since those keys already fly the camera.
static double unbound_axis(const Input *input, Key negative, Key positive)
{
    bool taken = bindings_use(&input->bindings, GROUP_DRIVING, negative) ||
                 bindings_use(&input->bindings, GROUP_DRIVING, positive);
    return taken ? 0 : input_key_axis(input, negative, positive);
}

static DroneControls key_controls(const Input *input)
{
    return (DroneControls){
        .ahead = input_axis(input, ACTION_BACK, ACTION_FORWARD),
        .right = input_axis(input, ACTION_LEFT, ACTION_RIGHT),
        .up = clamp(unbound_axis(input, KEY_Q, KEY_E) +
                        unbound_axis(input, KEY_PAGE_DOWN, KEY_PAGE_UP),
                    -1, 1),
        .fast = input_held(input, ACTION_BOOST),
        .turn = unbound_axis(input, KEY_LEFT, KEY_RIGHT) * ARROW_TURN * TICK,
        .tilt = unbound_axis(input, KEY_DOWN, KEY_UP) * ARROW_TURN * TICK,
        .zoom = input->scroll,
    };
}

static void tick(Screen *screen, const Input *input)
{
    PhotoScreen *self = (PhotoScreen *)screen;
    Shell *shell = screen->shell;
    Screen *level = shell_level(shell);
    bool by_pad = input->device == DEVICE_PAD;
    DroneControls controls = by_pad ? pad_controls(input) : key_controls(input);
    Pointer look = driving_look(input, shell, screen->captures_cursor);
    controls.turn += look.x;
    controls.tilt -= look.y;
    drone_step(&self->drone, controls, level->kind->solids(level, drone_query_box(&self->drone)));

    screen->captures_cursor = input->down[KEY_MOUSE_LEFT] || input->down[KEY_MOUSE_RIGHT];
    if (by_pad ? input->pressed[KEY_PAD_Y] : input_pressed(input, ACTION_NEXT_TIME))
        self->hour = daylight_next_hour(self->hour);
    if (by_pad ? input->pressed[KEY_PAD_UP]
               : input->pressed[WEATHER_KEY] &&
                     !bindings_use(&input->bindings, GROUP_DRIVING, WEATHER_KEY))
        self->weather = weather_settled((weather_kind(&self->weather) + 1) % WEATHER_COUNT);
    shell->wants_screenshot |= input->pressed[KEY_PAD_A] || input->pressed[KEY_ENTER];
    self->hints_left = input_pressed(input, ACTION_HELP) ? HINT_TIME : self->hints_left - TICK;
    screen->closed = input->pressed[KEY_ESCAPE] || input->pressed[KEY_PAD_B] ||
                     input_pressed(input, ACTION_MENU) || input_pressed(input, ACTION_PHOTO);
}

static void hud(Screen *screen, const Painter *painter, const Input *input)
{
    const PhotoScreen *self = (const PhotoScreen *)screen;
    if (screen->shell->taking_screenshot)
        return;
    g_autofree char *move =
        g_strjoin(" ", input_label(input, ACTION_FORWARD), input_label(input, ACTION_LEFT),
                  input_label(input, ACTION_BACK), input_label(input, ACTION_RIGHT), NULL);
    g_autofree char *climb =
        g_strjoin(" ", input_key_label(input, KEY_Q), input_key_label(input, KEY_E), NULL);
    const HelpLine key_hints[] = {
        {move, "Fly"},
        {climb, "Down, up"},
        {"Drag", "Look"},
        {"Wheel", "Zoom"},
        {input_label(input, ACTION_NEXT_TIME), "Time of day"},
        {input_key_label(input, WEATHER_KEY), "Weather"},
        {input_label(input, ACTION_SCREENSHOT), "Take the picture"},
        {"Esc", "Leave"},
    };
    Painter faded = painter_faded(painter, clamp(self->hints_left, 0, 1));
    if (input->device == DEVICE_PAD)
        hud_legend(&faded, PAD_HINTS, G_N_ELEMENTS(PAD_HINTS));
    else
        hud_legend(&faded, key_hints, G_N_ELEMENTS(key_hints));
}

static ViewParams view_params(Screen *screen, double blend)
{
    const PhotoScreen *self = (const PhotoScreen *)screen;
    return (ViewParams){.viewpoint =
                            viewpoint_lerp(self->drone.previous, self->drone.current, blend),
                        .hour = self->hour,
                        .weather = self->weather};
}

void photo_screen_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {
        .name = "photo",
        .tick = tick,
        .hud = hud,
        .view_params = view_params,
    };
    Screen *level = shell_level(shell);
    ViewParams start = level->kind->view_params(level, 1);
    PhotoScreen *self = screen_new(&KIND, sizeof *self);
    *self = (PhotoScreen){
        .screen = self->screen,
        .drone = drone_new(start.viewpoint, shell_level(shell)->terrain),
        .hour = start.hour,
        .weather = start.weather,
        .hints_left = HINT_TIME,
    };
    shell_push(shell, &self->screen);
}
