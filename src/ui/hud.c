#include "ui/hud.h"

#include <glib.h>

#include "core/geometry.h"

#define DIAL_RADIUS 62.0
#define DIAL_SWEEP radians(128) // each side of the top
#define MAX_HINTS 5
#define HINT_HEIGHT (4.5 * UI_GRID)
#define TABLE_TOP (29 * UI_GRID) // below a minimap
#define TABLE_ROW (2.5 * UI_GRID)
#define CREDIT_TEXT ((TextStyle){.size = 11})
#define COUNT_TEXT ((TextStyle){.size = 88, .bold = true})

void hud_caption(const Painter *painter, const char *heading, const char *detail)
{
    double width =
        fmax(text_width(painter, TEXT_STRONG, heading), text_width(painter, TEXT_SMALL, detail));
    double x = UI_MARGIN + 2 * UI_GRID;
    paint_panel(painter, (ScreenRect){UI_MARGIN, UI_MARGIN, width + 4 * UI_GRID, 7.5 * UI_GRID},
                UI_RADIUS, UI_PANEL);
    paint_text(painter, x, UI_MARGIN + 2.5 * UI_GRID, ALIGN_LEFT, TEXT_STRONG, UI_INK, heading);
    paint_text(painter, x, UI_MARGIN + 5.25 * UI_GRID, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK,
               detail);
}

void hud_table(const Painter *painter, const char *title, const char *const (*rows)[2], int count)
{
    double width = fmax(22 * UI_GRID, text_width(painter, TEXT_SMALL, title));
    double right = painter->width - UI_MARGIN - 2 * UI_GRID, left = right - width;
    double y = TABLE_TOP + TABLE_ROW;
    paint_panel(
        painter,
        (ScreenRect){left - 2 * UI_GRID, TABLE_TOP, width + 4 * UI_GRID, (count + 2) * TABLE_ROW},
        UI_RADIUS, UI_PANEL);
    paint_text(painter, left, y, ALIGN_LEFT, TEXT_SMALL, UI_ACCENT, title);
    for (int i = 0; i < count; i++) {
        y += TABLE_ROW;
        paint_text(painter, left, y, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, rows[i][0]);
        paint_text(painter, right, y, ALIGN_RIGHT, TEXT_SMALL, UI_INK, rows[i][1]);
    }
}

// NULL for an action with no key, and for one that shares the label of an earlier one.
static const char *hint_label(const Input *input, const Hint *hint, int index)
{
    const char *label = input_label(input, hint->actions[index]);
    for (int i = 0; i < index; i++)
        if (g_str_equal(label, input_label(input, hint->actions[i])))
            return NULL;
    return *label ? label : NULL;
}

// Returns their width.
static double paint_hint_keys(const Painter *painter, const Input *input, const Hint *hint,
                              vec2s at)
{
    double width = 0;
    for (int i = 0; i < hint->count; i++) {
        const char *label = hint_label(input, hint, i);
        if (label) {
            bool on_pad =
                input->device == DEVICE_PAD && input->bindings.keys[hint->actions[i]][SLOT_PAD];
            (on_pad ? paint_pad_key : paint_key)(painter, at.x + width, at.y, label);
            width += key_width(painter, label) + UI_GAP;
        }
    }
    return width;
}

static ScreenRect first_chip(const Painter *painter)
{
    return (ScreenRect){
        .x = UI_MARGIN, .y = painter->height - UI_MARGIN - HINT_HEIGHT, .height = HINT_HEIGHT};
}

// Paints the next hint's panel and text, and returns where its keys go.
static vec2s paint_chip(const Painter *painter, ScreenRect *chip, double keys_width,
                        const char *meaning)
{
    chip->width = keys_width + text_width(painter, TEXT_SMALL, meaning) + 3 * UI_GRID;
    if (chip->x + chip->width > painter->width - 2 * UI_MARGIN - 2 * DIAL_RADIUS) {
        chip->x = UI_MARGIN;
        chip->y -= HINT_HEIGHT + UI_GRID;
    }
    vec2s keys = v2(chip->x + UI_GRID, area_centre(*chip).y);
    paint_panel(painter, *chip, UI_RADIUS, UI_PANEL);
    paint_text(painter, keys.x + keys_width + UI_GAP, keys.y, ALIGN_LEFT, TEXT_SMALL, UI_INK,
               meaning);
    chip->x += chip->width + UI_GRID;
    return keys;
}

