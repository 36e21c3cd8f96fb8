#include "screens/studio/viewport/labels.h"

#include "core/list.h"
#include "ui/widgets.h"

#define CAPTION_EMS 30 // the greatest width of a caption
#define LARGE_CAPTION ((TextStyle){.size = 26, .bold = true})
#define TAG_HEIGHT 1.0 // metres above a roof
#define MAX_TAGS 12
#define MAX_TAG_ROWS 5 // above a car, through which its tag may rise to clear others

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

static bool covers_any(ScreenRect area, const NameTag3d *tags)
{
    list_each (tag, tags)
        if (area_overlap(area, tag->area) > 0)
            return true;
    return false;
}

typedef enum { TAG_INVOLVED, TAG_DRIVER, TAG_OTHER, TAG_BYSTANDER } TagRank;

static TagRank tag_rank(const PlanDrawParams *picture, int car)
{
    return playback_is_involved(picture->playback, car) ? TAG_INVOLVED
           : car == picture->driver                     ? TAG_DRIVER
           : plan_is_bystander(picture, car)            ? TAG_BYSTANDER
                                                        : TAG_OTHER;
}

// Returns false if the car is out of the picture, or its tag finds no room in so many rows.
static bool place_tag(const Painter *painter, const Frame *frame, const PlanDrawParams *picture,
                      NameTag3d *tag, const NameTag3d *placed, int rows)
{
    const SceneCar *car = &picture->scene->cars[tag->car];
    Kinematics now = playback_car(picture->playback, tag->car, picture->time).kinematics;
    vec2s at;
    if (!frame_pixel(frame, now.pose.position, VEHICLES[car->body].car.height + TAG_HEIGHT, &at))
        return false;
    tag->foot = v2(at.x / painter->scale, at.y / painter->scale);
    if (!area_contains(painter_area(painter), tag->foot))
        return false;
    tag->text = g_strdup_printf("%s  %.0f %s", car->name,
                                vec2_length(now.velocity) * picture->unit.per_metre_a_second,
                                picture->unit.name);
    double width = fmin(text_width(painter, TEXT_KEY, tag->text), 20 * UI_GRID) + 2 * UI_GRID;
    for (int row = 0; row < rows; row++) {
        double y = tag->foot.y - UI_GRID - row * (KEY_HEIGHT + 1);
        tag->area = area_around(v2(tag->foot.x, y), width, KEY_HEIGHT);
        if (!covers_any(tag->area, placed))
            return true;
    }
    g_free(tag->text);
    return false;
}

NameTag3d *labels_place_name_tags(const Painter *painter, const PlanDrawParams *picture,
                                  const Frame *frame)
{
    NameTag3d *tags = NULL;
    for (TagRank rank = 0; rank < TAG_BYSTANDER; rank++)
        for (int car = 0; car < arrlen(picture->scene->cars) && arrlen(tags) < MAX_TAGS; car++) {
            NameTag3d tag = {.car = car};
            if (tag_rank(picture, car) == rank && place_tag(painter, frame, picture, &tag, tags,
                                                            rank == TAG_OTHER ? 1 : MAX_TAG_ROWS))
                arrput(tags, tag);
        }
    return tags;
}

void labels_paint_name_tags(const Painter *painter, const PlanDrawParams *picture,
                            const Frame *frame)
{
    NameTag3d *tags = labels_place_name_tags(painter, picture, frame);
    list_each (tag, tags) { // a stalk, for one that has been raised
        ScreenRect stalk = {tag->foot.x - 0.5, area_centre(tag->area).y, 1, 0};
        stalk.height = tag->foot.y - stalk.y;
        paint_panel(painter, stalk, 0, UI_INK);
    }
    list_each (tag, tags) {
        paint_panel(painter, tag->area, KEY_HEIGHT, UI_PANEL);
        paint_label(painter, area_inset(tag->area, UI_GAP, 0), ALIGN_CENTRE, TEXT_KEY, UI_INK,
                    tag->text);
        g_free(tag->text);
    }
    arrfree(tags);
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
