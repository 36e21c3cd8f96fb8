#include "screens/studio/plan/measurements.h"

#include "ui/canvas/paint.h"

#define EDGE colour_faded(UI_DARK_INK, 0.55) // so that the line shows on a pavement or a picture

// Points.
static const struct {
    double line, edge, tick;
    double label_height, padding;
} SIZES = {.line = 1.5, .edge = 3.5, .tick = 7, .label_height = 18, .padding = 6};

static char *length_text(Measurement measurement)
{
    return g_strdup_printf("%.1f m", vec2_distance(measurement.ends[0], measurement.ends[1]));
}

// Of unit length, and up the page.
static Vec2 sideways(Measurement measurement)
{
    Vec2 along = vec2_sub(measurement.ends[1], measurement.ends[0]);
    Vec2 right = vec2_length(along) > 0 ? vec2_right(vec2_unit(along)) : (Vec2){0, -1};
    return right.z > 0 ? vec2_scale(right, -1) : right;
}

ScreenRect plan_measurement_label(const Canvas *canvas, Measurement measurement)
{
    g_autofree char *text = length_text(measurement);
    double width = text_width(&canvas->painter, TEXT_KEY, text) + 2 * SIZES.padding;
    Vec2 side = sideways(measurement);
    double aside = (fabs(side.x) * width + fabs(side.z) * SIZES.label_height) / 2 + SIZES.tick;
    Vec2 middle = vec2_lerp(measurement.ends[0], measurement.ends[1], 0.5);
    return area_around(canvas_point(canvas, vec2_add_scaled(middle, side, aside / canvas->scale)),
                       width, SIZES.label_height);
}

static void paint_lines(const Canvas *canvas, Measurement measurement, double width, Colour colour)
{
    const Vec2 *ends = measurement.ends;
    Vec2 tick = vec2_scale(sideways(measurement), SIZES.tick / canvas->scale);
    canvas_paint_line(canvas, ends[0], ends[1], width, colour);
    for (int i = 0; i < 2; i++)
        canvas_paint_line(canvas, vec2_sub(ends[i], tick), vec2_add(ends[i], tick), width, colour);
}

void plan_paint_measurement(const Canvas *canvas, Measurement measurement, Colour colour)
{
    paint_lines(canvas, measurement, SIZES.edge, EDGE);
    paint_lines(canvas, measurement, SIZES.line, colour);
    ScreenRect label = plan_measurement_label(canvas, measurement);
    if (area_overlap(label, painter_area(&canvas->painter)) == 0)
        return;
    g_autofree char *text = length_text(measurement);
    vec2s middle = area_centre(label);
    paint_panel(&canvas->painter, label, UI_GAP, UI_DARK_PANEL);
    paint_text(&canvas->painter, middle.x, middle.y, ALIGN_CENTRE, TEXT_KEY, colour, text);
}
