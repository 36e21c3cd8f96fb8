#include "screens/shell/announcement.h"

#include "racing/medals.h"
#include "ui/paint/text.h"

#define HEIGHT (5.5 * UI_GRID)
#define BOTTOM (10 * UI_GRID) // which clears the hints; the top belongs to titles and events
#define PADDING (2.5 * UI_GRID)
#define WIDEST 0.4 // of the picture, for the text

static const struct {
    double shown, slide; // seconds
} TIMING = {.shown = 10, .slide = 0.35};

void announcement_clear(Announcement *announcement)
{
    g_free(announcement->text);
    *announcement = (Announcement){0};
}

void announcement_show(Announcement *announcement, char *text, const char *entry)
{
    announcement_clear(announcement);
    announcement->text = text;
    announcement->entry = entry;
}

void announcement_tick(Announcement *announcement)
{
    announcement->age += TICK;
    if (announcement->age > TIMING.shown)
        announcement_clear(announcement);
}

void announcement_paint(const Announcement *announcement, const Painter *painter,
                        const Input *input)
{
    if (!announcement->text)
        return;
    double shown =
        smoothstep(0, TIMING.slide, fmin(announcement->age, TIMING.shown - announcement->age));
    Painter fading = painter_faded(painter, shown);
    const char *key = input_label(input, ACTION_MENU);
    double text = fmin(text_width(painter, TEXT_STRONG, announcement->text) + 1,
                       WIDEST * painter->width),
           cap = key_width(painter, key),
           entry = text_width(painter, TEXT_BOLD, announcement->entry);
    double width = text + cap + entry + 3 * PADDING + UI_GRID;
    ScreenRect card = {(painter->width - width) / 2, painter->height - BOTTOM - HEIGHT * shown,
                       width, HEIGHT};
    Colour gold = colour_hex(MEDAL_COLOURS[MEDAL_GOLD]);
    paint_panel(&fading, area_inset(card, -2, -2), HEIGHT, gold);
    paint_panel(&fading, card, HEIGHT, UI_POPUP);
    ScreenRect area = area_inset(card, PADDING, 0);
    paint_label(&fading, area, ALIGN_RIGHT, TEXT_BOLD, UI_INK, announcement->entry);
    (input->device == DEVICE_PAD ? paint_pad_key : paint_key)(&fading, area.x + text + PADDING,
                                                              area_centre(area).y, key);
    paint_label(&fading, cut_left(&area, text), ALIGN_LEFT, TEXT_STRONG, gold, announcement->text);
}
