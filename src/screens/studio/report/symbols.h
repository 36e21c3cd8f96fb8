// The marks that a report's plan and its key share. All are in the page's points.
#pragma once

#include "accident/scene/scene.h"
#include "physics/obb.h"
#include "screens/studio/report/ink.h"

#define PATH_BEFORE ((Pen){.colour = INK, .width = 0.8})
#define PATH_AFTER ((Pen){.colour = INK, .width = 0.8, .dash = 2.5, .gap = 2})
#define IMPACT_RADIUS 5.5
#define BAND_WIDTH 3.4

// The first three are in the order of `Moment`.
typedef enum {
    FIGURE_BEFORE,
    FIGURE_AT,
    FIGURE_AFTER,
    FIGURE_BYSTANDER,
    FIGURE_WHAT_IF
} FigureStyle;

// An outline that is large enough to see, whatever the scale.
Obb symbol_outline(Obb outline);

void symbol_road_user(Page *page, Obb outline, VehicleKind body, Colour colour, FigureStyle style);

// Only its edge, so that it shows over another that covers it.
void symbol_hidden_edge(Page *page, Obb outline, VehicleKind body, FigureStyle style);

void symbol_impact(Page *page, Vec2 point);

// Points along a unit vector.
void symbol_arrowhead(Page *page, Vec2 tip, Vec2 along);

// A thinking distance is hollow, and a braking distance solid.
void symbol_band(Page *page, const Vec2 *points, int count, bool is_braking);
