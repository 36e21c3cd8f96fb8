#include "screens/studio/viewport/labels.h"

#include "core/list.h"
#include "ui/widgets.h"

#define CAPTION_EMS 30 // the greatest width of a caption
#define LARGE_CAPTION ((TextStyle){.size = 26, .bold = true})
#define TAG_HEIGHT 1.0 // metres above a roof
#define MAX_TAGS 12

void labels_paint_caption(const Painter *painter, ScreenRect area, const Scene *scene, double time,
                          bool large)
{
    const Caption *caption = scene_caption_at(scene, time);
    if (!caption || !*caption->text)
        return;
    TextStyle style = large ? LARGE_CAPTION : TEXT_BODY;
    double width = fmin(fmin(area.width - 4 * UI_GRID, CAPTION_EMS * style.size),
                        text_width(painter, style, caption->text) + 1);
    double height = paragraph_height(painter, width, style, caption->text);
    ScreenRect text = {area_centre(area).x - width / 2,
                       area.y + area.height - height - 1.5 * UI_GRID, width, height};
    paint_panel(painter, area_inset(text, -2 * UI_GRID, -UI_GRID), UI_RADIUS, UI_DARK_PANEL);
    paint_paragraph(painter, text, ALIGN_CENTRE, style, UI_INK, caption->text);
}

static bool covers_any(ScreenRect area, const ScreenRect *others, int count)
{
    for (int i = 0; i < count; i++)
        if (area_overlap(area, others[i]) > 0)
            return true;
    return false;
}

void labels_paint_name_tags(const Painter *painter, const PlanDrawParams *picture,
                            const Frame *frame)
{
    SpeedUnit unit = picture->unit;
    const SceneCar *cars = picture->scene->cars;
    ScreenRect shown[MAX_TAGS];
    int count = 0;
    for (int i = 0; i < MIN(arrlen(cars), MAX_TAGS); i++) {
        Kinematics now = playback_car(picture->playback, i, picture->time).kinematics;
        vec2s at;
        if (!frame_pixel(frame, now.pose.position, VEHICLES[cars[i].body].car.height + TAG_HEIGHT,
                         &at))
            continue;
        g_autofree char *text =
            g_strdup_printf("%s  %.0f %s", cars[i].name,
                            vec2_length(now.velocity) * unit.per_metre_a_second, unit.name);
        ScreenRect tag = area_around(
            v2(at.x / painter->scale, at.y / painter->scale - UI_GRID),
            fmin(text_width(painter, TEXT_KEY, text), 20 * UI_GRID) + 2 * UI_GRID, KEY_HEIGHT);
        if (covers_any(tag, shown, count))
            continue;
        shown[count++] = tag;
        paint_panel(painter, tag, KEY_HEIGHT, UI_PANEL);
        paint_label(painter, area_inset(tag, UI_GAP, 0), ALIGN_CENTRE, TEXT_KEY, UI_INK, text);
    }
}

void labels_paint_seat(const Painter *painter, ScreenRect area, const char *name, double speed,
                       SpeedUnit unit)
{
    g_autofree char *text =
        g_strdup_printf("%s's seat  ·  %.0f %s", name, speed * unit.per_metre_a_second, unit.name);
    ScreenRect tag = {area.x, area.y,
                      fmin(text_width(painter, TEXT_BOLD, text) + 3 * UI_GRID, area.width / 2),
                      UI_ROW};
    paint_panel(painter, tag, UI_RADIUS, UI_DARK_PANEL);
    paint_label(painter, tag, ALIGN_CENTRE, TEXT_BOLD, UI_INK, text);
}
