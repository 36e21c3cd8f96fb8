#include "screens/city/town_banner.h"

#include <glib.h>

#include "world/world_def.h"

#define LEAVING 120.0 // metres beyond a town's bounds, by which the car has truly left it
#define SHOWN 3.5     // seconds
#define FADE 0.5
#define TOP 0.2 // of the picture's height, which clears the displays along its edge

static const char *const CHARACTERS[] = {
    [TOWN_CITY] = "City",
    [TOWN_MARKET] = "Market town",
    [TOWN_WORKS] = "Works town",
    [TOWN_VILLAGE] = "Village",
};

void town_banner_step(TownBanner *banner, City *city)
{
    Vec2 position = city->car.pose.position;
    const Town *town = world_town_at(city->world, position);
    double outside = aabb_distance(town->bounds, position);
    bool same_town = feature_id_equal(town->id, banner->town);
    bool was_in = banner->in_town && same_town;

    banner->seconds_left = approach(banner->seconds_left, 0, TICK);
    banner->in_town = outside <= (was_in ? LEAVING : 0);
    banner->town = town->id;
    if (city->restarted) {
        banner->seconds_left = 0;
    } else if (banner->in_town && !was_in && !city->teleported) {
        g_strlcpy(banner->name, town->name, sizeof banner->name);
        banner->character = town->character;
        banner->is_real = world_is_real(city->world);
        banner->seconds_left = SHOWN;
    }
}

void town_banner_paint(const TownBanner *banner, const Painter *painter)
{
    if (banner->seconds_left == 0)
        return;
    double opacity = smoothstep(0, FADE, fmin(banner->seconds_left, SHOWN - banner->seconds_left));
    Painter faded = painter_faded(painter, opacity);
    double x = painter->width / 2, y = painter->height * TOP - UI_GRID * (1 - opacity);
    // A file says how large a real town is, but not what it lives by.
    bool is_town = banner->character == TOWN_MARKET || banner->character == TOWN_WORKS;
    const char *character = banner->is_real && is_town ? "Town" : CHARACTERS[banner->character];
    double width = fmax(text_width(painter, TEXT_HEADING, banner->name),
                        text_width(painter, TEXT_BOLD, character));
    paint_panel(&faded, area_around(v2(x, y), width + 7 * UI_GRID, 9 * UI_GRID), UI_RADIUS,
                UI_PANEL);
    paint_text(&faded, x, y - 1.25 * UI_GRID, ALIGN_CENTRE, TEXT_HEADING, UI_INK, banner->name);
    paint_text(&faded, x, y + 2.25 * UI_GRID, ALIGN_CENTRE, TEXT_BOLD, UI_ACCENT, character);
}
