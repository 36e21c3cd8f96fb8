#include "screens/city/city_hud.h"

#include <glib.h>

#include "core/text.h"
#include "screens/city/events/event_hud.h"

#define MAX_SEED_LENGTH 28 // characters that are shown: enough for a land and any number
#define MAX_NAME_LENGTH 36 // the same, of a street or a town
#define BASIC_HINTS 8      // the first of LOCKED_HINTS, which suit any camera
#define OUTSKIRTS 40.0     // metres beyond a town's bounds that still count as in it

static const Hint FLY_IN_HINTS[] = {
    {.actions = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT},
     .count = 4,
     .meaning = "Drive"},
    {.actions = {ACTION_FLY_IN}, .count = 1, .meaning = "Skip"},
    {.actions = {ACTION_MENU}, .count = 1, .meaning = "Menu"},
};

static const Hint LOCKED_HINTS[] = {
    {.actions = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT},
     .count = 4,
     .meaning = "Drive"},
    {.actions = {ACTION_BUNNY_RUN}, .count = 1, .meaning = "Bunny run"},
    {.actions = {ACTION_MAP}, .count = 1, .meaning = "Map"},
    {.actions = {ACTION_MENU}, .count = 1, .meaning = "Menu"},
    {.actions = {ACTION_HELP}, .count = 1, .meaning = "All keys"},
    {.actions = {ACTION_BOOST}, .count = 1, .meaning = "Boost"},
    {.actions = {ACTION_HANDBRAKE}, .count = 1, .meaning = "Handbrake"},
    {.actions = {ACTION_RESET}, .count = 1, .meaning = "Back to road"},
    {.actions = {ACTION_CAMERA_MODE}, .count = 1, .meaning = "Free camera"},
    {.actions = {ACTION_NEXT_VIEW}, .count = 1, .meaning = "Bonnet view"},
    {.actions = {ACTION_NEXT_TIME}, .count = 1, .meaning = "Time of day"},
    {.actions = {ACTION_AUTOPILOT}, .count = 1, .meaning = "Autopilot"},
    {.actions = {ACTION_HORN}, .count = 1, .meaning = "Horn"},
    {.actions = {ACTION_PHOTO}, .count = 1, .meaning = "Photo mode"},
};

static const Hint FREE_HINTS[] = {
    {.actions = {ACTION_CAMERA_MODE}, .count = 1, .meaning = "Lock camera"},
    {.actions = {ACTION_NEARER, ACTION_FURTHER}, .count = 2, .meaning = "Distance"},
    {.actions = {ACTION_DISTANCE_RESET}, .count = 1, .meaning = "Far view"},
    {.actions = {ACTION_CURSOR}, .count = 1, .meaning = "Mouse look on or off"},
    {.actions = {ACTION_FLY_IN}, .count = 1, .meaning = "Fly in"},
};

static const struct {
    const Hint *hints;
    int count;
} HINTS[] = {
    [CAMERA_FLY_IN] = {FLY_IN_HINTS, G_N_ELEMENTS(FLY_IN_HINTS)},
    [CAMERA_LOCKED] = {LOCKED_HINTS, G_N_ELEMENTS(LOCKED_HINTS)},
    [CAMERA_FREE] = {FREE_HINTS, G_N_ELEMENTS(FREE_HINTS)},
    [CAMERA_BONNET] = {LOCKED_HINTS, BASIC_HINTS},
    [CAMERA_CINEMATIC] = {LOCKED_HINTS, BASIC_HINTS},
};

// A user's text, cut short and fit to have more put after it.
static char *shortened(const char *prefix, const char *text, long most)
{
    bool too_long = g_utf8_strlen(text, -1) > most;
    g_autofree char *kept = too_long ? g_utf8_substring(text, 0, most - 1) : g_strdup(text);
    return g_strconcat(prefix, kept, too_long ? "…" : "", text_direction_guard(kept), NULL);
}

