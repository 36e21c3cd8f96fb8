// What the monkey can do. Pure chance seldom hits a button or types a number, so most moves aim.
#include "monkey.h"

#include "core/image.h"
#include "core/list.h"
#include "screens/editing/save_prompt.h"
#include "store/file.h"
#include "testing.h"

static const struct {
    const char *path;
    const char *text; // NULL for a picture
} FILES[] = {
    {"square.xml", "<track version='1' title='A &lt;square&gt;'><point>0,0</point>"
                   "<point>90,0</point><point>90,90</point><point>0,90</point></track>"},
    {"kite.csv", "x,y\n0,0\n120,10\n200,150\n10,120\n"},
    {"field.geojson", "{\"type\": \"LineString\", \"coordinates\": "
                      "[[9, 45], [9.002, 45], [9.002, 45.002], [9, 45.002], [9, 45]]}"},
    {"town.osm",
     "<osm version='0.6'><bounds minlat='50' minlon='10' maxlat='50.003' maxlon='10.004'/>"
     "<node id='1' lat='50.0005' lon='10.0005'/><node id='2' lat='50.0007' lon='10.0035'/>"
     "<node id='3' lat='50.0025' lon='10.002'><tag k='highway' v='traffic_signals'/></node>"
     "<node id='4' lat='50.004' lon='10.0021'/>"
     "<way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><nd ref='1'/>"
     "<tag k='highway' v='residential'/><tag k='name' v='%s &lt;東京&gt; שלום'/></way>"
     "<way id='2'><nd ref='3'/><nd ref='4'/><tag k='highway' v='primary'/></way></osm>"},
    {"folder/cut short.osm", "<osm version='0.6'><node"},
    {"bare.xml", "<scene version='1'/>"},
    {"heap.xml", "<scene version='1'><car name='A'><keyframe time='0' position='0,0'/></car>"
                 "<car name='B'><keyframe time='0' position='0,0'/>"
                 "<keyframe time='0.1' position='0,0' scheme='twist'/></car></scene>"},
    {"folder/cut short.xml", "<scene version='1'><car"},
    {"folder/caf\xe9.csv", ""},
    {"photo.jpg", NULL},
    {"folder/cut short.png", "\x89PNG\r\n"},
    {"wedge.warren", "<challenge version='1' title='Wedge' seconds='30' vehicle='van' handling='1'>"
                     "<track><point>0,0</point><point>200,0</point><point>0,150</point></track>"
                     "</challenge>"},
};

static const char *const OTHER_DROPS[] = {"folder", "missing.xml"};

// clang-format off
static const char *const NUMBERS[] = {
    "0", "-0", "1", "-1", "2.5", "7", "12", "45", "90", "180", "360", "599", "-720", "1,5", "3 m",
    "0.001", "1e-300", "1e4", "9999999", "-1e7", "1e308", "nan", "inf", "18446744073709551616",
};
static const char *const WORDS[] = {
    " ", "Red", "<a & \"b\">", "%s%n", "naïve 東京 🐇", "e\xcc\x81\xe2\x80\xae", "]]>", "'", "~",
    "~/folder", "~/square.xml", "~/heap.xml", "new/deeper/file", "film.gif",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
};
static const Key COMMON_KEYS[] = {
    KEY_ENTER, KEY_ENTER, KEY_TAB, KEY_SPACE, KEY_ESCAPE, KEY_DELETE, KEY_BACKSPACE, KEY_UP,
    KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_HOME, KEY_END, KEY_1, KEY_2, KEY_3, KEY_PAD_A, KEY_PAD_DOWN,
};
static const Key SHORTCUT_KEYS[] = {
    KEY_Z, KEY_Z, KEY_Z, KEY_Y, KEY_S, KEY_O, KEY_A, KEY_C, KEY_X, KEY_V, KEY_D, KEY_P,
    KEY_LEFT,
};
static const Key MODIFIERS[] = {KEY_LEFT_SHIFT, KEY_RIGHT_CONTROL, KEY_LEFT_ALT};
static const Key BUTTONS[] = {
    KEY_MOUSE_LEFT, KEY_MOUSE_LEFT, KEY_MOUSE_LEFT, KEY_MOUSE_RIGHT, KEY_MOUSE_MIDDLE,
};
static const Size SIZES[] = {
    {1, 1}, {2, 3}, {17, 900}, {1900, 5}, {1, 8192}, {8192, 1}, {333, 777}, {640, 480}, {799, 601},
    {1280, 720}, {1280, 720}, {1366, 768}, {1920, 1080}, {3840, 2160}, {8192, 8192},
};
// clang-format on

