// A scene from above, as a flat diagram.
#pragma once

#include "accident/playback.h"
#include "accident/streets/street_layout.h"
#include "ui/canvas/canvas.h"
#include "ui/hud.h"

typedef struct {
    const Scene *scene;
    const StreetLayout *layout;
    const Playback *playback;
    const Scene *ghost_scene; // both NULL, or the accident to overlay
    const Playback *ghost;
    double time; // seconds
    bool presenting;
    SpeedUnit unit;
} PlanPicture;

// Covers the whole picture. The same picture and view always give the same result.
void plan_paint(const Canvas *canvas, const PlanPicture *picture);

// A dot of a car's colour, with a rim so that a dark one shows on a panel.
void plan_paint_swatch(const Painter *painter, vec2s centre, double radius, const SceneCar *car);