static char *place_name(const City *city)
{
    Vec2 position = city->car.pose.position;
    const Town *town = world_town_at(city->world, position);
    if (!*town->name)
        return g_strdup("Open country");
    bool inside = aabb_distance(town->bounds, position) < OUTSKIRTS;
    return shortened(inside ? "" : "Near ", town->name, MAX_NAME_LENGTH);
}

char *city_hud_seed_label(const Profile *profile, Seed seed)
{
    g_autofree char *text = profile_seed_text(profile, seed);
    return shortened(seed.land == LAND_CLASSIC ? "Seed " : "", text, MAX_SEED_LENGTH);
}

// Adds an item, unless it is NULL, to a line of small print.
static void append_item(GString *line, const char *item)
{
    if (item)
        g_string_append_printf(line, "%s%s", line->len ? "  ·  " : "", item);
}

static void paint_caption(const CityHud *hud, const Painter *painter, const char *place,
                          const char *seed)
{
    g_autofree char *street = hud->street ? shortened("", hud->street, MAX_NAME_LENGTH) : NULL;
    int minutes = (int)(hud->hour * 60 + 0.01);
    g_autofree char *time = g_strdup_printf("%02d:%02d", minutes / 60 % 24, minutes % 60);
    g_autofree char *camera = g_strconcat("Camera ", camera_mode_name(hud->camera), NULL);
    g_autoptr(GString) detail = g_string_new(NULL);
    append_item(detail, street ? place : NULL);
    append_item(detail, seed);
    append_item(detail, hud->brief && detail->len ? NULL : time);
    if (!hud->brief) {
        append_item(detail, camera);
        append_item(detail, hud->city->on_autopilot ? "Autopilot" : NULL);
    }
    hud_caption(painter, street ? street : place, detail->str);
}

// A classic seed offers one of the other lands.
static char *land_tip(const World *world)
{
    Seed seed = world_seed(world);
    if (!source_is_classic(world_source(world)))
        return g_strdup("");
    return g_strdup_printf("Try this seed in another land: menu, City, %s, Drive",
                           land_title((Land)(1 + seed.number % (LAND_COUNT - 1))));
}

void city_hud_paint(const CityHud *hud, const Shell *shell, const Painter *painter,
                    const Input *input)
{
    const City *city = hud->city;
    Painter faded = painter_faded(painter, shell->taking_screenshot ? 0 : hud->hints);
    const HelpLine in_event[] = {
        {input_label(input, ACTION_BUNNY_RUN), hud->has_board ? "Leave" : "Give up"},
        {input_label(input, ACTION_BOOST), "Boost"},
        {input_label(input, ACTION_RESET), "Back to road"},
        {event_retry_label(input), "Try again"}};
    if (hud->has_board || hud->brief)
        hud_legend(&faded, in_event, G_N_ELEMENTS(in_event) - !hud->has_board);
    else
        hud_hints(&faded, input, HINTS[hud->camera].hints, HINTS[hud->camera].count,
                  shell->hint_opacities);

    g_autofree char *place = place_name(city);
    g_autofree char *seed = world_is_real(city->world)
                                ? NULL
                                : city_hud_seed_label(shell->profile, world_seed(city->world));
    g_autoptr(GString) subtitle = g_string_new(place);
    append_item(subtitle, seed);

    faded = painter_faded(painter, smoothstep(0.5, 1, hud->title));
    g_autofree char *tip = land_tip(city->world);
    hud_title(&faded, "Warren", subtitle->str, tip);
    faded = painter_faded(painter, smoothstep(0.5, 0, hud->title));
    if (!hud->has_board)
        paint_caption(hud, &faded, place, seed);
    hud_speedometer(&faded, car_ground_speed(&city->car), city->spec.boost_speed,
                    shell_speed_unit(shell));
    if (city->boost.is_limited)
        hud_boost_meter(&faded, city->boost.charge, city->car.boosting);
}
