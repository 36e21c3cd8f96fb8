// Rectangle-cutting layout: each cut takes a strip off an area, and a gap after it.
#pragma once

#include "draw/overlay.h"
#include "ui/paint/theme.h"

static inline Area cut_top(Area *area, double height)
{
    Area strip = {area->x, area->y, area->width, height};
    area->y += height + UI_GAP;
    area->height -= height + UI_GAP;
    return strip;
}

static inline Area cut_bottom(Area *area, double height)
{
    area->height -= height + UI_GAP;
    return (Area){area->x, area->y + area->height + UI_GAP, area->width, height};
}

static inline Area cut_left(Area *area, double width)
{
    Area strip = {area->x, area->y, width, area->height};
    area->x += width + UI_GAP;
    area->width -= width + UI_GAP;
    return strip;
}

static inline Area cut_right(Area *area, double width)
{
    area->width -= width + UI_GAP;
    return (Area){area->x + area->width + UI_GAP, area->y, width, area->height};
}

// One of `count` equal columns.
static inline Area area_column(Area area, int column, int count)
{
    double step = (area.width + UI_GAP) / count;
    return (Area){area.x + column * step, area.y, step - UI_GAP, area.height};
}

// Negative margins grow it.
static inline Area area_inset(Area area, double across, double down)
{
    return (Area){area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
}

static inline Area area_around(vec2s centre, double width, double height)
{
    return (Area){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline vec2s area_centre(Area area)
{
    return v2(area.x + area.width / 2, area.y + area.height / 2);
}

static inline bool area_contains(Area area, vec2s point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

// Moves an area the least distance that puts it inside `bounds`.
static inline Area area_clamped(Area area, Area bounds)
{
    area.x = fmax(bounds.x, fmin(area.x, bounds.x + bounds.width - area.width));
    area.y = fmax(bounds.y, fmin(area.y, bounds.y + bounds.height - area.height));
    return area;
}

// In square points.
static inline double area_overlap(Area a, Area b)
{
    return fmax(0, fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x)) *
           fmax(0, fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y));
}