void monkey_write_files(void)
{
    Image image = image_new(37, 21);
    g_autoptr(GBytes) picture = image_encode_jpeg(&image, 50);
    image_free(&image);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        const char *path = FILES[i].path, *text = FILES[i].text;
        assert_true(file_make_folder(path, NULL));
        assert_true(text ? g_file_set_contents(path, text, -1, NULL)
                         : file_write(path, picture, NULL));
    }
}

static bool chance(Monkey *monkey, int percent)
{
    return random_chance(&monkey->random, percent);
}

static void set_key(Monkey *monkey, Key key, bool down)
{
    g_debug("%s %s", down ? "down" : "up", key_name(key));
    monkey_send(monkey, (Event){.kind = down ? EVENT_KEY_DOWN : EVENT_KEY_UP, .key = key});
}

static Key any_key(Monkey *monkey)
{
    return (Key)random_int(&monkey->random, KEY_A, KEY_COUNT - 1);
}

// Sometimes none, as when a slow frame brings several events together.
static void pause_briefly(Monkey *monkey)
{
    monkey_wait(monkey, random_int(&monkey->random, 0, 2));
}

static void tap(Monkey *monkey, Key key)
{
    set_key(monkey, key, true);
    pause_briefly(monkey);
    set_key(monkey, key, false);
}

// ---- Keys

static void press_key(Monkey *monkey)
{
    tap(monkey, chance(monkey, 50) ? any_key(monkey) : PICK(monkey, COMMON_KEYS));
}

static void press_bound_key(Monkey *monkey)
{
    int action = random_int(&monkey->random, 0, ACTION_COUNT - 1);
    tap(monkey, PICK(monkey, monkey->loop.input.bindings.keys[action]));
}

static void press_shortcut(Monkey *monkey)
{
    set_key(monkey, KEY_LEFT_CONTROL, true);
    tap(monkey, PICK(monkey, SHORTCUT_KEYS));
    set_key(monkey, KEY_LEFT_CONTROL, false);
}

// It stays down through the moves that follow.
static void hold_key(Monkey *monkey)
{
    set_key(monkey, chance(monkey, 30) ? PICK(monkey, BUTTONS) : any_key(monkey), true);
}

static void release_all_keys(Monkey *monkey)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        if (monkey->loop.input.down[key])
            set_key(monkey, key, false);
}

static void drive(Monkey *monkey)
{
    static const Key PEDALS[] = {KEY_W, KEY_W, KEY_W, KEY_S}, WHEEL[] = {KEY_A, KEY_D, KEY_NONE};
    Key pedal = PICK(monkey, PEDALS);
    Key wheel = PICK(monkey, WHEEL);
    set_key(monkey, pedal, true);
    set_key(monkey, wheel, true);
    monkey_wait(monkey, random_int(&monkey->random, 10, 150));
    set_key(monkey, wheel, false);
    set_key(monkey, pedal, false);
}

