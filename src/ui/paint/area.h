// Rectangle-cutting layout: each cut takes a strip off an area, and a gap after it.
#pragma once

#include "draw/overlay.h"
#include "ui/paint/theme.h"

static inline ScreenRect cut_top(ScreenRect *area, double height)
{
    ScreenRect strip = {area->x, area->y, area->width, height};
    area->y += height + UI_GAP;
    area->height -= height + UI_GAP;
    return strip;
}

static inline ScreenRect cut_bottom(ScreenRect *area, double height)
{
    area->height -= height + UI_GAP;
    return (ScreenRect){area->x, area->y + area->height + UI_GAP, area->width, height};
}

static inline ScreenRect cut_left(ScreenRect *area, double width)
{
    ScreenRect strip = {area->x, area->y, width, area->height};
    area->x += width + UI_GAP;
    area->width -= width + UI_GAP;
    return strip;
}

static inline ScreenRect cut_right(ScreenRect *area, double width)
{
    area->width -= width + UI_GAP;
    return (ScreenRect){area->x + area->width + UI_GAP, area->y, width, area->height};
}

// One of `count` equal columns.
static inline ScreenRect area_column(ScreenRect area, int column, int count)
{
    double step = (area.width + UI_GAP) / count;
    return (ScreenRect){area.x + column * step, area.y, step - UI_GAP, area.height};
}

// Negative margins grow it.
static inline ScreenRect area_inset(ScreenRect area, double across, double down)
{
    return (ScreenRect){area.x + across, area.y + down, area.width - 2 * across,
                        area.height - 2 * down};
}

static inline ScreenRect area_around(vec2s centre, double width, double height)
{
    return (ScreenRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline vec2s area_centre(ScreenRect area)
{
    return v2(area.x + area.width / 2, area.y + area.height / 2);
}

static inline bool area_contains(ScreenRect area, vec2s point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

// Moves an area the least distance that puts it inside `bounds`.
static inline ScreenRect area_clamped(ScreenRect area, ScreenRect bounds)
{
    area.x = fmax(bounds.x, fmin(area.x, bounds.x + bounds.width - area.width));
    area.y = fmax(bounds.y, fmin(area.y, bounds.y + bounds.height - area.height));
    return area;
}

// In square points.
static inline double area_overlap(ScreenRect a, ScreenRect b)
{
    return fmax(0, fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x)) *
           fmax(0, fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y));
}