void hud_hints(const Painter *painter, const Input *input, const Hint *hints, int count,
               const double opacities[ACTION_COUNT])
{
    Painter measurer = painter_faded(painter, 0);
    ScreenRect chip = first_chip(painter);
    int shown = 0;
    for (const Hint *hint = hints; hint < hints + count && shown < MAX_HINTS; hint++) {
        double opacity = 1, width = paint_hint_keys(&measurer, input, hint, v2(0, 0));
        for (int i = 0; i < hint->count; i++)
            opacity = fmin(opacity, opacities[hint->actions[i]]);
        if (opacity == 0 || width == 0)
            continue;
        Painter faded = painter_faded(painter, opacity);
        paint_hint_keys(&faded, input, hint, paint_chip(&faded, &chip, width, hint->meaning));
        shown++;
    }
}

void hud_legend(const Painter *painter, const HelpLine *lines, int count)
{
    ScreenRect chip = first_chip(painter);
    for (const HelpLine *line = lines; line < lines + count; line++) {
        vec2s at =
            paint_chip(painter, &chip, key_width(painter, line->keys) + UI_GAP, line->meaning);
        paint_key(painter, at.x, at.y, line->keys);
    }
}

void hud_prompt(const Painter *painter, int row, const char *key, const char *meaning)
{
    double keys = key_width(painter, key) + UI_GRID;
    double width = keys + text_width(painter, TEXT_BOLD, meaning) + 2.5 * UI_GRID;
    ScreenRect chip = {painter->width - UI_MARGIN - width,
                       painter->height - UI_MARGIN - 2 * DIAL_RADIUS - 1.5 * UI_GRID -
                           (row + 1) * (HINT_HEIGHT + UI_GAP),
                       width, HINT_HEIGHT};
    double x = chip.x + UI_GRID, y = area_centre(chip).y;
    paint_panel(painter, chip, UI_RADIUS, UI_DARK_PANEL);
    paint_key(painter, x, y, key);
    paint_text(painter, x + keys, y, ALIGN_LEFT, TEXT_BOLD, UI_ACCENT, meaning);
}

void hud_speedometer(const Painter *painter, double speed, double full_scale, SpeedUnit unit)
{
    double inset = UI_MARGIN + DIAL_RADIUS, ring = DIAL_RADIUS - 1.25 * UI_GRID;
    vec2s centre = v2(painter->width - inset, painter->height - inset);
    paint_panel(painter,
                (ScreenRect){centre.x - DIAL_RADIUS, centre.y - DIAL_RADIUS, 2 * DIAL_RADIUS,
                             2 * DIAL_RADIUS},
                DIAL_RADIUS, UI_PANEL);
    double needle = lerp(-DIAL_SWEEP, DIAL_SWEEP, fmin(fabs(speed) / full_scale, 1));
    paint_arc(painter, centre, ring, -DIAL_SWEEP, DIAL_SWEEP, 5, UI_CONTROL);
    paint_arc(painter, centre, ring, -DIAL_SWEEP, needle, 5, UI_ACCENT);

    long shown = lround(speed * unit.per_metre_a_second);
    g_autofree char *figure = g_strdup_printf("%ld", labs(shown));
    paint_text(painter, centre.x, centre.y - UI_GRID / 4, ALIGN_CENTRE, TEXT_FIGURE, UI_INK,
               figure);
    g_autofree char *legend = g_strconcat(shown < 0 ? "R  " : "", unit.name, NULL);
    paint_text(painter, centre.x, centre.y + 4 * UI_GRID, ALIGN_CENTRE, TEXT_SMALL, UI_FAINT_INK,
               legend);
}

void hud_boost_meter(const Painter *painter, double charge, bool boosting)
{
    const Colour ink = boosting ? UI_INK : (Colour){90, 200, 255, 255};
    double inset = UI_MARGIN + DIAL_RADIUS, ring = DIAL_RADIUS + 0.75 * UI_GRID;
    vec2s centre = v2(painter->width - inset, painter->height - inset);
    paint_arc(painter, centre, ring, -DIAL_SWEEP, DIAL_SWEEP, 11, UI_DARK_PANEL);
    paint_arc(painter, centre, ring, -DIAL_SWEEP, lerp(-DIAL_SWEEP, DIAL_SWEEP, charge), 7, ink);
    paint_text(painter, centre.x, centre.y - 3.75 * UI_GRID, ALIGN_CENTRE, TEXT_KEY,
               charge > 0 ? ink : UI_FAINT_INK, "BOOST");
}