static void type(Monkey *monkey)
{
    const char *text = chance(monkey, 60) ? PICK(monkey, NUMBERS) : PICK(monkey, WORDS);
    g_debug("text %s", text);
    for (int times = chance(monkey, 5) ? 6 : 1; times > 0; times--)
        for (const char *next = text; *next; next = g_utf8_next_char(next))
            monkey_send(monkey, (Event){.kind = EVENT_TEXT, .character = g_utf8_get_char(next)});
    if (chance(monkey, 70))
        tap(monkey, KEY_ENTER);
}

// ---- The pointer

static void point_within(Monkey *monkey, ScreenRect area)
{
    double x = area.x + random_real(&monkey->random, 0, 1) * area.width;
    double y = area.y + random_real(&monkey->random, 0, 1) * area.height;
    g_debug("mouse %.1f %.1f", x, y);
    monkey_point(monkey, v2(x, y));
}

// A pointer that is held, or captured, goes far outside the window.
static void point_anywhere(Monkey *monkey)
{
    ScreenRect window = {0, 0, monkey->shell->size.width, monkey->shell->size.height};
    double margin = chance(monkey, 5) ? -3 : chance(monkey, 50) ? 0.3 : 0;
    point_within(monkey, area_inset(window, margin * window.width, margin * window.height));
}

static void aim(Monkey *monkey)
{
    const Ui *ui = &monkey->shell->ui;
    if (shell_top(monkey->shell)->document && ui->focus.top_layer == 0 && chance(monkey, 30)) {
        point_within(monkey, area_around(PICK(monkey, handles_seen), 2, 2));
        return;
    }
    const PlacedWidget *widgets =
        chance(monkey, 30) && arrlen(ui->parts) > 0 ? ui->parts : ui->widgets;
    int last = (int)arrlen(widgets) - 1, first = last + 1;
    while (first > 0 && widgets[first - 1].layer == ui->focus.top_layer)
        first--;
    if (first > last || chance(monkey, 25)) {
        point_anywhere(monkey);
        return;
    }
    const PlacedWidget *widget = &widgets[random_int(&monkey->random, first, last)];
    g_debug("at %s", widget->name);
    point_within(monkey, widget->pixels);
}

static void click(Monkey *monkey)
{
    aim(monkey);
    Key button = PICK(monkey, BUTTONS);
    for (int times = chance(monkey, 15) ? 2 : 1; times > 0; times--)
        tap(monkey, button);
    monkey_wait(monkey, 2);
    if (monkey->shell->ui.edit.key && chance(monkey, 70))
        type(monkey);
}

// Keys that come in the middle of one, such as Delete and undo, are a rich source of faults.
static void drag(Monkey *monkey)
{
    Key button = PICK(monkey, BUTTONS);
    aim(monkey);
    set_key(monkey, button, true);
    for (int legs = random_int(&monkey->random, 1, 4); legs > 0; legs--) {
        pause_briefly(monkey);
        (chance(monkey, 30) ? aim : point_anywhere)(monkey);
        if (chance(monkey, 15))
            (chance(monkey, 50) ? press_key : press_shortcut)(monkey);
    }
    pause_briefly(monkey);
    set_key(monkey, button, false);
}

static void scroll(Monkey *monkey)
{
    static const double NOTCHES[] = {1, -1, 3, -3, 0.02, -0.4, 120, -120};
    aim(monkey);
    double notches = PICK(monkey, NOTCHES);
    g_debug("scroll %g", notches);
    monkey_send(monkey, (Event){.kind = EVENT_SCROLL, .scroll = notches});
}

// ---- The pad and the desktop

static void use_pad(Monkey *monkey)
{
    if (chance(monkey, 8)) {
        g_debug("unplug");
        monkey_send(monkey, (Event){.kind = EVENT_PAD_GONE});
    } else if (chance(monkey, 50)) {
        tap(monkey, (Key)random_int(&monkey->random, KEY_PAD_A, KEY_PAD_RIGHT));
    } else {
        PadMotion motion = {(PadAxis)random_int(&monkey->random, 0, AXIS_COUNT - 1)};
        motion.value = clamp(random_real(&monkey->random, -1.3, 1.3), -1, 1);
        g_debug("axis %d %.2f", motion.axis, motion.value);
        monkey_send(monkey, (Event){.kind = EVENT_PAD_AXIS, .pad = motion});
    }
}

