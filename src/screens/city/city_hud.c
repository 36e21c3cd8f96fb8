#include "screens/city/city_hud.h"

#include <glib.h>

#include "core/text.h"

#define MAX_SEED_LENGTH 24 // characters that are shown; the longest number has 20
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
};

static char *place_name(const City *city)
{
    Vec2 position = city->car.pose.position;
    const Town *town = world_town_at(city->world, position);
    bool inside = aabb_distance(town->bounds, position) < OUTSKIRTS;
    return g_strconcat(inside ? "" : "Near ", town->name, NULL);
}

char *city_hud_seed_label(const Profile *profile, uint64_t seed)
{
    g_autofree char *text = profile_seed_text(profile, seed);
    bool too_long = g_utf8_strlen(text, -1) > MAX_SEED_LENGTH;
    if (too_long)
        *g_utf8_offset_to_pointer(text, MAX_SEED_LENGTH - 1) = '\0';
    return g_strconcat("Seed ", text, too_long ? "…" : "", text_direction_guard(text), NULL);
}

void city_hud_paint(const CityHud *hud, const Shell *shell, const Painter *painter,
                    const Input *input)
{
    const City *city = hud->city;
    Painter faded = painter_faded(painter, shell->taking_screenshot ? 0 : hud->hints);
    hud_hints(&faded, input, HINTS[hud->camera].hints, HINTS[hud->camera].count,
              shell->hint_opacities);

    g_autofree char *place = place_name(city);
    g_autofree char *seed = city_hud_seed_label(shell->profile, city->seed);
    int minutes = (int)(hud->hour * 60 + 0.01);
    g_autofree char *detail =
        hud->brief ? g_strdup(seed)
                   : g_strdup_printf("%s  ·  %02d:%02d  ·  Camera %s%s", seed, minutes / 60 % 24,
                                     minutes % 60, camera_mode_name(hud->camera),
                                     city->on_autopilot ? "  ·  Autopilot" : "");
    g_autofree char *subtitle = g_strdup_printf("%s  ·  %s", place, seed);

    faded = painter_faded(painter, smoothstep(0.5, 1, hud->title));
    hud_title(&faded, "Warren", subtitle);
    faded = painter_faded(painter, smoothstep(0.5, 0, hud->title));
    hud_caption(&faded, place, detail);
    hud_speedometer(&faded, car_speed(&city->car), city->spec.boost_speed, shell_speed_unit(shell));
}
