#include "screens/city_hud.h"

#include <glib.h>
#include <inttypes.h>

#include "ui/hud.h"

#define OUTSKIRTS 40.0 // metres beyond a town's bounds that still count as in it

static const Hint FLY_IN_HINTS[] = {
    {{ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT}, 4, "Drive"},
    {{ACTION_FLY_IN}, 1, "Skip"},
};

static const Hint LOCKED_HINTS[] = {
    {{ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT}, 4, "Drive"},
    {{ACTION_BOOST}, 1, "Boost"},
    {{ACTION_HANDBRAKE}, 1, "Handbrake"},
    {{ACTION_RESET}, 1, "Back to road"},
    {{ACTION_CAMERA_MODE}, 1, "Free camera"},
    {{ACTION_NEXT_TIME}, 1, "Time"},
};

static const Hint FREE_HINTS[] = {
    {{ACTION_CAMERA_MODE}, 1, "Lock camera"},
    {{ACTION_NEARER, ACTION_FURTHER}, 2, "Distance"},
    {{ACTION_DISTANCE_RESET}, 1, "Far or near"},
    {{ACTION_CURSOR}, 1, "Mouse look on or off"},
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
    bool inside = box_distance(rect_box(town->bounds), position) < OUTSKIRTS;
    return g_strconcat(inside ? "" : "Near ", town->name, NULL);
}

static void draw_figures(const Painter *painter, const FrameFigures *figures, Quality quality)
{
    g_autofree char *median = g_strdup_printf("%.1f ms", figures->median_ms);
    g_autofree char *p99 = g_strdup_printf("%.1f ms", figures->p99_ms);
    g_autofree char *triangles = g_strdup_printf("%d", figures->triangles);
    g_autofree char *draw_calls = g_strdup_printf("%d", figures->draw_calls);
    const char *const rows[][2] = {
        {"Median frame", median},   {"99th percentile", p99},           {"Triangles", triangles},
        {"Draw calls", draw_calls}, {"Quality", quality_name(quality)},
    };
    hud_table(painter, figures->renderer, rows, G_N_ELEMENTS(rows));
}

void city_hud_draw(const CityHud *hud, const Shell *shell, const Input *input, Frame *frame)
{
    const City *city = hud->city;
    Painter painter = painter_of(frame);
    painter.opacity = hud->hints;
    hud_hints(&painter, input, HINTS[hud->camera].hints, HINTS[hud->camera].count);
    painter.opacity = 1;
    if (hud->shows_figures)
        draw_figures(&painter, &shell->figures, frame->quality);

    g_autofree char *place = place_name(city);
    int minutes = (int)(hud->hour * 60 + 0.01);
    g_autofree char *detail = g_strdup_printf(
        "Seed %" PRIu64 "  ·  %02d:%02d  ·  Camera %s%s", city->seed, minutes / 60 % 24,
        minutes % 60, camera_mode_name(hud->camera), city->on_autopilot ? "  ·  Autopilot" : "");
    g_autofree char *subtitle = g_strdup_printf("%s  ·  Seed %" PRIu64, place, city->seed);

    double title = shell->paused ? 1 : hud->title;
    painter.opacity = smoothstep(0.5, 1, title);
    hud_title(&painter, shell->paused ? "Paused" : "Warren",
              shell->paused ? "Click the window to go on" : subtitle);
    painter.opacity = smoothstep(0.5, 0, title);
    hud_caption(&painter, place, detail);
    hud_speedometer(&painter, car_speed(&city->car), city->spec.boost_speed);
}