static void use_joystick(Monkey *monkey)
{
    static const char *const NAMES[] = {"Wheel", "Pedals; \xFF", ""};
    Event event = {.kind = EVENT_JOYSTICK_GONE, .joystick = random_int(&monkey->random, 1, 2)};
    g_debug("joystick %d", event.joystick);
    if (chance(monkey, 10)) {
        monkey_send(monkey, event);
        return;
    }
    if (!monkey->loop.input.joysticks[event.joystick - 1].name) {
        event.kind = EVENT_JOYSTICK_ADDED;
        event.model = (JoystickModel){.guid = "monkey", .name = PICK(monkey, NAMES)};
        monkey_send(monkey, event);
    }
    event.kind = EVENT_JOYSTICK_MOVED;
    int control = random_int(&monkey->random, JOYSTICK_AXES - 3, JOYSTICK_AXES + 5);
    float full = control < JOYSTICK_AXES ? (float)random_real(&monkey->random, -1, 1) : 1;
    for (int i = 0; i < 3; i++) {
        event.motion = (JoystickMotion){.control = control, .value = i == 1 ? full : 0};
        monkey_send(monkey, event);
        monkey_wait(monkey, i == 2 ? 40 : 2);
    }
}

static void drop_file(Monkey *monkey)
{
    const char *path = chance(monkey, 85) ? PICK(monkey, FILES).path : PICK(monkey, OTHER_DROPS);
    g_debug("drop %s", path);
    monkey_send(monkey, (Event){.kind = EVENT_DROP, .path = path});
}

static void resize(Monkey *monkey)
{
    Size size = PICK(monkey, SIZES);
    g_debug("resize %dx%d", size.width, size.height);
    monkey_send(monkey, (Event){.kind = EVENT_RESIZE, .size = size});
    monkey_check_frame(monkey); // a window is drawn at its new size before the next tick
}

static void lose_focus(Monkey *monkey)
{
    g_debug("lose focus");
    monkey_send(monkey, (Event){.kind = EVENT_FOCUS, .focused = false});
    pause_briefly(monkey);
    monkey_check_frame(monkey);
    monkey_send(monkey, (Event){.kind = EVENT_FOCUS, .focused = true});
}

static void close_window(Monkey *monkey)
{
    g_debug("close the window");
    save_prompt_before_quitting(monkey->shell);
    monkey_check_frame(monkey);
}

static void idle(Monkey *monkey)
{
    monkey_wait(monkey, random_int(&monkey->random, 10, 100));
}

void monkey_move(Monkey *monkey)
{
    static const struct {
        void (*make)(Monkey *monkey);
        int percent;
    } MOVES[] = {
        {click, 26},         {use_joystick, 3}, {drag, 14},  {press_key, 15}, {press_bound_key, 7},
        {press_shortcut, 6}, {use_pad, 6},      {scroll, 4}, {type, 3},       {release_all_keys, 4},
        {hold_key, 2},       {drive, 2},        {idle, 2},   {resize, 3},     {lose_focus, 1},
        {drop_file, 1},      {close_window, 1},
    };
    size_t move = 0;
    for (int roll = random_int(&monkey->random, 0, 99); roll >= MOVES[move].percent; move++)
        roll -= MOVES[move].percent;
    Key modifier = chance(monkey, 12) ? PICK(monkey, MODIFIERS) : KEY_NONE;
    if (modifier != KEY_NONE)
        set_key(monkey, modifier, true);
    MOVES[move].make(monkey);
    if (modifier != KEY_NONE)
        set_key(monkey, modifier, false);
    pause_briefly(monkey);
}