void hud_credit(const Painter *painter, ScreenRect area, const char *credit)
{
    if (!credit)
        return;
    double width = text_width(painter, CREDIT_TEXT, credit) + 1.5 * UI_GRID, height = 2 * UI_GRID;
    ScreenRect plate = {area.x + area.width - width - UI_GAP,
                        area.y + area.height - height - UI_GAP, width, height};
    vec2s centre = area_centre(plate);
    paint_panel(painter, plate, UI_GAP, UI_PANEL);
    paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, CREDIT_TEXT, UI_FAINT_INK, credit);
}

void hud_title(const Painter *painter, const char *title, const char *subtitle, const char *tip)
{
    double width =
        fmax(text_width(painter, TEXT_TITLE, title), text_width(painter, TEXT_STRONG, subtitle));
    width = fmax(width, text_width(painter, TEXT_BODY, tip));
    double x = UI_MARGIN + 3 * UI_GRID;
    paint_panel(
        painter,
        (ScreenRect){UI_MARGIN, UI_MARGIN, width + 6 * UI_GRID, (*tip ? 19.5 : 16) * UI_GRID},
        1.5 * UI_RADIUS, UI_PANEL);
    paint_text(painter, x, UI_MARGIN + 6 * UI_GRID, ALIGN_LEFT, TEXT_TITLE, UI_INK, title);
    paint_text(painter, x, UI_MARGIN + 12.25 * UI_GRID, ALIGN_LEFT, TEXT_STRONG, UI_ACCENT,
               subtitle);
    paint_text(painter, x, UI_MARGIN + 16 * UI_GRID, ALIGN_LEFT, TEXT_BODY, UI_FAINT_INK, tip);
}

void hud_banner(const Painter *painter, const char *heading, const char *detail)
{
    double width =
        fmax(text_width(painter, TEXT_HEADING, heading), text_width(painter, TEXT_BODY, detail));
    ScreenRect area = area_around(v2(painter->width / 2, painter->height * 0.3),
                                  width + 6 * UI_GRID, (*detail ? 11 : 7.5) * UI_GRID);
    paint_panel(painter, area, UI_RADIUS, UI_DARK_PANEL);
    paint_text(painter, painter->width / 2, area.y + 3.75 * UI_GRID, ALIGN_CENTRE, TEXT_HEADING,
               UI_INK, heading);
    paint_text(painter, painter->width / 2, area.y + 7.75 * UI_GRID, ALIGN_CENTRE, TEXT_BODY,
               UI_FAINT_INK, detail);
}

void hud_countdown(const Painter *painter, double top, double seconds)
{
    g_autofree char *word = seconds > 0 ? g_strdup_printf("%.0f", ceil(seconds)) : g_strdup("Go");
    Painter faded = painter_faded(painter, clamp(4 * (HUD_GO_TIME + seconds), 0, 1));
    vec2s centre = v2(painter->width / 2, top + 7.5 * UI_GRID);
    paint_panel(
        &faded,
        area_around(centre, text_width(painter, COUNT_TEXT, word) + 8 * UI_GRID, 15 * UI_GRID),
        7.5 * UI_GRID, UI_PANEL);
    paint_text(&faded, centre.x, centre.y, ALIGN_CENTRE, COUNT_TEXT, UI_INK, word);
}

ClockText clock_text(double seconds, int decimals)
{
    double unit = pow(10, decimals), shown = floor(seconds * unit + 1e-6) / unit;
    ClockText clock;
    g_snprintf(clock.text, sizeof clock.text, "%.0f:%0*.*f", floor(shown / 60),
               2 + (decimals > 0) + decimals, decimals, fmod(shown, 60));
    return clock;
}

void hud_arrow(const Painter *painter, vec2s centre, double bearing, Colour ink)
{
    Pose arrow = {{centre.x, centre.y}, bearing};
    const Vec2 corners[] = {pose_point(arrow, 1, -5.5), pose_point(arrow, 7, 0),
                            pose_point(arrow, 1, 5.5), pose_point(arrow, -7, 0)};
    vec2s points[G_N_ELEMENTS(corners)];
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        points[i] = v2(corners[i].x, corners[i].z);
    paint_line(painter, points, 3, 2.5, ink);
    paint_line(painter, (vec2s[]){points[1], points[3]}, 2, 2.5, ink);
}
