// The round map in the top right corner of a drive, which turns with the view.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "city/events/event_run.h"
#include "city/events/town_events.h"
#include "city/guide.h"
#include "ui/paint/painter.h"

#define MINIMAP_SIDE 168.0 // points, inside the picture's margin

typedef struct Minimap Minimap;

typedef struct {
    const City *city;
    const Guide *guide;
    Pose pose;                       // of the car, blended between ticks
    double heading;                  // the bearing that is painted upwards
    const EventCatalogue *catalogue; // NULL hides its badges
    const EventRun *run;
    const BunnyRun *bunny_run;
} MinimapView;

// Borrows the world.
Minimap *minimap_new(World *world);
void minimap_free(Minimap *minimap);

// Includes the distance label below it.
ScreenRect minimap_area(const Painter *painter);

void minimap_paint(Minimap *minimap, const Painter *painter, const MinimapView *view);
