#include "screens/studio/plan/underlay.h"

#include "core/list.h"

// A street is made of overlapping pieces, which would show if they were translucent themselves.
static const struct {
    double editing, presenting;
} VEIL_OPACITY = {.editing = 0.5, .presenting = 0.25};

static void paint(const Canvas *canvas, const PlanDrawParams *picture, double opacity)
{
    if (!picture->underlay)
        return;
    Vec2 corners[4];
    vec2s pixels[4];
    underlay_corners(&picture->scene->underlay, corners);
    for (int i = 0; i < 4; i++)
        pixels[i] = glms_vec2_scale(canvas_point(canvas, corners[i]), (float)canvas->painter.scale);
    overlay_picture_quad(canvas->painter.overlay, pixels, opacity * canvas->painter.opacity,
                         picture->underlay);
}

void plan_paint_underlay(const Canvas *canvas, const PlanDrawParams *picture)
{
    paint(canvas, picture, 1);
}

void plan_paint_underlay_veil(const Canvas *canvas, const PlanDrawParams *picture)
{
    if (arrlen(picture->scene->roads) + arrlen(picture->scene->buildings) > 0)
        paint(canvas, picture,
              picture->presenting ? VEIL_OPACITY.presenting : VEIL_OPACITY.editing);
}
