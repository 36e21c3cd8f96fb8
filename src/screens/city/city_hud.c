#include "screens/city/city_hud.h"

#include <glib.h>

#define MAX_SEED_LENGTH 24 // characters that are shown; the longest number has 20
#define OUTSKIRTS 40.0     // metres beyond a town's bounds that still count as in it

static const Hint FLY_IN_HINTS[] = {
    {{ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT}, 4, "Drive"},
    {{ACTION_FLY_IN}, 1, "Skip"},
    {{ACTION_MENU}, 1, "Menu"},
};

static const Hint LOCKED_HINTS[] = {
    {{ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT}, 4, "Drive"},
    {{ACTION_BUNNY_RUN}, 1, "Bunny run"},
    {{ACTION_MAP}, 1, "Map"},
    {{ACTION_MENU}, 1, "Menu"},
    {{ACTION_HELP}, 1, "All keys"},
    {{ACTION_BOOST}, 1, "Boost"},
    {{ACTION_HANDBRAKE}, 1, "Handbrake"},
    {{ACTION_RESET}, 1, "Back to road"},
    {{ACTION_CAMERA_MODE}, 1, "Free camera"},
    {{ACTION_NEXT_TIME}, 1, "Time of day"},
    {{ACTION_AUTOPILOT}, 1, "Autopilot"},
    {{ACTION_HORN}, 1, "Horn"},
    {{ACTION_PHOTO}, 1, "Photo mode"},
};

static const Hint FREE_HINTS[] = {
    {{ACTION_CAMERA_MODE}, 1, "Lock camera"}, {{ACTION_NEARER, ACTION_FURTHER}, 2, "Distance"},
    {{ACTION_DISTANCE_RESET}, 1, "Far view"}, {{ACTION_CURSOR}, 1, "Mouse look on or off"},
    {{ACTION_FLY_IN}, 1, "Fly in"},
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
    if (g_utf8_strlen(text, -1) <= MAX_SEED_LENGTH)
        return g_strconcat("Seed ", text, NULL);
    *g_utf8_offset_to_pointer(text, MAX_SEED_LENGTH - 1) = '\0';
    return g_strconcat("Seed ", text, "…", NULL);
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
